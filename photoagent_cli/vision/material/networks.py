"""The three small trained networks. `scripts/material/train.py` makes them, and docs/recolor.md describes them."""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from photoagent_cli.backends.exported import load_exported
from photoagent_cli.backends.onnx import load_packaged
from photoagent_cli.imaging.photo import Array
from photoagent_cli.settings import Settings
from photoagent_cli.vision.coarse import sigmoid
from photoagent_cli.vision.features import Features
from photoagent_cli.vision.pointing import POINTING_MODEL, QUICK_SIDE

KINDS = ("background", "body", "top", "bottom", "shoes", "bag", "hat", "thing")
PARTS_GRAPH = Path(__file__).with_name("parts.onnx")
REGION_SIDE = QUICK_SIDE // 4
MATERIAL_DECODER = "sam2-material"
OUTLINE_GRAPH = Path(__file__).with_name("outline.onnx")
# Likeness is the logistic function of the cosine of two embeddings, with this slope and midpoint.
LIKENESS_SLOPE, LIKENESS_MIDPOINT = 12, 0.55
# The outlining network halves the picture four times.
_STRIDE = 16


@dataclass(frozen=True)
class Parts:
    """What each place in a picture is, on a grid twice as fine as the patches."""

    # The chance of each of KINDS. "body" is skin and hair.
    kinds: Array
    # The chance that it is a product's main material, and not a sole, a leg or other trim.
    main: Array
    # Unit vectors that lie close together within one material of one product, whatever its colour.
    embedding: Array

    def chance(self, *kinds: str) -> Array:
        return np.asarray(self.kinds[..., [KINDS.index(kind) for kind in kinds]].sum(axis=2))


def likeness_of(cosine: Array) -> Array:
    return sigmoid(LIKENESS_SLOPE * (cosine - LIKENESS_MIDPOINT))


def find_parts(features: Features) -> Parts:
    return unfold_parts(load_packaged(PARTS_GRAPH).run(np.concatenate(features, axis=2))[0])


def unfold_parts(output: Array) -> Parts:
    """From the network's output, which holds two by two cells for each patch."""
    rows, columns = output.shape[:2]
    cells = output.reshape(rows, columns, 2, 2, -1).swapaxes(1, 2).reshape(2 * rows, 2 * columns, -1)
    logits, main, embedding = np.split(cells, [len(KINDS), len(KINDS) + 1], axis=2)
    odds = np.exp(logits - logits.max(axis=2, keepdims=True))
    length = np.linalg.norm(embedding, axis=2, keepdims=True)
    return Parts(odds / odds.sum(axis=2, keepdims=True), sigmoid(main[..., 0]), embedding / length)


def find_region(embeddings: list[Array], evidence: Array, points: Array, settings: Settings) -> Array:
    """Square logits of the material, from SAM's embeddings, `gather_evidence` and sets of points on it."""
    decoder = load_exported(POINTING_MODEL, settings, MATERIAL_DECODER)
    planes = shrink_evidence(evidence)[None]
    return np.asarray(np.mean([decoder.run(*embeddings, planes, each[None])[0][0, 0] for each in points], axis=0))


def shrink_evidence(evidence: Array) -> Array:
    return np.stack([cv2.resize(plane, (REGION_SIDE,) * 2, interpolation=cv2.INTER_AREA) for plane in evidence])


def outline_input(region: Array, evidence: Array) -> Array:
    return np.concatenate([cv2.resize(region.clip(-8, 8) / 4, evidence.shape[:0:-1])[None], evidence])


def outline_material(region: Array, evidence: Array) -> tuple[Array, Array]:
    """The log odds that each pixel is the material, and that the material ends there."""
    height, width = evidence.shape[1:]
    padded = np.pad(outline_input(region, evidence), ((0, 0), (0, -height % _STRIDE), (0, -width % _STRIDE)), "edge")
    inside, edge = load_packaged(OUTLINE_GRAPH).run(padded[None])[0][0, :, :height, :width]
    return inside, edge
