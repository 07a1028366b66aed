"""Where the subject ends: a small network weighs its outline against the colours on each side."""

import math
from typing import NamedTuple

import cv2
import numpy as np

from photoagent_cli.backends.onnx import load_packaged
from photoagent_cli.imaging.geometry import resize_mask
from photoagent_cli.imaging.morphology import connected_to, dilate, erode
from photoagent_cli.imaging.photo import Array
from photoagent_cli.imaging.planes import nearby_mean, ramp, soften
from photoagent_cli.imaging.tiles import Window
from photoagent_cli.vision.coarse import TRAINED, CoarseLogits, crop_plane

REFINEMENT_GRAPH = TRAINED / "refinement.onnx"
# The subject and its margin are seen at this area, in sides that the network can halve four times.
_AREA = 640 * 640
_STRIDE = 16
_LONGEST_SIDE = 2048
# Of Y, Cr and Cb, in levels of 255 squared.
_NOISE_VARIANCE = np.array([6, 3, 3], np.float32)
_BINS = 32
_CONVINCING = 2
# In logits a pixel, and in pixels.
_FAINT_SLOPE, _WOBBLE = 0.9, 5


class Refined(NamedTuple):
    """The planes span `window` of the picture."""

    window: Window
    # The logits that were refined, at a size of their own.
    outline: Array
    logits: Array
    # Logits that something in front hides the subject there.
    hidden: Array


def refine(pixels: Array, coarse: CoarseLogits, window: Window, outline: Array) -> Refined:
    planes = refinement_input(pixels, coarse, window, outline)
    logits, hidden = load_packaged(REFINEMENT_GRAPH).run(planes[None])[0][0]
    return Refined(window, outline, _drop_weak_islands(logits, planes), hidden)


def refinement_input(pixels: Array, coarse: CoarseLogits, window: Window, outline: Array) -> Array:
    part = pixels[window]
    scale = math.sqrt(_AREA / (part.shape[0] * part.shape[1]))
    height, width = (min(max(round(side * scale / _STRIDE), 2) * _STRIDE, _LONGEST_SIDE) for side in part.shape[:2])
    salient, objectness = (crop_plane(plane, pixels.shape, window, (width, height)) for plane in coarse[:2])
    return compare_sides(resize_mask(part, (width, height)), cv2.resize(outline, (width, height)), salient, objectness)


def compare_sides(pixels: Array, guess: Array, salient: Array, objectness: Array) -> Array:
    """Planes of about -2 to 2, channels first: the earlier logits, then how each pixel's colour fits either side."""
    levels = cv2.cvtColor(pixels, cv2.COLOR_RGB2YCrCb)
    colors = np.ascontiguousarray(levels.transpose(2, 0, 1), np.float32)

    sparse, sparse_logits = np.ascontiguousarray(levels[::4, ::4]), guess[::4, ::4]
    inside, outside = erode(sparse_logits > 1.5, 1), erode(sparse_logits < -2.5, 1)
    front, front_spread, front_fit = _fit_side(colors, sparse, inside + np.float32(0.01) * (sparse_logits > 0))
    back, back_spread, back_fit = _fit_side(colors, sparse, outside + np.float32(1e-4))
    off_front, off_back, contrast = colors - front, colors - back, front - back
    # A shadow scales the background's chroma with its luma, so it has no tint.
    light = (colors[0] + 4) / (back[0] + 4)
    tint = colors[1:] - 128 - light * (back[1:] - 128)
    cover = (off_back * contrast).sum(axis=0) / (np.square(contrast).sum(axis=0) + 30)
    planes = [
        guess / 5,
        salient / 8,
        objectness / 5,
        colors[0] / 128 - 1,
        _compress(colors[0] - soften(colors[0], 2), 2),
        *_compress(off_back, 4),
        *(_log_length(offsets) for offsets in (off_back, off_front, tint)),
        front_spread,
        back_spread,
        (front_fit - back_fit) / 10,
        _color_odds(levels, sparse, inside, outside) / 4,
        2 * cover - 1,
    ]
    stacked = np.stack(planes)
    return np.clip(stacked, -3, 3, out=stacked)


