"""Where the second reader disagrees with the grammar's reading of a request."""

from photoagent_cli.planner.builtin.adjustment import Mood
from photoagent_cli.planner.builtin.intents import NUDGE, Intent
from photoagent_cli.planner.builtin.interpret import Interpretation
from photoagent_cli.planner.builtin.omissions import is_order
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.second_reader import Opinion, idle_chances
from photoagent_cli.planner.builtin.tokens import content_words, having
from photoagent_cli.planner.builtin.vocabulary import OUTPUT

# Chosen on unseen requests, where a wrong plan is worth two needless questions.
_UNLIKELY = 0.3
_LIKELY = 0.35
_IDLE = 0.7
# Tools that do each other's work.
_ALIKE = (
    {"crop_resize", "smart_crop"},
    {"remove_background", "replace_background"},
    {"color_grading", "style_transfer"},
)


def is_disputed(reading: Interpretation, opinion: Opinion) -> bool:
    """Whether the plan has a tool that the request hardly asks for, or the request likely needs a question."""
    # The reader has no opinion on a plugin's tool.
    doubtful = [intent for intent in _edits(reading) if not _is_explicit(intent)]
    chances = [max(opinion.tools.get(tool, 1) for tool in _alike(intent.tool)) for intent in doubtful]
    return min(chances, default=1) < _UNLIKELY or opinion.tools["?"] > _LIKELY


def lacks_something(reading: Interpretation, opinion: Opinion) -> bool:
    """Whether words that were left out may have asked for another tool."""
    present = {step.tool for step in reading.plan.steps}
    present |= {intent.tool for intent in reading.intents if intent.edit is not NUDGE}
    present |= {OUTPUT} if reading.plan.output or reading.plan.overrides else set()
    missing = [chance for tool, chance in opinion.tools.items() if present.isdisjoint(_alike(tool))]
    # A reason may name any edit: "so that the details can be seen".
    return not reading.reasons and max(missing) > _LIKELY


def acts_on_remark(reading: Interpretation) -> bool:
    """Whether a step or its region comes from words that likely ask for nothing."""
    idle = idle_chances(reading.instruction)
    return any(idle.get(word.start, 0) > _IDLE for intent in _edits(reading) for word in content_words(intent.tokens))


def _edits(reading: Interpretation) -> list[Intent]:
    asking = (each for each in reading.intents if each.adjustment.mood in (Mood.WISH, Mood.COMPLAINT, Mood.REMOVAL))
    return [intent for intent in asking if intent.edit is not NUDGE and intent.edit.only_with is None]


def _is_explicit(intent: Intent) -> bool:
    """Whether an English verb orders the edit in listed words. The grammar is then right more often than the reader."""
    words = content_words(intent.tokens)
    if intent.edit.alone or any(word.is_chinese for word in words):
        return False
    if "rest" in intent.edit.takes and having(intent.tokens, Role.REMOVE):
        return bool(having(words, Role.THING))
    return (
        is_order(intent.tokens)
        and bool(intent.edit.dials or having(words, Role.COLOR))
        and not having(words, Role.UNKNOWN)
    )


def _alike(tool: str) -> set[str]:
    return next((tools for tools in _ALIKE if tool in tools), {tool})
