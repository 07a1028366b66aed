"""A cut-out from pixels alone: look, look again where that helps, then refine the edge at full size."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from photoagent_cli.imaging.photo import Array, Mask, from_unit
from photoagent_cli.tools.context import Context
from photoagent_cli.tools.subject import network
from photoagent_cli.tools.subject.backdrop import Backdrop
from photoagent_cli.tools.subject.choice import CLASSICAL
from photoagent_cli.tools.subject.classical import odds_without_network
from photoagent_cli.tools.subject.confidence import NO_SUBJECT, doubts_about
from photoagent_cli.tools.subject.fields import Window, grown, overlap, shrunk, window_around
from photoagent_cli.tools.subject.loops import filled_loop
from photoagent_cli.tools.subject.matte import matte, to_colors
from photoagent_cli.tools.subject.outline import outline

# Decisions are made on a copy this long, where one of U2-Net's pixels spans about four.
_WORKING_EDGE = 1200
_SHORTEST_EDGE = 16
# As a share of the subject's area.
_MOST_LEFT_OUT = 0.15
# These see 1,024 pixels and give their own soft edges, which refining would only harden.
_FINE_MODELS = ("birefnet", "bria", "isnet")


@dataclass(frozen=True)
class _Look:
    """What one pass made of the working copy."""

    pixels: Array
    colors: Array
    odds: Array
    backdrop: Backdrop | None
    doubts: list[str]

    @property
    def subject(self) -> Array:
        return self.odds > 0


def cut_out(pixels: Array, model: str, context: Context) -> tuple[Mask, list[str]]:
    """The mask of 8-bit pixels, empty if they show no subject, and the reasons to doubt it."""
    mask = np.zeros(pixels.shape[:2], np.uint8)
    small = _working_copy(pixels)
    if min(small.shape[:2]) < _SHORTEST_EDGE:
        return mask, [NO_SUBJECT]
    if context.uses(CLASSICAL.name):
        colors = to_colors(small)
        odds, doubts = odds_without_network(small, colors)
        return _refined(pixels, colors, odds), doubts

    look = _with_pale_parts(_look(small, small, model, context), model, context)
    window: Window = np.s_[:, :]
    if closer := _closer_look(pixels, look, model, context):
        look, window = closer
    if model.startswith(_FINE_MODELS):
        cover = from_unit(1 / (1 + np.exp(-look.odds)), np.uint8)
        mask[window] = cv2.resize(cover, mask[window].shape[::-1], interpolation=cv2.INTER_CUBIC)
    else:
        mask[window] = _refined(pixels[window], look.colors, _with_open_loop(look, model, context))
    return mask, look.doubts


def _working_copy(pixels: Array) -> Array:
    return shrunk(pixels, max(pixels.shape) / _WORKING_EDGE)


def _odds(pixels: Array, model: str, context: Context) -> Array:
    context.checkpoint()
    chance = np.clip(network.predict(pixels, model, context.settings), 1e-5, 1 - 1e-5)
    context.checkpoint()
    odds: Array = np.log(chance / (1 - chance))
    return cv2.resize(odds, pixels.shape[1::-1], interpolation=cv2.INTER_CUBIC)


def _look(pixels: Array, shown: Array, model: str, context: Context) -> _Look:
    """The network sees `shown`; all else is judged on `pixels`."""
    odds = _odds(shown, model, context)
    colors = to_colors(pixels)
    backdrop = Backdrop.find(colors, odds < 0)
    if backdrop and not model.startswith(_FINE_MODELS):
        odds = backdrop.corrected(odds)
    doubts = doubts_about(pixels, odds, backdrop)
    if backdrop and (left_out := backdrop.left_out(odds > 0)).sum() > _MOST_LEFT_OUT * np.count_nonzero(odds > 0):
        # A part or a prop: only a person can tell, and a part that is lost does more harm.
        np.maximum(odds, 3, out=odds, where=left_out)
        doubts = ["something that the cut-out model left out was kept, and may not be part of the subject"]
    return _Look(pixels, colors, odds, backdrop, doubts)


def _with_pale_parts(first: _Look, model: str, context: Context) -> _Look:
    """Networks overlook white on white, but see it once the backdrop is turned down to mid grey."""
    if not first.doubts or not first.backdrop or first.backdrop.level < 0.7:
        return first
    gamma = min(np.log(0.6) / np.log(min(first.backdrop.level, 0.99)), 4)
    darkened = cv2.LUT(first.pixels, from_unit(np.linspace(0, 1, 256) ** gamma, np.uint8))
    second = _look(first.pixels, darkened, model, context)
    added, lost = second.subject & ~first.subject, first.subject & ~second.subject
    if added.sum() <= 0.1 * first.subject.sum() or lost.sum() > 0.1 * first.subject.sum():
        return first
    # Darkening brings out shadows too.
    is_pale = np.median(first.backdrop.light[added]) > 0.85
    return second if is_pale else replace(second, doubts=first.doubts)


def _closer_look(pixels: Array, wide: _Look, model: str, context: Context) -> tuple[_Look, Window] | None:
    """A small subject gets few of the network's pixels, so it is shown again on its own."""
    if not wide.subject.any():
        return None
    breadth = max(wide.subject[window_around(wide.subject, 0)].shape)
    near = window_around(wide.odds > -2, breadth // 3 + _SHORTEST_EDGE)
    if wide.subject[near].size > wide.subject.size / 4:
        return None
    window = _scaled(near, wide.odds.shape, pixels.shape)
    small = _working_copy(np.ascontiguousarray(pixels[window]))
    close = _look(small, small, model, context)
    # Up close, a network may take a label or a face for the subject.
    agrees = overlap(cv2.resize(wide.odds[near], close.odds.shape[::-1]) > 0, close.subject) > 0.7
    return (close, window) if agrees and len(close.doubts) <= len(wide.doubts) else None


def _with_open_loop(look: _Look, model: str, context: Context) -> Array:
    """The look's odds. By colour, the gap in a handle is like a white label on white; up close the network can tell."""
    patch = None if look.doubts else filled_loop(look.colors, look.odds)
    if patch is None:
        return look.odds
    near = window_around(patch, max(patch[window_around(patch, 0)].shape))
    close = _odds(np.ascontiguousarray(look.pixels[near]), model, context)
    around = look.subject[near] & ~patch[near]
    if np.median(close[patch[near]]) > 0 or np.mean(close[around] > 0) < 0.5:
        return look.odds
    odds = look.odds.copy()
    np.minimum(odds[near], close, out=odds[near], where=grown(patch[near], 6))
    return odds


def _refined(pixels: Array, colors: Array, odds: Array) -> Mask:
    mask = np.zeros(pixels.shape[:2], np.uint8)
    if (odds > 0).any():
        near = window_around(odds > -4, 24)
        colors, window = np.ascontiguousarray(colors[near]), _scaled(near, odds.shape, pixels.shape)
        mask[window] = matte(pixels[window], colors, outline(colors, odds[near]))
    return mask


def _scaled(window: Window, shape: tuple[int, ...], to_shape: tuple[int, ...]) -> Window:
    rows, columns = (
        slice(round(span.start * to_shape[axis] / shape[axis]), round(span.stop * to_shape[axis] / shape[axis]))
        for axis, span in enumerate(window)
    )
    return rows, columns
