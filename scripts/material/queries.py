"""One material of one example, as selection would come upon it."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from photoagent_cli.imaging.morphology import dilate, erode
from photoagent_cli.imaging.photo import Array
from photoagent_cli.imaging.planes import ramp, soften
from photoagent_cli.vision.material.networks import Parts
from photoagent_cli.vision.material.seeds import Seed, grow_seed, sample_places
from photoagent_cli.vision.material.view import View
from scripts.cutout.dice import Dice
from scripts.material.examples import Example
from scripts.material.labels import UNSURE

SKIN_WEIGHT = 2
# Legs and buckles are small, but show.
FITTING_WEIGHT = 3


@dataclass
class Query:
    view: View
    seed: Seed
    truth: Array
    # How much each pixel counts.
    weight: Array


def materials_to_ask(example: Example) -> list[int]:
    """Those that are large enough, the largest main one first."""
    materials = example.labels.materials
    sizes = np.bincount(example.labels.index.ravel(), minlength=UNSURE)[: len(materials)]
    large = [n for n, (_, role) in enumerate(materials) if role != "rest" and sizes[n] > 0.06 * sizes[1:].sum()]
    return sorted(large, key=lambda number: (materials[number].role != "main", -sizes[number]))


def ask(example: Example, parts: Parts, number: int, dice: Dice | None = None) -> Query | None:
    """With `dice`, the subject's mask errs as a cut-out does."""
    view, index = example.view(parts)
    truth, (kind, role) = index == number, example.labels.materials[number]
    if dice:
        subject = soften(view.subject, 2) + dice.between(0, 0.3) * dice.noise(index.shape, 20)
        area = (subject > dice.between(0.3, 0.6)) & dilate(index > 0, 3)
        if dice.chance(0.15):
            area |= (dice.noise(index.shape, 8) > 1) & dilate(area, dice.between(5, 40))
        view = replace(view, subject=soften(area.astype(np.float32), dice.between(0.5, 1.2)))
    weights = view.subject * ramp(view.body, 0.6, 0.2) * (1 + 2 * truth)
    if not (weights * truth).any():
        return None
    samples = sample_places(view, weights)
    is_own = truth[samples.rows, samples.columns]
    if is_own.sum() < 20:
        return None
    seed = grow_seed(view, samples, int(((samples.affinity @ is_own) * is_own).argmax()))

    # Assorted trim may hold more of the trim that is asked for.
    weighing = [
        SKIN_WEIGHT if other == "body" else role == "main" or own != "rest" or other != kind
        for other, own in example.labels.materials
    ]
    weight = np.array(weighing + [0] * 256, np.float32)[index]
    if role == "main" and (kind, "fitting") in example.labels.materials:
        fittings = [n for n, each in enumerate(example.labels.materials) if each == (kind, "fitting")]
        weight[np.isin(index, fittings)] = FITTING_WEIGHT
    weight[dilate(truth, 1) & ~erode(truth, 1)] *= 0.5
    return Query(view, seed, truth, weight * (cv2.dilate(view.subject, np.ones((9, 9))) > 0.1).clip(0.1))
