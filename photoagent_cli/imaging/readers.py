"""Each format's samples, as stored: not yet upright, and in the file's own colour space."""

import io
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import simplejpeg
from PIL import Image, ImageSequence

from photoagent_cli.imaging.header import Header, Tags, check_megapixels
from photoagent_cli.imaging.photo import Array

# libjpeg only warns of these, and fills in what is missing with grey or garbage.
_JPEG_DATA_LOSS = ("premature end", "bad huffman code", "bad arithmetic code", "instead of rst")


@dataclass(frozen=True)
class Stored:
    # Height x width x 1 (grey), 3 (RGB) or 4 (CMYK, where 0 is no ink).
    colors: Array
    alpha: Array | None
    tags: Tags
    milliseconds: int | None = None


def read_frames(
    data: bytes, header: Header, tags: Tags, reduce: int, max_megapixels: float
) -> tuple[list[Stored], int]:
    """The frames, and how many times they play."""
    if header.format == "jpeg":
        return [Stored(_jpeg(data, reduce), None, tags)], 0
    if header.format == "heic":
        return [_heic(data, tags)], 0
    if header.format == "tiff":
        return [_tiff_page(data, page, tags) for page in tags.pages], 0
    if header.format == "png" and header.frames == 1:
        from photoagent_cli.imaging import vips

        # Pillow would drop the low byte of 16-bit colour.
        return [_from_vips(vips.Image.pngload_buffer(data, access="sequential", fail_on="error"), tags)], 0
    return _with_pillow(data, header, tags, max_megapixels)


def with_webp_alpha_flag(animation: bytes) -> bytes:
    """libwebp leaves the flag off when it can crop every frame to an opaque box, and Pillow then shows the empty
    canvas as black."""
    return animation[:20] + bytes([animation[20] | 0x10]) + animation[21:]


def _jpeg(data: bytes, reduce: int) -> Array:
    try:
        height, width, space, _ = simplejpeg.decode_jpeg_header(data)
        if space in ("YCbCr", "RGB", "Gray"):
            colors: Array = simplejpeg.decode_jpeg(
                data,
                "GRAY" if space == "Gray" else "RGB",
                min_width=-(-width // reduce),
                min_height=-(-height // reduce),
            )
            return colors
    except ValueError as error:
        if any(sign in str(error).casefold() for sign in _JPEG_DATA_LOSS):
            raise
    # CMYK, unusual chroma sampling, and harmless faults such as padding between segments.
    image = Image.open(io.BytesIO(data), formats=["JPEG"])
    image.draft(None, (max(1, image.width // reduce), max(1, image.height // reduce)))
    return np.atleast_3d(np.asarray(image))


def _heic(data: bytes, tags: Tags) -> Stored:
    from pillow_heif import open_heif

    image = open_heif(data, convert_hdr_to_8bit=False)
    stored = _split(np.atleast_3d(np.array(image)), tags)
    if image.premultiplied_alpha and stored.alpha is not None:
        from photoagent_cli.imaging.blending import unpremultiply

        return replace(stored, colors=unpremultiply(stored.colors, stored.alpha, stored.colors.dtype))
    return stored


def _tiff_page(data: bytes, page: int, tags: Tags) -> Stored:
    from photoagent_cli.imaging import vips

    image = vips.Image.tiffload_buffer(data, page=page, fail_on="error")
    fields = image.get_fields()
    icc = image.get("icc-profile-data") if "icc-profile-data" in fields else b""
    orientation = image.get("orientation") if "orientation" in fields else 1
    if image.interpretation in ("lab", "labq", "labs"):
        image, icc = image.colourspace("srgb" if image.format == "uchar" else "rgb16"), b""
    elif image.format in ("float", "double"):
        # Floating-point samples are linear light from 0 to 1, unless a profile says otherwise.
        if icc or image.bands < 3:
            image = (image * 65535 + 0.5).cast("ushort")
        else:
            image = image.copy(interpretation="scrgb").colourspace("rgb16")
    elif image.format not in ("uchar", "ushort"):
        image = image.cast("ushort", shift=True)
    # EXIF is a TIFF directory, so a TIFF is its own EXIF block.
    return _from_vips(image, replace(tags, exif=data, icc=icc, orientation=orientation))


def _from_vips(image: Any, tags: Tags) -> Stored:
    from photoagent_cli.imaging.vips import from_vips

    return _split(from_vips(image), tags, is_cmyk=image.interpretation == "cmyk")


def _split(samples: Array, tags: Tags, *, is_cmyk: bool = False) -> Stored:
    bands = samples.shape[2]
    color_bands = 4 if is_cmyk else 3 if bands >= 3 else 1
    if bands == color_bands:
        return Stored(samples, None, tags)
    import cv2

    colors = cv2.cvtColor(samples, cv2.COLOR_RGBA2RGB) if bands == 4 else samples[..., :color_bands].copy()
    return Stored(colors, samples[..., color_bands].copy(), tags)


def _with_pillow(data: bytes, header: Header, tags: Tags, max_megapixels: float) -> tuple[list[Stored], int]:
    if header.format == "webp" and header.frames > 1:
        data = with_webp_alpha_flag(data)
    image = Image.open(io.BytesIO(data), formats=[header.format.upper()])
    plays = image.info.get("loop", 0)
    if header.format == "gif":
        # A GIF counts repeats, and plays once if it does not say.
        plays = 1 if "loop" not in image.info else plays and plays + 1
    # An APNG may begin with a still picture for viewers that cannot animate.
    has_poster = bool(image.info.get("default_image"))
    frames = []
    for frame in ImageSequence.Iterator(image):
        # A GIF's later frames may outgrow the size in its header.
        check_megapixels(frame.width * frame.height * header.frames / 1e6, max_megapixels)
        mode = "RGBA" if frame.has_transparency_data else "RGB"
        stored = _split(np.asarray(frame if frame.mode == mode else frame.convert(mode)), tags)
        frames.append(replace(stored, milliseconds=round(frame.info.get("duration", 0))))
    return frames[has_poster:], plays
