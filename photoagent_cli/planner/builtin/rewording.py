"""Read a request again in other words, where that answers a question that the first reading would ask."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from photoagent_cli.planner.builtin.adjustment import Mood
from photoagent_cli.planner.builtin.causes import causes, leaves_out_only_causes
from photoagent_cli.planner.builtin.discourse import is_whole
from photoagent_cli.planner.builtin.draft import Draft
from photoagent_cli.planner.builtin.history import PlanHistory
from photoagent_cli.planner.builtin.interpret import Interpretation, interpret
from photoagent_cli.planner.builtin.omissions import Understood
from photoagent_cli.planner.builtin.paraphrases import Rewrite, rewrites, rewritten
from photoagent_cli.planner.builtin.parser import TooComplexError
from photoagent_cli.planner.builtin.pauses import spaces_as_pauses, with_pauses
from photoagent_cli.planner.builtin.questions import quote
from photoagent_cli.planner.builtin.remarks import remarks
from photoagent_cli.planner.builtin.restrictions import may_restrict
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.tokens import Tokens, having

# Each try parses the whole request, so this bounds the time.
_MAX_TRIES = 30
_MAX_PAUSES = 4


def interpret_with_paraphrases(
    instruction: str, history: PlanHistory, reworded: Sequence[tuple[str, str]] = ()
) -> Interpretation:
    reading = interpret(instruction, history)
    if (paused := spaces_as_pauses(instruction)) != instruction:
        other = interpret(paused, history)
        reading = reading if other.questions or other.reasons or other.generation else other
    reading = _settled(_noting(reading, reworded), history)
    for paused, is_sure in islice(with_pauses(reading), _MAX_PAUSES):
        with suppress(TooComplexError):
            other = _settled(_noting(interpret(paused, history), reading.reworded), history)
            # A guessed comma and a guessed remark together would hide too much.
            is_safe = is_sure or leaves_out_only_causes(other, reading)
            if is_safe and not (count_doubts(other, history) or other.generation):
                return other
    return reading


def _settled(reading: Interpretation, history: PlanHistory) -> Interpretation:
    """The reading after idioms, remarks, paraphrases and causes, in that order."""
    # An idiom has a literal reading that is wrong, so it does not wait for a question.
    if idioms := _apart(list(rewrites(reading.instruction, _understood(reading, history), only_idioms=True))):
        reading = _reread(reading, idioms, history)
    # Nor does a remark, which may read as an edit.
    if not reading.generation and (found := list(remarks(reading))):
        reading = _reworded(reading, found, history)
    reading = _paraphrased(reading, history)
    # Last, since a paraphrase may find a request in the same words.
    if not reading.generation and (found := list(causes(reading))):
        other = _paraphrased(_reworded(reading, found, history), history)
        if count_doubts(other, history) < max(count_doubts(reading, history), 1):
            return other
    return reading


def _paraphrased(reading: Interpretation, history: PlanHistory) -> Interpretation:
    tried: set[tuple[str, tuple[Rewrite, ...]]] = set()
    while doubts := count_doubts(reading, history):
        for chosen in _candidates(reading, history):
            if chosen and (reading.instruction, chosen) not in tried and len(tried) < _MAX_TRIES:
                tried.add((reading.instruction, chosen))
                other = _reread(reading, chosen, history)
                if count_doubts(other, history) < doubts and _is_faithful(other, reading, chosen):
                    reading = other
                    break
        else:
            break
    return reading


def count_doubts(reading: Interpretation, history: PlanHistory) -> int:
    """How many questions the reading leads to. A request that changes nothing leads to one."""
    unchanged = Draft(history.current).plan().model_copy(update={"select": reading.plan.select})
    is_idle = reading.plan == unchanged and not (reading.generation or reading.wants_mending)
    return len(reading.questions) or int(is_idle)


def _is_faithful(other: Interpretation, first: Interpretation, chosen: Sequence[Rewrite]) -> bool:
    """Whether the questions still quote what was typed, and no step or clause has vanished."""
    typed = " ".join(first.instruction.split())
    if any(quote(other.instruction, each.clause) not in typed for each in other.questions):
        return False
    # Without its last words, "a haiku for these" would be a new picture.
    if other.generation and not (first.generation or any(each.text for each in chosen)):
        return False
    # An order that contradicts another is no circumstance.
    refused = [each.clause for each in first.questions if each.is_understood and not having(each.clause, Role.STATE)]
    orders = [each.tokens for each in first.intents if is_whole(each) and each.tokens in refused]
    if any(not each.text and each.overlaps(words[0].start, words[-1].end) for each in chosen for words in orders):
        return False
    lost = {step.tool for step in first.plan.steps} - {step.tool for step in other.plan.steps}
    asked = {each.tool for each in first.intents if is_whole(each) and not each.edit.alone}
    if asked & lost and not any(each.text for each in chosen):
        return False
    was, now = (len([*filter(is_whole, each.intents), *each.held]) for each in (first, other))
    return now > was or other.plan != first.plan or not any(each.is_loose for each in chosen)


def _understood(reading: Interpretation, history: PlanHistory) -> Understood:
    whole = list(filter(is_whole, reading.intents))
    tools = {intent.tool for intent in whole}
    steps = [step for step in Draft(reading.plan).steps if step.tool in tools or history.current is None]
    wishes = [each for each in whole if each.adjustment.mood is Mood.WISH and not each.edit.alone]
    # A purpose or a file setting is a wish too, but has no clause of its own.
    has_wish = bool(wishes or (steps and not whole))
    return Understood(steps, wishes, has_wish, any(each.adjustment.mood is Mood.COMPLAINT for each in whole))


def _candidates(reading: Interpretation, history: PlanHistory) -> Iterator[tuple[Rewrite, ...]]:
    """For each question: one paraphrase, then several at once, and only then words that are left out."""
    found = list(rewrites(reading.instruction, _understood(reading, history), only_idioms=False))
    # A clause that was taken for a reason may hold what the next one refers to.
    clauses = [*(each.clause for each in reading.questions), *reading.reasons] if reading.questions else []
    groups = [[each for each in found if each.overlaps(words[0].start, words[-1].end)] for words in clauses] or [found]
    for group in groups:
        meant = [each for each in group if each.text]
        yield from ((each,) for each in meant)
        yield _apart(meant)
    for group in groups:
        told = [each for each in group if not each.text]
        yield from ((each,) for each in told)
        yield _apart(sorted(told, key=lambda each: each.start - each.end))
        yield _apart(group)
    yield _apart([each for group in groups for each in group])


def _apart(found: list[Rewrite]) -> tuple[Rewrite, ...]:
    """Of those that overlap, the first."""
    chosen: list[Rewrite] = []
    for each in found:
        chosen += [] if any(each.overlaps(other.start, other.end) for other in chosen) else [each]
    return tuple(chosen)


def _reread(reading: Interpretation, chosen: Sequence[Rewrite], history: PlanHistory) -> Interpretation:
    def is_left_out(clause: Tokens) -> bool:
        words = [word for word in clause if not word.is_function_word or word.has(Role.SUBSET, Role.ASIDE)] or clause
        is_covered = all(any(each.start <= word.start and word.end <= each.end for each in chosen) for word in words)
        return is_covered and not may_restrict(reading.instruction, clause[0].start, clause[-1].end)

    text = reading.instruction
    # A whole clause stays in the text, since the next one may refer to it: "the backdrop sags, make it white".
    told = [(quote(text, each.clause), "") for each in reading.questions if is_left_out(each.clause)]
    # A site that is only spoken of must go from the text, or it would bring its recipe: 网站是深色的，背景要透明.
    is_exact = any(is_whole(each) and not each.edit.alone for each in reading.intents)
    has_hint = any(having(each.clause, Role.RECIPE_HINT) for each in reading.questions if is_left_out(each.clause))
    if told and not (any(each.text for each in chosen) or (has_hint and is_exact)):
        return _noting(reading, told)
    return _reworded(reading, chosen, history)


def _reworded(reading: Interpretation, chosen: Sequence[Rewrite], history: PlanHistory) -> Interpretation:
    text, said = rewritten(reading.instruction, chosen)
    try:
        return _noting(interpret(text, history), [*reading.reworded, *said])
    except TooComplexError:
        return reading


def _noting(reading: Interpretation, reworded: Sequence[tuple[str, str]]) -> Interpretation:
    """The reading with these notes, and without the questions about what they leave out."""
    asked = [each for each in reading.questions if (quote(reading.instruction, each.clause), "") not in reworded]
    return replace(reading, questions=asked, reworded=[*reading.reworded, *reworded])
