"""A last check of a reading: words left out as a reason are a question if they hold an order that the plan lacks.

It needs no list of the ways to wrap an order ("I promised my sister I'd crop them", 刚才开会决定摆正). They are also a
question if the clause reader holds that they matter: "pixelate the plates, mine can show".
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from photoagent_cli.language import Text
from photoagent_cli.plan.model import Plan
from photoagent_cli.planner.builtin.adjuncts import named_parts, plan_ordered
from photoagent_cli.planner.builtin.interpret import Interpretation
from photoagent_cli.planner.builtin.lexer import tokenize
from photoagent_cli.planner.builtin.omissions import names_edit
from photoagent_cli.planner.builtin.questions import ClauseQuestion, quote
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.second_reader import CLAUSE_READER, idle_chance
from photoagent_cli.planner.builtin.spelling import normalize
from photoagent_cli.planner.builtin.tokens import (
    NOUNS,
    RECIPES,
    VALUES,
    Token,
    Tokens,
    content_words,
    having,
    segment_of,
)
from photoagent_cli.planner.builtin.vocabulary import vocabulary
from photoagent_cli.planner.builtin.word_lists import word_list

_IS_ORDER = Text(
    "Should I do that too? Say “skip” if it is only a remark.", "这一项也要做吗？如果只是说明，请回答“跳过”。"
)
MATTERS = Text(
    "Does that change what I should do? Say how, or “skip” if it is only a remark.",
    "这一点会影响怎么改吗？请说明怎么改；如果只是说明，请回答“跳过”。",
)
# Under this chance that they ask for nothing, no words are left out.
_IDLE = 0.25
_SHORTEST = 3
_LONGEST = 6
_VERBS = (Role.VERB, Role.UP, Role.DOWN, Role.REMOVE, Role.ADD, Role.SIZING, Role.SAVING, Role.FILING)
# Their words are nouns, which more often describe: "vintage lamps", 像油画.
_LOOKS = {"filter_apply", "style_transfer", "auto_enhance"}
# They change no light, colour or sharpness.
_NO_CURES = {"object_remove", "redact", "rotate_flip", "crop_resize", "border", "text_add"}


def ask_about_lost_orders(reading: Interpretation, typed: str, *, is_first: bool) -> Interpretation:
    """The clause reader knows only first requests, and has no say in a follow-up."""
    if reading.generation or reading.questions:
        return reading
    tokens, muddled = tokenize(typed), list(filter(_is_muddled, named_parts(reading)))
    for said in (*reading.left_out(), *muddled):
        start = typed.find(said)
        words = [word for word in tokens if 0 <= start <= word.start < start + len(said) and not word.has(Role.JOIN)]
        if words and said in muddled:
            words = [word for word in segment_of(tokens, words[0]) if word.start >= start]
        for order, plan in _orders(words, tokens, typed):
            if said in muddled or not _settings(plan) <= _settings(reading.plan):
                return asking(reading, typed, ClauseQuestion(words, _IS_ORDER, (Text(order, order),), False))
        if _is_unanswered(words, tokens, reading.plan) or (is_first and _may_matter(words, typed, reading.plan)):
            return asking(reading, typed, ClauseQuestion(words, MATTERS, is_understood=False))
    return reading


def _is_unanswered(words: Tokens, tokens: Tokens, plan: Plan) -> bool:
    """Whether it is a complaint that "and" makes a request of its own: "the porch is dark and the bin has to go"."""
    is_fault = any(names_edit(word, ("high", "low", "faults", "excess")) for word in content_words(words)[-1:])
    if not (is_fault and having(words, Role.STATE, Role.TOO)):
        return False
    joins = takewhile(lambda token: token.has(Role.JOIN), tokens[tokens.index(words[-1]) + 1 :])
    return bool(having(list(joins), Role.BESIDES)) and all(step.tool in _NO_CURES for step in plan.steps)


def _may_matter(words: Tokens, typed: str, plan: Plan) -> bool:
    """Whether the clause reader doubts a clause that follows the order. One before it is more often what it answers."""
    tokens = tokenize(typed)
    if len(words) < _SHORTEST or not having(tokens[: tokens.index(words[0])][-1:], Role.JOIN):
        return False
    if any(map(names_edit, tokens[tokens.index(words[-1]) + 1 :])) or having(words, Role.REMOVE, *RECIPES):
        return False
    return not tells_of_step(words, plan) and idle_chance(typed, words[0].start, words[-1].end, CLAUSE_READER) < _IDLE


def tells_of_step(words: Tokens, plan: Plan) -> bool:
    """As in "warm them, the shade made them cold". 我自己换白底 tells of a step of the user's own."""
    named = {vocabulary().tool_of[edit] for word in words for edit in word.named_edits if not word.is_function_word}
    named |= {"color_temperature" for _ in having(words, Role.COLOR)}
    is_told = any(step.tool in named for step in plan.steps) or (named and words[0].has(Role.NARRATOR))
    return bool(is_told) and not having(words, *VALUES)


