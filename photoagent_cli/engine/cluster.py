"""Running jobs on a Dask cluster whose workers see the photos and side files under the same paths."""

from collections.abc import Iterator
from concurrent.futures import Executor, Future
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache

from photoagent_cli.backends.weights import fetch
from photoagent_cli.engine.jobs import Job, Outcome, Surroundings
from photoagent_cli.engine.program import release
from photoagent_cli.engine.render import render
from photoagent_cli.errors import PhotoError, UsageError
from photoagent_cli.settings import load_settings
from photoagent_cli.store.cache import Cache

_CONNECT_SECONDS = 10
_WORKER_SECONDS = 60


@dataclass(frozen=True)
class _Terms:
    """What the coordinator decides. Folders are each worker's own affair, and the endpoint's key never travels."""

    release: str
    max_megapixels: float
    use_cache: bool


@dataclass(frozen=True)
class Cluster:
    executor: Executor
    terms: _Terms
    threads: int

    def submit(self, job: Job) -> Future[Outcome]:
        return self.executor.submit(_render_on_worker, job, self.terms)


@cache
def _worker_surroundings(terms: _Terms) -> Surroundings:
    settings = load_settings().model_copy(update={"max_megapixels": terms.max_megapixels})
    return Surroundings(settings, Cache(settings, terms.use_cache))


def _render_on_worker(job: Job, terms: _Terms) -> Outcome:
    if terms.release != release():
        raise PhotoError("a worker has another release of photoagent or of its imaging libraries than this machine")
    surroundings = _worker_surroundings(terms)
    for name in {name for program in job.programs for _, backend in program.backends for name in backend.weights}:
        fetch(name, surroundings.settings)
    return render(job, surroundings)


@contextmanager
def connect(address: str, surroundings: Surroundings) -> Iterator[Cluster]:
    try:
        from distributed import Client
    except ImportError:
        raise UsageError("--scheduler needs Dask: install photoagent with its `cluster` extra.") from None
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise UsageError(f"Cannot reach a Dask scheduler at {address}: {error}") from error
    with client:
        try:
            client.wait_for_workers(1, timeout=_WORKER_SECONDS)
        except TimeoutError:
            raise UsageError(f"The Dask scheduler at {address} has no workers.") from None
        terms = _Terms(release(), surroundings.settings.max_megapixels, surroundings.cache.is_on)
        yield Cluster(client.get_executor(pure=False), terms, sum(client.nthreads().values()))
