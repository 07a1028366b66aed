"""Settle the words whose meaning depends on where in a clause they stand."""

from collections.abc import Callable
from dataclasses import replace
from itertools import takewhile

from photoagent_cli.planner.builtin.adjustment import SLIGHTLY
from photoagent_cli.planner.builtin.captions import to_next_pause
from photoagent_cli.planner.builtin.phrases import NAMING
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.tokens import NOUNS, VALUES, Token, Tokens, content_words, having, text_of
from photoagent_cli.planner.builtin.vocabulary import OUTPUT, vocabulary
from photoagent_cli.planner.builtin.word_lists import word_list

_WANTING = (Role.MAKE, Role.WISH, Role.LIKING, Role.CHANGE)
_WISHING = (*_WANTING, Role.ADD, Role.FIX)
_GENRES = ("portraits", "landscapes")
_MOST_STOPS = 2


def disambiguate(tokens: list[Token], tokenize: Callable[[str], Tokens]) -> list[Token]:
    """A word may take on the sense that `tokenize` gives to another."""
    result: list[Token] = []
    clause: list[Token] = []
    for at, token in enumerate(tokens):
        rest = list(to_next_pause(tokens, at + 1))
        if token.has(Role.AT_END) and not content_words(rest):
            # "Brighter too" is not "too bright", and "the contrast is off" does not switch it off.
            role = (
                Role.UNKNOWN if token.has(Role.LINK) and having(clause, Role.STATE) else Role(token.roles[Role.AT_END])
            )
            token = replace(token, roles={role: True})
        elif token.has(Role.THUS) and _is_adjective(tokens[at + 1 : at + 2]) and having(clause, Role.NOT, Role.ISNT):
            token = replace(token, roles={Role.TOO: True})
        elif token.text == "so" and _is_adjective(tokens[at + 1 : at + 2]):
            token = replace(token, roles={Role.FILLER: True})
        elif token.text == "to" and _is_adjective(tokens[at + 1 : at + 2]) and _awaits_quality(clause):
            token = replace(token, roles={Role.TOO: True})
        elif token.has(Role.SITTER) and _is_sitter(clause[-1:], rest):
            token = replace(token, roles={Role.REGION: "subject"})
        elif token.text == "side" and _is_adjective(clause[-1:]) and having(clause[-3:-2], Role.AGAINST):
            # "On the dark side".
            token = replace(token, roles={Role.TOO: True, Role.DEGREE: SLIGHTLY})
        elif token.has(Role.LEANING) and _is_wished(token, clause, rest):
            token = replace(token, roles={Role.FILLER: True, Role.TONE: True})
        elif token.has(Role.BOTH) and not having(_since_stop(result), Role.WISH, Role.MAKE):
            # 又暗又冷 lists faults, but 要又亮又暖 wishes.
            token = replace(token, roles=dict.fromkeys((Role.STATE, Role.LEADING, Role.BOTH), True))
        elif token.text in ("light", "very light") and _is_level(tokens[at + 1 : at + 2]):
            # "Light sharpening".
            token = replace(token, roles={Role.DEGREE: SLIGHTLY}, uses=())
        elif (
            token.text in ("look", "seem", "feel")
            and any(word.has(Role.PHOTO, *NOUNS) or word.text in ("i", "we") for word in clause[-1:])
            and not having(result[-len(clause) - 1 :], *_WISHING)
        ):
            # "They look dark", but not "make them look dark".
            token = replace(token, roles=token.roles | {Role.STATE: True})
        elif token.has(Role.FIX) and token.text.startswith("save ") and _tells_how_to_save(rest):
            token = replace(token, roles=(verb := tokenize("save")[0]).roles, uses=verb.uses, parts=())
        elif _names_thing(token, result, rest):
            token = replace(token, roles={Role.THING: True}, uses=())
        elif _is_listed_photo(token, result, rest):
            is_removed = having(result, Role.REMOVE)
            uses = tokenize("border")[0].uses if is_removed and token.text == "frame" else ()
            token = replace(token, roles={Role.THING if is_removed else Role.UNKNOWN: True}, uses=uses)
        elif _is_one_hue(token, result, rest):
            token = replace(token, roles=tokenize("one hue")[0].roles, uses=(), parts=())
        elif at == 1 and token.text == "," and result[0].has(Role.CORRECTING) and not _is_polite(rest):
            # "No, 1:1" does not refuse that shape.
            result[0], token = (replace(each, roles={Role.INSTEAD: True}, uses=()) for each in (result[0], token))
        elif token.has(Role.INSTEAD) and token.has(Role.CANNOT):
            # "Scratch that" opens a follow-up, but after another edit it takes back an unknown part of the request.
            lost = Role.INSTEAD if any(word.named_edits for word in content_words(result)) else Role.CANNOT
            token = replace(token, roles={role: value for role, value in token.roles.items() if role is not lost})
        elif _is_participle(token, clause, rest):
            token = replace(token, roles={Role.UNKNOWN: True, Role.ADJECTIVE: True}, uses=())
        elif _names_print(token, clause, rest):
            # "The 16:9" may be one of several shapes.
            is_one = ":" in token.text and clause[-1].text == "the"
            kinds = [Role.PARTITIVE] if is_one else [Role.PHOTO, Role.PHOTO_KIND]
            token = replace(token, roles=dict.fromkeys(kinds, True), uses=(), parts=())
        elif having(clause[-1:], Role.OCCASION) and [each for each in tokens if each.text in _GENRES] == [token]:
            # "School portraits" may have any shape.
            token = replace(token, roles={Role.PHOTO: True, Role.PHOTO_KIND: True}, uses=())
        elif _names_files(token, clause, tokens[at + 1 :]):
            words = [result.pop(), token] if having(clause[-1:], Role.COLOR) else [token]
            text = "".join(word.text for word in words)
            token = Token(text, words[0].start, token.end, {Role.PHOTO: True, Role.PHOTO_KIND: True})
        elif token.text == "," and _opens_purpose(tokens, at + 1):
            # In "brighten it, so the colours are less muted", the comma does not end the order.
            token = replace(token, roles=token.roles | {Role.PURPOSE: True})
        elif token.text == "lower" and any(word.text == "the" for word in clause[-1:]):
            token = replace(token, roles={Role.PLACE: "bottom"}, uses=())
        elif token.text == "its" and having(tokens[at + 1 : at + 2], *NOUNS):
            token = replace(token, roles={Role.DETERMINER: True})
        elif token.has(Role.PLACE) and token.has(Role.GOODS) and not having(tokens, Role.COLOR):
            # Only beside a colour is "the top" a garment.
            token = replace(token, roles={Role.PLACE: token.roles[Role.PLACE]})
        elif (
            token.has(Role.PLACE) and token.has(Role.FILLER) and having(clause[-1:] or rest[:1], Role.PUTTING, Role.TOO)
        ):
            # 上面 is "on it", except in 放上面 and 上面太亮.
            token = replace(token, roles={Role.PLACE: token.roles[Role.PLACE]})
        elif token.has(Role.COMPARISON) and token.has(Role.JOIN):
            # 以后 is "after" a date, and otherwise "and then".
            kept = {Role.COMPARISON} if having(clause[-1:], Role.DATE) else token.roles.keys() - {Role.COMPARISON}
            token = replace(token, roles={role: token.roles[role] for role in kept})
        elif token.has(Role.STOPS) and _counts_no_light(clause, rest):
            token = replace(token, roles={Role.DEGREE: min(abs(token.roles[Role.STOPS]), _MOST_STOPS)}, uses=())
        elif token.has(Role.THEN) and _is_complete(clause, rest):
            # 再 is "more" in 背景再暗一点, but "then" in 把狗去掉再调亮 and 调亮一点再脸部磨皮.
            token = replace(token, roles=token.roles | {Role.JOIN: True})
        clause = [] if token.has(Role.JOIN) else [*clause, token]
        result.append(token)
    return result


