"""Find text to write that has no quotation marks: after "saying" or a colon, or in capitals."""

from collections.abc import Iterator
from itertools import takewhile

from photoagent_cli.planner.builtin.direction import DIRECTING
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.tokens import VALUES, Token, Tokens, content_words, having
from photoagent_cli.planner.builtin.word_lists import word_list


def mark_captions(tokens: list[Token], typed: str) -> list[Token]:
    """Read the words after "saying", "watermark:" and the like as if they were in quotes."""
    result: list[Token] = []
    at = 0
    while at < len(tokens):
        result.append(tokens[at])
        if words := _set_apart(tokens, at, typed):
            text = typed[words[0].start : words[-1].end]
            result[-1] = Token(text, words[0].start, words[-1].end, {Role.QUOTE: text})
            at += len(words)
            continue
        if tokens[at].has(Role.CAPTION, Role.SAYING, Role.BADGE) and (words := _caption_after(tokens, at, typed)):
            text = typed[words[0].start : words[-1].end]
            result.append(Token(text, words[0].start, words[-1].end, {Role.QUOTE: text}))
            at = tokens.index(words[-1], at)
        at += 1
    return result


def _set_apart(tokens: list[Token], at: int, typed: str) -> Tokens:
    """The words from here on that capitals or spaces show to be text: "a SALE sticker", "put Size M top left"."""
    words = _in_capitals(tokens[at:], typed) or _between_spaces(tokens[at:], typed)
    before, after = tokens[:at], tokens[at + len(words) :]
    if (
        not words
        or having(words, *VALUES, Role.RECIPE, Role.PHOTO_NAME, Role.RENAMING)
        or having(before[-2:], Role.QUOTE)
        # In "my Instagram handle @clay", the capital only tells what the text is.
        or (having(before[-1:], Role.POSSESSIVE) and having(after[:2], Role.QUOTE))
    ):
        return ()
    is_shouted = typed[words[0].start : words[-1].end].isupper() and len(words[0].text) > 2
    if is_shouted and having([*before[-1:], *after[:1]], Role.CAPTION, Role.BADGE):
        return words
    if is_shouted and _is_slogan(words, before, after):
        return words
    lead = [
        token for token in before if not token.has(Role.DETERMINER, Role.ADJECTIVE, Role.COLOR) and token.text != "个"
    ]
    is_put = having(lead[-1:], Role.ADD, Role.LETTERING) or (is_shouted and having(after[:1], Role.LETTERING))
    is_placed = is_shouted or having(tokens, Role.PLACE, Role.CORNER, Role.PUTTING, Role.CAPTION, Role.BADGE)
    is_editing = all(
        word.named_edits or word.has(*DIRECTING, Role.DEGREE, Role.NUMBER, Role.REGION) or not word.roles
        for word in content_words(words)
    )
    return (
        words if is_put and is_placed and not is_editing and not having(tokens, Role.IMAGE_FILE, Role.RENAMING) else ()
    )


def _is_slogan(words: Tokens, before: Tokens, after: Tokens) -> bool:
    """Whether capitals are text although no verb says so: "LAST ONE in bold at the top"."""
    # Three letters or fewer are more often an abbreviation.
    is_long = words[-1].end - words[0].start > 3 and having(words, Role.UNKNOWN, Role.PARTITIVE, Role.OCCASION)
    is_placed = having([*before, *after], Role.PLACE, Role.CORNER, Role.LETTERING, Role.SUBSET_HEAD)
    ends = having(after[:1], Role.LINK, Role.PLACE, Role.JOIN, Role.LETTERING) or having(before[-2:], Role.LETTERING)
    is_name = having(before[-1:], Role.OPENS_REASON, Role.POSSESSIVE, Role.FROM)
    return bool(is_long and is_placed and ends) and not (
        is_name or having([*before, *after], Role.REMOVE, Role.RENAMING)
    )


def _in_capitals(tokens: Tokens, typed: str) -> Tokens:
    """A run of words that start with capitals, with any figures, "&" and "by" among them."""

    def is_capital(token: Token) -> bool:
        return typed[token.start].isupper() and not token.is_chinese

    run = list(takewhile(lambda token: is_capital(token) or token.text.isdigit() or token.text in ("&", "by"), tokens))
    while run and run[-1].text in ("&", "by"):
        run.pop()
    # Chinese has no case, so it is never all in capitals.
    return run if run and is_capital(run[0]) and not (typed.isupper() and typed.isascii()) else ()


