"""Everyday orders that hold a word of two senses. Model-written and model-labelled."""

import pytest

from benchmarks.planner_labels import judge
from photoagent_cli.planner.builtin import plan_request
from photoagent_cli.planner.request import Request
from photoagent_cli.settings import Settings

KINDS = {
    "skin is smoothed, and neither blurred nor painted out": [
        ("Soften the baby's skin", "skin"),
        ("Soften the skin on the hand model", "skin"),
        ("soften the bride's skin a little", "skin"),
        ("soften the kids' faces", "skin"),
        ("皮肤修干净", "skin"),
        ("把脸上弄干净", "skin"),
    ],
    "a word beside a look is no second edit": [
        ("Funeral photos in soft black and white", "mono"),
        ("Make them neutral black and white", "mono"),
        ("Restore the scans, keep it black and white", "restore"),
        ("restore it but keep it sepia", "restore"),
        ("restore and make it black and white", "restore mono"),
        ("黑白照加点对比", "contrast+"),
        ("线稿对比度拉满", "contrast+"),
    ],
    "what is cut out stays": [
        ("Cut Grandma out from the background", "cutout"),
        ("cut my son out of the background", "cutout"),
        ("cut my ex out of the background", "remove:ex"),
    ],
    "a cast or a quantity goes the way that was said": [
        ("Take the orange out", "warmth-"),
        ("turn the cool down", "warmth+"),
        ("bring the colours back up", "saturation+"),
        ("bring the contrast back up", "contrast+"),
        ("knock the glare down", "remove:glare"),
        ("阴影提一提", "shadows+"),
        ("提一提阴影", "shadows+"),
        ("色温降五百", "warmth-"),
        ("饱和度降回去", "saturation-"),
        ("嫌颜色太冷", "warmth+"),
        ("加饱和太寡了", "saturation+"),
    ],
    "only light is counted in stops": [
        ("锐化一档", "sharpen"),
        ("降噪一档", "denoise"),
        ("背景虚化一档", "blur@background"),
        ("warmer by half a stop", "warmth+"),
        ("saturation up a stop", "saturation+"),
        ("黑白提一档", "mono brightness+"),
        ("去噪提亮一档", "denoise brightness+"),
    ],
    "a blur that is ordered is not cured": [
        ("背景压虚", "blur@background"),
        ("背景糊一下哈", "blur@background"),
        ("把背景糊了", "blur@background"),
        ("我把照片拍糊了", "sharpen"),
        ("把脸拍虚了", "sharpen@face"),
    ],
    "a noun that tells what the photos show is no edit": [
        ("Level the lavender field", "straighten"),
        ("Reading glasses to 2:1", "shape:2:1"),
        ("羊肉图去偏色", "balance"),
        ("抹茶粉图校白平衡", "balance"),
        ("行车记录仪截图放大", "upscale"),
        ("我画的牡丹加个框", "border"),
        ("把它的小背心改成蓝色", "recolor:蓝色"),
    ],
    "a site or a tag is no text to write": [
        ("make them square for Booking.com", "shape:1:1"),
        ("brighten for my-shop.co.uk", "brightness+"),
        ("add a watermark for example.com", "text:example.com"),
        ("【急】调亮一点", "brightness+"),
        ("【加急】加水印【样品】", "text:样品"),
        ("C4D出的图锐化", "sharpen"),
    ],
    "a file setting is no edit of the pixels": [
        ("baseline jpg", "format:jpeg"),
        ("make the file lighter", "quality"),
        ("改小到500k", "bytes:500kb"),
        ("it'd be nice if they were under 300k", "bytes:300kb"),
        ("brighten them, it would be great if they were square", "brightness+ shape:1:1"),
    ],
    "to mend an old photo is to restore it": [
        ("修复一下", "restore"),
        ("这张黑白照修复一下", "restore"),
        ("老照片有点暗，修复一下", "restore brightness+"),
        ("太暗了，修复一下", "brightness+"),
    ],
}


def plan_for(instruction, **request):
    return plan_request(Request(instruction, photo_count=12, **request), Settings()).plan


def steps_of(plan):
    return [(step.tool, step.params) for step in plan.steps]


@pytest.mark.parametrize(
    ("instruction", "label"),
    [pytest.param(*case, id=f"{kind} {at}") for kind, cases in KINDS.items() for at, case in enumerate(cases)],
)
def test_the_plan_is_what_was_ordered(instruction, label):
    assert judge(plan_for(instruction), label) == "right"


