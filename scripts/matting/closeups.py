"""Close-ups of edges whose cover is exact, each with the logits that the refinement gives for it."""

import re
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from photoagent_cli.backends.onnx import load_packaged
from photoagent_cli.imaging.geometry import resize_mask
from photoagent_cli.imaging.morphology import erode
from photoagent_cli.imaging.photo import Array, from_unit, to_unit
from photoagent_cli.imaging.planes import soften
from photoagent_cli.vision.refinement import REFINEMENT_GRAPH, compare_sides, smooth_faint_edges
from scripts.cutout.composites import Composer
from scripts.cutout.examples import Example, Examples, read_photo
from scripts.matting.pieces import Pieces, over

SIDE = 256
# Pieces are drawn this many times as large, which smooths their edges.
_OVERSAMPLING = 2


class Closeup(NamedTuple):
    pixels: Array
    logits: Array
    # In 8 bits: the true cover, and where it is known.
    cover: Array
    known: Array


class Stock:
    """What close-ups are made from."""

    def __init__(self, examples: Examples, renders: list[Example]) -> None:
        self.renders = renders
        self.labelled = [examples[n] for n, path in enumerate(examples.labelled) if not _shows_hair(path)]
        self.photos = [read_photo(path) for path in examples.scenes + examples.in_scenes]
        layers = ((path, examples.subject(path)) for path in examples.subjects)
        self.subjects = [_harden(path, layer) for path, layer in layers if layer is not None]


