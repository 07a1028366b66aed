import io
from dataclasses import replace

import cv2
import numpy as np
import pytest
from PIL import Image
from pydantic import ValidationError
from skimage import data

from benchmarks.common import delta_e
from benchmarks.recolor import Remembering, recolored
from photoagent_cli.errors import UnavailableError
from photoagent_cli.imaging.color import luma, to_lab
from photoagent_cli.imaging.color_names import parse_color, product_color
from photoagent_cli.imaging.photo import Photo, to_8bit
from photoagent_cli.settings import load_settings
from photoagent_cli.tools.apply import apply_step
from photoagent_cli.tools.builtin.recolor import TOOL, Recolor
from photoagent_cli.tools.builtin.recolor import pixels as recolor_pixels
from photoagent_cli.tools.builtin.recolor.paint import paint, undye
from photoagent_cli.tools.builtin.recolor.words import color_named, garment_kinds, needs_finder
from photoagent_cli.tools.context import Context
from tests.support.samples import sample
from tests.support.shapes import block, disc_on
from tests.support.weights import install

FOLDS = 1 + 0.15 * np.sin(np.arange(200) / 5)[None, :, None]
CLOTH, PATCH = np.s_[30:90, 30:170], np.s_[124:156, 84:116]

PASSES = {}


@pytest.fixture(autouse=True)
def _models():
    install("dinov2-small", "sam2.1-hiera-tiny")


class SharedPasses(Context):
    """Many tests look at one picture, and a network's pass is most of their time."""

    picture = correction = None

    def cached(self, key, compute):
        if key not in PASSES:
            PASSES[key] = compute()
        return PASSES[key]

    def memo(self, name, compute):
        return self.cached((self.picture, name), compute)

    def select(self, photo, mask):
        return super().select(photo, mask if self.correction is None else self.correction(mask))


def recolor(photo, correction=None, **params):
    context = SharedPasses(load_settings())
    context.picture, context.correction = hash(photo.pixels.tobytes() + photo.subject.tobytes()), correction
    return apply_step(TOOL, Recolor.model_validate(params), photo, context), context


def run(photo, **params):
    return recolor(photo, **params)[0]


def codes(context):
    return [doubt.code for doubt in context.doubts]


def median_color(pixels):
    return np.median(pixels, axis=0).round().astype(np.uint8)


def astronaut(skin=(1, 1, 1)):
    """A woman in an orange suit, with her face and neck multiplied by `skin`."""
    face = cv2.ellipse(np.zeros((512, 512), np.float32), ((225, 122), (100, 140), 0), 1, cv2.FILLED)
    pixels = data.astronaut() * (1 + cv2.GaussianBlur(face, (0, 0), 4)[..., None] * (np.array(skin) - 1))
    mask = cv2.ellipse(np.zeros((512, 512), np.uint8), ((226, 105), (140, 180), 0), 255, cv2.FILLED)
    outline = np.array([(170, 165), (290, 165), (345, 250), (365, 511), (15, 511), (20, 280), (90, 210)])
    return Photo(pixels.astype(np.uint8), subject=cv2.fillPoly(mask, [outline], 255))


def garment(color, patch=None, background=(150, 190, 170)):
    """Folded cloth, with a patch of another colour sewn on."""
    cloth = np.clip(np.broadcast_to(np.array(parse_color(color)) * FOLDS, (200, 200, 3)), 0, 255)
    if patch:
        cloth[120:160, 80:120] = parse_color(patch)
    return block((20, 20, 180, 180), color=cloth, background=background)


def miss(pixels, color):
    return float(delta_e(median_color(to_8bit(pixels).reshape(-1, 3)), np.array(product_color(color), np.uint8)))


