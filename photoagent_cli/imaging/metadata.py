"""Which tags survive an edit. Only those named here do, so nothing private gets through under a new name."""

import re
import struct
from typing import Any
from xml.etree import ElementTree as ET

from PIL import Image
from PIL.ExifTags import IFD
from PIL.ExifTags import Base as Tag
from PIL.TiffImagePlugin import IFDRational

from photoagent_cli.imaging.header import Tags
from photoagent_cli.imaging.photo import Metadata

MAIN_DIRECTORY = 0
_NUMBER = (int, IFDRational)
_KEPT_EXIF: dict[int, dict[int, type | tuple[type, ...]]] = {
    MAIN_DIRECTORY: {
        Tag.Artist: str, Tag.Copyright: str, Tag.ImageDescription: str, Tag.DateTime: str, Tag.XPAuthor: bytes,
        Tag.Make: str, Tag.Model: str, Tag.XResolution: _NUMBER, Tag.YResolution: _NUMBER, Tag.ResolutionUnit: int,
    },
    IFD.Exif: {
        Tag.DateTimeOriginal: str, Tag.DateTimeDigitized: str, Tag.SubsecTimeOriginal: str, Tag.OffsetTime: str,
        Tag.OffsetTimeOriginal: str, Tag.OffsetTimeDigitized: str, Tag.LensModel: str, Tag.ExifVersion: bytes,
        Tag.ExposureTime: _NUMBER, Tag.FNumber: _NUMBER, Tag.ISOSpeedRatings: int, Tag.FocalLength: _NUMBER,
    },
}  # fmt: skip

_NAMESPACES = {
    "x": "adobe:ns:meta/",
    "rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    "dc": "http://purl.org/dc/elements/1.1/",
    "xmp": "http://ns.adobe.com/xap/1.0/",
    "xmpRights": "http://ns.adobe.com/xap/1.0/rights/",
    "photoshop": "http://ns.adobe.com/photoshop/1.0/",
    "exif": "http://ns.adobe.com/exif/1.0/",
    "Iptc4xmpCore": "http://iptc.org/std/Iptc4xmpCore/1.0/xmlns/",
    "Iptc4xmpExt": "http://iptc.org/std/Iptc4xmpExt/2008-02-29/",
    "plus": "http://ns.useplus.org/ldf/xmp/1.0/",
    "cc": "http://creativecommons.org/ns#",
    "TC260": "http://www.tc260.org.cn/ns/AIGC/1.0/",
}
for _prefix, _uri in _NAMESPACES.items():
    ET.register_namespace(_prefix, _uri)


def _name(short: str) -> str:
    prefix, local = short.split(":")
    return f"{{{_NAMESPACES[prefix]}}}{local}"


_SOURCE_TYPE = _name("Iptc4xmpExt:DigitalSourceType")
_SOURCE_TYPES = "http://cv.iptc.org/newscodes/digitalsourcetype/"
# In order of importance, should they not all fit.
_KEPT_XMP = [
    _name(short)
    for short in (
        "Iptc4xmpExt:DigitalSourceType", "Iptc4xmpExt:AISystemUsed", "Iptc4xmpExt:AISystemVersionUsed", "TC260:AIGC",
        "dc:creator", "dc:rights", "photoshop:Credit", "photoshop:Source", "xmpRights:Marked", "xmpRights:Owner",
        "xmpRights:UsageTerms", "xmpRights:WebStatement", "plus:DataMining", "cc:license", "cc:attributionName",
        "xmp:CreateDate", "photoshop:DateCreated", "exif:DateTimeOriginal", "dc:date",
        "dc:title", "dc:description", "dc:subject", "Iptc4xmpCore:AltTextAccessibility", "xmp:Rating",
    )
]  # fmt: skip
_CREDIT_LISTS = {
    "Author": ("dc:creator", "Seq"),
    "Copyright": ("dc:rights", "Alt"),
    "Description": ("dc:description", "Alt"),
}

# Each block has to fit one JPEG segment of 64 KB.
_MAX_TAG_LENGTH = 4000
_MAX_XMP_BYTES = 60_000
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def public_metadata(tags: Tags) -> Metadata:
    properties = _credit_properties(tags.credits) | _xmp_properties(tags.xmp)
    return Metadata(_public_exif(tags.exif), _packet(properties))


def exif_directories(exif: bytes) -> dict[int, dict[int, Any]]:
    """As much as can be read: damaged EXIF is no reason to fail a photo."""
    directories: dict[int, dict[int, Any]] = {}
    try:
        tags = Image.Exif()
        tags.load(exif)
        directories[MAIN_DIRECTORY] = dict(tags)
        for directory in (IFD.Exif, IFD.Interop):
            directories[directory] = tags.get_ifd(directory)
    except (SyntaxError, LookupError, TypeError, ValueError, OverflowError, OSError, struct.error):
        pass
    return directories


