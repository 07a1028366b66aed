"""A part that is spared stays as it is, and a word that limits an edit is never dropped."""

import pytest

from benchmarks.planner import side_files
from benchmarks.planner_labels import judge
from photoagent_cli.plan.model import Plan
from photoagent_cli.planner.builtin import plan_request
from photoagent_cli.planner.request import Request
from photoagent_cli.settings import Settings

EDITS = {
    "en": ["brighten the photo", "darken it", "sharpen", "make it warmer", "more saturation", "black and white"],
    "zh": ["调亮一点", "调暗", "锐化", "暖一点", "饱和度高一点", "转黑白"],
}
SPARING = {
    "en": ["don't touch the {}", "leave the {} alone", "don't edit the {}"],
    "zh": ["{}不要动", "别碰{}", "{}不要调"],
}


def plan_for(instruction, **request) -> Plan:
    with side_files():
        return plan_request(Request(instruction, photo_count=12, **request), Settings()).plan


def crossed(language, part):
    for edit in EDITS[language]:
        for clause in (each.format(part) for each in SPARING[language]):
            yield from (f"{clause}, {edit}", f"{edit}, {clause}")


@pytest.mark.parametrize(
    ("language", "part", "region"),
    [
        ("en", "background", "subject"),
        ("en", "subject", "background"),
        ("en", "product", "background"),
        ("zh", "背景", "subject"),
        ("zh", "主体", "background"),
        ("zh", "产品", "background"),
    ],
)
def test_sparing_the_subject_or_the_background_edits_the_other(language, part, region):
    for instruction in crossed(language, part):
        plan = plan_for(instruction)
        assert ([step.params.get("region") for step in plan.steps], plan.questions) == ([region], []), instruction


@pytest.mark.parametrize(("language", "part"), [("en", "face"), ("en", "sky"), ("zh", "脸"), ("zh", "天空")])
def test_sparing_another_part_is_a_question(language, part):
    for instruction in crossed(language, part):
        assert plan_for(instruction).questions, instruction


def test_a_follow_up_can_spare_the_background():
    plan = plan_for("don't touch the background", current=plan_for("brighten"))
    assert [step.params for step in plan.steps] == [{"brightness": 25, "region": "subject"}]


@pytest.mark.parametrize(
    ("instruction", "label"),
    [
        ("brighten it but not the background", "brightness+@subject"),
        ("brighten it, but don't brighten the background", "brightness+@subject"),
        ("keep the background unchanged, make it black and white", "mono@subject"),
        ("warmer, keep the background color", "warmth+@subject"),
        ("背景不要变亮，调亮一点", "brightness+@subject"),
        ("调暖，保留背景颜色", "warmth+@subject"),
        ("make the dress red, keep the background", "recolor:red"),
        ("背景不要动，把衣服换成红色", "recolor"),
        # These only refuse a new background, or praise the old one.
        ("keep the original background, just brighten it", "brightness+"),
        ("the background is fine, brighten it", "brightness+"),
        ("don't change the background, just blur it", "blur@background"),
        ("背景不要动，裁成4:5", "shape:4:5"),
        # The topic holds for the next verb.
        ("背景虚化再压暗一点", "blur@background brightness-@background"),
        ("虚化背景，然后压暗", "blur@background brightness-@background"),
        ("天空调蓝再压暗一点", "warmth-@thing brightness-@thing"),
        ("blur the background then darken it a bit", "blur@background brightness-@background"),
        ("背景虚化，整体压暗", "blur@background brightness-"),
        # "It's" opens a clause.
        ("Make it dark its blurry", "brightness- sharpen"),
        ("make it warmer it's dark", "warmth+ brightness+"),
        ("blur the background, but only the sky", "blur@thing"),
        ("找出太暗的，调亮", "[exposure=dark] brightness+"),
        ("挑出竖图，裁成4:5", "[orientation=portrait] shape:4:5"),
        ("find the dark ones and brighten them", "[exposure=dark] brightness+"),
        ("photos of my 4x4, brighten", "brightness+"),
        ("make my 4x4 red", "recolor:red"),
        ("brighten my 4x6", "brightness+"),
        ("make my 4x6 brighter", "brightness+"),
        ("把我的4:3照片调亮", "brightness+"),
        ("brighten, and make these 4:5", "brightness+ shape:4:5"),
        ("brighten the face but not too bright", "brightness+@face"),
        ("调暖一点做出胶片效果", "warmth+ look:film"),
        ("降低饱和度做出黑白效果", "mono ~saturation-"),
        ("transparent background, so only the car is visible", "cutout"),
        ("rotate, right, then crop square", "rotate:90 shape:1:1"),
    ],
)
def test_the_plan_heeds_every_part_of_the_request(instruction, label):
    assert judge(plan_for(instruction), label) == "right"


