"""ONNX Runtime sessions: loaded once in a process, shared by its threads."""

import threading
from collections.abc import Callable, Hashable
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import onnxruntime

from photoagent_cli.backends import weights
from photoagent_cli.errors import UsageError
from photoagent_cli.imaging.photo import Array
from photoagent_cli.settings import Settings

_T = TypeVar("_T")
_ACCELERATORS = ("CUDAExecutionProvider", "ROCMExecutionProvider", "MIGraphXExecutionProvider", "DmlExecutionProvider")

# One network runs at a time, on every core, while other threads decode and encode.
# So its working memory is paid for once, whatever --jobs is.
running = threading.Lock()
_loading = threading.RLock()
_loaded: dict[Hashable, Any] = {}


class Model:
    def __init__(self, graph: Path | bytes, weights_file: Path | None = None) -> None:
        """`weights_file` holds the tensors that the graph leaves out."""
        options = session_options()
        if weights_file:
            content = np.memmap(weights_file, np.uint8, "r")
            options.add_external_initializers_from_files_in_memory([weights_file.name], [content], [len(content)])
        self.session = onnxruntime.InferenceSession(graph, options, providers=providers())

    def run(self, *inputs: Array, options: Any = None) -> list[Array]:
        """Every output, for inputs in the graph's order."""
        names = [declared.name for declared in self.session.get_inputs()]
        with running:
            outputs: list[Array] = self.session.run(None, dict(zip(names, inputs, strict=True)), options)
        return outputs


def load_model(name: str, settings: Settings, build: Callable[..., bytes] | None = None) -> Model:
    """A catalogue model. `build` receives the paths of weights that are not a ready graph, and serialises one."""
    return load_weights(name, settings, lambda *paths: Model(build(*paths) if build else paths[0]), kind=Model)


def load_quantized(name: str, settings: Settings, graph: Path) -> Model:
    """A catalogue model's weights in an 8-bit graph, which halves a processor's time. A GPU gains nothing by it."""
    if len(providers()) > 1:
        return load_model(name, settings)
    return load_weights(name, settings, lambda file: Model(graph.read_bytes(), file), kind=graph)


def load_file(path: Path) -> Model:
    """The user's own ONNX file, which has no checksum to be held against."""
    try:
        return _once((Model, _identity(path)), lambda: Model(path))
    except Exception as error:  # ONNX Runtime's errors share no narrower base class.
        raise UsageError(f"{path} is not an ONNX model that can be loaded: {error}") from error


def load_weights(name: str, settings: Settings, load: Callable[..., _T], *, kind: Hashable) -> _T:
    """What `load` makes of a catalogue model's paths, made once for each `kind`, after their checksums pass."""
    paths = weights.locate(name, settings) or weights.verify(name, settings)
    return _once((kind, name, *map(_identity, paths)), lambda: load(*weights.verify(name, settings)))


def providers() -> list[str]:
    installed = onnxruntime.get_available_providers()
    return [*(name for name in _ACCELERATORS if name in installed), "CPUExecutionProvider"]


def session_options() -> Any:
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 3
    options.use_deterministic_compute = True
    # Planning one block for all buffers takes 300 MB more for U2-Net, and saves no time.
    options.enable_mem_pattern = False
    # A waiting thread that spins takes a core from the photos being decoded and encoded meanwhile.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return options


def _identity(path: Path) -> Hashable:
    status = path.stat()
    return path.resolve(), status.st_size, status.st_mtime_ns


def _once(key: Hashable, make: Callable[[], _T]) -> _T:
    with _loading:
        if key not in _loaded:
            _loaded[key] = make()
        made: _T = _loaded[key]
        return made
