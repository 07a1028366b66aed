"""The everyday jobs: purposes by name, framing, borders, badges, file settings and names, and what cannot be done."""

import pytest

from photoagent_cli.plan.describe import with_descriptions
from photoagent_cli.plan.model import Plan, Step
from photoagent_cli.plan.recipe import load_recipe
from photoagent_cli.plan.resolve import Resolver
from photoagent_cli.planner.builtin import plan_request
from photoagent_cli.planner.builtin.vocabulary import vocabulary
from photoagent_cli.planner.purposes import purpose_names, with_purposes
from photoagent_cli.planner.request import Request
from photoagent_cli.settings import Settings

WHITE = ("replace_background", {"color": "white"})
WHITE_BORDER = {"width": "3%", "color": "white"}


def propose(instruction, **more):
    return plan_request(Request(instruction, **more), Settings())


def plan_for(instruction, **more):
    plan = propose(instruction, **more).plan
    assert plan.questions == []
    return plan


def edits(instruction, **more):
    plan = plan_for(instruction, **more)
    return [(step.tool, step.params) for step in plan.steps] + ([("output", plan.output)] if plan.output else [])


def resolved(plan):
    return [(each.edit.steps, each.edit.output, each.edit.checks) for each in Resolver(plan).variants("a.jpg", 1, ())]


@pytest.mark.parametrize(
    ("instruction", "recipe"),
    [
        ("make these ready for Amazon", "amazon-main"),
        ("walmart listing photos", "walmart"),
        ("做成淘宝主图", "taobao"),
        ("京东主图", "jd"),
        ("发小红书用", "xiaohongshu"),
        ("shrink for email", "email"),
        ("压缩一下发微信", "wechat"),
        ("I want to send these to my mum on WeChat", "wechat"),
        ("证件照", "id-1inch"),
        ("二寸证件照", "id-2inch"),
        ("US passport photo", "passport-us"),
        ("optimise these for the web", "web"),
        ("responsive images", "responsive"),
    ],
)
def test_a_purpose_is_its_recipe(instruction, recipe):

    assert resolved(plan_for(instruction)) == resolved(load_recipe(recipe))


@pytest.mark.parametrize("name", purpose_names())
def test_every_purpose_gives_a_valid_plan(name):
    Resolver(with_purposes([name], Plan(steps=[]))).validate()


def test_other_clauses_amend_a_purpose_and_drop_the_checks_that_they_would_fail():
    plan = plan_for("for taobao, but 1000x1000 on light grey, under 1 MB")
    background, frame = (step.params for step in plan.steps)
    assert (background["color"], frame["width"], frame["height"]) == ("lightgray", 1000, 1000)
    assert (plan.output["max_bytes"], plan.checks["format"]) == ("1MB", "jpeg")
    assert plan.checks.keys().isdisjoint({"background", "width", "height", "max_bytes"})


def test_an_id_photo_gets_the_usual_blue_and_a_framed_head():
    plan = plan_for("做成一寸蓝底证件照")
    assert [step.params.get("color") or step.params["focus"] for step in plan.steps] == ["#438edb", "head"]
    assert plan.output["dpi"] == "300"
    asked = Plan(steps=[Step(tool="replace_background", params={"color": "blue"})])
    assert with_purposes(["id-1inch"], asked).steps == plan.steps


def outputs(instruction):
    resolver = Resolver(plan_for(instruction))
    return {each.label: each.edit for each in resolver.variants("a.jpg", 1, resolver.overrides_for(["a.jpg"]))}


def test_two_purposes_give_two_outputs_and_share_the_other_clauses():
    made = outputs("for Etsy and Shopify, a bit warmer")
    assert {label: [step.name for step in edit.steps] for label, edit in made.items()} == {
        "etsy": ["crop_resize", "color_temperature"],
        "shopify": ["smart_crop", "color_temperature"],
    }


def test_the_summary_of_two_purposes_describes_each():
    first, second = with_descriptions(plan_for("for Etsy and Instagram"), "en").summary.split(" instagram: ")
    assert first.startswith("etsy: Resize to 2000 px")
    assert "1080x1350" in second


