"""Take a clause's values (colours, sizes, files, places, things) for the parameters that an edit names."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import dropwhile, pairwise, takewhile
from typing import Any

from photoagent_cli.plan.model import literal
from photoagent_cli.planner.builtin.literals import tidy
from photoagent_cli.planner.builtin.phrases import Slot
from photoagent_cli.planner.builtin.tokens import NOUNS, VALUES, Token, Tokens, between, content, having, spelt, stretch

# A phrase with one of these in it is more than the name of a thing.
_COMMANDING = ("remove", "add", "make", "change", "too", "not", "fix", "keep", "stop", "percent", "purpose")
_DESCRIBING = ("thing", "goods", "region", "place", "color", "shade", "unknown", "guess", "adjective")


@dataclass(frozen=True)
class Variants:
    """Several values for one parameter, each with the label that names its file."""

    values: dict[str, str]


@dataclass
class Clause:
    """Tokens, and those of them that the reading has accounted for so far."""

    tokens: Tokens
    used: set[Token] = field(default_factory=set)
    # The words that named the edit. A value such as "4:5" can do that and still fill a slot.
    naming: set[Token] = field(default_factory=set)

    def free(self, *roles: str) -> list[Token]:
        return [token for token in having(self.tokens, *roles) if token not in self.used]

    def leftover(self) -> list[Token]:
        """A value stays over until a slot takes it, even if it named the edit."""
        unused = (token for token in content(self.tokens) if token not in self.used)
        return [token for token in unused if token not in self.naming or token.has(*VALUES)]

    def before(self, token: Token) -> list[Token]:
        """The token just before this one, if there is any."""
        return list(self.tokens[: self.tokens.index(token)][-1:])

    def take(self, *roles: str) -> Any:
        """The value of the first free token in one of these roles, tried in order."""
        for role in roles:
            for token in self.free(role):
                self.used.add(token)
                return token.roles[role]
        return None

    def describes_noun(self, token: Token) -> bool:
        """True of "red" in "the red jacket" and 红色的外套, but not in "make the jacket red"."""
        for following in self.tokens[self.tokens.index(token) + 1 :]:
            if not following.has("of", "adjective") or following.text == "of":
                return following.has(*NOUNS, "unknown") and not following.has("located")
        return False

    def same_breath(self, first: Token, second: Token) -> bool:
        return not having(between(self.tokens, first, second), "join")


def fill(slot: Slot, clause: Clause) -> Any:
    """The slot's value, or None if the clause has none."""
    if slot in _READERS:
        return _READERS[slot](clause)
    value = clause.take(slot)
    return literal(value) if isinstance(value, str) else value


def _old_color(clause: Clause) -> str | None:
    colors = clause.free("color")
    for color in colors if len(colors) == 2 else ():
        # "Red instead of blue".
        if negations := having(clause.before(color), "not", "isnt"):
            clause.used.update([*negations, color])
            return str(color.roles["color"])
    return clause.take("color") if colors and _is_old(colors, clause) else None


def _is_old(colors: Tokens, clause: Clause) -> bool:
    """Whether the first colour tells how the photo is now. If in doubt it does not, or it would be lost."""
    first, before = colors[0], clause.before(colors[0])
    if any(token.has("to") or (token.has("change") and token.is_chinese) for token in before):
        return False
    if len(colors) == 1 or not clause.same_breath(first, colors[1]):
        is_going = any(clause.same_breath(first, token) for token in having(clause.tokens, "remove", "transparent"))
        return clause.describes_noun(first) and is_going and len(having(clause.tokens, "region")) < 2
    gap = between(clause.tokens, first, colors[1])
    if having(gap, "region") and having(gap, "goods", "recoloring"):
        # 白底杯子换成绿色: each colour has its own noun.
        return False
    is_marked = any(token.has("from", "change") or token.text == "the" for token in before)
    is_epithet = not first.is_chinese and clause.describes_noun(first) and not clause.describes_noun(colors[1])
    if not first.is_chinese and having(gap, "make") and not is_marked:
        return False
    return bool(gap) and (is_marked or is_epithet or bool(having(gap, "to", "change", "make")))


def _listed_colors(clause: Clause, linked_by: tuple[str, ...]) -> list[Token]:
    colors = clause.free("color")
    if any(not token.has("color", *linked_by) for token in stretch(clause.tokens, colors)):
        return []
    clause.used.update(colors)
    return colors


def _colors(clause: Clause) -> Any:
    colors = clause.free("color")
    # In "make it navy, white background" the colours belong to different clauses.
    if len(colors) < 2 or (clause.describes_noun(colors[-1]) and having(clause.tokens, "photo")):
        return clause.take("color")
    # 红黄蓝 is a list, but "navy on white" is none.
    if any(between(clause.tokens, *pair) and clause.same_breath(*pair) for pair in pairwise(colors)):
        return None
    listed = _listed_colors(clause, ("join", "determiner", "link"))
    labels = {token.text.replace(" ", "-").lstrip("#"): token.roles["color"] for token in listed}
    return Variants(labels) if labels else None


