"""Apply steps to one frame, with caching and a check after each."""

import io
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any, cast

import cv2
import numpy as np

from photoagent_cli.doubts import COLLAPSES, Doubt, Place
from photoagent_cli.engine.jobs import WorkerContext
from photoagent_cli.engine.passes import Pass, is_pointwise
from photoagent_cli.engine.program import SUBJECT, Operation, release
from photoagent_cli.engine.step_checks import (
    CollapseError,
    SmallCopy,
    ToneStats,
    check_shape,
    find_collapse,
    may_be_extreme,
)
from photoagent_cli.events import StepStarted
from photoagent_cli.imaging.color_ops import apply_color_ops
from photoagent_cli.imaging.photo import Mask, Photo
from photoagent_cli.imaging.transform import Transform
from photoagent_cli.store.hashing import key_of
from photoagent_cli.store.records import DoubtRecord
from photoagent_cli.tools.apply import apply_step
from photoagent_cli.tools.context import Arrays, Context, Value
from photoagent_cli.tools.declaration import Stage, SubjectParams, Trait
from photoagent_cli.tools.registry import registry

_PLANES = ("alpha", "subject")
_NEW_PICTURE = Trait.RESIZES | Trait.USES_SUBJECT | Trait.CHANGES_CONTENT


@dataclass(frozen=True)
class StepState:
    """A picture between two steps, with all that the steps so far have said about it."""

    photo: Photo
    # Chained keys of the pixels and of the subject's mask. Apart, so that finding a mask keeps earlier results.
    key: str
    # What steps are judged against, so that a collapse is seen even if it comes by degrees.
    baseline: ToneStats
    subject_key: str = ""
    # The cache key of the first mask that was found on the original.
    mask_key: str | None = None
    # The original, then each step's name, small result and selected area.
    samples: tuple[tuple[str, SmallCopy, Mask | None], ...] = ()
    # Their ids do not yet hold the source's hash.
    doubts: tuple[DoubtRecord, ...] = ()
    findings: tuple[DoubtRecord, ...] = ()
    # Of the least sure selection.
    confidence: float | None = None
    notes: tuple[str, ...] = ()
    fell_back: bool = False
    # Set when a step ruined the picture: nothing may follow it.
    collapse: DoubtRecord | None = None

    @classmethod
    def of(cls, photo: Photo, key: str) -> "StepState":
        sample = SmallCopy.of(photo)
        return cls(replace(photo, transform=Transform()), key, sample.stats, samples=(("original", sample, None),))

    @property
    def sample(self) -> SmallCopy:
        return self.samples[-1][1]


@dataclass(kw_only=True)
class _StepContext(Context):
    runner: "StepRunner"
    input_key: str
    correction: bytes | None = None

    def select(self, photo: Photo, mask: Mask) -> Mask:
        if self.correction:
            from photoagent_cli.imaging.correction import apply_correction

            mask = apply_correction(self.correction, photo, mask)
            self.doubts, self.confidence = [], 1
        return super().select(photo, mask)

    def memo(self, name: str, compute: Callable[[], Arrays]) -> Arrays:
        backends = [(backend.name, backend.fingerprint) for backend in self.backends]
        return self.cached(key_of(self.input_key, backends, name), compute)

    def cached(self, key: str, compute: Callable[[], Arrays]) -> Arrays:
        key = key_of("memo", release(), key)
        memos, cache = self.runner.memos, self.runner.worker.cache
        if key not in memos:
            if stored := cache.get(key):
                memos[key] = _unpack(stored.blobs[0])
            else:
                memos[key] = compute()
                cache.put(key, None, _pack(memos[key]))
        return memos[key]

    def steady(self, name: str, decide: Callable[[], Value]) -> Value:
        choices = self.runner.choices
        if choices is None:
            return decide()
        if name not in choices:
            choices[name] = decide()
        return cast(Value, choices[name])

    def paid(self, request: str, call: Callable[[], bytes], *, per_photo: bool) -> bytes:
        replies = self.runner.worker.paid
        assert replies, "a step with a remote backend runs in the coordinator"
        return replies.get(key_of(request, self.input_key if per_photo else None), call)

    def checkpoint(self) -> None:
        self.runner.worker.checkpoint()


