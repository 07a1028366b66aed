"""Tell two edits from one, with no pause between them (去水印暖一点) or with one that a clause could read on past."""

from photoagent_cli.planner.builtin.adjustment import Mood
from photoagent_cli.planner.builtin.discourse import is_whole
from photoagent_cli.planner.builtin.history import PlanHistory
from photoagent_cli.planner.builtin.intents import NUDGE, Intent, read_intent
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.tokens import NOUNS, Tokens, content_words, having
from photoagent_cli.planner.builtin.vocabulary import OUTPUT

_ORDERING = (Role.UP, Role.DOWN, Role.REMOVE, Role.ADD, Role.TOO, Role.VERB, Role.SAVING)
# Tools whose words may together describe one step: "cut out, white background", 裁成正方形，脸居中.
_KINDRED = (
    {"crop_resize", "smart_crop", "super_resolution"},
    {"remove_background", "replace_background"},
    {"color_grading", "brightness_contrast", "color_temperature", "saturation"},
    {"image_restore", "object_remove"},
)


def joins_two(whole: Intent, first: Intent, second: Intent) -> bool:
    """Whether a reading across a pause loses one of two edits, where the words after it should only amend the first."""
    if whole.edit is NUDGE or not all(is_whole(each) and not each.edit.alone for each in (first, second)):
        return False
    names = [str(whole.params[name]) for name in ("target", "region") if name in whole.params]
    orders = [word.text for word in having(second.tokens, *_ORDERING, Role.STATE)]
    orders += [second.params["target"]] if "target" in second.params and second.tool != whole.tool else []
    orders += [word.text for word in having(first.tokens[-2:], Role.SEQUENCE)]
    is_ordered = _has_own_verb(second) and not all(word.has(Role.COLOR) for word in second.words)
    if is_ordered and any(word in name for word in orders for name in names):
        # The second edit has become part of a thing's name.
        return True
    if whole.tool == first.tool != second.tool and first.stated and first.stated.isdisjoint(whole.stated):
        # In 四周留50像素，再压缩, the margin would become the size.
        return True
    kin = next((tools for tools in _KINDRED if {first.tool, whole.tool} <= tools), ())
    if whole.tool == first.tool or (kin and (second.tool in kin or not having(second.tokens, Role.GOODS))):
        is_apart = second.tool == OUTPUT or (second.tool == "replace_background" and first.tokens[-1].has(Role.STOP))
        return is_apart and whole.tool not in (second.tool, *kin) and _has_own_verb(second)
    if "rest" in whole.edit.takes and first.tool == "recolor":
        # "Edit the yellow scaffold, | the sign and the bin out" dyes nothing.
        return bool(having(first.tokens, Role.CAUSING, Role.TO, Role.CHANGE))
    # "The background is busy, make it white" is one edit.
    is_topic = first.adjustment.mood is Mood.COMPLAINT and not (names or "prompt" in whole.params)
    return _has_own_verb(first) and not is_topic


def _has_own_verb(half: Intent) -> bool:
    """Whether its words name the edit, and not a verb that it borrowed from its neighbour."""
    return any(half.tokens[0].start <= word.start < half.tokens[-1].end for word in half.words)


def runs_on(whole: Intent, history: PlanHistory) -> bool:
    """Whether the clause holds a second edit. Only a reading that takes in any noun or direction can hide one."""
    tokens, edit = whole.tokens, whole.edit
    is_open = edit.dials or edit.level or edit.adds or not edit.takes.keys().isdisjoint(("rest", "object", "goods"))
    for at in range(1, len(tokens)) if is_open and edit is not NUDGE else ():
        before, after = tokens[:at], tokens[at:]
        opens = _opens_chinese if after[0].is_chinese else _opens_english
        if (
            content_words(before)
            and content_words(after)
            and not having(after[:-1], Role.JOIN)
            and opens(before, after)
        ):
            first = read_intent(before, history)
            if first and (second := read_intent(after, history)) and _are_two_edits(whole, first, second):
                return True
    return False


def _are_two_edits(whole: Intent, first: Intent, second: Intent) -> bool:
    halves = (first, second)
    if first.edit is second.edit or not all(is_whole(each) and not each.edit.alone for each in halves):
        return False
    if first.tokens[-1].has(Role.LEADING, Role.LESS, Role.NOT, Role.ADJUSTING) or first.adjustment.mood is Mood.REFUSAL:
        return False
    if whole.edit.dials and all((whole.edit, "beside") in word.uses for word in content_words(first.tokens)):
        # 阴影太淡 names its topic, and adds no shadow.
        return False
    if not whole.edit.takes.keys().isdisjoint(("rest", "object")):
        # "The man in the middle" is not to be centred.
        return first.tool == whole.tool and second.tool != "smart_crop"
    if whole.edit.adds and not whole.edit.level:
        # A caption does not "make the colours pop".
        is_unused = any((each.params, each.times) == (whole.params, whole.times) for each in halves)
        return is_unused and any(each.edit.dials and "says" in each.words.values() for each in halves)
    if not (whole.edit.dials or whole.edit.level):
        # "Remove the background remove the car".
        return any("rest" in each.edit.takes and having(each.tokens, Role.GOODS) for each in halves)
    # "Too dark lift the shadows", 白平衡调冷, and 加阴影淡一点, where the second half only says how much.
    is_cure = first.tool == second.tool and (first.adjustment.mood is Mood.COMPLAINT or "auto" in first.params)
    is_amount = whole.edit.level and whole.edit is first.edit and not having(second.tokens, Role.NUMBER, *NOUNS)
    return not (is_cure or is_amount)


def _opens_english(before: Tokens, after: Tokens) -> bool:
    last, (first, *rest) = before[-1], [word for word in after if not word.has(Role.JOIN)]
    is_told = first.first_word in ("it's", "its", "they", "they're")
    is_verb = first.has(*_ORDERING, Role.CAUSING) or any(kind in ("says", "less") for _, kind in first.uses)
    is_setting = first.uses and having(rest[:1], Role.NUMBER)
    is_opening = is_told or is_setting or (is_verb and not first.text.endswith(("ing", "ed")))
    is_due = last.is_function_word and not last.has(Role.PHOTO, Role.JOIN)
    is_due |= last.has(Role.COLOR, Role.ADJECTIVE) and not having(before, Role.TOO)
    return bool(is_opening and (rest or " " in first.text)) and not is_due


def _opens_chinese(before: Tokens, after: Tokens) -> bool:
    is_verb = any(kind in ("says", "less") for _, kind in after[0].uses)
    is_attached = having((before[-1], after[0]), Role.OF, Role.TO) or before[-1].text.endswith("的")
    return (is_verb or len(content_words(after)) > 1) and not is_attached
