"""Where one clause ends and the next begins, and which clause a word belongs to."""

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
        ("brighten these up a bit they were taken in my garage", "brightness+"),
        ("scale down to 1500px I'm on a slow connection", "size:long=1500"),
        ("sepia please the client is doing a 1920s theme", "look:sepia"),
        ("remove the man sharpen the photo", "remove:man sharpen"),
        ("仓库里拍的光线不好调亮一点", "brightness+"),
        ("缩到1500像素我这边网不好", "size:long=1500"),
        ("光线太硬了对比降一点", "contrast- ~highlights- ~shadows+"),
        ("把电线p掉 调亮", "remove:电线 brightness+"),
        ("提高饱和度 脸提亮", "saturation+ brightness+@face"),
    ],
)
def test_a_missing_comma_is_supplied(instruction, label):
    assert judge(plan_for(instruction), label) == "right"


@pytest.mark.parametrize(
    "instruction",
    [
        "brighten the photos we took at night",
        "only the shoes: remove the background",
        "调亮一下我昨天拍的",
        "锐化一下客户选的",
    ],
)
def test_no_comma_cuts_a_pick_off_from_its_order(instruction):
    assert plan_for(instruction).questions


@pytest.mark.parametrize(
    ("instruction", "label"),
    [
        ("调亮再压到500k以内", "brightness+ bytes:500kb"),
        ("暗部提亮压到300k", "shadows+ bytes:300kb"),
        ("去掉路人调暖", "remove:路人 warmth+ | ?"),
        ("天空压暗颜色淡一点", "brightness-@thing saturation-@* | ?"),
        ("压一下高光背景虚化", "highlights- blur@background"),
        ("背景虚化加暗角", "blur@background look:vignette"),
        ("make it darker tone down the colours", "brightness- saturation-"),
        ("remove the cars and remove the background", "remove:cars cutout"),
        ("remove the tourists and the noise", "remove:tourists denoise"),
        ("remove the man on the left lower the contrast", "remove:man contrast-"),
        ("sharpen and quality 80", "sharpen quality:80"),
        ("highlights down, and export at 90", "highlights- quality:90"),
        ("white background add a black border", "background:white border:black"),
        ("enlarge the photo and crop it square", "upscale shape:1:1"),
        ("make it more visible, add a yellow tone", "brightness+ warmth+"),
    ],
)
def test_a_word_of_one_edit_neither_reverses_nor_swallows_the_other(instruction, label):
    assert judge(plan_for(instruction), label) == "right"


@pytest.mark.parametrize(
    ("instruction", "region"),
    [
        ("make the trees and the grass greener", "trees and the grass"),
        ("make her brighter", "subject"),
        ("lighten the boy little", "boy"),
        ("fix the dog's colors", "dog"),
        ("they could stand to be sharper", None),
        ("black and white would suit these", None),
        ("it is too dark to see the dog", None),
        ("新人想要暖一点的调子", None),
        ("草地反光弄得整个画面发绿", None),
    ],
)
def test_the_region_is_what_the_edit_is_for(instruction, region):
    plan = plan_for(instruction)
    assert ([step.params.get("region") for step in plan.steps], plan.questions) == ([region], [])


@pytest.mark.parametrize(
    ("instruction", "label"),
    [
        ("square them off without losing any of the picture", "shape:1:1+mode=pad"),
        ("做成正方形但是画面一点都不能少", "shape:1:1+mode=pad"),
        ("改成正方形，补边别裁", "shape:1:1+mode=pad"),
        ("get rid of everything apart from the motorbike", "cutout"),
        ("leave the bride and remove the rest of the people", "remove:except"),
        ("remove the people accept the girl in red", "remove:except"),
        ("flip the image 90 degrees clockwise", "rotate:90"),
        ("翻转90度", "rotate:90"),
        ("flip the picture so it's vertical", "?"),
        ("remove some of the color", "saturation-"),
        ("add color to this black and white photo", "?"),
        ("erase the background so it's all white", "background:white"),
        ("add 20px on each side", "margin"),
        ("白底改成透明底", "cutout"),
        ("不带阴影的白底图", "background:white"),
        ("锐度加一档", "sharpen"),
        ("I need square pics that are a bit brighter", "shape:1:1 brightness+"),
    ],
)
def test_a_phrase_is_not_read_word_by_word(instruction, label):
    assert judge(plan_for(instruction), label) == "right"


