"""Divide a request into clauses: the cheapest division in which each clause is one edit, or else one question."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from photoagent_cli.planner.builtin.intents import Intent
from photoagent_cli.planner.builtin.sharing import read_sharing, share_between
from photoagent_cli.planner.builtin.standing import Standing
from photoagent_cli.planner.builtin.tokens import Tokens, content, having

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
    cuts = sorted(pauses | {at + 1 for at, token in enumerate(tokens) if not token.is_glue})
    best: dict[int, tuple[float, list[Part]]] = {len(tokens): (0, [])}
    for start in reversed(cuts[:-1]):
        choices = [
            (cost + best[end][0], [*parts, *best[end][1]])
            for end, cost, parts in _openings(tokens, start, cuts, pieces, standing)
            if end in best
        ]
        if choices:
            best[start] = min(reversed(choices), key=lambda choice: choice[0])
    parts = _with_reasons(best[0][1])
    shared = iter(share_between([part for part in parts if isinstance(part, Intent)], tokens))
    return [next(shared) if isinstance(part, Intent) else part for part in parts]


def _openings(
    tokens: Tokens, start: int, cuts: list[int], pieces: dict[int, int], standing: Standing
) -> Iterator[tuple[int, float, list[Part]]]:
    """Each way to read one clause from `start`: where it ends, what it costs, and what it is."""
    if start in pieces:
        piece = tokens[start : pieces[start]]
        if not content(piece):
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
        if intent := read_sharing(tokens, start, end, standing):
            yield end, _CLAUSE_COST + intent.cost + _JOIN_COST * len(joins) + _CUT_COST * (end not in pauses), [intent]


def _with_reasons(parts: list[Part]) -> list[Part]:
    """After "so that", a wish for a general improvement only explains the clause before it."""
    result: list[Part] = []
    for before, part in zip([None, *parts], parts, strict=False):
        explains = isinstance(before, Intent) and not before.question and before.tokens[-1].has("purpose")
        is_vague = isinstance(part, Unread) or (isinstance(part, Intent) and part.edit.has_amount)
        is_reason = explains and is_vague and not having(part.tokens, *_VALUES)
        result.append(Reason(part.tokens) if is_reason else part)
    return result
