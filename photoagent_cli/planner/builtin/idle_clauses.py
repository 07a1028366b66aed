"""Read a request again without the clauses that the clause reader is sure ask for nothing.

Unlike a remark or a cause, such a clause needs no listed word, and may speak of anything in the picture.
"""

from collections.abc import Iterator
from itertools import groupby

from photoagent_cli.planner.builtin.draft import Draft
from photoagent_cli.planner.builtin.history import PlanHistory
from photoagent_cli.planner.builtin.interpret import Interpretation
from photoagent_cli.planner.builtin.lexer import tokenize
from photoagent_cli.planner.builtin.omissions import names_edit
from photoagent_cli.planner.builtin.paraphrases import Rewrite, rewritten
from photoagent_cli.planner.builtin.parser import TooComplexError
from photoagent_cli.planner.builtin.remarks import may_pick
from photoagent_cli.planner.builtin.rewording import interpret_with_paraphrases
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.second_reader import CLAUSE_READER, idle_chance
from photoagent_cli.planner.builtin.spelling import normalize
from photoagent_cli.planner.builtin.tokens import Token, Tokens, content_words, having
from photoagent_cli.planner.builtin.vocabulary import vocabulary
from photoagent_cli.planner.builtin.word_lists import word_list

# With less, more clauses that matter are lost than the reader saves elsewhere.
_SURE = 0.97
# These may open a clause with no pause before it.
_OPENERS = ("for", "to", "since", "as", "before")
# No chance outweighs these.
_BINDING = (Role.ONLY, Role.EXCEPT, Role.PHOTO_NAME, Role.FILE_NAME)


def without_idle_clauses(instruction: str, history: PlanHistory) -> Interpretation | None:
    """The shorter reading, unless there is none or it leaves a fault that was named unanswered."""
    if not (stretches := list(_idle_stretches(instruction))):
        return None
    text, said = rewritten(instruction, [Rewrite(words[0].start, words[-1].end, "") for words in stretches])
    try:
        reading = interpret_with_paraphrases(text.strip(" ,，.。-"), history, said)
    except TooComplexError:
        return None
    planned = {step.tool for step in Draft(reading.plan).steps}
    faults = [word for words in stretches for word in words if names_edit(word, ("faults", "excess", "names"))]
    is_answered = all(any(vocabulary().tool_of[edit] in planned for edit in word.named_edits) for word in faults)
    return reading if is_answered else None


def _idle_stretches(text: str) -> Iterator[Tokens]:
    tokens = tokenize(text)
    for is_idle, run in groupby(_pieces(tokens, text), lambda words: _is_idle(words, text)):
        words = [word for piece in run for word in piece]
        before, after = tokens[: tokens.index(words[0])], tokens[tokens.index(words[-1]) + 1 :]
        is_opened = not before or _is_pause(before[-1], words[0], text) or _opens(words[0])
        is_closed = not after or _is_pause(words[-1], after[0], text)
        is_whole = is_opened and is_closed and words[1:] and content_words([*before, *after])
        # "For the black shirt" picks some photos.
        is_for_goods = words[0].text.startswith("for") and having(words, Role.GOODS)
        if is_idle and is_whole and not (is_for_goods or may_pick(text, words[0].start, words[-1].end)):
            yield words


def _is_idle(words: Tokens, text: str) -> bool:
    plain, start, end = normalize(text), words[0].start, words[-1].end
    if having(words, *_BINDING) or word_list("showing").search(plain, start, end):
        return False
    return idle_chance(text, start, end, CLAUSE_READER) > _SURE


def _pieces(tokens: Tokens, text: str) -> Iterator[Tokens]:
    """The words between any two places where a clause may end."""
    piece: list[Token] = []
    for word in tokens:
        if piece and (word.has(Role.JOIN) or _opens(word) or _is_pause(piece[-1], word, text)):
            yield piece
            piece = []
        piece += [] if word.has(Role.JOIN) else [word]
    if piece:
        yield piece


def _opens(word: Token) -> bool:
    return word.text.partition(" ")[0] in _OPENERS


def _is_pause(first: Token, second: Token, text: str) -> bool:
    gap = text[first.end : second.start]
    is_spaced = gap == " - " or (gap == " " and second.is_chinese)
    return is_spaced or any(word.has(Role.JOIN) and not word.has(Role.AND) for word in (first, second))
