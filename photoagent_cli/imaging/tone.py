"""The curves and matrices that the tone and colour tools are built from.

Levels are sRGB from 0 to 1, in one column for all channels or in three.
"""

import numpy as np
from numpy.typing import ArrayLike

from photoagent_cli.imaging.color import LUMA, luminance, to_linear, to_srgb
from photoagent_cli.imaging.color_ops import Matrix
from photoagent_cli.imaging.photo import Array

# A gain is exact where linear light to this power is negligible: up to about 170 of 255.
_SHOULDER_POWER = 6

# Stops per channel at an amount of 1. Warmth follows the black-body line, about 90 mired from daylight.
_WARM_STOPS = np.array([0.55, 0, -0.8])
_MAGENTA_STOPS = np.array([0.15, -0.3, 0.15])


def gain_keeping_white(levels: Array, gains: ArrayLike) -> Array:
    """Multiply the light by one gain, or by one per channel, easing off so that white stays white.
    A gain and its reciprocal undo each other."""
    linear, gains = np.broadcast_arrays(to_linear(levels), np.atleast_1d(gains))
    ramp = np.linspace(0, 1, 4097)
    columns = []
    for light, gain in zip(linear.T, gains[0], strict=True):
        lower = min(gain, 1 / gain)
        dimmed = lower * ramp + (1 - lower) * ramp**_SHOULDER_POWER
        columns.append(np.interp(light, ramp, dimmed) if gain < 1 else np.interp(light, dimmed, ramp))
    return to_srgb(np.stack(columns, axis=1))


def expose(levels: Array, stops: float) -> Array:
    """Brightening rolls the highlights off; darkening dims white too, as a shorter exposure would."""
    return gain_keeping_white(levels, 2**stops) if stops > 0 else to_srgb(to_linear(levels) * 2**stops)


def exact_gain(levels: Array, gains: ArrayLike, up_to: ArrayLike = 0) -> Array:
    """Multiply the light exactly, for a measured correction. Only the last quarter of the range, and nothing
    below the linear colour `up_to`, bends towards white, so that highlights neither clip nor take a tint."""
    linear, gain = to_linear(levels), np.asarray(gains, np.float32)
    ceiling = np.minimum(1, 1 / gain)
    knee = np.clip(np.asarray(up_to, np.float32), 0.75 * ceiling, 0.9999 * ceiling)
    past = np.maximum(linear - knee, 0) / (1 - knee)
    # After a deep cut white stays a little dim: rejoining it more steeply would magnify noise.
    rise = np.minimum(1 - knee * gain, 2 * gain * (1 - knee))
    slope = gain * (1 - knee) / rise
    bent = np.where(slope > 1, slope * past / (1 + (slope - 1) * past), slope * past + (1 - slope) * past**2)
    return to_srgb(np.minimum(linear, knee) * gain + rise * bent)


def add_contrast(levels: Array, amount: float) -> Array:
    """An S-curve (amount -1 to 1) about middle grey. Its slope stays positive, so nothing clips."""
    depth = amount * (0.85 if amount > 0 else 0.65)
    return np.asarray(levels - depth * np.sin(2 * np.pi * levels) / (2 * np.pi))


def lift_shadows(levels: Array, amount: float) -> Array:
    """Amount -1 to 1. Black stays black, and the change peaks a fifth of the way up."""
    return np.asarray(levels + amount * (1.4 if amount > 0 else 0.9) * levels * (1 - levels) ** 4)


def lift_highlights(levels: Array, amount: float) -> Array:
    """Amount -1 to 1. Lowering them spreads the brightest tones out, and takes white down a little."""
    return np.asarray(1 - lift_shadows(1 - levels, -amount) + 0.04 * min(amount, 0) * levels**4)


def white_balance_gains(warmth: float, tint: float) -> Array:
    """Linear gains for amounts from -1 to 1, which leave a grey as bright as it was."""
    gains = 2 ** (warmth * _WARM_STOPS + tint * _MAGENTA_STOPS)
    return np.asarray(gains / luminance(gains))


def saturate(factor: float) -> Matrix:
    """0 is grey and 1 changes nothing. Luma is kept."""
    return Matrix(factor * np.eye(3) + (1 - factor) * LUMA)
