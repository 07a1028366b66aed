"""ONNX Runtime sessions: loaded once in a process, shared by its threads."""

import os
import threading
from collections.abc import Callable, Hashable
from contextlib import AbstractContextManager
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import onnxruntime

from photoagent_cli.backends import weights
from photoagent_cli.errors import UsageError
from photoagent_cli.imaging.photo import Array
from photoagent_cli.settings import Settings
from photoagent_cli.system import usable_cores

_T = TypeVar("_T")
_CPU = "CPUExecutionProvider"
_ACCELERATORS = ("CUDAExecutionProvider", "ROCMExecutionProvider", "MIGraphXExecutionProvider", "DmlExecutionProvider")

# A costly network runs alone, on every core, while other threads decode and encode.
# So its working memory is paid for once, whatever --jobs is.
running = threading.Lock()
# Those that see a photo at a small, fixed size run two at a time, on half of the cores each. Their steps are so short
# that more threads mostly wait for each other.
_PAIR = 2
_running_paired = threading.Semaphore(_PAIR)
_loading: dict[Hashable, threading.Lock] = {}
_loaded: dict[Hashable, Any] = {}


class Model:
    """A loaded network."""

    def __init__(self, graph: Path | bytes, weights_file: Path | None = None, *, paired: bool = False) -> None:
        """`weights_file` holds the tensors that the graph leaves out."""
        options = session_options()
        self._turn: AbstractContextManager[object] = running
        if paired and len(providers()) == 1:
            self._turn = _running_paired
            options.intra_op_num_threads = max(usable_cores() // _PAIR, 1)
            # They take turns with one another, so each reuses the memory that the last one freed.
            options.enable_cpu_mem_arena = False
        if weights_file:
            content = np.memmap(weights_file, np.uint8, "r")
            options.add_external_initializers_from_files_in_memory([weights_file.name], [content], [len(content)])
        self.session = onnxruntime.InferenceSession(graph, options, providers=providers())

    def run(self, *inputs: Array, options: Any = None) -> list[Array]:
        """Run the network on inputs in the graph's order, and return every output."""
        names = [declared.name for declared in self.session.get_inputs()]
        with self._turn:
            outputs: list[Array] = self.session.run(None, dict(zip(names, inputs, strict=True)), options)
        return outputs


def load_model(name: str, settings: Settings, build: Callable[..., bytes] | None = None) -> Model:
    """Load a catalogue model. Where its files are not a ready graph, `build` takes their paths and serialises one."""
    return load_weights(name, settings, lambda *paths: Model(build(*paths) if build else paths[0]), kind=Model)


def load_quantized(name: str, settings: Settings, graph: Path) -> Model:
    """Load a catalogue model's weights into an 8-bit graph, which halves a CPU's time. A GPU gains nothing by it."""
    if len(providers()) > 1:
        return load_model(name, settings)
    return load_weights(name, settings, lambda file: Model(graph.read_bytes(), file, paired=True), kind=graph)


def load_packaged(path: Path) -> Model:
    """Load one of the small networks that ship in the package."""
    return _load_once(path, lambda: Model(path, paired=True))


def load_file(path: Path) -> Model:
    """Load the user's own ONNX file, which has no checksum to verify."""
    try:
        return _load_once((Model, _file_identity(path)), lambda: Model(path))
    except Exception as error:  # ONNX Runtime's errors share no narrower base class.
        raise UsageError(f"{path} is not an ONNX model that can be loaded: {error}") from error


def load_weights(name: str, settings: Settings, load: Callable[..., _T], *, kind: Hashable) -> _T:
    """Verify a catalogue model's files and call `load` with their paths, once for each `kind`."""
    paths = weights.locate(name, settings) or weights.verify(name, settings)
    files = name, *map(_file_identity, paths)
    # Several graphs may read one file, which is hashed for the first alone.
    verified = _load_once(files, lambda: weights.verify(name, settings))
    return _load_once((kind, *files), lambda: load(*verified))


@cache
def providers() -> list[str]:
    """List the execution providers that work here, best first."""
    accelerators = [name for name in _ACCELERATORS if name in onnxruntime.get_available_providers()]
    if not accelerators:
        return [_CPU]
    from onnxruntime.datasets import get_example

    # A GPU build lists its providers even where it finds no driver or card. A session keeps those that start.
    session = onnxruntime.InferenceSession(get_example("sigmoid.onnx"), session_options(), [*accelerators, _CPU])
    return list(session.get_providers())


def runtime_version() -> str:
    return str(onnxruntime.__version__)


def thread_count() -> int:
    """Choose `intra_op_num_threads`. 0 is the default, a thread pinned to each physical core whatever the limits."""
    return usable_cores() if usable_cores() < (os.cpu_count() or 1) else 0


def session_options() -> Any:
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 3
    options.intra_op_num_threads = thread_count()
    options.use_deterministic_compute = True
    # Planning one block for all buffers takes 300 MB more for U2-Net, and saves no time.
    options.enable_mem_pattern = False
    # A waiting thread that spins takes a core from the photos being decoded and encoded meanwhile.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return options


def _file_identity(path: Path) -> Hashable:
    status = path.stat()
    return path.resolve(), status.st_size, status.st_mtime_ns


def _load_once(key: Hashable, make: Callable[[], _T]) -> _T:
    with _loading.setdefault(key, threading.Lock()):
        if key not in _loaded:
            _loaded[key] = make()
        made: _T = _loaded[key]
        return made
