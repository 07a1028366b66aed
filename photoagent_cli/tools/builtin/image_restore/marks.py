"""Measure a picture's thin, light marks and what surrounds them. For dark marks, measure its negative."""

from dataclasses import dataclass

import cv2
import numpy as np

from photoagent_cli.imaging.photo import Array

NEIGHBOURS = np.ones((3, 3), np.uint8)
# Marks up to about 5 pixels wide vanish under it.
_DISC = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (7, 7))
# A share of the long edge.
_SURROUNDINGS = 0.018


@dataclass(frozen=True)
class Marks:
    """`labels` numbers the marks from 1, and the other fields have an entry for each."""

    labels: Array
    area: Array
    # Shares of the picture's long edge.
    length: Array
    width: Array
    # The short side of its box over the long one: near 0 for a level or upright line.
    slant: Array
    # Grey levels above the surroundings, and that as a share of the way to white.
    contrast: Array
    opacity: Array
    # Grey levels: the fine detail around the mark, the scene's edges around it, and an edge that it runs along.
    texture: Array
    structure: Array
    beside: Array
    # The share of the mark that runs along no edge.
    in_the_open: Array
    # Grey levels: how much darker the mark's place is than all that encloses it.
    hollow: Array
    # Grey levels by which the mark outshines everything broad in the picture.
    excess: Array
    # The share of the surroundings that other marks cover.
    crowding: Array


def measure_marks(gray: Array) -> Marks:
    edge = max(gray.shape)
    median = cv2.medianBlur(gray, 11)
    # The opening follows corners but sinks into noise, and the median does the opposite.
    scene = cv2.max(median, cv2.morphologyEx(gray, cv2.MORPH_OPEN, _DISC))
    ridge, valley = cv2.subtract(gray, scene).astype(np.float32), cv2.subtract(median, gray).astype(np.float32)
    headroom = np.maximum(255 - scene.astype(np.float32), 40)
    marked = ridge > 4 + 0.04 * headroom + 2.5 * np.sqrt(cv2.blur(valley * valley, (13, 13)))
    count, labels, stats, _ = cv2.connectedComponentsWithStats(marked.view(np.uint8))
    members = labels[marked]
    area = np.maximum(stats[:, cv2.CC_STAT_AREA], 1)
    sides = np.maximum(stats[:, [cv2.CC_STAT_WIDTH, cv2.CC_STAT_HEIGHT]], 1)
    length = np.hypot(*sides.T)

    def mean(values: Array, weights: Array | float = 1) -> Array:
        weights = np.broadcast_to(weights, members.shape)
        return np.bincount(members, values[marked] * weights, count) / np.maximum(
            np.bincount(members, weights, count), 1
        )

    window = 2 * max(round(_SURROUNDINGS * edge), 8) + 1

    def around(values: Array) -> Array:
        return mean(cv2.boxFilter(values, cv2.CV_32F, (window, window)))

    unmarked = 1 - cv2.dilate(marked.view(np.uint8), NEIGHBOURS)
    slope = cv2.morphologyEx(scene, cv2.MORPH_GRADIENT, NEIGHBOURS)
    step = cv2.morphologyEx(scene, cv2.MORPH_GRADIENT, np.ones((9, 9), np.uint8))
    # A long mark's own share of the window is a band across it.
    own = np.minimum(area, 1.2 * window * np.minimum(area / length, 5)) / window**2
    return Marks(
        labels,
        area,
        length=length / edge,
        width=area / length / edge,
        slant=sides.min(axis=1) / sides.max(axis=1),
        contrast=mean(ridge, ridge[marked]),
        opacity=mean(ridge / headroom, ridge[marked]),
        texture=around((ridge + valley) * unmarked),
        structure=around(slope) * window / 31,
        beside=mean(step),
        in_the_open=mean(step < 28),
        hollow=mean(cv2.morphologyEx(scene, cv2.MORPH_BLACKHAT, np.ones((2 * window + 1,) * 2, np.uint8))),
        excess=mean(gray, ridge[marked]) - np.quantile(scene[::2, ::2], 0.995),
        crowding=np.maximum(around(marked.view(np.uint8)) - own, 0),
    )
