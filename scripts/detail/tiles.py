"""Small pictures of a real material under made-up trim, with its exact cover and a rough mask that errs as
selection does."""

from pathlib import Path

import cv2
import numpy as np

from photoagent_cli.imaging.color import LUMINANCE, linear_pixels, to_linear, to_srgb
from photoagent_cli.imaging.morphology import closing, dilate, erode, opening
from photoagent_cli.imaging.photo import Array, from_unit, to_unit
from photoagent_cli.imaging.planes import ramp, soften
from photoagent_cli.vision.material.detail import detail_input
from photoagent_cli.vision.material.evidence import tint_distance, to_tints
from scripts.cutout.dice import Dice
from scripts.detail.marks import SIDE, contour, filled, printed, weave
from scripts.detail.swatches import Swatch
from scripts.material.scenes import any_color

_SHAPE = SIDE, SIDE
# As a `tint_distance`. Fine trim that is nearer to the material than this changes or stays as the rough mask says.
_DISTINCT = 1.5


class Stock:
    def __init__(self, products: list[Swatch], garments: list[Swatch], fonts: list[Path]) -> None:
        self.fonts = fonts
        self.groups = [[(each, *_places(each)) for each in group] for group in (products, garments)]

    def cut(self, dice: Dice, *, at_edge: bool) -> Swatch:
        group = self.groups[dice.chance(0.35)]
        swatch, inner, edge = group[dice.count(0, len(group) - 1)]
        places = edge if at_edge else inner
        centre = places[dice.count(0, len(places) - 1)] + dice.random.uniform(-40, 40, 2) * at_edge
        move = cv2.getRotationMatrix2D(
            centre.tolist(), dice.between(0, 360) * dice.chance(0.5), dice.between(0.7, 1.15)
        )
        move[:, 2] += SIDE / 2 - centre
        return Swatch(
            *(cv2.warpAffine(each, move, _SHAPE, None, cv2.INTER_CUBIC, cv2.BORDER_REFLECT) for each in swatch)
        )


def _places(swatch: Swatch) -> tuple[Array, Array]:
    """Across and down: well within the material, and on its outline."""
    inside = swatch.cover > 127
    inner = next(area for radius in (40, 15, 3) if (area := erode(inside, radius)).sum() > 0.15 * inside.sum())
    first, second = (np.argwhere(area[::4, ::4])[:, ::-1] * 4 for area in (inner, inside & ~erode(inside, 3)))
    return first, second


