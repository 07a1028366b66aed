import shutil
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageSequence

from photoagent_cli.engine.program import SUBJECT
from photoagent_cli.imaging.decode import load_photo
from tests.support import steps, weights
from tests.support.samples import mask_path, sample_path
from tests.support.shell import BRIGHTER, contents, make_photo, make_photos, pixels, steps_of

TONES = [
    ("brightness_contrast", {"brightness": 60, "contrast": 40}),
    ("saturation", {"amount": 70}),
    ("color_temperature", {"warmth": -50}),
    ("brightness_contrast", {"brightness": -30}),
]


def recipe_of(pairs):
    return "steps:\n" + "".join(f"  - {{tool: {tool}, params: {params}}}\n" for tool, params in pairs)


def with_samples(*names):
    weights.install("u2net")
    Path("in").mkdir(exist_ok=True)
    for name in names:
        shutil.copy(sample_path(name), "in")


def test_fused_steps_give_the_pixels_of_the_steps_run_apart(shell, work):
    photo = load_photo(make_photo("in/a.png"))
    shell.run(recipe_of(TONES))
    for tool, params in TONES:
        photo = steps.run(photo, tool, **params)
    assert len(work) == 3
    assert np.abs(pixels("out/a.png").astype(int) - photo.pixels).max() <= 1


@pytest.mark.parametrize("amounts", ["[10, 50]", "[50, 10]"])
def test_a_variant_is_untouched_by_the_sibling_that_runs_in_place(shell, amounts):
    photo = load_photo(make_photo("in/a.png"))
    shell.run(recipe_of([("saturation", {"amount": "${n}"})]) + f"matrix: {{n: {amounts}}}")
    for amount in (10, 50):
        assert np.array_equal(pixels(f"out/a-{amount}.png"), steps.run(photo, "saturation", amount=amount).pixels)


def test_the_bytes_are_the_same_at_any_jobs_cached_or_not_and_beside_any_sibling(shell):
    for index in range(4):
        make_photo(f"in/{index}.jpg", size=(900, 600))
    recipe = recipe_of([*TONES[:2], ("crop_resize", {"long_edge": "${edge}"}), ("sharpen", {})]) + "matrix: {edge: %s}"
    shell.run(recipe % "[100, 400, 800]", "--jobs", 1)
    for out, flags in (("parallel", ["--jobs", 4, "--no-cache"]), ("cached", [])):
        shell.run(recipe % "[100, 400, 800]", "in", "-o", out, *flags)
        assert contents(out) == contents()
    shell.run(recipe % "[400]", "in", "-o", "alone", "--no-cache")
    assert contents("alone").items() < contents().items()


def test_a_plan_that_ends_small_has_its_exact_size_and_no_visible_loss(shell):
    Path("in").mkdir()
    with Image.open(sample_path("handbag")) as picture:
        picture.resize((2003, 1501), Image.LANCZOS).save("in/a.jpg", quality=95)
    plan = [TONES[1], ("crop_resize", {"aspect": "4:5", "long_edge": 400, "position": "center"})]
    shell.run(recipe_of(plan) + "output: {format: png}")
    whole = load_photo(Path("in/a.jpg"))
    for tool, params in plan:
        whole = steps.run(whole, tool, **params)
    assert pixels("out/a.png").shape == (400, 320, 3)
    assert np.abs(pixels("out/a.png").astype(int) - whole.pixels).mean() < 1.5


def test_a_side_file_enters_the_key_by_its_content(shell):
    make_photos("a.jpg")
    recipe = "steps: [{tool: composite, params: {image: %s}}]"
    make_photo("logo.png", seed=1)
    shell.run(recipe % "logo.png")
    first = contents()
    assert shell.run(recipe % shutil.copy("logo.png", "same.png")).photos[0]["cached"]
    make_photo("same.png", seed=2)
    shell.run(recipe % "same.png")
    assert contents() != first


def test_every_frame_is_edited_and_a_format_that_holds_one_fails(shell):
    frames = [Image.open(make_photo(f"frame{index}.png")) for index in range(3)]
    Path("in").mkdir()
    frames[0].save("in/a.png", save_all=True, append_images=frames[1:], duration=[40, 80, 120])
    shell.run(BRIGHTER)
    edited = [
        (np.mean(each.convert("RGB")), each.info["duration"])
        for each in ImageSequence.Iterator(Image.open("out/a.png"))
    ]
    assert [duration for _, duration in edited] == [40, 80, 120]
    assert all(mean > np.mean(frame) + 5 for (mean, _), frame in zip(edited, frames, strict=True))
    assert "3 frames" in shell.run(BRIGHTER + "output: {format: jpeg}", status=1).photos[0]["message"]


