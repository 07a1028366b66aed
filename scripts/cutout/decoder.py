"""SAM 2.1's mask decoder, tuned to outline a whole subject from the coarse logits, with few added weights."""

import math
from itertools import count

import cv2
import numpy as np
import onnx
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils import parameters_to_vector, vector_to_parameters
from transformers import Sam2Model

from photoagent_cli.backends.exported import GRAPHS
from photoagent_cli.imaging.geometry import resize_mask
from photoagent_cli.imaging.morphology import dilate, erode
from photoagent_cli.imaging.photo import Array, to_unit
from photoagent_cli.vision.outline import OUTLINE_SIDE, PATCHES_ALONG, SUBJECT_DECODER, corners_of
from photoagent_cli.vision.pointing import EMBEDDINGS, POINTING_MODEL
from scripts.cutout.dice import Dice
from scripts.cutout.networks import fit
from scripts.graphs.export import save_weightless, trace

_RANK = 8
_BATCH = 4
_SNAPSHOT_STEPS = 1000


class LowRank(nn.Module):
    """A frozen linear layer with a small trained one beside it (Hu et al. 2021)."""

    def __init__(self, layer: nn.Linear) -> None:
        super().__init__()
        self.layer = layer
        self.down = nn.Parameter(torch.randn(layer.in_features, _RANK) / math.sqrt(layer.in_features))
        self.up = nn.Parameter(torch.zeros(_RANK, layer.out_features))

    def forward(self, rows: Tensor) -> Tensor:
        return self.layer(rows) + rows @ self.down @ self.up