def test_a_clause_beside_one_purpose_or_version_is_its_own():
    made = outputs("png for Etsy and webp for eBay")
    assert {label: edit.output.format for label, edit in made.items()} == {"etsy": "png", "ebay": "webp"}
    made = outputs("做一份白底的，一份透明底的")
    assert [[step.name for step in edit.steps] for edit in made.values()] == [
        ["replace_background"],
        ["remove_background"],
    ]


@pytest.mark.parametrize(
    "instruction",
    [
        "my passport photo is too dark",
        "I downloaded these from Etsy, brighten them",
        "把我的证件照调亮",
        "微信收到的照片太暗了",
    ],
)
def test_a_name_that_only_describes_the_photos_is_no_purpose(instruction):
    assert edits(instruction) == [("brightness_contrast", {"brightness": 25})]


def test_a_use_that_has_no_recipe_is_noted_as_the_reason():
    plan = plan_for("crop to 3:4 for my lookbook")
    assert (len(plan.steps), plan.notes) == (1, ["Read “for my lookbook” as the reason, not as a step."])


@pytest.mark.parametrize(
    "instruction",
    [
        "white background, product fills 85% of the frame, 2000px square",
        "2000px square, white background, fill 85%",
        "white background, square, fill 85%, 2000 px",
        "white background, 2000x2000, leave 7.5% padding all round",
    ],
)
def test_fill_shape_and_size_are_one_framing_in_any_order(instruction):
    assert edits(instruction) == [WHITE, ("smart_crop", {"fill": 0.85, "width": 2000, "height": 2000})]


@pytest.mark.parametrize(
    ("instruction", "expected"),
    [
        ("add a 40px white border", [("border", {"width": 40, "color": "white"})]),
        ("加白边", [("border", {"width": "3%", "color": "白色"})]),
        ("crop to a circle", [("border", {"shape": "circle"})]),
        (
            "1080x1080 with a white border",
            [("crop_resize", {"width": 1080, "height": 1080}), ("border", {**WHITE_BORDER, "inside": True})],
        ),
        (
            "add a red price tag saying $19.99 top left",
            [("text_add", {"text": "$$19.99", "background": "red", "position": "top-left"})],
        ),
        ("leave 10% padding all round", [("crop_resize", {"margin": "10%"})]),
        (
            "trim the white margins, square, 5% margin, 1000px",
            [("crop_resize", {"trim": True, "aspect": "1:1", "margin": "5%", "long_edge": 1000})],
        ),
        (
            "transparent PNG, trimmed tight",
            [("remove_background", {}), ("crop_resize", {"trim": True}), ("output", {"format": "png"})],
        ),
        ("line them up on the same baseline", [("smart_crop", {"baseline": 0.9})]),
        ("35x45mm at 300dpi", [("crop_resize", {"width": "35mm", "height": "45mm"}), ("output", {"dpi": 300})]),
        ("800x600, keep the aspect ratio", [("crop_resize", {"width": 800, "height": 600, "mode": "fit"})]),
        ("white background, 保留原来的影子", [WHITE, ("shadow_add", {"kind": "natural"})]),
        ("change the orange top to sage", [("recolor", {"from": "orange", "to": "sage", "target": "top"})]),
        ("make it navy, leave the logo alone", [("recolor", {"to": "navy", "keep": ["logo"]})]),
        ("衣服换成藏青，模特不要动", [("recolor", {"to": "藏青"})]),
        ("the whites look yellow, fix it", [("color_temperature", {"auto": True})]),
        (
            "warm film look for my holiday photos",
            [("color_temperature", {"warmth": 25}), ("filter_apply", {"name": "film"})],
        ),
        ("blur the faces", [("redact", {"target": "faces"})]),
        ("blur 500,900,900,300", [("redact", {"box": [500, 900, 900, 300]})]),
        ("remove the bin at 10,20,100,100", [("object_remove", {"box": [10, 20, 100, 100]})]),
    ],
)  # fmt: skip
def test_an_everyday_job_is_understood(instruction, expected):
    assert edits(instruction) == expected


