"""Where one material lies in a picture.

Colour alone cannot place a deep fold or a highlight. So pixels that surely are the material, and those that surely
are not, each spread until they meet at an edge.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum

import cv2
import numpy as np

from photoagent_cli.imaging.photo import Array, Mask
from photoagent_cli.tools.builtin.recolor.choice import main_material, named_material
from photoagent_cli.tools.builtin.recolor.palette import NEUTRAL, OTHER, SAME, Material, distance, palette, tints_of

# Left, top, right and bottom.
Edges = tuple[float, float, float, float]
_MATERIAL, _REST = 1, 2


class Verdict(IntEnum):
    CLEAR = 0
    ABSENT = 1
    NO_MAIN_COLOR = 2
    LIKE_THE_WEARER = 3


@dataclass(frozen=True)
class _Colors:
    """A picture as its distinct colours, which are far fewer than its pixels."""

    tints: Array
    index: Array

    @classmethod
    def of(cls, pixels: Array) -> "_Colors":
        red, green, blue = (channel.astype(np.int32) for channel in cv2.split(pixels >> 1))
        codes = red << 14 | green << 7 | blue
        is_used = np.zeros(1 << 21, bool)
        is_used[codes] = True
        used = np.flatnonzero(is_used)
        places = np.zeros(1 << 21, np.int32)
        places[used] = np.arange(len(used))
        return cls(tints_of(np.stack([used >> 14, used >> 7 & 127, used & 127], -1) / 127), places[codes])

    def distance(self, materials: list[Material]) -> Array:
        """Of each distinct colour to the nearest of `materials`."""
        far = np.full(len(self.tints), np.inf, np.float32)
        return np.asarray(np.min([far, *(distance(self.tints, material.tint) for material in materials)], axis=0))

    def palette(self, area: Array) -> list[Material]:
        places = self.index[area]
        return palette(self.tints[places[:: len(places) // 20_000 + 1]]) if len(places) else []


def find_region(
    pixels: Array, subject: Mask, color: str | None, find_faces: Callable[[], list[Edges]]
) -> tuple[Array, Verdict]:
    """True where the subject of these 8-bit pixels is `color`, or has its main colour."""
    colors, inside = _Colors.of(pixels), subject > 127
    materials = colors.palette(inside)
    faces = find_faces() if any(material.could_be_skin for material in materials) else []
    skin = [tone for face in faces for tone in colors.palette(_oval(inside.shape, face, 0.6))[:1]]
    heads = np.any([np.zeros_like(inside), *(_oval(inside.shape, face, 1.05) for face in faces)], axis=0)
    if faces:
        materials = colors.palette(inside & ~heads)
    not_skin = [material for material in materials if not any(_is_skin(material, tone) for tone in skin)]
    if color:
        chosen, is_clear = named_material(not_skin, color) or named_material(materials, color), True
    else:
        chosen, is_clear = main_material(not_skin or materials) if materials else ([], False)
    if not chosen:
        return np.zeros_like(inside), Verdict.ABSENT
    main = chosen[0]
    if faces and (main.saturation < NEUTRAL or main.could_be_skin):
        heads |= _hair(inside.shape, faces)

    own = colors.distance(chosen)
    rival = colors.distance([material for material in materials if material not in chosen] + skin)
    is_rival = (rival < 0.7) & (own > rival + 0.5)
    sure = ((own < SAME) & (own < rival))[colors.index] & ~heads
    allowed = _allowed(inside, sure)
    foreign = ((own > OTHER) | is_rival)[colors.index] | heads | ~allowed
    region = _flood(pixels, _without_specks(sure & inside), _without_specks(foreign) | ~allowed) & allowed
    region = _without_strays(region, own[colors.index], colors, main)
    region |= _highlights(region, inside & ~heads, colors, main)
    if not region.any():
        return region, Verdict.ABSENT
    if any(distance(tone.tint, main.tint) < SAME for tone in skin):
        return region, Verdict.LIKE_THE_WEARER
    return region, Verdict.CLEAR if is_clear else Verdict.NO_MAIN_COLOR


def _is_skin(material: Material, tone: Material) -> bool:
    return material.could_be_skin and float(distance(material.tint, tone.tint)) < 1.3


def _oval(shape: tuple[int, ...], box: Edges, scale: float) -> Array:
    left, top, right, bottom = box
    canvas = np.zeros(shape, np.uint8)
    size = (right - left) * scale, (bottom - top) * scale
    cv2.ellipse(canvas, (((left + right) / 2, (top + bottom) / 2), size, 0), 1, cv2.FILLED)
    return canvas > 0


def _hair(shape: tuple[int, ...], faces: list[Edges]) -> Array:
    """Around each face, down to the jaw."""
    zone = np.zeros(shape, bool)
    for left, top, right, bottom in faces:
        width, height = right - left, bottom - top
        zone |= _oval(shape, (left - 0.6 * width, top - 0.7 * height, right + 0.6 * width, bottom), 1)
    return zone


def _allowed(inside: Array, sure: Array) -> Array:
    """The subject, and a margin for what its mask cut off, unless the background has the material's colour too."""
    if inside.all():
        return inside
    gap = cv2.distanceTransform((~inside).view(np.uint8), cv2.DIST_L2, 3)
    margin = 0.015 * max(inside.shape)
    beyond = (gap > margin / 3) & (gap < 3 * margin)
    return inside if not beyond.any() or sure[beyond].mean() > 0.05 else gap <= margin


