"""Made-up products with exact masks, of kinds that the labelled photos lack: vessels, plants, coils, racks and more."""

import cv2
import numpy as np
from scipy.interpolate import CubicSpline, PchipInterpolator

from photoagent_cli.imaging.morphology import bounding_window
from photoagent_cli.imaging.photo import Array, from_unit, to_unit
from photoagent_cli.imaging.planes import soften
from scripts.cutout.dice import Dice

_SIDE = 1000
_MIDDLE = _SIDE // 2
_TURN = np.linspace(0, 2 * np.pi, 60)


class Drawing(Dice):
    """Flat parts are laid from back to front, each puffed up, lit, and shading those behind it."""

    def __init__(self, random: np.random.Generator, picture: Array) -> None:
        """`picture` is printed on screens, boxes and cloth."""
        super().__init__(random)
        self.picture = to_unit(cv2.resize(picture, (_SIDE, _SIDE)))
        self.layer = np.zeros((_SIDE, _SIDE, 4), np.float32)
        self.light = np.array([self.between(-0.8, 0.8), self.between(-0.9, -0.1), 0.7], np.float32)
        self.ambient = self.between(0.4, 0.85)
        self.main = self.color() if self.chance(0.6) else np.float32([0.95 if self.chance(0.55) else 0.1] * 3)

    def draw(self) -> Array:
        """One product, as 8-bit RGBA."""
        kinds = [self.vessel, self.vessel, self.box, self.box, self.toy, self.plant, self.coil, self.rack, self.disc]
        kinds[self.random.integers(len(kinds))]()
        layer = self.layer[bounding_window(self.layer[..., 3] > 0, 4)]
        return from_unit(np.dstack([layer[..., :3] / layer[..., 3:].clip(1e-3), layer[..., 3]]), np.uint8)

    def vessel(self, top: float = 150, broadest: float = 330) -> None:
        """A mug, jar, bottle, bowl, pot or lamp."""
        rows = np.linspace(top + self.between(0, 0.4) * (850 - top), 850, 40)
        knots = self.random.uniform(0.25 if self.chance(0.6) else 0.9, 1, 5) * self.between(0.45, 1) * broadest
        radii, tilt = PchipInterpolator(np.linspace(rows[0], rows[-1], 5), knots)(rows), self.between(0.05, 0.4)
        for side in [self.sign(), self.sign()][: self.count(0, 2)]:
            first, last, reach = self.count(3, 14), self.count(20, 34), self.between(50, 150)
            ends = [(_MIDDLE + side * (radii[n] - 8), rows[n]) for n in (first, last)]
            bends = [(x + side * reach, y + self.between(-40, 30)) for x, y in ends]
            self.tube([ends[0], *bends, ends[1]], self.between(10, 48), self.paint())
        base = _ellipse((_MIDDLE, rows[-1]), radii[-1], radii[-1] * tilt)[:30]
        sides = [np.column_stack([_MIDDLE + side * radii, rows])[::side] for side in (1, -1)]
        self.lay(_fill(np.vstack([sides[0], base, sides[1]])), self.main, 1, is_printed=self.chance(0.5))
        rim = _ellipse((_MIDDLE, rows[0]), radii[0], radii[0] * tilt)
        self.lay(_fill(rim), self.paint() * self.between(0.6, 1), -0.4 if self.chance(0.6) else 0.3)
        self.tube(rim, self.between(4, 16), self.paint())

    def box(self) -> None:
        """A package or a device; or, on legs, a table, a seat or a screen."""
        width, height, has_legs = self.between(250, 620), self.between(200, 520), self.chance(0.45)
        height *= 0.12 if has_legs and self.chance(0.5) else 1
        depth = np.array([self.between(10, 160), -self.between(8, 150)])
        front = np.array([[0, 0], [width, 0], [width, height], [0, height]]) + 180.0
        front[1:3, 1] += self.between(-50, 50)
        if has_legs:
            length, gauge, color = self.between(50, 260), self.between(6, 40), self.paint()
            for corner in (front[2] + depth, front[3] + depth, front[2], front[3]):
                start = corner + np.array([0.1 * (front[:, 0].mean() - corner[0]), -12])
                self.tube([start, corner + np.array([0, length])], gauge, color)
        for edge in front[:2], front[1:3]:
            self.lay(_fill(np.vstack([edge, edge[::-1] + depth]), 6), self.main * self.between(0.7, 1.05), 0.05)
        self.lay(_fill(front, 6), self.main, 0.05, is_printed=self.chance(0.4))
        if self.chance(0.55):
            panel = front.mean(axis=0) + (front - front.mean(axis=0)) * self.between(0.75, 0.98)
            self.lay(_fill(panel), self.picture if self.chance(0.7) else self.color(), 0.02)

    def toy(self) -> None:
        """A body with limbs, wheels, eyes and aerials."""
        radii = self.random.uniform(130, 260, 2)
        body = _ellipse((_MIDDLE, _MIDDLE), *radii, power=self.between(0.4, 1))
        parts = self.count(3, 8)
        for index in range(parts):
            if index == parts // 2:
                self.lay(_fill(body), self.main, 1, is_printed=self.chance(0.4))
            root = body[self.random.integers(len(body))]
            if self.chance(0.5):
                self.lay(_fill(_ellipse(root, *self.random.uniform(40, 140, 2))), self.paint(), self.between(0.3, 1))
            else:
                tip = root + (root - _MIDDLE) * self.between(0.3, 0.8)
                bend = (root + tip) / 2 + self.random.normal(0, 20, 2)
                self.tube([root, bend, tip], np.exp(self.between(1.3, 4.6)), self.paint())
        for _ in range(self.count(0, 4)):
            place = _MIDDLE + radii * self.random.uniform(-0.6, 0.6, 2)
            self.lay(_fill(_ellipse(place, *self.random.uniform(12, 50, 2))), self.color(), 0.6)

    def plant(self) -> None:
        leaf = np.float32([0.25, 0.42, 0.14]) * self.between(0.6, 1.5)
        bloom = self.color() if self.chance(0.4) else leaf
        length, breadth, spread = self.between(25, 110), self.between(0.1, 0.45), self.between(60, 330)
        self.vessel(top=560, broadest=170)
        root = np.array([_MIDDLE, np.flatnonzero(self.layer[:, _MIDDLE, 3])[0] + 15.0])
        for _ in range(self.count(2, 9)):
            tip = np.array([_MIDDLE + self.between(-spread, spread), self.between(130, 450)])
            stem = _curve([root, (root + tip) / 2 + self.random.normal(0, 30, 2), tip])
            self.tube(stem, self.between(3, 9), leaf * 0.8)
            for place in stem[self.random.integers(len(stem) // 4, len(stem), self.count(1, 9))]:
                blade = _ellipse((length / 2, 0), length / 2, length * breadth / 2) @ _turning(self.between(0, 7))
                color = (bloom if place[1] < tip[1] + 90 else leaf) * self.between(0.7, 1.3)
                self.lay(_fill(blade + place), color, 0.4)

    def coil(self) -> None:
        """A rope or a cable in loose loops, with a grip or a plug at each end."""
        loops, radii = self.count(1, 6), self.random.uniform(130, 300, 2)
        angles = np.linspace(0, 2 * np.pi * loops, 5 * loops + 1)
        points = _MIDDLE + radii * np.column_stack([np.cos(angles), np.sin(angles)])
        points += self.random.normal(0, self.between(12, 40), points.shape)
        points[[0, -1]] = self.random.uniform(220, 780, (2, 2))
        gauge, grip, color = self.between(5, 24), self.between(30, 90), self.paint()
        for turn in np.array_split(_curve(points), 2 * loops):
            self.tube(turn, gauge, self.main)
        for end in points[[0, -1]]:
            self.tube([end, end + self.random.uniform(-170, 170, 2)], grip, color)

    def rack(self) -> None:
        """A wheel, a basket or a grille: a frame with bars across it."""
        radii, gauge = self.random.uniform(200, 420, 2), self.between(3, 16)
        frame = _ellipse((_MIDDLE, _MIDDLE), *radii, power=self.between(0.2, 1))
        step, is_wheel = self.count(2, 6), self.chance(0.4)
        for n in range(0, 60 if is_wheel else 30, step):
            self.tube([frame[n], (_MIDDLE, _MIDDLE) if is_wheel else frame[59 - n]], gauge, self.main)
        if not is_wheel and self.chance(0.6):
            for n in range(-14, 15, step):
                self.tube([frame[n], frame[30 - n]], gauge, self.main)
        self.tube(frame, self.between(15, 70), self.paint())
        if self.chance(0.7):
            self.lay(_fill(_ellipse((_MIDDLE, _MIDDLE), *radii * self.between(0.15, 0.6))), self.paint(), 0.6)

    def disc(self) -> None:
        """A plain plate, tile, ring or rod."""
        radii = 450 * self.between(0.4, 1) if self.chance(0.85) else self.between(12, 35), 450
        mask = _fill(_ellipse((_MIDDLE, _MIDDLE), *radii, power=1 if self.chance(0.55) else 0.03))
        if self.chance(0.25):
            mask &= ~_fill(_ellipse((_MIDDLE, _MIDDLE), *np.multiply(radii, self.between(0.4, 0.93))))
        self.lay(mask, self.main, self.between(0, 0.2) * self.chance(0.5), is_printed=self.chance(0.4))

    def paint(self) -> Array:
        return self.main if self.chance(0.55) else self.color()

    def tube(self, points: Array | list[Array] | list[tuple[float, float]], gauge: float, color: Array) -> None:
        mask = np.zeros((_SIDE, _SIDE), np.uint8)
        cv2.polylines(mask, [(_curve(points) * 16).astype(np.int32)], False, 255, round(gauge), cv2.LINE_AA, 4)
        self.lay(mask, color, 1)

    def lay(self, mask: Array, color: Array, bulge: float, *, is_printed: bool = False) -> None:
        """A `bulge` of 1 is round, 0 flat and -1 hollow."""
        if not mask.any():
            return
        window = bounding_window(mask > 0, 16)
        cover, behind = to_unit(mask[window]), self.layer[window]
        depth = cv2.distanceTransform((cover > 0.5).view(np.uint8), cv2.DIST_L2, cv2.DIST_MASK_PRECISE)
        radius = max(float(depth.max()) * abs(bulge), 1.0)
        height = soften(radius * np.sqrt(1 - (1 - depth / radius).clip(0) ** 2), 1 + radius / 25) * np.sign(bulge)
        down, across = np.gradient(height.astype(np.float32))
        facing = (self.light[2] - across * self.light[0] - down * self.light[1]) / np.sqrt(1 + across**2 + down**2)
        facing = (facing / np.linalg.norm(self.light)).clip(0, 1)
        colors = np.broadcast_to(color, self.picture.shape)[window].copy()
        if is_printed:
            self.print_on(colors, window)
        grain = 1 + self.between(0, 0.08) * self.chance(0.5) * self.noise(cover.shape, self.count(3, 200))
        colors *= ((self.ambient + (1.1 - self.ambient) * facing) * grain)[..., None]
        colors += (self.between(0, 0.5) * self.chance(0.6) * facing**40)[..., None]
        behind[..., :3] *= 1 - (1 - self.ambient) * 0.7 * soften(cover, 5)[..., None]
        behind += cover[..., None] * (np.dstack([colors.clip(0, 1), np.ones_like(cover)]) - behind)

    def print_on(self, colors: Array, window: tuple[slice, slice]) -> None:
        """A band that holds a colour or a picture, and some lettering."""
        top, bottom = np.sort(self.random.integers(len(colors), size=2))
        colors[top:bottom] = self.picture[window][top:bottom] if self.chance(0.4) else self.color()
        letters = np.zeros(colors.shape[:2], np.uint8)
        for row in self.random.integers(len(colors), size=self.count(0, 3)).tolist():
            word = "".join(map(chr, self.random.integers(65, 91, 6)))
            cv2.putText(letters, word, (colors.shape[1] // 4, row), 0, self.between(0.8, 2.2), 255, 3, cv2.LINE_AA)
        colors += to_unit(letters)[..., None] * (self.color() - colors)


def _ellipse(centre: Array | tuple[float, float], across: float, down: float, power: float = 1) -> Array:
    """It grows squarer as `power` falls."""
    circle = np.column_stack([np.cos(_TURN), np.sin(_TURN)])
    return np.sign(circle) * np.abs(circle) ** power * (across, down) + centre


def _curve(points: Array | list[Array] | list[tuple[float, float]]) -> Array:
    return CubicSpline(np.arange(len(points)), points)(np.linspace(0, len(points) - 1, 12 * len(points)))


def _turning(angle: float) -> Array:
    return np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])


def _fill(outline: Array, rounding: int = 1) -> Array:
    mask, points = np.zeros((_SIDE, _SIDE), np.uint8), [(outline * 16).astype(np.int32)]
    cv2.fillPoly(mask, points, 255, cv2.LINE_AA, 4)
    return cv2.polylines(mask, points, True, 255, rounding, cv2.LINE_AA, 4)
