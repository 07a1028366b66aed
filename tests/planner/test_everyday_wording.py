"""Each class of everyday wording gives the plain plan, and none of them swallows a word that picks or refuses."""

import pytest

from benchmarks.planner_labels import judge
from photoagent_cli.planner.builtin import plan_request
from photoagent_cli.planner.request import Request
from photoagent_cli.settings import Settings

CLASSES = {
    "size limits": [
        ("文件大小撑死500k", "bytes:500kb"),
        ("最长的边不要大过1600", "size:long=1600"),
        ("keep each file south of 300kb", "bytes:300kb"),
    ],
    "verbs that set a value": [
        ("宽度给我定在1080", "size:w=1080"),
        ("体积砍到100k", "bytes:100kb"),
        ("peg the width at 1200", "size:w=1200"),
    ],
    "split and doubled verbs": [("提个亮", "brightness+"), ("镶一道金边", "border:gold")],
    "faults in vivid words": [("整体黄不拉几的", "warmth-"), ("colours are a bit shouty", "saturation-")],
    "complements of degree": [("颜色有点过火了", "saturation-"), ("暗得要死", "brightness+")],
    "photographers' slang": [
        ("高光有点炸，往回拽一点", "highlights-"),
        ("黑色不够扎实", "shadows-"),
        ("roll off the highlights", "highlights-"),
    ],
    "removing and hiding": [
        ("把后面路过的大爷抹了", "remove:大爷"),
        ("手机号别让人看见", "hide:手机号"),
        ("fuzz the number plates", "hide:plate"),
    ],
    "backgrounds": [("底子刷白", "background:white"), ("blow the backdrop out to white", "background:white")],
    "files and their names": [
        ("元数据一概不留", "metadata:false"),
        ("名字前头加个sku_", "name:sku_"),
        ("spit out webp versions", "format:webp"),
    ],
    "openings and particles": [("想问下可以转成png不", "format:png"), ("有没有可能把背景换成蓝的", "background:blue")],
    "written Chinese": [("将图片的分辨率提升至原来的2倍", "upscale:scale=2"), ("减少文件大小", "quality")],
    "goods": [("牛肉干，换白底", "background:white"), ("white background for the bath bombs", "background:white")],
    "trades and parts of a site": [("儿童摄影，颜色活泼点", "saturation+"), ("导航图标 24x24", "size:24x24")],
    "causes and aims": [
        ("首页打开巨慢，图片全转webp", "format:webp"),
        ("外套改成军绿色，工厂还没打样", "recolor"),
        ("soften the contrast, midday sun was brutal", "contrast-"),
    ],
    "a lighter hand": [("背景虚化一下，不用太夸张", "blur@background")],
    "what a quotation is": [('右下角加上我们店的名字"木木家居"', "text:木木家居")],
    "words that name another edit": [
        ("flip these over to avif", "format:avif"),
        ("这张照片倒了，帮我正过来", "rotate:180"),
        ("把照片里的位置信息清除，我不想暴露住址", "metadata"),
        ("背景色改成和网站一样的 #F5F5F5", "background:#f5f5f5"),
    ],
}


def plan_for(instruction):
    return plan_request(Request(instruction), Settings()).plan


@pytest.mark.parametrize(
    ("instruction", "label"),
    [pytest.param(*row, id=f"{name} {at}") for name, rows in CLASSES.items() for at, row in enumerate(rows)],
)
def test_everyday_wording_gives_the_plain_plan(instruction, label):
    plan = plan_for(instruction)
    assert plan.questions == []
    assert judge(plan, label) == "right"


@pytest.mark.parametrize(
    "instruction",
    [
        "仪式照调亮",
        "只把婚礼照加暗角",
        "婚礼照加暗角，旅行照转黑白",
        "除了导航图标都转webp",
        "不锈钢锅换白底，铁锅换灰底",
        "换白底，蜂蜜的不要",
        "调亮，花絮不",
        "厂家的调亮",
        "二手的转webp，其他不动",
        '滞销产品，加水印"清仓"',
        "别把电线弄没了",
        "背景别刷白",
        "把产品往上走一点",
        "white background for the mugs, grey for the plates",
        "brighten the wedding edits, leave the rest",
        "make the tourists not invisible",
    ],
)
def test_the_same_words_ask_where_they_pick_photos_or_refuse(instruction):
    assert plan_for(instruction).need_more_info


@pytest.mark.parametrize("instruction", ["带透明的统一加白底", "透明的那些加白色背景"])
def test_a_word_for_one_tool_leaves_a_selection_whole(instruction):
    assert judge(plan_for(instruction), "[has=transparency] background:white") == "right"
