"""Turn labelled photos into many training scenes: other dyes, skin tones, prints, outfits, backdrops and light."""

import colorsys
from copy import deepcopy

import cv2
import numpy as np
from numpy.random import Generator

from photoagent_cli.imaging.color import LUMINANCE, linear_pixels, to_lab, to_linear, to_srgb
from photoagent_cli.imaging.morphology import bounding_window, dilate
from photoagent_cli.imaging.photo import Array, from_unit
from scripts.material.labels import BACKGROUND, UNSURE, Labelled, Material

TOP, _TROUSERS, BODY = Material("top", "main"), Material("bottom", "main"), Material("body", "rest")
_SKIN_TONES = np.array([(246, 215, 195), (226, 175, 145), (198, 140, 105), (150, 98, 68), (98, 62, 44), (56, 38, 30)])
_ENCODE = from_unit(to_srgb(np.linspace(0, 1, 4096)), np.uint8)


def dress_up(top: Labelled, legs: Labelled, random: Generator) -> Labelled:
    """A whole figure from two half-length photos: in a top and trousers, a top and a skirt, or a dress."""
    own_trousers = top.index == top.materials.index(_TROUSERS)
    trousers = legs.index == legs.materials.index(_TROUSERS)
    if own_trousers.sum() < 3000:
        return top
    hips, rows = bounding_window(own_trousers), bounding_window(trousers)[0]
    waist = bounding_window(trousers[rows.start : rows.start + 110])[1]
    zoom = (hips[1].stop - hips[1].start) / (waist.stop - waist.start)
    height, width = top.index.shape
    level = hips[0].start - 70
    size = width, int(level + zoom * (height - rows.start))
    move = np.array([[zoom, 0, hips[1].start - zoom * waist.start], [0, zoom, level - zoom * rows.start]])
    figure = Labelled(np.full((*size[::-1], 3), 255, np.uint8), np.zeros(size[::-1], np.uint8), top.materials[:1])
    lower = deepcopy(legs)
    lower.index[: rows.start + 230][~trousers[: rows.start + 230]] = 0
    _paste(figure, lower, move)

    style = random.choice(["trousers", "skirt", "dress"], p=[0.35, 0.15, 0.5])
    if style != "trousers":
        fabric = figure.index == figure.materials.index(_TROUSERS)
        figure.index[fabric], figure.pixels[fabric] = 0, 255
        hem = level + zoom * (rows.stop - rows.start) * random.uniform(1, 1.15)
        skirt = _skirt(top, hips[1], level - 60, hem, size, random)
    if style == "skirt":
        _paste(figure, skirt, np.eye(2, 3))
    upper = deepcopy(top)
    upper.index[own_trousers] = 0
    _paste(figure, upper, np.eye(2, 3))
    if style == "dress":
        fade = np.clip((np.arange(size[1]) - level + 60) / 60, 0, 1)[:, None] * (skirt.index > 0)
        figure.pixels[:] = figure.pixels + fade[..., None] * (skirt.pixels.astype(np.float32) - figure.pixels)
        figure.index[fade > 0.5] = figure.materials.index(TOP)
    return figure


def _skirt(top: Labelled, hips: slice, waist: float, hem: float, size: tuple[int, int], random: Generator) -> Labelled:
    """The cloth of the top's front, drawn out into hanging folds."""
    fabric = top.index == top.materials.index(TOP)
    middle, half = (hips.start + hips.stop) / 2, (hips.stop - hips.start) / 2
    front = np.s_[int(waist) - 130 : int(waist) + 30, int(middle - 0.7 * half) : int(middle + 0.7 * half)]
    typical = np.median(top.pixels[front][fabric[front]] if fabric[front].any() else top.pixels[fabric], axis=0)
    cloth = np.where(fabric[front][..., None], top.pixels[front], typical).astype(np.float32)
    rows, columns = np.indices(size[::-1], np.float32)
    down = (rows - waist) / (hem - waist)
    across = (columns - middle) / (half * (0.88 + random.uniform(0.2, 0.9) * np.abs(down) ** 0.7))
    texture = cv2.remap(
        cloth, (across + 1) * 0.7 * half, 130 - (rows - waist) * 0.6, cv2.INTER_LINEAR, None, cv2.BORDER_REFLECT
    )
    phase = across * random.uniform(5, 16) + 2.5 * smooth_noise(across.shape, 4, random)
    folds = 1 - np.clip(down, 0, 1) ** 0.7 * random.uniform(0.1, 0.45) * (1 - np.abs(np.sin(phase))) ** 2
    area = (np.abs(across) < 1) & (down > 0) & (down < 1.04 - 0.04 * across**2 + 0.008 * np.sin(2 * phase))
    pixels = (texture * (folds - 0.12 * across**4).clip(0, 1)[..., None]).astype(np.uint8)
    return Labelled(pixels, area.astype(np.uint8), [BACKGROUND, _TROUSERS])


