"""A clause that only explains the request is noted, and one that may pick, spare or ask for something is not."""

import pytest

from benchmarks.planner_labels import judge
from photoagent_cli.planner.builtin import plan_request
from photoagent_cli.planner.builtin.paraphrases import paraphrases
from photoagent_cli.planner.builtin.sentence_patterns import _needed_words, pieces_of
from photoagent_cli.planner.request import Request
from photoagent_cli.settings import Settings


def plan_for(instruction):
    return plan_request(Request(instruction, photo_count=12), Settings()).plan


@pytest.mark.parametrize(
    ("template", "remark", "label"),
    [
        ("Brighten these, {}", "the listing goes live on Friday", "brightness+"),
        ("{}. White background please", "My shop opens next week", "background:white"),
        ("Turn these into jpgs, {}", "Windows users can't open them", "format:jpeg"),
        ("Shrink them to 1000 px, {}", "I'm running out of disk space", "size:long=1000"),
        ("Desaturate them a little, {}", "the client prefers muted tones", "saturation-"),
        ("Darken the edges, {}", "they pull the eye away from her", "look:vignette"),
        ("Remove the power lines, {}", "they ruin the view", "remove:lines"),
        ("Keep them below 400 KB or {}", "the uploader refuses them", "bytes:400kb"),
        ('Watermark them "Mira", {}', "other sellers keep taking my photos", "text:mira"),
        ("Remove the metadata {}", "as they're going on a public site", "metadata"),
        ("Give them a cooler tone {}", "to match our brand", "warmth-"),
        ("{}, brighten", "film cameras", "brightness+"),
        ("{} but want sepia", "I tried black and white", "look:sepia"),
        ("调亮一点，{}", "周五就要上线了", "brightness+"),
        ("压到200K，{}", "用户大多用手机访问", "bytes:200kb"),
        ("裁成3:1，{}", "网站改版了", "shape:3:1"),
        ("车牌打码，{}", "法务提的要求", "hide"),
        ("抠图，{}", "我要放到海报里面", "cutout"),
        ("文件名末尾加上宽度，{}", "方便写srcset", "name"),
        ("水印铺满，{}，内容是“小王的店”", "防止同行盗图", "text:小王的店+tile=*"),
        ("{}，图片调亮一点", "我做耳饰的", "brightness+"),
        ("{}，换白底", "围巾的图", "background:white"),
    ],
)
def test_a_remark_adds_no_step_and_is_quoted_in_a_note(template, remark, label):
    plan = plan_for(template.format(remark))
    assert judge(plan, label) == "right"
    assert any(remark in note for note in plan.notes)


@pytest.mark.parametrize(
    "instruction",
    [
        "crop to 4:5, the client only ordered six",
        "crop to 4:5, my editor wants a tighter composition",
        "convert to webp, the buyer asked for a ruler beside it",
        "make them brighter, the customer adores the shadow",
        "sharpen a bit, the warehouse shots belong to someone else",
        "sharpen a bit, two of the files are corrupt",
        "convert to webp, the marketplace bans watermarks",
        "crop to 4:5, but not today",
        "unsold mugs, brighten",
        "裁成4:5，客户只订了六张",
        "换白底，买家让旁边放把尺子",
        "转成webp，顾客投诉颜色不对",
        "锐化一下，有两个文件坏了",
        "当我没说，裁成4:5",
        "brighten, our best sellers come first",
        "包的五金反光过亮，皮面又太暗",
        "只把那款调亮",
        "没修过的调亮",
        "好看的挑出来",
        "contrast very little",
        "打个压缩包",
        "黑白老照片上个色",
        "generate blurhash",
        "生成blurhash字符串",
        "给每张图生成alt文案",
        "smooth the skin, the birthmark means a lot to her",
        "white background, our summer line is the focus",
        "sharpen them, we are dropping the winter range",
        "remove the blemishes, my daughter loves her freckles",
        "调亮，花絮用不上",
    ],
)
def test_what_may_pick_spare_or_ask_for_more_is_a_question(instruction):
    assert plan_for(instruction).questions


@pytest.mark.parametrize(
    ("instruction", "label"),
    [
        ("整体暗10", "brightness-"),
        ("300px 加4px白边", "size:long=300 border:white+width=4"),
        ("去掉电线天空蓝一点", "remove:电线 warmth-@thing"),
        ("把门上方的指示牌去掉", "remove:门上方的指示牌"),
        ("remove the man sitting", "remove:man_sitting"),
        ("remove the dog running", "remove:dog_running"),
        ("increase contrast very little", "contrast+:amount=1..10"),
        ("they look yellow, make them white", "warmth-"),
        ("shrink them by half and brighten them a lot", "size:scale=0.5 brightness+"),
        ("Generate thumbnails that are 200 pixels wide", "size:w=200"),
        ("去掉背景后保存为带透明通道的png", "cutout format:png"),
        ("在不影响观感的前提下尽量压缩", "quality:85"),
        ("把暗的婚礼照片调亮", "[exposure=dark] brightness+"),
        ("把裙子改成酒红色，背景不变", "recolor"),
        ("对比别那么冲", "contrast-"),
        ("It was hazy all afternoon, clear it up", "enhance:dehaze=*"),
        ("Save them as png, the game engine can't load anything else", "format:png"),
        ("偏蓝的那种调子", "warmth-"),
        ("像过曝那样的感觉", "brightness+"),
        ("做旧一下，泛黄老照片的感觉", "look:vintage warmth+"),
        ("网站是深色的，背景要透明", "cutout"),
        ("我做耳饰的，换白底", "background:white"),
    ],
)
def test_each_word_goes_to_its_own_edit(instruction, label):
    assert judge(plan_for(instruction), label) == "right"


@pytest.mark.parametrize(
    ("instruction", "label"),
    [
        ("去个底，官网深色背景要用", "cutout | ?"),
        ("Remove the fence, it dominates the view", "remove:fence | ?"),
        ("衣服是红的，要黑色的", "recolor:black | ?"),
        ("做成发白褪色那种风格", "look | ?"),
    ],
)
def test_a_remark_or_a_paraphrase_slips_no_further_step_in(instruction, label):
    assert judge(plan_for(instruction), label) == "right"


@pytest.mark.parametrize("file", ["idioms", "english", "chinese", "circumstances"])
def test_no_pattern_is_ruled_out_for_a_word_that_it_can_match_without(file):
    for pattern in (pattern for entry in paraphrases(file) for pattern in entry.says.split(",")):
        for words in _needed_words(pattern):
            assert any(all(words.intersection(choice) for choice in piece) for piece in pieces_of(pattern)), pattern
