"""Reduce a plan to what it does to a photo, so that plans which differ only in form compare equal."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase
from itertools import product
from typing import Any

from photoagent_cli.imaging.formats import format_named
from photoagent_cli.plan.template import PLACEHOLDER, variable_name
from photoagent_cli.tools.fields import aspect_ratio

Data = dict[str, Any]
# A key of `select` or `when`, with `!` before it under `not`, and its values.
Condition = tuple[str, tuple[str, ...]]

_DIALS = {
    "brightness_contrast": {name: name for name in ("brightness", "contrast", "highlights", "shadows")},
    "color_temperature": {"warmth": "warmth", "tint": "tint"},
    "saturation": {"amount": "saturation"},
}
# Each tool's effect, and the parameters that hold its words.
_EFFECTS = {
    "auto_enhance": ("enhance",), "blur": ("blur", "region"), "border": ("border", "color"),
    "color_grading": ("grade", "reference"), "composite": ("overlay", "image"), "face_enhance": ("face",),
    "filter_apply": ("look", "name", "lut"), "image_restore": ("restore",), "object_remove": ("remove", "target"),
    "recolor": ("recolor", "from", "to", "target"), "redact": ("hide", "target"), "remove_background": ("cutout",),
    "replace_background": ("background", "color", "gradient", "image", "prompt"), "shadow_add": ("shadow", "kind"),
    "skin_smooth": ("skin",), "style_transfer": ("style", "style", "prompt", "reference"),
    "super_resolution": ("upscale",), "text_add": ("text", "text"),
}  # fmt: skip
_DEFAULTS: dict[str, Data] = {
    "composite": {"position": "bottom-right"},
    "saturation": {"amount": 20},
    "shadow_add": {"kind": "contact"},
    "super_resolution": {"scale": 2},
    "text_add": {"position": "bottom-right"},
}
_FRAMING_TOOLS = ("crop_resize", "smart_crop")
_SIZES = {"width", "height", "long_edge", "short_edge", "scale"}
_UNITS_PER_INCH = {"mm": 25.4, "cm": 2.54, "in": 1.0}
_PRINT_DPI = 300


@dataclass(frozen=True)
class Effect:
    # One step may go by several names: 800x800 both crops and resizes.
    names: tuple[str, ...]
    words: tuple[str, ...] = ()
    facts: Data = field(default_factory=dict)
    region: str = "all"
    # The ways to state which photos it reaches; a label must give one of them.
    picks: tuple[frozenset[Condition], ...] = (frozenset(),)
    # A default, or a consequence of another effect: a label may require it, and need not allow it.
    implied: bool = False


def effects_by_variant(plan: Data) -> list[list[Effect]]:
    """The effects of each output that a plan, as plain data, makes of one photo."""
    axes = {variable_name(name): list(map(_labelled, values)) for name, values in plan.get("matrix", {}).items()}
    variants = []
    for combination in product(*axes.values()):
        label = ", ".join(label for label, _ in combination)
        variant = _apply_overrides(plan, label)
        variables = {variable_name(name): str(value) for name, value in variant["vars"].items()}
        variables |= {name: value for name, (_, value) in zip(axes, combination, strict=True)}
        # Twice, because a variable's value may name another.
        variants.append(list(_effects(_fill(_fill(variant, variables), variables))))
    return variants


def _labelled(value: str | dict[str, str]) -> tuple[str, str]:
    return next(iter(value.items())) if isinstance(value, dict) else (value, value)


def _fill(value: Any, variables: dict[str, str]) -> Any:
    """Fill in the plan's own variables, and leave those of the photo and the sheet."""
    if isinstance(value, dict):
        return {key: _fill(part, variables) for key, part in value.items() if part is not None}
    if isinstance(value, list):
        return [_fill(part, variables) for part in value]
    if isinstance(value, str):
        return PLACEHOLDER.sub(lambda match: variables.get(variable_name(match[1] or ""), match[0]), value)
    return value


