"""What a file says about its picture, read without decoding it."""

import io
import logging
import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import IO, Any

from PIL import ExifTags, Image, IptcImagePlugin, UnidentifiedImageError

from photoagent_cli.errors import PhotoError
from photoagent_cli.imaging.signatures import SIGNATURE_LENGTH, NotAnImageError, RawFileError, identify

__all__ = ["Header", "NotAnImageError", "Tags", "check_megapixels", "examine", "read_header", "reading"]

# `check_megapixels` applies the user's own limit in place of Pillow's.
Image.MAX_IMAGE_PIXELS = None
# Odd tags are common and harmless, and these libraries would report each one on the terminal.
warnings.filterwarnings("ignore", category=UserWarning, module=r"PIL\.")
logging.getLogger("tifffile").addHandler(logging.NullHandler())

_RAW_PHOTOMETRICS = (32803, 34892)
_IPTC_CREDITS = {(2, 80): "Author", (2, 116): "Copyright", (2, 120): "Description", (2, 55): "Date"}


@dataclass(frozen=True)
class Header:
    # A `Format`, or "heic".
    format: str
    # Of the first frame, upright.
    width: int
    height: int
    frames: int
    has_alpha: bool
    # 8 or 16, as decoded.
    depth: int
    # All frames together.
    megapixels: float


@dataclass(frozen=True)
class Tags:
    """Everything beside the pixels, as the file holds it."""

    exif: bytes = b""
    xmp: bytes = b""
    icc: bytes = b""
    # Colour primaries and transfer function, as ITU-T H.273 numbers them.
    cicp: tuple[int, int] | None = None
    # The EXIF orientation that the decoded pixels still need.
    orientation: int = 1
    # Author, Copyright, Description and Date from IPTC-IIM records or PNG text.
    credits: dict[str, str] = field(default_factory=dict)
    # The TIFF directories that hold pages rather than thumbnails or masks.
    pages: tuple[int, ...] = ()


def read_header(source: Path | bytes) -> Header:
    if isinstance(source, bytes):
        return examine(io.BytesIO(source))[0]
    try:
        with source.open("rb") as file:
            return examine(file, source.suffix)[0]
    except OSError as error:
        raise PhotoError(f"the file cannot be opened: {error.strerror}") from error


def examine(file: IO[bytes], suffix: str = "") -> tuple[Header, Tags]:
    name = identify(file.read(SIGNATURE_LENGTH), suffix)
    file.seek(0)
    with reading(name):
        header, tags = _heic(file) if name == "heic" else _tiff(file) if name == "tiff" else _common(file, name)
        if min(header.width, header.height, header.frames) < 1:
            raise ValueError("it holds no pixels")
    if tags.orientation > 4:
        header = replace(header, width=header.height, height=header.width)
    return header, tags


def check_megapixels(megapixels: float, limit: float, what: str = "the picture has") -> None:
    if megapixels > limit:
        amount = f"{megapixels:,.0f}" if megapixels >= 1000 else f"{megapixels:.4g}"
        raise PhotoError(f"{what} {amount} megapixels, over the limit of {limit:g} (the max_megapixels setting)")


@contextmanager
def reading(format_name: str) -> Iterator[None]:
    """Codecs meet damaged data with exceptions of every type; each means the same to the user."""
    try:
        yield
    except (PhotoError, MemoryError):
        raise
    except Exception as error:
        unreadable = isinstance(error, UnidentifiedImageError)
        detail = "its header cannot be read" if unreadable else " ".join(str(error).split())
        raise PhotoError(f"the {format_name.upper()} file is incomplete or damaged ({detail})") from error


def png_chunks(file: IO[bytes]) -> Iterator[tuple[bytes, int]]:
    """Each chunk's type and length, with the file positioned at its content."""
    position = 8
    while file.seek(position) and len(start := file.read(8)) == 8:
        length, kind = struct.unpack(">I4s", start)
        yield kind, length
        if kind == b"IEND":
            return
        position += length + 12


def _common(file: IO[bytes], name: str) -> tuple[Header, Tags]:
    image = Image.open(file, formats=[_plugin(name)])
    info = image.info
    # A JPEG's further pictures are previews, gain maps or the other eye's view.
    frames = 1 if name == "jpeg" else getattr(image, "n_frames", 1) - bool(info.get("default_image"))
    tags = Tags(info.get("exif") or b"", info.get("xmp") or b"", info.get("icc_profile") or b"")
    depth = 8
    if name == "jpeg":
        tags = replace(tags, credits=_iptc_credits(image))
    elif name == "png":
        depth, tags = _png_extras(file, tags, info)
    elif name == "avif":
        file.seek(0)
        _, found, codes = file.read(4096).partition(b"colrnclx")
        tags = replace(tags, cicp=struct.unpack_from(">HH", codes) if found and len(codes) >= 4 else None)
    megapixels = image.width * image.height * frames / 1e6
    header = Header(name, *image.size, frames, image.has_transparency_data, depth if frames == 1 else 8, megapixels)
    return header, replace(tags, orientation=_orientation(tags.exif))


