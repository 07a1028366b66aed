"""Which words a plan may leave out: none that order or restrict, and no complaint that the plan does not answer."""

from collections.abc import Sequence
from dataclasses import dataclass

from photoagent_cli.planner.builtin.draft import DraftStep
from photoagent_cli.planner.builtin.history import has_region
from photoagent_cli.planner.builtin.intents import Intent
from photoagent_cli.planner.builtin.phrases import NAMING
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.tokens import VALUES, Token, Tokens, having
from photoagent_cli.planner.builtin.vocabulary import OUTPUT, phrases_of, vocabulary

_FAULTING = ("high", "low", "faults", "excess")
# The tools that can answer a remark on what the picture shows.
CURES = ("object_remove", "redact", "remove_background", "replace_background", "rotate_flip", "smart_crop")
_ASKING = frozenset(
    {*VALUES, Role.ONLY, Role.EXCEPT, Role.KEEP, Role.SUBSET, Role.IF, Role.WISH, Role.LIKING, Role.CANNOT}
    | {Role.ADD, Role.REMOVE, Role.CHANGE, Role.ALTER, Role.FIX, Role.REVERT, Role.RENAMING, Role.RECIPE, Role.AND}
    | {Role.HINTING, Role.PERCENT, Role.STOPS}
)


@dataclass(frozen=True)
class Understood:
    """What the rest of the request asks for."""

    steps: Sequence[DraftStep]
    wishes: Sequence[Intent]
    has_wish: bool
    has_complaint: bool


def is_order(segment: Tokens) -> bool:
    """Whether the clause opens with "please" or a verb, as "move the chair that is on the left" does."""
    words = [word for word in segment if not word.has(Role.FILLER)]
    if not words or having([word for word in segment if not word.has(Role.GREETING)][:1], Role.REQUESTING):
        return True
    first, *rest = words
    is_verb = any(kind in ("says", "less") and not (edit.needs or edit.beside) for edit, kind in first.uses)
    takes_object = first.has(Role.UNKNOWN) and not first.is_chinese and having(rest[:1], Role.DETERMINER, Role.PRONOUN)
    return bool(
        (is_verb and not first.has(*VALUES))
        or takes_object
        or first.has(Role.MAKE, Role.NOT, Role.UP, Role.DOWN, Role.VERB)
    )


def asks_nothing(words: Tokens, despite: Sequence[Role]) -> bool:
    # A format or an adjective is not what cannot be done: "my phone saves heic", "my younger sister".
    harmless = (Role.FORMAT, Role.RECIPE_CUE, Role.ADJECTIVE)
    roles = {role for word in words for role in word.roles if role is not Role.CANNOT or not word.has(*harmless)}
    refuses = Role.NOT in roles and any(names_edit(word, ("says", "less")) for word in words)
    # "At 100 quality", 质量不要低于80.
    is_setting = (
        words[1:] and having(words, Role.NUMBER) and any(word.text == "at" or word.named_edits for word in words[:1])
    )
    return _ASKING.isdisjoint(roles.difference(despite)) and not (refuses or is_setting)


def repeats_plan(words: Tokens, known: Understood, *, must_name: bool = False, kinds: Sequence[str] = NAMING) -> bool:
    """Whether every edit that the words name is in the plan."""
    named = [word.named_edits for word in words if names_edit(word, kinds) or word.has(Role.HUE)]
    tools = {step.tool for step in known.steps}
    is_in_plan = all(any(vocabulary().tool_of[edit] in tools for edit in edits) for edits in named)
    return is_in_plan and (bool(named) or not must_name)


def explains_wish(words: Tokens, known: Understood, tokens: Tokens) -> bool:
    """Whether a statement gives the reason for a wish: "the uploads keep failing, compress them"."""
    first = min((word.start for word in words), default=0)
    is_added = having([*[token for token in tokens if token.start < first][-2:], *words], Role.BESIDES)
    things = [word for word in having(words, Role.THING, Role.REGION, Role.SKY) if not word.has(Role.GOODS)]
    things = [word for word in things if word.roles.get(Role.REGION) != "subject"]
    if wish := next((wish for wish in known.wishes if first < wish.tokens[0].start), None):
        # A crop does not answer "the bin is ugly", and in "the sky is a mess, darken it", "it" may be the sky.
        is_of_files = wish.tool == OUTPUT or phrases_of(wish.tool).only_changes == "frame"
        may_be_part = wish.edit.has_amount and has_region(wish.tool) and "region" not in wish.params
        is_uncured = having(words, Role.DEGREE, Role.TOO) and not repeats_plan(words, known, kinds=_FAULTING)
        return not ((things and may_be_part) or ((things or is_uncured) and is_of_files))
    # After the wishes, it may be one more complaint.
    if is_added:
        return False
    changes_things = any(phrases_of(step.tool).only_changes in ("background", "target") for step in known.steps)
    return (changes_things or not things) and repeats_plan(words, known, kinds=_FAULTING)


def names_edit(word: Token, kinds: Sequence[str] = NAMING) -> bool:
    is_plain = any(kind in kinds and not (edit.needs or edit.beside or edit.alone) for edit, kind in word.uses)
    is_named = (is_plain and not word.is_function_word) or (word.has(Role.COLOR) and kinds is NAMING)
    return is_named or any(names_edit(part, kinds) for part in word.parts)
