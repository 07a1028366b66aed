from dataclasses import replace

import cv2
import numpy as np
import pytest
from PIL import Image
from pydantic import ValidationError

from photoagent_cli.errors import UnavailableError, UsageError
from photoagent_cli.imaging.photo import Photo
from tests.support.endpoint import GENERATE, failure, picture
from tests.support.samples import sample
from tests.support.shapes import block, box_of, disc_on
from tests.support.steps import run, run_with_context


@pytest.mark.parametrize(("params", "color"), [({}, (255, 255, 255)), ({"color": "#123456"}, (0x12, 0x34, 0x56))])
def test_a_plain_colour_is_exact_and_the_subject_is_untouched(params, color):
    photo = sample("handbag")
    result = run(photo, "replace_background", **params)
    assert (result.pixels[photo.subject == 0] == color).all()
    assert np.array_equal(result.pixels[photo.subject == 255], photo.pixels[photo.subject == 255])
    assert np.array_equal(result.subject, photo.subject)
    assert result.alpha is None


def test_a_red_edge_shot_on_green_has_no_green_rim_on_white():
    _, green, blue = np.moveaxis(run(disc_on((200, 30, 30), (20, 200, 20)), "replace_background").pixels, -1, 0)
    assert np.abs(green.astype(int) - blue).max() <= 8


def test_a_cut_out_gets_the_same_background_as_its_photo():
    photo = disc_on((200, 30, 30), (20, 200, 20))
    direct = run(photo, "replace_background", color="navy")
    in_two_steps = run(run(photo, "remove_background"), "replace_background", color="navy")
    assert np.abs(direct.pixels.astype(int) - in_two_steps.pixels).max() <= 1


def test_a_cut_outs_shadow_stays_on_the_new_background():
    shadowed = run(run(block(), "remove_background"), "shadow_add")
    assert run(shadowed, "replace_background").pixels[162, 100].max() < 220


@pytest.mark.parametrize(
    ("direction", "first", "last"),
    [("vertical", (0, 50), (-1, 50)), ("horizontal", (50, 0), (50, -1)), ("diagonal", (0, 0), (-1, -1))],
)
def test_a_gradient_runs_between_its_colours(direction, first, last):
    pixels = run(block(), "replace_background", gradient="rgb(255,0,0) to navy", direction=direction).pixels
    assert pixels[first].tolist() == [255, 0, 0]
    assert pixels[last].tolist() == [0, 0, 128]


def test_a_radial_gradient_of_one_colour_is_paler_in_the_middle():
    pixels = run(block((0, 0, 4, 4)), "replace_background", gradient=["navy"], direction="radial").pixels
    assert pixels[-1, -1].tolist() == [0, 0, 128]
    assert pixels[100, 100].min() > 60


def test_an_image_covers_the_frame_without_being_stretched(tmp_path):
    wide = np.zeros((50, 150, 3), np.uint8)
    wide[:, 50:100] = (0, 90, 200)
    Image.fromarray(wide).save(tmp_path / "wide.png")
    result = run(block(), "replace_background", image=tmp_path / "wide.png")
    assert (result.pixels[result.subject == 0] == (0, 90, 200)).all()


def test_a_background_file_that_is_no_picture_is_refused_before_any_photo(tmp_path):
    (tmp_path / "notes.png").write_text("not a picture")
    with pytest.raises(UsageError, match="as a background"):
        run(block(), "replace_background", image=tmp_path / "notes.png")


def test_a_blurred_background_has_no_halo_of_the_subject():
    photo = disc_on((255, 0, 0), (0, 0, 0))
    stripes = np.where(np.arange(200) % 4 < 2, 60, 160).astype(np.uint8)[None, :, None]
    outside = photo.subject == 0
    photo = photo.with_pixels(np.where(outside[..., None], stripes, photo.pixels))
    background = run(photo, "replace_background", blur=80).pixels[outside].astype(int)
    assert np.abs(background[:, 0] - background[:, 1]).max() <= 2
    assert background.std() < 8


def test_a_scaled_subject_stays_on_the_ground():
    assert box_of(run(block(), "replace_background", scale=0.5).subject) == (80, 120, 120, 160)


def test_a_moved_subject_keeps_a_margin_and_its_mask():
    result = run(block(), "replace_background", position="top left")
    assert box_of(result.subject) == box_of(255 - result.pixels[..., 2]) == (10, 10, 90, 90)


def test_a_subject_grows_no_larger_than_the_frame():
    result, context = run_with_context(block(), "replace_background", scale=5)
    assert box_of(result.subject) == (0, 0, 200, 200)
    assert "250%" in context.notes[0]


def test_a_subject_that_the_frame_cuts_off_stays_against_that_edge():
    result = run(block((60, 100, 140, 200)), "replace_background", position="center", scale=0.5)
    assert box_of(result.subject) == (80, 150, 120, 200)


def test_two_backgrounds_are_refused():
    with pytest.raises(ValidationError, match="only one of"):
        run(block(), "replace_background", color="red", blur=20)


def test_a_prompt_without_an_image_model_asks_for_an_image_or_a_colour():
    with pytest.raises(UnavailableError, match="image file or colour"):
        run(block(), "replace_background", prompt="a beach")


def test_a_generated_scene_lends_its_light_to_the_subjects_own_pixels(endpoint):
    endpoint.images.append(picture("#e08030"))
    texture = np.random.default_rng(0).integers(100, 200, (200, 200), np.uint8)
    photo = replace(block(), pixels=cv2.merge([texture] * 3))
    result, context = run_with_context(photo, "replace_background", prompt="a desert")
    red, green, blue = result.pixels[80:160, 60:140].reshape(-1, 3).T
    assert result.pixels[5, 5].tolist() == [0xE0, 0x80, 0x30]
    assert 3 < red.mean() - blue.mean() < 25
    assert np.corrcoef(green, texture[80:160, 60:140].ravel())[0, 1] > 0.999
    assert result.metadata.source_type == "compositeWithTrainedAlgorithmicMedia"
    assert (context.backends[0].remote.calls_per_batch, context.backends[0].remote.uploads) == (1, None)
    assert len(endpoint.at(GENERATE)) == 1
    assert not context.doubts


@pytest.mark.parametrize(("prompt", "strongest"), [("海边日落", 0), ("a forest path", 1), ("a blue wall", 2)])
def test_a_fitting_gradient_stands_in_when_generation_fails(endpoint, prompt, strongest):
    endpoint.images.append(failure(400, "No pictures today"))
    result, context = run_with_context(block(), "replace_background", prompt=prompt)
    assert result.pixels[-1, 0].argmax() == strongest
    assert context.fell_back
    assert "No pictures today" in context.doubts[0]
    assert result.metadata.source_type is None


def test_sixteen_bits_stay_sixteen_bits():
    photo = block()
    deep = Photo(photo.pixels.astype(np.uint16) * 256 + 7, subject=photo.subject)
    result = run(deep, "replace_background")
    assert result.pixels[0, 0].tolist() == [65535] * 3
    assert np.array_equal(result.pixels[100, 100], deep.pixels[100, 100])
