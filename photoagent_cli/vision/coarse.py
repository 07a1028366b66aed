"""What belongs to the subject, at about twice the patch grid: DINOv2's features weighed against U2-Net's guess."""

from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from photoagent_cli.backends.onnx import load_packaged
from photoagent_cli.imaging.morphology import bounding_window
from photoagent_cli.imaging.photo import Array
from photoagent_cli.imaging.tiles import Window
from photoagent_cli.vision.features import Features

# Written by scripts/cutout/train.py.
TRAINED = Path(__file__).with_name("trained")
# Of the cosine between two patches. At the higher, a whole thing votes together; at the lower, only near twins.
_TEMPERATURES = (0.16, 0.06)


class CoarseLogits(NamedTuple):
    """Each spans the picture, at a size of its own."""

    # U2-Net's: what stands out.
    salient: Array
    # From the features alone: what looks like a product, a person or an animal.
    objectness: Array
    # The two together.
    fused: Array


def coarse_logits(features: Features, salient: Array) -> CoarseLogits:
    objectness = objectness_logits(features)
    (fused,) = load_packaged(TRAINED / "fusion.onnx").run(fusion_input(features, salient, objectness)[None])
    return CoarseLogits(salient, objectness, fused[0, 0])


def objectness_logits(features: Features) -> Array:
    return np.asarray(load_packaged(TRAINED / "objectness.onnx").run(np.dstack(features)[None])[0][0, 0])


def alone(guess: Array) -> CoarseLogits:
    """One opinion in every place, where there are no features."""
    # Objectness is never as sure as U2-Net is. At half of its logits, the refinement overrules a good guess.
    return CoarseLogits(guess, 0.3 * guess, guess)


def fusion_input(features: Features, salient: Array, objectness: Array) -> Array:
    """Planes that say nothing of what kind of thing is shown, so that few objects teach a rule for all."""
    size, grid = objectness.shape[::-1], features.late.shape[1::-1]
    spread = np.ones((5, 5), np.uint8)
    pooled = [
        cv2.resize(plane, size, interpolation=cv2.INTER_AREA)
        for plane in (salient, cv2.erode(salient, spread), cv2.dilate(salient, spread))
    ]
    seeds = [cv2.resize(sigmoid(logits), grid, interpolation=cv2.INTER_AREA) for logits in (salient, objectness)]
    inner = np.pad(np.ones_like(seeds[0])[1:-1, 1:-1], 1)[: grid[1], : grid[0]]
    seeds += [seeds[0] * seeds[1] + (seeds[0] - seeds[1]) ** 2 / 2, inner]
    votes = [cv2.resize(vote, size) for depth in (features.early, features.late) for vote in _votes(depth, seeds)]
    return np.asarray(np.stack([objectness, *pooled, *votes]) / np.float32(5))


def subject_window(coarse: CoarseLogits, shape: tuple[int, ...], margin: float = 0.08) -> Window:
    """The part of a picture of `shape` that may hold the subject, with a margin in shares of its length."""
    possible = coarse.fused > min(-2, coarse.fused.max() - 1)
    rows, columns = bounding_window(possible)
    around = 1 + round(margin * max(rows.stop - rows.start, columns.stop - columns.start))
    rows, columns = (
        slice(span.start * side // cells, -(-span.stop * side // cells))
        for span, side, cells in zip(bounding_window(possible, around), shape, possible.shape, strict=False)
    )
    return rows, columns


def crop_plane(plane: Array, shape: tuple[int, ...], window: Window, size: tuple[int, int]) -> Array:
    """Resample to `size` the part of a plane that lies under `window`, where the plane spans a picture of `shape`."""
    matrix = np.zeros((2, 3))
    for axis, span in enumerate(window[::-1]):
        cells = plane.shape[1 - axis] / shape[1 - axis]
        step = (span.stop - span.start) * cells / size[axis]
        matrix[axis, [axis, 2]] = step, span.start * cells + step / 2 - 0.5
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.warpAffine(plane, matrix, size, flags=flags, borderMode=cv2.BORDER_REPLICATE)


def sigmoid(logits: Array) -> Array:
    return np.asarray(0.5 + 0.5 * np.tanh(logits / 2))


def _votes(patches: Array, seeds: list[Array]) -> Array:
    """For each patch and seed, the log odds that the other patches like it lie inside the seed."""
    rows = patches.reshape(-1, patches.shape[2])
    rows = rows - rows.mean(axis=0)
    rows /= np.linalg.norm(rows, axis=1, keepdims=True) + 1e-6
    likeness = rows @ rows.T
    np.fill_diagonal(likeness, -1)
    inside = np.stack([seed.ravel() for seed in seeds])
    sides = np.concatenate([inside, 1 - inside]) + np.float32(1e-4)
    totals = np.log([sides @ np.exp(likeness / np.float32(temperature)) for temperature in _TEMPERATURES])
    return np.asarray(totals[:, : len(seeds)] - totals[:, len(seeds) :]).reshape(-1, *patches.shape[:2])
