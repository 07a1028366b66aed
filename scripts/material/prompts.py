"""Label the materials of a photo from prompts, which are layers painted in order on the picture that `framed` gives.

    kind: bag
    layers:
      - {is: main}
      - {is: straps, box: [40, 10, 620, 380], at: [[90, 200]], not: [[300, 300]]}
      - {is: rest, polygon: [[410, 500], [470, 500], [470, 560]], light: [60, 100]}

`is` names the material: `main`, `main2` and so on for further products, `body`, `rest` for assorted trim, `unsure`,
`background`, `fitting` for legs, soles or buckles, or any other name for trim of one material. A layer may give its
own `kind`. It covers the subject, narrowed by each of these that it has:

    selected             what the shipped networks take for the main material
    box, at, not         what SAM 2.1 finds for a box and for points on and off the thing
    rect, polygon        that area
    over                 pixels that are so far of the named material
    light, chroma, hue   ranges in CIELAB
    like, unlike         pixels nearer in colour to one of the first points than to any of the second

With `grow` it is then widened by that many pixels, and with `anywhere` it may reach outside the subject.
"""

from pathlib import Path
from typing import Any

import cv2
import numpy as np

from photoagent_cli.doubts import Place
from photoagent_cli.imaging.color import to_lab
from photoagent_cli.imaging.morphology import bounding_window, dilate
from photoagent_cli.imaging.photo import Array, Photo
from photoagent_cli.imaging.planes import soften
from photoagent_cli.vision.material.matte import matte_material
from photoagent_cli.vision.material.select import kind_weights, select_material
from photoagent_cli.vision.material.view import view_subject
from photoagent_cli.vision.passes import VisionContext, resize_for_network
from photoagent_cli.vision.pointing import propose_masks
from scripts.material.labels import BACKGROUND, EDGE, UNSURE, Labelled, Material, Role, load_rgba

Layer = dict[str, Any]
_ROLES: dict[str, Role] = {"main": "main", "fitting": "fitting", "rest": "rest", "body": "rest"}


def framed(path: Path, masks: Path) -> tuple[Array, Array]:
    """The subject and a margin, EDGE long, and its area: from transparency, or else from the cut-out's labels."""
    pixels, alpha = load_rgba(path, 2400)
    if path.parent.name != "cutouts":
        mask = cv2.imread(masks / f"{path.stem}.png", cv2.IMREAD_GRAYSCALE)
        alpha = np.full_like(alpha, 255) if mask is None else cv2.resize(mask, alpha.shape[::-1])
    extent = max(side.stop - side.start for side in bounding_window(alpha > 200))
    window = bounding_window(alpha > 200, extent // 9)
    width, height = (round(side * EDGE / max(alpha[window].shape)) for side in alpha[window].shape[::-1])
    least = 200 if path.parent.name == "cutouts" else 127
    return resize_for_network(pixels[window], (width, height)), cv2.resize(alpha[window], (width, height)) > least


def label_photo(pixels: Array, subject: Array, prompts: dict[str, Any], context: VisionContext) -> Labelled:
    lab = to_lab(cv2.GaussianBlur(pixels, (0, 0), 0.7) / 255)
    labels = Labelled(pixels, np.zeros(subject.shape, np.uint8), [BACKGROUND])
    numbers = {"background": 0, "unsure": UNSURE}
    for layer in prompts["layers"]:
        name = layer["is"]
        if name not in numbers:
            numbers[name] = len(labels.materials)
            role = next((role for start, role in _ROLES.items() if name.startswith(start)), "trim")
            labels.materials.append(Material("body" if name == "body" else layer.get("kind", prompts["kind"]), role))
        reach = subject | ("anywhere" in layer)
        if "over" in layer:
            reach &= labels.index == numbers[layer["over"]]
        area = reach & _place(pixels, layer, context) & _colors(lab, layer)
        if "selected" in layer:
            area &= _selected(pixels, subject, context)
        labels.index[dilate(area, layer["grow"]) & reach if "grow" in layer else area] = numbers[name]
    return labels


def _selected(pixels: Array, subject: Array, context: VisionContext) -> Array:
    mask = subject.astype(np.uint8) * 255
    view, selected = view_subject(pixels, mask, context), np.zeros(subject.shape, bool)
    material = select_material(view, kind_weights(view, None), None, context.settings)
    assert material is not None
    chance, limit = (soften(dilate(material.area.inside, reach), 0.6) for reach in (0, 8))
    part = Photo(pixels[view.window], subject=mask[view.window])
    selected[view.window] = matte_material(part, chance, limit, material.tint) > 127
    return selected


def _place(pixels: Array, layer: Layer, context: VisionContext) -> Array:
    size = np.array(pixels.shape[1::-1])
    area = np.ones(pixels.shape[:2], bool)
    if "box" in layer or "at" in layer:
        keep, drop = ([(x / size[0], y / size[1]) for x, y in layer.get(key, [])] for key in ("at", "not"))
        corners = np.reshape(layer.get("box", [0] * 4), (2, 2)) / size
        box = Place(*corners[0], *(corners[1] - corners[0])) if "box" in layer else None
        logits = propose_masks(pixels, context, keep=keep, drop=drop, box=box)[0].logits
        area &= cv2.resize(logits, size.tolist(), interpolation=cv2.INTER_CUBIC) > 0
    if "rect" in layer:
        left, top, right, bottom = layer["rect"]
        area[:top] = area[bottom:] = area[:, :left] = area[:, right:] = False
    if "polygon" in layer:
        area &= cv2.fillPoly(np.zeros(area.shape, np.uint8), [np.array(layer["polygon"], np.int32)], 1) > 0
    return area


def _colors(lab: Array, layer: Layer) -> Array:
    light, red, yellow = np.moveaxis(lab, -1, 0)
    measures = {"light": light, "chroma": np.hypot(red, yellow), "hue": np.degrees(np.arctan2(yellow, red))}
    area = np.ones(light.shape, bool)
    for name in measures.keys() & layer.keys():
        low, high = layer[name]
        area &= (measures[name] - low) % 360 <= (high - low) % 360
    if "like" in layer:
        near, far = (
            np.min([np.linalg.norm((lab - lab[y, x]) * (0.6, 1, 1), axis=2) for x, y in layer[key]], axis=0)
            for key in ("like", "unlike")
        )
        area &= near < far
    return area
