"""Read a request again without the clauses that the clause reader is sure ask for nothing.

Unlike a remark or a cause, such a clause needs no listed word, and may speak of anything in the picture.
"""

from photoagent_cli.planner.builtin.draft import Draft
from photoagent_cli.planner.builtin.history import PlanHistory
from photoagent_cli.planner.builtin.interpret import Interpretation
from photoagent_cli.planner.builtin.omissions import names_edit
from photoagent_cli.planner.builtin.remarks import may_pick
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.second_reader import CLAUSE_READER, idle_chance
from photoagent_cli.planner.builtin.spelling import normalize
from photoagent_cli.planner.builtin.stretches import reading_without, stretches_of
from photoagent_cli.planner.builtin.tokens import Tokens, having
from photoagent_cli.planner.builtin.vocabulary import vocabulary
from photoagent_cli.planner.builtin.word_lists import word_list

# With less, more clauses that matter are lost than the reader saves elsewhere.
_SURE = 0.93
# This outweighs a weak sign that a clause matters: "just", the form of a pick, or a word for a fault.
_CERTAIN = 0.98
# No chance outweighs these.
_BINDING = (Role.EXCEPT, Role.PHOTO_NAME, Role.FILE_NAME)


def without_idle_clauses(instruction: str, history: PlanHistory) -> Interpretation | None:
    """The shorter reading, unless there is none or it leaves a fault that was named unanswered."""
    found = stretches_of(instruction, lambda words: _is_idle(words, instruction))
    stretches = [words for words in found if not _may_pick(words, instruction)]
    if not stretches or (reading := reading_without(stretches, instruction, history)) is None:
        return None
    planned = {step.tool for step in Draft(reading.plan).steps}
    doubtful = [word for words in stretches if _chance(words, instruction) <= _CERTAIN for word in words]
    faults = [word for word in doubtful if names_edit(word, ("faults", "excess", "names"))]
    is_answered = all(any(vocabulary().tool_of[edit] in planned for edit in word.named_edits) for word in faults)
    return reading if is_answered else None


def _chance(words: Tokens, text: str) -> float:
    return idle_chance(text, words[0].start, words[-1].end, CLAUSE_READER)


def _is_idle(words: Tokens, text: str) -> bool:
    said = normalize(text)[words[0].start : words[-1].end]
    is_bound = having(words, *_BINDING) or word_list("showing").search(said) or word_list("placing").match(said)
    return not is_bound and _chance(words, text) > (_CERTAIN if having(words, Role.ONLY) else _SURE)


def _may_pick(words: Tokens, text: str) -> bool:
    # "For the black shirt" picks some photos.
    is_for_goods = words[0].text.startswith("for") and having(words, Role.GOODS)
    # "Spare the kids".
    is_command = having(words[:1], Role.UNKNOWN, Role.KEEP) and words[1].text == "the" and len(words) < 5
    by_form = _chance(words, text) <= _CERTAIN
    return bool(is_for_goods or is_command) or may_pick(text, words[0].start, words[-1].end, by_form=by_form)
