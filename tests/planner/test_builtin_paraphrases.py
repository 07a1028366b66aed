"""Other wordings of known requests, clauses about the circumstances, and what must never pass for either."""

import re

import pytest

from benchmarks.planner_labels import judge
from photoagent_cli.planner.builtin import plan_request
from photoagent_cli.planner.builtin.paraphrases import paraphrases
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.sentence_patterns import pieces_of
from photoagent_cli.planner.builtin.vocabulary import OUTPUT, WORDS
from photoagent_cli.planner.request import Request
from photoagent_cli.settings import Settings
from photoagent_cli.tools.registry import registry


def plan_for(instruction, **more):
    return plan_request(Request(instruction, **more), Settings()).plan


@pytest.mark.parametrize("file", sorted(path.stem for path in (WORDS / "paraphrases").glob("*.yaml")))
def test_every_paraphrase_names_only_roles_tools_and_gaps_that_exist(file):
    for entry in paraphrases(file):
        assert all(pieces_of(pattern) for pattern in entry.says.split(",")), entry.says
        roles = [*re.findall(r"<_?(\w+)>", entry.says), *(role for need in entry.needs for role in need.split("|"))]
        assert set(roles) <= set(Role), entry.says
        assert all(symbol in entry.says for symbol in re.findall(r"…|<\w+>", entry.means)), entry.says
        assert {step.split()[0] for step in entry.only_with} <= {OUTPUT, *registry().tools}, entry.says


@pytest.mark.parametrize(
    ("instruction", "label"),
    [
        ("take the cyclists out of the background", "remove:cyclists+background"),
        ("there's a bucket by the door, can you remove it", "remove:bucket"),
        ("crop the woman and darken it", "frame brightness-"),
        ("crop out the boy on the left", "remove:boy+left"),
        ("remove the signs on the left and right", "remove:left+right"),
        ("the vase looks crooked", "straighten"),
        ("about a stop under", "brightness+"),
        ("strip the exif but keep my copyright", "~metadata:*"),
        ("角落里有根电线，麻烦去掉", "remove:电线"),
        ("对笔度加10", "contrast+"),
        ("每张颜色都不一样，帮我统一", "grade"),
        ("the shop's uploader keeps timing out, under 1 MB please", "bytes:1MB"),
        ("fix the white balance, it was set to daylight by mistake", "balance"),
        ("I sell vintage lamps. White background please", "background:white"),
        ("safari doesn't support avif, convert to webp", "format:webp"),
        ("darken them so the white title is legible", "brightness-"),
        ("供应商发来的图太小了，放大两倍", "upscale:scale=2"),
        ("做成水彩效果送妈妈", "style:watercolor"),
    ],
)
def test_another_wording_or_a_circumstance_gives_the_plain_plan(instruction, label):
    plan = plan_for(instruction)
    assert plan.questions == []
    assert judge(plan, label) == "right"


