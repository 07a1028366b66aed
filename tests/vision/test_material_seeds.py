import numpy as np
import pytest

from photoagent_cli.vision.material.networks import KINDS, Parts
from photoagent_cli.vision.material.seeds import grow_seed, sample_places
from photoagent_cli.vision.material.view import View


@pytest.mark.parametrize(("side", "is_pointed_at"), [((150, 85, 25), True), ((40, 70, 150), False), ((70,) * 3, False)])
def test_a_darker_side_with_like_features_is_pointed_at_if_it_has_the_same_hue(side, is_pointed_at):
    pixels, everywhere = np.full((80, 80, 3), (245, 185, 135), np.uint8), np.ones((80, 80), np.float32)
    pixels[50:] = side
    parts = Parts(np.zeros((80, 80, len(KINDS)), np.float32), everywhere, everywhere[..., None])
    view = View(np.s_[:, :], pixels, everywhere, parts, [])
    points = grow_seed(view, sample_places(view, everywhere), 0).points
    assert (points[..., 1] > 50 / 80).any(axis=1).tolist() == [is_pointed_at] * len(points)
