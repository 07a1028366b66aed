"""Edge-preserving smoothing on each level of a pyramid, as strong as the noise measured on that level.

Brightness and colour are treated apart: the eye forgives soft colour, and colour noise is the uglier kind.
"""

import cv2
import numpy as np

from photoagent_cli.imaging.photo import Array, Photo, from_unit, to_unit
from photoagent_cli.imaging.smoothing import with_colors_extended
from photoagent_cli.imaging.tiles import tiles
from photoagent_cli.tools.builtin.denoise import Denoise
from photoagent_cli.tools.context import Context

_LEVELS = 4
# The reach of the filters on the coarsest level, in pixels of the finest.
_MARGIN = 40
_PATCH = 64
_MAX_PATCHES_ACROSS = 14
# The noise left on each level after white noise of 1, and the share of it in that level's own band.
_WHITE_NOISE = np.array([1, 0.273, 0.123, 0.06])
_BAND_SHARE = 0.85
# Demosaicing and JPEG move noise to coarser levels, but by no more than this factor a level. More is texture.
_COARSENING = np.array([1.35, 2.5, 2.5])
_LEAST_NOISE = 0.5 / 255
_OPPONENT = np.array([[1, 1, 1], [1, 0, -1], [1, -2, 1]]) / np.sqrt([[3], [2], [6]])


def apply(photo: Photo, params: Denoise, context: Context) -> Photo:
    if not params.strength:
        return photo
    pixels = with_colors_extended(photo, _MARGIN).pixels
    noise = measure_noise(photo) * (params.strength / 50) ** 0.75
    result = np.empty_like(pixels)
    for tile in tiles(pixels.shape, 640, margin=_MARGIN):
        planes = cv2.split(cv2.transform(to_unit(pixels[tile.padded]), _OPPONENT))
        clean = cv2.merge([_clean(plane, noise[:, index], is_color=index > 0) for index, plane in enumerate(planes)])
        result[tile.core] = from_unit(cv2.transform(clean[tile.inner], _OPPONENT.T), pixels.dtype)
    return photo.with_pixels(result)


def _clean(plane: Array, noise: Array, *, is_color: bool) -> Array:
    if len(noise) > 1:
        coarse = cv2.pyrDown(plane)
        correction = _clean(coarse, noise[1:], is_color=is_color) - coarse
        plane = plane + cv2.pyrUp(correction, dstsize=plane.shape[::-1])
    # A guided filter with the plane as its own guide: flat where the local variance is the noise's, kept above it.
    # Squaring the variances makes that switch sharper.
    window, threshold = ((5, 5), 1.7 * noise[0]) if is_color else ((3, 3), 1.2 * noise[0])
    mean = cv2.blur(plane, window)
    activity = (cv2.blur(plane * plane, window) - mean * mean) ** 2
    kept = activity / (activity + np.float32(threshold**4 + 1e-20))
    return np.asarray(cv2.blur(kept, window) * plane + cv2.blur(mean - kept * mean, window))


def measure_noise(photo: Photo) -> Array:
    """Per level and channel, from the quieter of some patches spread over the picture."""
    tops, lefts = (
        np.linspace(0, max(side - _PATCH, 0), min(side // _PATCH + 1, _MAX_PATCHES_ACROSS)).astype(int)
        for side in (photo.height, photo.width)
    )
    windows = [np.s_[top : top + _PATCH, left : left + _PATCH] for top in tops for left in lefts]
    measures = np.array([_band_noise(to_unit(photo.pixels[window])) for window in windows])
    # Blown, blank and transparent areas hide the noise that the rest has.
    telling = measures[:, 0, 0] > _LEAST_NOISE / 2
    if photo.alpha is not None:
        telling &= [photo.alpha[window].all() for window in windows]
    noise = np.quantile(measures[telling], 0.3, axis=0) if telling.any() else np.zeros((_LEVELS, 3))
    relative = np.maximum(noise / _WHITE_NOISE[:, None], _LEAST_NOISE)
    for level in range(1, _LEVELS):
        relative[level] = np.minimum(relative[level], relative[level - 1] * _COARSENING ** (1 / level))
    return np.asarray(relative * _WHITE_NOISE[:, None])


def _band_noise(patch: Array) -> list[Array]:
    values = cv2.transform(patch, _OPPONENT)
    levels = []
    for _ in range(_LEVELS):
        coarse = cv2.pyrDown(values)
        band = values - cv2.pyrUp(coarse, dstsize=values.shape[1::-1])
        # The median deviation ignores edges; 0.6745 of it is a Gaussian's sigma.
        levels.append(np.median(np.abs(band).reshape(-1, 3), axis=0) / 0.6745 / _BAND_SHARE)
        values = coarse
    return levels
