"""Laying one picture over another, by the W3C compositing formulas on sRGB-encoded values, as editors do."""

from collections.abc import Callable
from dataclasses import replace

import cv2
import numpy as np
from numpy.typing import DTypeLike

from photoagent_cli.imaging.color_names import RGB
from photoagent_cli.imaging.photo import Array, Photo, from_unit, to_unit

# Float arithmetic runs on strips of this many pixels, so that it needs little memory.
_STRIP_PIXELS = 1 << 15
_TINY = np.float32(1e-6)


def _soft_light(below: Array, above: Array) -> Array:
    lifted = np.where(below <= 0.25, ((16 * below - 12) * below + 4) * below, np.sqrt(below))
    return np.asarray(below + (2 * above - 1) * np.where(above <= 0.5, below * (1 - below), lifted - below))


BLEND_MODES: dict[str, Callable[[Array, Array], Array]] = {
    "normal": lambda below, above: above,
    "multiply": np.multiply,
    "screen": lambda below, above: below + above - below * above,
    "overlay": lambda below, above: np.where(below <= 0.5, 2 * below * above, 1 - 2 * (1 - below) * (1 - above)),
    "soft-light": _soft_light,
    "darken": np.minimum,
    "lighten": np.maximum,
    "difference": lambda below, above: np.abs(below - above),
    "add": lambda below, above: np.minimum(below + above, 1),
}


def solid(size: tuple[int, int], color: RGB, dtype: DTypeLike = np.uint8) -> Array:
    pixels = np.empty((size[1], size[0], 3), dtype)
    # Broadcasting a whole row is many times quicker than broadcasting three values.
    pixels[:] = np.tile(np.array(color) * (np.iinfo(pixels.dtype).max // 255), (size[0], 1)).astype(dtype)
    return pixels


def alpha_of(photo: Photo) -> Array:
    if photo.alpha is not None:
        return photo.alpha
    return np.full((photo.height, photo.width), np.iinfo(photo.pixels.dtype).max, photo.pixels.dtype)


def flatten(photo: Photo, color: RGB) -> Photo:
    """The photo on a plain colour, without alpha."""
    if photo.alpha is None:
        return photo
    is_opaque = photo.alpha == np.iinfo(photo.alpha.dtype).max
    pixels = cv2.copyTo(photo.pixels, is_opaque.view(np.uint8), solid(photo.size, color, photo.pixels.dtype))
    for rows in _strips(photo.size):
        _lay_in_place(Photo(pixels[rows]), photo.pixels[rows], photo.alpha[rows] * ~is_opaque[rows], 1, "normal")
    return replace(photo, pixels=pixels, alpha=None)


def without_hidden_colors(photo: Photo) -> Photo:
    """White under full transparency: a removed background must not travel on inside the file."""
    if photo.alpha is None or photo.alpha.all():
        return photo
    white = np.full(photo.pixels.shape, np.iinfo(photo.pixels.dtype).max, photo.pixels.dtype)
    return photo.with_pixels(cv2.copyTo(photo.pixels, (photo.alpha > 0).view(np.uint8), white))


def premultiply(pixels: Array, alpha: Array) -> Array:
    """Floats from 0 to 1."""
    weighted = np.empty(pixels.shape, np.float32)
    for rows in _strips((pixels.shape[1], pixels.shape[0])):
        np.multiply(to_unit(pixels[rows]), _tripled(to_unit(alpha[rows])), out=weighted[rows])
    return weighted


def unpremultiply(colors: Array, alpha: Array, dtype: DTypeLike) -> Array:
    """Straight colours of `dtype` from premultiplied ones that are on the same scale as `alpha`."""
    straight = np.empty(colors.shape, dtype)
    for rows in _strips((colors.shape[1], colors.shape[0])):
        straight[rows] = from_unit(colors[rows] / _tripled(np.maximum(alpha[rows], _TINY)), dtype)
    return straight


def overlay(
    photo: Photo, layer: Photo, corners: list[tuple[int, int]], *, opacity: float = 1, blend: str = "normal"
) -> Photo:
    """`layer` over `photo`, with its top left at each of `corners`, which may lie outside. Other pixels stay exact."""
    pixels = photo.pixels.copy()
    alpha = None if photo.alpha is None else photo.alpha.copy()
    layer_alpha = alpha_of(layer)
    for x, y in corners:
        left, top = max(x, 0), max(y, 0)
        right, bottom = min(x + layer.width, photo.width), min(y + layer.height, photo.height)
        if right <= left or bottom <= top:
            continue
        target, source = np.s_[top:bottom, left:right], np.s_[top - y : bottom - y, left - x : right - x]
        for rows in _strips((right - left, bottom - top)):
            base = Photo(pixels[target][rows], None if alpha is None else alpha[target][rows])
            _lay_in_place(base, layer.pixels[source][rows], layer_alpha[source][rows], opacity, blend)
    return replace(photo, pixels=pixels, alpha=alpha)


def _lay_in_place(base: Photo, colors: Array, alpha: Array, opacity: float, blend: str) -> None:
    count = np.count_nonzero(alpha)
    if not count:
        return
    # Picking pixels out costs more than it saves unless most are empty, as around text.
    shown = np.s_[:, :] if count > alpha.size / 4 else tuple(index[None] for index in np.nonzero(alpha))
    cover = to_unit(alpha[shown]) * np.float32(opacity)
    below, above = to_unit(base.pixels[shown]), to_unit(colors[shown])
    mixed = BLEND_MODES[blend](below, above)
    if base.alpha is not None:
        # Where nothing lies below, there is nothing to blend with.
        backing = to_unit(base.alpha[shown])
        mixed = above + _tripled(backing) * (mixed - above)
        total = cover + backing * (1 - cover)
        base.alpha[shown] = from_unit(total, base.alpha.dtype)
        cover /= np.maximum(total, _TINY)
    base.pixels[shown] = from_unit(below + _tripled(cover) * (mixed - below), base.pixels.dtype)


def _tripled(plane: Array) -> Array:
    """NumPy broadcasts over a last axis of three several times more slowly than this copies."""
    return cv2.cvtColor(plane, cv2.COLOR_GRAY2RGB)


def _strips(size: tuple[int, int]) -> list[slice]:
    rows = max(1, _STRIP_PIXELS // size[0])
    return [slice(top, top + rows) for top in range(0, size[1], rows)]
