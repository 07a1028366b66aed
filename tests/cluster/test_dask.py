"""A real Dask scheduler and its workers, each a process on loopback."""

import os
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from distributed import Client

from photoagent_cli.api import Options, PhotoagentError, load_recipe, run_plan
from photoagent_cli.engine import cluster
from photoagent_cli.events import PhotoFinished
from tests.support.shell import BRIGHTER, contents, make_photo, make_photos, write
from tests.support.weights import install

VARIANTS = """
matrix: {edge: [80, 50]}
steps:
  - {tool: saturation, params: {amount: 30}}
  - {tool: crop_resize, params: {long_edge: "${edge}"}}
  - {tool: composite, params: {image: logo.png}}
"""


class Dask:
    def __init__(self, stack):
        self._stack = stack
        card = Path("scheduler.json").resolve()
        self.scheduler = self._start("scheduler", "--port", "0", "--scheduler-file", card)
        with Client(scheduler_file=str(card), set_as_default=False) as client:
            self.address = client.scheduler.address

    def _start(self, role, *options, **where):
        local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        command = [sys.executable, "-m", f"distributed.cli.dask_{role}", *local, *options]
        process = self._stack.enter_context(subprocess.Popen(command, **where))
        self._stack.callback(process.kill)
        return process

    def client(self):
        return Client(self.address, set_as_default=False)

    def start_workers(self, *names, **environment):
        """Each has a cache and a working folder of its own."""
        options = ["--nthreads", "1", "--no-nanny", "--memory-limit", "0", "--local-directory", "."]
        workers = []
        for name in names:
            (folder := Path(name).resolve()).mkdir()
            own = os.environ | environment | {"PHOTOAGENT_CACHE_DIR": str(folder / "cache")}
            workers.append(self._start("worker", self.address, *options, cwd=folder, env=own))
        with self.client() as client:
            client.wait_for_workers(len(names), timeout=120)
        return workers

    def run(self, recipe, out, after_second_photo):
        finished = []

        def listen(event):
            if isinstance(event, PhotoFinished):
                finished.append(event)
                if len(finished) == 2:
                    after_second_photo()

        plan = load_recipe(write("recipe.yaml", recipe))
        return run_plan(plan, ["in"], out, Options(use_cache=False, scheduler=self.address), listen)


@pytest.fixture
def dask(shell):
    with ExitStack() as stack:
        yield Dask(stack)


def test_a_cluster_gives_a_local_runs_bytes_also_when_its_workers_die(shell, dask, monkeypatch):
    make_photos(*(f"{number:02}.jpg" for number in range(30)))
    make_photo("logo.png")
    write("in/empty.jpg", "")
    first, second = dask.start_workers("first", "second")
    remote = shell.run(VARIANTS, "in", "-o", "cluster", "--scheduler", dask.address, status=1)
    assert all(Path(name, "cache", "results").is_dir() for name in ("first", "second"))
    local = shell.run(VARIANTS, status=1)
    assert not any(photo["cached"] for photo in local.photos), "the coordinator rendered them itself"
    assert len(contents()) == 60 and contents("cluster") == contents() and remote.statuses == local.statuses

    dask.run(VARIANTS, "one-killed", first.kill)
    assert first.wait() and contents("one-killed") == contents()

    monkeypatch.setattr(cluster, "_WORKER_SECONDS", 1)
    with pytest.raises(PhotoagentError, match="all its workers"):
        dask.run(VARIANTS, "all-killed", second.kill)
    assert 0 < len(contents("all-killed")) < 60
    assert "no workers" in shell.run(VARIANTS, "in", "-o", "none", "--scheduler", dask.address, status=2).err
    shell.run(VARIANTS, "in", "-o", "all-killed", status=1)
    assert contents("all-killed") == contents() and not Path("none").exists()


def test_a_worker_loads_a_model_once_and_a_lost_scheduler_ends_the_run(shell, dask):
    def count_loads():
        import onnxruntime

        from photoagent_cli.backends import onnx

        onnx.loads, session = [], onnxruntime.InferenceSession
        onnxruntime.InferenceSession = lambda *given, **named: onnx.loads.append(1) or session(*given, **named)

    def loads():
        return len(sys.modules["photoagent_cli.backends.onnx"].loads)

    install("centerface")
    make_photos(*(f"{number:02}.jpg" for number in range(20)))
    dask.start_workers("only", ORT_DISABLE_TELEMETRY="1")
    with dask.client() as client:
        client.run(count_loads)
    shell.run("steps: [{tool: blur, params: {region: face}}]", "--scheduler", dask.address, "--fail-on", "failed")
    with dask.client() as client:
        assert list(client.run(loads).values()) == [1]

    with pytest.raises(PhotoagentError, match="Lost the Dask scheduler"):
        dask.run(BRIGHTER, "cut-off", dask.scheduler.kill)


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGSTOP])
def test_a_scheduler_that_shuts_down_or_falls_silent_ends_the_run(shell, dask, monkeypatch, ending):
    make_photos(*(f"{number:02}.jpg" for number in range(40)))
    dask.start_workers("only")
    monkeypatch.setattr(cluster, "_ANSWER_SECONDS", 3)
    with pytest.raises(PhotoagentError, match="Lost the Dask scheduler"):
        dask.run(BRIGHTER, "cut-off", lambda: dask.scheduler.send_signal(ending))
    assert 0 < len(contents("cut-off")) < 40


def test_an_unreachable_scheduler_is_named_and_nothing_is_written(shell, monkeypatch):
    make_photos("a.jpg")
    monkeypatch.setattr(cluster, "_CONNECT_SECONDS", 0.3)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{closed.getsockname()[1]}"
        assert (
            f"Cannot reach a Dask scheduler at {address}" in shell.run(BRIGHTER, "--scheduler", address, status=2).err
        )
    assert not Path("out").exists()
