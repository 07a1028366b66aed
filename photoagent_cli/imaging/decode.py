"""The one loader: any supported file becomes upright sRGB photos with public metadata."""

import io
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from photoagent_cli.errors import PhotoError
from photoagent_cli.imaging.header import check_megapixels, examine, reading
from photoagent_cli.imaging.metadata import public_metadata
from photoagent_cli.imaging.photo import Photo
from photoagent_cli.imaging.profiles import srgb_pixels
from photoagent_cli.imaging.readers import read_frames

DEFAULT_MAX_MEGAPIXELS = 256


@dataclass(frozen=True)
class Picture:
    """A file's content: one photo, an animation's frames, or a TIFF's pages."""

    frames: list[Photo]
    # The source's: a `Format`, or "heic".
    format: str = "png"
    # Milliseconds for each frame; empty unless animated.
    durations: list[int] = field(default_factory=list)
    # How many times an animation plays; 0 is for ever.
    loop: int = 0
    # A lossless WebP, which is written as one again unless a quality is asked for.
    is_lossless_webp: bool = False


def decode(data: bytes, *, max_megapixels: float = DEFAULT_MAX_MEGAPIXELS, reduce: int = 1) -> Picture:
    """`reduce` (1, 2, 4 or 8) lets a JPEG be decoded at that fraction of its size, rounded up."""
    header, tags = examine(io.BytesIO(data))
    counted = "the picture has" if header.frames == 1 else f"its {header.frames} frames have"
    check_megapixels(header.megapixels, max_megapixels, counted)
    with reading(header.format):
        stored, loop = read_frames(data, header, tags, reduce, max_megapixels)
    metadata = public_metadata(stored[0].tags)
    is_opaque = all(frame.alpha is None or frame.alpha.min() == np.iinfo(frame.alpha.dtype).max for frame in stored)
    frames = []
    for frame in stored:
        photo = Photo(srgb_pixels(frame.colors, frame.tags), None if is_opaque else frame.alpha, metadata=metadata)
        if frame.tags.orientation != 1:
            from photoagent_cli.imaging.geometry import orient

            photo = orient(photo, frame.tags.orientation)
        frames.append(photo)
    durations = [frame.milliseconds for frame in stored if frame.milliseconds is not None and len(stored) > 1]
    return Picture(
        frames, header.format, durations, loop if durations else 0, header.format == "webp" and _is_lossless(data)
    )


def load_photo(path: Path, *, max_megapixels: float = DEFAULT_MAX_MEGAPIXELS) -> Photo:
    """The first frame of a side file, such as a logo or a mask. Errors name the file."""
    try:
        return decode(path.read_bytes(), max_megapixels=max_megapixels).frames[0]
    except OSError as error:
        raise PhotoError(f"{path.name} cannot be opened: {error.strerror}") from error
    except PhotoError as error:
        raise PhotoError(f"{path.name}: {error}") from error


def _is_lossless(webp: bytes) -> bool:
    """Whether the first picture chunk, which an animation wraps in a frame chunk, is the lossless kind."""
    position = 12
    while (kind := webp[position : position + 4]) not in (b"VP8L", b"VP8 ", b""):
        length = 16 if kind == b"ANMF" else int.from_bytes(webp[position + 4 : position + 8], "little")
        position += 8 + length + length % 2
    return kind == b"VP8L"
