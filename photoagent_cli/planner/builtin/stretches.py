"""Divide a request at its pauses, with no grammar, and read it again without some of the parts."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from photoagent_cli.planner.builtin.adjuncts import named_parts
from photoagent_cli.planner.builtin.history import PlanHistory
from photoagent_cli.planner.builtin.interpret import Interpretation
from photoagent_cli.planner.builtin.lexer import tokenize
from photoagent_cli.planner.builtin.paraphrases import Rewrite, rewritten
from photoagent_cli.planner.builtin.parser import TooComplexError
from photoagent_cli.planner.builtin.rewording import interpret_with_paraphrases
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.spelling import normalize
from photoagent_cli.planner.builtin.tokens import Token, Tokens, content_words
from photoagent_cli.planner.builtin.word_lists import word_list

# These may open a clause with no pause before it.
_OPENERS = ("for", "to", "since", "as", "before")


def stretches_of(text: str, is_kind: Callable[[Tokens], bool]) -> Iterator[Tokens]:
    """Each run of clauses of one kind that pauses set off from the rest of the request."""
    tokens = tokenize(text)
    pieces = list(_pieces(tokens, text))
    for is_of_kind, run in groupby(pieces if pieces[1:] else [], is_kind):
        words = [word for piece in run for word in piece]
        before, after = tokens[: tokens.index(words[0])], tokens[tokens.index(words[-1]) + 1 :]
        is_opened = not before or _is_pause(before[-1], words[0], text) or words[0].first_word in _OPENERS
        is_closed = not after or _is_pause(words[-1], after[0], text)
        if is_of_kind and is_opened and is_closed and words[1:] and content_words([*before, *after]):
            yield words


def reading_without(stretches: Sequence[Tokens], instruction: str, history: PlanHistory) -> Interpretation | None:
    text, said = rewritten(instruction, [Rewrite(words[0].start, words[-1].end, "") for words in stretches])
    try:
        return interpret_with_paraphrases(text.strip(" ,，.。-"), history, said)
    except TooComplexError:
        return None


def names_other_parts(reading: Interpretation, shorter: Interpretation) -> bool:
    """Whether a clause after a pause, which the shorter reading left out, added to what is sought in the picture."""
    left_out = [said for said in shorter.left_out() if said not in reading.left_out()]
    # "Brighter for the bride".
    is_attached = any(re.search(rf"\w {re.escape(said)}", reading.instruction) for said in left_out if said.isascii())
    is_attached |= any(word_list("placing").match(normalize(said)) for said in left_out)
    return bool(named_parts(shorter)) and not (is_attached or set(named_parts(reading)) <= set(named_parts(shorter)))


def _pieces(tokens: Tokens, text: str) -> Iterator[Tokens]:
    """The words between any two places where a clause may end."""
    piece: list[Token] = []
    for word in tokens:
        if piece and (word.has(Role.JOIN) or word.first_word in _OPENERS or _is_pause(piece[-1], word, text)):
            yield piece
            piece = []
        piece += [] if word.has(Role.JOIN) else [word]
    if piece:
        yield piece


def _is_pause(first: Token, second: Token, text: str) -> bool:
    gap = text[first.end : second.start]
    is_spaced = gap == " - " or (gap == " " and second.is_chinese)
    return is_spaced or any(word.has(Role.JOIN) and not word.has(Role.AND) for word in (first, second))
