import cv2
import numpy as np
import pytest
from skimage import data

from photoagent_cli.imaging.photo import Photo
from tests.support.steps import run, run_with_context
from tests.support.weights import install

# Places on the astronaut's head, cut out and doubled in size.
SPOTS = [(128, 220), (244, 212), (192, 138)]
EYES = np.s_[154:170, 140:160], np.s_[160:176, 226:246]
MOUTH, HAIR, CHEEK = np.s_[240:262, 160:220], np.s_[20:90, 120:260], np.s_[190:215, 225:255]
TONES = {"light": (1, 1, 1), "brown": (0.72, 0.55, 0.45), "dark": (0.42, 0.3, 0.26)}


@pytest.fixture(autouse=True)
def face_model(own_home):
    install("centerface")


def head(tone=(1, 1, 1), spots=()):
    pixels = cv2.resize(data.astronaut()[20:220, 130:320], None, fx=2, fy=2, interpolation=cv2.INTER_CUBIC)
    cover = np.zeros(pixels.shape[:2])
    for spot in spots:
        cv2.circle(cover, spot, 3, 1, -1)
    pores = np.random.default_rng(0).normal(1, 0.015, (*cover.shape, 1))
    stained = 1 - cv2.GaussianBlur(cover, (0, 0), 1)[..., None] * (0.12, 0.3, 0.3)
    return (pixels * stained * pores * tone).clip(0, 255).astype(np.uint8)


def fine_detail(pixels):
    green = pixels[..., 1].astype(np.float32)
    return green - cv2.GaussianBlur(green, (0, 0), 0.8)


@pytest.mark.parametrize("tone", TONES)
def test_spots_go_and_pores_eyes_mouth_hair_and_background_stay(tone):
    clean, spotted = head(TONES[tone]), head(TONES[tone], SPOTS)
    result, unspotted = (run(Photo(pixels), "skin_smooth").pixels for pixels in (spotted, clean))
    for x, y in SPOTS:
        before, after, truth = (
            picture[y - 2 : y + 3, x - 2 : x + 3, 1].mean() for picture in (spotted, result, unspotted)
        )
        assert abs(after - truth) < 0.25 * abs(before - truth)
    assert fine_detail(result)[CHEEK].std() > 0.6 * fine_detail(clean)[CHEEK].std()
    for area in (*EYES, MOUTH, HAIR, np.s_[:, :70], np.s_[:, 320:], np.s_[350:]):
        assert np.array_equal(result[area], spotted[area])


def test_smoothing_grows_with_strength_from_nothing():
    pixels = head()
    results = (run(Photo(pixels), "skin_smooth", strength=strength).pixels for strength in (0, 25, 100))
    none, little, much = (np.abs(result.astype(int) - pixels).sum() for result in results)
    assert 0 == none < little < much / 1.5


def test_a_dim_face_is_lit_more_than_a_bright_one_keeps_its_hue_and_does_not_move():
    gains = []
    for exposure in (1, 0.5):
        pixels = head([exposure] * 3)
        result = run(Photo(pixels), "face_enhance").pixels
        gain = result[CHEEK].mean(axis=(0, 1)) / pixels[CHEEK].mean(axis=(0, 1))
        assert np.ptp(gain) < 0.01
        assert fine_detail(result)[EYES[0]].std() > 1.2 * fine_detail(pixels)[EYES[0]].std()
        assert np.corrcoef(fine_detail(result)[130:290].ravel(), fine_detail(pixels)[130:290].ravel())[0, 1] > 0.95
        assert np.array_equal(result[:, :40], pixels[:, :40])
        gains.append(gain.mean())
    assert 1 < gains[0] < gains[1] - 0.08


@pytest.mark.parametrize("tool", ["skin_smooth", "face_enhance"])
def test_sixteen_bits_with_alpha_get_the_same_edit(tool):
    pixels = head(spots=SPOTS)
    deep = Photo(pixels.astype(np.uint16) * 257, np.full(pixels.shape[:2], 60000, np.uint16))
    result = run(deep, tool)
    assert result.alpha is deep.alpha
    assert np.abs(result.pixels / 257 - run(Photo(pixels), tool).pixels).mean() < 0.3


@pytest.mark.parametrize("tool", ["skin_smooth", "face_enhance"])
@pytest.mark.parametrize("pixels", [data.coffee()[::2, ::2], np.zeros((1, 1, 3), np.uint8)], ids=["cup", "dot"])
def test_a_photo_without_a_face_is_left_alone_and_says_so(tool, pixels):
    result, context = run_with_context(Photo(pixels), tool)
    assert result.pixels is pixels
    assert (context.notes, context.doubts) == (["no face was found, so nothing was changed"], [])
