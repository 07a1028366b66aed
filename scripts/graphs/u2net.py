"""Write the 8-bit U2-Net graph that the package carries: `python -m scripts.graphs.u2net`.

It holds each layer's value range and no weights: those are read from the user's u2net.onnx, by their place in that
file, and are rounded as the graph loads. The ranges are measured on samples/ and on scikit-image's photos.

The graph takes smaller pictures than the published one, and ends at the last decoder stage but one. At 256 px that
takes under half of the time and finds the subject as well; the outline comes from later steps.
"""

import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import onnx
from onnx import helper, numpy_helper, version_converter
from onnx.external_data_helper import set_external_data
from onnxruntime import InferenceSession, quantization
from skimage import data

from photoagent_cli.backends.weights import verify
from photoagent_cli.imaging.decode import load_photo
from photoagent_cli.imaging.photo import Array
from photoagent_cli.settings import load_settings
from photoagent_cli.vision.saliency import U2NET_GRAPH, u2net_input

SAMPLES = Path(__file__).parents[2] / "samples"
# On each side of zero, with `reduce_range`.
WEIGHT_LEVELS = 64


def pictures() -> Iterator[Array]:
    yield from (load_photo(path).pixels for path in sorted(SAMPLES.glob("*.jpg"))[:4])
    yield from (data.astronaut(), data.chelsea(), data.coffee(), data.rocket(), data.stereo_motorcycle()[0])
    yield np.dstack([data.camera()] * 3)


class Calibration(quantization.CalibrationDataReader):
    def __init__(self, input_name: str) -> None:
        self.feeds = ({input_name: u2net_input(pixels)} for pixels in pictures())

    def get_next(self) -> dict[str, Array] | None:
        return next(self.feeds, None)


def offset_rounding(model: onnx.ModelProto, layers: list[onnx.NodeProto]) -> None:
    """Rounded weights shift each channel's mean; its bias takes that back."""
    probe = onnx.ModelProto()
    probe.CopyFrom(model)
    del probe.graph.output[:]
    for layer in layers:
        probe.graph.node.append(helper.make_node("GlobalAveragePool", layer.input[:1], [f"{layer.name} mean"]))
        probe.graph.output.append(helper.make_empty_tensor_value_info(f"{layer.name} mean"))
    session = InferenceSession(probe.SerializeToString())
    runs = [session.run(None, feed) for feed in Calibration(model.graph.input[0].name).feeds]
    tensors = {tensor.name: tensor for tensor in model.graph.initializer}
    for layer, means in zip(layers, zip(*runs, strict=True), strict=True):
        kernel, bias = (numpy_helper.to_array(tensors[name]) for name in layer.input[1:])
        step = np.maximum(np.abs(kernel).max(axis=(1, 2, 3), keepdims=True), 1e-30) / WEIGHT_LEVELS
        shift = ((np.rint(kernel / step) * step - kernel) * np.mean(means, axis=0)).sum(axis=(1, 2, 3))
        tensors[layer.input[2]].raw_data = (bias - shift).astype(np.float32).tobytes()


def quantized(original: onnx.ModelProto, folder: Path) -> onnx.ModelProto:
    model = version_converter.convert_version(original, 13)
    del model.graph.output[1:]
    onnx.save(model, folder / "float.onnx")
    quantization.quant_pre_process(folder / "float.onnx", folder / "folded.onnx", skip_symbolic_shape=True)
    model = onnx.load(folder / "folded.onnx")
    graph = model.graph
    # The layers that give the odds stay in floats: 256 levels would put steps in a soft edge.
    single = {tensor.name for tensor in graph.initializer if len(tensor.dims) == 4 and tensor.dims[0] == 1}
    heads = []
    for node in graph.node:
        if single.intersection(node.input):
            heads.append(node.name)
            single.update(node.output)
    offset_rounding(model, [node for node in graph.node if node.op_type == "Conv" and node.name not in heads])
    onnx.save(model, folder / "folded.onnx")
    quantization.quantize_static(
        folder / "folded.onnx",
        folder / "quantized.onnx",
        Calibration(graph.input[0].name),
        quant_format=quantization.QuantFormat.QOperator,
        activation_type=quantization.QuantType.QUInt8,
        weight_type=quantization.QuantType.QInt8,
        per_channel=True,
        # Without VNNI, x86 adds products in 16 bits, which 8-bit weights would overflow.
        reduce_range=True,
        nodes_to_exclude=heads,
        # Not Resize: in 8 bits it rounds down, and the errors add up.
        op_types_to_quantize=["Conv", "Relu", "Add", "Concat", "MaxPool"],
    )
    return onnx.load(folder / "quantized.onnx")


def shorten(graph: onnx.GraphProto) -> None:
    """Take any side that can be halved five times, and give the second side output at its own size."""
    graph.initializer.append(numpy_helper.from_array(np.float32([1, 1, 2, 2]), "double"))
    for node in graph.node:
        if node.op_type == "Resize":
            node.input[1:] = "", "double"
    for axis in graph.input[0].type.tensor_type.shape.dim[2:]:
        axis.dim_param = "side"

    makers = {node.output[0]: node for node in graph.node}
    sides = next(node for node in graph.node if node.op_type == "Concat").input
    graph.node[-1].input[0] = makers[sides[1]].input[0]
    graph.output[0].CopyFrom(helper.make_tensor_value_info(graph.node[-1].output[0], onnx.TensorProto.FLOAT, None))
    needed = {graph.output[0].name}
    for node in reversed(graph.node[:]):
        needed.update(node.input) if node.output[0] in needed else graph.node.remove(node)
    for tensor in [tensor for tensor in graph.initializer if tensor.name not in needed]:
        graph.initializer.remove(tensor)
    del graph.value_info[:]


def leave_weights_in(file: Path, original: onnx.ModelProto, graph: onnx.GraphProto) -> None:
    content, floats = file.read_bytes(), {tensor.name: tensor for tensor in original.graph.initializer}
    for tensor in graph.initializer:
        name = tensor.name.removesuffix("_quantized")
        if tensor.data_type == onnx.TensorProto.INT8 and name in floats:
            graph.node.insert(
                0,
                helper.make_node(
                    "QuantizeLinear", [name, f"{name}_scale", f"{name}_zero_point"], [tensor.name], axis=0
                ),
            )
            tensor.CopyFrom(floats[name])
            set_external_data(tensor, file.name, content.index(tensor.raw_data), len(tensor.raw_data))
            tensor.ClearField("raw_data")


def main() -> None:
    (file,) = verify("u2net", load_settings())
    original = onnx.load(file)
    with tempfile.TemporaryDirectory() as folder:
        model = quantized(original, Path(folder))
    shorten(model.graph)
    leave_weights_in(file, original, model.graph)
    U2NET_GRAPH.write_bytes(model.SerializeToString())


if __name__ == "__main__":
    main()
