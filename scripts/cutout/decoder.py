"""SAM 2.1's mask decoder, tuned to outline a whole subject from the coarse logits, with few added weights."""

from itertools import count

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils import parameters_to_vector, vector_to_parameters

from photoagent_cli.backends.exported import GRAPHS
from photoagent_cli.imaging.geometry import resize_mask
from photoagent_cli.imaging.morphology import dilate, erode
from photoagent_cli.imaging.photo import Array, to_unit
from photoagent_cli.vision.outline import OUTLINE_SIDE, SUBJECT_DECODER, corners_of
from photoagent_cli.vision.pointing import EMBEDDINGS, POINTING_MODEL
from scripts.cutout.dice import Dice
from scripts.cutout.networks import fit
from scripts.graphs.export import load_weights, save_weightless, trace
from scripts.graphs.tuned_decoder import TunedDecoder, branch, stack

_BATCH = 4
_SNAPSHOT_STEPS = 1000


class SubjectDecoder(TunedDecoder):
    def __init__(self) -> None:
        super().__init__(3, [2, 3])
        self.from_features = branch(nn.Conv2d(384, 32, 1), nn.Conv2d(32, 256, 1))

    def forward(
        self, fine: Tensor, middle: Tensor, coarse: Tensor, features: Tensor, planes: Tensor, corners: Tensor
    ) -> Tensor:
        planes = planes.clamp(-10, 10) / 5
        coarse = coarse + self.from_features(functional.dropout(features / 2, 0.2, self.training))
        return 2 * planes[:, -1:] + self.decode(fine, middle, coarse, planes, corners)

    @torch.no_grad()
    def outline(self, inputs: list[Array]) -> Array:
        return self(*stack([[*inputs, corners_of(inputs[-1][-1])]]))[0, 0].numpy()

    def load(self) -> None:
        """Start from the weights that the package holds."""
        load_weights(self, GRAPHS / f"{SUBJECT_DECODER}.onnx")

    def save(self, inputs: list[Array]) -> None:
        names = *EMBEDDINGS, "features", "planes", "corners"
        batch = dict(zip(names, stack([[*inputs, corners_of(inputs[-1][-1])]]), strict=True))
        save_weightless(trace(self, batch, ["logits"]), POINTING_MODEL, SUBJECT_DECODER, halved=True)


def decoder_target(mask: Array) -> Array:
    """The cover at twice the outline's size, and a weight: thin parts and gaps count for more than their area."""
    cover = to_unit(resize_mask(mask, (2 * OUTLINE_SIDE, 2 * OUTLINE_SIDE)))
    inside = cover > 0.5
    is_thin = (inside & ~dilate(erode(inside, 3), 4)) | (~inside & ~dilate(erode(~inside, 3), 4))
    return np.stack([cover, 1 + 1.5 * is_thin]).astype(np.float16)


def train_decoder(network: SubjectDecoder, examples: list[tuple[list[Array], Array]], steps: int) -> None:
    """Each example holds `outline_input` and `decoder_target`."""
    dice, step, snapshots = Dice(np.random.default_rng(0)), count(), []
    tuned = [weight for weight in network.parameters() if weight.requires_grad]

    def loss() -> Tensor:
        if next(step) % _SNAPSHOT_STEPS == 0:
            snapshots.append(parameters_to_vector(tuned).detach())
        rows = []
        for number in dice.random.integers(len(examples), size=_BATCH):
            (*inputs, planes), target = examples[number]
            planes = _spoil(planes.astype(np.float32), dice) if dice.chance(0.5) else planes
            rows.append([*inputs, planes, corners_of(planes[-1]), target])
        *batch, target = stack(rows)
        logits = functional.interpolate(network(*batch), scale_factor=2, mode="bilinear")
        return functional.binary_cross_entropy_with_logits(logits, target[:, :1], target[:, 1:])

    fit(network, loss, steps, 1e-3, decay=0.1)
    # The mean of the weights along the way does better on unseen photos than the last ones.
    vector_to_parameters(torch.stack([*snapshots[1:], parameters_to_vector(tuned).detach()]).mean(0), tuned)


def _spoil(planes: Array, dice: Dice) -> Array:
    """Blurred, weakened and blotched logits, so that few pictures teach many mistakes."""
    if dice.chance(0.3):
        planes = np.stack([cv2.GaussianBlur(plane, (0, 0), dice.between(1.5, 4.5)) for plane in planes])
    shared, first, second = (dice.noise(planes.shape[1:], dice.count(4, 12)) for _ in range(3))
    blotches = np.stack([shared + first, 0.7 * shared + 0.5 * second, shared])
    return planes * dice.between(0.3, 1) + dice.between(0.5, 2) * blotches
