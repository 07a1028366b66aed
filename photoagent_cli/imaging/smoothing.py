"""Blurs of any radius in nearly constant time, which take colour only from the pixels that count."""

import cv2
import numpy as np

from photoagent_cli.imaging.photo import Array, Photo, from_unit, to_unit

# A Gaussian this wide hides the grid of the smaller copy that it runs on.
_REDUCED_SIGMA = 2.5


def blur_pixels(pixels: Array, sigma: float, weight: Array | None = None) -> Array:
    """A Gaussian blur. With `weight` (float32, 0 to 1), each pixel contributes that much, so what is left out
    leaves no halo. Pixels with nothing in reach keep the plain blur."""
    height, width = pixels.shape[:2]
    factor = max(1, int(sigma / _REDUCED_SIGMA))
    size = -(-width // factor), -(-height // factor)

    def soften(values: Array) -> Array:
        return cv2.GaussianBlur(cv2.resize(values, size, interpolation=cv2.INTER_AREA), (0, 0), sigma / factor)

    small = soften(pixels)
    if weight is not None:
        total = soften(weight)
        reached = total > 1e-7
        for channel in range(3):
            weighted = soften(to_unit(pixels[..., channel]) * weight) / np.maximum(total, 1e-7)
            np.copyto(small[..., channel], from_unit(weighted, pixels.dtype), where=reached)
    return small if factor == 1 else cv2.resize(small, (width, height), interpolation=cv2.INTER_LINEAR)


def with_colors_extended(photo: Photo, reach: float) -> Photo:
    """Transparent pixels within `reach` take the colour of the visible ones nearby, so that a filter finds no
    edge in whatever the file happened to store there."""
    if photo.alpha is None or photo.alpha.all():
        return photo
    nearby = blur_pixels(photo.pixels, reach / 3, to_unit(photo.alpha))
    np.copyto(nearby, photo.pixels, where=(photo.alpha > 0)[..., None])
    return photo.with_pixels(nearby)
