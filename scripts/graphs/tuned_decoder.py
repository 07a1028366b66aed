"""SAM 2.1's mask decoder, to be tuned with few added weights to read planes as well as points."""

import math

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import Sam2Model

from photoagent_cli.imaging.photo import Array
from photoagent_cli.vision.pointing import POINTING_MODEL

_RANK = 8


class LowRank(nn.Module):
    """A frozen linear layer with a small trained one beside it (Hu et al. 2021)."""

    def __init__(self, layer: nn.Linear) -> None:
        super().__init__()
        self.layer = layer
        self.down = nn.Parameter(torch.randn(layer.in_features, _RANK) / math.sqrt(layer.in_features))
        self.up = nn.Parameter(torch.zeros(_RANK, layer.out_features))

    def forward(self, rows: Tensor) -> Tensor:
        return self.layer(rows) + rows @ self.down @ self.up


class TunedDecoder(nn.Module):
    def __init__(self, planes: int, labels: list[int]) -> None:
        """`labels` are SAM's for the points of each prompt."""
        super().__init__()
        # With so few tokens, fused attention trains more slowly.
        model = Sam2Model.from_pretrained(f"facebook/{POINTING_MODEL}", attn_implementation="eager")
        model.requires_grad_(False)
        sam, prompts = model.mask_decoder, model.prompt_encoder
        self.transformer, self.readout = sam.transformer, sam.output_hypernetworks_mlps[0]
        for module in [*self.transformer.modules(), *self.readout.modules()]:
            for name, child in list(module.named_children()):
                if isinstance(child, nn.Linear):
                    setattr(module, name, LowRank(child))
        self.to_middle = sam.upscale_conv1
        self.norm, self.to_fine = sam.upscale_layer_norm.requires_grad_(), sam.upscale_conv2.requires_grad_()
        self.register_buffer("frequencies", model.shared_image_embedding.positional_embedding.data)
        outputs = sam.obj_score_token, sam.iou_token, sam.mask_tokens, prompts.not_a_point_embed
        self.tokens = nn.Parameter(torch.cat([each.weight for each in outputs])[None])
        self.corner_tokens = nn.Parameter(prompts.point_embed.weight[labels].clone())
        self.from_logits = branch(nn.Conv2d(planes, 32, 4, 4), nn.Conv2d(32, 32, 3, 1, 1), nn.Conv2d(32, 256, 1))
        self.from_logits[-1].bias.data += prompts.no_mask_embed.weight[0]
        self.head = branch(nn.Conv2d(32 + planes + 1, 16, 1), nn.Conv2d(16, 16, 3, 1, 1), nn.Conv2d(16, 1, 3, 1, 1))

    def decode(self, fine: Tensor, middle: Tensor, coarse: Tensor, planes: Tensor, points: Tensor) -> Tensor:
        tokens = torch.cat([self.tokens.expand(len(points), -1, -1), self.corner_tokens + self.encode(points)], 1)
        along = int(coarse.shape[-1])
        centres = (torch.arange(along) + 0.5) / along
        places = self.encode(torch.stack(torch.meshgrid(centres, centres, indexing="ij")[::-1], dim=-1))
        prompted = coarse + self.from_logits(planes)
        tokens, patches = self.transformer(tokens[:, None], prompted, places.permute(2, 0, 1)[None], None)
        patches = patches[:, 0].transpose(1, 2).reshape(coarse.shape)
        cells = functional.gelu(self.to_fine(functional.gelu(self.norm(self.to_middle(patches) + middle))) + fine)
        mask = torch.tanh((self.readout(tokens[:, 0, 2])[..., None, None] * cells).sum(dim=1, keepdim=True) / 8)
        return 6 * mask + 2 * self.head(torch.cat([cells, planes, 2 * mask], dim=1))

    def encode(self, places: Tensor) -> Tensor:
        angles = 2 * math.pi * (2 * places - 1) @ self.frequencies
        return torch.cat([angles.sin(), angles.cos()], dim=-1)


def branch(*layers: nn.Conv2d) -> nn.Sequential:
    """Convolutions that add nothing at first."""
    for weight in layers[-1].parameters():
        nn.init.zeros_(weight)
    return nn.Sequential(*(each for layer in layers[:-1] for each in (layer, nn.GELU())), layers[-1])


def stack(rows: list[list[Array]]) -> list[Tensor]:
    batch = (torch.from_numpy(np.stack(column)).float() for column in zip(*rows, strict=True))
    return [each.contiguous(memory_format=torch.channels_last) if each.ndim == 4 else each for each in batch]