def _between_spaces(tokens: Tokens, typed: str) -> Tokens:
    """Chinese that is set off by a space on either side, or by a space and a pause."""
    if not (tokens[0].is_chinese and typed[: tokens[0].start].endswith(" ")):
        return ()
    end = (typed + " ").index(" ", tokens[0].start)
    return list(takewhile(lambda token: token.start < end and not token.has(Role.JOIN), tokens))


def _caption_after(tokens: list[Token], at: int, typed: str) -> Tokens:
    cue, words = tokens[at], list(to_next_pause(tokens, at + 1))
    # 方便写srcset tells what the user will write.
    if cue.is_chinese and having(tokens[:at][-1:], Role.PURPOSE):
        return ()
    # 写在右下角：39.9.
    colon = next((at for at, word in enumerate(words) if word.has(Role.COLON)), 0)
    words = (
        words[colon:]
        if all(word.is_function_word or word.has(Role.PLACE, Role.CORNER) for word in words[:colon])
        else words
    )
    has_colon = bool(words) and words[0].has(Role.COLON)
    # "Watermark them with DRAFT".
    opening = next((at + 1 for at, word in enumerate(words[:3]) if word.text == "with"), 0)
    words = _without_placing(words[1 if has_colon else 0 if content_words(words[:opening]) else opening :])
    # "Stamp DRAFT across the centre": the text ends with the capitals.
    shouted = list(takewhile(lambda word: typed[word.start : word.end].isupper(), words))
    words = shouted if shouted and having(words[len(shouted) :][:1], Role.LINK, Role.PUTTING, Role.PLACE) else words
    if (
        not words
        or words[0].has(Role.SAYING, Role.CAPTION, Role.FORMAT, Role.REMOVE)
        or (words[0].has(Role.VERB) and typed[words[0].start].islower())
        or having(words, Role.QUOTE, Role.IMAGE_FILE, Role.FONT_FILE)
        or (not has_colon and any(edit.anywhere for word in words for edit in word.named_edits))
    ):
        return ()
    if has_colon or cue.has(Role.SAYING):
        # "Write my phone number" and 写个脚本 do not give the words.
        is_named = having(words, Role.UNSPOKEN, Role.COLUMN) or typed[words[0].start :].startswith(("my ", "our "))
        return () if is_named and not has_colon else words
    if not cue.has(Role.CAPTION) or word_list("objecting").match(typed, words[0].start):
        return ()
    if having(tokens[max(0, at - 4) : at], Role.REMOVE) or words[0].has(Role.CHANGE, Role.TO, Role.LINK):
        return ()
    letter = typed[words[0].start]
    is_added = bool(having(tokens[max(0, at - 4) : at], Role.ADD))
    stands_out = (cue.is_chinese and is_added) or (letter.isupper() and not typed.isupper()) or letter in "©@"
    is_name = is_added and typed[: words[0].start].endswith(" ") and having(words, Role.THING, Role.GOODS)
    return words if stands_out and (is_name or having(words, Role.UNKNOWN, Role.GUESS)) else ()


def to_next_pause(tokens: list[Token], first: int) -> Iterator[Token]:
    for at in range(first, len(tokens)):
        token, following = tokens[at], tokens[at + 1 : at + 2]
        is_inside_word = token.text == "." and following and following[0].start == token.end
        if token.has(Role.JOIN) and not is_inside_word:
            return
        yield token


def _without_placing(words: list[Token]) -> list[Token]:
    """Drop a closing "in the bottom right", "in red" or "all over"."""
    for at, token in enumerate(words):
        tail = words[at:]
        starts_placing = token.has(Role.LINK, Role.TO, Role.PLACE, Role.PUTTING) and not token.has(Role.AT_END)
        is_place = [word.has(Role.PLACE, Role.COLOR, Role.CORNER, Role.PUTTING) for word in content_words(tail)]
        if starts_placing and (all(is_place) or (at and token.has(Role.LINK) and is_place[0])):
            return words[:at]
    return words
