"""Simple subjects with exact masks."""

import cv2
import numpy as np

from photoagent_cli.imaging.photo import Photo


def subject_on(mask, color=(200, 40, 0), background=(255, 255, 255)):
    """`color` and `background` may be whole pictures."""
    cover = mask[..., None] / 255
    return Photo(np.rint(cover * color + (1 - cover) * background).astype(np.uint8), subject=mask)


def blocks(*boxes, size=(200, 200), **colors):
    """Each box is left, top, right, bottom."""
    mask = np.zeros(size[::-1], np.uint8)
    for left, top, right, bottom in boxes:
        mask[top:bottom, left:right] = 255
    return subject_on(mask, **colors)


def block(box=(60, 80, 140, 160), **options):
    return blocks(box, **options)


def disc_on(color, background):
    """With a soft edge."""
    mask = cv2.circle(np.zeros((200, 200), np.uint8), (100, 100), 60, 255, cv2.FILLED)
    return subject_on(cv2.GaussianBlur(mask, (0, 0), 0.8), color, background)


def box_of(mask):
    left, top, width, height = cv2.boundingRect((mask > 127).astype(np.uint8))
    return left, top, left + width, top + height
