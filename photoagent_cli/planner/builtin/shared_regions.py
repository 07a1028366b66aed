"""How far a region or an amount reaches: "brighten and sharpen the face"."""

from dataclasses import replace
from itertools import pairwise, takewhile

from photoagent_cli.planner.builtin.adjustment import Mood
from photoagent_cli.planner.builtin.ellipsis import VERBS, WHOLE, lacks_region
from photoagent_cli.planner.builtin.intents import Intent
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.tokens import NOUNS, Tokens, between, content_words, having

_OWNERS = ("their", "its", "his", "her")


def share_regions_and_amounts(intents: list[Intent], tokens: Tokens) -> list[Intent]:
    shared = [_without_goods(intent, tokens) for intent in intents]
    for at in range(1, len(shared)):
        before, after = shared[at - 1], shared[at]
        if (
            lacks_region(after)
            and "region" in before.params
            and before.adjustment.mood is not Mood.KEEP
            and _carries_region(before, after, tokens)
        ):
            shared[at] = _in_region_of(after, before)
    for at in reversed(range(1, len(shared))):
        before, after = shared[at - 1], shared[at]
        if after.adjustment.mood is Mood.KEEP or not (
            before.tokens[-1].has(Role.AND, Role.LIST) or set(after.words.values()) == {"names"}
        ):
            continue
        # "Brighten and sharpen the face"; but "brighten and blur the background" brightens everything.
        is_lone_verb = len(before.tokens) == 2 and after.params.get("region", "background") != "background"
        is_lone_verb &= not (having(after.tokens[:1], Role.CAUSING) or before.edit.identity)
        is_lone_verb &= not before.tokens[0].text.endswith("er") or after.tokens[0].text.endswith("er")
        is_noun = all(kind == "names" or word.has(Role.COLOR) for word, kind in after.words.items())
        is_same_verb = is_noun and not having(after.tokens, *VERBS)
        if lacks_region(before) and "region" in after.params and (is_lone_verb or is_same_verb):
            shared[at - 1] = before = _in_region_of(before, after)
        # "Warmer, exposure +0.7" has two amounts.
        is_same_verb &= before.tokens[-1].has(Role.AND, Role.LIST) or set(before.words.values()) == {"names"}
        if is_same_verb and before.adjustment.amount is None and before.adjustment.degree is None:
            shared[at - 1] = replace(
                before,
                adjustment=replace(before.adjustment, degree=after.adjustment.degree, amount=after.adjustment.amount),
            )
    return shared


def _without_goods(intent: Intent, tokens: Tokens) -> Intent:
    """Take a complaint about the goods for one about their photos: "the mugs look dark", 杯子拍出来有点暗."""
    nouns = having(content_words(tokens), *NOUNS)
    if intent.adjustment.mood is not Mood.COMPLAINT or len(nouns) != 1 or nouns[0] not in intent.tokens:
        return intent
    is_seen = any(word.text in ("看起来", "看着", "看上去", "拍出来", "拍得") for word in intent.tokens)
    is_goods = nouns[0].has(Role.GOODS) and not nouns[0].has(Role.REGION) and (nouns[0].looks_plural or is_seen)
    is_part = having(tokens, Role.ONLY, Role.EXCEPT, Role.PLACE) or any(word.text in _OWNERS for word in intent.tokens)
    params = {name: value for name, value in intent.params.items() if name != "region"}
    return replace(intent, params=params) if is_goods and not is_part else intent


def _in_region_of(intent: Intent, other: Intent) -> Intent:
    region = {name: other.params[name] for name in ("region", "target") if name in other.params}
    return replace(intent, params=intent.params | region)


def _is_of_all(intent: Intent) -> bool:
    return any(token.text in WHOLE for token in intent.tokens)


def _is_bare_adjective(intent: Intent) -> bool:
    is_adjective = all(word.is_chinese and kind in ("high", "low") for word, kind in intent.words.items())
    return is_adjective and not _is_of_all(intent)


