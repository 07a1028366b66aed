"""The file formats, by name and suffix."""

from typing import Literal

Format = Literal["jpeg", "png", "webp", "tiff", "avif", "gif", "bmp"]

EXTENSIONS: dict[Format, tuple[str, ...]] = {
    "jpeg": (".jpg", ".jpeg", ".jpe", ".jfif"),
    "png": (".png", ".apng"),
    "webp": (".webp",),
    "tiff": (".tif", ".tiff"),
    "avif": (".avif", ".avifs"),
    "gif": (".gif",),
    "bmp": (".bmp",),
}
RAW_SUFFIXES = frozenset({
    ".3fr", ".arw", ".cr2", ".cr3", ".crw", ".dng", ".erf", ".iiq", ".kdc", ".mef", ".mos", ".mrw", ".nef",
    ".nrw", ".orf", ".pef", ".raf", ".raw", ".rw2", ".rwl", ".sr2", ".srf", ".srw", ".x3f",
})  # fmt: skip
# A file named like this was meant as a photo, so it fails if it cannot be read. Lower case.
IMAGE_SUFFIXES = frozenset(
    {suffix for suffixes in EXTENSIONS.values() for suffix in suffixes}
    | {".heic", ".heif", ".hif", ".mpo", ".jxl"}
    | RAW_SUFFIXES
)
WITH_ALPHA: frozenset[Format] = frozenset({"png", "webp", "tiff", "avif", "gif"})
WITH_FRAMES: frozenset[Format] = frozenset({"png", "webp", "tiff", "avif", "gif"})


def format_named(text: str) -> Format:
    suffix = "." + text.strip().casefold().removeprefix(".")
    for name, suffixes in EXTENSIONS.items():
        if suffix in suffixes:
            return name
    raise ValueError(f"{text!r} is not a format that can be written: use {', '.join(EXTENSIONS)}")


def default_format(source_format: str, has_alpha: bool) -> Format:
    """The source's own format, unless it cannot be written or would lose the result's transparency."""
    same: Format = format_named(source_format) if source_format in EXTENSIONS else "jpeg"
    return "png" if has_alpha and same not in WITH_ALPHA else same