@pytest.mark.parametrize(
    ("instruction", "label"),
    [
        ("what I'm after is a white background", "background:white"),
        ("I'm told they have to be 300 dpi", "dpi:300"),
        ("I'd say about 20% brighter should do it", "brightness+"),
        ("go from 4000px down to 1000px", "size:long=1000"),
        ("I don't want the car in the picture", "remove:car"),
        ("blur the people in the background", "blur@thing"),
        ("目标是每张100k", "bytes:100kb"),
        ("相册厂要jpg", "format:jpeg"),
        ("不着急，有空把这些转成webp", "format:webp"),
        ("从10M压到2M", "bytes:2mb"),
    ],
)
def test_the_words_around_a_wish_do_not_hide_it(instruction, label):
    assert judge(plan_for(instruction), label) == "right"


@pytest.mark.parametrize(
    ("instruction", "label"),
    [
        ("dull the image a bit", "saturation-"),
        ("intensify the shadows", "shadows-"),
        ("matte blacks and soft contrast", "shadows+ contrast-"),
        ("give them a warm look so my shop feels cosy", "warmth+"),
        ("they've gone a bit green", "tint+"),
        ("the room looks too dark", "brightness+"),
        ("the street is too dark, brighten the photo", "brightness+"),
        ("crisp and bright like the big brands", "sharpen brightness+"),
        ("高光多点细节", "highlights-"),
        ("背景图模糊处理一下", "blur"),
        ("让人物从背景里跳出来", "blur@background"),
    ],
)
def test_a_tone_goes_the_right_way_in_the_right_region(instruction, label):
    assert judge(plan_for(instruction), label) == "right"


@pytest.mark.parametrize(
    ("instruction", "label"),
    [
        ("export at 2048", "size:long=2048"),
        ("make them all the same height, 400px", "size:h=400"),
        ("bump them up to at least 1200 px wide", "size:w=1200+enlarge=true"),
        ("between 1000 and 2000 px", "size:long=2000+enlarge=false"),
        ("three widths please: 375 and 750", "size:w=375 & size:w=750"),
        ("crop to a 2.39:1 cinematic frame", "shape:2.39:1"),
        ("keep them sharp but under 80KB", "bytes:80kb"),
        ("anything but webp", "?"),
        ("add www.moss.uk at the bottom", "text:www.moss.uk"),
        ("保证每张都不超过1M", "bytes:1mb"),
        ("把png压一下", "[format=png] quality"),
    ],
)
def test_a_size_or_a_file_setting_is_read_as_meant(instruction, label):
    assert judge(plan_for(instruction), label) == "right"


def test_onwards_is_no_part_of_a_name():
    assert plan_for("name them smith-001 onwards").output["name"] == "smith-${index:03}"


def test_a_vague_wish_beside_a_nudge_gets_an_answer():
    plan = plan_for("make it more visible, a bit more")
    assert plan.steps or plan.questions


@pytest.mark.parametrize(
    ("instruction", "label"),
    [
        ("lower the saturation it looks fake", "saturation-"),
        ("brighten the photo so the white looks bright and vibrant", "brightness+"),
        ("brighten the people and increase their saturation", "brightness+@thing saturation+@thing"),
        ("make it less yellow without making it blue", "warmth-"),
        ("take the haze out and sharpen it", "enhance sharpen"),
        ("make the photo black and wite", "look:mono"),
        ("除了手表其他都虚化", "blur@background"),
    ],
)
def test_the_end_of_a_clause_is_not_read_as_another_edit(instruction, label):
    assert judge(plan_for(instruction), label) == "right"


@pytest.mark.parametrize(
    "instruction", ["change the background behind the girl to white", "change the backdrop to white keeping the person"]
)
def test_a_colour_with_more_words_is_no_scene_to_generate(instruction):
    assert [step.params for step in plan_for(instruction).steps] == [{"color": "white"}]


def test_a_size_may_spare_smaller_photos():
    plan = plan_for("resize to 1200 wide unless they're already smaller")
    assert [step.params for step in plan.steps] == [{"width": 1200, "enlarge": False}]
    assert not plan.need_more_info


def test_a_capital_that_says_what_the_text_is_is_not_written():
    plan = plan_for("add my Instagram handle @claystudio bottom right")
    assert [step.params["text"] for step in plan.steps] == ["@claystudio"]


@pytest.mark.parametrize(
    "instruction",
    [
        "remove anything that says where I took them",
        "crop off the bottom where my feet show",
        "lighten the woman and child in the middle of the image",
        "remove the man in the middle-background of the shot",
        "sharpen the 2 people",
        "outdoors it's overexposed",
        "周二拍的太黄了",
        "昨天拍的有点偏蓝",
        "价格改成20元",
        "黑衣服拍出来发灰",
        "图都是横着的，转正",
        "把文件大小减半",
        "make the file half the size",
    ],
)
def test_words_that_only_look_like_a_thing_an_amount_or_a_reason_get_a_question(instruction):
    assert plan_for(instruction).need_more_info
