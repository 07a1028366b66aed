"""One pass of a network over a picture, computed once for every step that asks."""

import hashlib
from collections.abc import Callable
from typing import Protocol

import cv2
import numpy as np

from photoagent_cli.backends.weights import catalogue
from photoagent_cli.imaging.photo import Array
from photoagent_cli.settings import Settings

_IMAGENET_MEAN = np.array([0.485, 0.456, 0.406], np.float32)
_IMAGENET_DEVIATION = np.array([0.229, 0.224, 0.225], np.float32)


class VisionContext(Protocol):
    """The part of a tool's `Context` that this package needs."""

    settings: Settings

    def cached(self, key: str, compute: Callable[[], dict[str, Array]]) -> dict[str, Array]: ...

    def checkpoint(self) -> None: ...


def cached_pass(
    model: str, picture: Array, context: VisionContext, run: Callable[[], dict[str, Array]]
) -> dict[str, Array]:
    """What `run` makes of `picture` with a catalogue model, keyed by the weights and the picture's bytes."""
    context.checkpoint()
    digest = hashlib.sha256(picture.tobytes()).hexdigest()
    return context.cached(f"{model} {catalogue()[model].checksum} {picture.shape} {digest}", run)


def halve_toward(pixels: Array, size: tuple[int, int]) -> Array:
    """A copy that is still well over `size`. OpenCV averages by exactly two far faster than by any other factor."""
    # An odd last row is a third of a pixel of `size` at most.
    while pixels.shape[1] > 3 * size[0] and pixels.shape[0] > 3 * size[1]:
        rows, columns = pixels.shape[0] // 2, pixels.shape[1] // 2
        pixels = cv2.resize(pixels[: 2 * rows, : 2 * columns], (columns, rows), interpolation=cv2.INTER_AREA)
    return pixels


def resize_for_network(pixels: Array, size: tuple[int, int]) -> Array:
    pixels = halve_toward(pixels, size)
    is_shrinking = size[0] * size[1] < pixels.shape[0] * pixels.shape[1]
    return cv2.resize(pixels, size, interpolation=cv2.INTER_AREA if is_shrinking else cv2.INTER_CUBIC)


def imagenet_batch(pixels: Array, white: int = 255) -> Array:
    """8-bit pixels as a batch of one, channels first, normalised as networks trained on ImageNet expect."""
    normalised = (pixels / np.float32(white) - _IMAGENET_MEAN) / _IMAGENET_DEVIATION
    return np.ascontiguousarray(normalised.transpose(2, 0, 1)[None])
