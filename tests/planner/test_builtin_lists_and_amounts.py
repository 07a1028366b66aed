"""A list keeps its items and its negation, and a share, a shade or an order of steps is read the way it was said."""

import pytest

from benchmarks.planner_labels import judge
from photoagent_cli.planner.builtin import plan_request
from photoagent_cli.planner.request import Request
from photoagent_cli.settings import Settings

KINDS = {
    "a mistyped too": [
        ("the picture is way to dark", "brightness+"),
        ("photo is a little to yellow", "warmth-"),
        ("way to bright", "brightness-"),
    ],
    "an editing word that names or describes a thing": [
        ("blur the square", "?"),
        ("make the rose red", "?"),
        ("make the orange blue", "?"),
        ("把模糊的背景调亮", "brightness+@background"),
        ("把暗的背景虚化", "blur@background"),
    ],
    "a size that is not the photo's, or has two ends": [
        ("make the product 20% smaller", "?"),
        ("产品缩小20%", "?"),
        ("at least 1000 px and at most 2000 px", "?"),
    ],
    "a listed thing that also names the photo": [
        ("remove the vase and frame", "remove:vase+frame"),
        ("remove man and picture", "remove:man+picture"),
        ("get rid of the plant, chair, and picture", "remove:plant+chair+picture"),
        ("去掉杯子和照片", "remove:杯子+照片"),
        ("remove the background and the logo", "cutout remove:logo"),
        ("remove the man and frame the picture", "remove:man border"),
        ("blur the background and export", "blur@background"),
        ("remove the background from the logos and photos", "cutout"),
        ("brighten the sky and the image", "?"),
    ],
    "a listed thing that also names an edit": [
        ("brighten the man and his shadow", "?"),
        ("darken the wall and border", "?"),
        ("remove the watermark, border and date", "?"),
        ("remove the pen and sketch", "?"),
        ("remove the pole and light", "?"),
        ("remove the car and sharpen", "remove:car sharpen"),
        ("remove the man, square", "remove:man shape:1:1"),
        ("make the car red and the sky blue", "?"),
    ],
    "a negation over a list": [
        ("don't sharpen or brighten, only crop to 1:1", "shape:1:1"),
        ("convert to webp without sharpening or brightening", "format:webp"),
        ("brighten but do not blur or darken the background", "brightness+"),
        ("不要磨皮和美白，调暖", "warmth+"),
        ("不要磨皮、美白，只调暖", "warmth+"),
        ("不要裁剪、转jpg", "format:jpeg"),
        ("不要水印和边框，转jpg", "format:jpeg"),
        ("never upscale or sharpen, convert to webp", "format:webp | ?"),
    ],
    "the depth of a colour": [
        ("衣服颜色太深了，调浅一点", "brightness+@subject"),
        ("天空颜色深一点", "brightness-@thing"),
        ("肤色太深", "brightness+@face"),
        ("背景深一点", "brightness-@background"),
        ("深色背景", "background"),
        ("蓝色太深", "?"),
        ("水印太淡", "?"),
        ("boost the greens and blues", "?"),
    ],
    "the depth of the shadows": [
        ("阴影太淡", "shadows-"),
        ("阴影淡一点", "shadows+"),
        ("暗部浅一点", "shadows+"),
        ("暗部太重", "shadows+"),
        ("stronger shadows", "shadows-"),
        ("the shadows are too weak", "shadows-"),
        ("换白底，阴影淡一点", "background:white shadow"),
    ],
    "a Chinese noun phrase stays whole": [
        ("去掉地上的阴影", "remove:阴影 | ?"),
        ("去掉红色边框", "?"),
        ("把油画调亮", "brightness+@* | ?"),
        ("黑猫太暗了", "brightness+@* | ?"),
        ("加“新品”加黑色边框", "text:新品 border:black"),
        ("校正白平衡背景虚化", "balance blur@background"),
        ("对比度太高背景调亮", "contrast- brightness+@background"),
    ],
    "a look is not shared with a region": [
        ("black and white and sharpen the face", "mono sharpen@face"),
        ("warmer and brighten the face", "warmth+ brightness+@face"),
    ],
    "a word for how it is now": [
        ("darken the bright sky", "brightness-@thing"),
        ("turn the dull colors vivid", "saturation+"),
        ("change from black and white to color", "?"),
        ("lighten the lower part", "brightness+@* | ?"),
        ("Undeerxposed by a stop", "brightness+"),
    ],
    "fractions": [
        ("shrink by a quarter", "size:scale=0.75"),
        ("缩小三分之一", "size:scale=0.667"),
        ("缩小到原来的三分之一", "size:scale=0.333"),
        ("a third of the size", "size:scale=0.333"),
        ("saturation down to a quarter", "saturation-:amount=75"),
    ],
    "limits": [
        ("800x800 under 500kb", "size:800x800+mode=cover bytes:500kb"),
        ("800*800不要超过500K", "size:800x800+mode=cover bytes:500kb"),
        ("no wider than 800 and no taller than 600", "size:800x600+mode=fit"),
        ("crop with a 20px border", "?"),
    ],
    "everyday jobs": [
        ("uppercase the names", "name:upper"),
        ("everything but the product should be white", "background:white"),
        ("make everything except the sneaker white", "background:white"),
        ("除了产品都换成白色", "background:white"),
        ("make everything but the bag navy", "?"),
        ("make the background more clear", "sharpen@background"),
        ("crop the top 90%", "?"),
    ],
}