def make_scene(source: Labelled, extra: Labelled | None, backdrop: Array, random: Generator) -> Labelled:
    """`source` reframed, perhaps on `backdrop` and with `extra` held before it, then restyled."""
    rows, columns = bounding_window(source.index > 0)
    extent = np.array([columns.stop - columns.start, rows.stop - rows.start])
    centre = np.array([columns.start, rows.start]) + extent * (0.5 + random.normal(0, 0.04, 2))
    view = extent.max() * random.choice([random.uniform(0.95, 1.25), random.uniform(1.2, 1.8)], p=[0.8, 0.2])
    is_worn = BODY in source.materials
    if random.random() < (0.25 if is_worn else 0.08):
        # A close crop, often without the face.
        view *= random.uniform(0.45, 0.7)
        centre += extent * (random.uniform(-0.15, 0.15), random.uniform(-0.1, 0.25))
    if is_worn and rows.stop == len(source.index):
        centre[1] = min(centre[1], rows.stop - view / 2)
    edge = int(random.uniform(640, 860))
    aspect = random.uniform(0.66, 1)
    size = (int(edge * aspect), edge) if extent[1] > extent[0] else (edge, int(edge * aspect))
    move = cv2.getRotationMatrix2D(centre.tolist(), random.normal(0, 4 if is_worn else 9), edge / view)
    move[:, 2] += np.array(size) / 2 - centre
    if random.random() < 0.5:
        move[0] = -move[0] + (0, 0, size[0] - 1)

    scene = Labelled(np.empty((*size[::-1], 3), np.uint8), np.zeros(size[::-1], np.uint8), source.materials[:1])
    choice = random.random()
    if choice < 0.45:
        scene.pixels[:] = cv2.warpAffine(source.pixels, move, size, borderMode=cv2.BORDER_REPLICATE)
        smeared = cv2.warpAffine(source.index, move, size, flags=cv2.INTER_NEAREST, borderMode=cv2.BORDER_REPLICATE)
        scene.index[smeared > 0] = UNSURE
    elif choice < 0.6:
        scene.pixels[:] = any_color(random)
    else:
        scene.pixels[:] = cv2.GaussianBlur(cv2.resize(backdrop, size), (0, 0), random.uniform(0.3, 4))
    _paste(scene, source, move)
    if extra is not None:
        zoom = edge * random.uniform(0.3, 0.6) / max(extra.index.shape)
        corner = np.array(size) * random.uniform(0.3, 0.7, 2) - zoom * np.array(extra.index.shape[::-1]) / 2
        _paste(scene, extra, np.array([[zoom, 0, corner[0]], [0, zoom, corner[1]]]))
    return restyle(scene, random, 0.6)


def restyle(scene: Labelled, random: Generator, chance: float) -> Labelled:
    """New colours, prints and light on the same shapes. `chance` is that of dyeing each main material."""
    scene = deepcopy(scene)
    linear = linear_pixels(scene.pixels)
    worn = any_color(random)
    for number, (kind, role) in enumerate(list(scene.materials)):
        area, is_main = scene.index == number, role == "main"
        if kind == "background" or area.sum() < 200:
            continue
        if kind == "body" and random.random() < chance:
            tone = np.array([np.interp(place, range(6), c) for place in [random.uniform(0, 5)] for c in _SKIN_TONES.T])
            _dye(linear, area, tone, random, keep_hues=True)
            worn = tone if random.random() < 0.3 else worn
        elif is_main and (kind, "fitting") in scene.materials and random.random() < chance:
            _match_fitting(scene, linear, area, scene.index == scene.materials.index(Material(kind, "fitting")), random)
        elif is_main and random.random() < chance:
            # One time in three a colour repeats: trousers like the top, or a shirt like the skin.
            worn = (worn * random.uniform(0.85, 1.15, 3) ** 0.6).clip(8, 250)
            worn = worn if random.random() < 0.33 else any_color(random)
            _dye(linear, area, worn, random, keep_hues=False)
        if is_main and random.random() < 0.45 * chance:
            scene.add(_print_on(linear, area, random), kind, "trim")
    _relight(linear, random)
    scene.pixels = as_photographed(_ENCODE[(linear.clip(0, 1) * 4095).astype(np.uint16)], random)
    return scene


