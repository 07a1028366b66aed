"""Products that look like what lies around others: screens and framed views, patterned goods, signs, tins and jars."""

from pathlib import Path

import cv2
import numpy as np

from photoagent_cli.imaging.morphology import bounding_window
from photoagent_cli.imaging.photo import Array, from_unit, to_unit
from photoagent_cli.imaging.planes import soften
from scripts.cutout.flats import draw_flat
from scripts.cutout.listings import ListingComposer
from scripts.cutout.overlays import Overlay


def draw_screen(composer: ListingComposer, view: Array) -> Array:
    """8-bit RGBA of a television, a tablet, a poster or a framed print that shows `view`."""
    width, height = composer.count(380, 760), composer.count(320, 560)
    scale = max(width / view.shape[1], height / view.shape[0]) * composer.between(1.01, 1.6)
    view = view[:: composer.sign(), :: composer.sign()] if composer.chance(0.2) else view[:, :: composer.sign()]
    shown = cv2.resize(view, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)[:height, :width]
    colors = composer.tint(to_unit(shown)) * composer.between(1, 1.25)
    rim = composer.color() * (0.15 if composer.chance(0.6) else 1)
    mount = np.full(3, 0.95), composer.count(15, 70) * composer.chance(0.2)
    for color, depth in mount, (rim, round(np.exp(composer.between(1, 3.4))) * composer.chance(0.85)):
        colors = cv2.copyMakeBorder(colors, *[depth] * 4, cv2.BORDER_CONSTANT, value=color.tolist())
    layer = _tilt(composer, np.dstack([colors.clip(0, 1), np.ones_like(colors[..., 0])]))
    layer = np.pad(layer, [(4, 200), (4, 4), (0, 0)])
    return _finish(composer.add_foot(layer) if composer.chance(0.35) else layer)


def dress(composer: ListingComposer, subject: Array, scene: Array) -> Array:
    """The subject in a pattern, or a rug or a towel of it."""
    if composer.chance(0.4):
        shape = composer.count(350, 700), composer.count(350, 700)
        folds = 1 + composer.between(0, 0.1) * composer.noise(shape, 6)
        layer = np.dstack([folds] * 3 + [np.ones(shape, np.float32)])
        hem = composer.count(4, 40) * composer.chance(0.5)
    else:
        layer, hem = to_unit(subject), 0
        light = soften(layer[..., :3].mean(axis=2), 1.5)
        layer[..., :3] = (light / np.percentile(light[layer[..., 3] > 0.5], 80).clip(0.05)).clip(0, 1.15)[..., None]
    side = 2 * max(layer.shape) // composer.count(1, 2)
    pattern = cv2.resize(composer.scenery((side, side), scene, composer.color()), (max(layer.shape),) * 2)
    layer[..., :3] *= pattern[: layer.shape[0], : layer.shape[1]] * layer[..., 3:]
    layer = cv2.copyMakeBorder(layer, *[hem] * 4, cv2.BORDER_CONSTANT, value=[*composer.color().tolist(), 1])
    return _finish(_tilt(composer, layer) if layer[..., 3].min() > 0.99 else layer)


def draw_sign(composer: ListingComposer, fonts: list[Path]) -> Array:
    """A pack, a book or a sticker that is mostly print."""
    flat = draw_flat(composer)
    layer = to_unit(cv2.resize(flat, None, fx=1.5, fy=1.5))
    sign = Overlay(composer.random, layer[..., :3], np.zeros_like(layer[..., 3]), fonts)
    for _ in range(composer.count(1, 4)):
        at = composer.random.normal(0.5, (0.05, 0.2)) * sign.cover.shape[::-1]
        sign.lay(sign.lettering(at, composer.between(20, 110), lines=composer.count(1, 2)), sign.ink())
    if composer.chance(0.4):
        sign.badge()
    return _finish(_tilt(composer, np.dstack([sign.colors * layer[..., 3:], layer[..., 3]])))


def draw_tin(composer: ListingComposer) -> Array:
    """A drum or a block, with a lid, a stopper or others on top."""
    colors, cover = np.zeros((1100, 900, 3), np.float32), np.zeros((1100, 900), np.float32)
    radius, tilt, row, color = composer.between(140, 300), composer.between(0.1, 0.38), 950.0, composer.color()
    for tallest in (330, 200, 150)[: composer.count(1, 3)]:
        row -= (height := tallest * composer.between(0.2, 1))
        colors, slab = composer.add_drum(colors, np.array([450, row]), radius, tilt, height, color)
        cover = np.maximum(cover, slab)
        radius *= composer.between(0.92, 1.05) if composer.chance(0.65) else composer.between(0.25, 0.5)
        color = composer.color() if composer.chance(0.6) else color * 0.95
    return _finish(np.dstack([colors, cover]))


def _tilt(composer: ListingComposer, layer: Array) -> Array:
    """Half of the time, as seen from aside."""
    if composer.chance(0.5):
        return layer
    height, width = layer.shape[:2]
    corners = np.float32([[0, 0], [width, 0], [width, height], [0, height]])
    moved = corners + composer.random.uniform(0, 130, (4, 2)).astype(np.float32)
    return cv2.warpPerspective(layer, cv2.getPerspectiveTransform(corners, moved), (width + 130, height + 130))


def _finish(layer: Array) -> Array:
    """From premultiplied floats to straight 8 bits."""
    layer = np.pad(layer[bounding_window(layer[..., 3] > 0)], [(4, 4), (4, 4), (0, 0)])
    return from_unit(np.dstack([layer[..., :3] / layer[..., 3:].clip(1e-3), layer[..., 3]]), np.uint8)
