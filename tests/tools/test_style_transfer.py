from functools import cache

import cv2
import numpy as np
import pytest
from PIL import Image
from skimage import data

from benchmarks.common import delta_e
from photoagent_cli.errors import UnavailableError
from photoagent_cli.imaging.color import to_lab
from photoagent_cli.imaging.photo import Photo, to_unit
from photoagent_cli.tools.builtin.style_transfer import STYLE_NAMES
from tests.support.steps import run

# Styles work at a fixed long edge, so a narrow strip is the cheapest picture.
STRIP = np.ascontiguousarray(data.astronaut()[70:170])


@cache
def styled(style, zoom=1):
    pixels = cv2.resize(STRIP, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_CUBIC)
    return run(Photo(pixels), "style_transfer", style=style).pixels


def gray(pixels):
    return cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY).astype(np.float32)


@pytest.mark.parametrize("style", STYLE_NAMES)
def test_a_style_redraws_the_same_scene_alike_at_any_resolution(style):
    small = styled(style)
    large = cv2.resize(styled(style, 4), small.shape[1::-1], interpolation=cv2.INTER_AREA)
    assert np.corrcoef(cv2.blur(gray(small), (5, 5)).flat, cv2.blur(gray(STRIP), (5, 5)).flat)[0, 1] > 0.8
    assert delta_e(small, large).mean() < 0.7 * delta_e(small, STRIP).mean()


@pytest.mark.parametrize("style", STYLE_NAMES)
def test_a_style_is_repeatable_and_keeps_depth_and_alpha(style):
    alpha = np.full(STRIP.shape[:2], 65_535, np.uint16)
    assert np.array_equal(run(Photo(STRIP), "style_transfer", style=style).pixels, styled(style))
    alpha[:, :50] = 0
    result = run(Photo(STRIP * np.uint16(257), alpha), "style_transfer", style=style)
    assert np.array_equal(result.alpha, alpha)
    assert delta_e(result.pixels[:, 60:], styled(style)[:, 60:]).mean() < 5


@pytest.mark.parametrize("style", STYLE_NAMES)
@pytest.mark.parametrize("shape", [(1, 1), (1, 3000), (700, 2)])
def test_white_stays_white_in_any_shape(style, shape):
    result = run(Photo(np.full((*shape, 3), 255, np.uint8)), "style_transfer", style=style).pixels
    assert result.shape == (*shape, 3)
    assert result.mean() > (235 if style == "oil" else 254)


def test_a_flat_illustration_is_nearly_all_in_a_few_colors():
    counts = np.unique(styled("flat", 4).astype(int) @ [65_536, 256, 1], return_counts=True)[1]
    assert np.sort(counts)[-20:].sum() > 0.85 * counts.sum()


def test_a_sketch_is_graphite_on_white_paper():
    sketch = styled("sketch", 4)
    assert np.ptp(sketch, axis=2).max() <= 6
    assert (sketch > 235).mean() > 0.25
    assert (sketch < 110).mean() > 0.03


def test_a_comic_inks_an_outline_that_the_photo_lacks():
    disc = cv2.circle(np.full((200, 1280, 3), 240, np.uint8), (640, 100), 70, (230, 120, 90), -1, cv2.LINE_AA)
    comic = run(Photo(disc), "style_transfer", style="comic").pixels
    rows, columns = np.nonzero(comic.max(axis=2) < 50)
    assert len(rows) > 2 * np.pi * 70
    assert np.abs(np.hypot(rows - 100, columns - 640) - 70).max() < 8


@pytest.mark.parametrize("style", ["watercolor", "oil"])
def test_paint_gives_a_plain_area_texture_and_keeps_its_hue(style):
    painted = run(Photo(np.full((200, 1280, 3), (60, 110, 190), np.uint8)), "style_transfer", style=style).pixels
    red, green, blue = painted.mean(axis=(0, 1))
    assert red + 20 < green < blue - 20
    assert 3 < gray(painted).std() < 25


def test_a_reference_gives_its_color_and_tone_and_leaves_the_detail(tmp_path):
    reference = (data.coffee().mean(axis=2, keepdims=True) * (0.5, 0.6, 0.7) + (30, 45, 70)).astype(np.uint8)
    Image.fromarray(reference).save(tmp_path / "look.png")
    result = run(Photo(STRIP), "style_transfer", reference=tmp_path / "look.png").pixels
    before, after, wanted = (to_lab(to_unit(pixels)).mean(axis=(0, 1)) for pixels in (STRIP, result, reference))
    assert np.abs(after - wanted)[1:].max() < 3
    assert abs(after[0] - wanted[0]) < 0.8 * abs(before[0] - wanted[0])
    assert np.corrcoef(gray(result).flat, gray(STRIP).flat)[0, 1] > 0.95


def test_a_photo_is_its_own_look(tmp_path):
    Image.fromarray(STRIP).save(tmp_path / "look.png")
    assert delta_e(run(Photo(STRIP), "style_transfer", reference=tmp_path / "look.png").pixels, STRIP).mean() < 0.5


def test_strength_is_the_share_of_the_styled_picture():
    half = run(Photo(STRIP), "style_transfer", style="sketch", strength=50).pixels
    assert np.abs(half - (STRIP / 2 + styled("sketch") / 2)).max() <= 0.5


def test_a_prompt_without_an_image_model_offers_the_local_styles():
    with pytest.raises(UnavailableError, match="watercolour"):
        run(Photo(STRIP), "style_transfer", prompt="ukiyo-e")
