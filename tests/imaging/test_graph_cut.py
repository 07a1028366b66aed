from itertools import product

import numpy as np
import pytest

from photoagent_cli.imaging.graph_cut import cut_graph


def merit(area, odds, cost):
    down = np.minimum(cost[1:], cost[:-1])[area[1:] != area[:-1]]
    across = np.minimum(cost[:, 1:], cost[:, :-1])[area[:, 1:] != area[:, :-1]]
    return odds[area].sum() - down.sum() - across.sum()


@pytest.mark.parametrize("seed", range(5))
def test_no_other_area_does_better(seed):
    random = np.random.default_rng(seed)
    odds, cost = random.integers(-6, 7, (3, 4)).astype(float), random.integers(4, size=(3, 4)).astype(float)
    best = max(merit(np.reshape(area, (3, 4)), odds, cost) for area in product([False, True], repeat=12))
    assert merit(cut_graph(odds, cost, 99, 99), odds, cost) == best


@pytest.mark.parametrize(("leaning", "taken"), [(0.5, 41), (-0.5, 20)])
def test_a_blotchy_part_goes_whole_to_the_side_that_it_leans_to(leaning, taken):
    odds, cost = np.random.default_rng(0).normal(leaning, 1, (31, 61)), np.full((31, 61), 20.0)
    odds[:, :20], odds[:, 41:], cost[:, [19, 41]] = 9, -9, 0
    assert np.array_equal(cut_graph(odds, cost, 7, 10), np.indices(odds.shape)[1] < taken)


def test_sure_pixels_keep_their_side_at_any_cost():
    odds = np.full((9, 9), 9.0)
    odds[4, 4] = -9
    assert np.array_equal(cut_graph(odds, np.full((9, 9), 500.0), 7, 10), odds > 0)


def test_a_large_undecided_picture_is_cut_in_blocks():
    odds = np.where(np.arange(402) < 200, 5.0, -5.0) * np.ones((300, 1))
    assert cut_graph(odds, np.ones_like(odds), 7, 10).sum(axis=1).tolist() == [201] * 300
