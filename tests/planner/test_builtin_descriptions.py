"""Words that describe the photos, tell their story or give an aim are told from the words that order an edit."""

from collections.abc import Iterator
from pathlib import Path

import pytest

from benchmarks.planner import side_files
from benchmarks.planner_labels import judge, read_labelled
from photoagent_cli.plan.model import Plan
from photoagent_cli.planner.builtin import plan_request
from photoagent_cli.planner.request import Request
from photoagent_cli.settings import Settings

KINDS = {
    "the aim of work that is done": [
        ("I edited these so they look vintage, now sharpen", "sharpen"),
        ("we lit them to look warm, just crop square", "shape:1:1"),
        ("I shot them indoors so they look dark, and crop square", "brightness+ shape:1:1"),
    ],
    "a reason against a watermark": [("加水印影响观感，只压缩", "quality"), ("加水印不得转载", "text:不得转载")],
    "a use that all the photos share": [
        ("convert to tiff, the covers are for print", "format:tiff"),
        ("resize to 3000px, the photos are for print", "size"),
        ("convert to webp, the icons have transparency", "format:webp"),
        ("convert to jpg on white, they have transparency", "background:white format:jpeg"),
    ],
    "who or where the photos are for": [
        ("brighter for the bride", "brightness+"),
        ("给新娘提亮一点", "brightness+@thing"),
        ("increase exposure for the bride", "brightness+@thing"),
        ("sepia for the wall", "look:sepia"),
        ("sharpen for the screen", "sharpen"),
        ("darken the background, brighter for the bride", "brightness-@background brightness+@thing"),
    ],
    "the eyes alone": [("sharpen the eyes only", "sharpen@thing"), ("只提亮眼睛", "brightness+@thing")],
    "a size that names a photo": [
        ("brighten the 4x6", "brightness+"),
        ("brighten the A4", "brightness+"),
        ("make the 4x6 brighter", "brightness+"),
        ("the 5x7 is too dark", "brightness+"),
        ("fix the 5x7", "enhance"),
        ("sharpen this 4x6 print", "sharpen"),
        ("sharpen and crop to my 4:5", "sharpen shape:4:5"),
        ("crop to the 4x6", "shape:4:6"),
        ("make this 4:5", "shape:4:5"),
        ("brighten these 4:5", "brightness+ shape:4:5"),
    ],
    "the place where a photo was taken": [
        ("it's too dark in the car can you brighten it", "brightness+"),
        ("it is too yellow in the room", "warmth-"),
        ("车里太暗了，调亮一点", "brightness+"),
        ("the man is too dark in the car", "brightness+@thing"),
        ("车里的人太暗", "brightness+@thing"),
    ],
    "a part that opens a Chinese sentence": [
        ("脸提亮再锐化", "brightness+@face sharpen@face"),
        ("天空压暗再加点饱和度", "brightness-:amount=25@thing saturation+@thing"),
        ("天空压暗，再加点饱和度", "brightness-@thing saturation+"),
        ("脸提亮再整体锐化", "brightness+@face sharpen"),
        ("脸提亮再加个暗角", "brightness+@face look:vignette"),
        ("背景压暗再锐化", "brightness-@background sharpen"),
    ],
    "it, after a part": [
        ("don't remove the background, just sharpen it", "sharpen"),
        ("don't remove the background, just denoise it", "denoise"),
        ("don't remove the background, just darken it", "brightness-@background"),
        ("brighten the face then sharpen it", "brightness+@face sharpen@face"),
        ("white background, a bit brighter", "background:white brightness+"),
    ],
    "an aim": [
        ("加暗角营造复古的感觉", "look:vignette look:vintage"),
        ("加暗角打造电影的感觉", "look:vignette look:cinematic"),
        ("调暖一点营造温馨的感觉", "warmth+"),
        ("lower the highlights to save the sky", "highlights-"),
        ("darken the corners to frame the face", "look:vignette"),
        ("add a gentle vignette to pull the eye to the middle", "look:vignette"),
    ],
    "the result of how a photo was taken": [
        ("I used a desk lamp so everything is a little yellow", "warmth-"),
        ("we had no flash so the faces are a bit dark", "brightness+@face"),
        ("the sun went in so the colours are a bit dull", "saturation+"),
        ("shot them in the shade so they look a bit blue", "warmth+"),
        ("没开闪光灯所以脸有点暗", "brightness+@face"),
        ("edit it so the background is a bit dark", "brightness-@background"),
        ("my pics adjusted so the sky is dark", "brightness-@thing"),
    ],
    "a quality that nobody faults": [
        ("色彩鲜艳，加黄色边框", "saturation+ border"),
        ("画面明亮，加边框", "brightness+ border"),
        ("对比强烈，黑白", "contrast+ mono"),
        ("色调温暖，加暗角", "warmth+ look:vignette"),
        ("对比度低", "contrast+"),
    ],
    "a verb with two senses": [
        ("save them as jpgs under 1MB", "format:jpeg bytes:1mb"),
        ("亮了三分之一档", "brightness-"),
        ("亮一档", "brightness+"),
    ],
    "words that seem to give a shape": [
        ("crop the corporate portraits to 1:1", "shape:1:1"),
        ("crop the landscapes to 16:9", "[orientation=landscape] shape:16:9"),
    ],
    "a quality of what is added": [
        ("add a thin dark border", "border:charcoal"),
        ("add a dark shadow", "shadow"),
    ],
    "other wordings that gave a wrong plan": [
        ("补边到1000x1000，底色#f5f5f5", "size:1000x1000+mode=pad"),
        ("色彩空间转sRGB，手机上看颜色不对", "~color_space"),
        ("实物没那么暗", "brightness+"),
        ("瓶身反光太厉害了，压一下高光", "highlights-@*"),
        ("这几张衣服拍出来颜色比实物浅，加点饱和度", "saturation+"),
        ("the designer sent these with white backgrounds, make it grey", "background:gray"),
        (
            "the designer sent these with white backgrounds but we have dark mode now, make the white transparent",
            "cutout",
        ),
        ("额头有点反光，高光收一收", "highlights-@*"),
        ("1688上下的图，有别家店名，抹掉", "remove"),
        ("颜色变淡了", "saturation+"),
        ("any brighter and it would blow out, just add contrast", "contrast+"),
        ("这张挺好看，裁成方形", "shape:1:1"),
        ("暖一点，蜡烛要有温馨的感觉", "warmth+"),
        ("scale to fit 1200x1200 without cropping or padding", "size:w=1200+h=1200+mode=fit"),
        ("改成800x600，不裁剪也不补边", "size:w=800+h=600+mode=fit"),
        ("pad to 1000x1000, background #f5f5f5", "size:1000x1000+mode=pad"),
        ("先居中裁方再缩到512", "shape:1:1 size"),
        ("水印颜色浅一点，写“正品保证”，放中间", "text:正品保证"),
        ("there's a colour cast from the red walls", "balance/tint-/warmth-"),
        ("shot at noon, harsh shadows on the faces", "shadows+@*/contrast-@*"),
        ("save as webp next to a json listing", "format:webp manifest"),
        ("阴影太死，提一点细节出来", "shadows+"),
        ("half size jpgs", "size:scale=0.5 format:jpeg"),
        ("颜色很鲜艳，加边框", "border"),
        ("get rid of the whitespace round the diagrams", "trim"),
        ("顶部裁掉100px，把导航栏去掉", "crop"),
        ("暗的地方有噪点", "denoise@*"),
        ("old-fashioned sepia with a vignette", "look:sepia look:vignette"),
        ("shrink the product a bit so there's room round it", "margin/frame"),
        ("low-res copies for social, 1080 wide", "size:w=1080"),
        ("白底和透明底各要一份", "background:white & cutout"),
        ("钱包的棕色能不能深一点", "recolor/brightness-@*"),
        ("钱包的棕色浅一点", "brightness+@*"),
        ("白平衡跟ref.jpg保持一致", "grade"),
        ("同一件卫衣要黑白绿三个颜色", "recolor"),
        ("add a border, the first one has one", "[!first=1] border"),
        ("forgot the flash so they're a bit dark", "brightness+"),
        ("Slightly desaturated, slightly warm. That's my look.", "saturation- warmth+"),
        ("背景弄成跟我网站一样的奶油色，#FBF7EE", "background:#fbf7ee"),
        ("画面偏灰，黑白场拉一下", "contrast+/enhance"),
        ("3:4竖图，裙子撑满高度", "shape:3:4 frame"),
    ],
}


