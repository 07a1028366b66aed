"""What sellers print on a listing photo: names, badges, banners, measures and watermarks. None of it is the subject."""

import string
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from photoagent_cli.imaging.photo import Array, from_unit, to_unit
from scripts.cutout.dice import Dice

_font = cache(ImageFont.truetype)


@dataclass
class Overlay(Dice):
    """Prints on one photo's float `colors`. Only a watermark lies over the subject."""

    colors: Array
    cover: Array
    fonts: list[Path]

    def print_some(self) -> Array:
        kinds = [self.name, self.badge, self.badge, self.banner, self.measures, self.watermark, self.watermark]
        for number in self.random.integers(len(kinds), size=self.count(1, 3)):
            kinds[number]()
        return self.colors

    def name(self) -> None:
        at, color = self.near_edge(), self.ink()
        self.lay(self.lettering(at, self.between(18, 70), lines=self.count(1, 3)), color)
        if self.chance(0.4):
            self.lay(self.emblem(at + np.array([0, self.sign() * 60]), self.between(14, 36)), color)

    def badge(self) -> None:
        at, radius = self.near_edge(), self.between(30, 90)
        self.lay(shape := self.emblem(at, radius), self.ink())
        self.lay(shape * self.lettering(at, radius * self.between(0.35, 0.6), 4, self.count(1, 2)), self.ink())

    def banner(self) -> None:
        height, width = self.cover.shape
        depth, band = self.count(40, 130), np.zeros_like(self.cover)
        top = 0 if self.chance(0.3) else height - depth
        band[top : top + depth, : width if self.chance(0.6) else self.count(200, width)] = 1
        self.lay(band, self.ink())
        self.lay(band * self.lettering(np.array([width / 2, top + depth / 2]), depth / 2.5, 16), self.ink())

    def measures(self) -> None:
        """Lines beside the subject, with ticks or arrows at their ends."""
        left, top, across, down = cv2.boundingRect((self.cover > 0.5).view(np.uint8))
        drawn, gap, gauge = np.zeros(self.cover.shape, np.uint8), self.count(12, 50), self.count(1, 4)
        column, row = left + across + gap if self.chance(0.5) else left - gap, top + down + gap
        color, has_arrows, size = self.ink(), self.chance(0.5), self.between(16, 34)
        for ends, aside in (
            ([(left, row), (left + across, row)], (0, 1)),
            ([(column, top), (column, top + down)], (1, 0)),
        ):
            for start, end in ends, ends[::-1]:
                cv2.arrowedLine(drawn, start, end, 255, gauge, cv2.LINE_AA, tipLength=0.04 if has_arrows else 1e-4)
                tick = np.multiply(aside, 10 * (not has_arrows))
                cv2.line(drawn, (end - tick).tolist(), (end + tick).tolist(), 255, gauge, cv2.LINE_AA)
            self.lay(self.lettering(np.mean(ends, axis=0) + np.multiply(aside, 1.3 * size), size, 4), color)
        self.lay(to_unit(drawn), color)

    def watermark(self) -> None:
        size, lines = self.between(20, 80), self.count(3, 8) * self.chance(0.4) or 1
        at = self.random.normal(0.5, 0.14, 2) * self.cover.shape[::-1]
        mark = self.lettering(at, size, self.count(8, 40), lines, size * self.between(1, 5))
        turn = cv2.getRotationMatrix2D(tuple(at), self.between(-40, 40) * self.chance(0.4), 1)
        mark = cv2.warpAffine(mark, turn, mark.shape[::-1]) * self.between(0.2, 0.7)
        self.colors = self.colors + mark[..., None] * (self.ink() - self.colors)

    def lettering(self, at: Array, size: float, most: int = 11, lines: int = 1, spacing: float = 4) -> Array:
        path, letters = self.fonts[self.random.integers(len(self.fonts))], string.ascii_letters + "0123456789%$.    "
        if "CJK" in path.name and self.chance(0.6):
            letters, most = "".join(map(chr, range(0x4E00, 0x6000))), max(most // 2, 2)
        text = "\n".join("".join(self.random.choice(list(letters), self.count(most // 2, most))) for _ in range(lines))
        page = Image.new("L", self.cover.shape[::-1])
        ImageDraw.Draw(page).text(at.tolist(), text, 255, _font(path, 4 * round(size / 4)), "mm", spacing, "center")
        return to_unit(np.asarray(page))

    def emblem(self, at: Array, radius: float) -> Array:
        """A disc, a burst, a pill or a plate."""
        turn = np.linspace(0, 2 * np.pi, 48 if self.chance(0.5) else 24, endpoint=False)
        points = np.column_stack([np.cos(turn), np.sin(turn)])
        if self.chance(0.4):
            points = points / np.linalg.norm(points, self.between(3, 20), axis=1, keepdims=True) * (1.2, 0.6)
        elif self.chance(0.3):
            points[::2] *= 0.84
        corners = np.int32(16 * (at + radius * points))
        return to_unit(cv2.fillPoly(np.zeros(self.cover.shape, np.uint8), [corners], 255, cv2.LINE_AA, 4))

    def near_edge(self) -> Array:
        shares = [self.between(0.08, 0.18), self.between(0.08, 0.18 if self.chance(0.7) else 0.5)]
        return (
            np.asarray([share if self.chance(0.5) else 1 - share for share in self.random.permutation(shares)])
            * (self.cover.shape[::-1])
        )

    def ink(self) -> Array:
        if self.chance(0.45):
            return np.full(3, self.random.choice([0.05, 0.3, 0.5, 1, 1]), np.float32)
        hue = self.random.normal(10, 20) % 360 if self.chance(0.5) else self.between(0, 360)
        return cv2.cvtColor(np.float32([[[hue, self.between(0.5, 1), self.between(0.5, 1)]]]), cv2.COLOR_HSV2RGB)[0, 0]

    def lay(self, shape: Array, color: Array) -> None:
        self.colors = self.colors + (shape * (1 - self.cover))[..., None] * (color - self.colors)


def print_overlays(dice: Dice, pixels: Array, mask: Array, fonts: list[Path]) -> Array:
    return from_unit(Overlay(dice.random, to_unit(pixels), to_unit(mask), fonts).print_some(), np.uint8)
