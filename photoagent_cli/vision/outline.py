"""The subject's outline, from SAM's decoder as it was tuned to read the coarse logits in place of clicks."""

import numpy as np

from photoagent_cli.backends.exported import load_exported
from photoagent_cli.imaging.photo import Array
from photoagent_cli.imaging.tiles import Window
from photoagent_cli.settings import Settings
from photoagent_cli.vision.coarse import CoarseLogits, crop_plane
from photoagent_cli.vision.passes import VisionContext
from photoagent_cli.vision.pointing import ENCODERS, POINTING_MODEL, SIDE, box_of, embed

# Written by scripts/cutout/train.py.
SUBJECT_DECODER = "sam2-subject"
OUTLINE_SIDE, PATCHES_ALONG = SIDE // 4, SIDE // 16


def find_outline(pixels: Array, coarse: CoarseLogits, patches: Array, window: Window, context: VisionContext) -> Array:
    """Square logits that span `window` of 8-bit pixels. `patches` are the picture's late features."""
    *inputs, planes = outline_input(pixels, coarse, patches, window, context)
    decoder = load_exported(POINTING_MODEL, context.settings, SUBJECT_DECODER)
    return np.asarray(decoder.run(*(each[None] for each in (*inputs, planes, corners_of(planes[-1]))))[0][0, 0])


def load_outlining(settings: Settings) -> None:
    """Load the networks that `find_outline` runs, ahead of their use."""
    for graph in ENCODERS[SIDE], SUBJECT_DECODER:
        load_exported(POINTING_MODEL, settings, graph)


def unaided_outline(coarse: CoarseLogits, shape: tuple[int, ...], window: Window) -> Array:
    """What stands in for an outline without SAM."""
    return crop_plane(coarse.fused, shape, window, (OUTLINE_SIDE, OUTLINE_SIDE))


def outline_input(
    pixels: Array, coarse: CoarseLogits, patches: Array, window: Window, context: VisionContext
) -> list[Array]:
    """Channels first: SAM's three embeddings of the window, then the features and the coarse logits under it."""
    embeddings = [embedding[0] for embedding in embed(pixels[window], context)]
    down, across = map(_blend_weights, window, pixels.shape, patches.shape)
    features = np.einsum("yr,rck,xc->kyx", down, patches, across, optimize=True)
    planes = np.stack([crop_plane(plane, pixels.shape, window, (OUTLINE_SIDE, OUTLINE_SIDE)) for plane in coarse])
    return [*embeddings, np.ascontiguousarray(features), planes]


def corners_of(logits: Array) -> Array:
    """The top left and bottom right of what the logits hold, in shares of them."""
    left, top, across, down = box_of(logits >= min(0, logits.max()))
    return np.array([[left, top], [left + across, top + down]], np.float32)


def _blend_weights(span: slice, pixels: int, cells: int) -> Array:
    """A matrix that interpolates a row of cells to SAM's patches within `span`."""
    centres = np.linspace(span.start, span.stop, 2 * PATCHES_ALONG + 1)[1::2] * cells / pixels - 0.5
    return np.asarray(np.maximum(1 - np.abs(centres.clip(0, cells - 1)[:, None] - np.arange(cells)), 0), np.float32)
