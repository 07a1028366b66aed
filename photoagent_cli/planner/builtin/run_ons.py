"""Tell two edits with no pause between them from one: "tone down the colours darken the background", 去水印暖一点."""

from photoagent_cli.planner.builtin.adjustment import Mood
from photoagent_cli.planner.builtin.discourse import is_whole
from photoagent_cli.planner.builtin.history import PlanHistory
from photoagent_cli.planner.builtin.intents import NUDGE, Intent, read_intent
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.tokens import NOUNS, Tokens, content_words, having

_ORDERING = (Role.UP, Role.DOWN, Role.REMOVE, Role.ADD, Role.TOO, Role.VERB, Role.SAVING)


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
    is_told = first.text.split()[0] in ("it's", "its", "they", "they're")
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
