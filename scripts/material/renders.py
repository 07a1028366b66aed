"""A ray-traced product, labelled with its materials."""

from collections.abc import Callable

import cv2
import numpy as np

from photoagent_cli.imaging.photo import Array
from scripts.cutout.dice import Dice
from scripts.material.labels import BACKGROUND, Labelled, Material
from scripts.material.scenes import any_color, as_photographed
from scripts.renders.products import Product
from scripts.renders.rays import Lighting, Mesh, Stage, aim_camera, trace


class _FittedProduct(Product):
    """More often one with legs or a sole."""

    def makers(self) -> list[Callable[[], None]]:
        return [*super().makers(), *[self.sofa] * 5, *[self.seat, self.shoe] * 2]


def render(random: np.random.Generator, backdrop: Array) -> Labelled:
    dice, product, light = Dice(random), _FittedProduct(random), Lighting(random)
    fittings = _fittings(product)
    if fittings and dice.chance(0.6):
        _match(product, product.finishes[random.choice(fittings)].color)
    mesh = Mesh(product, random.normal(0, 0.55))
    eye, rays = aim_camera(mesh, dice, dice.between(0.04, 0.12), dice.between(600, 780))
    is_plain = dice.chance(0.6)
    plain = np.full(3, 245) if dice.chance(0.5) else any_color(random).clip(0, 255)
    ground = np.full(rays.shape, plain, np.uint8) if is_plain else cv2.resize(backdrop, rays.shape[1::-1])
    pixels, finishes = trace(mesh, light, Stage(eye, rays, ground))
    if is_plain and not light.is_sunny and dice.chance(0.5):
        pixels[finishes < 0] = 255
    index = np.array([0, *(1 + each.dye for each in product.finishes)], np.uint8)[finishes + 1]
    trims = (Material(product.kind, "fitting" if n in fittings else "trim") for n in range(1, len(product.finishes)))
    return Labelled(as_photographed(pixels, random), index, [BACKGROUND, Material(product.kind, "main"), *trims])


def _fittings(product: Product) -> list[int]:
    """The finishes of wood, metal or uncoloured rubber, but for the main substance and for prints."""
    inks = {int(ink) for _, paint in product.surfaces if paint.size > 1 for ink in np.unique(paint)}
    return [
        number
        for number in {int(paint[0, 0]) for _, paint in product.surfaces} - inks
        if (finish := product.finishes[number]).dye and finish.substance != product.finishes[0].substance
        if finish.substance in ("wood", "metal") or (finish.substance == "rubber" and np.ptp(finish.color) < 0.1)
    ]


def _match(product: Product, color: Array) -> None:
    """Dye the main material about that colour. A cloth or a print that then looks the same is of that material."""
    color = (color * product.between(0.88, 1.12) * product.random.uniform(0.97, 1.03, 3)).clip(0, 1)
    fittings = _fittings(product)
    for number, finish in enumerate(product.finishes):
        if number not in fittings and (finish.dye == 0 or np.abs(finish.color - color).max() < 0.15):
            product.finishes[number] = finish._replace(dye=0, color=color)
