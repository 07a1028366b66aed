"""Words that may pick some photos, spare something or ask for more. Nothing may leave them out as a remark.

They are told by the form of their phrase, so that an unlisted word counts too: "the unsold items", 售罄的调暗.
"""

from itertools import takewhile

from photoagent_cli.planner.builtin.lexer import tokenize
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.spelling import normalize
from photoagent_cli.planner.builtin.tokens import (
    NOUNS,
    RECIPES,
    VALUES,
    Token,
    Tokens,
    content_words,
    having,
    segment_of,
)
from photoagent_cli.planner.builtin.word_lists import word_list

_CUES = (Role.LIMITING, Role.CLOSES_CONDITION, Role.PICKING, Role.PARTITIVE, Role.SUBSET_HEAD, Role.PHOTO_NAME)
_NAMES_ALL = (Role.OCCASION, Role.GOODS, Role.PERSON, Role.PHOTO, Role.RECIPE_CUE, Role.FORMAT)
_BINDING = ("几张", "不能", "不许", "不准", "不得", "不可以", "必须")
_ENDINGS = ("的", "款", "批", "组")
_ORDERING = (*VALUES, Role.MAKE, Role.CHANGE, Role.ADD, Role.SIZING, Role.SAVING, Role.COLON, Role.SIDE)


def may_restrict(instruction: str, start: int, end: int, *, by_form: bool = True) -> bool:
    """Whether the words between these two places in the request may restrict it or add to it.

    Without `by_form`, a listed word must show it: "the mill vibrates" has the form of "the unsold items"."""
    tokens = tokenize(instruction)
    before, after = [token for token in tokens if token.end <= start], [token for token in tokens if token.start >= end]
    # The words may be half of a phrase: 封面 in 封面已经好了, or "I took today" after "the photos".
    is_after_photos = len(before) > 1 and before[-2].text == "the" and before[-1].has(Role.PHOTO, Role.SUBSET_HEAD)
    opening = before[-2:] if is_after_photos else []
    words = [*opening, *tokens[len(before) : len(tokens) - len(after)], *takewhile(_goes_on, after)]
    # A listed phrase may end in words that ask for nothing elsewhere: "sold separately", 不卖了.
    tail = [*takewhile(lambda word: word.has(Role.FILLER) and not word.has(Role.JOIN), after)]
    is_listed = word_list("picking").search(normalize(instruction), start, tail[-1].end if tail else end)
    if is_listed or any(map(_is_cue, words)) or having(words[:1], Role.IF):
        return True
    words = [word for word in words if not word.has(Role.JOIN, Role.REASON) or word.text.endswith("的")]
    if _tells_of_goods(words) or _is_list_item(words, before):
        return True
    # "So the label is legible" is what the order is for.
    is_aim = having(before[-1:], Role.PURPOSE) and word_list("results").search(normalize(instruction), start, end)
    openers = (_opens_subset, _opens_wish) if is_aim else (_opens_subset, _opens_wish, _opens_claim)
    return by_form and any(
        ends_topic(word, tokens) if word.is_chinese else any(opens(words[at:]) for opens in openers)
        for at, word in enumerate(words)
    )


def _is_list_item(words: Tokens, before: Tokens) -> bool:
    """Whether a bare noun is one more object of the last verb: "reduce the noise, the flash"."""
    is_noun = len(words) == 2 and words[0].text == "the" and having(before[-1:], Role.JOIN)
    return bool(is_noun and having(before, Role.REMOVE, Role.DOWN, Role.UP, Role.FIX))


def _tells_of_goods(words: Tokens) -> bool:
    """Whether something other than a fault is said of goods: 香皂下架了, "the plates don't matter"."""
    if any(word.looks_plural for word in having(words, Role.GOODS)) and having(words, Role.DENYING):
        return not any(word.named_edits for word in content_words(words))
    is_topic = any(word.is_chinese and not word.has(Role.REGION) for word in having(words[:1], Role.GOODS))
    is_fault = any(word.named_edits or word.has(Role.TOO, Role.LACK) for word in content_words(words[1:]))
    return is_topic and bool(having(words[1:], Role.CLOSING, Role.ISNT)) and not is_fault