@pytest.mark.parametrize(
    ("instruction", "steps"),
    [
        ("cut out, for stickers", [("remove_background", {})]),
        ("cut out the dog for a sticker", [("remove_background", {"target": "dog"})]),
        ("Cut the glare down", [("object_remove", {"target": "glare"})]),
        ("clear the clutter off the worktops", [("object_remove", {"target": "clutter on the worktops"})]),
        ("put a shadow round it", [("shadow_add", {})]),
        ("add a 3px border and round it into a circle", [("border", {"width": 3, "shape": "circle"})]),
        ("give the mugs a vignette", [("filter_apply", {"name": "vignette", "strength": 70})]),
        ("Blur the chart in the background", [("redact", {"target": "chart in the background"})]),
        ("Blur the family photos on the wall", [("blur", {"region": "paintings on the wall"})]),
        ("blur my payslip on the table", [("redact", {"target": "payslip on the table"})]),
        ("smooth skin, lightly, she's 60", [("skin_smooth", {"strength": 30})]),
        ("brighten, they're 12", [("brightness_contrast", {"brightness": 25})]),
        ("the agent asked for logo.png on each", [("composite", {"image": "logo.png"})]),
        ("照着样图.jpg调个色", [("color_grading", {"reference": "样图.jpg"})]),
        ("去水印“样片”", [("object_remove", {"target": "“样片”水印"})]),
        ("后排的人去掉", [("object_remove", {"target": "后面的人"})]),
    ],
)
def test_the_plan_has_these_steps_and_no_others(instruction, steps, tmp_path, monkeypatch):
    (tmp_path / "logo.png").touch()
    (tmp_path / "样图.jpg").touch()
    monkeypatch.chdir(tmp_path)
    plan = plan_for(instruction)
    assert (steps_of(plan), plan.questions, plan.select) == (steps, [], {})


@pytest.mark.parametrize(
    ("instruction", "asked"),
    [
        ("crop off the man on the left", "I crop by amounts"),
        ("trim off the pole on the right side", "I crop by amounts"),
        ("trim the black corners off", "I crop by amounts"),
        ("clear up the tank water", "What should go from there?"),
        ("clean up the kitchen", "What should go from there?"),
        ("clear the owner field", "no other field"),
        ('remove "copy" from the filenames', "not respell it"),
        ("Size these for Booking.com", "To what size"),
        ("Add a red and white border", "one plain colour"),
        ("add 200px top and bottom", "all four sides"),
        ("文件名里的“副本”删掉", "无法改写"),
        ("上下各补200px", "四周留同样宽的边"),
        ("加个暖色边框", "单色边框"),
        ("把桌面清理干净", "要去掉那里的什么"),
        ("把截图里的昵称头像遮掉", "没有人脸的头像"),
        ("模特部分模糊", "是要把它虚化"),
        ("族谱图去霉斑", "没看懂"),
    ],
)
def test_what_no_step_does_is_a_question_that_quotes_the_request(instruction, asked):
    plan = plan_for(instruction)
    [question] = plan.questions
    assert plan.steps == []
    assert instruction in question
    assert asked in question


@pytest.mark.parametrize(
    ("instruction", "name"),
    [
        ("rename them to img-001, 002", "img-${index:03}"),
        ("rename to shot-01, 02, 03", "shot-${index:02}"),
        ("rename them to a-1, 2, 3", "a-${index}"),
        ("rename to finals_##", "finals_${index:02}"),
        ("rename to trip-###", "trip-${index:03}"),
    ],
)
def test_a_series_of_names_keeps_its_prefix(instruction, name):
    assert plan_for(instruction).output == {"name": name}


def test_a_shape_after_a_name_is_no_part_of_a_series():
    plan = plan_for("rename to sku-1, 4:5")
    assert plan.questions or steps_of(plan) == [("crop_resize", {"aspect": "4:5"})]


@pytest.mark.parametrize(
    ("instruction", "target"),
    [
        ("garden's drab and the trampoline needs to disappear", "trampoline"),
        ("the camper's interior is gloomy and that sock on the bed has to go", "sock on the bed"),
        ("the bin and the sock have to go", "bin and the sock"),
    ],
)
def test_a_complaint_is_no_part_of_the_thing_that_has_to_go(instruction, target):
    assert ("object_remove", {"target": target}) in steps_of(plan_for(instruction))


def test_two_kinds_of_photos_each_get_their_own_edit():
    plan = plan_for("小狗照片调亮，小猫照片转黑白")
    assert [step["when"] for step in plan.as_data()["steps"]] == [{"has": "小狗"}, {"has": "小猫"}]


def test_a_description_of_a_spared_photo_picks_no_others():
    plan = plan_for("everything in b&w except X.jpg, that's the one with the rainbow")
    assert plan.as_data()["select"] == {"not": {"name": ["X.jpg"]}}


def test_the_location_goes_unless_all_the_metadata_is_kept():
    assert plan_for("裁成正方形，另外帮我把定位抹了").output == {"metadata": True}
