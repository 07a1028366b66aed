"""`${name}` in a plan's text."""

import re
import unicodedata
from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import Any

from photoagent_cli.plan.problems import Location, PlanError, likely_fix

PLACEHOLDER = re.compile(r"\$\$|\$\{([^{}]*)\}")
MAX_TEXT_LENGTH = 10_000
# In a name, these stand for the result's own values until it exists. No text holds this non-character.
_MARK = "\ufdd0"
RESULT_VARIABLES = {name: f"{_MARK}{name}{_MARK}" for name in ("width", "height", "long_edge", "hash")}
_HASH_DIGITS = 10
# What may follow a variable's name: a width to pad to, or a case.
_FORMAT = re.compile(r":(0[1-9]|lower|upper)\s*$")


def variable_name(text: str) -> str:
    """A sheet's `Target colour` column is `${target_colour}`."""
    return re.sub(r"[\s-]+", "_", unicodedata.normalize("NFC", text).strip().casefold())


def photo_variables(path: str, index: int, date: str | None = None) -> dict[str, str]:
    file = PurePosixPath(path)
    return {
        "stem": file.stem,
        "name": file.name,
        "ext": file.suffix[1:],
        "folder": file.parent.name,
        "index": str(index),
        "date": date or "undated",
    }


def fill_result_variables(name: str, width: int, height: int, checksum: str) -> str:
    if _MARK not in name:
        return name
    values = {"width": width, "height": height, "long_edge": max(width, height), "hash": checksum[:_HASH_DIGITS]}
    for variable, mark in RESULT_VARIABLES.items():
        name = name.replace(mark, str(values[variable]))
    return name


def names_in(value: Any) -> set[str]:
    if isinstance(value, str):
        return {
            variable_name(_FORMAT.sub("", match[1])) for match in PLACEHOLDER.finditer(value) if match[1] is not None
        }
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return {name for part in parts for name in names_in(part)}


def fill(value: Any, variables: Mapping[str, str], location: Location = ()) -> Any:
    if isinstance(value, dict):
        return {key: fill(part, variables, (*location, key)) for key, part in value.items()}
    if isinstance(value, list):
        return [fill(part, variables, (*location, index)) for index, part in enumerate(value)]
    if not isinstance(value, str):
        return value
    length = len(value)

    def replacement(match: re.Match[str]) -> str:
        nonlocal length
        if match[1] is None:
            return "$"
        if (name := variable_name(_FORMAT.sub("", match[1]))) not in variables:
            raise PlanError(location, f"there is no variable {match[1]!r}. {likely_fix(name, variables)}")
        if (length := length + len(variables[name])) > MAX_TEXT_LENGTH:
            raise PlanError(location, f"this text grows past the limit of {MAX_TEXT_LENGTH} characters")
        text, form = variables[name], _FORMAT.search(match[1])
        if form is None or _MARK in text:
            return text
        return text.lower() if form[1] == "lower" else text.upper() if form[1] == "upper" else text.zfill(int(form[1]))

    return PLACEHOLDER.sub(replacement, value)
