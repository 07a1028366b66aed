"""A ray-traced product, labelled with its materials."""

import cv2
import numpy as np

from photoagent_cli.imaging.photo import Array
from scripts.cutout.dice import Dice
from scripts.material.labels import BACKGROUND, Labelled, Material
from scripts.material.scenes import any_color, as_photographed
from scripts.renders.products import Product
from scripts.renders.rays import Lighting, Mesh, Stage, aim_camera, trace


def render(random: np.random.Generator, backdrop: Array) -> Labelled:
    dice, product, light = Dice(random), Product(random), Lighting(random)
    mesh = Mesh(product, random.normal(0, 0.55))
    eye, rays = aim_camera(mesh, dice, dice.between(0.04, 0.12), dice.between(600, 780))
    is_plain = dice.chance(0.6)
    plain = np.full(3, 245) if dice.chance(0.5) else any_color(random).clip(0, 255)
    ground = np.full(rays.shape, plain, np.uint8) if is_plain else cv2.resize(backdrop, rays.shape[1::-1])
    pixels, finishes = trace(mesh, light, Stage(eye, rays, ground))
    if is_plain and not light.is_sunny and dice.chance(0.5):
        pixels[finishes < 0] = 255
    index = np.array([0, *(1 + each.dye for each in product.finishes)], np.uint8)[finishes + 1]
    roles = [Material(product.kind, "trim" if number else "main") for number in range(len(product.finishes))]
    return Labelled(as_photographed(pixels, random), index, [BACKGROUND, *roles])