def _apply_overrides(plan: Data, label: str) -> Data:
    """Merge the overrides of one variant. One for some photos only becomes a `when` on the steps that differ."""
    plan = {"vars": {}, "output": {}, "steps": []} | plan
    for override in plan.get("overrides", []):
        if not fnmatchcase(label, override.get("variant") or "*"):
            continue
        shared = plan["steps"]
        own = shared if override.get("steps") is None else override["steps"]
        if override["match"].strip("*/"):
            named = {"name": override["match"]}
            plan["steps"] = [step if step in own else step | {"when": {"not": named}} for step in shared]
            plan["steps"] += [step | {"when": named} for step in own if step not in shared]
        else:
            plan |= {"steps": own} | {part: plan[part] | override.get(part, {}) for part in ("vars", "output")}
    return plan


def _conditions(section: Any, *, negated: bool = False) -> Iterator[Condition]:
    for part in section if isinstance(section, list) else [section or {}]:
        for key, value in part.items():
            if key == "not":
                yield from _conditions(value, negated=not negated)
            elif value:
                values = tuple(str(each).casefold() for each in (value if isinstance(value, list | tuple) else [value]))
                if key == "name" and all(re.fullmatch(r"\*\.\w+", glob) for glob in values):
                    key, values = "format", tuple(glob[2:] for glob in values)
                if key == "format":
                    values = tuple(each.replace("jpg", "jpeg").replace("heif", "heic") for each in values)
                yield "!" * negated + key, values


def _effects(plan: Data) -> Iterator[Effect]:
    inputs = plan.get("inputs", {})
    globs = {"name": inputs.get("include"), "not": {"name": inputs.get("exclude")}}
    selected = frozenset([*_conditions(plan.get("select")), *_conditions(globs)])
    picks = [selected.union(_conditions(step.get("when"))) for step in plan["steps"]]
    tools = {step["tool"] for step in plan["steps"]}
    for step, picked in zip(plan["steps"], picks, strict=True):
        params = _DEFAULTS.get(step["tool"], {}) | step.get("params", {})
        if step["tool"] in _FRAMING_TOOLS:
            alike = [each for each, its in zip(plan["steps"], picks, strict=True) if its in (picked, selected)]
            effects = _framing_effects(step["tool"], params, _framing(alike, plan["output"].get("dpi")))
        else:
            effects = _step_effects(step["tool"], params)
        for effect in effects:
            is_redundant = "cutout" in effect.names and "replace_background" in tools
            yield replace(effect, picks=(picked,), implied=effect.implied or is_redundant)
    # The same `when` on every step stands for a `select`, so it may count for the output settings too.
    output_picks = (selected, frozenset.intersection(*picks)) if picks else (selected,)
    yield from (replace(effect, picks=output_picks) for effect in _output_effects(plan, tools))


def _output_effects(plan: Data, tools: set[str]) -> Iterator[Effect]:
    output = plan["output"]
    defaults = {"metadata": "true", "color_space": "srgb"} | ({"format": "png"} if "remove_background" in tools else {})
    for setting, value in (defaults | output).items():
        word = format_named(value) if setting == "format" else str(value).casefold()
        is_detail = setting == "background" or (setting == "quality" and "format" in output)
        is_implied = is_detail or word == defaults.get(setting) or (setting == "name" and bool(plan.get("matrix")))
        name = {"max_bytes": "bytes", "background": "matte"}.get(setting, setting)
        yield Effect((name,), (word,), implied=is_implied)
    if plan.get("action", "edit") != "edit":
        yield Effect((plan["action"],))
    if plan.get("sheet") or plan.get("rows"):
        yield Effect(("sheet",))
    if plan.get("manifest"):
        yield Effect(("manifest",))


