"""Haze removal by the dark channel prior (He, Sun and Tang, 2009).

Nearly every patch of a clear scene has a channel near black, so what lifts the darkest channel is haze.
"""

import cv2
import numpy as np

from photoagent_cli.imaging.photo import Array, from_unit, to_unit
from photoagent_cli.imaging.tiles import tiles

_WORK_EDGE = 384
_PATCH = np.ones((9, 9), np.uint8)
_WIDE_PATCH = np.ones((81, 81), np.uint8)
# Some haze stays, or distance no longer reads as distance.
_MOST_REMOVED = 0.9
# Dividing by less than this turns noise and JPEG blocks into detail.
_MIN_TRANSMISSION = 0.3


def dehaze(pixels: Array, strength: float) -> Array:
    """`strength` runs from 0 to 1."""
    if strength == 0:
        return pixels
    height, width = pixels.shape[:2]
    factor = min(_WORK_EDGE / max(height, width), 1)
    size = max(round(width * factor), 1), max(round(height * factor), 1)
    small = to_unit(cv2.resize(pixels, size, interpolation=cv2.INTER_AREA))
    airlight = _airlight(small)
    transmission = np.maximum(1 - strength * _MOST_REMOVED * _haze(small, airlight), _MIN_TRANSMISSION)
    gain = cv2.resize(1 / transmission, (width, height), interpolation=cv2.INTER_LINEAR)

    result = np.empty_like(pixels)
    for tile in tiles(pixels.shape, 512):
        hazy = to_unit(pixels[tile.core])
        clear = (hazy - airlight) * gain[tile.core][..., None] + airlight
        # What is brighter than the haze would only clip, and a floor keeps dark detail out of pure black.
        result[tile.core] = from_unit(np.clip(clear, hazy * 0.15, hazy), pixels.dtype)
    return result


def _airlight(small: Array) -> Array:
    """The haze's own colour: that of the haziest patches."""
    dark = cv2.erode(small.min(axis=2), _PATCH)
    color = small[dark >= np.quantile(dark, 0.99)].mean(axis=0)
    airlight: Array = np.maximum(color, 0.5)
    return airlight


def _haze(small: Array, airlight: Array) -> Array:
    """The share of each pixel's light that is haze."""
    darkest = np.minimum((small / airlight).min(axis=2), 1)
    # An opening follows outlines, where the usual minimum filter leaves a halo around them.
    haze = cv2.morphologyEx(darkest, cv2.MORPH_OPEN, _PATCH)
    # Pale walls, skin and sky lift the dark channel too. Real haze also lifts the darkest things in the scene
    # and in each wide part of it, so those bound how much of it there can be.
    veil = np.quantile(haze, 0.02) + cv2.GaussianBlur(cv2.erode(haze, _WIDE_PATCH), (0, 0), len(_WIDE_PATCH) / 3)
    bound = 0.06 + 0.62 * veil.astype(np.float32)
    smooth: Array = cv2.bilateralFilter(np.minimum(haze, bound), 15, 0.1, 6)
    return cv2.min(smooth, haze + 0.02)