def as_photographed(pixels: Array, random: Generator) -> Array:
    """Softened by a lens, perhaps sharpened, and saved as a JPEG, perhaps a small one."""
    size = pixels.shape[1::-1]
    pixels = cv2.GaussianBlur(pixels, (0, 0), random.uniform(0.4, 0.8))
    if random.random() < 0.3:
        zoom = random.uniform(0.5, 0.9)
        pixels = cv2.resize(pixels, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)
    if random.random() < 0.3:
        pixels = cv2.addWeighted(pixels, 1.6, cv2.GaussianBlur(pixels, (0, 0), 1.2), -0.6, 0)
    file = cv2.imencode(".jpg", pixels[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, int(random.uniform(70, 99))])[1]
    return cv2.resize(np.asarray(cv2.imdecode(file, cv2.IMREAD_COLOR_RGB)), size, interpolation=cv2.INTER_CUBIC)


def _paste(scene: Labelled, part: Labelled, move: Array) -> None:
    size = scene.index.shape[::-1]
    index = cv2.warpAffine(part.index, move, size, flags=cv2.INTER_NEAREST)
    # Unsure pixels along the silhouette are mostly the old backdrop.
    index[(index == UNSURE) & dilate(index == 0, 2)] = 0
    cover = cv2.GaussianBlur((index > 0).astype(np.float32), (0, 0), 0.6)
    pixels = cv2.warpAffine(part.pixels, move, size, borderMode=cv2.BORDER_REPLICATE)
    scene.pixels[:] = cv2.blendLinear(pixels, scene.pixels, cover, 1 - cover)
    scene.index[index > 0] = np.where(index == UNSURE, index, index + (len(scene.materials) - 1))[index > 0]
    scene.materials = scene.materials + part.materials[1:]


def any_color(random: Generator) -> Array:
    choice = random.random()
    if choice < 0.33:
        grey = random.choice([random.uniform(14, 55), random.uniform(55, 200), random.uniform(200, 245)])
        return np.asarray(grey * random.uniform(0.96, 1.04, 3))
    if choice < 0.48:
        return np.asarray(_SKIN_TONES[random.integers(6)] * random.uniform(0.88, 1.03, 3))
    return 255 * np.array(colorsys.hsv_to_rgb(random.random(), random.uniform(0.15, 0.95), random.uniform(0.2, 0.95)))


def smooth_noise(shape: tuple[int, ...], cells: int, random: Generator) -> Array:
    return cv2.resize(random.standard_normal((cells, cells), np.float32), shape[1::-1], interpolation=cv2.INTER_CUBIC)


def _dye(linear: Array, area: Array, color: Array, random: Generator, *, keep_hues: bool) -> None:
    window = bounding_window(area, 2)
    part, area = linear[window], area[window]
    new, old = to_linear(color / 255), np.median(part[area][::7], axis=0) + np.float32(0.002)
    if keep_hues:
        dyed = part * (new / old)
    else:
        # Dark cloth shows stronger shading than light cloth.
        power = float((old @ LUMINANCE + 0.03) / (new @ LUMINANCE + 0.03)) ** 0.22 * random.uniform(0.7, 1.3)
        shading = (((part @ LUMINANCE + 0.002) / (old @ LUMINANCE)) ** power)[..., None]
        bounce = (new / new.max()) ** random.uniform(0, 0.5) * random.uniform(0.8, 1.2, 3).astype(np.float32)
        dyed = new * shading * (bounce + (1 - bounce) * np.minimum(shading, 1))
        gloss = np.maximum(shading - 1.15, 0) * np.float32(random.uniform(0, 1))
        dyed += gloss * (new.max() - new)
        if random.random() < 0.3:
            spots = np.clip(smooth_noise(area.shape, 12, random) + shading[..., 0] - 2.4, 0, 1) ** 2
            dyed += spots[..., None] * np.float32(random.uniform(0.1, 0.7))
    cover = cv2.GaussianBlur(area.astype(np.float32), (0, 0), 0.5)
    part[:] = cv2.blendLinear(dyed.astype(np.float32), np.ascontiguousarray(part), cover, 1 - cover)


