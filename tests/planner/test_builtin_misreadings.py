"""Words that a literal reading would take for another edit, another part or the opposite direction."""

import pytest

from benchmarks.planner_labels import judge
from photoagent_cli.planner.builtin import plan_request
from photoagent_cli.planner.request import Request
from photoagent_cli.settings import Settings

KINDS = {
    "a word that describes the object is no second edit": [
        ("make the pale sky deeper", "saturation+@thing/brightness-@thing | ?"),
        ("boost the dull sky", "saturation+@thing | ?"),
        ("soften the harsh light", "contrast-/highlights- ~shadows+"),
        ("reduce the harsh light", "contrast-/highlights-/brightness- ~shadows+"),
        ("tone down the harsh sunlight", "contrast-/highlights-/brightness- ~shadows+"),
        ("tone down the bright colours", "saturation-"),
        ("reduce the bright colors", "saturation-"),
        ("boost the dull colours", "saturation+"),
        ("boost the faded colours", "saturation+"),
        ("boost the muted colours", "saturation+"),
        ("enhance the pale colours", "saturation+"),
        ("boost the flat contrast", "contrast+"),
        ("raise the dim lighting", "brightness+"),
        ("darken those bright clouds", "brightness-@thing"),
        ("darken the overly bright background", "brightness-@background"),
        ("brighten dark background", "brightness+@background"),
        ("darken bright sky", "brightness-@thing"),
        ("warm up this flat picture", "warmth+"),
        ("make the dull sky bluer", "warmth-@thing/saturation+@thing"),
        ("make the dark background warmer", "warmth+@background"),
        ("make the blurry background darker", "brightness-@background"),
        ("make the harsh light softer", "contrast-/highlights-"),
        ("make the bright colors softer", "saturation-"),
        ("把太艳的颜色压一压", "saturation-"),
        ("把偏暗的背景调亮", "brightness+@background"),
        ("把太亮的背景压暗", "brightness-@background"),
        ("把很暗的脸提亮", "brightness+@face"),
        ("提亮昏暗的背景", "brightness+@background"),
        ("提亮偏暗的人脸", "brightness+@face"),
        ("减弱脸上浓重的阴影", "shadows+@*"),
        ("减弱浓重的阴影", "shadows+"),
        ("提亮死黑的暗部", "shadows+"),
        ("给暗淡的天空加点饱和度", "saturation+@thing"),
        ("把太亮的地方压暗", "highlights-"),
        ("把太暗的地方提亮", "shadows+"),
        ("把偏暗的衣服调亮", "brightness+@subject"),
        ("make the lighting less harsh", "contrast-"),
    ],
    "a counted turn adds up": [
        ("rotate right and again", "rotate:180 | ?"),
        ("rotate right 3 times", "rotate:270"),
        ("向右转三下", "rotate:270"),
        ("rotate left three times", "rotate:90"),
        ("向左转三次", "rotate:90"),
    ],
    "a part in a refused clause gets the edit that replaces it": [
        ("don't blur the background, only darken", "brightness-@background"),
        ("don't darken the sky, make it bluer", "warmth-@thing/saturation+@thing"),
        ("don't brighten the face, just sharpen it", "sharpen@face"),
        ("don't smooth the face, just brighten it", "brightness+@face"),
        ("instead of removing the background make it white", "background:white"),
        ("don't remove the car, just blur it", "blur@thing/hide"),
        ("don't remove the people, just blur them", "blur@thing/hide"),
        ("don't erase the logo, pixelate it", "hide:logo"),
        ("背景不要虚化，调暗就行", "brightness-@background"),
        ("背景别虚化，压暗一点就好", "brightness-@background"),
        ("不要虚化背景，调暗就行", "brightness-@background"),
        ("背景别去掉，换成白色", "background:白色"),
        ("脸不用磨皮，提亮一点就好", "brightness+@face"),
        ("天空不要压暗，蓝一点就行", "warmth-@thing"),
        ("路人不用去掉，虚化就行", "blur@thing"),
        ("车牌不用去掉，打码就行", "hide:车牌"),
    ],
    "a part holds for the next edit, or is named apart from its own": [
        ("brighten the face and sharpen it", "brightness+@face sharpen@face"),
        ("darken the sky and make it bluer", "brightness-@thing warmth-@thing"),
        ("darken the sky and saturate it", "brightness-@thing saturation+@thing"),
        ("as for the background, darken it", "brightness-@background"),
        ("背景的话，调暗一点", "brightness-@background"),
        ("天空压暗并且加点饱和度", "brightness-@thing saturation+@thing"),
        ("把背景调暗，然后虚化", "brightness-@background blur@background"),
        ("fix her face it's too dark", "brightness+@face"),
        ("blur the background and the faces", "blur@background hide | blur@background blur@face | ?"),
        ("背景和人脸都模糊", "blur@background hide | blur@background blur@face | ?"),
        ("blur the faces and the background", "hide blur@background"),
        ("darken the area around the product", "brightness-@background"),
        ("darken, but only the grass", "brightness-@thing"),
        ("sharpen, but only the background", "sharpen@background"),
        ("头发那块调鲜艳一下", "saturation+@thing"),
        ("除了皮肤别的不要动，压暗", "brightness-@face"),
        ("除了产品别的不要动，锐化", "sharpen@subject"),
        ("产品，调暖", "warmth+@subject"),
        ("调冷，只要脸", "warmth-@face"),
        ("brighten the product not the whole photo", "brightness+@subject"),
    ],
    "one hue is a question": [
        ("the greens are too saturated", "?"),
        ("the reds are too strong", "?"),
        ("the green is too vivid", "?"),
        ("make the blue deeper", "?"),
        ("绿色太艳了", "?"),
        ("红色太饱和了", "?"),
        ("绿色调暗一点", "?"),
        ("红色不够鲜艳", "?"),
    ],
    "a fault settles a vague order about the light": [
        ("fix the exposure its too bright", "brightness-"),
        ("fix the exposure, it's too bright", "brightness-"),
        ("fix the lighting its too dark", "brightness+"),
        ("its too dark fix the lighting", "brightness+"),
        ("fix the contrast it's too flat", "contrast+"),
        ("correct the brightness, make it darker", "brightness-"),
        ("fix the lighting, make it brighter", "brightness+"),
        ("校正一下曝光太亮了", "brightness-"),
        ("优化一下光线，太暗了", "brightness+"),
        ("光线不好太暗了", "brightness+"),
        ("曝光不对，太亮了", "brightness-"),
    ],
    "a value that is taken back gives way": [
        ("white background, sorry I meant light grey", "background:lightgray | ?"),
        ("crop to 4:5, no wait, 1:1", "shape:1:1"),
        ("convert to png, actually jpg", "format:jpeg"),
        ("rotate left, I mean right", "rotate:90"),
        ("宽1000，不对，改成1200", "size:w=1200"),
        ("裁成4:5，算了还是1:1吧", "shape:1:1"),
        ("rotate right, I mean left", "rotate:270"),
    ],
    "a cure that follows its fault with no pause does not reverse it": [
        ("image is to bright turn it down abit", "brightness-"),
        ("too bright turn it down", "brightness-"),
        ("too warm dial it back", "warmth-"),
        ("too saturated tone it down", "saturation-"),
        ("too much contrast lower it", "contrast-"),
        ("too much saturation reduce it a bit", "saturation-"),
        ("its too warm tone it down", "warmth-"),
        ("too dark reduce that", "brightness+"),
        ("the highlights are too bright bring them down", "highlights-"),
        ("the shadows are too dark lift them", "shadows+"),
        ("the shadows are too strong reduce them", "shadows+"),
        ("too yellow make it less so", "warmth-"),
        ("too sharp soften it", "blur"),
        ("underexposed bring it up a stop", "brightness+"),
        ("underexposed push it up", "brightness+"),
        ("underexposed increase exposure", "brightness+"),
        ("its dark increase the brightness", "brightness+"),
        ("a bit dark turn up the brightness", "brightness+"),
        ("washed out increase the saturation", "saturation+"),
        ("blurry increase sharpness", "sharpen"),
        ("dark photo increase it", "brightness+ | ?"),
        ("sky too bright pull it back", "brightness-@thing"),
        ("background too bright lower it", "brightness-@background"),
        ("太亮压一压", "brightness-"),
        ("太艳降一点", "saturation-"),
        ("颜色太浓减一点", "saturation-"),
        ("颜色淡加点", "saturation+"),
        ("偏黄减一点", "warmth-"),
        ("欠曝拉一拉", "brightness+"),
        ("欠曝提高一点", "brightness+"),
        ("发灰拉一下", "contrast+"),
        ("高光太亮压一下", "highlights-"),
        ("阴影太重减轻一点", "shadows+"),
        ("背景太亮压一下", "brightness-@background"),
        ("模糊，弄清楚点", "sharpen"),
    ],
    "a comparison, a question or a denial finds fault": [
        ("isn't it a bit dark", "brightness+ | ?"),
        ("I hate how dark it is", "brightness+"),
        ("I love how dark it is, just sharpen", "sharpen"),
        ("it shouldn't look so cold", "warmth+"),
        ("it was brighter in real life", "brightness+"),
        ("it was much darker in real life", "brightness-"),
        ("it printed too dark", "brightness+"),
        ("my phone makes them too saturated", "saturation-"),
        ("怎么这么暗", "brightness+"),
        ("要是再亮一点就好了", "brightness+"),
        ("实物比这个亮", "brightness+"),
        ("现场比这亮多了", "brightness+"),
        ("我之前调暗过头了", "brightness+"),
        ("对比度加多了", "contrast-"),
        ("手机自动把颜色调艳了", "saturation- | ?"),
        ("闪光灯把脸打得太亮", "brightness-@face"),
        ("亮是够亮就是有点黄", "warmth-"),
        ("不是太暗是太黄", "warmth-"),
        ("its not too dark its too yellow", "warmth-"),
        ("it isn't the brightness, it's the contrast that's too low", "contrast+"),
        ("the kids find it too dark", "brightness+"),
        ("too blue because of the snow", "warmth+"),
        ("I can't get it bright enough", "brightness+"),
        ("isn't it too dark", "brightness+"),
        ("红色比实物艳太多了", "saturation-"),
        ("the red is way brighter than the real thing", "saturation-"),
        ("it was warmer in real life", "warmth+"),
        ("why do these look so washed out, can you add some depth", "contrast+ ~saturation+"),
    ],
    "what the files are now is no order": [
        ("they're 4000px, make them 2000", "size:long=2000"),
        ("currently 5mb need 1mb", "bytes:1mb"),
        ("jpg from png", "format:jpeg | [format=png] format:jpeg"),
        ("it's rotated 90 degrees to the left, fix it", "rotate:90"),
        ("it's mirrored, fix it", "flip"),
        ("it leans 3 degrees left", "rotate:3/straighten"),
        ("these have a white background, make it transparent", "cutout"),
        ("these are 300dpi, resize to 1000px", "size:long=1000"),
        ("原来是4:3的改成16:9", "shape:16:9"),
        ("png不行，得jpg", "format:jpeg"),
        ("是镜像的，翻回来", "flip"),
        ("it leans 3 degrees right", "rotate:357"),
        ("原来想裁成方的，现在改成4:5", "shape:4:5"),
        ("we've got this chair in grey but i need to show it in teal as well", "recolor:teal"),
    ],
    "a viewer, a place, a cause or a likeness is not the part to change": [
        ("these look washed out on my phone", "saturation+"),
        ("they look blurry on the tv", "sharpen"),
        ("on my monitor they look too yellow", "warmth-"),
        ("手机上看着没颜色，弄鲜艳点", "saturation+"),
        ("brighten it for grandma", "brightness+"),
        ("sepia for grandma", "look:sepia"),
        ("sharpen for grandpa", "sharpen"),
        ("increase brightness for man", "brightness+@thing"),
        ("sharpen this for the kids", "sharpen"),
        ("make this sepia for the wall", "look:sepia"),
        ("darken it for the laptop", "brightness-"),
        ("sharpen these for the book", "sharpen"),
        ("make it brighter for the sign", "brightness+"),
        ("make it a sketch for a mug", "style"),
        ("make it vivid for a t-shirt", "saturation+"),
        ("it looks too dark to my husband", "brightness+"),
        ("too dark in the car", "brightness+"),
        ("it was dark in the tent so brighten it", "brightness+"),
        ("too orange by the fire", "warmth-"),
        ("too bright on the beach", "brightness- | ?"),
        ("the snow made the photo too dark", "brightness+"),
        ("the window makes everything too dark", "brightness+"),
        ("the grass gives it a green tint", "tint+"),
        ("with the sun behind us it's too dark", "brightness+/shadows+"),
        ("make it as bright as the sun", "brightness+ | ?"),
        ("make it warm like a candle", "warmth+ | ?"),
        ("帮我妈把照片调亮", "brightness+"),
        ("帮孩子把照片弄清楚点", "sharpen"),
        ("给女朋友做成水彩", "style"),
        ("做成黑白的挂墙上", "mono"),
        ("孩子嫌太暗", "brightness+"),
        ("车上拍的有点糊", "sharpen"),
        ("树下拍的偏绿", "tint+"),
        ("杯子因为窗户光有点偏蓝", "warmth+ | ?"),
        ("狗狗照片调亮一点", "brightness+"),
        ("像太阳一样暖一点", "warmth+ | ?"),
        ("brighten this picture with the sky", "brightness+"),
        ("盘子是在阳台拍的有点偏蓝，调暖一点然后抠图", "warmth+ cutout"),
        ("banner调暗一点不然标题看不清", "brightness-"),
        ("i want that faded film look everyone has on instagram", "look ~look"),
        ("dim the banner a bit so the heading reads better", "brightness-"),
    ],
    "an editing word in talk or in the name of goods asks for nothing": [
        ("sharp knives on a white background", "background:white"),
        ("scan of my watercolour, straighten it", "straighten"),
        ("cool photo! make it brighter", "brightness+"),
        ("cool, now sharpen it", "sharpen"),
        ("to be clear, I want them darker", "brightness-"),
        ("warm regards, please sharpen", "sharpen | ?"),
        ("我画的素描，背景弄白", "background:white"),
        ("亮片裙子换白底", "background:white"),
        ("压缩饼干的图换白底", "background:white"),
        ("美白面膜的图裁成1:1", "shape:1:1"),
        ("我说清楚点，要裁成4:5", "shape:4:5 | ?"),
    ],
    "a portion of a hue is wished for": [
        ("A bit of magenta would help", "tint+"),
        ("a little blue would be nice", "warmth- | ?"),
        ("a touch of green", "tint- | ?"),
        ("A bit of magenta would help, the LEDs made everyone green", "tint+"),
    ],
    "a negation that refuses nothing": [
        ("not only brighten but also sharpen", "brightness+ sharpen"),
        ("not just brighter, sharper too", "brightness+ sharpen"),
        ("不仅要调亮还要锐化", "brightness+ sharpen"),
        ("不只是调亮，颜色也要鲜艳点", "brightness+ saturation+"),
        ("除了调亮还要锐化", "brightness+ sharpen"),
        ("除了裁成4:5别的都不用", "shape:4:5"),
        ("不光暗，还歪", "brightness+ straighten"),
        ("not only are they dark, they're crooked too", "brightness+ straighten"),
    ],
    "a number that tells the circumstances sets nothing": [
        ("meeting at 4:30, sharpen these", "sharpen | ?"),
        ("shot at 35mm f/2, sharpen", "sharpen | ?"),
        ("shot from 45 degrees, white background", "background:white | ?"),
        ("这20张调亮一点", "brightness+:amount=15"),
        ("一共200张，改成800宽", "size:w=800"),
        ("戒指直径18mm，换白底", "background:white | ?"),
        ("618活动图，裁成1:1", "shape:1:1"),
    ],
    "a side effect that is feared is no step": [
        ("brighten without washing it out", "brightness+"),
        ("darken without making it muddy", "brightness-"),
        ("upscale without it getting blurry", "upscale"),
        ("iso12800拍的，降噪但别把细节抹没了", "denoise"),
        (
            "need these under 200kb each for the website but dont make them look terrible",
            "bytes:200kb ~size ~format ~quality ~metadata",
        ),
        ("shot at iso 12800, needs noise reduction but don't smear the detail", "denoise"),
    ],
    "a question about the photos, some of them, or a new shape for a part is asked about": [
        ("is it too dark?", "?"),
        ("is it blurry?", "?"),
        ("did you sharpen it", "?"),
        ("have these been cropped to 4:5", "?"),
        ("make the sky bigger", "?"),
        ("make her eyes bigger", "?"),
        ("make some black and white", "?"),
        ("部分转黑白", "?"),
    ],
    "an aim beside its means is no second edit": [
        ("用虚化背景的方式突出人物", "blur@background"),
        ("调亮一点让商品更突出", "brightness+"),
        ("转黑白显得复古一点", "mono ~look"),
        ("把路人去掉画面干净点", "remove:路人"),
        ("Make the photo look older by adding a sepia filter", "look:sepia"),
        ("make the image pop by adding contrast", "contrast+"),
        ("make the subject stand out by darkening the background", "brightness-@background"),
        ("make the picture clearer by removing the haze", "enhance"),
        ("make the photo softer by blurring it slightly", "blur"),
        ("convert to black and white for a vintage feel", "mono ~look"),
        ("decrease the exposure which will bring out the sky", "brightness-"),
        ("标签上的字锐化一下，要能看清配料表", "sharpen@*"),
    ],
    "a fault that is put up with, or left to another, is no order": [
        ("不亮不暗刚刚好，只要裁成4:5", "shape:4:5"),
        ("it's a bit blurry but that's fine, just brighten", "brightness+"),
        ("my friend said to add a border but I just want it sharper", "sharpen | ?"),
        ("the grain is intentional, just brighten", "brightness+"),
        ("I'll sharpen them myself later, just resize to 1200", "size:long=1200"),
        ("偏黄没关系，裁成4:5", "shape:4:5"),
        ("锐化我自己来，你改成1200就行", "size:long=1200"),
    ],
}
TURN, FLIP = ("rotate_flip", {"degrees": 90}), ("rotate_flip", {"flip": "horizontal"})


