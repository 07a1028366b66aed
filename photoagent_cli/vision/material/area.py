"""From a seed to all of its material: the networks' odds, cut where the picture has an edge."""

from typing import NamedTuple

import cv2
import numpy as np

from photoagent_cli.imaging.graph_cut import cut_graph
from photoagent_cli.imaging.morphology import connected_to, dilate, distance_to, erode
from photoagent_cli.imaging.photo import Array
from photoagent_cli.imaging.planes import commonness, ramp
from photoagent_cli.settings import Settings
from photoagent_cli.vision.coarse import sigmoid
from photoagent_cli.vision.material.evidence import has_hue, tint_distance
from photoagent_cli.vision.material.networks import find_region, outline_material
from photoagent_cli.vision.material.seeds import Seed
from photoagent_cli.vision.material.view import View

# In log odds. A speck of the old dye shows more than painted trim does, and painted skin is worst.
_LEANING, _DYE_ODDS, _OTHER_DYE_ODDS, _NEAR_SKIN_ODDS, _SKIN_ODDS = 0.5, 3, 5, 2, 7
_GLIMPSE_ODDS, _STRAY_ODDS, _SURE = 4, 4, 7
# An outline is free where an edge is this likely, and where the tint changes this much within three pixels.
_LIKELY_EDGE, _CRISP = 0.2, 0.06
# In log odds, for a pixel of outline where no edge shows.
_PRICE = 200


class Area(NamedTuple):
    """Each plane spans the view."""

    inside: Array
    # Of each pixel by itself.
    odds: Array
    # From 0 where the material could end to 1 where nothing shows.
    smoothness: Array
    # The chance of skin or hair.
    body: Array


def find_area(view: View, seed: Seed, settings: Settings) -> Area:
    evidence = seed.evidence(view)
    region = find_region(view.embeddings, evidence, seed.points, settings)
    return settle_area(view, seed.tint, region, *outline_material(region, evidence))


def settle_area(view: View, tint: Array, region: Array, fine: Array, edge: Array) -> Area:
    """The networks' odds, cut so that a part they are unsure of tends to change whole or not at all."""
    odds = (view.enlarge(region) + 2 * fine) / 3 + _LEANING
    body = view.body
    if view.is_worn:
        glimpsed = _shows_through(view, tint, odds)
        body = body * (1 - glimpsed)
        # Cloth throws its colour on the skin beside it.
        odds += _GLIMPSE_ODDS * glimpsed * ramp(view.body, 0.03, 0.3) - _NEAR_SKIN_ODDS * ramp(body, 0.03, 0.3)
    else:
        odds += _DYE_ODDS * _has_dye(view.tints, tint) * view.subject
    odds -= _SKIN_ODDS * ramp(body, 0.25, 0.7) + _OTHER_DYE_ODDS * _has_other_dye(view.tints, tint)
    smoothness = ramp(np.log(_LIKELY_EDGE / (sigmoid(edge) * _crispness(view.tints) + 1e-3)), 0, 3)
    smoothness *= erode(view.subject > 0.5, 1.5)
    inside = _without_strays(cut_graph(odds, _PRICE * smoothness**2, _SURE, _PRICE / 6), odds)
    return Area(inside & (view.subject > 0.25) & (body < 0.9), odds, smoothness, body)


def _without_strays(inside: Array, odds: Array) -> Array:
    """Drop doubtful specks that lie apart from the rest: they are letters on a label, of which only some are taken."""
    rest = connected_to(inside, (odds > _STRAY_ODDS) | erode(inside, 6))
    return connected_to(inside, dilate(rest, 8)) if rest.any() else inside


def _shows_through(view: View, tint: Array, odds: Array) -> Array:
    """From 0 to 1: cloth between fingers or strands of hair, which are finer than the features. It lies near the
    garment, in a colour that is common there, or in a deeper tone of it, and that the wearer does not have."""
    cloth, wearer = (odds > 2) & (view.body < 0.1), (view.body > 0.7) & (view.subject > 0.5)
    # Lightness counts little, since such gaps lie in shade.
    colors = cv2.transform(view.tints, np.array([[0.3, 0, 0, 0], [0, 1.6, 0, 0.5], [0, 0, 1.6, 0.5]]))
    ratio = commonness(colors, cloth) / (commonness(colors, wearer) + 2e-4)
    # Near black, hair and deep shade on skin look like cloth.
    is_common = ramp(np.log(ratio + 1e-6), 2, 3.5) * ramp(view.tints[..., 0], 0.3, 0.38)
    is_near = ramp(distance_to(odds > 2), 40, 25)
    return np.asarray(np.maximum(is_common, _outdoes(view.tints, tint, wearer)) * is_near * view.subject)


def _outdoes(tints: Array, tint: Array, wearer: Array) -> Array:
    """From 0 to 1: the dye's hue at any lightness, and far stronger than the wearer's skin, lips and hair have it."""
    own = float(np.hypot(*tint[1:]))
    strength = tints[..., 1:] @ (tint[1:] / max(own, 1e-6))
    least = max(float(np.percentile(strength[wearer], 97)) + 0.05 if wearer.any() else 0, 0.55 * own, 0.05)
    return np.asarray(has_hue(tints, tint) * ramp(strength, least, least + 0.04))


def _crispness(tints: Array) -> Array:
    """From 0 to 1. A step counts, and the even slope of a soft shadow does not."""
    soft = cv2.GaussianBlur(tints, (0, 0), 0.8)
    near, far = (cv2.morphologyEx(soft, cv2.MORPH_GRADIENT, np.ones((side, side))) for side in (3, 15))
    steps = np.maximum(near - far / 7, 0)
    return ramp(np.sqrt(cv2.transform(steps**2, np.array([[1, 2, 2]]))), 0, _CRISP)


def _has_other_dye(tints: Array, tint: Array) -> Array:
    """From 0 to 1. At the material's own lightness, neither shade nor gloss can explain a very different colour."""
    light, red, yellow = cv2.split(cv2.GaussianBlur(tints, (0, 0), 1) - tint)
    differs = ramp(np.hypot(red, yellow) / (0.08 + 0.45 * np.hypot(*tint[1:])), 0.8, 1.2)
    # A faint reflection is enough to change a dark colour's hue.
    differs *= ramp(np.abs(light), 0.22, 0.12) * ramp(tints[..., 0], 0.35, 0.45)
    return np.asarray(differs * (1 - _is_deepened(tints, tint)))


def _is_deepened(tints: Array, tint: Array) -> Array:
    """From 0 to 1. Light that bounces between ribs or in a seam comes out darker, and stronger in the same hue."""
    is_stronger = np.hypot(tints[..., 1], tints[..., 2]) > np.hypot(*tint[1:])
    return np.asarray(has_hue(tints, tint) * is_stronger * (tints[..., 0] < tint[0]))


def _has_dye(tints: Array, tint: Array) -> Array:
    """From 0 to 1. Only a strong colour is evidence, since many materials share a grey."""
    alike = np.maximum(np.exp(-0.25 * tint_distance(tints, tint) ** 2), _is_deepened(tints, tint))
    return np.asarray(alike * ramp(np.hypot(*tint[1:]), 0.06, 0.14))
