"""The chance that a selected material is right, and where it is most likely wrong."""

import cv2
import numpy as np

from photoagent_cli.imaging.morphology import connected_to, dilate, erode
from photoagent_cli.imaging.photo import Array
from photoagent_cli.imaging.planes import ramp, soften
from photoagent_cli.vision.coarse import sigmoid
from photoagent_cli.vision.material.area import Area
from photoagent_cli.vision.material.view import View

# Below this chance of being right, a result waits for review.
LEAST_CONFIDENCE = 0.5
# A logistic regression on `summarize`, which scripts/material/train.py fits and prints.
_WEIGHTS, _BIAS = (-1.48, -1.31), -1.15


def judge_area(view: View, area: Area) -> tuple[float, Array]:
    """The confidence, and the place where errors are densest."""
    signs = fault_signs(view, area)
    density = soften(signs[0] + 8 * signs[1], 10)
    confidence = sigmoid(np.dot(_WEIGHTS, summarize(signs, area)) + _BIAS)
    return float(confidence), connected_to(density >= 0.4 * density.max(), density == density.max())


def fault_signs(view: View, area: Area) -> Array:
    """For each pixel, the chance that it is on the wrong side; then how far it is an outline where no edge shows."""
    chance, inner, product = sigmoid(area.odds), erode(area.inside, 2.5), erode(view.subject > 0.5, 2.5)
    error = (1 - chance) * inner + chance * (product & ~dilate(area.inside, 2.5))
    # A little painted skin is as bad as much missed cloth.
    error += 4 * inner * ramp(area.body, 0.3, 0.8)
    outline = area.inside & ~erode(area.inside, 1) & product
    return np.stack([error, outline * cv2.erode(area.smoothness, np.ones((3, 3)))])


def summarize(signs: Array, area: Area) -> Array:
    error, bare = signs.sum(axis=(1, 2))
    return np.log([error / max(area.inside.sum(), 1) + 1e-3, bare + 5])