@pytest.mark.parametrize(("old", "new"), [("stool-mustard", "stool-teal"), ("stool-teal", "stool-mustard")])
def test_a_recoloured_stool_matches_the_one_rendered_in_that_colour(old, new):
    photo, truth = sample(old), sample(new).pixels
    # Between the two thresholds lies wood that the fabric's light falls on.
    difference = delta_e(photo.pixels, truth)
    fabric = difference > 15
    asked = f"#{median_color(truth[fabric]).tobytes().hex()}"
    result, context = recolor(photo, to=asked)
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
    cloth = run(garment(old), to=new).pixels[CLOTH]
    shading = luma(cloth).mean(axis=0)
    assert miss(cloth, new) < 2
    assert np.corrcoef(shading, FOLDS[0, CLOTH[1], 0])[0, 1] > 0.9
    assert np.ptp(shading) > 5


@pytest.mark.parametrize(("color", "lightness"), [("#000000", 11), ("#ffffff", 95)])
def test_pure_black_and_white_leave_room_for_folds(color, lightness):
    found = to_lab(run(garment("#c02030"), to=color).pixels[CLOTH] / 255)
    assert np.median(found[..., 0]) == pytest.approx(lightness, abs=1)
    assert np.ptp(found[..., 0]) > 5
    assert np.abs(found[..., 1:]).max() < 1


@pytest.mark.parametrize("patch", ["white", "black", "gray", "gold", "#d9a483", "royalblue"])
def test_a_logo_or_another_panel_does_not_move(patch):
    photo = garment("#c02030", patch)
    assert np.array_equal(run(photo, to="sage").pixels[PATCH], photo.pixels[PATCH])


@pytest.mark.parametrize(("color", "patch"), [("#e8601c", "#d09a7c"), ("#e83a5c", "#d8947c"), ("#1c1c1c", "#464448")])
def test_skin_beside_warm_cloth_and_charcoal_beside_black_do_not_move(color, patch):
    photo = garment(color, patch)
    result = run(photo, to="emerald")
    assert np.array_equal(result.pixels[PATCH], photo.pixels[PATCH])
    assert miss(result.pixels[CLOTH], "emerald") < 2


def test_a_background_of_the_same_colour_does_not_move():
    photo = garment("#c02030", background=(192, 32, 48))
    result = run(photo, to="sage")
    assert np.array_equal(result.pixels[:18], photo.pixels[:18])
    assert miss(result.pixels[CLOTH], "sage") < 1.5


def test_dark_trim_of_the_leathers_own_hue_does_not_move():
    photo = sample("handbag")
    trim = cv2.erode(((photo.pixels.max(axis=2) < 90) & (photo.subject == 255)).view(np.uint8), np.ones((9, 9))) > 0
    assert (delta_e(run(photo, to="navy").pixels[trim], photo.pixels[trim]) > 3).mean() < 0.01


def test_a_highlight_stays_bright_and_loses_the_old_colour():
    rows, columns = np.indices((200, 200))
    gloss = np.exp(-((rows - 100) ** 2 + (columns - 100) ** 2) / 200)[..., None]
    photo = block((20, 20, 180, 180), color=(1 - gloss) * (190, 30, 40) + gloss * 255)
    pixels = run(photo, to="#102a60").pixels.astype(int)
    assert pixels[100, 100].min() > 240
    assert (pixels[..., 0] - pixels[..., 2]).max() <= 3


def test_jpegs_blocks_of_colour_do_not_show_in_a_dark_dyes_gloss():
    rows, columns = np.indices((200, 200))
    gloss = 0.8 * np.exp(-((rows - 100) ** 2 + (columns - 100) ** 2) / 3000)[..., None]
    photo = block((20, 20, 180, 180), color=(1 - gloss) * (250, 110, 170) + gloss * 255)
    levels = cv2.cvtColor(photo.pixels, cv2.COLOR_RGB2YCrCb)
    levels[24:176, 24:176, 1:] = cv2.resize(levels[28:176:8, 28:176:8, 1:], (152, 152), interpolation=cv2.INTER_NEAREST)
    light = luma(run(photo.with_pixels(cv2.cvtColor(levels, cv2.COLOR_YCrCb2RGB)), to="navy").pixels)[100, 40:160]
    # Taken as they come, the blocks make steps of over 25 levels.
    assert np.abs(np.diff(light.astype(float), 2)).max() < 10


