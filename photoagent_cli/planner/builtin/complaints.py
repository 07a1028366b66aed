"""Whether a clause tells how the photo is, or how it should be."""

from photoagent_cli.planner.builtin.clause import Clause
from photoagent_cli.planner.builtin.phrases import WordKind
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.tokens import Token, Tokens, content_words, having
from photoagent_cli.planner.builtin.word_lists import word_list


def describes(clause: Clause, word: Token, kind: WordKind) -> bool:
    """Whether the word says how the photo is ("it is dark", 照片模糊) and not how it should be."""
    tokens = clause.segment(word)
    at = tokens.index(word)
    if is_said_of_photo(word, tokens):
        return True
    is_had = having(tokens, Role.UNWANTED) or (having(tokens, Role.POSSESSING) and having(tokens, Role.TONE))
    if is_had and not having(tokens, Role.GIVING, Role.WISH, Role.ADD, Role.UP):
        return True
    others = [token for token in tokens if token is not word]
    if having(others, Role.MAKE, Role.CHANGE, Role.WISH, Role.LIKING, Role.TO, Role.ADD) or _is_heightened(others):
        return False
    is_adjective = kind in ("high", "low")
    # 暗了点 is "a bit too dark", where 暗点 is "a bit darker".
    if having(tokens, Role.STATE) or (is_adjective and having(tokens[at + 1 : at + 2], Role.CLOSING)):
        return True
    if degrees := having(tokens, Role.DEGREE):
        # "A bit dark" complains, where 暗一点 and "a bit darker" ask.
        is_portion = having(tokens, Role.TONE) or having(tokens[:at][-1:], Role.OF, Role.PORTION)
        is_faint = degrees[0].roles[Role.DEGREE] < 1 or kind == "low"
        return is_faint and not word.is_chinese and degrees[0].start < word.start and not is_portion
    if having(tokens, Role.PERSISTING) and is_adjective:
        return True
    before = tokens[:at]
    if word.is_chinese and is_adjective and content_words(before) and not content_words(tokens[at + 1 :]):
        # Chinese needs no "is": 颜色淡, 对比度低. But nobody faults a photo with 色彩鲜艳.
        return not (having(before, Role.DOWN, Role.REMOVE, Role.AGAIN) or word_list("pleasing").fullmatch(word.text))
    is_verb = tokens[-1].text == "一下" or word_list("pleasing").fullmatch(word.text)
    return bool(having(before, Role.PHOTO)) and not (having(before, Role.TONE) or content_words(before) or is_verb)


def _is_heightened(tokens: Tokens) -> bool:
    return any(not token.has(Role.PLAIN) for token in having(tokens, Role.UP))


def is_said_of_photo(word: Token, tokens: Tokens) -> bool:
    """Whether the word qualifies the photo itself: "this very dark photo", 很暗的照片."""
    at = tokens.index(word)
    before, after = [token for token in tokens[:at] if not token.has(Role.DEGREE)], tokens[at + 1 : at + 3]
    if word.is_chinese:
        is_attached = len(after) == 2 and after[0].has(Role.OF) and after[1].has(Role.PHOTO)
        return is_attached and not having(before, Role.WISH, Role.LIKING, Role.TO)
    return bool(before and having(after[:1], Role.PHOTO)) and before[-1].text in ("the", "this", "these", "my")


def is_wanted(fault: Token, clause: Clause) -> bool:
    """Whether what is usually a fault is asked for: "make it grainy", "a washed-out look", "a touch of haze"."""
    tokens = clause.segment(fault)
    at = tokens.index(fault)
    if is_said_of_photo(fault, tokens):
        return False
    if having(tokens[:at], Role.CAUSING, Role.WISH, Role.LIKING, Role.TO):
        return True
    if fault.is_chinese and having(tokens[at + 1 : at + 2], Role.DEGREE) and not having(tokens, Role.STATE, Role.TOO):
        # 过曝一点.
        return True
    is_portion = having(tokens[:at], Role.DEGREE) and having(tokens[:at], Role.OF, Role.PORTION)
    after = [token for token in tokens[at + 1 :] if not token.has(Role.OF) and token.text != "那样"]
    is_style = having(after[:1], Role.STYLING)
    # 照片灰蒙蒙的感觉 tells how it looks now.
    is_felt = at > 0 and tokens[-1].text == "感觉" and not having(tokens[:at], Role.STYLING, Role.RESEMBLING, Role.MAKE)
    return not (is_felt or having(tokens, Role.STATE, Role.POSSESSING)) and bool(is_portion or is_style)


def finds_no_fault(tokens: Tokens) -> bool:
    """Whether the clause only says that all is well: "there is enough contrast", "they aren't too dark"."""
    if having(tokens, Role.MAKE, Role.WISH, Role.ADD, Role.UP) and not having(tokens, Role.PLAIN):
        return False
    is_denied = having(tokens, Role.NOT, Role.ISNT) or any(token.text == "no longer" for token in tokens)
    if [token.text for token in having(tokens, Role.LACK)] == ["enough"]:
        return not (is_denied or having(tokens, Role.MAKE, Role.WISH, Role.LESS))
    is_told = any(not token.is_chinese for token in having(tokens, Role.STATE))
    return bool(is_told and is_denied and having(tokens, Role.TOO) and not having(tokens, Role.WISH))


def is_hinted_more(clause: Clause, words: Tokens) -> bool:
    """Whether a degree implies "more", as in "a bit of contrast" but not in "tweak the contrast a bit"."""
    degrees = having(clause.tokens, Role.DEGREE, Role.PORTION)
    if not degrees or having(clause.tokens, Role.ADJUSTING, Role.CHANGE, Role.FIX, Role.STATE):
        return False
    return all(degrees[0].start < word.start for word in words)
