"""SAM 2.1's image encoder (Ryali et al. 2023), arranged so that ONNX Runtime loads and runs it quickly."""

import math

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import Sam2Model

from scripts.graphs.attention import FusedAttention

# The first blocks look no further than a square of this many cells. So they can take a few rows of squares at a time,
# which keeps their planes in the processor's cache, and needs less memory.
_LOCAL_BLOCKS, _SQUARE, _ROWS_AT_ONCE = 4, 8, 3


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
        backbone, necks = self.backbone, self.model.vision_encoder.neck.convs[::-1]
        bands = self.embed(picture).split(_ROWS_AT_ONCE * len(self.stretch) // _SQUARE)
        fine, middle, grid = (join_squares(torch.cat(each)) for each in zip(*map(self.begin, bands), strict=True))
        stages = []
        for number, block in enumerate(backbone.blocks[_LOCAL_BLOCKS:], _LOCAL_BLOCKS):
            grid = transform(block, grid, block.window_size or int(grid.shape[1]))
            if number in backbone.stage_ends:
                stages.append(grid)
        top = project(stages[1], necks[3]).repeat_interleave(2, 1).repeat_interleave(2, 2)
        coarse = project(stages[0], necks[2]) + top + self.model.no_memory_embedding.flatten()
        return tuple(output.permute(0, 3, 1, 2) for output in (fine, middle, coarse))

    def embed(self, picture: Tensor) -> Tensor:
        """The picture's cells with their positions, as a batch of squares."""
        positions = (self.stretch @ self.backbone.pos_embed @ self.stretch.T).permute(0, 2, 3, 1)
        positions = cut_squares(positions, _SQUARE) + self.backbone.pos_embed_window.permute(0, 2, 3, 1)
        return cut_squares(self.backbone.patch_embed(picture), _SQUARE) + positions

    def begin(self, squares: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """The fine and the middle embedding of some squares, and what the later blocks take."""
        necks, decoder, grids = self.model.vision_encoder.neck.convs[::-1], self.model.mask_decoder, [squares]
        for block in self.backbone.blocks[:_LOCAL_BLOCKS]:
            grids.append(transform(block, grids[-1], int(grids[-1].shape[1])))
        fine, middle = (grids[1 + number] for number in self.backbone.stage_ends[:2])
        return project(fine, necks[0], decoder.conv_s0), project(middle, necks[1], decoder.conv_s1), grids[-1]


def transform(block: nn.Module, grid: Tensor, size: int) -> Tensor:
    """One block, with windows of `size`. `grid` is a whole picture, or a batch of single windows."""
    normed, width, is_cut = block.layer_norm1(grid), block.dim_out, size == grid.shape[1]
    queries, keys, values = block.attn.qkv(normed if is_cut else cut_squares(normed, size)).split(width, dim=-1)
    if block.query_stride:
        grid, queries = halve(block.proj(normed)), halve(queries)
    shape = [int(side) for side in queries.shape]
    rows = (each.reshape(shape[0], -1, width) for each in (queries, keys, values))
    attended = block.attn.proj(FusedAttention.apply(*rows, block.attn.num_attention_heads)).reshape(shape)
    grid = grid + (attended if is_cut else join_squares(attended))
    return grid + block.mlp(block.layer_norm2(grid))


def cut_squares(grid: Tensor, size: int) -> Tensor:
    """One square grid as a batch of smaller ones, with channels last."""
    count = int(grid.shape[1]) // size
    return grid.reshape(count, size, count, -1).transpose(1, 2).reshape(count**2, size, size, -1)


def join_squares(squares: Tensor) -> Tensor:
    count, size = math.isqrt(int(squares.shape[0])), int(squares.shape[1])
    return squares.reshape(count, count, size, -1).transpose(1, 2).reshape(1, count * size, count * size, -1)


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
