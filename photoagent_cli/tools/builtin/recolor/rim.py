"""The pixels along a region's outline, each split into the material's part and the rest."""

from typing import NamedTuple

import cv2
import numpy as np

from photoagent_cli.imaging.color import luma
from photoagent_cli.imaging.photo import Array, Mask, to_unit
from photoagent_cli.tools.subject.fields import grown

# Lens blur and JPEG's half-size colour planes carry a colour this many pixels past its edge.
_BLEED = 3
# Colours nearer than this cannot tell how much of a pixel is which.
_INDISTINCT = 0.1


class Rim(NamedTuple):
    rows: Array
    columns: Array
    # A pixel is `cover * material + rest`, in sRGB from 0 to 1.
    cover: Array
    material: Array
    rest: Array


def unmix_rim(pixels: Array, subject: Mask, small: Array, region: Array) -> tuple[Mask, Rim]:
    """The mask of what is purely the material, and the rim around it. `region` was found on the copy `small`."""
    size = pixels.shape[1::-1]
    zoom = max(size) / max(small.shape[:2])
    mask = region * np.uint8(255)
    outer, inner = (grown(region, radius) * np.uint8(255) for radius in (_BLEED, -2))
    core = cv2.resize(inner, size, interpolation=cv2.INTER_NEAREST_EXACT)
    rows, columns = np.nonzero(cv2.resize(outer, size, interpolation=cv2.INTER_NEAREST_EXACT) > core)
    at = tuple(
        ((places + 0.5) / zoom).astype(int).clip(0, last - 1)
        for places, last in zip((rows, columns), region.shape, strict=True)
    )

    front, back = _nearby(small, inner, mask, at), _nearby(small, 255 - outer, 255 - mask, at)
    seen, span = to_unit(pixels[rows, columns]), front - back
    outline = to_unit(cv2.resize(cv2.GaussianBlur(mask, (0, 0), 0.7), size)[rows, columns])
    closeness = to_unit(cv2.resize(cv2.GaussianBlur(mask, (0, 0), 1.6), size)[rows, columns])
    # Along the silhouette, the subject's own soft mask is the better guess.
    matte = to_unit(subject[rows, columns])
    guess = np.where((matte < 0.98) & (outline > 0.02), matte, outline)
    cover = (_dot(seen - back, span) + guess * _INDISTINCT**2) / (_dot(span, span) + _INDISTINCT**2)
    # Snap noise at both ends, and trust the region where it is sure.
    cover = np.clip((cover - 0.04) / 0.92, 0, np.minimum(8 * closeness, 1))

    miss = seen - back - cover[:, None] * span
    material = front + cover[:, None] * miss
    rest = seen - cover[:, None] * material
    rest -= _stain(rest - (1 - cover[:, None]) * back, span, front)
    return core, Rim(rows, columns, cover, material.clip(0, 1), rest)


def _dot(first: Array, second: Array) -> Array:
    return np.asarray(np.einsum("ij,ij->i", first, second))


def _nearby(pixels: Array, pure: Mask, mixed: Mask, at: tuple[Array, ...]) -> Array:
    """The mean colour of `pure` near each place. A part too thin to have pure pixels makes do with `mixed` ones."""
    weight = np.where(pure, np.float32(1), (mixed > 0) * np.float32(0.02))
    window = (4 * _BLEED + 1,) * 2
    total = cv2.blur(pixels * weight[..., None], window)[at]
    return np.asarray(total / (255 * cv2.blur(weight, window)[at][:, None] + 1e-6))


def _stain(excess: Array, span: Array, front: Array) -> Array:
    """The part of `excess` that is the material's hue, which bleeds further than its lightness does."""
    hue = span - luma(span)[:, None]
    own = front - luma(front)[:, None]
    amount = _dot(excess - luma(excess)[:, None], hue) / (_dot(hue, hue) + _INDISTINCT**2 / 4)
    # A grey material stains nothing.
    return np.asarray((amount.clip(0, 1) * np.clip(_dot(own, own) / _INDISTINCT**2, 0, 1))[:, None] * hue)
