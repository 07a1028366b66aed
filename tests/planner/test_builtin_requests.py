import subprocess
import sys

import pytest

from photoagent_cli.agent.validation import validate_plan
from photoagent_cli.plan.model import MAX_INSTRUCTION_LENGTH
from photoagent_cli.planner.builtin import asks_about_photos, plan_request, stated_preference
from photoagent_cli.planner.request import PhotoFacts, Request
from photoagent_cli.settings import Settings

LIGHT, WARMTH, LOOK, CROP, BACKDROP = (
    "brightness_contrast", "color_temperature", "filter_apply", "crop_resize", "replace_background",
)  # fmt: skip


def propose(instruction, **more):
    return plan_request(Request(instruction, **more), Settings())


def edits(instruction, **more):
    plan = propose(instruction, **more).plan
    assert plan.questions == []
    return [(step.tool, step.params) for step in plan.steps] + ([("output", plan.output)] if plan.output else [])


@pytest.mark.parametrize(
    ("instruction", "expected"),
    [
        (
            "a bit warmer and more vivid, crop to 4:5, 1600 px, save as webp",
            [
                (WARMTH, {"warmth": 15}),
                ("saturation", {"amount": 25}),
                (CROP, {"aspect": "4:5", "long_edge": 1600}),
                ("output", {"format": "webp"}),
            ],
        ),
        (
            "light grey background, deepen the product colour a little, add a shadow",
            [
                (BACKDROP, {"color": "lightgray"}),
                ("saturation", {"region": "subject", "amount": 15}),
                ("shadow_add", {}),
            ],
        ),
        (
            "把背景换成纯白，主体居中，裁成 800x800",
            [(BACKDROP, {"color": "纯白"}), ("smart_crop", {"width": 800, "height": 800})],
        ),
        ("change the red jacket to navy", [("recolor", {"from": "red", "to": "navy", "target": "jacket"})]),
        ("make the colours consistent across these", [("color_grading", {})]),
        ("remove the people in the background", [("object_remove", {"target": "people in the background"})]),
        ("把垃圾桶抹掉，色调调暖一点", [("object_remove", {"target": "垃圾桶"}), (WARMTH, {"warmth": 15})]),
        ("restore this old photo and upscale it 2x", [("image_restore", {}), ("super_resolution", {"scale": 2})]),
        (
            "smooth the skin a little and brighten the face",
            [("skin_smooth", {"strength": 30}), (LIGHT, {"region": "face", "brightness": 25})],
        ),
        (
            "flat illustration style, subject larger and centred",
            [("style_transfer", {"style": "flat"}), ("smart_crop", {"fill": 0.85})],
        ),
        ("换成海边日落的背景", [(BACKDROP, {"prompt": "海边日落"})]),
        (
            "make the shirt red and the background blue",
            [("recolor", {"to": "red", "target": "shirt"}), (BACKDROP, {"color": "blue"})],
        ),
        ("remove the background and make it white", [(BACKDROP, {"color": "white"})]),
        ("remove the white background", [("remove_background", {})]),
        ("remove the car in the background", [("object_remove", {"target": "car in the background"})]),
        ("去掉背景里的车", [("object_remove", {"target": "背景里的车"})]),
        ("remove the red car", [("object_remove", {"target": "red car"})]),
        ("remove the red", [(WARMTH, {"tint": -18, "warmth": -12})]),
        ("turn it 45 degrees to the left", [("rotate_flip", {"degrees": -45})]),
        ("向左转九十度", [("rotate_flip", {"degrees": -90})]),
        ("rotate slightly to the right", [("rotate_flip", {"degrees": 3})]),
        ("shrink to at most 2000px on the long side", [(CROP, {"long_edge": 2000, "enlarge": False})]),
        ("shrink by 30%", [(CROP, {"scale": 0.7})]),
        ("crop 10% off the top", [(CROP, {"box": ["0%", "10%", "100%", "90%"]})]),
        ("convert to jpg under 500kb", [("output", {"format": "jpeg", "max_bytes": "500KB"})]),
        ("把png转成jpg，质量90", [("output", {"format": "jpeg", "quality": 90})]),
        ("請把照片調亮一點，飽和度增加", [(LIGHT, {"brightness": 15}), ("saturation", {"amount": 25})]),
        ("brigthen and sharpn the imgae, thanks!", [(LIGHT, {"brightness": 25}), ("sharpen", {})]),
        ("film look with a slight vignette", [(LOOK, {"name": "film"}), (LOOK, {"name": "vignette", "strength": 42})]),
        ("resize to 800x800 but don't crop", [(CROP, {"width": 800, "height": 800, "mode": "pad"})]),
        ("背景有点暗，调亮一点", [(LIGHT, {"region": "background", "brightness": 15})]),
        ("照片模糊，帮我修一下", [("sharpen", {"deblur": True})]),
        ("把照片模糊一下", [("blur", {})]),
        ("remove the dog and the yellow tint", [("object_remove", {"target": "dog"}), (WARMTH, {"warmth": -25})]),
        (
            "remove the dog and warm the face",
            [("object_remove", {"target": "dog"}), (WARMTH, {"region": "face", "warmth": 25})],
        ),
        ("white background no shadow", [(BACKDROP, {"color": "white"})]),
        ("白底不要阴影", [(BACKDROP, {"color": "白色"})]),
        ("锐化和降噪都不要，调亮", [(LIGHT, {"brightness": 25})]),
        ("背景不要换，调亮", [(LIGHT, {"brightness": 25})]),
        ("a clean off-white background", [(BACKDROP, {"color": "offwhite"})]),
        ("cut it out and put it on black", [(BACKDROP, {"color": "black"})]),
        ("make the background gray instead of white", [(BACKDROP, {"color": "gray"})]),
        ("the background isn't white", [(BACKDROP, {"color": "white"})]),
        ("make it navy on a white background", [("recolor", {"to": "navy"}), (BACKDROP, {"color": "white"})]),
        ("背景换黑色杯子换白色", [(BACKDROP, {"color": "黑色"}), ("recolor", {"to": "白色"})]),
        ("remove the background and the chair", [("remove_background", {}), ("object_remove", {"target": "chair"})]),
        ("keep the dog and remove the rest", [("remove_background", {"target": "dog"})]),
        ("don't remove the background, blur it", [("blur", {"region": "background"})]),
        ("把狗去掉再整体调亮", [("object_remove", {"target": "狗"}), (LIGHT, {"brightness": 25})]),
        ("1. sharpen 2. add a shadow", [("sharpen", {}), ("shadow_add", {})]),
        ("1:1，800像素", [(CROP, {"aspect": "1:1", "long_edge": 800})]),
        ("max width 1200, max height 900", [(CROP, {"width": 1200, "height": 900, "mode": "fit", "enlarge": False})]),
        ("center the product with 10% padding", [("smart_crop", {"fill": 0.8})]),
        ("make it 50% larger", [("super_resolution", {"scale": 1.5})]),
        ("remove the color cast", [(WARMTH, {"auto": True})]),
        ("these have a green cast", [(WARMTH, {"tint": 20})]),
        ("I don't like the yellow tone", [(WARMTH, {"warmth": -25})]),
        ("make all photos the same brightness", [("color_grading", {})]),
        ("油画风格，淡一点", [("style_transfer", {"style": "oil", "strength": 70})]),
        ("remove the dog, keeping the background", [("object_remove", {"target": "dog"})]),
        (
            "white background, keep the product at 85% of the frame",
            [(BACKDROP, {"color": "white"}), ("smart_crop", {"fill": 0.85})],
        ),
        ("white background, leave the product alone", [(BACKDROP, {"color": "white"})]),
        ("背景太灰了，换纯白", [(BACKDROP, {"color": "纯白"})]),
        ("keep the person sharp and blur the background", [("blur", {"region": "background"})]),
        (
            "webp, keep the quality at 90, don't keep the metadata",
            [("output", {"format": "webp", "quality": 90, "metadata": False})],
        ),
        ("不要裁剪，只调一下色温，偏冷一点", [(WARMTH, {"warmth": -15})]),
        ("又暗又冷", [(LIGHT, {"brightness": 25}), (WARMTH, {"warmth": 25})]),
        ("要又亮又暖", [(LIGHT, {"brightness": 25}), (WARMTH, {"warmth": 25})]),
        ("not bright or warm enough", [(LIGHT, {"brightness": 25}), (WARMTH, {"warmth": 25})]),
        ("dark and noisy, fix it", [(LIGHT, {"brightness": 25}), ("denoise", {})]),
        ("give it a washed out look", [("saturation", {"amount": -25})]),
        ("fit within 1024x1024 without cropping", [(CROP, {"mode": "fit", "width": 1024, "height": 1024})]),
        ("crop to 16:9 portrait", [(CROP, {"aspect": "9:16"})]),
        ("crop the portrait to 16:9", [(CROP, {"aspect": "16:9"})]),
        ("Instagram portrait size", [(CROP, {"aspect": "4:5"})]),
        ("只保留左半边", [(CROP, {"box": ["0%", "0%", "50%", "100%"]})]),
        ("crop to square around the product", [("smart_crop", {"aspect": "1:1"})]),
        ("make the jacket darker", [(LIGHT, {"region": "subject", "brightness": -25})]),
        ("make her jacket darker", [(LIGHT, {"region": "jacket", "brightness": -25})]),
        ("复古低饱和", [(LOOK, {"name": "vintage"}), ("saturation", {"amount": -25})]),
        ("亮一些淡一些", [(LIGHT, {"brightness": 15}), ("saturation", {"amount": -15})]),
        ("lighter with stronger colours", [(LIGHT, {"brightness": 25}), ("saturation", {"amount": 25})]),
        ("暖色复古风", [(WARMTH, {"warmth": 25}), (LOOK, {"name": "vintage"})]),
        ("暖色太重", [(WARMTH, {"warmth": -25})]),
        ("cool it down", [(WARMTH, {"warmth": -25})]),
        ("blur everything except the subject", [("blur", {"region": "background"})]),
        (
            "make the background darker and less saturated",
            [
                (LIGHT, {"region": "background", "brightness": -25}),
                ("saturation", {"region": "background", "amount": -25}),
            ],
        ),
    ],
)
def test_a_request_becomes_its_steps(instruction, expected):
    assert edits(instruction) == expected


