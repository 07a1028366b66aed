"""Train the network that tells a material from its fine trim, and write it into the package.

    python -m scripts.detail.train DATA FONTS

It needs PyTorch. FONTS is a folder of TrueType fonts, such as DejaVu and Noto CJK, in which lettering is printed.
"""

import argparse
from collections import deque
from itertools import pairwise
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from photoagent_cli.imaging.photo import Array
from photoagent_cli.vision.material.detail import DETAIL_GRAPH, PLANES
from scripts.cutout.networks import Residual, block, double, fit
from scripts.detail.swatches import PLAIN, garment_swatches, product_swatch
from scripts.detail.tiles import Stock, Tile
from scripts.material.train import export

# Drawing a tile costs as much as learning from it, so tiles are kept and turned.
_BATCH, _FRESH, _POOL = 8, 2, 3000


class DetailNetwork(nn.Module):
    """A U-Net that corrects its first plane, the rough mask."""

    def __init__(self) -> None:
        super().__init__()
        steps = list(pairwise((16, 32, 48, 64, 64)))
        self.first = block(PLANES, 16)
        self.down = nn.ModuleList(nn.Sequential(block(a, b, 2, stride=2), block(b, b)) for a, b in steps)
        self.narrow = nn.ModuleList(nn.Conv2d(b, a, 1) for a, b in steps)
        self.up = nn.ModuleList(block(a, a) for a, _ in steps)
        self.deepen = Residual(48)
        self.last = nn.Conv2d(16, 1, 1)

    def forward(self, planes: Tensor) -> Tensor:
        levels = [self.first(planes)]
        for down in self.down:
            levels.append(down(levels[-1]))
        merged = levels.pop()
        for level in reversed(range(len(self.up))):
            merged = self.up[level](levels.pop() + double(self.narrow[level](merged)))
            merged = self.deepen(merged) if level == 2 else merged
        return 3 * self.last(merged) + 2 * planes[:, :1]


def train_detail(network: nn.Module, stock: Stock, steps: int, rate: float) -> None:
    random = np.random.default_rng()
    pool: deque[Array] = deque((Tile(random, stock).draw() for _ in range(_POOL // 6)), _POOL)

    def loss() -> Tensor:
        pool.extend(Tile(random, stock).draw() for _ in range(_FRESH))
        tiles = (torch.from_numpy(pool[number]) for number in random.integers(len(pool), size=_BATCH))
        batch = torch.stack([tile.rot90(int(random.integers(4)), (1, 2)) for tile in tiles])
        planes, (cover, weight) = batch[:, :PLANES].bfloat16(), batch[:, PLANES:].float().split(1, dim=1)
        with torch.autocast("cpu"):
            logits = network(planes.contiguous(memory_format=torch.channels_last)).float()
        entropy = functional.binary_cross_entropy_with_logits(logits, cover, weight)
        return 5 * (entropy + 2 * (weight * (logits.sigmoid() - cover).abs()).mean())

    fit(network.to(memory_format=torch.channels_last), loss, steps, rate)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("fonts", type=Path)
    parser.add_argument("--steps", type=int, default=30_000)
    arguments, network = parser.parse_args(), DetailNetwork()
    products = [product_swatch(arguments.data, name) for name in PLAIN.split()]
    stock = Stock(products, garment_swatches(arguments.data), sorted(arguments.fonts.rglob("*.tt[fc]")))
    train_detail(network, stock, arguments.steps, 6e-3)
    export(network, torch.zeros(1, PLANES, 32, 32), (2, 3), DETAIL_GRAPH)


if __name__ == "__main__":
    main()
