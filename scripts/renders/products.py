"""Made-up products in three dimensions, whose materials are known exactly."""

from collections.abc import Callable
from typing import NamedTuple

import cv2
import numpy as np

from photoagent_cli.imaging.color import to_lab
from photoagent_cli.imaging.photo import Array
from scripts.cutout.dice import Dice
from scripts.material.scenes import any_color
from scripts.renders.surfaces import block, lathe, tube, turned

_PRINT_SIDE = 384
_CORNERS = np.array([[-1, 0, -1], [1, 0, -1], [1, 0, 1], [-1, 0, 1]])


class Finish(NamedTuple):
    # Finishes of one dye are one material. The main one is 0.
    dye: int
    # sRGB, from 0 to 1.
    color: Array
    substance: str


class Surface(NamedTuple):
    grid: Array
    # A picture that spans the grid, of indices into the finishes.
    paint: Array


class Product(Dice):
    def __init__(self, random: np.random.Generator) -> None:
        super().__init__(random)
        self.surfaces: list[Surface] = []
        self.finishes: list[Finish] = []
        self.kind = "thing"
        makers = self.makers()
        makers[random.integers(len(makers))]()

    def makers(self) -> list[Callable[[], None]]:
        common = [self.bag, self.shoe] * 3 + [self.seat, self.sofa, self.vessel] * 2
        return [*common, self.watch, self.cushion, self.gadget, self.toy]

    def bag(self) -> None:
        self.kind = "bag"
        main, second = self.dye("cloth", "cloth", "leather"), self.dye("cloth", "leather")
        third, metal = self.dye("cloth", "plastic"), self.hardware()
        radii = self.random.uniform((0.55, 0.5, 0.18), (1, 1, 0.45))
        taper = self.between(0, 0.3)
        bodies = [block((0, 0, 0), radii, self.between(0.2, 0.65))]
        for _ in range(self.count(0, 3)):
            size = radii * self.random.uniform((0.3, 0.25, 0.3), (0.85, 0.6, 0.5))
            centre = (radii - size) * self.random.uniform((-0.8, -0.9, 1.2), (0.8, 0.7, 1.6))
            bodies.append(block(centre, size, self.between(0.2, 0.6), 32))
        for body in bodies:
            body[..., ::2] *= 1 - taper * body[..., 1:2]
            self.add(self.crumpled(body, 0.03), self.either(main, second, 0.85), self.chance(0.5), (second, third))
            self.pipe(body, self.either(main, second, 0.4))
            if self.chance(0.6):
                zipper = body[int(len(body) * self.between(0.2, 0.45)), len(body) * 3 // 4 : len(body) * 5 // 4]
                self.add(tube(zipper, 0.008, 2.5, (0, 1, 0)), self.either(metal, second, 0.5))
                pull = zipper[self.random.integers(len(zipper))]
                self.add(tube([pull, pull + np.array([0.02, -0.15, 0.06])], 0.018), self.either(metal, third, 0.6))
        strap, rise, span = self.either(main, second, 0.45), self.between(0.2, 1), self.between(0.2, 0.8) * radii[0]
        gauge = self.between(1, 5)
        for depth in (0.6, -0.6)[: self.count(1, 2)]:
            arch = np.array([[-1, -0.3, 1], [-0.9, 0.5, 0.7], [0, 1, 0.4], [0.9, 0.5, 0.7], [1, -0.3, 1]])
            arch = arch * (span, rise, depth * radii[2]) + (0, radii[1], 0) + self.random.normal(0, 0.03, (5, 3))
            self.add(tube(arch, 0.016, gauge, (0.3, 0.1, 1)), strap)
            for end in arch[[0, -1]]:
                self.add(block(end * (1, 1, 1.5), (0.06, 0.05, 0.03), 0.4, 10), metal)
        if self.chance(0.4):
            front = bodies[-1][:, [int(len(bodies[-1]) * share) for share in (0.88, 1.12)]] * (1, 1, 1.04)
            for side in front.swapaxes(0, 1):
                self.add(tube(side[4:-4], 0.012, gauge), strap)
                self.add(block(side[len(side) // 2], (0.07, 0.06, 0.035), 0.3, 10), metal)

    def shoe(self) -> None:
        self.kind = "shoes"
        main, second = self.dye("cloth", "leather", "leather"), self.dye("cloth", "leather")
        third, sole = self.dye("cloth"), self.dye("rubber", color=self.neutral() if self.chance(0.8) else None)
        shaft, thickness = (
            self.between(0.6, 0.85) if self.chance(0.7) else self.between(1, 1.8),
            self.between(0.03, 0.2),
        )
        turn, up = np.linspace(0, 2 * np.pi, 96), np.linspace(0, 1, 48)[:, None]
        height = shaft * up
        toe = np.interp(height, [0, 0.15, 0.27, 0.4, 0.7, 2], [1, 0.98, 0.8, 0.3, -0.2, -0.25])
        toe = cv2.GaussianBlur(toe, (0, 0), 1.5)
        across = np.sin(turn) * (0.33 - 0.04 * np.cos(turn)) * np.interp(height, [0, 0.2, 0.7], [1, 1, 0.7])
        upper = np.dstack([(toe - 1) / 2 - (toe + 1) / 2 * np.cos(turn), height + 0 * turn, across])
        self.add(self.crumpled(upper[::-1], 0.012), main, self.chance(0.7), (second, third))
        self.add(upper[-20:] * (1, 1, 0.9) + (0.01, 0, 0), self.either(main, second, 0.4))
        self.add(tube(upper[-1], 0.025, across=(0, 1, 0)), self.either(main, second, 0.6))
        for level, finish in enumerate([sole, self.either(sole, third, 0.6)]):
            rim = upper[:1] * np.array([0, 1.04, 1.06, 1.06, 1.04, 0])[:, None, None]
            rim[..., 1] = (np.array([0.02, 0.02, 0, -0.8, -1, -1])[:, None] / (1 + level) - level) * thickness
            self.add(rim, finish)
        if self.chance(0.75):
            lace = self.either(main, third, 0.45)
            for row in np.linspace(0.36 / shaft * 47, 44, self.count(4, 7)).astype(int):
                ends = upper[[row, row + 1, row + 2], [39, 48, 57]] + (0.02, 0.02, 0)
                self.add(tube(ends, 0.012, 1.8), lace)
        if self.chance(0.4):
            angle, shift = self.between(-0.6, 0.6), np.array([self.between(-0.7, 0.7), 0, -0.85])
            self.surfaces += [Surface(turned(grid, 1, angle) + shift, paint) for grid, paint in self.surfaces]

    def seat(self) -> None:
        """A stool, a chair or a table."""
        main = self.dye("plastic", "wood", "cloth", "leather", "rubber")
        is_upholstered = self.finishes[main].substance in ("cloth", "leather")
        frame = self.hardware() if self.chance(0.4) else self.dye("wood", "wood", "plastic")
        frame = self.either(main, frame, 0 if is_upholstered else 0.6)
        thickness = self.between(0.08, 0.2) if is_upholstered else self.between(0.03, 0.09)
        radii = np.array([self.between(0.45, 0.9), thickness, self.between(0.4, 0.55)])
        self.add(block((0, 0, 0), radii, self.between(0.3 if is_upholstered else 0.06, 0.6)), main)
        length, gauge = self.between(0.7, 1.6), self.between(0.015, 0.06)
        tops = _CORNERS * radii * 0.8
        feet = tops * self.between(1, 1.5) - (0, length, 0)
        rungs = tops + (feet - tops) * self.between(0.1, 0.75)
        rods = [*zip(tops, feet, strict=True), *list(zip(rungs, np.roll(rungs, 1, 0), strict=True))[: self.count(0, 4)]]
        if self.chance(0.65):
            rise, half = self.between(0.7, 1.1), self.between(0.1, 0.5)
            back = block((0, rise - half, 0), (radii[0], half, self.between(0.03, 0.1)), self.between(0.1, 0.6))
            back[..., 2] += self.between(0, 0.6) * back[..., 0] ** 2 - radii[2] - 0.12 * back[..., 1]
            self.add(back, main)
            rods += [(x, x + np.array([0, rise - half, -0.15])) for x in np.linspace(*tops[:2], self.count(2, 5))]
        for rod in rods:
            self.add(tube(rod, gauge, across=(1, 0.1, 0.9)), frame)

    def sofa(self) -> None:
        main, pillow = self.dye("cloth", "cloth", "leather"), self.dye("cloth")
        legs, other = self.hardware() if self.chance(0.3) else self.dye("wood"), self.dye("cloth")
        seats, roundness, arm = self.count(1, 3), self.between(0.15, 0.45), self.between(0.25, 0.5)
        half, piping = 0.42 * seats, self.either(main, pillow, 0.9)
        parts = [((0, 0, 0), (half + 0.1, 0.12, 0.5)), ((0, 0.4, -0.5), (half + 0.1, 0.5, 0.1))]
        parts += [((side * (half + 0.1), arm - 0.12, 0), (0.11, arm, 0.52)) for side in (-1, 1)]
        for x in (np.arange(seats) - (seats - 1) / 2) * 0.84:
            parts += [((x, 0.22, 0.08), (0.42, 0.11, 0.46)), ((x, 0.65, -0.33), (0.42, 0.34, 0.12))]
        for centre, radii in parts:
            part = self.crumpled(block(centre, radii, roundness, 32), 0.012)
            self.add(part, main)
            self.pipe(part, piping)
        length, gauge, splay = self.between(0.2, 0.55), self.between(0.02, 0.06), self.between(-0.1, 0.5)
        leg = lathe(gauge * np.array([1, 1, self.between(0.45, 1), 0]), -length * np.array([0, 0.3, 0.99, 1]))
        for top in _CORNERS * (half - self.between(0, 0.2), 0, 0.42):
            self.add(leg + top - leg[..., 1:2] * np.sign(top) * (max(splay, 0), 0, 0.1), legs)
        if self.chance(0.5):
            plinth = self.between(0.015, 0.05)
            radii = half + self.between(0.15, 0.23), plinth, self.between(0.5, 0.55)
            self.add(block((0, -0.11 - plinth, 0), radii, self.between(0.04, 0.2)), legs)
        for _ in range(self.count(0, seats + 1)):
            shape = turned(turned(self.pillow() * 0.28, 0, -0.4), 2, self.between(-0.4, 0.4))
            place = np.array([self.between(-1, 1) * (half - 0.25), 0.58, -0.08])
            self.add(shape + place, self.either(pillow, other, 0.6), self.chance(0.4), (pillow, other))

    def vessel(self) -> None:
        """A mug, a bottle, a vase or a pot."""
        main, second = self.dye("glaze", "glaze", "plastic", "rubber"), self.dye("glaze", "plastic", "wood")
        third = self.dye("plastic")
        radii = self.random.uniform(0.3 if self.chance(0.5) else 0.9, 1, 5) * self.between(0.3, 0.8)
        heights = np.linspace(self.between(0.8, 1.8), 0, 5)
        wall = lathe(radii, heights)
        self.add(wall, main, self.chance(0.6), (second, third))
        inside = self.either(main, second, 0.55)
        self.add(wall * (0.93, 1, 0.93), inside)
        rim = self.either(main, inside if self.chance(0.6) else self.hardware(), 0.5)
        self.add(tube(wall[0] * (0.965, 1, 0.965), 0.04 * radii[0], across=(0, 1, 0)), rim)
        if self.chance(0.4):
            cap = lathe(np.array([0, 0.9, 1.05, 1.05]) * radii[0], heights[0] + np.array([1, 1, 0.9, 0]) / 4)
            self.add(cap, self.hardware() if self.chance(0.4) else second)
        elif self.chance(0.35):
            leaf = self.dye("leather", color=np.array([0.25, 0.42, 0.18]) * self.between(0.7, 1.3))
            for tip in self.random.normal((0, 0.7, 0), 0.25, (self.count(3, 12), 3)):
                self.add(tube(np.add([0 * tip, tip * (0.3, 0.6, 0.3), tip], (0, heights[0], 0)), 0.015, 4), leaf)
        if self.chance(0.5):
            loop = wall[[8, 8, 24, 36], 54] + np.outer([0, 0.3, 0.35, 0], (self.between(0.7, 1.4), 0, 0))
            self.add(tube(loop, self.between(0.03, 0.06), 1.5, (0, 0, 1)), self.either(main, second, 0.8))

    def watch(self) -> None:
        main, metal = self.dye("rubber", "plastic", "leather"), self.hardware()
        turn = np.linspace(0, 2 * np.pi, 13)
        band = np.column_stack([0 * turn, np.sin(turn), 0.8 * np.cos(turn) - 0.8])
        self.add(tube(band, 0.04, self.between(4, 8), (1, 0, 0)), main)
        radii, roundness = self.random.uniform((0.35, 0.45, 0.1), (0.55, 0.6, 0.16)), self.between(0.2, 0.8)
        self.add(block((0, 0, 0), radii, roundness), self.either(main, metal, 0.5))
        face, digits = self.dye("glass", color=self.neutral() * 0.8), self.dye("glass")
        self.add(block((0, 0, 0.08), radii * (0.75, 0.75, 0.8), roundness), face, True, (digits,))
        for place in self.random.uniform(-0.3, 0.3, self.count(1, 3)):
            self.add(block((radii[0], place, 0), (0.07, 0.05, 0.05), 0.5, 10), metal)
        self.add(block(band[self.count(3, 9)], (0.33, 0.08, 0.08), 0.3, 16), metal)

    def cushion(self) -> None:
        main, second, third = (self.dye("cloth") for _ in range(3))
        self.add(self.pillow(), main, self.chance(0.85), (second, third))

    def gadget(self) -> None:
        main, second = self.dye("plastic", "rubber", "glaze"), self.dye("plastic", "cloth")
        radii, metal = self.random.uniform((0.4, 0.4, 0.1), (1, 1, 0.6)), self.hardware()
        self.add(block((0, 0, 0), radii, self.between(0.05, 0.5)), main, self.chance(0.6), (second, metal))
        if self.chance(0.6):
            screen = block((0, 0, radii[2]), radii * (0.7, self.between(0.3, 0.7), 0.1), 0.1)
            self.add(screen, self.dye("glass", color=self.neutral() * 0.5), True, (self.dye("glass"),))
        for place in self.random.uniform((-0.8, -0.8, 1), (0.8, 0.8, 1), (self.count(0, 5), 3)):
            self.add(block(place * radii, [self.between(0.04, 0.14)] * 3, 0.6, 12), self.either(metal, second, 0.5))

    def toy(self) -> None:
        main, second, third = self.dye("cloth", "cloth", "plastic"), self.dye("cloth"), self.dye("glaze")
        self.add(self.crumpled(block((0, 0, 0), (0.55, 0.7, 0.45), 1), 0.03), main, True, (second,))
        self.add(self.crumpled(block((0, 0.9, 0.1), (0.45, 0.4, 0.4), 0.9), 0.02), main, True, (second,))
        for side in (-1, 1):
            self.add(block((0.17 * side, 0.95, 0.47), [0.06] * 3, 1, 12), third)
            for height in (1.25, 0.25, -0.55):
                limb = block((0.5 * side, height, 0.2), self.random.uniform(0.13, 0.35, 3), 1, 24)
                self.add(self.crumpled(limb, 0.02), self.either(main, second, 0.8))

    def pillow(self) -> Array:
        shape = block((0, 0, 0), (1, self.between(0.65, 1), 1), 0.25)
        shape[..., 2] *= 0.38 * np.sqrt((1.02 - shape[..., 0] ** 2) * (1.02 - shape[..., 1] ** 2))
        return self.crumpled(shape, 0.025)

    def crumpled(self, grid: Array, depth: float) -> Array:
        """Moves the points themselves, so that piping follows."""
        waves = self.random.normal(0, self.random.uniform(2, 9, (3, 1)), (3, 8))
        ridges = np.abs(np.sin(grid @ waves + 2 * np.sin(grid @ waves[:, ::-1] / 2))) - 0.6
        grid += ridges @ self.random.normal(0, depth * self.between(0.1, 0.8), (8, 3))
        return grid

    def pipe(self, grid: Array, finish: int) -> None:
        rows, columns = grid.shape[:2]
        lines = [grid[:, columns * 3 // 8], grid[:, columns * 5 // 8], grid[rows // 4], grid[rows * 3 // 4]]
        for line in lines[: 2 * self.count(0, 2)]:
            self.add(tube(line, 0.012), finish)

    def dye(self, *substances: str, color: Array | None = None) -> int:
        """A new material, of a colour that can be told from the others unless it is given."""
        substance = str(self.random.choice(substances))
        known = to_lab(np.array([[finish.color for finish in self.finishes] or [[0, 1, 0]]], np.float32))[0]
        while color is None:
            color = self.neutral() if self.finishes and self.chance(0.5) else any_color(self.random).clip(8, 250) / 255
            if substance == "wood" and (self.finishes or self.chance(0.5)):
                color = np.array([0.8, 0.62, 0.44]) ** self.between(0.5, 1.5) * self.between(0.35, 1)
            gaps = (known - to_lab(np.array([[color]], np.float32))[0]) * (0.7, 1, 1)
            if np.linalg.norm(gaps, axis=1).min() < 17 and not (substance == "wood" and self.chance(0.2)):
                color = None
        self.finishes.append(Finish(len(self.finishes), color, substance))
        return len(self.finishes) - 1

    def hardware(self) -> int:
        tint = (1, 0.82, 0.5) if self.chance(0.35) else (1, 1, 1)
        shine = self.between(0.1, 0.25) if self.chance(0.2) else self.between(0.6, 0.95)
        return self.dye("metal", color=np.array(tint) * shine)

    def neutral(self) -> Array:
        grey = self.random.choice([self.between(0.07, 0.2), self.between(0.3, 0.7), self.between(0.8, 0.95)])
        return np.asarray(grey * self.random.uniform(0.96, 1.04, 3))

    def either(self, first: int, second: int, probability: float) -> int:
        """The first may come as another cloth that was dyed to match."""
        if not self.chance(probability):
            return second
        dye, color, substance = self.finishes[first]
        if self.chance(0.35) and substance in ("cloth", "leather"):
            self.finishes.append(Finish(dye, (color * self.between(0.88, 1.08)).clip(0, 1), "cloth"))
            return len(self.finishes) - 1
        return first

    def add(self, grid: Array, finish: int, is_printed: bool = False, inks: tuple[int, ...] = ()) -> None:
        paint = np.full((_PRINT_SIDE, 2 * _PRINT_SIDE) if is_printed else (1, 1), finish, np.uint8)
        for _ in range(self.count(1, 3) * is_printed):
            self.print_on(paint, int(self.random.choice(inks)), finish)
        self.surfaces.append(Surface(grid, paint))

    def print_on(self, paint: Array, ink: int, ground: int) -> None:
        """A band, a panel, a label, lettering, stripes or a pattern."""
        x, y = int(self.random.normal(_PRINT_SIDE, 110)), int(self.random.normal(_PRINT_SIDE / 2, 45))
        style, rows, columns = self.count(0, 7), *np.indices(paint.shape, sparse=True)
        if style == 0:
            paint[np.abs(rows + 0 * columns - self.between(0, _PRINT_SIDE)) < self.between(3, 45)] = ink
        elif style == 1:
            corners = self.random.normal((x, y), 55, (self.count(3, 5), 2)).astype(np.int32)
            cv2.fillPoly(paint, [cv2.convexHull(corners)], ink)
        elif style in (2, 3, 4):
            word = "".join(self.random.choice(list("ABEGKMORSaegnos258&"), self.count(1, 6)))
            scale = self.between(0.4, 1.6)
            (width, height), _ = cv2.getTextSize(word, 0, scale, 2)
            if style == 2:
                paint[max(y - height - 8, 0) : y + 12, max(x - width // 2 - 8, 0) : x + width // 2 + 8] = ink
            letters = cv2.putText(np.zeros_like(paint), word, (x - width // 2, y), 0, scale, 255, self.count(1, 4))
            paint[letters > 127] = ground if style == 2 else ink
        elif style == 5:
            wave = np.sin((rows * self.between(-1, 1) + columns * self.between(-1, 1)) / self.between(1.5, 9))
            paint[(wave > self.between(0.2, 0.8)) & (np.abs(columns - x) < self.between(25, 400))] = ink
        elif style == 6:
            paint[self.noise(paint.shape, self.count(8, 70)) > self.between(0.7, 1.4)] = ink
        else:
            cv2.ellipse(paint, ((x, y), self.random.uniform(10, 90, 2).tolist(), 0), ink, self.sign() * 3)
