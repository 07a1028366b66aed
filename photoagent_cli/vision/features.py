"""What each patch of a picture shows, as DINOv2-small describes it (Oquab et al. 2023)."""

import math
from typing import NamedTuple

import numpy as np

from photoagent_cli.backends.exported import load_exported
from photoagent_cli.imaging.photo import Array
from photoagent_cli.vision.passes import VisionContext, cached_pass, halve_toward, imagenet_batch, resize_for_network

FEATURES_MODEL = "dinov2-small"
PATCH = 14
# Every picture is seen as about this many patches, whatever its size and shape.
_PATCHES = 32 * 32
_MOST_ALONG = 128


class Features(NamedTuple):
    """Three depths of the network, each rows x columns x 384 in float32. The grid spans the whole picture."""

    # Colour and texture.
    early: Array
    # Parts and materials.
    middle: Array
    # Things.
    late: Array


def patch_features(pixels: Array, context: VisionContext) -> Features:
    """The features of 8-bit RGB pixels of any size."""
    rows, columns = patch_grid(pixels.shape)
    picture = resize_for_network(pixels, (columns * PATCH, rows * PATCH))

    def run() -> dict[str, Array]:
        depths = load_exported(FEATURES_MODEL, context.settings).run(imagenet_batch(picture))
        return {name: depth.astype(np.float16) for name, depth in zip(Features._fields, depths, strict=True)}

    stored = cached_pass(FEATURES_MODEL, picture, context, run)
    return Features(*(stored[name].astype(np.float32).reshape(rows, columns, -1) for name in Features._fields))


def overview_of(pixels: Array) -> Array:
    """A smaller copy that still holds all that the network will see."""
    rows, columns = patch_grid(pixels.shape)
    return halve_toward(pixels, (columns * PATCH, rows * PATCH))


def patch_grid(shape: tuple[int, ...]) -> tuple[int, int]:
    """The rows and columns of patches for a picture of `shape`."""
    scale = math.sqrt(_PATCHES / (shape[0] * shape[1]))
    rows, columns = (min(max(round(side * scale), 1), _MOST_ALONG) for side in shape[:2])
    return rows, columns
