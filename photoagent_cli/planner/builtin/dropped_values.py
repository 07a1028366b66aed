"""Check that each value that was spelt out is in the plan, or is asked about.

Parsing accounts for every word. This accounts for what later clauses may have overwritten, or a negation passed over.
"""

from photoagent_cli.plan.model import Plan
from photoagent_cli.planner.builtin.adjustment import Mood
from photoagent_cli.planner.builtin.draft import Draft
from photoagent_cli.planner.builtin.history import PlanHistory
from photoagent_cli.planner.builtin.intents import Intent
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.spelling import normalize
from photoagent_cli.planner.builtin.tokens import MEASURES, Tokens, having
from photoagent_cli.planner.builtin.word_lists import word_list


def loses_value(intent: Intent, draft: Draft, history: PlanHistory) -> bool:
    speaks_of_plan = any(step.tool == intent.tool for step in history.steps)
    if (
        intent.adjustment.mood is Mood.REFUSAL
        and having(intent.tokens, Role.ISNT)
        and having(intent.tokens, Role.DETERMINER)
    ):
        # "Flip it, but not the text" spares a part of the photo; it turns down no step.
        return not speaks_of_plan
    if intent.adjustment.mood is Mood.REFUSAL and _may_complain(intent):
        steps = (step for step in draft.steps if step.tool == intent.tool)
        return not (speaks_of_plan or any(intent.edit.dials.keys() <= step.params.keys() for step in steps))
    if intent.adjustment.mood is Mood.WISH and having(intent.words, Role.TRANSPARENT):
        # A new background hides the transparency.
        is_covered = any(step.tool == "replace_background" and step.is_asked for step in draft.steps)
        is_old = having(intent.tokens, Role.CHANGE) and not having(intent.tokens, Role.TO)
        return is_covered and not (is_old or having(intent.tokens, Role.STATE, Role.FROM))
    if not intent.stated:
        return False
    if intent.params.get("scale") == 1 and intent.tool == "crop_resize":
        # "Down to 1x" depends on a size that was not said.
        return True
    # "Anticlockwise" changes the number that was stated.
    is_held = all(draft.holds(name, intent.params[name]) for name in intent.stated - intent.times.keys())
    if intent.adjustment.mood in (Mood.WISH, Mood.COMPLAINT):
        return not is_held
    # "Not red" can be obeyed by doing nothing, but "don't go past 800 px" cannot.
    # In "4:3, not 16:9" another value has taken its place.
    is_replaced = having(intent.tokens, Role.RATIO) and any(intent.stated <= step.touched for step in draft.steps)
    return not (is_held or speaks_of_plan or is_replaced) and bool(having(intent.tokens, Role.NUMBER, *MEASURES))


def _may_complain(intent: Intent) -> bool:
    """ "Not bright" and "I don't want it dark" may well ask for a change, where "don't make it dark" does not."""
    is_quality = not {"high", "low"}.isdisjoint(intent.words.values())
    return is_quality and not having(intent.tokens, Role.MAKE, Role.ADD)


def uncounted(instruction: str, tokens: Tokens, plan: Plan) -> Tokens:
    """The words that ask for several outputs, as "two sizes" does, if the plan makes only one."""
    if plan.matrix:
        return []
    several = word_list("several").search(normalize(instruction))
    words = [token for token in tokens if several and several.start() < token.end and token.start < several.end()]
    return [] if having(words, Role.QUOTE) else words