@pytest.mark.parametrize(
    ("instruction", "params"),
    [
        ("a touch brighter", {"brightness": 15}),
        ("much darker", {"brightness": -45}),
        ("brighten by 20%", {"brightness": 20}),
        ("darken by two stops", {"brightness": -100}),
        ("曝光加半档", {"brightness": 25}),
        ("reduce brightness to 80%", {"brightness": -20}),
        ("exposure +0.7", {"brightness": 35}),
        ("把对比度和亮度都降一降", {"contrast": -25, "brightness": -25}),
        ("half as bright", {"brightness": -50}),
        ("take 10% off the brightness", {"brightness": -10}),
        ("make it brighter too", {"brightness": 25}),
        ("brighter instead of warmer", {"brightness": 25}),
        ("it shouldn't be so dark", {"brightness": 15}),
        ("没有对比度", {"contrast": 25}),
        ("more contrast, same saturation", {"contrast": 25}),
        ("brighten the left half", {"region": ["0%", "0%", "50%", "100%"], "brightness": 25}),
        ("knock the exposure down half a stop", {"brightness": -25}),
        ("pull the contrast back", {"contrast": -25}),
        ("darken it down", {"brightness": -25}),
        ("too contrasty, soften it", {"contrast": -25}),
        ("low contrast, fix it", {"contrast": 25}),
        ("it isn't that bright", {"brightness": 25}),
        ("turn the brightness and contrast down", {"brightness": -25, "contrast": -25}),
        ("it's too dark so add contrast", {"brightness": 25, "contrast": 25}),
        ("亮度对比度都加点", {"brightness": 15, "contrast": 15}),
        ("too dark", {"brightness": 25}),
        ("a bit dark", {"brightness": 15}),
        ("not bright enough", {"brightness": 25}),
        ("make it less dark", {"brightness": 25}),
        ("make this dark photo brighter", {"brightness": 25}),
        ("有点暗", {"brightness": 15}),
        ("暗一点", {"brightness": -15}),
        ("对比度太高了", {"contrast": -25}),
        ("对比不要那么强", {"contrast": -25}),
        ("more contrast and brightness", {"contrast": 25, "brightness": 25}),
        ("lower brightness and contrast by 10%", {"contrast": -10, "brightness": -10}),
        ("亮度和对比度都调高一些", {"contrast": 15, "brightness": 15}),
        ("提高亮度对比度", {"contrast": 25, "brightness": 25}),
        ("shadows +30, highlights -20", {"shadows": 30, "highlights": -20}),
        ("brighter, but not too bright", {"brightness": 15}),
        ("don't crop, just brighten", {"brightness": 25}),
        ("it's too dark, please brighten it", {"brightness": 25}),
        ("brighten so the people are more visible", {"brightness": 25}),
    ],
)
def test_degrees_complaints_negation_and_shared_verbs_set_the_amount(instruction, params):
    assert edits(instruction) == [(LIGHT, params)]


