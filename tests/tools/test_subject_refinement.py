"""What is made of a network's mask. The network is played by a blurred drawing, so each fault is put in on purpose."""

from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np
import pytest

from photoagent_cli.imaging.photo import Photo
from photoagent_cli.settings import load_settings
from photoagent_cli.tools.context import Context
from photoagent_cli.tools.subject import network
from photoagent_cli.tools.subject.cutout import cut_out
from photoagent_cli.tools.subject.foreground import foreground

SIZE = 800
RED, GREEN, WHITE, PAPER = (200, 30, 40), (40, 190, 60), (255, 255, 255), (235, 235, 232)
CLUTTER = np.random.default_rng(1).integers(60, 200, (40, 40, 1), np.uint8).repeat(20, axis=0).repeat(20, axis=1)


def disc(radius, centre=(400, 400)):
    rows, columns = np.ogrid[:SIZE, :SIZE]
    return np.clip(radius + 0.5 - np.hypot(columns - centre[0], rows - centre[1]), 0, 1).astype(np.float32)


def bar(left, top, right, bottom):
    cover = np.zeros((SIZE, SIZE), np.float32)
    cover[top:bottom, left:right] = 1
    return cover


def painted(backdrop, *layers):
    picture = np.full((SIZE, SIZE, 3), backdrop, np.float32)
    for cover, color in layers:
        picture += cover[..., None] * (np.float32(color) - picture)
    return np.rint(picture).astype(np.uint8)


def odds_of(cover):
    return (cv2.GaussianBlur(cv2.resize(cover, (320, 320), interpolation=cv2.INTER_AREA), (0, 0), 2) - 0.5) * 24


@pytest.fixture
def cut(monkeypatch):
    def cut_with(pixels, odds, model="u2net"):
        monkeypatch.setattr(network, "predict", lambda *_: 1 / (1 + np.exp(-odds)))
        return cut_out(pixels, model, Context(load_settings()))

    return cut_with


@pytest.mark.parametrize("error", [-3, 3])
def test_an_edge_a_few_pixels_off_moves_to_the_real_one(cut, error):
    mask, doubts = cut(painted(GREEN, (disc(250), RED)), odds_of(disc(250 + error)))
    band = disc(256) > disc(244)
    assert np.abs(mask / 255 - disc(250))[band].mean() < 0.02
    assert not doubts


def test_an_edge_is_as_sharp_as_a_photo_larger_than_the_working_copy(cut):
    rows, columns = np.ogrid[:3000, :3000]
    cover = np.clip(900.5 - np.hypot(rows - 1500, columns - 1500), 0, 1).astype(np.float32)
    pixels = cv2.merge(
        [(back + cover * (front - back)).astype(np.uint8) for front, back in zip(RED, GREEN, strict=True)]
    )
    mask, _ = cut(pixels, odds_of(cover))
    assert np.abs(mask / np.float32(255) - cover).sum() / (2 * np.pi * 900) < 0.3


def test_a_hole_that_the_network_half_saw_is_opened_but_a_label_of_that_colour_is_kept(cut):
    hole, label = disc(40, (320, 400)), disc(40, (480, 400))
    pixels = painted(WHITE, (disc(250), RED), (hole, WHITE), (label, WHITE))
    mask, _ = cut(pixels, odds_of(disc(250) - 0.25 * hole))
    assert mask[disc(37, (320, 400)) > 0].max() == 0
    assert mask[label > 0].min() == 255


def test_a_cord_is_recovered_and_a_shadow_is_not(cut):
    shadow = cv2.GaussianBlur(bar(250, 610, 720, 680), (0, 0), 8) * 0.5
    pixels = painted(PAPER, (shadow, (0, 0, 0)), (disc(250), RED), (bar(398, 20, 402, 160), (30, 30, 30)))
    mask, doubts = cut(pixels, odds_of(disc(250)))
    assert mask[30:150, 399:401].min() > 200
    assert mask[655:, :].max() == mask[:, 660:].max() == 0
    assert not doubts


