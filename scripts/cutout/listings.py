"""Where sellers put their products: on tiles, boards and patterned cloth, on a podium, or on a mirror."""

import cv2
import numpy as np

from photoagent_cli.imaging.morphology import distance_to
from photoagent_cli.imaging.photo import Array, from_unit, to_unit
from photoagent_cli.imaging.planes import soften
from scripts.cutout.composites import SIDE, Composer


class ListingComposer(Composer):
    """A composer whose scenery is a pattern."""

    def arrange(self, subject: Array, scene: Array) -> tuple[Array, Array]:
        """The photo of one 8-bit RGBA subject, and its mask."""
        shape, kind = (SIDE, SIDE), self.random.choice(["pattern", "podium", "mirror"], p=(0.4, 0.27, 0.33))
        layer = self.place(subject, shape, 0, 1)
        if kind != "pattern":
            scale = self.between(0.6, 0.85)
            layer = cv2.warpAffine(
                soften(layer, 0.4), np.array([[scale, 0, (1 - scale) * SIDE / 2], [0, scale, 20]]), shape
            )
        # A product's own foot and cords are to be told from a podium and from a floor's joints.
        if kind != "pattern" and self.chance(0.2):
            layer = self.add_foot(layer)
        elif self.chance(0.3):
            layer = self.add_thin_parts(layer)
        layer = self.add_gaps(layer) if self.chance(0.15) else layer
        cover = np.ascontiguousarray(layer[..., 3])
        usual = layer[..., :3].sum(axis=(0, 1)) / cover.sum()
        if kind == "pattern":
            behind = self.scenery(shape, scene, usual)
        elif kind == "mirror" and self.chance(0.6):
            behind = np.full((*shape, 3), 1 if self.chance(0.7) else self.between(0, 0.2), np.float32)
        else:
            behind = self.backdrop(shape, usual) if self.chance(0.8) else super().scenery(shape, scene, usual)
        layer = self.add_glints(layer, behind) if self.chance(0.35) else layer
        if kind == "podium":
            behind = self.add_podium(behind, cover, scene)
        if kind == "mirror":
            behind = self.add_mirror_image(behind, layer)
        if self.chance(0.3 if kind == "mirror" else 0.8):
            behind = behind * (1 - self.between(0.3, 1) * (1 - self.shadow(cover)))[..., None]
        return self.photograph(layer[..., :3] + behind * (1 - cover[..., None])), from_unit(cover, np.uint8)

    def scenery(self, shape: tuple[int, int], scene: Array, usual: Array) -> Array:
        """Tiles, bricks, boards, checks, stripes, dots, blots or veins, which recede and may be creased."""
        rows, columns = np.indices(shape, np.float32) - shape[1] / 2
        depth = 1 / (1 + self.between(0, 1.1) * self.chance(0.7) * rows / shape[0])
        turn = self.between(0, np.pi) if self.chance(0.7) else self.random.normal(0, 0.04)
        is_cloth = self.chance(0.5)
        pitch = np.exp(self.between(2.8, 5) if is_cloth else self.between(3.9, 6))
        across, along = (
            depth * (columns * np.cos(angle) + rows * np.sin(angle)) / pitch
            + is_cloth * self.between(0, 12) / pitch * self.noise(shape, 6)
            for angle in (turn, turn + np.pi / 2)
        )
        ground, figure = self.color(), usual * self.between(0.6, 1.2) if self.chance(0.3) else self.color() ** 2
        if is_cloth:
            share = self.weave(across, along)
        else:
            share, figure = (
                self.joints(across, along, pitch),
                figure if self.chance(0.3) else ground * self.between(0, 0.7),
            )
        colors = ground + soften(share.astype(np.float32), self.between(0.6, 1.6))[..., None] * (figure - ground)
        grain = super().scenery(shape, scene, usual)[..., 1]
        light = 1 + self.between(0, 0.4) * (grain - grain.mean()) + self.between(0, 0.09) * self.noise(shape, 7)
        return np.asarray(colors * light[..., None], np.float32).clip(0, 1)

    def weave(self, across: Array, along: Array) -> Array:
        width, kind = self.between(0.08, 0.5), self.count(0, 4)
        warp, weft = across % 1 < width, along % 1 < width
        if kind < 3:
            return [warp, warp / 2 + weft / 2, (across % 2 < 1) ^ (along % 2 < 1)][kind]
        if kind == 3:
            return np.hypot((across + np.floor(along) / 2) % 1 - 0.5, along % 1 - 0.5) < 0.05 + 0.6 * width
        blots = self.noise(across.shape, self.count(10, 45))
        return blots > 0.6 if self.chance(0.5) else np.abs(blots) < width / 2

    def joints(self, across: Array, along: Array, pitch: float) -> Array:
        if self.chance(0.15):
            field = self.noise(across.shape, self.count(3, 6)) + 0.12 * self.noise(across.shape, 24)
            return np.exp(-np.abs(field) / self.between(0.01, 0.06)) * (0.7 + 0.3 * self.noise(across.shape, 9)).clip(
                0, 1
            )
        gauge, length = np.exp(self.between(0.5, 2.6)) / pitch, self.random.choice([1, 1, 2, 7])
        course = np.floor(across)
        along = (along + (length > 1) * course * length * 0.45) / length
        tones = self.between(0, 0.25) * np.sin(12.9 * course + 78.2 * np.floor(along))
        return np.where((across % 1 < gauge) | (along % 1 < gauge / length), 1, tones)

    def add_podium(self, behind: Array, cover: Array, scene: Array) -> Array:
        """A drum, a block or a turntable that is broader than the subject."""
        left, top, across, down = cv2.boundingRect((cover > 0.5).view(np.uint8))
        radius, tilt = across / 2 + self.between(25, 150), self.between(0.1, 0.38)
        centre = np.array(
            [left + across / 2 + self.random.normal(0, 10), top + down - radius * tilt * self.between(0, 0.6)]
        )
        color = behind.mean(axis=(0, 1)) * self.between(0.9, 1.2) if self.chance(0.4) else self.color()
        if self.chance(0.25):
            color = 0.5 * color + 0.5 * super().scenery(cover.shape, scene, color)
        return self.add_drum(behind, centre, radius, tilt, np.exp(self.between(2.7, 5.8)), color)[0]

    def add_drum(
        self, behind: Array, centre: Array, radius: float, tilt: float, height: float, color: Array
    ) -> tuple[Array, Array]:
        """The picture with a round or cornered slab on it, and the slab's cover."""
        corners = 90 if self.chance(0.7) else self.random.choice([4, 4, 6])
        turn = np.linspace(0, 2 * np.pi, corners, endpoint=False) + self.between(0, 2)
        rim = centre + radius * (1.3 if corners == 4 else 1) * np.column_stack([np.cos(turn), tilt * np.sin(turn)])
        side, top = (
            to_unit(
                cv2.fillConvexPoly(
                    np.zeros(behind.shape[:2], np.uint8), cv2.convexHull(np.int32(16 * face)), 255, 16, 4
                )
            )
            for face in (np.vstack([rim, rim + np.array([0, height])]), rim)
        )
        cast = soften(np.roll(side, (self.count(3, 15), self.count(-30, 30)), (0, 1)), self.between(3, 20))
        cast *= np.arange(len(cast))[:, None] > centre[1] + height / 2 - radius * tilt
        behind = behind * (1 - self.between(0, 0.5) * soften(cast, 6))[..., None]
        facing = (np.arange(behind.shape[1]) - centre[0]) / radius
        facing = facing if corners == 90 else np.sign(facing - (rim[rim[:, 1].argmax(), 0] - centre[0]) / radius) / 2
        light = self.between(0.7, 0.95) + self.between(-0.2, 0.2) * facing - self.between(0, 0.15) * facing**2
        for face, tone in (side, color * light[:, None]), (top, color):
            behind = behind + face[..., None] * (tone - behind)
        return behind.astype(np.float32).clip(0, 1), side

    def add_foot(self, layer: Array) -> Array:
        """A stem and a base, as a lamp, a fan or a screen has."""
        left, top, across, down = cv2.boundingRect((layer[..., 3] > 0.5).view(np.uint8))
        rows, columns = np.nonzero(layer[top + down // 2 :, :, 3] > 0.9)
        column, color = columns[np.abs(columns - left - across / 2).argmin()], self.color()
        color = (
            layer[top + down // 2 + rows, columns, :3].mean(axis=0)
            if self.chance(0.5)
            else color * self.between(0.2, 1)
        )
        centre, gauge = np.array([column, top + down + self.between(15, 110)]), self.between(6, 28)
        radius, tilt = across * self.between(0.2, 0.55) + gauge, self.between(0.1, 0.35)
        colors, base = self.add_drum(np.zeros_like(layer[..., :3]), centre, radius, tilt, self.between(6, 35), color)
        rise = centre[1] - top - down * 0.75
        colors, stem = self.add_drum(colors, centre - (0, rise), gauge, tilt, rise, color)
        return layer + np.dstack([colors, np.maximum(base, stem)]) * (1 - layer[..., 3:])

    def add_mirror_image(self, behind: Array, layer: Array) -> Array:
        """A sharp one. A retoucher's lies under the lowest point, and a real one follows the underside."""
        inside = layer[..., 3] > 0.5
        floors = np.where(inside.any(axis=0), len(inside) - inside[::-1].argmax(axis=0), 0).astype(np.float32)
        level = floors.max()
        if self.chance(0.5):
            floors = soften(np.maximum(floors, level - self.between(10, 50))[None], 6)[0]
        else:
            floors = np.full_like(floors, level - self.between(0, 6))
        rows, columns = np.indices(inside.shape, np.float32)
        mirrored = soften(cv2.remap(layer, columns, 2 * floors - rows - 1, cv2.INTER_LINEAR), self.between(0.3, 1.3))
        # A glossy board's edge ends it before it fades.
        power = self.between(1, 2) if self.chance(0.75) else self.between(0.01, 0.3)
        fade = (1 - (rows - level) / np.exp(self.between(3.7, 6.3))).clip(0, 1) ** power
        mirrored *= (fade * self.between(0.2, 0.75) * (rows > floors - 8))[..., None]
        return np.asarray(mirrored[..., :3] + behind * (1 - mirrored[..., 3:]))

    def add_glints(self, layer: Array, behind: Array) -> Array:
        """Rivets that shine, and a rim that mirrors the backdrop."""
        depth, light = distance_to(layer[..., 3] < 0.5), behind.mean(axis=(0, 1)) * self.between(0.95, 1.15)
        share = np.exp(-((depth / self.between(2, 9)) ** 2)) * (0.2 + 0.6 * self.noise(depth.shape, 5)).clip(0, 0.95)
        heads, radius = np.zeros(depth.shape, np.uint8), self.count(3, 9)
        for row, column in self.random.permutation(np.argwhere((depth > radius + 1) & (depth < 30)))[
            : self.count(0, 5)
        ]:
            cv2.circle(heads, (int(column), int(row)), radius, 255, -1, cv2.LINE_AA)
        heads = to_unit(heads)
        layer[..., :3] *= 1 - self.between(0.3, 0.8) * (2 * soften(heads, 1)).clip(0, 1)[..., None]
        shine = soften(heads**4, 1) ** 2 * (0.85 + 0.3 * self.noise(depth.shape, 160)).clip(0, 1)
        layer[..., :3] += np.maximum(share, shine)[..., None] * (light.clip(0, 1) * layer[..., 3:] - layer[..., :3])
        return layer
