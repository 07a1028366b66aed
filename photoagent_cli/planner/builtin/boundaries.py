"""Where a clause may start or end although no comma or conjunction marks the place."""

from photoagent_cli.planner.builtin.adjustment import Mood
from photoagent_cli.planner.builtin.direction import DIRECTING
from photoagent_cli.planner.builtin.discourse import REQUESTED, is_whole
from photoagent_cli.planner.builtin.intents import NUDGE, Intent
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.subset_spans import is_quality
from photoagent_cli.planner.builtin.tokens import NOUNS, Token, Tokens, content_words, having, segment_of
from photoagent_cli.planner.builtin.vocabulary import OUTPUT

ICON_SIZES = (48, 64, 72, 80, 96, 100, 120, 128, 150, 160, 180, 192)
_JUDGING = ("太", "很", "挺", "比较")


def _is_bare_color(intent: Intent) -> bool:
    """Whether only a colour names the edit: "make the red" is no clause in "make the red more vivid"."""
    colors = [word for word in intent.words if word.has(Role.COLOR) and not word.is_chinese]
    return not intent.edit.dials and bool(colors) and len(colors) == len(intent.words)


def can_start_without_pause(intent: Intent, before: Tokens) -> bool:
    """Whether a clause may begin with no pause before it. In English, "the…" and "in…" go on with the last one."""
    opening, first = intent.tokens[0], [*content_words(intent.tokens), intent.tokens[0]][0]
    goes_on = not opening.is_chinese and opening.has(
        Role.DETERMINER, Role.LINK, Role.OF, Role.TO, Role.STATE, Role.LOCATED, Role.PLACE
    )
    if not is_whole(intent) or _is_bare_color(intent):
        # 锐化不要太多.
        is_kept = intent.adjustment.mood is Mood.KEEP and opening.has(Role.NOT, Role.KEEP)
        return intent.edit is NUDGE and (intent.adjustment.mood is Mood.LIMIT or is_kept)
    if opening.text == "out of" or _ends_noun_phrase(intent, before):
        return False
    if opening.has(Role.TO) and first.has(Role.QUOTE) and having(before[-1:], Role.QUOTE):
        return False
    if opening.text == "the" and first.text.isalpha():
        # "Blur | the square".
        return False
    return not goes_on or first.has(*REQUESTED) or intent.tool == OUTPUT or _is_new_backdrop(intent, before)


def _ends_noun_phrase(intent: Intent, before: Tokens) -> bool:
    """Whether the clause is the end of the last one's object: "a grainy | texture", "erase the red | border"."""
    first = intent.tokens[0]
    if first.is_chinese:
        # 去掉地上的 | 阴影, 去掉红色 | 边框.
        is_attached = having([before[-1], first], Role.OF) or (before[-1].has(Role.COLOR) and intent.edit.adds)
        is_noun = content_words(intent.tokens)[0] in intent.words or first.has(Role.COLOR)
        return bool(is_attached and is_noun and having(segment_of(before, before[-1]), Role.REMOVE))
    if "rest" in intent.edit.takes and having(intent.words, Role.REMOVE):
        # "Focus on | the ship sailing away".
        return content_words(intent.tokens)[0] not in intent.words
    is_removed = having(before[-3:], Role.REMOVE) and having(before[-1:], Role.COLOR)
    is_described = intent.words.get(first) == "names" and is_quality(before[-1])
    return first in intent.words and bool(is_described or (is_removed and not intent.edit.dials))


def _is_new_backdrop(intent: Intent, before: Tokens) -> bool:
    """Whether "on a white background" asks for one. After a caption, it may be the caption's own."""
    is_old = any(token.text == "the" for token in intent.tokens)
    is_backdrop = any(word.roles.get(Role.REGION) == "background" or word.has(Role.AGAINST) for word in intent.words)
    return is_backdrop and intent.tokens[0].has(Role.LINK) and not is_old and not having(before, Role.QUOTE)


def _is_judged(intent: Intent, following: Token) -> bool:
    """Whether an edit is only the subject of an opinion: 黑白太压抑, 阴影显得脏, 边框淡一点."""
    is_bare = intent.adjustment.mood is Mood.WISH and len(content_words(intent.tokens)) == 1
    is_weighed = intent.edit.adds and following.has(Role.PLAIN, Role.DOWN)
    return is_bare and (is_weighed or "显得" in (following.text, intent.tokens[-1].text) or following.text in _JUDGING)


def _opens_noun(intent: Intent, following: Token) -> bool:
    """Whether the clause is an object, or the start of one: 把油画 | 调亮, 黑 | 猫太暗."""
    *before, last = intent.tokens
    is_epithet = not before and len(last.text) == 1 and last.is_chinese and following.has(Role.THING, Role.GOODS)
    is_object = intent.edit.has_amount and last in intent.words and having(before[-1:], Role.FRONTING)
    return is_epithet or bool(is_object)


