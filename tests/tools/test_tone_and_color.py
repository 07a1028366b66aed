from typing import get_args

import numpy as np
import pytest

from photoagent_cli.imaging.color import linear_pixels, luminance, to_oklab
from photoagent_cli.imaging.photo import Photo, from_unit, to_unit
from photoagent_cli.tools.builtin.filter_apply import Name
from photoagent_cli.tools.declaration import Trait
from photoagent_cli.tools.registry import registry
from tests.support.lighting import distance, on_paper, relit, scene
from tests.support.steps import run

RAMP = Photo(np.arange(256, dtype=np.uint8).repeat(3).reshape(1, 256, 3))
EDITS = [
    ("brightness_contrast", {"brightness": 30, "contrast": 20}),
    ("color_temperature", {"warmth": 30}),
    ("color_temperature", {"auto": True}),
    ("saturation", {"amount": 40}),
    ("filter_apply", {"name": "film"}),
    ("filter_apply", {"name": "vignette"}),
    ("auto_enhance", {}),
    ("auto_enhance", {"dehaze": True}),
    ("sharpen", {}),
    ("sharpen", {"deblur": True}),
    ("blur", {}),
    ("denoise", {}),
]


def gray_response(tool, **params):
    return run(RAMP, tool, **params).pixels[0].astype(int)


@pytest.mark.parametrize(
    ("tool", "params"),
    [
        ("brightness_contrast", {"brightness": 0}),
        ("color_temperature", {"warmth": 0}),
        ("saturation", {"amount": 0}),
        ("filter_apply", {"name": "film", "strength": 0}),
        ("filter_apply", {"name": "vignette", "strength": 0}),
        *[(tool, {"strength": 0}) for tool in ("auto_enhance", "sharpen", "blur", "denoise", "color_grading")],
    ],
)
def test_zero_changes_nothing(tool, params):
    assert np.array_equal(run(scene(), tool, **params).pixels, scene().pixels)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("tool", "params"), EDITS)
@pytest.mark.parametrize("shape", [(1, 1), (1, 4), (4, 1), (2, 900), (900, 3)])
@pytest.mark.parametrize("dtype", [np.uint8, np.uint16])
def test_a_sliver_keeps_its_size_depth_and_alpha_and_its_input_is_not_written(tool, params, shape, dtype):
    values = from_unit(np.random.default_rng(0).random((*shape, 4)), dtype)
    values[0, 0, 3] = 0
    values.flags.writeable = False
    result = run(Photo(values[..., :3], values[..., 3]), tool, **params)
    assert (result.pixels.shape, result.pixels.dtype) == ((*shape, 3), dtype)
    assert np.array_equal(result.alpha, values[..., 3])


@pytest.mark.parametrize(("tool", "params"), EDITS)
def test_sixteen_bits_give_the_picture_that_eight_do(tool, params):
    deep = run(Photo(scene().pixels.astype(np.uint16) * 257), tool, **params)
    assert np.abs(deep.pixels / 257 - run(scene(), tool, **params).pixels).mean() < 0.8


@pytest.mark.parametrize(("tool", "params"), EDITS)
def test_a_step_in_a_box_does_not_fuse_and_leaves_the_rest_alone(tool, params):
    params = {**params, "region": [0, 0, 120, 120]}
    result = run(scene(), tool, **params).pixels
    assert Trait.POINTWISE not in registry().tools[tool].params(**params).traits()
    assert np.array_equal(result[120:], scene().pixels[120:])
    assert not np.array_equal(result[:120, :120], scene().pixels[:120, :120])


@pytest.mark.parametrize(("brightness", "gain"), [(50, 2), (-50, 0.5)])
def test_brightness_50_is_one_stop_in_the_midtones(brightness, gain):
    result = run(RAMP, "brightness_contrast", brightness=brightness)
    ratio = linear_pixels(result.pixels) / np.maximum(linear_pixels(RAMP.pixels), 1e-6)
    assert ratio[0, 70:130] == pytest.approx(gain, rel=0.04)


def test_brightened_highlights_roll_off_instead_of_clipping():
    response = gray_response("brightness_contrast", brightness=50)[:, 0]
    assert response[200] + 8 < response[230] < response[250] < 255


@pytest.mark.parametrize("slider", ["brightness", "contrast", "highlights", "shadows"])
@pytest.mark.parametrize("amount", [-100, 100])
def test_no_slider_reverses_or_merges_tones(slider, amount):
    deep = Photo(RAMP.pixels.astype(np.uint16) * 257)
    response = run(deep, "brightness_contrast", **{slider: amount}).pixels[0, :, 0].astype(int)
    assert (np.diff(response) > 0).all()


def test_contrast_spreads_tones_about_the_middle():
    more, less = (gray_response("brightness_contrast", contrast=amount)[:, 0] for amount in (40, -40))
    assert more[64] < 56 < 72 < less[64]
    assert less[192] < 184 < 200 < more[192]


def test_shadows_and_highlights_keep_to_their_own_end():
    lifted = gray_response("brightness_contrast", shadows=50)[:, 0] - np.arange(256)
    lowered = gray_response("brightness_contrast", highlights=-50)[:, 0] - np.arange(256)
    assert lifted[50] > 10
    assert lowered[205] < -10
    assert lifted[0] == lifted[205] == lowered[50] == 0