def _tells_how_to_save(after: Tokens) -> bool:
    """Whether "save them" is about the files, and no rescue: "save them at 150 dpi", "save it without EXIF"."""
    tools = {vocabulary().tool_of[edit] for word in content_words(after) for edit in word.named_edits}
    return OUTPUT in tools or bool(having(after, *VALUES, Role.EMBEDDED, Role.TRANSPARENT))


def _counts_no_light(before: Tokens, after: Tokens) -> bool:
    """Whether stops only say how much of another edit: 锐化一档, "saturation up a stop"."""
    named = [word for word in content_words(before) if not word.has(Role.UP, Role.DOWN, Role.ADD)][-1:]
    edits = {edit for word in named for edit, kind in word.uses if kind in NAMING and edit.has_amount}
    is_light = any(vocabulary().tool_of[edit] in ("brightness_contrast", "filter_apply") for edit in edits)
    return bool(edits) and not (is_light or content_words(after))


def _is_polite(words: Tokens) -> bool:
    return not (content_words(words) or having(words, Role.PHOTO))


def _awaits_quality(clause: Tokens) -> bool:
    """Whether a "to" after these words is a mistyped "too": "it is way to dark"."""
    rest = [word for word in clause if not word.has(Role.DEGREE)]
    return bool(having(rest[-1:], Role.STATE) or (clause and not rest))


