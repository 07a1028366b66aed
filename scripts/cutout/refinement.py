"""Train the network that moves an outline to the picture's edges."""

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from photoagent_cli.imaging.geometry import resize_mask
from photoagent_cli.imaging.morphology import dilate, erode, iou
from photoagent_cli.imaging.photo import Array, to_unit
from photoagent_cli.imaging.planes import soften
from photoagent_cli.vision.coarse import CoarseLogits, alone, sigmoid, subject_window
from photoagent_cli.vision.outline import unaided_outline
from photoagent_cli.vision.refinement import refinement_input
from scripts.cutout.crops import crop, random, stack
from scripts.cutout.examples import Example
from scripts.cutout.networks import Refinement, fit, load, save

# In smaller crops, the network learns that the outline is wrong wherever it looks, and overrules it on whole pictures.
CROP, BATCH = 192, 5
# The inputs are held in 8 bits, as this many levels to a unit.
LEVELS = 42


def refinement_example(example: Example, coarse: CoarseLogits, outline: Array) -> tuple[Array, Array]:
    """The input planes, the two truths and a weight, in 8 bits; and places to crop at, mostly where the inputs err."""
    window = subject_window(coarse, example.mask.shape)
    planes = refinement_input(example.pixels, coarse, window, outline)
    truth = to_unit(resize_mask(example.mask[window], planes.shape[:0:-1]))
    inside = truth > 0.5
    edge = dilate(inside, 2) & ~erode(inside, 2)
    # A photo's label is a model's, and is not exact at the edge. Thin parts and gaps count for more than their area.
    is_thin = (inside & ~dilate(erode(inside, 5), 6)) | (~inside & ~dilate(erode(~inside, 5), 6))
    weight = np.where(edge & (not example.is_composite), 0.4, 1) * np.where(is_thin, 2, 1)
    hidden = (
        np.zeros_like(truth)
        if example.hidden is None
        else to_unit(resize_mask(example.hidden[window], truth.shape[::-1]))
    )
    errors = np.abs(sigmoid(5 * planes[0]) - truth)
    interest = (errors * ~edge + 0.1 * edge + 0.002)[::4, ::4].astype(np.float64)
    places = np.unravel_index(random.choice(interest.size, 200, p=interest.ravel() / interest.sum()), interest.shape)
    stacked = np.concatenate([planes, [truth, hidden, weight]], dtype=np.float32)
    return np.rint(stacked * LEVELS).astype(np.int8), 4 * np.column_stack(places)


def unaided_example(example: Example, salient: Array) -> tuple[Array, Array]:
    """As another model's guess is refined, with neither features nor SAM. A poor guess gives way to a blurred truth."""
    truth = to_unit(resize_mask(example.mask, salient.shape[::-1]))
    is_good = iou(salient > 0, truth > 0.5) > 0.9
    coarse = alone(salient if is_good else (soften(truth, random.uniform(0.7, 2.5)) - 0.5) * 22)
    outline = unaided_outline(coarse, example.mask.shape, subject_window(coarse, example.mask.shape))
    return refinement_example(example, coarse, outline)


def train_refinement(examples: list[tuple[Array, Array]], steps: int, resume: bool) -> None:
    network = Refinement(len(examples[0][0]) - 3)
    if resume:
        load(network, "refinement")
    network.to(memory_format=torch.channels_last)

    def loss() -> Tensor:
        chosen = (examples[n] for n in random.integers(len(examples), size=BATCH))
        centres = ((planes, random.choice(places)) for planes, places in chosen)
        batch = stack([crop(planes, at + random.integers(-CROP // 2, CROP // 2, 2), CROP) for planes, at in centres])
        logits = network(batch[:, : network.planes].contiguous(memory_format=torch.channels_last) / LEVELS)
        return cross_entropy(logits, batch[:, -3:-1] / LEVELS, batch[:, -1:] / LEVELS)

    fit(network, loss, steps, 3e-3 if resume else 1e-2)
    save(network, "refinement", (1, network.planes, 64, 96))
