"""The network that says what each place is, and how it learns."""

from pathlib import Path

import cv2
import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn
from torch.nn import functional

from photoagent_cli.vision.material.networks import KINDS, LIKENESS_MIDPOINT, LIKENESS_SLOPE, Parts, unfold_parts
from scripts.cutout.networks import fit
from scripts.graphs.export import load_weights
from scripts.material.examples import Example

_EMBEDDING = 20


class PartsNetwork(nn.Module):
    def __init__(self, mean: Tensor, deviation: Tensor) -> None:
        super().__init__()
        self.mean, self.deviation = nn.Buffer(mean), nn.Buffer(deviation)
        self.layers = nn.Sequential(
            nn.Dropout(0.2),
            nn.Linear(len(mean), 256),
            nn.GELU(),
            nn.Linear(256, 4 * (len(KINDS) + 1 + _EMBEDDING)),
        )
        # It corrects all but the kinds, so that materials can be tuned without touching what finds skin.
        self.correction = nn.Sequential(
            nn.Dropout(0.3), nn.Linear(len(mean), 96), nn.GELU(), nn.Linear(96, 4 * (1 + _EMBEDDING))
        )
        for weight in self.correction[-1].parameters():
            nn.init.zeros_(weight)

    def forward(self, features: Tensor) -> Tensor:
        scaled = (features - self.mean) / self.deviation
        correction = functional.pad(self.correction(scaled).unflatten(-1, (4, -1)), (len(KINDS), 0))
        return self.layers(scaled) + correction.flatten(-2)


def train_parts(examples: list[Example], steps: int, random: Generator, shipped: Path | None = None) -> PartsNetwork:
    """With the `shipped` graph, only its correction is tuned."""
    sample = torch.from_numpy(
        np.concatenate([example.features[::9, ::9].reshape(-1, 1152) for example in examples])
    ).float()
    network = PartsNetwork(sample.mean(0), sample.std(0))
    if shipped:
        load_weights(network, shipped)
        network.layers.requires_grad_(False)[0].p = 0
    shares = [_material_shares(example) for example in examples]

    def loss() -> Tensor:
        numbers = random.integers(len(examples), size=8)
        return torch.stack([_parts_loss(network, examples[n], shares[n], random) for n in numbers]).mean()

    fit(network, loss, steps, 1e-3 if shipped else 2e-3, decay=0.1)
    return network


def _material_shares(example: Example) -> Tensor:
    """For each patch and each of its four cells, the share that each material covers."""
    rows, columns = example.features.shape[:2]
    index = cv2.resize(example.labels.index, (columns * 8, rows * 8), interpolation=cv2.INTER_NEAREST_EXACT)
    covers = index.reshape(rows, 2, 4, columns, 2, 4, 1) == np.arange(len(example.labels.materials))
    return torch.from_numpy(covers.mean(axis=(2, 5), dtype=np.float32)).transpose(1, 2).reshape(rows * columns, 4, -1)


def _parts_loss(network: PartsNetwork, example: Example, shares: Tensor, random: Generator) -> Tensor:
    is_fitting = torch.tensor([float(role == "fitting") for _, role in example.labels.materials])
    interest = (1.08 - shares[..., 0] + 6 * shares @ is_fitting).mean(1).numpy().astype(float)
    chosen = random.choice(len(shares), 160, p=interest / interest.sum())
    output = network(torch.from_numpy(example.features.reshape(len(shares), -1)[chosen]).float())
    logits, main, embedding = output.reshape(4 * len(chosen), -1).split([len(KINDS), 1, _EMBEDDING], dim=1)
    shares = shares[chosen].flatten(0, 1)
    kinds = torch.tensor([KINDS.index(kind) for kind, _ in example.labels.materials])
    is_main = torch.tensor([float(role == "main") for _, role in example.labels.materials])
    is_one = torch.tensor([role != "rest" for _, role in example.labels.materials])
    known, product = shares.sum(1), shares[:, kinds > 1].sum(1)

    loss = functional.cross_entropy(logits, shares @ functional.one_hot(kinds, len(KINDS)).float())
    loss += functional.binary_cross_entropy_with_logits(main[:, 0], shares @ is_main / (product + 1e-6), product)
    asked = is_one & ((shares > 0.8).sum(0) > 5)
    if asked.any():
        embedding = functional.normalize(embedding, dim=1)
        queries = functional.normalize(shares[:, asked].T ** 3 @ embedding, dim=1)
        likeness = LIKENESS_SLOPE * (embedding @ queries.T - LIKENESS_MIDPOINT)
        truth = shares[:, asked] / (known[:, None] + 1e-6)
        loss += 2 * functional.binary_cross_entropy_with_logits(likeness, truth, known[:, None])
    return loss


def predict_parts(network: PartsNetwork, example: Example) -> Parts:
    with torch.no_grad():
        return unfold_parts(network(torch.from_numpy(example.features).float()).numpy())
