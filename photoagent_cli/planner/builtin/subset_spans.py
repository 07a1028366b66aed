"""Where a phrase about the photos begins and ends. English puts its qualifiers on both sides, and Chinese before."""

from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.tokens import NOUNS, VALUES, Token, Tokens, content_words, having, segment_of

Span = tuple[int, int]

_LONGEST_QUALIFIER = 4
_FACTS = (Role.CONDITION, Role.FORMAT, Role.OCCASION)
_HEADS = (Role.PHOTO, Role.SUBSET_HEAD)
_LIMITS = (Role.PIXELS, Role.BYTES, Role.NUMBER, Role.DATE, Role.QUOTE, Role.PHOTO_NAME)
_NAMING_NOUNS = (Role.THING, Role.GOODS, Role.OCCASION, Role.UNKNOWN)
# After one of these, a phrase says what the photos are to become: "as png files", 做成白底的图.
_GOALS = (Role.TO, Role.MAKE, Role.CHANGE, Role.WISH, Role.LIKING, Role.ADD, Role.SAVING, Role.GENERATE)


def is_quality(token: Token) -> bool:
    return any(kind in ("high", "low", "faults", "excess") for _, kind in token.uses) and not token.has(Role.OCCASION)


def english_span(tokens: Tokens, at: int) -> Span | None:
    """The phrase whose head is at this index, if it says more than "the photos"."""
    head, after = tokens[at], tokens[at + 1 :]
    if head.has(Role.PARTITIVE, Role.OTHERS):
        return None if head.has(Role.OTHERS) and having(after[:1], Role.OF, *NOUNS) else (at, at + 1)
    if head.has(Role.IF):
        opening = [token for token in after[:2] if token.text not in ("a", "an", "the", "any")][:1]
        length = _relative_length(after) if having(opening, Role.PHOTO, Role.COMPARISON, Role.TOO, *_FACTS) else 0
        return (at, at + 1 + length) if length else None
    is_plural = head.text.endswith("s") or head.has(Role.SUBSET_HEAD)
    is_qualifier = any(not noun.has(Role.PRONOUN, Role.DETERMINER) for noun in having(after[:1], *_HEADS))
    is_qualifier |= head.has(Role.DETERMINER) and bool(having(after[:1], Role.OCCASION, *NOUNS))
    if is_qualifier or (head.has(Role.CONDITION) and not (is_plural or head.has(Role.FORMAT))):
        return None
    if head.has(Role.FORMAT):
        if _continues_formats(after) or _is_written(tokens, at):
            return None
        is_topic = having(after[:1], Role.STATE, Role.TOO, Role.KEEP, Role.SKIP, Role.EXCEPT) and _is_chinese_topic(
            tokens, at
        )
        # 只处理jpg.
        if is_topic or (
            having(tokens[max(at - 2, 0) : at - 1], Role.ONLY) and having(tokens[at - 1 : at], Role.ADJUSTING)
        ):
            return _qualifiers_start(tokens, at), at + 1
        if (not is_plural and not _is_converted(after)) or _is_setting(tokens[max(at - 1, 0) : at]):
            return None
    elif head.has(Role.EVERY) and having(after[:1], Role.RELATIVE) and not after[0].has(Role.DETERMINER):
        return at, at + 1 + _relative_length(after)
    elif not head.has(Role.PHOTO, Role.SUBSET_HEAD) or head.has(Role.PRONOUN, Role.SUBSET):
        return None
    earlier = [token for token in segment_of(tokens, head) if token.start < head.start]
    if head.text in ("one", "ones", "those") and having(earlier, Role.REMOVE) and having(earlier, Role.PERSON):
        # "Remove the people except the one in white".
        return None
    start = _qualifiers_start(tokens, at)
    if any(token.text in ("a", "an") for token in tokens[max(start - 1, 0) : start]) and not head.text.endswith("s"):
        return None
    if having(tokens[max(start - 1, 0) : start], Role.WISH) and having(tokens[start : start + 1], Role.RATIO):
        # "I need square pics that are brighter".
        return None
    is_general = is_plural or head.text in ("those", "any")
    is_general |= bool(having(tokens[max(start - 1, 0) : at + 1], Role.EVERY))
    end = at + 1 + _trailing_length(tokens, start, at, is_general)
    words = tokens[start:end]
    if not having(words[:1], Role.DETERMINER) and end == at + 1 and not _is_object(tokens, start, end):
        return None
    if not is_general and any(map(is_quality, words)):
        # In "this torn photo of my mum", the adjective is a complaint.
        return (at, end) if end > at + 1 else None
    is_bare = not content_words(words) and not having(words, *_FACTS, Role.ADJECTIVE, Role.RELATIVE)
    return None if is_bare else (start, end)


