"""Attention as one node of an exported graph."""

from typing import Any

import torch

from scripts.graphs.export import MICROSOFT


class FusedAttention(torch.autograd.Function):
    """ONNX Runtime's own attention, which never holds the whole matrix of scores."""

    @staticmethod
    def forward(_: Any, queries: torch.Tensor, keys: torch.Tensor, values: torch.Tensor, heads: int) -> torch.Tensor:
        split = (rows.unflatten(2, (heads, -1)).transpose(1, 2) for rows in (queries, keys, values))
        return torch.nn.functional.scaled_dot_product_attention(*split).transpose(1, 2).flatten(2)

    @staticmethod
    def symbolic(graph: Any, queries: Any, keys: Any, values: Any, heads: int) -> Any:
        node = graph.op(f"{MICROSOFT}::MultiHeadAttention", queries, keys, values, num_heads_i=heads)
        return node.setType(queries.type())