@pytest.fixture(autouse=True)
def _among_side_files() -> Iterator[None]:
    with side_files():
        yield


def plan_for(instruction: str) -> Plan:
    return plan_request(Request(instruction), Settings()).plan


@pytest.mark.parametrize(("instruction", "label"), [row for rows in KINDS.values() for row in rows])
def test_a_description_is_not_an_order(instruction: str, label: str) -> None:
    assert judge(plan_for(instruction), label) == "right"


@pytest.mark.parametrize(("instruction", "label"), read_labelled(Path(__file__).with_name("wordings.tsv")))
def test_an_everyday_wording_needs_no_question(instruction: str, label: str) -> None:
    assert judge(plan_for(instruction), label) == "right"


@pytest.mark.parametrize(
    "instruction",
    [
        'add "SAMPLE", Jane has paid',
        'add a dark badge "Sale"',
        "blue background, a bit darker",
        "brighten the 16:9",
        "can the shoes all face the same way",
        "don't remove the background, just brighten it",
        "grey background, lighter",
        "my 2x4",
        "icons 64px, banners 1200px",
        "resize the icons to 64px and the banners to 1200px",
        "thumbnails as webp, banners as jpg",
        "sharpen, leave the small ones alone",
        "halve the size, leave the small ones alone",
        "调亮，小图别动",
        "加水印怕挡住产品，裁成方形就行",
        "only the diagrams",
        "sharpen the 8x10s",
        "the plates are sold separately. brighten them",
        "the verticals are leaning",
        "人脸打码，主讲人同意露脸",
        "只把流程图加边框",
        "外景是同事负责，校正白平衡",
        "室内那几张偏黄，调一下",
        "换蓝色背景，暗一点",
        "绿色的不卖了，改成800x600",
        "调亮，第一张是封面",
        "compress them, the first one is for print",
        "the first one is for print, compress them all",
        "brighten them, the first three are from my phone",
        "make them warmer, the vertical ones are for instagram",
        "压缩一下，第一张是给客户的",
        "warmer for the food, cooler for the drinks",
        "sepia for grandma, black and white for dad",
        "sepia for print, black and white for the web",
        "one colour, one black and white",
        "with and without the background",
        "resize to 800, the PNGs are for the web",
        "compress them, the raws are for the client",
        "compress them, the covers are for print",
        "the posters are going to the printer, shrink to 1200px",
        "缩到1600，封面是要印刷的",
        "缩到1600，海报要打印",
        "摄影比赛：JPG，长边3000，不大于5MB",
        "do the same as my competitor's photos",
        "convert to jpg, the icons have transparency",
        "make them jpgs, they use transparency",
    ],
)
def test_what_has_two_readings_or_may_pick_photos_is_a_question(instruction: str) -> None:
    assert plan_for(instruction).questions


