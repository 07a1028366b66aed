"""No word that picks some photos, or asks to keep something, goes without effect."""

import random

import pytest

from photoagent_cli.plan.resolve import Resolver
from photoagent_cli.planner.builtin import plan_request
from photoagent_cli.planner.request import Request
from photoagent_cli.settings import Settings

# Requests that are understood. `{}` is where the photos are mentioned.
REQUESTS = {
    "en": [
        "brighten {}", "crop {} to 4:5", "make {} black and white", "sharpen {} a little", "rotate {} 90 degrees",
        "convert {} to webp", "resize {} to 1600 px", "give {} a white background", "make {} warmer and more vivid",
        "add a vignette to {}", "remove the background from {}", "make {} ready for Amazon", "upscale {} 2x",
        'watermark {} with "Sample"', "compress {} to under 500 KB", "flip {}", "remove the noise in {}",
    ],
    "zh": [
        "把{}调亮", "把{}裁成4:5", "{}改成黑白", "给{}锐化一下", "把{}顺时针转90度", "{}转成webp",
        "把{}缩到长边1600像素",
        "{}换白底", "把{}调暖一点", "给{}加暗角", "把{}抠图", "把{}做成淘宝主图", "{}压缩到500KB以内",
    ],
}  # fmt: skip
BARE = {
    "en": ["the photos", "these", "my holiday pics", "all of them", "our product shots", "these photos of my dog"],
    "zh": ["照片", "这些图", "我的旅行照片", "这批商品图", "所有图片"],
}
SUBSETS = {
    "en": [
        "the dark ones", "the portrait ones", "the PNGs", "the upside down ones", "the blurry photos", "the good ones",
        "the ones with shoes", "the photos with people", "the first three", "some of them", "the last photo",
        "only the holiday photos", "the files over 2 MB", "any that are too small", "everything except cover.jpg",
        "the outdoor shots", "the ones from Tuesday", "the red ones", "jetty.jpg", "the wobbly ones", "half of them",
        "photos taken before 2020", "the landscape photos", "those without a logo", "the images that need it",
        "only the shoes", "IMG_0042", "every other photo", "the beach photo", "the big ones", "the vertical images",
        "the unsold items", "the outtakes", "the zibbered shots", "the photos I took yesterday", "the shots Maria sent",
        "the photos marked final", "those Jim flagged", "the first five", "whatever came from the drone",
        "the ones Dad took", "every photo that Sam likes", "the upper shelf photos", "photos showing the back",
    ],
    "zh": [
        "横图", "暗的照片", "png图片", "倒着的照片", "模糊的那几张", "有人的照片", "前三张", "其中几张", "最后一张",
        "超过2MB的图片", "除了cover.jpg以外的图", "红色的那些", "周二拍的照片", "没有水印的图", "竖版的", "部分照片",
        "拍歪的那些", "IMG_0042", "2020年以前拍的照片", "太大的图", "鞋子那几张", "好看的那几张",
        "售罄的", "没卖掉的", "老李标过的", "第二批", "打折款", "仪式之后的", "补拍的", "室内那组", "备用的几张",
    ],
}  # fmt: skip
# Clauses that restrict the request that they are added to.
RIDERS = {
    "en": [
        "only the shoes", "but only the dark ones", "except the PNGs", "skip the blurry ones", "not the portraits",
        "leave cover.jpg alone", "portrait ones only", "if they are too dark", "just the first five", "only outdoors",
        "unless it is a screenshot", "only where there are people", "leave the logo alone", "keep the face as it is",
        "keep all metadata", "keep the file dates", "keep the original shadow", "don't touch the sky", "keep the GPS",
        "keep the colours", "without changing the size", "but not the text", "keep the colour profile",
        "keep the transparency", "preserve the texture", "keep the aspect ratio", "don't change the model",
        "except for the label", "apart from the last one", "keep it natural", "spare the kids", "for the bags only",
        "not the gazebo", "drafts aside", "the drafts can wait", "the cover is already done", "I mean the closeups",
        "provided they are big enough", "as long as nobody is in them", "try it on the first five", "if Sam approves",
        "the monogram is important", "the lace must survive", "pass over the cover", "I need them laminated",
        "liquify the jaw", "the hem needs pinning", "just the first", "only some", "one for now",
        "on the night shots", "we don't need the plates",
        "the plates are for another day", "sorry I meant the mugs", "omit the drafts", "no screenshots",
    ],
    "zh": [
        "只处理鞋子", "只要暗的那几张", "png除外", "模糊的跳过", "cover.jpg不要动", "只改竖图", "如果太暗的话",
        "仅限前五张", "除了最后一张", "logo不要动", "脸保持不变", "保留全部元数据", "保留文件日期", "保留原来的影子",
        "天空别动", "保留定位", "颜色不要变", "尺寸不变", "文字除外", "保留色彩空间", "保留透明", "模特不要动",
        "保持比例", "别太假", "别动凉亭", "封面另说", "封面已经好了", "封面单独处理", "跳过封面", "特写不在此列",
        "前提是够大", "我指的是没卖掉的", "拿三张试试", "小赵同意的话", "刺绣不能挪", "只改主图", "只要模特图",
        "仅自拍", "模特图不动", "一张就行", "不是每张", "鞋子的就行", "盘子无所谓", "香皂下架了", "扫描件没问题",
    ],
}  # fmt: skip
# Clauses that no request above can meet, so that a note would be untrue.
UNMET = {
    "en": [
        "don't touch the banners", "leave the banners alone", "leave the mugs alone", "the covers stay as they are",
        "unless there's one already", "unless they have one", "if it is not there already", "when there is none",
    ],
    "zh": ["横幅不要动", "杯子不要动", "鞋子别动", "没有边框的话", "太暗的话", "除非已经有了", "如果还没有"],
}  # fmt: skip
# Names for a kind of photo, which may be all of them.
KINDS = {
    "en": [
        "the shoe photos", "the ceremony pictures", "the bottles", "my bag shots", "the screenshots", "the banners",
        "the photos from the reception",
    ],
    "zh": ["杯子和碗的图", "婚礼照片", "航拍的照片", "鞋子照片", "截图"],
}  # fmt: skip
# Phrases that describe or count some photos of a job.
PICKS = {
    "en": [
        "the ceremony pictures", "the selfies", "the night shots", "the photos from the reception", "that one",
        "the black and white photos", "the shots from the drone", "the pictures of my dog", "those from the phone",
        "Anna's photos", "the photos I haven't done", "the first", "3 of these", "half the photos",
    ],
    "zh": ["扫描的", "下一张", "那张", "最好的一张"],
}  # fmt: skip
# Goods are the subject to an edit that has one, and to any other edit they stand for their photos.
GOODS = {"en": ["the bottles", "the mugs"], "zh": ["杯子", "盘子"]}
# Clauses that set some goods aside. An edit that has a subject could take the noun for it.
SET_ASIDE = {
    "en": ["{} don't matter", "I don't care about {}", "forget {}", "never mind {}", "{} can wait"],
    "zh": ["{}无所谓", "{}没关系", "{}随便", "{}都行", "{}可以了", "{}够了", "{}就算了", "{}不急"],
}
# Bare verbs that are also function words, or that another edit's clause allows.
VERBS = {"en": ["frame", "upload", "dye", "rename", "blur"], "zh": ["上传", "移动", "加框", "改名"]}
JOINS = {"en": ["{request}, {rider}", "{rider}: {request}", "{request} ({rider})", "{request}. {rider}"]}
JOINS["zh"] = ["{request}，{rider}", "{rider}，{request}", "{request}（{rider}）"]


