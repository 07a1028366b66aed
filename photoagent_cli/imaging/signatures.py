"""What a file is, from its first bytes. Its name is only asked about camera RAW, which may pass for a TIFF."""

import re

from photoagent_cli.errors import PhotoError
from photoagent_cli.imaging.formats import RAW_SUFFIXES

SIGNATURE_LENGTH = 64

# The first match wins: several RAW formats begin as a TIFF does, and an AVIF is also a HEIF.
_SIGNATURES = {
    "jpeg": rb"\xff\xd8\xff",
    "png": rb"\x89PNG\r\n\x1a\n",
    "webp": rb"RIFF....WEBP",
    "gif": rb"GIF8[79]a",
    "bmp": rb"BM.{12}[\x0c\x10\x28\x34\x38\x40\x6c\x7c]\0\0\0",
    "raw": rb"II\*\0....(CR|IIII)|IIR[OS]\x08|MMOR\0|IIU\0|FUJIFILMCCD-RAW|FOVb|\0MRM|II....HEAPCCDR|....ftypcrx ",
    "tiff": rb"II[*+]\0|MM\0[*+]",
    "avif": rb"....ftyp(....)*?avi[fs]",
    "heic": rb"....ftyp(hei[cxms]|hev[cxms]|mif1|msf1)",
    "jxl": rb"\xff\x0a|\0\0\0\x0cJXL ",
}


class NotAnImageError(PhotoError):
    """The content is no picture at all, as opposed to a damaged or unsupported one."""


class RawFileError(PhotoError):
    def __init__(self, message: str = "it is a camera RAW file: develop it to JPEG or TIFF first") -> None:
        super().__init__(message)


def identify(start: bytes, suffix: str = "") -> str:
    """A `Format`, or "heic"."""
    if not start:
        raise NotAnImageError("the file is empty")
    found = next((name for name, pattern in _SIGNATURES.items() if re.match(pattern, start, re.DOTALL)), None)
    if found == "raw" or (found in (None, "tiff") and suffix.casefold() in RAW_SUFFIXES):
        raise RawFileError
    if found == "jxl":
        raise PhotoError("JPEG XL cannot be read: convert it to PNG or JPEG first")
    if found is None:
        raise NotAnImageError("it is not a JPEG, PNG, WebP, TIFF, AVIF, GIF, BMP or HEIC picture")
    return found
