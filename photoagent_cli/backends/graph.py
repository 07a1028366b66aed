"""Write an ONNX graph node by node, for networks that are published in some other form."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from onnx import NodeProto, TensorProto, helper, numpy_helper

from photoagent_cli.imaging.photo import Array

Shape = Sequence[int | None]


@dataclass
class GraphWriter:
    nodes: list[NodeProto] = field(default_factory=list, init=False)
    constants: list[TensorProto] = field(default_factory=list, init=False)

    def node(self, operator: str, *inputs: str | Array, **attributes: Any) -> str:
        """Add a node, whose inputs are tensors' names or constants, and return its output's name."""
        output = f"tensor{len(self.nodes)}"
        names = [given if isinstance(given, str) else self._constant(given) for given in inputs]
        self.nodes.append(helper.make_node(operator, names, [output], **attributes))
        return output

    def serialise(self, inputs: Mapping[str, Shape], outputs: Mapping[str, Shape]) -> bytes:
        sources, results = (
            [helper.make_tensor_value_info(name, TensorProto.FLOAT, shape) for name, shape in tensors.items()]
            for tensors in (inputs, outputs)
        )
        body = helper.make_graph(self.nodes, "network", sources, results, self.constants)
        model = helper.make_model(body, ir_version=8, opset_imports=[helper.make_opsetid("", 17)])
        return bytes(model.SerializeToString())

    def _constant(self, values: Array) -> str:
        name = f"constant{len(self.constants)}"
        typed = values.astype(np.float32 if values.dtype.kind == "f" else np.int64, copy=False)
        self.constants.append(numpy_helper.from_array(typed, name))
        return name