def plan_for(instruction, **more):
    return plan_request(Request(instruction, **more), Settings()).plan


def effect(plan):
    return plan.model_dump(include={"steps", "output", "select", "overrides", "matrix"})


@pytest.mark.parametrize("language", REQUESTS)
def test_a_bare_mention_of_the_photos_changes_nothing(language):
    for request in REQUESTS[language]:
        plans = {mention: plan_for(request.format(mention)) for mention in BARE[language]}
        first, *_ = plans.values()
        assert [mention for mention, plan in plans.items() if plan.questions or plan != first] == [], request


@pytest.mark.parametrize("language", REQUESTS)
def test_words_that_pick_some_photos_select_them_or_are_a_question(language):
    chance = random.Random(13)
    ignored = []
    for subset in SUBSETS[language]:
        for request in chance.sample(REQUESTS[language], 5):
            plan = plan_for(request.format(subset))
            if not plan.questions and effect(plan) == effect(plan_for(request.format(BARE[language][0]))):
                ignored.append(request.format(subset))
    assert ignored == []


@pytest.mark.parametrize("language", REQUESTS)
def test_a_restriction_changes_the_plan_or_is_a_question_or_is_shown_to_hold(language):
    chance = random.Random(13)
    ignored = []
    for rider in RIDERS[language]:
        for template in chance.sample(REQUESTS[language], 5):
            request = template.format(BARE[language][0])
            instruction = chance.choice(JOINS[language]).format(request=request, rider=rider)
            plan = plan_for(instruction)
            holds = any("holds without" in note or "已经满足" in note for note in plan.notes)
            if not (plan.questions or holds) and effect(plan) == effect(plan_for(request)):
                ignored.append(instruction)
    assert ignored == []


