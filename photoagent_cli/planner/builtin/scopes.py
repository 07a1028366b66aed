"""Which clauses a subset of the photos governs, and how they then change the draft."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from photoagent_cli.imaging.formats import EXTENSIONS
from photoagent_cli.language import Text
from photoagent_cli.plan.model import Override
from photoagent_cli.planner.builtin.conditions import Scope, both, negate
from photoagent_cli.planner.builtin.draft import CannotApplyError, Draft, DraftStep
from photoagent_cli.planner.builtin.history import PlanHistory
from photoagent_cli.planner.builtin.intents import Intent
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.subsets import Subset
from photoagent_cli.planner.builtin.tokens import Token, Tokens, between, content_words, having, segment_of
from photoagent_cli.planner.builtin.vocabulary import OUTPUT

_FOR_EVERY_PHOTO = Text(
    "That can only be set for every photo of a run. Say “skip” to drop it, and run it by itself for those photos.",
    "这一项只能对整批照片设置。可以回答“跳过”，再单独对这些照片运行一次。",
)


def assign_scopes(clauses: Sequence[Tokens], tokens: Tokens) -> tuple[list[Scope], list[Token]]:
    """Each clause's condition, empty for every photo; and the subsets that could not be made part of one."""
    scopes: list[Scope] = [{} for _ in clauses]
    failed = []
    taken: Scope | None = {}
    for marker in having(tokens, Role.SUBSET):
        subset: Subset = marker.roles[Role.SUBSET]
        condition = (taken or None) if subset.is_rest else subset.condition
        governed = _governed(marker, clauses, tokens)
        narrowed = {at: both(scopes[at], condition) for at in governed} if condition else {}
        if not condition or None in narrowed.values() or (clauses and not governed):
            failed.append(marker)
            continue
        for at, scope in narrowed.items():
            scopes[at] = scope or {}
        taken = None if taken is None else both(taken, condition if subset.is_negated else negate(condition))
    return scopes, failed


def _governed(marker: Token, clauses: Sequence[Tokens], tokens: Tokens) -> list[int]:
    subset: Subset = marker.roles[Role.SUBSET]
    if subset.is_global:
        return list(range(len(clauses)))
    earlier = [at for at, clause in enumerate(clauses) if clause[0].start < marker.start and marker not in clause]
    own = [at for at, clause in enumerate(clauses) if marker in clause]
    later = [at for at in range(len(clauses)) if at not in (*earlier, *own)]
    words = content_words(segment_of(tokens, marker))
    is_heading = not any(word.start < marker.start for word in words)
    is_told = not subset.looks_back and _is_spoken_of(marker, tokens)
    if earlier and not words and (not later or subset.looks_back):
        return [] if is_told else earlier
    if subset.looks_back and not is_heading:
        return [*(at for at in earlier if not having(clauses[at], Role.SUBSET, Role.EVERY)), *own]
    # "Brighten and sharpen the dark ones".
    while earlier and not is_heading and _is_lone_verb(clauses[earlier[-1]]):
        own.append(earlier.pop())
    for at in later:
        gap = between(tokens, marker, clauses[at][-1]) + list(clauses[at][-1:])
        ends = [token for token in having(gap, Role.SUBSET) if not token.roles[Role.SUBSET].is_global]
        is_new_sentence = having(between(tokens, marker, clauses[at][0]), Role.STOP) and not is_heading
        is_for_all = (own or is_told) and having(clauses[at], Role.EVERY)
        if ends or is_for_all or (is_new_sentence and not having(clauses[at], Role.PRONOUN)):
            break
        own.append(at)
    return own


def _is_spoken_of(marker: Token, tokens: Tokens) -> bool:
    """Whether something is told of the photos, which may as well spare them: "the first one is for print"."""
    after = [word for word in segment_of(tokens, marker) if word.start > marker.start]
    return any(word.has(Role.STATE) or word.text.startswith("是") for word in after[:1])


def along_scope(intent: Intent, scope: Scope) -> Intent:
    """Give a bare length the side that picked the photos: in "those wider than 2000 px to 1600", it is a width."""
    sides = [side for side in ("width", "height") if f"min_{side}" in {*scope, *scope.get("not", ())}]
    is_bare = intent.stated == {"long_edge"} and all(word.has(Role.PIXELS, Role.SIZING) for word in intent.words)
    if not (is_bare and sides):
        return intent
    params = {sides[0] if name == "long_edge" else name: value for name, value in intent.params.items()}
    return replace(intent, params=params, stated=frozenset(sides[:1]))


def _is_lone_verb(clause: Tokens) -> bool:
    words = content_words(clause)
    return len(words) == 1 and not words[0].is_chinese and not having(clause, Role.PHOTO, Role.STOP, Role.TO)


def apply_to_some(draft: Draft, scope: Scope, apply: Callable[[Draft], None]) -> None:
    """Let `apply` change the steps as these photos see them, and leave the other photos' steps as they are."""
    seen = [step for step in draft.steps if step.when is None or step.when == scope or _can_exclude(step, scope)]
    view = Draft(None)
    view.matrix = dict(draft.matrix)
    copies = {step: DraftStep(step.tool, draft.with_vars(step.params), step.origin) for step in seen}
    before = {step: dict(copy.params) for step, copy in copies.items()}
    view.steps = list(copies.values())
    apply(view)
    if view.matrix != draft.matrix:
        raise CannotApplyError(_FOR_EVERY_PHOTO)
    for step, copy in copies.items():
        is_kept = copy in view.steps
        if is_kept and copy.params == before[step]:
            continue
        at = draft.steps.index(step)
        if step.tool == OUTPUT:
            _override_output(draft, scope, {name: value for name, value in copy.params.items() if name in copy.touched})
            continue
        others = [] if step.when == scope else [replace(step, when=both(step.when or {}, negate(scope)))]
        draft.steps[at : at + 1] = [*others, *[replace(copy, when=scope)] * is_kept]
    for new in [step for step in view.steps if step not in copies.values()]:
        if new.tool == OUTPUT:
            _override_output(draft, scope, new.params)
        else:
            draft.steps.append(replace(new, when=scope))


def limit_last_change(draft: Draft, scope: Scope, history: PlanHistory) -> None:
    """Keep the last change for these photos, and give the others the steps as they were before it."""
    for step in list(draft.steps):
        if step.origin and step.tool != OUTPUT and not step.when and history.changed_last(step.origin):
            step.when = scope
            if earlier := history.earlier(step.origin):
                draft.steps.insert(
                    draft.steps.index(step), DraftStep(step.tool, dict(earlier.params), when=negate(scope))
                )


def _can_exclude(step: DraftStep, scope: Scope) -> bool:
    """Whether the step is for all photos but some, and can leave these out too."""
    when = step.when or {}
    return when.keys() == {"not"} and when["not"] != scope and both(when, negate(scope)) is not None


def _override_output(draft: Draft, scope: Scope, output: dict[str, object]) -> None:
    """File settings have no `when`, but photos that are picked by name or format can have an override."""
    if scope.keys() not in ({"name"}, {"format"}) or not output:
        raise CannotApplyError(_FOR_EVERY_PHOTO)
    suffixes = [suffix for name in scope.get("format", ()) for suffix in EXTENSIONS.get(name, (f".{name}",))]
    globs = scope.get("name") or [f"*{suffix}" for suffix in suffixes]
    draft.overrides += [Override(match=glob, output=output) for glob in globs]
