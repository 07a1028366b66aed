"""Training photos with exact masks: labelled subjects, varied and laid on other backgrounds."""

from collections.abc import Callable

import cv2
import numpy as np

from photoagent_cli.imaging.morphology import distance_to
from photoagent_cli.imaging.photo import Array, from_unit, to_unit
from photoagent_cli.imaging.planes import soften
from scripts.cutout.dice import Dice

SIDE = 800
_SHAPES = ((SIDE, SIDE), (SIDE, SIDE * 4 // 5), (SIDE * 3 // 4, SIDE))


class Composer(Dice):
    """A layer is float RGBA, premultiplied."""

    def reframe(self, pixels: Array, mask: Array) -> tuple[Array, Array]:
        """A real photo, cropped, mirrored, tilted and tinted: the networks make new mistakes on it."""
        height, width = mask.shape
        left, top, across, down = cv2.boundingRect(mask)
        shape = _SHAPES[self.random.integers(len(_SHAPES))]
        least = max(shape[0] / height, shape[1] / width)
        scale = max(least, min(shape[0] / down, shape[1] / across) * self.between(0.4, 1))
        size = round(width * scale), round(height * scale)
        layer = cv2.resize(np.dstack([pixels, mask]), size, interpolation=cv2.INTER_AREA)
        centre = (left + across / 2) * scale, (top + down / 2) * scale
        matrix = cv2.getRotationMatrix2D(centre, self.random.normal(0, 7), 1)
        for axis in range(2):
            start = centre[axis] - shape[1 - axis] * self.between(0.4, 0.6)
            matrix[axis, 2] -= np.clip(start, 0, max(size[axis] - shape[1 - axis], 0))
        layer = cv2.warpAffine(layer, matrix, shape[::-1], borderMode=cv2.BORDER_REFLECT)[:, :: self.sign()]
        colors, cover = to_unit(layer[..., :3]), to_unit(layer[..., 3:])
        if self.chance(0.4):
            # The subject takes on the colour of its surroundings, and keeps its real edges and shadows.
            inner, outer = ((colors * side).sum(axis=(0, 1)) / side.sum() for side in (cover, 1 - cover))
            colors = (colors * (1 + cover * self.between(0.5, 1) * ((outer / inner).clip(0.2, 2.5) - 1))).clip(0, 1)
        return self.photograph(self.tint(colors)), np.ascontiguousarray(layer[..., 3])

    def compose(
        self, subjects: list[Array], scene: Array, draw_prop: Callable[[], Array]
    ) -> tuple[Array, Array, Array]:
        """A few 8-bit RGBA subjects, with their shadows, on a studio backdrop or on part of `scene`.
        A prop may stand far behind. Gives the photo, the mask of what shows of them, and that of what is hidden."""
        shape = _SHAPES[self.random.integers(len(_SHAPES))]
        layer = np.zeros((*shape, 4), np.float32)
        for index, subject in enumerate(subjects):
            placed = self.place(subject, shape, index, len(subjects))
            layer = placed + layer * (1 - placed[..., 3:])
        if self.chance(0.35):
            layer = self.add_thin_parts(layer)
        if self.chance(0.2):
            layer = self.add_gaps(layer)
        cover = np.ascontiguousarray(layer[..., 3])
        usual = layer[..., :3].sum(axis=(0, 1)) / cover.sum()
        behind = self.backdrop(shape, usual) if self.chance(0.5) else self.scenery(shape, scene, usual)
        is_cleaned = behind.std() < 1e-3
        if not is_cleaned and self.chance(0.15):
            far = soften(self.place(draw_prop(), shape, self.count(0, 2), 3), self.between(6, 16))
            behind = far[..., :3] + behind * (1 - far[..., 3:])
        if not is_cleaned and self.chance(0.25):
            behind = self.add_support(behind, cover, scene)
        if self.chance(0.35):
            layer = self.add_trim(layer, behind.mean(axis=(0, 1)))
        if self.chance(0.07):
            layer = self.turn_to_glass(layer, behind)
        if self.chance(0.15):
            behind = self.reflect(behind, layer)
        if self.chance(0.4 if is_cleaned else 0.85):
            behind = behind * self.shadow(cover)[..., None]
        behind, front = self.grow_grass(behind, cover) if self.chance(0.1) else (behind, np.zeros_like(layer))
        colors = front[..., :3] + (layer[..., :3] + behind * (1 - cover[..., None])) * (1 - front[..., 3:])
        if not is_cleaned and self.chance(0.1):
            colors = colors.clip(0) ** 1.4 * self.between(0.3, 0.7)
        hidden = cover * front[..., 3]
        return self.photograph(colors), from_unit(cover - hidden, np.uint8), from_unit(hidden, np.uint8)

    def grow_grass(self, behind: Array, cover: Array) -> tuple[Array, Array]:
        """Blades or leaves over the backdrop, and a layer of those that stand in front of the subject, if any do."""
        tone = np.array([0.3, 0.42, 0.15]) * self.between(0.6, 1.5) + self.random.normal(0, 0.05, 3)
        tone = tone if self.chance(0.7) else behind.mean(axis=(0, 1))
        length = self.between(30, 110)
        width = self.between(1.5, 6) if self.chance(0.75) else length * self.between(0.15, 0.35)
        field = self.blades(cover.shape, self.random.uniform(0, SIDE + 50, (1500, 2)), tone, length, width)
        bottoms = len(cover) - (cover[::-1] > 0.5).argmax(axis=0)
        floor = np.flatnonzero(cover.max(axis=1) > 0.5)[-1]
        low = np.flatnonzero((cover.max(axis=0) > 0.5) & (bottoms > floor - 90))
        columns = self.random.choice(low, self.random.integers(5, 50) * self.chance(0.75))
        roots = np.column_stack([columns, bottoms[columns] + self.random.uniform(0.05, 0.6, len(columns)) * length])
        return field[..., :3] + behind * (1 - field[..., 3:]), self.blades(cover.shape, roots, tone, length, width)

    def blades(self, shape: tuple[int, ...], roots: Array, tone: Array, length: float, width: float) -> Array:
        layer, along = np.zeros((*shape, 4), np.uint8), np.linspace(0, 1, 8)[:, None]
        for root in roots:
            lean, bend = self.random.normal(0, 0.4, 2)
            spine = root + length * self.between(0.5, 1.2) * (along * (lean, -1) + along**2 * (bend, abs(bend) / 3))
            half = np.sin(np.pi * (0.2 + 0.8 * along)) * (width * self.between(0.5, 1.2), 0)
            color = (tone * self.between(0.4, 1.7) + self.random.normal(0, 0.02, 3)).clip(0, 1) * 255
            outline = (np.vstack([spine + half, (spine - half)[::-1]]) * 16).astype(np.int32)
            cv2.fillPoly(layer, [outline], (*color.tolist(), 255), cv2.LINE_AA, 4)
        return to_unit(layer)

    def place(self, subject: Array, shape: tuple[int, int], index: int, count: int) -> Array:
        height, width = subject.shape[:2]
        scale = min(shape[0] / height, shape[1] / width / count**0.8) * self.between(0.45, 1.05)
        layer = to_unit(cv2.resize(subject, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)[:, :: self.sign()])
        layer[..., :3] = self.tint(layer[..., :3], strong=True) * layer[..., 3:]
        middle = np.array(layer.shape[1::-1]) / 2
        matrix = cv2.getRotationMatrix2D(tuple(middle), self.random.normal(0, 40 if self.chance(0.2) else 4), 1)
        slack = np.maximum(np.array([shape[1] / count, shape[0]]) / 2 - middle, 8)
        centre = np.array([shape[1] * (index + 0.5) / count, shape[0] / 2]) + slack * self.random.uniform(-0.8, 0.8, 2)
        matrix[:, 2] += centre - middle + self.random.normal(0, 0.3, 2) * middle * self.chance(0.12)
        return cv2.warpAffine(layer, matrix, shape[::-1])

    def add_thin_parts(self, layer: Array) -> Array:
        """Handles, straps, cords and legs, drawn behind the subject from points of its outline."""
        outlines, _ = cv2.findContours((layer[..., 3] > 0.5).view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)
        outline = max(outlines, key=len)[:, 0].astype(np.float64)
        centre, along = outline.mean(axis=0), np.linspace(0, 1, 40)[:, None]
        for _ in range(self.random.integers(1, 4)):
            first = self.random.integers(len(outline))
            start, end = outline[first], outline[(first + int(len(outline) * self.between(0.04, 0.14))) % len(outline)]
            outward = ((start + end) / 2 - centre) * self.between(0.3, 1)
            start, end = (point + (centre - point) * 0.08 for point in (start, end))
            if self.chance(0.35):
                end = start + outward * 1.2 + self.random.normal(0, 30, 2)
            curve = (1 - along) ** 3 * start + along**3 * end
            curve += 3 * along * (1 - along) * ((1 - along) * start + along * end + outward)
            drawn, width = np.zeros(layer.shape[:2], np.uint8), round(np.exp(self.between(0.6, 3.1)))
            cv2.polylines(drawn, [(curve * 16).astype(np.int32)], False, 255, width, cv2.LINE_AA, 4)
            color = layer[int(start[1]), int(start[0]), :3] if self.chance(0.7) else self.color()
            shade = 0.55 + 0.55 * np.roll(soften(to_unit(drawn), width / 3), -width // 4, axis=(0, 1))
            shade *= 1 + 0.08 * self.noise(drawn.shape, 60)
            part = np.dstack([(shade[..., None] * color).clip(0, 1), np.ones_like(shade)]) * to_unit(drawn)[..., None]
            layer = layer + part * (1 - layer[..., 3:])
        return layer

    def add_gaps(self, layer: Array) -> Array:
        """Slits, eyelets and wedges near the outline, each with the dark rim of a real opening."""
        depth = distance_to(layer[..., 3] < 0.5)
        places, drawn = np.argwhere((depth > 8) & (depth < 45)), np.zeros(depth.shape, np.uint8)
        for _ in range(self.count(1, 8) if len(places) else 0):
            sliver = self.random.normal(0, 1, (self.count(3, 6), 2)) * (self.between(5, 30), self.between(2, 8))
            turn = cv2.getRotationMatrix2D((0, 0), self.between(0, 180), 1)[:, :2]
            corners = (sliver @ turn + self.random.choice(places)[::-1]) * 16
            cv2.fillConvexPoly(drawn, cv2.convexHull(corners.astype(np.int32)), 255, cv2.LINE_AA, 4)
        gaps = to_unit(drawn)
        layer[..., :3] *= 1 - self.between(0.3, 1) * soften(gaps, 3)[..., None]
        return layer * (1 - gaps[..., None])

    def turn_to_glass(self, layer: Array, behind: Array) -> Array:
        """Part of the subject lets the background through, most of all away from its outline."""
        depth = distance_to(layer[..., 3] < 0.5)
        clear = self.between(0.6, 0.92) * (1 - np.exp(-depth / self.between(2, 12)))
        clear[: round(np.quantile(np.nonzero(depth)[0], self.between(0, 0.4)))] = 0
        layer[..., :3] += clear[..., None] * (soften(behind, 3) * layer[..., 3:] - layer[..., :3])
        return layer

    def add_support(self, behind: Array, cover: Array, scene: Array) -> Array:
        """A table, a ledge or a plinth under the subject, which runs out of the frame."""
        left, top, across, down = cv2.boundingRect((cover > 0.5).view(np.uint8))
        back, front = top + down * self.between(0.65, 0.93), top + down + self.between(15, 120)
        start, end = left - self.between(20, 400), left + across + self.between(20, 400)
        surface = self.scenery(cover.shape, scene, self.color()) if self.chance(0.5) else self.color()
        corners = [(start + 40, back), (end - 40, back + self.between(-15, 15)), (end, front), (start, front)]
        below = [(start, front), (end, front), (end, 2 * SIDE), (start, 2 * SIDE)]
        for face, light in (corners, 1), (below, self.between(0.5, 0.9)):
            drawn = cv2.fillPoly(np.zeros(cover.shape, np.uint8), [np.int32(face)], 255, cv2.LINE_AA)
            behind = behind + soften(to_unit(drawn), self.between(0.5, 2))[..., None] * (surface * light - behind)
        return behind

    def add_trim(self, layer: Array, behind: Array) -> Array:
        """Stripes, labels and teeth of nearly the background's colour, which look like gaps and are not."""
        places = np.argwhere(layer[..., 3] > 0.99)
        for _ in range(self.random.integers(1, 5) if len(places) else 0):
            row, column = places[self.random.integers(len(places))].tolist()
            size = (self.between(60, 320), self.between(4, 22)) if self.chance(0.5) else self.random.uniform(12, 90, 2)
            shape, drawn = (
                ((column, row), tuple(size), self.between(0, 180) * self.chance(0.5)),
                np.zeros(layer.shape[:2], np.uint8),
            )
            if self.chance(0.5):
                cv2.ellipse(drawn, shape, 255, -1, cv2.LINE_AA)
            else:
                cv2.fillConvexPoly(drawn, cv2.boxPoints(shape).astype(np.int32), 255, cv2.LINE_AA)
            # Nothing on a product is whiter than a white backdrop.
            color = behind + (-1 if behind.min() > 0.95 else self.sign()) * self.between(0.02, 0.1)
            color += self.random.normal(0, 0.008, 3)
            shaded = (color + self.between(0, 0.03) * self.noise(drawn.shape, 16)[..., None]).clip(0, 1)
            layer[..., :3] += to_unit(drawn)[..., None] * (shaded * layer[..., 3:] - layer[..., :3])
        return layer

    def backdrop(self, shape: tuple[int, int], usual: Array) -> Array:
        """White, near the subject's own colour, or any colour; lit unevenly, with or without a table's edge."""
        if self.chance(0.25):
            return np.full((*shape, 3), min(self.between(0.94, 1.06), 1), np.float32)
        color = usual * self.between(0.8, 1.25) if self.chance(0.35) else self.color()
        light = 1 + self.between(0, 0.07) * self.noise(shape, 3) + self.between(0, 0.012) * self.noise(shape, 200)
        if self.chance(0.35):
            light[int(shape[0] * self.between(0.4, 0.8)) :] *= self.between(0.7, 1.2)
            light = soften(light, self.between(0.6, 6))
        return (light[..., None] * color).astype(np.float32).clip(0, 1)

    def scenery(self, shape: tuple[int, int], scene: Array, usual: Array) -> Array:
        scale = min(max(shape[0] / scene.shape[0], shape[1] / scene.shape[1]), 1.6) * self.between(1, 1.5)
        matrix = np.array([[scale, 0, -self.between(0, 200)], [0, scale, -self.between(0, 200)]])
        behind = self.tint(to_unit(cv2.warpAffine(scene, matrix, shape[::-1], borderMode=cv2.BORDER_REFLECT)))
        if self.chance(0.25):
            behind = (behind - behind.mean(axis=(0, 1))) * 0.6 + usual
        return soften(behind.clip(0, 1), self.between(1, 7)) if self.chance(0.35) else behind.clip(0, 1)

    def reflect(self, behind: Array, layer: Array) -> Array:
        floor = np.flatnonzero(layer[..., 3].max(axis=1) > 0.5)[-1]
        mirrored = cv2.warpAffine(layer, np.array([[1.0, 0, 0], [0, -1, 2 * floor - 4]]), layer.shape[1::-1])
        fade = np.exp(-np.abs(np.arange(len(layer), dtype=np.float32) - floor) / self.between(40, 200))
        mirrored = soften(mirrored, self.between(1, 4)) * fade[:, None, None] * self.between(0.15, 0.5)
        return mirrored[..., :3] + behind * (1 - mirrored[..., 3:])

    def shadow(self, cover: Array) -> Array:
        """The light that is left: a cast shadow, hard or soft, and a dark line where the subject stands."""
        floor, size = np.flatnonzero(cover.max(axis=1) > 0.5)[-1] - self.between(3, 30), cover.shape[::-1]
        lean, squash = self.between(-0.9, 0.9), self.between(-0.25, 0.5)
        reach = 30 if self.chance(0.6) else 130
        on_floor = [[1, lean, -lean * floor], [0, squash, floor * (1 - squash)]]
        on_wall = [[1, 0, reach * self.between(-1, 1)], [0, 1, reach * self.between(0.1, 1)]]
        cast = cv2.warpAffine(cover, np.array(on_floor if self.chance(0.5) else on_wall), size)
        low = np.exp(-np.abs(np.arange(len(cover), dtype=np.float32) - floor) / self.between(20, 90))[:, None]
        contact = soften(np.roll(cover, self.random.integers(2, 12), axis=0) * low, self.between(1.5, 8))
        light = 1 - self.between(0.15, 0.7) * soften(cast, np.exp(self.between(-0.5, 3)))
        return light * (1 - self.between(0.3, 1) * contact)

    def tint(self, colors: Array, *, strong: bool = False) -> Array:
        """With `strong`, a subject may also turn pale, dark or another hue."""
        colors = colors ** self.between(0.7, 1.4) * self.random.normal(1, 0.05, 3).astype(np.float32)
        if strong and self.chance(0.4):
            colors = colors[..., self.random.permutation(3)]
        if strong and self.chance(0.25):
            colors = colors * 0.35 + (0.63 if self.chance(0.65) else 0)
        return colors.clip(0, 1)

    def photograph(self, colors: Array) -> Array:
        """A lens's softness, a sensor's noise and a JPEG's blocks, over subject and background alike."""
        colors = soften(colors, self.between(0.3, 0.9))
        if self.chance(0.5):
            colors += self.between(0, 0.012) * self.random.standard_normal((*colors.shape[:2], 1), np.float32)
        _, data = cv2.imencode(
            ".jpg", from_unit(colors, np.uint8), [cv2.IMWRITE_JPEG_QUALITY, int(self.between(70, 97))]
        )
        return cv2.imdecode(data, cv2.IMREAD_COLOR)
