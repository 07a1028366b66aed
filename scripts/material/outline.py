"""The network that judges each pixel, and how it learns."""

from collections import deque
from collections.abc import Callable
from itertools import count, pairwise

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn
from torch.nn import functional

from photoagent_cli.imaging.morphology import dilate, erode
from photoagent_cli.imaging.photo import Array
from photoagent_cli.vision.material.evidence import CHANNELS
from scripts.cutout.networks import block, double, fit
from scripts.material.queries import Query

PLANES = CHANNELS + 1
_CROP, _CROPS, _BATCH = 96, 24, 12
# Drawing a query costs as much as a step, so its crops are kept and turned.
_POOL, _STEPS_PER_DRAW = 4000, 3


class OutlineNetwork(nn.Module):
    """A U-Net that judges each pixel by itself first, so that little of its work is at full size. It gives the
    logits of the material and of its edge."""

    def __init__(self) -> None:
        super().__init__()
        steps = list(pairwise((16, 24, 32, 48, 56)))
        self.first = nn.Sequential(block(PLANES, 24, 1), block(24, 16, 1))
        self.down = nn.ModuleList(nn.Sequential(block(a, b, 2, stride=2), block(b, b)) for a, b in steps)
        self.narrow = nn.ModuleList(nn.Conv2d(b, a, 1) for a, b in steps)
        self.up = nn.ModuleList(block(a, a, 3 if level else 1) for level, (a, _) in enumerate(steps))
        self.last = nn.Conv2d(16, 2, 3, padding=1)

    def forward(self, planes: Tensor) -> Tensor:
        levels = [self.first(planes)]
        for down in self.down:
            levels.append(down(levels[-1]))
        merged = levels.pop()
        for narrow, up in zip(self.narrow[::-1], self.up[::-1], strict=True):
            merged = up(levels.pop() + double(narrow(merged)))
        inside, edge = self.last(merged).split(1, dim=1)
        return torch.cat([2 * inside + 2 * planes[:, :1], 2 * edge - 3], dim=1)


def cut_crops(query: Query, planes: Array, random: Generator) -> list[Array]:
    """`outline_input`, the two truths and their weights, channels last, mostly from where the input is unsure."""
    truth, weight = query.truth, query.weight
    if min(truth.shape) < _CROP:
        return []
    edge = dilate(truth, 1) & ~erode(truth, 1)
    targets = [truth, edge, weight, erode(weight > 0, 1.5)]
    # Crops that were chosen by the truth would teach the network to distrust its input.
    doubt = np.exp(-2 * np.abs(planes[0])) + 0.3 * ((planes[0] > 0) != (planes[7] > 0))
    interest = (weight * (query.view.subject > 0.1) * (0.03 + doubt))[::4, ::4].astype(float)
    places = random.choice(interest.size, _CROPS, p=(interest / interest.sum()).ravel())
    corners = np.stack(np.unravel_index(places, interest.shape), 1) * 4 - random.integers(16, _CROP - 16, (_CROPS, 2))
    windows = (
        np.s_[top : top + _CROP, left : left + _CROP] for top, left in corners.clip(0, np.array(truth.shape) - _CROP)
    )
    return [np.dstack([plane[window] for plane in (*planes, *targets)]).astype(np.float16) for window in windows]


def train_outline(
    network: OutlineNetwork, draw: Callable[[], list[Array]], steps: int, rate: float, random: Generator
) -> None:
    """`draw` gives `cut_crops` of some query."""
    pool: deque[Array] = deque(maxlen=_POOL)
    step = count()

    def loss() -> Tensor:
        if next(step) % _STEPS_PER_DRAW == 0:
            pool.extend(draw())
        while len(pool) < _POOL // 4:
            pool.extend(draw())
        crops = np.stack([np.rot90(pool[n], random.integers(4)) for n in random.integers(len(pool), size=_BATCH)])
        planes, truth, weight = torch.from_numpy(crops).float().permute(0, 3, 1, 2).split([PLANES, 2, 2], dim=1)
        logits = network(planes.contiguous(memory_format=torch.channels_last))
        losses = functional.binary_cross_entropy_with_logits(logits, truth, weight, reduction="none")
        return losses[:, 0].mean() + 0.3 * losses[:, 1].mean()

    fit(network.to(memory_format=torch.channels_last), loss, steps, rate)