class SubjectDecoder(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        model = Sam2Model.from_pretrained(f"facebook/{POINTING_MODEL}").requires_grad_(False)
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
        self.corner_tokens = nn.Parameter(prompts.point_embed.weight[2:4].clone())
        self.from_logits = _branch(nn.Conv2d(3, 32, 4, 4), nn.Conv2d(32, 32, 3, 1, 1), nn.Conv2d(32, 256, 1))
        self.from_logits[-1].bias.data += prompts.no_mask_embed.weight[0]
        self.from_features = _branch(nn.Conv2d(384, 32, 1), nn.Conv2d(32, 256, 1))
        self.head = _branch(nn.Conv2d(32 + 4, 16, 1), nn.Conv2d(16, 16, 3, 1, 1), nn.Conv2d(16, 1, 3, 1, 1))

    def forward(
        self, fine: Tensor, middle: Tensor, coarse: Tensor, features: Tensor, planes: Tensor, corners: Tensor
    ) -> Tensor:
        planes = planes.clamp(-10, 10) / 5
        tokens = torch.cat([self.tokens.expand(len(corners), -1, -1), self.corner_tokens + self.encode(corners)], 1)
        features = functional.dropout(features / 2, 0.2, self.training)
        centres = (torch.arange(PATCHES_ALONG) + 0.5) / PATCHES_ALONG
        places = self.encode(torch.stack(torch.meshgrid(centres, centres, indexing="ij")[::-1], dim=-1))
        prompted = coarse + self.from_logits(planes) + self.from_features(features)
        tokens, patches = self.transformer(tokens[:, None], prompted, places.permute(2, 0, 1)[None], None)
        patches = patches[:, 0].transpose(1, 2).reshape(coarse.shape)
        cells = functional.gelu(self.to_fine(functional.gelu(self.norm(self.to_middle(patches) + middle))) + fine)
        mask = torch.tanh((self.readout(tokens[:, 0, 2])[..., None, None] * cells).sum(dim=1, keepdim=True) / 8)
        return 6 * mask + 2 * planes[:, -1:] + 2 * self.head(torch.cat([cells, planes, 2 * mask], dim=1))

    def encode(self, places: Tensor) -> Tensor:
        angles = 2 * math.pi * (2 * places - 1) @ self.frequencies
        return torch.cat([angles.sin(), angles.cos()], dim=-1)

    @torch.no_grad()
    def outline(self, inputs: list[Array]) -> Array:
        return self(*_stack([[*inputs, corners_of(inputs[-1][-1])]]))[0, 0].numpy()

    def load(self) -> None:
        """Start from the weights that the package holds."""
        held = onnx.load(GRAPHS / f"{SUBJECT_DECODER}.onnx", load_external_data=False).graph.initializer
        tuned = {each.name: torch.tensor(onnx.numpy_helper.to_array(each)) for each in held if each.raw_data}
        self.load_state_dict(tuned, strict=False)

    def save(self, inputs: list[Array]) -> None:
        names = *EMBEDDINGS, "features", "planes", "corners"
        batch = dict(zip(names, _stack([[*inputs, corners_of(inputs[-1][-1])]]), strict=True))
        save_weightless(trace(self, batch, ["logits"]), POINTING_MODEL, SUBJECT_DECODER)


def decoder_target(mask: Array) -> Array:
    """The cover at twice the outline's size, and a weight: thin parts and gaps count for more than their area."""
    cover = to_unit(resize_mask(mask, (2 * OUTLINE_SIDE, 2 * OUTLINE_SIDE)))
    inside = cover > 0.5
    is_thin = (inside & ~dilate(erode(inside, 3), 4)) | (~inside & ~dilate(erode(~inside, 3), 4))
    return np.stack([cover, 1 + 1.5 * is_thin]).astype(np.float16)


def train_decoder(network: SubjectDecoder, examples: list[tuple[list[Array], Array]], steps: int) -> None:
    """Each example holds `outline_input` and `decoder_target`."""
    dice, step, snapshots = Dice(np.random.default_rng(0)), count(), []
    tuned = [weight for weight in network.parameters() if weight.requires_grad]

    def loss() -> Tensor:
        if next(step) % _SNAPSHOT_STEPS == 0:
            snapshots.append(parameters_to_vector(tuned).detach())
        rows = []
        for number in dice.random.integers(len(examples), size=_BATCH):
            (*inputs, planes), target = examples[number]
            planes = _spoil(planes.astype(np.float32), dice) if dice.chance(0.5) else planes
            rows.append([*inputs, planes, corners_of(planes[-1]), target])
        *batch, target = _stack(rows)
        logits = functional.interpolate(network(*batch), scale_factor=2, mode="bilinear")
        return functional.binary_cross_entropy_with_logits(logits, target[:, :1], target[:, 1:])

    fit(network, loss, steps, 1e-3, decay=0.1)
    # The mean of the weights along the way does better on unseen photos than the last ones.
    vector_to_parameters(torch.stack([*snapshots[1:], parameters_to_vector(tuned).detach()]).mean(0), tuned)


def _spoil(planes: Array, dice: Dice) -> Array:
    """Blurred, weakened and blotched logits, so that few pictures teach many mistakes."""
    if dice.chance(0.3):
        planes = np.stack([cv2.GaussianBlur(plane, (0, 0), dice.between(1, 3)) for plane in planes])
    shared, first, second = (dice.noise(planes.shape[1:], dice.count(4, 12)) for _ in range(3))
    blotches = np.stack([shared + first, 0.7 * shared + 0.5 * second, shared])
    return planes * dice.between(0.3, 1) + dice.between(0.5, 2) * blotches


def _branch(*layers: nn.Conv2d) -> nn.Sequential:
    """Convolutions that add nothing at first."""
    for weight in layers[-1].parameters():
        nn.init.zeros_(weight)
    return nn.Sequential(*(each for layer in layers[:-1] for each in (layer, nn.GELU())), layers[-1])


def _stack(rows: list[list[Array]]) -> list[Tensor]:
    batch = (torch.from_numpy(np.stack(column)).float() for column in zip(*rows, strict=True))
    return [each.contiguous(memory_format=torch.channels_last) if each.ndim == 4 else each for each in batch]
