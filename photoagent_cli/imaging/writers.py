"""Each format's bytes. The frames arrive ready for it: flattened if it has no alpha, and of one size if it animates."""

import io
import struct
import zlib
from collections.abc import Callable
from itertools import product
from typing import Any

import numpy as np
import simplejpeg
from PIL import ExifTags, Image

from photoagent_cli.imaging.decode import Picture
from photoagent_cli.imaging.formats import Format
from photoagent_cli.imaging.metadata import MAIN_DIRECTORY, exif_directories, xmp_to_write
from photoagent_cli.imaging.photo import Array, Photo, to_8bit
from photoagent_cli.imaging.profiles import srgb_profile
from photoagent_cli.imaging.readers import with_webp_alpha_flag

LOSSLESS = 100
_FULL_CHROMA_QUALITY = 95
_RINGING_PIXELS = 31
# For pages that become an animation.
_PAGE_MILLISECONDS = 1000


def write_jpeg(picture: Picture, quality: int) -> bytes:
    (photo,) = picture.frames
    while not _jpeg_keeps_white(quality):
        quality += 1
    data: bytes = simplejpeg.encode_jpeg(
        np.ascontiguousarray(to_8bit(photo.pixels)),
        quality,
        colorsubsampling="444" if quality >= _FULL_CHROMA_QUALITY else "420",
        fastdct=False,
    )
    blocks = [
        (0xE1, b"", photo.metadata.exif),
        (0xE1, b"http://ns.adobe.com/xap/1.0/\0", xmp_to_write(photo.metadata)),
        (0xE2, b"ICC_PROFILE\0\1\1", srgb_profile()),
    ]
    segments = [
        struct.pack(">BBH", 0xFF, marker, 2 + len(label) + len(block)) + label + block
        for marker, label, block in blocks
        if block
    ]
    after_jfif = 4 + int.from_bytes(data[4:6])
    return b"".join([data[:after_jfif], *segments, memoryview(data)[after_jfif:]])