class Camera(Pieces):
    """Makes one close-up."""

    def __init__(self, seed: int, stock: Stock) -> None:
        super().__init__(np.random.default_rng(seed), SIDE * _OVERSAMPLING, stock.photos)
        self.stock, self.composer = stock, Composer(self.random)

    def shoot(self) -> Closeup:
        while True:
            colors, cover, known = self.crop_scene() if self.chance(0.3) else self.stage()
            if 0.02 < cover.mean() < 0.92:
                pixels = self.develop(colors)
                return Closeup(pixels, self.guess(pixels, cover), *(from_unit(p, np.uint8) for p in (cover, known)))

    def crop_scene(self) -> tuple[Array, Array, Array]:
        """Real shadows and reflections. A render is reduced until its edge is smooth; a photo's edge is not known."""
        scenes = self.stock.renders if self.chance(0.45) else self.stock.labelled
        scene = scenes[self.random.integers(len(scenes))]
        scale = self.between(0.45, 0.8) if scene.is_composite else self.between(0.6, 1.3)
        layer = to_unit(self.crop_edge(np.dstack([scene.pixels, scene.mask]), scale, SIDE, cv2.BORDER_REFLECT))
        cover = np.ascontiguousarray(layer[..., 3])
        if scene.is_composite:
            return layer[..., :3], soften(cover, 0.6 * scale), np.ones_like(cover)
        known = erode(cover > 0.9, 1.5) | erode(cover < 0.1, 1.5)
        return self.composer.tint(layer[..., :3]), np.where(known, cover.round(), cover), known.astype(np.float32)

    def stage(self) -> tuple[Array, Array, Array]:
        is_hairy = self.chance(0.25)
        layer = cv2.resize(self.assemble(is_hairy=is_hairy), (SIDE, SIDE), interpolation=cv2.INTER_AREA)
        behind = self.backdrop(layer)
        if not is_hairy:
            layer = self.inlay(layer, behind) if self.chance(0.3) else layer
            layer = self.mirror(layer, behind) if self.chance(0.3) else layer
        behind = self.cast_shadows(layer, behind)
        blur = self.spread(0.25, 1.1) if self.chance(0.85) else self.spread(1, 3)
        colors, cover = over(layer, behind), np.ascontiguousarray(layer[..., 3])
        if self.chance(0.2):
            # Deep shade lies across the edge, and hides it.
            colors = colors * (0.6 + 0.7 * self.noise(cover.shape, self.count(2, 5))).clip(0.03, 1)[..., None] ** 1.5
        return soften(colors, blur), soften(cover, blur), np.ones_like(cover)

    def assemble(self, *, is_hairy: bool) -> Array:
        if self.chance(0.3):
            subject = self.stock.subjects[self.random.integers(len(self.stock.subjects))]
            layer = to_unit(self.crop_edge(subject, self.between(0.8, 2.2), self.side, cv2.BORDER_CONSTANT))
            layer[..., :3] = self.composer.tint(layer[..., :3], strong=True) * layer[..., 3:]
        else:
            layer = self.body() if self.chance(0.75) else over(self.wire(), self.wire())
        if is_hairy:
            return self.grow(layer)
        while self.chance(0.45):
            piece = self.wire() if self.chance(0.7) else self.body()
            layer = over(piece, layer) if self.chance(0.5) else over(layer, piece)
        return layer

    def crop_edge(self, layer: Array, scale: float, side: int, border: int) -> Array:
        """A turned square of 8-bit RGBA around some place on its outline."""
        layer = resize_mask(layer, (round(layer.shape[1] * scale), round(layer.shape[0] * scale)))
        inside = layer[::4, ::4, 3] > 127
        places = np.argwhere(inside ^ erode(inside, 1))
        centre = 4.0 * places[self.random.integers(len(places))][::-1] if len(places) else np.zeros(2)
        matrix = cv2.getRotationMatrix2D(tuple(centre), self.random.normal(0, 10), 1)
        matrix[:, 2] += side / 2 - centre
        return cv2.warpAffine(layer, matrix, (side, side), flags=cv2.INTER_CUBIC, borderMode=border)

    def backdrop(self, layer: Array) -> Array:
        cover, shape = np.ascontiguousarray(layer[..., 3]), (SIDE, SIDE)
        usual = layer[..., :3].sum(axis=(0, 1)) / (cover.sum() + 1)
        if self.chance(0.25):
            behind = np.full((*shape, 3), min(self.between(0.92, 1.08), 1), np.float32)
        elif self.chance(0.35):
            behind = self.composer.backdrop(shape, usual)
        else:
            behind = self.texture()
            behind = over(self.wire() if self.chance(0.5) else self.body(), behind) if self.chance(0.3) else behind
            behind = soften(cv2.resize(behind, shape, interpolation=cv2.INTER_AREA), self.spread(0.2, 5))
            behind = (behind - behind.mean(axis=(0, 1))) * 0.6 + usual if self.chance(0.15) else behind
        if self.chance(0.25):
            color = usual * self.between(0.6, 1.3) if self.chance(0.7) else self.color()
            behind = behind + self.pattern()[..., None] * (color - behind)
        return behind.clip(0, 1)

    def inlay(self, layer: Array, behind: Array) -> Array:
        """Screw heads, labels, stripes and letters near the edge, which have the backdrop's colour."""
        cover = layer[..., 3:]
        depth = cv2.distanceTransform((cover > 0.5).view(np.uint8), cv2.DIST_L2, 3)
        places, size = np.argwhere((depth > 1) & (depth < 22))[:, ::-1], self.spread(5, 50)
        drawn, kind = np.zeros((SIDE, SIDE), np.uint8), self.count(0, 3)
        for place in self.random.permutation(places)[: self.count(2, 9)].tolist():
            box = place, (size, size * self.between(0.5, 1)) if kind else (150, size / 3), self.angle()
            if kind == 3:
                cv2.putText(drawn, str(self.count(0, 999)), place, 0, size / 30, 255, self.count(1, 4), cv2.LINE_AA)
            elif kind == 2:
                cv2.ellipse(drawn, box, 255, -1, cv2.LINE_AA)
            else:
                cv2.fillConvexPoly(drawn, np.rint(cv2.boxPoints(box)).astype(np.int32), 255, cv2.LINE_AA)
        share = to_unit(drawn) * (depth - self.between(-3, 4)).clip(0, 1)
        groove = (3 * soften(share, self.between(0.6, 2))).clip(0, 1) * self.between(0, 0.8) * self.chance(0.5)
        colors = layer[..., :3] * (1 - groove[..., None])
        return np.dstack([colors + share[..., None] * (self.resemble(behind) * cover - colors), cover])

    def mirror(self, layer: Array, behind: Array) -> Array:
        """A smooth surface shows the backdrop where it turns away, so that it fades out well before its edge."""
        cover, shape = layer[..., 3:], (SIDE, SIDE)
        depth = soften(cv2.distanceTransform((cover > 0.5).view(np.uint8), cv2.DIST_L2, 5), 1)
        breadth = self.spread(3, 36) * (0.8 + 0.5 * self.noise(shape, 3)).clip(0.02)
        strength = (self.between(0.6, 1.2) + 0.3 * self.noise(shape, 3)).clip(0, 1)
        share = strength * np.exp(-((depth / breadth).clip(0, 5) ** self.between(1, 4)))
        colors = layer[..., :3]
        return np.dstack([colors + share[..., None] * (self.resemble(behind) * cover - colors), cover])

    def resemble(self, behind: Array) -> Array:
        gain = self.between(0.92, 1.12) + self.random.normal(0, 0.012, 3).astype(np.float32)
        return (soften(behind, 6) * gain).clip(0, 1)

    def cast_shadows(self, layer: Array, behind: Array) -> Array:
        """A cast shadow, then the dark line where the subject touches the ground."""
        cover, shape = np.ascontiguousarray(layer[..., 3]), (SIDE, SIDE)
        for reach, darkest in (self.spread(2, 30), 0.6), (self.spread(1, 8), 1):
            if self.chance(0.45):
                shift = np.hstack([np.eye(2), self.random.normal(0, reach, (2, 1))])
                cast = cv2.warpAffine(cover, shift, shape, borderMode=cv2.BORDER_REPLICATE)
                fading = (0.8 + 0.5 * self.noise(shape, 3)).clip(0, 1)
                shade = self.between(0.1, darkest) * fading * soften(cast, 0.5 + reach * self.spread(0.1, 1))
                behind = behind * (1 - shade[..., None])
        return behind

    def pattern(self) -> Array:
        """From 0 to 1: railings, wood grain or gravel, which look like hair where they meet the subject."""
        shape, turn = (SIDE, SIDE), np.radians(self.angle())
        if self.chance(0.35):
            field = self.noise(shape, self.count(25, 120))
        else:
            rows, columns = np.mgrid[:SIDE, :SIDE]
            across = columns * np.cos(turn) + rows * np.sin(turn) + self.between(0, 3) * self.noise(shape, 4)
            field = sum(np.sin(across * 2 * np.pi / self.spread(5, 50)) for _ in range(self.count(1, 3)))
        return soften((field > self.between(0, 0.9)) * self.between(0.5, 1), self.spread(0.5, 2))

    def develop(self, colors: Array) -> Array:
        """Noise, the halos of sharpening, and a JPEG's blocks and bled colour."""
        grain = self.random.standard_normal((SIDE, SIDE, 1), np.float32)
        colors = colors + grain * self.spread(0.002, 0.02) * self.chance(0.5)
        if self.chance(0.45):
            colors = colors + self.between(0.2, 1.3) * (colors - soften(colors, self.between(0.6, 1.8)))
        pixels = from_unit(colors, np.uint8)
        if self.chance(0.15):
            return pixels
        _, data = cv2.imencode(".jpg", pixels[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, self.count(60, 97)])
        return cv2.imdecode(data, cv2.IMREAD_COLOR_RGB)

    def guess(self, pixels: Array, cover: Array) -> Array:
        """The refinement sees a photo at a size of its own, and starts from a blurred and shifted outline.
        A click's outline is matted as it is."""
        # Most cameras' photos are matted at three pixels to a cell.
        side = 16 * round(SIDE / (self.between(2.3, 3.4) if self.chance(0.3) else self.spread(0.65, 3.4)) / 16)
        truth = resize_mask(cover, (side, side))

        def blurred(sigma: float, error: float) -> Array:
            grid = np.mgrid[:side, :side][::-1].astype(np.float32)
            places = [along + error * self.noise(truth.shape, side // 30 + 2) for along in grid]
            moved = cv2.remap(truth, *places, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
            return 2 * soften(moved, sigma) - 1 + self.between(-0.2, 0.4) * soften(moved, 3 * sigma)

        if self.chance(0.12):
            logits = self.between(4, 10) * blurred(self.between(0.8, 2.5), self.between(0.3, 1.5))
        else:
            outline = self.between(5, 10) * blurred(self.between(1.5, 4), self.between(0.3, 1.6))
            salient, objectness = self.between(4, 10) * blurred(4, 2), self.between(2, 6) * blurred(8, 3)
            planes = compare_sides(resize_mask(pixels, (side, side)), outline, salient, objectness)
            logits = smooth_faint_edges(load_packaged(REFINEMENT_GRAPH).run(planes[None])[0][0, 0])
        return cv2.resize(logits, (SIDE, SIDE)).astype(np.float16)


def _shows_hair(path: Path) -> bool:
    """The labels of pets and people cut through their hair."""
    return path.parent.name not in ("shots", "products") or bool(re.search(r"_(cat|dog)\d?-", path.name))


def _harden(path: Path, layer: Array) -> Array:
    """A model's label has faults in its soft edge, which must not be taught."""
    if path.parent.name != "cutouts":
        layer[..., 3] = from_unit(3 * soften(layer[..., 3] > 127, 1.2) - 1.4, np.uint8)
    return layer
