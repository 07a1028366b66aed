"""Read one stretch of tokens as one edit, accounting for every word."""

from dataclasses import dataclass, field, replace
from typing import Any

from photoagent_cli.language import Text
from photoagent_cli.plan.model import Step
from photoagent_cli.planner.builtin.adjustment import SLIGHTLY, EditAdjustment, Mood
from photoagent_cli.planner.builtin.clause import Clause
from photoagent_cli.planner.builtin.complaints import describes
from photoagent_cli.planner.builtin.direction import DIRECTING, take_adjustment
from photoagent_cli.planner.builtin.fit import (
    can_adjust,
    has_conflicting_values,
    has_foreign_word,
    has_needs,
    is_one_edit,
    is_there_already,
    keeps_something_else,
)
from photoagent_cli.planner.builtin.history import PlanHistory, has_region
from photoagent_cli.planner.builtin.phrases import NAMING, EditRule, Modifier, WordKind
from photoagent_cli.planner.builtin.regions import take_region
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.slots import fill
from photoagent_cli.planner.builtin.tokens import NOUNS, VALUES, Token, Tokens, as_read_by, content_words, having, span
from photoagent_cli.planner.builtin.vocabulary import vocabulary

# A clause that names no edit. Mostly it is about whatever changed last: "a bit more".
NUDGE = EditRule()
_WHICH_WAY = Text("Should it go up or down, and by how much?", "是要调高还是调低？调多少？")

# What makes a reading less likely or, below 0, more. One more clause costs 10.
_GUESSES_OBJECT = 25
_NAMES_NOTHING = 6
_ASKS = 4
_GUESSES_NOUN = 3
_IMPLIES_OLDER = 1
_VAGUE = 0.05
_SPLITS_PHRASE = 0.2
_PER_CONDITION = -0.1
_SAME_PARAMETER = -0.25
_ONLY_AMENDS = -0.3
_WEAKENS_LAST = -0.5
_REPLACES_OLDER = -0.7
_AMENDS_STEP = -1
_PREFERRED = -5


@dataclass(frozen=True)
class Intent:
    edit: EditRule
    tokens: Tokens
    adjustment: EditAdjustment
    params: dict[str, Any] = field(default_factory=dict)
    # Factors for parameters, from words such as "bigger".
    times: dict[str, float] = field(default_factory=dict)
    words: dict[Token, WordKind] = field(default_factory=dict)
    # The parameters whose values the clause spells out.
    stated: frozenset[str] = frozenset()
    question: Text | None = None
    # The likelier of two readings costs less.
    cost: float = 0
    # It comes on top of the clauses before it: "then", "again".
    is_next: bool = False

    @property
    def tool(self) -> str:
        """Nothing for a clause that names no edit."""
        return "" if self.edit is NUDGE else vocabulary().tool_of[self.edit]


def read_intent(tokens: Tokens, history: PlanHistory, *, follows_look: bool = False) -> Intent | None:
    """The likeliest reading that leaves no word over."""
    named = {edit for token in tokens for edit in token.named_edits}
    readings = [read_as(edit, tokens, history) for edit in vocabulary().tool_of if edit in named]
    readings += [
        read_as(edit, tokens, history) for edit in history.edits() if edit not in named and (edit.takes or edit.options)
    ]
    readings.append(_read_nudge(as_read_by(NUDGE, tokens), history, follows_look=follows_look))
    readings.append(_read_spared_region(tokens))
    return min(filter(None, readings), key=lambda intent: intent.cost, default=None)


def _read_nudge(tokens: Tokens, history: PlanHistory, *, follows_look: bool) -> Intent | None:
    if having(tokens, Role.FIX, Role.KEEP, Role.REVERT) or not all(
        token.has(*DIRECTING, Role.DEGREE, Role.PERCENT, Role.NUMBER) for token in content_words(tokens)
    ):
        return None
    if having(span(tokens, having(tokens, *DIRECTING)), Role.JOIN):
        # "Too much, go down" says one thing twice; read as one clause, the two would cancel.
        return None
    clause = Clause(tokens)
    adjustment = take_adjustment(clause, {}, NUDGE)
    if adjustment and (percent := clause.take(Role.PERCENT, Role.NUMBER)) is not None:
        adjustment = replace(adjustment, amount=abs(percent))
    if not adjustment or clause.leftover() or (adjustment.sign == 0 and adjustment.mood is Mood.WISH):
        return None
    # 淡一点 is "paler", except just after a filter or a shadow, where it is "weaker".
    follows_level = follows_look or any(edit.level for edit in history.edits(only_last=True))
    is_adjective = all(kind not in ("says", "faults") for token in tokens for _, kind in token.uses)
    return Intent(NUDGE, tokens, adjustment, cost=_WEAKENS_LAST if follows_level and is_adjective else _NAMES_NOTHING)


