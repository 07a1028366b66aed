"""What is recognised by its shape and not by a word list: quotations, file names, colour codes and quantities."""

import re
from calendar import month_name, monthrange
from collections.abc import Callable, Iterator
from datetime import date
from typing import Any

from photoagent_cli.imaging.color_names import is_color
from photoagent_cli.imaging.formats import SIDE_FILE_SUFFIXES
from photoagent_cli.language import Text
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.tokens import Token

Roles = dict[Role, Any]

_QUOTED = re.compile(
    r'(?<!\d)"([^"]*)"|[“”]([^“”]*)[”“]|「([^」]*)」|『([^』]*)』|《([^》]*)》|【([^】]*)】'
    r"|(?<![A-Za-z0-9])['‘](.*?)['’](?![A-Za-z0-9])",
    re.DOTALL,
)
# A tag on the request itself, which is no text to write.
_LABEL = re.compile(r"\s*【(?:[加紧很特]?急+[用件单]?|重要|求助|求[pP]图?|有偿|无偿|请教|需求|任务|修图)[!！]*】")
_LIST_MARKER = re.compile(r"(?<![^\s,;:。])\(?(\d)[.)、](?!\d)")
_FILE_ROLES = dict.fromkeys(SIDE_FILE_SUFFIXES, Role.IMAGE_FILE) | {".cube": Role.LUT_FILE, ".ttf": Role.FONT_FILE}
_FILE_ROLES |= {".otf": Role.FONT_FILE, ".ttc": Role.FONT_FILE}
_FILE_ROLES |= dict.fromkeys((".csv", ".tsv", ".xlsx"), Role.SHEET_FILE)
_SUFFIX = "|".join(map(re.escape, sorted(_FILE_ROLES)))
# Chinese runs into a file name without a space, so a name in Chinese must stand apart or follow a folder.
_FILE = re.compile(
    rf"(?<![A-Za-z0-9_~./\\-])(?:[A-Za-z]:(?=[\\/]))?[A-Za-z0-9_~./\\$@+-]{{1,200}}(?:(?<=[\\/])[\w./\\-]{{1,200}})?"
    rf"(?:{_SUFFIX})(?![A-Za-z0-9])"
    rf"|(?:(?<![^\s，。：、把将给了有和])|(?<=照着|仿照))"
    rf"(?![把将给只仅用加以]|除了|照着|仿照)[\u3400-\u9fff]{{1,20}}[\d_-]*(?:{_SUFFIX})(?![A-Za-z0-9])",
    re.IGNORECASE,
)
# A camera's name for a photo, without its extension, or a glob.
_PHOTO_NAME = re.compile(
    r"(?<![A-Za-z0-9_*.-])(?:[A-Za-z0-9_./-]*(?:[_./-]\*|\*[_.-]|[A-Z]\*)[A-Za-z0-9_*./-]*(?<!\.)"
    r"|_?(?:[A-Za-z]+_|(?!ISO)[A-Z]{3,4})\d{3,}[A-Za-z0-9_]*)"
)
# Something to add to a name: "-web", "_small".
_AFFIX = re.compile(r"(?<=\w )[-_](?:[A-Za-z]|\dx)[A-Za-z0-9_-]*(?![\w.*{])")
# The start or the end of the names that pick photos: "icon_ 开头的", "starting with _MG_".
_NAME_PIECE = re.compile(
    r"[A-Za-z0-9_-]+(?= ?(?:开头|打头|结尾)的)"
    r"|(?:(?<=ing with )|(?<=starts with )|(?<=start with ))[A-Za-z]*[\d_-][A-Za-z0-9_-]*"
    r"|(?:(?<=[含带有])|(?<=[含带有] ))[_-][A-Za-z0-9_-]+(?= ?的)|(?<=名[含带有])[A-Za-z][A-Za-z0-9_-]*(?=的)"
)
# "Cut the top 10% off" is no discount, but "at the top 10% off" may be.
_NO_SIDE = "".join(f"(?<!(?<!at |on |in |to )the {side} )" for side in ("top", "bottom", "left", "right"))
# Text that needs no quotation marks: a price, a discount, a handle, a web address or a phone number.
_PLAIN_TEXT = re.compile(
    r"[$£€¥￥] ?\d+(?:[.,]\d+)*(?i: off\b)?|\d+(?:\.\d+)?(?:元|块钱|[€折])"
    rf"|(?i:{_NO_SIDE}\b\d+% off(?! (?:the|of|each|every|all|both|from)\b))"
    r"|©[^,，。;；]*?[\w.](?= (?:in|at|on|to|bottom|top|small|across)\b|[,，。;；]|[放加在]|$)"
    r"|(?<![A-Za-z0-9])@[A-Za-z][A-Za-z0-9_.]*[A-Za-z0-9_](?![A-Za-z\u3400-\u9fff])"
    r"|(?:[A-Za-z0-9-]+\.)+(?:com|net|org|cn|io|shop|co|dev|app|store|studio|photo|xyz|de|ca|au|uk|eu|fr|jp|hk|tw)"
    r"(?![A-Za-z])"
    r"|(?<![\d,.])(?:1[3-9]\d{9}|0\d{2,4}[ -]\d{3,4}[ -]?\d{3,4}|\d{3}-\d{3}-\d{4})(?!\d)"
)
# The site that the photos are for, unless its name is to be written on them.
_FOR_SITE = re.compile(r"(?<!watermark )\bfor (?:[a-z0-9-]+\.)+(?:com|net|org|co\.uk)\b(?![./]\w)", re.IGNORECASE)

