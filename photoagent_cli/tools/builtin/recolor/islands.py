"""Small parts of a region, and small gaps in it, judged by what surrounds them."""

import cv2
import numpy as np

from photoagent_cli.imaging.photo import Array
from photoagent_cli.tools.builtin.recolor.colors import Colors
from photoagent_cli.tools.builtin.recolor.palette import NEUTRAL, Material
from photoagent_cli.tools.subject.fields import grown, opened, shrunk

# Out of 255, across three pixels: the least step where two materials meet.
_SEAM = 22


def without_strays(region: Array, unlikeness: Array, colors: Colors, main: Material) -> Array:
    """Drop small islands that only come near the colour, or lie in skin: lips above a red jacket."""
    parts, areas = _parts(region)
    is_vivid = colors.has_hue(main.hue, 22) & (colors.saturation > 0.15)
    unlikeness = np.where(is_vivid[colors.index[region]], 0.8, unlikeness[region])
    # Deep shade is joined to lit cloth. By itself, it is dark trim that reflects the cloth.
    is_deep = colors.lightness[colors.index[region]] < 0.65 * main.lightness
    is_stray = np.bincount(parts[region], unlikeness + 0.6 * is_deep, len(areas)) > 1.15 * areas
    if not main.could_be_skin:
        is_stray |= _share_around(parts, ~grown(region, 2), colors.is_flesh[colors.index], len(areas)) > 0.5
    return np.asarray(region & ~(is_stray & _is_small(areas, region))[parts])


def sheen(region: Array, inside: Array, colors: Colors, main: Material) -> Array:
    """Small pale patches of the material's hue that it mostly surrounds."""
    if main.has_hue_of_skin:
        # A hand is a pale patch of this hue.
        return np.zeros_like(region)
    is_pale = colors.has_hue(main.hue, 25) & (colors.saturation > NEUTRAL) & (colors.lightness > main.lightness)
    is_patch = inside & ~region & (is_pale & ~colors.is_flesh)[colors.index]
    patches, areas = _parts(is_patch)
    is_enclosed = _share_around(patches, ~is_patch, region, len(areas)) > 0.3
    return np.asarray(is_patch & (is_enclosed & _is_small(areas, region))[patches])


def highlights(region: Array, inside: Array, colors: Colors, main: Material) -> Array:
    """Small gaps where gloss has washed the colour out, white core and all."""
    is_gap = inside & ~region
    gaps, areas = _parts(is_gap)
    is_washed = colors.has_hue(main.hue, 23) & (colors.saturation > 0.015) & (colors.lightness > main.lightness - 0.05)
    washed = np.bincount(gaps[is_gap], is_washed[colors.index[is_gap]], len(areas))
    is_enclosed = _share_around(gaps, ~is_gap, region, len(areas)) > 0.3
    return np.asarray(((washed > 0.5 * areas) & is_enclosed & _is_small(areas, region))[gaps])


def folds(region: Array, inside: Array, colors: Colors, main: Material) -> Array:
    """Small gaps where the colour has sunk into black."""
    is_black = inside & ~region & (colors.lightness < min(0.45 * main.lightness, 0.25))[colors.index]
    gaps, areas = _parts(is_black)
    # A black button sits on lit cloth and has none of its hue; a fold lies in shade, or keeps a trace of it.
    shaded = _share_around(gaps, region, (colors.lightness < 0.7 * main.lightness)[colors.index], len(areas))
    has_trace = colors.has_hue(main.hue, 30) & (colors.saturation > NEUTRAL)
    # Colour bleeds a few pixels into anything black.
    middle = grown(is_black, -3)
    traces = np.bincount(gaps[middle], np.where(has_trace, 1, -1)[colors.index[middle]], len(areas))
    is_enclosed = _share_around(gaps, inside & ~is_black, region, len(areas)) > 0.5
    is_fold = ((shaded > 0.35) | (traces > 0)) & is_enclosed & _is_small(areas, region)
    return np.asarray(is_black & is_fold[gaps])


def blends(region: Array, inside: Array, colors: Colors, main: Material, pixels: Array) -> Array:
    """Gaps in the colours that light could give the material, and that the region fades into with no seam."""
    is_gap = inside & ~region & colors.could_be_relit(main)[colors.index]
    gaps, areas = _parts(opened(is_gap, 1))
    steps = cv2.morphologyEx(shrunk(pixels, max(pixels.shape) / 800), cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
    is_gentle = cv2.resize(steps.max(axis=2), region.shape[::-1]) < _SEAM
    border = grown(region, 1) & ~grown(region, -1) & grown(is_gap, 1)
    is_blend = (_share_around(gaps, border, is_gentle, len(areas)) > 0.4) & (areas < 0.2 * np.count_nonzero(region))
    is_blend[0] = False
    return np.asarray(grown(is_blend[gaps], 2) & inside)


def _is_small(areas: Array, region: Array) -> Array:
    return np.asarray(areas < 0.03 * np.count_nonzero(region))


def _parts(chosen: Array) -> tuple[Array, Array]:
    _, labels, stats, _ = cv2.connectedComponentsWithStats(chosen.view(np.uint8), connectivity=4)
    return labels, stats[:, cv2.CC_STAT_AREA]


def _share_around(labels: Array, counted: Array, wanted: Array, count: int) -> Array:
    """For each label, the share of the `counted` pixels near it that are `wanted`."""
    reach = 9 + max(labels.shape) // 400 * 2
    nearest = cv2.dilate(labels.astype(np.float32), np.ones((reach, reach), np.uint8))
    around = counted & (nearest > 0)
    owners = nearest[around].astype(np.intp)
    return np.asarray(np.bincount(owners, wanted[around], count) / np.maximum(np.bincount(owners, minlength=count), 1))
