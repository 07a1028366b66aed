"""Convert boxes and masks to the places that doubts point at."""

from collections.abc import Sequence

from photoagent_cli.doubts import Place
from photoagent_cli.imaging.morphology import bounding_window
from photoagent_cli.imaging.photo import Array
from photoagent_cli.imaging.tiles import Window


def place_of_box(box: Sequence[float], size: tuple[int, int]) -> Place:
    """`box` is left, top, right and bottom, in pixels of a picture of `size`. What lies outside is cut off."""
    left, top, right, bottom = (min(max(edge / side, 0), 1) for edge, side in zip(box, size * 2, strict=True))
    return Place(*(round(float(share), 4) for share in (left, top, right - left, bottom - top)))


def place_of_area(area: Array) -> Place:
    """The bounding box of a boolean area that spans the picture."""
    rows, columns = bounding_window(area)
    return place_of_box((columns.start, rows.start, columns.stop, rows.stop), (area.shape[1], area.shape[0]))


def place_in_window(area: Array, window: Window, size: tuple[int, int]) -> Place:
    """The bounding box of a boolean area that spans `window`, at any scale, in a picture of `size`."""
    (down, across), (rows, columns) = bounding_window(area), window
    zoom = (rows.stop - rows.start) / area.shape[0]
    left, right = (columns.start + edge * zoom for edge in (across.start, across.stop))
    top, bottom = (rows.start + edge * zoom for edge in (down.start, down.stop))
    return place_of_box((left, top, right, bottom), size)