def _is_muddled(part: str) -> bool:
    """Whether the words that lead up to an order were taken for its object: 新店开业前得人脸打码."""
    party = None if part.isascii() else word_list("outside").search(part)
    return bool(party and word_list("urging").search(part, party.end()))


def asking(reading: Interpretation, typed: str, question: ClauseQuestion) -> Interpretation:
    """The reading with this question about words as they were typed, and with no note on them."""
    words, questions = question.clause, [question]
    if typed != reading.instruction:
        return Interpretation(typed, reading.plan, questions=questions)
    reasons = [each for each in reading.reasons if quote(typed, each) not in quote(typed, words)]
    reworded = [pair for pair in reading.reworded if pair[0] not in quote(typed, words)]
    return replace(reading, questions=questions, reasons=reasons, reworded=reworded)


def _orders(words: Tokens, tokens: Tokens, text: str) -> Iterator[tuple[str, Plan]]:
    """The longest order that starts at each word, unless the words around it make it a report or a description."""
    plain, done = normalize(text), 0
    for at, first in enumerate(words):
        clause = segment_of(tokens, first)
        opening = tokens[max(tokens.index(clause[0]) - 1, 0)]
        before = plain[opening.start : first.start].strip()
        is_urged = before.endswith(":") or _ends_with("urging", before)
        may_open = _may_open(first) or (is_urged and first.has(*VALUES))
        if first.start < done or not may_open or word_list("unordering").search(before + " " + first.text):
            continue
        if _ends_with("stative", before) or word_list("stative").match(plain, first.start):
            continue
        for order in (words[at:end] for end in range(min(at + _LONGEST, len(words)), at, -1)):
            said = text[first.start : order[-1].end]
            if _is_complete(order) and (is_urged or any(map(_is_verb, order))) and (plan := plan_ordered(said)):
                done = order[-1].end
                is_look = plan.steps and all(step.tool in _LOOKS for step in plan.steps)
                is_noun = is_look and not (is_urged or first.has(Role.ADD, Role.MAKE))
                if not (is_noun or word_list("describing").match(plain[done : clause[-1].end].strip())):
                    yield said, plan
                break


def _is_complete(order: Tokens) -> bool:
    """Whether it is editing words alone, and does not break off."""
    last = order[-1]
    is_ended = not last.is_function_word or last.has(Role.PHOTO, Role.DEGREE) or last.text == "一下"
    return is_ended and not having(order, Role.UNKNOWN, Role.STATE, Role.NARRATOR, *RECIPES)


def _may_open(word: Token) -> bool:
    is_operand = word.has(Role.REGION, Role.DEGREE, Role.FRONTING, Role.MAKE, Role.CHANGE, Role.THING)
    is_editing = (word.named_edits and not word.is_function_word) or _is_verb(word)
    return bool(is_operand or is_editing) and not (word.has(Role.RESEMBLING) or _is_inflected(word))


def _ends_with(key: str, text: str) -> bool:
    return any(found.end() == len(text) for found in word_list(key).finditer(text))


def _is_inflected(word: Token) -> bool:
    """Whether it has an ending with which it orders nothing: "crops", "cropped", "cropping"."""
    return not word.is_chinese and bool(re.match(r"\w+(ed|ing|[^s ]s)\b", word.text))


def _is_verb(word: Token) -> bool:
    is_quality = word.has(Role.COLOR, *VALUES) or names_edit(word, ("high", "low", "faults", "excess"))
    # 加白边 is listed whole.
    parts = [word, *(tokenize(word.text[0]) if word.is_chinese and not word.has(*NOUNS, Role.UNKNOWN) else ())]
    is_verb = having(parts, *_VERBS) or (names_edit(word, ("says", "less")) and not is_quality)
    return bool(is_verb) and not _is_inflected(word)


def _settings(plan: Plan) -> set[tuple[str, str]]:
    steps = [*((step.tool, step.params) for step in plan.steps), *([("output", plan.output)] if plan.output else [])]
    return {(tool, name) for tool, params in steps for name in params or ("",)} | {(tool, "") for tool, _ in steps}
