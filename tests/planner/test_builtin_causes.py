"""A statement of why a step is wanted is noted, and one that may pick, spare or ask for something is not."""

import pytest

from benchmarks.planner_labels import judge
from photoagent_cli.planner.builtin import plan_request
from photoagent_cli.planner.builtin.causes import listed_causes
from photoagent_cli.planner.builtin.vocabulary import OUTPUT
from photoagent_cli.planner.builtin.word_lists import any_of
from photoagent_cli.planner.request import Request
from photoagent_cli.settings import Settings
from photoagent_cli.tools.registry import registry


def plan_for(instruction):
    return plan_request(Request(instruction, photo_count=12), Settings()).plan


def test_every_cause_is_a_word_list_for_tools_that_exist():
    for cause in listed_causes():
        assert any_of(cause.says).groups == 0
        assert {step.split()[0] for step in cause.only_with} <= {OUTPUT, *registry().tools}


@pytest.mark.parametrize(
    ("template", "cause", "label"),
    [
        ("{}, I need 1400px jpgs", "the designer handed me 6000px tiffs", "size:long=1400 format:jpeg"),
        ("give them a bit of a shadow, {}", "they look cut out and fake at the moment", "shadow"),
        ("put them on black, {}", "the jewellery stands out better that way", "background:black"),
        ("blur the background, {}", "I only had the kit lens", "blur@background"),
        ("{}, apply noise reduction", "stock agency rejected them for noise", "denoise"),
        ("under 100k each or {}", "the CI check fails", "bytes:100kb"),
        ("{}, convert to JPG", "my phone saves everything as HEIC and eBay won't take it", "format:jpeg"),
        ("desaturate them completely, {}", "hover state brings the colour back", "mono"),
        ("{}，改成128x128", "头像显示只有64像素", "size:128x128"),
        ("饱和度降一点，{}", "买家老说有色差", "saturation-"),
        ("稍微冷一点，{}", "烛光把人都照黄了", "warmth-"),
        ("改成64x64，{}", "下拉框里用的", "size:64x64"),
        ("{}，转成jpg", "亚马逊不收webp", "format:jpeg"),
    ],
)
def test_a_cause_adds_no_step_and_is_quoted_in_a_note(template, cause, label):
    plan = plan_for(template.format(cause))
    assert judge(plan, label) == "right"
    assert any(cause in note for note in plan.notes)


@pytest.mark.parametrize(
    "instruction",
    [
        "brighten them, protect the sky",
        "darken them, add a headline",
        "sharpen them, then archive the lot",
        "resize to 1200, print them",
        "resize to 1200, the print versions must stay big",
        "brighten them, the flash made her skin shiny",
        "brighten them, the flash went off in a few",
        "brighten them, the evening set came out worst",
        "sharpen, I missed focus on the second half",
        "desaturate, the red dress is accurate",
        'add "SALE", the promo covers shoes',
        "white background, the bedsheet is the product",
        "white background, Amazon rejected four",
        "add my logo.png, client's copies shouldn't have it though",
        "blur the faces, the adults gave consent",
        "缩到1200，有三张要打印",
        "缩到1200，海报另外出",
        "压到200k，要打印的别压",
        "调亮，柔光箱拍进去了",
        "调亮，保住天空",
    ],
)
def test_the_word_for_a_cause_hides_no_pick_and_no_further_wish(instruction):
    assert plan_for(instruction).questions


@pytest.mark.parametrize(
    ("instruction", "label"),
    [
        ("they're bright enough but too cool", "warmth+"),
        ("there's enough contrast, add saturation", "saturation+"),
        ("they aren't too dark, sharpen them", "sharpen"),
        ("nice and sharp but a little flat", "contrast+"),
        ("it's supposed to be blurry, convert to webp", "format:webp"),
        ("I shot these at golden hour but they came out flat, more saturation", "contrast+ saturation+"),
        ("The sunset was way more intense than this, boost the colours", "saturation+"),
        ("instagram makes them look blurry so export at 1080 wide", "size:w=1080"),
        ("A white background makes them pop", "background:white"),
        ("亮度够了但是偏冷", "warmth+"),
        ("现在看着像油画，饱和度降一点", "saturation-"),
        ("降噪耳机的图，换白底", "background:white"),
        ("黑白条纹的T恤，调亮一点", "brightness+"),
        ("黑白太压抑，改成复古色", "look:vintage | ?"),
        ("阴影显得脏，纯白底就行", "background:white | ?"),
    ],
)
def test_praise_an_opinion_or_a_description_is_no_second_edit(instruction, label):
    assert judge(plan_for(instruction), label) == "right"


@pytest.mark.parametrize("instruction", ["not bright enough", "make them bright enough", "they aren't bright enough"])
def test_enough_still_asks_for_more_in_a_wish_or_a_denial(instruction):
    assert judge(plan_for(instruction), "brightness+") == "right"


@pytest.mark.parametrize(
    ("instruction", "label"),
    [
        ("eBay says they're too small, upscale 2x", "upscale"),
        ("Shopify is slow with these, convert to webp", "format:webp"),
        ("I sell on Etsy and the photos are too dark", "brightness+"),
        ("淘宝老说图片太大，压到500k", "bytes:500kb"),
        ("我在淘宝卖衣服，图太暗了", "brightness+"),
    ],
)
def test_a_shop_in_the_reason_brings_no_recipe(instruction, label):
    assert judge(plan_for(instruction), label) == "right"


def test_a_shop_whose_rules_are_broken_brings_its_recipe():
    assert judge(plan_for("淘宝说我主图不合规，要白底800x800"), "=taobao") == "right"


@pytest.mark.parametrize(
    "instruction",
    [
        "brighten them, they're all sideways",
        "brighten them, I shot half on my phone",
        "brighten them, the warehouse pictures aren't mine",
        "brighten them, my daughter shouldn't be in them",
        "brighten them, my partner will handle the necklaces",
        "brighten them, the couple are tiny",
        "fix whichever are out of focus",
        "调亮一点，三脚架露在角落里",
        "调亮一点，学校不让露脸",
        "调亮一点，轮播图归设计管",
        "室内的提亮",
        "室外的过曝了，压暗",
        "室内的太暗了",
        "仓库里的不够亮，提亮",
        "晚上的都很糊，锐化",
        "john's are too dark, brighten",
    ],
)
def test_a_fault_in_the_picture_or_a_pick_is_no_reason(instruction):
    assert plan_for(instruction).questions


@pytest.mark.parametrize(
    ("instruction", "label"),
    [
        ("sharpen them so the label is legible", "sharpen"),
        ("darken the image to reduce the glare", "brightness-"),
        ("mirror them so she's looking at the text", "flip"),
        ("crop to 3:2, I'm ordering 6x4 prints", "shape:3:2"),
        ("调暖一点，木头显得更有质感", "warmth+"),
    ],
)
def test_what_an_edit_is_to_achieve_adds_no_step(instruction, label):
    assert judge(plan_for(instruction), label) == "right"
