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
from photoagent_cli.planner.builtin.tokens import NOUNS, content_words, having


def best_reading(instruction: str, history: PlanHistory, reworded: Sequence[tuple[str, str]] = ()) -> Interpretation:
    first = interpret_with_paraphrases(instruction, history, reworded)
    is_open = count_doubts(first, history) > 0
    # The reader was trained on first requests.
    if history.current or first.generation or not tokenize(instruction) or (not is_open and _is_plain(first)):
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


def _is_plain(reading: Interpretation) -> bool:
    """Whether the request is one clause of editing words, which needs no second look."""
    words = [word for intent in reading.intents for word in content_words(intent.tokens) if not word.has(Role.REGION)]
    is_whole = not reading.reworded and all(having(reason, Role.RECIPE_HINT) for reason in reading.reasons)
    return is_whole and len(reading.intents) <= 1 and not having(words, *NOUNS, Role.UNKNOWN)
