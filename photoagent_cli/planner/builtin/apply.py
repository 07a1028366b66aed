"""Apply an intent to the draft."""

from functools import partial

from photoagent_cli.imaging.color_names import is_color
from photoagent_cli.language import Text
from photoagent_cli.planner.builtin.adjustment import SLIGHTLY, EditAdjustment, Mood
from photoagent_cli.planner.builtin.colors import shade
from photoagent_cli.planner.builtin.draft import CannotApplyError, Draft, DraftStep
from photoagent_cli.planner.builtin.framing import fill_corners
from photoagent_cli.planner.builtin.intents import Intent
from photoagent_cli.planner.builtin.keeping import CANNOT_SPARE, confine, fits
from photoagent_cli.planner.builtin.literals import round_number
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.slots import Variants
from photoagent_cli.planner.builtin.tokens import having
from photoagent_cli.planner.builtin.vocabulary import OUTPUT, phrases_of
from photoagent_cli.tools.declaration import RegionParams

# Going back takes a smaller step than going on, so "too warm" after "warmer" lands between the two.
_STEP_BACK = 0.6
_NEXT_TO_NOTHING = 6
# One step of a strength, as a share of its value, and of a colour, as a share of white or black.
_LEVEL_STEP = 0.5
_SHADE_STEP = 0.25
_CONTRADICTS = Text(
    "That contradicts another part of the request. Say “skip” to drop it, or say what to do in its place.",
    "这和前面的要求矛盾。可以回答“跳过”，或说明改成什么。",
)
_CHANGES_NOTHING = Text(
    "On a scale of -100 to 100, 0 changes nothing. What should it be?", "范围是 -100 到 100，0 表示不变。应该是多少？"
)
_WHICH_VALUES = Text("The plan lists several values. What should they be?", "计划里有好几个值。要改成哪些？")
AT_LIMIT = Text("That is already as far as it goes. What else should change?", "已经调到头了。还要改什么？")


def apply_intent(intent: Intent, draft: Draft) -> None:
    """Add, amend or drop a step. Raises CannotApplyError, leaving the draft's steps as they were."""
    # Where the photos have been divided between steps of this tool, a wish for them all amends each of those.
    divided = [step for step in draft.steps if step.when and draft.is_same(step, intent.tool, intent.params)]
    is_wish = intent.adjustment.mood in (Mood.WISH, Mood.COMPLAINT) and not intent.edit.amends
    if is_wish and not any("not" in (step.when or {}) for step in divided):
        divided = []
    for step in divided:
        _apply_to_step(intent, step, draft)
    if not divided:
        _apply_to_step(intent, draft.find(intent.tool, intent.params), draft)


def _apply_to_step(intent: Intent, step: DraftStep | None, draft: Draft) -> None:
    mood = intent.adjustment.mood
    if mood is Mood.REFUSAL:
        _refuse(intent, step, draft)
    elif mood is Mood.LIMIT and step and _was_just_asked(intent, step):
        _soften(intent, step, draft)
    elif mood is Mood.LIMIT and step is None and not intent.edit.dials:
        return
    elif mood is Mood.REMOVAL and step and step.origin and _is_present(intent, step, draft, -intent.adjustment.sign):
        _drop(intent, step, draft)
    elif step and _takes_own_step(intent, step):
        _add_or_amend(intent, None, draft)
    else:
        _add_or_amend(intent, step or _replaced(intent, draft), draft)


def _takes_own_step(intent: Intent, step: DraftStep) -> bool:
    """One step turns once and then mirrors, so "flip, then rotate" and "rotate, then rotate again" take two."""
    phrases = phrases_of(step.tool)
    # In a follow-up, another value corrects the old one.
    again = {name for name, value in intent.params.items() if name in step.touched or step.params.get(name) == value}
    is_repeated = intent.is_next and again.intersection(phrases.adds_up)
    return bool(is_repeated) or phrases.applied_last in step.touched - intent.params.keys()


def _was_just_asked(intent: Intent, step: DraftStep) -> bool:
    return step.is_asked and bool(intent.edit.level or step.touched & intent.edit.dials.keys())


def _is_present(intent: Intent, step: DraftStep, draft: Draft, sign: int) -> bool:
    """Whether the step does what the intent speaks of: "no warmth" leaves a step that only cools."""
    if not intent.edit.dials:
        return step.tool != OUTPUT or not step.params.keys().isdisjoint(intent.edit.parameters())
    name, usual = next(iter(intent.edit.dials.items()))
    return name in step.params and (draft.number(step, name) or 0) * usual * sign >= 0


def _drop(intent: Intent, step: DraftStep, draft: Draft) -> None:
    """Take out what the intent names, and the step itself if that leaves it nothing to do."""
    edit = intent.edit
    if edit.dials or step.tool == OUTPUT:
        for name in edit.dials or edit.parameters():
            step.params.pop(name, None)
        if step.params.keys() - RegionParams.model_fields.keys() or step.tool == OUTPUT:
            return
    draft.split_merged_step(step)
    draft.steps.remove(step)


