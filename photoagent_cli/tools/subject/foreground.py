"""The subject's own colours, where its soft edge is mixed with the old background's."""

import cv2
import numpy as np

from photoagent_cli.imaging.photo import Array, Photo, from_unit, to_unit


def foreground(photo: Photo) -> Array:
    """`photo.pixels`, with the old background's colour taken out wherever `photo.subject` is partial."""
    assert photo.subject is not None
    pixels, cover = to_unit(photo.pixels), to_unit(photo.subject)[..., None]
    front, back = (
        cv2.blur(pixels * share, (9, 9)) / (cv2.blur(share, (9, 9)).reshape(cover.shape) + 1e-5)
        for share in (cover**4, (1 - cover) ** 4)
    )
    unmixed = from_unit(front + cover * (pixels - cover * front - (1 - cover) * back), photo.pixels.dtype)
    return np.where((cover > 0) & (cover < 1), unmixed, photo.pixels)
