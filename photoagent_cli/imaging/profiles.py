"""From a file's colour space to sRGB.

Nearly every photo's profile is three curves and a matrix. For 8-bit samples that is two table look-ups around one
matrix product, ten times quicker than LittleCMS, which does the rest through libvips.
"""

import struct
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np
from PIL import ExifTags

from photoagent_cli.errors import PhotoError
from photoagent_cli.imaging.color import to_linear, to_srgb
from photoagent_cli.imaging.header import Tags
from photoagent_cli.imaging.metadata import exif_directories
from photoagent_cli.imaging.photo import Array, from_unit

# Columns are the red, green and blue primaries in XYZ, adapted to D50 as ICC profiles give them.
_SRGB = np.array([[0.43604, 0.38511, 0.14305], [0.22249, 0.71690, 0.06061], [0.01392, 0.09707, 0.71391]])
_DISPLAY_P3 = np.array([[0.51512, 0.29198, 0.15710], [0.24120, 0.69225, 0.06657], [-0.00105, 0.04189, 0.78407]])
_BT_2020 = np.array([[0.67348, 0.16567, 0.12505], [0.27904, 0.67534, 0.04561], [-0.00194, 0.02998, 0.79684]])
_ADOBE_RGB = np.array([[0.60974, 0.20528, 0.14919], [0.31111, 0.62567, 0.06322], [0.01947, 0.06087, 0.74457]])
_CICP_PRIMARIES = {9: _BT_2020, 12: _DISPLAY_P3}
_CICP_HDR_TRANSFERS = (16, 18)

_LEVELS = np.linspace(0, 1, 65536)
# Strips this small stay in the processor's cache through all three passes.
_STRIP_PIXELS = 1 << 16


@dataclass(frozen=True, eq=False)
class _Shaper:
    """Each 16-bit level's linear light in each channel, and the matrix from there to linear sRGB."""

    curves: Array
    matrix: Array
    is_srgb: bool


def srgb_pixels(colors: Array, tags: Tags) -> Array:
    """RGB from grey, RGB or CMYK samples, at the same depth. It may overwrite `colors`."""
    space = tags.icc[16:20]
    if colors.shape[2] == 4:
        converted = _with_littlecms(colors, tags.icc) if space == b"CMYK" else None
        return _as_press_colors(colors) if converted is None else converted
    # As in viewers, a profile that is damaged or meant for other samples is passed over.
    fits = space == b"RGB " or (space == b"GRAY" and colors.shape[2] == 1)
    shaper = _icc_shaper(tags.icc) if fits else _named_shaper(tags)
    if fits and shaper is None:
        converted = _with_littlecms(colors if space == b"GRAY" else _as_rgb(colors), tags.icc)
        return _as_rgb(colors) if converted is None else converted
    return _as_rgb(colors) if shaper is None or shaper.is_srgb else _apply(shaper, _as_rgb(colors))


@cache
def srgb_profile() -> bytes:
    from PIL import ImageCms

    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    # LittleCMS stamps it with the time, which would make every run's bytes differ.
    return profile[:24] + struct.pack(">6H", 2000, 1, 1, 0, 0, 0) + profile[36:]


def _as_rgb(colors: Array) -> Array:
    if colors.shape[2] == 3:
        return colors
    import cv2

    return cv2.cvtColor(colors, cv2.COLOR_GRAY2RGB)


def _named_shaper(tags: Tags) -> _Shaper | None:
    """For a file that names its colour space instead of embedding a profile."""
    if tags.cicp:
        primaries, transfer = tags.cicp
        if transfer in _CICP_HDR_TRANSFERS:
            raise PhotoError("it is an HDR picture (PQ or HLG): export a standard-range copy first")
        return _cicp_shaper(primaries) if primaries in _CICP_PRIMARIES else None
    # A camera set to Adobe RGB says so only in this tag.
    if b"R03\0" in tags.exif and "R03" in exif_directories(tags.exif).get(ExifTags.IFD.Interop, {}).values():
        return _adobe_shaper()
    return None


@cache
def _cicp_shaper(primaries: int) -> _Shaper:
    return _shaper([to_linear(_LEVELS)] * 3, _CICP_PRIMARIES[primaries])


@cache
def _adobe_shaper() -> _Shaper:
    return _shaper([_parametric(563 / 256)] * 3, _ADOBE_RGB)


