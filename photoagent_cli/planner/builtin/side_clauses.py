"""A last check of a reading: the clause reader says what each clause is for, and the plan shows what it did.

A limit that did nothing or added a step is a question: "denoise, mohair is meant to be fuzzy". So is an order that was
left out, and talk that became something to look for in the picture: "remove the flies, August in a paddock".
"""

from collections.abc import Iterator, Sequence

from photoagent_cli.planner.builtin.disputes import chance_of_undone, is_plain
from photoagent_cli.planner.builtin.history import PlanHistory
from photoagent_cli.planner.builtin.interpret import Interpretation
from photoagent_cli.planner.builtin.lost_orders import MATTERS, asking, tells_of_step
from photoagent_cli.planner.builtin.questions import ClauseQuestion, quote
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.second_reader import CLAUSE_READER, idle_chance, limit_chance, tool_chances
from photoagent_cli.planner.builtin.stretches import names_other_parts, reading_without, stretches_of
from photoagent_cli.planner.builtin.tokens import MEASURES, Tokens, having

# A clause that was left out is asked about on less evidence than one that the grammar found a use for.
_LIKELY, _SURE = 0.45, 0.75
# An order is under this chance of being talk, and over this one of asking for a tool.
_BUSY, _ASKED = 0.1, 0.93


def ask_about_side_clauses(reading: Interpretation, typed: str, answers: Sequence[str]) -> Interpretation:
    if reading.generation or reading.questions or reading.is_disputed or is_plain(reading):
        return reading
    for words in _misread(reading, typed):
        # Whoever answers with a limit has seen how the request was read.
        if not any(quote(typed, words) in answer for answer in answers):
            return asking(reading, typed, ClauseQuestion(words, MATTERS, is_understood=False))
    return reading


def _misread(reading: Interpretation, typed: str) -> Iterator[Tokens]:
    def limits(words: Tokens) -> float:
        return limit_chance(typed, words[0].start, words[-1].end)

    def idles(words: Tokens) -> float:
        return idle_chance(typed, words[0].start, words[-1].end, CLAUSE_READER)

    for words in stretches_of(typed, lambda words: limits(words) > _LIKELY):
        if _is_left_out(words, typed, reading):
            is_misread = limits(words) > _SURE or not tells_of_step(words, reading.plan)
        else:
            is_misread = limits(words) > _SURE and _is_unheeded(words, typed, reading)
        if is_misread:
            yield words
    for words in stretches_of(typed, lambda words: _is_left_out(words, typed, reading)):
        is_order = idles(words) < _BUSY and chance_of_undone(reading, tool_chances(typed, CLAUSE_READER)) > _ASKED
        if is_order or limits(words) > _SURE:
            yield words
    for words in stretches_of(typed, lambda words: limits(words) + idles(words) > _LIKELY):
        # "The flash", "the one on the left" and "only the sky" rightly say what to look for.
        if words[2:] and (idles(words) > limits(words) or having(words, Role.STATE) or words[5:]):
            other = reading_without([words], typed, PlanHistory())
            if other and not other.questions and names_other_parts(reading, other):
                yield words


def _is_left_out(words: Tokens, typed: str, reading: Interpretation) -> bool:
    said = quote(typed, words)
    return any(said in each or (each in said and len(each) > 0.6 * len(said)) for each in reading.left_out())


def _is_unheeded(words: Tokens, typed: str, reading: Interpretation) -> bool:
    """Whether the words gave a step for every photo, or were passed over inside another clause."""
    other = reading_without([words], typed, PlanHistory())
    if other is None or other.questions or not (other.plan.steps or other.plan.output):
        return False
    if other.plan != reading.plan:
        with_them, without = (sum(not step.when for step in each.plan.steps) for each in (reading, other))
        # A measure rightly gives one: "I mean 800 px wide".
        is_measure = having(words, Role.PERCENT, *MEASURES)
        return with_them > without and reading.plan.select == other.plan.select and not is_measure
    held = [each for each in reading.held if not having(each, Role.PRAISING)]
    read = [quote(reading.instruction, each) for each in (*held, *(each.tokens for each in reading.intents))]
    read += [said for said, meant in reading.reworded if meant]
    is_read = any(each in quote(typed, words) for each in read) and not having(words, Role.IMAGE_FILE)
    return not (is_read or reading.plan.select)