def test_the_sunlit_side_of_a_white_product_is_not_gloss():
    sunlight = np.clip((np.arange(200) - 130) / 12, 0, 1)[None, :, None]
    photo = block((20, 20, 180, 180), color=(1 - sunlight) * (140, 160, 215) + sunlight * 245, background=(90, 130, 70))
    pixels = photo.pixels.copy()
    paint(pixels, photo.subject, undye(pixels, photo.subject), product_color("navy"), None)
    assert luma(pixels[30:170, 150:170]).max() < 110


def test_the_sheen_on_a_black_product_keeps_the_lamps_colour():
    sheen = np.exp(-(((np.arange(200) - 140) / 14) ** 2))[None, :, None]
    photo = block((20, 20, 180, 180), color=np.full(3, 30) + sheen * 170)
    red, _, blue = run(photo, correction=lambda _: photo.subject, to="navy").pixels[100, 140].astype(int)
    assert red > 170 and blue - red < 20


def test_a_product_that_is_mostly_in_shade_does_not_glow():
    light = 0.25 + 0.75 * np.clip((np.arange(200) - 110) / 30, 0, 1)[None, :, None]
    photo = block((20, 20, 180, 180), color=light * (170, 30, 35))
    lightness = luma(run(photo, correction=lambda _: photo.subject, to="sage").pixels[100])
    assert lightness[60] < 0.75 * luma(np.array(product_color("sage"))) < lightness[165]


def test_a_broad_deep_shade_is_not_left_black_on_white():
    light = 0.08 + 0.92 * np.clip((np.arange(200) - 50) / 30, 0, 1)[None, :, None]
    photo = block((20, 20, 180, 180), color=light * (170, 30, 35))
    pixels = photo.pixels.copy()
    paint(pixels, photo.subject, undye(pixels, photo.subject), product_color("white"), None)
    assert pixels[30:170, 25:45].min() > 90


def test_a_narrow_deep_fold_is_no_soot_on_white():
    depth = np.exp(-(((np.arange(200) - 100) / 4) ** 2))[None, :, None] * (np.arange(200) > 130)[:, None, None]
    photo = block((20, 20, 180, 180), color=(1 - 0.75 * depth) * (80, 50, 125))
    pixels = photo.pixels.copy()
    paint(pixels, photo.subject, undye(pixels, photo.subject), product_color("white"), None)
    assert pixels[135:175, 90:110].min() > 90


def printed(cloth, ink, words="Open"):
    photo = garment(cloth)
    letters = cv2.putText(np.zeros((200, 200), np.uint8), words, (60, 120), 0, 1, 255, 3, cv2.LINE_AA)[..., None] / 255
    return photo.with_pixels((photo.pixels + letters * (np.array(parse_color(ink)) - photo.pixels)).astype(np.uint8))


@pytest.mark.parametrize(
    ("cloth", "ink", "hiding", "showing"),
    [("#1040e0", "#ececec", "white", "burgundy"), ("#50b0f0", "#1c1c1e", "black", "yellow")],
)
def test_a_colour_that_hides_the_lettering_is_a_doubt_that_points_at_it(cloth, ink, hiding, showing):
    photo = printed(cloth, ink)
    (doubt,) = recolor(photo, to=hiding)[1].doubts
    left, top, width, height = np.array(doubt.place) * 200
    assert doubt.code == "recolor_hides_print"
    assert left < 90 < left + width < 160 and 80 < top < 112 < top + height < 145
    assert not recolor(photo, to=showing)[1].doubts


def test_a_strap_that_takes_the_same_colour_is_no_doubt():
    photo = garment("#c02030")
    photo.pixels[20:180, 92:108] = 32
    assert not recolor(photo, to="black")[1].doubts


