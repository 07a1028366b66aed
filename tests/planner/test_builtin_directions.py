"""Every quantity in every frame of speech moves the right way.

In a frame, `{a}` is an adjective, `{er}` its comparative and `{x}` what it is said of. A frame's sign is 1 if it asks
for more of the adjective, and -1 if for less.
"""

import pytest

from photoagent_cli.planner.builtin import plan_request
from photoagent_cli.planner.request import Request
from photoagent_cli.settings import Settings

# The parameter, what is spoken of, and the adjectives for more and for less of it.
ENGLISH = [
    ("brightness", "the photo", "bright/brighter light/lighter", "dark/darker dim/dimmer"),
    ("brightness", "the exposure", "high/higher", "low/lower"),
    ("brightness", "the face", "bright/brighter", "dark/darker"),
    ("contrast", "the contrast", "high/higher strong/stronger", "low/lower weak/weaker"),
    ("contrast", "it", "contrasty punchy/punchier", "flat/flatter"),
    ("highlights", "the highlights", "bright/brighter", "dark/darker"),
    ("shadows", "the dark areas", "bright/brighter", "dark/darker deep/deeper"),
    ("warmth", "it", "warm/warmer", "cool/cooler cold/colder"),
    ("warmth", "the white balance", "warm/warmer", "cool/cooler"),
    ("amount", "the saturation", "high/higher", "low/lower"),
    (
        "amount",
        "the colours",
        "vivid saturated strong/stronger rich/richer",
        "muted pale/paler weak/weaker dull/duller",
    ),
]
ENGLISH_FRAMES = {
    "{x} is a bit {a}": -1, "{x} is too {a}": -1, "{x} looks very {a}": -1, "{x} is on the {a} side": -1,
    "{x} came out {a}": -1, "{x} is {er} than I want": -1, "{x} is {er} than it should be": -1,
    "{x} shouldn't be this {a}": -1, "{x} should not be so {a}": -1, "I don't want {x} so {a}": -1,
    "make {x} less {a}": -1, "{x} is too {a}, fix it": -1, "{x} is still {a}": -1,
    "{x} is not {a} enough": 1, "{x} isn't very {a}": 1, "make {x} {er}": 1, "make {x} a bit {er}": 1,
    "{x} should be {er}": 1, "{x} could be {er}": 1, "I want {x} {er}": 1, "{x} needs to be {er}": 1,
}  # fmt: skip
CHINESE = [
    ("brightness", "画面", "亮", "暗"),
    ("brightness", "脸", "亮", "暗 黑"),
    ("brightness", "亮度", "高", "低"),
    ("contrast", "对比度", "高 强 大", "低 弱 小"),
    ("highlights", "高光", "亮", "暗"),
    ("shadows", "暗部", "亮", "暗 黑"),
    ("warmth", "色调", "暖 黄", "冷 蓝"),
    ("warmth", "", "暖", "冷"),
    ("tint", "画面", "紫", "绿"),
    ("amount", "饱和度", "高", "低"),
    ("amount", "颜色", "鲜艳 艳 浓 深 重", "淡 浅"),
]
CHINESE_FRAMES = {
    "{x}有点{a}": -1, "{x}有些{a}了": -1, "{x}太{a}了": -1, "{x}偏{a}": -1, "{x}发{a}": -1,
    "{x}别太{a}": -1, "{x}不要那么{a}": -1,
    "{x}{a}了点": -1, "{x}{a}过头了": -1, "{x}{a}得厉害": -1, "{x}还是太{a}": -1, "{x}有点偏{a}": -1, "{x}比较{a}": -1,
    "{x}不够{a}": 1, "{x}不太{a}": 1, "{x}{a}一点": 1, "{x}再{a}一些": 1, "{x}调{a}一点": 1,
    "{x}稍微{a}点": 1, "{x}偏{a}一点": 1, "{x}比现在{a}一点": 1, "{x}更{a}一些": 1, "{x}要{a}一点": 1,
}  # fmt: skip


def sentences(thing, adjectives, frames):
    for adjective in adjectives.split():
        plain, _, comparative = adjective.partition("/")
        for frame, sign in frames.items():
            yield frame.format(x=thing, a=plain, er=comparative or f"more {plain}"), sign


def moves(sentence):
    plan = plan_request(Request(sentence), Settings()).plan
    dials = {name: value for step in plan.steps for name, value in step.params.items() if name != "region"}
    return plan.questions or {name: isinstance(value, int) and value / abs(value) for name, value in dials.items()}


@pytest.mark.parametrize(
    ("name", "thing", "more", "less", "frames"),
    [(*row, ENGLISH_FRAMES) for row in ENGLISH] + [(*row, CHINESE_FRAMES) for row in CHINESE],
)
def test_a_quantity_moves_the_way_that_its_frame_says(name, thing, more, less, frames):
    wanted = {
        sentence: {name: way * sign}
        for way, adjectives in ((1, more), (-1, less))
        for sentence, sign in sentences(thing, adjectives, frames)
    }
    assert {sentence: got for sentence in wanted if (got := moves(sentence)) != wanted[sentence]} == {}
