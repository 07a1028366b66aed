import io
from dataclasses import replace

import cv2
import numpy as np
import pytest
from PIL import Image
from pydantic import ValidationError
from skimage import data

from benchmarks.common import delta_e
from benchmarks.recolor import Remembering, median_color, recolored
from photoagent_cli.imaging.color import luma, to_lab
from photoagent_cli.imaging.color_names import parse_color
from photoagent_cli.imaging.photo import Photo, to_8bit
from photoagent_cli.settings import load_settings
from photoagent_cli.tools.builtin.recolor import pixels as recolor_pixels
from tests.support.samples import sample
from tests.support.shapes import block, disc_on
from tests.support.steps import run, run_with_context
from tests.support.weights import install

FOLDS = 1 + 0.15 * np.sin(np.arange(200) / 5)[None, :, None]
CLOTH, PATCH = np.s_[30:90, 30:170], np.s_[124:156, 84:116]


def garment(color, patch=None, background=(150, 190, 170)):
    """Folded cloth, with a patch of another colour sewn on."""
    cloth = np.clip(np.broadcast_to(np.array(parse_color(color)) * FOLDS, (200, 200, 3)), 0, 255)
    if patch:
        cloth[120:160, 80:120] = parse_color(patch)
    return block((20, 20, 180, 180), color=cloth, background=background)


def miss(pixels, color):
    return float(delta_e(median_color(to_8bit(pixels).reshape(-1, 3)), np.array(parse_color(color), np.uint8)))


@pytest.mark.parametrize(("old", "new"), [("stool-mustard", "stool-teal"), ("stool-teal", "stool-mustard")])
def test_a_recoloured_stool_matches_the_one_rendered_in_that_colour(old, new):
    photo, truth = sample(old), sample(new).pixels
    # Between the two thresholds lies wood that the fabric's light falls on.
    difference = delta_e(photo.pixels, truth)
    fabric = difference > 15
    asked = f"#{median_color(truth[fabric]).tobytes().hex()}"
    result, context = run_with_context(photo, "recolor", to=asked)
    moved = delta_e(result.pixels, photo.pixels) > 3
    assert miss(result.pixels[fabric], asked) < 1
    assert delta_e(result.pixels[fabric], truth[fabric]).mean() < 3
    assert moved[fabric].mean() > 0.99
    assert moved[(photo.subject > 127) & (difference < 3)].mean() < 0.01
    assert ((context.selection > 127) != fabric).mean() < 0.003
    assert not context.doubts


@pytest.mark.parametrize("old", ["#c02030", "#202020", "#808080", "#d8d8d8"])
@pytest.mark.parametrize("new", ["navy", "sage", "#202020", "gray", "#e8e8e8"])
def test_any_colour_becomes_any_other_and_keeps_its_folds(old, new):
    cloth = run(garment(old), "recolor", to=new).pixels[CLOTH]
    shading = luma(cloth).mean(axis=0)
    assert miss(cloth, new) < 2
    assert np.corrcoef(shading, FOLDS[0, CLOTH[1], 0])[0, 1] > 0.9
    assert np.ptp(shading) > 5


@pytest.mark.parametrize(("color", "lightness"), [("black", 11), ("white", 95)])
def test_pure_black_and_white_leave_room_for_folds(color, lightness):
    found = to_lab(run(garment("#c02030"), "recolor", to=color).pixels[CLOTH] / 255)
    assert np.median(found[..., 0]) == pytest.approx(lightness, abs=1)
    assert np.ptp(found[..., 0]) > 5
    assert np.abs(found[..., 1:]).max() < 1


@pytest.mark.parametrize("patch", ["white", "black", "gray", "gold", "#d9a483", "royalblue"])
def test_a_logo_or_another_panel_does_not_move(patch):
    photo = garment("#c02030", patch)
    assert np.array_equal(run(photo, "recolor", to="sage").pixels[PATCH], photo.pixels[PATCH])


@pytest.mark.parametrize(("color", "patch"), [("#e8601c", "#d09a7c"), ("#e83a5c", "#d8947c"), ("#1c1c1c", "#464448")])
def test_skin_beside_warm_cloth_and_charcoal_beside_black_do_not_move(color, patch):
    photo = garment(color, patch)
    result = run(photo, "recolor", to="emerald")
    assert np.array_equal(result.pixels[PATCH], photo.pixels[PATCH])
    assert miss(result.pixels[CLOTH], "emerald") < 2


def test_lips_of_the_jackets_colour_do_not_move_even_with_no_face_model():
    pixels = garment("#e83a5c").pixels.copy()
    pixels[110:180, 60:140] = (214, 156, 126)
    pixels[140:148, 88:112] = (226, 106, 122)
    result = run(garment("#e83a5c").with_pixels(pixels), "recolor", to="navy")
    assert np.array_equal(result.pixels[115:175, 65:135], pixels[115:175, 65:135])


def test_a_background_of_the_same_colour_does_not_move():
    photo = garment("#c02030", background=(192, 32, 48))
    result = run(photo, "recolor", to="sage")
    assert np.array_equal(result.pixels[:18], photo.pixels[:18])
    assert miss(result.pixels[CLOTH], "sage") < 1.5


def test_dark_trim_of_the_leathers_own_hue_does_not_move():
    photo = sample("handbag")
    trim = cv2.erode(((photo.pixels.max(axis=2) < 90) & (photo.subject == 255)).view(np.uint8), np.ones((9, 9))) > 0
    assert (delta_e(run(photo, "recolor", to="navy").pixels[trim], photo.pixels[trim]) > 3).mean() < 0.01


