"""Read the words that pick photos ("dark", "over 2 MB", "with faces") as a condition for `select` or `when`."""

import glob
from collections.abc import Callable
from datetime import date, timedelta
from typing import Any

from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.tokens import Token, Tokens, having

# A `select` or `when` as plain data. Empty, it stands for every photo.
Scope = dict[str, Any]

_NEGATIONS = (Role.NOT, Role.ISNT, Role.EXCEPT)
_NEUTRAL = (
    Role.OCCASION,
    Role.HAVING,
    Role.RELATIVE,
    Role.DEGREE,
    Role.TOO,
    Role.SUBSET_HEAD,
    Role.IF,
    Role.RELATIVE_TAIL,
    *_NEGATIONS,
)
_YEARS = range(1900, 2100)


# A comparison and the role of its value, to the condition.
_COMPARISONS: dict[tuple[str, Role], Callable[[Any], Scope]] = {
    ("over", Role.PIXELS): lambda length: {"not": {"max_edge": length}},
    ("at least", Role.PIXELS): lambda length: {"not": {"max_edge": length - 1}},
    ("at least", Role.BYTES): lambda size: {"min_bytes": size},
    ("under", Role.PIXELS): lambda length: {"max_edge": length - 1},
    ("wider", Role.PIXELS): lambda length: {"min_width": length + 1},
    ("narrower", Role.PIXELS): lambda length: {"not": {"min_width": length}},
    ("taller", Role.PIXELS): lambda length: {"min_height": length + 1},
    ("over", Role.BYTES): lambda size: {"min_bytes": size},
    ("under", Role.BYTES): lambda size: {"not": {"min_bytes": size}},
    ("after", Role.DATE): lambda days: {"taken_after": str(days[1] + timedelta(1))},
    ("since", Role.DATE): lambda days: {"taken_after": str(days[0])},
    ("before", Role.DATE): lambda days: {"taken_before": str(days[0])},
    ("", Role.DATE): lambda days: {
        "taken_after": str(days[0]),
        "taken_before": str(days[1] + timedelta(1)),
    },
    ("starting", Role.QUOTE): lambda text: {"name": [f"{glob.escape(text)}*"]},
    ("ending", Role.QUOTE): lambda text: {"name": [f"*{glob.escape(text)}"]},
    ("named", Role.QUOTE): lambda text: {"name": [f"*{glob.escape(text)}*"]},
}


def read_condition(words: Tokens) -> Scope | None:
    """The condition that accounts for every word: empty if they pick nothing, None if one is not understood."""
    comparisons = [token.roles[Role.COMPARISON] for token in having(words, Role.COMPARISON)]
    # "Over 2000 px wide" is "wider than 2000 px".
    sides = [token.roles[Role.SIDE] for token in having(words, Role.SIDE)] if comparisons else []
    comparison = {("over", "width"): "wider", ("under", "width"): "narrower", ("over", "height"): "taller"}.get(
        (*comparisons, *sides), "".join(comparisons[:1])
    )
    found: Scope | None = {}
    for token in words:
        fact = None if sides and token.has(Role.SIDE) else _compared(comparison, token) or _fact(token, words)
        if fact and found is not None:
            found = _either(found, fact)
        elif not (_is_neutral(token) or (sides and token.has(Role.SIDE))):
            return None
    if not found:
        return None if comparisons or having(words, Role.WISH, Role.IF, Role.HAVING, *_NEGATIONS) else found
    return negate(found) if len(having(words, *_NEGATIONS)) % 2 else found


def _is_neutral(token: Token) -> bool:
    """Whether the word can stand in a phrase about photos without telling any apart."""
    return not token.has(Role.ADJECTIVE, Role.PLAIN) and (
        token.is_function_word or token.has(Role.COMPARISON, *_NEUTRAL)
    )


def _fact(token: Token, words: Tokens) -> Scope | None:
    if token.has(Role.FORMAT):
        return {"format": [token.roles[Role.FORMAT]]}
    if token.has(Role.IMAGE_FILE, Role.PHOTO_NAME):
        return {"name": [token.roles.get(Role.PHOTO_NAME) or glob.escape(token.roles[Role.IMAGE_FILE])]}
    if token.has(Role.CONDITION) and (having(words, Role.HAVING) or not token.has(Role.REGION)):
        key, value = token.roles[Role.CONDITION].split()
        return {key: int(value) if value.isdigit() else value}
    if token.has(Role.THING, Role.GOODS) and having(words, Role.HAVING):
        return {"has": token.text}
    return None


def _compared(comparison: str, token: Token) -> Scope | None:
    values = dict(token.roles)
    if isinstance(number := values.get(Role.NUMBER), int):
        values[Role.PIXELS] = number
        if number in _YEARS:
            values[Role.DATE] = date(number, 1, 1), date(number, 12, 31)
    if not (token.is_function_word or token.is_chinese or token.has(Role.COMPARISON, Role.QUOTE) or "*" in token.text):
        values[Role.QUOTE] = token.text
    if not isinstance(values.get(Role.PIXELS, 0), int):
        return None
    return next(
        (read(values[role]) for (word, role), read in _COMPARISONS.items() if word == comparison and role in values),
        None,
    )


def _either(first: Scope, second: Scope) -> Scope | None:
    """Join two facts of one phrase: lists of names or formats add up, and other facts must both hold."""
    shared = first.keys() & second.keys()
    if not all(isinstance(first[key], list) or first[key] == second[key] for key in shared):
        return None
    return first | second | {key: first[key] + second[key] for key in shared if first[key] != second[key]}


def negate(condition: Scope) -> Scope:
    return dict(condition["not"]) if condition.keys() == {"not"} else {"not": condition}


def both(first: Scope, second: Scope) -> Scope | None:
    """The condition that both hold, or None if one mapping cannot say so."""
    # "Portrait and not landscape" is "portrait".
    for said, other in ((first, second), (second, first)):
        excluded = other["not"] if other.keys() == {"not"} else {}
        differs = any(
            said.get(key, value) != value for key, value in excluded.items() if key in ("orientation", "exposure")
        )
        formats = set(said.get("format", ())), set(excluded.get("format", ()))
        if excluded and excluded == said:
            return None
        if differs or (all(formats) and formats[0].isdisjoint(formats[1])):
            return said
    merged = first | second
    for key in first.keys() & second.keys():
        if first[key] == second[key]:
            continue
        is_same_list = key == "not" and len(first[key].keys() | second[key].keys()) == 1
        if not (is_same_list and (either := _either(first[key], second[key]))):
            return None
        merged[key] = either
    return merged
