import numpy as np
import pytest

from photoagent_cli.vision.material.area import settle_area
from photoagent_cli.vision.material.networks import KINDS, Parts
from photoagent_cli.vision.material.view import View

GREEN, SKIN, PANEL = (10, 130, 100), (200, 140, 110), np.s_[20:60, 20:60]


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


def test_ribs_in_a_deeper_tone_of_the_cloth_are_no_other_dye():
    pixels = np.full((80, 80, 3), (85, 140, 215), np.uint8)
    pixels[PANEL] = 20, 70, 225
    assert settle(pixels, 1)[PANEL].all()


def test_deep_shade_that_the_networks_lean_to_changes():
    assert settle(cloth((25, 30, 32)), 2).all()


def test_likely_skin_stays_though_the_networks_are_fairly_sure():
    assert not settle(cloth((25, 30, 32)), 6, body=0.7)[23:57, 23:57].any()


def test_a_doubtful_letter_on_a_label_stays_and_a_sure_one_changes():
    pixels, letter = cloth((240, 240, 240)), np.s_[37:43, 37:43]
    pixels[letter] = GREEN
    odds = np.full((80, 80), -9.0)
    taken = []
    for belief in -1, 6:
        odds[letter] = belief
        taken.append(settle(pixels, odds[PANEL])[letter].any())
    assert taken == [False, True]


def hand_on(cloth_color):
    """Whether the hand, and a gap between two of its fingers, are taken. The features see only a hand there."""
    pixels, gap = np.full((80, 80, 3), cloth_color, np.uint8), np.s_[38:41, 20:32]
    pixels[PANEL] = SKIN
    pixels[gap] = cloth_color
    inside = settle(pixels, 0, body=0.95)
    return inside[44:57, 23:57].any(), inside[39, 21:30].all()


def test_cloth_between_fingers_changes():
    assert hand_on(GREEN) == (False, True)


def test_a_hand_on_cloth_of_its_own_colour_stays():
    assert not hand_on(SKIN)[0]


@pytest.mark.parametrize(("color", "shade"), [((170, 150, 240), (55, 30, 140)), ((215, 20, 60), (75, 0, 15))])
def test_cloth_in_the_shade_between_fingers_changes(color, shade):
    pixels, gap = np.full((80, 80, 3), color, np.uint8), np.s_[38:41, 20:32]
    pixels[PANEL], pixels[gap] = SKIN, shade
    inside = settle(pixels, 0, body=0.95)
    assert inside[39, 21:30].all()
    assert not inside[44:57, 23:57].any()


def test_the_shaded_side_of_a_hand_on_orange_cloth_stays():
    pixels = np.full((80, 80, 3), (235, 140, 70), np.uint8)
    pixels[PANEL], pixels[20:60, 20:30] = SKIN, (110, 55, 30)
    assert not settle(pixels, 0, body=0.95)[23:57, 23:57].any()