def xmp_to_write(metadata: Metadata, *, with_exif_date: bool = False) -> bytes:
    """The XMP packet with the source type in it. `with_exif_date` is for a file that gets no EXIF directory."""
    properties = _xmp_properties(metadata.xmp)
    # A picture that was wholly generated stays so, whatever is added to it.
    is_generated = _SOURCE_TYPE in properties and b"/trainedAlgorithmicMedia" in ET.tostring(properties[_SOURCE_TYPE])
    if metadata.source_type and not is_generated:
        properties[_SOURCE_TYPE] = _element(_SOURCE_TYPE, _SOURCE_TYPES + metadata.source_type.rpartition("/")[2])
    if with_exif_date and (taken := exif_directories(metadata.exif).get(IFD.Exif, {}).get(Tag.DateTimeOriginal)):
        name = _name("exif:DateTimeOriginal")
        properties.setdefault(name, _element(name, taken.replace(":", "-", 2).replace(" ", "T")))
    return _packet(properties)


def _public_exif(exif: bytes) -> bytes:
    found = exif_directories(exif)
    main, details = (
        {
            tag: _writable(value)
            for tag, value in found.get(directory, {}).items()
            if _is_sound(value, kept.get(tag, ()))
        }
        for directory, kept in _KEPT_EXIF.items()
    )
    if not (main or details):
        return b""
    public = Image.Exif()
    public.update(main | {IFD.Exif: details} if details else main)
    return public.tobytes()


def _is_sound(value: Any, expected: type | tuple[type, ...]) -> bool:
    if not isinstance(value, expected):
        return False
    checked: Any = value
    return 0 < len(value) <= _MAX_TAG_LENGTH if isinstance(value, str | bytes) else bool(0 < checked < 65536)


def _writable(value: Any) -> Any:
    """Pillow reads text as Latin-1 but writes ASCII, so a © or a Chinese name goes back as its own bytes."""
    if not isinstance(value, str):
        return value
    text = value.rstrip("\0 ")
    return text if text.isascii() else text.encode("latin-1")


def _xmp_properties(xmp: bytes) -> dict[str, ET.Element]:
    if not xmp or b"<!DOCTYPE" in xmp:
        return {}
    try:
        root = ET.fromstring(xmp[xmp.find(b"<") : xmp.rfind(b">") + 1])
    except (ET.ParseError, LookupError, ValueError):
        return {}
    properties: dict[str, ET.Element] = {}
    for rdf in root.iter(_name("rdf:RDF")):
        for description in rdf:
            properties |= {name: _element(name, text) for name, text in description.attrib.items()}
            properties |= {child.tag: child for child in description}
    return {name: element for name, element in properties.items() if name in _KEPT_XMP and _is_plain(element)}


def _is_plain(element: ET.Element) -> bool:
    """Text or a list of texts: a nested structure could carry anything."""
    parts = list(element.iter())
    names = [part.tag for part in parts[1:]] + [name for part in parts for name in part.attrib]
    is_shallow = not any(len(item) for container in element for item in container)
    return is_shallow and all(name.startswith("{http://www.w3.org/") for name in names)


def _credit_properties(credits: dict[str, str]) -> dict[str, ET.Element]:
    properties = {}
    for credit, (short, kind) in _CREDIT_LISTS.items():
        if text := credits.get(credit, "").strip():
            item = _element(_name("rdf:li"), text)
            if kind == "Alt":
                item.set("{http://www.w3.org/XML/1998/namespace}lang", "x-default")
            properties[_name(short)] = holder = ET.Element(_name(short))
            ET.SubElement(holder, _name(f"rdf:{kind}")).append(item)
    if date := re.fullmatch(r"(\d{4})(\d\d)(\d\d)", credits.get("Date", "")):
        properties[_name("photoshop:DateCreated")] = _element(_name("photoshop:DateCreated"), "-".join(date.groups()))
    return properties


def _element(name: str, text: str) -> ET.Element:
    element = ET.Element(name)
    element.text = _NOT_IN_XML.sub("", text)
    return element


def _packet(properties: dict[str, ET.Element]) -> bytes:
    root = ET.Element(_name("x:xmpmeta"))
    description = ET.SubElement(
        ET.SubElement(root, _name("rdf:RDF")), _name("rdf:Description"), {_name("rdf:about"): ""}
    )
    room = _MAX_XMP_BYTES
    for element in (properties[name] for name in _KEPT_XMP if name in properties):
        element.tail = None
        if (length := len(ET.tostring(element, "utf-8"))) <= room:
            description.append(element)
            room -= length
    if not len(description):
        return b""
    body = ET.tostring(root, "unicode")
    return f'<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>{body}<?xpacket end="w"?>'.encode()
