"""Clauses that ask to keep or spare something. Each changes a step, is shown to hold, or becomes a question."""

from photoagent_cli.language import Text
from photoagent_cli.planner.builtin.draft import CannotApplyError, Draft, DraftStep
from photoagent_cli.planner.builtin.history import has_region
from photoagent_cli.planner.builtin.intents import NUDGE, Intent
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.tokens import NOUNS, Tokens, having
from photoagent_cli.planner.builtin.vocabulary import OUTPUT, phrases_of, vocabulary

CANNOT_SPARE = Text(
    "I cannot leave that part out. Should only the subject or the background change?",
    "无法单独避开这一部分。只调主体或只调背景可以吗？",
)
_CANNOT_KEEP = Text(
    "Another step would change that. Say “skip” to go ahead, or say what to do in its place.",
    "另一个步骤会改变它。回答“跳过”就照常处理，或说明改成什么。",
)
_PART_OR_PHOTOS = Text(
    "The plan changes every photo. Say which to leave out, such as “except cover.jpg”, or “skip” to go ahead.",
    "计划会处理每一张照片。请说明哪些不处理（如“cover.jpg 除外”），或回答“跳过”照常处理。",
)
_REGIONS = ("subject", "background", "face")
_OTHER_REGION = {"subject": "background", "background": "subject"}
_SPARING = (Role.KEEP, Role.ALTER, Role.ISNT, Role.SAME)
# A vignette belongs to the frame, and would not show on the subject alone.
_UNCONFINED = ("filter_apply name=vignette",)


def apply_keep(intent: Intent, draft: Draft) -> None:
    """Hand what is kept to the steps that can spare it. Raises CannotApplyError if another step would change it."""
    # A follow-up that asks for nothing else speaks of the steps that are there.
    steps = [step for step in draft.steps if step.is_asked or step.is_from_recipe] or draft.steps
    is_shielded = is_untouched(intent.tokens) and not having(intent.tokens, Role.PRAISING)
    if "region" not in intent.params:
        if intent.edit is not NUDGE and intent.tool != OUTPUT and phrases_of(intent.tool).only_changes != "frame":
            # "For Amazon, but leave the background as it is".
            draft.steps = [step for step in draft.steps if not (step.is_from_recipe and step.tool == intent.tool)]
        if intent.edit.keeps:
            steps = [step for step in steps if step in draft.steps]
        if intent.edit is not NUDGE and any(_disturbs(step, intent) for step in steps):
            raise CannotApplyError(_CANNOT_KEEP)
        if intent.edit.keeps and is_shielded:
            _spare_region(intent.edit.keeps, intent, steps, draft)
        return
    region = intent.params["region"]
    garments = having(intent.tokens, Role.GARMENT)
    # "The shoes" is a region too, but may mean their photos.
    is_wares = having(intent.tokens, Role.WARES) and not having(intent.tokens, Role.RETAINING)
    if intent.edit is NUDGE and (is_wares or region not in _REGIONS):
        # "My copyright line has to stay" may speak of the metadata.
        if not is_wares and any(fits(step, (f"{OUTPUT} metadata=False",)) for step in steps):
            raise CannotApplyError(_CANNOT_KEEP)
        if _may_spare_photos(intent, steps):
            raise CannotApplyError(_PART_OR_PHOTOS)
    for step in [step for step in steps if step.tool in vocabulary().phrases]:
        name = phrases_of(step.tool).spares
        if name is None or (intent.edit is not NUDGE and not _disturbs(step, intent)):
            is_spared = intent.edit is NUDGE and is_shielded and confine(step, region, intent, draft)
            if not is_spared and _reaches(step, region, intent):
                raise CannotApplyError(CANNOT_SPARE)
        elif garments and step.params.get("target") not in (None, garments[0].text):
            draft.set(step, name, [*step.params.get(name, ()), garments[0].text])
        elif region == "subject" and not having(intent.tokens, Role.PERSON):
            raise CannotApplyError(CANNOT_SPARE)
        elif region not in _REGIONS:
            draft.set(step, name, [*step.params.get(name, ()), region])


def is_untouched(tokens: Tokens) -> bool:
    """Whether a part is not to change at all, where "keep the background" only asks that it stays in the picture."""
    return not all(verb.has(Role.RETAINING) for verb in having(tokens, *_SPARING))


def confine(step: DraftStep, spared: object, intent: Intent, draft: Draft) -> bool:
    """Limit a step for the whole photo to the subject or the background, whichever is not spared, if that can be."""
    other, said = _OTHER_REGION.get(str(spared)), intent.tokens
    is_whole = has_region(step.tool) and "region" not in step.params and not fits(step, _UNCONFINED)
    # "The jacket" stands for the subject, but may be a part of it. And a step may be there for the other region.
    is_exact = all(noun.has(Role.REGION) for noun in having(said, *NOUNS))
    # "Keep the product the same, but brighten" may only ask that it stays true to life.
    is_exact &= spared == "background" or not any(
        word.has(Role.SAME, Role.CHANGE) or "变" in word.text for word in said
    )
    if not (other and is_whole and is_exact) or draft.find(step.tool, step.params | {"region": other}):
        return False
    step.params["region"] = other
    return True


