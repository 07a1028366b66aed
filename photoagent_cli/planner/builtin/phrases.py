"""The format of a phrase file. docs/phrases.md explains it to plugin authors."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, Literal

import yaml
from pydantic import ConfigDict, TypeAdapter, with_config

from photoagent_cli.language import Text

Slot = Literal[
    "old_color", "color", "colors", "stops_of_color", "position", "quote", "image_file", "lut_file", "font_file",
    "width_height", "ratio", "pixels", "degrees", "times", "share", "share_off", "number", "bytes", "thing", "goods",
    "description", "trim", "cut", "box", "rest", "opacity", "inside_margin", "colors_under", "growth", "half",
    "dpi", "formats", "length", "garment", "text_color", "file_name", "name_prefix", "name_suffix", "sheet_file",
    "column", "name_column", "object",
]  # fmt: skip
# How a word bears on an edit: the first seven name it, and the others only accompany it.
WordKind = Literal["says", "less", "high", "low", "names", "faults", "excess", "beside", "allows"]
NAMING: tuple[WordKind, ...] = ("high", "low", "says", "less", "names", "faults", "excess")
WORD_KINDS: tuple[WordKind, ...] = (*NAMING, "beside", "allows")

_CHOICE = re.compile(r"(\([^()\[\]]*\)|\[[^()\[\]]*\])")
_BRACKET = re.compile(r"[()\[\]|]")
_STRICT = ConfigDict(extra="forbid")


@with_config(_STRICT)
@dataclass(frozen=True, eq=False)
class Modifier:
    """Words that qualify an edit, such as "anticlockwise"."""

    says: str
    params: dict[str, Any] = field(default_factory=dict)
    times: dict[str, float] = field(default_factory=dict)


@with_config(_STRICT)
@dataclass(frozen=True, eq=False)
class EditRule:
    """One entry of `edits`: something that people ask of a tool, and the words that they use for it."""

    says: str = ""
    less: str = ""
    high: str = ""
    low: str = ""
    names: str = ""
    faults: str = ""
    excess: str = ""
    beside: str = ""
    allows: str = ""
    needs: tuple[str, ...] = ()
    never: tuple[str, ...] = ()
    amends: str | bool = False
    follows: bool = False
    adds: bool = False
    alone: bool = False
    preferred: bool = False
    stacks: bool = False
    anywhere: bool = False
    overrules: bool = False
    only_with: tuple[str, ...] | None = None
    changed_by: tuple[str, ...] = ()
    else_picks: bool = False
    keeps: str = ""

    params: dict[str, Any] = field(default_factory=dict)
    dials: dict[str, float] = field(default_factory=dict)
    per_stop: float | None = None
    level: str | None = None
    shades: str | None = None
    takes: dict[Slot, str | None] = field(default_factory=dict)
    wraps: dict[str, str] = field(default_factory=dict)
    options: tuple[Modifier, ...] = ()
    if_refused: dict[str, Any] = field(default_factory=dict)
    drops: tuple[str, ...] = ()

    ask: Text | None = None
    choices: tuple[Text, ...] = ()
    unless: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if not all(self.dials.values()):
            raise ValueError("a dial's usual amount is not 0")
        if any(names and len(names.split()) != 1 + (slot == "width_height") for slot, names in self.takes.items()):
            raise ValueError("`width_height` fills two parameters, and every other slot one")

    @property
    def has_amount(self) -> bool:
        return bool(self.dials or self.level or self.shades)

    @property
    def identity(self) -> dict[str, Any]:
        """The values by which a step is known as this edit, at whatever strength."""
        return {name: value for name, value in self.params.items() if name != self.level}

    def parameters(self) -> set[str]:
        """Every parameter that the entry mentions."""
        named = {*self.params, *self.dials, *self.wraps, *self.if_refused, *self.drops, *self.unless}
        named |= {name for option in self.options for name in (*option.params, *option.times)}
        taken = (name for names in self.takes.values() if names for name in names.split())
        return named | {name for name in (self.level, self.shades, self.amends, *taken) if isinstance(name, str)}


@with_config(_STRICT)
@dataclass(frozen=True, eq=False)
class PhraseFile:
    edits: tuple[EditRule, ...]
    distinct_by: tuple[str, ...] = ()
    rivals: tuple[tuple[str, ...], ...] = ()
    applied_last: str | None = None
    adds_up: tuple[str, ...] = ()
    replaces: tuple[str, ...] = ()
    only_changes: Literal["background", "target", "frame"] | None = None
    takes_over: dict[str, tuple[str, ...]] = field(default_factory=dict)
    if_framed: dict[str, Any] = field(default_factory=dict)
    spares: str | None = None
    examples: tuple[Text, ...] = ()


@with_config(_STRICT)
@dataclass(frozen=True, eq=False)
class RecipePhrases:
    """The `phrases` key of a recipe."""

    says: str = ""
    fallback: str = ""
    hints: str = ""
    colors: dict[str, str] = field(default_factory=dict)


_PHRASES = TypeAdapter(PhraseFile)


def read_yaml(path: Path) -> Any:
    return yaml.load(path.read_bytes(), yaml.CSafeLoader)


def read_phrases(path: Path) -> PhraseFile:
    return _PHRASES.validate_python(read_yaml(path))


def read_recipe_phrases(path: Path) -> RecipePhrases:
    return TypeAdapter(RecipePhrases).validate_python(read_yaml(path).get("phrases", {}))


def expand(words: str) -> Iterator[str]:
    """Each phrase in a comma-separated list, where `(a|b)` is a choice and `[a|b]` an optional one."""
    for pattern in words.split(","):
        yield from filter(None, map(str.strip, _alternatives(pattern)))


def split_pattern(pattern: str) -> list[list[str]]:
    """A pattern as consecutive pieces, each with its alternatives. Their product may run to thousands of phrases."""
    pieces, depth = [""], 0
    for character in pattern:
        # Between English words only a space divides, since "re[-]size" is one word.
        if depth == 0 and (character == " " or (character in "([" and not pattern.isascii())):
            pieces.append("")
        depth += (character in "([") - (character in ")]")
        pieces[-1] += character
    return [_alternatives(piece) for piece in pieces if piece.strip()]


@cache
def _alternatives(pattern: str) -> list[str]:
    if not (innermost := _CHOICE.search(pattern)):
        if _BRACKET.search(pattern):
            raise ValueError(f"unbalanced brackets in {pattern.strip()!r}")
        return [pattern]
    choices = [""] * innermost[0].startswith("[") + innermost[0][1:-1].split("|")
    before, after = pattern[: innermost.start()], pattern[innermost.end() :]
    return list(dict.fromkeys(phrase for choice in choices for phrase in _alternatives(before + choice + after)))
