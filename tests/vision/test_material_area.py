import numpy as np

from photoagent_cli.vision.material.area import settle_area
from photoagent_cli.vision.material.networks import KINDS, Parts
from photoagent_cli.vision.material.view import View

GREEN, PANEL = (10, 130, 100), np.s_[20:60, 20:60]


def settle(pixels, odds, body=0.0):
    """The networks give `odds` in the panel, and are sure of the rest. They take any step in colour for an edge."""
    kinds, logits = np.zeros((80, 80, len(KINDS)), np.float32), np.full((80, 80), 9, np.float32)
    kinds[(*PANEL, KINDS.index("body"))], logits[PANEL] = body, odds
    view = View(np.s_[:, :], pixels, np.ones_like(logits), Parts(kinds, logits, kinds), [])
    return settle_area(view, view.tints[0, 0], logits, logits, np.zeros_like(logits)).inside


def cloth(panel):
    pixels = np.full((80, 80, 3), GREEN, np.uint8)
    pixels[PANEL] = panel
    return pixels


def test_a_doubted_patch_with_no_edge_is_filled():
    assert settle(cloth(GREEN), -5).all()


def test_a_grey_panel_as_light_as_the_cloth_stays_though_the_networks_lean_to_it():
    assert not settle(cloth((115, 115, 115)), 2)[23:57, 23:57].any()


def test_deep_shade_that_the_networks_lean_to_changes():
    assert settle(cloth((25, 30, 32)), 2).all()


def test_likely_skin_stays_though_the_networks_are_fairly_sure():
    assert not settle(cloth((25, 30, 32)), 6, body=0.7)[23:57, 23:57].any()
