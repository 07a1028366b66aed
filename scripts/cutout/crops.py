"""Batches of square crops, for networks that are trained on parts of pictures."""

import numpy as np
import torch
from torch import Tensor

from photoagent_cli.imaging.photo import Array

random = np.random.default_rng(0)


def crop(planes: Array, centre: Array, side: int) -> Array:
    """A square, mirrored half of the time."""
    top, left = np.clip(centre - side // 2, 0, np.maximum(np.array(planes.shape[1:]) - side, 0))
    square = planes[:, top : top + side, left : left + side][..., :: random.choice([1, -1])]
    return np.pad(square, [(0, 0), *((0, side - length) for length in square.shape[1:])], mode="edge")


def stack(crops: list[Array]) -> Tensor:
    return torch.from_numpy(np.stack(crops)).float()
