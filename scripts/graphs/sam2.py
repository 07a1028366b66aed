"""Write SAM 2.1's encoder and decoder graphs (Ravi et al. 2024): `python -m scripts.graphs.sam2`."""

import math

import torch
from transformers import Sam2Model

from photoagent_cli.vision.pointing import DECODER, EMBEDDINGS, ENCODERS, POINTING_MODEL
from scripts.graphs.export import fold_biases, quantize_linear_layers, save_weightless, trace
from scripts.graphs.hiera import Encoder


class Decoder(torch.nn.Module):
    """All four masks and their predicted IoUs, for points given in shares of the picture."""

    def __init__(self, model: Sam2Model) -> None:
        super().__init__()
        self.model = model
        model.mask_decoder.dynamic_multimask_via_stability = True
        model.mask_decoder._dynamic_multimask_via_stability = lambda masks, scores: (masks, scores)

    def forward(
        self, fine: torch.Tensor, middle: torch.Tensor, coarse: torch.Tensor, points: torch.Tensor, labels: torch.Tensor
    ) -> tuple[torch.Tensor, ...]:
        prompts = self.model.prompt_encoder
        kinds = torch.cat([prompts.point_embed.weight, prompts.not_a_point_embed.weight])
        sparse = torch.cat([self.encode(points) + kinds[labels], kinds[-1:]])
        down, across = ((torch.arange(side) + 0.5) / side for side in coarse.shape[2:])
        grid = torch.stack(torch.meshgrid(down, across, indexing="ij")[::-1], dim=-1)
        masks, scores, *_ = self.model.mask_decoder(
            coarse,
            self.encode(grid).permute(2, 0, 1)[None],
            sparse[None, None],
            prompts.no_mask_embed.weight.view(1, -1, 1, 1),
            multimask_output=False,
            high_resolution_features=[fine, middle],
        )
        return masks[0, 0], scores[0, 0]

    def encode(self, places: torch.Tensor) -> torch.Tensor:
        angles = 2 * math.pi * (2 * places - 1) @ self.model.shared_image_embedding.positional_embedding
        return torch.cat([angles.sin(), angles.cos()], dim=-1)


def main() -> None:
    model = Sam2Model.from_pretrained(f"facebook/{POINTING_MODEL}").eval()
    for side, graph in ENCODERS.items():
        picture = torch.zeros(1, 3, side, side)
        encoder = trace(Encoder(model, side), {"picture": picture}, EMBEDDINGS)
        quantize_linear_layers(encoder)
        fold_biases(encoder)
        save_weightless(encoder, POINTING_MODEL, graph)
    with torch.no_grad():
        inputs = dict(zip(EMBEDDINGS, Encoder(model, side)(picture), strict=True))
    inputs |= {"points": torch.zeros(3, 2), "labels": torch.zeros(3, dtype=torch.int64)}
    axes = dict.fromkeys(EMBEDDINGS, (2, 3)) | {"points": (0,), "labels": (0,)}
    save_weightless(trace(Decoder(model), inputs, ("masks", "scores"), axes), POINTING_MODEL, DECODER)


if __name__ == "__main__":
    main()
