"""A first idea of a material: sampled places that agree in features and in colour."""

from typing import NamedTuple

import numpy as np

from photoagent_cli.imaging.photo import Array
from photoagent_cli.imaging.planes import ramp
from photoagent_cli.vision.material.evidence import gather_evidence, has_hue, tint_distance, to_tints, typical_color
from photoagent_cli.vision.material.networks import likeness_of
from photoagent_cli.vision.material.view import View

POINTS = 4
# One point more or less on a doubtful part can turn SAM's answer, so it is asked with several sets of them.
_SETS = 3
_SAMPLES = 1200


class Samples(NamedTuple):
    rows: Array
    columns: Array
    embedding: Array
    # For each pair, from 0 to 1.
    affinity: Array


class Seed(NamedTuple):
    tint: Array
    # How like it each cell of the parts' grid is, from 0 to 1.
    likeness: Array
    # Sets of places on it: across and down, in shares of the view.
    points: Array

    def evidence(self, view: View) -> Array:
        return gather_evidence(view.tints, self.tint, self.likeness, view.parts.chance("body"), view.subject)


def sample_places(view: View, weights: Array) -> Samples:
    # Evenly spread, and jittered so that they do not fall in columns.
    shares = (np.arange(_SAMPLES) + np.random.default_rng(0).random(_SAMPLES)) / _SAMPLES
    places = np.searchsorted(np.cumsum(weights, dtype=float), weights.sum(dtype=float) * shares)
    rows, columns = np.divmod(places.clip(max=weights.size - 1), weights.shape[1])
    grid = view.parts.main.shape
    embedding = view.parts.embedding[rows * grid[0] // weights.shape[0], columns * grid[1] // weights.shape[1]]
    tints = view.tints[rows, columns]
    affinity = likeness_of(embedding @ embedding.T) * np.exp(-0.5 * tint_distance(tints[:, None], tints) ** 2)
    return Samples(rows, columns, embedding, affinity)


def grow_seed(view: View, samples: Samples, centre: int) -> Seed:
    """From the samples that are like one of them."""
    members = samples.affinity[centre]
    typical = typical_color(view.pixels[samples.rows, samples.columns][members > 0.25 * members.max()])
    tint, query = to_tints(typical[None, None])[0, 0], members @ samples.embedding
    query /= np.linalg.norm(query) + 1e-9
    # The shaded side is pointed at too: it is as alike in features and in hue, though much darker.
    in_shade = likeness_of(samples.embedding @ query) ** 4 * _may_be_shade(
        view.tints[samples.rows, samples.columns], tint
    )
    running = np.cumsum(np.maximum(members**4, in_shade))
    chosen = np.searchsorted(running, running[-1] * (np.arange(POINTS * _SETS) + 0.5) / (POINTS * _SETS))
    places = np.column_stack([samples.columns, samples.rows])[chosen.reshape(POINTS, _SETS).T]
    points = (places + 0.5) / view.subject.shape[::-1]
    return Seed(tint, likeness_of(view.parts.embedding @ query), points.astype(np.float32))


def _may_be_shade(tints: Array, tint: Array) -> Array:
    """From 0 to 1. Shade keeps a colour's hue, and most of its strength."""
    strength = np.hypot(tints[:, 1], tints[:, 2]) + 1e-6
    change = np.abs(np.log(strength / (np.hypot(*tint[1:]) + 1e-6)))
    return np.asarray(has_hue(tints, tint) ** 2 * ramp(strength, 0.05, 0.09) * ramp(change, 1.1, 0.7))
