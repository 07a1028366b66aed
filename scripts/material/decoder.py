"""SAM's decoder, tuned to find all of one material from some points on it and the evidence of colour."""

import cv2
import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor
from torch.nn import functional

from photoagent_cli.imaging.photo import Array
from photoagent_cli.vision.material.evidence import CHANNELS
from photoagent_cli.vision.material.networks import MATERIAL_DECODER, REGION_SIDE, shrink_evidence
from photoagent_cli.vision.material.seeds import POINTS
from photoagent_cli.vision.pointing import EMBEDDINGS, POINTING_MODEL
from scripts.cutout.networks import fit
from scripts.graphs.export import save_weightless, trace
from scripts.graphs.tuned_decoder import TunedDecoder, stack
from scripts.material.queries import Query

_BATCH = 4


class MaterialDecoder(TunedDecoder):
    def __init__(self) -> None:
        super().__init__(CHANNELS, [1] * POINTS)

    def forward(self, fine: Tensor, middle: Tensor, coarse: Tensor, planes: Tensor, points: Tensor) -> Tensor:
        return self.decode(fine, middle, coarse, planes, points)

    @torch.no_grad()
    def region(self, inputs: list[Array]) -> Array:
        return self(*stack([inputs]))[0, 0].numpy()

    def save(self, inputs: list[Array]) -> None:
        batch = dict(zip((*EMBEDDINGS, "planes", "points"), stack([inputs]), strict=True))
        save_weightless(trace(self, batch, ["logits"]), POINTING_MODEL, MATERIAL_DECODER, halved=True)


def decoder_input(query: Query, evidence: Array) -> list[Array]:
    planes = shrink_evidence(evidence).astype(np.float16)
    return [*(embedding[0].astype(np.float16) for embedding in query.view.embeddings), planes, query.seed.points[1]]


def decoder_target(query: Query) -> Array:
    """The share of each cell that is the material, and its weight."""
    planes = query.truth * query.weight, query.weight
    covered, weight = (cv2.resize(plane, (REGION_SIDE,) * 2, interpolation=cv2.INTER_AREA) for plane in planes)
    return np.stack([(covered / (weight + 1e-6)).clip(0, 1), weight]).astype(np.float16)


def train_decoder(
    network: MaterialDecoder, rows: list[list[Array]], steps: int, rate: float, random: Generator
) -> None:
    """Each row holds `decoder_input` and then `decoder_target`."""

    def loss() -> Tensor:
        *batch, target = stack([rows[number] for number in random.integers(len(rows), size=_BATCH)])
        return functional.binary_cross_entropy_with_logits(network(*batch), target[:, :1], target[:, 1:])

    fit(network, loss, steps, rate, decay=0.1)
