"""The one writer: what a format can hold, how good it looks, and how large it may be."""

import io
import struct
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from photoagent_cli.errors import PhotoError
from photoagent_cli.imaging.color_names import RGB, parse_color
from photoagent_cli.imaging.decode import Picture, decode
from photoagent_cli.imaging.formats import WITH_ALPHA, WITH_FRAMES, Format
from photoagent_cli.imaging.header import examine, png_chunks
from photoagent_cli.imaging.photo import Metadata, Photo, to_8bit
from photoagent_cli.imaging.writers import LOSSLESS, LOSSY_WRITERS, OTHER_WRITERS, write_png

WHITE = (255, 255, 255)
DEFAULT_QUALITY: dict[Format, int] = {"jpeg": 90, "webp": 85, "avif": 70}
# Below these, blocks and smearing show at normal viewing size.
LOWEST_QUALITY: dict[Format, int] = {"jpeg": 55, "webp": 50, "avif": 40}
MAX_EDGE: dict[Format, int] = {"jpeg": 65_500, "webp": 16_383, "avif": 32_768, "gif": 65_535}
# The most that a PNG's palette may be off, as a root mean square in 8-bit levels: 38 dB.
_MAX_PALETTE_ERROR = 3.2
# Level 9 takes six times as long to save a few bytes in a hundred.
_THOROUGH_COMPRESSION = 6


@dataclass(frozen=True)
class Encoded:
    data: bytes
    # Why a person should look at it.
    doubt: str | None = None


def encode(
    picture: Picture,
    format: Format,
    *,
    quality: int | None = None,
    max_bytes: int | None = None,
    background: RGB | str | None = None,
    metadata: bool = True,
) -> Encoded:
    """`background` goes behind transparency if the format has none. A step's `source_type` is always written."""
    _check_fits(picture, format)
    color = parse_color(background) if isinstance(background, str) else background or WHITE
    has_alpha = format in WITH_ALPHA and any(frame.alpha is not None for frame in picture.frames)
    picture = replace(picture, frames=[_prepared(frame, has_alpha, color, metadata) for frame in picture.frames])
    if format in LOSSY_WRITERS:
        default = LOSSLESS if format == "webp" and picture.is_lossless_webp else DEFAULT_QUALITY[format]
        return _lossy(picture, format, quality or default, max_bytes)
    data = OTHER_WRITERS[format](picture)
    if max_bytes is None or len(data) <= max_bytes:
        return Encoded(data)
    for smaller in _smaller_files(picture, format):
        data = min(data, smaller, key=len)
        if len(data) <= max_bytes:
            return Encoded(data)
    return Encoded(data, f"{_too_large(data, max_bytes)} as {format.upper()}: use JPEG or WebP, or a smaller size")


def encode_photo(
    photo: Photo,
    format: Format,
    *,
    quality: int | None = None,
    background: RGB | str | None = None,
    metadata: bool = True,
) -> bytes:
    return encode(Picture([photo]), format, quality=quality, background=background, metadata=metadata).data


def is_whole(data: bytes, format: Format) -> bool:
    """Whether the header reads and the file runs to its format's end. No pixel is decoded."""
    try:
        header, _ = examine(io.BytesIO(data))
    except PhotoError:
        return False
    if header.format != format:
        return False
    match format:
        case "jpeg":
            return data.endswith(b"\xff\xd9")
        case "png":
            return data[-8:-4] == b"IEND" and b"IEND" in dict(png_chunks(io.BytesIO(data)))
        case "gif":
            return data.endswith(b"\0;")
        case "webp":
            return int.from_bytes(data[4:8], "little") + 8 == len(data)
        case "bmp":
            return int.from_bytes(data[2:6], "little") == len(data)
        case "avif":
            position = 0
            while position + 4 <= len(data):
                position += max(8, struct.unpack_from(">I", data, position)[0])
            return position == len(data)
        case "tiff":
            from tifffile import TiffFile

            with TiffFile(io.BytesIO(data)) as tiff:
                last = tiff.pages[-1]
                return last.dataoffsets[-1] + last.databytecounts[-1] == len(data)