def _is_complete(clause: Tokens, after: Tokens) -> bool:
    is_new_topic = having(after[:1], *NOUNS) and any(word.named_edits for word in clause)
    return bool(is_new_topic or having(clause, Role.REMOVE, Role.ADD, Role.CHANGE, Role.TO))


def _is_sitter(before: Tokens, after: Tokens) -> bool:
    """Whether "her" or "him" is what the edit is for: "keep her sharp", "make him brighter", "sharpen her a bit"."""
    if having(before, Role.FRONTING):
        return bool(having(after[:1], Role.MAKE)) or _moves_dial(after[:1]) or _is_level(after[:1])
    # "Give me warm tones".
    if having(before, Role.KEEP) or any(word.text.startswith("mak") for word in before):
        return _is_adjective(after[:1]) or (len(content_words(after)) == 1 and _moves_dial(after[:1]))
    is_bare = all(word.has(Role.UP, Role.DEGREE) for word in content_words(after)) and not having(after, Role.PHOTO)
    return is_bare and (_moves_dial(before) or any(word.text in ("sharpen", "blur") for word in before))


def _names_thing(word: Token, earlier: Tokens, after: Tokens) -> bool:
    """Whether a word that would be passed over is a thing: "the ship", "remove the cup and can", "make emu pink"."""
    lead = [token for token in earlier if not token.has(Role.DETERMINER)]
    if word.has(Role.UNKNOWN) and not word.is_chinese and having(lead[-1:], Role.CAUSING, Role.CHANGE):
        is_dyed = [token.has(Role.HUE) for token in after if not token.has(Role.TO, Role.FILLER)] == [True]
        return is_dyed and not having(earlier[-1:], Role.LINK) and earlier[-1].text not in ("a", "an", "with")
    if word.text in ("影子", "倒影"):
        # Where it lies tells it from the one that a step adds: 把瓶子下面的影子去掉.
        clause = _since_stop(earlier)
        is_placed = having(clause[:1], Role.OF) and having(clause, Role.THING)
        return bool(is_placed and having([*clause, *after], Role.REMOVE))
    if not word.has(Role.NOUN_TOO):
        return False
    is_listed = having(lead[-1:], Role.AND) and having(lead[-2:-1], *NOUNS, Role.UNKNOWN) and having(lead, Role.REMOVE)
    # "Resize the card" names the photos.
    is_marked = any(token.text in ("the", "my", "his", "her") for token in earlier[-1:]) and not word.has(Role.OCCASION)
    return is_marked or bool(having(lead[-1:], Role.REMOVE) or (is_listed and not after))


