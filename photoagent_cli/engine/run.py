"""Run a batch: fetch weights, measure, render in parallel, deliver in order."""

from contextlib import closing
from dataclasses import replace

from photoagent_cli.backends.weights import fetch
from photoagent_cli.engine.batch import Batch
from photoagent_cli.engine.delivery import Delivery
from photoagent_cli.engine.jobs import Job, Surroundings
from photoagent_cli.engine.results import RunResult
from photoagent_cli.engine.survey import fitted_batch
from photoagent_cli.engine.versions import switch_to
from photoagent_cli.engine.workers import Workers
from photoagent_cli.errors import DownloadError, PhotoagentError, UsageError
from photoagent_cli.events import Emit, Notice, PhotoFinished, WorkStarted, ignore
from photoagent_cli.store.paid import PaidReplies
from photoagent_cli.store.workspace import open_workspace


def check_permissions(batch: Batch) -> None:
    options = batch.order.options
    for backend in batch.pending_backends:
        if backend.remote and backend.remote.uploads and not options.allow_remote:
            uploads, host = backend.remote.uploads.en, backend.remote.host
            raise UsageError(f"This plan sends {uploads} to {host}. Pass --allow-remote to allow that.")
        if backend.fallback and not options.allow_fallback:
            reason = " ".join(note.en for note in backend.notes)
            raise UsageError(f"{reason} Pass --allow-fallback to accept that, or run `photoagent models pull`.")


def fetch_weights(batch: Batch, emit: Emit = ignore) -> None:
    for name in dict.fromkeys(name for backend in batch.pending_backends for name in backend.weights):
        fetch(name, batch.order.settings, emit)


def execute(batch: Batch, emit: Emit = ignore) -> RunResult:
    order = batch.order
    check_permissions(batch)
    fetch_weights(batch, emit)
    surroundings = Surroundings(order.settings, batch.cache, emit, paid=PaidReplies(batch.log.folder))
    batch = fitted_batch(batch, surroundings)
    with (
        closing(Workers(surroundings, order.options.scheduler)) as workers,
        open_workspace(batch.log, batch.checksums) as workspace,
        workspace.running(),
    ):
        if lines := workspace.log.damaged_lines:
            emit(Notice(f"Line {lines[-1]} of the version log was cut short or damaged, and is ignored."))
        branches = order.base not in (None, workspace.log.current)
        if order.base is not None and branches:
            for problem in switch_to(workspace, order.base, "branch", order.options.force).values():
                emit(Notice(problem))
        if branches or workspace.recovered or workspace.log is not batch.log:
            batch = Batch(replace(batch.order, base=None), workspace.log, batch.checksums)
            check_permissions(batch)
        try:
            return _run(batch, Delivery(batch, workspace), workers, surroundings)
        except DownloadError as error:
            # Found only as a worker loads the file, when exit status 2 can no longer promise that nothing was written.
            raise PhotoagentError(str(error)) from error


def _run(batch: Batch, delivery: Delivery, workers: Workers, surroundings: Surroundings) -> RunResult:
    jobs = [Job(item.photo.real, tuple(item.to_render)) for item in batch.items if item.to_render]
    if jobs:
        surroundings.emit(WorkStarted("Editing", len(jobs)))
    outcomes = workers.outcomes(jobs)
    for item in batch.items:
        outcome = next(outcomes) if item.to_render else None
        if outcome and outcome.source_hash:
            batch.checksums.remember(item.photo.real, outcome.source_signature, outcome.source_hash)
        delivery.deliver(item, outcome)
        if outcome:
            surroundings.emit(PhotoFinished(item.source.name, outcome.timings))
    return delivery.finish()
