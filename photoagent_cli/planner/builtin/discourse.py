"""How parsed clauses bear on each other: as a reason, an echo or an alternative."""

from dataclasses import dataclass, replace
from itertools import pairwise

from photoagent_cli.language import Text
from photoagent_cli.planner.builtin.adjustment import Mood
from photoagent_cli.planner.builtin.intents import NUDGE, Intent
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.tokens import VALUES, Tokens, content_words, having, text_of
from photoagent_cli.planner.builtin.vocabulary import OUTPUT
from photoagent_cli.planner.builtin.word_lists import word_list

_WHICH_ONE = Text(
    "This, or the one before it? Say “skip” to keep only that.", "要这一项还是前一项？只要前一项请回答“跳过”。"
)
_STILL_WANTED = Text(
    "Is this still wanted, beside what follows? Say “skip” to drop it.",
    "后面说了另一种做法，这一项还要吗？不要请回答“跳过”。",
)

REQUESTED = (*VALUES, Role.CANNOT)


@dataclass(frozen=True)
class UnparsedClause:
    tokens: Tokens


@dataclass(frozen=True)
class PurposeClause:
    """A clause that gives a reason and asks for nothing: "so that the people can be seen"."""

    tokens: Tokens


ParsedClause = Intent | UnparsedClause | PurposeClause


def is_whole(intent: Intent) -> bool:
    return not intent.question and intent.edit is not NUDGE


def relate_clauses(parts: list[ParsedClause]) -> list[ParsedClause]:
    for revise in (_merge_unparsed, _extend_refusals, _drop_echoes, _mark_purpose_clauses, _question_alternatives):
        parts = revise(parts)
    return _question_overruled(parts)


def _merge_unparsed(parts: list[ParsedClause]) -> list[ParsedClause]:
    """Join neighbouring unparsed clauses, so that "crop out the dog and the car" gets one question."""
    result: list[ParsedClause] = []
    for part in parts:
        if (
            isinstance(part, UnparsedClause)
            and result
            and isinstance(result[-1], UnparsedClause)
            and result[-1].tokens[-1].has(Role.AND)
        ):
            part = UnparsedClause([*result.pop().tokens, *part.tokens])
        result.append(part)
    return result


def _extend_refusals(parts: list[ParsedClause]) -> list[ParsedClause]:
    """Carry a negation over "or": "don't sharpen or brighten", 不要磨皮和美白."""
    result = parts[:1]
    for part in parts[1:]:
        join = result[-1].tokens[-1]
        # 、 is also typed for a comma, so only a bare word after it is an item.
        is_bare = len(content_words(part.tokens)) == 1 and not having(part.tokens, *VALUES)
        is_item = join.has(Role.LIST) and (is_bare or not join.has(Role.AND))
        is_listed = is_item and _has_mood(result[-1], Mood.REFUSAL)
        if is_listed and isinstance(part, Intent) and part.adjustment.mood in (Mood.WISH, Mood.REMOVAL):
            part = replace(part, adjustment=replace(part.adjustment, mood=Mood.REFUSAL), question=None)
        result.append(part)
    return result


def _mark_purpose_clauses(parts: list[ParsedClause]) -> list[ParsedClause]:
    """Mark a general wish after "so that" as the reason for the clause before it."""
    result: list[ParsedClause] = []
    is_in_reason = False
    for before, part in zip([None, *parts], parts, strict=False):
        explains = isinstance(before, Intent) and not before.question and before.tokens[-1].has(Role.PURPOSE)
        # In "it is dark, so add contrast", the reason came first.
        explains = explains and not _has_mood(before, Mood.COMPLAINT)
        # "So that it looks bright and vibrant".
        is_listed = is_in_reason and result[-1].tokens[-1].has(Role.AND)
        explains |= bool(
            is_listed
            and isinstance(part, Intent)
            and set(part.words.values()) == {"high"}
            and len(content_words(part.tokens)) == 1
        )
        is_vague = isinstance(part, UnparsedClause) or (isinstance(part, Intent) and part.edit.has_amount)
        is_reason = (
            explains
            and is_vague
            and not having(part.tokens, Role.COLOR, Role.CHANGE, Role.KEEP, Role.ONLY, Role.SUBSET, *REQUESTED)
        )
        result.append(PurposeClause(part.tokens) if is_reason else part)
        is_in_reason = is_reason or (explains and isinstance(part, UnparsedClause))
    return result


def _has_mood(part: ParsedClause | None, mood: Mood) -> bool:
    return isinstance(part, Intent) and part.adjustment.mood is mood


def _drop_echoes(parts: list[ParsedClause]) -> list[ParsedClause]:
    """Drop a clause that only repeats a complaint: "too contrasty, soften it", "noisy, smooth it out"."""

    def echoes(before: ParsedClause | None, part: ParsedClause) -> bool:
        if not (isinstance(before, Intent) and before.adjustment.mood is Mood.COMPLAINT):
            return False
        if isinstance(part, Intent) and part.edit is NUDGE:
            is_cure = (
                part.adjustment.mood in (Mood.WISH, Mood.REMOVAL) and part.adjustment.sign <= before.adjustment.sign
            )
            is_bare = part.adjustment.amount is None and part.adjustment.mood is Mood.WISH
            return is_cure and (is_bare or bool(before.edit.dials))
        if not having(part.tokens, Role.PRONOUN):
            return False
        words = [word for word in content_words(part.tokens) if not word.has(Role.DEGREE)]
        # "They look yellow, make them white" cures the cast, and paints nothing.
        is_cast = before.tool == "color_temperature" and "region" not in before.params
        if is_cast and isinstance(part, Intent) and part.tool == "recolor":
            return len(words) == 1 and words[0].text in ("white", "green", "blue")
        is_less = before.adjustment.sign < 0 and all(word.has(Role.DOWN) and word.uses for word in words)
        return is_less or all((before.edit, "allows") in word.uses for word in words)

    result: list[ParsedClause] = []
    for before, part in zip([None, *parts], parts, strict=False):
        if not echoes(before, part):
            result.append(part)
        elif isinstance(before, Intent) and isinstance(part, Intent) and (amount := part.adjustment.amount):
            # "Too vivid, dial it back 20%".
            result[-1] = replace(before, adjustment=replace(before.adjustment, amount=amount))
    return result


def _question_alternatives(parts: list[ParsedClause]) -> list[ParsedClause]:
    """Ask which one is meant in "sepia or black and white"."""
    return [
        replace(part, question=_WHICH_ONE)
        if isinstance(part, Intent) and _has_mood(before, Mood.WISH) and before and before.tokens[-1].has(Role.EITHER)
        else part
        for before, part in zip([None, *parts], parts, strict=False)
    ]


def _question_overruled(parts: list[ParsedClause]) -> list[ParsedClause]:
    """Ask about the first edit in "they said to sharpen, I'd rather denoise"."""
    result = list(parts)
    for at, (first, second) in enumerate(pairwise(parts)):
        if isinstance(first, Intent) and isinstance(second, Intent) and is_whole(first) and is_whole(second):
            are_rivals = _has_mood(first, Mood.WISH) and second.adjustment.mood in (Mood.WISH, Mood.REMOVAL)
            are_rivals &= (first.tool == OUTPUT) == (second.tool == OUTPUT)
            if are_rivals and word_list("preferring").search(text_of([first.tokens[-1], *second.tokens])):
                result[at] = replace(first, question=_STILL_WANTED)
    return result