def _colors_under(clause: Clause) -> Any:
    """The colours in "put it on black"."""
    colors = clause.free("color")
    return _colors(clause) if colors and having(clause.before(colors[0]), "against") else None


def _stops_of_color(clause: Clause) -> list[str] | None:
    return [token.roles["color"] for token in _listed_colors(clause, ("join", "to", "from"))] or None


def _position(clause: Clause) -> str | None:
    places = clause.free("place")
    parts = {part for token in places for part in token.roles["place"].split("-")}
    down, across = parts & {"top", "bottom"}, parts & {"left", "right"}
    if len(down) > 1 or len(across) > 1:
        return None
    clause.used.update(places, clause.free("corner"))
    return "-".join([*down, *across]) or ("center" if parts else None)


def _share(clause: Clause) -> float | None:
    percent = clause.take("percent")
    return clause.take("fraction") if percent is None else tidy(percent / 100)


def _growth(clause: Clause) -> float | None:
    """A factor above 1, for which "by 50%" and "to 150%" are the same."""
    share = _share(clause)
    return clause.take("times") if share is None else share + (share <= 1)


def _width_height(clause: Clause) -> Any:
    """800x600, or "800 wide and 600 high"."""
    sides, lengths = having(clause.tokens, "side"), clause.free("pixels", "number")
    if len(lengths) != 2 or sorted(side.roles["side"] for side in sides) != ["height", "width"]:
        return clause.take("width_height")
    clause.used.update(sides, lengths)
    values = [length.roles.get("pixels", length.roles.get("number")) for length in lengths]
    return values if sides[0].roles["side"] == "width" else values[::-1]


def _share_off(clause: Clause) -> float | None:
    share = _share(clause)
    return None if share is None else tidy(1 - share)


def _share_beside(clause: Clause, role: str) -> float | None:
    """The share that stands next to a word in this role: "opacity of 40%", "40% opacity"."""
    words = [token for token in clause.tokens if not token.is_glue or token.has("join")]
    pairs = list(pairwise(words))
    for word, number in [*pairs, *(pair[::-1] for pair in pairs)]:
        if word.has(role) and number in clause.free("percent", "fraction", "number"):
            clause.used.update((word, number))
            value = number.roles.get("percent", number.roles.get("number"))
            if value is None or (value < 1 and number.has("number")):
                return float(value or number.roles.get("fraction", 0))
            return tidy(value / 100)
    return None


def _opacity(clause: Clause) -> float | None:
    clear = _share_beside(clause, "transparent")
    return _share_beside(clause, "opacity") if clear is None else tidy(1 - clear)


def _inside_margin(clause: Clause) -> float | None:
    """The share that is left between a margin on either side."""
    margin = _share_beside(clause, "margin")
    return None if margin is None else tidy(1 - 2 * margin)


def _trim(clause: Clause) -> list[str] | None:
    """The box that is left when a share, or else a tenth, comes off the named sides, or else off all four."""
    places = clause.free("place")
    sides = {side for token in places for side in token.roles["place"].split("-")}
    share = _share(clause)
    if "center" in sides or not (sides or share):
        return None
    clause.used.update(places, clause.free("corner"))
    left, top, right, bottom = (
        100 * (share or 0.1) * (side in sides or not sides) for side in ("left", "top", "right", "bottom")
    )
    return [f"{length:g}%" for length in (left, top, 100 - left - right, 100 - top - bottom)]


def _goods(clause: Clause) -> bool | None:
    """Words for the product itself, which is the subject and need not be looked for by name."""
    words = [token for token in clause.free("goods", "region") if token.roles.get("region", "subject") == "subject"]
    words = [word for word in words if not _is_another_thing(word, clause)]
    owners = [token for token in clause.free("thing") if token.text.endswith("'s")]
    clause.used.update(words, owners if words else ())
    return True if words else None


def _is_another_thing(word: Token, clause: Clause) -> bool:
    """True of the hat in "add a shadow and a hat" and in "remove the background and the hat"."""
    if any(token.text in ("a", "an") for token in clause.before(word)):
        return True
    earlier = [token for token in content(clause.tokens) if token.start < word.start][-1:]
    if word.is_chinese and any(token.has("add", "also") for token in (*earlier, *clause.before(word))):
        return True
    is_listed = any(having(between(clause.tokens, token, word), "and", "list") for token in earlier)
    is_alone = not any(clause.same_breath(word, token) for token in content(clause.tokens) if token is not word)
    return is_listed and is_alone and not having(earlier, "goods")


