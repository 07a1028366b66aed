"""A move: which way an edit goes and how far, and the numbers that say how far."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from math import log2

from photoagent_cli.planner.builtin.phrases import Edit
from photoagent_cli.planner.builtin.reading import Clause
from photoagent_cli.planner.builtin.tokens import having

SLIGHTLY = 0.6
# Nobody asks for a change this small on a scale of 100, so such a number is in some other unit.
_FEW = 3


class Mood(Enum):
    WISH = auto()
    # "Too dark": the sign is that of the cure.
    COMPLAINT = auto()
    # "Remove the vignette".
    REMOVAL = auto()
    # "Don't crop".
    REFUSAL = auto()
    # "But not too bright": the sign is away from the excess.
    LIMIT = auto()
    # "Keep the colours".
    KEEP = auto()


@dataclass(frozen=True)
class Move:
    mood: Mood = Mood.WISH
    # 0 if a quantity was named without a direction.
    sign: int = 1
    # A multiple of the usual amount.
    degree: float | None = None
    # A stated amount, in the parameter's units. `is_final` if it is the new value and not a change.
    amount: float | None = None
    is_final: bool = False
    # A word such as "more" said so, as against the edit just being named.
    is_directed: bool = False


def with_amount(move: Move, clause: Clause, edit: Edit) -> Move | None:
    numbers = clause.free("percent", "number", *(["stops"] if edit.per_stop else []))
    if not numbers:
        return _with_factor(move, clause, edit) if edit.dials else _with_fraction(move, clause)
    token = numbers[0]
    clause.used.add(token)
    value = next(token.roles[role] for role in ("percent", "number", "stops") if token.has(role))
    is_few = token.has("number") and abs(value) <= _FEW
    if token.has("stops") or (is_few and having(clause.tokens, "in_stops")):
        value *= edit.per_stop or 0
    elif is_few and value != int(value):
        return None
    before = [other for other in clause.tokens if other.start < token.start][-1:]
    is_final = bool(having(before, "to")) or not (edit.dials or move.is_directed)
    # "Warmth 10" sets a value, where "warmth +10" changes it.
    is_final |= move.sign == 0 and token.has("number") and not token.has("signed")
    sign = move.sign or 1
    if token.has("signed"):
        if move.sign * value < 0 < value:
            return None
        sign = -1 if value < 0 else 1
    elif is_final and edit.dials and token.has("percent"):
        # "To 80%" is a share of what the photo has now.
        if move.sign * (value - 100) < 0:
            return None
        sign, value = (-1 if value < 100 else 1), value - 100
    elif edit.dials and not (move.sign or is_final) and having(clause.tokens, "adjusting", "change"):
        # "Adjust it by 10%" does not say which way.
        sign = 0
    return Move(move.mood, sign, None, abs(value), is_final, move.is_directed)


def _with_factor(move: Move, clause: Clause, edit: Edit) -> Move | None:
    """For "twice as bright" and "half the saturation"."""
    factor = clause.take("times", "fraction")
    if factor is None:
        return move
    if factor <= 0 or move.mood is not Mood.WISH or (move.sign < 0 and factor > 1):
        return None
    if move.is_directed and factor < 1:
        return replace(move, amount=100 * factor)
    change = edit.per_stop * log2(factor) if edit.per_stop else 100 * (factor - 1)
    return replace(move, sign=(move.sign or 1) * (-1 if change < 0 else 1), degree=None, amount=abs(change))


def _with_fraction(move: Move, clause: Clause) -> Move:
    """For "at half strength"."""
    share = clause.take("fraction")
    return move if share is None else replace(move, amount=100 * share, is_final=not move.is_directed)
