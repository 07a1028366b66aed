"""Two requests that are understood apart give both their plans when they are said together."""

from functools import cache
from itertools import permutations

import pytest

from photoagent_cli.planner.builtin import plan_request
from photoagent_cli.planner.request import Request
from photoagent_cli.settings import Settings

# No two of a list use one tool, and none can amend another.
ENGLISH = (
    "remove the background|fix the colors|make the scarf red|take the sticker off the box|too dark|matte finish|"
    "quality 80|sharpen|straighten"
)
CHINESE = (
    "换白底|外套改成军绿色|脚印和垃圾修掉|把序列号遮住|亮度和对比度都调高一些|"
    "饱和度减10|海平面歪了|四周留50像素|色调统一成暖色"
)


@cache
def settings_of(instruction):
    plan = plan_request(Request(instruction, photo_count=12), Settings()).plan
    assert not (plan.questions or plan.matrix), instruction
    steps = [*((step.tool, step.params) for step in plan.steps), ("output", plan.output)]
    return {(tool, name, str(value)) for tool, params in steps for name, value in params.items()} | {
        (step.tool, "", "") for step in plan.steps
    }


@pytest.mark.parametrize(("requests", "pause"), [(ENGLISH, ", "), (ENGLISH, ". "), (CHINESE, "，"), (CHINESE, "；")])
def test_every_pair_gives_both_plans(requests, pause):
    pairs = permutations(requests.split("|"), 2)
    wrong = [pair for pair in pairs if settings_of(pause.join(pair)) != settings_of(pair[0]) | settings_of(pair[1])]
    assert not wrong


@pytest.mark.parametrize(
    ("first", "pause", "second"),
    [
        ("make the scarf red", ", ", "white background"),
        ("white background", " and ", "add a price tag that says $24.99"),
        ('add a "Sold" banner', ". ", "white background"),
        ("remove the stray hairs", ", ", "the whites are clipping"),
        ("remove the dust from the product", ", then ", "take the backpack out of the picture"),
        ("matte finish", ", ", "lifted blacks"),
        ("too dark", ", ", "warm tones"),
        ("too dark", ", ", "vivid colours"),
        ("warmer", ", ", "exposure +0.7"),
        ("太暗了", "，", "暖色调"),
        ("偏色严重", "，", "脚印和垃圾修掉"),
        ("草地不够绿", "，", "接缝修掉"),
        ("把序列号遮住", "并且", "日期去掉"),
        ("上下左右都多留50像素", "，然后", "压缩"),
        ("署名 © 林川摄影", "；", "调亮一点"),
    ],
)
def test_neither_request_takes_the_others_words(first, pause, second):
    assert settings_of(first + pause + second) == settings_of(first) | settings_of(second)


@pytest.mark.parametrize(
    ("instruction", "meant"),
    [
        ("too bright, harsh highlights", "too bright, the highlights are too harsh"),
        ("too flat, muted colours", "too flat, more saturation"),
        ("too yellow, warm tones everywhere", "too yellow"),
        ("提高亮度，对比度和饱和度，降低高光", "提高亮度，提高对比度，提高饱和度，降低高光"),
        ("饱和度减10，亮度和对比度都调高", "饱和度减10，提高亮度，提高对比度"),
    ],
)
def test_a_list_shares_its_own_verb(instruction, meant):
    assert settings_of(instruction) == settings_of(meant)