def test_fine_white_lettering_keeps_no_tint_of_the_old_colour():
    photo = garment("#1040e0")
    ink = cv2.putText(np.zeros((200, 200), np.uint8), "Open", (35, 110), 0, 1.6, 255, 2, cv2.LINE_AA)
    pixels = (photo.pixels + ink[..., None] / 255 * (np.array([205, 218, 255]) - photo.pixels)).astype(np.uint8)
    mask = np.minimum(photo.subject, (255 - ink).clip(min=1))
    paint(pixels, mask, undye(pixels, mask), product_color("sage"), None)
    assert np.median(np.ptp(pixels[ink == 255], axis=1)) < 10


def test_a_see_through_lens_does_not_change_with_its_frame():
    photo = garment("#2050b0", "#4a3c28")
    alpha = photo.subject.copy()
    alpha[120:160, 80:120] = 200
    assert np.array_equal(run(replace(photo, alpha=alpha), to="sage").pixels[PATCH], photo.pixels[PATCH])


def test_what_lies_under_full_transparency_does_not_sway_the_selection():
    photo = garment("#808080", "#c02030")
    litter = np.random.default_rng(0).integers(256, size=photo.pixels.shape, dtype=np.uint8)
    pictures = (np.where(photo.subject[..., None] > 0, photo.pixels, hidden) for hidden in (litter, np.uint8(0)))
    first, second = (recolor(replace(photo, pixels=each, alpha=photo.subject), to="navy")[1] for each in pictures)
    assert first.confidence == second.confidence > 0.5


@pytest.mark.parametrize("missing", ["dinov2-small", "sam2.1-hiera-tiny"])
def test_a_model_that_cannot_be_had_is_named(missing):
    (load_settings().models_dir / f"{missing}.safetensors").unlink()
    with pytest.raises(UnavailableError, match=f"models pull {missing}"):
        Recolor(to="navy").backends(load_settings())


@pytest.mark.parametrize(("color", "shade"), [((225, 225, 222), (95, 105, 122)), ((220, 10, 80), (75, 5, 62))])
def test_shade_under_light_of_another_colour_is_recoloured_too(color, shade):
    rows, columns = np.indices((200, 200))
    depth = np.clip((34 - np.hypot(rows - 100, columns - 100)) / 19, 0, 1)[..., None]
    photo = block((20, 20, 180, 180), color=(1 - depth) * color + depth * shade, background=(150, 190, 170))
    result, context = recolor(photo, to="#2f9a45")
    assert (result.pixels[25:175, 25:175].argmax(axis=2) == 1).all()
    assert not context.doubts


@pytest.mark.parametrize("background", [(255, 255, 255), (120, 120, 120), (10, 10, 10)])
def test_no_rim_of_the_old_colour_is_left_by_jpegs_colour_bleed(background):
    photo = disc_on((220, 30, 40), background)
    file = io.BytesIO()
    Image.fromarray(photo.pixels).save(file, "jpeg", quality=92, subsampling="4:2:0")
    pixels = run(photo.with_pixels(np.asarray(Image.open(file))), to="#1f2f54").pixels.astype(int)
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
    result, context = recolor(photo, to="purple", **{"from": name})
    assert miss(result.pixels[PATCH], "purple") < 1.5
    assert np.array_equal(result.pixels[CLOTH], photo.pixels[CLOTH])
    assert not context.doubts


def test_a_colour_that_is_not_there_changes_nothing_and_is_a_doubt():
    photo = garment("#2050b0", "#d9a483")
    result, context = recolor(photo, to="sage", **{"from": "red"})
    assert np.array_equal(result.pixels, photo.pixels)
    assert codes(context) == ["recolor_no_color"]