def _spare_region(region: str, intent: Intent, steps: list[DraftStep], draft: Draft) -> None:
    for step in [step for step in steps if has_region(step.tool)]:
        own = step.params.get("region", "all")
        # "Don't change the background, just blur it" only refuses a new one.
        is_meant = step.tool == "blur" and own == region and having(intent.tokens, Role.CHANGE)
        is_reached = own in ("all", region) or not isinstance(own, str)
        if is_reached and not (is_meant or confine(step, region, intent, draft)):
            raise CannotApplyError(_CANNOT_KEEP)


def _may_spare_photos(intent: Intent, steps: list[DraftStep]) -> bool:
    """Whether "leave the banners alone" would be untrue of the files, or may mean the photos that show them."""
    known = [step for step in steps if step.tool in vocabulary().phrases]
    if any(phrases_of(step.tool).spares for step in known):
        return False
    changes = {"frame" if step.tool == OUTPUT else phrases_of(step.tool).only_changes for step in known}
    # A size or a format changes all that is in the picture. Beside another edit, a part is spared from that one.
    is_reframed = changes == {"frame"} or ("frame" in changes and not having(intent.tokens, Role.PART, Role.PERSON))
    if is_reframed and is_untouched(intent.tokens):
        return True
    # A Chinese noun has no number: 杯子不要动 may mean the mug, or the photos of mugs.
    plurals = [word for word in intent.tokens if word.looks_plural or word.is_chinese]
    goods = [word for word in having(plurals, Role.GOODS) if not word.has(Role.REGION)]
    # 衣服别变色 speaks of the goods themselves.
    goods = [] if any("色" in word.text for word in having(intent.tokens, Role.KEEP)) else goods
    is_of_background = "background" in changes or any(step.params.get("region") == "background" for step in known)
    return bool(having(plurals, Role.OCCASION) or (goods and is_of_background))


def _disturbs(step: DraftStep, intent: Intent) -> bool:
    """Whether the step changes a quality that is to stay, as "sepia" does after "keep the colours"."""
    if step.params.get("region") == "background":
        return False
    names = (*intent.edit.dials, *intent.edit.drops)
    is_own = (
        step.tool == intent.tool and (step.is_asked or step.is_from_recipe) and not step.params.keys().isdisjoint(names)
    )
    return is_own or fits(step, intent.edit.changed_by)


def _reaches(step: DraftStep, region: object, intent: Intent) -> bool:
    changes = phrases_of(step.tool).only_changes
    is_of_subject = region in ("subject", "face") or bool(having(intent.tokens, Role.PART, Role.GOODS, Role.PERSON))
    if changes == "background":
        # A cut-out keeps the subject, which a thing named beside it may be no part of.
        return not is_of_subject
    if changes == "target":
        # "Remove the people, keep the man".
        return bool(having(intent.tokens, Role.PERSON)) and region != "subject"
    if changes == "frame":
        cuts = step.params.keys() & {"aspect", "box", "cut"} or step.params.keys() >= {"width", "height"}
        is_named = region not in _REGIONS
        return is_named and bool(cuts) and step.params.get("mode") not in ("pad", "fit")
    own: object = step.params.get("region", "all")
    return step.tool != OUTPUT and (own == "all" or (own == "background") != is_of_subject)


def apply_proviso(intent: Intent, draft: Draft) -> None:
    """Apply an edit that matters only beside another step, as "keep the proportions" does beside a size."""
    if any(fits(step, intent.edit.changed_by) for step in draft.steps):
        raise CannotApplyError(_CANNOT_KEEP)
    # A limit in bytes leaves small files as they are, as a size in pixels does.
    is_met = "max_bytes" in draft.plan().output or any(fits(step, intent.edit.only_with or ()) for step in draft.steps)
    if intent.edit.else_picks and not is_met:
        raise CannotApplyError(_PART_OR_PHOTOS)
    # Padding neither cuts nor stretches.
    if any(fits(step, intent.edit.only_with or ()) and step.params.get("mode") != "pad" for step in draft.steps):
        if all(step.tool != intent.tool for step in draft.steps):
            draft.steps.append(DraftStep(intent.tool, {}))
        for step in [step for step in draft.steps if step.tool == intent.tool]:
            step.params |= intent.params


def fits(step: DraftStep, patterns: tuple[str, ...]) -> bool:
    """Whether the step is one of these, each a tool and then any `parameter` or `parameter=value` that it must have."""
    facts = {step.tool, *step.params, *(f"{name}={value}" for name, value in step.params.items())}
    return any(facts.issuperset(pattern.split()) for pattern in patterns)
