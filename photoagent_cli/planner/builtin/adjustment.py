"""An adjustment: which way an edit goes and how far."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from math import log2

from photoagent_cli.planner.builtin.clause import Clause
from photoagent_cli.planner.builtin.phrases import EditRule
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.tokens import Token, having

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
class EditAdjustment:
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


# "Keep it natural".
RESTRAINT = EditAdjustment(Mood.KEEP, 0, SLIGHTLY)


def with_amount(adjustment: EditAdjustment, clause: Clause, edit: EditRule) -> EditAdjustment | None:
    numbers = clause.free(Role.PERCENT, Role.NUMBER, *([Role.STOPS] if edit.per_stop else []))
    # "The 2 people" is a count.
    if any(number.has(Role.NUMBER) and _counts_things(number, clause) for number in numbers):
        return None
    if not numbers:
        return _with_factor(adjustment, clause, edit) if edit.dials else _with_fraction(adjustment, clause)
    token = numbers[0]
    clause.used.add(token)
    value = next(token.roles[role] for role in (Role.PERCENT, Role.NUMBER, Role.STOPS) if token.has(role))
    is_few = token.has(Role.NUMBER) and abs(value) <= _FEW
    if token.has(Role.STOPS) or (is_few and having(clause.tokens, Role.IN_STOPS)):
        value *= edit.per_stop or 0
    elif is_few and value != int(value):
        return None
    before = [other for other in clause.tokens if other.start < token.start][-1:]
    is_final = bool(having(before, Role.TO)) or not (edit.dials or adjustment.is_directed)
    # "Warmth 10" sets a value, where "warmth +10" changes it.
    is_final |= adjustment.sign == 0 and token.has(Role.NUMBER) and not token.has(Role.SIGNED)
    sign = adjustment.sign or 1
    if token.has(Role.SIGNED):
        if adjustment.sign * value < 0 < value:
            return None
        sign = -1 if value < 0 else 1
    elif is_final and edit.dials and token.has(Role.PERCENT):
        # "To 80%" is a share of what the photo has now.
        if adjustment.sign * (value - 100) < 0:
            return None
        sign, value = (-1 if value < 100 else 1), value - 100
    elif edit.dials and not (adjustment.sign or is_final) and having(clause.tokens, Role.ADJUSTING, Role.CHANGE):
        # "Adjust it by 10%" does not say which way.
        sign = 0
    return EditAdjustment(adjustment.mood, sign, None, abs(value), is_final, adjustment.is_directed)


def _counts_things(number: Token, clause: Clause) -> bool:
    return any(word.has(Role.THING, Role.GOODS) and not word.is_chinese for word in clause.after(number)[:1])


def _with_factor(adjustment: EditAdjustment, clause: Clause, edit: EditRule) -> EditAdjustment | None:
    """Set the amount from a factor: "twice as bright", "half the saturation"."""
    factor = clause.take(Role.TIMES, Role.FRACTION)
    if factor is None:
        return adjustment
    if factor <= 0 or adjustment.mood is not Mood.WISH or (adjustment.sign < 0 and factor > 1):
        return None
    if (adjustment.is_directed or any(token.text == "by" for token in clause.tokens)) and factor < 1:
        # "Down to a third" takes off two.
        is_left = adjustment.sign < 0 and having(clause.tokens, Role.TO)
        return replace(adjustment, amount=100 * (1 - factor if is_left else factor))
    change = edit.per_stop * log2(factor) if edit.per_stop else 100 * (factor - 1)
    return replace(adjustment, sign=(adjustment.sign or 1) * (-1 if change < 0 else 1), degree=None, amount=abs(change))


def _with_fraction(adjustment: EditAdjustment, clause: Clause) -> EditAdjustment:
    """Set the amount from a fraction: "at half strength"."""
    share = clause.take(Role.FRACTION)
    return adjustment if share is None else replace(adjustment, amount=100 * share, is_final=not adjustment.is_directed)
