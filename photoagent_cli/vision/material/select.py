"""Select one material of one product: features say what belongs, and colour says where it ends."""

from typing import NamedTuple

import numpy as np

from photoagent_cli.imaging.morphology import erode
from photoagent_cli.imaging.photo import Array
from photoagent_cli.imaging.planes import ramp
from photoagent_cli.settings import Settings
from photoagent_cli.vision.material.area import Area, find_area
from photoagent_cli.vision.material.colors import NEUTRAL, name_fit
from photoagent_cli.vision.material.networks import KINDS
from photoagent_cli.vision.material.seeds import Samples, grow_seed, sample_places
from photoagent_cli.vision.material.view import View

PRODUCTS = KINDS[2:]
# On a person, how likely each kind is to be what is for sale. What the frame cuts off is less so.
_WORN = {"top": 1, "bottom": 0.8, "shoes": 0.6, "bag": 1.5, "hat": 0.6, "thing": 1}
_CUT_OFF = 0.25
# The least strength of a tint that nobody would call grey.
_COLORED = 0.1


class Material(NamedTuple):
    area: Area
    tint: Array
    # The material that might have been meant instead, and its score as a share of this one's.
    rival: Array
    rivalry: float


def select_material(view: View, allowed: Array, color: str | None, settings: Settings) -> Material | None:
    """The material that most is the product, among the pixels that `allowed` weighs and that are of `color`."""
    weights = view.subject * allowed * ramp(view.body, 0.6, 0.2)
    if color:
        fit = name_fit(view.tints, color)
        # A rim between two other colours is not a material.
        weights *= fit * erode(fit > 0, 1.5)
    if (weights > 0.05).sum() < 0.002 * view.subject.sum():
        return None
    if not color:
        # On a blue bag with as much black trim, the blue is the colour.
        weights *= 1 + 0.5 * ramp(np.hypot(view.tints[..., 1], view.tints[..., 2]), NEUTRAL, 0.12)
        weights *= 0.25 + view.enlarge(view.parts.main)

    samples = sample_places(view, weights)
    seed = grow_seed(view, samples, int(samples.affinity.sum(axis=1).argmax()))
    if color and not view.is_worn:
        # A named colour is meant wherever the product has it, in details that are finer than the features too.
        seed = seed._replace(likeness=np.maximum(seed.likeness, view.parts.chance(*PRODUCTS)))
    area = find_area(view, seed, settings)
    return Material(area, seed.tint, *_rival(view, samples, area.inside))


def _rival(view: View, samples: Samples, inside: Array) -> tuple[Array, float]:
    is_taken = inside[samples.rows, samples.columns]
    scores = (samples.affinity > 0.2) @ (~is_taken).astype(np.float32) * ~is_taken
    is_rival = (samples.affinity[scores.argmax()] > 0.2) & ~is_taken
    # In a set of several colours, no one of the others need be large.
    is_colored = (np.hypot(*view.tints[samples.rows, samples.columns, 1:].T) > _COLORED) & ~is_taken
    if not view.is_worn and is_colored.sum() > is_rival.sum():
        is_rival = is_colored
    rival = np.zeros_like(inside)
    rival[samples.rows[is_rival], samples.columns[is_rival]] = True
    return rival, float(is_rival.sum() / max(is_taken.sum(), 1))


def kind_weights(view: View, kinds: frozenset[str] | None) -> Array:
    """How far each pixel is one of `kinds`, or with none, how likely it is to be what is for sale."""
    if kinds:
        return ramp(view.enlarge(view.parts.chance(*kinds)), 0.3, 0.7)
    if not view.is_worn:
        return np.ones_like(view.subject)
    priors = [_WORN.get(kind, 0) * (_CUT_OFF if kind in view.cut_off else 1) for kind in KINDS]
    return view.enlarge(view.parts.kinds @ np.array(priors, np.float32))