@pytest.mark.parametrize(
    ("instruction", "params"),
    [
        (
            'add "Too dark, $5" in red at the top left',
            {"text": "Too dark, $$5", "position": "top-left", "color": "red"},
        ),
        ("右下角加上水印“樣品 ＡＢ”", {"text": "樣品 ＡＢ", "position": "bottom-right"}),
        ("write Happy Birthday at the top", {"text": "Happy Birthday", "position": "top"}),
        ("write 50% off in the middle", {"text": "50% off", "position": "center"}),
        ('add "Hi", 30% transparent, size 10%', {"text": "Hi", "opacity": 0.7, "size": 0.1}),
        ("watermark it with DRAFT all over", {"text": "DRAFT", "tile": True}),
        ("加水印：小李工作室", {"text": "小李工作室"}),
    ],
)
def test_text_is_kept_exactly(instruction, params):
    assert edits(instruction) == [("text_add", params)]


def test_a_named_file_is_used_and_a_missing_one_is_a_question(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "Logo.png").touch()
    assert edits("左上角加Logo.png") == [("composite", {"image": "Logo.png", "position": "top-left"})]
    assert "no file 'other.png'" in propose("add other.png").plan.questions[0]


def test_a_list_of_colours_becomes_a_matrix():
    plan = propose("make these in navy, sage and light brown").plan
    assert plan.steps[0].params == {"to": "${color}"}
    assert plan.matrix == {"color": ["navy", "sage", {"light-brown": "#b5835a"}]}