def smooth_faint_edges(logits: Array) -> Array:
    """Where the logits cross zero gently, the picture shows no edge, and the outline's wobble is noise."""
    slope = cv2.magnitude(*(cv2.Sobel(soften(logits, 1), cv2.CV_32F, *axes, scale=1 / 8) for axes in ((1, 0), (0, 1))))
    is_faint = ramp(cv2.dilate(slope, np.ones((7, 7), np.uint8)), 2 * _FAINT_SLOPE, _FAINT_SLOPE)
    smooth = soften(logits.clip(-6, 6), _WOBBLE)
    # A cord or a slit would be smoothed away.
    is_thin = np.where(logits > 0, erode(smooth < 0, _WOBBLE), erode(smooth > 0, _WOBBLE))
    return np.asarray(logits + soften(is_faint * ~dilate(is_thin, 2 * _WOBBLE), 2) * (smooth - logits))


def _drop_weak_islands(logits: Array, planes: Array) -> Array:
    """Hysteresis: a separate piece or a hole stays only if the network is convinced of some of it."""
    guess, salient, objectness = 5 * planes[0], planes[1], 5 * planes[2]
    # A piece must look a little like a thing, which a leaf on the ground does not. A string is too thin to look like
    # one, so there the two other opinions decide.
    pieces = (logits > _CONVINCING) & ((objectness > -1) | ((salient > 0) & (guess > 0)))
    # A hole takes more where the outline was sure: it may be a label of the backdrop's colour.
    holes = logits < -_CONVINCING - 0.25 * guess.clip(0)
    for side, seeds in (1, pieces), (-1, holes):
        if seeds.any():
            area = side * logits > 0
            logits = np.where(area & ~connected_to(area, seeds), np.float32(-side * _CONVINCING), logits)
    return logits


def _fit_side(colors: Array, sparse: Array, weights: Array) -> tuple[Array, Array, Array]:
    """The mean colour of the weighted pixels near each place, their log spread, and each pixel's log likelihood."""
    values = sparse.astype(np.float32)
    mean, square = (nearby_mean(moment, weights + 1e-9, halvings=1, reach=0.3) for moment in (values, values**2))
    variance = np.maximum(square - mean**2, 0) + _NOISE_VARIANCE
    small = [*cv2.split(mean), *cv2.split(1 / variance), np.log(variance).sum(axis=2)]
    full = np.stack([cv2.resize(plane, colors.shape[:0:-1]) for plane in small])
    # Student's t with 4 degrees of freedom: a real surface has more odd pixels than a Gaussian allows.
    fit = -0.5 * full[6] - 3.5 * np.log(1 + (np.square(colors - full[:3]) * full[3:6]).sum(axis=0) / 4)
    return full[:3], full[6] / 6 - 2, fit


def _color_odds(levels: Array, sparse: Array, inside: Array, outside: Array) -> Array:
    """The log ratio of how common each pixel's colour is in the whole of each side."""
    shares = []
    for side in inside, outside:
        counts = cv2.calcHist([sparse], [0, 1, 2], side.view(np.uint8), [_BINS] * 3, [0, 256] * 3)
        shares.append(soften(counts, 0.6) / (side.sum() + 1) + 1e-4)
    luma, red, blue = cv2.split((levels // (256 // _BINS)).astype(np.uint16))
    return np.asarray(np.log(shares[0] / shares[1], dtype=np.float32).take((luma * _BINS + red) * _BINS + blue))


def _compress(differences: Array, knee: float) -> Array:
    """A faint edge must count for nearly as much as a strong one."""
    return np.asarray(np.copysign(np.log(1 + np.abs(differences) / knee), differences) / 2)


def _log_length(vectors: Array) -> Array:
    return np.asarray(np.log(np.square(vectors).sum(axis=0) + 2) / 3 - 1.7)