@pytest.mark.parametrize(
    ("instruction", "label"),
    [
        ("make the sky blue", "warmth-@thing"),
        ("oversaturate it", "saturation+"),
        ("would somebody fix the colour", "balance"),
        ("the sky is blown, bring it back", "highlights-@thing"),
        ("progressive jpegs at quality 70", "format:jpeg quality:70 progressive"),
        ("shrink anything taller than 900px", "[min_height=901] size:h=900"),
        ("crop the vertical ones to 2:3 and leave the horizontal ones alone", "[orientation=portrait] shape:2:3"),
        ("my site is slow, get them under 90 KB", "bytes:90KB"),
        ("blur the names and emails", "hide:names+emails"),
        ("warm up the white balance by 400K", "warmth+"),
        ("the first one is already done, crop to 4:5", "[!first=1] shape:4:5"),
        ("for Amazon, keep the dimensions", "?"),
        ("remove the distortion", "?"),
        ("it was overcast so the faces are underexposed", "brightness+@face"),
        ("resize to 900 wide and compress", "size:w=900 quality"),
        ("jpg转webp，png不要动", "[format=jpeg] format:webp"),
        ("邮箱和手机号打码", "hide:邮箱+手机号"),
        ("put a white background behind the transparent icons", "[has=transparency] background:white"),
        ("补成正方形，别裁到主体", "shape:1:1+mode=pad"),
        ("弄成白底再亮一点", "background:white brightness+"),
        ("stamp DRAFT across the centre at 30% opacity", "text:draft+tile=true+opacity=0.3 | text:draft+opacity=0.3"),
        ("SOLD OUT in bold at the top", "text:sold_out+position=top"),
        ("正中间打个 STAGING", "text:staging+position=center"),
        ("first photo only: sepia", "[first=1] look:sepia"),
        ("the first five: warmer", "[first=5] warmth+"),
        ("pics with a dog in them: sharpen", "[has=dog] sharpen"),
        ("only pics from 2021 onwards, sharpen", "[taken_after=2021-01-01] sharpen"),
        ("icon_ 开头的转成webp", "[name=icon_home.png] format:webp"),
        ("500KB以上的质量调到75", "[min_bytes=500KB] quality:75"),
        ("pixelate the text in panel.png", "[name=panel.png] hide:text"),
        ("1080 wide with a white border", "size:w=1080 border:white"),
        ("take the geotags off", "metadata:true"),
        ("把xmp都清空", "metadata:false"),
        ("转成jpg，拍摄地点给我留着", "format:jpeg metadata:all"),
        ("转成jpg，mtime保持不变", "format:jpeg file_dates:keep"),
        ("remove the dog and the ship", "remove:dog+ship"),
        ("brighten the faces, they're backlit", "brightness+@face"),
        ("brighten it, so the colours are less muted", "brightness+"),
        ("lifeless, more contrast", "contrast+"),
        ("flip it both ways", "rotate:180"),
        ("翻拍的老照片有折痕", "restore"),
        ('watermark these banners with "Sample"', "text:sample"),
        ("brighten, frame", "brightness+ border"),
        ("lift the shadows on the subject only", "shadows+@subject"),
        ("darken the light areas", "highlights-"),
        ("暗的地方提一提", "shadows+"),
        ("remove the sitting man", "remove:sitting"),
        ("put them on light grey with a reflection", "background shadow"),
        ("rotate 2 degrees anticlockwise, the horizon is off", "rotate:358"),
        ("warm these up, everyone looks cold", "warmth+"),
        ("this is a passport photo, brighten it", "brightness+"),
        ("I don't want the background removed, just blurred", "blur@background"),
        ("these are too heavy, jpeg at 80", "format:jpeg quality:80"),
        ("compress the WeChat screenshots", "quality:75"),
        ("给亚马逊的logo打码", "hide:logo"),
        ("小于800宽的图放大到800", "[!min_width=800] size:w=800"),
        ("写“新品”，放上面", "text:新品+position=top"),
        ("暖光灯下拍的，校正白平衡", "balance"),
        ("去掉白底，我要放深色背景上", "cutout"),
        ("cut out, with no empty space round the edges", "cutout trim"),
        ("生成一张雪山的图片", "generate"),
        ("加高斯模糊，用来做页面背景", "blur"),
        ("swap the transparent background for light grey", "background"),
        ("把合影最右边的女士去掉", "remove:女士"),
        ("they've gone magenta", "tint-"),
        ("create og:image versions", "size:w=1200"),
        ("remove the background on all 300 of these", "cutout"),
        ("曝光压低一点，有种傍晚的感觉，暖色", "brightness- warmth+"),
        ("make the red parts blue", "recolor"),
        ("把红色的部分改成蓝色", "recolor"),
        ("背景里有杂物，虚化掉", "blur@background"),
        ("brighten, the packaging is not to be altered", "brightness+"),
        ("the selfie is mirrored, flip it back", "flip"),
        ("宽度一千二", "size:w=1200"),
        ("宽度一千零二", "size:w=1002"),
        ("亮的部分压一点", "highlights-"),
        ("generate a picture of a barn with a tree in front of it", "generate"),
        ("转成webp，质量八十", "format:webp quality:80"),
    ],
)
def test_a_phrase_is_not_read_by_its_parts_where_that_is_wrong(instruction, label):
    assert judge(plan_for(instruction), label) == "right"


