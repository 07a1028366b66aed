"""The cover along an outline that is about right."""

import cv2
import numpy as np
import pytest

from photoagent_cli.imaging.foreground import foreground
from photoagent_cli.imaging.photo import Photo
from photoagent_cli.vision.matting import matte

SIDE = 480
ROWS, COLUMNS = np.mgrid[:SIDE, :SIDE].astype(np.float32)
RADIUS = np.hypot(ROWS - SIDE / 2, COLUMNS - SIDE / 2)


def ring(inner, outer):
    return np.clip(np.minimum(RADIUS - inner, outer - RADIUS) + 0.5, 0, 1)


def photograph(backdrop, *layers):
    picture = np.full((SIDE, SIDE, 3), backdrop, np.float32)
    for cover, color in layers:
        picture += cover[..., None] * (np.float32(color) - picture)
    _, data = cv2.imencode(".jpg", np.rint(cv2.GaussianBlur(picture, (0, 0), 0.5)).astype(np.uint8))
    return cv2.imdecode(data, cv2.IMREAD_COLOR)


def outline(cover, blur=0.8):
    small = cv2.resize(cover, (SIDE * 2 // 3, SIDE * 2 // 3), interpolation=cv2.INTER_AREA)
    return (cv2.GaussianBlur(small, (0, 0), blur) - 0.5) * 16


@pytest.mark.parametrize("metal", [(90, 90, 95), (170, 125, 50), (190, 120, 100)], ids=["steel", "gold", "copper"])
def test_the_glint_along_a_metal_ring_is_no_gap(metal):
    wire, glint = ring(170, 177), ring(172, 175)
    mask = matte(photograph(250, (wire, metal), (glint, 250)), outline(wire))
    assert np.percentile(mask[glint == 1], 1) > 240
    assert mask[ring(167, 180) == 0].max() == 0


@pytest.mark.parametrize("metal", [(175, 175, 180), (225, 195, 140)], ids=["silver", "gold"])
def test_a_pale_clip_beside_a_black_body_stays_solid_and_keeps_its_colour(metal):
    body, clip, middle = ring(-9, 170), ring(174, 181), ring(175.5, 179.5) == 1
    pixels = photograph(245, (body, 15), (clip, metal))
    mask = matte(pixels, outline(body + clip))
    assert np.percentile(mask[middle], 1) > 240
    assert np.abs(foreground(Photo(pixels, subject=mask))[middle] - np.float32(pixels[middle])).mean() < 4


def test_hairs_that_the_outline_passes_over_are_kept_apart_from_the_gaps_between_them():
    drawn, random = np.zeros((2 * SIDE, 2 * SIDE), np.uint8), np.random.default_rng(0)
    for angle in random.uniform(0, 2 * np.pi, 500):
        root = SIDE + 296 * np.array([np.cos(angle), np.sin(angle)])
        tip = root + random.uniform(10, 26) * np.array([np.cos(angle + 0.4), np.sin(angle + 0.4)])
        cv2.line(drawn, root.astype(int).tolist(), tip.astype(int).tolist(), 255, 1, cv2.LINE_AA)
    cover = np.maximum(ring(-9, 150), cv2.resize(drawn, (SIDE, SIDE), interpolation=cv2.INTER_AREA) / np.float32(255))
    mask = matte(photograph((170, 200, 230), (cover, (80, 45, 25))), outline(cover, 2)) / 255
    beyond = ring(154, 158) == 1
    assert mask[beyond & (cover > 0.5)].mean() > 0.3
    assert mask[beyond & (cover == 0)].mean() < 0.08


def test_lettering_of_the_backdrops_colour_just_inside_the_edge_stays_opaque():
    body, letters = ring(-9, 180), ring(169, 175) * (np.sin(60 * np.arctan2(ROWS - 240, COLUMNS - 240)) > 0)
    mask = matte(photograph(35, (body, (120, 200, 250)), (letters, 35)), outline(body, 2) / 2)
    assert mask[RADIUS < 176].min() == 255


def test_a_rim_that_fades_into_the_backdrops_colour_stays_whole():
    body, fading = ring(-9, 180), np.clip((RADIUS - 171) / 3, 0, 1) * ring(-9, 180)
    logits = cv2.resize(outline(body, 4), (SIDE // 3, SIDE // 3), interpolation=cv2.INTER_AREA) / 4
    mask = matte(photograph(228, (body, (220, 160, 110)), (fading, (240, 236, 230))), logits)
    assert mask[RADIUS < 177].min() > 240


def test_an_edge_that_does_not_show_is_a_line_and_no_smudge():
    body = ring(-9, 180)
    mask = matte(photograph(22), outline(body, 3))
    assert np.count_nonzero((mask > 25) & (mask < 230)) / (2 * np.pi * 180) < 3.5
    assert np.abs(mask / 255 - body).sum() / (2 * np.pi * 180) < 2


def test_a_coarse_outline_gives_an_edge_as_sharp_as_the_photo():
    body = ring(-9, 180)
    logits = cv2.resize(outline(body, 6), (SIDE // 9, SIDE // 9), interpolation=cv2.INTER_AREA)
    mask = matte(photograph((60, 170, 70), (body, (200, 30, 40))), logits)
    assert np.abs(mask / 255 - body).sum() / (2 * np.pi * 180) < 0.35


def test_railings_of_the_subjects_colour_are_not_taken_for_hair():
    body, bars = ring(-9, 180), np.float32(COLUMNS % 14 < 4)
    mask = matte(photograph((170, 175, 185), (bars, (85, 65, 55)), (body, (70, 55, 45))), outline(body, 1.5))
    assert mask[(ring(183, 187) * bars) == 1].mean() < 4


@pytest.mark.parametrize("shape", [(1, 1), (3, 700), (700, 3), (229, 451)])
def test_any_shape_of_picture_is_matted(shape):
    logits = np.tile(np.linspace(-40, 40, 32, dtype=np.float32), (32, 1))
    mask = matte(np.full((*shape, 3), 128, np.uint8), logits)
    assert mask.shape == shape and mask.dtype == np.uint8
    assert mask[:, -1].mean() >= mask[:, 0].mean()
