"""Photograph a made-up product by casting rays: shadows, gloss, and the light that one part throws on another."""

from typing import NamedTuple

import cv2
import numpy as np
from embreex import mesh_construction, rtcore_scene

from photoagent_cli.imaging.color import linear_pixels, to_linear, to_srgb
from photoagent_cli.imaging.photo import Array, from_unit
from scripts.cutout.dice import Dice
from scripts.renders.products import Product
from scripts.renders.surfaces import normals, turned, unit

# How much a substance reflects head-on, how sharply, and how rough and mottled it is.
_SUBSTANCES = {
    "cloth": (0.004, 3, 0.1, 0.08),
    "rubber": (0.015, 6, 0.03, 0.03),
    "leather": (0.035, 18, 0.09, 0.07),
    "wood": (0.02, 12, 0.02, 0.3),
    "plastic": (0.04, 50, 0.01, 0.01),
    "glaze": (0.05, 400, 0.004, 0.02),
    "glass": (0.07, 600, 0, 0),
    "metal": (1, 60, 0.01, 0.02),
}
_AMBIENT_RAYS = 12


class Mesh:
    """The product on a floor at a height of 0, about 2 across."""

    def __init__(self, product: Product, turn: float) -> None:
        self.product = product
        grids = [turned(surface.grid, 1, turn) for surface in product.surfaces]
        low, high = (extreme(np.vstack([grid.reshape(-1, 3) for grid in grids]), 0) for extreme in (np.min, np.max))
        base = (low + high) / 2 * (1, 0, 1) + low * (0, 1, 0)
        vertices, triangles, start = [], [], 0
        for grid in grids:
            rows, columns = grid.shape[:2]
            places = np.dstack(np.meshgrid(np.linspace(0, 1, columns), np.linspace(0, 1, rows)))
            vertices.append(np.dstack([(grid - base) * 2 / (high - low).max(), normals(grid), places]).reshape(-1, 8))
            first = start + np.arange(rows * columns).reshape(rows, columns)[:-1, :-1].reshape(-1, 1)
            triangles.append(np.vstack([first + (0, 1, columns), first + (1, columns + 1, columns)]))  # noqa: RUF005
            start += rows * columns
        # Each holds its position, its normal and its place on its surface's paint.
        self.vertices = np.vstack(vertices).astype(np.float32)
        self.triangles = np.vstack(triangles).astype(np.int32)
        self.surface = np.repeat(np.arange(len(grids)), [len(each) for each in triangles])
        self.scene = rtcore_scene.EmbreeScene()
        mesh_construction.TriangleMesh(self.scene, self.vertices[:, :3].copy(), self.triangles)

    def hits(self, origins: Array, directions: Array) -> Array:
        """The triangle that each ray meets, or -1."""
        return np.asarray(self.scene.run(origins.astype(np.float32), directions.astype(np.float32)))


class Lighting(Dice):
    """A sky and some soft lamps, and one hard light: the sun, or a weak lamp in a studio."""

    def __init__(self, random: np.random.Generator) -> None:
        super().__init__(random)
        self.is_sunny = self.chance(0.3)
        self.lamps = unit(random.normal((0, 0.7, 0.5), (1, 0.4, 0.6), (3, 3))).astype(np.float32)
        self.lamps[0, 1] = max(self.lamps[0, 1], 0.25)
        warmth = np.exp(np.array([1, 0, -1.3], np.float32) * self.between(0, 0.22 if self.is_sunny else 0.06))
        self.hard = warmth * (self.between(0.7, 2.2) if self.is_sunny else self.between(0, 0.7))
        self.softness = self.between(0.005, 0.03) if self.is_sunny else self.between(0.08, 0.25)
        self.sky = self.between(0.2, 0.8) / warmth
        self.powers = random.uniform(0, 0.9, 3).astype(np.float32)

    def toward(self, directions: Array, sharpness: Array | float, floor: Array) -> Array:
        """The light from each direction, as a surface of that sharpness gathers it."""
        sharpness = np.minimum(sharpness, 40, dtype=np.float32)
        is_up = (0.5 + directions[:, 1:2] * np.sqrt(sharpness) / 2).clip(0, 1)
        lamps = (np.exp(sharpness * (directions @ self.lamps.T - 1)) * (0.5 + sharpness / 2)) @ self.powers
        return np.asarray(self.sky * (is_up + (1 - is_up) * floor) + 0.6 * lamps[:, None], np.float32)


