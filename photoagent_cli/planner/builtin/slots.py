"""Take a clause's values (colours, sizes, files, places, things) for the parameters that an edit names."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import pairwise
from typing import Any

from photoagent_cli.plan.model import literal
from photoagent_cli.planner.builtin import file_names, noun_phrases, sheets
from photoagent_cli.planner.builtin.clause import Clause
from photoagent_cli.planner.builtin.literals import round_number
from photoagent_cli.planner.builtin.phrases import Slot
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.tokens import Token, Tokens, between, having, span

_SMALLEST_SIDE = 10
# In "1080 wide with a white border", so great a length is the photo's.
_WIDEST_EDGE = 500


@dataclass(frozen=True)
class Variants:
    """Several values for one parameter, each with the label that names its file."""

    values: dict[str, str]
    variable: str = "color"


def fill(slot: Slot, clause: Clause) -> Any:
    """The slot's value, or None if the clause has none."""
    if slot in _READERS:
        return _READERS[slot](clause)
    value = clause.take(Role(slot))
    return literal(value) if isinstance(value, str) else value


def _old_color(clause: Clause) -> str | None:
    colors = clause.free(Role.COLOR)
    for color in colors if len(colors) == 2 else ():
        # "Red instead of blue".
        if negations := having(clause.before(color), Role.NOT, Role.ISNT):
            clause.used.update([*negations, color])
            return str(color.roles[Role.COLOR])
    return clause.take(Role.COLOR) if colors and _is_old(colors, clause) else None


def _is_old(colors: Tokens, clause: Clause) -> bool:
    """Whether the first colour tells how the photo is now. If in doubt it does not, or it would be lost."""
    first, before = colors[0], clause.before(colors[0])
    if any(token.has(Role.TO) or (token.has(Role.CHANGE) and token.is_chinese) for token in before):
        return False
    if len(colors) == 1 or not clause.same_segment(first, colors[1]):
        is_going = any(
            clause.same_segment(first, token) for token in having(clause.tokens, Role.REMOVE, Role.TRANSPARENT)
        )
        return clause.describes_noun(first) and is_going and len(having(clause.tokens, Role.REGION)) < 2
    gap = between(clause.tokens, first, colors[1])
    if having(gap, Role.REGION) and having(gap, Role.GOODS, Role.RECOLORING):
        # 白底杯子换成绿色: each colour has its own noun.
        return False
    is_marked = any(token.has(Role.FROM, Role.CHANGE) or token.text == "the" for token in before)
    is_epithet = not first.is_chinese and clause.describes_noun(first) and not clause.describes_noun(colors[1])
    return bool(gap) and (is_marked or is_epithet or bool(having(gap, Role.TO, Role.CHANGE, Role.MAKE)))


def _listed_colors(clause: Clause, linked_by: tuple[Role, ...]) -> list[Token]:
    colors = clause.free(Role.COLOR)
    if any(not token.has(Role.COLOR, *linked_by) for token in span(clause.tokens, colors)):
        return []
    clause.used.update(colors)
    return colors


def _colors(clause: Clause) -> Any:
    colors = clause.free(Role.COLOR)
    lead = clause.before(colors[0]) if colors else []
    if having(lead, Role.FRONTING) or any(word.text == "the" and not clause.describes_noun(colors[0]) for word in lead):
        # 把蓝色的衬衫调亮 names no new colour, and in "make the orange blue" the first is a thing.
        return None
    # In "make it navy, white background" the colours belong to different clauses.
    if len(colors) < 2 or (clause.describes_noun(colors[-1]) and having(clause.tokens, Role.PHOTO)):
        return clause.take(Role.COLOR)
    # 红黄蓝 is a list, but "navy on white" is none.
    if any(between(clause.tokens, *pair) and clause.same_segment(*pair) for pair in pairwise(colors)):
        return None
    if any(word.text == "the" for word in span(clause.tokens, colors)):
        # "The car red and the sky blue".
        return None
    if having(span(clause.tokens, colors), Role.AGAINST) and not having(clause.before(colors[0]), Role.AGAINST):
        # "In red and blue, each on white".
        return None
    listed = _listed_colors(clause, (Role.JOIN, Role.DETERMINER, Role.LINK, Role.FILLER, Role.OF, Role.RECOLORING))
    labels = {token.text.replace(" ", "-").lstrip("#"): token.roles[Role.COLOR] for token in listed}
    return Variants(labels) if labels else None


