"""What the outlining network is told about each pixel. Training and selection both build its input here."""

import cv2
import numpy as np

from photoagent_cli.imaging.color import linear_pixels, luminance
from photoagent_cli.imaging.photo import Array
from photoagent_cli.imaging.planes import nearby_mean, ramp

CHANNELS = 14
_TO_CONES = np.array([[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.6300]], np.float32)
_TO_OKLAB = np.array([[0.2105, 0.7936, -0.0041], [1.9780, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]], np.float32)
# Added to linear light, so that noise in black has no hue.
_FLARE = np.float32(0.003)
_BINS = 24


def to_tints(pixels: Array) -> Array:
    """Oklab lightness, then a and b divided by it, which shade leaves nearly unchanged. For an 8-bit picture."""
    cones = cv2.transform(linear_pixels(pixels) + _FLARE, _TO_CONES)
    light, red, yellow = cv2.split(cv2.transform(np.cbrt(cones), _TO_OKLAB))
    return np.dstack([light, red / light, yellow / light])


def typical_color(pixels: Array) -> Array:
    """The 8-bit colour of those in a list of pixels that are neither in shade nor in a highlight."""
    sample = pixels[:: len(pixels) // 20_000 + 1]
    ranked = sample[np.argsort(luminance(linear_pixels(sample)), kind="stable")]
    return np.asarray(np.median(ranked[len(ranked) * 2 // 5 : len(ranked) * 3 // 5 + 1], axis=0).round(), pixels.dtype)


def tint_distance(tints: Array, other: Array) -> Array:
    """About 1 between two dyes that are just told apart. Lightness counts little, since folds change it."""
    difference = tints - other
    saturation = np.minimum(np.hypot(tints[..., 1], tints[..., 2]), np.hypot(other[..., 1], other[..., 2]))
    hue = np.hypot(difference[..., 1], difference[..., 2]) / (0.035 + 0.2 * saturation)
    return np.asarray(np.hypot(difference[..., 0] / 0.2, hue))


def has_hue(tints: Array, tint: Array) -> Array:
    """From 0 to 1, at any lightness and however pale. Greys have none."""
    strength, own = np.hypot(tints[..., 1], tints[..., 2]) + 1e-6, np.hypot(*tint[1:]) + 1e-6
    agreement = ramp((tints[..., 1] * tint[1] + tints[..., 2] * tint[2]) / (strength * own), 0.85, 0.93)
    return np.asarray(agreement * ramp(strength, 0.02, 0.05) * ramp(own, 0.05, 0.09))


def gather_evidence(tints: Array, color: Array, likeness: Array, body: Array, subject: Array) -> Array:
    """Channels first, for a material of the tint `color`. The planes run from 0 to 1 and may have any size:
    `likeness` to the material by features, the chance of skin or hair, and the subject's mask."""
    size = tints.shape[1::-1]
    likeness, body, subject = (cv2.resize(plane, size) for plane in (likeness, body, subject))
    saturation = float(np.hypot(*color[1:]))
    cosine, sine = color[1:] / max(saturation, 1e-6)
    offset = tints - color
    light, along, across = cv2.split(
        cv2.transform(offset, np.array([[1, 0, 0], [0, cosine, sine], [0, -sine, cosine]]))
    )

    coarse = np.s_[1::3, 1::3]
    sample = np.ascontiguousarray(tints[coarse])
    inside = likeness[coarse] ** 3 * subject[coarse] * np.exp(-tint_distance(sample, color) / 2)
    outside = (1 - likeness[coarse]) ** 3
    scale = np.array([[1, 9, 9]], np.float32)
    near, far = (
        np.sqrt(cv2.transform((tints - cv2.resize(nearby_mean(sample, weight, halvings=1), size)) ** 2, scale))
        for weight in (inside, outside)
    )
    planes = [
        2 * tints[..., 0] - 1,
        *(compress(plane) for plane in (6 * light, 20 * along, 20 * across, 12 * near, 12 * far)),
        _color_odds(offset, inside, outside * (0.1 + subject[coarse])),
        compress(20 * np.hypot(tints[..., 1], tints[..., 2])),
        # Signed, unlike the rest: skin, wood and brass are warm.
        compress(10 * (tints[..., 1] + tints[..., 2])),
        np.full_like(light, 2 * color[0] - 1),
        np.full_like(light, np.sqrt(4 * saturation)),
        *(2 * plane - 1 for plane in (likeness, body, subject)),
    ]
    return np.stack(planes, dtype=np.float32)


def compress(values: Array) -> Array:
    return np.asarray(2 * values / (1.5 + np.abs(values)))


def _color_odds(offset: Array, inside: Array, outside: Array) -> Array:
    """How much commoner each pixel's colour is in the material than around it, from -1 to 1."""
    spread = compress(offset * np.array([6, 20, 20], np.float32))
    light, red, yellow = cv2.split(((spread + 2) * (_BINS / 4)).astype(np.int32))
    cells = (light * _BINS + red) * _BINS + yellow
    nearness = np.exp(-(np.subtract.outer(np.arange(_BINS), np.arange(_BINS)) ** 2))
    densities = []
    for weight in (inside, outside):
        counts = np.bincount(cells[1::3, 1::3].ravel(), weight.ravel(), _BINS**3).reshape((_BINS,) * 3)
        for _ in range(3):
            counts = np.moveaxis(counts @ nearness, 2, 0)
        densities.append(counts.ravel() / (inside.sum() + 1e-3) + 3e-4)
    return np.asarray(np.tanh(np.log(densities[0] / densities[1]) / 4).astype(np.float32)[cells])
