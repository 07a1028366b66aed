import math

import cv2
import numpy as np

from photoagent_cli.imaging.photo import Array, Mask, Photo, to_unit
from photoagent_cli.imaging.smoothing import blur_pixels
from photoagent_cli.tools.builtin.blur import Blur
from photoagent_cli.tools.context import Context

# Sigma at full strength, as a share of the picture's mean side.
_WIDEST = 0.03
# Sigma as a share of a face's size. Recognition needs about eight cycles across a face; this leaves under three.
_HIDING = 0.15


def apply(photo: Photo, params: Blur, context: Context) -> Photo:
    if not params.strength:
        return photo
    strength = params.strength / 100
    selection = None if params.region == "all" else context.selection
    if selection is not None and params.hides_identity:
        return photo.with_pixels(_hide(photo, selection, strength))
    sigma = max(_WIDEST * strength**1.5 * math.sqrt(photo.width * photo.height), 0.5 * context.scale)
    if selection is None:
        return photo.with_pixels(
            blur_pixels(photo.pixels, sigma, None if photo.alpha is None else to_unit(photo.alpha))
        )

    # A mask is a little off at its edge, where the subject's colour would leak in: those pixels hardly count.
    rim = 2 * round(max(photo.size) / 600 + 0.5) + 1
    core = cv2.erode(cv2.inRange(selection, np.array(250), np.array(255)), np.ones((rim, rim), np.uint8))
    weight = cv2.addWeighted(core, 0.999 / 255, selection, 0.001 / 255, 0, dtype=cv2.CV_32F)
    if photo.alpha is not None:
        weight *= to_unit(photo.alpha)
    return photo.with_pixels(blur_pixels(photo.pixels, sigma, weight))


def _hide(photo: Photo, selection: Mask, strength: float) -> Array:
    """Each part of the selection is blurred by its own size, so a close-up is hidden as well as a passer-by."""
    result = photo.pixels.copy()
    outlines, _ = cv2.findContours(selection, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    # Largest last: where boxes overlap, the stronger blur wins.
    for left, top, width, height in sorted(map(cv2.boundingRect, outlines), key=lambda box: max(box[2:])):
        box = np.s_[top : top + height, left : left + width]
        sigma = max(_HIDING * (1 + strength / 2) * max(width, height), 2)
        weight = None if photo.alpha is None else to_unit(photo.alpha[box])
        result[box] = blur_pixels(photo.pixels[box], sigma, weight)
    return result