def _refuse(intent: Intent, step: DraftStep | None, draft: Draft) -> None:
    if intent.edit.if_refused:
        fill_corners(draft)
    if step is None:
        whole = draft.find(intent.tool, {})
        is_reached = "region" in intent.params and whole and _is_present(intent, whole, draft, intent.adjustment.sign)
        if whole and is_reached and not confine(whole, intent.params["region"], intent, draft):
            raise CannotApplyError(CANNOT_SPARE)
        rivals = [each for each in draft.steps if fits(each, intent.edit.changed_by) and "region" not in each.params]
        if rivals and "target" in intent.params:
            # "Blur it, but don't blur the face".
            raise CannotApplyError(CANNOT_SPARE)
        frame = draft.find("smart_crop", {}) if intent.edit.if_refused else None
        if frame and frame.is_from_recipe and frame.params.keys() == {"width", "height"}:
            draft.steps.append(DraftStep(intent.tool, dict(intent.edit.if_refused)))
        if having(intent.tokens, Role.REVERT):
            # "Keep the original background" undoes a cut-out too.
            draft.drop_replaced(intent.tool)
    elif intent.edit.drops and not step.is_asked and step.params.keys() & set(intent.edit.drops):
        # "Don't resize" keeps the shape, and "don't crop" the size.
        step.params = {name: value for name, value in step.params.items() if name not in intent.edit.drops}
        try:
            draft.validate(step)
        except CannotApplyError:
            draft.steps.remove(step)
    elif intent.edit.if_refused:
        # "800x800, don't crop" pads.
        if step.params.keys() & set(intent.edit.unless):
            step.params = intent.edit.if_refused | step.params
    elif not (step.is_asked or intent.edit.drops) and _is_present(intent, step, draft, intent.adjustment.sign):
        _drop(intent, step, draft)


def _soften(intent: Intent, step: DraftStep, draft: Draft) -> None:
    """Weaken a step that was just asked for: "brighter, but not too bright"."""
    for name in (*intent.edit.dials, intent.edit.level):
        if name and step.origin is None and (value := draft.number(step, name)):
            draft.set(step, name, round(value * SLIGHTLY))


def _replaced(intent: Intent, draft: Draft) -> DraftStep | None:
    """The step that "sepia instead" takes the place of."""
    edit = intent.edit
    names_what_goes = edit.takes.get("old_color") in intent.params
    if not having(intent.tokens, Role.INSTEAD, Role.CHANGE) or edit.dials or edit.stacks or names_what_goes:
        return None
    stacking = [other.identity.items() for other in phrases_of(intent.tool).edits if other.stacks]
    alike = (step for step in reversed(draft.steps) if step.tool == intent.tool and step.origin and not step.is_asked)
    return next((step for step in alike if not any(params <= step.params.items() for params in stacking)), None)


def _add_or_amend(intent: Intent, found: DraftStep | None, draft: Draft) -> None:
    """Amend the step that was found. If that makes it invalid, the new wish stands by itself."""
    step = DraftStep(intent.tool, {})
    if found:
        step = DraftStep(found.tool, dict(found.params), found.origin, set(found.touched))
    _write(intent, step, draft, is_new=found is None)
    try:
        draft.validate(step)
    except CannotApplyError:
        if found is None or found.is_asked:
            raise
        step = DraftStep(intent.tool, {}, found.origin)
        _write(intent, step, draft, is_new=True)
        draft.validate(step)
    if found:
        found.params, found.touched, found.is_asked, step = step.params, step.touched, True, found
    else:
        draft.steps.append(step)
    if intent.edit.dials and not any(draft.number(step, name) for name in intent.edit.dials):
        _drop(intent, step, draft)
    draft.drop_replaced(intent.tool)


def _write(intent: Intent, step: DraftStep, draft: Draft, *, is_new: bool) -> None:
    edit = intent.edit
    for name, value in intent.params.items():
        is_only_default = edit.params.get(name) == value and name in edit.takes.values()
        is_moved = name == edit.level or (name in intent.times and name not in intent.stated)
        if is_moved and name in step.params:
            continue
        if name in step.touched and step.params.get(name) != value:
            if is_only_default:
                continue
            if not edit.overrules:
                raise CannotApplyError(_CONTRADICTS)
        draft.set(step, name, value)
    for size in having(intent.tokens, Role.LEAST_BYTES):
        draft.least_bytes = size.roles[Role.LEAST_BYTES]
    for sheet in having(intent.tokens, Role.SHEET_FILE):
        draft.sheet = sheet.roles[Role.SHEET_FILE]
    if intent.times:
        _multiply(intent, step, draft)
    if edit.dials:
        _turn_dials(intent, step, draft)
    elif edit.level:
        _set_level(intent, step, draft, edit.level, is_new=is_new)
    elif edit.shades and is_color(color := str(draft.value(step, edit.shades))):
        change = _SHADE_STEP * intent.adjustment.sign * (intent.adjustment.degree or 1)
        shaded = partial(shade, share=change, is_product=intent.tool == "recolor")
        # Each colour of a list is shaded, and keeps the label that names its file.
        listed = {
            label: shaded(each) if is_color(each) else each for label, each in draft.variants(step, edit.shades).items()
        }
        draft.set(step, edit.shades, Variants(listed) if len(listed) > 1 else shaded(color))
    step.is_asked = True


