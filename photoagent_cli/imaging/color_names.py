"""Colours as people write them: CSS, trade and Chinese names, hex and rgb(). All are sRGB."""

import re
from functools import cache

RGB = tuple[int, int, int]

_TRADE = {
    "burgundy": "#800020", "wine": "#722f37", "sage": "#9caf88", "charcoal": "#36454f", "cream": "#fffdd0",
    "offwhite": "#faf9f6", "mustard": "#e1ad01", "rust": "#b7410e", "terracotta": "#e2725b",
    "camel": "#c19a6b", "taupe": "#8b8589", "blush": "#f4c2c2", "mint": "#aaf0d1", "emerald": "#009b77",
    "cobalt": "#0047ab", "lilac": "#c8a2c8", "mauve": "#b784a7", "peach": "#ffcba4", "sand": "#d8c7a3",
    "denim": "#3b5b82", "cognac": "#9a463d", "champagne": "#f7e7ce", "scarlet": "#ff2400", "amber": "#ffbf00",
    "navyblue": "#000080", "babyblue": "#89cff0", "armygreen": "#4b5320", "olivegreen": "#6b7033",
    "rosegold": "#b76e79", "rose": "#e8647c", "apricot": "#fbceb1", "coffee": "#6f4e37",
}  # fmt: skip

_CHINESE = {
    "白": "white", "纯白": "white", "黑": "black", "纯黑": "black", "灰": "gray", "浅灰": "lightgray",
    "深灰": "#555555", "红": "red", "大红": "#d7141e", "深红": "darkred", "酒红": "wine", "玫红": "#e0266f",
    "粉": "pink", "粉红": "pink", "橙": "orange", "橘": "orange", "黄": "yellow", "姜黄": "mustard",
    "金": "gold", "银": "silver", "绿": "green", "浅绿": "lightgreen", "深绿": "darkgreen", "墨绿": "#0b3d2e",
    "军绿": "armygreen", "薄荷绿": "mint", "鼠尾草绿": "sage", "青": "teal", "蓝": "blue", "浅蓝": "lightblue",
    "深蓝": "darkblue", "天蓝": "skyblue", "宝蓝": "royalblue", "藏青": "#1f2f54", "藏蓝": "#1f2f54",
    "海军蓝": "navy", "紫": "purple", "浅紫": "lilac", "棕": "#7b4a2d", "咖啡": "coffee", "驼": "camel",
    "卡其": "#c3b091", "米": "beige", "米白": "offwhite", "米黄": "cream", "杏": "apricot",
}  # fmt: skip

_HEX = re.compile(r"#?([0-9a-f]{6})|#([0-9a-f]{3})")
_RGB = re.compile(r"rgb\((\d{1,3}),(\d{1,3}),(\d{1,3})\)")


@cache
def color_names() -> dict[str, RGB]:
    """Every name, in lower case and without spaces."""
    from PIL import ImageColor

    def rgb(value: str) -> RGB:
        red, green, blue = ImageColor.getrgb(_TRADE.get(value, value))[:3]
        return red, green, blue

    names = {name: name for name in (*ImageColor.colormap, *_TRADE)} | _CHINESE
    return {name: rgb(value) for name, value in names.items()}


def parse_color(text: str) -> RGB:
    plain = re.sub(r"[\s_-]", "", text.casefold()).removesuffix("色")
    if named := color_names().get(plain):
        return named
    if match := _HEX.fullmatch(plain):
        red, green, blue = bytes.fromhex(match[1] or "".join(digit * 2 for digit in match[2]))
        return red, green, blue
    if (match := _RGB.fullmatch(plain)) and max(map(int, match.groups())) <= 255:
        return int(match[1]), int(match[2]), int(match[3])
    raise ValueError(f"{text!r} is not a colour: use a name such as navy, hex such as '#1f2f54', or rgb(31,47,84)")


def is_color(text: str) -> bool:
    try:
        parse_color(text)
    except ValueError:
        return False
    return True