def _colors_under(clause: Clause) -> Any:
    """The colours in "put it on black"."""
    colors = clause.free(Role.COLOR)
    before = [token for token in clause.tokens if colors and token.start < colors[0].start and token.text != "a"]
    return _colors(clause) if having(before[-1:], Role.AGAINST) else None


def _stops_of_color(clause: Clause) -> list[str] | None:
    return [token.roles[Role.COLOR] for token in _listed_colors(clause, (Role.JOIN, Role.TO, Role.FROM))] or None


def _position(clause: Clause) -> str | None:
    places = clause.free(Role.PLACE)
    parts = {part for token in places for part in token.roles[Role.PLACE].split("-")}
    down, across = parts & {"top", "bottom"}, parts & {"left", "right"}
    if len(down) > 1 or len(across) > 1:
        return None
    clause.used.update(places, clause.free(Role.CORNER))
    return "-".join([*down, *across]) or ("center" if parts else None)


def _share(clause: Clause) -> float | None:
    percent = clause.take(Role.PERCENT)
    return clause.take(Role.FRACTION) if percent is None else round_number(percent / 100)


def _growth(clause: Clause) -> float | None:
    """A factor above 1, for which "by 50%" and "to 150%" are the same."""
    share = _share(clause)
    return clause.take(Role.TIMES, Role.NUMBER) if share is None else share + (share <= 1)


def _width_height(clause: Clause) -> Any:
    """Take a size: 800x600, or "800 wide and 600 high"."""
    sides, lengths = having(clause.tokens, Role.SIDE), clause.free(Role.PIXELS, Role.NUMBER)
    if len(lengths) != 2 or sorted(side.roles[Role.SIDE] for side in sides) != ["height", "width"]:
        sizes = clause.free(Role.WIDTH_HEIGHT)
        if len({str(_sides(size.roles[Role.WIDTH_HEIGHT])) for size in sizes if not size.text[0].isalpha()}) > 1:
            return _sizes_of_one_shape(clause)
        # Figures outrank a name: "og image, 1200x628".
        clause.used.update(sizes[:-1])
        return next((_as_oriented(_sides(clause.take(Role.WIDTH_HEIGHT)), size, clause) for size in sizes[-1:]), None)
    clause.used.update(sides, lengths)
    values = [length.roles.get(Role.PIXELS, length.roles.get(Role.NUMBER)) for length in lengths]
    return values if sides[0].roles[Role.SIDE] == "width" else values[::-1]


def _sizes_of_one_shape(clause: Clause) -> Any:
    """Take "32x32 and 64x64" as a shape and a list of widths."""
    sizes = [_sides(token.roles[Role.WIDTH_HEIGHT]) for token in _listed(clause, Role.WIDTH_HEIGHT)]
    shapes = {Fraction(*size) if all(isinstance(side, int) and side for side in size) else None for size in sizes}
    if len(sizes) == 1 or len(shapes) > 1 or not (shape := shapes.pop()):
        clause.used.difference_update(having(clause.tokens, Role.WIDTH_HEIGHT))
        return None
    widths = Variants({f"{width}x{height}": str(width) for width, height in sizes}, "size")
    return {"aspect": f"{shape.numerator}:{shape.denominator}", "width": widths}


def _sides(size: str | Sequence[Any]) -> Sequence[Any]:
    """A paper size in the vocabulary is text: "210mm 297mm"."""
    return size.split() if isinstance(size, str) else size


def _as_oriented(sides: Sequence[Any], shape: Token, clause: Clause) -> Sequence[Any]:
    """Order the sides as the clause says: "16:9 portrait" is 9:16, but "crop the portrait to 16:9" is not."""
    for word in having(clause.segment(shape), Role.ORIENTATION):
        if word.start > shape.start or not having(between(clause.tokens, word, shape), Role.TO):
            return sorted(
                sides, key=lambda side: float(str(side).rstrip("mcin")), reverse=word.roles[Role.ORIENTATION] == "wide"
            )
    return sides


