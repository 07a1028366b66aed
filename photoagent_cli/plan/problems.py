"""What is wrong with a plan, where, and the likely fix."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from photoagent_cli.errors import UsageError
from photoagent_cli.plan.model import Generation, Inputs, Override, Plan, Step

Location = tuple[str | int, ...]
Model = TypeVar("Model", bound=BaseModel)

_NESTED: dict[str | int, type[BaseModel]] = {
    "steps": Step,
    "overrides": Override,
    "inputs": Inputs,
    "generate": Generation,
}


class PlanError(UsageError):
    def __init__(self, location: Location, cause: str, row: int | None = None) -> None:
        self.location, self.cause, self.row = location, cause, row
        place = "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in location).lstrip(".")
        super().__init__(f"{place}: {cause}" if place else cause)


def likely_fix(word: str, known: Iterable[str]) -> str:
    choices = list(known)
    close = get_close_matches(word.casefold().replace("colour", "color"), choices, n=1)
    return f"Did you mean {close[0]!r}?" if close else f"Choose from: {', '.join(choices)}."


def validated(model: type[Model], data: Any, location: Location = ()) -> Model:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        # A misspelt key also shows as a missing one, and is the better clue. Of a union's branches, the one
        # that got as far as our own validator has the most to say.
        rank = {"extra_forbidden": 0, "value_error": 1}
        problem = min(error.errors(), key=lambda problem: rank.get(problem["type"], 2))
    inside = _within(data, problem["loc"])
    if problem["type"] in ("float_parsing", "int_parsing") and len(inside) == 1:
        written = str(data[inside[0]])
        if (number := _plain_number(written)) != written:
            return validated(model, data | {inside[0]: number}, location)
    if problem["type"] == "extra_forbidden":
        owner = next((_NESTED[part] for part in reversed(inside[:-1]) if model is Plan and part in _NESTED), model)
        keys = [field.alias or name for name, field in owner.model_fields.items()]
        fix = "A tool's parameters go under 'params'." if owner is Step else ""
        close = likely_fix(str(inside[-1]), keys)
        cause = f"unknown key {inside[-1]!r}. {fix if fix and close.startswith('Choose') else close}"
    elif problem["type"] == "missing":
        cause = f"{problem['loc'][-1]!r} is missing"
    elif problem["type"] == "value_error":
        cause = problem["msg"].removeprefix("Value error, ")
    elif problem["type"] in ("model_type", "dict_type"):
        cause = f"expected 'key: value' pairs, but found {problem['input']!r:.60}"
    else:
        cause = f"{problem['msg'].replace('Input should', 'should')}, but is {problem['input']!r:.60}"
    raise PlanError((*location, *inside), cause)


def _plain_number(text: str) -> str:
    """Full-width digits and a decimal comma, as spreadsheets save them. `1,600` could be either, and stays refused."""
    text = unicodedata.normalize("NFKC", text).replace("\N{MINUS SIGN}", "-")
    return text.replace(",", ".") if re.fullmatch(r"[-+]?(0,\d+|\d+,(\d\d?|\d{4,}))\D*", text) else text


def _within(data: Any, location: Location) -> Location:
    """The part of Pydantic's location that is in the data: it also names the branches of unions."""
    for depth, part in enumerate(location):
        if not (isinstance(data, dict) and part in data) and not (isinstance(data, list) and isinstance(part, int)):
            return location[:depth]
        data = data[part]  # type: ignore[index]
    return location
