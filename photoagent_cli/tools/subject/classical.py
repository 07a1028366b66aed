"""Finding the subject without a network."""

import cv2
import numpy as np

from photoagent_cli.imaging.photo import Array
from photoagent_cli.imaging.planes import soften
from photoagent_cli.tools.subject.backdrop import Backdrop
from photoagent_cli.tools.subject.fields import frame_of, grown, joined_to, opened, regions, shrunk, squared

_GRAB_CUT_EDGE = 200


def odds_without_network(pixels: Array, colors: Array) -> tuple[Array, list[str]]:
    """Odds like a network's, and the reasons to doubt them."""
    frame = frame_of(colors.shape[:2])
    like_frame = squared(colors - np.median(colors[frame], axis=0)) < 45**2
    backdrop = Backdrop.find(colors, like_frame) if like_frame[frame].mean() > 0.6 else None
    subject, doubts = _against(backdrop, colors) if backdrop else (frame, [])
    # What runs far along the frame is a floor or a wall.
    if subject[frame].mean() > 0.12:
        subject = _at_centre(pixels)
        doubts = ["the background is not plain, and no cut-out model was available"]
    return (soften(subject, 2.5) - 0.5) * 20, doubts


def _against(backdrop: Backdrop, colors: Array) -> tuple[Array, list[str]]:
    """Whatever sharp edges fence off from the frame, less the gaps and the shadows."""
    fenced = opened(~backdrop.ground, 2)
    differs = fenced & (backdrop.distance > 12)
    # Shadows are smooth and grey, and open onto the backdrop; a grey part is closed off by its edges.
    steep = cv2.morphologyEx(soften(colors[..., 0], 0.8), cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8)) > 14
    shadows = joined_to(backdrop.shadowlike & ~steep & (backdrop.light > 0.35), backdrop.ground)
    solid = differs & ~grown(shadows, 1)
    labels, boxes = regions(solid)
    areas = boxes[:, cv2.CC_STAT_AREA]
    solid &= (areas > areas[1:].max(initial=0) / 30).take(labels)

    enclosed = ~joined_to(~solid, backdrop.ground)
    gaps = opened(enclosed & ~solid & (backdrop.distance < 5), 3)
    subject = enclosed & ~joined_to(enclosed & ~solid, opened(gaps | shadows, 5))
    rim = subject & ~grown(subject, -1)
    step = np.sqrt(squared(cv2.morphologyEx(colors, cv2.MORPH_GRADIENT, np.ones((7, 7), np.uint8))[rim]))
    has_faint_edge = np.count_nonzero(step < 35) > 0.04 * len(step)
    # A grey part that fades into its own shadow is lost with it.
    lost_much = np.count_nonzero(~subject & (backdrop.distance > 60)) > 0.15 * subject.sum()
    if has_faint_edge or lost_much or backdrop.hides_pale_part(subject):
        return subject, ["part of the subject is too like the backdrop to cut out without a model"]
    return subject, []


def _at_centre(pixels: Array) -> Array:
    small = shrunk(pixels, max(pixels.shape) / _GRAB_CUT_EDGE)
    frame = frame_of(small.shape[:2])
    subject = grab_cut(small, likely=~frame, inside=np.zeros_like(frame), outside=frame)
    return cv2.resize(subject.astype(np.float32), pixels.shape[1::-1]) > 0.5


def grab_cut(pixels: Array, *, likely: Array, inside: Array, outside: Array) -> Array:
    if min(likely.sum(), (~likely).sum()) < 20:
        return likely
    labels = np.select([outside, inside, likely], [cv2.GC_BGD, cv2.GC_FGD, cv2.GC_PR_FGD], cv2.GC_PR_BGD)
    # Its k-means draws on this thread's generator.
    cv2.setRNGSeed(0)
    models = np.zeros((1, 65)), np.zeros((1, 65))
    labels, *_ = cv2.grabCut(pixels, labels.astype(np.uint8), (0, 0, 0, 0), *models, 2, cv2.GC_INIT_WITH_MASK)
    return np.isin(labels, (cv2.GC_FGD, cv2.GC_PR_FGD))