def test_a_hard_shadow_raises_no_doubt(cut):
    pixels = painted(PAPER, (disc(220, (520, 480)) * 0.35, (0, 0, 0)), (disc(220, (350, 380)), RED))
    mask, doubts = cut(pixels, odds_of(disc(220, (350, 380))))
    assert mask[:, 580:].max() == 0
    assert not doubts


def test_a_broad_part_that_the_network_ignores_is_doubted_but_a_reflection_is_not(cut):
    body = bar(250, 250, 550, 500)
    _, with_lid = cut(painted(PAPER, (bar(250, 100, 550, 250), GREEN), (body, RED)), odds_of(body))
    _, with_reflection = cut(painted(PAPER, (bar(250, 500, 550, 650) * 0.5, RED), (body, RED)), odds_of(body))
    assert "left out" in with_lid[0]
    assert not with_reflection


def test_a_clear_jar_under_its_lid_is_doubted(cut):
    lid, glass = bar(220, 120, 580, 260), bar(240, 260, 560, 680) - bar(243, 260, 557, 677)
    _, doubts = cut(painted(PAPER, (lid, RED), (glass, (215, 215, 212))), odds_of(lid))
    assert "pale or clear part" in doubts[0]


def test_a_closed_wheel_is_opened_or_doubted(cut):
    pixels = painted((50, 50, 50), (disc(250) - disc(210), (25, 25, 25)))
    mask, doubts = cut(pixels, np.minimum(odds_of(disc(250)), 7))
    assert mask[400, 400] == 0 or "gaps" in doubts[0]


@pytest.mark.parametrize(
    ("odds", "reason"),
    [
        (odds_of(disc(0)), "no clear subject"),
        (odds_of(disc(250) - 0.5 * disc(250) * bar(0, 0, 400, 800)), "unsure"),
        (odds_of(sum(disc(14, (x, y)) for x in range(100, 800, 100) for y in range(100, 800, 100))), "scattered"),
        (odds_of(disc(250) * (bar(0, 400, 800, 800) + 0.25 * bar(0, 0, 800, 400))), "left out"),
        (odds_of(disc(250) * bar(0, 400, 800, 800)), "disagree"),
    ],
)
def test_each_weak_mask_is_doubted_for_its_own_reason(cut, odds, reason):
    _, doubts = cut(painted(CLUTTER, (disc(250), RED)), odds)
    assert reason in doubts[0]


def test_a_fine_models_soft_edge_is_kept(cut):
    veil = 0.6 * (disc(256) - disc(250)) + disc(250)
    chance = np.clip(veil, 1e-5, 1 - 1e-5)
    mask, _ = cut(painted(GREEN, (veil, RED)), np.log(chance / (1 - chance)), "birefnet-general")
    assert np.abs(mask / 255 - veil).max() < 0.01


def test_threads_give_the_same_mask(cut):
    noise = np.random.default_rng(2).integers(0, 255, (SIZE, SIZE, 3), np.uint8)
    pixels, odds = painted(noise, (disc(250), RED)), odds_of(disc(252))
    alone, doubts = cut(pixels, odds)
    with ThreadPoolExecutor(3) as pool:
        for mask, same_doubts in pool.map(lambda _: cut_out(pixels, "u2net", Context(load_settings())), range(3)):
            assert np.array_equal(mask, alone)
            assert same_doubts == doubts


@pytest.mark.parametrize(("color", "backdrop"), [(RED, GREEN), (WHITE, WHITE), (WHITE, (0, 0, 0))])
@pytest.mark.parametrize("mask_error", [0, 1])
def test_a_soft_edge_has_the_subjects_colour_and_no_rim(color, backdrop, mask_error):
    cover, claimed = (cv2.GaussianBlur(disc(radius), (0, 0), 3) for radius in (250, 250 + mask_error))
    photo = Photo(painted(backdrop, (cover, color)), subject=np.rint(claimed * 255).astype(np.uint8))
    pixels = foreground(photo)
    visible_error = np.abs(pixels - np.float32(color)) * claimed[..., None]
    assert visible_error.max() < 10 + 10 * mask_error
    assert np.array_equal(pixels[photo.subject == 255], photo.pixels[photo.subject == 255])


