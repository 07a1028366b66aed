"""Fold steps that do one job into one, so that fill, shape and size are one framing in whatever order they are said."""

from itertools import pairwise
from typing import Any

from photoagent_cli.planner.builtin.conditions import negate
from photoagent_cli.planner.builtin.draft import CannotApplyError, Draft, DraftStep
from photoagent_cli.planner.builtin.vocabulary import phrases_of, vocabulary
from photoagent_cli.tools.fields import aspect_ratio

_SHAPE = ("aspect", "width", "height")


def merge_steps(draft: Draft) -> None:
    """Fold a step into another that does its work as well: a crop into a smart crop."""
    for step, other in pairwise(list(draft.steps)):
        # The two halves of a step that was divided between photos are one again.
        if step.when and other.when == negate(step.when) and (step.tool, step.params) == (other.tool, other.params):
            draft.steps.remove(step)
            other.when = None
    _turn_margins_into_fill(draft)
    if (
        (crop := draft.find("crop_resize", {}))
        and crop.params.keys() >= set(_SHAPE)
        and crop.params.get("mode") == "fit"
    ):
        # In "square, at most 1000x1000", fitting would pass over the shape.
        del crop.params["mode"]
    phrases = vocabulary().phrases
    for step in [step for step in draft.steps if step.tool in phrases]:
        for other in list(draft.steps):
            names = phrases[step.tool].takes_over.get(other.tool)
            if not names or step.when != other.when or (other.origin and step.origin and other.params):
                continue
            if "aspect" in names:
                _merge_frames(step, other, draft)
            elif other.origin is None and other.params.keys() <= set(names):
                kept = {name: value for name, value in step.params.items() if name in step.touched or name not in names}
                step.params = (kept if other.params else step.params) | other.params
                draft.steps.remove(other)


def _turn_margins_into_fill(draft: Draft) -> None:
    """Around a product that is cut out or framed, "10% padding" is measured from the product."""
    tools = {step.tool for step in draft.steps}
    crop = draft.find("crop_resize", {})
    if not (crop and tools & {"smart_crop", "remove_background", "replace_background"}) or crop.params.get("trim"):
        return
    if "margin" in crop.touched and str(crop.params.get("margin")).endswith("%"):
        frame = draft.find("smart_crop", {}) or DraftStep("smart_crop", {})
        draft.set(frame, "fill", round(1 - 2 * float(crop.params.pop("margin")[:-1]) / 100, 3))
        draft.steps += [] if frame in draft.steps else [frame]


def keep_frame(draft: Draft) -> None:
    """Where the plan names a size or shape, tell the steps that would enlarge the picture to stay within it."""
    sizes = {*_SHAPE, "long_edge", "short_edge"}
    frames = [step for step in draft.steps if step.tool in ("crop_resize", "smart_crop") and step.params.keys() & sizes]
    for step in draft.steps:
        if any(frame.touched or frame.is_from_recipe or step.touched or step.is_asked for frame in frames):
            step.params = step.params | phrases_of(step.tool).if_framed


def fill_corners(draft: Draft) -> None:
    """Keep the whole of a picture that is turned by part of a right angle, which would otherwise be cropped."""
    for step in draft.steps:
        if step.tool == "rotate_flip" and (step.params.get("straighten") or step.params.get("degrees", 0) % 90):
            step.params = {"color": "white"} | step.params


def _merge_frames(step: DraftStep, crop: DraftStep, draft: Draft) -> None:
    if crop.params.get("mode") == "pad" and step.is_from_recipe and step.params.keys() <= set(_SHAPE):
        # Padding replaces a recipe's crop: "for Instagram, don't crop".
        said = {name: draft.value(crop, name) for name in (*_SHAPE, "long_edge") if name in crop.params}
        crop.params = {name: crop.params[name] for name in crop.params if name not in said} | _frame(step.params, said)
        draft.steps.remove(step)
        return
    if crop.params.keys() - {*_SHAPE, "long_edge", "enlarge", "mode"} or crop.params.get("mode") == "fit":
        return
    own, said = (
        {name: draft.value(each, name) for name in (*_SHAPE, "long_edge") if name in each.params}
        for each in (step, crop)
    )
    if crop.origin:
        own, said = said, own
    is_listed = any(len(draft.variants(crop, name)) > 1 for name in crop.params)
    if is_listed or crop.params.get("enlarge") is False:
        # Several sizes, or a limit, stay a step of their own.
        frame = (
            _frame(own, {"aspect": crop.params["aspect"]})
            if "aspect" in said and "aspect" not in own and "width" not in own
            else own
        )
        rest = {name: value for name, value in crop.params.items() if name != "aspect" or "aspect" not in frame}
    else:
        frame = _frame(own, said)
        rest = {"long_edge": frame.pop("long_edge")} if "long_edge" in frame else {}
    merged = DraftStep(step.tool, {name: value for name, value in step.params.items() if name not in _SHAPE} | frame)
    try:
        draft.validate(merged)
    except CannotApplyError:
        return
    step.params, step.touched = merged.params, step.touched | (frame.keys() if crop.touched else set())
    draft.steps.remove(crop)
    if rest.keys() - {"enlarge", "mode"}:
        crop.params = rest
        draft.steps.insert(draft.steps.index(step) + 1, crop)


def _frame(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    """The frame with the new shape and size, and the old one's where the new leaves them open."""
    if "width" in new and "height" in new:
        return new
    try:
        shapes = (_ratio(frame) for frame in (new, old))
        ratio = next((shape for shape in shapes if shape), None)
        sized = new if new.keys() - {"aspect"} else old
        sizes = {name: int(value) for name, value in sized.items() if name != "aspect"}
    except ValueError:
        # A physical size, or a variable.
        return new
    if ratio is None or not sizes:
        return {name: value for name, value in old.items() if name == "aspect" or sized is old} | new
    if sizes.keys() in ({"width"}, {"height"}):
        height = sizes.get("height") or sizes["width"] / ratio
    else:
        height = max(sizes.values()) / max(ratio, 1)
    return {"width": round(height * ratio), "height": round(height)}


def _ratio(frame: dict[str, Any]) -> float | None:
    if "aspect" in frame:
        return aspect_ratio(frame["aspect"])
    return int(frame["width"]) / int(frame["height"]) if frame.keys() >= {"width", "height"} else None
