"""Recolouring selects and analyses once for a photo; each new colour is then a table look-up."""

import hashlib
import json
from dataclasses import astuple
from functools import cache
from pathlib import Path

import numpy as np

from photoagent_cli.doubts import Doubt, Place
from photoagent_cli.imaging.color_names import RGB, product_color
from photoagent_cli.imaging.decode import load_photo
from photoagent_cli.imaging.geometry import shrink_to
from photoagent_cli.imaging.photo import Array, Mask, Photo, to_8bit
from photoagent_cli.tools.builtin.recolor import Recolor
from photoagent_cli.tools.builtin.recolor.glow import find_glow, recolor_glow
from photoagent_cli.tools.builtin.recolor.paint import paint, separate_areas, undye
from photoagent_cli.tools.builtin.recolor.prints import find_hidden_print
from photoagent_cli.tools.builtin.recolor.selection import Selection, select_pixels
from photoagent_cli.tools.context import Arrays, Context
from photoagent_cli.vision.coarse import objectness_logits
from photoagent_cli.vision.features import overview_of, patch_features


def apply(photo: Photo, params: Recolor, context: Context) -> Photo:
    asked = [params.from_, params.target, params.keep, [backend.name for backend in context.backends]]
    found = context.memo(f"material {asked}", lambda: _pack(select_pixels(photo, params, context)))
    confidence, doubts = json.loads(found["verdict"].tobytes())
    context.confidence = confidence
    context.doubts += [Doubt(code, values, place and Place(*place)) for code, values, place in doubts]
    mask = context.select(photo, found["mask"])

    color = _swatch_color(params.to) if isinstance(params.to, Path) else product_color(params.to)
    pixels = photo.pixels.copy()
    for window, area in separate_areas(photo.pixels, mask, found["mask"]):
        name = f"undyed {window} {hashlib.sha256(area.tobytes()).hexdigest()}"
        undyed = context.memo(name, lambda: undye(photo.pixels[window], area))  # noqa: B023
        paint(pixels[window], area, undyed, color, None if photo.subject is None else photo.subject[window])
    assert photo.subject is not None
    if glow := _glow(photo, mask, context):
        recolor_glow(pixels, mask, photo.subject, glow, color)
    if hidden := find_hidden_print(photo.pixels, pixels, mask, photo.subject):
        context.doubts.append(Doubt("recolor_hides_print", place=hidden))
    return photo.with_pixels(pixels)


def _glow(photo: Photo, mask: Mask, context: Context) -> Arrays:
    @cache
    def objectness() -> Array:
        return objectness_logits(patch_features(overview_of(to_8bit(photo.pixels)), context))

    # What lies under a cut-out's transparency is not seen.
    if photo.subject is None or photo.alpha is not None or not (mask > 127).any():
        return {}
    subject, name = photo.subject, f"glow {hashlib.sha256(mask.tobytes()).hexdigest()}"
    return context.memo(name, lambda: find_glow(photo.pixels, mask, subject, objectness))


def _pack(selection: Selection) -> Arrays:
    verdict = json.dumps([selection.confidence, [astuple(doubt) for doubt in selection.doubts]])
    return {"mask": selection.mask, "verdict": np.frombuffer(verdict.encode(), np.uint8)}


def _swatch_color(path: Path) -> RGB:
    """From the middle, since a swatch is often shot on a table."""
    swatch = shrink_to(load_photo(path), 128)
    rows, columns = swatch.height // 4, swatch.width // 4
    middle = to_8bit(swatch.pixels)[rows : swatch.height - rows, columns : swatch.width - columns]
    red, green, blue = np.median(middle, axis=(0, 1)).round().astype(int).tolist()
    return red, green, blue