def plan_for(instruction, current=None):
    return plan_request(Request(instruction, current=current), Settings()).plan


def steps_of(plan):
    assert plan.questions == []
    return [(step.tool, step.params) for step in plan.steps]


@pytest.mark.parametrize(
    ("instruction", "label"),
    [pytest.param(*row, id=f"{name} {at}") for name, rows in KINDS.items() for at, row in enumerate(rows)],
)
def test_each_kind_of_wording_gets_its_plan(instruction, label):
    assert judge(plan_for(instruction), label) == "right"


@pytest.mark.parametrize(
    ("instruction", "params"),
    [
        ("crop the bottom 15%", {"box": ["0%", "0%", "100%", "85%"]}),
        ("crop 10% top and bottom", {"box": ["0%", "10%", "100%", "80%"]}),
        ("crop off the bottom quarter", {"box": ["0%", "0%", "100%", "75%"]}),
        ("去掉底部15%", {"box": ["0%", "0%", "100%", "85%"]}),
        ("remove the 20px border", {"cut": [20] * 4}),
        ("去掉5毫米的白边", {"cut": ["5mm"] * 4}),
    ],
)
def test_a_measured_strip_comes_off(instruction, params):
    assert steps_of(plan_for(instruction)) == [("crop_resize", params)]


@pytest.mark.parametrize(
    ("instruction", "steps"),
    [
        ("flip, then rotate 90", [{"flip": "horizontal"}, {"degrees": 90}]),
        ("rotate 90, and then rotate 90 again", [{"degrees": 90}] * 2),
        ("rotate 90, then flip", [{"degrees": 90, "flip": "horizontal"}]),
    ],
)
def test_a_flip_and_a_turn_keep_their_order(instruction, steps):
    assert steps_of(plan_for(instruction)) == [("rotate_flip", params) for params in steps]


@pytest.mark.parametrize(
    ("first", "follow_up", "steps"),
    [
        ("add a 20px border", "remove the 20px border", []),
        ('add "Hi" and a border', "remove the text and border", []),
        ('add "Hi" and a border', "remove the text and frame", []),
        ("sharpen and brighten", "don't sharpen or brighten", []),
        ("flip, then rotate 90", "don't flip it", [("rotate_flip", {"degrees": 90})]),
        ("换蓝底", "背景颜色深一点", [("replace_background", {"color": "#0000d9"})]),
    ],
)
def test_in_a_follow_up_the_same_words_speak_of_the_plan(first, follow_up, steps):
    assert steps_of(plan_for(follow_up, plan_for(first))) == steps


@pytest.mark.parametrize(
    ("instruction", "params"),
    [
        ("at least 1000 px", {"long_edge": 1000, "shrink": False}),
        ("宽度不小于800", {"width": 800, "shrink": False}),
        ("800x800以上", {"width": 800, "height": 800, "shrink": False}),
        ("pad to at least 900x900", {"width": 900, "height": 900, "mode": "pad", "shrink": False}),
        ("square, at most 900x900", {"aspect": "1:1", "width": 900, "height": 900, "enlarge": False}),
    ],
)
def test_a_limit_on_the_size_holds_one_way(instruction, params):
    assert steps_of(plan_for(instruction)) == [("crop_resize", params)]


@pytest.mark.parametrize("instruction", ["竖着拍的裁成4:5 横的不用动", "文件名后面加_thumb 宽度缩到320"])
def test_a_space_after_a_value_may_stand_for_a_comma(instruction):
    assert steps_of(plan_for(instruction)) == steps_of(plan_for(instruction.replace(" ", "，")))