_ENGLISH_NUMBERS = {
    "half a": 0.5, "a half": 0.5, Role.HALF: 0.5, "a third of a": 1 / 3, "a quarter": 0.25, "a quarter of a": 0.25,
    "one and a half": 1.5, "a full": 1, "one": 1,
    "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9, "ten": 10, "fifteen": 15,
    "twenty": 20, "twenty five": 25, "thirty": 30, "forty": 40, "forty five": 45, "fifty": 50, "sixty": 60,
    "seventy": 70, "eighty": 80, "ninety": 90, "a": 1, "a couple of": 2, "two thirds of a": 2 / 3, "半": 0.5,
}  # fmt: skip
_CHINESE_DIGITS = {digit: value for value, digit in enumerate("零一二三四五六七八九")} | {"两": 2}
_CHINESE_PLACES = {"十": 10, "百": 100, "千": 1000}
_DIGITS = r"(?:(?<![\d:])1?\d,\d{3}(?!\d)|\d{1,9}(?:\.\d{1,6})?|\.\d{1,6})"
_SPELT = "|".join(sorted(_ENGLISH_NUMBERS, key=len, reverse=True))
_NUMBER = rf"(?:{_DIGITS}|(?<![a-z])(?:{_SPELT})(?![a-z])|[零一二两三四五六七八九十百千]{{1,7}})"
_SIGN = r"(?:(?<![a-z])[+-]|[+-](?=\d+(?:[^\da-z]|$)))?"
_PIXELS = r"(?:px|pix|pixels?|个?像素)"
_END = r"(?!(?<=[a-z])[a-z])"
# "5600K" is a colour temperature, not a file size.
_KELVINS = range(2500, 10_001)
_OF_WARMTH = re.compile(r"(?:色温|白平衡|temp|white balance|warm|cool|\bwb\b)[^,，.。;；]*$")
_UNIT = r'(?:mm|cm|inch(?:es)?|in(?! (?:the|a|[a-z]*(?:white|black|color|size|width|height))\b)|"|毫米|厘米|公分|英寸)'
_UNITS = {"mm": "mm", "毫米": "mm", "cm": "cm", "厘米": "cm", "公分": "cm"}
# In millimetres, which people leave out.
_ID_SIZES = ((25, 35), (33, 48), (35, 45), (35, 49), (35, 53))
_MONTHS = [name.lower() for name in month_name]
_MONTH = "|".join(_MONTHS[1:])
# A bare number from here up is a length in pixels, unless it looks like a year.
_LEAST_BARE_LENGTH = 300
_YEARS = {*range(1900, 2100)} - {1920, 2000, 2048}
_BIT_DEPTH = Text(
    "PNG and TIFF keep the bit depth that a photo has, and other formats have 8 bits. Which format should it be?",
    "PNG 和 TIFF 保留照片原有的位深，其他格式为 8 位。要哪种格式？",
)
_PANTONE = Text(
    "What is its hex value, or can you give a photo of a swatch?", "它的十六进制色值是多少？也可以给一张色卡照片。"
)


