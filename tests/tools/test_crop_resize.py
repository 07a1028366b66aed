import cv2
import numpy as np
import pytest
from pydantic import ValidationError

from photoagent_cli.errors import PhotoError
from photoagent_cli.imaging.photo import Photo
from photoagent_cli.tools.builtin.crop_resize import CropResize
from tests.support.files import noise
from tests.support.steps import run, run_with_context


def plain(width, height, color=(245, 245, 245)):
    return np.full((height, width, 3), color, np.uint8)


@pytest.mark.parametrize(
    ("params", "size"),
    [
        ({"width": 100}, (100, 75)),
        ({"height": 600}, (800, 600)),
        ({"long_edge": 800, "enlarge": False}, (400, 300)),
        ({"long_edge": 200, "shrink": False}, (400, 300)),
        ({"long_edge": 800, "shrink": "false"}, (800, 600)),
        ({"width": 200, "height": 200, "shrink": False}, (400, 300)),
        ({"width": 600, "height": 600, "shrink": False}, (800, 600)),
        ({"width": 350, "height": 350, "shrink": False, "margin": 10}, (460, 350)),
        ({"width": 200, "height": 200, "shrink": False, "aspect": "1:1"}, (300, 300)),
        ({"width": 200, "height": 200, "shrink": False, "mode": "pad"}, (400, 400)),
        ({"width": 480, "shrink": False, "aspect": "4:5"}, (480, 600)),
        ({"scale": "50%"}, (200, 150)),
        ({"aspect": "4:5"}, (240, 300)),
        ({"aspect": "4:5", "long_edge": 100}, (80, 100)),
        ({"aspect": "1:1", "mode": "pad"}, (400, 400)),
        ({"width": 100, "height": 100}, (100, 100)),
        ({"width": 100, "height": 100, "mode": "fit"}, (100, 75)),
        ({"width": 100, "height": 100, "mode": "pad"}, (100, 100)),
        ({"short_edge": 600}, (800, 600)),
        ({"short_edge": 80, "aspect": "4:5"}, (80, 100)),
        ({"width": "35mm", "height": "4.5 cm"}, (413, 531)),
        ({"long_edge": "2in", "dpi": 100}, (200, 150)),
        ({"margin": 20}, (440, 340)),
        ({"margin": "10%"}, (480, 380)),
        ({"margin": "0.1in"}, (460, 360)),
        ({"margin": 20, "width": 240}, (240, 190)),
        ({"margin": 20, "aspect": "1:1"}, (340, 340)),
        ({"margin": 20, "aspect": "1:1", "mode": "pad"}, (440, 440)),
        ({"margin": 20, "width": 900, "height": 900, "enlarge": False}, (340, 340)),
        ({"margin": "10%", "width": 100, "height": 200}, (100, 200)),
        ({"box": ["25%", 10, "50%", 1000]}, (200, 290)),
        ({"cut": ["25%", "10%", "0.1in", 0]}, (270, 270)),
        ({"cut": [0, 50, 0, 50], "width": 200}, (200, 100)),
    ],
)
@pytest.mark.parametrize("dtype", [np.uint8, np.uint16])
def test_the_result_has_the_size_that_was_planned(params, size, dtype):
    result = run(Photo(noise(400, 300, dtype=dtype)), "crop_resize", **params)
    assert result.size == CropResize(**params).output_size((400, 300)) == size
    assert result.pixels.dtype == dtype


@pytest.mark.parametrize("size", [(1, 1), (1, 300), (300, 1)])
@pytest.mark.parametrize("mode", ["cover", "pad"])
def test_the_thinnest_pictures_can_be_reshaped(size, mode):
    assert run(Photo(noise(*size)), "crop_resize", width=8, height=10, mode=mode).size == (8, 10)


@pytest.mark.parametrize("params", [{"scale": 0.6}, {"width": 37}, {"height": 91}, {"long_edge": 50}])
def test_a_plain_resize_cuts_nothing(params):
    sizes = [(width, height) for width in range(150, 165) for height in (7, 151, 700)]
    assert [CropResize(**params).layout(size).window for size in sizes] == sizes


def test_a_crop_alone_changes_no_pixel():
    pixels = noise(301, 300)
    assert np.array_equal(run(Photo(pixels), "crop_resize", box=[10, 20, 30, 40]).pixels, pixels[20:60, 10:40])
    assert np.array_equal(run(Photo(pixels), "crop_resize", aspect="1:1", position="right").pixels, pixels[:, 1:])


def test_a_busy_photo_is_cropped_about_its_centre():
    pixels = noise(300, 100)
    assert np.array_equal(run(Photo(pixels), "crop_resize", aspect="1:1").pixels, pixels[:, 100:200])


def test_the_crop_follows_a_known_subject():
    subject = np.zeros((100, 300), np.uint8)
    subject[20:80, 220:280] = 255
    kept = run(Photo(noise(300, 100), subject=subject), "crop_resize", aspect="1:1").subject
    assert np.flatnonzero(kept.any(axis=0))[[0, -1]].tolist() == [20, 79]