def plan_for(instruction, **request):
    return plan_request(Request(instruction, photo_count=12, **request), Settings()).plan


def steps_of(plan):
    assert not plan.questions
    return [(step.tool, step.params) for step in plan.steps]


@pytest.mark.parametrize(
    ("instruction", "label"),
    [pytest.param(*case, id=f"{kind} {at}") for kind, cases in KINDS.items() for at, case in enumerate(cases)],
)
def test_each_kind_gets_the_plan_that_is_meant(instruction, label):
    assert judge(plan_for(instruction), label) == "right"


@pytest.mark.parametrize(
    ("instruction", "label"),
    [
        ("reduce the pink tones", "tint-"),
        ("fix the dark sky", "brightness+@thing"),
        ("brighten the blurry wedding photos", "?"),
        ("cool the white balance", "warmth-"),
        ("these came out yellow under my kitchen lights", "warmth-"),
        ("调暗加点对比度", "brightness- contrast+"),
        ("暗一点加点对比", "brightness- contrast+"),
        ("暗一点再加暗角", "brightness- look:vignette"),
        ("too dark pull down the highlights", "brightness+ highlights- | highlights- | ?"),
        ("背景不要虚化，整体调亮", "brightness+"),
        ("不要提亮人，只加饱和", "saturation+"),
        ("fix the lighting, darken the background, it's too noisy", "enhance brightness-@background denoise"),
        ("make it brighter by increasing the contrast", "brightness+ contrast+"),
        ("increase the brightness for the man", "brightness+@thing"),
        ("convert to png, I mean 800px wide", "format:png size:w=800"),
        ("crop to 4:5, actually 1:1 too", "shape:4:5 & shape:1:1"),
        ("不仅仅是背景，整张调暗", "brightness- | ?"),
    ],
)
def test_a_request_that_only_looks_like_one_of_those_kinds_keeps_its_plan(instruction, label):
    assert judge(plan_for(instruction), label) == "right"