@pytest.mark.parametrize("language", REQUESTS)
def test_a_condition_or_a_spared_kind_of_photo_changes_the_plan_or_is_a_question(language):
    chance = random.Random(13)
    ignored = []
    for rider in UNMET[language]:
        for template in chance.sample(REQUESTS[language], 8):
            request = template.format(BARE[language][0])
            plan = plan_for(instruction := chance.choice(JOINS[language]).format(request=request, rider=rider))
            if not plan.questions and effect(plan) == effect(plan_for(request)):
                ignored.append(instruction)
    assert ignored == []


@pytest.mark.parametrize("language", REQUESTS)
def test_a_kind_of_photo_that_has_no_effect_is_quoted_in_a_note(language):
    chance = random.Random(13)
    ignored = []
    for kind in KINDS[language]:
        for request in chance.sample(REQUESTS[language], 8):
            plan = plan_for(request.format(kind))
            is_noted = any((kind if language == "en" else kind[:2]) in note for note in plan.notes)
            if not (plan.questions or is_noted) and effect(plan) == effect(plan_for(request.format(BARE[language][0]))):
                ignored.append(request.format(kind))
    assert ignored == []


@pytest.mark.parametrize("language", REQUESTS)
def test_a_phrase_that_describes_some_photos_selects_them_or_is_a_question(language):
    chance = random.Random(13)
    requests = [each.format(kind) for kind in PICKS[language] for each in chance.sample(REQUESTS[language], 8)]
    assert [each for each in requests if not ((plan := plan_for(each)).questions or plan.select)] == []


@pytest.mark.parametrize("language", REQUESTS)
def test_goods_are_a_question_or_the_part_to_change_or_quoted_in_a_note(language):
    ignored = []
    for request in REQUESTS[language]:
        for goods in GOODS[language]:
            plan = plan_for(request.format(goods))
            is_noted = any(goods in note for note in plan.notes)
            if not (plan.questions or is_noted) and effect(plan) == effect(plan_for(request.format("these"))):
                ignored.append(request.format(goods))
    assert ignored == []


@pytest.mark.parametrize("language", REQUESTS)
def test_goods_that_are_set_aside_are_a_question_beside_every_request(language):
    chance = random.Random(13)
    instructions = [
        chance.choice(JOINS[language]).format(
            request=request.format(BARE[language][0]), rider=rider.format(chance.choice(GOODS[language]))
        )
        for request in REQUESTS[language]
        for rider in SET_ASIDE[language]
    ]
    assert [each for each in instructions if not plan_for(each).questions] == []


@pytest.mark.parametrize("language", REQUESTS)
def test_a_bare_verb_after_another_edit_changes_the_plan_or_is_a_question(language):
    chance = random.Random(13)
    ignored = []
    for verb in VERBS[language]:
        for template in chance.sample(REQUESTS[language], 5):
            request = template.format(BARE[language][0])
            plan = plan_for(instruction := JOINS[language][0].format(request=request, rider=verb))
            if not plan.questions and effect(plan) == effect(plan_for(request)):
                ignored.append(instruction)
    assert ignored == []


@pytest.mark.parametrize(
    "instruction",
    [
        "brighten the night shots",
        "brighten 3 of these",
        "只改主图，调亮",
        "brighten those from the phone",
        "brighten the photos with snow",
        "add a border to the photos with snow",
        "white background for the photos with coffee",
        "复古照片调亮",
        "把合影调亮",
    ],
)
def test_a_kind_is_no_question_for_one_photo_or_once_it_is_said_to_be_all(instruction):
    asked = plan_for(instruction)
    answered = plan_for(instruction, answers=((asked.questions[0], asked.choices[0]),))
    assert (answered.questions, len(answered.steps)) == ([], 1)
    assert plan_for(instruction, photo_count=1).questions == []


