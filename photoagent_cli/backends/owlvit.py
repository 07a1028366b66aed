"""Detect things by any English name, with OWL-ViT (Minderer et al. 2022)."""

import re
from itertools import pairwise
from pathlib import Path

import numpy as np

from photoagent_cli.backends.exported import load_exported
from photoagent_cli.backends.onnx import load_weights
from photoagent_cli.imaging.photo import Array, to_unit
from photoagent_cli.settings import Settings

INPUT_EDGE = 768

_MEAN = np.array([0.48145466, 0.4578275, 0.40821073], np.float32)
_DEVIATION = np.array([0.26862954, 0.26130258, 0.27577711], np.float32)
# CLIP numbers 256 bytes from "!" on, the same at the end of a word, its merges, and then the start and the end.
_BYTES, _START, _END = 256, 49406, 49407
_WORD_END = "</w>"
_TEXT_LENGTH = 16


def propose_regions(picture: Array, model: str, settings: Settings) -> dict[str, Array]:
    """For a square 8-bit picture of `INPUT_EDGE`, 576 `boxes` as left, top, right and bottom from 0 to 1.
    A box's logit for a name is `weights @ embedding + biases`."""
    batch = np.ascontiguousarray(((to_unit(picture) - _MEAN) / _DEVIATION).transpose(2, 0, 1)[None])
    boxes, weights, biases = load_exported(model, settings, "owlvit-image", paired=False).run(batch)
    centres, halves = boxes[:, :2], boxes[:, 2:] / 2
    corners = np.hstack([centres - halves, centres + halves]).clip(0, 1)
    return {"boxes": corners, "weights": weights.astype(np.float16), "biases": biases[:, 0]}


def embed_text(text: str, model: str, settings: Settings) -> Array:
    ids = np.zeros((1, _TEXT_LENGTH), np.int64)
    tokens = [_START, *tokenize(text, model, settings)[: _TEXT_LENGTH - 2], _END]
    ids[0, : len(tokens)] = tokens
    return load_exported(model, settings, "owlvit-text", paired=False).run(ids)[0]


def tokenize(text: str, model: str, settings: Settings) -> list[int]:
    """CLIP's byte-pair encoding of the text's ASCII words and digits."""
    ranks, numbers = load_weights(model, settings, lambda _, merges: _read_merges(merges), kind=_read_merges)
    tokens = []
    for word in re.findall(r"[a-z]+|[0-9]", text.casefold()):
        parts = [*word[:-1], word[-1] + _WORD_END]
        while known := [(ranks[pair], index) for index, pair in enumerate(pairwise(parts)) if pair in ranks]:
            _, index = min(known)
            parts[index : index + 2] = [parts[index] + parts[index + 1]]
        tokens += [numbers[part] for part in parts]
    return tokens


def _read_merges(file: Path) -> tuple[dict[tuple[str, ...], int], dict[str, int]]:
    """Each pair's rank, and each token's number."""
    ranks = {tuple(line.split()): rank for rank, line in enumerate(file.read_text("utf-8").splitlines()[1:])}
    characters = {chr(code): code - ord("!") for code in range(ord("!"), ord("~") + 1)}
    endings = {character + _WORD_END: _BYTES + number for character, number in characters.items()}
    return ranks, characters | endings | {"".join(pair): 2 * _BYTES + rank for pair, rank in ranks.items()}