def test_stripes_of_equal_colours_have_no_main_one():
    stripes = np.array([(200, 30, 40), (30, 160, 60), (30, 60, 200)])[np.arange(200) // 20 % 3][None]
    context = recolor(block((10, 10, 190, 190), color=stripes), to="sage")[1]
    assert codes(context) == ["recolor_rival"]


def test_the_largest_of_a_set_of_three_colours_is_not_the_main_one_unless_it_is_named():
    bands = np.array([(30, 160, 60), (30, 60, 200), (220, 90, 30)])[np.digitize(np.arange(200), (105, 148))][:, None]
    photo = block((10, 10, 190, 190), color=bands * FOLDS)
    assert codes(recolor(photo, to="navy")[1]) == ["recolor_rival"]
    assert not codes(recolor(photo, to="navy", **{"from": "green"})[1])


@pytest.mark.parametrize("skin", [(1, 1, 1), (0.9, 0.66, 0.5), (0.45, 0.33, 0.28)])
def test_the_face_and_hair_above_an_orange_suit_do_not_move(skin):
    photo = astronaut(skin)
    moved = delta_e(run(photo, to="navy").pixels, photo.pixels) > 3
    assert not moved[20:180, 160:290].any()
    assert moved[290:330, 40:110].mean() > 0.8


def test_a_head_alone_is_not_painted():
    oval = cv2.ellipse(np.zeros((155, 130), np.uint8), ((65, 76), (84, 130), 0), 255, cv2.FILLED)
    head = Photo(data.astronaut()[20:175, 160:290], subject=oval)
    result, context = recolor(head, to="navy", **{"from": "brown"})
    assert np.array_equal(result.pixels, head.pixels)
    assert context.doubts


def test_a_named_garment_is_found_on_its_wearer():
    photo = astronaut()
    moved = delta_e(run(photo, to="navy", target="衣服").pixels, photo.pixels) > 3
    assert moved[290:330, 40:110].mean() > 0.8


@pytest.mark.parametrize("target", ["the shoes", "帽子"])
def test_a_garment_that_is_not_there_changes_nothing_and_is_a_doubt(target):
    result, context = recolor(sample("mug"), to="navy", target=target)
    assert np.array_equal(result.pixels, sample("mug").pixels)
    assert codes(context) == ["recolor_no_target"]


def test_a_kept_colour_stays_even_when_it_is_the_main_one():
    photo = garment("#c02030", "#2050b0")
    result = run(photo, to="sage", keep="red")
    assert np.array_equal(result.pixels[CLOTH], photo.pixels[CLOTH])
    assert miss(result.pixels[PATCH], "sage") < 1.5


@pytest.mark.parametrize(("patch", "doubts"), [("white", []), (None, ["recolor_keep"])])
def test_a_logo_to_keep_that_cannot_be_seen_is_a_doubt(patch, doubts):
    assert codes(recolor(garment("#c02030", patch), to="navy", keep="the logo")[1]) == doubts


def test_wooden_legs_stay_under_a_seat_of_their_own_colour():
    photo = sample("stool-teal")
    difference = delta_e(photo.pixels, sample("stool-mustard").pixels)
    fabric, wood = difference > 15, (photo.subject > 250) & (difference < 3)
    alike = run(photo, to=f"#{median_color(photo.pixels[wood]).tobytes().hex()}")
    moved = delta_e(run(alike, to="navy").pixels, alike.pixels) > 3
    assert moved[fabric].mean() > 0.99
    # The far tips of the wooden rim are painted.
    assert moved[wood].mean() < 0.03


def test_wooden_legs_stay_when_asked_to():
    assert not recolor(sample("stool-teal"), to="navy", keep="the legs")[1].doubts


@pytest.mark.parametrize(
    ("words", "kinds"),
    [
        ("the top", {"top"}),
        ("her T-shirts", {"top"}),
        ("橙色上衣", {"top"}),
        ("牛仔裤", {"bottom"}),
        ("the dress", {"top", "bottom"}),
        ("the laptop", None),
        ("the left shoe", None),
        ("the cushions", None),
    ],
)
def test_garments_are_known_by_name_and_other_things_go_to_the_finder(words, kinds):
    assert garment_kinds(words) == kinds
    assert Recolor(to="navy", target=words).subject_choice().target == (None if kinds else words)


def test_words_to_keep_are_colours_trim_or_things_to_find():
    assert [color_named(words) for words in ("the white stripes", "白色的条纹", "the tank")] == ["white", "白色", None]
    assert [needs_finder(words) for words in ("the logo", "模特", "保留logo", "the cat")] == [False, False, False, True]


@pytest.mark.parametrize("patch", ["white", "black", "royalblue"])
def test_a_part_that_the_user_adds_takes_the_new_colour_whatever_its_own(patch):
    photo = garment("#c02030", patch)
    result = run(photo, correction=lambda _: photo.subject, to="sage")
    assert miss(result.pixels[PATCH], "sage") < 2
    assert miss(result.pixels[CLOTH], "sage") < 2


def test_a_correction_is_painted_where_nothing_was_found():
    photo, drawn = garment("#2050b0"), np.zeros((200, 200), np.uint8)
    drawn[CLOTH] = 255
    result = run(photo, correction=lambda _: drawn, to="sage", **{"from": "red"})
    assert miss(result.pixels[CLOTH], "sage") < 2
    assert np.array_equal(result.pixels[drawn == 0], photo.pixels[drawn == 0])


def test_a_white_product_stands_off_a_white_backdrop():
    pixels = run(disc_on((220, 30, 40), (255, 255, 255)), to="white").pixels
    row = pixels[len(pixels) // 2, :, 0]
    edge = np.argmax(row < 250)
    assert row[edge : edge + 4].min() < 225


def test_names_mean_what_shops_sell_and_hex_is_exact():
    navy, burgundy = (to_lab(np.array(product_color(name)) / 255) for name in ("Navy Blue", "酒红色"))
    assert navy[0] < 25 and np.hypot(*navy[1:]) < 25
    assert burgundy[0] < 28 and np.hypot(*burgundy[1:]) < 36
    assert product_color("#000080") == parse_color("navy") == (0, 0, 128)
    assert (parse_color("white"), parse_color("黑色")) == ((255, 255, 255), (0, 0, 0))


@pytest.mark.parametrize("code", ["Pantone 19-4052 TCX", "PMS 186 C", "潘通186C", "19-4052"])
def test_a_pantone_code_gets_a_question(code):
    with pytest.raises(ValidationError, match="what is its hex value"):
        Recolor(to=code)


def test_a_swatch_gives_the_colour_in_its_middle(tmp_path):
    Image.fromarray(block((30, 30, 170, 170), color=(40, 110, 90)).pixels).save(tmp_path / "swatch.png")
    assert miss(run(garment("#c02030"), to=tmp_path / "swatch.png").pixels[CLOTH], "rgb(40,110,90)") < 1


def test_what_is_neither_a_colour_nor_a_file_is_named():
    with pytest.raises(ValidationError, match="'navvy' is neither a colour"):
        run(garment("red"), to="navvy")


def test_colours_share_one_analysis_and_equal_separate_runs(monkeypatch):
    photo, context = garment("#c02030", "white"), Remembering(load_settings())
    separate = run(photo, to="sage").pixels
    recolored(photo, "navy", context)
    monkeypatch.delattr(recolor_pixels, "select_pixels")
    assert np.array_equal(recolored(photo, "sage", context).pixels, separate)


def test_a_large_sixteen_bit_cut_out_keeps_its_depth_and_alpha():
    small = garment("#c02030")
    pixels, subject = (cv2.resize(plane, (2400, 200)) for plane in (small.pixels, small.subject))
    photo = replace(small, pixels=pixels * np.uint16(257), alpha=subject * np.uint16(257), subject=subject)
    result = run(photo, to="sage")
    assert result.pixels.dtype == np.uint16
    assert np.array_equal(result.alpha, photo.alpha)
    assert miss(result.pixels[30:170, 300:2100], "sage") < 1.5
