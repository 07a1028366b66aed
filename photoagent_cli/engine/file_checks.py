"""A recipe's checks, on an encoded file."""

import cv2
import numpy as np

from photoagent_cli.imaging.blending import flatten
from photoagent_cli.imaging.color_names import parse_color
from photoagent_cli.imaging.decode import decode
from photoagent_cli.imaging.header import Header, read_header
from photoagent_cli.imaging.photo import Array, Photo, to_8bit
from photoagent_cli.plan.describe import file_size
from photoagent_cli.plan.output import Checks
from photoagent_cli.tools.fields import aspect_ratio

# Left, top, right, bottom.
Box = tuple[int, int, int, int]

# Lossy codecs ring up to this far from an edge, by less than _SUBJECT_CONTRAST levels.
_RINGING_PIXELS = 32
_SUBJECT_CONTRAST = 12
_PALE_CONTRAST = 2
_LOSSY = ("jpeg", "webp", "avif", "heic")


def bounds(mask: Array) -> Box | None:
    left, top, width, height = cv2.boundingRect(mask)
    return (left, top, left + width, top + height) if width else None


def broken_rules(data: bytes, checks: Checks, max_megapixels: float, subject: Box | None = None) -> dict[str, str]:
    """Each rule that the file misses, with the reason. `subject` is where a cut-out put the subject, if one did."""
    header = read_header(data)
    misses = _file_rules(header, len(data), checks)
    if checks.background or checks.min_fill or checks.max_fill:
        photo = decode(data, max_megapixels=max_megapixels).frames[0]
        misses |= _picture_rules(photo, header.format in _LOSSY, checks, subject)
    return misses


def _file_rules(header: Header, size: int, checks: Checks) -> dict[str, str]:
    width, height = header.width, header.height
    shape = f"it is {width}x{height}"
    misses = {}
    if checks.format and header.format not in checks.format:
        misses["format"] = f"it is {header.format.upper()}, not {' or '.join(map(str.upper, checks.format))}"
    if checks.width and width != checks.width:
        misses["width"] = f"{shape}, not {checks.width} wide"
    if checks.height and height != checks.height:
        misses["height"] = f"{shape}, not {checks.height} high"
    if checks.aspect and abs(width - height * (ratio := aspect_ratio(checks.aspect))) > max(1, ratio):
        misses["aspect"] = f"{shape}, not {checks.aspect}"
    if checks.min_edge and min(width, height) < checks.min_edge:
        misses["min_edge"] = f"{shape}, and no side may be under {checks.min_edge}"
    if checks.max_edge and max(width, height) > checks.max_edge:
        misses["max_edge"] = f"{shape}, and no side may be over {checks.max_edge}"
    if checks.min_bytes and size < checks.min_bytes:
        misses["min_bytes"] = f"it is {file_size(size)}, under the least size of {file_size(checks.min_bytes)}"
    if checks.max_bytes and size > checks.max_bytes:
        misses["max_bytes"] = f"it is {file_size(size)}, over the limit of {file_size(checks.max_bytes)}"
    return misses


def _picture_rules(photo: Photo, is_lossy: bool, checks: Checks, subject: Box | None) -> dict[str, str]:
    pixels = to_8bit(photo.pixels if photo.alpha is None else flatten(photo, (255, 255, 255)).pixels)
    edge = _rim(pixels)
    backdrop = tuple(int(level) for level in np.median(edge, axis=0))
    is_plain = np.mean(np.abs(edge.astype(int) - backdrop).max(axis=1) <= _SUBJECT_CONTRAST) >= 0.5
    is_transparent = photo.alpha is not None and np.median(_rim(photo.alpha)) == 0
    content = _differs(pixels, backdrop, _SUBJECT_CONTRAST)
    if photo.alpha is not None and is_transparent:
        content = (to_8bit(photo.alpha) > 127).astype(np.uint8)
    misses = {}
    if checks.background:
        wanted = parse_color(checks.background)
        # YCbCr holds white and black exactly, and other colours to within a level or two.
        tolerance = 2 if is_lossy and set(wanted) not in ({0}, {255}) else 0
        if is_transparent:
            found = "transparent"
        elif not is_plain:
            found = "not plain"
        elif np.abs(np.subtract(backdrop, wanted)).max() > tolerance:
            found = "rgb({}, {}, {})".format(*backdrop)
        else:
            away = _away_from(content, subject)
            stray = np.count_nonzero(_differs(pixels, wanted, tolerance) & away)
            found = "uneven" if stray > 0.001 * away.size else ""
        if found:
            misses["background"] = f"the background is {found}, and should be {checks.background}"
    if checks.min_fill or checks.max_fill:
        # A pale part is broad, where a codec's ringing is specks.
        pale = cv2.morphologyEx(_differs(pixels, backdrop, _PALE_CONTRAST), cv2.MORPH_OPEN, np.ones((5, 5), np.uint8))
        misses |= _fill_rules(photo, checks, [bounds(content), bounds(pale)] * bool(is_plain) + [subject])
    return misses


def _fill_rules(photo: Photo, checks: Checks, extents: list[Box | None]) -> dict[str, str]:
    """The pixels miss a white rim on white, and count a shadow; the cut-out does neither. Either may satisfy a rule."""
    boxes = [box for box in extents if box]
    fills = [max((right - left) / photo.width, (bottom - top) / photo.height) for left, top, right, bottom in boxes]
    if not fills:
        return {"fill": "no subject stands out against a plain background, so its fill cannot be measured"}
    # Each end of the subject is known to a pixel.
    slack = 2 / min(photo.size)
    if checks.min_fill and max(fills) < checks.min_fill - slack:
        return {"min_fill": f"the subject fills {max(fills):.1%} of the frame, under {checks.min_fill:.0%}"}
    if checks.max_fill and min(fills) > checks.max_fill + slack:
        return {"max_fill": f"the subject fills {min(fills):.1%} of the frame, over {checks.max_fill:.0%}"}
    return {}


def _rim(values: Array) -> Array:
    return np.concatenate([values[0], values[-1], values[:, 0], values[:, -1]])


def _differs(pixels: Array, color: tuple[int, ...], tolerance: int) -> Array:
    low, high = (np.clip(np.add(color, offset), 0, 255).astype(np.uint8) for offset in (-tolerance, tolerance))
    return cv2.bitwise_not(cv2.inRange(pixels, low, high))


def _away_from(content: Array, subject: Box | None) -> Array:
    """255 outside the content's convex hull, which takes in its pale parts, and beyond the reach of ringing."""
    away = np.full(content.shape, 255, np.uint8)
    outlines = list(cv2.findContours(content, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0])
    if subject:
        left, top, right, bottom = subject
        outlines.append(np.array([[[left, top]], [[right, top]], [[right, bottom]], [[left, bottom]]], np.int32))
    if outlines:
        hull = cv2.convexHull(np.concatenate(outlines))
        cv2.fillConvexPoly(away, hull, 0)
        cv2.polylines(away, [hull], True, 0, 2 * _RINGING_PIXELS + 1)
    return away
