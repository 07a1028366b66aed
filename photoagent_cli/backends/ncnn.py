"""Read an ncnn network as an ONNX graph. Real-ESRGAN is published for ncnn and PyTorch, not for ONNX.

Only the layers that its networks use are known. The files are pinned by checksum, so no other can arrive.
"""

from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path

import numpy as np

from photoagent_cli.backends.graph import GraphWriter
from photoagent_cli.imaging.photo import Array

_HALF_PRECISION_TAG = 0x01306B47
# ncnn numbers a layer's options. An array's number is this less the option's, and its length comes first.
_ARRAY = -23300
_PICTURE = (1, 3, None, None)


def ncnn_as_onnx(layers: Path, weights: Path) -> bytes:
    graph = _Ncnn(BytesIO(weights.read_bytes()))
    # The first two lines hold a magic number and counts.
    for line in layers.read_text(encoding="ascii").splitlines()[2:]:
        kind, _name, input_count, output_count, *rest = line.split()
        split, end = int(input_count), int(input_count) + int(output_count)
        pairs = (option.split("=") for option in rest[end:])
        options = {int(key): [float(number) for number in value.split(",")] for key, value in pairs}
        result = graph.add_layer(kind, [graph.tensors[blob] for blob in rest[:split]], options)
        graph.tensors.update(dict.fromkeys(rest[split:end], result))
    return graph.serialise({"input": _PICTURE}, {result: _PICTURE})


@dataclass
class _Ncnn(GraphWriter):
    weights: BytesIO
    # ncnn's name for a blob, to ours for the tensor.
    tensors: dict[str, str] = field(default_factory=dict)

    def add_layer(self, kind: str, inputs: list[str], options: dict[int, list[float]]) -> str:
        match kind:
            case "Input":
                return "input"
            case "Split":
                return inputs[0]
            case "Convolution":
                return self._convolution(inputs[0], options)
            case "PReLU":
                return self.node("PRelu", inputs[0], self._read(int(options[0][0])).reshape(-1, 1, 1))
            case "Concat":
                return self.node("Concat", *inputs, axis=1)
            case "BinaryOp":
                return self.node("Add", *inputs)
            case "Eltwise":
                terms = zip(inputs, options[_ARRAY - 1][1:], strict=True)
                scaled = (name if share == 1 else self.node("Mul", name, np.array(share)) for name, share in terms)
                return self.node("Add", *scaled)
            case "PixelShuffle":
                return self.node("DepthToSpace", inputs[0], blocksize=int(options[0][0]), mode="CRD")
            case "Interp":
                return self.node("Resize", inputs[0], "", np.array([1, 1, *options[1], *options[2]]), mode="nearest")
        raise ValueError(f"unknown ncnn layer {kind}")

    def _convolution(self, source: str, options: dict[int, list[float]]) -> str:
        channels, edge, padding, count = (int(options[key][0]) for key in (0, 1, 4, 6))
        is_half = self._read(1, "<u4")[0] == _HALF_PRECISION_TAG
        kernel = self._read(count, "<f2" if is_half else "<f4").reshape(channels, -1, edge, edge)
        result = self.node("Conv", source, kernel, self._read(channels), pads=[padding] * 4)
        slope = options.get(_ARRAY - 10)
        return self.node("LeakyRelu", result, alpha=slope[1]) if slope else result

    def _read(self, count: int, dtype: str = "<f4") -> Array:
        return np.frombuffer(self.weights.read(count * np.dtype(dtype).itemsize), dtype)
