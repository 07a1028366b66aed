"""The light that a coloured product throws on a plain backdrop: in its shadow, and in its mirror image.

It shows as a rise of the product's hue that has died away some way off, as that of a floor or a wall has not.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from photoagent_cli.imaging.color import from_oklab, linear_pixels, to_oklab, to_srgb
from photoagent_cli.imaging.color_names import RGB
from photoagent_cli.imaging.morphology import bounding_window, dilate, distance_to, erode, label_components
from photoagent_cli.imaging.photo import Array, Mask, from_unit, to_8bit, to_unit
from photoagent_cli.imaging.planes import nearby_mean, ramp, soften, soften_within
from photoagent_cli.imaging.points import points_in, sample_at
from photoagent_cli.tools.context import Arrays
from photoagent_cli.vision.coarse import crop_plane
from photoagent_cli.vision.material.evidence import to_tints, typical_color
from photoagent_cli.vision.passes import resize_for_network

# On the working copy: the material's length, how far its light reaches to the sides and down, and the least area.
_LENGTH, _REACH, _DEPTH, _LEAST = 100, 70, 170, 40
# As strengths of a tint: the least of a product that throws a colour, and of a rise that can be seen.
_COLORED, _VISIBLE = 0.05, 0.008
# The most grain and the most tint of a plain backdrop. On a coloured one, any shadow is richer in colour.
_SMOOTH, _NEUTRAL = 0.006, 0.04
# On a darker one, a dimly lit arm looks like a glow.
_DIM = 0.35
# At the edge of a mat or a podium, the tint falls by more than this share of its height within two pixels.
_STEEP = 0.45
# How much of the new tint is given. Part of a blue glow may be the sky's, and too little looks better than too much.
_GIVEN = 0.6


@dataclass(frozen=True)
class _Surroundings:
    """Each plane spans the working copy."""

    tints: Array
    # Over the backdrop's own tint.
    excess: Array
    light: Array
    outside: Array
    beneath: Array
    # The tint that the material throws, and the strength of its own.
    own: Array
    strength: float

    @cached_property
    def along(self) -> Array:
        """The excess in the material's hue."""
        return np.asarray(self.excess @ self.own / np.hypot(*self.own))


