import numpy as np
import pytest

from photoagent_cli.imaging.photo import Photo
from tests.support.steps import run
from tests.support.weights import install

STEPS = [
    ("replace_background", {"gradient": ["red", "blue"], "scale": 1.7, "position": "top"}),
    ("replace_background", {"blur": 60, "scale": 0.01}),
    ("shadow_add", {}),
    ("shadow_add", {"kind": "drop"}),
    ("shadow_add", {"kind": "reflection", "strength": 100}),
    ("smart_crop", {"width": 31, "height": 17}),
    ("recolor", {"to": "navy"}),
]


def odd_photos(shape):
    random = np.random.default_rng(0)
    dot = np.zeros(shape, np.uint8)
    dot[shape[0] // 3, shape[1] // 2] = 255
    for subject in (np.zeros_like(dot), np.full_like(dot, 255), dot, random.integers(0, 256, shape, np.uint8)):
        yield Photo(np.zeros((*shape, 3), np.uint8), subject=subject)
        yield Photo(random.integers(0, 65536, (*shape, 3), np.uint16), subject * np.uint16(257), subject)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("shape", [(1, 1), (1, 900), (900, 1), (3, 2), (24, 32)])
@pytest.mark.parametrize(("tool", "params"), STEPS)
def test_any_size_depth_and_mask_gives_a_whole_picture(tool, params, shape):
    install("dinov2-small", "sam2.1-hiera-tiny")
    for photo in odd_photos(shape):
        result = run(photo, tool, **params)
        size = (17, 31) if tool == "smart_crop" else shape
        assert (result.pixels.shape, result.pixels.dtype) == ((*size, 3), photo.pixels.dtype)
        assert result.subject.shape == size
        assert result.alpha is None or (result.alpha.shape, result.alpha.dtype) == (size, photo.pixels.dtype)
