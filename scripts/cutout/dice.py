"""Seeded choices for made-up pictures."""

from dataclasses import dataclass

import cv2
import numpy as np

from photoagent_cli.imaging.photo import Array


@dataclass
class Dice:
    random: np.random.Generator

    def color(self) -> Array:
        grey = self.random.beta(1.3, 0.8)
        return (grey + self.random.normal(0, 0.2 if self.chance(0.4) else 0.02, 3)).clip(0.02, 1).astype(np.float32)

    def noise(self, shape: tuple[int, ...], cells: int) -> Array:
        coarse = self.random.standard_normal((cells, cells), np.float32)
        return cv2.resize(coarse, shape[::-1], interpolation=cv2.INTER_CUBIC)

    def between(self, low: float, high: float) -> float:
        return float(self.random.uniform(low, high))

    def count(self, least: int, most: int) -> int:
        return int(self.random.integers(least, most + 1))

    def chance(self, probability: float) -> bool:
        return bool(self.random.random() < probability)

    def sign(self) -> int:
        return 1 if self.chance(0.5) else -1