def _listed(clause: Clause, *roles: Role) -> list[Token]:
    """The first free value, and those that follow it with only commas and "and" between."""
    values = clause.free(*roles)
    gaps = [between(clause.tokens, *pair) for pair in pairwise(values)]
    is_list = all(_is_list_gap(gap) or (not gap and len(values) > 2) for gap in gaps)
    values = values if is_list else values[:1]
    clause.used.update(values)
    return values


def _is_list_gap(gap: Tokens) -> bool:
    links = [token for token in gap if token.has(Role.JOIN, Role.ADD) or token.text == "with"]
    others = [token for token in gap if token not in links]
    return (
        bool(links)
        and not having(gap, Role.EITHER)
        and all(token.has(Role.DETERMINER, Role.NUMBER) for token in others)
    )


def _ratios(clause: Clause) -> Any:
    shapes = [_as_oriented(token.roles[Role.RATIO].split(":"), token, clause) for token in _listed(clause, Role.RATIO)]
    labels = {"x".join(sides): ":".join(sides) for sides in shapes}
    return Variants(labels, "shape") if len(labels) > 1 else next(iter(labels.values()), None)


def _text_color(clause: Clause) -> str | None:
    """Take the colour in "white text", or in "white on red"."""
    for color in clause.free(Role.COLOR):
        after = clause.after(color)
        is_over = having(after, Role.AGAINST) and having(clause.after(after[0]), Role.COLOR)
        if is_over or any(word.text in ("text", "letters", "lettering", "字", "文字") for word in after):
            clause.used.add(color)
            return str(color.roles[Role.COLOR])
    return None


def _formats(clause: Clause) -> Any:
    """Take a file format, or a list of them."""
    if having(clause.free(Role.FORMAT), Role.CANNOT):
        return None
    formats = {token.text: token.roles[Role.FORMAT] for token in _listed(clause, Role.FORMAT)}
    return (
        Variants({name: name for name in formats.values()}, "format")
        if len(formats) > 1
        else next(iter(formats.values()), None)
    )


def _length(clause: Clause) -> Any:
    """Take one length, in pixels or as a percentage."""
    percent = clause.take(Role.PERCENT)
    sizes = (
        token.roles.get(Role.PIXELS, token.roles.get(Role.NUMBER)) for token in clause.free(Role.PIXELS, Role.NUMBER)
    )
    if percent is None and any(isinstance(size, int) and size > _WIDEST_EDGE for size in sizes):
        return None
    return clause.take(Role.PIXELS, Role.NUMBER) if percent is None else f"{percent}%"


def _lengths(clause: Clause) -> Any:
    """Take a length or a list of them: 1600 px, or "800, 1200 and 1600 px"."""
    free = clause.free(Role.PIXELS, Role.NUMBER)
    if free and free[0].roles.get(Role.NUMBER, _SMALLEST_SIDE) < _SMALLEST_SIDE:
        # "Shrink by 2" is not to 2 px.
        return None
    # In "1600 px, 1200 wide", each length has a unit of its own.
    if len(free) < 2 or (free[-1].has(Role.NUMBER) and not free[0].has(Role.NUMBER)):
        return clause.take(Role.PIXELS, Role.NUMBER)
    lengths = [
        token.roles.get(Role.PIXELS, token.roles.get(Role.NUMBER))
        for token in _listed(clause, Role.PIXELS, Role.NUMBER)
    ]
    return Variants({str(length): str(length) for length in lengths}, "size") if len(lengths) > 1 else lengths[0]


def _share_off(clause: Clause) -> float | None:
    share = _share(clause)
    return None if share is None else round_number(1 - share)


def _share_beside(clause: Clause, role: Role) -> float | None:
    """The share that stands next to a word in this role: "opacity of 40%", "40% opacity"."""
    words = [token for token in clause.tokens if not token.is_function_word or token.has(Role.JOIN)]
    pairs = list(pairwise(words))
    for word, number in [*pairs, *(pair[::-1] for pair in pairs)]:
        if word.has(role) and number in clause.free(Role.PERCENT, Role.FRACTION, Role.NUMBER):
            clause.used.update((word, number))
            value = number.roles.get(Role.PERCENT, number.roles.get(Role.NUMBER))
            if value is None or (value < 1 and number.has(Role.NUMBER)):
                return float(value or number.roles.get(Role.FRACTION, 0))
            return round_number(value / 100)
    return None


