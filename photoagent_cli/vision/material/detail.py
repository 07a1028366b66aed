"""The network that splits each pixel between a material and its trim: lettering, piping, cords and zips."""

from pathlib import Path

import cv2
import numpy as np

from photoagent_cli.backends.onnx import load_packaged
from photoagent_cli.imaging.morphology import connected_to, dilate
from photoagent_cli.imaging.photo import Array, to_unit
from photoagent_cli.imaging.planes import nearby_mean, soften
from photoagent_cli.imaging.points import points_in
from photoagent_cli.imaging.tiles import tiles
from photoagent_cli.vision.coarse import sigmoid
from photoagent_cli.vision.material.evidence import compress, has_hue, to_tints

DETAIL_GRAPH = Path(__file__).with_name("detail.onnx")
PLANES = 13
# Lightness, and two differences of colour. A mixed pixel lies on a line in these, as it does in sRGB.
_TO_OPPONENTS = np.array([[0.3, 0.59, 0.11], [0.9, -0.75, -0.15], [-0.3, -0.6, 0.9]], np.float32)
# The network halves the picture four times, and sees about this far.
_STRIDE, _MARGIN, _TILE = 16, 40, 560
# The saturation that bounced light can give to a grey.
_GREYISH = 0.075


def detail_input(pixels: Array, chance: Array, subject: Array, tint: Array) -> Array:
    """Channels first. `chance` is a rough mask of the material whose typical tint is `tint`."""
    size = pixels.shape[1::-1]
    seen = cv2.transform(to_unit(pixels), _TO_OPPONENTS)
    front, back = (
        cv2.resize(nearby_mean(seen, cv2.erode(side, np.ones((5, 5))) ** 2 + 1e-6, halvings=2), size)
        for side in (chance, 1 - chance)
    )
    span, total = front - back, np.ones((1, 3), np.float32)
    share = cv2.transform((seen - (front + back) / 2) * span, total) / (cv2.transform(span * span, total) + 0.003)
    saturation = float(np.hypot(*tint[1:]))
    cosine, sine = tint[1:] / max(saturation, 1e-6)
    turn = 20 * np.array([[0, cosine, sine, -saturation], [0, -sine, cosine, 0]])
    light, red, blue = cv2.split(seen)
    planes = [
        2 * chance - 1,
        2 * subject - 1,
        4 * light - 2,
        4 * red,
        4 * blue,
        *cv2.split(compress(8 * (seen - front))),
        *cv2.split(compress(cv2.transform(to_tints(pixels), turn))),
        (2 * share).clip(-2, 2),
        np.full_like(light, 2 * tint[0] - 1),
        np.full_like(light, np.sqrt(4 * saturation)),
    ]
    return np.stack(planes, dtype=np.float32)


def find_cover(pixels: Array, rough: Array, limit: Array, subject: Array, tint: Array) -> Array:
    """The share of each 8-bit pixel that is the material, which is at most `limit`."""
    return _within(_with_shade(_run(pixels, rough, subject, tint), rough, pixels, tint), rough, limit)


def _run(pixels: Array, chance: Array, subject: Array, tint: Array) -> Array:
    cover = np.zeros_like(chance)
    for tile in tiles(chance.shape, _TILE, _MARGIN):
        if (rough := chance[tile.padded]).max() > 0.5:
            planes = detail_input(pixels[tile.padded], rough, subject[tile.padded], tint)
            height, width = rough.shape
            padded = np.pad(planes, ((0, 0), (0, -height % _STRIDE), (0, -width % _STRIDE)), "edge")
            cover[tile.core] = sigmoid(load_packaged(DETAIL_GRAPH).run(padded[None])[0][0, 0][tile.inner])
    return cover


def _with_shade(cover: Array, rough: Array, pixels: Array, tint: Array) -> Array:
    """Give back what the network took out if it may be a crevice or a glint, which would show as a speck of old dye."""
    taken = points_in(cover < rough - 0.1)
    if not len(taken.rows):
        return cover
    tints = to_tints(pixels[taken][None])[0]
    strength, own = np.hypot(tints[:, 1], tints[:, 2]), np.hypot(*tint[1:])
    is_shade = (tints[:, 0] < tint[0]) & (np.maximum(strength, own) < _GREYISH)
    trim = rough < 0.5
    trim[taken] |= ~is_shade & (has_hue(tints, tint) < 0.5) & (cover[taken] < 0.6)
    return np.asarray(np.maximum(cover, rough * (1 - soften(dilate(trim, 3), 0.8))))


def _within(cover: Array, rough: Array, limit: Array) -> Array:
    """A part that the network adds goes whole if it passes the limit, or a word on a label would be half painted."""
    added = (cover > 0.2) & ~dilate(rough > 0.5, 2)
    stray = dilate(connected_to(added, limit < 0.5), 1)
    return np.asarray(np.minimum(np.where(stray, np.minimum(cover, rough), cover), limit))
