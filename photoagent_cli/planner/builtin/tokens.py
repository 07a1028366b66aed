"""A token: one phrase of the request, with everything that it may mean."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import Any

from photoagent_cli.planner.builtin.phrases import Edit
from photoagent_cli.planner.builtin.vocabulary import Use

# Words in these roles shape a clause but ask for nothing, so a reading may pass over them.
GLUE = frozenset({
    "filler", "photo", "determiner", "link", "of", "to", "from", "make", "change", "wish", "liking", "again",
    "instead", "join", "greeting", "state", "generate", "also", "afresh",
})  # fmt: skip
NOUNS = ("thing", "goods", "region")
MEASURES = ("width_height", "ratio", "pixels", "bytes", "degrees", "times")
VALUES = (*MEASURES, "quote", "image_file", "lut_file", "font_file", "box")


@dataclass(frozen=True, eq=False)
class Token:
    # In lower case and Simplified characters; a quotation is exactly as typed.
    text: str
    start: int
    end: int
    roles: dict[str, Any] = field(default_factory=dict)
    uses: tuple[Use, ...] = ()
    # For a phrase that means something only to certain edits: what the other edits read in its place.
    parts: tuple["Token", ...] = ()

    def has(self, *roles: str) -> bool:
        return not self.roles.keys().isdisjoint(roles)

    @cached_property
    def is_glue(self) -> bool:
        return not GLUE.isdisjoint(self.roles) and not self.has("too", "not", "isnt")

    @property
    def is_chinese(self) -> bool:
        return not self.text.isascii()


Tokens = Sequence[Token]


def as_read_by(edit: Edit, tokens: Tokens) -> list[Token]:
    """To most edits "crop to" is just "crop" and "to"."""
    is_split = [bool(token.parts) and all(owner is not edit for owner, _ in token.uses) for token in tokens]
    return [part for token, split in zip(tokens, is_split, strict=True) for part in (token.parts if split else [token])]


def having(tokens: Iterable[Token], *roles: str) -> list[Token]:
    return [token for token in tokens if not token.roles.keys().isdisjoint(roles)]


def content(tokens: Iterable[Token]) -> list[Token]:
    return [token for token in tokens if not token.is_glue]


def between(tokens: Tokens, first: Token, second: Token) -> list[Token]:
    left, right = sorted((first.start, second.start))
    return [token for token in tokens if left < token.start < right]


def stretch(tokens: Tokens, chosen: Tokens) -> list[Token]:
    """From the first chosen token to the last, with all that lies between."""
    return [token for token in tokens if chosen[0].start <= token.start <= chosen[-1].start] if chosen else []


def spelt(tokens: Tokens) -> str:
    gaps = [" " * (after.start > before.end) for before, after in pairwise(tokens)]
    return "".join(gap + token.text for gap, token in zip(["", *gaps], tokens, strict=False))
