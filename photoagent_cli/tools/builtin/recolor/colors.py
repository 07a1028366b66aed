"""A picture as its distinct colours, which are far fewer than its pixels and so quicker to judge."""

from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np

from photoagent_cli.imaging.photo import Array
from photoagent_cli.tools.builtin.recolor.palette import NEUTRAL, Material, distance, palette, tints_of


@dataclass(frozen=True)
class Colors:
    """Methods answer for each distinct colour; `answer[colors.index]` is then a picture."""

    tints: Array
    index: Array

    @classmethod
    def of(cls, pixels: Array) -> Self:
        """From 8-bit pixels, to 7 bits."""
        red, green, blue = (channel.astype(np.int32) for channel in cv2.split(pixels >> 1))
        codes = red << 14 | green << 7 | blue
        is_used = np.zeros(1 << 21, bool)
        is_used[codes] = True
        used = np.flatnonzero(is_used)
        places = np.zeros(1 << 21, np.int32)
        places[used] = np.arange(len(used))
        return cls(tints_of(np.stack([used >> 14, used >> 7 & 127, used & 127], -1) / 127), places[codes])

    @property
    def lightness(self) -> Array:
        return self.tints[:, 0]

    @property
    def saturation(self) -> Array:
        return np.asarray(np.hypot(self.tints[:, 1], self.tints[:, 2]))

    def has_hue(self, hue: float, tolerance: float) -> Array:
        """Both in degrees."""
        along = self.tints[:, 1:] @ np.array([np.cos(np.radians(hue)), np.sin(np.radians(hue))], np.float32)
        return np.asarray(along > np.cos(np.radians(tolerance)) * self.saturation)

    @property
    def is_flesh(self) -> Array:
        return np.asarray(self.has_hue(50, 27) & (self.saturation > 1.3 * NEUTRAL) & (self.saturation < 0.25))

    def distance(self, materials: list[Material]) -> Array:
        """To the nearest of `materials`."""
        far = np.full(len(self.tints), np.inf, np.float32)
        return np.asarray(np.min([far, *(distance(self.tints, material.tint) for material in materials)], axis=0))

    def could_be(self, material: Material) -> Array:
        """Whether strong gloss or deep shade could make this colour out of `material`."""
        if material.saturation < NEUTRAL:
            return np.asarray(self.saturation * np.minimum(self.lightness, 0.6) < NEUTRAL)
        is_gloss = (self.saturation < NEUTRAL) & (self.lightness > material.lightness)
        is_akin = self.has_hue(material.hue, 37) & (self.saturation > material.saturation / 4)
        return np.asarray(is_gloss | (is_akin if material.has_hue_of_skin else is_akin & ~self.is_flesh))

    def could_be_relit(self, material: Material) -> Array:
        """Whether light of another colour, from the sky or a wall, could make this colour out of `material`."""
        if material.saturation > 2 * NEUTRAL:
            is_in_shade = (self.lightness < 0.75 * material.lightness) & (self.saturation > material.saturation / 2)
            return np.asarray(is_in_shade & self.has_hue(material.hue, 50) & ~self.is_flesh)
        is_tinted = self.saturation * self.lightness < NEUTRAL + material.saturation * material.lightness / 2
        return np.asarray(is_tinted & (self.lightness > 0.4 * material.lightness))

    def palette(self, area: Array) -> list[Material]:
        places = self.index[area]
        return palette(self.tints[places[:: len(places) // 20_000 + 1]]) if len(places) else []
