"""Unbroken surfaces. One material ends and another begins at an edge; a change with no edge is only the light."""

import cv2
import numpy as np

from photoagent_cli.imaging.photo import Array
from photoagent_cli.tools.subject.fields import grown

# Out of 255: how far a pixel may stand out from its surroundings on a smooth surface.
_EDGE = 4


def smooth_areas(pixels: Array) -> Array:
    """True away from edges. A difference of blurs answers to a step, but not to a slope however steep."""
    sigma = max(1, max(pixels.shape[:2]) / 600)
    steps = cv2.absdiff(cv2.GaussianBlur(pixels, (0, 0), sigma), cv2.GaussianBlur(pixels, (0, 0), 2.2 * sigma))
    is_edge = cv2.inRange(steps, np.zeros(3), np.full(3, _EDGE - 1.0)) == 0
    # The answer is zero on the very middle of a step.
    return ~grown(is_edge, round(sigma + 0.5))


def continuation(region: Array, smooth: Array) -> Array:
    """The smooth patches outside `region` that flow into it along a fair part of their outline."""
    patches = smooth & ~grown(region, 1)
    count, labels = cv2.connectedComponents(patches.view(np.uint8))
    outline = np.bincount(labels[patches & ~grown(patches, -1)], minlength=count)
    contact = np.bincount(labels[patches & grown(region & smooth, 2)], minlength=count)
    joined = (contact > 0.06 * outline).take(labels.astype(np.intp)) & patches
    return np.asarray(grown(joined, 2) & smooth)


def is_ragged(region: Array, smooth: Array) -> bool:
    """Whether a noticeable length of the region's outline crosses a smooth surface."""
    outline = region & ~grown(region, -1)
    return bool(np.count_nonzero(outline & grown(smooth, -1)) > 0.12 * np.sqrt(np.count_nonzero(region)))
