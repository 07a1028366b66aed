"""An unsharp mask on brightness alone, held within each pixel's neighbours so that it draws no halo."""

import cv2
import numpy as np

from photoagent_cli.imaging.deblur import deblur
from photoagent_cli.imaging.photo import Array, Photo
from photoagent_cli.imaging.smoothing import with_colors_extended
from photoagent_cli.imaging.tiles import tiles
from photoagent_cli.tools.builtin.sharpen import Sharpen
from photoagent_cli.tools.context import Context

_FULL_AMOUNT = 3.5
# In 8-bit levels: detail this faint is noise, and an overshoot this small reads as crispness and not as a line.
_NOISE = 0.7
_OVERSHOOT = 6
_DEBLUR_REACH = 30


def apply(photo: Photo, params: Sharpen, context: Context) -> Photo:
    if not params.strength:
        return photo
    strength = params.strength / 100
    pixels = with_colors_extended(photo, _DEBLUR_REACH if params.deblur else 7).pixels
    if params.deblur:
        # The default strength undoes nearly all of the blur; what is left for the mask is a finishing touch.
        pixels, strength = deblur(pixels, min(1, strength * 2.25)), strength / 2
    # Larger pictures are softer per pixel, and are seen reduced.
    sigma = float(np.clip(max(photo.size) / context.scale / 2400, 0.9, 1.8)) * context.scale
    result = np.empty_like(pixels)
    for tile in tiles(pixels.shape, 384, margin=8):
        result[tile.core] = _sharpen(pixels[tile.padded], sigma, strength)[tile.inner]
    return photo.with_pixels(result)


def _sharpen(pixels: Array, sigma: float, strength: float) -> Array:
    level = np.iinfo(pixels.dtype).max / 255
    gray = cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY)
    bright = gray.astype(np.float32)
    detail = bright - cv2.GaussianBlur(bright, (0, 0), sigma)
    detail -= np.clip(detail, -_NOISE * level, _NOISE * level)
    wanted = detail * (_FULL_AMOUNT * strength)

    neighbours = np.ones((5, 5) if sigma > 1.3 else (3, 3), np.uint8)
    held = np.minimum(np.maximum(wanted, cv2.erode(gray, neighbours) - bright), cv2.dilate(gray, neighbours) - bright)
    allowed = _OVERSHOOT * level * strength**0.5
    change = np.rint(held + np.clip((wanted - held) * 0.4, -allowed, allowed)).astype(np.int32)
    depth = cv2.CV_8U if pixels.dtype == np.uint8 else cv2.CV_16U
    return cv2.add(pixels, cv2.merge([change] * 3), dtype=depth)
