"""Hold a plan against a label such as `brightness+@face ~sharpen crop/frame | ?`.

` | ` separates acceptable answers, and `?` is a question. An answer lists effects: `~` marks an optional one,
`/` separates alternatives, `+` or `-` is the direction, `:` gives words that the step must hold, and `@` its region.
A plan fits an answer if it has every required effect and no effect that the answer does not list.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from photoagent_cli.imaging.color_names import is_color, parse_color
from photoagent_cli.plan.model import Plan, Step

Verdict = Literal["right", "asked", "wrong"]

_DIALS = {
    "brightness_contrast": {name: name for name in ("brightness", "contrast", "highlights", "shadows")},
    "color_temperature": {"warmth": "warmth", "tint": "tint"},
    "saturation": {"amount": "saturation"},
}
# Each tool's effect, and the parameters that hold its words.
_EFFECTS = {
    "auto_enhance": ("enhance",), "color_grading": ("grade",), "composite": ("overlay", "image"),
    "face_enhance": ("face",), "filter_apply": ("look", "name", "lut"), "image_restore": ("restore",),
    "object_remove": ("remove", "target"), "recolor": ("recolor", "from", "to"), "remove_background": ("cutout",),
    "replace_background": ("background", "color", "gradient", "image", "prompt"), "shadow_add": ("shadow",),
    "skin_smooth": ("skin",), "smart_crop": ("frame",), "style_transfer": ("style", "style", "prompt"),
    "super_resolution": ("upscale",), "text_add": ("text", "text"),
}  # fmt: skip
_OUTPUT = {"format": "format", "quality": "quality", "max_bytes": "bytes", "name": "name", "metadata": "metadata"}


@dataclass(frozen=True)
class Effect:
    # One step may go by several names: 800x800 both crops and resizes.
    names: tuple[str, ...]
    words: tuple[str, ...] = ()
    region: str = "all"


def judge(plan: Plan, label: str) -> Verdict:
    answers = [answer.split() for answer in label.split("|")]
    if plan.need_more_info:
        return "right" if ["?"] in answers else "asked"
    effects = list(_effects(plan))
    return "right" if any(_fits(answer, effects) for answer in answers if answer != ["?"]) else "wrong"


def _fits(terms: list[str], effects: list[Effect]) -> bool:
    has_all = all(term.startswith("~") or _matching(term, effects) for term in terms)
    return has_all and {effect for term in terms for effect in _matching(term, effects)} == set(effects)


def _matching(term: str, effects: list[Effect]) -> list[Effect]:
    found = []
    for choice in term.removeprefix("~").split("/"):
        what, _, region = choice.partition("@")
        name, _, words = what.partition(":")
        alike = [effect for effect in effects if name in effect.names and effect.region == (region or "all")]
        wanted = words.split("+") if words else []
        # Several things may be removed by one step or by one each.
        if all(any(_holds(effect, word) for effect in alike) for word in wanted):
            found += [effect for effect in alike if not wanted or any(_holds(effect, word) for word in wanted)]
    return found


def _holds(effect: Effect, word: str) -> bool:
    if "rotate" in effect.names:
        return word in effect.words
    colors = [parse_color(value) for value in effect.words if is_color(value)]
    return any(word in value.casefold() for value in effect.words) or (is_color(word) and parse_color(word) in colors)


def _effects(plan: Plan) -> Iterator[Effect]:
    if plan.action != "edit":
        yield Effect((plan.action,))
    variants = tuple(str(value) for values in plan.matrix.values() for value in values)
    for step in plan.steps:
        region = str(step.params.get("region", "all"))
        region = region if region in ("all", "subject", "background", "face") else "thing"
        for names, words in _step_effects(step):
            yield Effect(names, (*map(str, words), *(variants if "${" in str(words) else ())), region)
        if step.tool == "replace_background" and step.params.get("blur"):
            yield Effect(("blur",), region="background")
    yield from (Effect((_OUTPUT[name],), (str(value),)) for name, value in plan.output.items() if name in _OUTPUT)


def _step_effects(step: Step) -> Iterator[tuple[tuple[str, ...], list[Any]]]:
    params = step.params
    if step.tool in _DIALS:
        for parameter, name in _DIALS[step.tool].items():
            if amount := float(params.get(parameter, 0)):
                yield (f"{name}{'+' if amount > 0 else '-'}",), []
        if params.get("auto"):
            yield ("balance",), []
    elif step.tool == "crop_resize":
        if params.keys() & {"aspect", "box"}:
            yield ("crop",), []
        if params.keys() & {"width", "height", "long_edge", "scale"}:
            yield ("resize", "crop") if params.keys() >= {"width", "height"} else ("resize",), []
    elif step.tool == "rotate_flip":
        if params.get("degrees"):
            yield ("rotate",), [f"{float(params['degrees']) % 360:g}"]
        yield from (((name,), [params[name]]) for name in ("flip", "straighten") if params.get(name))
    elif not (step.tool == "replace_background" and params.get("blur")):
        name, *holders = _EFFECTS.get(step.tool, (step.tool,))
        yield (name,), [params[holder] for holder in holders if holder in params]
