"""`run` and `undo`, and what every run shares. Nothing here plans or prompts."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from photoagent_cli.agent.finishing import order_warnings, with_notes
from photoagent_cli.agent.memory import Memory
from photoagent_cli.agent.task import Task
from photoagent_cli.engine import versions
from photoagent_cli.engine.batch import Batch, Options, Order
from photoagent_cli.engine.discover import Destination, Selection, check_apart, discover
from photoagent_cli.engine.results import RunResult
from photoagent_cli.engine.run import check_permissions, execute, fetch_weights
from photoagent_cli.engine.survey import with_kept_targets
from photoagent_cli.errors import DownloadError, NotConfirmedError, UnavailableError, UsageError
from photoagent_cli.events import Emit, ModelCalled, Notice, PhotoFinished, State
from photoagent_cli.language import Language, Text
from photoagent_cli.plan.model import Plan
from photoagent_cli.plan.resolve import Resolver, matches
from photoagent_cli.settings import Settings
from photoagent_cli.store.log import VersionLog
from photoagent_cli.store.records import LOG_NAME, PRIVATE_FOLDER


@contextmanager
def traced(task: Task, destination: Destination) -> Iterator[Task]:
    """A task that did no work, or wrote nothing, leaves no trace either."""
    was_refused = False
    try:
        with task.running():
            yield task
    except (UsageError, NotConfirmedError):
        was_refused = True
        raise
    finally:
        did_work = task.trace.of_kind(PhotoFinished) or (task.trace.of_kind(ModelCalled) and task.trace.plan)
        if (
            did_work
            and not was_refused
            and any((destination.folder / name).exists() for name in (LOG_NAME, PRIVATE_FOLDER))
        ):
            task.trace.save(destination.folder)


def for_destination(plan: Plan, destination: Destination, language: Language = "en") -> Plan:
    """A file's extension picks the format."""
    if not (file_format := destination.format):
        return plan
    if Resolver(plan).example()[0].edit.output.format not in (None, file_format):
        note = Text(
            f"Saves as {file_format.upper()}, because the output is named {destination.target}.",
            f"输出文件名为 {destination.target}，因此保存为 {file_format.upper()}。",
        )
        plan = with_notes(plan.model_copy(update={"summary": None}), note.into(language))
    overrides = [
        each.model_copy(update={"output": each.output | {"format": file_format}}) if "format" in each.output else each
        for each in plan.overrides
    ]
    return plan.model_copy(update={"output": plan.output | {"format": file_format}, "overrides": overrides})


def offline(batch: Batch, error: DownloadError, task: Task) -> Batch:
    """The same batch with what can run without the download that failed."""
    if batch.order.settings.offline:
        raise error
    try:
        lesser = batch.with_order(settings=batch.order.settings.model_copy(update={"offline": True}))
    except UnavailableError:
        raise error from None
    task.emit(Notice(str(error)))
    return lesser


def photos_for(plan: Plan, inputs: Sequence[str | Path], out: Path | None, recipe_folder: Path) -> Selection:
    """The command's inputs, filtered by the recipe's globs; or, if it names none, what those globs find."""
    include, exclude = plan.inputs.include, plan.inputs.exclude
    if not inputs and not include:
        raise UsageError("Name the photos to edit, or list them under 'inputs' in the recipe.")
    selection = discover(inputs or [recipe_folder / pattern for pattern in include], out, exclude)
    # A file that is named outright is meant.
    named = {Path(given) for given in inputs}
    if inputs and include:
        selection.photos = [
            photo
            for photo in selection.photos
            if photo.path in named or any(matches(pattern.lstrip("./"), photo.real.as_posix()) for pattern in include)
        ]
        if not selection.photos:
            raise UsageError(f"No image matched the recipe's inputs: {', '.join(include)}.")
    return selection


def recipe_batch(
    plan: Plan, selection: Selection, destination: Destination, settings: Settings, options: Options, name: str | None
) -> Batch:
    log = VersionLog(destination.folder)
    if selection.photos:
        check_apart(selection, destination)
    plan = for_destination(with_kept_targets(plan, log, options.refit)[0], destination)
    return Batch(
        Order(with_notes(plan, *order_warnings(plan)), selection, destination, settings, options, "run", name), log
    )


def run_batch(batch: Batch, listener: Emit) -> RunResult:
    order = batch.order
    with traced(Task("run", order.instruction, listener), order.destination) as task:
        check_permissions(batch)
        task.enter(State.EXECUTING)
        try:
            fetch_weights(batch, task.emit)
        except DownloadError as error:
            task.enter(State.RETRY)
            batch = offline(batch, error, task)
            task.enter(State.EXECUTING)
        if order.plan.action == "generate" and order.plan.generate:
            from photoagent_cli.engine.generate import generate

            pictures = generate(order.plan.generate, order.destination.folder, order.settings, task.emit)
            batch = Batch(replace(batch.order, selection=pictures))
        result = execute(batch, task.emit)
        task.trace.record(result.version, result.plan, result.failures)
        return result


def undo(destination: Destination, settings: Settings, force: bool = False) -> RunResult:
    """Undoing a plan counts against it in memory, and takes back what it held against the plan that it corrected."""
    log = versions.open_log(destination)
    undone = log.versions.get(log.current)
    result = versions.undo(destination, log, settings, force)
    if (
        undone
        and undone.begin.command in ("edit", "refine")
        and undone.finished
        and result.version == undone.begin.parent
    ):
        memory = Memory(settings)
        memory.vote(undone.begin.instruction or "", log.plan_of(undone), -1)
        corrected = next((each for each in log.lineage(result.version) if each.begin.plan), None)
        if corrected and undone.begin.command == "refine":
            memory.vote(corrected.begin.instruction or "", log.plan_of(corrected), 1)
    return result