def _match_fitting(scene: Labelled, linear: Array, area: Array, fitting: Array, random: Generator) -> None:
    """Dye the area like a sole or a leg, so that colour cannot tell them apart. Trim of that colour joins it."""
    if fitting.sum() < 200:
        return
    color = np.median(scene.pixels[fitting], axis=0) * random.uniform(0.9, 1.1) * random.uniform(0.97, 1.03, 3)
    _dye(linear, area, color.clip(8, 250), random, keep_hues=False)
    is_alike, main = np.abs(scene.pixels - color).max(axis=2) < 60, scene.index[area][0]
    for number, (_, role) in enumerate(scene.materials):
        if number and role in ("trim", "rest"):
            scene.index[(scene.index == number) & is_alike] = main if role == "trim" else UNSURE


def _print_on(linear: Array, area: Array, random: Generator) -> Array:
    """Add lettering, a zip, stripes, spots or a panel in a colour that stands out, and return its area."""
    places = np.argwhere(area[::4, ::4]) * 4
    old = np.median(linear[::4, ::4][area[::4, ::4]], axis=0) + 0.002
    new = to_linear(any_color(random) / 255)
    ink = np.zeros(area.shape, np.uint8)
    difference = (to_lab(to_srgb(new)) - to_lab(to_srgb(old))) * (0.75, 1, 1)
    if np.linalg.norm(difference) < 24:
        return ink > 0
    style = random.choice(6, p=[0.3, 0.25, 0.1, 0.08, 0.15, 0.12])
    for y, x in places[random.integers(len(places), size=60 if style == 3 else random.integers(1, 4))].tolist():
        if style == 0:
            word = "".join(random.choice(list("ABEGKMORSaegnos258&"), random.integers(1, 7)))
            scale = random.uniform(0.5, 3)
            cv2.putText(ink, word, (x - 30, y), int(random.integers(5)), scale, 255, int(scale * 2), cv2.LINE_AA)
        elif style == 1:
            end = x + int(random.normal(0, 70)), y + int(random.normal(0, 200))
            cv2.line(ink, (x, y), end, 255, int(random.integers(2, 10)), cv2.LINE_AA)
        elif style == 2:
            wave = np.sin(np.indices(area.shape)[random.integers(2)] / random.uniform(2, 12))
            ink = from_unit((wave - random.uniform(0.2, 0.8)) * 6, np.uint8)
        elif style == 5:
            ink = from_unit((smooth_noise(area.shape, int(random.integers(6, 40)), random) - 0.9) * 20, np.uint8)
        else:
            size = random.uniform(5, 18 if style == 3 else 110, 2).tolist()
            cv2.ellipse(ink, ((x, y), size, random.uniform(0, 180)), 255, cv2.FILLED, cv2.LINE_AA)
    inked = (ink > 0) & area
    under = linear[inked]
    shading = ((under @ LUMINANCE + 0.002) / (old @ LUMINANCE))[:, None].clip(0, 1.6) ** 0.7
    linear[inked] = under + (ink[inked][:, None] / 255) * (new * shading - under)
    return np.asarray((ink > 127) & area)


def _relight(linear: Array, random: Generator) -> None:
    linear *= (random.uniform(0.7, 1.15) * random.uniform(0.93, 1.07, 3)).astype(np.float32)
    if random.random() < 0.45:
        # Shade is lit by the sky or a wall, so it has another colour.
        field = smooth_noise(linear.shape, int(random.integers(3, 7)), random)
        shade = np.clip((field - random.uniform(0, 0.6)) * random.choice([0.5, 0.5, 0.8, 1.2, 2, 6]), 0, 1)
        dark = random.uniform(0.08, 0.6) * random.uniform(0.8, 1.25) ** np.array([-1, 0, 1])
        linear *= 1 - shade.astype(np.float32)[..., None] * (1 - dark).astype(np.float32)
