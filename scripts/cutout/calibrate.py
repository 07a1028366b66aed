"""Fit the cut-out's confidence: a logistic regression from the signs of a fault to whether the result is clean."""

import json
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from scipy.optimize import minimize

from photoagent_cli.imaging.geometry import resize_mask
from photoagent_cli.imaging.morphology import dilate, erode, label_components
from photoagent_cli.imaging.photo import Array
from photoagent_cli.vision.coarse import CoarseLogits, subject_window
from photoagent_cli.vision.confidence import CALIBRATION, fault_signs, summarize
from photoagent_cli.vision.refinement import refine
from scripts.cutout.examples import Example

# In pixels of the refined logits. A fault is a patch this large, this far or farther from the true edge.
TOLERANCE = 3
LEAST_FAULT = 300
# A real photo says more than a composite.
COMPOSITE_WEIGHT = 0.4

# An example, its coarse logits, and its outline.
Case = tuple[Example, CoarseLogits, Array]


def largest_fault(found: Array, truth: Array) -> int:
    """A lost cord or a filled slit counts whole, though all of it lies near a true edge."""
    wrong = (
        (found & ~dilate(truth, TOLERANCE))
        | (~found & erode(truth, TOLERANCE))
        | (truth & ~dilate(found, 4 * TOLERANCE))
        | (~truth & erode(found, 4 * TOLERANCE))
    )
    return int(label_components(wrong)[1][1:, -1].max(initial=0))


def measure(example: Example, coarse: CoarseLogits, outline: Array) -> tuple[Array, bool]:
    """The signs of a fault in the example's cut-out, and whether it is clean."""
    window = subject_window(coarse, example.mask.shape)
    refined = refine(example.pixels, coarse, window, outline)
    truth = resize_mask(example.mask[window], refined.logits.shape[::-1]) > 127
    outside = np.count_nonzero(example.mask > 127) - np.count_nonzero(example.mask[window] > 127)
    is_clean = max(largest_fault(refined.logits > 0, truth), outside) < LEAST_FAULT
    return summarize(fault_signs(refined, coarse, example.mask.shape)), is_clean


def fit_confidence(signs: Array, is_clean: Array, weights: Array) -> dict[str, object]:
    """No sign may raise the confidence, which keeps few examples from fitting noise."""

    def loss(model: Array) -> float:
        margins = (signs @ model[1:] + model[0]) * np.where(is_clean, 1, -1)
        return float(weights @ np.logaddexp(0, -margins) + 2 * model[1:] @ model[1:])

    bounds = [(None, None)] + [(None, 0)] * signs.shape[1]
    bias, *slopes = minimize(loss, np.zeros(len(bounds)), bounds=bounds).x.round(3).tolist()
    return {"weights": slopes, "bias": bias}


def calibrate(cases: list[Case]) -> None:
    # What is partly hidden has a doubt of its own.
    cases = [case for case in cases if case[0].hidden is None or not case[0].hidden.any()]
    weights = np.array([COMPOSITE_WEIGHT if example.is_composite else 1 for example, *_ in cases])
    with ThreadPoolExecutor(2) as pool:
        signs, is_clean = map(np.array, zip(*pool.map(lambda case: measure(*case), cases), strict=True))
    print(f"{is_clean.mean():.0%} of {len(cases)} are clean")
    CALIBRATION.write_text(json.dumps(fit_confidence(signs, is_clean, weights)) + "\n")
