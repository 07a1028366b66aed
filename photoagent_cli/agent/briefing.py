"""All that the user is told before confirming."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING

from photoagent_cli.agent.finishing import plan_backends
from photoagent_cli.backends.weights import catalogue, locate
from photoagent_cli.errors import PhotoError
from photoagent_cli.language import Language, Text, counted
from photoagent_cli.plan.describe import file_size
from photoagent_cli.plan.model import Plan
from photoagent_cli.settings import Settings
from photoagent_cli.tools.declaration import Backend

if TYPE_CHECKING:
    from photoagent_cli.engine.batch import Batch

_NAMED_FILES = 5
_SECONDS_WORTH_A_WARNING = 10


@dataclass(frozen=True)
class Briefing:
    plan: Plan
    language: Language
    # The plan's own notes, then downloads, uploads, fallbacks, estimates and what will be replaced.
    notes: list[str]
    # How many photos, and where they go.
    scope: str | None = None
    # For a follow-up: the plan before and after it, as it applies to its photos.
    change: tuple[Plan, Plan] | None = None


def backend_notes(uses: Mapping[Backend, int], settings: Settings) -> Iterator[Text]:
    """`uses` gives the number of outputs for each backend; 0 if the photos are not known."""
    for backend, outputs in uses.items():
        yield from backend.notes
        for name in backend.weights:
            if not locate(name, settings):
                size, licence = file_size(catalogue()[name].size), catalogue()[name].licence
                yield Text(
                    f"Downloads the {name} weights first, once ({size}, {licence}).",
                    f"首次使用会下载 {name} 权重（{size}，{licence}）。",
                )
        if remote := backend.remote:
            what = remote.uploads or Text("the prompt, and no photo,", "提示词（不含照片）")
            calls = counted(
                remote.calls_per_batch + remote.calls_per_photo * max(outputs, 1), "paid call", "次付费调用"
            )
            each = Text(" for each photo", "（每张照片）") if remote.calls_per_photo and not outputs else Text("", "")
            yield Text(
                f"Sends {what.en} to {remote.host}: up to {calls.en}{each.en}.",
                f"将把{what.zh}发送到 {remote.host}：最多 {calls.zh}{each.zh}。",
            )


def brief_plan(plan: Plan, language: Language, settings: Settings, photos: int = 0) -> Briefing:
    """For a plan that is not yet held against an output folder."""
    backends = plan_backends(plan, settings) if plan.action in ("edit", "generate") else []
    notes = [note.into(language) for note in backend_notes(dict.fromkeys(backends, photos), settings)]
    scope = counted(photos, "photo", "张照片").into(language) if photos else None
    return Briefing(plan, language, list(dict.fromkeys([*plan.notes, *notes])), scope)


def brief_batch(batch: "Batch", language: Language, change: tuple[Plan, Plan] | None = None) -> Briefing:
    order, outputs = batch.order, batch.outputs
    uses = dict.fromkeys((backend for _, backend in batch.backends if backend.fallback), 0) | batch.pending_backends
    notes = [*backend_notes(uses, order.settings), *_estimate(batch)]
    if replaced := batch.replaced:
        names = ", ".join(entry.path for entry in replaced[:_NAMED_FILES]) + ", ..." * (len(replaced) > _NAMED_FILES)
        results = counted(len(replaced), "earlier result", "个之前的结果")
        notes.append(Text(f"Replaces {results.en}, kept for undo: {names}", f"将替换 {results.zh}（可撤销）：{names}"))
    photos = counted(len(batch.items), "photo", "张照片")
    if len(outputs) != len(batch.items):
        photos = Text(f"{photos.en}, {len(outputs):,} outputs", f"{photos.zh}，共 {len(outputs)} 个输出")
    fresh = sum(wanted.is_fresh for wanted in outputs)
    done = Text(f" ({fresh:,} up to date)", f"（{fresh} 个已是最新）") if fresh else Text("", "")
    scope = f"{photos.into(language)} -> {order.destination}{done.into(language)}"
    lines = dict.fromkeys([*order.plan.notes, *(note.into(language) for note in notes)])
    return Briefing(order.plan, language, list(lines), scope, change)


def _estimate(batch: "Batch") -> Iterator[Text]:
    if not any(backend.seconds_per_megapixel for backend in batch.pending_backends):
        return
    from photoagent_cli.imaging.header import read_header

    seconds = 0.0
    for item in batch.items:
        with suppress(PhotoError):
            header = read_header(item.photo.real)
            # Variants share the work that they have in common.
            work: dict[str, float] = {}
            for program in item.to_render:
                size, chain = (header.width, header.height), ""
                for operation in program.operations:
                    chain += operation.digest
                    rate = sum(backend.seconds_per_megapixel for backend in operation.backends)
                    work[chain] = rate * size[0] * size[1] * header.frames / 1e6
                    size = operation.params.output_size(size) or size
            seconds += sum(work.values())
    if seconds >= _SECONDS_WORTH_A_WARNING:
        units = [(3600, "hour", "小时"), (60, "minute", "分钟"), (1, "second", "秒")]
        length, english, chinese = next(unit for unit in units if seconds >= 2 * unit[0])
        time = counted(round(seconds / length), english, chinese)
        yield Text(f"Takes about {time.en} on two cores.", f"双核预计耗时约 {time.zh}。")
