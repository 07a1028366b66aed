"""Train the networks that say what belongs to the subject: objectness, then its fusion with U2-Net's guess."""

import zlib
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from photoagent_cli.imaging.geometry import resize_mask
from photoagent_cli.imaging.photo import Array, to_unit
from photoagent_cli.vision.coarse import CoarseLogits, fusion_input
from photoagent_cli.vision.features import Features
from scripts.cutout.crops import crop, random, stack
from scripts.cutout.examples import Example
from scripts.cutout.networks import FOLDS, Fusion, Objectness, fit, load, save


@dataclass
class Sample:
    example: Example
    salient: Array
    # Depths x rows x columns x channels, in half precision.
    depths: Array

    @property
    def fold(self) -> int:
        return zlib.crc32(self.example.group.encode()) % FOLDS

    def cover(self) -> Array:
        """The true mask at twice the patch grid."""
        return to_unit(resize_mask(self.example.mask, (2 * self.depths.shape[2], 2 * self.depths.shape[1])))


def train_objectness(samples: list[Sample], resume: bool, steps: int = 1500) -> Objectness:
    """Each fold's perceptron never sees the objects of its fold."""
    patches = torch.from_numpy(
        np.concatenate([np.dstack(s.depths).reshape(-1, 3 * s.depths.shape[3]) for s in samples])
    )
    covers = [torch.pixel_unshuffle(torch.from_numpy(s.cover())[None], 2).flatten(1).T for s in samples]
    folds = torch.cat([torch.full((len(cover),), s.fold) for s, cover in zip(samples, covers, strict=True)])
    truth, some = torch.cat(covers), patches[::23].float()
    network = Objectness(some.mean(0), some.std(0))
    if resume:
        load(network, "objectness")

    def loss() -> Tensor:
        chosen = torch.randint(len(patches), (1024,))
        logits = network.each_fold(patches[chosen].float())
        is_seen = folds[chosen] != torch.arange(FOLDS)[:, None]
        return cross_entropy(logits, truth[chosen].expand_as(logits) * 0.996 + 0.002, is_seen[..., None].float())

    fit(network, loss, steps, 5e-4 if resume else 3e-3, decay=1)
    save(network, "objectness", (1, 5, 7, len(network.mean)), free_axes=(1, 2))
    return network


def train_fusion(samples: list[Sample], objectness: Objectness, resume: bool, steps: int = 400) -> list[CoarseLogits]:
    """On objectness from the fold that has not seen the object, which errs as it will for users."""
    inputs = []
    for sample in samples:
        features = Features(*sample.depths.astype(np.float32))
        with torch.no_grad():
            unseen = objectness(torch.from_numpy(np.dstack(features))[None], sample.fold)[0, 0].numpy()
        inputs.append(np.concatenate([fusion_input(features, sample.salient, unseen), sample.cover()[None]]))
    network = Fusion(len(inputs[0]) - 1)
    if resume:
        load(network, "fusion")
    # U2-Net errs more on composites than on photos, and would be trusted too little.
    weights = np.array([0.5 if sample.example.is_composite else 1 for sample in samples])

    def loss() -> Tensor:
        chosen = random.choice(len(inputs), 16, p=weights / weights.sum())
        batch = stack([crop(inputs[n], random.integers(inputs[n].shape[1:]), 40) for n in chosen])
        return cross_entropy(network(batch[:, :-1]), batch[:, -1:])

    fit(network, loss, steps, 2e-3 if resume else 8e-3, decay=0.1)
    save(network, "fusion", (1, network.planes, 10, 14))
    with torch.no_grad():
        fused = [network(torch.from_numpy(planes[None, :-1]))[0, 0].numpy() for planes in inputs]
    return [CoarseLogits(s.salient, 5 * i[0], f) for s, i, f in zip(samples, inputs, fused, strict=True)]