@pytest.mark.parametrize(
    ("instruction", "output"),
    [
        ("strip the GPS but keep the copyright", {"metadata": True}),
        ("remove location data", {"metadata": True}),
        ("keep all metadata", {"metadata": "all"}),
        ("keep the location", {"metadata": "all"}),
        ("保留位置信息", {"metadata": "all"}),
        ("keep the colour profile", {"color_space": "keep"}),
        ("保留色彩配置", {"color_space": "keep"}),
        ("keep the file dates", {"file_dates": "keep"}),
        ("lossless webp", {"format": "webp", "lossless": True}),
        ("progressive jpegs at q82", {"format": "jpeg", "quality": 82, "progressive": True}),
        ("rename by date taken", {"name": "${date}-${index:03}"}),
        ("name them SKU123_1, SKU123_2 and so on", {"name": "SKU123_${index}"}),
        ("按 连衣裙-01、连衣裙-02 这样命名", {"name": "连衣裙-${index:02}"}),
        ("add a content hash to the filenames", {"name": "${stem}-${hash}"}),
        ("加前缀 hero-", {"name": "hero-${stem}"}),
    ],
)
def test_a_file_setting_is_understood(instruction, output):
    assert edits(instruction) == [("output", output)]


@pytest.mark.parametrize(
    ("instruction", "matrix"),
    [
        ("make these in navy, sage, black and white", {"color": ["navy", "sage", "black", "white"]}),
        ("400 and 800 px wide as avif, webp and jpg", {"size": ["400", "800"], "format": ["avif", "webp", "jpeg"]}),
        ("32x32 and 64x64", {"size": [{"32x32": "32"}, {"64x64": "64"}]}),
    ],
)  # fmt: skip
def test_a_list_gives_an_output_for_each_value(instruction, matrix):
    assert plan_for(instruction).matrix == matrix


def test_files_are_named_whole_and_a_sheet_gives_its_columns(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "logo.svg").write_text("<svg/>")
    (tmp_path / "skus.csv").write_text("file,code,price\na.jpg,A1,9.90\n")
    assert edits("add logo.svg") == [("composite", {"image": "logo.svg"})]
    plan = plan_for("rename from skus.csv, add price tags from skus.csv")
    assert (plan.sheet, plan.output, plan.steps[0].params["text"]) == ("skus.csv", {"name": "${code}"}, "${price}")


def test_a_pantone_code_is_asked_for_its_hex_value():
    instruction = "make the mug Pantone 19-4052 TCX"
    (question,) = propose(instruction).plan.questions
    assert "hex value" in question
    assert edits(instruction, answers=((question, "#0f4c81"),)) == [("recolor", {"to": "#0f4c81"})]


@pytest.mark.parametrize(
    ("instruction", "words"),
    [
        ("make a gif from these", "cannot make several into one"),
        ("a collage", "cannot make several into one"),
        ("详情页长图", "无法把几张拼成一张"),
        ("remove the wrinkles from the shirt", "cannot take wrinkles out"),
        ("give her a different pose", "cannot make up a new pose"),
    ],
)
def test_what_cannot_be_done_is_said_plainly(instruction, words):
    assert words in propose(instruction).plan.questions[0]


@pytest.mark.parametrize(
    "instruction", ["sharpen, crop it", "sharpen, colorize this", "sharpen, vignette wobble", "锐化，加个滤镜"]
)
def test_any_choice_settles_its_question(instruction):
    plan = propose(instruction).plan
    assert plan.choices
    for choice in plan.choices:
        assert edits(instruction, answers=((plan.questions[0], choice),)) == [("sharpen", {}), *edits(choice)]


def test_every_example_and_choice_is_understood():
    files = vocabulary().phrases.values()
    texts = [
        text for file in files for text in (*file.examples, *(each for edit in file.edits for each in edit.choices))
    ]
    assert [words for text in texts for words in text if propose(words).plan.questions] == []


@pytest.mark.parametrize(
    ("first", "complaint"),
    [
        ("white background", "the third leg is missing"),
        ("white background", "抠图没抠干净"),
        ("white background, add a shadow", "try a better cut-out"),
        ("make it navy", "the colour bled onto her arm, please fix it"),
    ],
)
def test_a_complaint_about_a_selection_asks_for_mending_and_changes_nothing(first, complaint):
    current = plan_for(first)
    proposal = propose(complaint, current=current)
    assert (proposal.wants_mending, proposal.plan) == (True, current)
    assert not propose(complaint).wants_mending