@pytest.mark.parametrize("left", [60, 440, 820])
def test_a_thin_subject_beside_a_skin_coloured_patch_stays_in_frame(left):
    pixels = plain(900, 300)
    pixels[80:220, 620:760] = 224, 172, 140
    pixels[30:270, left : left + 6] = 30
    kept = run(Photo(pixels), "crop_resize", aspect="1:1").pixels
    assert np.count_nonzero(kept[..., 0] == 30) == 240 * 6


def test_a_figure_that_runs_out_of_the_bottom_keeps_its_head():
    subject = np.zeros((400, 100), np.uint8)
    subject[40:, 30:70] = 255
    kept = run(Photo(noise(100, 400), subject=subject), "crop_resize", aspect="1:1").subject
    assert not kept[0].any() and kept[20].any()


def test_padding_continues_a_plain_backdrop_and_is_otherwise_white_or_clear():
    def padded(photo, **params):
        return run(photo, "crop_resize", aspect="1:1", mode="pad", **params)

    assert padded(Photo(plain(80, 40, (20, 60, 90)))).pixels[0, 0].tolist() == [20, 60, 90]
    assert padded(Photo(noise(80, 40))).pixels[0, 0].tolist() == [255, 255, 255]
    assert padded(Photo(noise(80, 40, dtype=np.uint16)), color="red").pixels[0, 0].tolist() == [65535, 0, 0]
    assert padded(Photo(noise(80, 40), np.full((40, 80), 200, np.uint8))).alpha[[0, 40], 0].tolist() == [0, 200]


@pytest.mark.parametrize(
    ("params", "cause"), [({"scale": 10_000}, "over the limit of 256"), ({"box": [500, 0, 9, 9]}, "lies outside")]
)
def test_an_impossible_result_is_refused(params, cause):
    with pytest.raises(PhotoError, match=cause):
        run(Photo(noise()), "crop_resize", **params)


@pytest.mark.parametrize(
    ("params", "cause"),
    [
        ({"width": "3ft"}, "not in pixels, mm, cm or in"),
        ({"width": "50%"}, "not in pixels, mm, cm or in"),
        ({"width": 3.5}, "add its unit"),
        ({"width": "900cm"}, "a side is 1 to 65500"),
        ({"width": "0mm"}, "a side is 1 to 65500"),
        ({"width": 100, "enlarge": False, "shrink": False}, "cannot both be false"),
        ({"margin": -5}, "not between"),
        ({"width": 100, "margin": 50}, "no room"),
        ({"width": "35mm", "height": "45mm", "aspect": "1:1"}, "not the aspect"),
    ],
)
def test_an_impossible_length_is_refused_with_its_cause(params, cause):
    with pytest.raises(ValidationError, match=cause):
        CropResize(**params)


def test_a_preview_scales_lengths_on_paper_and_leaves_percentages():
    small = CropResize(width="2in", height="1in", margin="10%").scaled(0.5)
    assert (small.width, small.height, small.margin) == (300, 150, "10%")


def test_a_cut_takes_its_length_off_each_side_and_changes_no_pixel():
    pixels = noise(60, 40)
    assert np.array_equal(run(Photo(pixels), "crop_resize", cut=[1, 2, 3, 4]).pixels, pixels[2:-4, 1:-3])


def test_a_cut_that_leaves_nothing_fails():
    with pytest.raises(PhotoError, match="leaves nothing of this 60x40"):
        run(Photo(noise(60, 40)), "crop_resize", cut=[0, 20, 0, 20])


def test_a_cut_is_scaled_for_a_preview_and_states_its_resolution():
    params = CropResize(cut=[20, "1in", "10%", 0])
    assert (params.scaled(0.5).cut, params.print_dpi) == ([10, 150, "10%", 0], 300)


@pytest.mark.parametrize(
    ("cut", "words"),
    [([8] * 4, "Cut 8 px off each side"), (["5mm", 0, 0, 9], "Cut 5 mm off the left, cut 9 px off the bottom")],
)
def test_a_cut_is_described_by_its_sides(cut, words):
    assert CropResize(cut=cut).describe().en == words


def test_a_margin_is_even_and_changes_no_pixel():
    pixels = noise(60, 40)
    result = run(Photo(pixels), "crop_resize", margin=7, color="black").pixels
    assert np.array_equal(result, np.pad(pixels, ((7, 7), (7, 7), (0, 0))))


def test_a_side_that_is_named_keeps_its_margin():
    result = run(Photo(plain(60, 20)), "crop_resize", aspect="1:1", mode="pad", margin=5, position="top", color="black")
    assert cv2.boundingRect(result.pixels[..., 0].copy()) == (5, 5, 60, 20)


def test_a_shape_that_cuts_a_whole_subject_is_doubted_unless_a_side_was_named():
    subject = np.zeros((100, 300), np.uint8)
    subject[20:80, 40:260] = 255
    photo = Photo(noise(300, 100), subject=subject)
    (doubt,) = run_with_context(photo, "crop_resize", aspect="1:1")[1].doubts
    assert doubt.code == "shape_cuts_subject" and doubt.place
    assert not run_with_context(photo, "crop_resize", aspect="1:1", position="left")[1].doubts
    assert not run_with_context(photo, "crop_resize", aspect="5:2")[1].doubts