@pytest.mark.parametrize(
    "instruction",
    [
        "brighten the ceremony pictures and make the reception pictures black and white",
        "the mugs need a shadow and the plates need a white background",
        "brighten the wedding photos but sharpen all of them",
        "crop the mugs to 4:5, convert the plates to webp",
        "杯子换白底，碗加投影",
        "挑出航拍的照片调亮",
        "找出航拍的，裁成16:9",
        "warm up the wedding photos, leave the rest",
        "主图换白底，详情图转成webp",
        "调亮，扫描件以后再弄",
        "sharpen, if needed",
        "需要的话锐化一下",
    ],
)
def test_kinds_that_are_contrasted_or_picked_out_and_unmeasured_needs_are_a_question(instruction):
    assert plan_for(instruction).need_more_info


@pytest.mark.parametrize(
    "instruction",
    [
        "white background for the mugs and bowls",
        "cut out the shoes and center the shoes",
        "800x800, crop if needed",
        "resize to 800 px, keep the logo",
        "white background, leave the product alone",
        "white background, don't alter the packaging",
        "背景的话换成白色",
        "sharpen these screenshots",
        "resize the product photos to 800 px",
        "hero images 1920 wide",
        "头像统一200x200",
        "这批模特图调亮",
        "wedding photos, warm them up",
        "just compress the screenshots",
        "convert the hero images to webp",
        "把详情图宽度改成790",
        "把婚礼照片调暖一点",
        "换成灰色背景，衣服别变色",
        "主图不要加水印，转成jpg",
        "Chrome商店截图1280x800",
        "可以的话调亮一点",
    ],
)
def test_words_that_pick_no_photos_are_no_question(instruction):
    assert plan_for(instruction).questions == []


@pytest.mark.parametrize(
    ("instruction", "select"),
    [
        ("only the portrait-format ones: crop to 4:5", {"orientation": "portrait"}),
        ("convert the PNGs to jpg", {"format": ["png"]}),
        ("tiffs and bmps to png, ignore everything else", {"format": ["tiff", "bmp"]}),
        ("把横图裁成16:9", {"orientation": "landscape"}),
        ("把暗的照片调亮", {"exposure": "dark"}),
        ("fix the dark ones", {"exposure": "dark"}),
        ("brighten and sharpen the dark ones", {"exposure": "dark"}),
        ("sepia for photos taken before 2020", {"taken_before": "2020-01-01"}),
        ("2024年以后拍的调暖一点", {"taken_after": "2025-01-01"}),
        ("resize anything wider than 2000px to 2000 wide", {"min_width": 2001}),
        ("compress the files over 2 MB", {"min_bytes": "2MB"}),
        ("crop to a square, skip the PNGs", {"not": {"format": ["png"]}}),
        ("webp, except logo.png and icon.png", {"not": {"name": ["logo.png", "icon.png"]}}),
        ("尺码表.png不要动，其它的缩到宽790", {"not": {"name": ["尺码表.png"]}}),
        ("smooth the skin in the photos with faces", {"has": "face"}),
        ("try it on the first 2 photos: white background", {"first": 2}),
        ("save as jpg and keep the jpgs under 1 MB", {}),
        ("make the photos under 500 KB", {}),
        ("brighten these dark photos", {}),
    ],
)
def test_one_subset_for_the_whole_request_is_a_select(instruction, select):
    plan = plan_for(instruction)
    assert (plan.questions, plan.select, [step.when for step in plan.steps if step.when]) == ([], select, [])
    Resolver(plan).validate()


def steps_after(*turns):
    current = previous = None
    for turn in turns:
        previous, current = current, plan_for(turn, current=current, previous=previous)
        assert current.questions == []
    assert current.select == {}
    return [(step.params, step.when) for step in current.steps]


JETTY, DARK = {"name": ["jetty.jpg"]}, {"exposure": "dark"}
WIDE, TALL = {"orientation": "landscape"}, {"orientation": "portrait"}