class Stage(NamedTuple):
    """What lies around the product, pixel by pixel of the picture."""

    eye: Array
    rays: Array
    # The colour of the floor and the wall, in 8 bits.
    ground: Array
    # How far behind the product's middle a wall stands.
    wall: float = 1e3
    # The share of the product's light that the floor mirrors.
    polish: float = 0


def meet_ground(eye: Array, rays: Array, wall: float) -> tuple[Array, Array]:
    """Where each ray would meet the floor or the wall, and whether that is the wall."""
    to_floor, to_wall = eye[1] / np.maximum(-rays[..., 1], 1e-3), (eye[2] + wall) / np.maximum(-rays[..., 2], 1e-3)
    return eye + rays * np.minimum(to_floor, to_wall)[..., None], to_wall < to_floor


def trace(mesh: Mesh, light: Lighting, stage: Stage, decal: Array | None = None) -> tuple[Array, Array]:
    """The picture in 8 bits, and each pixel's finish, or -1 off the product. `decal` is a picture of the same size
    that is printed on the second finish."""
    dice, random, product, eye = light, light.random, mesh.product, stage.eye
    shape, rays = stage.rays.shape[:2], stage.rays.reshape(-1, 3)
    found = mesh.scene.run(np.tile(eye, (len(rays), 1)), rays, output=1)
    inside = found["primID"] >= 0
    triangle, u, v = (found[name][inside] for name in ("primID", "u", "v"))
    point = np.einsum("ijk,ji->ik", mesh.vertices[mesh.triangles[triangle]], np.stack([1 - u - v, u, v]))
    surfaces = mesh.surface[triangle]
    plain = np.array([surface.paint[0, 0] for surface in product.surfaces])
    finish = plain[surfaces]
    for number, (_, paint) in enumerate(product.surfaces):
        if paint.size > 1:
            own = np.flatnonzero(surfaces == number)
            column, row = (point[own, 6:].clip(0, 0.9999) * paint.shape[::-1]).astype(int).T
            finish[own] = paint[row, column]

    albedo = linear_pixels(stage.ground).reshape(-1, 3)
    floor = albedo[::97].mean(0)
    colors = to_linear(np.array([each.color for each in product.finishes], np.float32))
    position, is_wall = meet_ground(eye, rays, stage.wall)
    normal = np.eye(3, dtype=np.float32)[1 + is_wall]
    position[inside] = point[:, :3]
    normal[inside] = unit(point[:, 3:6]) * -np.sign(np.einsum("ij,ij->i", point[:, 3:6], rays[inside]))[:, None]
    thrown = colors[plain][mesh.surface]
    ambient, lit = _visibility(mesh, (position + 0.004 * normal).reshape(*shape, 3), normal, thrown, light)

    traits = np.array([_SUBSTANCES[each.substance] for each in product.finishes], np.float32)
    traits *= random.uniform(0.2, 2, traits.shape).astype(np.float32)
    gloss, sharpness, roughness, mottle = traits[finish].T[..., None]
    substances = np.array([each.substance for each in product.finishes])[finish][:, None]
    grain = np.dstack([dice.noise(shape, dice.count(150, 600)) for _ in range(3)]).reshape(-1, 3)[inside]
    normal[inside] = unit(normal[inside] + roughness * grain)
    streaks = cv2.resize(random.standard_normal((160, 5), np.float32), shape[::-1]).reshape(-1, 1)[inside]
    albedo[inside] = colors[finish] * np.exp(mottle * np.where(substances == "wood", streaks, grain[:, :1]))
    if decal is not None:
        printed = np.flatnonzero(inside)[finish == 1]
        albedo[printed] = linear_pixels(decal).reshape(-1, 3)[printed]
    hard = lit * light.hard * (normal @ light.lamps[0]).clip(0)[:, None]
    picture = albedo * (ambient * light.toward(normal, 1.5, floor) + hard)

    facing = -np.einsum("ij,ij->i", normal[inside], rays[inside])[:, None]
    mirrored = rays[inside] + 2 * facing * normal[inside]
    glint = np.exp(sharpness * (mirrored @ unit(light.lamps[0]) - 1)[:, None]) * sharpness / 2
    seen = ambient[inside] * light.toward(mirrored, sharpness, floor) + lit[inside] * light.hard * glint
    fresnel = gloss + np.minimum(8 * gloss, 0.6) * (1 - facing.clip(0, 1)) ** 4
    picture[inside] = np.where(substances == "metal", albedo[inside] * seen, picture[inside] + fresnel * seen)

    brightness = (picture.sum(1) / (albedo.sum(1) + 0.06))[:, None]
    exposure = np.percentile(brightness[inside][::9], 75)
    if stage.polish:
        mirrored = np.zeros((len(rays), 4), np.float32)
        on_floor = np.flatnonzero(~is_wall & ~inside)
        met = mesh.hits(position[on_floor], rays[on_floor] * (1, -1, 1))
        mirrored[on_floor[met >= 0]] = np.column_stack([thrown * exposure * 0.7, np.ones(len(thrown))])[met[met >= 0]]
        mirrored = cv2.GaussianBlur(mirrored.reshape(*shape, 4), (0, 0), dice.between(1, 6)).reshape(-1, 4)
        picture[on_floor] += stage.polish * (mirrored[:, :3] - mirrored[:, 3:] * picture)[on_floor]
    # Cameras add contrast and bend their highlights, and some clip them.
    picture *= (brightness / exposure).clip(0, 1.5) ** dice.between(0, 0.8) * dice.between(0.6, 1.4) / exposure
    knee = dice.between(2, 8)
    pixels = from_unit(to_srgb((picture / (1 + picture**knee) ** (1 / knee)).clip(0, 1)), np.uint8)
    finishes = np.full(len(rays), -1, np.int16)
    finishes[inside] = finish
    return pixels.reshape(*shape, 3), finishes.reshape(shape)