def find_glow(pixels: Array, mask: Mask, subject: Mask, objectness: Callable[[], Array]) -> Arrays:
    """All that `recolor_glow` needs, whatever the new colour, or nothing. `objectness` gives the picture's logits."""
    length = max(side.stop - side.start for side in bounding_window(mask > 127))
    near, deep = (bounding_window(mask > 127, length * reach // _LENGTH) for reach in (_REACH, _DEPTH))
    rows, columns = window = slice(near[0].start, deep[0].stop), near[1]
    width, height = (max(round(side * _LENGTH / length), 1) for side in mask[window].shape[::-1])
    small, cover, product = (resize_for_network(each[window], (width, height)) for each in (pixels, mask, subject))
    if not (cover > 127).any():
        return {}
    color = to_8bit(typical_color(small[cover > 127]))
    own, strength = _tint_thrown(color), float(np.hypot(*to_tints(color[None, None])[0, 0, 1:]))
    outside = ~dilate(np.maximum(product, cover) > 25, 1)
    if strength < _COLORED or not outside.any():
        return {}
    light, *tint = cv2.split(to_tints(to_8bit(small)))
    tints = soften_within(np.dstack(tint), outside, 0.6)
    beneath = np.maximum.accumulate(dilate(cover > 127, 4), axis=0)
    distance = distance_to(cover > 127)
    rise = _rise(tints @ own / np.hypot(*own), outside, beneath, distance)
    ground = nearby_mean(tints, outside & (rise < _VISIBLE / 2))
    around = _Surroundings(tints, tints - ground, light, outside, beneath, own, strength)

    labels, stats = label_components(rise > _VISIBLE / 2)
    large = [label for label in np.unique(labels[rise > _VISIBLE]) if stats[label, cv2.CC_STAT_AREA] >= _LEAST]
    glow = np.zeros_like(outside)
    for area in (labels == label for label in large):
        if _lies_on_backdrop(area, around) and _is_thrown(area, around):
            # A hand under the product is no mirror image. Beside the product, every patch shows a thing.
            apart = area & erode(outside, 5)
            things = crop_plane(objectness(), mask.shape, window, (width, height))[apart] > 1
            glow |= area & (things.sum() <= 0.2 * things.size)
    if not glow.any():
        return {}
    share = soften(dilate(glow, 4), 1.2) * ramp(distance, _DEPTH, 0.8 * _DEPTH)
    box = np.array([rows.start, rows.stop, columns.start, columns.stop])
    return {"box": box, "share": share, "ground": ground, "own": own}


def _tint_thrown(color: Array) -> Array:
    """Of white light, of which half has bounced off this 8-bit colour."""
    mixed = to_oklab(to_srgb((1 + linear_pixels(color)) / 2))
    return np.asarray(mixed[1:] / mixed[0])


def _rise(level: Array, outside: Array, beneath: Array, distance: Array) -> Array:
    """How far `level` stands above what continues from afar, in the rises that lie beside or beneath the product."""
    frame = np.ones_like(outside)
    frame[1:-1, 1:-1] = False
    # A shadow or a mirror image may run off the picture.
    far = outside & ~beneath & (distance > np.where(frame, 12, 0.9 * _REACH))
    ground = _flood(np.where(far, level, -1), np.where(outside, level, -1))
    # A gap that the product encloses is held against the backdrop nearby.
    ground = np.where(ground > -1, ground, nearby_mean(ground, ground > -1)) if far.any() else level
    rise = np.maximum(level - ground, 0) * outside
    return _flood(rise * ((distance < 5) | beneath), rise)


def _flood(marker: Array, ceiling: Array) -> Array:
    """Grey-scale reconstruction (Vincent 1993): the marker's values spread as far as the ceiling lets them."""
    level, ceiling = marker.astype(np.float32), ceiling.astype(np.float32)
    while not np.array_equal(spread := np.minimum(cv2.dilate(level, np.ones((3, 3))), ceiling), level):
        level = spread
    return level


def _lies_on_backdrop(area: Array, around: _Surroundings) -> bool:
    """Whether the area stands out on something plain. Wood, stone and leaves have rises of their own."""
    near = dilate(area, 8) & erode(around.outside, 2)
    ring = near & ~dilate(area, 2)
    if not ring.any() or np.median(around.light[ring]) < _DIM:
        return False
    backdrop, grain = around.tints[ring], np.abs(around.light - cv2.medianBlur(around.light, 5))
    is_even = 4 * np.linalg.norm(backdrop.std(axis=0)) < np.percentile(around.along[area], 95)
    return bool(is_even and grain[near].mean() < _SMOOTH and np.hypot(*backdrop.mean(axis=0)) < _NEUTRAL)


def _is_thrown(area: Array, around: _Surroundings) -> bool:
    """Whether the area has a paler tint of the product's hue, and fades out or lies where a mirror image does."""
    along = around.along
    top, total = np.percentile(along[area], 95), along[area].sum()
    is_paler = total > 0.8 * np.linalg.norm(around.excess[area], axis=1).sum() and top < 0.9 * around.strength
    flank = area & erode(around.outside, 1) & (np.abs(along - top / 2) < 0.2 * top)
    falls = cv2.morphologyEx(along, cv2.MORPH_GRADIENT, np.ones((3, 3)))[flank]
    fades = flank.any() and np.median(falls) < _STEEP * top
    return bool(is_paler and (fades or along[area & around.beneath].sum() > 0.9 * total))


def recolor_glow(pixels: Array, mask: Mask, subject: Mask, glow: Arrays, color: RGB) -> None:
    """Write the glow's new tint into `pixels`, at the same lightness and no stronger than the old one."""
    (top, bottom, left, right), own = glow["box"], glow["own"]
    part, cover, product = (each[top:bottom, left:right] for each in (pixels, mask, subject))
    # The subject's outline is coarser than the material's, and would leave a line of the old colour.
    free = 255 - np.maximum(cover, np.where(cover > 0, cv2.erode(product, np.ones((7, 7))), product))
    new = _tint_thrown(np.array(color, np.uint8))
    thrown = _GIVEN * new / max(np.hypot(*own), np.hypot(*new))
    points = points_in((cv2.resize(from_unit(glow["share"], np.uint8), free.shape[::-1]) > 0) & (free > 0))
    colors = to_oklab(to_unit(part[points]))
    excess = colors[:, 1:] - colors[:, :1] * sample_at(glow["ground"], points, part.shape)
    along = (excess @ own / np.hypot(*own))[:, None]
    has_hue = ramp(along / (np.linalg.norm(excess, axis=1, keepdims=True) + 1e-6), 0.3, 0.75)
    share = has_hue * sample_at(glow["share"], points, part.shape) * to_unit(free[points])[:, None]
    colors[:, 1:] += share * (along * thrown - excess)
    part[points] = from_unit(from_oklab(colors), part.dtype)