def _plugin(name: str) -> str:
    """Left to itself, Pillow would import all its fifty plugins to find WebP or AVIF."""
    if name == "webp":
        from PIL import WebPImagePlugin  # noqa: F401
    elif name == "avif":
        from PIL import AvifImagePlugin  # noqa: F401
    return name.upper()


def _png_extras(file: IO[bytes], tags: Tags, info: dict[Any, Any]) -> tuple[int, Tags]:
    """Pillow hides the depth, and sees the chunks that follow the pixels only by decoding them."""
    depth = 8
    for kind, length in png_chunks(file):
        if kind == b"IHDR":
            depth = max(8, file.read(length)[8])
        elif kind == b"eXIf":
            tags = replace(tags, exif=file.read(length))
        elif kind == b"cICP" and length == 4:
            tags = replace(tags, cicp=(file.read(1)[0], file.read(1)[0]))
        elif kind == b"iTXt" and (text := file.read(length)).startswith(b"XML:com.adobe.xmp\0\0"):
            tags = replace(tags, xmp=text.split(b"\0", 5)[-1])
    return depth, replace(tags, credits={key: str(info[key]) for key in ("Author", "Copyright") if key in info})


def _iptc_credits(image: Any) -> dict[str, str]:
    try:
        records = IptcImagePlugin.getiptcinfo(image) or {}
    except (OSError, SyntaxError, struct.error):
        return {}
    credits = {}
    for key, name in _IPTC_CREDITS.items():
        if value := records.get(key):
            text = b"; ".join(filter(None, value)) if isinstance(value, list) else value
            try:
                credits[name] = text.decode()
            except UnicodeDecodeError:
                credits[name] = text.decode("cp1252", "replace")
    return credits


def _orientation(exif: bytes) -> int:
    try:
        tags = Image.Exif()
        tags.load(exif)
        value = tags.get(ExifTags.Base.Orientation, 1)
    except (SyntaxError, ValueError, OSError, struct.error):
        return 1
    return int(value) if value in range(1, 9) else 1


def _heic(file: IO[bytes]) -> tuple[Header, Tags]:
    from pillow_heif import open_heif

    # libheif applies the container's rotation, of which the EXIF orientation is only a copy.
    image = open_heif(file, convert_hdr_to_8bit=False)
    info = image.info
    nclx = info.get("nclx_profile")
    cicp = (nclx["color_primaries"], nclx["transfer_characteristics"]) if nclx else None
    width, height = image.size
    header = Header("heic", width, height, 1, image.has_alpha, 16 if ";16" in image.mode else 8, width * height / 1e6)
    return header, Tags(info.get("exif") or b"", info.get("xmp") or b"", info.get("icc_profile") or b"", cicp)


def _tiff(file: IO[bytes]) -> tuple[Header, Tags]:
    from tifffile import TiffFile

    with TiffFile(file) as tiff:
        directories = [page.aspage() for page in tiff.pages]
        if not directories:
            raise ValueError("its directory is missing")
        first = directories[0]
        # A RAW file's first directory is a thumbnail; the sensor data hides in a later or nested one.
        every = [*directories, *(page.aspage() for page in first.pages or ())]
        is_sensor_data = any(page.photometric in _RAW_PHOTOMETRICS for page in every)
        if is_sensor_data or first.is_dng or (first.is_reduced and first.subifds):
            raise RawFileError
        pages = {index: page for index, page in enumerate(directories) if not (page.is_reduced or page.is_mask)}
        pages = pages or {0: first}
        main = next(iter(pages.values()))
        orientation = main.tags.valueof("Orientation", 1)
        xmp = main.tags.valueof("XMP", b"")
        tags = Tags(
            xmp=xmp.encode() if isinstance(xmp, str) else bytes(xmp),
            orientation=int(orientation) if orientation in range(1, 9) else 1,
            pages=tuple(pages),
        )
    megapixels = sum(page.imagewidth * page.imagelength for page in pages.values()) / 1e6
    depth = 16 if main.dtype is not None and main.dtype.itemsize > 1 else 8
    return Header(
        "tiff", main.imagewidth, main.imagelength, len(pages), bool(main.extrasamples), depth, megapixels
    ), tags