def test_an_animation_is_cropped_at_one_place_in_every_frame(shell):
    frames = [Image.new("RGB", (300, 100), "white") for _ in range(2)]
    for frame, left in zip(frames, (10, 50), strict=True):
        frame.paste("red", (left, 30, left + 40, 70))
    Path("in").mkdir()
    frames[0].save("in/a.png", save_all=True, append_images=frames[1:], duration=50)
    shell.run(recipe_of([("crop_resize", {"aspect": "1:1"})]))
    cropped = [np.asarray(each.convert("RGB")) for each in ImageSequence.Iterator(Image.open("out/a.png"))]
    first, second = (np.argmax(each[50, :, 1] == 0) for each in cropped)
    assert second - first == 40


@pytest.mark.parametrize(("limit", "recipe"), [(0.001, BRIGHTER), (1, recipe_of([("crop_resize", {"width": 60000})]))])
def test_pixels_past_the_limit_read_or_asked_for_are_refused(shell, monkeypatch, work, limit, recipe):
    make_photos("a.jpg")
    monkeypatch.setenv("PHOTOAGENT_MAX_MEGAPIXELS", str(limit))
    assert "max_megapixels" in shell.run(recipe, status=1).photos[0]["message"]
    assert set(work) <= {"decode"}


def test_one_decode_and_one_mask_serve_a_matrix_and_every_later_colour_change(shell, work):
    with_samples("stool-teal")
    ran = shell.edit("make these in navy, sage and burgundy on a white background")
    assert ran.outputs == [f"out/stool-teal-{color}.jpg" for color in ("burgundy", "navy", "sage")]
    assert (work.count("decode"), work.count(SUBJECT)) == (1, 1)
    work.clear()
    shell.edit("brighter, black background, crop to 1:1")
    shell.refine("a bit warmer")
    cut_out = shell.edit("remove the background")
    assert SUBJECT not in work
    assert cut_out.outputs == ["out/stool-teal.png"]


def test_amazon_main_has_its_fill_and_an_exactly_white_background(shell):
    with_samples("handbag")
    shell("run", "amazon-main", "in", "-o", "out")
    shell("check", "amazon-main", "out")
    picture = pixels("out/handbag.jpg")
    rows, columns = np.nonzero(picture.min(axis=2) < 235)
    outside = np.ones(picture.shape[:2], bool)
    outside[max(0, rows.min() - 32) : rows.max() + 33, max(0, columns.min() - 32) : columns.max() + 33] = False
    assert picture.shape == (1600, 1600, 3) and (picture[outside] == 255).all()
    assert 0.85 <= (max(np.ptp(rows), np.ptp(columns)) + 1) / 1600 < 0.86


def test_a_corrected_mask_in_a_folder_mends_its_photo_and_leaves_the_others_to_the_model(shell):
    with_samples("mug", "bottle")
    Path("masks").mkdir()
    shutil.copy(mask_path("mug"), "masks")
    shell.run("steps: [{tool: remove_background, params: {mask: masks}}]")
    assert np.array_equal(Image.open("out/mug.png").getchannel("A"), Image.open("masks/mug.png"))
    assert 0.02 < np.mean(Image.open("out/bottle.png").getchannel("A")) / 255 < 0.6


def test_run_takes_a_lesser_backend_only_when_allowed_and_edit_shows_it(shell):
    Path("in").mkdir()
    shutil.copy(sample_path("mug"), "in")
    assert "--allow-fallback" in shell("run", "amazon-main", "in", "-o", "out", status=2).err
    assert not Path("out").exists()
    assert shell("run", "amazon-main", "in", "-o", "out", "--allow-fallback", "--json", status=None).outputs
    assert "weights are not here" in shell("edit", "remove the background", "in", "--dry-run").out


def test_a_set_wide_target_is_logged_and_kept_until_refit(shell):
    with_samples("mug", "bottle")
    first_run = shell.edit("make the colours consistent across these", "--save", "look.yaml")
    first = contents()
    assert "fitted" in steps_of(first_run)[0][1] and "fitted" in Path("look.yaml").read_text()
    Image.fromarray((pixels(sample_path("handbag")) * [0.9, 0.7, 0.5]).astype(np.uint8)).save("in/new.jpg")
    shell.edit("make the colours consistent across these", status=None)
    shell("run", "look.yaml", "in", "-o", "elsewhere", status=None)
    assert first.items() < contents().items() and contents("elsewhere") == contents()
    assert steps_of(shell.edit("make the colours consistent across these", "--refit", status=None)) != steps_of(
        first_run
    )


def test_chinese_text_is_drawn_with_a_system_fonts_own_glyphs(shell):
    Path("in").mkdir()
    Image.new("RGB", (200, 200), "white").save("in/a.png")
    shell.run(recipe_of([("text_add", {"text": "${word}", "size": 0.5})]) + "matrix: {word: [一, 新]}")
    one_stroke, many = (np.count_nonzero(pixels(f"out/a-{word}.png") < 128) for word in "一新")
    assert 0 < 3 * one_stroke < many
