"""Select a photo's subject: decide what belongs, find where it ends, and matte that edge at full size."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import cv2
import numpy as np

from photoagent_cli.doubts import Doubt
from photoagent_cli.imaging.geometry import downsample, resize_mask
from photoagent_cli.imaging.photo import Array, from_unit
from photoagent_cli.imaging.planes import soften
from photoagent_cli.imaging.tiles import Window
from photoagent_cli.vision.coarse import CoarseLogits, alone, coarse_logits, sigmoid, subject_window
from photoagent_cli.vision.confidence import assess, find_hidden
from photoagent_cli.vision.cords import propose_cords
from photoagent_cli.vision.features import overview_of, patch_features
from photoagent_cli.vision.matting import matte
from photoagent_cli.vision.outline import find_outline, load_outlining, unaided_outline
from photoagent_cli.vision.passes import VisionContext
from photoagent_cli.vision.plain_backdrop import separate_by_color
from photoagent_cli.vision.refinement import Refined, refine, smooth_faint_edges
from photoagent_cli.vision.saliency import AIDED_SIDE, salient_logits
from photoagent_cli.vision.selection import SelectedPixels

_SHORTEST_EDGE = 16
# No cut-out model sees more of the whole picture than this.
_OVERVIEW_EDGE = 1280
# These see 1,024 pixels and give their own soft edges, which refining would only harden.
_FINE_MODELS = ("birefnet", "bria", "isnet")


def select_subject(pixels: Array, model: str, context: VisionContext, *, with_features: bool) -> SelectedPixels:
    """The subject of 8-bit pixels, starting from a cut-out model's guess. Features and SAM correct that guess toward
    whole products, people and animals, which a model for clothes, say, must do without."""
    if min(pixels.shape[:2]) < _SHORTEST_EDGE:
        return _nothing(pixels)

    if with_features:
        with ThreadPoolExecutor(1) as meanwhile:
            # If this fails, the networks' use says why.
            meanwhile.submit(load_outlining, context.settings)
            overview = overview_of(pixels)
            features = patch_features(overview, context)
            salient = salient_logits(overview, model, context, AIDED_SIDE)
        coarse = propose_cords(overview, coarse_logits(features, salient))
    else:
        overview = downsample(pixels, max(pixels.shape) / _OVERVIEW_EDGE)
        features, coarse = None, alone(salient_logits(overview, model, context))
    if coarse.fused.max() <= 0:
        return _nothing(pixels)

    def outline_in(window: Window) -> Array:
        if features:
            return find_outline(pixels, coarse, features.late, window, context)
        return unaided_outline(coarse, pixels.shape, window)

    refined = _refine_whole(pixels, coarse, outline_in)
    confidence, doubts = assess(refined, coarse, pixels.shape)
    if model.startswith(_FINE_MODELS):
        cover = from_unit(sigmoid(coarse.salient), np.uint8)
        mask = cv2.resize(cover, pixels.shape[1::-1], interpolation=cv2.INTER_CUBIC)
    else:
        mask = _matte_window(pixels, refined)
    return SelectedPixels(mask, confidence, find_hidden(refined, pixels.shape) or doubts)


def select_subject_by_color(pixels: Array) -> SelectedPixels:
    """The subject of 8-bit pixels, with no weights but the package's own."""
    if min(pixels.shape[:2]) < _SHORTEST_EDGE:
        return _nothing(pixels)
    area, doubts = separate_by_color(pixels)
    if not area.any():
        return _nothing(pixels)
    guess = (soften(resize_mask(area.astype(np.float32), (320, 320)), 0.7) - 0.5) * 20
    coarse = alone(guess)
    mask = _matte_window(pixels, _refine_whole(pixels, coarse, partial(unaided_outline, coarse, pixels.shape)))
    return SelectedPixels(mask, 0 if doubts else 0.5, doubts)


def _refine_whole(pixels: Array, coarse: CoarseLogits, outline_in: Callable[[Window], Array]) -> Refined:
    """A second time, if the first window proves a poor fit."""
    window = subject_window(coarse, pixels.shape)
    refined = refine(pixels, coarse, window, outline_in(window))
    better = _widen(refined, pixels.shape) or _narrow(refined)
    return refine(pixels, coarse, better, outline_in(better)) if better else refined


def _widen(refined: Refined, shape: tuple[int, ...]) -> Window | None:
    """The window reaches the picture's edge where a cord or a leg leads out."""
    (rows, columns), logits = refined.window, refined.logits
    top, bottom, left, right = (rim.max() > 0 for rim in (logits[2], logits[-3], logits[:, 2], logits[:, -3]))
    wider = (
        slice(0 if top else rows.start, shape[0] if bottom else rows.stop),
        slice(0 if left else columns.start, shape[1] if right else columns.stop),
    )
    return None if wider == refined.window else wider


def _narrow(refined: Refined) -> Window | None:
    """A stray guess far from the subject leaves it too few of the networks' pixels."""
    rows, columns = refined.window
    shape = rows.stop - rows.start, columns.stop - columns.start
    down, across = subject_window(alone(np.where(refined.logits > 0, 9.0, -9.0)), shape)
    if refined.logits.max() <= 0 or (down.stop - down.start) * (across.stop - across.start) > shape[0] * shape[1] / 3:
        return None
    return (
        slice(rows.start + down.start, rows.start + down.stop),
        slice(columns.start + across.start, columns.start + across.stop),
    )


def _matte_window(pixels: Array, refined: Refined) -> Array:
    mask = np.zeros(pixels.shape[:2], np.uint8)
    mask[refined.window] = matte(pixels[refined.window], smooth_faint_edges(refined.logits))
    return mask


def _nothing(pixels: Array) -> SelectedPixels:
    return SelectedPixels(np.zeros(pixels.shape[:2], np.uint8), 0, (Doubt("no_subject"),))
