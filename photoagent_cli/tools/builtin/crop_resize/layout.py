"""The arithmetic of a crop and resize, apart from pixels."""

from dataclasses import dataclass
from typing import Literal

Size = tuple[int, int]
Mode = Literal["fit", "cover", "pad"]


@dataclass(frozen=True)
class Layout:
    # The part of the input that is kept.
    window: Size
    # That part after scaling.
    picture: Size
    # The result: larger than `picture` when padded.
    canvas: Size


def times(size: tuple[float, float], factor: float) -> Size:
    return max(1, round(size[0] * factor)), max(1, round(size[1] * factor))


def largest_inside(size: Size, ratio: float) -> Size:
    """The largest rectangle of this width over height that fits in `size`."""
    width, height = times((size[1] * ratio, size[0] / ratio), 1)
    return min(width, size[0]), min(height, size[1])


def smallest_around(size: Size, ratio: float) -> Size:
    width, height = times((size[1] * ratio, size[0] / ratio), 1)
    return max(width, size[0]), max(height, size[1])


def arrange(size: Size, canvas: Size, mode: Mode) -> Layout:
    if mode == "cover":
        window = largest_inside(size, canvas[0] / canvas[1])
        # A sliver that only rounding would cut is kept, unless cutting it spares the picture a resampling.
        return Layout(size if window != canvas and _rounds_to(size, canvas) else window, canvas, canvas)
    picture = largest_inside(canvas, size[0] / size[1])
    return Layout(size, picture, canvas if mode == "pad" else picture)


def _rounds_to(size: Size, canvas: Size) -> bool:
    """Whether one factor takes both sides of `size` to those of `canvas`."""
    sides = list(zip(size, canvas, strict=True))
    least = max((new - 0.5) / old if new > 1 else 0 for old, new in sides)
    return least <= min((new + 0.5) / old for old, new in sides)
