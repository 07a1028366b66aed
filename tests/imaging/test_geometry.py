import numpy as np
import pytest
from PIL import Image
from skimage.data import astronaut

from photoagent_cli.imaging.geometry import crop, pad, resize, rotate, shrink_to
from photoagent_cli.imaging.photo import Photo
from tests.support.files import error, noise


def disc_on(hidden, color, dtype):
    inside = np.hypot(*np.mgrid[-50:50, -50:50]) < 35
    unit = np.iinfo(dtype).max // 255
    return Photo((np.where(inside[..., None], color, hidden) * unit).astype(dtype), (inside * 255 * unit).astype(dtype))


@pytest.mark.parametrize("width", [240, 173, 61])
def test_shrinking_fine_stripes_gives_even_grey(width):
    stripes = np.tile(np.array([0, 255], np.uint8).repeat(3).reshape(1, 2, 3), (40, 300, 1))
    assert error(resize(Photo(stripes), (width, 16)).pixels[:, 4:-4], 127.5).max() < 5


@pytest.mark.parametrize("size", [(410, 410), (150, 150), (700, 300)])
def test_resizing_is_as_sharp_as_pillows_lanczos(size):
    reference = Image.fromarray(astronaut()).resize(size, Image.Resampling.LANCZOS)
    assert error(resize(Photo(astronaut()), size).pixels, reference).mean() < 1


@pytest.mark.parametrize("dtype", [np.uint8, np.uint16])
@pytest.mark.parametrize(("hidden", "color"), [((0, 0, 0), (255, 255, 255)), ((0, 255, 0), (200, 20, 20))])
def test_hidden_colours_never_bleed_into_an_edge(dtype, hidden, color):
    photo = disc_on(hidden, color, dtype)
    for moved in resize(photo, (37, 37)), resize(photo, (230, 230)), rotate(photo, 17, keep_whole=True):
        assert error(moved.pixels[moved.alpha > 0] / (np.iinfo(dtype).max // 255), color).max() <= 1


@pytest.mark.parametrize("dtype", [np.uint8, np.uint16])
@pytest.mark.parametrize("source", [(1, 1), (1, 500), (500, 2), (97, 61)])
@pytest.mark.parametrize("size", [(1, 1), (3, 200), (96, 60)])
def test_any_size_is_exact_and_white_stays_white(dtype, source, size):
    white = np.iinfo(dtype).max
    photo = resize(Photo(np.full((*source[::-1], 3), white, dtype)), size)
    assert (photo.size, photo.pixels.dtype, photo.pixels.min()) == (size, dtype, white)


def test_white_stays_white_at_every_ratio():
    white = Photo(np.full((8, 2000, 3), 255, np.uint8))
    assert {resize(white, (width, 8)).pixels.min() for width in range(502, 600, 3)} == {255}
    assert resize(Photo(np.full((432, 781, 3), 255, np.uint8)), (908, 446)).pixels.min() == 255


def test_alpha_and_subject_follow_the_pixels():
    disc = disc_on((0, 0, 0), (255, 255, 255), np.uint8)
    photo = Photo(disc.pixels, disc.alpha, disc.alpha)
    moved = rotate(resize(pad(crop(photo, (10, 0, 90, 70)), (150, 90), (5, 12), None), (100, 60)), 20, keep_whole=False)
    assert moved.alpha.shape == moved.subject.shape == moved.pixels.shape[:2]
    assert moved.alpha.mean() > 50 and error(moved.alpha, moved.subject).mean() < 3


def test_shrinking_never_enlarges():
    assert [shrink_to(Photo(noise(64, 48)), edge).size for edge in (32, 100)] == [(32, 24), (64, 48)]
