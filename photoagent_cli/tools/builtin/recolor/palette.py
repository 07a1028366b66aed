"""The colours that a subject is made of, seen through light and shade.

A `tint` is Oklab's L, then its a and b divided by L. Light scales all three of Oklab's axes alike, so one material
has nearly the same last two numbers in sun and in a fold. Their length is called saturation here.
"""

from dataclasses import dataclass

import numpy as np

from photoagent_cli.imaging.color import to_oklab
from photoagent_cli.imaging.photo import Array

# Below this saturation a colour reads as black, white or grey.
NEUTRAL = 0.035
# Values of `distance`: surely the same material, and surely another.
SAME, OTHER = 1.0, 2.0

_SAMPLES = 1200
_SMALLEST_SHARE = 0.01


@dataclass(frozen=True, eq=False)
class Material:
    tint: Array
    # Of the subject's area.
    share: float

    @property
    def lightness(self) -> float:
        return float(self.tint[0])

    @property
    def saturation(self) -> float:
        return float(np.hypot(self.tint[1], self.tint[2]))

    @property
    def hue(self) -> float:
        """In degrees."""
        return float(np.degrees(np.arctan2(self.tint[2], self.tint[1])))

    def hue_gap(self, hue: float) -> float:
        return abs((self.hue - hue + 180) % 360 - 180)

    @property
    def is_visibly_colored(self) -> bool:
        return self.saturation > NEUTRAL and self.lightness > 0.25

    @property
    def has_hue_of_skin(self) -> bool:
        return self.hue_gap(55) < 25

    @property
    def could_be_skin(self) -> bool:
        return self.has_hue_of_skin and NEUTRAL < self.saturation < 0.2


def tints_of(srgb: Array) -> Array:
    tints = to_oklab(srgb)
    # Near black, a and b are mostly noise.
    tints[..., 1:] /= np.maximum(tints[..., :1], 0.2)
    return tints


def distance(tints: Array, material: Array) -> Array:
    """How unlike `material` each tint is, in units of what lighting alone does to it. The two broadcast."""
    lightness, a, b = np.moveaxis(tints, -1, 0)
    own_lightness, own_a, own_b = np.moveaxis(material, -1, 0)
    saturation = np.hypot(own_a, own_b)
    hue = np.arctan2(own_b, own_a)
    along, across = a * np.cos(hue) + b * np.sin(hue), b * np.cos(hue) - a * np.sin(hue)
    noise = 0.011 + 0.12 * np.maximum(0.48 - np.minimum(lightness, own_lightness), 0)
    noise = noise + np.where(own_lightness < 0.35, 1.0 * np.maximum(0.22 - lightness, 0), 0)
    # Gloss takes saturation away; light that bounces in a fold adds it.
    in_shade = np.maximum(own_lightness - lightness, 0)
    spread = np.where(along < saturation, 0.36 * saturation, (0.4 + 3 * in_shade) * saturation + 0.06 * in_shade)
    # Only lightness tells black, grey and white apart, while a strong colour is itself at any lightness.
    reach = np.minimum(0.13 + 0.11 * own_lightness + saturation, 0.4)
    # Deep shade keeps all of a colour's saturation, which a darker material of the same hue seldom has.
    reach = reach + np.where((along > 0.7 * saturation) & (saturation > 0.08), in_shade, 0)
    squares = (
        (across / (noise + 0.14 * np.maximum(along, 0))) ** 2
        + ((along - saturation) / (noise + spread)) ** 2
        + ((np.maximum(lightness, 0.18) - np.maximum(own_lightness, 0.18)) / reach) ** 2
    )
    return np.asarray(np.sqrt(squares))


def palette(tints: Array) -> list[Material]:
    """The peaks of these tints' density, the largest first."""
    sample = tints[np.random.default_rng(0).integers(len(tints), size=_SAMPLES)]
    apart = distance(sample[None], sample[:, None])
    apart = np.maximum(apart, apart.T)
    nearness = np.exp(-4 * apart**2)
    # The tiny ramp breaks ties between equal pixels.
    density = nearness.sum(axis=1, dtype=np.float64) + np.linspace(0, 1e-4, _SAMPLES)
    is_peak = ~((apart < SAME) & (density[None] > density[:, None])).any(axis=1)
    is_peak &= density >= min(density.max(), _SMALLEST_SHARE * _SAMPLES / 3)
    peaks = np.array([np.average(sample, axis=0, weights=row) for row in nearness[is_peak]], np.float32)
    to_peaks = distance(sample[None], peaks[:, None])
    counts = np.bincount(to_peaks.argmin(axis=0)[to_peaks.min(axis=0) < OTHER], minlength=len(peaks))
    ranked = sorted(map(Material, peaks, counts / _SAMPLES), key=lambda material: -material.share)
    return ranked[:1] + [material for material in ranked[1:] if material.share >= _SMALLEST_SHARE]
