"""Words that could go with the wrong edit, the wrong part or no edit at all give the right plan, or a question."""

import pytest

from benchmarks.planner_labels import judge
from photoagent_cli.planner.builtin import plan_request
from photoagent_cli.planner.request import Request
from photoagent_cli.settings import Settings

KINDS = {
    "a noun between two Chinese verbs": [
        ("锐化脸提亮", "sharpen brightness+@face"),
        ("磨皮脸提亮", "skin brightness+@face"),
        ("锐化天空压暗", "sharpen brightness-@thing"),
        ("逆光脸黑", "shadows+ highlights- brightness+@face"),
        ("把深蓝色的衬衫调亮一点", "brightness+@thing"),
        ("把狗和猫调亮", "brightness+@thing"),
    ],
    "what the speaker says of themselves": [
        ("I'm in the middle. Remove the guy on the left", "remove:guy"),
        ("我在中间，把左边的人去掉", "remove:左"),
        ("I look blurry", "sharpen"),
        ("make me brighter", "brightness+@subject"),
        ("把我虚化", "blur@subject"),
    ],
    "a thing that is also another word": [
        ("remove the cup and can", "remove:cup+can"),
        ("remove the ball and stick", "remove:ball+stick"),
        ("remove the picture on the wall", "remove:painting"),
        ("remove the card", "remove:card"),
        ("remove the girl from this gazebo", "remove:girl"),
        ("把瓶子下面的影子去掉", "remove:影子"),
        ("Make flamingo pink", "recolor:flamingo+pink"),
    ],
    "a pronoun after a complaint": [
        ("fix the noisy sky, darken it", "denoise@thing brightness-@thing"),
        ("fix the blurry face, brighten it", "sharpen@face brightness+@face"),
        ("the dog is dark, brighten him", "brightness+@subject"),
    ],
    "an amount after a complaint": [
        ("the colours are too strong, dial them back 20%", "saturation-:amount=20"),
        ("颜色太重，减20%", "saturation-:amount=20"),
    ],
    "a list under one verb": [
        ("fix the noise and blur", "denoise sharpen"),
        ("remove noise and blur", "denoise sharpen"),
        ("reduce brightness and sharpness", "brightness- blur"),
        ("remove the noise, the date, and the glare", "denoise remove:date+glare"),
        ("remove the man, the flash", "remove:man+flash"),
        ("lower the highlights and shadows", "highlights- shadows-"),
        ("高光和阴影都压一点", "highlights- shadows-"),
    ],
    "goods that stand for their photos": [
        ("the mugs look dark", "brightness+"),
        ("my earrings look blurry", "sharpen"),
        ("杯子看起来有点暗", "brightness+"),
    ],
    "a word that says which one": [
        ("除了红伞都变黑白", "mono@background"),
        ("make the blue shirt lighter", "brightness+@thing"),
        ("blur the busy background", "blur@background"),
    ],
    "a use with no comma before it": [("black and white please it's for a newspaper", "mono")],
}


def plan_for(instruction):
    return plan_request(Request(instruction), Settings()).plan


@pytest.mark.parametrize(
    ("instruction", "label"),
    [pytest.param(*row, id=f"{name} {at}") for name, rows in KINDS.items() for at, row in enumerate(rows)],
)
def test_each_word_goes_with_its_own_edit(instruction, label):
    assert judge(plan_for(instruction), label) == "right"


@pytest.mark.parametrize(
    "instruction",
    [
        "I'm in the center",
        "crop top of photo with the sky",
        "crop the sky",
        "reduce the contrast, the flash",
        "reduce the saturation and blur",
        "remove the haze and vignette",
        "enhance the blues",
        "bring out the green",
        "anything but sepia",
        "调亮加个滤镜",
        "上面太亮",
    ],
)
def test_words_with_no_sure_reading_get_a_question(instruction):
    assert plan_for(instruction).need_more_info


def test_every_item_of_a_list_is_a_step_or_is_asked_about():
    plan = plan_for("reduce the noise, the flash, and the glare")
    assert [step.tool for step in plan.steps] == ["denoise"]
    assert all(item in " ".join(plan.questions) for item in ("the flash", "the glare"))


@pytest.mark.parametrize(
    ("instruction", "label"),
    [
        ("his shoes are too dark", "brightness+@thing"),
        ("the mugs are too dark but the background is fine", "brightness+@thing"),
        ("boost the blues in the sky", "warmth-@thing"),
        ("give me warmer tones", "warmth+"),
        ("虚化背景提亮", "blur@background brightness+"),
        ("remove dust and lint", "remove:dust+lint"),
        ("fix the overexposed sky, darken it", "brightness-@thing"),
        ("1000px, crop from the top", "size:long=1000"),
    ],
)
def test_the_nearest_other_wordings_keep_their_plans(instruction, label):
    assert judge(plan_for(instruction), label) == "right"


@pytest.mark.parametrize(
    ("instruction", "params"),
    [
        ("cut the top 10% off", {"box": ["0%", "10%", "100%", "90%"]}),
        ("take 10% off each side", {"box": ["10%", "10%", "80%", "80%"]}),
        ("左右各裁掉5%", {"box": ["5%", "0%", "90%", "100%"]}),
        ("底部裁掉10%左右", {"box": ["0%", "0%", "100%", "90%"]}),
        ("crop 20 pixels off each side", {"cut": [20, 20, 20, 20]}),
        ("crop 20px off the top and bottom", {"cut": [0, 20, 0, 20]}),
        ("crop 20px on both sides", {"cut": [20, 0, 20, 0]}),
        ("take 5mm off the left", {"cut": ["5mm", 0, 0, 0]}),
        ("底部裁掉100像素", {"cut": [0, 0, 0, 100]}),
        ("crop off the bottom 300 pixels", {"cut": [0, 0, 0, 300]}),
        ("crop 20px off the top and resize to 800 wide", {"cut": [0, 20, 0, 0], "width": 800}),
    ],
)
def test_a_length_comes_off_the_sides_that_are_named(instruction, params):
    plan = plan_for(instruction)
    assert ([step.params for step in plan.steps], plan.questions) == ([params], [])


def test_zooming_out_adds_room_and_never_crops():
    assert [(step.tool, step.params) for step in plan_for("zoom out a bit").steps] == [
        ("crop_resize", {"margin": "10%"})
    ]


def test_a_white_background_can_be_made_whiter():
    plan = plan_for("make the white background whiter")
    assert [(step.tool, step.params) for step in plan.steps] == [("replace_background", {"color": "white"})]


@pytest.mark.parametrize(
    ("instruction", "name"),
    [
        ("lowercase the file names", "${stem:lower}"),
        ("文件名改成小写", "${stem:lower}"),
        ("make the filenames upper case", "${stem:upper}"),
    ],
)
def test_file_names_change_case(instruction, name):
    plan = plan_for(instruction)
    assert (plan.output, plan.questions) == ({"name": name}, [])