@dataclass
class StepRunner:
    """Runs the steps of one source."""

    worker: WorkerContext
    # Below 1 for a preview.
    scale: float = 1
    timings: list[tuple[str, float]] = field(default_factory=list)
    memos: dict[str, Arrays] = field(default_factory=dict)
    # What the running step chose on an animation's first frame; None for other pictures.
    choices: dict[str, object] | None = None
    # If it is given, it collects each selection by its id, with the way from the original to its picture.
    selections: dict[str, tuple[Mask, Transform]] | None = None

    @contextmanager
    def timed(self, name: str) -> Iterator[None]:
        self.worker.checkpoint()
        self.worker.emit(StepStarted(name))
        start = time.perf_counter()
        yield
        self.timings.append((name, round(time.perf_counter() - start, 4)))

    def advance(self, frame: StepState, operations: Pass, overwrite: bool = False) -> StepState:
        """`overwrite` says that nothing else holds the frame's pixels."""
        _refuse_if_collapsed(frame)
        first = operations[0]
        if first.name == SUBJECT:
            return self._find_subject(frame, first)
        if is_pointwise(first):
            return self._run_fused(frame, operations, overwrite)
        if not first.own_subject:
            return self._run_step(frame, first)
        result = self._run_step(self._find_subject(frame, first.own_subject), first)
        if result.photo.size != frame.photo.size or registry().tools[first.name].stage is Stage.BACKGROUND:
            return result
        return replace(result, photo=replace(result.photo, subject=frame.photo.subject), subject_key=frame.subject_key)

    def context(self, operation: Operation, input_key: str) -> Context:
        worker = self.worker
        return _StepContext(
            worker.settings,
            operation.backends,
            worker.emit,
            self.scale,
            runner=self,
            input_key=input_key,
            correction=operation.correction,
        )

    def _find_subject(self, frame: StepState, operation: Operation) -> StepState:
        assert isinstance(operation.params, SubjectParams)
        key, cache = key_of(frame.key, operation.digest), self.worker.cache
        context = self.context(operation, frame.key)
        if stored := cache.get(key):
            mask = cv2.imdecode(np.frombuffer(stored.blobs[0], np.uint8), cv2.IMREAD_UNCHANGED)
            _restore_remarks(context, stored.facts)
        else:
            from photoagent_cli.tools.subject.find import find_subject

            with self.timed(SUBJECT), operation.using_side_files():
                mask = context.select(frame.photo, find_subject(frame.photo, operation.params, context))
            if cache.is_on and not context.fell_back:
                cache.put(key, _remarks(context), cv2.imencode(".png", mask)[1].tobytes())
        self._collect(operation, frame, mask)
        mask_key = frame.mask_key or (key if len(frame.samples) == 1 else None)
        found = replace(frame, photo=replace(frame.photo, subject=mask), subject_key=key, mask_key=mask_key)
        return _with_remarks(found, operation, context)

    def _collect(self, operation: Operation, frame: StepState, mask: Mask | None) -> None:
        if self.selections is not None and operation.selection_id and mask is not None:
            self.selections.setdefault(operation.selection_id, (mask, frame.photo.transform))

    def _run_fused(self, frame: StepState, operations: Pass, overwrite: bool) -> StepState:
        every = [op for operation in operations for op in operation.color_ops]
        with self.timed(" + ".join(operation.name for operation in operations)):
            for operation in operations:
                _refuse_if_collapsed(frame)
                frame = replace(frame, key=key_of(frame.key, operation.digest))
                frame = _check_result(
                    frame, operation, SmallCopy(apply_color_ops(frame.sample.photo, operation.color_ops))
                )
            return replace(frame, photo=apply_color_ops(frame.photo, every, overwrite=overwrite))

    def _run_step(self, frame: StepState, operation: Operation) -> StepState:
        params, before = operation.params, frame.photo
        traits = params.traits()
        sees_subject = bool(traits & (Trait.USES_SUBJECT | Trait.MAY_USE_SUBJECT | Trait.RESIZES))
        input_key = key_of(frame.key, frame.subject_key) if sees_subject else frame.key
        key = key_of(input_key, operation.digest)
        context = self.context(operation, input_key)
        cache = self.worker.cache
        worth_caching = Trait.COSTLY in traits and cache.is_on and not frame.fell_back
        given = before if sees_subject else replace(before, subject=None)
        if worth_caching and (stored := cache.get(key)):
            remarks, source_type, transform = stored.facts
            _restore_remarks(context, remarks)
            planes = _unpack(stored.blobs[0])
            context.selection = planes.pop("selection", None)
            after = replace(_from_difference(given, planes, source_type), transform=Transform(*transform))
        else:
            with self.timed(operation.name), operation.using_side_files():
                after = apply_step(registry().tools[operation.name], params, given, context)
            check_shape(operation.name, params, given, after)
            if worth_caching and not context.fell_back:
                selection = {} if context.selection is None else {"selection": context.selection}
                facts = [_remarks(context), after.metadata.source_type, after.transform]
                cache.put(key, facts, _pack(_difference(given, after) | selection))
        if not sees_subject and Trait.CHANGES_CONTENT not in traits:
            after = replace(after, subject=before.subject)
        subject_key = frame.subject_key if after.subject is before.subject and not sees_subject else key
        self._collect(operation, frame, context.selection)
        frame = _with_remarks(frame, operation, context)
        frame = replace(frame, photo=after, key=key, subject_key="" if after.subject is None else subject_key)
        return _check_result(frame, operation, SmallCopy.of(after), context.selection)