@lru_cache(maxsize=8)
def _icc_shaper(icc: bytes) -> _Shaper | None:
    """None unless the profile is just curves and a matrix."""
    try:
        (count,) = struct.unpack_from(">I", icc, 128)
        table = struct.iter_unpack(">4sII", icc[132 : 132 + 12 * min(count, 100)])
        tags = {name: icc[start : start + length] for name, start, length in table}
        if b"A2B0" in tags or icc[20:24] != b"XYZ ":
            return None
        if icc[16:20] == b"GRAY":
            return _shaper([_curve(tags[b"kTRC"])] * 3, _SRGB)
        primaries = np.array([struct.unpack_from(">3i", tags[name], 8) for name in (b"rXYZ", b"gXYZ", b"bXYZ")])
        return _shaper([_curve(tags[name]) for name in (b"rTRC", b"gTRC", b"bTRC")], primaries.T / 65536)
    except (struct.error, LookupError, ValueError, ZeroDivisionError):
        return None


def _curve(tag: bytes) -> Array:
    if tag.startswith(b"para"):
        (kind,) = struct.unpack_from(">H", tag, 8)
        values = [value / 65536 for value in struct.unpack_from(f">{(1, 3, 4, 5, 7)[kind]}i", tag, 12)]
        if kind in (1, 2):
            gamma, a, b, offset = (*values, 0)[:4]
            values = [gamma, a, b, 0, -b / a, offset, offset]
        return _parametric(*values)
    if not tag.startswith(b"curv"):
        raise ValueError("not a curve")
    points = np.frombuffer(tag, ">u2", struct.unpack_from(">I", tag, 8)[0], 12)
    if len(points) < 2:
        return _parametric(points[0] / 256 if len(points) else 1)
    return np.asarray(np.interp(_LEVELS, np.linspace(0, 1, len(points)), points / 65535))


def _parametric(
    gamma: float, a: float = 1, b: float = 0, c: float = 0, d: float = 0, e: float = 0, f: float = 0
) -> Array:
    """The ICC specification's general curve, with its letters."""
    if not 0 < gamma < 10:
        raise ValueError("not a usable gamma")
    return np.where(d <= _LEVELS, np.maximum(a * _LEVELS + b, 0) ** gamma + e, c * _LEVELS + f)


def _shaper(curves: list[Array], primaries: Array) -> _Shaper:
    linear = np.stack(curves, axis=-1).clip(0, 1).astype(np.float32)
    matrix = np.linalg.solve(_SRGB, primaries)
    white = matrix.sum(axis=1, keepdims=True)
    if np.abs(white - 1).max() < 0.005:
        # Only the profile's rounding keeps its white from ours; without it, greys stay exactly grey.
        matrix /= white
    curve_error = np.abs(to_srgb(linear[::257]) - _LEVELS[::257, None]).max()
    return _Shaper(linear, matrix, bool(curve_error < 0.5 / 255 and np.abs(matrix - np.eye(3)).max() < 0.002))


@cache
def _linear_to_8bit() -> Array:
    return from_unit(to_srgb(_LEVELS), np.uint8)


def _apply(shaper: _Shaper, pixels: Array) -> Array:
    import cv2

    result = pixels if pixels.flags.writeable and pixels.flags.c_contiguous else np.array(pixels, order="C")
    is_8bit = pixels.dtype == np.uint8
    table = np.rint(shaper.curves[::257] * 65535).astype(np.uint16) if is_8bit else shaper.curves
    # One table for all channels is the usual case, and the quicker look-up.
    table = table[:, 0].copy() if (table == table[:, :1]).all() else table[:, None]
    rows = max(1, _STRIP_PIXELS // pixels.shape[1])
    for top in range(0, len(result), rows):
        strip = result[top : top + rows]
        linear = cv2.transform(cv2.LUT(strip, table), shaper.matrix)
        if is_8bit:
            cv2.LUT(linear, _linear_to_8bit(), dst=strip)
        else:
            strip[:] = from_unit(to_srgb(linear), np.uint16)
    return result


def _with_littlecms(colors: Array, icc: bytes) -> Array | None:
    """None if the profile is unusable."""
    import pyvips

    from photoagent_cli.imaging.vips import from_vips, to_vips

    is_8bit = colors.dtype == np.uint8
    kinds = {1: "b-w" if is_8bit else "grey16", 3: "srgb" if is_8bit else "rgb16", 4: "cmyk"}
    image = to_vips(colors).copy(interpretation=kinds[colors.shape[2]])
    if icc:
        image.set_type(pyvips.GValue.blob_type, "icc-profile-data", icc)
    try:
        return from_vips(image.icc_transform("srgb", embedded=True, intent="perceptual", depth=8 if is_8bit else 16))
    except pyvips.Error:
        return None


def _as_press_colors(inks: Array) -> Array:
    """Through libvips' own press profile: the textbook 1 - ink formula gives garish colours."""
    converted = _with_littlecms(inks, b"")
    assert converted is not None
    return converted
