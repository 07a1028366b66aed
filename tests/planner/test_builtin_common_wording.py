"""Everyday nouns and constructions that need no question, and their neighbours that pick photos and so need one."""

import pytest

from benchmarks.planner import side_files
from photoagent_cli.planner.builtin import plan_request
from photoagent_cli.planner.request import Request
from photoagent_cli.settings import Settings


def plan_for(instruction):
    with side_files():
        return plan_request(Request(instruction), Settings()).plan.as_data()


@pytest.mark.parametrize(
    ("instruction", "tool", "params"),
    [
        ("sharpen the owl", "sharpen", {"region": "owl"}),
        ("brighten the doorway", "brightness_contrast", {"region": "doorway"}),
        ("crop the pickle jars to 4:5", "crop_resize", {"aspect": "4:5"}),
        ("make the jersey brown", "recolor", {"target": "jersey"}),
        ("make the guitar red", "recolor", {"target": "guitar"}),
        ("change the bridesmaid's dress to dusty rose", "recolor", {"target": "bridesmaid's dress"}),
        ("blur the door numbers", "redact", {"target": "door numbers"}),
        ("put the pumpkins on black", "replace_background", {"color": "black", "target": "pumpkins"}),
        ("竹席图加白边", "border", {"color": "白色"}),
        ("截图里的税号盖住", "redact", {"target": "税号"}),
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
        ("clean these up", "clean it up"),
        ("knock out the white background", "remove the background"),
        ("a third of the current size", "resize to a third"),
        ("web optimise the lot", "optimise for web"),
        ("get rid of the jpeg noise", "remove jpeg artifacts"),
        ("bring back the faded colour", "restore the faded colour"),
        ("logo.png on all but the PNGs", "add logo.png to all except the PNGs"),
        ("rename them to harper-wedding-001, 002 and so on", "rename them to harper-wedding-001"),
        ("keep the dancer in colour, everything else mono", "make everything except the dancer black and white"),
        ("add 60 px of white on every side", "add a 60px white border"),
        ("crop round the bird", "zoom in on the bird"),
        ("校一下白平衡", "校正白平衡"),
        ("扶一下", "摆正"),
        ("把人放到bg.jpg上", "背景换成bg.jpg"),
        ("给我弄成Google购物能用的图", "google shopping"),
        ("出两套，一套1:1一套3:4", "裁成1:1和3:4"),
        ("右上角放个圆形的“5折”标", "右上角加圆形角标“5折”"),
        ("照ref.jpg的色调套到这一组上", "色调和ref.jpg一致"),
        ("摩皮", "磨皮"),
        ("以鸟为中心裁紧一点", "crop tight on 鸟"),
        ("把鸟裁到中间", "鸟居中"),
    ],
)
def test_a_construction_gives_the_plan_of_its_plain_wording(instruction, plain):
    plan, meant = plan_for(instruction), plan_for(plain)
    assert not plan.get("questions")
    assert [(step["tool"], step.get("params")) for step in plan.get("steps", [])] == [
        (step["tool"], step.get("params")) for step in meant.get("steps", [])
    ]
    assert all(plan.get(key) == meant.get(key) for key in ("output", "select", "matrix"))


@pytest.mark.parametrize(
    "instruction",
    [
        "brighten the kitchen photos",
        "kitchen: brighter, bathroom: warmer",
        "put the owl ones on white",
        "only the tins, crop to 4:5",
        "crop the tins to 4:5 and the pens to 1:1",
        "don't clean these up",
        "把门头照调亮，车间照转黑白",
        "狮子那几张调亮",
        "歪的扶一下",
        "快门调亮",
    ],
)
def test_words_that_pick_refuse_or_only_look_alike_get_a_question(instruction):
    assert plan_for(instruction).get("questions")