@pytest.mark.parametrize("order", ["{clause}, crop to 4:5", "brighten it, {clause}"])
@pytest.mark.parametrize(
    "clause",
    [
        "the hat too",
        "the bin is ugly",
        "glitter would be nice",
        "it needs more sparkle",
        "we never crop the product",
        "the outdoor shots are different",
        "please move the chair that is on the left",
        "his eyes are closed",
        "垃圾桶很丑",
        "衣服皱了",
        "左边那张很好看",
    ],
)
def test_a_statement_that_asks_restricts_or_complains_of_something_else_is_a_question(clause, order):
    assert plan_for(order.format(clause=clause)).questions


def test_a_wish_after_a_complaint_about_one_part_is_not_spread_over_the_photo():
    assert plan_for("the sky is a mess, darken it").questions


def test_a_clause_that_is_left_out_can_still_be_referred_to():
    assert judge(plan_for("the backdrop has sagged, make it white"), "background:white") == "right"


def test_the_plan_notes_what_was_reworded_and_what_was_left_out():
    assert plan_for("the portal keeps crashing, take the yellow out").notes == [
        "Read “take the yellow out” as “less yellow”.",
        "Read “the portal keeps crashing” as the reason, not as a step.",
    ]


def test_a_question_quotes_what_was_typed_and_its_answer_keeps_the_rest():
    instruction = "my camera struggles indoors, take the yellow out, frobnicate it"
    [question] = plan_for(instruction).questions
    assert question.startswith("“frobnicate it”")
    assert judge(plan_for(instruction, answers=((question, "skip"),)), "warmth-") == "right"


def test_each_colour_of_an_id_photo_gets_its_usual_shade():
    assert "#438edb" in str(plan_for("一寸照，红色、白色、蓝色背景").matrix)


@pytest.mark.parametrize(
    "instruction", ['watermark the banners with "Sample"', 'add "Sample" to the labels', "给横幅加水印“样品”"]
)
def test_the_thing_that_gets_a_caption_is_not_a_badge_to_add(instruction):
    assert [step for step in plan_for(instruction, photo_count=1).steps if "background" in step.params] == []


def test_a_width_in_the_file_name_keeps_the_rest_of_the_name():
    assert plan_for("put the width in the filename").output["name"] == "${stem}-${width}w"


@pytest.mark.parametrize("instruction", ["白底图压缩到300k", "把裙子改成酒红色，背景不变"])
def test_a_background_that_is_only_mentioned_is_not_replaced_without_a_question(instruction):
    plan = plan_for(instruction)
    assert plan.questions or "replace_background" not in [step.tool for step in plan.steps]


@pytest.mark.parametrize(
    "instruction", ["generate a qr code for each", "create a haiku for these", "create a mascot from the logo"]
)
def test_something_for_each_photo_is_not_a_new_picture(instruction):
    plan = plan_for(instruction)
    assert (plan.action, plan.need_more_info) == ("edit", True)


@pytest.mark.parametrize(
    ("told", "ordered"),
    [
        ("these are passport photos, 35x45mm", "passport photos, 35x45mm"),
        ("these are Etsy listing photos, get them ready", "get them ready for Etsy"),
        ("这是一寸照，换蓝底", "一寸照，换蓝底"),
    ],
)
def test_a_purpose_that_is_told_holds_beside_its_own_size_or_colour(told, ordered):
    assert (plan_for(told).questions, plan_for(told).steps) == ([], plan_for(ordered).steps)