def _is_listed_photo(word: Token, earlier: Tokens, after: Tokens) -> bool:
    """Whether a word for the photo ends a list of things, and so is an item of it: "remove the man and picture"."""
    is_verb = word.has(Role.FILING) or word.text == "upload" or having(after[:1], Role.DETERMINER, Role.PHOTO)
    if not word.has(Role.PHOTO) or word.has(Role.PRONOUN, Role.DETERMINER, Role.EVERY) or is_verb:
        return False
    parting = (Role.JOIN, Role.MAKE, Role.WISH)
    lead = [each for each in earlier if each.has(*parting) or each.text == "frame" or not each.is_function_word]
    # "The logos and photos" are files.
    things = [each for each in content_words(lead)[-1:] if not (each.has(Role.OCCASION) and word.looks_plural)]
    is_listed = having(lead[-1:], Role.AND, Role.LIST) and having(things, Role.THING, Role.REGION)
    is_last = not content_words(after) and not having(after, Role.MAKE)
    is_last |= bool(having(after[:1], Role.OF) or (word.is_chinese and having(content_words(after)[:1], Role.REMOVE)))
    return bool(is_listed) and is_last and not having(after, Role.STATE)


def _is_one_hue(word: Token, earlier: Tokens, after: Tokens) -> bool:
    """Whether the things of one colour are to change, which no edit of the whole photo does: "boost the blues"."""
    verbs = having(earlier, Role.UP, Role.DOWN, Role.REMOVE, Role.ADD, Role.TOO, Role.MAKE)[-1:]
    is_named = word.looks_plural or any(verb.text in ("enhance", "bring out", "deepen") for verb in verbs)
    is_hue = word.has(Role.HUE) and not word.text.startswith(("white", "black", "gray", "grey"))
    # 蓝色太深 and "the greens are too saturated" fault that colour, and not a cast.
    said = [
        each for each in content_words(after) if not each.has(Role.TOO, Role.DEGREE, Role.LACK, Role.MORE, Role.LESS)
    ]
    is_noun = word.text.endswith(("s", "色")) or any(each.text == "the" for each in earlier[-1:])
    if (
        is_hue
        and is_noun
        and len(said) == 1
        and (_is_depth(said[0]) or (word.looks_plural and said[0].has(Role.PLAIN)))
    ):
        return not content_words(_since_stop(earlier))
    is_of_all = not content_words(after) and not having([*_since_stop(earlier), *after], Role.TONE, *NOUNS)
    return bool(is_hue and is_named and is_of_all and having(verbs, Role.UP))


def _is_depth(word: Token) -> bool:
    """Whether it tells how vivid or how light a colour is. A "strong" or "heavy" one may be a cast."""
    dials = {dial for edit, kind in word.uses if kind in NAMING and not edit.beside for dial in edit.dials}
    is_graded = dials & {"amount", "brightness"} and not word.has(Role.COLOR, Role.UP, Role.DOWN)
    return bool(is_graded) or word.text in ("深", "浅", "deep", "deeper")


def _moves_dial(tokens: Tokens) -> bool:
    return any(
        kind in ("says", "less") and edit.dials and not edit.needs for token in tokens for edit, kind in token.uses
    )


def _is_participle(word: Token, before: Tokens, after: Tokens) -> bool:
    """Whether a verb that would be passed over tells which thing is meant: "the man sitting", "the dog running"."""
    is_idle = word.text.endswith("ing") and word.is_function_word and not word.has(Role.PHOTO, Role.JOIN, Role.LINK)
    is_of_thing = having(before[-1:], Role.THING) and not having(before[-1:], Role.GOODS, Role.REGION)
    return bool(is_idle and is_of_thing and (not after or after[0].has(Role.LINK, Role.LOCATED)))


def _names_files(noun: Token, before: Tokens, after: Tokens) -> bool:
    """Whether a noun that also names a thing or an edit stands for the photos: "convert the icons", 白底图压缩."""
    if noun.text.endswith("底图"):
        is_topic = all(word.has(Role.COLOR, Role.DEMONSTRATIVE, Role.EVERY) for word in before)
        return is_topic and bool(having([word for word in after if not word.has(Role.FILLER)][:1], Role.FILING))
    is_kind = noun.looks_plural and noun.has(Role.OCCASION, Role.PHOTO_KIND) and not noun.has(Role.PHOTO, Role.GOODS)
    is_object = having(before[-3:-1], Role.FILING) and before[-1].has(Role.DETERMINER) and not noun.has(Role.CONDITION)
    return is_kind and bool(is_object) and not having(after[:1], Role.PHOTO, Role.OCCASION)