def _description(clause: Clause) -> bool | None:
    """The words in "the ugly brick background", which tell how it is now and ask for nothing."""
    articles = [at for at, token in enumerate(clause.tokens) if token.text in ("the", "this", "that")]
    for at in articles:
        words = list(takewhile(lambda token: token not in clause.naming, clause.tokens[at + 1 :]))
        is_before_name = at + 1 + len(words) < len(clause.tokens)
        if (
            is_before_name
            and words
            and all(token.has("unknown", "guess", "thing", "adjective", "shade") for token in words)
        ):
            clause.used.update(words)
            return True
    return None


def _thing(clause: Clause) -> str | None:
    """A known noun, with the words around it that say which one."""
    nouns = [token for token in clause.free("thing") if token not in clause.naming]
    described = [token for token in clause.free(*NOUNS, "place", "corner", "adjective") if token not in clause.naming]
    phrase = stretch(clause.tokens, described)
    if not nouns or any(token not in described and not token.has("color") for token in content(phrase)):
        return None
    if not all(join.has("and", "list") for join in having(phrase, "join")):
        return None
    clause.used.update(phrase)
    return literal(spelt(phrase))


def _rest(clause: Clause) -> str | None:
    """Whatever else the clause says, as the name of a thing or the description of a scene."""
    nouns = [token for token in clause.free(*NOUNS) if token not in clause.naming]
    words = sorted({*clause.leftover(), *nouns}, key=lambda token: token.start)
    while words and words[0].has("degree") and not words[0].has("adjective"):
        words.pop(0)
    phrase = stretch(clause.tokens, words)
    if len(having(phrase, "quote")) > 1 or not any(map(_can_be_noun, phrase)) or not clause.naming.isdisjoint(phrase):
        return None
    for at, token in enumerate(phrase):
        is_verb = _commands(token) and not (token.uses and _is_epithet(token, clause))
        if (
            is_verb
            or _is_whole_background(token, clause)
            or token.has("transparent")
            or (token.has("to") and having(phrase[:at], "join") and having(phrase[at:], "color"))
            or (token.has("join") and not _lists_things(phrase[at + 1 :]))
        ):
            return None
    clause.used.update(phrase)
    return literal(spelt(phrase))


def _is_whole_background(token: Token, clause: Clause) -> bool:
    """True in "remove the ugly background", which is a cut-out, but not in "remove the background people"."""
    if token.roles.get("region") != "background" or token.has("located"):
        return False
    before = clause.tokens[clause.tokens.index(token) - 1]
    return not clause.describes_noun(token) and not before.has("link", "to")


def _lists_things(tokens: Tokens) -> bool:
    """For the words after "and". One that stands before "the" is a verb, known or not: "and warm the face"."""
    if not tokens[0].has("determiner", "join", "except") and not having(tokens, *NOUNS):
        return False
    opening = list(dropwhile(lambda token: token.is_glue, tokens))[:2]
    return not having(opening[1:], "determiner") or opening[0].has(*NOUNS, "except", "adjective")


def _can_be_noun(token: Token) -> bool:
    # "Coffee" and "snow" are colour names too.
    is_named_color = token.has("color") and not token.has("hue") and token.text.isalpha() and not token.is_chinese
    return is_named_color or token.has("thing", "goods", "unknown", "quote") or (token.has("guess") and not token.uses)


def _is_epithet(token: Token, clause: Clause) -> bool:
    """True of "sunny" in "a sunny beach", but not of "brighten" in "remove the dog, brighten face"."""
    before = clause.tokens[clause.tokens.index(token) - 1]
    return before.has("determiner", "adjective", "to") and clause.describes_noun(token)


def _commands(token: Token) -> bool:
    if token.has(*_DESCRIBING, "quote", "link", "number", "located") or token.text.endswith("ing"):
        return False
    return token.has(*_COMMANDING) or any(kind in ("says", "less", "names") for _, kind in token.uses)


_READERS: dict[Slot, Callable[[Clause], Any]] = {
    "old_color": _old_color,
    "colors": _colors,
    "stops_of_color": _stops_of_color,
    "position": _position,
    "pixels": lambda clause: clause.take("pixels", "number"),
    "degrees": lambda clause: clause.take("degrees", "number"),
    "times": lambda clause: clause.take("times") or _share(clause),
    "growth": _growth,
    "width_height": _width_height,
    "share": _share,
    "share_off": _share_off,
    "trim": _trim,
    "opacity": _opacity,
    "inside_margin": _inside_margin,
    "colors_under": _colors_under,
    "number": lambda clause: clause.take("number", "percent"),
    "goods": _goods,
    "description": _description,
    "thing": _thing,
    "rest": _rest,
}