def test_a_width_that_picks_photos_says_nothing_of_their_shape() -> None:
    assert plan_for("anything over 2500px wide should be scaled down to 2500").select == {"min_width": 2501}


def test_a_limit_picks_photos_where_the_verb_has_another_goal() -> None:
    plan = plan_for("convert the photos under 1MB to png")
    assert (plan.select, plan.output) == ({"not": {"min_bytes": "1MB"}}, {"format": "png"})
    assert plan_for("resize the photos under 800px to 1600px").select == {"max_edge": 799}


@pytest.mark.parametrize(
    "instruction", ["straighten but don't crop", "rotate 5 degrees without cropping", "摆正，不要裁"]
)
def test_a_turn_that_must_not_crop_fills_its_corners(instruction: str) -> None:
    assert [step.params["color"] for step in plan_for(instruction).steps] == ["white"]


@pytest.mark.parametrize(
    "instruction",
    [
        "they said to sharpen, I'd rather denoise",
        "I wanted to sharpen but denoise is better",
        "朋友说要锐化，我还是想降噪",
    ],
)
def test_an_edit_that_another_is_preferred_to_is_asked_about_and_can_be_skipped(instruction: str) -> None:
    (question,) = plan_for(instruction).questions
    plan = plan_request(Request(instruction, photo_count=12, answers=((question, "skip"),)), Settings()).plan
    assert ([step.tool for step in plan.steps], plan.questions) == (["denoise"], [])


def test_one_tool_may_be_set_two_ways_for_two_parts() -> None:
    plan = plan_for("more contrast for the sky, less contrast for the ground")
    assert ([step.params["region"] for step in plan.steps], plan.questions) == (["sky", "ground"], [])
