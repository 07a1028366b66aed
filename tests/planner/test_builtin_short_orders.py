"""Short orders whose literal reading is a plan that nobody meant. Model-written and model-labelled."""

import pytest

from photoagent_cli.planner.builtin import plan_request
from photoagent_cli.planner.request import Request
from photoagent_cli.settings import Settings

BRIGHTER = ("brightness_contrast", {"brightness": 25})
DEBLUR = ("sharpen", {"deblur": True})
SOFT_BACKGROUND = ("blur", {"region": "background"})
VIGNETTE = ("filter_apply", {"name": "vignette", "strength": 70})
WHITE_BORDER = ("border", {"width": "3%", "color": "白色"})
STRAIGHTEN = ("rotate_flip", {"straighten": True})


def removal(target):
    return ("object_remove", {"target": target})


STEPS = {
    "an edit goes the way that was said": [
        ("压低饱和", [("saturation", {"amount": -25})]),
        ("压低饱和度", [("saturation", {"amount": -25})]),
        ("take the blur out of this", [DEBLUR]),
        ("get the motion blur out of these photos", [DEBLUR]),
        ("dark, grainy, crooked", [BRIGHTER, ("denoise", {}), STRAIGHTEN]),
        ("yellow, crooked", [("color_temperature", {"warmth": -25}), STRAIGHTEN]),
        ("blurry, dark", [BRIGHTER, DEBLUR]),
    ],
    "an edit goes to the part that was meant": [
        ("blur everything behind me", [SOFT_BACKGROUND]),
        ("blur everything behind the dog", [SOFT_BACKGROUND]),
        ("蜡烛图加暗角", [VIGNETTE]),
        ("外套图转黑白", [("filter_apply", {"name": "mono"})]),
        ("把外套转黑白", [("filter_apply", {"name": "mono", "region": "subject"})]),
    ],
    "a complaint beside another order is answered": [
        ("颜色太冲了收一点，加白边", [("saturation", {"amount": -15}), WHITE_BORDER]),
        ("对比太强了收一点，加白边", [("brightness_contrast", {"contrast": -25}), WHITE_BORDER]),
        ("衣服颜色偏了校一下，裁3:4", [("color_temperature", {"auto": True}), ("crop_resize", {"aspect": "3:4"})]),
        ("the kitchen is dark and the bin needs to go", [BRIGHTER, removal("bin")]),
        (
            "Kitchen's too contrasty, and get the dog bowl out",
            [("brightness_contrast", {"contrast": -25}), removal("dog bowl")],
        ),
        ("照片是倒的，而且太暗", [("rotate_flip", {"degrees": 180}), BRIGHTER]),
        ("这张是倒的，而且太暗", [("rotate_flip", {"degrees": 180}), BRIGHTER]),
    ],
    "a thing keeps its name and its place": [
        ("take the orange out, it's on the table", [removal("orange fruit on the table")]),
        ("remove the man, he's on the far left", [removal("man on the left")]),
        ("remove the kid's red and blue ball", [removal("kid's red and blue ball")]),
        ("remove the shop's light and the sign", [removal("shop's light and the sign")]),
        ("that sign is ugly and needs to go", [removal("sign")]),
        ("blur the passport", [("redact", {"target": "identity document"})]),
    ],
    "a word beside the order adds no step": [
        ("add the file name as a caption", [("text_add", {"text": "${stem}"})]),
        ("Clean up the APS scans", [("auto_enhance", {})]),
        ("clean up the 35mm scans", [("auto_enhance", {})]),
        ("这些是用Pixel截的，1080x2400，转成jpg", []),
        ("加暗角氛围感", [VIGNETTE]),
        ("老照片修完放大", [("image_restore", {}), ("super_resolution", {})]),
        ("调亮，修完放大", [BRIGHTER, ("super_resolution", {})]),
        ("blur the faces, they're minors", [("redact", {"target": "faces"})]),
    ],
}


def plan_for(instruction):
    return plan_request(Request(instruction, photo_count=12), Settings()).plan


@pytest.mark.parametrize(
    ("instruction", "steps"),
    [pytest.param(*case, id=f"{kind} {at}") for kind, cases in STEPS.items() for at, case in enumerate(cases)],
)
def test_the_plan_is_what_was_ordered(instruction, steps):
    plan = plan_for(instruction)
    assert ([(step.tool, step.params) for step in plan.steps], plan.questions) == (steps, [])


@pytest.mark.parametrize(
    "instruction",
    [
        "黑白和原图各一份",
        "一版原图，一版黑白",
        "一份复古，一份原片",
        "一版黑白，一版复古",
        "black and white and sepia versions",
        "外套图转黑白，裤子图调亮",
        "the lobby is blurry, and crop to 4:5",
        "仓库太暗了，另外把箱子去掉",
        "照片是反的，而且太暗",
        "number them on the image",
        "去掉作者信息",
        "把关键词字段删掉",
        "写入版权信息“张三”",
        "裁方，再修下斑点",
        "修完放大",
    ],
)
def test_what_no_plan_plainly_answers_is_a_question(instruction):
    assert plan_for(instruction).questions


def test_the_time_on_a_site_brings_no_recipe():
    plan = plan_for("脸都修一下好了，毕竟要在官网挂一年")
    assert ([step.tool for step in plan.steps], plan.output) == (["face_enhance"], {})


@pytest.mark.parametrize(
    ("instruction", "output"),
    [
        ("number them 01-36", {"name": "${index:02}"}),
        ("number them 01 to 36", {"name": "${index:02}"}),
        ("number them 1-20", {"name": "${index}"}),
        ("rename them to cover-1, 300 dpi", {"name": "cover-${index}", "dpi": 300}),
        ("rename to trip-01, 2 MB max", {"name": "trip-${index:02}", "max_bytes": "2MB"}),
    ],
)
def test_only_a_series_is_counted(instruction, output):
    assert plan_for(instruction).output == output
