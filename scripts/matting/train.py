"""Train the matting network, and write it into the package: `python -m scripts.matting.train DATA LABELS FONTS`.

It needs PyTorch and embreex. Run it after `scripts.cutout.train`, since it learns how the refinement errs.
"""

import argparse
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from photoagent_cli.imaging.photo import Array
from scripts.cutout.crops import random
from scripts.cutout.examples import Examples, is_render
from scripts.cutout.networks import Residual, block, double, fit, load, save
from scripts.matting.closeups import SIDE, Camera, Closeup, Stock

_CROP, _BATCH = 96, 16
# Lightness, and two differences of colour. A mixed pixel lies on a line in these, as it does in sRGB.
_TO_OPPONENTS = torch.tensor([[0.3, 0.59, 0.11], [0.45, -0.38, -0.07], [-0.15, -0.3, 0.45]])[..., None, None]


class Matting(nn.Module):
    """From RGB in 0 to 1 and an outline's logits, to the cover. That may lie outside 0 to 1, and is to be clipped."""

    def __init__(self) -> None:
        super().__init__()
        self.first = block(7, 32, 4, stride=2)
        self.second = nn.Sequential(block(32, 32, 2, stride=2), block(32, 32))
        self.third = nn.Sequential(block(32, 48, 2, stride=2), Residual(48, 2), nn.Conv2d(48, 32, 1))
        self.up = block(32, 32)
        self.last = nn.Sequential(block(32, 16), block(16, 16), nn.Conv2d(16, 8, 1), nn.PixelShuffle(2))

    def forward(self, given: Tensor) -> Tensor:
        colors, logits = functional.conv2d(given[:, :3], _TO_OPPONENTS), given[:, 3:].clamp(-12, 12)
        cells = functional.avg_pool2d(colors, 4)
        front, back = (_side_color(cells, functional.max_pool2d(sign * logits, 4)) for sign in (-1, 1))
        span = front - back
        contrast = span.square().sum(1, keepdim=True) + 0.001
        fields = torch.cat([back, span / contrast, (contrast + 0.004).rsqrt()], dim=1)
        back, toward, gain = functional.interpolate(fields, scale_factor=4, mode="bilinear").split(3, dim=1)
        apart = colors - back
        # How far each pixel lies from the background's colour to the subject's.
        share = (apart * toward).sum(1, keepdim=True).clamp(-1, 2) - 0.5
        planes = [logits / 5, 4 * colors[:, :1] - 2, (2 * gain * apart).clamp(-4, 4), 2 * share, gain / 4 - 1]
        with torch.autocast("cpu", enabled=self.training):
            stacked = torch.cat(planes, dim=1)
            half = self.first(stacked.contiguous(memory_format=torch.channels_last) if self.training else stacked)
            quarter = self.second(half)
            quarter = self.up(quarter + double(self.third(quarter)))
            offset, slope = self.last(half + double(quarter)).float().split(1, dim=1)
        return 0.5 + logits / 12 + (offset + (1 + slope) * share) / 2


def _side_color(cells: Tensor, against: Tensor) -> Tensor:
    """The mean colour of the nearest cells in which no pixel has logits `against` this side."""
    weight = torch.sigmoid(-1.5 * against - 4) + 1e-5
    sums = torch.cat([cells * weight, weight], dim=1)
    near = functional.avg_pool2d(sums, 3, 1, 1)
    sums = sums + near + 0.05 * functional.avg_pool2d(near, 7, 1, 3)
    return sums[:, :3] / sums[:, 3:]


def crop_closeup(closeup: Closeup) -> Array:
    """A turned or mirrored square on the edge, channels first."""
    cover = closeup.cover[::8, ::8].astype(np.int16)
    places = 8 * np.argwhere(np.abs(np.diff(cover, axis=0))[:, 1:] + np.abs(np.diff(cover, axis=1))[1:] > 0)
    centre = places[random.integers(len(places))] + random.integers(-32, 32, 2)
    top, left = np.clip(centre - _CROP // 2, 0, SIDE - _CROP)
    pixels, logits, cover, known = (plane[top : top + _CROP, left : left + _CROP] for plane in closeup)
    pixels = pixels[..., :: random.choice([1, -1])] / np.float32(255)
    square = np.dstack([pixels, logits, cover / np.float32(255), known / np.float32(255)])
    return np.rot90(square[:: random.choice([1, -1])], int(random.integers(4))).transpose(2, 0, 1)


def train_matting(network: Matting, closeups: list[Closeup], steps: int, rate: float) -> None:
    def loss() -> Tensor:
        chosen = random.integers(len(closeups), size=_BATCH)
        batch = torch.from_numpy(np.ascontiguousarray(np.stack([crop_closeup(closeups[n]) for n in chosen])))
        found, cover, known = network(batch[:, :4]), batch[:, 4:5], batch[:, 5:]
        # Overshooting is no error where the truth is none or all.
        error = found - cover
        error = known * torch.where(cover < 0.005, error.relu(), torch.where(cover > 0.995, -(-error).relu(), error))
        # Backdrop that is kept shows as a fringe, and a sliver that is lost hardly shows.
        error = error + 0.3 * (error * (cover < 0.5)).relu()
        # A ragged error shows more than an even one.
        each = sum(term.abs().mean((1, 2, 3)) for term in (error, error.diff(dim=2) / 2, error.diff(dim=3) / 2))
        softness, true_softness = ((plane * (1 - plane)).mean((1, 2, 3)) for plane in (found.clamp(0, 1), cover))
        # Where the edge does not show, a crisp guess looks better than a smudge. In hair, the mean does.
        each = each + 5 * (softness - 1.3 * true_softness - 0.001).relu()
        each = each + 200 * true_softness * error.square().mean((1, 2, 3))
        # The root keeps hair and hopeless crops from outweighing the plain edges that most products have.
        return 3 * (each + 0.003).sqrt().mean()

    fit(network.to(memory_format=torch.channels_last), loss, steps, rate)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="as for scripts.cutout.train")
    parser.add_argument("labels", type=Path)
    parser.add_argument("fonts", type=Path)
    parser.add_argument("--closeups", type=int, default=9000)
    parser.add_argument("--steps", type=int, default=30_000)
    parser.add_argument("--resume", action="store_true", help="start from the shipped weights")
    arguments, network = parser.parse_args(), Matting()
    examples = Examples(arguments.data, arguments.labels, arguments.fonts)
    first = len(examples.labelled)
    stock = Stock(examples, [examples[n] for n in range(first, first + arguments.closeups // 7) if is_render(n)])
    if arguments.resume:
        load(network, "matting")
    closeups = [Camera(seed, stock).shoot() for seed in range(arguments.closeups)]
    train_matting(network, closeups, arguments.steps, 3e-3 if arguments.resume else 8e-3)
    save(network, "matting", (1, 4, 64, 96))


if __name__ == "__main__":
    main()
