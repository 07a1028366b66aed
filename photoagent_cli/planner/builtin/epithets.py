"""Words that tell how a part is now, and ask for nothing: "darken the bright sky", 把偏暗的背景调亮."""

from dataclasses import replace
from itertools import takewhile

from photoagent_cli.planner.builtin.captions import to_next_pause
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.tokens import NOUNS, Token, Tokens, content_words, having, segment_of
from photoagent_cli.planner.builtin.vocabulary import vocabulary

_DEFINITE = ("the", "this", "that", "these", "those", "his", "her", "their", "my", "our", "its")
_WANTING = (Role.WISH, Role.LIKING, Role.ADD, Role.TO, Role.CHANGE, Role.CAUSING)


def mark_epithets(tokens: list[Token]) -> list[Token]:
    marked: dict[Token, Token] = {}
    for at, word in enumerate(tokens):
        is_quality = word.has(Role.PLAIN) or any(kind in ("high", "low", "faults", "excess") for _, kind in word.uses)
        if is_quality and not word.has(Role.JOIN, *NOUNS):
            clause = segment_of(tokens, word)
            marked |= _as_epithet(word, clause) or _as_fault(word, clause, tokens[at + 1 :])
    return [marked.get(token, token) for token in tokens]


def _as_epithet(word: Token, clause: Tokens) -> dict[Token, Token]:
    """The word and its degree without their edits, if they stand before a noun that gets an order of its own."""
    at = clause.index(word)
    grades = list(takewhile(lambda each: each.has(Role.DEGREE, Role.TOO, Role.LEADING), clause[:at][::-1]))
    before, after = clause[: at - len(grades)], clause[at + 1 :]
    if not after[word.is_chinese :] or having(clause, Role.KEEP) or not _is_attributive(word, before, after):
        return {}
    noun, *rest = after[word.is_chinese :]
    # A colour says which thing, unless it is a cast: "the yellow light", 发黄的脸.
    is_cast = (noun.has(Role.TONE) or noun.text.startswith("light") or grades) and not having(clause, Role.TO)
    if (word.has(Role.COLOR) and not is_cast) or not _has_own_order(word, noun, [*before, *rest]):
        return {}
    # There is one sky, but "the bright window" may be one of several.
    is_which = noun.has(*NOUNS) and not noun.has(Role.SKY, Role.REGION, Role.PART)
    is_which &= noun.looks_plural or not noun.has(Role.WARES)
    roles = {Role.ADJECTIVE if is_which else Role.FILLER: True}
    return {each: replace(each, roles=roles, uses=(), parts=()) for each in (*grades, word)}


def _as_fault(word: Token, clause: Tokens, later: list[Token]) -> dict[Token, Token]:
    """A bare quality as the fault that the next order cures: "blurry, sharpen it"."""
    before = clause[: clause.index(word)]
    order = content_words(to_next_pause(later, len(having(later[:1], Role.JOIN))))
    order = [each for each in order if not each.has(Role.DEGREE, Role.UP)]
    if len(order) != 1 or content_words(before) or having(before, Role.MAKE, *_WANTING):
        return {}
    cures = ("says", "names") if having(later[:2], Role.UP) else ("says",)
    asked = [edit for edit, kind in order[0].uses if kind in cures and not edit.beside]
    # Sharpening and undoing blur are two entries of one tool.
    tools = {vocabulary().tool_of[edit] for edit in asked if edit.level}
    lows = [
        edit for edit, kind in word.uses if kind == "low" and (edit in asked or vocabulary().tool_of[edit] in tools)
    ]
    return {word: replace(word, uses=tuple((edit, "faults") for edit in lows))} if lows else {}


def _is_attributive(word: Token, before: Tokens, after: Tokens) -> bool:
    # "The dark photos" may be some of them.
    if any(each.looks_plural or each.is_chinese for each in having(after[:3], Role.PHOTO)):
        return False
    if word.is_chinese:
        return after[0].text == "的" and not having(before, *_WANTING)
    is_object = any(edit.dials and kind in ("says", "less") for each in before[-1:] for edit, kind in each.uses)
    return any(each.text in _DEFINITE for each in before[-1:]) or (is_object and after[0].has(*NOUNS))


def _has_own_order(word: Token, noun: Token, others: Tokens) -> bool:
    """Whether the other words say what to do without it, as those of "fix the dark sky" do not."""
    owners = {edit for edit, kind in noun.uses if kind == "beside" and edit.dials}
    is_aspect = any(kind in ("names", "allows") and edit.has_amount for edit, kind in noun.uses)
    if not (owners or is_aspect or noun.has(*NOUNS, Role.PHOTO)):
        return False
    for other in others:
        for edit, kind in other.uses:
            is_plain = not (edit.needs or edit.beside or edit.alone or other.has(Role.UP, Role.DOWN, Role.FIX))
            is_plain |= edit in owners or (other.has(Role.HUE) and noun.has(Role.SKY))
            if is_plain and kind in ("says", "less", "high", "low", "names"):
                return True
    if noun.roles.get(Role.REGION) == "background" and having(others, Role.REMOVE, Role.CHANGE):
        return True
    # "Boost the dull colours" and "reduce the high contrast" go against the word. A cast has no such poles.
    kinds = {kind for edit, kind in word.uses if edit.dials and edit.dials.keys().isdisjoint(("warmth", "tint"))}
    is_low = kinds & {"low", "faults"} or word.has(Role.DOWN)
    is_high = kinds & {"high", "excess"} or word.has(Role.UP)
    if noun.has(Role.REGION, Role.SKY):
        return bool(is_low and having(others, Role.UP) and not having(others, Role.FIX))
    is_quantity = any(kind == "names" and edit.dials for edit, kind in noun.uses) and not noun.has(Role.TONAL)
    return is_quantity and bool((is_low and having(others, Role.UP)) or (is_high and having(others, Role.DOWN)))
