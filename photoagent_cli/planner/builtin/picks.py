"""The last check of a reading: a kind of photo that gave no selection means them all, or is a question.

It reads the request as it was typed, so it does not matter which list, slot or paraphrase passed over the words.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from photoagent_cli.planner.builtin.history import PlanHistory
from photoagent_cli.planner.builtin.interpret import Interpretation
from photoagent_cli.planner.builtin.lexer import tokenize
from photoagent_cli.planner.builtin.mentions import kinds_named
from photoagent_cli.planner.builtin.name_evidence import name_evidence
from photoagent_cli.planner.builtin.omissions import names_edit
from photoagent_cli.planner.builtin.questions import EVERY_PHOTO, WHICH_PHOTOS, ClauseQuestion, quote, which_photos
from photoagent_cli.planner.builtin.rewording import interpret_with_paraphrases
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.subsets import mark_subsets
from photoagent_cli.planner.builtin.tokens import Token, Tokens, content_words, having, segment_of
from photoagent_cli.planner.request import Request

_STRESSING = (Role.ONLY, Role.EXCEPT, Role.SKIP)
_SPARING = (Role.EXCEPT, Role.SKIP, Role.KEEP, Role.NOT, Role.ISNT, Role.IF, Role.CLOSES_CONDITION)
_THE_REST = re.compile(r"\bthe (rest|others)\b(?! of)|其[他它余]的|别的")


def ask_about_picks(reading: Interpretation, typed: str, request: Request) -> Interpretation:
    if reading.generation or request.photo_count == 1:
        return reading
    asked = [quote(reading.instruction, each.clause) for each in reading.questions]
    picks = _picks(typed, reading, request)
    if new := [words for words in picks if not any(quote(typed, words) in each for each in asked)]:
        reading = _with_questions(reading, typed, new)
    return _with_evidence(reading, request)


def _with_questions(reading: Interpretation, typed: str, picks: list[Tokens]) -> Interpretation:
    questions = list(map(which_photos, picks))
    if typed != reading.instruction:
        # The other questions quote the reworded request, and come again after the answer.
        return Interpretation(typed, reading.plan, questions=questions)
    said = [quote(typed, words) for words in picks]
    return replace(
        reading,
        questions=[*questions, *reading.questions],
        kinds=[kind for kind in reading.kinds if not any(kind[-1].text in each.lower() for each in said)],
        reworded=[pair for pair in reading.reworded if not any(each in pair[0] for each in said)],
    )


def _with_evidence(reading: Interpretation, request: Request) -> Interpretation:
    """Answer "Which photos?" where the names show that it is all of them, and else offer those that they single out."""
    text, questions = reading.instruction, list(reading.questions)
    which = [each for each in questions if each.text == WHICH_PHOTOS]
    for question in which:
        said = quote(text, question.clause)
        # The answer takes the place of the phrase, so it would undo an "except" in it.
        if having(tokenize(said), *_SPARING):
            continue
        evidence = name_evidence(said, request)
        if evidence.is_all and len(which) == 1 and not _is_contrasted(question, text):
            everyone = EVERY_PHOTO.into(request.language)
            history = PlanHistory(request.current, request.previous)
            answered = text[: question.clause[0].start] + everyone + text[question.clause[-1].end :]
            return interpret_with_paraphrases(answered, history, [*reading.reworded, (said, everyone)])
        if evidence.choice:
            # A language model is not shown the names, and could not do better.
            choices = (evidence.choice, *question.choices)
            questions[questions.index(question)] = replace(question, choices=choices, is_understood=True)
    return replace(reading, questions=questions)


def _is_contrasted(question: ClauseQuestion, text: str) -> bool:
    tokens = tokenize(text)
    first = next(word for word in tokens if word.end > question.clause[0].start)
    return bool(having(segment_of(tokens, first), *_SPARING) or _THE_REST.search(text.lower()))


def _picks(typed: str, reading: Interpretation, request: Request) -> Iterator[Tokens]:
    tokens, plan = mark_subsets(tokenize(typed)), reading.plan
    values = " ".join(str(value).lower() for step in plan.steps for value in step.params.values())
    for count, of, photos in zip(tokens, tokens[1:], tokens[2:], strict=False):
        is_part = (count.has(Role.NUMBER) or count.text == "some") and of.text == "of"
        if is_part and photos.has(Role.DEMONSTRATIVE, Role.PRONOUN, Role.MENTION):
            yield [count, of, photos]
    bare = [[word] for word in having(tokens, Role.PHOTO_KIND) if word.is_chinese]
    for kind in {kind[-1]: kind for kind in [*bare, *kinds_named(tokens)]}.values():
        noun, segment = kind[-1], segment_of(tokens, kind[-1])
        before, after = segment[: segment.index(noun)], segment[segment.index(noun) + 1 :]
        # "I have forty photos of candles" tells what they all are.
        is_told = having(before, Role.REMARK) and "the" not in (before[-1].text, noun.text.split()[0])
        is_value = noun.text in (values if noun.is_chinese else values.split())
        if is_told or is_value or having(before[-2:], Role.DEMONSTRATIVE) or _is_region(noun, reading):
            continue
        is_contrasted = _THE_REST.search(typed.lower()) and not noun.has(Role.GOODS)
        is_scene = noun.text.startswith("the ") or any(word.text == "the" for word in before[-1:])
        is_scene &= bool(having(noun.roles.get(Role.MENTION, [noun]), Role.SCENE))
        is_named = name_evidence(quote(typed, kind), request).is_some
        if is_contrasted or is_scene or is_named or _is_stressed(noun, before, after):
            yield kind


def _is_stressed(noun: Token, before: Tokens, after: Tokens) -> bool:
    """Whether a kind of photo is set apart: "no screenshots", 只改主图, 模特图不动."""
    # 别放大小图 has a mention, but picks nothing.
    if not noun.has(Role.MENTION, Role.PHOTO_KIND) or noun.has(Role.PART) or any(map(names_edit, before[-2:])):
        return False
    # "They're only thumbnails" tells what they all are.
    cues = [] if having(before[-3:], Role.STATE) else [word for word in before[-3:] if word.text != "just"]
    # 主图不要加水印 refuses an edit.
    is_spared = having(after[:1], Role.KEEP, Role.LIMITING, *_STRESSING) and not content_words(after[1:])
    return bool(having(cues, *_STRESSING) or is_spared)


def _is_region(noun: Token, reading: Interpretation) -> bool:
    """Whether the goods are the part of each photo to change: "sharpen the shoes"."""
    edits = (each for each in reading.intents if "region" in each.params)
    return noun.has(Role.GOODS) and any(word.text == noun.text for each in edits for word in each.tokens)