def _goes_on(token: Token) -> bool:
    is_tail = token.has(Role.COMPARISON, Role.LIMITING, Role.CLOSES_CONDITION, Role.SUBSET_HEAD)
    return token.is_chinese and (is_tail or token.text.endswith((*_ENDINGS, "后")))


def _is_cue(word: Token) -> bool:
    if word.is_chinese:
        return word.has(*_CUES) or word.text in _BINDING or (word.has(Role.SKIP) and not word.has(Role.NOT))
    # "Some were shot indoors" tells how the photos differ, and "the old one" is more often a thing.
    return word.has(*_CUES) and word.last_word not in ("are", "were", "one")


def _opens_subset(words: Tokens) -> bool:
    """Whether a plural is more than a mention of all the photos: "the outtakes", "the photos Maria sent", "nos 3-7"."""
    first, *after = words
    is_photos = first.has(Role.PHOTO) and not first.has(Role.PRONOUN, Role.DETERMINER, Role.STATE)
    if is_photos or first.text in ("numbers", "nos"):
        return bool(having(after[:1], Role.NUMBER, Role.RELATIVE))
    if first.text not in ("the", "those"):
        return False
    phrase = list(takewhile(lambda word: word.has(Role.PHOTO) or not word.is_function_word, after))
    head = next((at for at, word in enumerate(phrase) if _is_plural(word)), None)
    if having(phrase[:1], Role.PLACE, Role.ADJECTIVE) and (head is not None or len(phrase) == 1):
        return True
    if head is None:
        return first.text == "those" and bool(having(phrase[:1], Role.UNKNOWN))
    if phrase[head].has(Role.PHOTO) and having(after[head + 1 : head + 2], Role.UNKNOWN, Role.NARRATOR, Role.REMARK):
        return True
    return any(not word.has(*_NAMES_ALL) for word in having(phrase[: head + 1], Role.UNKNOWN, Role.ADJECTIVE))


def _is_plural(word: Token) -> bool:
    is_noun = word.has(Role.UNKNOWN, Role.THING, *_NAMES_ALL) and not word.has(Role.KEEP, Role.CLOSES_REASON)
    is_verb = word_list("verbs").fullmatch(word.text)
    return word.text == "stuff" or (is_noun and word.looks_plural and not is_verb)


def _opens_wish(words: Tokens) -> bool:
    """Whether an unlisted verb is wished for: "need them laminated", "need debanding"."""
    verbs = having([word for word in words[1:3] if not word.has(Role.PHOTO)][:1], Role.UNKNOWN)
    return words[0].has(Role.WISH, Role.RESEMBLING) and any(verb.text.endswith(("ed", "ing")) for verb in verbs)


def _opens_claim(words: Tokens) -> bool:
    """Whether something in the photo is spoken of, and no fault named: "the monogram is important"."""
    if words[0].text not in ("the", "that", "her", "his") or len(words) < 3:
        return False
    noun, rest = words[1], words[2:]
    is_thing = noun.has(Role.UNKNOWN, Role.THING, Role.PART) and not noun.has(*_NAMES_ALL)
    is_claim = rest[0].text in ("is", "are", "can't", "cannot", "must", "should", "could", "needs", "wants")
    return (
        is_thing and is_claim and not any(word.named_edits or word.has(Role.TOO, Role.MORE, *VALUES) for word in rest)
    )


def ends_topic(word: Token, tokens: Tokens) -> bool:
    """Whether 的, 款 or 批 ends the topic of an order: 没卖掉的压缩一下, 打折款：暖一点."""
    if not word.text.endswith(_ENDINGS) or word.has(Role.DEMONSTRATIVE, Role.JOIN):
        return False
    segment = segment_of(tokens, word)
    at = segment.index(word)
    after = [each for each in segment[at + 1 :] if not each.has(Role.FILLER) or each.has(Role.COLON)]
    words = content_words(after)
    # In 手机拍的heic转jpg, the format is the noun.
    has_noun = (
        having(after[:1], Role.PHOTO) or having(words[:2], *NOUNS, *RECIPES) or having(words[:-1][:1], Role.FORMAT)
    )
    if not after or (has_noun and not after[0].has(Role.MAKE, Role.CHANGE)) or having(segment[:at], Role.DEMONSTRATIVE):
        return False
    return after[0].has(*_ORDERING) or any(kind in ("says", "less") for _, kind in after[0].uses)