def _check_fits(picture: Picture, format: Format) -> None:
    name, count = format.upper(), len(picture.frames)
    if count > 1 and format not in WITH_FRAMES:
        raise PhotoError(f"it has {count} frames and a {name} holds only one: save it as WebP, PNG, GIF or TIFF")
    if format != "tiff" and len({frame.size for frame in picture.frames}) > 1:
        raise PhotoError(f"its {count} frames differ in size, which a {name} cannot hold: save it as TIFF")
    width, height = picture.frames[0].size
    if format in MAX_EDGE and max(width, height) > MAX_EDGE[format]:
        raise PhotoError(
            f"{width}x{height} is too large for {name}, which holds {MAX_EDGE[format]:,} px a side: "
            "resize it or save it as PNG"
        )


def _prepared(photo: Photo, has_alpha: bool, background: RGB, metadata: bool) -> Photo:
    if not metadata:
        photo = replace(photo, metadata=Metadata(source_type=photo.metadata.source_type))
    if photo.alpha is None and not has_alpha:
        return photo
    from photoagent_cli.imaging.blending import alpha_of, flatten, without_hidden_colors

    return without_hidden_colors(replace(photo, alpha=alpha_of(photo))) if has_alpha else flatten(photo, background)


def _lossy(picture: Picture, format: Format, quality: int, max_bytes: int | None) -> Encoded:
    write = LOSSY_WRITERS[format]
    data = write(picture, quality)
    if max_bytes is None or len(data) <= max_bytes:
        return Encoded(data)
    fits, too_large = min(quality, LOWEST_QUALITY[format]), quality
    data = write(picture, fits)
    if len(data) > max_bytes:
        reason = f"even at quality {fits}, the lowest that looks acceptable: choose a smaller size"
        return Encoded(data, f"{_too_large(data, max_bytes)} {reason}")
    while too_large - fits > 1:
        middle = (fits + too_large) // 2
        attempt = write(picture, middle)
        if len(attempt) <= max_bytes:
            fits, data = middle, attempt
        else:
            too_large = middle
    return Encoded(data)


def _smaller_files(picture: Picture, format: Format) -> Iterator[bytes]:
    """Ever smaller files of a format that has no quality setting, while they look the same."""
    if format == "png":
        yield write_png(picture, compression=_THOROUGH_COMPRESSION)
    if format in ("png", "tiff") and any(frame.pixels.dtype != np.uint8 for frame in picture.frames):
        picture = replace(picture, frames=[_in_8_bits(frame) for frame in picture.frames])
        yield (
            write_png(picture, compression=_THOROUGH_COMPRESSION) if format == "png" else OTHER_WRITERS[format](picture)
        )
    if format == "png" and len(picture.frames) == 1:
        data = write_png(picture, compression=_THOROUGH_COMPRESSION, palette=True)
        if _visible_error(picture.frames[0], data) <= _MAX_PALETTE_ERROR:
            yield data


def _in_8_bits(photo: Photo) -> Photo:
    return replace(photo, pixels=to_8bit(photo.pixels), alpha=None if photo.alpha is None else to_8bit(photo.alpha))


def _visible_error(photo: Photo, data: bytes) -> float:
    """Over the pixels that show, so that wide transparent margins do not flatter it."""
    import cv2

    from photoagent_cli.imaging.blending import flatten

    written = decode(data, max_megapixels=np.inf).frames[0]
    shown = photo.width * photo.height if photo.alpha is None else max(1, cv2.countNonZero(photo.alpha))
    return float(cv2.norm(flatten(photo, WHITE).pixels, flatten(written, WHITE).pixels) / np.sqrt(3 * shown))


def _too_large(data: bytes, max_bytes: int) -> str:
    return f"the file is {len(data):,} bytes, over the limit of {max_bytes:,},"