def _carries_region(before: Intent, after: Intent, tokens: Tokens) -> bool:
    """Whether a region holds for the next clause too: "the face is too dark, brighten it"."""
    if any(not token.has(Role.PRONOUN) for token in having(after.tokens, Role.PHOTO)):
        return False
    # 天空太白了，蓝一点; "fix the noisy sky, darken it".
    is_same = before.tool == after.tool or _is_bare_adjective(after)
    is_same |= bool(
        after.edit.has_amount and not (after.edit.params or after.edit.alone) and having(after.tokens, Role.PRONOUN)
    )
    if before.adjustment.mood is Mood.COMPLAINT and after.adjustment.mood is Mood.WISH and is_same:
        return True
    if after.adjustment.mood is Mood.LIMIT and before.edit is after.edit and not _is_of_all(after):
        # "Brighten the face, but not too bright".
        return True
    if any(token.text in _OWNERS for token in after.tokens):
        return before.tokens[-1].has(Role.AND)
    if before.tool == after.tool and any(token.text == "them" for token in after.tokens):
        return before.tokens[-1].has(Role.AND)
    # A part before a colon heads the rest of its sentence: "the face: brighten and sharpen".
    said = [token for token in tokens if token.start < after.tokens[0].start]
    earlier = list(takewhile(lambda token: not token.has(Role.STOP), reversed(said)))
    if any(one.has(Role.COLON) and other.has(Role.REGION, Role.SKY) for one, other in pairwise(earlier)):
        return not (_is_of_all(after) or after.edit.identity)
    is_background = before.params["region"] == "background"
    # "Darken the sky and make it bluer". A look is for the whole photo.
    is_part = (before.params["region"] == "face" or having(before.tokens, Role.SKY)) and not after.edit.identity
    if (is_background or is_part) and any(token.text == "it" for token in after.tokens):
        is_next = before.tokens[-1].has(Role.SEQUENCE) and bool(after.edit.dials or is_part)
        return before.tokens[-1].has(Role.AND) or is_next
    is_darker = "brightness" in after.edit.dials and after.adjustment.sign < 0 and after.adjustment.mood is Mood.WISH
    recedes = after.tool == "blur" or (is_darker and before.tool == "blur" and after.tokens[0].is_chinese)
    if is_background and recedes and not (_is_of_all(after) or having(after.tokens, Role.PHOTO)):
        # 把背景调暗，然后虚化 and 背景虚化，再压暗: both set the subject off.
        return True
    if before.tool == after.tool and before.tokens[-1].has(*NOUNS) and before.tokens[-1].is_chinese:
        # 逆光脸太黑了.
        return True
    nouns = [token for token in having(before.tokens, *NOUNS) if token not in before.words]
    if nouns and any(word.start < nouns[0].start for word in before.words):
        return False
    pauses = having(between(tokens, content_words(before.tokens)[-1], content_words(after.tokens)[0]), Role.JOIN)
    if any(word.is_chinese for word in after.words):
        # 背景虚化加暗角 darkens the corners of the whole photo.
        is_new = (set(after.words.values()) == {"names"} and not pauses) or after.params.get("name") == "vignette"
        is_new |= _is_of_all(after) or "auto" in after.params
        # A verb that needs an object keeps the topic: 背景虚化再压暗. 锐化 and 降噪 need none.
        is_open = _is_bare_adjective(after) or (after.edit.dials and not pauses)
        is_new |= bool(having(after.tokens[:1], Role.THEN)) and not is_open
        # With no comma, a part that opens the sentence is the topic of all its edits: 脸提亮再锐化.
        is_topic = not pauses and bool(nouns) and before.adjustment.mood is Mood.WISH and before.tool != "blur"
        is_topic &= not (is_background and after.tool == "sharpen")
        is_new &= not is_topic or bool(_is_of_all(after) or after.edit.identity or "auto" in after.params)
        # Nobody sharpens what they have just blurred.
        is_new |= before.tool == "blur" and after.tool in ("sharpen", "denoise")
        return all(pause.has(Role.AND) for pause in pauses) and not is_new
    is_adjective = any(kind in ("high", "low") or word.text.endswith("er") for word, kind in after.words.items())
    return is_adjective and not having(pauses, Role.STOP) and not having(after.tokens, Role.MAKE, Role.PHOTO)
