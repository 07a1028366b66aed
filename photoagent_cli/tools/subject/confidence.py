"""Reasons to doubt a network's mask, in words for the person who will look at it.

Each limit is a share of the subject's area. `python -m benchmarks.cutout` shows what they catch and what they cost.
"""

import cv2
import numpy as np

from photoagent_cli.imaging.photo import Array
from photoagent_cli.tools.subject.backdrop import Backdrop
from photoagent_cli.tools.subject.classical import grab_cut
from photoagent_cli.tools.subject.fields import frame_of, grown, joined_to, opened, overlap, regions

NO_SUBJECT = "no clear subject was found"

_SIZE = (320, 320)
_GRAB_CUT_SIZE = (112, 112)
_MOST_UNDECIDED = 0.09
_MOST_UNDECIDED_IN_ONE_PLACE = 0.025
_MOST_HALF_SEEN = 0.2
_MOST_UNOPENED = 0.05
_MOST_SCATTERED = 0.1
_LEAST_AGREEMENT = 0.8


def doubts_about(pixels: Array, odds: Array, backdrop: Backdrop | None) -> list[str]:
    """The first reason that applies, if any: one is enough to look, and the others mostly repeat it."""
    small = cv2.resize(odds, _SIZE)
    subject = small > 0
    area = subject.sum()
    if area < 30 or small.max() < 3 or subject.mean() > 0.98:
        return [NO_SUBJECT]
    # Opening drops the narrow ramp that every edge has.
    undecided = np.abs(small) < 2.2
    anywhere, in_one_place = (opened(undecided, radius).sum() / area for radius in (2, 8))
    if anywhere > _MOST_UNDECIDED or in_one_place > _MOST_UNDECIDED_IN_ONE_PLACE:
        return ["the cut-out model was unsure whether a large part belongs to the subject"]
    pieces = regions(subject)[1][1:, cv2.CC_STAT_AREA]
    if pieces[pieces < area / 25].sum() > _MOST_SCATTERED * area:
        return ["the cut-out is scattered into many small pieces"]
    if backdrop and backdrop.unopened_share(odds) > _MOST_UNOPENED:
        return ["the backdrop seems to show through gaps that the cut-out left closed"]
    half_seen = opened((small > -8) & ~subject, 5)
    if backdrop:
        half_seen &= ~cv2.resize(backdrop.ground.view(np.uint8), _SIZE).view(bool)
    if half_seen.sum() > _MOST_HALF_SEEN * area:
        return ["something that may be part of the subject was left out of the cut-out"]
    if backdrop and backdrop.hides_pale_part(odds > 0):
        return ["a pale or clear part of the subject may be missing from the cut-out"]
    return [] if backdrop else _doubts_in_a_scene(pixels, small)


def _doubts_in_a_scene(pixels: Array, odds: Array) -> list[str]:
    """With no plain backdrop to correct the network."""
    if _loses_thin_parts(odds):
        return ["thin parts of the subject, such as legs or straps, may be broken or missing"]
    if _has_lesser_lobe(odds):
        return ["something behind or beside the subject may have been cut out with it"]
    if _agreement_with_colors(pixels, odds) < _LEAST_AGREEMENT:
        return ["the cut-out model and the photo's colours disagree about the subject's outline"]
    return []


def _loses_thin_parts(odds: Array) -> bool:
    """Whether lines that the network nearly saw lead away from the subject, for about as far as it is wide."""
    subject = odds > 0
    lines = (cv2.morphologyEx(odds, cv2.MORPH_TOPHAT, np.ones((7, 7), np.uint8)) > 3) & (odds > -5)
    lost = joined_to(lines | grown(subject, 3), subject) & lines & ~grown(subject, 1)
    return bool(lost.sum() > 1.5 * np.sqrt(subject.sum()))


def _has_lesser_lobe(odds: Array) -> bool:
    """Whether the subject narrows between two large parts, and the network is much less sure of one."""
    subject = odds > 0
    area = subject.sum()
    labels, boxes = regions(grown(subject, -max(3, round(0.12 * np.sqrt(area)))))
    lobes = np.flatnonzero(boxes[1:, cv2.CC_STAT_AREA] > 0.08 * area) + 1
    return len(lobes) > 1 and bool(np.ptp([np.median(odds[labels == lobe]) for lobe in lobes]) > 2.5)


def _agreement_with_colors(pixels: Array, odds: Array) -> float:
    tiny, odds = (cv2.resize(plane, _GRAB_CUT_SIZE, interpolation=cv2.INTER_AREA) for plane in (pixels, odds))
    subject = odds > 0
    if opened(subject, 1).sum() < 100:
        # Too small or thin to have colours of its own at this size.
        return 1
    by_color = grab_cut(tiny, likely=subject, inside=odds > 6, outside=frame_of(odds.shape) & (odds < -3))
    return overlap(joined_to(by_color, subject), subject)
