import numpy as np

from photoagent_cli.imaging.photo import Photo, from_unit, to_unit
from photoagent_cli.tools.context import Context
from photoagent_halftone import Halftone

# How quickly a dot's edge goes from ink to paper.
_HARDNESS = 6


def apply(photo: Photo, params: Halftone, context: Context) -> Photo:
    frequency = 2 * np.pi * params.dots / min(photo.size)
    across, down = (np.cos(frequency * np.arange(side, dtype=np.float32)) for side in photo.size)
    screen = (2 + across + down[:, None])[..., None] / 4
    values = to_unit(photo.pixels)
    printed = np.clip(values + _HARDNESS * (values - screen), 0, 1)
    return photo.with_pixels(from_unit(values + params.strength / 100 * (printed - values), photo.pixels.dtype))
