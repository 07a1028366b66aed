"""Which of the subject's materials is meant."""

from typing import NamedTuple

import numpy as np

from photoagent_cli.imaging.color_names import parse_color
from photoagent_cli.tools.builtin.recolor.palette import NEUTRAL, OTHER, Material, distance, tints_of


class _Family(NamedTuple):
    hue: float
    half_width: float
    least_saturation: float
    lightness: tuple[float, float] = (0, 1.1)


# What people mean by the basic names, in Oklab hues. The CSS value of each lies far from its family's middle.
_FAMILIES = {
    "red": _Family(18, 26, 0.13),
    "orange": _Family(54, 24, 0.13),
    "yellow": _Family(97, 24, 0.07),
    "green": _Family(152, 48, NEUTRAL),
    "blue": _Family(238, 48, NEUTRAL),
    "purple": _Family(313, 33, NEUTRAL),
    "pink": _Family(357, 38, NEUTRAL, (0.4, 1.1)),
    "brown": _Family(60, 35, NEUTRAL, (0, 0.75)),
}
# White and black things photograph as light and dark grey, and take a cast from their surroundings.
_NEUTRAL_LIGHTNESS = {"black": (0, 0.45), "white": (0.68, 1.1), "grey": (0.33, 0.88)}
_CAST = 0.055


def main_material(materials: list[Material]) -> tuple[list[Material], bool]:
    """The product's colour in all its shades, and whether it clearly is the main one."""

    def weight(material: Material) -> float:
        # On a blue bag with as much black trim, the blue is the colour.
        boost = np.interp(material.saturation, [NEUTRAL, 0.12], [1, 1 if material.could_be_skin else 2])
        return float(boost * sum(shade.share for shade in _shades(material, materials)))

    best = max(materials, key=lambda material: (round(weight(material), 1), material.share))
    shades = _shades(best, materials)
    runner_up = max((weight(material) for material in materials if _is_unlike(material, shades)), default=0)
    return shades, sum(shade.share for shade in shades) >= 0.33 and runner_up < 0.75 * weight(best)


def named_material(materials: list[Material], color: str) -> list[Material]:
    """Those that someone would call `color`; none if the subject has no such colour."""
    named = Material(tints_of(np.array(parse_color(color)) / 255), 0)
    fits = {material: fit for material in materials if (fit := _fit(material, named, color)) > 0}
    if not fits:
        return []
    return _shades(max(fits, key=lambda material: fits[material] * material.share), materials, also=list(fits))


def _fit(material: Material, named: Material, color: str) -> float:
    """From 1 for the very colour down to 0 outside its family."""
    if named.saturation < NEUTRAL:
        kind = "black" if named.lightness < 0.3 else "white" if named.lightness > 0.92 else "grey"
        low, high = _NEUTRAL_LIGHTNESS[kind]
        is_inside = low <= material.lightness <= high and material.saturation * max(material.lightness, 0.5) < _CAST
        return 1 - abs(material.lightness - named.lightness) - 5 * material.saturation if is_inside else 0
    family = next(
        (family for name, family in _FAMILIES.items() if parse_color(name) == parse_color(color)),
        _Family(named.hue, 32, min(named.saturation / 3, 0.08)),
    )
    gap = material.hue_gap(family.hue) / family.half_width
    low, high = family.lightness
    is_inside = gap <= 1 and material.saturation >= family.least_saturation and low <= material.lightness <= high
    if not is_inside:
        return 0
    likeness = min(material.saturation / named.saturation, 1) * (1 - abs(material.lightness - named.lightness))
    return (1 - 0.6 * gap**2) * likeness


def _shades(best: Material, materials: list[Material], also: list[Material] | None = None) -> list[Material]:
    """`best`, then the same dye in other light. Those in `also` need only have its hue."""

    def belongs(other: Material) -> bool:
        distance_to_best = float(distance(other.tint, best.tint))
        is_lit_alike = 0.62 < other.lightness / max(best.lightness, 0.01) < 1.6
        if max(best.saturation, other.saturation) < 1.25 * NEUTRAL:
            # Black reaches less far than white: charcoal trousers are not a black jacket's lit side.
            return is_lit_alike if min(best.lightness, other.lightness) > 0.4 else distance_to_best < 0.8
        if other.could_be_skin and other.saturation < 0.7 * best.saturation and not best.could_be_skin:
            return False
        if other in (also or []) and not other.could_be_skin:
            return other.hue_gap(best.hue) < 15
        return distance_to_best < 1.5 and is_lit_alike and other.hue_gap(best.hue) < 12

    return [best, *(other for other in materials if other is not best and belongs(other))]


def _is_unlike(material: Material, shades: list[Material]) -> bool:
    return all(distance(material.tint, shade.tint) > OTHER for shade in shades)
