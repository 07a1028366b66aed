"""The subject at working size, with what the published networks see in it."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from photoagent_cli.imaging.morphology import bounding_window
from photoagent_cli.imaging.photo import Array, Mask, to_8bit, to_unit
from photoagent_cli.imaging.tiles import Window
from photoagent_cli.vision.features import patch_features
from photoagent_cli.vision.material.evidence import to_tints
from photoagent_cli.vision.material.networks import KINDS, Parts, find_parts
from photoagent_cli.vision.passes import VisionContext, resize_for_network
from photoagent_cli.vision.pointing import QUICK_SIDE, embed

# The outlining network was trained on subjects of about this many pixels across.
_WORKING_EDGE = 768
# A subject that covers less of the picture than this gets features of its own, from a crop.
_SMALL_SUBJECT = 0.3


@dataclass(frozen=True)
class View:
    """`window` is its place in the photo, and every plane spans that."""

    window: Window
    pixels: Array
    subject: Array
    parts: Parts
    # SAM's.
    embeddings: list[Array]
    # The kinds of product that run off the top or the bottom of the photo.
    cut_off: frozenset[str] = frozenset()

    def enlarge(self, plane: Array) -> Array:
        return cv2.resize(plane, self.subject.shape[::-1])

    @cached_property
    def tints(self) -> Array:
        return to_tints(self.pixels)

    @cached_property
    def body(self) -> Array:
        """The chance that each pixel is skin or hair."""
        return self.enlarge(self.parts.chance("body"))

    @cached_property
    def is_worn(self) -> bool:
        return float((self.body * self.subject).sum() / self.subject.sum()) > 0.03


def view_subject(pixels: Array, subject: Mask, context: VisionContext) -> View:
    window, size = frame_subject(subject > 127)
    small = to_8bit(resize_for_network(pixels[window], size))
    if is_small(window, subject.shape):
        parts = find_parts(patch_features(small, context))
    else:
        parts = crop_parts(find_parts(patch_features(to_8bit(pixels), context)), window, subject.shape)
    cover = to_unit(resize_for_network(subject[window], size))
    kinds = cv2.resize(parts.kinds, size).argmax(axis=2)
    ends = [row for row, edge in ((2, 0), (-3, -1)) if subject[edge].max() > 127]
    at_ends = np.bincount(kinds[ends][cover[ends] > 0.5], minlength=len(KINDS))
    cut_off = frozenset(kind for kind, count in zip(KINDS, at_ends, strict=True) if count > 0.05 * max(size))
    return View(window, small, cover, parts, embed(small, context, QUICK_SIDE), cut_off)


def frame_subject(area: Array) -> tuple[Window, tuple[int, int]]:
    """The window around a boolean area, and its working width and height."""
    extent = max(side.stop - side.start for side in bounding_window(area))
    window = bounding_window(area, 4 + extent // 16)
    shape = area[window].shape
    height, width = (max(round(side * min(_WORKING_EDGE / max(shape), 2)), 8) for side in shape)
    return window, (width, height)


def is_small(window: Window, shape: tuple[int, ...]) -> bool:
    rows, columns = window
    return bool((rows.stop - rows.start) * (columns.stop - columns.start) < _SMALL_SUBJECT * shape[0] * shape[1])


def crop_parts(parts: Parts, window: Window, shape: tuple[int, ...]) -> Parts:
    down, across = (
        np.linspace(side.start, side.stop, 2 * count + 1, dtype=np.float32)[1::2] * count / extent - 0.5
        for side, extent, count in zip(window, shape, parts.main.shape, strict=True)
    )
    columns, rows = np.meshgrid(across, down)
    planes = (parts.kinds, parts.main, parts.embedding)
    kinds, main, embedding = (cv2.remap(p, columns, rows, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE) for p in planes)
    return Parts(kinds, main, embedding / np.linalg.norm(embedding, axis=2, keepdims=True))
