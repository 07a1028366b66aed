"""Packs, cards and books seen square on, and mock-ups of them. Without these, a flat colour is taken for a wall."""

import cv2
import numpy as np

from photoagent_cli.imaging.blending import flatten
from photoagent_cli.imaging.photo import Array, Photo, from_unit, to_unit
from scripts.cutout.composites import Composer


def draw_flat(composer: Composer) -> Array:
    """RGBA of a rectangle or an oval, with bands and print."""
    height, width = composer.count(150, 520), composer.count(150, 520)
    pixels = np.full((height, width, 3), composer.color(), np.float32)
    for _ in range(composer.count(0, 2)):
        band = pixels if composer.chance(0.7) else pixels.swapaxes(0, 1)
        start = composer.count(0, len(band)) * composer.chance(0.5)
        # A paler band is to be told from a mirror image.
        color = 1 - (1 - pixels[0, 0]) * composer.between(0.3, 0.7) if composer.chance(0.2) else composer.color()
        band[start : start + round(len(band) * composer.between(0.1, 0.45))] = color
    pixels = from_unit(pixels, np.uint8)
    for _ in range(composer.count(1, 3) * composer.chance(0.4)):
        word = "".join(map(chr, composer.random.integers(ord("A"), ord("Z"), 6)))
        at = composer.count(0, width // 2), composer.count(30, height)
        cv2.putText(pixels, word, at, 0, composer.between(0.5, 1.6), (255 * composer.color()).tolist(), 2, cv2.LINE_AA)
    mask = np.full((height, width), 255, np.uint8)
    if composer.chance(0.15):
        cv2.ellipse(mask := mask * 0, ((width / 2, height / 2), (width - 4, height - 4), 0), 255, -1, cv2.LINE_AA)
    return np.pad(np.dstack([pixels, mask]), [(4, 4), (4, 4), (0, 0)])


def mock_up(composer: Composer, things: list[Array]) -> tuple[Array, Array]:
    """RGBA things side by side on a plain backdrop, with no shadow; and their mask."""
    tallest = max(map(len, things))
    layer = np.hstack([np.pad(thing, [(tallest - len(thing), 0), (20, 20), (0, 0)]) for thing in things])
    layer = np.pad(layer, [*composer.random.integers(10, composer.count(60, 260), (2, 2)), (0, 0)])
    backdrop = np.full(3, composer.between(0.88, 1)) if composer.chance(0.7) else composer.color()
    red, green, blue = np.rint(255 * backdrop).astype(int).tolist()
    mask = layer[..., 3].copy()
    if composer.chance(0.4):
        _add_mirror_image(composer, layer)
    pixels = flatten(Photo(layer[..., :3].copy(), alpha=layer[..., 3].copy()), (red, green, blue)).pixels
    return composer.photograph(to_unit(pixels)) if composer.chance(0.5) else pixels, mask


def _add_mirror_image(composer: Composer, layer: Array) -> None:
    """Under 8-bit RGBA things. It fades, or ends at the edge of a glossy board."""
    floor = np.flatnonzero(layer[..., 3].max(axis=1) > 127)[-1] + 1
    mirrored = layer[:floor][::-1][: min(len(layer) - floor, composer.count(60, 300))].copy()
    fade = np.linspace(1, 0 if composer.chance(0.5) else composer.between(0.5, 1), len(mirrored))
    mirrored[..., 3] = mirrored[..., 3] * fade[:, None] * composer.between(0.15, 0.65)
    layer[floor : floor + len(mirrored)] = mirrored
