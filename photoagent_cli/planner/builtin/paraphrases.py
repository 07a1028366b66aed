"""Other ways to say what the planner knows, and ways to tell the circumstances, from `words/paraphrases/`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from pydantic import ConfigDict, TypeAdapter, with_config

from photoagent_cli.planner.builtin.ellipsis import topic_before
from photoagent_cli.planner.builtin.keeping import fits
from photoagent_cli.planner.builtin.lexer import tokenize
from photoagent_cli.planner.builtin.mentions import kinds_named, set_apart
from photoagent_cli.planner.builtin.omissions import (
    CURES,
    Understood,
    asks_nothing,
    explains_wish,
    is_order,
    repeats_plan,
)
from photoagent_cli.planner.builtin.phrases import read_yaml
from photoagent_cli.planner.builtin.restrictions import may_restrict
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.sentence_patterns import GAP, Captures, Extent, Sentence
from photoagent_cli.planner.builtin.subsets import mark_subsets
from photoagent_cli.planner.builtin.tokens import Token, Tokens, content_words, having, segment_of, text_of
from photoagent_cli.planner.builtin.vocabulary import WORDS
from photoagent_cli.planner.builtin.word_lists import word_list

# The files, in the order that they are tried.
_FILES = ("idioms", "english", "chinese", "circumstances")
_OPEN_START = re.compile(rf"\s*\^ \[?{GAP}")


@with_config(ConfigDict(extra="forbid"))
@dataclass(frozen=True, eq=False)
class Paraphrase:
    says: str
    # Empty if the words only tell the circumstances.
    means: str = ""
    needs: tuple[str, ...] = ()
    never: tuple[Role, ...] = ()
    despite: tuple[Role, ...] = ()
    only_with: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    echoes: bool = False
    beside_wish: bool = False
    beside_complaint: bool = False
    any_topic: bool = False
    loose: bool = False


@dataclass(frozen=True)
class Rewrite:
    start: int
    end: int
    text: str
    is_loose: bool = False

    def overlaps(self, start: int, end: int) -> bool:
        return self.start < end and start < self.end


@cache
def paraphrases(file: str) -> list[Paraphrase]:
    return TypeAdapter(list[Paraphrase]).validate_python(read_yaml(WORDS / "paraphrases" / f"{file}.yaml"))


def rewrites(instruction: str, known: Understood, *, only_idioms: bool) -> Iterator[Rewrite]:
    tokens = tokenize(instruction)
    sentence = Sentence(instruction, tokens)
    marked = mark_subsets(tokens)
    subsets, apart = having(marked, Role.SUBSET), [kind[-1] for kind in set_apart(kinds_named(marked), marked)]
    for entry in (entry for file in (_FILES[:1] if only_idioms else _FILES[1:]) for entry in paraphrases(file)):
        if entry.only_with and not any(fits(step, entry.only_with) for step in known.steps):
            continue
        if entry.unless and any(fits(step, entry.unless) for step in known.steps):
            continue
        for pattern in entry.says.split(","):
            for extent, captures in sentence.find(pattern):
                words = _within(tokens, extent)
                segment = segment_of(tokens, next((each for each in words[::-1] if not each.has(Role.JOIN)), words[0]))
                text, unused = _filled(entry.means, captures, instruction)
                lost = [word for gap in unused for word in _within([*tokens, *subsets], gap)]
                is_request = not text and _OPEN_START.match(pattern) and is_order(segment)
                is_foreign = instruction.isascii() and not text.isascii()
                if is_request or is_foreign or not _has_roles([*words, *segment], entry):
                    continue
                # "The mugs" cannot be "it" where the plates get another edit.
                if (entry.loose and _within(apart, extent)) or _hides_topic(text, extent, tokens):
                    continue
                if any(may_restrict(instruction, *each) for each in (_unused(entry, captures) if text else [extent])):
                    continue
                if asks_nothing(lost, entry.despite) and _is_dealt_with(lost, entry, known, tokens):
                    # Leaving out 里 must not leave the 面 of 里面.
                    end = words[-1].end if words[-1].has(Role.FILLER) and not text else extent[1]
                    yield Rewrite(extent[0], end, text, entry.loose)


def _hides_topic(text: str, extent: Extent, tokens: Tokens) -> bool:
    """Whether the new words lack the noun that a bare colour then refers to: "the snow is grey, make it white"."""
    after = [token for token in tokens if token.start >= extent[1]]
    noun = topic_before(tokens[: len(tokens) - len(after) + 1]) if text and after[1:] else None
    return bool(noun and noun.text not in text.lower() and having(content_words(after)[:1], Role.HUE))


def rewritten(text: str, chosen: Sequence[Rewrite]) -> tuple[str, list[tuple[str, str]]]:
    """The text in other words, and each pair of what was said and what stands for it."""
    said = [(text[each.start : each.end].strip(" ,，"), each.text.strip(" ,，")) for each in chosen]
    for each in sorted(chosen, key=lambda each: -each.start):
        # Two English words must not run together.
        is_joined = (text[each.start - 1 : each.start] + each.text[:1]).encode().isalnum() and each.start > 0
        text = text[: each.start] + " " * is_joined + each.text + text[each.end :]
    return text, said


def _unused(entry: Paraphrase, captures: Captures) -> list[Extent]:
    """The gaps of the pattern that its meaning leaves out."""
    return [extent for symbol, extent in captures if symbol == GAP][entry.means.count(GAP) :]


def _has_roles(words: Tokens, entry: Paraphrase) -> bool:
    roles = {role for word in words for role in word.roles}
    return roles.isdisjoint(entry.never) and all(roles.intersection(need.split("|")) for need in entry.needs)


def _within(tokens: Tokens, extent: Extent) -> list[Token]:
    return [token for token in tokens if token.start < extent[1] and extent[0] < token.end]


def _filled(template: str, captures: Captures, instruction: str) -> tuple[str, list[Extent]]:
    """The template with the words that were captured, and the captures that it has no place for."""
    unused = list(captures)

    def words_for(symbol: re.Match[str]) -> str:
        capture = next((each for each in unused if each[0] == symbol[0]), None)
        return instruction[slice(*unused.pop(unused.index(capture))[1])] if capture else ""

    text = re.sub(rf"{GAP}|<\w+>", words_for, template)
    return " ".join(text.split()), [extent for _, extent in unused]


def _is_dealt_with(lost: Tokens, entry: Paraphrase, known: Understood, tokens: Tokens) -> bool:
    words = [word for word in lost if not word.has(*entry.despite)]
    if entry.beside_complaint and not known.has_complaint:
        return False
    if word_list("showing").search(text_of(words)) and not (
        entry.means or any(fits(step, CURES) for step in known.steps)
    ):
        return False
    if entry.beside_wish:
        return known.has_wish and explains_wish(words, known, tokens)
    return entry.any_topic or repeats_plan(words, known, must_name=entry.echoes)