def _number(text: str) -> float:
    unsigned = text.lstrip("+-")
    if unsigned in _ENGLISH_NUMBERS:
        return _ENGLISH_NUMBERS[unsigned]
    if not unsigned[0].isalpha():
        return float(text.replace(",", ""))
    total = digit = 0
    for character in unsigned:
        if character in _CHINESE_PLACES:
            total, digit = total + (digit or 1) * _CHINESE_PLACES[character], 0
        else:
            digit = _CHINESE_DIGITS[character]
    # 一千二 is short for 一千二百.
    return total + digit * _CHINESE_PLACES.get(unsigned[-2:-1], 10) // 10


def round_number(number: float) -> int | float:
    return int(number) if number == int(number) else round(number, 3)


def _amount(role: Role) -> Callable[[re.Match[str]], Roles]:
    return lambda match: {role: round_number(_number(match[1]))} | ({Role.SIGNED: True} if match[1][0] in "+-" else {})


def _ratio(match: re.Match[str]) -> Roles:
    return {Role.RATIO: f"{_number(match[1]):g}:{_number(match[2]):g}"}


def _size(match: re.Match[str]) -> Roles:
    sides = round_number(_number(match[1])), round_number(_number(match[2]))
    if sides in _ID_SIZES:
        return {Role.WIDTH_HEIGHT: tuple(f"{side}mm" for side in sides)}
    # Nobody wants a picture of 4x6 pixels, but an icon has 16x16.
    if max(sides) > 24 or sides in ((16, 16), (24, 24)):
        return {Role.WIDTH_HEIGHT: sides}
    return _ratio(match) if all(isinstance(side, int) for side in sides) else {Role.UNKNOWN: True}


def _physical(match: re.Match[str]) -> Roles:
    *numbers, unit = match.groups()
    lengths = tuple(f"{_number(number):g}{_UNITS.get(unit, 'in')}" for number in numbers)
    return {Role.WIDTH_HEIGHT: lengths} if len(lengths) == 2 else {Role.PIXELS: lengths[0]}


def _bare_number(match: re.Match[str]) -> Roles:
    roles = _amount(Role.NUMBER)(match)
    number = roles[Role.NUMBER]
    is_length = match[0].isalnum() and number >= _LEAST_BARE_LENGTH and number not in _YEARS
    return roles | ({Role.PIXELS: number} if is_length else {})


def _date(match: re.Match[str]) -> Roles:
    """The first and last day of a year, a month or a day."""
    parts = match.groupdict()
    year, day = int(parts["year"]), int(parts.get("day") or parts.get("after") or 0)
    month = _MONTHS.index(parts["month"]) if parts["month"] in _MONTHS else int(parts["month"] or 0)
    try:
        last = date(year, month or 12, day or monthrange(year, month or 12)[1])
    except ValueError:
        return {Role.UNKNOWN: True}
    return {Role.DATE: (date(year, month or 1, day or 1), last)}


def _first_number(match: re.Match[str]) -> Roles:
    return {Role.NAME_PART: f"${{index:0{max(len(match[1]), 2)}}}"}


def _first_photos(match: re.Match[str]) -> Roles:
    return {Role.CONDITION: f"first {int(_number(match[1]))}", Role.SUBSET_HEAD: True}


