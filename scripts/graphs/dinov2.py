"""Write DINOv2-small's graph (Oquab et al. 2023): `python -m scripts.graphs.dinov2`."""

import math

import torch
from transformers import Dinov2Model

from photoagent_cli.vision.features import FEATURES_MODEL, PATCH
from scripts.graphs.attention import FusedAttention
from scripts.graphs.export import quantize_linear_layers, save_weightless, trace

# How many blocks lie before each output.
DEPTHS = {"early": 4, "middle": 8, "late": 12}


class PatchFeatures(torch.nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.model = Dinov2Model.from_pretrained(f"facebook/{FEATURES_MODEL}")

    def forward(self, picture: torch.Tensor) -> tuple[torch.Tensor, ...]:
        tokens, outputs = self.embed(picture), []
        for depth, block in enumerate(self.model.encoder.layer, start=1):
            attention, rows = block.attention, block.norm1(tokens)
            projected = attention.q_proj(rows), attention.k_proj(rows), attention.v_proj(rows)
            attended = FusedAttention.apply(*projected, attention.num_attention_heads)
            tokens = tokens + block.layer_scale1(attention.o_proj(attended))
            tokens = tokens + block.layer_scale2(block.mlp(block.norm2(tokens)))
            if depth in DEPTHS.values():
                outputs.append(self.model.layernorm(tokens)[0, 1:])
        return tuple(outputs)

    def embed(self, picture: torch.Tensor) -> torch.Tensor:
        """As published, but the positions are resampled linearly: a cubic would add a tenth to the time."""
        embeddings = self.model.embeddings
        patches, positions = embeddings.patch_embeddings.projection(picture), embeddings.position_embeddings
        side = math.isqrt(embeddings.patch_embeddings.num_patches)
        table = positions[:, 1:].transpose(1, 2).reshape(1, -1, side, side)
        patches = patches + torch.nn.functional.interpolate(table, patches.shape[2:], mode="bilinear")
        return torch.cat([embeddings.cls_token + positions[:, :1], patches.flatten(2).transpose(1, 2)], dim=1)


def main() -> None:
    picture = torch.zeros(1, 3, 5 * PATCH, 7 * PATCH)
    model = trace(PatchFeatures(), {"picture": picture}, list(DEPTHS), {"picture": (2, 3)})
    quantize_linear_layers(model)
    save_weightless(model, FEATURES_MODEL)


if __name__ == "__main__":
    main()