def _without_specks(area: Array) -> Array:
    """Noise, and the blend where two other colours meet, come only in specks and hairlines."""
    solid = cv2.erode(area.view(np.uint8), np.ones((3, 3), np.uint8))
    _, parts = cv2.connectedComponents(area.view(np.uint8), connectivity=4)
    has_body = np.bincount(parts[solid > 0], minlength=parts.max() + 1) > 0
    return np.asarray(has_body[parts] & area)


def _flood(pixels: Array, sure: Array, foreign: Array) -> Array:
    markers = np.where(foreign, np.int32(_REST), sure * np.int32(_MATERIAL))
    # The watershed overwrites the outermost pixels, and leaves the lines where floods meet undecided.
    padded = cv2.copyMakeBorder(markers, 1, 1, 1, 1, cv2.BORDER_REPLICATE)
    labels = cv2.watershed(cv2.copyMakeBorder(pixels, 1, 1, 1, 1, cv2.BORDER_REPLICATE), padded)[1:-1, 1:-1]
    return np.asarray(labels == _MATERIAL)


def _without_strays(region: Array, unlikeness: Array, colors: _Colors, main: Material) -> Array:
    """Drop small islands that only come near the colour, or lie in skin: lips beside a red jacket."""
    count, parts = cv2.connectedComponents(region.view(np.uint8))
    if count <= 2:
        return region
    members = parts[region]
    areas = np.bincount(members, minlength=count)
    is_stray = np.bincount(members, unlikeness[region], count) > 1.15 * areas
    if not main.could_be_skin:
        reach = max(3, max(region.shape) // 100)
        nearest = cv2.dilate(parts.astype(np.float32), np.ones((reach, reach), np.uint8)).astype(np.int32)
        around = (nearest > 0) & ~region
        _, a, b = colors.tints[colors.index[around]].T
        is_flesh = (np.hypot(a, b) > NEUTRAL) & (np.hypot(a, b) < 0.25) & (abs(np.degrees(np.arctan2(b, a)) - 42) < 33)
        is_stray |= np.bincount(nearest[around], np.where(is_flesh, 1, -1), count) > 0
    is_stray &= areas < 0.03 * areas.max()
    return np.asarray(region & ~is_stray[parts])


def _highlights(region: Array, inside: Array, colors: _Colors, main: Material) -> Array:
    """Small gaps in the region where gloss has washed its colour out, but not away."""
    if main.saturation < 2 * NEUTRAL:
        return np.zeros_like(region)
    lightness, a, b = colors.tints.T
    along = (a * main.tint[1] + b * main.tint[2]) / main.saturation
    is_washed = (lightness > main.lightness - 0.05) & (along > 0.015) & (along > 0.92 * np.hypot(a, b))
    count, gaps = cv2.connectedComponents((~region).view(np.uint8), connectivity=4)
    areas = np.bincount(gaps.ravel(), minlength=count)
    washed = np.bincount(gaps[is_washed[colors.index] & inside], minlength=count)
    return np.asarray(((washed > 0.5 * areas) & (areas < 0.05 * region.sum()))[gaps])
