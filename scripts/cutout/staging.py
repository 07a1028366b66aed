"""Ray-traced training photos, whose shadows, reflections and bounced light are where they would really be."""

import cv2
import numpy as np

from photoagent_cli.imaging.photo import Array, from_unit, to_unit
from photoagent_cli.imaging.planes import soften
from scripts.cutout.composites import SIDE, Composer
from scripts.renders.rays import Lighting, Mesh, Stage, aim_camera, meet_ground, trace
from scripts.renders.silhouettes import OutlinedProduct
from scripts.renders.surfaces import block, lathe

# Rays for each pixel along a side, which smooths the edges.
_OVERSAMPLING = 1.15


def stage_product(composer: Composer, scenes: list[Array], *, on_podium: bool = False) -> tuple[Array, Array]:
    """A photo and its mask. The three scenes may serve as the floor, the wall and a print."""
    random = composer.random
    product, light = OutlinedProduct(random), Lighting(random)
    # White on white, black on black, and a backdrop dyed to match.
    is_matched = composer.chance(0.33)
    if is_matched and composer.chance(0.7):
        tone = composer.between(0.86, 0.96) if composer.chance(0.55) else composer.between(0.08, 0.2)
        for number, finish in enumerate(product.finishes):
            if not finish.dye or composer.chance(0.5):
                product.finishes[number] = finish._replace(color=tone * random.uniform(0.97, 1.03, 3))
    own = len(product.finishes)
    if on_podium:
        _add_podium(product)
    mesh = Mesh(product, random.normal(0, 0.6))
    eye, rays = aim_camera(mesh, composer, composer.between(0.1, 0.3), SIDE * _OVERSAMPLING)
    shape, usual = rays.shape[:2], np.asarray(product.finishes[0].color, np.float32)

    def surface(scene: Array) -> Array:
        if composer.chance(0.35 if is_matched else 0.65):
            picture = composer.scenery(shape, scene, usual)
            return (picture - picture.mean(axis=(0, 1))) * 0.4 + usual if is_matched else picture
        color = usual * composer.between(0.9, 1.1) if is_matched else composer.color()
        return np.full((*shape, 3), 0.95 if not is_matched and composer.chance(0.4) else color, np.float32)

    wall = 0.02 - mesh.vertices[:, 2].min() + composer.between(0, 2) ** 2 if composer.chance(0.5) else 1e3
    ground = surface(scenes[0])
    if composer.chance(0.7):
        ground = np.where(meet_ground(eye, rays, wall)[1][..., None], soften(surface(scenes[1]), 1.5), ground)
    polish = composer.between(0.15, 0.6) * composer.chance(0.2)
    decal = cv2.resize(scenes[2], shape[::-1]) if composer.chance(0.3) else None
    pixels, finishes = trace(mesh, light, Stage(eye, rays, from_unit(ground, np.uint8), wall, polish), decal)
    if ground.std() < 1e-3 and ground.min() > 0.85 and not light.is_sunny and composer.chance(0.4):
        pixels[finishes < 0] = 255

    layer = np.dstack([pixels, from_unit((finishes >= 0) & (finishes < own), np.uint8)])
    layer = cv2.resize(layer, None, fx=1 / _OVERSAMPLING, fy=1 / _OVERSAMPLING, interpolation=cv2.INTER_AREA)
    return composer.photograph(composer.tint(to_unit(layer[..., :3]))), np.ascontiguousarray(layer[..., 3])


def _add_podium(product: OutlinedProduct) -> None:
    points = np.vstack([surface.grid.reshape(-1, 3) for surface in product.surfaces])
    low, high = points.min(axis=0), points.max(axis=0)
    size, under = high - low, (low + high) / 2 * (1, 0, 1) + low * (0, 1, 0)
    radius, height = np.hypot(*size[::2]) * product.between(0.55, 0.8), size.max() * product.between(0.06, 0.45)
    if product.chance(0.7):
        slab = lathe(np.array([0, 0.97, 0.995, 1, 1, 1]) * radius, np.array([0, 0, 0.005, 0.04, 0.5, 1]) * -height)
    else:
        slab = block((0, -height / 2, 0), (0.85 * radius, height / 2, 0.85 * radius), 0.03)
    color = product.color() if product.chance(0.8) else None
    product.add(slab + under, product.dye("plastic", "rubber", "rubber", "wood", color=color))