def test_lists_of_shapes_and_sizes_become_a_matrix():
    plan = propose("export 1:1 and 4:5 versions, 800, 1200 and 1600 px").plan
    assert [step.params for step in plan.steps] == [{"aspect": "${shape}", "long_edge": "${size}"}]
    assert plan.matrix == {"shape": [{"1x1": "1:1"}, {"4x5": "4:5"}], "size": ["800", "1200", "1600"]}


@pytest.mark.parametrize(
    ("instruction", "clause", "understood"),
    [
        ("brighten, and make it feel like a quiet autumn morning", "make it feel like a quiet autumn morning", False),
        ("brighten and add a red hat", "add a red hat", False),
        ("brighten and make the red more vivid", "make the red more vivid", False),
        ("brighten and remove the vintage look", "remove the vintage look", False),
        ("brighten and turn the image", "turn the image", False),
        ("调亮，再帮我瘦脸", "再帮我瘦脸", False),
        ("brighten and crop it", "crop it", True),
        ("brighten and adjust the contrast", "adjust the contrast", True),
        ("brighten and darken", "darken", True),
        ("brighten, rotate 900 degrees", "rotate 900 degrees", True),
    ],
)
def test_a_clause_that_is_no_step_is_a_question(instruction, clause, understood):
    proposal = propose(instruction)
    assert [(step.tool, step.params) for step in proposal.plan.steps] == [(LIGHT, {"brightness": 25})]
    assert proposal.plan.need_more_info
    assert [question.split("”")[0] for question in proposal.plan.questions] == [f"“{clause}"]
    assert proposal.understood == understood


@pytest.mark.parametrize("instruction", ["remove the man and his shadow", "remove the man and shadow", "去掉人和阴影"])
def test_a_thing_to_remove_is_never_added_instead(instruction):
    plan = propose(instruction).plan
    assert [step.tool for step in plan.steps] == ["object_remove"]
    assert plan.need_more_info


def test_a_request_that_no_tool_serves_says_why_in_its_own_language():
    assert "cannot colour" in propose("colorize this").plan.questions[0]
    assert "无法给黑白照片上色" in propose("帮我上色").plan.questions[0]


