"""The finer look, given a rough mask that errs on purpose."""

import cv2
import numpy as np
import pytest

from photoagent_cli.imaging.morphology import dilate, erode
from photoagent_cli.imaging.photo import Photo, to_unit
from photoagent_cli.vision.material.evidence import to_tints
from photoagent_cli.vision.material.matte import matte_material

SHAPE = 200, 320
FOLDS = 1 + 0.1 * np.sin(np.arange(SHAPE[1]) / 17)[None, :, None]
PAIRS = [((190, 35, 50), (240, 240, 235)), ((235, 232, 226), (190, 140, 70)), ((45, 35, 80), (60, 110, 235))]


def lettering():
    ink = cv2.putText(np.zeros(SHAPE, np.uint8), "Bread 42", (30, 115), 0, 1.6, 255, 3, cv2.LINE_AA)
    return cv2.GaussianBlur(to_unit(ink), (0, 0), 0.6)


def cover_of(ink, cloth, trim, rough):
    under = cv2.resize(np.broadcast_to(cloth * FOLDS, (*SHAPE, 3)).clip(0, 255), ink.shape[::-1])
    pixels = (under + ink[..., None] * (trim - under)).round().astype(np.uint8)
    photo, chance = Photo(pixels, subject=np.full(ink.shape, 255, np.uint8)), rough.astype(np.float32)
    return to_unit(matte_material(photo, chance, np.ones_like(chance), to_tints(np.uint8([[cloth]]))[0, 0]))


@pytest.mark.parametrize(("cloth", "trim"), [*PAIRS[:2], ((45, 35, 80), (235, 200, 60))])
def test_lettering_that_was_half_taken_in_stays_whole(cloth, trim):
    ink = lettering()
    cover = cover_of(ink, cloth, trim, (ink < 0.5) | (np.arange(SHAPE[1]) % 80 < 40))
    assert (cover[ink > 0.9] < 0.25).mean() > 0.95
    assert (cover[~dilate(ink > 0.05, 2)] == 1).all()


@pytest.mark.parametrize(("cloth", "trim"), PAIRS[::2])
def test_a_coloured_material_between_short_fine_lines_is_found(cloth, trim):
    patch = np.zeros(SHAPE, bool)
    patch[85:97, 100:220] = True
    ink = cv2.GaussianBlur((patch & (np.arange(SHAPE[1]) % 10 < 4)).astype(np.float32), (0, 0), 0.6)
    assert cover_of(ink, cloth, trim, ~patch)[patch & (ink < 0.02)].mean() > 0.9


@pytest.mark.parametrize(("cloth", "mark"), [((200, 60, 10), (235, 130, 85)), ((230, 225, 215), (95, 80, 65))])
def test_a_glint_or_a_crevice_is_not_taken_for_trim(cloth, mark):
    assert cover_of(lettering(), cloth, mark, np.ones(SHAPE)).min() == 1


def test_the_weave_of_a_dark_strap_does_not_fray_its_edge():
    rows, columns = np.indices(SHAPE)
    strap = np.abs(rows - 100 - (columns - 160) / 4) < 30
    weave = (28 + 22 * np.sin(rows * 1.6) * np.sin(columns * 1.1))[..., None]
    cover = cover_of(strap.astype(np.float32), (50, 50, 72), weave, ~strap)
    assert cover[erode(strap, 2)].max() < 0.1
    assert cover[erode(~strap, 2)].min() > 0.9


def test_the_edge_is_as_sharp_as_the_photo_beyond_the_size_that_the_network_sees():
    ink = np.zeros((120, 4800), np.float32)
    ink[:, 2402:] = 1
    cover = cover_of(ink, *PAIRS[0], cv2.resize(ink, (768, 19)) < 0.5)
    assert np.abs(cover - (1 - ink)).max() < 0.2
