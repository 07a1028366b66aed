"""Judge a preview by local measures: what to adjust in the plan, and what to point out about the photos."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from photoagent_cli.engine.program import SUBJECT
from photoagent_cli.engine.small_render import SmallRender
from photoagent_cli.imaging.blending import flatten
from photoagent_cli.imaging.photo import Array, Photo, to_8bit
from photoagent_cli.language import Text
from photoagent_cli.plan.model import Step
from photoagent_cli.plan.resolve import ResolvedStep
from photoagent_cli.plan.template import names_in
from photoagent_cli.settings import Settings
from photoagent_cli.tools.context import Context
from photoagent_cli.tools.declaration import Stage, SubjectParams
from photoagent_cli.tools.subject.choice import subject_backends
from photoagent_cli.tools.subject.find import find_subject

TINY_EDGE = 400
# Shares of the picture, and 8-bit levels.
_NEWLY_CLIPPED = 0.03
_NOTICEABLE = 2
_NUDGE = 20
_SOFTENING_ENLARGEMENT = 1.5
# Below this, the picture's strongest edges gain almost nothing over a blurred copy's.
_LEAST_CRISPNESS = 1.45


@dataclass(frozen=True)
class Adjustment:
    steps: list[Step]
    reason: Text


def _grey(photo: Photo) -> Array:
    return cv2.cvtColor(to_8bit(flatten(photo, (128, 128, 128)).pixels), cv2.COLOR_RGB2GRAY)


def find_input_faults(render: SmallRender) -> Iterator[Text]:
    width, height = render.size
    if max(width, height) < TINY_EDGE:
        yield Text(f"it is tiny ({width}x{height})", f"尺寸很小（{width}x{height}）")
    elif _is_blurred(_grey(render.before)):
        yield Text("it is blurred", "画面模糊")
    if any(doubt.about == SUBJECT for doubt in render.after.doubts):
        yield Text("it has no clear subject", "没有明确的主体")


def _is_blurred(grey: Array) -> bool:
    def steepest(values: Array) -> float:
        slopes = cv2.magnitude(cv2.Sobel(values, cv2.CV_32F, 1, 0), cv2.Sobel(values, cv2.CV_32F, 0, 1))
        return float(np.quantile(slopes, 0.999))

    blurred = steepest(cv2.GaussianBlur(grey, (0, 0), 1.5))
    return blurred > 0 and steepest(grey) / blurred < _LEAST_CRISPNESS


def find_adjustment(
    steps: list[Step], resolved: Sequence[ResolvedStep], renders: Sequence[SmallRender], settings: Settings
) -> Adjustment | None:
    """The first thing to mend. Steps that variables set are the user's to change."""
    whole = [render for render in renders if not render.left_out]
    for index, step in enumerate(resolved if whole else ()):
        if names_in(steps[index].params):
            continue
        found = None
        if step.name == "brightness_contrast":
            found = _adjust_tone(index, steps[index], resolved, whole)
        elif step.name == "crop_resize":
            found = _adjust_framing(index, steps[index], whole, settings) or _adjust_softness(
                index, steps[index], resolved, whole
            )
        if found:
            return Adjustment([*steps[:index], *found.steps, *steps[index + 1 :]], found.reason)
    return None


def _adjust_tone(
    index: int, step: Step, resolved: Sequence[ResolvedStep], renders: Sequence[SmallRender]
) -> Adjustment | None:
    amounts = dict(resolved[index].params)
    # Later colour steps may take back what this one did.
    last = index
    while last + 1 < len(resolved) and resolved[last + 1].tool.stage is Stage.COLOR:
        last += 1
    pairs = [[_grey(render.after.samples[place][1].photo) for place in (index, last + 1)] for render in renders]

    def nudged(name: str, by: float, reason: Text) -> Adjustment:
        value = max(-100, min(100, amounts[name] + by))
        return Adjustment([Step(tool=step.tool, params=step.params | {name: value})], reason)

    # A backdrop that was nearly white is meant to become white.
    if max(np.mean((after >= 250) & (before < 225)) for before, after in pairs) > _NEWLY_CLIPPED:
        return nudged("highlights", -_NUDGE, Text("highlights were blown", "高光溢出"))
    if max(np.mean((after <= 4) & (before > 20)) for before, after in pairs) > _NEWLY_CLIPPED:
        return nudged("shadows", _NUDGE, Text("shadows were crushed", "暗部丢失细节"))
    way = np.sign(amounts["brightness"])
    if (
        way
        and amounts["region"] == "all"
        and max(way * (after.mean() - before.mean()) for before, after in pairs) < _NOTICEABLE
    ):
        reason = Text("it did not get brighter", "没有变亮") if way > 0 else Text("it did not get darker", "没有变暗")
        return nudged("brightness", float(way) * _NUDGE / 2, reason)
    return None


def _adjust_framing(index: int, step: Step, renders: Sequence[SmallRender], settings: Settings) -> Adjustment | None:
    params = step.params
    shape = {name: params[name] for name in ("width", "height") if params.keys() >= {"width", "height"}}
    shape = shape or {name: params[name] for name in ("aspect",) if name in params}
    if not shape or params.keys() & {"box", "cut", "position", "mode", "enlarge", "shrink", "trim", "margin"}:
        return None
    # A look for the subject is not worth a download that nobody confirmed.
    settings = settings.model_copy(update={"offline": True})

    def edges_touched(photo: Photo) -> tuple[int, bool]:
        context = Context(settings, subject_backends(SubjectParams(), settings))
        mask = find_subject(photo, SubjectParams(), context) > 127
        return sum(side.mean() > 0.03 for side in (mask[0], mask[-1], mask[:, 0], mask[:, -1])), not context.doubts

    for render in renders:
        (before, is_clear), (after, _) = (
            edges_touched(render.after.samples[index + place][1].photo) for place in (0, 1)
        )
        if is_clear and after > before:
            size = {name: value for name, value in params.items() if name not in (*shape, "aspect")}
            steps = [Step(tool="smart_crop", params=shape), *([Step(tool=step.tool, params=size)] if size else [])]
            return Adjustment(steps, Text("the crop cut off the subject", "裁剪切到了主体"))
    return None


def _adjust_softness(
    index: int, step: Step, resolved: Sequence[ResolvedStep], renders: Sequence[SmallRender]
) -> Adjustment | None:
    if any(other.tool.stage in (Stage.DETAIL, Stage.UPSCALE, Stage.STYLE) for other in resolved):
        return None

    def enlargement(size: tuple[int, int]) -> float:
        for earlier in resolved[:index]:
            size = earlier.params.output_size(size) or size
        width, height = resolved[index].params.output_size(size) or size
        return min(width / size[0], height / size[1])

    if min(enlargement(render.size) for render in renders) < _SOFTENING_ENLARGEMENT:
        return None
    return Adjustment(
        [step, Step(tool="sharpen", params={"strength": 30})], Text("enlarging left it soft", "放大后发虚")
    )