@pytest.mark.parametrize(
    ("instruction", "step"),
    [
        ("rotate right, then rotate right again", TURN),
        ("rotate right, then rotate right", TURN),
        ("rotate 90 degrees, then 90 degrees more", TURN),
        ("向右旋转，再向右旋转", TURN),
        ("flip it and then flip it again", FLIP),
        ("翻转一下再翻转一下", FLIP),
        ("upscale 2x and then upscale 2x again", ("super_resolution", {"scale": 2})),
        ("halve the size, then halve it again", ("crop_resize", {"scale": 0.5})),
    ],
)
def test_a_turn_or_a_scaling_that_is_repeated_is_done_twice(instruction, step):
    assert steps_of(plan_for(instruction)) == [step, step]


def test_a_turn_once_more_makes_half_a_turn():
    assert steps_of(plan_for("向右转，再转一次")) == [("rotate_flip", {"degrees": 180})]


@pytest.mark.parametrize(
    ("first", "then", "steps"),
    [
        ("rotate right", "rotate right again", [TURN, TURN]),
        ("向右转", "再向右转", [TURN, TURN]),
        ("flip it", "flip it back", [FLIP, FLIP]),
        ("crop to 4:5", "no, 1:1", [("crop_resize", {"aspect": "1:1"})]),
        ("sepia", "说错了，黑白", [("filter_apply", {"name": "mono"})]),
    ],
)
def test_a_follow_up_repeats_or_corrects(first, then, steps):
    assert steps_of(plan_for(then, current=plan_for(first))) == steps


@pytest.mark.parametrize(
    ("instruction", "label"),
    [
        ("800x600, no wait, 1200x900", "size:1200x900"),
        ("under 500kb, I mean 300kb", "bytes:300kb"),
        ("brighten it, scratch that, just sharpen", "?"),
        ("brighten the 3 of us", "brightness+@thing"),
        ("rotate right then sharpen", "rotate:90 sharpen"),
        ("lift the shadows, underexposed", "shadows+ brightness+"),
        ("戒指是在台灯下拍的，银色拍成金色了", "balance | ?"),
    ],
)
def test_no_word_is_lost_to_its_neighbour(instruction, label):
    assert judge(plan_for(instruction), label) == "right"


def test_a_noun_keeps_its_last_character():
    assert plan_for("把天空调亮").steps[0].params["region"] == "天空"


def test_the_question_about_one_hue_offers_to_change_every_colour():
    asked = plan_for("the greens are too saturated")
    plan = plan_for("the greens are too saturated", answers=((asked.questions[0], asked.choices[0]),))
    assert judge(plan, "saturation-") == "right"