def _is_setting(tokens: Tokens) -> bool:
    """Whether the word tells how to write the format after it: "progressive jpegs"."""
    return any(kind == "says" and edit.anywhere for token in tokens for edit, kind in token.uses)


def _is_chinese_topic(tokens: Tokens, at: int) -> bool:
    """Whether a format opens a Chinese clause as what it speaks of: png太大了, gif不要动."""
    return tokens[at + 1].is_chinese and not having(tokens[max(at - 1, 0) : at], *_GOALS, *VALUES, Role.KEEP)


def _continues_formats(after: Tokens) -> bool:
    return bool(having(after[:1], Role.JOIN) and having(after[1:2], Role.FORMAT))


def _is_written(tokens: Tokens, at: int) -> bool:
    """Whether the request's one format is what to write: "export JPGs at 2000 px", but not "export the JPGs"."""
    is_object = at > 0 and tokens[at - 1].text in ("export", "save", "output", "deliver")
    return is_object and len(having(tokens, Role.FORMAT)) == 1 and not having(tokens, Role.ONLY)


def _is_converted(after: Tokens) -> bool:
    """Whether the format before these tokens is the one to read: "png to jpg", png转成jpg."""
    words = [word for word in content_words(after) if not word.has(Role.SAVING, Role.RECEDING)][:1]
    gap = [token for token in after if words and token.start < words[0].start]
    return bool(
        having(words, Role.FORMAT) and having(gap, Role.TO, Role.MAKE, Role.CHANGE) and not having(gap, Role.JOIN)
    )


def _qualifiers_start(tokens: Tokens, at: int) -> int:
    """Back to the determiner, or without one, over the words that can only qualify photos."""
    known = at
    for start in range(at - 1, max(at - _LONGEST_QUALIFIER - 3, -1), -1):
        token = tokens[start]
        if token.has(Role.DETERMINER):
            return known if token.text in ("a", "an") else start
        is_listed = (
            token.has(Role.JOIN)
            and having(tokens[start - 1 : start], Role.FORMAT)
            and not having(tokens[max(start - 2, 0) : start - 1], Role.TO, Role.MAKE)
            and tokens[start + 1].has(Role.FORMAT)
        )
        if is_listed or token.has(*_FACTS, Role.COMPARISON, Role.ADJECTIVE, Role.ISNT) or is_quality(token):
            known -= known == start + 1
        elif (
            not (
                token.has(*_NAMING_NOUNS, Role.COLOR, Role.NUMBER, Role.COUNT, Role.DEGREE)
                or token.uses
                or token.text == "'"
            )
            or token.has(Role.JOIN, Role.PHOTO, Role.LINK, *_GOALS, Role.REMOVE)
            or token.text.endswith("n't")
            or (token.uses and not tokens[at].text.endswith("s"))
        ):
            break
    return known


def _is_object(tokens: Tokens, start: int, end: int) -> bool:
    """Whether a phrase with no determiner is what an edit acts on: "sharpen png files", not "export png files"."""
    before = [token for token in segment_of(tokens, tokens[start]) if token.start < tokens[start].start]
    after = [token for token in segment_of(tokens, tokens[end - 1]) if token.start >= tokens[end - 1].end]
    words = tokens[start:end]
    if all(token.has(Role.OCCASION, Role.PHOTO) and not token.has(Role.CONDITION) for token in words):
        return True
    is_marked = having(before[-1:], Role.EXCEPT, Role.SKIP, Role.LINK, Role.EVERY) or having(words, Role.SUBSET_HEAD)
    is_marked += having(after[:1], Role.ONLY)
    is_topic = having(after[:1], Role.COLON, Role.TO, Role.WISH, Role.STATE) or any(map(_is_verb, after[:1]))
    is_acted_on = any(_is_verb(token) and not token.has(Role.SAVING) for token in before[-1:])
    is_changed = having(before[-1:], Role.ONLY, Role.MAKE, Role.SAVING) and content_words(after)
    return bool(is_marked or is_topic or is_acted_on or is_changed or _is_converted(after))


def _is_verb(token: Token) -> bool:
    return not token.has(*VALUES) and any(kind in ("says", "less") and not edit.anywhere for edit, kind in token.uses)


