"""How parsed clauses bear on each other: as a reason, an echo or an alternative."""

from dataclasses import dataclass, replace

from photoagent_cli.language import Text
from photoagent_cli.planner.builtin.adjustment import Mood
from photoagent_cli.planner.builtin.direction import DIRECTING
from photoagent_cli.planner.builtin.intents import NUDGE, Intent
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.tokens import VALUES, Tokens, content_words, having

_WHICH_ONE = Text(
    "This, or the one before it? Say “skip” to keep only that.", "要这一项还是前一项？只要前一项请回答“跳过”。"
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
    for revise in (_merge_unparsed, _drop_echoes, _mark_purpose_clauses, _question_alternatives, _mark_statements):
        parts = revise(parts)
    return parts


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


def _mark_purpose_clauses(parts: list[ParsedClause]) -> list[ParsedClause]:
    """Mark a general wish after "so that" as the reason for the clause before it."""
    result: list[ParsedClause] = []
    for before, part in zip([None, *parts], parts, strict=False):
        explains = isinstance(before, Intent) and not before.question and before.tokens[-1].has(Role.PURPOSE)
        # In "it is dark, so add contrast", the reason came first.
        explains = explains and not _has_mood(before, Mood.COMPLAINT)
        # "So that it looks bright and vibrant".
        is_listed = result and isinstance(result[-1], PurposeClause) and result[-1].tokens[-1].has(Role.AND)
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
    return result


def _mark_statements(parts: list[ParsedClause]) -> list[ParsedClause]:
    """Mark as a reason a story that is told beside a request: "we met in Rome"."""
    has_request = any(isinstance(part, Intent) and is_whole(part) for part in parts)
    return [
        PurposeClause(part.tokens)
        if isinstance(part, UnparsedClause) and has_request and _is_story(part.tokens) and not _may_order(part.tokens)
        else part
        for part in parts
    ]


def _may_order(tokens: Tokens) -> bool:
    orders = having(tokens, Role.WISH, Role.KEEP, Role.ONLY, Role.EXCEPT, Role.SUBSET, Role.IF, Role.CANNOT, Role.QUOTE)
    verbs = having(content_words(tokens)[:1], Role.ADD, Role.REMOVE, Role.FIX, Role.NOT)
    return bool(orders or verbs or having(tokens, Role.MAKE, Role.CHANGE, Role.LIKING))


def _is_story(tokens: Tokens) -> bool:
    """Whether a clause with a subject of its own has no word for an edit, a value or a part of the picture."""
    words = content_words(tokens)
    is_of_editing = having(words, *DIRECTING, *REQUESTED, Role.REGION, Role.PART) or any(
        word.named_edits for word in words
    )
    return tokens[0].has(Role.NARRATOR) and not is_of_editing and not having(tokens, Role.RESEMBLING)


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
            return (
                is_cure
                and part.adjustment.amount is None
                and (part.adjustment.mood is Mood.WISH or bool(before.edit.dials))
            )
        if not having(part.tokens, Role.PRONOUN):
            return False
        words = [word for word in content_words(part.tokens) if not word.has(Role.DEGREE)]
        is_less = before.adjustment.sign < 0 and all(word.has(Role.DOWN) and word.uses for word in words)
        return is_less or all((before.edit, "allows") in word.uses for word in words)

    return [part for before, part in zip([None, *parts], parts, strict=False) if not echoes(before, part)]


def _question_alternatives(parts: list[ParsedClause]) -> list[ParsedClause]:
    """Ask which one is meant in "sepia or black and white"."""
    return [
        replace(part, question=_WHICH_ONE)
        if isinstance(part, Intent) and _has_mood(before, Mood.WISH) and before and before.tokens[-1].has(Role.EITHER)
        else part
        for before, part in zip([None, *parts], parts, strict=False)
    ]
