"""Shapes to build made-up products from. Each is a grid of points, rows x columns x 3, with y up."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.interpolate import CubicSpline, PchipInterpolator

from photoagent_cli.imaging.photo import Array


def block(centre: ArrayLike, radii: ArrayLike, roundness: float, steps: int = 48) -> Array:
    """A superellipsoid: a ball at a `roundness` of 1, a box near 0. Its poles are at the top and the bottom."""
    down, around = np.meshgrid(np.linspace(0, np.pi, steps), np.linspace(0, 2 * np.pi, 2 * steps), indexing="ij")
    ball = np.dstack([-np.sin(down) * np.sin(around), np.cos(down), -np.sin(down) * np.cos(around)])
    return np.asarray(ball / np.linalg.norm(ball, 2 / roundness, axis=2, keepdims=True) * radii + centre)


def tube(points: ArrayLike, radius: float, breadth: float = 1, across: ArrayLike = (1, 0.1, 0.2)) -> Array:
    """Along a curve through `points`, with closed ends. `breadth` times as wide toward `across`, it is a strap."""
    knots = np.asarray(points, float)
    curve = CubicSpline(np.arange(len(knots)), knots)
    places = np.linspace(0, len(knots) - 1, min(12 * len(knots), 100))
    places = np.concatenate([places[:1], places, places[-1:]])
    ahead = unit(curve(places, 1))
    thin = unit(np.cross(ahead, np.asarray(across, float)))
    turn = np.linspace(0, 2 * np.pi, 13)[:, None]
    ring = np.cross(thin, ahead)[:, None] * np.cos(turn) * breadth + thin[:, None] * np.sin(turn)
    ring[[0, -1]] *= 0.01
    return np.asarray(curve(places)[:, None] + radius * ring)


def lathe(radii: ArrayLike, heights: ArrayLike) -> Array:
    """A profile turned about the y axis."""
    knots = np.column_stack([np.asarray(radii), np.asarray(heights)])
    radius, height = PchipInterpolator(np.arange(len(knots)), knots)(np.linspace(0, len(knots) - 1, 50)).T[..., None]
    turn = np.linspace(0, 2 * np.pi, 72)
    return np.dstack([-radius * np.sin(turn), height + 0 * turn, -radius * np.cos(turn)])


def turned(points: Array, axis: int, angle: float) -> Array:
    first, second = (axis + 1) % 3, (axis + 2) % 3
    matrix = np.eye(3)
    matrix[first, first] = matrix[second, second] = np.cos(angle)
    matrix[first, second], matrix[second, first] = np.sin(angle), -np.sin(angle)
    return np.asarray(points @ matrix)


def normals(grid: Array) -> Array:
    """Of unit length, on either side of the surface."""
    return unit(np.cross(*np.gradient(grid, axis=(0, 1))))


def unit(vectors: Array) -> Array:
    return np.asarray(vectors / (np.sqrt(np.einsum("...i,...i", vectors, vectors))[..., None] + 1e-12))
