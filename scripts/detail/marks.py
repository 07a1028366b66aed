"""Shapes of trim, as soft masks from 0 to 1."""

import string
from functools import cache
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from photoagent_cli.imaging.photo import Array, to_unit
from scripts.cutout.dice import Dice

SIDE = 144
_ROWS, _COLUMNS = np.indices((SIDE, SIDE), np.float32) - SIDE / 2
_LETTERS = list(string.ascii_letters + string.digits + "%&.  ")
_font = cache(ImageFont.truetype)


def contour(dice: Dice) -> Array:
    """Each pixel's signed distance from a smooth line through the tile, which may close or have a corner."""
    across, down = _turned(dice)
    if dice.chance(0.2):
        radii = dice.random.uniform(8, 70, 2).tolist()
        power = 2 if dice.chance(0.5) else 8
        field = 1 - (np.abs(across / radii[0]) ** power + np.abs(down / radii[1]) ** power) ** (1 / power)
    else:
        field = down + dice.between(0, 14) * dice.chance(0.8) * np.sin(across / dice.between(25, 90))
        if dice.chance(0.2):
            field += dice.between(0.2, 1.5) * np.sin(across / dice.between(1.5, 7)) * dice.between(0.2, 1)
    distance = field / (np.hypot(*np.gradient(field)) + 1e-6)
    return np.asarray(np.minimum(distance, _turned(dice)[1]) if dice.chance(0.15) else distance, np.float32)


def filled(depth: Array) -> Array:
    return np.asarray((depth + 0.5).clip(0, 1))


def weave(dice: Dice) -> Array:
    """From -1 to 1: ribs, webbing or the teeth of a zip."""
    (across, down), pitch = _turned(dice), dice.between(0.5, 1.6)
    return np.asarray(np.sin(across / pitch) * (np.sin(down / pitch / dice.between(1, 2)) if dice.chance(0.6) else 1))


def printed(dice: Dice, fonts: list[Path]) -> Array:
    across, down = _turned(dice)
    match dice.count(0, 9):
        case 0:
            pitch = dice.between(4, 24)
            stripes = filled(pitch * dice.between(0.1, 0.4) - np.abs(across % pitch - pitch / 2))
            return np.asarray(stripes * filled(dice.between(8, 80) - np.abs(down)))
        case 1:
            field = dice.noise((SIDE, SIDE), dice.count(4, 16)) - dice.between(0.3, 1.2)
            depth = field / (np.hypot(*np.gradient(field)) + 1e-6)
            return filled(depth if dice.chance(0.5) else dice.between(0.6, 3) - np.abs(depth))
        case 2:
            line = filled(dice.between(0.5, 2) - np.abs(contour(dice)))
            return np.asarray(line * filled(4 * np.sin(across / dice.between(1, 3)) + 2))
        case 3 | 4:
            return np.maximum.reduce([filled(dice.between(0.5, 4) - np.abs(contour(dice))) for _ in range(2)])
    return _lettering(dice, fonts[dice.count(0, len(fonts) - 1)])


def _lettering(dice: Dice, path: Path) -> Array:
    size = 2 * round(np.exp(dice.between(1.9, 4.6)) / 2)
    letters = list(map(chr, range(0x4E00, 0x6000))) if "CJK" in path.name else _LETTERS
    lines = ("".join(dice.random.choice(letters, dice.count(2, 2 + 180 // size))) for _ in range(dice.count(1, 3)))
    page = Image.new("L", (2 * SIDE, 2 * SIDE))
    place = dice.random.uniform(0.5 * SIDE, 1.5 * SIDE, 2).tolist()
    ImageDraw.Draw(page).text(place, "\n".join(lines), 255, _font(path, 2 * size), "mm")
    turn = cv2.getRotationMatrix2D((SIDE, SIDE), dice.random.normal(0, 15), 1)
    turned = cv2.warpAffine(np.asarray(page), turn, page.size)
    return to_unit(cv2.resize(turned, (SIDE, SIDE), interpolation=cv2.INTER_AREA))


def _turned(dice: Dice) -> tuple[Array, Array]:
    angle = dice.between(0, 2 * np.pi)
    cosine, sine = float(np.cos(angle)), float(np.sin(angle))
    across, down = _COLUMNS - dice.between(-45, 45), _ROWS - dice.between(-45, 45)
    return across * cosine + down * sine, down * cosine - across * sine
