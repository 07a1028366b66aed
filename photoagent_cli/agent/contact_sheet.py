"""Several pictures on one sheet."""

from collections.abc import Sequence

import cv2
import numpy as np

from photoagent_cli.imaging.blending import flatten, solid
from photoagent_cli.imaging.geometry import resize
from photoagent_cli.imaging.photo import Mask, Photo, to_8bit

_PAPER = (40, 40, 40)
_BEHIND_TRANSPARENCY = (200, 200, 200)
_HIGHLIGHT = (255, 0, 160)


def _opaque(photo: Photo) -> Photo:
    return Photo(to_8bit(flatten(photo, _BEHIND_TRANSPARENCY).pixels))


def highlighted(photo: Photo, mask: Mask) -> Photo:
    share = (mask / np.float32(510)).astype(np.float32)
    return Photo(cv2.blendLinear(solid(photo.size, _HIGHLIGHT), _opaque(photo).pixels, share, 1 - share))


def contact_sheet(rows: Sequence[Sequence[Photo]], cell: int) -> Photo:
    """Each picture fills a square of `cell` pixels, and each row is as low as its pictures allow."""
    gap = max(1, cell // 40)
    width = max(map(len, rows)) * (cell + gap) + gap
    strips = [solid((width, gap), _PAPER)]
    for row in rows:
        sizes = [[max(1, round(side * cell / max(photo.size))) for side in photo.size] for photo in row]
        height = max(size[1] for size in sizes)
        strip = solid((width, height + gap), _PAPER)
        for place, (photo, (across, down)) in enumerate(zip(row, sizes, strict=True)):
            left, top = gap + place * (cell + gap) + (cell - across) // 2, (height - down) // 2
            strip[top : top + down, left : left + across] = resize(_opaque(photo), (across, down)).pixels
        strips.append(strip)
    return Photo(np.concatenate(strips))
