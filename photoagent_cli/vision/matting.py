"""Turn an outline into partial cover: a small network looks at the pixels on either side of it."""

import math

import cv2
import numpy as np

from photoagent_cli.backends.onnx import load_packaged
from photoagent_cli.imaging.geometry import resize_mask
from photoagent_cli.imaging.morphology import bounding_window, connected_to, dilate, erode
from photoagent_cli.imaging.photo import Array, Mask, from_unit, to_unit
from photoagent_cli.imaging.planes import ramp, soften
from photoagent_cli.imaging.tiles import Tile, tiles
from photoagent_cli.vision.coarse import TRAINED

_GRAPH = TRAINED / "matting.onnx"
# A picture with more pixels than this along each cell of the logits is matted on a smaller copy. If that is
# too small to enlarge without blur, its cover is the outline for a second pass.
_LARGEST_SCALE, _LEAST_SHRINK = 3, 0.55
# How far the cover may differ from the outline, in cells of the logits.
_REACH = 7
# The network halves the picture three times, and draws on pixels about this far away.
_STRIDE, _MARGIN, _TILE = 8, 12, 168
# Cover this near to none or all is noise.
_DEAD_ZONE = 0.03


def matte(pixels: Array, logits: Array) -> Mask:
    """The cover of 8-bit `pixels` at their full size. `logits` of any size span them, and are above 0 inside."""
    height, width = pixels.shape[:2]
    shrink = min(_LARGEST_SCALE * math.sqrt(logits.size / (height * width)), 1)
    size = max(int(width * shrink), 1), max(int(height * shrink), 1)
    if shrink < _LEAST_SHRINK:
        rough = matte(resize_mask(pixels, size), logits)
        return matte(pixels, 10 * to_unit(rough) - 5)
    inside = logits > 0
    near = from_unit(soften(dilate(inside, _REACH) & ~erode(inside, _REACH), 1), np.uint8)
    near, logits = (resize_mask(plane, size) for plane in (near, np.asarray(logits, np.float32)))
    pixels = cv2.resize(pixels, size)
    mask: Mask = (logits > 0).view(np.uint8) * np.uint8(255)
    for tile in tiles(mask.shape, _TILE, _MARGIN):
        if near[tile.padded].any():
            cover = _matte_tile(*(plane[tile.padded] for plane in (pixels, logits, near)))
            mask[tile.padded] = cv2.blendLinear(cover, mask[tile.padded], share := _fade_in(tile), 1 - share)
    if shrink < 1:
        mask = cv2.resize(mask, (width, height), interpolation=cv2.INTER_CUBIC)
    # The rim may hold a trace of the backdrop. It stays one level short of opaque, so that its colour is cleaned too.
    return np.asarray(np.minimum(mask, 255 - dilate(mask < 200, 1.5).view(np.uint8)))


def _matte_tile(pixels: Array, logits: Array, near: Mask) -> Mask:
    """`near` says how far each pixel may differ from the logits' side."""
    part, cover = bounding_window(near > 0, _MARGIN), (logits > 0).astype(np.float32)
    planes = np.stack([*cv2.split(to_unit(pixels[part])), logits[part]])
    height, width = planes.shape[1:]
    padded = np.pad(planes, ((0, 0), (0, -height % _STRIDE), (0, -width % _STRIDE)), "edge")
    found = load_packaged(_GRAPH).run(padded[None])[0][0, 0, :height, :width]
    found = ((found - _DEAD_ZONE) / (1 - 2 * _DEAD_ZONE)).clip(0, 1)
    cover[part] += to_unit(near[part]) * (_drop_specks(found, logits[part] > 0) - cover[part])
    return from_unit(cover, np.uint8)


def _fade_in(tile: Tile) -> Array:
    """Tiles may differ where the edge hardly shows, so each fades in over those above it and to its left."""
    down, across = (
        ramp(np.arange(span.stop - span.start, dtype=np.float32), _MARGIN / 3, _MARGIN * 5 / 3) + (span.start == 0)
        for span in tile.padded
    )
    return np.outer(down.clip(0, 1), across.clip(0, 1))


def _drop_specks(cover: Array, inside: Array) -> Array:
    """Cover that lies apart from the subject is a shadow's rim, and a faint hole deep in it is a glint."""
    subject = dilate(connected_to(cover > 0.1, inside), 2.5)
    backdrop = dilate(connected_to(cover < 0.9, ~inside | (cover < 0.05)), 2.5)
    return np.where(subject & backdrop, cover, subject)