class Tile(Dice):
    """Layers are laid from back to front. `picture` is in sRGB, in which recolouring splits a pixel."""

    def __init__(self, random: np.random.Generator, stock: Stock) -> None:
        super().__init__(random)
        self.stock, self.is_plain = stock, self.chance(0.25)
        swatch = stock.cut(self, at_edge=self.chance(0.5 if self.is_plain else 0.1))
        self.cover, self.weight, self.subject = map(to_unit, swatch[1:])
        self.believed = self.cover.copy()
        linear = linear_pixels(swatch.pixels)
        self.color = _typical(linear, self.cover)
        self.shading = _shading(linear, self.color)
        if self.chance(0.2 if self.is_plain else 0.55) and self.cover.min() > 0.9:
            self.color = self.any_color()
            linear = self.dyed(linear, self.color)
        self.picture = to_srgb(linear.clip(0, 1))

    def draw(self) -> Array:
        """`detail_input`, then the cover and its weight."""
        layers = [self.print_on, self.print_on, self.add_cord, self.add_cord, self.add_panel, self.add_panel]
        if not self.is_plain:
            for number in np.sort(self.random.integers(len(layers), size=self.count(0, 3))):
                layers[number]()
            if self.chance(0.35):
                self.add_backdrop()
            if self.chance(0.2):
                self.add_cord(is_own=True)
        if self.chance(0.25):
            self.add_glint()
        if self.chance(0.3):
            self.relight()
        typical = to_srgb((self.color * self.between(0.65, 1.5) * self.random.uniform(0.94, 1.06, 3)).clip(0, 1))
        if not self.is_plain or self.chance(0.5):
            order, gain, vividness = self.random.permutation(3), self.between(0.9, 1.15), self.between(0.7, 1.4)
            grade = gain * (vividness * np.eye(3)[order] + (1 - vividness) / 3)
            self.picture, typical = ((each @ grade.astype(np.float32)).clip(0, 1) for each in (self.picture, typical))
        pixels, cover = self.photograph(self.picture)
        tint = _tint(to_linear(typical))
        subject = soften(self.subject, 0.7) if self.chance(0.6) else self.roughen(self.subject)
        rough = self.roughen(self.believed, has_blots=self.chance(0.2)) * (subject > 0.1)
        # A speck of the old colour in the midst of the material is the worst fault.
        weight = self.weight * (1 + 1.5 * erode(cover > 0.95, 3))
        return np.concatenate([detail_input(pixels, rough, subject, tint), [cover, weight]], dtype=np.float16)

    def print_on(self) -> None:
        ink, color = printed(self, self.stock.fonts) * self.subject, self.trim_color()
        linear = color * soften(self.shading, self.between(0.3, 3))[..., None].clip(0, 1.5) ** self.between(0.3, 1)
        if self.chance(0.3):
            linear *= np.exp(0.3 * self.noise(_SHAPE, self.count(3, 40)))[..., None]
        (light, *hue), own = _tint(color), _tint(self.color)
        if light < own[0] and max(np.hypot(*hue), np.hypot(*own[1:])) < 0.05 and not erode(ink > 0.5, 2).any():
            # A fine dark line on a pale grey looks right when it is dyed as a seam is, and patchy when it is not.
            self.believed *= 1 - ink * self.patches() * self.chance(0.5)
            self.lay(ink, linear, 1, None)
        else:
            self.lay(ink, linear, 0, self.belief(color))

    def add_cord(self, line: Array | None = None, *, is_own: bool = False) -> None:
        """Piping, a lace, a zip or a narrow strap."""
        is_own = is_own or self.chance(0.15)
        radius = float(np.exp(self.between(0.1, 2.5) if line is None else self.between(0.6, 2.3)))
        line = contour(self) if line is None else line
        color = self.color if is_own else self.trim_color()
        across = (line / radius).clip(-1, 1)
        light = 1 - self.between(0, 0.7) * across**4 + self.between(-0.3, 0.3) * across
        light *= 1 + self.between(0, 0.6) * self.chance(0.5) * weave(self)
        linear = color * (light * soften(self.shading, 8).clip(0.3, 1.5) ** 0.5)[..., None].clip(0)
        if self.chance(0.3):
            linear += self.between(0, 0.25) * np.exp(-12 * (across - self.between(-0.5, 0.5)) ** 2)[..., None]
        area = filled(radius - np.abs(line))
        self.subject = np.maximum(self.subject, area)
        self.cast_shadow(area, 1 + radius / 3)
        belief = (
            1 - self.patches() * (radius < 4) * (self.believed < 0.5) if is_own else self.belief(color, radius < 10)
        )
        self.lay(area, linear, float(is_own), belief)

    def add_panel(self) -> None:
        """A strap, a sole, a badge or another garment, which may have the material's own colour."""
        line = contour(self)
        depth = self.between(8, 35) - np.abs(line) if self.chance(0.35) else line
        color = self.color * self.random.uniform(0.8, 1.2, 3) if self.chance(0.12) else self.trim_color()
        linear = linear_pixels(self.stock.cut(self, at_edge=self.chance(0.15)).pixels)
        linear = self.dyed(linear, color) * (1 + self.between(0, 0.7) * self.chance(0.3) * weave(self))[..., None]
        self.join(depth, linear)
        if self.chance(0.4):
            self.add_cord(depth)
        if self.chance(0.25):
            # The material's own colour, printed on the trim.
            ink = printed(self, self.stock.fonts) * filled(depth - 3)
            is_taken = self.chance(0.5) and tint_distance(_tint(color), _tint(self.color)) > _DISTINCT
            self.lay(ink, self.color * np.ones((*_SHAPE, 1)), is_taken, is_taken)

    def add_backdrop(self) -> None:
        depth = contour(self) - 10
        if self.chance(0.15):
            # Fur, or a frayed edge.
            depth += self.between(0.5, 2.5) * self.noise(_SHAPE, self.count(20, 90))
        linear = linear_pixels(self.stock.cut(self, at_edge=True).pixels)
        if self.chance(0.6):
            linear = np.ones_like(linear) * (1 if self.chance(0.5) else self.trim_color())
        if self.chance(0.35):
            # At a grazing angle, a material mirrors its backdrop.
            sheen = self.between(0.1, 0.7) * np.exp(-np.abs(depth) / self.between(1, 10))
            self.picture += sheen[..., None] * (self.between(0.6, 1) - self.picture)
        self.join(depth, linear)
        self.subject *= 1 - filled(depth)
        if self.chance(0.3):
            self.add_cord(depth)

    def add_glint(self) -> None:
        spot = np.exp(-(np.abs(contour(self) / self.between(1, 7)) ** self.between(1, 2))) * ramp(
            contour(self), -10, 30
        )
        spot *= self.between(0.3, 1)
        # A lit fold is brighter, and gloss is whiter.
        self.picture += spot[..., None] * (1 - self.picture if self.chance(0.6) else 0.8 * self.picture)
        if self.chance(0.3):
            self.believed *= spot < self.between(0.5, 0.9)

    def relight(self) -> None:
        """Sunlight that burns the colour out, or shade that has another colour."""
        linear, cast = to_linear(self.picture.clip(0, 1)), self.random.normal(0, 0.25, 3)
        if self.chance(0.35):
            # Light bounces about in a crevice.
            where, change = ramp(self.shading, 0.9, 0.2), np.exp(2 * cast)
        else:
            where = ramp(contour(self), 0, np.exp(self.between(0.7, 4)))
            change = np.exp(cast + (self.between(0.3, 1.3) if self.chance(0.5) else -self.between(0.4, 1.6)))
        self.picture = to_srgb((linear * (1 + where[..., None] * (change - 1))).clip(0, 1).astype(np.float32))

    def join(self, depth: Array, linear: Array) -> None:
        """Lay another surface where `depth` is positive. Either side may curve away, or lie in the other's shade."""
        area = filled(depth)
        if self.chance(0.6):
            self.picture *= (1 - self.between(0, 0.7) * np.exp(-np.abs(depth) / self.between(0.7, 9)))[..., None]
        if self.chance(0.5):
            linear = linear * (1 - self.between(0, 0.9) * np.exp(-np.abs(depth) / self.between(0.7, 12)))[..., None]
        self.lay(area, linear, 0, 0)

    def cast_shadow(self, area: Array, spread: float) -> None:
        shadow = np.roll(soften(area, spread * self.between(0.5, 2)), self.random.integers(-2, 3, 2), (0, 1))
        self.picture *= (1 - self.between(0, 0.8) * self.chance(0.7) * shadow)[..., None]

    def lay(self, area: Array, linear: Array, cover: float, belief: Array | float | None) -> None:
        """With no `belief`, it is tone on tone, and counts as whatever lies under it."""
        if not cover and self.chance(0.25):
            # The material throws its colour on what is near.
            near = soften(self.cover * (1 - area), self.between(2, 6))[..., None]
            linear = linear * (self.color / self.color.max()) ** (self.between(0, 0.5) * near)
        self.picture += area[..., None] * (to_srgb(linear.clip(0, 1)) - self.picture)
        if belief is not None:
            reach = 1 if cover else ramp(soften(self.believed, 5), 0.1, 0.3)
            self.believed += area * (belief * reach - self.believed)
            self.cover += area * (cover - self.cover)
            self.weight += area * (1 - self.weight)

    def belief(self, color: Array, is_fine: bool = True) -> Array | float | None:
        """Where selection takes trim for the material."""
        own, other = _tint(self.color), _tint(color)
        # Shade and gloss keep the hue.
        strengths = np.hypot(*own[1:]), np.hypot(*other[1:])
        is_same_hue = min(strengths) > max(0.05, 0.35 * strengths[0]) and own[1:] @ other[1:] > 0.95 * np.prod(
            strengths
        )
        # Folds change the lightness, so a change of hue is better evidence.
        is_other_hue = tint_distance(np.append(own[0], other[1:]), own) > 1
        if is_same_hue or not (is_other_hue or tint_distance(other, own) > _DISTINCT):
            return None if self.chance(0.5) else 0
        return self.patches() if is_fine else 0

    def patches(self) -> Array:
        """None of the tile, some stretches of it, or all."""
        return np.asarray(self.noise(_SHAPE, self.count(2, 9)) > self.random.normal(0.3, 1.1), np.float32)

    def roughen(self, believed: Array, *, has_blots: bool = False) -> Array:
        """As it would be found on a smaller copy: with gaps closed, thin parts lost and the outline astray."""
        side = round(SIDE / self.between(0.9, 2.2))
        area = cv2.resize(believed.astype(np.float32), (side, side), interpolation=cv2.INTER_AREA)
        if self.chance(0.6):
            stray = self.between(0, 0.25) * self.noise(area.shape, self.count(3, 24)) + self.between(-0.12, 0.12)
            area = soften(area, self.between(0.5, 2)) + stray.clip(-0.42, 0.42)
        inside = area > 0.5
        for change in closing, opening, dilate, erode:
            if self.chance(0.35 if change in (closing, opening) else 0.1):
                where = self.noise(area.shape, self.count(3, 9)) > self.between(0, 1.2)
                inside = np.where(where, change(inside, self.between(1, 3.5)), inside)
        if has_blots:
            blots = self.noise(area.shape, self.count(6, 14)) > self.between(1.2, 2)
            inside ^= blots & dilate(inside, 8) & (dilate(~inside, 10) | self.chance(0.3))
        return cv2.resize(soften(inside, 0.6), _SHAPE)

    def photograph(self, picture: Array) -> tuple[Array, Array]:
        """Through a lens, perhaps sharpened and saved as a JPEG. The cover is blurred alike."""
        planes = np.dstack([picture, self.cover]).astype(np.float32)
        if not self.is_plain:
            planes = soften(planes, self.between(0.3, 0.9) if self.chance(0.85) else self.between(1, 2.5))
            if self.chance(0.35):
                planes += self.between(0.2, 0.9) * (planes - soften(planes, self.between(0.8, 1.8)))
        grain = self.between(0, 0.012) * self.chance(0.5) * self.random.standard_normal((*_SHAPE, 1), np.float32)
        pixels = from_unit((planes[..., :3] + grain).clip(0, 1), np.uint8)
        if self.chance(0.4 if self.is_plain else 0.8):
            file = cv2.imencode(".jpg", pixels[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, self.count(72, 98)])[1]
            pixels = np.asarray(cv2.imdecode(file, cv2.IMREAD_COLOR_RGB))
        return pixels, planes[..., 3].clip(0, 1)

    def dyed(self, linear: Array, color: Array) -> Array:
        old = _typical(linear, np.ones(_SHAPE))
        # Dark cloth shows stronger shading than light cloth.
        power = float((old @ LUMINANCE + 0.03) / (color @ LUMINANCE + 0.03)) ** 0.25 * self.between(0.7, 1.3)
        shading = (_shading(linear, old) ** power)[..., None]
        bounce = (color / color.max()) ** self.between(-0.3, 0.5) * self.random.uniform(0.85, 1.15, 3)
        gloss = np.maximum(shading - 1.1, 0) * self.between(0, 1) * (color.max() - color)
        return np.asarray(color * shading * (bounce + (1 - bounce) * np.minimum(shading, 1)) + gloss, np.float32)

    def any_color(self) -> Array:
        return np.asarray(to_linear(any_color(self.random).clip(8, 252) / 255), np.float32)

    def trim_color(self) -> Array:
        if self.chance(0.3):
            grey = self.between(0.003, 0.03) if self.chance(0.5) else self.between(0.6, 1)
            return np.asarray(grey * self.random.uniform(0.9, 1.1, 3), np.float32)
        if self.chance(0.3):
            # Close to the material: charcoal on navy, or grey on pink.
            return np.asarray(
                self.color ** self.between(0.7, 1.3) * 0.3 + 0.7 * self.color.mean() * self.between(0.2, 1.5)
            )
        return self.any_color()


def _typical(linear: Array, cover: Array) -> Array:
    sample, is_inside = linear[::3, ::3], cover[::3, ::3] >= 0.9 * cover[::3, ::3].max()
    return np.asarray(np.median(sample[is_inside], axis=0) + 0.001, np.float32)


def _shading(linear: Array, color: Array) -> Array:
    return np.asarray((linear @ LUMINANCE + 0.001) / (color @ LUMINANCE), np.float32)


def _tint(color: Array) -> Array:
    return np.asarray(to_tints(from_unit(to_srgb(color.clip(0, 1)), np.uint8)[None, None])[0, 0])
