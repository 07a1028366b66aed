"""Where the second reader disagrees with the grammar's reading of a request."""

from dataclasses import replace

from photoagent_cli.planner.builtin.adjustment import Mood
from photoagent_cli.planner.builtin.discourse import is_whole
from photoagent_cli.planner.builtin.history import PlanHistory
from photoagent_cli.planner.builtin.idle_clauses import without_idle_clauses
from photoagent_cli.planner.builtin.intents import Intent
from photoagent_cli.planner.builtin.interpret import Interpretation
from photoagent_cli.planner.builtin.lexer import tokenize
from photoagent_cli.planner.builtin.omissions import is_order
from photoagent_cli.planner.builtin.rewording import count_doubts, interpret_with_paraphrases
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.second_reader import CLAUSE_READER, tool_chances
from photoagent_cli.planner.builtin.stretches import names_other_parts
from photoagent_cli.planner.builtin.tokens import NOUNS, content_words, having
from photoagent_cli.planner.builtin.vocabulary import OUTPUT

# Chosen on requests that the reader was not trained on, where a wrong plan is worth two needless questions.
_UNLIKELY = 0.1
_LIKELY = 0.5
# Under this chance from the clause reader, a step came from talk.
_UNASKED = 0.02
# Tools that do each other's work.
_ALIKE = (
    {"crop_resize", "smart_crop"},
    {"remove_background", "replace_background"},
    {"color_grading", "style_transfer"},
)
_LOOKS = {"filter_apply", "style_transfer"}


def checked_reading(instruction: str, history: PlanHistory) -> Interpretation:
    """The grammar's reading, or the one without idle clauses if that asks less or takes no step from them."""
    reading = interpret_with_paraphrases(instruction, history)
    # The reader was trained on first requests.
    if history.current or reading.generation:
        return reading
    if not (doubts := count_doubts(reading, history)):
        if is_plain(reading):
            return reading
        reading = replace(reading, is_disputed=_is_disputed(reading))
    shorter = without_idle_clauses(instruction, history)
    if shorter is None or shorter.generation:
        return reading
    if left := count_doubts(shorter, history):
        return shorter if left < doubts else reading
    chances = tool_chances(instruction, CLAUSE_READER)
    lost = {step.tool for step in reading.plan.steps} - {step.tool for step in shorter.plan.steps}
    is_unasked = lost and all(chances.get(tool, 1) < _UNASKED for tool in lost)
    is_gain = doubts or reading.is_disputed or is_unasked or names_other_parts(reading, shorter)
    return shorter if is_gain and _does_all(shorter, chances) and not _is_disputed(shorter) else reading


def _does_all(reading: Interpretation, chances: dict[str, float]) -> bool:
    """Whether the plan has each tool that the whole request likely asks for, and no question is likely needed."""
    return chance_of_undone(reading, chances) < _LIKELY


def chance_of_undone(reading: Interpretation, chances: dict[str, float]) -> float:
    """The highest of these chances for a tool whose work the plan does not do."""
    planned = {step.tool for step in reading.plan.steps} | ({OUTPUT} if reading.plan.output else set())
    planned = planned.union(*(tools for tools in (*_ALIKE, _LOOKS) if tools & planned))
    return max((chance for tool, chance in chances.items() if tool not in planned), default=0)


def _is_disputed(reading: Interpretation) -> bool:
    """Whether the plan has a tool that the request hardly asks for, or the request likely needs a question."""
    if is_plain(reading) or not tokenize(reading.instruction):
        return False
    # A listed paraphrase may be new to the reader, so it gets the words that stand for it.
    chances = tool_chances(reading.instruction)
    doubtful = [intent for intent in _edits(reading) if not _is_explicit(intent)]
    # The reader has no opinion on a plugin's tool.
    planned = [max(chances.get(tool, 1) for tool in _alike(intent)) for intent in doubtful]
    # The reader expects a question for any side clause that spares or faults something, even if the plan heeds it.
    referring = (each.params for each in reading.intents if any(word.text == "it" for word in each.tokens))
    is_heeded = reading.held or reading.plan.select or any(each.keys() & {"region", "target"} for each in referring)
    spares = any(each.adjustment.mood is Mood.KEEP for each in reading.intents)
    is_heeded = is_heeded or (spares and any("region" in step.params for step in reading.plan.steps))
    return min(planned, default=1) < _UNLIKELY or (chances["?"] > _LIKELY and not is_heeded)


def is_plain(reading: Interpretation) -> bool:
    """Whether the request is editing words alone, in one clause or a list of them. It needs no second look."""
    # "The names" are no thing in the photo where the edit is one of file names.
    words = [word for each in reading.intents for word in each.tokens if (each.edit, "beside") not in word.uses]
    words = [word for word in content_words(words) if not word.has(Role.REGION)]
    is_whole = not reading.reworded and all(having(reason, Role.RECIPE_HINT) for reason in reading.reasons)
    is_list = all(each.tokens[-1].has(Role.AND, Role.DEGREE) for each in reading.intents[:-1])
    return is_whole and is_list and not having(words, *NOUNS, Role.UNKNOWN)


def _edits(reading: Interpretation) -> list[Intent]:
    asking = (each for each in reading.intents if each.adjustment.mood in (Mood.WISH, Mood.COMPLAINT, Mood.REMOVAL))
    # One that still has a question was left out as a reason.
    return [intent for intent in asking if is_whole(intent) and intent.edit.only_with is None]


def _is_explicit(intent: Intent) -> bool:
    """Whether an English verb orders the edit in listed words. The grammar is then right more often than the reader."""
    words = content_words(intent.tokens)
    if intent.edit.alone or any(word.is_chinese for word in words):
        return False
    if "rest" in intent.edit.takes and having(intent.tokens, Role.REMOVE):
        return bool(having(words, Role.THING))
    is_exact = intent.edit.dials or having(words, Role.COLOR) or intent.tool in ("blur", *_ALIKE[0])
    return is_order(intent.tokens) and bool(is_exact) and not having(words, Role.UNKNOWN)


def _alike(intent: Intent) -> set[str]:
    # The reader takes the depth of any colour for its saturation.
    depth = {"saturation" for word in intent.words if word.text in ("深", "浅", "加深")}
    return next((tools for tools in _ALIKE if intent.tool in tools), {intent.tool, *depth})
