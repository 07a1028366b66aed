import numpy as np
import pytest
from skimage.color import rgb2lab

from photoagent_cli.imaging import color
from photoagent_cli.imaging.color_ops import Cube, Curves, Matrix, apply_color_ops
from photoagent_cli.imaging.photo import Photo, from_unit, to_unit
from photoagent_cli.imaging.tone import exact_gain, expose, gain_keeping_white, saturate

COLORS = np.random.default_rng(0).random((500, 3), np.float32)
LEVELS = np.linspace(0, 1, 256)[:, None]
DEPTHS = pytest.mark.parametrize("dtype", [np.uint8, np.uint16])
IDENTITY = np.moveaxis(np.indices((9, 9, 9), np.float32)[::-1], 0, -1) / 8


def noise(shape, dtype):
    return Photo(from_unit(np.random.default_rng(1).random((*shape, 3)), dtype))


def test_lab_agrees_with_scikit_image():
    assert np.abs(color.to_lab(COLORS) - rgb2lab(COLORS)).max() < 0.02


def test_oklab_gives_the_published_value_for_red():
    assert color.to_oklab([1, 0, 0]) == pytest.approx([0.628, 0.225, 0.126], abs=0.001)


@pytest.mark.parametrize(
    ("there", "back"),
    [(color.to_linear, color.to_srgb), (color.to_lab, color.from_lab), (color.to_oklab, color.from_oklab)],
)
def test_each_space_converts_back(there, back):
    assert np.abs(back(there(COLORS)) - COLORS).max() < 1e-4


@DEPTHS
@pytest.mark.parametrize("shape", [(1, 1), (3, 5), (401, 701), (1, 40_001), (40_001, 1)])
def test_a_fused_chain_gives_the_bytes_of_its_steps(shape, dtype):
    ops = [
        Curves(lambda levels: levels * 1.6),
        Curves(lambda levels: levels * [0.5, 0.7, 0.9]),
        saturate(2),
        saturate(0.5),
        Cube(IDENTITY**2),
        Curves(lambda levels: 1 - levels),
    ]
    photo = apart = noise(shape, dtype)
    for op in ops:
        apart = apply_color_ops(apart, [op])
    assert np.array_equal(apply_color_ops(photo, ops).pixels, apart.pixels)


@DEPTHS
@pytest.mark.parametrize("shape", [(4, 6), (3, 5)])
@pytest.mark.parametrize("gains", [[0.5], [0.3, 0.6, 0.9]])
def test_curves_reach_the_right_channel_of_a_cropped_view(shape, dtype, gains):
    view = noise((shape[0] + 2, shape[1] + 2), dtype).pixels[1:-1, 1:-1]
    result = apply_color_ops(Photo(view), [Curves(lambda levels: levels * gains)])
    assert np.abs(result.pixels - view * np.array(gains)).max() <= 0.51


@DEPTHS
def test_a_cube_interpolates_as_the_matrix_that_it_tabulates(dtype):
    weights = np.array([[0.1, 0.7, 0.2], [0, 0.2, 0.8], [0.9, 0, 0.1]])
    photo = noise((50, 50), dtype)
    by_cube, by_matrix = (apply_color_ops(photo, [op]).pixels for op in (Cube(IDENTITY @ weights.T), Matrix(weights)))
    assert np.abs(by_cube.astype(int) - by_matrix).max() <= 1


@DEPTHS
def test_an_identity_cube_changes_nothing(dtype):
    photo = noise((50, 50), dtype)
    assert np.array_equal(apply_color_ops(photo, [Cube(IDENTITY)]).pixels, photo.pixels)


def test_sixteen_bits_keep_their_depth():
    ramp = Photo(np.arange(20_000, 21_000, dtype=np.uint16).repeat(3).reshape(1, -1, 3))
    result = apply_color_ops(ramp, [Curves(lambda levels: expose(levels, 0.5)), saturate(1.2)])
    assert len(np.unique(result.pixels)) >= 990
    assert to_unit(result.pixels).mean() > to_unit(ramp.pixels).mean()


def test_opposite_gains_undo_each_other():
    assert np.abs(gain_keeping_white(gain_keeping_white(LEVELS, 1.5), 1 / 1.5) - LEVELS).max() < 0.001


@pytest.mark.parametrize("gain", [0.3, 0.9, 1, 1.1, 3])
def test_a_measured_gain_is_exact_up_to_the_backdrop_and_never_clips(gain):
    linear = color.to_linear(LEVELS)
    backdrop = 0.9 * min(1, 1 / gain)
    result = color.to_linear(exact_gain(LEVELS, gain, backdrop))
    assert np.abs(result - linear * gain)[linear <= backdrop].max() < 1e-5
    assert (np.diff(result, axis=0) > 0).all()
    assert result.max() <= 1 + 1e-6
