"""Two edits with no pause between them give both steps or a question, never one step with the other's words."""

import pytest

from benchmarks.planner_labels import judge
from photoagent_cli.planner.builtin import plan_request
from photoagent_cli.planner.request import Request
from photoagent_cli.settings import Settings


def plan_for(instruction):
    return plan_request(Request(instruction, photo_count=12), Settings()).plan


@pytest.mark.parametrize(
    ("instruction", "label"),
    [
        ("tone down the colours darken the background", "saturation- brightness-@background"),
        ("bring down the highlights save as jpg", "highlights- format:jpeg"),
        ("too yellow tone down the colours", "warmth- saturation-"),
        ("remove the background. remove the car", "cutout remove:car"),
        ("sharpen quality 80", "sharpen quality:80"),
        ("sharpen and make the sky bluer", "sharpen warmth-@thing"),
        ('more contrast watermark with "Mia"', "contrast+ text:mia"),
        ('watermark with "Mia". make the colours pop', "text:mia saturation+"),
        ("remove the car less saturation", "remove:car saturation- | ?"),
        ("get rid of the man on the left warm it up", "remove:man warmth+ | ?"),
        ("去水印暖一点", "remove:水印 warmth+ | ?"),
        ("把车去掉颜色鲜艳些", "remove:车 saturation+ | ?"),
        ("换白底，把车去掉", "background:white remove:车"),
        ("压高光脸提亮", "highlights- brightness+@face"),
        ("调亮一点校正白平衡", "brightness+ balance"),
        ("加暗角背景虚化", "look:vignette blur@background"),
        ("背景虚化再整体压暗", "blur@background brightness-"),
        ("背景虚化锐化", "blur@background sharpen"),
    ],
)
def test_each_half_is_its_own_edit(instruction, label):
    assert judge(plan_for(instruction), label) == "right"


@pytest.mark.parametrize(
    ("instruction", "label"),
    [
        ("remove the person in the middle", "remove:middle"),
        ("turn the white background transparent", "cutout"),
        ("把截图上的红色箭头标注去掉", "remove:红色箭头"),
        ("白平衡调冷一点", "warmth-"),
        ("加个阴影淡一点", "shadow"),
    ],
)
def test_one_edit_stays_whole(instruction, label):
    assert judge(plan_for(instruction), label) == "right"


@pytest.mark.parametrize(
    "instruction", ["brighten them we need a hand with the rest", "调亮一点我最在意合影", "当我没说，调亮"]
)
def test_a_supplied_comma_sets_off_no_statement_but_a_cause(instruction):
    assert plan_for(instruction).questions
