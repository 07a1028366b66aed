"""Which pixels a step's words mean, and what is doubtful about them."""

from dataclasses import dataclass, field

import cv2
import numpy as np

from photoagent_cli.doubts import Doubt
from photoagent_cli.imaging.blending import flatten
from photoagent_cli.imaging.geometry import crop
from photoagent_cli.imaging.morphology import bounding_window, closing, dilate, erode
from photoagent_cli.imaging.photo import Array, Mask, Photo, to_unit
from photoagent_cli.imaging.planes import ramp, soften
from photoagent_cli.tools.builtin.recolor import Recolor
from photoagent_cli.tools.builtin.recolor.words import color_named, garment_kinds, needs_finder, trim_named
from photoagent_cli.tools.context import Context
from photoagent_cli.tools.places import place_in_window
from photoagent_cli.vision.material.confidence import LEAST_CONFIDENCE, judge_area
from photoagent_cli.vision.material.matte import matte_material
from photoagent_cli.vision.material.select import Material, kind_weights, select_material
from photoagent_cli.vision.material.view import View, view_subject

# Another material that scores this share of the chosen one might have been meant. On a person it is another garment.
_RIVAL, _WORN_RIVAL = 0.6, 0.5
# In pixels of the view.
_REACH = 8


@dataclass
class Selection:
    mask: Mask
    confidence: float = 0
    doubts: list[Doubt] = field(default_factory=list)


def select_pixels(photo: Photo, params: Recolor, context: Context) -> Selection:
    assert photo.subject is not None
    selection = Selection(np.zeros((photo.height, photo.width), np.uint8))
    kinds = garment_kinds(params.target) if params.target else None
    color = params.from_ or (color_named(params.target) if params.target and kinds else None)
    absent = _absence(params, color)
    if not (photo.subject > 127).any():
        return Selection(selection.mask, 0, [absent])
    view = view_subject(flatten(photo, (255, 255, 255)).pixels, photo.subject, context)
    free = np.ones_like(view.subject)
    for words in params.keep or ():
        free *= 1 - _kept(words, photo, view, selection, context)
    material = select_material(view, kind_weights(view, kinds) * free, color, context.settings)
    if material is None or not ((chance := soften(material.area.inside, 0.6) * free) > 0.5).any():
        return Selection(selection.mask, 0, [absent])
    context.checkpoint()

    rows, columns = view.window
    part = crop(photo, (columns.start, rows.start, columns.stop, rows.stop))
    selection.mask[view.window] = matte_material(part, chance, _limit(chance, view, material) * free, material.tint)
    selection.confidence, suspect = judge_area(view, material.area)
    if material.rivalry > (_WORN_RIVAL if view.is_worn else _RIVAL):
        selection.confidence = min(selection.confidence, 1 / (1 + material.rivalry), LEAST_CONFIDENCE)
        selection.doubts.append(Doubt("recolor_rival", place=place_in_window(material.rival, view.window, photo.size)))
    elif selection.confidence < LEAST_CONFIDENCE:
        selection.doubts.append(Doubt("recolor_outline", place=place_in_window(suspect, view.window, photo.size)))
    selection.doubts += [
        Doubt("recolor_keep", {"words": words}, place_in_window(chance > 0.5, view.window, photo.size))
        for words in params.keep or ()
        if not _has_stayed(words, chance > 0.5, view)
    ]
    return selection


def _limit(chance: Array, view: View, material: Material) -> Array:
    """The finer look may add to the selection only close by, and not at all on skin and hair."""
    beside, near = (soften(dilate(chance > 0.5, reach), 0.6) for reach in (1, _REACH))
    return np.asarray(np.maximum(beside, near * ramp(material.area.body, 0.3, 0.05) if view.is_worn else near))


def _absence(params: Recolor, color: str | None) -> Doubt:
    if color:
        return Doubt("recolor_no_color", {"color": color})
    return Doubt("recolor_no_target", {"words": params.target}) if params.target else Doubt("recolor_no_product")


def _kept(words: str, photo: Photo, view: View, selection: Selection, context: Context) -> Array:
    """What must stay, over the view. Trim is another material, which stays by itself."""
    if needs_finder(words):
        from photoagent_cli.tools.finding.find import find_things

        known = len(context.doubts)
        found = find_things(photo, words, context)[view.window]
        # They are stored with the selection.
        selection.doubts += map(Doubt.of, context.doubts[known:])
        del context.doubts[known:]
        return to_unit(cv2.resize(found, view.subject.shape[::-1], interpolation=cv2.INTER_AREA))
    kinds, color = garment_kinds(words), color_named(words)
    allowed = kind_weights(view, kinds) if kinds else np.ones_like(view.subject)
    material = select_material(view, allowed, color, context.settings) if kinds or color else None
    return material.area.inside.astype(np.float32) if material else np.zeros_like(view.subject)


def _has_stayed(words: str, chosen: Array, view: View) -> bool:
    """Whether something that could be the named trim lies outside the selection."""
    product = (view.subject > 0.5) & (view.body < 0.2)
    match trim_named(words):
        case "within":
            enclosed = erode(closing(chosen, 60) & product, 4) & ~chosen
            return int(enclosed.sum()) > 30
        case "below":
            rows = bounding_window(product & dilate(chosen, 80))[0]
            lowest = np.s_[rows.stop - 1 - (rows.stop - rows.start) // 16 : rows.stop]
            return bool(chosen[lowest].sum() < 0.3 * product[lowest].sum())
    return True
