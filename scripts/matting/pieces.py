"""Drawn parts of products, seen close: bodies with bevels and trim, wires and chains, hair, fuzz and leaves."""

from dataclasses import dataclass

import cv2
import numpy as np

from photoagent_cli.imaging.photo import Array, to_unit
from photoagent_cli.imaging.planes import soften
from scripts.cutout.dice import Dice

# Points are drawn in sixteenths of a pixel.
_SHIFT = 4
_METALS = np.array([[1, 1, 1], [1, 0.85, 0.55], [1, 0.75, 0.65], [0.5, 0.5, 0.53]], np.float32)


def over(top: Array, below: Array) -> Array:
    """`top` is premultiplied RGBA."""
    return np.asarray(top[..., : below.shape[2]] + below * (1 - top[..., 3:]))


@dataclass
class Pieces(Dice):
    """Each piece is a square layer of premultiplied float RGBA, with no smoothing of its edge."""

    side: int
    # Crops of these are the textures.
    photos: list[Array]

    def spread(self, low: float, high: float) -> float:
        """As likely to be between 1 and 2 as between 10 and 20."""
        return float(np.exp(self.between(np.log(low), np.log(high))))

    def body(self) -> Array:
        """A broad shape that may have corners, teeth, slits and holes."""
        area = np.zeros((self.side, self.side), np.uint8)
        for _ in range(self.count(1, 3)):
            box = tuple(self.place()), tuple(self.random.uniform(0.2, 1.1, 2) * self.side), self.angle()
            if self.chance(0.4):
                cv2.ellipse(area, box, 255, -1)
            else:
                cv2.fillConvexPoly(area, _fixed(cv2.boxPoints(box)), 255, shift=_SHIFT)
        if self.chance(0.6):
            rounded = soften(area, self.spread(1.5, 30))
            if self.chance(0.35):
                rounded += self.between(5, 40) * self.noise(area.shape, self.count(5, 40))
            area = (rounded > 127).view(np.uint8) * np.uint8(255)
        if self.chance(0.25):
            self._add_teeth(area)
        for _ in range(self.count(1, 5) * self.chance(0.4)):
            size = self.spread(4, 60), self.spread(8, 200)
            cv2.ellipse(area, (tuple(self.place()), size, self.angle()), 0, -1)
        return self.shade(area, self.spread(3, 90), is_metal=self.chance(0.25))

    def wire(self) -> Array:
        """A rod, a loop, a mesh or a chain."""
        area, width = np.zeros((self.side, self.side), np.uint8), round(self.spread(2, 46))
        along, points = np.linspace(0, 1, 60)[:, None], [self.place(0.45) for _ in range(3)]
        path = (1 - along) ** 2 * points[0] + 2 * along * (1 - along) * points[1] + along**2 * points[2]
        if self.chance(0.15):
            width = min(width, 12)
            steps = np.linalg.norm(np.diff(path, axis=0), axis=1).cumsum() // (3.2 * width)
            for link, index in enumerate(np.flatnonzero(np.diff(steps))):
                across, down = path[index + 1] - path[index]
                size = 4.6 * width, width * (0.8 if link % 2 else 2.6)
                cv2.ellipse(area, (tuple(path[index]), size, np.degrees(np.arctan2(down, across))), 255, width)
        elif self.chance(0.3):
            cv2.ellipse(
                area, (tuple(self.place()), tuple(self.random.uniform(4 * width, 0.8 * self.side, 2)), 0), 255, width
            )
        else:
            step = self.random.normal(0, 1, 2) * (2 * width + 6)
            copies = self.count(2, 7) if self.chance(0.2) else 1
            cv2.polylines(area, [_fixed(path + n * step) for n in range(copies)], False, 255, width, shift=_SHIFT)
        return self.shade(area, width / 2 + 0.5, is_metal=self.chance(0.55))

    def shade(self, area: Array, bevel: float, *, is_metal: bool) -> Array:
        """The surface turns away over `bevel` pixels, and mirrors made-up surroundings."""
        depth = cv2.GaussianBlur(cv2.distanceTransform(area, cv2.DIST_L2, 5), (0, 0), 0.8)
        turned = (1 - depth / bevel).clip(0, 1)
        smooth = soften(depth, min(bevel / 5, 4))
        slopes = (cv2.Sobel(smooth, cv2.CV_32F, *axes, scale=1 / 8) * turned for axes in ((1, 0), (0, 1)))
        places = [31.5 + 30 * slope for slope in slopes]
        waves = self.noise((64, 64), self.count(3, 9))
        if is_metal:
            light = self.between(0.4, 0.8) + self.between(0.25, 0.55) * np.tanh(waves * self.spread(0.7, 6))
            seen = cv2.remap(light, *places, cv2.INTER_LINEAR)[..., None].clip(0.02)
            colors = seen * _METALS[self.random.choice(4, p=(0.4, 0.3, 0.15, 0.15))] + 2 * (seen - 0.8).clip(0)
        else:
            diffuse = 0.9 + self.between(0, 0.22) * self.noise((64, 64), 2)
            rim = np.hypot(*np.mgrid[-1:1:64j, -1:1:64j]).astype(np.float32) ** 4
            gloss = (waves - self.between(0.3, 1.5)).clip(0) * self.spread(0.2, 3) * self.chance(0.5)
            gloss += rim * self.between(0, 0.6) * self.chance(0.3)
            diffuse *= 1 - rim * self.between(0, 0.5) * self.chance(0.5)
            light = cv2.remap(cv2.merge([diffuse, gloss.clip(0, 1)]), *places, cv2.INTER_LINEAR)
            colors = self.texture() * light[..., :1]
            colors += light[..., 1:] * (1 - colors)
        start = 0.0
        for _ in range(self.count(1, 3) * self.chance(0.3)):
            end = start + self.spread(1.5, 14)
            shine = 1 + self.between(0, 0.2) * self.noise(area.shape, 5)
            band = (depth > start) & (depth <= end)
            colors[band], start = shine[band, None] * self.color() * 0.92, end
        cover = to_unit(area)[..., None]
        return np.dstack([colors.clip(0, 1) * cover, cover])

    def texture(self) -> Array:
        """A photo, a plain colour, or a colour with a photo's grain or a weave."""
        shape, photo = (self.side, self.side), self.photos[self.random.integers(len(self.photos))]
        matrix = cv2.getRotationMatrix2D((0, 0), self.angle(), self.between(1, 2.5))
        matrix[:, 2] = self.side / 2 - matrix[:, :2] @ (self.random.uniform(0.2, 0.8, 2) * photo.shape[1::-1])
        crop = to_unit(cv2.warpAffine(photo, matrix, shape, borderMode=cv2.BORDER_REFLECT))
        if self.chance(0.35):
            return crop
        color = self.color() * self.between(0.5, 1) if self.chance(0.8) else self.color() * 0.15
        grain = 1 + self.spread(0.01, 0.25) * self.noise(shape, self.count(60, 260)) * self.chance(0.5)
        return np.asarray(color * (grain + self.between(0, 0.7) * (crop[..., 1] - 0.5))[..., None], np.float32)

    def grow(self, layer: Array) -> Array:
        """Fuzz, fur, long hair or leaves, rooted near the layer's edge."""
        depth = cv2.distanceTransform((layer[..., 3] > 0.5).view(np.uint8), cv2.DIST_L2, 3)
        is_leafy, length = self.chance(0.15), self.spread(8, 260)
        rows, columns = np.nonzero((depth > 0) & (depth < 4 + length / 3))
        if not len(rows):
            return layer
        outward = -np.dstack(np.gradient(soften(layer[..., 3], 12))[::-1])
        outward /= np.linalg.norm(outward, axis=2, keepdims=True) + 1e-6
        flow = np.dstack([self.noise(depth.shape, self.count(3, 14)) for _ in range(2)]) * self.between(0.2, 1)
        flow += outward * self.between(0.1, 1) + self.random.normal(0, 0.6, 2)
        chosen = self.random.integers(len(rows), size=self.count(15, 90) if is_leafy else round(self.spread(700, 6000)))
        path = [np.column_stack([columns, rows])[chosen].astype(np.float64)]
        strides = length / 14 * self.random.exponential(1, (len(chosen), 1)).clip(0, 3)
        stray = self.random.normal(0, self.spread(0.05, 0.8), (len(chosen), 2))
        for _ in range(7):
            x, y = path[-1].clip(0, self.side - 1).astype(int).T
            heading = flow[y, x] + stray
            path.append(path[-1] + strides * heading / (np.linalg.norm(heading, axis=1, keepdims=True) + 0.1))
        strands, roots = np.stack(path, axis=1), layer[rows[chosen], columns[chosen], :3]
        tones = roots * np.exp(self.random.normal(0, self.between(0.05, 0.3), (len(chosen), 1)))
        taper = np.sin(np.linspace(0.1, np.pi, 8))[:, None] * self.random.normal(0, self.spread(3, 14), 2)
        for batch, opacity in zip(np.array_split(range(len(chosen)), 3), (1, 0.7, 0.4), strict=True):
            drawn = np.zeros(layer.shape, np.uint8)
            for strand, tone in zip(strands[batch], (tones[batch].clip(0, 1) * 255).tolist(), strict=True):
                if is_leafy:
                    blade = np.vstack([strand + taper, (strand - taper)[::-1]])
                    cv2.fillPoly(drawn, [_fixed(blade)], (*tone, 255), shift=_SHIFT)
                else:
                    cv2.polylines(drawn, [_fixed(strand)], False, (*tone, 255), 1, cv2.LINE_AA, _SHIFT)
            layer = over(to_unit(drawn) * (1 if is_leafy else opacity), layer)
        return layer

    def place(self, reach: float = 0.25) -> Array:
        return self.random.normal(0.5, reach, 2) * self.side

    def angle(self) -> float:
        """Products often stand nearly upright."""
        return self.between(0, 180) if self.chance(0.7) else float(self.random.normal(0, 1.5))

    def _add_teeth(self, area: Array) -> None:
        pitch, level = round(self.spread(6, 90)), 255 * self.chance(0.5)
        size = pitch * self.between(0.3, 0.7), self.spread(4, 24)
        for outline in cv2.findContours(area, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0]:
            for point in outline[: self.count(50, 900) : pitch, 0].tolist():
                cv2.fillConvexPoly(area, _fixed(cv2.boxPoints((point, size, 20))), level, shift=_SHIFT)


def _fixed(points: Array) -> Array:
    return np.rint(points * 2**_SHIFT).astype(np.int32)