def _trailing_length(tokens: Tokens, start: int, at: int, is_general: bool) -> int:
    """How many tokens after the head qualify it: "over 2 MB", "that are dark", "with faces", "of my mum"."""
    after = tokens[at + 1 :]
    if not after:
        return 0
    first = after[0]
    is_stressed = (
        tokens[at].has(Role.SUBSET_HEAD)
        or tokens[at].text == "those"
        or having(tokens[start - 1 : start], Role.ONLY, Role.EXCEPT, Role.SKIP)
    )
    if is_general and first.has(Role.RELATIVE):
        return 1 + _relative_length(after[1:])
    if is_general and first.has(Role.COMPARISON):
        # "Make the photos under 500 KB" sets a limit.
        before = [token for token in segment_of(tokens, first) if token.start < tokens[start].start]
        is_limit = first.roles[Role.COMPARISON] in ("under", "narrower", "at least")
        is_limit |= (
            bool(having(before, Role.GIVING, Role.WISH)) and len(content_words(segment_of(after, first)[1:])) < 2
        )
        is_sizing = all(token.has(Role.SIZING, Role.SAVING) for token in content_words(before))
        length = _relative_length(after)
        # In "convert the photos under 1 MB to PNG", the verb has another goal.
        has_goal = [word.text for word in after[length:][:1]] == ["to"] and having(after[length + 1 :][:1], *VALUES)
        is_limit &= not (has_goal and having(before, Role.SAVING))
        return length if is_stressed or not (is_limit and is_sizing) else 0
    if is_general and first.has(Role.HAVING) and first.text not in ("have", "has"):
        nouns = content_words(after[1:3])[:1]
        is_topic = segment_of(tokens, first)[0] is tokens[start]
        is_findable = any(
            noun.has(Role.CONDITION, Role.PERSON) and (is_topic or not noun.has(Role.TRANSPARENT)) for noun in nouns
        )
        is_findable |= bool(having(after[:5], Role.RELATIVE_TAIL) and having(nouns, *_NAMING_NOUNS))
        return _relative_length(after) if is_stressed or is_findable or first.text not in ("with", "without") else 0
    if first.has(Role.FROM) and having(after[1:2], Role.COMPARISON):
        return _relative_length(after)
    if first.text in ("of", "from") or (is_stressed and first.has(Role.LINK)):
        return _noun_phrase_length(after)
    return 0


def _relative_length(tokens: Tokens) -> int:
    """Up to the end of the first thing that is said of the photos, with a side that follows a length."""
    for at, token in enumerate(tokens):
        if token.has(Role.JOIN, Role.COLON) or (token.has(Role.TO) and at):
            return at
        is_lead = token.has(Role.COMPARISON, Role.HAVING, Role.RELATIVE, Role.DEGREE, Role.TOO, Role.NOT, Role.ISNT)
        if token.has(Role.CONDITION) or not (token.is_function_word or is_lead):
            return at + 1 + len(having(tokens[at + 1 : at + 2], Role.SIDE, Role.RELATIVE_TAIL))
    return len(tokens)


def _noun_phrase_length(tokens: Tokens) -> int:
    """The length of "of my mum and dad" or "from 2023", or 0 if no such phrase opens these tokens."""
    length = 0
    for at, token in enumerate(tokens[1:], 1):
        is_year = at == 1 and token.has(Role.NUMBER, Role.DATE) and not having(tokens[2:3], Role.TO)
        is_noun = token.has(*_NAMING_NOUNS) and not (length == at and token.has(Role.UNKNOWN))
        is_second = token.has(Role.AND) and length == at and having(tokens[at + 1 : at + 3], Role.PERSON)
        if is_year or is_noun or token.text in ("me", "us", "i"):
            length = at + 1
        elif not (is_second or (token.has(Role.DETERMINER, Role.ADJECTIVE, Role.COLOR) and length != at)):
            break
    return length


