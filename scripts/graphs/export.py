"""Export a PyTorch module as an ONNX graph that reads its weights from the publisher's safetensors file."""

import io
import json
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from onnx.external_data_helper import set_external_data

from photoagent_cli.backends.exported import GRAPHS
from photoagent_cli.backends.weights import fetch, verify
from photoagent_cli.settings import load_settings

# Without VNNI, x86 adds products in 16 bits, which weights of all 8 bits would overflow.
WEIGHT_LEVELS = 64
MICROSOFT = "com.microsoft"


def trace(
    module: torch.nn.Module,
    inputs: Mapping[str, torch.Tensor],
    outputs: Sequence[str],
    dynamic_axes: Mapping[str, Sequence[int]] | None = None,
) -> onnx.ModelProto:
    """The module's graph, with each weight as published: ONNX Runtime folds constants as it loads."""
    buffer = io.BytesIO()
    with torch.no_grad():
        torch.onnx.export(
            module.eval(),
            tuple(inputs.values()),
            buffer,
            input_names=list(inputs),
            output_names=list(outputs),
            dynamic_axes={name: list(axes) for name, axes in (dynamic_axes or {}).items()},
            opset_version=17,
            do_constant_folding=False,
            dynamo=False,
        )
    return onnx.load_from_string(buffer.getvalue())


def quantize_linear_layers(model: onnx.ModelProto, skip: Sequence[str] = ()) -> None:
    """Run the linear layers in 8 bits, but for those whose weight's name holds one of `skip`."""
    graph = model.graph
    weights = {tensor.name: tensor for tensor in graph.initializer}
    transposed = {
        node.output[0]: weights[node.input[0]]
        for node in graph.node
        if node.op_type == "Transpose" and node.input[0] in weights and not any(part in node.input[0] for part in skip)
    }
    nodes, first_use = [], {}
    for node in graph.node:
        if node.op_type != "MatMul" or node.input[1] not in transposed:
            nodes.append(node)
            continue
        matrix = transposed[node.input[1]]
        scale, zero, rounded, turned = (f"{first_use.setdefault(matrix.name, node.output[0])}.{n}" for n in range(4))
        if first_use[matrix.name] == node.output[0]:
            scales = np.abs(numpy_helper.to_array(matrix)).max(axis=1) / np.float32(WEIGHT_LEVELS)
            graph.initializer.append(numpy_helper.from_array(scales, scale))
            graph.initializer.append(numpy_helper.from_array(np.zeros(len(scales), np.int8), zero))
            # Rounding along the first axis, before transposing, loads several times faster than the other way round.
            nodes += [
                helper.make_node("QuantizeLinear", [matrix.name, scale, zero], [rounded], axis=0),
                helper.make_node("Transpose", [rounded], [turned], perm=[1, 0]),
            ]
        nodes.append(
            helper.make_node("DynamicQuantizeMatMul", [node.input[0], turned, scale], node.output, domain=MICROSOFT)
        )
    used = {name for node in nodes for name in node.input}
    nodes = [node for node in nodes if node.output[0] in used or node.output[0] not in transposed]
    del graph.node[:]
    graph.node.extend(nodes)
    if all(opset.domain != MICROSOFT for opset in model.opset_import):
        model.opset_import.append(helper.make_opsetid(MICROSOFT, 1))


def fold_biases(model: onnx.ModelProto) -> None:
    """Give each 8-bit linear layer the bias that follows it, which saves a pass over its output."""
    weights = {tensor.name for tensor in model.graph.initializer}
    products = {node.output[0]: node for node in model.graph.node if node.op_type == "DynamicQuantizeMatMul"}
    for node in list(model.graph.node):
        if node.op_type == "Add" and node.input[0] in weights and (product := products.get(node.input[1])):
            product.input.extend(["", node.input[0]])
            product.output[0] = node.output[0]
            model.graph.node.remove(node)


def halve_weights(model: onnx.ModelProto) -> None:
    """Store the larger weights in 16 bits. They are widened again as the graph loads."""
    for tensor in model.graph.initializer:
        if tensor.data_type == onnx.TensorProto.FLOAT and len(tensor.raw_data) > 2000:
            model.graph.node.insert(0, helper.make_node("Cast", [f"{tensor.name}.half"], [tensor.name], to=1))
            tensor.CopyFrom(
                numpy_helper.from_array(numpy_helper.to_array(tensor).astype(np.float16), f"{tensor.name}.half")
            )


def load_weights(module: torch.nn.Module, graph: Path) -> None:
    """Give a module the weights that an exported graph of it holds."""
    held = [each for each in onnx.load(graph, load_external_data=False).graph.initializer if each.raw_data]
    weights = {each.name.removesuffix(".half"): torch.tensor(numpy_helper.to_array(each)) for each in held}
    module.load_state_dict(weights, strict=False)


def save_weightless(model: onnx.ModelProto, name: str, graph: str | None = None, *, halved: bool = False) -> None:
    """Write the graph into the package, less every tensor that the catalogue model `name` holds."""
    fetch(name, load_settings())
    file = verify(name, load_settings())[0]
    offsets = _tensor_offsets(file)
    for tensor in model.graph.initializer:
        if (offset := offsets.get(tensor.raw_data)) is not None:
            set_external_data(tensor, file.name, offset, len(tensor.raw_data))
            tensor.ClearField("raw_data")
    if halved:
        halve_weights(model)
    for node in model.graph.node:
        node.name = node.doc_string = ""
    path = GRAPHS / f"{graph or name}.onnx"
    path.write_bytes(model.SerializeToString())
    print(f"{path.name}: {path.stat().st_size:,} bytes")


def _tensor_offsets(file: Path) -> dict[bytes, int]:
    """Keyed by content, since libraries rename weights as they load them. Tiny tensors stay in the graph."""
    content = file.read_bytes()
    start = 8 + int.from_bytes(content[:8], "little")
    spans = (entry["data_offsets"] for entry in json.loads(content[8:start]).values() if "data_offsets" in entry)
    return {content[start + first : start + last]: start + first for first, last in spans if last - first > 64}
