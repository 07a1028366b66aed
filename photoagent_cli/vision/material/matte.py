"""Take a material from working size to full size, where its fine trim shows and its edge is soft."""

import cv2
import numpy as np

from photoagent_cli.imaging.blending import flatten
from photoagent_cli.imaging.color import luma
from photoagent_cli.imaging.morphology import dilate, erode
from photoagent_cli.imaging.photo import Array, Mask, Photo, from_unit, to_8bit, to_unit
from photoagent_cli.imaging.planes import nearby_mean, ramp
from photoagent_cli.imaging.points import Points, points_in, sample_at
from photoagent_cli.vision.material.detail import find_cover
from photoagent_cli.vision.passes import resize_for_network

# The work is done on a copy no longer than this.
_MEASURING_EDGE = 1600
# On that copy, lens blur and JPEG's half-size colour planes carry a colour this many pixels past its edge.
_BLEED = 4
_WINDOW = (4 * _BLEED - 1,) * 2
# Colours nearer than this cannot tell how much of a pixel is which.
INDISTINCT = 0.1


def matte_material(photo: Photo, chance: Array, limit: Array, tint: Array) -> Mask:
    """The share of each pixel that is the material. It is at least 1 wherever the material's hue may have bled.

    `chance` is a rough mask of it and `limit` the most that it may cover, both at working size."""
    assert photo.subject is not None
    pixels = flatten(photo, (255, 255, 255)).pixels
    small = _measuring_copy(pixels)
    size = small.shape[1::-1]
    subject = to_unit(resize_for_network(photo.subject, size))
    cover = find_cover(small, cv2.resize(chance, size), cv2.resize(limit, size), subject, tint)
    if photo.alpha is not None:
        # A pixel on a cut-out's edge holds the product's colour alone, so it is dyed as the solid ones beside it are.
        alpha = to_unit(resize_for_network(photo.alpha, size))
        is_solid = erode(alpha > 0.98, 1)
        is_edge = ~is_solid & dilate(alpha < 0.1, 6) & dilate(subject > 0.1, 3)
        cover = np.where(is_edge, nearby_mean(cover, is_solid, reach=0.02), cover)
    # The network never says none or all, and a trace of the old colour would show as a haze.
    cover = np.interp(cover, [0.05, 0.2, 0.75, 0.92], [0, 0.2, 0.75, 1]).astype(np.float32)
    mask = _fit_edge(cover, small, pixels)
    return np.maximum(mask, cv2.resize(dilate(cover > 0.5, _BLEED).view(np.uint8), photo.size))


def _fit_edge(cover: Array, small: Array, pixels: Array) -> Mask:
    """The cover at full size, moved along its edge toward the mix of the two sides that each pixel shows.
    Texture on either side makes a pixel's colour weaker evidence."""
    size = pixels.shape[1::-1]
    mask = cv2.resize(from_unit(cover, np.uint8), size)
    leeway = cv2.morphologyEx(cover, cv2.MORPH_GRADIENT, np.ones((3, 3))) / 2 + 2 * cover * (1 - cover)
    rim = points_in(cv2.resize((leeway > 0.1).view(np.uint8), size))
    (front, front_noise), (back, back_noise) = (
        _color_and_variance(small, side**8, rim, pixels.shape) for side in (cover, 1 - cover)
    )
    share, span, doubt = to_unit(mask[rim]), front - back, sample_at(leeway, rim, pixels.shape)[:, 0] ** 2
    error = dot(to_unit(pixels[rim]) - back - share[:, None] * span, span)
    noise = 6 * (share * front_noise + (1 - share) * back_noise) + INDISTINCT**2 / 2
    mask[rim] = from_unit(share + doubt * error / (doubt * dot(span, span) + noise), np.uint8)
    return mask


def _color_and_variance(small: Array, weight: Array, points: Points, shape: tuple[int, ...]) -> tuple[Array, Array]:
    colors, weight = to_unit(small), weight + np.float32(1e-4)
    planes = weight, colors * weight[..., None], cv2.transform(colors**2, np.ones((1, 3))) * weight
    total, mean, square = (sample_at(cv2.blur(plane, (9, 9)), points, shape) for plane in planes)
    return mean / total, np.maximum(square[:, 0] / total[:, 0] - dot(mean / total, mean / total), 0)


def colors_beside(pixels: Array, mask: Mask, rim: Points) -> tuple[Array, Array]:
    """For each point on a mask's soft edge, the colour just inside the mask and the colour just outside."""
    small = _measuring_copy(pixels)
    cover = cv2.resize(mask, small.shape[1::-1], interpolation=cv2.INTER_AREA)
    front = _nearby_color(small, erode(cover == 255, 1), cover > 127, rim, pixels.shape)
    back = _nearby_color(small, cover == 0, cover < 128, rim, pixels.shape)
    purity = sample_at(cv2.blur((cover == 0).astype(np.float32), _WINDOW), rim, pixels.shape)
    return front, back - ramp(purity, 0.1, 0) * _bled_hue(back, front)


def _bled_hue(trim: Array, material: Array) -> Array:
    """A faint tint of the material. Fine white lettering has it throughout, so no pixel shows the ink's own colour."""
    hue, own = (colors - luma(colors)[:, None] for colors in (trim, material))
    strength = dot(own, own) + INDISTINCT**2 / 4
    is_faint = ramp(np.sqrt(dot(hue, hue) / strength), 0.6, 0.4)
    return np.asarray((is_faint * np.maximum(dot(hue, own), 0) / strength)[:, None] * own)


def dot(first: Array, second: Array) -> Array:
    return np.asarray(np.einsum("ij,ij->i", first, second))


def _measuring_copy(pixels: Array) -> Array:
    zoom = min(_MEASURING_EDGE / max(pixels.shape), 1)
    width, height = (max(round(side * zoom), 1) for side in pixels.shape[1::-1])
    return to_8bit(resize_for_network(pixels, (width, height)) if zoom < 1 else pixels)


def _nearby_color(small: Array, pure: Array, mixed: Array, points: Points, shape: tuple[int, ...]) -> Array:
    """The mean colour of `pure` near each point. A part too thin to have pure pixels makes do with `mixed` ones."""
    weight = np.where(pure, np.float32(1), mixed * np.float32(0.02) + np.float32(1e-4))
    total = sample_at(cv2.blur(small * weight[..., None], _WINDOW), points, shape)
    return np.asarray(total / (255 * sample_at(cv2.blur(weight, _WINDOW), points, shape)))