def _read_spared_region(tokens: Tokens) -> Intent | None:
    """Read a clause that names a region to spare and no edit: "leave the subject alone", "but not the face"."""
    clause = Clause(tokens)
    is_kept = having(tokens, Role.KEEP) or (having(tokens, Role.NOT) and having(tokens, Role.ALTER))
    if not (is_kept or having(content_words(tokens)[:1], Role.ISNT)) or having(
        tokens[:-1], Role.JOIN, Role.ONLY, Role.REVERT, Role.EXCEPT
    ):
        return None
    clause.used.update(having(tokens, Role.KEEP, Role.NOT, Role.ISNT, Role.ALTER, Role.SAME))
    params = take_region(clause)
    if clause.leftover() and is_kept and having(tokens, Role.COLOR, *NOUNS):
        # Any words can name a part: "keep the wooden legs".
        clause.used.difference_update(having(tokens, *NOUNS))
        params = {"region": part} if (part := fill("rest", clause) or fill("color", clause)) else {}
    return (
        Intent(NUDGE, tokens, EditAdjustment(Mood.KEEP), params, cost=_NAMES_NOTHING)
        if params and not clause.leftover()
        else None
    )


def read_as(edit: EditRule, whole_tokens: Tokens, history: PlanHistory) -> Intent | None:
    tool = vocabulary().tool_of[edit]
    tokens = as_read_by(edit, whole_tokens)
    if has_foreign_word(edit, tokens) or any(role in token.roles for token in tokens for role in edit.never):
        return None
    if edit.beside and not any((edit, "beside") in token.uses for token in tokens):
        return None
    clause = Clause(tokens)
    words, options = _take_words(clause, edit)
    params, filled = _take_slots(clause, edit)
    if not (has_needs(edit, tokens, filled) if words else params or options):
        return None
    if "rest" in filled and having(tokens[:-1], Role.AND) and _names_added(tokens, history):
        return None
    stated = frozenset(params)
    if has_conflicting_values(clause, edit, options) or keeps_something_else(clause, edit):
        return None
    for option in options:
        params = option.params | params
    times = _take_factors(clause, options)
    if times is None:
        return None
    if has_region(tool) and not edit.shades:
        params |= take_region(clause)
    adjustment = take_adjustment(clause, words, edit) if words else _implied_adjustment(clause)
    if adjustment is None or clause.leftover() or not is_one_edit(clause, edit, words):
        return None

    params = edit.params | params
    if "region" not in params:
        params |= history.implied_region(tool, edit, adjustment)
    step = history.step_for(tool, edit, params)
    if (
        edit.adds
        and step is None
        and adjustment.mood in (Mood.WISH, Mood.COMPLAINT)
        and is_there_already(clause, words)
    ):
        return None
    if edit.adds and having(tokens, Role.CHANGE) and all(other.tool != tool for other in history.steps):
        # "Change the text to …" speaks of text that is in the photo.
        return None
    is_light_touch = adjustment.sign < 0 and adjustment.mood is Mood.WISH and set(words.values()) == {"says"}
    if is_light_touch and edit.level and not (step or edit.adds) and having(tokens, Role.PLAIN):
        # 磨皮轻一点 asks for a little of it.
        adjustment = replace(adjustment, sign=1, degree=SLIGHTLY)
    if edit.follows and not (step and history.changed_last(step)):
        return None
    if (edit.amends and not step) or not can_adjust(edit, adjustment, tokens, words, is_in_plan=step is not None):
        return None
    if not words and not (step and edit.identity.items() <= step.params.items()):
        return None
    question = _question(edit, adjustment, params | (step.params if step else {}))
    intent = Intent(edit, whole_tokens, adjustment, params, times, words, stated, question)
    cost = (
        _ASKS * bool(question) + _GUESSES_NOUN * ("rest" in filled) + _SPLITS_PHRASE * (len(tokens) > len(whole_tokens))
    )
    cost += _PER_CONDITION * (len(edit.needs) + bool(edit.beside)) + _PREFERRED * edit.preferred
    cost += _GUESSES_OBJECT * ("object" in filled)
    cost += _VAGUE * edit.alone + _SAME_PARAMETER * bool(step and stated and stated <= step.params.keys())
    return replace(intent, cost=cost + _cost_in_plan(intent, step, history))


def _names_added(tokens: Tokens, history: PlanHistory) -> bool:
    """Whether a word names what the plan adds, and so is no thing to paint out: "remove the logo and frame"."""
    return any(edit.adds and edit in history.edits() for token in tokens for edit in token.named_edits)


