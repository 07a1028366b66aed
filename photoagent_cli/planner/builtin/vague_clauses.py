"""Whether another clause settles a vague one, or a complaint: "too dark, fix it"."""

from photoagent_cli.planner.builtin.adjustment import Mood
from photoagent_cli.planner.builtin.ellipsis import topic_before
from photoagent_cli.planner.builtin.intents import NUDGE, Intent
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.tokens import NOUNS, having
from photoagent_cli.planner.builtin.vocabulary import phrases_of


def is_further_order(vague: Intent, earlier: Intent) -> bool:
    """Whether a bare "crop" follows a length, or a bare "resize" a shape, which leaves its question open."""
    # "The subject is too small, crop it" has its answer too.
    is_exact = earlier.params.keys() >= {"width", "height"} or earlier.adjustment.mood is Mood.COMPLAINT
    is_open = vague.question and vague.edit.drops and earlier.params.keys().isdisjoint(vague.edit.drops)
    return bool(is_open) and not is_exact and earlier.tokens[0].start < vague.tokens[0].start


def is_settled_by(vague: Intent, other: Intent) -> bool:
    """Whether another clause says what this one leaves open: "too dark, fix it"; "adjust the exposure, a bit up"."""
    if vague is other or other.question or other.edit.alone or other.adjustment.mood in (Mood.REFUSAL, Mood.KEEP):
        return False
    if (
        vague.adjustment.mood is Mood.COMPLAINT
        and vague.params.get("region") == "background"
        and other.edit is not NUDGE
    ):
        # "The background is dull, make it white".
        return phrases_of(other.tool).only_changes == "background" and not other.edit.adds
    if "to" in other.params and topic_before(vague.tokens) and other.tokens[0].start - vague.tokens[-1].end in (0, 1):
        # "The grass is yellow, make it green".
        return bool(having(vague.words, Role.COLOR)) and not having(other.tokens, *NOUNS)
    is_example = vague.adjustment.mood is Mood.COMPLAINT and "region" in vague.params and "region" not in other.params
    if is_example and vague.edit.level and other.edit is not NUDGE and other.tool == vague.tool:
        # "Sharpen these, the label isn't clear".
        return True
    if _is_symptom(vague, other) or _is_cured(vague, other):
        return True
    if vague.edit.alone and phrases_of(vague.tool).only_changes == "frame":
        # "Crop in so that it fills the frame", "thumbnails, 300 px".
        sizes = {"width", "height", "long_edge"}
        is_sized = bool(other.stated & sizes and vague.params.keys() & sizes)
        return other.edit is not NUDGE and (other.tool == "smart_crop" or is_sized)
    if vague.edit.alone and not vague.question:
        last = vague.tokens[-1]
        is_preamble = other.edit.has_amount and not last.has(Role.LIST) and (last.is_chinese or not last.has(Role.AND))
        # A tint does not make anything "more visible".
        is_dial = vague.edit.dials and vague.adjustment.mood is Mood.WISH
        is_preamble &= not (is_dial and other.edit.dials.keys() & {"warmth", "tint"})
        return "region" not in vague.params and (is_preamble or other.adjustment.mood is Mood.COMPLAINT)
    is_open = vague.question and (vague.edit.ask or not vague.adjustment.sign)
    if not is_open or vague.params or other.edit is NUDGE or other.tool != vague.tool or is_further_order(vague, other):
        return False
    # The output's settings are one tool, but a format is no answer to "rename them".
    if having(vague.tokens, Role.RENAMING) and "name" not in other.params:
        return False
    return vague.edit.dials.keys() <= other.edit.dials.keys() and not phrases_of(vague.tool).distinct_by


def _is_cured(fault: Intent, wish: Intent) -> bool:
    """Whether a wish for the whole photo answers a fault: "warm it up, they look cold", "it leans, rotate 2°"."""
    is_pair = fault.adjustment.mood is Mood.COMPLAINT and wish.adjustment.mood is Mood.WISH
    if not is_pair or NUDGE in (fault.edit, wish.edit) or fault.tool != wish.tool or "region" in wish.params:
        return False
    if not fault.edit.has_amount:
        is_levelled = "straighten" in fault.params and "degrees" in wish.stated and abs(wish.params["degrees"]) < 45
        return is_levelled or ("fill" in wish.params and fault.params.keys() == {"fill"})
    is_same_way = fault.edit.dials.keys() == wish.edit.dials.keys() and fault.adjustment.sign == wish.adjustment.sign
    is_after = wish.tokens[0].start < fault.tokens[0].start and not wish.tokens[-1].has(Role.BESIDES)
    # "The street is too dark, brighten the photo".
    is_of_all = any(not word.has(Role.PRONOUN) for word in having(wish.tokens, Role.PHOTO))
    is_after |= is_of_all and fault.tokens[-1].text == ","
    return bool(fault.edit.dials) and is_same_way and is_after and "region" in fault.params


def _is_symptom(fault: Intent, wish: Intent) -> bool:
    """Whether a fault is the reason for a wish about one part: "brighten the faces, they are backlit"."""
    is_pair = fault.adjustment.mood is Mood.COMPLAINT and wish.adjustment.mood is Mood.WISH
    if not (is_pair and fault.edit.dials and wish.edit.dials and "region" in wish.params):
        return False
    first, second = sorted((fault.tokens, wish.tokens), key=lambda tokens: tokens[0].start)
    if second[0].start - first[-1].end > 1 or having([first[-1], *second], Role.BESIDES):
        return False
    if wish.params["region"] == fault.params.get("region"):
        return fault.tool == wish.tool or bool(having(wish.tokens, Role.ONLY))
    is_of_it = second is fault.tokens and second[0].has(Role.PHOTO) and second[0].text.startswith(("it", "they"))
    # "The dog is dark, brighten him".
    is_of_it |= first is fault.tokens and any(word.text in ("him", "her") for word in having(second, Role.REGION))
    return is_of_it and fault.tool == wish.tool
