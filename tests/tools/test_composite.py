import numpy as np
import pytest
from PIL import Image, ImageChops

from photoagent_cli.errors import PhotoError, UsageError
from photoagent_cli.imaging.photo import Photo
from tests.support.files import error, noise
from tests.support.steps import run


@pytest.fixture
def logo(tmp_path):
    """A red bar, twice as wide as high."""
    Image.new("RGB", (100, 50), "red").save(path := tmp_path / "logo.png")
    return path


@pytest.mark.parametrize("dtype", [np.uint8, np.uint16])
@pytest.mark.parametrize(
    ("position", "left", "top"), [("bottom-right", 253, 173), ("top-left", 7, 7), ("center", 130, 90)]
)
def test_the_logo_is_sized_by_the_short_edge_and_nothing_else_changes(logo, dtype, position, left, top):
    photo = Photo(noise(300, 200, dtype=dtype))
    expected = photo.pixels.copy()
    expected[top : top + 20, left : left + 40] = np.iinfo(dtype).max, 0, 0
    assert np.array_equal(run(photo, "composite", image=logo, position=position).pixels, expected)


@pytest.mark.parametrize(
    ("blend", "reference"),
    [
        ("multiply", ImageChops.multiply),
        ("screen", ImageChops.screen),
        ("overlay", ImageChops.overlay),
        ("darken", ImageChops.darker),
        ("lighten", ImageChops.lighter),
        ("difference", ImageChops.difference),
        ("add", ImageChops.add),
        ("soft light", ImageChops.soft_light),
    ],
)
def test_blend_modes_agree_with_pillows(tmp_path, blend, reference):
    below, above = noise(48, 48), np.rot90(noise(48, 48))
    Image.fromarray(above).save(path := tmp_path / "layer.png")
    result = run(Photo(below), "composite", image=path, scale=1, blend=blend)
    # Pillow's soft light is a simpler curve than the W3C's.
    tolerance = 5 if blend == "soft light" else 1
    assert error(result.pixels, reference(Image.fromarray(below), Image.fromarray(above))).mean() < tolerance


def test_transparency_on_both_sides_composes_as_in_pillow(tmp_path):
    below = noise(48, 48, 4) | 1
    Image.fromarray(above := np.rot90(below)).save(path := tmp_path / "layer.png")
    result = run(Photo(below[..., :3], below[..., 3]), "composite", image=path, scale=1)
    expected = Image.alpha_composite(Image.fromarray(below), Image.fromarray(above))
    assert error(np.dstack([result.pixels, result.alpha]), expected).max() <= 1


def test_a_tiled_logo_is_faint_and_reaches_every_part(logo):
    red = run(Photo(np.zeros((300, 400, 3), np.uint8)), "composite", image=logo, tile=True).pixels[..., 0]
    assert np.unique(red).tolist() == [0, round(255 * 0.35)]
    assert red.reshape(3, 100, 4, 100).any(axis=(1, 3)).all()


@pytest.mark.parametrize("size", [(1, 1), (200, 1), (30, 30)])
def test_a_layer_larger_than_the_photo_covers_it(logo, size):
    result = run(Photo(np.zeros((*size[::-1], 3), np.uint8)), "composite", image=logo, scale=4, opacity=0.5)
    assert result.pixels[:, -1, 0].tolist() == [128] * size[1]


def test_an_overlay_past_the_pixel_limit_is_refused(logo, monkeypatch):
    monkeypatch.setenv("PHOTOAGENT_MAX_MEGAPIXELS", "1")
    with pytest.raises(PhotoError, match="the overlay would have 2 megapixels"):
        run(Photo(noise(200, 200)), "composite", image=logo, scale=10)


def test_a_logo_that_is_no_picture_stops_the_batch_before_it_starts(logo):
    logo.write_text("not a picture")
    with pytest.raises(UsageError, match=r"logo\.png"):
        run(Photo(noise()), "composite", image=logo)
