"""No clause is dropped: whatever a request spells out is in the plan, or in a question."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from photoagent_cli.planner.builtin import plan_request
from photoagent_cli.planner.request import Request
from photoagent_cli.settings import Settings

# Each value occurs once in all, so that finding it in a plan proves where it came from.
ENGLISH = {
    "make these in navy, sage and burgundy": ["navy", "sage", "burgundy"],
    "make the mug teal": ["teal"],
    "on a white background": ["white"],
    "ivory background": ["ivory"],
    "put it on black": ["black"],
    "a pink to purple gradient": ["pink", "purple"],
    'add "Hello, World" in gold': ["Hello, World", "gold"],
    'write "50% off" at the top': ["50% off", "top"],
    "crop to 4:5": ["4:5"],
    "16:9": ["16:9"],
    "1601 px": ["1601"],
    "1202 wide": ["1202"],
    "803x604": ["803", "604"],
    "under 305 kb": ["305"],
    "quality 87": ["87"],
    "save as webp": ["webp"],
    "png": ["png"],
    "rotate 17 degrees": ["17"],
    "brighten by 23%": ["23"],
    "contrast +31": ["31"],
    "blur the background by 41": ["41"],
    "remove the dog": ["dog"],
    "remove the background": ["background"],
    "add a shadow": ["shadow"],
    "sharpen": ["sharpen"],
    "sepia": ["sepia"],
    "a hat": ["hat"],
    "frobnicate it": ["frobnicate"],
}
CHINESE = {
    "出藏青和酒红两个颜色": ["藏青", "酒红"],
    "杯子换成墨绿色": ["墨绿"],
    "白底": ["白"],
    "深蓝背景": ["深蓝"],
    "加金色文字“新品，上市”": ["金", "新品，上市"],
    "裁成4:5": ["4:5"],
    "长边1601像素": ["1601"],
    "改成803x604": ["803", "604"],
    "小于305kb": ["305"],
    "转成webp": ["webp"],
    "旋转17度": ["17"],
    "亮度加23": ["23"],
    "对比度减31": ["31"],
    "把狗去掉": ["狗"],
    "加个帽子": ["帽子"],
}


def plan_for(instruction):
    return plan_request(Request(instruction), Settings()).plan


def requests(clauses, joins):
    def joined(chosen, gaps):
        instruction = "".join(gap + clause for gap, clause in zip(["", *gaps], chosen, strict=False))
        return instruction, [value for clause in chosen for value in clauses[clause]]

    chosen = st.lists(st.sampled_from(sorted(clauses)), min_size=2, max_size=4, unique=True)
    return st.builds(joined, chosen, st.lists(st.sampled_from(joins), min_size=3, max_size=3))


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(requests(ENGLISH, [" ", ", ", " and ", " with ", ". "]) | requests(CHINESE, ["", "，", "再", "然后", " "]))
def test_every_value_and_thing_ends_up_in_a_step_an_output_setting_or_a_question(case):
    instruction, values = case
    plan = plan_for(instruction)
    quoted = [question.rsplit("”", 1)[0] for question in plan.questions]
    kept = json.dumps([[[step.tool, step.params] for step in plan.steps], plan.output, plan.matrix], ensure_ascii=False)
    assert [value for value in values if value not in kept + "".join(quoted)] == []


@pytest.mark.parametrize(
    ("instruction", "clause"),
    [
        ("1600 px, 1200 wide", "1600 px"),
        ("add a shadow and a hat", "a hat"),
        ("flip the image but not the text", "not the text"),
        ("不小于500kb", "不小于500kb"),
        ("set the saturation to 0", "set the saturation to 0"),
        ("blur 10px", "blur 10px"),
        ("raise the temperature to 6500K", "raise the temperature to 6500K"),
        ("contrast 1.2", "contrast 1.2"),
        ("make the greens more vibrant", "make the greens more vibrant"),
        ("correct the colours, drop the sepia", "drop the sepia"),
        ("这个水印好难看", "这个水印好难看"),
        ("brighten and fix the reflection", "fix the reflection"),
        ("fix the vignetting", "fix the vignetting"),
        ("cinematic with a bit of grain", "cinematic with a bit of grain"),
        ("make it dark and grainy", "grainy"),
        ("give it a hazy look", "give it a hazy look"),
        ("雾蒙蒙的效果", "雾蒙蒙的效果"),
        ("blur it but keep the face sharp", "keep the face sharp"),
        ("整体提亮，天空不要动", "天空不要动"),
        ("tweak the contrast a bit", "tweak the contrast a bit"),
        ("adjust the brightness by 10%", "adjust the brightness by 10%"),
        ("not bright, crop to 4:5", "not bright"),
        ("sepia or black and white", "black and white"),
        ("4:5 or 1:1", "1:1"),
        ("brighten the last photo", "the last photo"),
        ('replace the text with "Hi"', 'replace the text with "Hi"'),
        ("the shirt is red", "the shirt is red"),
        ("remove the people. Keep the man", "Keep the man"),
        ("it's dark and not sharp", "not sharp"),
        ("色调换一下", "色调换一下"),
        ("cool shadows", "cool shadows"),
        ("sepia and some grain", "some grain"),
        ("save as webp and rename the photos", "rename the photos"),
        ("转成webp，重命名", "重命名"),
        ("save as webp, crop", "crop"),
        ("crop to 4:5, resize", "resize"),
        ("1600 px, crop", "crop"),
        ("裁成4:5，改尺寸", "改尺寸"),
        ("make it 200px smaller", "make it 200px smaller"),
        ("宽度加100像素", "宽度加100像素"),
        ("缩小成1倍", "缩小成1倍"),
        ("two sizes, 800 px wide", "two sizes"),
        ("write my name on it", "write my name on it"),
        ("质量不要低于80，转成webp", "质量不要低于80"),
        ("上下翻转再左右翻转", "上下翻转再左右翻转"),
        ("上下翻转，左右翻转", "左右翻转"),
        ("no text or logos, take them off", "take them off"),
        ("转成webp，把相机型号去掉", "把相机型号去掉"),
        ("make it transparent, white background", "make it transparent"),
    ],
)
def test_what_the_plan_cannot_hold_is_asked_about_and_not_guessed(instruction, clause):
    assert [question.split("”")[0] for question in plan_for(instruction).questions] == [f"“{clause}"]


def test_a_long_run_of_words_without_a_pause_is_refused():
    assert "split it up" in plan_for("light color shadow " * 80).questions[0]


@pytest.mark.parametrize(
    "instruction",
    [
        "crop to 4:5 and compress the photos",
        "resize to 1200 px, compress",
        "resize to 1200 px and compress them",
        "裁成4:5，再把图片压缩一下",
        "缩到1200像素，再压缩一下",
    ],
)
def test_a_second_order_is_not_swallowed_by_a_clause_that_allows_its_verb(instruction):
    plan = plan_for(instruction).as_data()
    assert ([step["tool"] for step in plan["steps"]], plan["output"]) == (["crop_resize"], {"quality": 75})


def test_frame_as_a_verb_is_no_mention_of_the_photos():
    plan = plan_for("brighten and frame the photos")
    assert [step.tool for step in plan.steps] == ["brightness_contrast", "border"]


@pytest.mark.parametrize(
    ("instruction", "tools"),
    [
        ("crop to 4:5 and upscale the photos", ["crop_resize", "super_resolution"]),
        ("resize to 2000 px, upscale", ["crop_resize"]),
        ("主体居中并放大", ["smart_crop"]),
    ],
)
def test_enlarging_is_a_step_of_its_own_only_beside_a_shape(instruction, tools):
    plan = plan_for(instruction)
    assert (sorted(step.tool for step in plan.steps), plan.questions) == (tools, [])
