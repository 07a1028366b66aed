"""Terse, polite and second-language orders that need no question, and their neighbours that need one."""

import pytest

from benchmarks.planner import side_files
from photoagent_cli.planner.builtin import plan_request
from photoagent_cli.planner.request import Request
from photoagent_cli.settings import Settings


def plan_for(instruction):
    with side_files():
        return plan_request(Request(instruction), Settings()).plan.as_data()


def steps_of(plan):
    return [(step["tool"], step.get("params")) for step in plan.get("steps", [])]


@pytest.mark.parametrize(
    ("instruction", "tool", "params"),
    [
        ("sharpen the hip flasks", "sharpen", {"region": "subject"}),
        ("remove the music stand", "object_remove", {"target": "music stand"}),
        ("paint the cabinet doors navy", "recolor", {"target": "cabinet doors", "to": "navy"}),
        ("blur the address on the envelope", "redact", {"target": "address on the envelope"}),
        ("hide the account balance", "redact", {"target": "account balance"}),
        ("火花塞放大三倍", "super_resolution", {"scale": 3}),
        ("安全帽改成红色", "recolor", {"target": "安全帽"}),
        ("把聊天记录遮住", "redact", {"target": "聊天记录"}),
    ],
)
def test_a_common_noun_is_known(instruction, tool, params):
    plan = plan_for(instruction)
    assert not plan.get("questions")
    [step] = plan["steps"]
    assert step["tool"] == tool
    assert params.items() <= step["params"].items()


@pytest.mark.parametrize(
    ("instruction", "plain"),
    [
        ("Is there anyone who can sharpen this?", "sharpen"),
        ("I'd be so grateful if someone could brighten this", "brighten"),
        ("Sir please remove background", "remove the background"),
        ("Make soft the background", "blur the background"),
        ("One click improve please", "auto enhance"),
        ("tidy up the faces", "enhance the faces"),
        ("crop it so it's just the girl", "crop to the girl"),
        ("Fill the frame with the dog", "zoom in on the dog"),
        ("Can somebody turn this into a headshot?", "crop to head and shoulders"),
        ("could anyone put a white edge on it", "add a white border"),
        ("Get the nail out of the wall", "remove the nail on the wall"),
        ("I wish the fence weren't there", "remove the fence"),
        ("strip everything from the metadata", "strip all metadata"),
        ("put the filename as a caption", "stamp the filename"),
        ("drop the file size by half", "halve the file size"),
        ("a gradient, white at the top to lilac at the bottom", "gradient background white to lilac top to bottom"),
        ("校一下颜色", "校正白平衡"),
        ("饱和度降一截", "饱和度降低"),
        ("请更换为白色背景", "换成白色背景"),
        ("按ref.jpg的色调来", "色调和ref.jpg一致"),
        ("把五官修清晰", "人脸增强"),
        ("重命名成01到99", "rename them 01, 02, 03"),
        ("转成RGB的jpg", "转成sRGB的jpg"),
        ("按18寸裁", "裁成18x12英寸"),
        ("裁到胸口以上", "裁成大头照"),
        ("裁掉上半截", "只保留下半部分"),
        ("给狗换个蓝底", "把狗抠出来，换蓝底"),
        ("鞋头朝向反了", "水平翻转"),
        ("颜色太艳了跟实物不符", "颜色太艳了"),
        ("磨皮、虚化背景、调暖，都轻一点", "稍微磨皮，稍微虚化背景，稍微调暖"),
    ],
)
def test_a_construction_is_read_as_its_plain_form(instruction, plain):
    plan, meant = plan_for(instruction), plan_for(plain)
    assert not plan.get("questions")
    assert steps_of(plan) == steps_of(meant)
    assert all(plan.get(key) == meant.get(key) for key in ("output", "select", "matrix"))


@pytest.mark.parametrize("instruction", ["one in colour and one in black and white", "彩色一版黑白一版"])
def test_only_one_of_two_versions_is_black_and_white(instruction):
    plan = plan_for(instruction)
    assert not plan.get("questions")
    assert [steps_of(each) for each in (plan, *plan["overrides"])] == [[], [], [("filter_apply", {"name": "mono"})]]


@pytest.mark.parametrize(
    "instruction",
    [
        "the heron shots, one click improve",
        "tidy up the faces in the blurry ones",
        "crop to only the dog photos",
        "don't put a white edge on it",
        "cut my ex out",
        "糊的那几张五官修清晰",
        "偏黄的校一下颜色",
        "不要修清五官",
        "把图拉到最大",
        "调亮，别发给他",
    ],
)
def test_words_that_pick_refuse_or_only_look_alike_get_a_question(instruction):
    assert plan_for(instruction).get("questions")