def _names_print(size: Token, before: Tokens, after: Tokens) -> bool:
    """Whether a size is the name of a photo, and no shape to give it: "brighten the 4x6", "my A4 is too dark"."""
    *lead, owner = [word for word in before if not word.has(Role.ADJECTIVE)] or [size]
    is_definite = owner.has(Role.POSSESSIVE) or owner.text == "the"
    if not (is_definite and size.has(Role.RATIO, Role.WIDTH_HEIGHT)) or size.text.isalpha() or owner.is_chinese:
        return False
    is_object = _moves_dial(lead[-1:]) or _is_level(lead[-1:]) or having(lead[-1:], Role.FIX)
    is_caused = having(lead[-1:], Role.CAUSING) and _moves_dial(content_words(after)[:1])
    is_topic = not lead and (owner.has(Role.POSSESSIVE) or having(after[1:3], Role.TOO, Role.DEGREE))
    is_last = not after or after[0].has(Role.STATE, Role.PHOTO, Role.DEGREE, Role.UP) or "print" in after[0].text
    return bool(((is_object or is_topic) and is_last) or is_caused)


def _opens_purpose(tokens: list[Token], at: int) -> bool:
    if any(token.is_chinese for token in having(tokens[at : at + 1], Role.PURPOSE)):
        return True
    is_so = any(token.text in ("so", "so that") for token in tokens[at : at + 1])
    return is_so and bool(having(to_next_pause(tokens, at + 1), Role.STATE))


def _is_adjective(tokens: Tokens) -> bool:
    kinds = {kind for token in tokens for _, kind in token.uses}
    return bool(having(tokens, Role.PLAIN)) or not kinds.isdisjoint(("high", "low", "faults", "excess"))


def _is_level(tokens: Tokens) -> bool:
    return any(
        kind == "says" and edit.level and not edit.beside
        for token in content_words(tokens)
        for edit, kind in token.uses
    )


def _is_wished(word: Token, before: Tokens, after: Tokens) -> bool:
    """Whether 偏 or 发 wishes: 偏冷 is "too cool", but 要偏冷, 偏冷一点 and 偏冷那种感觉 are "cooler"."""
    if having([*before, *after], Role.STATE, Role.CLOSING, Role.NOT, Role.REMOVE, Role.FIX, Role.TOO):
        return False
    is_look = having(after[1:3], Role.STYLING) and having(before, Role.STYLING) == before
    cues = [token for token in having(before, *_WANTING, Role.TO) if not token.has(Role.FRONTING)]
    rest = [each for each in content_words(after[1:]) if not (is_look and each.has(Role.TONE))]
    if word.text != "偏" or (is_look and not rest):
        is_last = all(each.has(Role.DEGREE) for each in rest)
        return _is_adjective(after[:1]) and is_last and bool(is_look or (cues and before[0].is_function_word))
    is_look = having(after[1:2], Role.OF) and content_words(after[2:]) and not having(before, Role.FRONTING)
    return bool(cues or having(after[1:2], Role.DEGREE) or is_look)


def _since_stop(tokens: Tokens) -> list[Token]:
    return list(takewhile(lambda token: token.has(Role.BOTH) or not token.has(Role.JOIN), reversed(tokens)))


def mark_purposes(tokens: list[Token]) -> list[Token]:
    """Mark a "to" that opens a clause of purpose: "darken it to bring out the detail", not "I want to darken it"."""
    result: list[Token] = []
    has_request = False
    for at, token in enumerate(tokens):
        following, after = tokens[at + 1 : at + 2], tokens[at + 2 : at + 3]
        # Only its object shows that such a word is a verb: "to frame the face".
        is_aim = having(after, Role.DETERMINER, Role.PRONOUN) and word_list("aims").fullmatch(text_of(following))
        is_verb = is_aim or having(following, Role.VERB)
        if token.text == "to" and has_request and is_verb and not result[-1].has(Role.WISH):
            token = replace(token, roles=dict.fromkeys((Role.JOIN, Role.PURPOSE, Role.WISH), True))
        has_request = not token.has(Role.JOIN) and (has_request or not token.is_function_word)
        result.append(token)
    return result
