"""Split a picture in two along its cheapest outline (Boykov and Jolly 2001)."""

import cv2
import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import breadth_first_order, maximum_flow

from photoagent_cli.imaging.photo import Array

_INSIDE, _OUTSIDE = 0, 1
# SciPy's capacities are whole numbers.
_UNIT = 4
_BLOCK = 3
# Past this many linked pixels outside blocks, the flow can take minutes, so cheaper blocks stay whole too.
_MOST_PIXELS = 100_000


def cut_graph(odds: Array, cost: Array, sure: float, smooth: float) -> Array:
    """The area that gives the highest sum of `odds`, less the `cost` of each pixel along its outline.
    Pixels with odds beyond `sure` keep their side. For speed, a block that all costs `smooth` or more stays whole."""
    is_free = np.abs(odds) < sure
    if len(linked := cost[is_free & (cost > 0)]) > _MOST_PIXELS:
        smooth = min(smooth, np.partition(linked, _MOST_PIXELS)[_MOST_PIXELS])
    nodes = np.where(odds > 0, _INSIDE, _OUTSIDE).astype(np.int32)
    leaders, numbers = np.unique(_leaders(is_free & (cost >= smooth))[is_free], return_inverse=True)
    nodes[is_free] = 2 + numbers
    leaning = np.bincount(numbers, odds[is_free], len(leaders))
    own = 2 + np.arange(len(leaders))
    links = [(np.where(leaning > 0, _INSIDE, own), np.where(leaning > 0, own, _OUTSIDE), np.abs(leaning))]
    for first, second in (np.s_[1:], np.s_[:-1]), (np.s_[:, 1:], np.s_[:, :-1]):
        differ = nodes[first] != nodes[second]
        ends, price = (nodes[first][differ], nodes[second][differ]), np.minimum(cost[first], cost[second])[differ]
        links += [(*ends, price), (*ends[::-1], price)]
    tails, heads, prices = map(np.concatenate, zip(*links, strict=True))
    capacities = np.rint(_UNIT * prices).astype(np.int32)
    graph = csr_array((capacities, (tails.astype(np.int32), heads.astype(np.int32))), (len(own) + 2,) * 2)
    spare = graph - maximum_flow(graph, _INSIDE, _OUTSIDE).flow
    spare.eliminate_zeros()
    is_inside = np.zeros(len(own) + 2, bool)
    is_inside[breadth_first_order(spare, _INSIDE, return_predecessors=False)] = True
    return np.asarray(is_inside[nodes])


def _leaders(may_join: Array) -> Array:
    """Each pixel's number, or that of its block's first pixel where the whole block may join."""
    numbers = np.arange(may_join.size).reshape(may_join.shape)
    rows, columns = (np.arange(side) // _BLOCK * _BLOCK for side in may_join.shape)
    is_whole = cv2.erode(may_join.view(np.uint8), np.ones((_BLOCK, _BLOCK), np.uint8), anchor=(0, 0))
    corners = np.ix_(rows, columns)
    return np.where(is_whole[corners], numbers[corners], numbers)
