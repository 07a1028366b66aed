"""Everyday orders whose word-by-word reading is a plan that nobody meant. Model-written and model-labelled."""

import pytest

from benchmarks.planner_labels import judge
from photoagent_cli.planner.builtin import plan_request
from photoagent_cli.planner.request import Request
from photoagent_cli.settings import Settings

KINDS = {
    "to save with a file setting is no rescue": [
        ("Save them at 150 dpi", "dpi:150"),
        ("Save them without any EXIF", "metadata:false"),
        ("save it at 72 dpi", "dpi:72"),
        ("save this in black and white", "mono"),
        ("save it, it's too dark", "brightness+"),
    ],
    "a format is the one to write, or the one to pick": [
        ("Export JPGs at 2000px", "size:long=2000 format:jpeg"),
        ("export WebPs under 200kb", "format:webp bytes:200kb"),
        ("Convert to greyscale JPGs", "mono format:jpeg"),
        ("convert to black and white PNGs", "mono format:png"),
        ("export the JPGs at 2000px", "[format=jpeg] size:long=2000"),
        ("export JPGs as webp", "[format=jpeg] format:webp"),
        ("只压缩jpg，质量75", "[format=jpeg] quality:75"),
        ("只压缩jpg", "[format=jpeg] quality"),
        ("只压缩png，质量80", "[format=png] quality:80"),
    ],
    "a frame in a colour is a border": [
        ("Add a gold frame to the team photo", "border:gold"),
        ("Give each a navy frame", "border:navy"),
        ("I want a pink frame", "border:pink"),
        ("Add a black surround", "border:black"),
        ("加黑边写上“大漠孤烟”", "border:black text:大漠孤烟"),
        ("加红框写“福如东海”", "border:red text:福如东海"),
        ("remove the gold frame", "?"),
        ("frame it so the face fills 60%", "?"),
    ],
    "what is cut out, cropped off or cleaned up is not painted out": [
        ("cut out the cat from background", "cutout"),
        ("cut the dog out of the background", "cutout"),
        ("cut out the man from the background", "cutout"),
        ("cut out the tourists from the background", "remove:tourists"),
        ("cut the wires out of the background", "remove:wires"),
        ("Clean up the scanned blueprint", "enhance"),
        ("clean up the receipt", "enhance"),
        ("clean up the wires", "remove:wires"),
        ("Remove the date and camera info from the files", "metadata:false"),
        ("remove the date from the exif", "metadata:false"),
        ("remove the date stamp and the exif", "remove:date metadata:false"),
        ("remove the pole and the man who is leaning on the fence", "remove:pole+man"),
    ],
    "a blur that is asked for is not cured": [
        ("Soften them with a light blur", "blur"),
        ("soften the background with a gentle blur", "blur@background"),
        ("Soften the focus all over", "blur"),
        ("背景虚了就行", "blur@background"),
        ("预览图重模糊", "blur"),
        ("把背景弄得很模糊", "blur@background"),
        ("照片严重模糊", "sharpen"),
    ],
    "a cast goes the way that is asked": [
        ("cool the white balance down slightly", "warmth-"),
        ("加点泛黄的色调", "warmth+"),
        ("来点发蓝的色调", "warmth-"),
        ("不要泛黄的色调", "warmth-"),
        ("暖调再浓些", "warmth+"),
        ("冷调再浓一点", "warmth-"),
        ("暖色留着，只降噪", "denoise"),
        ("keep the warm tones, just denoise", "denoise"),
        ("这回试试棕调", "warmth+"),
        ("试试蓝调", "warmth-"),
        ("balance the white", "balance"),
        ("Neutralise the white goods", "?"),
    ],
    "no order is lost beside another": [
        ("level and sharpen", "straighten sharpen"),
        ("crop to 4:5, level, sharpen", "shape:4:5 straighten sharpen"),
        ("修复完缩到1080宽", "restore size:w=1080"),
        ("好好提亮，色调暖一些", "brightness+ warmth+"),
        ("白底和透明底各给我一份", "background:white & cutout"),
        ("红底和透明底各给我一张", "background:red & cutout"),
        ("make a colour and a b&w version of each", "?"),
    ],
    "a word that describes is no second edit": [
        ("这几张民国老照片先修复", "restore"),
        ("褪色的给恢复一下", "restore"),
        ("Put these on an icy blue background", "background"),
        ("sunny yellow background", "background:yellow"),
        ("pop them on pastel pink", "background"),
        ("pop the mugs on white", "background:white"),
        ("place them on a grey ground", "background:gray"),
        ("boost the pastel colours", "saturation+"),
        ("加个浅阴影就行", "shadow"),
        ("阴影拉到60", "shadows+"),
        ("降噪加一档", "denoise"),
        ("背景虚化加一档", "blur@background"),
        ("换纯白", "background:white"),
        ("直接换纯蓝", "background:blue"),
        ("杯子换纯白", "recolor"),
    ],
    "what no tool does is a question": [
        ('Add "Pending" to the front shot', "?"),
        ("编号那块裁出来", "?"),
        ("四角的暗角提亮", "?"),
        ("做个能360度转的展示图", "?"),
        ("给每张图写alt文本", "?"),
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
        ("Crop off the bottom fifth", [("crop_resize", {"box": ["0%", "0%", "100%", "80%"]})]),
        ("trim the top tenth", [("crop_resize", {"box": ["0%", "10%", "100%", "90%"]})]),
        ("crop off the extra ground", [("crop_resize", {"box": ["0%", "0%", "100%", "90%"]})]),
        ("Frame each one so the phone fills about 80%", [("smart_crop", {"fill": 0.8})]),
        ("Add a green frame with rounded corners", [("border", {"width": "3%", "color": "green", "radius": "6%"})]),
        ("airy pastel look", [("filter_apply", {"name": "pastel"})]),
        ("修复一下再放大", [("image_restore", {}), ("super_resolution", {})]),
        ("结婚照修复加放大", [("image_restore", {}), ("super_resolution", {})]),
        ("整组暖色统一", [("color_grading", {}), ("color_temperature", {"warmth": 25})]),
        ("截图红点去掉", [("object_remove", {"target": "红色斑点"})]),
        ("put logo.png on every frame", [("composite", {"image": "logo.png"})]),
        ("Put logo.png on the centre of the tote", [("composite", {"image": "logo.png", "position": "center"})]),
    ],
)
def test_the_plan_has_these_steps_and_no_others(instruction, steps, tmp_path, monkeypatch):
    (tmp_path / "logo.png").touch()
    monkeypatch.chdir(tmp_path)
    assert steps_of(plan_for(instruction)) == steps


@pytest.mark.parametrize("after", ["my eyes are red from flash too", "my chin has a shaving cut also"])
def test_a_statement_is_no_part_of_the_thing_to_remove(after):
    assert steps_of(plan_for(f"remove the nappy bag, {after}"))[0] == ("object_remove", {"target": "nappy bag"})


@pytest.mark.parametrize(
    ("first", "then", "steps"),
    [
        ("加阴影", "阴影拉到60", [("shadow_add", {"strength": 60})]),
        ("杯子换成红色", "换纯白", [("recolor", {"to": "纯白"})]),
        ("加暗角，锐化", "四角的暗角提亮", [("sharpen", {})]),
    ],
)
def test_a_follow_up_still_speaks_of_its_step(first, then, steps):
    assert steps_of(plan_for(then, current=plan_for(first))) == steps
