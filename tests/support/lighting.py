"""Pictures under known light, for the tone and colour tools."""

import numpy as np
from skimage import data

from photoagent_cli.imaging.color import linear_pixels, to_lab, to_srgb
from photoagent_cli.imaging.photo import Photo, from_unit, to_unit

PRODUCT = np.s_[40:90, 35:85]


def scene(name="astronaut"):
    return Photo(np.ascontiguousarray(getattr(data, name)()[::2, ::2]))


def on_paper(product, paper=(225, 225, 225)):
    """A shaded block on paper whose light falls off a little."""
    pixels = np.linspace(0.98, 1, 120)[:, None, None] * np.full((120, 120, 3), paper)
    pixels[PRODUCT] = np.linspace(0.8, 1, 50)[:, None] * product
    return Photo(np.rint(pixels).astype(np.uint8))


def relit(photo, stops):
    return photo.with_pixels(from_unit(to_srgb(linear_pixels(photo.pixels) * np.exp2(stops)), np.uint8))


def distance(first, second):
    """The mean CIE76 difference of two arrays of pixels."""
    return np.linalg.norm(to_lab(to_unit(first)) - to_lab(to_unit(second)), axis=-1).mean()