def _cost_in_plan(intent: Intent, step: Step | None, history: PlanHistory) -> float:
    """Favour a follow-up that speaks of a step that it names, or else of the one that changed last."""
    if step is None:
        return 0
    if history.changed_last(step) or any(not word.has(Role.COLOR) for word in intent.words):
        return _AMENDS_STEP + _ONLY_AMENDS * bool(intent.edit.amends)
    if having(intent.tokens, Role.INSTEAD):
        return _REPLACES_OLDER
    return 0 if intent.words else _IMPLIES_OLDER


def _take_words(clause: Clause, edit: EditRule) -> tuple[dict[Token, WordKind], dict[Modifier, Token]]:
    words: dict[Token, WordKind] = {}
    options: dict[Modifier, Token] = {}
    for token in clause.tokens:
        uses = [use for owner, use in token.uses if owner is edit]
        chosen = [use for use in uses if isinstance(use, Modifier)]
        options |= dict.fromkeys(chosen[:1], token)
        if kind := next((kind for kind in NAMING if kind in uses), None):
            words[token] = kind
            clause.naming.add(token)
        is_allowed = uses and not (kind or token.has(*VALUES) or _is_item(token, clause))
        if (chosen or is_allowed) and not token.has(Role.RESTRICTED):
            clause.used.add(token)
    return words, options


def _is_item(word: Token, clause: Clause) -> bool:
    """Whether a thing is one more to remove, which no edit may pass over: "remove the background and the logo"."""
    if not (word.has(Role.THING) and having(clause.tokens, Role.REMOVE) and having(clause.tokens[:-1], Role.AND)):
        return False
    return all(other is word or other.has(Role.REMOVE) for other in content_words(clause.segment(word)))


def _take_factors(clause: Clause, options: dict[Modifier, Token]) -> dict[str, float] | None:
    """Collect the modifiers' factors, inverted in a complaint ("the text is a bit small"); None if one cannot be."""
    factors: dict[str, float] = {}
    for option, word in options.items():
        cues = [
            token
            for token in having(clause.segment(word), Role.STATE, Role.TOO, Role.LESS, Role.LACK)
            if token is not word
        ]
        is_lacking = word.has(Role.TOO) or having(cues, Role.LACK)
        is_faulted = having(cues, Role.TOO, Role.LESS) or (not word.text.endswith("er") and _is_remarked(word, clause))
        is_opposite = is_faulted and not is_lacking and all(factor > 0 for factor in option.times.values())
        if is_opposite and not option.times:
            return None
        if option.times:
            clause.used.update(
                cues, having(clause.tokens, Role.NOT, Role.ISNT) if having(cues, Role.TOO, Role.LACK) else ()
            )
        factors |= {name: 1 / factor if is_opposite else factor for name, factor in option.times.items()}
    return factors


def _is_remarked(word: Token, clause: Clause) -> bool:
    """Whether the word describes the photo: "it looks small", "a bit small", but not "a very small caption"."""
    is_last = word is content_words(clause.segment(word))[-1] if not word.is_function_word else False
    cues = having(clause.before(word), Role.STATE, Role.DEGREE) or having(clause.after(word), Role.CLOSING)
    return is_last and bool(cues) and describes(clause, word, "high")


def _take_slots(clause: Clause, edit: EditRule) -> tuple[dict[str, Any], set[str]]:
    params: dict[str, Any] = {}
    filled: set[str] = set()
    for slot, names in edit.takes.items():
        if names in params or (value := fill(slot, clause)) is None:
            continue
        filled.add(slot)
        if isinstance(value, dict):
            params |= value
        elif names and " " in names:
            params |= zip(names.split(), value, strict=False)
        elif names:
            params[names] = edit.wraps[names].replace("{}", str(value)) if names in edit.wraps else value
    return params, filled


def _implied_adjustment(clause: Clause) -> EditAdjustment | None:
    """Read the direction of a clause that names no edit: "blue instead", "a bit bigger"."""
    degree = clause.take(Role.DEGREE)
    if negations := clause.free(Role.NOT, Role.ISNT):
        clause.used.update(negations)
        return EditAdjustment(Mood.KEEP) if content_words(clause.tokens)[0] in negations else None
    return EditAdjustment(degree=degree)


def _question(edit: EditRule, adjustment: EditAdjustment, params: dict[str, Any]) -> Text | None:
    if adjustment.mood not in (Mood.WISH, Mood.COMPLAINT):
        return None
    if edit.ask and params.keys().isdisjoint(edit.unless):
        return edit.ask
    return _WHICH_WAY if adjustment.sign == 0 and (edit.dials or edit.shades) else None