def _bytes(match: re.Match[str]) -> Roles:
    number = _number(match[1])
    if match[2] == "k" and number in (2, 4, 8):
        return {Role.PIXELS: {2: 2560, 4: 3840, 8: 7680}[int(number)]}
    if match[2] == "k" and (number in _KELVINS or _OF_WARMTH.search(match.string[: match.start()])):
        return {Role.UNKNOWN: True}
    return {Role.BYTES: f"{round_number(number)}{'KB' if match[2][0] == 'k' else 'MB'}"}


def _byte_range(match: re.Match[str]) -> Roles:
    least, most = (f"{match[at]}{(match[at + 1] or match[4])[0].upper()}B" for at in (1, 3))
    return {Role.BYTES: most, Role.LEAST_BYTES: least}


def _times(match: re.Match[str]) -> Roles:
    # 放大一倍 is "larger by once its size".
    if match[0] == "一倍" and match.string[: match.start()].endswith("小"):
        return {Role.FRACTION: 0.5}
    return {Role.TIMES: 2 if match[0] == "一倍" else round_number(_number(match[1]))}


def _box(match: re.Match[str]) -> Roles:
    return {Role.BOX: [side if "%" in side else int(side) for side in re.findall(r"\d+%?", match[0])]}


def _color(match: re.Match[str]) -> Roles:
    return {Role.COLOR: match[0].replace(" ", ""), Role.CODE: True} if is_color(match[0]) else {Role.UNKNOWN: True}


