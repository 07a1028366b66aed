import cv2
import numpy as np
import pytest
from skimage import data

from photoagent_cli.imaging.color import to_lab, to_linear, to_srgb
from photoagent_cli.imaging.photo import Photo, to_8bit
from photoagent_cli.settings import load_settings
from photoagent_cli.tools.apply import apply_step
from photoagent_cli.tools.builtin.recolor import TOOL, Recolor
from photoagent_cli.tools.context import Context
from tests.support.weights import install

RED, BLUE, ORANGE, TEAL = (200, 30, 50), (30, 80, 190), (225, 110, 30), (30, 150, 140)
ROWS, COLUMNS = np.mgrid[:400, :400]
BOX = np.s_[60:220, 130:270]
SHADOW = np.exp(-(((ROWS - 220) / 30) ** 2) - ((COLUMNS - 200) / 90) ** 2)
MIRRORED = 0.4 * (ROWS >= 220) * (np.abs(COLUMNS - 199.5) < 70) * np.exp(-(ROWS - 220) / 70)
FLOOR = np.s_[224:250, 150:250]


@pytest.fixture(autouse=True)
def _models():
    install("dinov2-small", "sam2.1-hiera-tiny")


def shot(color, thrown=0.0, backdrop=(235, 235, 235)):
    """A box that takes the share `thrown` of the backdrop's light, and gives it back in its own colour."""
    share, own = np.broadcast_to(thrown, ROWS.shape)[..., None], to_linear(np.array(color) / 255)
    light = to_linear(np.array(backdrop) / 255) * (1 - share + share * own)
    light[BOX] = own * (1 + 0.1 * np.sin(COLUMNS[BOX] / 9))[..., None]
    subject = np.zeros(ROWS.shape, np.uint8)
    subject[BOX] = 255
    return Photo(np.rint(255 * to_srgb(light)).astype(np.uint8), subject=subject)


def recolor(photo, color):
    params = Recolor.model_validate({"to": f"#{bytes(color).hex()}"})
    return apply_step(TOOL, params, photo, Context(load_settings())).pixels


def floor_lab(pixels):
    return to_lab(to_8bit(pixels)[FLOOR] / 255)


@pytest.mark.parametrize("thrown", [0.6 * SHADOW, MIRRORED], ids=["shadow", "mirror image"])
@pytest.mark.parametrize(("old", "new"), [(RED, TEAL), (BLUE, ORANGE)])
def test_the_light_that_a_product_throws_takes_the_new_colour(thrown, old, new):
    photo = shot(old, thrown)
    result = recolor(photo, new)
    before, after, truth = map(floor_lab, (photo.pixels, result, shot(new, thrown).pixels))
    was_off, is_off = (np.linalg.norm((each - truth)[..., 1:], axis=2).mean() for each in (before, after))
    assert was_off > 10
    assert is_off < was_off / 3
    assert np.abs(after - before)[..., 0].max() < 2
    assert np.array_equal(result[:, :20], photo.pixels[:, :20])


@pytest.mark.parametrize("depth", [np.uint8, np.uint16])
def test_a_grey_product_has_a_grey_shadow(depth):
    photo = shot(RED, 0.6 * SHADOW)
    photo = photo.with_pixels(photo.pixels.astype(depth) * (np.iinfo(depth).max // 255))
    assert np.abs(floor_lab(recolor(photo, (128, 128, 128)))[..., 1:]).max() < 1.5


def painted(draw):
    backdrop = np.full((400, 400, 3), 235, np.uint8)
    draw(backdrop)
    return backdrop


def with_face(backdrop):
    face = cv2.resize(data.astronaut()[75:175, 182:268], (120, 150))
    oval = cv2.ellipse(np.zeros((150, 120), np.uint8), ((60, 60), (110, 170), 0), 255, cv2.FILLED)
    cv2.copyTo(cv2.GaussianBlur(face, (0, 0), 2), oval, backdrop[220:370, 140:260])


def with_arm(backdrop):
    cv2.ellipse(backdrop, ((200, 245), (110, 70), 0), (225, 180, 155), cv2.FILLED)
    cv2.rectangle(backdrop, (172, 245), (228, 400), (225, 180, 155), cv2.FILLED)


def with_plank(backdrop):
    backdrop[220:, 150:250] = data.brick()[:180, :100, None] * np.array([1.2, 0.95, 0.75])


@pytest.mark.parametrize(
    "draw",
    [
        lambda backdrop: cv2.rectangle(backdrop, (0, 200), (400, 400), (230, 190, 160), cv2.FILLED),
        lambda backdrop: cv2.ellipse(backdrop, ((200, 220), (300, 70), 0), (230, 190, 160), cv2.FILLED),
        lambda backdrop: cv2.circle(backdrop, (290, 180), 40, (235, 170, 120), cv2.FILLED),
        lambda backdrop: cv2.rectangle(backdrop, (170, 220), (230, 330), ORANGE, cv2.FILLED),
        with_face,
        with_arm,
        with_plank,
    ],
    ids=["table", "mat", "prop", "stand", "face", "arm", "plank"],
)
def test_other_things_of_the_products_hue_keep_it(draw):
    photo = shot(ORANGE, backdrop=painted(draw))
    apart = cv2.dilate(photo.subject, np.ones((15, 15))) == 0
    assert np.array_equal(recolor(photo, TEAL)[apart], photo.pixels[apart])
