"""What a seller puts around a product is cut away, and a product that looks like such things is not."""

import cv2
import numpy as np
import pytest
import skimage.data

from photoagent_cli.imaging.foreground import foreground
from photoagent_cli.imaging.morphology import bounding_window, dilate, erode
from photoagent_cli.settings import load_settings
from photoagent_cli.tools.context import Context
from photoagent_cli.vision.subject import select_subject
from tests.support.samples import sample
from tests.support.weights import install

SIDE, FLOOR = 800, 560
ROWS, COLUMNS = np.mgrid[:SIDE, :SIDE]


def standing(name):
    """A sample's colours and cover, with its lowest point on the floor."""
    photo = sample(name)
    layer = np.dstack([foreground(photo), photo.subject])[bounding_window(photo.subject > 0)]
    scale = 400 / max(layer.shape)
    layer = cv2.resize(layer, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    height, width = layer.shape[:2]
    left = (SIDE - width) // 2
    layer = np.pad(layer, [(FLOOR - height, SIDE - FLOOR), (left, SIDE - left - width), (0, 0)])
    return layer[..., :3], layer[..., 3:] / 255


def plain(color):
    return np.full((SIDE, SIDE, 3), color, np.uint8)


def podium(*_):
    picture = plain((190, 205, 220))
    for row in range(FLOOR + 60, FLOOR - 22, -2):
        cv2.ellipse(picture, (400, row), (290, 62), 0, 0, 360, (222, 222, 220), -1, cv2.LINE_AA)
    return cv2.ellipse(picture, (400, FLOOR - 22), (290, 62), 0, 0, 360, (248, 248, 246), -1, cv2.LINE_AA)


def mirror(colors, cover):
    colors, cover = (np.roll(plane[::-1], 2 * FLOOR - SIDE, axis=0) for plane in (colors, cover))
    cover = cover * (0.6 * (ROWS >= FLOOR) * (1 - (ROWS - FLOOR) / 220).clip(0, 1))[..., None]
    return 255 + cover * (colors - 255.0)


def badge(*_):
    picture = cv2.circle(plain((235, 225, 210)), (700, 100), 70, (220, 30, 30), -1, cv2.LINE_AA)
    return cv2.putText(picture, "SALE", (650, 115), 0, 1.3, (255, 255, 255), 3, cv2.LINE_AA)


def watermark(*_):
    return cv2.putText(plain(250), "shop.example shop.example shop", (20, 440), 0, 1.7, (170, 170, 170), 3, cv2.LINE_AA)


def tiles(*_):
    return np.where(((ROWS % 90 < 3) | (COLUMNS % 90 < 3))[..., None], 120, plain(225))


def checked_cloth(*_):
    checks = (ROWS % 40 < 20) / 2 + (COLUMNS % 40 < 20) / 2
    return 225 + checks[..., None] * (np.array([170, 50, 50]) - 225)


def misplaced(pixels, truth):
    """How many pixels of the cut-out are on the wrong side, more than three from the true edge; and its doubts."""
    install("u2net")
    pixels = np.rint(cv2.GaussianBlur(np.float32(pixels), (0, 0), 0.5)).astype(np.uint8)
    mask, _, doubts = select_subject(pixels, "u2net", Context(load_settings()), with_features=True)
    return np.count_nonzero(np.where(mask > 127, ~dilate(truth, 3), erode(truth, 3))), doubts


@pytest.mark.parametrize("name", ["mug", "handbag"])
@pytest.mark.parametrize("surroundings", [podium, mirror, badge, watermark, tiles, checked_cloth])
def test_what_lies_around_a_product_is_cut_away(name, surroundings):
    colors, cover = standing(name)
    wrong, doubts = misplaced(cover * colors + (1 - cover) * surroundings(colors, cover), cover[..., 0] > 0.5)
    assert wrong < 60
    # What touches the product and is dropped may still be doubted.
    assert not doubts or surroundings in (mirror, watermark)


def checked_towel():
    checks = (ROWS % 60 < 30) / 2 + (COLUMNS % 60 < 30) / 2
    picture = plain(255)
    picture[120:680, 190:610] = (225 + checks[..., None] * (np.array([30, 70, 150]) - 225))[120:680, 190:610]
    return picture


def round_sticker():
    picture = cv2.circle(plain(255), (400, 400), 240, (220, 30, 30), -1, cv2.LINE_AA)
    return cv2.putText(picture, "SALE", (240, 440), 0, 4.5, (245, 235, 120), 10, cv2.LINE_AA)


def cream_jar():
    picture = plain(255)
    for rows, color in (range(560, 380, -2), (190, 215, 205)), (range(380, 300, -2), (70, 70, 75)):
        for row in rows:
            cv2.ellipse(picture, (400, row), (220, 60), 0, 0, 360, color, -1, cv2.LINE_AA)
    return cv2.ellipse(picture, (400, 300), (220, 60), 0, 0, 360, (105, 105, 110), -1, cv2.LINE_AA)


@pytest.mark.parametrize("draw", [checked_towel, round_sticker, cream_jar])
def test_a_product_that_looks_like_surroundings_is_kept_whole(draw):
    picture = draw()
    truth = picture.min(axis=2) < 250
    truth = np.maximum.accumulate(truth, axis=1) & np.maximum.accumulate(truth[:, ::-1], axis=1)[:, ::-1]
    wrong, doubts = misplaced(picture, truth)
    assert wrong == 0 and not doubts


def test_a_screen_is_kept_whole_or_doubted():
    picture, truth = plain(255), np.zeros((SIDE, SIDE), bool)
    picture[170:600, 60:740], truth[170:600, 60:740] = 20, True
    picture[180:590, 70:730] = cv2.resize(skimage.data.rocket(), (660, 410))
    wrong, doubts = misplaced(picture, truth)
    assert wrong == 0 or doubts