def test_a_part_that_runs_off_the_frame_is_kept_and_doubted_but_a_floor_is_not(cut):
    pot, crown, floor = bar(300, 450, 500, 700), bar(320, 0, 800, 450), bar(0, 650, 800, 800)
    mask, doubts = cut(painted(PAPER, (crown, GREEN), (pot, RED)), odds_of(pot))
    assert mask[:440, 330:].min() == 255
    assert "left out" in doubts[0]
    mask, doubts = cut(painted(PAPER, (floor, GREEN), (pot, RED)), odds_of(pot))
    assert not mask[:, :290].any()
    assert not doubts


def test_a_thin_rod_is_kept_when_the_network_prefers_a_patch_of_skin_beside_it(cut):
    rod, patch = bar(120, 80, 130, 720), bar(450, 300, 650, 500)
    mask, doubts = cut(painted(PAPER, (rod, (20, 30, 120)), (patch, (224, 172, 140))), odds_of(patch))
    assert mask[90:710, 122:128].min() == 255
    assert not doubts


def test_a_second_product_that_the_network_ignores_is_kept_and_doubted(cut):
    first, second = disc(150, (220, 400)), disc(100, (600, 450))
    mask, doubts = cut(painted(PAPER, (first, RED), (second, GREEN)), odds_of(first))
    assert mask[450, 600] == 255
    assert "left out" in doubts[0]


def test_a_ring_that_the_network_fills_is_opened_unless_its_middle_could_be_burnt_out(cut):
    ring = disc(250) - disc(190)
    mask, doubts = cut(painted(PAPER, (ring, RED)), odds_of(disc(250)))
    assert (mask[400, 400], mask[400, 180], doubts) == (0, 255, [])
    assert "gaps" in cut(painted(WHITE, (ring, RED)), odds_of(disc(250)))[1][0]


def test_a_notch_that_no_edge_outlines_is_filled(cut):
    notch = bar(150, 380, 260, 415)
    pixels = painted(CLUTTER, (bar(60, 60, 740, 740), PAPER), (disc(250), (228, 228, 228)))
    mask, _ = cut(pixels, np.maximum(odds_of(disc(250) * (1 - notch)), np.minimum(odds_of(disc(250)), -0.5)))
    assert mask[385:410, 175:255].min() == 255


def test_legs_that_the_network_nearly_saw_are_doubted(cut):
    seat, legs = bar(250, 150, 550, 350), bar(260, 350, 268, 720) + bar(532, 350, 540, 720)
    lines = cv2.resize(legs, (320, 320), interpolation=cv2.INTER_AREA) * 10 - 12
    _, doubts = cut(painted(CLUTTER, (seat + legs, RED)), np.maximum(odds_of(seat), lines))
    assert "thin parts" in doubts[0]


def test_a_second_lobe_is_doubted_only_if_the_network_is_less_sure_of_it(cut):
    shoe, rock = disc(160, (400, 540)), disc(140, (400, 250))
    pixels = painted(CLUTTER, (shoe, RED), (rock, GREEN))
    assert "behind or beside" in cut(pixels, np.maximum(odds_of(shoe), np.minimum(odds_of(rock), 7)))[1][0]
    assert not cut(pixels, np.maximum(odds_of(shoe), odds_of(rock)))[1]


def test_a_black_coat_that_runs_out_of_a_black_backdrop_is_no_hole(cut):
    body, coat = bar(200, 200, 600, 800), bar(330, 400, 470, 800)
    mask, _ = cut(painted((12, 12, 12), (body, (220, 180, 160)), (coat, (12, 12, 12))), odds_of(body - 0.3 * coat))
    assert mask[600, 400] == 255
