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
        # A sliver that only rounding would cut is kept.
        same_shape = times(size, max(canvas) / max(size)) == canvas
        return Layout(size if same_shape else largest_inside(size, canvas[0] / canvas[1]), canvas, canvas)
    picture = largest_inside(canvas, size[0] / size[1])
    return Layout(size, picture, canvas if mode == "pad" else picture)