@pytest.mark.parametrize(
    ("instruction", "name", "value"),
    [
        ("裁成圆形，直径500px", "long_edge", 500),
        ("add logo.png top, right, small", "position", "top-right"),
        ("add a border, black instead of white", "color", "black"),
        ("the dog in the car is too dark", "region", "dog in the car"),
        ("the reflection on the tv is too bright", "region", "reflection on the tv"),
    ],
)
def test_a_value_is_not_taken_for_a_remark(instruction, name, value):
    plan = plan_for(instruction)
    assert value in [step.params.get(name) for step in plan.steps]
    assert not plan.questions


@pytest.mark.parametrize(
    ("instruction", "quoted"),
    [
        ("背景不要动，换白底", "背景不要动"),
        ("背景不要动，加暗角", "背景不要动"),
        ("don't touch the background, remove the background", "don't touch the background"),
        ("don't touch the background, darken the top half", "don't touch the background"),
        ("keep the product the same but brighten", "keep the product the same"),
        ("blur it but don't blur the face", "don't blur the face"),
        ("White background but not too bright", "not too bright"),
        ("grey background, not too light and not too dark", "not too light"),
        ("make it navy but not too dark", "not too dark"),
        ("换灰色背景，不要太暗", "不要太暗"),
        ("blue background but lighter", "lighter"),
        ("make it navy, but lighter", "lighter"),
        ("背景换成蓝色再调暗一点", "调暗一点"),
        ("show me which ones are blurry", "which ones are blurry"),
        ("add a frame on the wall", "add a frame on the wall"),
        ("circle the product", "circle the product"),
        ("remove the background, but only the sky", "only the sky"),
        ("white background, only the chair", "only the chair"),
        ("去掉背景，只去天空", "只去天空"),
        ("Add a mirror", "Add a mirror"),
        ("brighten, and add a painting on the wall", "add a painting on the wall"),
        ("给产品描个白边", "给产品描个白边"),
        ("找出太暗的", "找出太暗的"),
        ("挑出模糊的", "挑出模糊的"),
        ("删掉太暗的", "删掉太暗的"),
        ("which are too dark", "which are too dark"),
        ("my 4x4", "my 4x4"),
        ("brighten not just the face but also the zorb", "the zorb"),
    ],
)
def test_what_cannot_be_done_is_asked_about_in_the_words_that_were_typed(instruction, quoted):
    said = plan_for(instruction).questions[0][1:].partition("”")[0]
    assert quoted in said
    assert said in instruction


def test_a_question_about_reworded_text_can_be_answered():
    instruction = "brighten, and add a mirror"
    plan = plan_for(instruction, answers=[(plan_for(instruction).questions[0], "skip")])
    assert ([step.tool for step in plan.steps], plan.questions) == (["brightness_contrast"], [])


def test_an_answer_that_stands_for_the_request_is_quoted_as_typed():
    plan = plan_for("", answers=[(plan_for("").questions[0], "put a mirror in")])
    assert plan.questions[0].startswith("“put a mirror in”")
