"""Dye exactly what a mask covers. On its soft edge only the material's share of each pixel changes."""

from collections.abc import Iterator

import cv2
import numpy as np

from photoagent_cli.imaging.color import linear_pixels, luma, to_linear
from photoagent_cli.imaging.color_names import RGB
from photoagent_cli.imaging.morphology import bounding_window, label_components
from photoagent_cli.imaging.photo import Array, Mask, from_unit, to_8bit, to_unit
from photoagent_cli.imaging.planes import ramp, soften, soften_within
from photoagent_cli.imaging.points import points_in
from photoagent_cli.imaging.tiles import Window
from photoagent_cli.tools.builtin.recolor.dye import body_color, dye_table, fold_depth, paleness_of, shades_of
from photoagent_cli.tools.context import Arrays
from photoagent_cli.vision.material.evidence import tint_distance, to_tints, typical_color
from photoagent_cli.vision.material.matte import INDISTINCT, colors_beside, dot

_STRIP_ROWS = 128
_MOST_AREAS = 16
# How much darker a white product is made where it turns away, so that it stands off a white backdrop.
_EDGE_SHADE = 0.2


def separate_areas(pixels: Array, mask: Mask, selected: Mask) -> Iterator[tuple[Window, Mask]]:
    """The mask, split so that a part of another colour that was added to `selected` is dyed from its own colour."""
    if mask is not selected and (own := (mask > 127) & (selected > 127)).any():
        tint = _tint_of(pixels[own])
        labels, stats = label_components((mask > 0) & (selected < 128))
        mask = mask.copy()
        for label in 1 + np.argsort(-stats[1:, cv2.CC_STAT_AREA], kind="stable")[:_MOST_AREAS]:
            added = (labels == label) & (mask > selected)
            if (solid := added & (mask > 127)).any() and tint_distance(_tint_of(pixels[solid]), tint) > 1.5:
                window = bounding_window(added, 8)
                area, mask[added] = (mask * added)[window], 0
                yield window, area
    if (mask > 127).any():
        window = bounding_window(mask > 0, 8 + max(mask.shape) // 100)
        yield window, mask[window]


def _tint_of(pixels: Array) -> Array:
    return np.asarray(to_tints(to_8bit(typical_color(pixels))[None, None])[0, 0])


def undye(pixels: Array, mask: Mask) -> Arrays:
    """The covered pixels apart from their colour: all that `paint` needs, whatever the new colour."""
    step = 1 + max(mask.shape) // 600
    sparse, solid = pixels[::step, ::step], mask[::step, ::step] > 127
    sample = sparse[solid] if solid.any() else pixels[mask > 127]
    body = body_color(linear_pixels(typical_color(sample)), linear_pixels(sample))
    strips = (np.s_[row : row + _STRIP_ROWS] for row in range(0, len(mask), _STRIP_ROWS))
    nearby = soften_within(paleness_of(linear_pixels(pixels[::4, ::4]), body), mask[::4, ::4] == 255, 2)
    nearby = cv2.resize(nearby, mask.shape[::-1])
    shades = [shades_of(linear_pixels(pixels[strip]), body, nearby[strip])[mask[strip] == 255] for strip in strips]

    # A pixel on the edge is `cover * material + rest`.
    rim = points_in((mask > 0) & (mask < 255))
    seen, cover = to_unit(pixels[rim]), _cover(mask[rim])
    front, back = colors_beside(pixels, mask, rim)
    material = front + cover * (seen - back - cover * (front - back))
    rest = seen - cover * material
    return {
        "body": body,
        "folds": fold_depth(linear_pixels(sample)),
        "shades": np.concatenate(shades),
        "rim_shades": shades_of(to_linear(material.clip(0, 1)), body),
        "rim_rest": (rest - _stain(rest - (1 - cover) * back, front - back, front)).astype(np.float16),
    }


def _cover(values: Mask) -> Array:
    """A mask's 1 marks where only the material's hue has bled."""
    return ramp(values.astype(np.float32), 1, 255)[:, None]


def _stain(excess: Array, span: Array, front: Array) -> Array:
    """The part of `excess` that is the material's hue, which bleeds further than its lightness does."""
    hue, own = (colors - luma(colors)[:, None] for colors in (span, front))
    amount = dot(excess - luma(excess)[:, None], hue) / (dot(hue, hue) + INDISTINCT**2 / 4)
    # A grey material stains nothing.
    return np.asarray((amount.clip(0, 1) * np.clip(dot(own, own) / INDISTINCT**2, 0, 1))[:, None] * hue)


def paint(pixels: Array, mask: Mask, undyed: Arrays, color: RGB, subject: Mask | None) -> None:
    """Write the new colour into `pixels`."""
    table = dye_table(undyed["body"], undyed["folds"][0], color)
    core, rim = mask == 255, points_in((mask > 0) & (mask < 255))
    shades = np.zeros(mask.shape, np.uint16)
    shades[core], shades[rim] = undyed["shades"], undyed["rim_shades"]
    dyed = from_unit(table, pixels.dtype).take(shades, axis=0)
    if subject is not None and (depth := _EDGE_SHADE * float(ramp(np.array(min(color)), 190, 230))):
        dyed = cv2.multiply(dyed, cv2.merge([_edge_light(subject, depth)] * 3), scale=1 / 255, dtype=_depth_of(dyed))
    cv2.copyTo(dyed, core.view(np.uint8), pixels)
    pixels[rim] = from_unit(_cover(mask[rim]) * to_unit(dyed[rim]) + undyed["rim_rest"], pixels.dtype)


def _edge_light(subject: Mask, depth: float) -> Mask:
    step = 1 + max(subject.shape) // 800
    small = to_unit(subject[::step, ::step])
    inside = ramp(soften(small, max(small.shape) / 110), 0.4, 1)
    return cv2.resize(from_unit(1 - depth * (1 - inside), np.uint8), subject.shape[::-1])


def _depth_of(pixels: Array) -> int:
    return cv2.CV_8U if pixels.dtype == np.uint8 else cv2.CV_16U