@pytest.mark.parametrize(
    ("instruction", "answer", "expected"),
    [
        ("crop it", "4:5", [(CROP, {"aspect": "4:5"})]),
        ("adjust the contrast", "a bit less", [(LIGHT, {"contrast": -15})]),
        ("add a watermark", "Red", [("text_add", {"text": "Red"})]),
        ("sharpen and frobnicate", "skip", [("sharpen", {})]),
        ("锐化，瘦脸", "跳过", [("sharpen", {})]),
        ("sharpen and frobnicate", "denoise", [("sharpen", {}), ("denoise", {})]),
        ("please", "sharpen", [("sharpen", {})]),
    ],
)
def test_an_answer_completes_replaces_or_drops_its_clause(instruction, answer, expected):
    question = propose(instruction).plan.questions[0]
    assert edits(instruction, answers=((question, answer),)) == expected


@pytest.mark.parametrize(
    ("instruction", "answer", "expected"),
    [
        ("replace the background with a sunny beach", "white", [(BACKDROP, {"color": "white"})]),
        ("in the style of Van Gogh", "watercolour", [("style_transfer", {"style": "watercolor"})]),
        ("sharpen, in the style of Van Gogh", "skip", [("sharpen", {})]),
    ],
)
def test_an_answer_settles_a_step_that_no_backend_could_run(instruction, answer, expected):
    question = validate_plan(propose(instruction).plan, "en", Settings()).questions[0]
    assert edits(instruction, answers=((question, answer),)) == expected


def test_a_question_about_the_files_is_answered_from_their_facts():
    photos = (PhotoFacts("a.jpg", 4000, 3000, "jpeg", 2_500_000), PhotoFacts("b.png", 800, 600, "png", 500_000))
    assert asks_about_photos("how large are these?")
    plan = propose("how large are these?", photos=photos).plan
    assert plan.action == "info"
    assert all(fact in plan.summary for fact in ("2 photos", "3.0 MB", "4000x3000", "800x600", "PNG"))
    assert "共 2 张" in propose("这些图片多大", photos=photos).plan.summary


def test_what_a_photo_shows_is_left_to_a_model():
    assert not asks_about_photos("what is in this photo?")
    assert not propose("what is in this photo?").understood


@pytest.mark.parametrize("instruction", ["hello", "What can you do?", "你好", "thanks!"])
def test_small_talk_is_answered_without_steps(instruction):
    plan = propose(instruction).plan
    assert (plan.action, plan.steps, bool(plan.summary)) == ("chat", [], True)


def test_a_new_picture_is_generated_unless_the_words_are_an_edit():
    plan = propose("Generate two pictures of a red mug on a table, 16:9, save as png").plan
    assert (plan.action, plan.output) == ("generate", {"format": "png"})
    assert plan.generate.model_dump() == {"prompt": "red mug on a table", "aspect": "16:9", "count": 2}
    assert edits("生成白底图") == [(BACKDROP, {"color": "白色"})]


@pytest.mark.parametrize(
    ("instruction", "preference"),
    [
        ("I like it warm", "a bit warmer"),
        ("我喜欢暖一点的色调", "暖一点"),
        ("crop to 4:5. I prefer a film look", "a film look"),
        ("I'd like it warmer", None),
        ("I like it", None),
    ],
)
def test_a_stated_liking_is_a_preference(instruction, preference):
    assert stated_preference(instruction) == preference


def test_a_stated_liking_also_plans_its_edit():
    assert edits("I like it warm") == edits("a bit warmer")


@pytest.mark.parametrize("instruction", ["亮" * MAX_INSTRUCTION_LENGTH, "a" * (MAX_INSTRUCTION_LENGTH + 1)])
def test_an_endless_request_is_refused(instruction):
    assert propose(instruction).plan.need_more_info


