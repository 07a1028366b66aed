"""Arithmetic on planes: boolean shapes, and smooth fields estimated from some pixels and read back at others.

Edges hold a few percent of a photo's pixels, so the arithmetic on them is done on lists of points.
"""

from typing import NamedTuple

import cv2
import numpy as np

from photoagent_cli.imaging.geometry import resize_mask
from photoagent_cli.imaging.photo import Array

# cv2.remap takes no side of 32,768 or more, so a list of points is folded into rows.
_ROW = 1024

Window = tuple[slice, slice]


class Points(NamedTuple):
    """Also an index: `plane[points]`."""

    rows: Array
    columns: Array


def points_in(chosen: Array) -> Points:
    return Points(*np.divmod(np.flatnonzero(chosen), chosen.shape[1]))


def read_at(field: Array, points: Points, shape: tuple[int, ...]) -> Array:
    """Interpolate a field that spans a picture of `shape`. One row for each point, one column for each channel."""
    count, channels = len(points.rows), field.shape[2] if field.ndim == 3 else 1
    if not count:
        return np.zeros((0, channels), np.float32)
    down, across = (
        np.resize((along.astype(np.float32) + 0.5) * (field.shape[axis] / shape[axis]) - 0.5, (-(-count // _ROW), _ROW))
        for axis, along in enumerate(points)
    )
    values = cv2.remap(field, across, down, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    return values.reshape(-1, channels)[:count]


def nearby_mean(values: Array, weights: Array, *, halvings: int = 0, reach: float = 0.2) -> Array:
    """The weighted mean of `values` around each cell, taken from ever farther where the weights are 0.

    `reach` is what a weight counts for at twice the distance: lower stays closer to the nearest pixels."""
    weights = weights.astype(np.float32, copy=False)
    weighted = cv2.multiply(values, cv2.merge([weights] * values.shape[2])) if values.ndim == 3 else values * weights
    total, weight = (_with_coarser(_halved(plane, halvings), reach) for plane in (weighted, weights))
    weight = np.maximum(weight, 1e-30)
    mean: Array = total / (weight[..., None] if total.ndim == 3 else weight)
    return mean


def _halved(plane: Array, times: int) -> Array:
    for _ in range(times):
        plane = cv2.resize(plane, [-(-side // 2) for side in plane.shape[1::-1]])
    return plane


def _with_coarser(level: Array, reach: float) -> Array:
    if max(level.shape[:2]) == 1:
        return level
    coarser = cv2.resize(_with_coarser(cv2.pyrDown(level), reach), level.shape[1::-1])
    return cv2.scaleAdd(coarser, reach, level)


def shrunk(plane: Array, factor: float) -> Array:
    width, height = (max(1, round(side / factor)) for side in plane.shape[1::-1])
    return plane if factor <= 1 else resize_mask(plane, (width, height))


def squared(vectors: Array) -> Array:
    """Each float32 colour's squared length, for a picture or a list of points."""
    if not vectors.size:
        return np.zeros(vectors.shape[:-1], np.float32)
    rows = vectors if vectors.ndim == 3 else vectors[None]
    return cv2.transform(rows * rows, np.ones((1, rows.shape[2]))).reshape(vectors.shape[:-1])


def grown(chosen: Array, radius: int) -> Array:
    """A boolean plane, dilated by a disc; eroded if the radius is negative."""
    disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * abs(radius) + 1,) * 2)
    return (cv2.dilate if radius > 0 else cv2.erode)(chosen.view(np.uint8), disc).view(bool)


def opened(chosen: Array, radius: int) -> Array:
    """Without the parts too thin to hold a disc."""
    return grown(grown(chosen, -radius), radius)


def regions(chosen: Array) -> tuple[Array, Array]:
    """A label for each pixel, 0 outside `chosen`, and for each label its left, top, width, height and area."""
    _, labels, stats, _ = cv2.connectedComponentsWithStats(chosen.view(np.uint8))
    return labels, stats


def joined_to(chosen: Array, seeds: Array) -> Array:
    """The connected parts of `chosen` that hold a seed."""
    count, found = cv2.connectedComponents(chosen.view(np.uint8))
    labels = np.asarray(found, np.int32)
    seeded = np.zeros(count, bool)
    seeded[labels[seeds & chosen]] = True
    return seeded.take(labels)


def window_around(chosen: Array, margin: int) -> Window:
    left, top, width, height = cv2.boundingRect(chosen.view(np.uint8))
    bottom, right = min(top + height + margin, chosen.shape[0]), min(left + width + margin, chosen.shape[1])
    return slice(max(top - margin, 0), bottom), slice(max(left - margin, 0), right)


def frame_of(shape: tuple[int, ...]) -> Array:
    frame = np.ones(shape, bool)
    margin = max(1, min(shape) // 25)
    frame[margin:-margin, margin:-margin] = False
    return frame


def overlap(first: Array, second: Array) -> float:
    """Intersection over union."""
    return int(np.count_nonzero(first & second)) / max(int(np.count_nonzero(first | second)), 1)


def hull_area(chosen: Array) -> float:
    contours, _ = cv2.findContours(chosen.view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    return cv2.contourArea(cv2.convexHull(np.concatenate(contours)))
