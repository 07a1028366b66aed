"""Which steps must come before which, and why."""

from dataclasses import dataclass

from photoagent_cli.language import Text
from photoagent_cli.plan.resolve import ResolvedStep
from photoagent_cli.tools.declaration import Stage


@dataclass(frozen=True)
class Rule:
    """`first` and `then` hold stages, tool names, and the kinds that `_kinds` adds."""

    first: set[str]
    then: set[str]
    reason: Text


RULES = [
    Rule(
        {Stage.REPAIR, Stage.RETOUCH},
        {Stage.UPSCALE},
        Text("upscaling would enlarge the flaws", "先放大会连瑕疵一起放大"),
    ),
    Rule({Stage.REPAIR}, {"sharpen"}, Text("sharpening would strengthen the noise", "先锐化会加重噪点")),
    Rule(
        {Stage.REPAIR, Stage.RETOUCH},
        {Stage.STYLE, Stage.BACKGROUND},
        Text("repairs need the photo's own texture", "修复需要照片原有的纹理"),
    ),
    Rule(
        {"color_grading"},
        {"colour edit", Stage.STYLE, Stage.BACKGROUND},
        Text("matching the set would cancel an earlier change", "统一色调会抵消之前的调整"),
    ),
    Rule(
        {"whole-picture colour edit", Stage.STYLE},
        {"plain backdrop"},
        Text("the new background keeps the exact colour asked for", "这样新背景才是指定的颜色"),
    ),
    Rule(
        {Stage.BACKGROUND},
        {"background edit", "smart_crop", Stage.SHADOW},
        Text("a new background would cover it", "否则会被新背景盖掉"),
    ),
    Rule(
        {"smart_crop", "rotate_flip"},
        {Stage.SHADOW},
        Text("a shadow needs the subject in its final place", "主体位置确定后才能加阴影"),
    ),
    Rule(
        {Stage.GEOMETRY, Stage.UPSCALE},
        {Stage.OVERLAY},
        Text("text and logos stay sharp, upright and in frame", "这样文字和标志才清晰、端正、不被裁掉"),
    ),
    Rule(
        {Stage.REPAIR, Stage.RETOUCH, Stage.COLOR, Stage.STYLE, Stage.BACKGROUND, Stage.SHADOW, Stage.DETAIL},
        {Stage.OVERLAY},
        Text("text and logos keep their own colours and edges", "这样文字和标志的颜色与边缘不受影响"),
    ),
    Rule(
        {*Stage} - {Stage.OVERLAY},
        {"border"},
        Text("a border stays whole, even and in its own colour", "这样边框才完整、均匀、不变色"),
    ),
    Rule(
        {"circle"},
        {"placed overlay"},
        Text("the circle would cut off the text or logo", "否则文字或标志会被圆形裁掉"),
    ),
    Rule(
        {"placed overlay"},
        {"rectangle"},
        Text("text and logos belong on the picture, clear of its border", "这样文字和标志才不会压在边框上"),
    ),
    Rule({"tiled overlay"}, {"border"}, Text("a watermark ends at the picture's edge", "这样水印才不会超出画面")),
]


@dataclass(frozen=True)
class Breach:
    """The step named `late` belongs before the one named `early`."""

    early: str
    late: str
    reason: Text

    def as_correction(self) -> Text:
        return Text(
            f"Order corrected: {self.late} runs before {self.early}, because {self.reason.en}.",
            f"已调整顺序：先 {self.late}，后 {self.early}（{self.reason.zh}）。",
        )

    def as_warning(self) -> str:
        return f"{self.late} is better placed before {self.early}, because {self.reason.en}. Running as written."


def _kinds(step: ResolvedStep) -> set[str]:
    if step.name == "border":
        return {step.name, dict(step.params)["shape"]}
    kinds = {step.tool.stage, step.name}
    if step.tool.stage is Stage.OVERLAY:
        kinds.add("tiled overlay" if getattr(step.params, "tile", False) else "placed overlay")
    region = getattr(step.params, "region", None)
    if region == "background":
        return kinds | {"background edit"}
    if step.tool.stage is Stage.COLOR and step.name != "color_grading":
        kinds |= {"colour edit", "whole-picture colour edit"} if region == "all" else {"colour edit"}
    if step.name == "replace_background" and not any(
        getattr(step.params, name) for name in ("image", "blur", "prompt")
    ):
        kinds.add("plain backdrop")
    return kinds


def _reason_to_precede(step: ResolvedStep, other: ResolvedStep) -> Text | None:
    first, then = _kinds(step), _kinds(other)
    if "background edit" in first and Stage.BACKGROUND in then:
        return None
    return next((rule.reason for rule in RULES if rule.first & first and rule.then & then), None)


def _can_swap(step: ResolvedStep, other: ResolvedStep) -> bool:
    """A box is measured on its step's input, so it means another place on the far side of a change of geometry."""
    return not any(
        mover.tool.stage in (Stage.GEOMETRY, Stage.UPSCALE)
        and any(isinstance(getattr(boxed.params, name, None), list) for name in ("box", "cut", "region"))
        for mover, boxed in ((step, other), (other, step))
    )


def best_order(steps: tuple[ResolvedStep, ...]) -> tuple[list[int], list[Breach]]:
    """The steps' indices, moved as little as the rules need, and the breaches that this mends."""
    order: list[int] = []
    breaches = []
    for index, step in enumerate(steps):
        # Earlier steps that must follow this one move behind it, and take along those that depend on them.
        behind: list[int] = []
        found = []
        for earlier in order:
            other = steps[earlier]
            reason = _reason_to_precede(step, other)
            if reason or any(_is_tied(steps[moved], other) for moved in behind):
                behind.append(earlier)
            if reason:
                found.append(Breach(other.name, step.name, reason))
        if any(_is_tied(steps[moved], step) for moved in behind):
            behind, found = [], []
        order = [*(earlier for earlier in order if earlier not in behind), index, *behind]
        breaches += found[:1]
    return order, breaches


def _is_tied(earlier: ResolvedStep, later: ResolvedStep) -> bool:
    both_geometry = all(_kinds(step) & {Stage.GEOMETRY, Stage.UPSCALE} for step in (earlier, later))
    if both_geometry or earlier.name == later.name == "border":
        return True
    return not _can_swap(earlier, later) or _reason_to_precede(earlier, later) is not None
