"""The rendered product shots in samples/, with their exact masks."""

from functools import cache
from pathlib import Path

import numpy as np
from PIL import Image

from photoagent_cli.imaging.photo import Photo

SAMPLES = Path(__file__).parents[2] / "samples"
NAMES = ("bottle", "handbag", "mug", "stool-mustard", "stool-teal")


def sample_path(name):
    return SAMPLES / f"{name}.jpg"


def mask_path(name):
    return SAMPLES / ".masks" / f"{name}.png"


@cache
def sample(name, *, subject=True):
    """The photo, with its exact mask as the subject unless told otherwise. Its arrays are read-only."""
    with Image.open(sample_path(name)) as picture, Image.open(mask_path(name)) as mask:
        return Photo(np.asarray(picture), subject=np.asarray(mask) if subject else None)