def _opacity(clause: Clause) -> float | None:
    clear = _share_beside(clause, Role.TRANSPARENT)
    if clear is not None:
        return round_number(1 - clear)
    opacity = _share_beside(clause, Role.OPACITY)
    # A watermark "at 30%" is faint, not large.
    is_bare = (
        opacity is None and having(clause.tokens, Role.WATERMARK) and not having(clause.tokens, Role.SIZING, Role.SIDE)
    )
    return _share(clause) if is_bare else opacity


def _inside_margin(clause: Clause) -> float | None:
    """The share that is left between a margin on either side."""
    margin = _share_beside(clause, Role.MARGIN)
    return None if margin is None else round_number(1 - 2 * margin)


def _sides_named(clause: Clause) -> list[bool]:
    """Whether the left, top, right and bottom are meant: all four if none is named, and none for the centre."""
    words = having(clause.tokens, Role.PLACE, Role.OPPOSITE_SIDES)
    # After a length, 左右 is "about".
    words = [word for word in words if not (word.has(Role.FILLER) and word is clause.segment(word)[-1])]
    clause.used.update(words, clause.free(Role.CORNER))
    sides = "-".join(word.roles.get(Role.PLACE) or word.roles[Role.OPPOSITE_SIDES] for word in words)
    return [(side in sides or not sides) and "center" not in sides for side in ("left", "top", "right", "bottom")]


def _trim(clause: Clause) -> list[str] | None:
    """The box that is left when a share, or else a tenth, comes off some sides."""
    share, sides = _share(clause), _sides_named(clause)
    is_corner = sides[0] != sides[2] and sides[1] != sides[3]
    is_off = any(word.has(Role.LINK, Role.REMOVE) or word.is_chinese or "out" in word.text for word in clause.tokens)
    if share and (share >= 0.5 or is_corner) and not is_off:
        # "Crop the top 90%" and "the top left 25%" more likely name what stays.
        return None
    left, top, right, bottom = (100 * (share or 0.1) * side for side in sides)
    box = [f"{length:g}%" for length in (left, top, 100 - left - right, 100 - top - bottom)]
    return box if any(sides) and (share or not all(sides)) else None


def _cut(clause: Clause) -> list[int | str] | None:
    """The length that comes off each side."""
    # In "1000 px, crop from the top", the length is a size.
    is_ordered = any(not clause.naming.isdisjoint(clause.segment(word)) for word in clause.free(Role.PIXELS))
    length, sides = clause.take(Role.PIXELS), _sides_named(clause)
    return [length if side else 0 for side in sides] if is_ordered and any(sides) else None


_READERS: dict[Slot, Callable[[Clause], Any]] = {
    "old_color": _old_color,
    "colors": _colors,
    "stops_of_color": _stops_of_color,
    "position": _position,
    "pixels": _lengths,
    "ratio": _ratios,
    "formats": _formats,
    "garment": noun_phrases.take_garment,
    "text_color": _text_color,
    "column": sheets.take_column,
    "name_column": sheets.take_name_column,
    "length": _length,
    "file_name": file_names.take_file_name,
    "name_prefix": partial(file_names.take_affix, is_suffix=False),
    "name_suffix": partial(file_names.take_affix, is_suffix=True),
    "degrees": lambda clause: clause.take(Role.DEGREES, Role.NUMBER),
    "times": lambda clause: clause.take(Role.TIMES) or _share(clause),
    "growth": _growth,
    "width_height": _width_height,
    "share": _share,
    "share_off": _share_off,
    "trim": _trim,
    "cut": _cut,
    "half": lambda clause: (half := clause.take(Role.HALF)) and half.split(),
    "opacity": _opacity,
    "inside_margin": _inside_margin,
    "colors_under": _colors_under,
    "number": lambda clause: (
        None if having(clause.free(Role.NUMBER)[:1], Role.PIXELS) else clause.take(Role.NUMBER, Role.PERCENT)
    ),
    "goods": noun_phrases.take_goods,
    "description": noun_phrases.take_description,
    "thing": noun_phrases.take_thing,
    "rest": noun_phrases.take_rest,
    "object": noun_phrases.take_object,
}