def aim_camera(mesh: Mesh, dice: Dice, margin: float, side: float) -> tuple[Array, Array]:
    """The eye, and a ray for each pixel of a picture `side` long. `margin` is in shares of the product's length."""
    points, pitch = mesh.vertices[::7, :3], dice.between(0.05, 0.65)
    axes = turned(np.eye(3), 0, -pitch).astype(np.float32)
    eye = points.mean(0) + axes[2] * dice.between(3.5, 9)
    seen = (points - eye) @ axes.T
    seen = seen[:, :2] / -seen[:, 2:]
    margin *= np.ptp(seen, axis=0).max()
    low, high = seen.min(0) - margin, seen.max(0) + margin
    width, height = (2 * np.round((high - low) / (high - low).max() * side / 2)).astype(int)
    across, up = np.meshgrid(np.linspace(low[0], high[0], width), np.linspace(high[1], low[1], height))
    return eye.astype(np.float32), unit(np.dstack([across, up, -np.ones_like(up)]) @ axes).astype(np.float32)


def _visibility(mesh: Mesh, origins: Array, normal: Array, thrown: Array, light: Lighting) -> tuple[Array, Array]:
    """For each pixel, the share of the ambient light that arrives, bounced or not, and that of the hard light.
    `thrown` is each triangle's colour."""
    size, random = origins.shape[1::-1], light.random
    starts, outward = origins[::3, ::3], normal.reshape(origins.shape)[::3, ::3].reshape(-1, 3)
    passed = np.vstack([0.05 + 0.55 * thrown, np.ones(3)]).astype(np.float32)
    ambient = np.zeros_like(outward)
    for _ in range(_AMBIENT_RAYS):
        scatter = unit(random.standard_normal(outward.shape, np.float32))
        ambient += passed[mesh.hits(starts.reshape(-1, 3), unit(outward + 0.99 * scatter))] / _AMBIENT_RAYS
    ambient = cv2.resize(cv2.GaussianBlur(ambient.reshape(starts.shape), (0, 0), 1.1), size)
    starts = origins[::2, ::2]
    aims = light.lamps[0] + light.softness * random.standard_normal((starts[..., 0].size, 3), np.float32)
    lit = (mesh.hits(starts.reshape(-1, 3), unit(aims)) < 0).astype(np.float32).reshape(starts.shape[:2])
    lit = cv2.resize(cv2.GaussianBlur(lit, (0, 0), 0.7 + 16 * light.softness), size)
    if light.is_sunny and light.chance(0.4):
        # The shade of something out of view.
        lit *= (0.5 + light.between(1, 8) * light.noise(lit.shape, light.count(2, 7))).clip(0, 1)
    return ambient.reshape(-1, 3), lit.reshape(-1, 1)
