"""Check the grammar's reading with the second reader: leave out remarks, and ask where the two still disagree."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from photoagent_cli.planner.builtin.disputes import acts_on_remark, lacks_tool, question_about, unlikely_clauses
from photoagent_cli.planner.builtin.history import PlanHistory
from photoagent_cli.planner.builtin.interpret import Interpretation
from photoagent_cli.planner.builtin.paraphrases import rewritten
from photoagent_cli.planner.builtin.parser import TooComplexError
from photoagent_cli.planner.builtin.remarks import ways_to_shorten
from photoagent_cli.planner.builtin.rewording import count_doubts, interpret_with_paraphrases
from photoagent_cli.planner.builtin.second_reader import second_opinion


def best_reading(
    instruction: str, history: PlanHistory, reworded: Sequence[tuple[str, str]] = (), *, is_confirmed: bool = False
) -> Interpretation:
    """A reading that the user has confirmed, by answering a question about it, is not disputed again."""
    first = interpret_with_paraphrases(instruction, history, reworded)
    # The reader was trained on first requests. A follow-up leaves too much unsaid.
    if history.current or first.generation or not instruction.strip():
        return first
    opinion, is_open = second_opinion(instruction), count_doubts(first, history) > 0
    disputed = [] if is_confirmed else unlikely_clauses(first, opinion)
    if is_open or disputed or acts_on_remark(first, second_opinion(first.instruction)):
        for chosen in dict.fromkeys(ways_to_shorten(instruction)):
            text, said = rewritten(instruction, chosen)
            with suppress(TooComplexError):
                other = interpret_with_paraphrases(text, history, [*reworded, *said])
                if not (count_doubts(other, history) or unlikely_clauses(other, opinion) or lacks_tool(other, opinion)):
                    return other
    return first if is_open else replace(first, questions=[*map(question_about, disputed)])
