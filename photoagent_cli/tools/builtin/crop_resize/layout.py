"""The arithmetic of a crop and resize, apart from pixels."""

from dataclasses import dataclass, replace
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
    # Of the canvas, kept clear on every side.
    margin: int = 0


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


@dataclass(frozen=True)
class Framing:
    """What was asked for, in pixels. 0 leaves a length open."""

    width: int = 0
    height: int = 0
    long_edge: int = 0
    short_edge: int = 0
    scale: float = 1
    # Width over height.
    aspect: float | None = None
    mode: Mode = "cover"
    enlarge: bool = True
    shrink: bool = True

    @property
    def ratio(self) -> float | None:
        return self.width / self.height if self.width and self.height else self.aspect

    @property
    def lengths(self) -> list[int]:
        return [length for length in (self.width, self.height, self.long_edge, self.short_edge) if length]

    def layout(self, size: Size, margin: int = 0) -> Layout:
        """For a picture of `size`. The margin lies within a size or shape that was asked for."""
        if not self.shrink:
            return self._at_least(size, margin)
        if not margin:
            return self._without_margin(size)
        inner = self._within(size, margin)._without_margin(size)
        return replace(inner, canvas=(inner.canvas[0] + 2 * margin, inner.canvas[1] + 2 * margin), margin=margin)

    def _at_least(self, size: Size, margin: int) -> Layout:
        if self.mode == "fit" and self.width and self.height:
            factors = (self.width - 2 * margin) / size[0], (self.height - 2 * margin) / size[1]
            return Framing(scale=max(1, *factors)).layout(size, margin)
        choices = replace(self, shrink=True), Framing(aspect=self.ratio, mode=self.mode)
        return max((framing.layout(size, margin) for framing in choices), key=lambda layout: max(layout.canvas))

    def _shape(self, size: Size) -> Size:
        if not self.ratio:
            return size
        return largest_inside(size, self.ratio) if self.mode == "cover" else smallest_around(size, self.ratio)

    def _canvas(self, size: Size) -> Size:
        ratio = self.ratio or size[0] / size[1]
        if self.width or self.height:
            return times((self.width or self.height * ratio, self.height or self.width / ratio), 1)
        if self.long_edge:
            return largest_inside((self.long_edge, self.long_edge), ratio)
        if self.short_edge:
            return smallest_around((self.short_edge, self.short_edge), ratio)
        return times(self._shape(size), self.scale)

    def _effective_mode(self) -> Mode:
        if not self.ratio:
            return "cover"
        # Fitting inside a shape that has no size can only mean padding.
        return "pad" if self.mode == "fit" and not (self.width and self.height) else self.mode

    def _without_margin(self, size: Size) -> Layout:
        shape, canvas, mode = self._shape(size), self._canvas(size), self._effective_mode()
        if self.enlarge or max(canvas) <= max(shape):
            return arrange(size, canvas, mode)
        if mode == "cover":
            return Layout(shape, shape, shape)
        return Layout(size, size, canvas if mode == "pad" else size)

    def _within(self, size: Size, margin: int) -> "Framing":
        """The framing of what lies inside the margin."""

        def less(length: int) -> int:
            return length and max(1, length - 2 * margin)

        if not self.ratio:
            sides = less(self.width), less(self.height), less(self.long_edge), less(self.short_edge)
            return Framing(*sides, scale=self.scale, enlarge=self.enlarge)
        width, height = times(size, 1 if self.lengths else self.scale)
        canvas = self._shape((width + 2 * margin, height + 2 * margin))
        if self.lengths and (self.enlarge or self.mode != "cover" or self._canvas(size) < canvas):
            canvas = self._canvas(size)
        return Framing(less(canvas[0]), less(canvas[1]), mode=self._effective_mode(), enlarge=self.enlarge)
