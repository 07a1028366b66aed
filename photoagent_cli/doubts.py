"""Reasons for a person to look at a result, as data. Their wording is in `messages/`."""

import tomllib
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from photoagent_cli.language import Language

if TYPE_CHECKING:
    from numpy.typing import NDArray

_PLAIN_TEXT = "text"
# The codes for a picture that a step ruined, each with its part in the ids of stored approvals.
COLLAPSES = {
    "left_transparent": "wholly transparent",
    "left_black": "black",
    "left_white": "white",
    "left_flat": "one flat colour",
    "left_tinted": "extremely tinted",
}


class Place(NamedTuple):
    """A box, in shares of the width and height of the picture that the step was given."""

    left: float
    top: float
    width: float
    height: float

    def touches(self, mask: "NDArray[Any]") -> bool:
        """Whether a mask that spans the picture covers any of this box."""
        rows, columns = mask.shape
        left, top, width, height = (int(share * side) for share, side in zip(self, (columns, rows) * 2, strict=True))
        return bool(mask[top : top + height + 1, left : left + width + 1].any())


@dataclass(frozen=True)
class Doubt:
    code: str
    values: dict[str, str | int | float] = field(default_factory=dict)
    place: Place | None = None

    @classmethod
    def of(cls, doubt: "Doubt | str") -> "Doubt":
        """Accept a plugin's plain text, which reads the same in every language."""
        if not isinstance(doubt, Doubt):
            return cls(_PLAIN_TEXT, {"text": str(doubt)})
        # NumPy's numbers cannot be written as JSON.
        values = {name: value.item() if hasattr(value, "item") else value for name, value in doubt.values.items()}
        return cls(doubt.code, values, doubt.place and Place(*(round(float(side), 4) for side in doubt.place)))

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> "Doubt":
        """The reverse of `vars`, after a trip through JSON."""
        return cls(data["code"], data["values"], data["place"] and Place(*data["place"]))

    def describe(self, language: Language = "en") -> str:
        return messages()[self.code][language].format_map(self.values)


@cache
def messages() -> dict[str, dict[Language, str]]:
    """Each code's format string in each language."""
    files = sorted(Path(__file__).with_name("messages").glob("*.toml"))
    return {code: entry for file in files for code, entry in tomllib.loads(file.read_text("utf-8")).items()}