def chinese_span(tokens: Tokens, at: int) -> Span | None:
    """The phrase whose head is at this index: 横图, png图片, 超过2MB的照片, or with no noun, 暗的."""
    head, after = tokens[at], tokens[at + 1 : at + 2]
    if head.has(Role.IF):
        # The condition ends at a pause, or at 就 or 的话.
        ends = (
            each
            for each in range(at + 1, len(tokens))
            if tokens[each].has(Role.JOIN) or tokens[each].text in ("就", "的话")
        )
        return at, next(ends, len(tokens))
    if head.has(Role.PARTITIVE, Role.OTHERS):
        is_of_things = head.has(Role.OTHERS) and having(after, *NOUNS, Role.UNKNOWN, Role.REMOVE)
        return None if is_of_things else (at, at + 1 + len(having(after, Role.PHOTO)))
    is_headless = (
        head.text.endswith("的")
        and head.has(Role.OF, Role.FILLER)
        and not having(after, Role.PHOTO, Role.SUBSET_HEAD, Role.UNKNOWN, Role.TONE, *NOUNS)
        # In 法务提的要求, the last word is the noun.
        and not (having(after, Role.CLOSES_REASON, Role.STYLING) and segment_of(tokens, head)[-1:] == [*after])
    )
    if not (is_headless or head.has(*_HEADS)) or head.has(Role.PRONOUN, Role.SUBSET) or having(after, *_HEADS):
        return None
    is_linked = any(token.text.endswith("的") or token.has(Role.SUBSET_HEAD) for token in tokens[max(at - 1, 0) : at])
    has_particle = is_headless or is_linked or (head.has(Role.SUBSET_HEAD) and not head.has(Role.CONDITION))
    # In 模糊的婚礼照片, the 的 stands before the compound.
    is_compound = (
        at > 2 and tokens[at - 1].has(Role.OCCASION) and tokens[at - 2].text == "的" and is_quality(tokens[at - 3])
    )
    start, has_particle = (at - 2, True) if is_compound else (at - is_linked, has_particle)
    while start and _qualifies(tokens[start - 1], tokens[start], has_particle):
        start -= 1
    words, before = tokens[start : at + 1], tokens[start - 1 : start]
    is_stressed = having(before, Role.EXCEPT, Role.FRONTING) + having(tokens[max(start - 2, 0) : start], Role.ONLY)
    if (
        having([*before, *words], Role.RATIO, Role.WIDTH_HEIGHT)
        and having(tokens[:start], *_GOALS, Role.SAVING)
        and not having(tokens[:start], Role.FRONTING, Role.ONLY, Role.EXCEPT)
        and not content_words(tokens[at + 1 : at + 2])
    ):
        # 裁成3:4的竖图 says what the photos are to become.
        return None
    if having(before, Role.WISH) and not is_stressed and not content_words(tokens[at + 1 : at + 2]):
        return None
    if head.has(Role.SUBSET_HEAD) and (is_linked or (head.has(Role.CONDITION) and not head.uses)):
        return start, at + 1
    if having(before, Role.TO) or (having(before, *_GOALS) and not is_stressed):
        return None
    is_stressed += having(words, Role.COMPARISON)
    is_stressed += having(words[:2], Role.HAVING) if has_particle else []
    rest = [token for token in segment_of(tokens, head) if token.start > head.start]
    if is_headless:
        is_named = any(kind in ("names", "faults") for token in after for _, kind in token.uses)
        # In 500KB以上的质量调低, the limit picks photos whatever follows.
        is_named = is_named and not having(words, Role.COMPARISON)
        is_named = is_named or any(token.text in ("部分", "地方", "区域") for token in after)
        # 那个人 is the noun, and 绿的换成红的 a recolouring.
        is_named = is_named or bool(having(after, Role.ADJECTIVE, Role.COLOR) and having(rest[1:3], *NOUNS))
        is_named = is_named or bool(
            having(words, Role.COLOR) and having(rest[1:2], Role.COLOR) and not having(rest, Role.REGION)
        )
        is_ordered = having(rest[:3], *_GOALS, Role.KEEP, Role.NOT, Role.EXCEPT, Role.SIZING, Role.SKIP) or any(
            map(_is_verb, rest[:2])
        )
        if is_named or not (is_stressed or (is_ordered and not content_words(before) and _describes(words))):
            return None
    elif not (is_stressed or content_words(rest) or content_words(before) or having(words, Role.OCCASION)):
        # 暖色调的照片, by itself, is a wish.
        return None
    return (start, at + 1) if content_words(words) or having(words, *_FACTS) else None


def _describes(words: Tokens) -> bool:
    """Whether the words before 的 can tell photos apart, as against naming a style: 复古的加一点."""
    return any(
        is_quality(word) or word.has(Role.CONDITION, Role.FORMAT, Role.DATE, Role.GOODS, Role.UNKNOWN) for word in words
    )


def _qualifies(token: Token, following: Token, has_particle: bool) -> bool:
    if token.has(Role.COMPARISON, Role.HAVING, Role.DEMONSTRATIVE, Role.POSSESSIVE, *_FACTS):
        return True
    if token.has(Role.JOIN):
        return token.has(Role.LIST) and following.has(Role.FORMAT)
    if (
        token.has(Role.ONLY, Role.EXCEPT, Role.COLON, Role.SUBSET, Role.REMOVE, Role.SKIP, *_GOALS)
        or token.text in "给对"
    ):
        return False
    is_verb = bool(token.uses) and all(kind in ("says", "less", "allows", "beside") for _, kind in token.uses)
    if has_particle:
        return not is_verb or following.text == "的" or token.has(*_LIMITS, Role.COLOR, Role.SIDE, *NOUNS)
    return token.has(Role.COUNT, Role.NUMBER) or token.text == "张"
