"""A material apart from its colour, and the same material in a new one.

Each pixel becomes a 16-bit `shade`: its lightness, and how much of that is gloss, which has the lamp's colour and
not the material's. A new colour is then one table from shades to pixels.
"""

import numpy as np

from photoagent_cli.imaging.color import luminance, to_linear, to_srgb
from photoagent_cli.imaging.color_names import RGB
from photoagent_cli.imaging.photo import Array
from photoagent_cli.imaging.planes import ramp

_LIGHTNESS_LEVELS, _PALENESS_LEVELS = 1024, 64
# As L*. Real black and white cloth lie about here; at 0 or 100 there would be no room for folds.
_DARKEST, _LIGHTEST = 11, 95
_LEAST_FOLDS = 18
_BLOCK_STEP = 0.13
# How many times as bright as an evenly lit material its lit side may be.
_MOST_SHADE = 2.5


def body_color(typical: Array, linear: Array) -> Array:
    """The colour of the evenly lit material, from a sample of it: the `typical` one, unless most is in shade."""
    ranked = linear[np.argsort(luminance(linear), kind="stable")]
    lit = np.median(ranked[len(ranked) * 82 // 100 : len(ranked) * 92 // 100 + 1], axis=0)
    usual, light = float(luminance(typical)), float(luminance(lit))
    if _purity(lit) > 0.5 and light > _MOST_SHADE * usual:
        return np.asarray(lit / _MOST_SHADE)
    # So much white is not gloss: the material is white, and its shade has the colour of the sky.
    if _purity(lit) < 0.25 < _purity(typical) and light > max(0.6, 1.5 * usual) and usual > 0.12:
        return np.asarray(lit * np.sqrt(usual / light), np.float32)
    return typical


def paleness_of(linear: Array, body: Array) -> Array:
    """The share of each linear pixel's luminance that `body`, the material's typical colour, does not account for."""
    chroma = body - body.mean()
    colored = chroma * luminance(body) / max(float(chroma @ chroma), 1e-9)
    return np.asarray(np.clip(1 - linear @ colored / (luminance(linear) + 1e-4), 0, 1))


def shades_of(linear: Array, body: Array, nearby: Array | None = None) -> Array:
    """A small departure from the paleness `nearby` is JPEG's blocks of colour, which would show in a dark dye."""
    light, paleness = luminance(linear), paleness_of(linear, body)
    if nearby is not None:
        paleness = nearby + (paleness - nearby) * ramp(np.abs(paleness - nearby), _BLOCK_STEP, 2 * _BLOCK_STEP)
    rows = (np.sqrt(light.clip(0, 1)) * (_LIGHTNESS_LEVELS - 1) + 0.5).astype(np.uint16)
    return np.asarray(rows * _PALENESS_LEVELS + (paleness * (_PALENESS_LEVELS - 1) + 0.5).astype(np.uint16))


def fold_depth(linear: Array) -> Array:
    """How far L* ranges over a material's linear pixels, leaving out the extremes."""
    return np.diff(np.percentile(_lightness(luminance(linear)), [5, 95]))


def dye_table(body: Array, folds: Array, color: RGB) -> Array:
    """The sRGB colour of each shade, when the material's typical colour goes from `body` to `color`.
    `folds` is its `fold_depth`."""
    new = _wearable(to_linear(np.array(color) / 255))
    light = np.linspace(0, 1, _LIGHTNESS_LEVELS, dtype=np.float32)[:, None] ** 2
    gloss = _gloss(light, np.linspace(0, 1, _PALENESS_LEVELS, dtype=np.float32), body)
    matte = light - gloss
    levels = np.linspace(0, 100, 512)
    retoned = _retoned(levels, body, new, float(folds))
    tones = _lit(new, _luminance_at(retoned))
    position = _lightness(matte)
    dyed = np.stack([np.interp(position, levels, channel).astype(np.float32) for channel in tones.T], -1)
    # Screened on, so that white stays white whatever lies under it.
    veil = (gloss / np.maximum(1 - matte, 1e-4))[..., None]
    return to_srgb(dyed + veil * (1 - dyed)).reshape(-1, 3)


def _lightness(light: Array) -> Array:
    return np.where(light > 0.008856, 116 * np.cbrt(light) - 16, 903.3 * light)


def _luminance_at(lightness: Array | float) -> Array:
    return np.where(np.greater(lightness, 8), ((lightness + 16) / 116) ** 3, lightness / 903.3)


def _purity(color: Array) -> float:
    return float(1 - (color.min() + 1e-3) / (color.max() + 1e-3))


def _wearable(color: Array) -> Array:
    light = float(luminance(color))
    lift = max(float(_luminance_at(_DARKEST)) - light, 0)
    return (color + lift) * min(1, float(_luminance_at(_LIGHTEST)) / (light + lift))


def _gloss(light: Array, paleness: Array, body: Array) -> Array:
    """The luminance that is gloss. A saturated material shows it as paleness, though a camera pales a light one by
    itself. On a black one, it is whatever is too bright for black."""
    typical = float(luminance(body))
    is_colored = float(np.interp(_purity(body), [0.25, 0.55], [0, 1]))
    trust = is_colored * np.interp(typical, [0.35, 0.6], [1, 0.15])
    start = 0.12 + 0.3 * typical
    sureness = np.clip((paleness - start) / 0.68, 0, 1) ** 1.3
    excess = np.maximum(light - _MOST_SHADE * typical - 0.01, 0)
    sheen = np.float32(0.9 * (1 - is_colored) * np.interp(typical, [0.05, 0.1], [1, 0])) * excess**2 / (excess + 0.04)
    return np.asarray(np.float32(trust) * sureness * np.maximum(light - 0.5 * typical, 0) + sheen)


def _contrast(color: Array) -> float:
    """How strongly folds show on this colour: more on a lighter one, until the camera compresses it near white."""
    return float(
        np.sqrt(np.minimum(_lightness(luminance(color)), 70) + 16) * np.interp(color.max(), [0.45, 1], [1, 0.6])
    )


def _retoned(lightness: Array, old_color: Array, new_color: Array, folds: float) -> Array:
    """Move L* from around the old colour's to around the new one's, easing into black and white without clipping."""
    old, new = _lightness(luminance(old_color)), _lightness(luminance(new_color))
    slope = _contrast(new_color) / _contrast(old_color)
    # Black and white cloth photograph flat, and would look cut from paper in a colour far from their own.
    slope *= 1 + np.clip(_LEAST_FOLDS / (slope * folds + 1) - 1, 0, 0.7) * min(abs(new - old) / 40, 1)
    is_lighter = lightness > old
    old_room = np.where(is_lighter, 100 - old, old) + 1e-3
    # Light bounces about in the folds of a lighter material, so they never get as dark.
    deepest = 0.55 * new * max(float(luminance(new_color - old_color)), 0) ** 0.6
    new_room = np.minimum(np.where(is_lighter, 100 - new, new - deepest), 1.8 * slope * old_room)
    part, bend = np.abs(lightness - old) / old_room, slope * old_room / new_room
    return np.asarray(new + np.sign(lightness - old) * new_room * bend * part / (1 + (bend - 1) * part))


def _lit(color: Array, light: Array) -> Array:
    """`color` at each luminance: richer in the shade, where light bounces, and paler in the light."""
    ratio = (light / luminance(color))[:, None]
    deepened = (color / color.max()) ** (1 + 0.35 * np.clip(1 - ratio, 0, 1))
    own = deepened / luminance(deepened)[:, None] * light[:, None]
    # The share that stays coloured, lowered further where a channel would pass 1.
    grey = light[:, None]
    kept = np.minimum(np.maximum(ratio, 1) ** -0.3, (1 - grey) / (own.max(axis=1, keepdims=True) - grey + 1e-6))
    return np.asarray(grey + kept * (own - grey))