@pytest.mark.parametrize(
    ("turns", "expected"),
    [
        (["brighten the dark ones, then flip them all"], [({"flip": "horizontal"}, None), ({"brightness": 25}, DARK)]),
        (["brighten the dark ones and sharpen the rest"], [({"brightness": 25}, DARK), ({}, {"not": DARK})]),
        (["横图裁成16:9竖图裁成4:5"], [({"aspect": "16:9"}, WIDE), ({"aspect": "4:5"}, TALL)]),
        (["warmer", "only jetty.jpg: black and white"], [({"warmth": 25}, None), ({"name": "mono"}, JETTY)]),
        (["warmer", "make jetty.jpg black and white"], [({"warmth": 25}, None), ({"name": "mono"}, JETTY)]),
        (["sepia", "no sepia on jetty.jpg"], [({"name": "sepia"}, {"not": JETTY})]),
        (["4:5", "jetty.jpg 改成正方形"], [({"aspect": "4:5"}, {"not": JETTY}), ({"aspect": "1:1"}, JETTY)]),
        (["4:5", "jetty.jpg should be square", "make them all 16:9"], [({"aspect": "16:9"}, None)]),
        (["sharpen", "jetty.jpg is too dark"], [({}, None), ({"brightness": 25}, JETTY)]),
    ],
)  # fmt: skip
def test_a_subset_for_some_clauses_or_in_a_follow_up_is_a_when(turns, expected):
    assert steps_after(*turns) == expected


@pytest.mark.parametrize("instruction", ["only the shoes: white background", "rotate the upside down ones 180 degrees"])
def test_photos_that_cannot_be_told_apart_are_asked_about_and_left_to_a_language_model(instruction):
    proposal = plan_request(Request(instruction), Settings())
    assert "Which photos" in proposal.plan.questions[0]
    assert not proposal.understood


@pytest.mark.parametrize(("answer", "select"), [("all the photos", {}), ("a.jpg", {"name": ["a.jpg"]})])
def test_the_answer_says_which_photos(answer, select):
    instruction = "sharpen the wobbly ones"
    plan = plan_for(instruction, answers=((plan_for(instruction).questions[0], answer),))
    assert (plan.questions, plan.select, [step.tool for step in plan.steps]) == ([], select, ["sharpen"])


@pytest.mark.parametrize(
    "instruction",
    [
        "brighten, leave the logo alone",
        "sepia, but keep the colours",
        "resize to 800 px, don't change the size",
        "save as jpg, keep the transparency",
        "crop to a square, keep the logo",
        "resize to 800 px, leave the logo alone",
        "转成webp，杯子不要动",
        "换白底，杯子不要动",
        "背景虚化，鞋子别动",
        "white background, leave the shoes alone",
        "strip the metadata, though my copyright line has to stay",
    ],
)
def test_what_a_step_would_change_cannot_be_promised(instruction):
    assert plan_for(instruction).need_more_info


@pytest.mark.parametrize("instruction", ["only outdoors: ready for Amazon", "patio: brighter, attic: warmer"])
def test_a_heading_that_may_pick_photos_is_not_taken_for_a_reason(instruction):
    assert plan_for(instruction).need_more_info


@pytest.mark.parametrize(
    ("instruction", "kind", "bare"),
    [
        ("convert the icons to png", "the icons", "convert to png"),
        ("resize the proofs to 1200px", "the proofs", "resize to 1200px"),
        ("compress the illustrations", "the illustrations", "compress them"),
        ("create a favicon from the logo", "the logo", "pad to 48x48"),
        ("白底图压缩到300k", "白底图", "压缩到300k"),
        ("透明底图都转成webp", "透明底图", "转成webp"),
    ],
)
def test_a_noun_for_the_files_means_them_all_with_a_note(instruction, kind, bare):
    plan = plan_for(instruction)
    assert (plan.questions, plan.action, effect(plan)) == ([], "edit", effect(plan_for(bare)))
    assert any(kind in note for note in plan.notes)


@pytest.mark.parametrize("instruction", ["convert the icons to png", "create a favicon from the logo"])
def test_a_noun_for_the_files_is_a_question_where_only_some_have_its_name(instruction):
    assert plan_for(instruction, names=("icon-1.jpg", "logo.jpg", "hero.jpg"), photo_count=3).questions
