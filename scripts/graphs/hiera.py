"""SAM 2.1's image encoder (Ryali et al. 2023), arranged so that ONNX Runtime loads and runs it quickly."""

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import Sam2Model

from scripts.graphs.attention import FusedAttention


class Encoder(nn.Module):
    """For a square picture whose side is a multiple of 224, so that no window needs padding."""

    def __init__(self, model: Sam2Model, side: int) -> None:
        super().__init__()
        self.model, self.backbone = model, model.vision_encoder.backbone
        cells = self.backbone.pos_embed.shape[-1]
        # A cubic resize is two products with this matrix. As a node, it takes over a second to load.
        identity = torch.eye(cells)[None, None]
        self.register_buffer("stretch", functional.interpolate(identity, (side // 4, cells), mode="bicubic")[0, 0])

    def forward(self, picture: Tensor) -> tuple[Tensor, ...]:
        backbone, decoder = self.backbone, self.model.mask_decoder
        repeats = len(self.stretch) // backbone.pos_embed_window.shape[-1]
        positions = self.stretch @ backbone.pos_embed @ self.stretch.T
        positions = positions + backbone.pos_embed_window.repeat(1, 1, repeats, repeats)
        grid, stages = backbone.patch_embed(picture) + positions.permute(0, 2, 3, 1), []
        for number, block in enumerate(backbone.blocks):
            grid = self.attend(block, grid)
            grid = grid + block.mlp(block.layer_norm2(grid))
            if number in backbone.stage_ends:
                stages.append(grid)
        necks = self.model.vision_encoder.neck.convs[::-1]
        top = project(stages[3], necks[3]).repeat_interleave(2, 1).repeat_interleave(2, 2)
        outputs = (
            project(stages[0], necks[0], decoder.conv_s0),
            project(stages[1], necks[1], decoder.conv_s1),
            project(stages[2], necks[2]) + top + self.model.no_memory_embedding.flatten(),
        )
        return tuple(output.permute(0, 3, 1, 2) for output in outputs)

    def attend(self, block: nn.Module, grid: Tensor) -> Tensor:
        side, normed = int(grid.shape[1]), block.layer_norm1(grid)
        size = block.window_size or side
        count, width = side // size, block.dim_out
        windows = normed.reshape(count, size, count, size, -1).transpose(1, 2).reshape(count**2, size, size, -1)
        queries, keys, values = block.attn.qkv(windows).split(width, dim=-1)
        if block.query_stride:
            grid, queries, size = halve(block.proj(normed)), halve(queries), size // 2
        rows = (each.reshape(count**2, -1, width) for each in (queries, keys, values))
        attended = block.attn.proj(FusedAttention.apply(*rows, block.attn.num_attention_heads))
        return grid + attended.reshape(count, count, size, size, width).transpose(1, 2).reshape(grid.shape)


def halve(grid: Tensor) -> Tensor:
    """The greatest of each two by two cells, with channels last."""
    batch, side, _, width = map(int, grid.shape)
    upper, lower = grid.reshape(-1, 2, side * width).split(1, dim=1)
    left, right = torch.maximum(upper, lower).reshape(batch, side // 2, side // 2, 2 * width).split(width, dim=-1)
    return torch.maximum(left, right)


def project(grid: Tensor, first: nn.Conv2d, second: nn.Conv2d | None = None) -> Tensor:
    """One or two 1x1 convolutions as one product, with channels last."""
    weight, bias = first.weight.flatten(1), first.bias
    if second:
        weight, bias = second.weight.flatten(1) @ weight, second.weight.flatten(1) @ bias + second.bias
    return grid @ weight.T + bias
