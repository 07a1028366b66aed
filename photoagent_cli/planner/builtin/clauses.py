"""Divide a request into clauses: the cheapest division in which each clause is one edit, or else one question."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from photoagent_cli.planner.builtin.intents import NUDGE, Intent
from photoagent_cli.planner.builtin.sharing import read_sharing, share_between
from photoagent_cli.planner.builtin.standing import Standing
from photoagent_cli.planner.builtin.tokens import Tokens, content, having
from photoagent_cli.planner.builtin.vocabulary import OUTPUT

_CLAUSE_COST = 10
# Cutting where there is no comma or conjunction, and reading on past one.
_CUT_COST = 6
_JOIN_COST = 1
_UNREAD_COST = 100
# In words that are not glue. The stretch between two commas is always tried whole, however long.
_LONGEST_CLAUSE = 14
_VALUES = ("quote", "image_file", "lut_file", "width_height", "ratio", "pixels", "bytes", "degrees", "times", "cannot")


@dataclass(frozen=True)
class Unread:
    tokens: Tokens


@dataclass(frozen=True)
class Reason:
    """Says why and not what: "so that the people can be seen"."""

    tokens: Tokens


Part = Intent | Unread | Reason


def parse(tokens: Tokens, standing: Standing) -> list[Part]:
    pauses = {0, len(tokens)} | {at + 1 for at, token in enumerate(tokens) if token.has("join")}
    pieces = dict(pairwise(sorted(pauses)))
    cuts = sorted(pauses | set(_word_ends(tokens)))
    best: dict[int, tuple[float, list[Part]]] = {len(tokens): (0, [])}
    for start in reversed(cuts[:-1]):
        choices = [
            (cost + best[end][0], [*parts, *best[end][1]])
            for end, cost, parts in _openings(tokens, start, cuts, pieces, standing)
            if end in best
        ]
        if choices:
            best[start] = min(reversed(choices), key=lambda choice: choice[0])
    parts = _with_reasons(_joined_unread(best[0][1]))
    shared = iter(share_between([part for part in parts if isinstance(part, Intent)], tokens))
    return [next(shared) if isinstance(part, Intent) else part for part in parts]


def _word_ends(tokens: Tokens) -> Iterator[int]:
    """Where a clause might end without a pause. "This dark photo" is not cut in two."""
    for at, token in enumerate(tokens):
        if not token.is_glue:
            yield at + 1 + len(having(tokens[at + 1 : at + 2], "photo"))


def _openings(
    tokens: Tokens, start: int, cuts: list[int], pieces: dict[int, int], standing: Standing
) -> Iterator[tuple[int, float, list[Part]]]:
    """Each way to read one clause from `start`: where it ends, what it costs, and what it is."""
    if start in pieces:
        piece = tokens[start : pieces[start]]
        if not content(piece) and (not having(piece, "incomplete") or piece[-1].has("purpose")):
            yield pieces[start], 0, []
        else:
            yield pieces[start], _UNREAD_COST, [Unread(piece)]
    pauses = {*pieces, len(tokens)}
    for end in (cut for cut in cuts if cut > start):
        clause = tokens[start:end]
        words = content(clause)
        if len(words) > _LONGEST_CLAUSE and end != pieces.get(start):
            if end > pieces.get(start, 0):
                return
            continue
        joins = having(clause[:-1], "join")
        # A clause does not begin with the tail of the piece before it.
        if joins and not content(clause[: clause.index(joins[0])]) and start not in pieces:
            return
        intent = read_sharing(tokens, start, end, standing)
        if intent and (start in pauses or _can_follow_on(intent)) and (end in pauses or _can_break_off(intent)):
            # "A film look with a slight vignette" is better cut before "with" than after "slight".
            cut = 0 if end in pauses else _CUT_COST - 0.3 * (tokens[end].is_glue and not tokens[end].is_chinese)
            yield end, _CLAUSE_COST + intent.cost + _JOIN_COST * len(joins) + cut, [intent]


def _is_whole(intent: Intent) -> bool:
    """Not "make the red" in "make the red more vivid"."""
    is_bare_color = not intent.edit.dials and all(word.has("color") and not word.is_chinese for word in intent.words)
    return not intent.question and intent.edit is not NUDGE and not (intent.words and is_bare_color)


def _can_follow_on(intent: Intent) -> bool:
    """Whether a clause may begin with no pause before it. In English, "the…" and "in…" go on with the last one."""
    opening, first = intent.tokens[0], [*content(intent.tokens), intent.tokens[0]][0]
    goes_on = not opening.is_chinese and opening.has("determiner", "link", "of", "to", "state", "located", "place")
    return _is_whole(intent) and (not goes_on or first.has(*_VALUES) or intent.tool == OUTPUT)


def _can_break_off(intent: Intent) -> bool:
    """In English, nothing but a pause shows where the name of a thing ends."""
    return _is_whole(intent) and ("rest" not in intent.edit.takes or intent.tokens[-1].is_chinese)


def _joined_unread(parts: list[Part]) -> list[Part]:
    """One question for "crop out the dog and the car", not two."""
    result: list[Part] = []
    for part in parts:
        if isinstance(part, Unread) and result and isinstance(result[-1], Unread) and result[-1].tokens[-1].has("and"):
            part = Unread([*result.pop().tokens, *part.tokens])
        result.append(part)
    return result


def _with_reasons(parts: list[Part]) -> list[Part]:
    """After "so that", a wish for a general improvement only explains the clause before it."""
    result: list[Part] = []
    for before, part in zip([None, *parts], parts, strict=False):
        explains = isinstance(before, Intent) and not before.question and before.tokens[-1].has("purpose")
        is_vague = isinstance(part, Unread) or (isinstance(part, Intent) and part.edit.has_amount)
        is_reason = explains and is_vague and not having(part.tokens, *_VALUES)
        result.append(Reason(part.tokens) if is_reason else part)
    return result
