"""Running jobs on a Dask cluster whose workers see the photos and side files under the same paths."""

import logging
import time
from collections.abc import Iterator
from concurrent.futures import Executor, Future
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from typing import Any

from photoagent_cli.backends.weights import fetch
from photoagent_cli.engine.jobs import Job, JobResult, WorkerContext
from photoagent_cli.engine.program import release
from photoagent_cli.engine.render import render
from photoagent_cli.errors import PhotoagentError, PhotoError, UsageError
from photoagent_cli.settings import load_settings
from photoagent_cli.store.cache import Cache
from photoagent_cli.tools.registry import registry

_CONNECT_SECONDS = 10
_ANSWER_SECONDS = 60
_WORKER_SECONDS = 60
_WATCH_SECONDS = 2


@dataclass(frozen=True)
class _ClusterSettings:
    """What the coordinator decides. Folders are each worker's own affair, and the endpoint's key never travels."""

    release: str
    # Each tool's name, with the package and version that provide it.
    providers: tuple[tuple[str, str], ...]
    max_megapixels: float
    use_cache: bool


class Cluster:
    """Dask gives a dead worker's jobs to the others. This ends the run when there are no others, or no scheduler."""

    def __init__(self, client: Any, address: str, terms: _ClusterSettings) -> None:
        self._client, self._address, self._terms = client, address, terms
        self._executor: Executor = client.get_executor(pure=False)
        self.threads = self._wait_for_threads()
        self._workers_seen = time.monotonic()

    def submit(self, job: Job) -> Future[JobResult]:
        if self._client.status != "running":
            raise self.lost()
        return self._executor.submit(_render_on_worker, job, self._terms)

    def watch(self) -> None:
        if self._client.status != "running":
            raise self.lost()
        if time.monotonic() - self._workers_seen > _WATCH_SECONDS:
            if not self._wait_for_threads():
                raise self.lost()
            self._workers_seen = time.monotonic()

    def _wait_for_threads(self) -> int:
        """The number of the workers' threads, or 0 if no worker comes in time."""
        deadline = time.monotonic() + _WORKER_SECONDS
        while True:
            try:
                # The time-out of Dask's own `wait_for_workers` does not cover a scheduler that stops answering.
                threads: int = sum(self._client.nthreads(callback_timeout=_ANSWER_SECONDS).values())
            except (OSError, RuntimeError) as error:
                raise self.lost() from error
            if threads or time.monotonic() > deadline:
                return threads
            time.sleep(0.1)

    def lost(self) -> PhotoagentError:
        return PhotoagentError(
            f"Lost the Dask scheduler at {self._address}, or all its workers. "
            "Every file is whole: the same command finishes the job."
        )


@cache
def _worker_context(terms: _ClusterSettings) -> WorkerContext:
    settings = load_settings().model_copy(update={"max_megapixels": terms.max_megapixels})
    return WorkerContext(settings, Cache(settings, terms.use_cache))


def _render_on_worker(job: Job, terms: _ClusterSettings) -> JobResult:
    if terms.release != release():
        raise PhotoError("a worker has another release of photoagent or of its imaging libraries than this machine")
    used = {operation.name for program in job.programs for operation in program.operations}
    for tool, provider in terms.providers:
        if tool in used and registry().providers.get(tool) != provider:
            raise PhotoError(f"a worker lacks {provider}, which provides {tool}")
    worker = _worker_context(terms)
    for name in {name for program in job.programs for _, backend in program.backends for name in backend.weights}:
        fetch(name, worker.settings)
    return render(job, worker)


@contextmanager
def connect(address: str, worker: WorkerContext) -> Iterator[Cluster]:
    try:
        from distributed import Client
    except ImportError:
        raise UsageError("--scheduler needs Dask: install photoagent with its `cluster` extra.") from None
    # Dask logs a traceback for each job in flight when its connection ends, even at Ctrl-C. `lost` says it once.
    for logger in ("distributed", "distributed.client", "tornado.application"):
        logging.getLogger(logger).setLevel(logging.CRITICAL)
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise UsageError(f"Cannot reach a Dask scheduler at {address}: {error}") from error
    try:
        providers = tuple(registry().providers.items())
        terms = _ClusterSettings(release(), providers, worker.settings.max_megapixels, worker.cache.is_on)
        cluster = Cluster(client, address, terms)
        if not cluster.threads:
            raise UsageError(f"The Dask scheduler at {address} has no workers.")
        yield cluster
    finally:
        # A silent scheduler answers no farewell either, and the run's own outcome is what counts.
        with suppress(OSError):
            client.close()