def _multiply(intent: Intent, step: DraftStep, draft: Draft) -> None:
    values = {name: value for name in intent.times if (value := draft.number(step, name)) is not None}
    if not values:
        raise CannotApplyError(AT_LIMIT)
    if any(len(draft.variants(step, name)) > 1 for name in values):
        raise CannotApplyError(_WHICH_VALUES)
    for name, value in values.items():
        factor = intent.times[name]
        new = value * (factor if factor < 0 else factor ** (intent.adjustment.degree or 1))
        # A whole number, such as a width, stays whole.
        new = round(new) if value > 1 and value == int(value) else round_number(new)
        draft.set(step, name, f"{new}%" if str(draft.value(step, name)).endswith("%") else new)


def _turn_dials(intent: Intent, step: DraftStep, draft: Draft) -> None:
    adjustment = intent.adjustment
    main, usual = next(iter(intent.edit.dials.items()))
    degree = adjustment.degree or (SLIGHTLY if adjustment.mood is Mood.LIMIT else 1)
    size = abs(usual) * degree if adjustment.amount is None else adjustment.amount
    for name, share in intent.edit.dials.items():
        change = adjustment.sign * size * share / abs(usual)
        old = (draft.number(step, name) or 0) if name in step.params else 0
        if name in step.touched:
            is_tinge = having(intent.words, Role.COLOR) and adjustment.mood is not Mood.COMPLAINT
            if change * old < 0 and name == main and step.origin is None and not is_tinge:
                raise CannotApplyError(_CONTRADICTS)
            new = _said_twice(old, change, adjustment, is_follow_up=step.origin is not None)
        elif adjustment.is_final or (old * change > 0 and having(intent.tokens, Role.LIKING)):
            new = change if adjustment.is_final else old
        elif old * change < 0 and having(intent.tokens, Role.INSTEAD):
            new = change
        elif adjustment.amount is None:
            new = max(-100, min(100, old + (_going_back(old, change, adjustment) if old * change < 0 else change)))
            if new == old and name == main:
                raise CannotApplyError(AT_LIMIT)
        else:
            new = old + change
        if name == main and not (new or old):
            raise CannotApplyError(_CHANGES_NOTHING)
        draft.set(step, name, round_number(round(new, 1)) if adjustment.amount else round(new))


def _going_back(old: float, change: float, adjustment: EditAdjustment) -> float:
    """Shorten a step back, so that "too bright" after "a bit brighter" keeps some of it."""
    keeps_some = adjustment.is_directed and (adjustment.degree or 1) <= 1 and abs(old) > _NEXT_TO_NOTHING
    return _STEP_BACK * (min(change, -old, key=abs) if keeps_some else change)


def _said_twice(old: float, change: float, adjustment: EditAdjustment, *, is_follow_up: bool) -> float:
    """Merge two mentions into one change, of the size that was stated: "too dark, brighten it a lot"."""
    if old * change < 0:
        return old if is_follow_up else old + change
    return change if (adjustment.amount or adjustment.degree) and not is_follow_up else max(old, change, key=abs)


def _set_level(intent: Intent, step: DraftStep, draft: Draft, name: str, *, is_new: bool) -> None:
    adjustment, old = intent.adjustment, draft.number(step, name) or 50
    if adjustment.amount is not None and (adjustment.is_final or step.origin is None):
        draft.set(step, name, round_number(adjustment.amount))
    elif is_new or step.origin is None:
        # 强一点 is more than usual, although 一点 alone is less.
        is_strong = adjustment.mood is Mood.WISH and any(
            token.has(Role.UP) for token in having(intent.tokens, Role.PLAIN)
        )
        degree = 1 + _LEVEL_STEP * (adjustment.degree or 1) if is_strong else adjustment.degree
        if degree and name not in step.touched - intent.edit.params.keys():
            draft.set(step, name, min(100, round(old * degree)))
    elif name not in step.touched and _asks_for_more_or_less(intent):
        change = (
            old * _LEVEL_STEP * min(adjustment.degree or 1, 1.6) if adjustment.amount is None else adjustment.amount
        )
        new = max(1, min(100, round(old + adjustment.sign * change)))
        if new == old:
            raise CannotApplyError(AT_LIMIT)
        draft.set(step, name, new)


def _asks_for_more_or_less(intent: Intent) -> bool:
    """Whether a step that is there already should move: it does for "sharper", but not for "add a shadow"."""
    adjustment = intent.adjustment
    is_comparative = any(word.text.endswith("er") for word in intent.words) and not intent.edit.params
    is_said = (
        adjustment.is_directed
        or adjustment.degree is not None
        or adjustment.mood is Mood.COMPLAINT
        or adjustment.sign < 0
    )
    return (is_said or is_comparative) and bool(intent.words) and not intent.times
