"""Real materials, with their folds, seams and gloss, on which made-up trim is laid."""

from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from benchmarks.recolor import garments, open_photo, recolored
from photoagent_cli.imaging.blending import flatten
from photoagent_cli.imaging.geometry import shrink_to
from photoagent_cli.imaging.morphology import bounding_window, dilate, erode
from photoagent_cli.imaging.photo import Array, Photo, from_unit, to_8bit
from photoagent_cli.imaging.planes import soften
from scripts.material.labels import UNSURE, label_garment, load_rgba

# Products on which `recolor` was seen to take in no fine trim, so that its selection can be their label.
PLAIN = (
    "backpack-02 backpack-04 backpack-05 poop-emoji-00 poop-emoji-03 poop-emoji-04 fancy-boot-02 fancy-boot-05 "
    "robot-toy-00 robot-toy-03 mb03-black-0 mb05-black-0 wb01-black-0 ug07-bk-0 ug02-bk-0 ug05-gr-0 stability-ball "
    "stability-ball-pink stability-ball-gray yoga-brick mg03-br-0 mg04-bk-0 wg01-bk-0 wg02-bk-0 wg09-gr-0 "
    "bag-green 716024 483198 571169 chair-black sofa-tan beanie-1 beanie-2 blue-polygon-tee-back "
    "dark-polygon-tee-back dash-tee-back grey-hoodie apple-drink bean-drink 1299748 dog2-00"
)
_EDGE = 1600


class Swatch(NamedTuple):
    pixels: Array
    # These three are 8-bit: the material's share of each pixel, how far that is known, and the subject's mask.
    cover: Array
    weight: Array
    subject: Array


def product_swatch(data: Path, name: str) -> Swatch:
    photo, context = open_photo(next(data.glob(f"*/*{name}.*")))
    recolored(photo, "navy", context)
    assert context.selection is not None and photo.subject is not None
    window = bounding_window(photo.subject > 127, 40)
    pixels = shrink_to(Photo(to_8bit(flatten(photo, (255, 255, 255)).pixels[window])), _EDGE).pixels
    cover, subject = (cv2.resize(plane[window], pixels.shape[1::-1]) for plane in (context.selection, photo.subject))
    cover = cover if photo.alpha is None else np.minimum(cover, subject)
    is_edge = dilate(cover > 127, 4) & ~erode(cover > 127, 4)
    return Swatch(pixels, cover, from_unit(1 - 0.85 * is_edge, np.uint8), subject)


def garment_swatches(data: Path) -> list[Swatch]:
    swatches = []
    for name in garments(data, held_out=False):
        labels = label_garment(data, name)[0]
        photos = [load_rgba(path, _EDGE)[0] for path in sorted(data.glob(f"colourways/images/{name}-*"))]
        index = cv2.resize(labels.index, photos[0].shape[1::-1], interpolation=cv2.INTER_NEAREST_EXACT)
        fabric = index == len(labels.materials) - 2
        # Labels are of a smaller copy, and the shop's masks close over fine trim.
        is_edge = dilate(fabric, 4) & ~erode(fabric, 4)
        is_unsure = (index == UNSURE) & dilate(fabric, 12)
        planes = soften(fabric, 1), (1 - 0.97 * is_edge) * ~is_unsure, soften(index > 0, 1)
        window = bounding_window(fabric, 60)
        cover, weight, subject = (from_unit(plane[window], np.uint8) for plane in planes)
        swatches += [Swatch(photo[window].copy(), cover, weight, subject) for photo in photos]
    return swatches
