"""Whether a clause tells how the photo is, or how it should be."""

from photoagent_cli.planner.builtin.phrases import WordKind
from photoagent_cli.planner.builtin.reading import Clause
from photoagent_cli.planner.builtin.tokens import Token, Tokens, content, having


def describes(clause: Clause, word: Token, kind: WordKind) -> bool:
    """True if the word says how the photo is ("it is dark", 照片模糊) and not how it should be."""
    tokens = clause.breath(word)
    at = tokens.index(word)
    if is_said_of_photo(word, tokens):
        return True
    is_had = having(tokens, "unwanted") or (having(tokens, "possessing") and having(tokens, "tone"))
    if is_had and not having(tokens, "giving", "wish", "add", "up"):
        return True
    others = [token for token in tokens if token is not word]
    if having(others, "make", "change", "wish", "liking", "to", "add") or _is_heightened(others):
        return False
    is_adjective = kind in ("high", "low")
    # 暗了点 is "a bit too dark", where 暗点 is "a bit darker".
    if having(tokens, "state") or (is_adjective and having(tokens[at + 1 : at + 2], "closing")):
        return True
    if degrees := having(tokens, "degree"):
        # "A bit dark" complains, where 暗一点 and "a bit darker" ask.
        is_faint = degrees[0].roles["degree"] < 1 or kind == "low"
        return is_faint and not word.is_chinese and degrees[0].start < word.start and not having(tokens, "tone")
    if having(tokens, "persisting") and is_adjective:
        return True
    before = tokens[:at]
    if word.is_chinese and is_adjective and content(before) and not content(tokens[at + 1 :]):
        # Chinese needs no "is": 颜色淡, 对比度低.
        return not having(before, "down", "remove", "again")
    return bool(having(before, "photo")) and not having(before, "tone") and not content(before)


def _is_heightened(tokens: Tokens) -> bool:
    return any(not token.has("plain") for token in having(tokens, "up"))


def is_said_of_photo(word: Token, tokens: Tokens) -> bool:
    """True of "dark" in "this very dark photo" and 很暗的照片."""
    at = tokens.index(word)
    before, after = [token for token in tokens[:at] if not token.has("degree")], tokens[at + 1 : at + 3]
    if word.is_chinese:
        is_attached = len(after) == 2 and after[0].has("of") and after[1].has("photo")
        return is_attached and not having(before, "wish", "liking", "to")
    return bool(before and having(after[:1], "photo")) and before[-1].text in ("the", "this", "these", "my")


def is_wanted(fault: Token, clause: Clause) -> bool:
    """Whether what is usually a fault is asked for: "make it grainy", "a washed-out look", "a touch of haze"."""
    tokens = clause.breath(fault)
    at = tokens.index(fault)
    if is_said_of_photo(fault, tokens):
        return False
    if having(tokens[:at], "causing", "wish", "liking", "to"):
        return True
    is_portion = having(tokens[:at], "degree") and having(tokens[:at], "of", "portion")
    is_style = having([token for token in tokens[at + 1 :] if not token.has("of")][:1], "styling")
    return not having(tokens, "state", "possessing") and bool(is_portion or is_style)


def is_hinted_more(clause: Clause, words: Tokens) -> bool:
    """For a quantity with a degree but no direction: "a bit of contrast" is more, "tweak the contrast a bit" either."""
    degrees = having(clause.tokens, "degree", "portion")
    if not degrees or having(clause.tokens, "adjusting", "change", "fix", "state"):
        return False
    return all(degrees[0].start < word.start for word in words)
