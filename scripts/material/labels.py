"""Each pixel's material. A garment's fabric is where its three colourways differ."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

import cv2
import numpy as np
from PIL import Image

from photoagent_cli.imaging.color import to_lab
from photoagent_cli.imaging.morphology import closing, connected_to, dilate, erode, label_components, opening
from photoagent_cli.imaging.photo import Array
from photoagent_cli.settings import load_settings
from photoagent_cli.tools.context import Context
from photoagent_cli.vision.saliency import salient_logits

EDGE = 900
UNSURE = 255
# A product's `main` material; `trim` of one other material; or the `rest`, which may be of several. A `fitting`, such
# as a leg, a sole or a buckle, is trim that would be told from the main material even in that one's colour.
Role = Literal["main", "trim", "fitting", "rest"]


class Material(NamedTuple):
    kind: str
    role: Role


BACKGROUND = Material("background", "rest")


@dataclass
class Labelled:
    pixels: Array
    # For each pixel, an index into `materials`, or UNSURE.
    index: Array
    # The first is the background.
    materials: list[Material]

    def add(self, area: Array, kind: str, role: Role) -> None:
        self.materials.append(Material(kind, role))
        self.index[area] = len(self.materials) - 1


def label_garment(data: Path, name: str) -> list[Labelled]:
    """Each colourway of one garment, with the wearer's body and other clothes told apart by colour and height."""
    photos = [load_rgba(path)[0] for path in sorted(data.glob(f"colourways/images/{name}-*"))]
    labs = np.stack([to_lab(cv2.GaussianBlur(photo, (0, 0), 0.7) / 255) for photo in photos])
    truth = load_rgba(data / f"colourways/truth/{name}.png")[0][..., 0] > 127
    spread = np.linalg.norm(np.ptp(labs, axis=0), axis=2)
    change = spread / np.median(spread[truth])
    person = _subject(np.min(photos, axis=0)) | truth
    light, red = labs[0, ..., 0], labs[0, ..., 1]
    chroma = np.hypot(red, labs[0, ..., 2])
    height = np.broadcast_to(np.arange(len(truth))[:, None], truth.shape)
    top, middle, hem = np.percentile(height[truth], [0.5, 50, 99.5])
    is_skin = opening(closing((red > 5.5) & (labs[0, ..., 2] > 4) & (chroma > 13) & ~truth, 3), 2)

    labels = Labelled(photos[0], np.zeros(truth.shape, np.uint8), [BACKGROUND])
    labels.add(person, "body", "rest")
    is_top = name[1] != "p" and name[1:3] != "sh"
    rest = person & ~is_skin & ~truth
    if is_top:
        labels.add(connected_to(_large(rest & (height > middle)), height > hem + 8), "bottom", "main")
        labels.add(_large(rest & (height > top + 30) & (height <= middle) & (chroma < 7) & (light > 42)), "top", "rest")
    else:
        labels.add(_large(rest & (height > max(hem - 90, 0.78 * EDGE))), "shoes", "main")
        labels.add(_large(rest & (height < middle) & (chroma < 6)), "bottom", "rest")
    labels.index[(labels.index == 1) & ~is_skin & ((height > middle) | (light > 35) | (not is_top))] = UNSURE
    kind = "top" if is_top else "bottom"
    # The true masks close over zips and cords, and have holes in deep folds.
    labels.index[closing(truth, 6) & ~truth & ~is_skin & person] = UNSURE
    labels.add(truth & (change > 0.3), kind, "main")
    labels.index[truth & (change <= 0.3)] = UNSURE
    labels.add(erode(truth, 3) & (change < 0.22) & (labs[..., 0].max(axis=0) > 22), kind, "rest")
    return [Labelled(photo, labels.index, labels.materials) for photo in photos]


def load_rgba(path: Path, edge: int = EDGE) -> tuple[Array, Array]:
    with Image.open(path) as file:
        picture = file.convert("RGBA")
    picture.thumbnail((edge, edge), Image.Resampling.LANCZOS)
    flat = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture)
    return np.array(flat.convert("RGB")), np.array(picture)[..., 3]


def _subject(pixels: Array) -> Array:
    """U2-Net's subject, with the finer outline that a white backdrop gives."""
    found = cv2.resize(salient_logits(pixels, "u2net", Context(load_settings())), pixels.shape[1::-1]) > 0
    if np.median(pixels[~found]) < 248:
        return found
    is_dark = pixels.min(axis=2) < 225
    return np.asarray((dilate(found, 5) & is_dark) | (erode(found, 2) & (pixels.min(axis=2) < 251)))


def _large(area: Array) -> Array:
    labels, stats = label_components(opening(area, 2))
    return np.asarray(dilate((labels > 0) & (stats[labels, 4] > 250), 2) & area)
