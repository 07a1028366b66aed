"""The last check of a reading: a phrase that may pick some photos, and has no effect, becomes a question.

It reads the request as it was typed, so it does not matter which list, slot or paraphrase passed over the words.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from photoagent_cli.planner.builtin.interpret import Interpretation
from photoagent_cli.planner.builtin.lexer import tokenize
from photoagent_cli.planner.builtin.omissions import names_edit
from photoagent_cli.planner.builtin.questions import quote, which_photos
from photoagent_cli.planner.builtin.restrictions import ends_topic
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.subsets import mark_subsets
from photoagent_cli.planner.builtin.tokens import NOUNS, RECIPES, Token, Tokens, content_words, having, segment_of

_SIZES = (Role.NUMBER, Role.WIDTH_HEIGHT, Role.RATIO, Role.PIXELS, *RECIPES)
_STRESSING = (Role.ONLY, Role.EXCEPT, Role.SKIP)
_ARTICLES = ("the", "every", "each", "any", "把", "将", "每张")
_DEFINITE = re.compile(r"the .*(photo|picture|image|pic|shot|file|one)s\b|those |only |[把只仅除]")


def ask_about_picks(reading: Interpretation, typed: str) -> Interpretation:
    if reading.generation:
        return reading
    asked = [quote(reading.instruction, each.clause) for each in reading.questions]
    picks = [words for words in _picks(typed, reading) if not any(quote(typed, words) in each for each in asked)]
    if not picks:
        return reading
    said = [quote(typed, words) for words in picks]
    reworded = [pair for pair in reading.reworded if not any(each in pair[0] for each in said)]
    kinds = [kind for kind in reading.kinds if not any(kind[-1].text in each.lower() for each in said)]
    questions = list(map(which_photos, picks))
    if typed == reading.instruction:
        return replace(reading, questions=[*questions, *reading.questions], kinds=kinds, reworded=reworded)
    # The other questions quote the reworded request, and come again after the answer.
    return Interpretation(typed, reading.plan, questions=questions)


def _picks(typed: str, reading: Interpretation) -> Iterator[Tokens]:
    tokens, plan = mark_subsets(tokenize(typed)), reading.plan
    values = " ".join(str(value).lower() for step in plan.steps for value in step.params.values())
    is_sized = bool(having(tokens, *_SIZES)) or any(step.tool == "border" for step in plan.steps)
    is_selective = plan.select or plan.overrides or any(step.when for step in plan.steps)
    if (plan.steps or plan.output) and not (is_selective or reading.questions):
        yield from ([subset] for subset in having(tokens, Role.SUBSET) if _DEFINITE.match(subset.text))
    for token in [token for token in tokens if not token.has(Role.JOIN, Role.SUBSET)]:
        segment = segment_of(tokens, token)
        before, after = segment[: segment.index(token)], segment[segment.index(token) + 1 :]
        # "I have forty photos of candles" tells what they all are.
        is_told = having(before, Role.REMARK) and "the" not in (before[-1].text, token.text.split()[0])
        is_value = token.text in (values if token.is_chinese else values.split()) and not token.has(Role.NUMBER)
        if is_told or is_value or having(before[-2:], Role.DEMONSTRATIVE):
            continue
        if _is_region_of_photos(token, after, reading):
            yield [token, content_words(after)[0]]
        elif words := _counting(token, before, after) or _qualifying(token, before, after):
            yield words
        elif _names_kind(token, before, after, is_sized=is_sized) or _names_goods(token, before, after):
            article = [word for word in before[-1:] if word.text == "the"]
            yield from [[*article, token]] * (not _is_subject(token, segment, reading))


def _is_region_of_photos(head: Token, after: Tokens, reading: Interpretation) -> bool:
    """Whether what tells the photos apart became the part to change: "brighten the photos with snow"."""
    is_plural = head.has(Role.PHOTO) and head.looks_plural and not head.has(Role.PRONOUN, Role.DETERMINER)
    regions = [str(step.params.get("region")).split()[0] for step in reading.plan.steps]
    is_region = any(word.text in regions and not word.has(Role.REGION) for word in content_words(after)[:1])
    return is_plural and is_region and after[0].text in ("with", "at")


def _counting(word: Token, before: Tokens, after: Tokens) -> Tokens:
    """Words that count photos, and elsewhere ask for nothing: "only some", "the first", "3 of these"."""
    if word.has(Role.NUMBER) and having(after[:1], Role.OF) and having(after[1:2], Role.DEMONSTRATIVE, Role.PRONOUN):
        return () if having(before[-1:], Role.EVERY) else [word, *after[:2]]
    if having(after[:1], Role.UNKNOWN, Role.COLOR, Role.OF, Role.ADJECTIVE, *NOUNS):
        return ()
    if (
        word.text in ("some", "one")
        and having(before[-1:], Role.ONLY)
        and not any(each.named_edits for each in after[:1])
    ):
        return [before[-1], word]
    return [word] if word.text == "the first" and word.has(Role.CONDITION) else ()


def _qualifying(head: Token, before: Tokens, after: Tokens) -> Tokens:
    """Words before the photos that pass for an edit, a region or a circumstance: "the sepia shots", 把今天拍的."""
    if head.text.endswith(("拍的", "扫描的")) and ends_topic(head, [*before, head, *after]):
        return [*(word for word in before if not word.has(Role.FRONTING, Role.REQUESTING)), head]
    if not head.has(Role.PHOTO) or head.has(Role.PRONOUN, Role.DETERMINER, Role.MENTION):
        return ()
    words = [*takewhile(lambda word: not word.is_function_word, reversed(before))][::-1]
    lead = before[: len(before) - len(words)][-1:]
    if head.looks_plural and (owners := [word for word in words if word.text.endswith("'s")]):
        return () if having(owners, Role.BATCH) else [*words, head]
    if head.looks_plural and having(after[:1], Role.NARRATOR) and having(after[1:2], Role.UNKNOWN, Role.ISNT):
        return [*lead, *words, head, *after[:3]]
    if not words or words[-1].has(Role.BATCH):
        return ()
    if words[-1].has(Role.GOODS) and not words[-1].has(Role.REGION) and not having(lead, Role.DEMONSTRATIVE):
        return [*(word for word in lead if word.text == "the"), words[-1], head]
    if head.is_chinese:
        is_fronted = having(lead, Role.FRONTING) or (not lead and having(after[:1], Role.INCOMPLETE))
        is_object = is_fronted and content_words(after) and any(map(names_edit, words))
        return [*words, head] if is_object else ()
    return [*lead, *words, head] if head.looks_plural and any(word.text == "the" for word in lead) else ()


def _names_kind(noun: Token, before: Tokens, after: Tokens, *, is_sized: bool) -> bool:
    """Whether photos are named by what they show or are: "the ceremony pictures", "the selfies", 细节图."""
    words: Tokens = noun.roles.get(Role.MENTION) or having([noun], Role.PHOTO_KIND, Role.PHOTO_USE)
    # "Don't crop anything", 别放大小图.
    if not words or noun.text.endswith("thing") or (having(words, Role.SUBSET_HEAD) and having(before, Role.NOT)):
        return False
    is_stressed = having([word for word in before[-3:] if word.text != "just"], *_STRESSING)
    if not noun.has(Role.PART) and (is_stressed or having(after[:1], Role.KEEP, *_STRESSING)):
        return not any(map(names_edit, before[-2:]))
    is_definite = noun.text.startswith("the ") or any(word.text in _ARTICLES for word in before[-1:])
    # Without "the", a use beside a size says what the photos are to become: 头像统一200x200.
    is_made = is_sized and not is_definite and having(words, Role.PHOTO_USE)
    if is_made or all(word.has(Role.BATCH, Role.FORMAT) for word in words):
        return False
    if noun.has(Role.MENTION):
        return not (noun.is_chinese and having(before[-1:], Role.TO))
    is_topic = all(word.has(Role.FRONTING, Role.FILLER) for word in before)
    if having(after[:1], Role.PHOTO, Role.FORMAT, *NOUNS) and not noun.has(Role.PHOTO):
        return False
    if noun.is_chinese or noun.looks_plural:
        return is_definite or (is_topic and bool(after))
    # As "the photo" does, "the selfie" takes for granted that there is one.
    return is_definite and not noun.has(Role.PART) and not (noun.has(Role.PHOTO) and before[-1].text == "the")


def _names_goods(noun: Token, before: Tokens, after: Tokens) -> bool:
    """Whether goods stand for their photos: "flip the mugs", 把杯子转成webp. A complaint only tells of them."""
    if not noun.has(Role.GOODS) or noun.has(Role.REGION, Role.PLACE) or having(after[:1], Role.PHOTO):
        return False
    if having(after, Role.TOO) or (having(after[:2], Role.STATE, Role.RESEMBLING) and any(map(names_edit, after))):
        return False
    if not noun.is_chinese:
        return noun.looks_plural and any(word.text == "the" for word in before[-1:])
    if not content_words(word for word in [*before, *after] if not word.has(Role.LIMITING)):
        return bool(having([*before, *after], Role.OF, Role.LIMITING))
    is_topic = not before and having(after[:1], Role.SIZING, Role.INCOMPLETE)
    return bool(is_topic or having(before[-1:], Role.FRONTING)) and not having(after[:1], Role.OF, Role.FILLER)


def _is_subject(noun: Token, segment: Tokens, reading: Interpretation) -> bool:
    """Whether an edit works on the thing that the noun names: "cut out the shoes", "make the icons blue"."""
    takers = [each for each in reading.intents if "goods" in each.edit.takes or "region" in each.params]
    is_taken = any(word.text == noun.text for each in takers for word in each.tokens)
    return is_taken and not noun.has(Role.PHOTO) and not having(segment, Role.LIMITING)