def _is_limit(word: Token, size: Token) -> bool:
    return any(edit in size.named_edits for edit, _ in word.uses) and not word.text.endswith(("内", "下"))


def _is_next_verb(intent: Intent, following: Token) -> bool:
    """Whether the last word opens the next order: "lower the highlights save | as jpg", 调亮一点校正 | 白平衡."""
    *before, last = intent.tokens
    if last.has(Role.CAPTION):
        return following.text == "with" or following.has(Role.QUOTE)
    if last.is_chinese:
        return last.has(Role.FIX) and bool(having(before[-1:], Role.DEGREE))
    return last.has(Role.SAVING) and following.has(Role.TO)


def can_end_without_pause(intent: Intent, following: Token) -> bool:
    last = intent.tokens[-1]
    if (
        last.has(Role.LEADING)
        or last.text == "调"
        # In 族谱图去霉斑, it is the fault that goes.
        or (last.text == "去" and any(kind == "faults" or following.text[0] == "去" for _, kind in following.uses))
        or _opens_noun(intent, following)
        or (last.has(Role.NOT, Role.ISNT) and not following.has(Role.CLOSING))
    ):
        return False
    if (
        last.has(Role.PLAIN)
        and "names" not in intent.words.values()
        and not having(intent.tokens, Role.TOO, Role.STATE)
    ):
        # In "sepia low contrast" and 复古低饱和, the adjective belongs to what follows.
        return False
    if intent.edit.dials and following.has(Role.HUE) and len(intent.tokens) == 1 and not last.is_chinese:
        # "Lighten blue tones" is not "lighten" and "blue tones".
        return False
    is_added = any(edit.adds for edit in following.named_edits) and having(intent.tokens, Role.ADD)
    if is_added and is_quality(last) and not last.is_chinese:
        # "Add a dark | shadow".
        return False
    if last.has(Role.COLOR) and (following.text == "底" or any(word.text == "a" for word in intent.tokens[-2:-1])):
        return False
    if last.is_chinese and (_is_judged(intent, following) or (last.has(Role.DOWN) and following.has(Role.TO))):
        # In 调亮压到300k, the second verb belongs to the limit.
        return False
    if last.is_chinese and last.has(*NOUNS) and is_quality(following) and intent.adjustment.mood is Mood.COMPLAINT:
        # 逆光脸黑 does not end in an order to darken.
        return False
    if (intent.edit.dials or "region" in intent.params) and not intent.edit.adds and _is_next_verb(intent, following):
        return False
    is_value = last.has(Role.PIXELS) or (last.has(Role.COLOR) and last.is_chinese and not intent.edit.dials)
    if is_value and having(intent.tokens[1:][-2:-1], Role.ADD):
        # In 300px加4px白边 and 加“新品”加黑色边框, the value describes what is added next.
        return False
    length = last.roles.get(Role.PIXELS)
    if (
        isinstance(length, int)
        and length < ICON_SIZES[0]
        and any("length" in each.takes for each in following.named_edits)
    ):
        # "Crop with a 20 px | border".
        return False
    if following.has(Role.BYTES) and intent.params.get("mode") == "fit" and _is_limit(last, following):
        # In "800x800 under 500 KB", the limit is the file's.
        return False
    closing = content_words(intent.tokens)[-1:]
    # A verb that opens a piece waits for its object: "fix the colours, remove | the sepia".
    opens_piece = len(intent.tokens) > 1 and intent.tokens[-2].has(Role.JOIN) and last.has(*DIRECTING)
    is_unfinished = opens_piece or (having(closing, Role.ADD) and not intent.edit.dials)
    # 天空压暗再加 | 点饱和度.
    is_split = having([last, following], Role.DEGREE) and having(intent.tokens[2:][-2:], Role.ADD)
    is_unfinished = is_unfinished or (is_split and last.is_chinese)
    if is_unfinished or (last.has(Role.COLOR) and following.has(Role.CAPTION)):
        return False
    if _is_bare_color(intent) and not (following.has(Role.LINK, Role.NOT, Role.KEEP) or following.text == "with"):
        return False
    if "rest" in intent.edit.takes and intent.words.keys().isdisjoint(segment_of(intent.tokens, last)):
        # In 去掉电线，天色提亮, the noun after the comma belongs to the next verb.
        return False
    if "rest" in intent.edit.takes and last.has(Role.SKY, Role.REGION) and having(intent.tokens[-2:-1], Role.THING):
        # So does the sky in 去掉电线天空蓝一点.
        return False
    # In English, nothing but a pause shows where the name of a thing ends.
    return is_whole(intent) and (intent.edit.takes.keys().isdisjoint(("rest", "object")) or last.is_chinese)
