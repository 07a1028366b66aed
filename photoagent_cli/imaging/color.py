"""Colour spaces. Every function takes and returns float32 with the channels last, in an array of any shape.

sRGB and linear values run from 0 to 1. Results are not clipped to the gamut: `from_unit` does that.
"""

import numpy as np
from numpy.typing import ArrayLike

from photoagent_cli.imaging.photo import Array

# Rec. 709, for linear light.
LUMINANCE = np.array([0.2126, 0.7152, 0.0722], np.float32)
# Rec. 601: on encoded values it follows perceived lightness more closely, and it is JPEG's own Y.
LUMA = np.array([0.299, 0.587, 0.114], np.float32)

_TO_XYZ = np.array([[0.412453, 0.357580, 0.180423], [0.212671, 0.715160, 0.072169], [0.019334, 0.119193, 0.950227]])
_TO_WHITE_RELATIVE_XYZ = _TO_XYZ / _TO_XYZ.sum(axis=1, keepdims=True)
_TO_LAB = np.array([[0, 116, 0], [500, -500, 0], [0, 200, -200]])
_LAB_KNEE = 6 / 29
_TO_CONES = np.array(
    [
        [0.4122214708, 0.5363325363, 0.0514459929],
        [0.2119034982, 0.6806995451, 0.1073969566],
        [0.0883024619, 0.2817188376, 0.6299787005],
    ]
)
_TO_OKLAB = np.array(
    [
        [0.2104542553, 0.7936177850, -0.0040720468],
        [1.9779984951, -2.4285922050, 0.4505937099],
        [0.0259040371, 0.7827717662, -0.8086757660],
    ]
)


def to_linear(srgb: ArrayLike) -> Array:
    values = np.asarray(srgb, np.float32)
    return np.where(values <= 0.04045, values / 12.92, ((np.maximum(values, 0) + 0.055) / 1.055) ** 2.4)


def to_srgb(linear: ArrayLike) -> Array:
    values = np.asarray(linear, np.float32)
    return np.where(values <= 0.0031308, values * 12.92, 1.055 * np.maximum(values, 0) ** (1 / 2.4) - 0.055)


def linear_pixels(pixels: Array) -> Array:
    """`to_linear(to_unit(pixels))`, by table."""
    table: Array = to_linear(np.linspace(0, 1, np.iinfo(pixels.dtype).max + 1))[pixels]
    return table


def luminance(linear: ArrayLike) -> Array:
    return np.asarray(np.asarray(linear, np.float32) @ LUMINANCE)


def luma(srgb: ArrayLike) -> Array:
    return np.asarray(np.asarray(srgb, np.float32) @ LUMA)


def to_lab(srgb: ArrayLike) -> Array:
    """CIELAB under D65, with L from 0 to 100."""
    xyz = _mix(to_linear(srgb), _TO_WHITE_RELATIVE_XYZ)
    return _mix(np.where(xyz > _LAB_KNEE**3, np.cbrt(xyz) - 4 / 29, xyz / (3 * _LAB_KNEE**2)), _TO_LAB)


def from_lab(lab: ArrayLike) -> Array:
    root = _mix(lab, np.linalg.inv(_TO_LAB))
    xyz = np.where(root + 4 / 29 > _LAB_KNEE, (root + 4 / 29) ** 3, root * (3 * _LAB_KNEE**2))
    return to_srgb(_mix(xyz, np.linalg.inv(_TO_WHITE_RELATIVE_XYZ)))


def to_oklab(srgb: ArrayLike) -> Array:
    """Oklab, with L from 0 to 1. Its hue holds steady as chroma changes, where CIELAB's blue turns purple."""
    return _mix(np.cbrt(_mix(to_linear(srgb), _TO_CONES)), _TO_OKLAB)


def from_oklab(oklab: ArrayLike) -> Array:
    return to_srgb(_mix(_mix(oklab, np.linalg.inv(_TO_OKLAB)) ** 3, np.linalg.inv(_TO_CONES)))


def _mix(colors: ArrayLike, matrix: Array) -> Array:
    return np.asarray(np.asarray(colors, np.float32) @ matrix.T.astype(np.float32))