def _jpeg_keeps_white(quality: int) -> bool:
    """Whether libjpeg's step for a block's mean lets white, a coefficient of 1016, come back as 255."""
    scale = 5000 // quality if quality < 50 else 200 - 2 * quality
    step = min(255, max(1, (16 * scale + 50) // 100))
    return (1016 + step // 2) // step * step > 1012


def write_png(picture: Picture, *, compression: int = 3, palette: bool = False) -> bytes:
    if len(picture.frames) > 1:
        data = _with_pillow(picture, "PNG", compress_level=compression)
    else:
        (photo,) = picture.frames
        # Filtering helps photographs and hurts palette indices.
        options = {"palette": True, "effort": 7} if palette else {"filter": "sub"}
        data = _to_vips(_samples(photo)).pngsave_buffer(compression=compression, keep="none", **options)
    metadata = picture.frames[0].metadata
    xmp = xmp_to_write(metadata)
    blocks = {
        b"sRGB": b"\0",
        b"eXIf": metadata.exif.removeprefix(b"Exif\0\0"),
        b"iTXt": xmp and b"XML:com.adobe.xmp\0\0\0\0\0" + xmp,
    }
    chunks = [
        struct.pack(">I", len(block)) + kind + block + struct.pack(">I", zlib.crc32(kind + block))
        for kind, block in blocks.items()
        if block
    ]
    after_header = 33
    return b"".join([data[:after_header], *chunks, memoryview(data)[after_header:]])


def write_webp(picture: Picture, quality: int) -> bytes:
    data = _webp_with_clean_white(picture, quality)
    return with_webp_alpha_flag(data) if picture.frames[0].alpha is not None and len(picture.frames) > 1 else data


def _webp_with_clean_white(picture: Picture, quality: int) -> bytes:
    """WebP predicts each block from its neighbours, so an error of a level or two can spread from the subject far
    into a white backdrop. Whether it does is luck, so other settings are tried until the white comes back clean."""
    options = {"background": (0, 0, 0, 0), **_pillow_tags(picture)}
    if quality < LOSSLESS:
        white = _white_backdrop(picture.frames[0])
        for raised, method in product((0, 2, 5, 10, 15, 20, 25, 30), (2, 4)):
            data = _with_pillow(picture, "WEBP", quality=min(quality + raised, 100), method=method, **options)
            if (
                white is None
                or np.asarray(Image.open(io.BytesIO(data))).min(where=white[..., None], initial=255) == 255
            ):
                return data
    # For a lossless file, `quality` is the effort.
    return _with_pillow(picture, "WEBP", lossless=True, quality=25, method=2, **options)


def _white_backdrop(photo: Photo) -> Array | None:
    """The pure white that lies beyond the codec's ringing, if at least two corners are that white."""
    corners = to_8bit(photo.pixels[[0, 0, -1, -1], [0, -1, 0, -1]])
    if photo.alpha is not None or np.count_nonzero(corners.min(axis=1) == 255) < 2:
        return None
    import cv2

    white = cv2.inRange(to_8bit(photo.pixels), np.full(3, 255), np.full(3, 255))
    return np.asarray(cv2.distanceTransform(white, cv2.DIST_L2, 5) > _RINGING_PIXELS)


def write_avif(picture: Picture, quality: int) -> bytes:
    # The bytes depend on the number of threads.
    return _with_pillow(picture, "AVIF", quality=quality, speed=8, max_threads=2, **_pillow_tags(picture))


def write_gif(picture: Picture) -> bytes:
    import pyvips

    strip = _to_vips(np.concatenate([to_8bit(_with_alpha_band(frame)) for frame in picture.frames]))
    strip.set_type(pyvips.GValue.gint_type, "page-height", picture.frames[0].height)
    if len(picture.frames) > 1:
        strip.set_type(pyvips.GValue.array_int_type, "delay", _durations(picture))
        strip.set_type(pyvips.GValue.gint_type, "loop", picture.loop)
    return bytes(strip.gifsave_buffer(keep_duplicate_frames=True))


def write_tiff(picture: Picture) -> bytes:
    from tifffile import TiffWriter

    metadata = picture.frames[0].metadata
    main = exif_directories(metadata.exif).get(MAIN_DIRECTORY, {})
    texts = {tag: value.encode("latin-1") for tag, value in main.items() if isinstance(value, str)}
    description = texts.pop(ExifTags.Base.ImageDescription, None)
    extra_tags: list[Any] = [(tag, "s", 0, text, True) for tag, text in texts.items()]
    if xmp := xmp_to_write(metadata, with_exif_date=True):
        extra_tags.append((ExifTags.Base.XMLPacket, "B", len(xmp), xmp, True))
    across, down = main.get(ExifTags.Base.XResolution), main.get(ExifTags.Base.YResolution)
    file = io.BytesIO()
    with TiffWriter(file) as tiff:
        for frame in picture.frames:
            samples = _samples(frame)
            is_grey = samples.ndim == 2
            tiff.write(
                samples,
                photometric="minisblack" if is_grey else "rgb",
                planarconfig=None if is_grey else "contig",
                extrasamples=None if frame.alpha is None else ["unassalpha"],
                compression="zlib",
                compressionargs={"level": 3},
                predictor=True,
                iccprofile=None if is_grey else srgb_profile(),
                resolution=(float(across), float(down)) if across and down else None,
                resolutionunit="centimeter" if main.get(ExifTags.Base.ResolutionUnit) == 3 else None,
                description=description,
                extratags=extra_tags,
                software=False,
                metadata=None,
                maxworkers=1,
            )
    return file.getvalue()


def write_bmp(picture: Picture) -> bytes:
    return _with_pillow(picture, "BMP")


LOSSY_WRITERS: dict[Format, Callable[[Picture, int], bytes]] = {
    "jpeg": write_jpeg,
    "webp": write_webp,
    "avif": write_avif,
}
OTHER_WRITERS: dict[Format, Callable[[Picture], bytes]] = {
    "png": write_png,
    "tiff": write_tiff,
    "gif": write_gif,
    "bmp": write_bmp,
}


def _with_alpha_band(photo: Photo) -> Array:
    if photo.alpha is None:
        return photo.pixels
    import cv2

    samples = cv2.cvtColor(photo.pixels, cv2.COLOR_RGB2RGBA)
    samples[..., 3] = photo.alpha
    return samples


def _samples(photo: Photo) -> Array:
    """A 16-bit grey scan stays one channel rather than tripling in size."""
    pixels = photo.pixels
    is_deep_grey = (
        pixels.dtype == np.uint16 and photo.alpha is None and all((row == row[:, :1]).all() for row in pixels)
    )
    return pixels[..., 0] if is_deep_grey else _with_alpha_band(photo)


def _to_vips(samples: Array) -> Any:
    from photoagent_cli.imaging.vips import to_vips

    kind = "srgb" if samples.dtype == np.uint8 else "grey16" if samples.ndim == 2 else "rgb16"
    # The resolution is in pixels per millimetre.
    return to_vips(samples).copy(interpretation=kind, xres=72 / 25.4, yres=72 / 25.4)


def _durations(picture: Picture) -> list[int]:
    return list(picture.durations) or [_PAGE_MILLISECONDS] * len(picture.frames)


def _pillow_tags(picture: Picture) -> dict[str, bytes]:
    metadata = picture.frames[0].metadata
    return {"exif": metadata.exif, "xmp": xmp_to_write(metadata), "icc_profile": srgb_profile()}


def _with_pillow(picture: Picture, plugin: str, **options: Any) -> bytes:
    first, *rest = (Image.fromarray(to_8bit(_with_alpha_band(frame))) for frame in picture.frames)
    if rest:
        options |= {"save_all": True, "append_images": rest, "duration": _durations(picture), "loop": picture.loop}
    file = io.BytesIO()
    first.save(file, plugin, **options)
    return file.getvalue()
