"""Find a logo or a print that the new colour hides, as white does white lettering.

Its outline was plain to see and no longer is, and it bends in every direction, where a strap or a zip runs straight.
"""

import cv2
import numpy as np

from photoagent_cli.doubts import Place
from photoagent_cli.imaging.color import to_lab
from photoagent_cli.imaging.morphology import connected_to, erode
from photoagent_cli.imaging.photo import Array, Mask, to_unit
from photoagent_cli.imaging.planes import ramp, soften, soften_within
from photoagent_cli.imaging.points import Points, points_in
from photoagent_cli.tools.places import place_in_window
from photoagent_cli.vision.material.view import frame_subject
from photoagent_cli.vision.passes import resize_for_network

# Reading depends on lightness far more than on hue.
_LEGIBILITY = np.array([1, 0.4, 0.4], np.float32)
# As steps in L*, over which an edge becomes plain to see, and over which it is lost.
_PLAIN, _LOST = (15, 25), (13, 7)
# For small letters and for large ones: the size of a bend and of a word in pixels of the working copy, and a weight.
_SCALES = ((4, 16, 1), (10, 32, 2))
# Cords, buckles and a zip's teeth stay under this.
_LEAST_PRINT = 0.032
# Fewer pixels of faint outline cannot reach it.
_LEAST_OUTLINE = 50


def find_hidden_print(before: Array, after: Array, mask: Mask, subject: Mask) -> Place | None:
    """The largest print that is lost along the edge of `mask`, which is what changed."""
    if not (mask > 127).any():
        return None
    window, size = frame_subject(mask > 127)
    cover, product = (to_unit(resize_for_network(each[window], size)) for each in (mask, subject))
    across, down = (cv2.Sobel(cover, -1, *order, scale=1 / 4) for order in ((1, 0), (0, 1)))
    slope = np.hypot(across, down)
    rim = points_in((slope > 0.1) & erode(product > 0.5, 3))
    if not len(rim.rows):
        return None
    sides = cover**6, ((1 - cover) * product) ** 6
    is_faint = ramp(_contrast(resize_for_network(after[window], size), sides, rim), *_LOST)
    if is_faint.sum() < _LEAST_OUTLINE:
        return None
    was_plain = ramp(_contrast(resize_for_network(before[window], size), sides, rim), *_PLAIN)
    lost = np.zeros_like(cover)
    lost[rim] = was_plain * is_faint / (slope[rim] + 0.2)
    density = np.max([weight * soften(_bends(across, down, lost, bend), word) for bend, word, weight in _SCALES], 0)
    if (most := density.max()) < _LEAST_PRINT:
        return None
    return place_in_window(connected_to(density > most / 4, density == most), window, mask.shape[::-1])


def _contrast(pixels: Array, sides: tuple[Array, Array], rim: Points) -> Array:
    inside, outside = (to_lab(soften_within(to_unit(pixels), side, 2.5)[rim]) for side in sides)
    return np.asarray(np.linalg.norm((inside - outside) * _LEGIBILITY, axis=1))


def _bends(across: Array, down: Array, weight: Array, size: float) -> Array:
    """Twice the structure tensor's smaller eigenvalue, which is 0 along a straight edge."""
    xx, xy, yy = (soften(weight * each, size) for each in (across**2, across * down, down**2))
    return np.asarray(xx + yy - np.hypot(xx - yy, 2 * xy))