_QUANTITIES: list[tuple[re.Pattern[str], Callable[[re.Match[str]], Roles]]] = [
    (re.compile(pattern), read)
    for pattern, read in [
        (r"#[0-9a-f]{3,8}(?![0-9a-z])|rgb ?\([\d, ]{5,16}\)", _color),
        (
            r"(?:pantone|pms|潘通)(?:色号|色)? ?(?:[a-z]+ ){0,2}\d[\d-]*(?: ?(?:tcx|tpx|tpg|[cu])(?![a-z]))?",
            lambda match: {Role.COLOR: "gray", Role.CANNOT: (_PANTONE, ())},
        ),
        (r"(?P<year>(?:19|20)\d\d)[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)(?!\d)", _date),
        (r"(?P<year>(?:19|20)\d\d)年(?:(?P<month>\d\d?)月份?(?:(?P<day>\d\d?)[日号])?)?", _date),
        (
            rf"(?:(?P<day>\d\d?)(?:st|nd|rd|th)? (?:of )?)?(?P<month>{_MONTH}) "
            rf"(?:(?P<after>\d\d?)\w*,? )?(?P<year>\d{{4}})",
            _date,
        ),
        (rf"(?:(?<![a-z])first |最?前面?|头(?=..?.?张))(?!a )({_NUMBER})(?![\d%x]|:\d)张?", _first_photos),
        (
            r"(?<![\d.])([12]?\d) ?[x×*] ?([12]?\d)()(?! ?[cm]m| ?in)"
            r"(?=(?: [a-z]+)*[ ,]+(?:\d+ ?[dp]pi|passport|visa))",
            _physical,
        ),
        (r"(?:分辨率|解析度)[改设调要是]?置?[为成到]? ?(72|96|150|300|350)(?: ?dpi|(?![\d像px*×]))", _amount(Role.DPI)),
        (r"(?:从|(?:starting|start) (?:at|from) |from )(0*1)(?:开始|(?![\d\w:.]))", _first_number),
        (r":-?[)(](?![a-z\d])|<3(?!\d| ?[km])", lambda match: {Role.FILLER: True}),
        (r"(?<=[a-z]{3})2(?=jpe?g|png|webp|avif)", lambda match: {Role.TO: True}),
        (
            r"(?<!统)([一二两三四五六七八九])成(?![品片像为色])(五?)",
            lambda match: {Role.PERCENT: 10 * int(_number(match[1])) + 5 * bool(match[2])},
        ),
        (r"([一两二])[档挡]半", lambda match: {Role.STOPS: _number(match[1]) + 0.5}),
        (r"(a|one|two) stops? and a half", lambda match: {Role.STOPS: _number(match[1]) + 0.5}),
        (r"三分之([一二])[档挡]", lambda match: {Role.STOPS: _number(match[1]) / 3}),
        (
            rf"(?<!from )(?<![从\d:])(?:between )?({_DIGITS}) ?(kb?|mb?)? ?"
            rf"(?:-|~|to|and|[到至]) ?({_DIGITS}) ?(kb?|mb?){_END}(?:之间)?",
            _byte_range,
        ),
        (
            r"(?<![\d:x])\d(?= (?:widths|sizes|formats|versions))|[\d两三四五][个种档](?=尺寸|宽度|格式|版本)"
            r"|(?<=\d{3})[两三四五][个种档]",
            lambda match: {Role.FILLER: True},
        ),
        (r"(?<![a-z\d#])(?=\d*[a-f])(?=[a-f]*\d)[0-9a-f]{6}(?![0-9a-z])", lambda match: {Role.COLOR: f"#{match[0]}"}),
        (r"f/\d+(?:\.\d)?|iso ?\d{3,6}", lambda match: {Role.REASON: True}),
        (r"\d+ ?(?:different )?(?:colou?r(?:way)?s|[个种]颜色)", lambda match: {Role.RECOLORING: True}),
        (r"(?:8|10|16|32)[ -]?(?:bits?|位)", lambda match: {Role.CANNOT: (_BIT_DEPTH, ())}),
        (r"(?<![\d,])(\d{3,4})w(?![a-z])", lambda match: {Role.PIXELS: int(match[1]), Role.WIDTH: True}),
        (rf"({_DIGITS}) ?[dp]pi{_END}", _amount(Role.DPI)),
        (r"[dp]pi ?(?:[:=]|to|of|[设改调写要]?置?[为成到]?)? ?(\d+)", _amount(Role.DPI)),
        (rf"({_DIGITS}) ?{_UNIT}? ?(?:[x×*]|by|乘以?) ?({_DIGITS})[ -]?({_UNIT}){_END}", _physical),
        (rf"({_DIGITS})[ -]?(mm|cm|inch(?:es)?|毫米|厘米|公分|英寸){_END}", _physical),
        (r"(?<![\d,])(\d{3,4})(?=,\d{3,4}(?:,\d{3,4})? ?(?:px|w|宽|像素))", _amount(Role.PIXELS)),
        (r"(?<=(?<![a-z])q)(\d\d)", _amount(Role.NUMBER)),
        (r"\[? ?(?:\d{1,6}%? ?[,，] ?){3}\d{1,6}%? ?\]?", _box),
        (
            r"(?:rgb ?)?\(?255[, ]+255[, ]+255\)?|rgb ?255|(?:(?<=white )|(?<=[白色]))255",
            lambda match: {Role.COLOR: "#ffffff"},
        ),
        (rf"({_DIGITS}) ?{_PIXELS}? ?(?:[x×*]|by|乘以?) ?({_DIGITS})(?: ?{_PIXELS}{_END})?", _size),
        (rf"({_NUMBER}) ?[:比] ?({_NUMBER})", _ratio),
        (r"([12])/([234]) (?:of a )?stops?", lambda match: {Role.STOPS: int(match[1]) / int(match[2])}),
        (r"(?<!\d)(2|3|4|5|9|16|21)/(2|3|4|5|9|16)(?!\d)", _ratio),
        (rf"({_NUMBER}) ?(kb|mb|kilobytes?|megabytes?|megs?|兆|k|m){_END}", _bytes),
        (rf"(720|1080|1440|2160)p{_END}", lambda match: {Role.PIXELS: int(match[1]) * 16 // 9}),
        (rf"({_SIGN}{_NUMBER})[ -]?(?:%|per ?cent{_END})", _amount(Role.PERCENT)),
        (rf"百分之({_NUMBER})", _amount(Role.PERCENT)),
        (rf"({_NUMBER})个点", _amount(Role.PERCENT)),
        (rf"({_NUMBER})[ -]?{_PIXELS}{_END}", _amount(Role.PIXELS)),
        (rf"({_SIGN}{_NUMBER})[ -]?(?:°|度|deg(?:ree)?s?{_END})", _amount(Role.DEGREES)),
        (rf"({_SIGN}{_NUMBER})[ -]?(?:(?:f[ -]?)?stops?{_END}|ev{_END}|[档挡])", _amount(Role.STOPS)),
        (rf"({_NUMBER}) ?(?:倍|(?:[x×]|times){_END})", _times),
        (rf"(?<![a-z])[x×]({_DIGITS})", _times),
        (r"(?<=\ball )\d+(?= of the(?:m|se)\b)", lambda match: {Role.FILLER: True}),
        (
            rf"({_NUMBER})分之({_NUMBER})",
            lambda match: {Role.FRACTION: round(_number(match[2]) / (_number(match[1]) or 1), 3)},
        ),
        (
            rf"(?<![几成上第])((?:[一二两三四五六七八九]?十|[一二两三四五六七八九][百千]){_NUMBER}?)(?=[,，。宽高]|$)",
            _bare_number,
        ),
        (rf"((?:[+-]|(?<![a-z\d])){_DIGITS})(?![a-z\d寸]|主图)", _bare_number),
    ]
]


def literals(typed: str, plain: str) -> list[Token]:
    """Find the literals, earlier kinds hiding later ones. `plain` is `typed` normalised character by character."""
    found: list[Token] = []
    if label := _LABEL.match(typed):
        found.append(Token(label[0], *label.span(), {Role.FILLER: True}))
    for match in _outside(_QUOTED, typed, found):
        inside = next(group for group in match.groups() if group is not None)
        is_file = re.fullmatch(rf".+({_SUFFIX})", inside, re.IGNORECASE)
        role = _FILE_ROLES[is_file[1].lower()] if is_file else Role.QUOTE
        found.append(Token(match[0], *match.span(), {role: inside}))
    markers = list(_outside(_LIST_MARKER, plain, found))
    if len(markers) > 1 and all(int(marker[1]) == count for count, marker in enumerate(markers, 1)):
        found += [Token(marker[0], *marker.span(), {Role.JOIN: True, Role.STOP: True}) for marker in markers]
    for match in _outside(_FILE, typed, found):
        found.append(Token(match[0], *match.span(), {_FILE_ROLES[match[0][match[0].rindex(".") :].lower()]: match[0]}))
    for match in _outside(_PHOTO_NAME, typed, found):
        found.append(Token(match[0], *match.span(), {Role.PHOTO_NAME: match[0], Role.UNKNOWN: True}))
    found += [Token(piece[0], *piece.span(), {Role.QUOTE: piece[0]}) for piece in _outside(_NAME_PIECE, typed, found)]
    found += [Token(affix[0], *affix.span(), {Role.FILE_NAME: affix[0]}) for affix in _outside(_AFFIX, typed, found)]
    found += [Token(site[0], *site.span(), {Role.REASON: True}) for site in _outside(_FOR_SITE, typed, found)]
    found += [Token(text[0], *text.span(), {Role.QUOTE: text[0]}) for text in _outside(_PLAIN_TEXT, typed, found)]
    # A Chinese comma never groups digits.
    plain = "".join("，" if original == "，" else character for original, character in zip(typed, plain, strict=True))
    for pattern, read in _QUANTITIES:
        found += [Token(match[0], *match.span(), read(match)) for match in _outside(pattern, plain, found)]
    return sorted(found, key=lambda token: token.start)


def _outside(pattern: re.Pattern[str], text: str, taken: list[Token]) -> Iterator[re.Match[str]]:
    for token in taken:
        text = text[: token.start] + "\0" * (token.end - token.start) + text[token.end :]
    return pattern.finditer(text)
