import numpy as np

from photoagent_cli.doubts import Doubt
from photoagent_cli.errors import PhotoError
from photoagent_cli.imaging.color_names import RGB, parse_color
from photoagent_cli.imaging.geometry import crop, pad, resize
from photoagent_cli.imaging.header import check_megapixels
from photoagent_cli.imaging.photo import Photo, to_8bit
from photoagent_cli.tools.builtin.crop_resize import CropResize
from photoagent_cli.tools.builtin.crop_resize.layout import Layout, Size
from photoagent_cli.tools.builtin.crop_resize.trim import Edges, content_box
from photoagent_cli.tools.builtin.crop_resize.window import border, cut_off_part, follow_subject
from photoagent_cli.tools.context import Context
from photoagent_cli.tools.places import place_of_box
from photoagent_cli.tools.positions import anchor

_WHITE = (255, 255, 255)
# A backdrop is plain if this share of the border lies within this many levels of one colour.
_PLAIN_SHARE = 0.7
_PLAIN_LEVELS = 12


def apply(photo: Photo, params: CropResize, context: Context) -> Photo:
    if is_cut := params.box or params.cut:
        left, top, right, bottom = params.kept(photo.size)
        if right <= left or bottom <= top:
            cause = f"the box {params.box} lies outside" if params.box else f"cutting {params.cut} leaves nothing of"
            raise PhotoError(f"{cause} this {photo.width}x{photo.height} picture")
        photo = crop(photo, (left, top, right, bottom))
    whole = photo
    content = _content(photo, context) if params.trim else (0, 0, *photo.size)
    if params.trim:
        photo = crop(photo, content)
    layout = params.layout(photo.size)
    megapixels = layout.canvas[0] * layout.canvas[1] / 1e6
    check_megapixels(megapixels, context.settings.max_megapixels, "the result would have")
    is_whole = layout.window == photo.size
    if not is_whole:
        window = layout.window
        if params.position:
            left, top = _place(params.position, window, photo.size)
        else:
            left, top = context.steady("corner", lambda: follow_subject(photo, window))
            if place := cut_off_part(photo, (left, top), np.broadcast_to(True, window[::-1])):
                context.doubts.append(Doubt("shape_cuts_subject", place=None if is_cut or params.trim else place))
        photo = crop(photo, (left, top, left + window[0], top + window[1]))
    if layout.canvas == layout.picture:
        return resize(photo, layout.picture)
    room = layout.canvas[0] - 2 * layout.margin, layout.canvas[1] - 2 * layout.margin
    left, top = _place(params.position or "center", layout.picture, room)
    corner = left + layout.margin, top + layout.margin
    if params.color:
        return pad(resize(photo, layout.picture), layout.canvas, corner, parse_color(params.color))
    if params.trim and is_whole:
        photo, corner = _with_own_margins(whole, content, layout, corner)
    else:
        photo = resize(photo, layout.picture)
    color = context.steady("padding", lambda: _backdrop_color(whole if params.trim else photo))
    return pad(photo, layout.canvas, corner, color)


def _content(photo: Photo, context: Context) -> Edges:
    own = content_box(photo)
    box = context.steady("content", lambda: own or (0, 0, *photo.size))
    if own and (own[0] < box[0] or own[1] < box[1] or own[2] > box[2] or own[3] > box[3]):
        context.doubts.append(Doubt("trim_cuts_frame", place=place_of_box(own, photo.size)))
    return box


def _with_own_margins(photo: Photo, content: Edges, layout: Layout, corner: Size) -> tuple[Photo, Size]:
    """Scale the content with as much of its real surroundings as the canvas shows, so that no faint shadow ends in
    a straight edge. Returns that, and its corner on the canvas."""
    box, before, size = list(content), [0, 0], [0, 0]
    for axis in (0, 1):
        zoom = layout.picture[axis] / layout.window[axis]
        beyond = layout.canvas[axis] - corner[axis] - layout.picture[axis]
        start = min(content[axis], int(corner[axis] / zoom))
        end = min(photo.size[axis] - content[axis + 2], int(beyond / zoom))
        box[axis], box[axis + 2] = content[axis] - start, content[axis + 2] + end
        before[axis] = round(start * zoom)
        size[axis] = before[axis] + layout.picture[axis] + round(end * zoom)
    shown = resize(crop(photo, (box[0], box[1], box[2], box[3])), (size[0], size[1]))
    return shown, (corner[0] - before[0], corner[1] - before[1])


def _place(position: str, inner: Size, outer: Size) -> tuple[int, int]:
    across, down = anchor(position)
    return int(across * (outer[0] - inner[0])), int(down * (outer[1] - inner[1]))


def _backdrop_color(photo: Photo) -> RGB | None:
    """None, for transparent, around a cut-out."""
    if photo.alpha is not None:
        return None
    edge = to_8bit(border(photo.pixels))
    red, green, blue = middle = np.median(edge, axis=0)
    is_plain = np.mean(np.abs(edge - middle).max(axis=1) <= _PLAIN_LEVELS) >= _PLAIN_SHARE
    return (round(red), round(green), round(blue)) if is_plain else _WHITE