@pytest.mark.parametrize(
    ("params", "strongest", "weakest"), [({"warmth": 40}, 0, 2), ({"warmth": -40}, 2, 0), ({"tint": -40}, 1, 0)]
)
def test_white_balance_tints_grey_but_keeps_its_brightness_and_pure_white(params, strongest, weakest):
    result = run(RAMP, "color_temperature", **params).pixels[0]
    assert result[128, strongest] > result[128, weakest] + 6
    assert luminance(linear_pixels(result[128])) == pytest.approx(0.216, abs=0.004)
    assert result[255].tolist() == [255, 255, 255]


def test_warmth_keeps_the_hues_of_skin_sky_and_leaves():
    colors = Photo(np.array([[[224, 172, 140], [80, 140, 220], [70, 130, 50]]], np.uint8))
    before, after = (
        to_oklab(to_unit(photo.pixels)) @ [0, 1, 1j] for photo in (colors, run(colors, "color_temperature", warmth=30))
    )
    assert np.abs(np.angle(after / before, deg=True)).max() < 8


def test_automatic_white_balance_clears_the_paper_and_keeps_the_product_red():
    truth = on_paper((190, 30, 40))
    assert distance(run(relit(truth, [0.3, 0, -0.6]), "color_temperature", auto=True).pixels, truth.pixels) < 1.5


def test_automatic_white_balance_removes_most_of_a_scenes_cast():
    def balanced(photo):
        return run(photo, "color_temperature", auto=True).pixels

    cast = relit(scene(), [0.2, -0.1, -0.7])
    assert distance(balanced(cast), balanced(scene())) < 0.4 * distance(cast.pixels, scene().pixels)


def test_automatic_white_balance_does_not_take_a_face_for_red_light():
    pixels = np.full((120, 120, 3), 70, np.uint8)
    pixels[:, 20:100] = np.linspace(0.75, 1, 120)[:, None, None] * (232, 180, 166)
    red, green, _ = run(Photo(pixels), "color_temperature", auto=True).pixels[60, 60].astype(int)
    assert red - green > 35


def test_enhancing_a_flat_photo_on_a_plain_backdrop_brings_its_blacks_back():
    pixels = np.full((120, 120, 3), 150, np.uint8)
    pixels[30:90, 30:90] = np.linspace(36, 120, 60)[:, None, None]
    assert run(Photo(pixels), "auto_enhance").pixels.min() < 30


@pytest.mark.parametrize(("tool", "params"), [("saturation", {"amount": -100}), ("filter_apply", {"name": "mono"})])
def test_no_saturation_is_exactly_grey(tool, params):
    assert np.ptp(run(scene(), tool, **params).pixels, axis=2).max() == 0


def test_saturation_strengthens_colours_and_leaves_greys():
    assert (
        np.ptp(run(scene(), "saturation", amount=30).pixels, axis=2).mean()
        > 1.2 * np.ptp(scene().pixels, axis=2).mean()
    )
    assert np.array_equal(run(RAMP, "saturation", amount=77).pixels, RAMP.pixels)


@pytest.mark.parametrize("name", get_args(Name))
def test_a_look_is_visible_and_half_strength_lies_halfway(name):
    full, half = (
        distance(run(scene(), "filter_apply", name=name, strength=s).pixels, scene().pixels) for s in (100, 50)
    )
    assert 3 < full < 30
    assert half == pytest.approx(full / 2, rel=0.2)


def test_a_vignette_darkens_all_corners_alike_and_not_the_middle():
    result = run(Photo(np.full((81, 121, 3), 200, np.uint8)), "filter_apply", name="vignette").pixels
    assert result[40, 60, 0] == 200
    assert result[0, 0, 0] == result[-1, -1, 0] == result[0, -1, 0] < 140


@pytest.mark.parametrize("params", [{}, {"name": "flim"}])
def test_a_missing_or_unknown_look_is_refused_with_the_choices(params):
    with pytest.raises(ValueError, match="cinematic"):
        registry().tools["filter_apply"].params(**params)


@pytest.mark.parametrize(
    "photo",
    [scene(), on_paper((225, 170, 180), (255, 255, 255)), on_paper((230, 230, 230), (245, 245, 245))],
    ids=["good scene", "pink on white", "white on white"],
)
def test_auto_enhance_leaves_a_good_photo_nearly_alone(photo):
    assert distance(run(photo, "auto_enhance").pixels, photo.pixels) < 3


@pytest.mark.parametrize("level", [0, 128, 255])
def test_auto_enhance_finds_nothing_to_stretch_in_one_flat_tone(level):
    assert (run(Photo(np.full((40, 40, 3), level, np.uint8)), "auto_enhance").pixels == level).all()


@pytest.mark.parametrize("spoiled", [relit(scene(), -2), Photo(scene().pixels // 2 + 64)], ids=["dark", "flat"])
def test_auto_enhance_mends_a_poor_photo(spoiled):
    truth = scene().pixels
    assert distance(run(spoiled, "auto_enhance").pixels, truth) < 0.45 * distance(spoiled.pixels, truth)