def test_planning_imports_no_pixel_library():
    script = (
        "import sys; from photoagent_cli.planner import builtin, request; from photoagent_cli.settings import Settings;"
        "builtin.plan_request(request.Request('warmer, navy backgruond, remove the dog'), Settings());"
        "print({'cv2', 'numpy', 'onnxruntime', 'openai', 'rembg'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "set()\n"


@pytest.mark.parametrize(
    ("instruction", "order"),
    [
        ("pad to a square so Instagram doesn't crop them", "pad to a square"),
        ("pad to a square because eBay crops them", "pad to a square"),
        ("resize to 2048 px so Facebook doesn't compress them", "resize to 2048 px"),
        ("convert to srgb so the colours don't look washed out", "convert to srgb"),
        ("Shopify compresses them anyway, save as png", "save as png"),
        ("I brightened them already, just sharpen", "sharpen"),
        ("already denoised, just brighten", "brighten"),
        ("they have a border, resize to 800 px", "resize to 800 px"),
        ("shot on a white background, brighten them", "brighten"),
        ("square plates, white background", "white background"),
        ("压到1M，免得微信压缩", "压到1M"),
        ("补边成1:1，不然小红书会裁掉", "补边成1:1"),
        ("已经调亮了，再锐化一下", "锐化一下"),
        ("胶片拍的，调亮一点", "调亮一点"),
        ("抠图，之后我自己换白底", "抠图"),
        ("有点噪点没关系，调亮", "调亮"),
        ("复古手表，换白底", "换白底"),
    ],
)
def test_what_is_feared_or_told_is_a_note_and_no_step(instruction, order):
    assert edits(instruction) == edits(order)
    assert propose(instruction).plan.notes


TILED = [("text_add", {"text": "样品", "tile": True})]


@pytest.mark.parametrize(
    ("instruction", "expected"),
    [
        ("发黄那种感觉", [(WARMTH, {"warmth": 25})]),
        ("做成泛黄的效果", [(WARMTH, {"warmth": 25})]),
        ("偏冷那种感觉", [(WARMTH, {"warmth": -25})]),
        ("暗暗的感觉", [(LIGHT, {"brightness": -25})]),
        ("照片发黄的感觉", [(WARMTH, {"warmth": -25})]),
        ("整体发灰的感觉", [(LIGHT, {"contrast": 25})]),
        ("去掉发黄的感觉", [(WARMTH, {"warmth": -25})]),
        ("the snow is grey, make it white", [("recolor", {"to": "white", "target": "snow"})]),
        ("make the snow white", [("recolor", {"to": "white", "target": "snow"})]),
        ("the grass is yellow, make it green", [("recolor", {"to": "green", "target": "grass"})]),
        ("墙是黄的，改成白色", [("recolor", {"to": "白色", "target": "墙"})]),
        ("the sign is distracting, blur it", [("blur", {"region": "sign"})]),
        ("加满“样品”", TILED),
        ("800x800 since they shouldn't be cropped", [(CROP, {"mode": "pad", "width": 800, "height": 800})]),
        ("在床单上拍的，换白底", [(BACKDROP, {"color": "白色"})]),
        ("贴满“样品”水印", TILED),
        ("饱和度加满", [("saturation", {"amount": 100})]),
        ("brighter but not too yellow", [(LIGHT, {"brightness": 15})]),
        ("这几张发灰的加对比", [(LIGHT, {"contrast": 25})]),
        ("奶粉罐反光太亮，整体暗10", [(LIGHT, {"brightness": -10})]),
        (
            "remove the child on the beach from this holiday photo",
            [("object_remove", {"target": "child on the beach"})],
        ),
    ],
)
def test_a_word_is_read_by_what_stands_beside_it(instruction, expected):
    assert edits(instruction) == expected


@pytest.mark.parametrize("instruction", ["for Instagram, don't crop", "ready for Instagram, pad to 4:5"])
def test_padding_replaces_the_crop_of_a_recipe(instruction):
    assert edits(instruction)[:-1] == [(CROP, {"mode": "pad", "width": 1080, "height": 1350})]


@pytest.mark.parametrize(
    "instruction",
    [
        "take a bit of the red out of the skin tones",
        "put everyone on #f3f4f6",
        "for a black tshirt, remove the background",
        "the grain is nice, brighten it",
        "噪点多画面暗",
        "去掉空调外机，天色提亮",
        "办公室照片有点暗有点黄，修下再压到400kb",
    ],
)
def test_words_that_fit_a_wrong_edit_give_a_question(instruction):
    assert propose(instruction).plan.questions
