"""Check the grammar's reading with the second reader: leave out remarks, and mark a reading that it disputes."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from photoagent_cli.planner.builtin.disputes import acts_on_remark, is_disputed, lacks_something
from photoagent_cli.planner.builtin.history import PlanHistory
from photoagent_cli.planner.builtin.interpret import Interpretation
from photoagent_cli.planner.builtin.lexer import tokenize
from photoagent_cli.planner.builtin.paraphrases import rewritten
from photoagent_cli.planner.builtin.parser import TooComplexError
from photoagent_cli.planner.builtin.remarks import ways_to_shorten
from photoagent_cli.planner.builtin.rewording import count_doubts, interpret_with_paraphrases
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.second_reader import second_opinion
from photoagent_cli.planner.builtin.tokens import NOUNS, having


def best_reading(instruction: str, history: PlanHistory, reworded: Sequence[tuple[str, str]] = ()) -> Interpretation:
    first = interpret_with_paraphrases(instruction, history, reworded)
    is_open, tokens = count_doubts(first, history) > 0, tokenize(instruction)
    has_nouns = any(not noun.has(Role.REGION) for noun in having(tokens, *NOUNS, Role.UNKNOWN, Role.LIMITING))
    is_plain = len(first.intents) <= 1 and not (is_open or has_nouns or first.reworded or first.reasons)
    # The reader was trained on first requests, and one clause of editing words needs no second look.
    if history.current or first.generation or is_plain or not tokens:
        return first
    opinion = second_opinion(instruction)
    # A listed paraphrase may be new to the reader.
    is_listed = any(meant for _, meant in first.reworded)
    first = replace(first, is_disputed=not (is_open or is_listed) and is_disputed(first, opinion))
    if is_open or first.is_disputed or acts_on_remark(first):
        for chosen in dict.fromkeys(ways_to_shorten(instruction)):
            text, said = rewritten(instruction, chosen)
            with suppress(TooComplexError):
                other = interpret_with_paraphrases(text, history, [*reworded, *said])
                if not (count_doubts(other, history) or is_disputed(other, opinion) or lacks_something(other, opinion)):
                    return other if is_open or first.is_disputed or other.plan != first.plan else first
    return first