def _step_effects(tool: str, params: Data) -> Iterator[Effect]:
    region = str(params.get("region", "all"))
    region = region if region in ("all", "subject", "background", "face") else "thing"
    if tool in _DIALS:
        for parameter, name in _DIALS[tool].items():
            if amount := float(str(params.get(parameter, 0)).removesuffix("%")):
                aliases = ("mono",) if name == "saturation" and amount == -100 else ()
                yield Effect((name + "+-"[amount < 0], *aliases), facts={"amount": abs(amount)}, region=region)
        if params.get("auto"):
            yield Effect(("balance",), region=region)
    elif tool == "rotate_flip":
        if params.get("degrees"):
            yield Effect(("rotate",), (f"{float(params['degrees']) % 360:g}",))
        yield from (Effect((name,), (str(params[name]),)) for name in ("flip", "straighten") if params.get(name))
    elif tool == "replace_background" and params.get("blur"):
        yield Effect(("blur",), region="background")
    else:
        name, *holders = _EFFECTS.get(tool, (tool,))
        values = [params[holder] for holder in holders if holder in params]
        words = tuple(str(each) for value in values for each in (value if isinstance(value, list) else [value]))
        if tool == "replace_background":
            words = words or ("white",)
        aliases = ("hide",) if tool == "blur" and region != "all" else ()
        aliases = ("mono",) if name == "look" and params.get("name") in ("mono", "noir") else aliases
        yield Effect((name, *aliases), words, params, region)


def _framing_effects(tool: str, params: Data, framing: Data) -> Iterator[Effect]:
    is_sized, is_exact = bool(params.keys() & _SIZES), params.keys() >= {"width", "height"}
    # A crop to a shape counts toward a size only where both sides of that size are asked for.
    shape_facts = {key: value for key, value in framing.items() if key not in ("w", "h", "long", "short", "scale")}
    if tool == "smart_crop":
        names = ("size",) if is_sized else ("shape", "size") if "aspect" in params else ()
        yield Effect(("frame", *names), facts=framing if is_sized else shape_facts)
    else:
        if params.keys() & {"aspect", "box", "cut"}:
            yield Effect(("crop", "shape", "size"), facts=shape_facts)
        if is_sized:
            yield Effect(("resize", "size", "crop") if is_exact else ("resize", "size"), facts=framing)
    yield from (Effect((name,), (str(params[name]),)) for name in ("trim", "margin") if params.get(name))
    if is_sized and "aspect" in framing:
        yield Effect(("shape",), facts=framing, implied=True)
    if any(str(params.get(side)).endswith(tuple(_UNITS_PER_INCH)) for side in _SIZES):
        yield Effect(("dpi",), (str(framing["dpi"]),), implied=True)


def _framing(steps: list[Data], dpi: Any) -> Data:
    """The shape and size that the framing steps give together."""
    dpi = float(dpi or _PRINT_DPI)
    facts: Data = {"mode": "cover", "enlarge": True, "dpi": dpi}
    for step in steps:
        if step["tool"] in _FRAMING_TOOLS:
            params = step.get("params", {})
            stale = _SIZES if params.keys() & _SIZES else set()
            facts = {key: value for key, value in facts.items() if key not in stale} | params
    width, height, long = (_pixels(facts.get(side), dpi) for side in ("width", "height", "long_edge"))
    if width and height:
        if facts["mode"] != "fit":
            facts["aspect"] = width / height
    elif "aspect" in facts:
        ratio = facts["aspect"] = aspect_ratio(str(facts["aspect"]))
        width = width or height * ratio or long * min(ratio, 1)
        height = width / ratio
    if width and height:
        long = max(width, height)
        sides = sorted(side / dpi * 25.4 for side in (width, height))
        facts |= {"size": f"{width}x{height}", "short": min(width, height), "mm": "{}x{}".format(*sides)}
    sides = {"w": width, "h": height, "long": long, "short": _pixels(facts.get("short_edge"), dpi)}
    return facts | {key: value for key, value in sides.items() if value}


def _pixels(length: Any, dpi: float) -> float:
    match = re.fullmatch(r"([\d.]+) *(mm|cm|in|px)?", str(length))
    if not match:
        return 0.0
    return float(match[1]) * (dpi / _UNITS_PER_INCH[match[2]] if match[2] in _UNITS_PER_INCH else 1)
