"""More made-up products, chosen for their outlines: long smooth curves, rims on the floor, wires and small gaps."""

from collections.abc import Callable

import numpy as np

from photoagent_cli.imaging.photo import Array
from scripts.renders.products import Product, Surface
from scripts.renders.surfaces import block, lathe, tube, turned, unit


class OutlinedProduct(Product):
    def makers(self) -> list[Callable[[], None]]:
        common = [self.bag, self.shoe, self.gadget, self.toy, self.can, self.teapot, self.bowl, self.coil] * 2
        rare = [self.seat, self.sofa, self.vessel, self.watch, self.glasses, self.clock, self.vehicle, self.tripod]
        return [*common, *rare, self.basket, *[self.shrub] * 3]

    def can(self) -> None:
        """A tin, a jar or a bottle, with a label and a foot that curves in."""
        ends, label = self.hardware() if self.chance(0.5) else self.dye("glaze", "plastic"), self.dye("glaze")
        radius, height, neck = self.between(0.3, 0.8), self.between(0.8, 1.8), self.between(0.3, 1)
        top, foot = height + 0.08 + (1 - neck) * self.between(0.3, 1), self.between(0.03, 0.12)
        profile = np.array([0, neck, neck * 0.95, 1, 1, 0.97, self.between(0.75, 0.95)]) * radius
        self.add(lathe(profile, [top, top, (top + height) / 2, height, foot, foot / 2, 0]), ends)
        self.add(lathe([radius * 1.01] * 2, [height * self.between(0.6, 1), foot]), label, True, (ends,))
        if self.chance(0.6):
            lid = np.array([0, 0.95, 1, 1]) * neck * radius * self.between(1.02, 1.15)
            self.add(
                lathe(lid, top + np.array([0.04, 0.04, 0.02, -self.between(0.02, 0.3)])), self.dye("wood", "metal")
            )

    def teapot(self) -> None:
        main, second = self.dye("glaze", "rubber", "metal"), self.dye("wood", "plastic")
        radii = np.array([0.7, self.between(0.4, 0.8), 0.7])
        self.add(block((0, 0, 0), radii, self.between(0.55, 1)), main, self.chance(0.3), (second,))
        self.add(lathe([0.4, 0.42], [-0.6 * radii[1], -radii[1]]), main)
        self.add(block((0, radii[1], 0), (0.36, 0.07, 0.36), 0.9, 20), main)
        self.add(block((0, radii[1] + 0.12, 0), [self.between(0.05, 0.11)] * 3, 1, 12), self.either(main, second, 0.6))
        spout = [(0.55, -0.1, 0), (0.85, 0, 0), (self.between(0.95, 1.2), self.between(0.2, 0.5), 0)]
        self.add(tube(spout, self.between(0.05, 0.1), across=(0, 0, 1)), main)
        reach = self.between(0.85, 1.2)
        loop = np.array([(-0.55, 0.22, 0), (-reach, 0.3, 0), (-reach, -0.05, 0), (-0.55, -0.25, 0)])
        loop = loop if self.chance(0.7) else turned(loop * (1.1 * radii[1] / 0.6, 1.8, 1), 2, -np.pi / 2)
        self.add(tube(loop, self.between(0.02, 0.06), 1.4, (0, 0, 1)), self.either(main, second, 0.7))

    def bowl(self) -> None:
        """A bowl, a plate or a tray, perhaps filled."""
        main, second = self.dye("glaze", "glaze", "wood"), self.dye("glaze", "rubber")
        height, foot = self.between(0.12, 1.2), self.between(0.35, 0.85)
        wall = lathe([1, (1 + foot) / 2 + self.between(0, 0.15), foot, foot], [height, height / 2, 0.04, 0])
        self.add(wall, main, self.chance(0.5), (second,))
        self.add(lathe([0.98, foot * 0.9, 0], [height, height / 3, height / 4]), main)
        self.add(tube(wall[0], 0.02, across=(0, 1, 0)), main)
        size = self.between(0.08, 0.3)
        for x, z in self.random.uniform(-0.55, 0.55, (int(0.6 / size**2) * self.chance(0.5), 2)):
            self.add(block((x, height * 0.8 + size * self.between(0, 1.5), z), [size] * 3, 1, 10), second)

    def coil(self) -> None:
        """A cable, a rope or a chain in close loops, upright or lying."""
        main, grip = self.dye("rubber", "plastic", "cloth", "metal"), self.dye("rubber", "plastic")
        gauge, lean, turn = self.between(0.012, 0.04), self.between(0, 1.3), np.linspace(0, 2 * np.pi, 9)
        loops = []
        for _ in range(self.count(3, 9)):
            radii, shift = self.random.normal((0.7, 0.6), 1.7 * gauge), self.random.normal(0, 1.7 * gauge, 3)
            loops.append(np.column_stack([radii[0] * np.cos(turn), radii[1] * np.sin(turn), 0 * turn]) + shift)
            self.add(turned(tube(loops[-1], gauge, across=(0, 0, 1)), 0, -lean), main)
        for loop in loops[:2]:
            start, end = loop[self.count(0, 8)], self.random.uniform((-0.9, -0.9, 0.15), (0.9, 0.9, 0.25))
            middle = (start + end) / 2 + self.random.normal(0, 0.2, 3) * (1, 1, 0)
            self.add(turned(tube([start, middle, end], gauge, across=(0, 0, 1)), 0, -lean), main)
            handle = tube([end, end + unit(end - middle) * self.between(0.2, 0.9)], self.between(0.05, 0.12))
            self.add(turned(handle, 0, -lean), grip)

    def shrub(self) -> None:
        """A pot with branches, whose leaves or needles leave gaps of every size."""
        pot, bark = self.dye("glaze", "rubber"), self.dye("rubber", color=np.array([0.3, 0.24, 0.15]))
        green = np.array([0.28, 0.42, 0.16]) * self.between(0.5, 1.4) + self.random.normal(0, 0.05, 3)
        tone = green if self.chance(0.75) else self.color()
        leaves = [self.dye("leather", color=(tone * light).clip(0.03, 0.97)) for light in (0.7, 1, 1.4)]
        radius, length = self.between(0.2, 0.5), np.exp(self.between(-2.6, -1.1))
        self.add(lathe([0, radius, radius * 0.75], [-0.03, 0, -self.between(0.2, 0.6)]), pot)
        breadth, spread = np.exp(self.between(-2.8, -1.2)), self.between(0.02, 0.16)
        along, across = np.meshgrid(np.linspace(0, 1, 5), [-1, 0, 1])
        width = breadth * across * np.sin(np.pi * (0.05 + 0.93 * along))
        branches = self.count(3, 12)
        count = min(int(self.between(0.3, 2) / (length**2 * breadth) / branches), 1800 // branches)
        for tip in self.random.normal((0, 0.9, 0), (0.4, 0.3, 0.25), (branches, 3)):
            fork = tip * (0.15, 0.55, 0.15)
            self.add(tube([0 * tip, fork, tip], self.between(0.006, 0.03)), bark)
            for share in self.random.beta(2, 1, count):
                ahead = unit(self.random.normal(unit(tip - fork), 0.8))
                aside = unit(np.cross(ahead, self.random.normal(0, 1, 3)))
                root = fork + share * (tip - fork) + self.random.normal(0, spread, 3)
                blade = along[..., None] * ahead + width[..., None] * aside
                self.add(root + length * blade, int(self.random.choice(leaves)))

    def glasses(self) -> None:
        frame, lens = self.hardware() if self.chance(0.5) else self.dye("plastic"), self.dye("glass")
        gauge, radii = self.between(0.01, 0.05), np.array([0.4, self.between(0.25, 0.38), 0.02])
        roundness, fold = self.between(0.5, 1), self.between(0, 0.8)
        for side in (-1, 1):
            disc = turned(block((0, 0, 0), radii[[0, 2, 1]], roundness, 25), 0, np.pi / 2) + np.array([side / 2, 0, 0])
            self.add(disc, lens)
            self.add(tube(disc[12], gauge, across=(0, 0, 1)), frame)
            arm = [(0.9, 0.15, 0), (0.9 - 0.6 * fold, 0.15, -1), (0.9 - fold, -radii[1], -1.6)]
            self.add(tube(np.multiply(arm, (side, 1, 1)), gauge, 1.6, (0, 1, 0)), frame)
        self.add(tube([(-0.12, 0.1, 0), (0, 0.16, 0), (0.12, 0.1, 0)], gauge, across=(0, 0, 1)), frame)

    def clock(self) -> None:
        """A drum on its side, with feet, bells and a handle."""
        main, face, metal = self.dye("glaze", "plastic", "metal"), self.dye("glaze"), self.hardware()
        self.add(turned(block((0, 0, 0), (0.7, 0.22, 0.7), 0.8), 0, np.pi / 2), main)
        self.add(block((0, 0, 0.2), (0.52, 0.52, 0.06), 1), face, True, (main,))
        for side in (-1, 1):
            self.add(tube([(0.3 * side, -0.5, 0), (0.5 * side, -0.82, 0.1)], self.between(0.02, 0.06)), metal)
            self.add(tube([(0.3 * side, 0.5, 0), (0.48 * side, 0.95, 0)], 0.02), metal)
            self.add(turned(block((0, 0.9, 0), (0.24, 0.1, 0.24), 1, 16), 2, -0.5 * side), main)
        self.add(tube([(-0.48, 0.95, 0), (0, self.between(1.1, 1.4), 0), (0.48, 0.95, 0)], 0.018, 1, (0, 0, 1)), metal)

    def vehicle(self) -> None:
        main, second = self.dye("plastic", "glaze"), self.dye("plastic", "glass")
        tyre, wheel = self.dye("rubber", color=np.full(3, self.between(0.06, 0.2))), self.between(0.18, 0.36)
        self.add(block((0, 0.15, 0), (1, 0.2, 0.42), self.between(0.2, 0.8)), main, True, (second,))
        self.add(block((-0.1, 0.45, 0), self.random.uniform(0.2, 0.45, 3), self.between(0.3, 1)), second)
        for x, z in (-0.6, -0.48), (-0.6, 0.48), (0.6, -0.48), (0.6, 0.48):
            tread = lathe(np.array([0, 0.9, 1, 0.9, 0]) * wheel, [0.1, 0.1, 0, -0.1, -0.1])
            self.add(turned(tread, 0, np.pi / 2) + np.array([x, 0, z]), tyre)
            self.add(block((x, 0, z), (wheel / 2, wheel / 2, 0.12), 1, 12), second)
        self.add(tube([(-0.8, 0.2, 0), (-0.9, self.between(0.6, 1.3), 0)], self.between(0.008, 0.025)), tyre)

    def tripod(self) -> None:
        """A device or a lamp on thin legs."""
        self.gadget()
        self.surfaces = [Surface(grid * 0.4, paint) for grid, paint in self.surfaces]
        legs, length, gauge = self.count(0, 2), self.between(0.7, 1.8), self.between(0.02, 0.06)
        for angle in self.between(0, 2) + np.arange(3) * 2.09:
            foot = np.array([0.45 * np.cos(angle), -1, 0.45 * np.sin(angle)]) * length
            self.add(tube([0 * foot, foot], gauge), legs)

    def basket(self) -> None:
        main = self.dye("wood", "plastic", "metal")
        wall = lathe([1, self.between(0.7, 1.1), self.between(0.5, 0.9)], [self.between(0.7, 1.8), 0.35, 0])
        gauge = self.between(0.01, 0.035)
        lines: list[Array] = [*wall.swapaxes(0, 1)[:: self.count(2, 5), ::7], *wall[:: self.count(5, 25), ::2]]
        for line in [*lines, wall[-1, ::2]]:
            self.add(tube(line, gauge, across=(0.3, 0.8, 0.5)), main)
