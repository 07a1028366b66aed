"""Words that may pick some photos or spare something. Nothing may leave them out as a remark.

They are told by the form of their phrase, so that an unlisted word counts too: "the unsold items", 售罄的调暗.
"""

from itertools import takewhile

from photoagent_cli.planner.builtin.lexer import tokenize
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.tokens import NOUNS, RECIPES, VALUES, Token, Tokens, content_words, having, segment_of

_CUES = (Role.LIMITING, Role.PARTITIVE, Role.SUBSET_HEAD, Role.PHOTO_NAME)
_NAMES_ALL = (Role.OCCASION, Role.GOODS, Role.PERSON, Role.PHOTO, Role.RECIPE_CUE, Role.FORMAT)
_ENDINGS = ("的", "款", "批", "组")
_ORDERING = (*VALUES, Role.MAKE, Role.CHANGE, Role.ADD, Role.SIZING, Role.SAVING, Role.COLON, Role.SIDE)


def may_restrict(instruction: str, start: int, end: int) -> bool:
    """Whether the words between these two places in the request may restrict it."""
    tokens = tokenize(instruction)
    words = [token for token in tokens if start < token.end and token.start < end]
    # The words may be half of a phrase: 封面 in 封面已经好了, or "I took today" after "the photos".
    before, after = [token for token in tokens if token.end <= start], [token for token in tokens if token.start >= end]
    words = [*before[-2:] * _ends_mention(before), *words, *takewhile(_goes_on, after)]
    # "Some were shot indoors" tells how the photos differ.
    cues = [word for word in having(words, *_CUES) if not word.text.endswith((" are", " were", "one"))]
    if cues or any(word.has(Role.SKIP) and not word.has(Role.NOT) and word.is_chinese for word in words):
        return True
    words = [word for word in words if not word.has(Role.JOIN, Role.REASON) or word.text.endswith("的")]
    return any(_picks_in_chinese(word, tokens) if word.is_chinese else _picks(word, words) for word in words)


def _ends_mention(tokens: Tokens) -> bool:
    return len(tokens) > 1 and tokens[-2].text == "the" and tokens[-1].has(Role.PHOTO)


def _goes_on(token: Token) -> bool:
    return token.is_chinese and (token.has(Role.COMPARISON, Role.LIMITING) or token.text.endswith((*_ENDINGS, "后")))


def _picks(article: Token, words: Tokens) -> bool:
    """Whether "the" opens a plural that is more than a mention: "the outtakes", "the photos Maria sent"."""
    if article.text not in ("the", "those"):
        return False
    after = words[words.index(article) + 1 :]
    phrase = list(takewhile(lambda word: word.has(Role.PHOTO) or not word.is_function_word, after))
    head = next((at for at, word in enumerate(phrase) if _is_plural(word)), None)
    if head and having(phrase[head - 1 : head], Role.OCCASION, Role.PERSON) and not having(phrase[head : head + 1], Role.PHOTO):
        # In "the magazine insists", the last word is a verb.
        return False
    if head is None:
        return article.text == "those" and bool(having(phrase[:1], Role.UNKNOWN))
    is_qualified = phrase[head].has(Role.PHOTO) and having(after[head + 1 : head + 2], Role.UNKNOWN, Role.NARRATOR, Role.REMARK)
    unlisted = [word for word in having(phrase[: head + 1], Role.UNKNOWN, Role.ADJECTIVE) if not word.has(*_NAMES_ALL)]
    return bool(is_qualified or unlisted)


def _is_plural(word: Token) -> bool:
    return word.text == "stuff" or (word.text.endswith("s") and not word.text.endswith(("ss", "'s", "ms", "us")))


def _picks_in_chinese(word: Token, tokens: Tokens) -> bool:
    """Whether 的, 款 or 批 ends the topic of an order: 没卖掉的压缩一下, 打折款：暖一点."""
    if not word.text.endswith(_ENDINGS) or word.has(Role.DEMONSTRATIVE):
        return False
    segment = [word] if word.has(Role.JOIN) else segment_of(tokens, word)
    at = segment.index(word)
    after = [each for each in segment[at + 1 :] if not each.has(Role.FILLER) or each.has(Role.COLON)]
    is_attribute = having(after[:1], Role.PHOTO) or having(content_words(after)[:2], *NOUNS, *RECIPES)
    if not after or is_attribute or having(segment[:at], Role.DEMONSTRATIVE):
        return False
    if after[0].has(Role.FORMAT) and content_words(after[1:]):
        # In 手机拍的heic转jpg, the format is the noun.
        return False
    return after[0].has(*_ORDERING) or any(kind in ("says", "less") for _, kind in after[0].uses)
