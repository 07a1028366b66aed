"""How likely a cut-out is to be clean, and where it is most likely wrong."""

import json
from functools import cache
from typing import Any

import cv2
import numpy as np

from photoagent_cli.doubts import Doubt, Place
from photoagent_cli.imaging.morphology import bounding_window, connected_to, dilate, erode
from photoagent_cli.imaging.photo import Array
from photoagent_cli.imaging.planes import soften
from photoagent_cli.imaging.tiles import Window
from photoagent_cli.vision.coarse import TRAINED, CoarseLogits, crop_plane, sigmoid
from photoagent_cli.vision.refinement import Refined

CALIBRATION = TRAINED / "confidence.json"
# Below this a cut-out waits for review. A fault then passes in 3% of the examples that it is fitted on.
LEAST_CONFIDENCE = 0.8
# In pixels of a half-size copy of the refined logits. A fault is measured over about a wheel's or a heel's breadth.
_SPOT = 6
_BROAD = 12
_SURE = 3.5
_RISK_OF_ADDING, _RISK_OF_DROPPING = 0.22, 1.25
# The share of a broad spot that must seem hidden.
_LEAST_HIDDEN = 0.05


def assess(refined: Refined, coarse: CoarseLogits, shape: tuple[int, ...]) -> tuple[float, tuple[Doubt, ...]]:
    """The probability that the refined logits are clean; and a doubt if that is too low."""
    model = _calibration()
    signs = fault_signs(refined, coarse, shape)
    confidence = float(sigmoid(np.dot(model["weights"], summarize(signs)) + model["bias"]))
    inside = refined.logits[::2, ::2] > 0
    salient, objectness = (crop_plane(plane, shape, refined.window, inside.shape[::-1]) for plane in coarse[:2])
    # A broad thing that U2-Net left out may be a part, a prop or a hard shadow, however clean its outline is.
    added = soften(inside * sigmoid(-salient), _BROAD)
    # One that both it and the features saw, and that the outline took for a stand, may be a second product.
    dropped = soften(~inside * sigmoid(np.minimum(salient, objectness)), _BROAD)
    overruled = np.maximum(_RISK_OF_ADDING * added**2, _RISK_OF_DROPPING * dropped**2)
    ceiling = max(1 - float(overruled.max()), 0)
    confidence = min(confidence, ceiling)
    if confidence >= LEAST_CONFIDENCE:
        return confidence, ()
    spot = _peak(overruled if ceiling < LEAST_CONFIDENCE else signs[0] + signs[1:].mean(axis=0) / 2)
    code = "background_kept" if inside[spot].mean() > 0.5 else "part_lost"
    return confidence, (Doubt(code, place=_place(spot, shape, refined.window)),)


def find_hidden(refined: Refined, shape: tuple[int, ...]) -> tuple[Doubt, ...]:
    """A doubt if grass or the like stands in front of the subject."""
    hidden = soften(sigmoid(refined.hidden[::2, ::2]), _BROAD)
    if hidden.max() < _LEAST_HIDDEN:
        return ()
    return (Doubt("subject_hidden", place=_place(_peak(hidden), shape, refined.window)),)


def fault_signs(refined: Refined, coarse: CoarseLogits, shape: tuple[int, ...]) -> Array:
    """Planes from 0 to 1: how undecided the refinement is at each place, then how far the other opinions differ."""
    small = np.ascontiguousarray(refined.logits[::2, ::2])
    inside, size = small > 0, (small.shape[1], small.shape[0])

    def dissent(belief: Array, margin: int) -> Array:
        """Any opinion is unsure within its own resolution of an edge, so that is left out."""
        return np.asarray(belief * ~dilate(inside, margin) + (1 - belief) * erode(inside, margin))

    salient, objectness = (sigmoid(crop_plane(plane, shape, refined.window, size)) for plane in coarse[:2])
    outlined = sigmoid(cv2.resize(refined.outline, size))
    others = [dissent(belief, 2) for belief in (salient, objectness, outlined)]
    # Where the refinement is sure, it is nearly always the one that is right.
    hesitation = sigmoid(_SURE - np.abs(small))
    spots = [dissent(sigmoid(2 * small), 1), others[-1], *(hesitation * each for each in others)]
    return np.stack([soften(sign, _SPOT) for sign in spots])


def summarize(signs: Array) -> Array:
    """The worst place counts apart from the mean, since a small lost part spoils a picture as a large one does."""
    worst, mean = signs.max(axis=(1, 2)) + 0.003, signs.mean(axis=(1, 2)) + 1e-4
    return np.asarray(np.log([*worst, *mean]))


@cache
def _calibration() -> dict[str, Any]:
    return dict(json.loads(CALIBRATION.read_text("utf-8")))


def _peak(risk: Array) -> Array:
    return connected_to(risk >= risk.max() / 2, risk == risk.max())


def _place(spot: Array, shape: tuple[int, ...], window: Window) -> Place:
    (top, bottom), (left, right) = (
        [(outer.start + edge / cells * (outer.stop - outer.start)) / side for edge in (inner.start, inner.stop)]
        for inner, cells, outer, side in zip(bounding_window(spot, _SPOT), spot.shape, window, shape, strict=False)
    )
    return Place(*(round(share, 4) for share in (left, top, right - left, bottom - top)))
