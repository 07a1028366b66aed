"""Parameter types that tools share. Recipes give every scalar as text, so each type converts from text."""

import os
import re
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo

from photoagent_cli.imaging.color_names import parse_color

MAX_EDGE = 65_500


def _without(suffix: str) -> BeforeValidator:
    return BeforeValidator(lambda value: value.removesuffix(suffix).strip() if isinstance(value, str) else value)


def _percent_as_share(value: Any) -> Any:
    return float(value[:-1]) / 100 if isinstance(value, str) and value.endswith("%") else value


def keyword(value: Any) -> Any:
    """Read `Bottom right` and `bottom_right` as `bottom-right`."""
    if not isinstance(value, str):
        return value
    return re.sub(r"[\s_]+", "-", value.strip().casefold()).replace("centre", "center")


def _color(value: str) -> str:
    parse_color(value)
    return value


def _side_file(path: Path, info: ValidationInfo) -> Path:
    # os.path answers, where pathlib raises, for `~nobody` and for text that is too long to be a name.
    found = Path((info.context or {}).get("base", "."), os.path.expanduser(path))  # noqa: PTH111
    if not os.path.exists(found):  # noqa: PTH110
        raise ValueError(f"there is no file {str(found)!r}")
    return found.resolve()


def aspect_ratio(aspect: str) -> float:
    """Width over height."""
    match = re.fullmatch(r"\s*(\d+(?:\.\d+)?)\s*(?:[:：/x×]\s*(\d+(?:\.\d+)?))?\s*", aspect)
    width, height = (float(match[1]), float(match[2] or 1)) if match else (0, 0)
    if not width or not height:
        raise ValueError(f"{aspect!r} is not an aspect ratio such as 4:5")
    return width / height


def _aspect(value: str) -> str:
    aspect_ratio(value)
    return value


def _length(value: int | str) -> int | str:
    if isinstance(value, str) and re.fullmatch(r"\d+(\.\d+)?%", value) and float(value[:-1]) <= 100:
        return value
    if re.fullmatch(r"\d{1,6}", digits := str(value).removesuffix("px").strip()):
        return int(digits)
    raise ValueError(f"{value!r} is neither pixels, such as 120, nor a percentage, such as '10%'")


def _box(box: list[int | str]) -> list[int | str]:
    if any(float(str(side).removesuffix("%")) == 0 for side in box[2:]):
        raise ValueError("a box is [x, y, width, height], and its width and height are above 0")
    return box


Amount = Annotated[float, Field(ge=-100, le=100), _without("%")]
Strength = Annotated[float, Field(ge=0, le=100), _without("%")]
Share = Annotated[float, Field(gt=0, le=1), BeforeValidator(_percent_as_share)]
Factor = Annotated[float, Field(gt=0), BeforeValidator(_percent_as_share), _without("x")]
Pixels = Annotated[int, Field(ge=1, le=MAX_EDGE), _without("px")]
Color = Annotated[str, AfterValidator(_color)]
Aspect = Annotated[str, AfterValidator(_aspect)]
Box = Annotated[
    list[Annotated[int | str, AfterValidator(_length)]],
    Field(min_length=4, max_length=4),
    AfterValidator(_box),
]
Position = Annotated[
    Literal["top-left", "top", "top-right", "left", "center", "right", "bottom-left", "bottom", "bottom-right"],
    BeforeValidator(keyword),
]
# Any parameter that validates to a Path is a side file: its checksum enters the key in place of its path.
SideFile = Annotated[Path, AfterValidator(_side_file)]


def box_pixels(box: list[int | str], size: tuple[int, int]) -> tuple[int, int, int, int]:
    """Left, top, right and bottom, cut to a picture of `size`. Empty if the box lies outside it."""
    x, y, width, height = (
        float(side[:-1]) / 100 * extent if isinstance(side, str) else side
        for side, extent in zip(box, size * 2, strict=True)
    )
    left, top = min(round(x), size[0]), min(round(y), size[1])
    return left, top, min(round(x + width), size[0]), min(round(y + height), size[1])


def scale_box(box: list[int | str], factor: float) -> list[int | str]:
    return [side if isinstance(side, str) else max(round(side * factor), min(side, 1)) for side in box]
