"""Where the second reader disagrees with the grammar's reading of a request."""

from photoagent_cli.language import Text
from photoagent_cli.planner.builtin.adjustment import Mood
from photoagent_cli.planner.builtin.intents import NUDGE, Intent
from photoagent_cli.planner.builtin.interpret import Interpretation
from photoagent_cli.planner.builtin.questions import ClauseQuestion, nearest_examples
from photoagent_cli.planner.builtin.second_reader import Opinion
from photoagent_cli.planner.builtin.tokens import content_words, having
from photoagent_cli.planner.builtin.lexer import tokenize
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.vocabulary import OUTPUT
import os
UNLIKELY = float(os.environ.get("UN", 0.08))
LIKELY = float(os.environ.get("LK", 0.5))
IDLE = float(os.environ.get("ID", 0.7))
_UNSURE = Text(
    "I may have misread this. Say “yes” to go ahead, “skip” to drop it, or put it another way.",
    "这句话我可能理解错了。回答“是”就照常处理，也可以回答“跳过”，或换个说法。",
)
# Tools that do each other's work.
_ALIKE = ({"crop_resize", "smart_crop"}, {"remove_background", "replace_background"})


def unlikely_clauses(reading: Interpretation, opinion: Opinion) -> list[Intent]:
    """The clauses that were read as a tool that the request hardly asks for."""
    # A request that holds nothing but editing words is read by the grammar alone.
    if not (reading.reworded or having(tokenize(reading.instruction), Role.UNKNOWN, Role.THING, Role.GOODS)):
        return []
    return [
        intent for intent in _edits(reading) if max(opinion.tools.get(tool, 1) for tool in _alike(intent.tool)) < UNLIKELY
    ]


def lacks_tool(reading: Interpretation, opinion: Opinion, level: float = LIKELY) -> bool:
    """Whether the request likely asks for something that the plan does not do."""
    tools = {*(step.tool for step in reading.plan.steps), *(each.tool for each in reading.intents if each.edit is not NUDGE)}
    tools |= {OUTPUT} if reading.plan.output or reading.plan.overrides else set()
    return any(chance > level and tools.isdisjoint(_alike(tool)) for tool, chance in opinion.tools.items())


def acts_on_remark(reading: Interpretation, opinion: Opinion) -> bool:
    """Whether a step or its region comes from words that likely ask for nothing."""
    return any(opinion.idle.get(word.start, 0) > IDLE for intent in _edits(reading) for word in content_words(intent.tokens))


def question_about(intent: Intent) -> ClauseQuestion:
    return ClauseQuestion(intent.tokens, _UNSURE, nearest_examples(intent.tokens), is_understood=False)


def _edits(reading: Interpretation) -> list[Intent]:
    return [
        intent
        for intent in reading.intents
        if intent.edit is not NUDGE
        and intent.adjustment.mood in (Mood.WISH, Mood.COMPLAINT, Mood.REMOVAL)
        and intent.edit.only_with is None
    ]


def _alike(tool: str) -> set[str]:
    return next((tools for tools in _ALIKE if tool in tools), {tool})