def test_a_highlight_stays_bright_and_loses_the_old_colour():
    rows, columns = np.indices((200, 200))
    gloss = np.exp(-((rows - 100) ** 2 + (columns - 100) ** 2) / 200)[..., None]
    photo = block((20, 20, 180, 180), color=(1 - gloss) * (190, 30, 40) + gloss * 255)
    pixels = run(photo, "recolor", to="#102a60").pixels.astype(int)
    assert pixels[100, 100].min() > 240
    assert (pixels[..., 0] - pixels[..., 2]).max() <= 3


@pytest.mark.parametrize(("color", "shade"), [((225, 225, 222), (95, 105, 122)), ((220, 10, 80), (75, 5, 62))])
def test_shade_under_light_of_another_colour_is_recoloured_too(color, shade):
    rows, columns = np.indices((200, 200))
    depth = np.clip((34 - np.hypot(rows - 100, columns - 100)) / 19, 0, 1)[..., None]
    photo = block((20, 20, 180, 180), color=(1 - depth) * color + depth * shade, background=(150, 190, 170))
    result, context = run_with_context(photo, "recolor", to="#2f9a45")
    assert (result.pixels[25:175, 25:175].argmax(axis=2) == 1).all()
    assert not context.doubts


@pytest.mark.parametrize("background", [(255, 255, 255), (120, 120, 120), (10, 10, 10)])
def test_no_rim_of_the_old_colour_is_left_by_jpegs_colour_bleed(background):
    photo = disc_on((220, 30, 40), background)
    file = io.BytesIO()
    Image.fromarray(photo.pixels).save(file, "jpeg", quality=92, subsampling="4:2:0")
    pixels = run(photo.with_pixels(np.asarray(Image.open(file))), "recolor", to="#1f2f54").pixels.astype(int)
    assert (pixels[..., 0] - pixels[..., 1:].max(axis=2)).max() <= 15


@pytest.mark.parametrize(
    ("name", "shade"),
    [
        ("red", "#f8436a"),
        ("红色", "#7a1420"),
        ("blue", "#6fb7e8"),
        ("navy", "#27365c"),
        ("yellow", "#d9a520"),
        ("brown", "#7a5230"),
        ("black", "#262626"),
        ("white", "#e2e0dc"),
    ],
)
def test_a_name_picks_its_family_even_when_that_is_not_the_main_colour(name, shade):
    photo = garment("#2f9a45", shade)
    result, context = run_with_context(photo, "recolor", to="purple", **{"from": name})
    assert miss(result.pixels[PATCH], "purple") < 1.5
    assert np.array_equal(result.pixels[CLOTH], photo.pixels[CLOTH])
    assert not context.doubts


def test_a_colour_that_is_not_there_changes_nothing_and_is_a_doubt():
    photo = garment("#2050b0", "#d9a483")
    result, context = run_with_context(photo, "recolor", to="sage", **{"from": "red"})
    assert np.array_equal(result.pixels, photo.pixels)
    assert context.doubts == ["nothing red was found on the subject"]


def test_stripes_of_equal_colours_have_no_main_one():
    stripes = np.array([(200, 30, 40), (30, 160, 60), (30, 60, 200)])[np.arange(200) // 20 % 3][None]
    context = run_with_context(block((10, 10, 190, 190), color=stripes), "recolor", to="sage")[1]
    assert "no clear main colour" in context.doubts[0]


def test_black_worn_by_a_person_is_a_doubt_since_hair_is_black_too():
    assert "hair" in run_with_context(garment("#1c1c1c", "#d09a7c"), "recolor", to="sage")[1].doubts[0]


def test_the_face_and_hair_above_an_orange_suit_do_not_move():
    install("centerface")
    pixels = data.astronaut()
    mask = cv2.ellipse(np.zeros((512, 512), np.uint8), ((226, 105), (140, 180), 0), 255, cv2.FILLED)
    mask[200:, 30:350] = 255
    result = run(Photo(pixels, subject=mask), "recolor", to="navy", **{"from": "orange"})
    moved = delta_e(result.pixels, pixels) > 3
    assert moved[20:180, 160:290].mean() < 0.01
    assert moved[290:330, 40:110].mean() > 0.8


def test_a_swatch_gives_the_colour_in_its_middle(tmp_path):
    Image.fromarray(block((30, 30, 170, 170), color=(40, 110, 90)).pixels).save(tmp_path / "swatch.png")
    assert miss(run(garment("#c02030"), "recolor", to=tmp_path / "swatch.png").pixels[CLOTH], "rgb(40,110,90)") < 1


def test_what_is_neither_a_colour_nor_a_file_is_named():
    with pytest.raises(ValidationError, match="'navvy' is neither a colour"):
        run(garment("red"), "recolor", to="navvy")


def test_colours_share_one_analysis_and_equal_separate_runs(monkeypatch):
    photo, context = garment("#c02030", "white"), Remembering(load_settings())
    separate = run(photo, "recolor", to="sage").pixels
    recolored(photo, "navy", context)
    monkeypatch.delattr(recolor_pixels, "find_region")
    assert np.array_equal(recolored(photo, "sage", context), separate)


def test_a_large_sixteen_bit_cut_out_keeps_its_depth_and_alpha():
    small = garment("#c02030")
    pixels, subject = (cv2.resize(plane, (2400, 200)) for plane in (small.pixels, small.subject))
    photo = replace(small, pixels=pixels * np.uint16(257), alpha=subject * np.uint16(257), subject=subject)
    result = run(photo, "recolor", to="sage")
    assert result.pixels.dtype == np.uint16
    assert np.array_equal(result.alpha, photo.alpha)
    assert miss(result.pixels[30:170, 300:2100], "sage") < 1.5