def _remarks(context: Context) -> dict[str, Any]:
    """What a step said, as the cache keeps it."""
    doubts, findings = ([vars(Doubt.of(each)) for each in kind] for kind in (context.doubts, context.findings))
    return {"doubts": doubts, "findings": findings, "notes": context.notes, "confidence": _confidence(context)}


def _restore_remarks(context: Context, remarks: dict[str, Any]) -> None:
    context.doubts = [Doubt.from_data(doubt) for doubt in remarks["doubts"]]
    context.findings = [Doubt.from_data(doubt) for doubt in remarks["findings"]]
    context.notes, context.confidence = remarks["notes"], remarks["confidence"]


def _confidence(context: Context) -> float | None:
    return None if context.confidence is None else round(float(context.confidence), 3)


def _refuse_if_collapsed(frame: StepState) -> None:
    if frame.collapse:
        raise CollapseError(frame.collapse)


def _with_remarks(frame: StepState, operation: Operation, context: Context) -> StepState:
    """Add what a step said about `frame`, with each place moved onto the original."""
    identity = key_of(operation.identity, "stand-in") if context.fell_back else operation.identity

    def record(doubt: Doubt | str) -> DoubtRecord:
        if isinstance(doubt, Doubt) and doubt.place:
            doubt = replace(doubt, place=Place(*frame.photo.transform.inverse().map_box(*doubt.place)))
        return DoubtRecord.of(identity, operation.name, doubt)

    earlier = frame.doubts
    if operation.is_sole_user and operation.correction:
        frame, earlier = replace(frame, confidence=None), tuple(each for each in earlier if each.about != SUBJECT)
    elif operation.is_sole_user and context.selection is not None:
        earlier = tuple(each for each in earlier if not _lies_outside(each, context.selection, frame.photo.transform))
    confidences = [each for each in (frame.confidence, _confidence(context)) if each is not None]
    return replace(
        frame,
        doubts=(*earlier, *map(record, context.doubts)),
        findings=(*frame.findings, *map(record, context.findings)),
        confidence=min(confidences, default=None),
        notes=(*frame.notes, *context.notes),
        fell_back=frame.fell_back or context.fell_back,
    )


def _lies_outside(doubt: DoubtRecord, selection: Mask, transform: Transform) -> bool:
    """Whether this is a doubt about a part of the subject that the selection does not touch."""
    if doubt.about != SUBJECT or not doubt.place:
        return False
    return not Place(*transform.map_box(*doubt.place)).touches(selection)


def _check_result(
    frame: StepState, operation: Operation, sample: SmallCopy, selection: Mask | None = None
) -> StepState:
    problem = find_collapse(operation.params, frame.baseline, sample.stats)
    if problem or may_be_extreme(operation.params) or operation.params.traits() & _NEW_PICTURE:
        frame = replace(frame, baseline=sample.stats)
    if selection is not None:
        selection = cv2.resize(selection, sample.photo.size, interpolation=cv2.INTER_NEAREST)
    frame = replace(frame, samples=(*frame.samples, (operation.name, sample, selection)))
    if not problem:
        return frame
    identity = key_of(operation.identity, COLLAPSES[problem])
    doubt = DoubtRecord.of(identity, operation.name, Doubt(problem, {"tool": operation.name}))
    # With an earlier doubt, such as a missing subject, it is on its way to review, where that is the better clue.
    return replace(frame, doubts=(*frame.doubts, doubt), collapse=None if frame.doubts else doubt)


def _difference(before: Photo, after: Photo) -> Arrays:
    """A local repair leaves most pixels as they were, and their zeros compress to nothing."""
    alike = after.pixels.shape == before.pixels.shape and after.pixels.dtype == before.pixels.dtype
    planes = {"change": after.pixels ^ before.pixels} if alike else {"pixels": after.pixels}
    return planes | {name: plane for name in _PLANES if (plane := getattr(after, name)) is not None}


def _from_difference(before: Photo, planes: Arrays, source_type: str | None) -> Photo:
    pixels = before.pixels ^ planes["change"] if "change" in planes else planes["pixels"]
    alpha, subject = (planes.get(name) for name in _PLANES)
    return Photo(pixels, alpha, subject, replace(before.metadata, source_type=source_type), before.uncut)


def _pack(arrays: Arrays) -> bytes:
    buffer = io.BytesIO()
    np.savez(buffer, allow_pickle=False, **arrays)
    # A network's floats barely shrink, and trying costs a tenth of a second.
    is_dense = any(array.dtype.kind == "f" for array in arrays.values())
    return zlib.compress(buffer.getbuffer(), 0 if is_dense else 1)


def _unpack(data: bytes) -> Arrays:
    with np.load(io.BytesIO(zlib.decompress(data)), allow_pickle=False) as arrays:
        return dict(arrays)
