"""The last check of a reading: a phrase about the photos that gave no selection means them all, or is a question.

It reads the request as it was typed, so it does not matter which list, slot or paraphrase passed over the words.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from photoagent_cli.plan.model import Plan
from photoagent_cli.planner.builtin.draft import Draft
from photoagent_cli.planner.builtin.history import PlanHistory
from photoagent_cli.planner.builtin.interpret import Interpretation
from photoagent_cli.planner.builtin.keeping import fits
from photoagent_cli.planner.builtin.lexer import tokenize
from photoagent_cli.planner.builtin.mentions import kinds_named, set_apart
from photoagent_cli.planner.builtin.name_evidence import name_evidence
from photoagent_cli.planner.builtin.omissions import names_edit
from photoagent_cli.planner.builtin.questions import EVERY_PHOTO, WHICH_PHOTOS, ClauseQuestion, quote, which_photos
from photoagent_cli.planner.builtin.restrictions import ends_topic
from photoagent_cli.planner.builtin.rewording import interpret_with_paraphrases
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.subsets import mark_subsets
from photoagent_cli.planner.builtin.tokens import (
    NOUNS,
    RECIPES,
    VALUES,
    Token,
    Tokens,
    content_words,
    having,
    segment_of,
    text_of,
)
from photoagent_cli.planner.builtin.vocabulary import vocabulary
from photoagent_cli.planner.builtin.word_lists import word_list
from photoagent_cli.planner.request import Request

_STRESSING = (Role.ONLY, Role.EXCEPT, Role.SKIP)
_SPARING = (Role.EXCEPT, Role.SKIP, Role.KEEP, Role.NOT, Role.ISNT, Role.IF, Role.CLOSES_CONDITION)
# A job is named by its occasion, its goods or its use.
_JOB_NAMES = (Role.OCCASION, Role.GOODS, Role.PHOTO_KIND, Role.FORMAT, *RECIPES)
_REDUCING = ("crop_resize long_edge", "crop_resize width", "crop_resize scale", "output quality=75", "output max_bytes")
_PLACES = ("里", "里面", "外", "外面", "内", "边")
_DAY = re.compile(r"([上这]?(周|星期|礼拜)[一二三四五六日天末]|[昨前]天|第.天|\d+[号日])([上中下]午|[早晚]上)?")
_DEFINITE = re.compile(rf"the .*(photo|picture|image|pic|shot|file|one)s\b|those |only |[把只仅除]|{_DAY.pattern}拍的")
_THE_REST = re.compile(r"\bthe (rest|others)\b(?! of)|其[他它余]的|别的")


def ask_about_picks(reading: Interpretation, typed: str, request: Request) -> Interpretation:
    if reading.generation or request.photo_count == 1:
        return reading
    asked = [quote(reading.instruction, each.clause) for each in reading.questions]
    picks = list(_picks(typed, reading, request))
    picks = [words for words in picks if words is next(each for each in picks if words[-1] in each)]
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
    is_selective = plan.select or plan.overrides or any(step.when for step in plan.steps)
    if (plan.steps or plan.output) and not (is_selective or reading.questions):
        yield from ([subset] for subset in having(tokens, Role.SUBSET) if _DEFINITE.match(subset.text))
    kinds = {kind[-1]: kind for kind in kinds_named(tokens)}
    yield from _with_own_values(list(kinds.values()), tokens, plan)
    if not (is_selective or plan.matrix or reading.questions):
        yield from _with_own_edits(tokens, plan)
        yield from _with_own_use(tokens, plan)
    for token in [token for token in tokens if not token.has(Role.JOIN, Role.SUBSET)]:
        segment = segment_of(tokens, token)
        before, after = segment[: segment.index(token)], segment[segment.index(token) + 1 :]
        # "I have forty photos of candles" tells what they all are.
        is_told = having(before, Role.REMARK) and "the" not in (before[-1].text, token.first_word)
        is_value = token.text in (values if token.is_chinese else values.split()) and not token.has(Role.NUMBER)
        is_value &= not having([*before[-1:], *after[:1]], Role.LIMITING)
        if is_told or is_value or having(before[-2:], Role.DEMONSTRATIVE):
            continue
        if _is_region_of_photos(token, after, reading):
            yield [token, content_words(after)[0]]
        elif words := _counting(token, before, after) or _qualifying(token, before, after):
            yield words
        elif _lacks_noun(token, before, after):
            yield [*before, token]
        elif _is_stressed(token, before, after) and not (token is tokens[0] and _is_heading(token, after)):
            yield kinds.get(token, [token])
        elif token in kinds and not _is_region(token, reading):
            is_contrasted = _THE_REST.search(typed.lower()) and not token.has(Role.GOODS)
            is_named = name_evidence(quote(typed, kinds[token]), request).is_some
            if is_contrasted or is_named or _describes(token, before, after):
                yield kinds[token]


def _with_own_values(kinds: list[Tokens], tokens: Tokens, plan: Plan) -> list[Tokens]:
    """Kinds of photos that each get a size or a format: "the icons 64 px, the banners 1200 px"."""
    sized = [kind for kind in kinds if having(segment_of(tokens, kind[-1]), *VALUES)]
    # With no article, they may be the outputs to make.
    sized = [kind for kind in sized if len(kind) > 1 or not plan.matrix]
    return set_apart(sized, tokens) if len({segment_of(tokens, kind[-1])[0] for kind in sized}) > 1 else []


def _with_own_edits(tokens: Tokens, plan: Plan) -> Iterator[Tokens]:
    """What one tool is set two ways for, if that is no part of the picture: "warm for summer, cool for winter"."""
    tools, phrases = vocabulary().tool_of, defaultdict(list)
    for cue in (token for token in tokens if token.first_word == "for"):
        segment = segment_of(tokens, cue)
        said = [word for word in segment[: segment.index(cue)] if names_edit(word)]
        for tool in {tools[edit] for word in said for edit in word.named_edits}:
            phrases[tool].append(segment[segment.index(cue) :])
    for tool, own in phrases.items():
        steps = [step for step in plan.steps if step.tool == tool]
        is_met = sum("region" in step.params for step in steps) >= len(own)
        # "Brighter for the web, more contrast for print" sets two things.
        settings = {name for step in steps for name in step.params}
        is_met |= "region" not in settings and len(settings) >= len(own)
        if steps and len(own) > 1 and not is_met:
            yield from own


def _with_own_use(tokens: Tokens, plan: Plan) -> Iterator[Tokens]:
    """What a side clause gives a use that the others may not share: "the PNGs are for the web", 封面要印刷."""
    is_reduced = "dpi" not in plan.output and any(fits(step, _REDUCING) for step in Draft(plan).steps)
    for head in tokens:
        segment = segment_of(tokens, head)
        if head not in segment or len(segment) == len(tokens):
            continue
        before, after = segment[: segment.index(head)], segment[segment.index(head) + 1 :]
        is_subject = not content_words(before) and not having(before, Role.DEMONSTRATIVE, Role.PHOTO, Role.EVERY)
        if not (is_subject and (use := word_list("destined").match(text_of(after)))):
            continue
        # A smaller file is no good for printing, so such a kind is more likely the exception than the job.
        is_kind = word_list("printables").fullmatch(head.text)
        if head.has(Role.SUBSET) or (is_kind and is_reduced and word_list("printing").search(use.string)):
            yield [*having(before[-1:], Role.DETERMINER), head]


def _is_region_of_photos(head: Token, after: Tokens, reading: Interpretation) -> bool:
    """Whether what tells the photos apart became the part to change, or a colour: "the photos with snow"."""
    is_plural = head.has(Role.PHOTO) and head.looks_plural and not head.has(Role.PRONOUN, Role.DETERMINER)
    # "Replace the backdrop of the photos with navy" gives a colour.
    names = ("region",) if having(tokenize(reading.instruction), Role.CHANGE) else ("region", "color", "to")
    values = [str(step.params.get(name)).split()[0] for step in reading.plan.steps for name in names]
    nouns = [word for word in content_words(after)[:1] if word in after[:2] or not word.has(Role.COLOR)]
    is_region = any(word.text in values and not word.has(Role.REGION, Role.HUE, Role.CODE) for word in nouns)
    return is_plural and is_region and after[0].text in ("with", "at")


def _counting(word: Token, before: Tokens, after: Tokens) -> Tokens:
    """Words that count photos, and elsewhere ask for nothing: "only some", "the first", "3 of these"."""
    is_count = word.has(Role.NUMBER) or word.text == "some"
    if is_count and having(after[:1], Role.OF) and having(after[1:2], Role.DEMONSTRATIVE, Role.PRONOUN, Role.MENTION):
        return () if having(before[-1:], Role.EVERY) else [word, *after[:2]]
    if word.text == "whichever" and content_words(before) and after[:1] and after[0].text != "is":
        return [word, *after]
    if having(after[:1], Role.UNKNOWN, Role.COLOR, Role.OF, Role.ADJECTIVE, *NOUNS):
        return ()
    is_only = having(before[-1:], Role.ONLY) and not any(each.named_edits for each in after[:1])
    if is_only and word.text in ("some", "one"):
        return [before[-1], word]
    return [word] if word.text in ("the first", "那张") else ()


def _qualifying(head: Token, before: Tokens, after: Tokens) -> Tokens:
    """Words beside the photos that pass for an edit or a circumstance: "the sepia shots", "those from the phone"."""
    is_acted_on = having(before[-1:], Role.FRONTING) and after and not after[0].has(Role.PHOTO, Role.FORMAT, *NOUNS)
    if head.text.endswith(("拍的", "扫描的")) and (is_acted_on or ends_topic(head, [*before, head, *after])):
        return [*(word for word in before if not word.has(Role.FRONTING, Role.REQUESTING)), head]
    is_setting = head.is_chinese and (head.has(Role.SCENE) or word_list("settings").fullmatch(head.text))
    if is_setting and having(after[:1], Role.OF) and ends_topic(after[0], [*before, head, *after]):
        return [head, after[0]]
    if head.text == "those" and any(word.text.startswith("from ") for word in after[:1]):
        return [head, after[0]]
    if not head.has(Role.PHOTO) or head.has(Role.PRONOUN, Role.DETERMINER, Role.MENTION):
        return ()
    words = [*takewhile(lambda word: not word.is_function_word, reversed(before))][::-1]
    lead = before[: len(before) - len(words)][-1:]
    if head.looks_plural and having(after[:1], Role.NARRATOR) and having(after[1:2], Role.UNKNOWN, Role.ISNT):
        return [*lead, *words, head, *after[:3]]
    if not words or words[-1].has(*_JOB_NAMES):
        return ()
    if head.is_chinese:
        is_topic = not (lead or head.has(*RECIPES)) and having(after[:1], Role.INCOMPLETE, Role.FILING)
        is_fronted = having(lead, Role.FRONTING) or is_topic
        return [*words, head] if is_fronted and content_words(after) and any(map(names_edit, words)) else ()
    if head.looks_plural and words[-1].text.endswith("'s"):
        return [words[-1], head]
    return [*lead, *words, head] if head.looks_plural and any(word.text == "the" for word in lead) else ()


def _lacks_noun(end: Token, before: Tokens, after: Tokens) -> bool:
    """Whether a place, a time or an owner stands for its photos in a complaint: 室外的过曝了, "John's are too dark"."""
    if not end.is_chinese:
        if word_list("settings").fullmatch(end.text) and not before and having(after[:2], Role.STATE):
            return True
        return end.text.endswith("'s") and end.has(Role.UNKNOWN) and not before and [*after, end][0].text == "are"
    first = next((word for word in after if not word.has(Role.FILLER)), end)
    is_complaint = first.has(Role.TOO, Role.STATE) or first.text.startswith("不够")
    if not is_complaint or having(before, Role.DEMONSTRATIVE, Role.PHOTO, Role.NARRATOR):
        return False
    said = "".join(word.text for word in before)
    if end.text != "的":
        return end.text == "拍的" and bool(_DAY.fullmatch(said))
    # After a verb, 的 stands for 得: 晒的太黑了.
    is_setting = having(before[-1:], Role.OCCASION, Role.SCENE) or word_list("settings").fullmatch(said)
    return bool(is_setting) or said.endswith(_PLACES)


def _is_stressed(noun: Token, before: Tokens, after: Tokens) -> bool:
    """Whether a kind of photo is set apart: "no screenshots", 只改主图, 模特图不动, 鞋子的就行."""
    if noun.has(Role.GOODS) and not noun.has(Role.REGION):
        # 我做耳饰的 names a trade.
        if having(before[:1], Role.NARRATOR) and before[-1].text in ("做", "卖"):
            return False
        others = [*before, *after]
        is_alone = all(word.has(Role.LIMITING, Role.NOT) for word in content_words(others))
        is_alone |= bool(having(before[-1:], Role.LIMITING))
        # Whatever is said of the goods alone, even in function words, sets them apart: 盘子都行.
        is_said = having(others, Role.OF) or [word for word in after if not word.has(Role.PHOTO, Role.CLOSES_CONDITION)]
        is_cued = is_said if noun.is_chinese else noun.looks_plural and having(others, Role.NOT, Role.LIMITING)
        return is_alone and bool(is_cued) and not having(before, Role.PUTTING)
    # 别放大小图 has a mention, but picks nothing.
    if not noun.has(Role.MENTION, Role.PHOTO_KIND) or noun.has(Role.PART) or any(map(names_edit, before[-2:])):
        return False
    # "They're only thumbnails" tells what they all are.
    cues = [] if having(before[-3:], Role.STATE) else [word for word in before[-3:] if word.text != "just"]
    # 主图不要加水印 refuses an edit.
    is_spared = having(after[:1], Role.KEEP, Role.LIMITING, *_STRESSING) and not content_words(after[1:])
    return bool(having(cues, *_STRESSING) or is_spared)


def _is_heading(goods: Token, after: Tokens) -> bool:
    """Whether the words only name the job: 围巾的图，换白底."""
    return goods.has(Role.GOODS) and len(after) == 2 and after[0].has(Role.OF) and after[1].has(Role.PHOTO)


def _describes(kind: Token, before: Tokens, after: Tokens) -> bool:
    """Whether a definite phrase tells what some photos of a job show: "the night shots", 把合影."""
    words: Tokens = kind.roles.get(Role.MENTION, [kind])
    is_definite = kind.text.startswith("the ") or any(word.text in ("the", "把", "将") for word in before[-1:])
    is_unlisted = "s of " in kind.text and not all(word.has(*_JOB_NAMES) for word in words)
    # 把合影最右边的人去掉 tells where the person is.
    is_place = kind.is_chinese and having(after, Role.OF) and having(after, Role.PERSON)
    return is_definite and not is_place and bool(is_unlisted or having(words, Role.SCENE))


def _is_region(noun: Token, reading: Interpretation) -> bool:
    """Whether the goods are the part of each photo to change: "sharpen the shoes"."""
    edits = (each for each in reading.intents if "region" in each.params)
    return noun.has(Role.GOODS) and any(word.text == noun.text for each in edits for word in each.tokens)
