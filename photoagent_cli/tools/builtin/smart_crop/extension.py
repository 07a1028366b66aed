"""Continuing a plain backdrop beyond the edges of the picture."""

from dataclasses import replace

import cv2
import numpy as np

from photoagent_cli.imaging.geometry import pad, resize_mask
from photoagent_cli.imaging.photo import Array, Photo, from_unit, to_8bit, to_unit
from photoagent_cli.tools.builtin.smart_crop.window import Size
from photoagent_cli.tools.subject.behind import without_subject

_WORKING_EDGE = 256
# Of the working copy: the strip along each edge that shows what the backdrop is like.
_STRIP = 4
# Out of 255: local detail and overall range, up to which a strip is plain.
_MOST_DETAIL, _MOST_RANGE = 3.5, 110
_GRAIN_TILE = 256


def plain_sides(photo: Photo) -> list[bool]:
    """For left, top, right and bottom: whether nothing but paper, wall or transparency lies along it."""
    if _is_cut_out(photo):
        return [True] * 4
    backdrop = _backdrop(photo)
    detail = np.abs(backdrop - cv2.GaussianBlur(backdrop, (0, 0), 3, borderType=cv2.BORDER_REPLICATE)).max(axis=2)
    return [
        bool(
            np.percentile(detail[side], 96) * 255 <= _MOST_DETAIL
            and detail[side].max() * 255 <= 5 * _MOST_DETAIL
            and np.ptp(backdrop[side], axis=(0, 1)).max() * 255 <= _MOST_RANGE
        )
        for side in _sides(_STRIP)
    ]


def extended(photo: Photo, size: Size, corner: tuple[int, int]) -> Photo:
    """On a canvas of `size`, with its top left at `corner`. The picture's own pixels do not change."""
    if size == photo.size:
        return photo
    if _is_cut_out(photo):
        return pad(photo, size, corner, None)
    canvas = pad(photo, size, corner, (0, 0, 0))
    pixels = _surroundings(photo, size, corner)
    pixels[corner[1] : corner[1] + photo.height, corner[0] : corner[0] + photo.width] = photo.pixels
    return replace(canvas, pixels=pixels)


def _sides(depth: int) -> list[tuple[slice, ...]]:
    return [np.s_[:, :depth], np.s_[:depth, :], np.s_[:, -depth:], np.s_[-depth:, :]]


def _is_cut_out(photo: Photo) -> bool:
    return photo.alpha is not None and any(not photo.alpha[side].all() for side in _sides(1))


def _small_size(size: Size, zoom: float) -> Size:
    return max(1, round(size[0] * zoom)), max(1, round(size[1] * zoom))


def _backdrop(photo: Photo) -> Array:
    assert photo.subject is not None
    size = _small_size(photo.size, min(1, _WORKING_EDGE / max(photo.size)))
    return without_subject(to_unit(resize_mask(photo.pixels, size)), resize_mask(photo.subject, size), 2)


def _surroundings(photo: Photo, size: Size, corner: tuple[int, int]) -> Array:
    """The edge's colours carried outward and ever more evened out, so that no shadow or speck becomes a streak."""
    backdrop = _backdrop(photo)
    border = np.concatenate([backdrop[side].reshape(-1, 3) for side in _sides(1)])
    usual = np.median(border, axis=0)
    is_flat = (np.abs(border - usual).max(axis=1) < 0.6 / 255).mean() > 0.5

    small = _small_size(size, min(1, 2 * _WORKING_EDGE / max(size)))
    # For each pixel of a small canvas, its place on the backdrop.
    x, y = np.meshgrid(
        *(
            (((np.arange(count) + 0.5) * whole / count - start) * copy / own - 0.5).astype(np.float32)
            for count, whole, start, copy, own in zip(
                small, size, corner, backdrop.shape[1::-1], photo.size, strict=True
            )
        )
    )
    inner_x, inner_y = x.clip(0, backdrop.shape[1] - 1), y.clip(0, backdrop.shape[0] - 1)
    near = cv2.remap(backdrop, inner_x, inner_y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    beyond = np.hypot(x - inner_x, y - inner_y)[..., None] / max(backdrop.shape[:2])
    field = near
    for softness, reach in ((2, 0.01), (8, 0.06), (30, 0.25)):
        evened = (
            usual
            if is_flat and softness > 2
            else cv2.GaussianBlur(near, (0, 0), softness, borderType=cv2.BORDER_REPLICATE)
        )
        field = field + np.clip(beyond / reach, 0, 1) * (evened - field)
    pixels = cv2.resize(from_unit(field, photo.pixels.dtype), size)
    return pixels if is_flat else _with_grain(pixels, _grain(photo))


def _grain(photo: Photo) -> float:
    """The noise along the edges, out of 255."""
    strips = (to_8bit(np.ascontiguousarray(photo.pixels[side][..., 1])) for side in _sides(12))
    return (
        float(np.median([np.median(np.abs(strip - cv2.blur(strip.astype(np.float32), (5, 5)))) for strip in strips]))
        * 1.5
    )


def _with_grain(pixels: Array, grain: float) -> Array:
    tile = np.random.default_rng(0).normal(0, grain * np.iinfo(pixels.dtype).max / 255, (_GRAIN_TILE, _GRAIN_TILE, 1))
    row = np.tile(np.rint(tile).astype(np.int32), (1, pixels.shape[1] // _GRAIN_TILE + 1, 3))[:, : pixels.shape[1]]
    for top in range(0, len(pixels), _GRAIN_TILE):
        strip = pixels[top : top + _GRAIN_TILE]
        strip[:] = np.clip(strip + row[: len(strip)], 0, np.iinfo(pixels.dtype).max)
    return pixels
