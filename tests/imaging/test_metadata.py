import struct
from dataclasses import replace

import pytest
from PIL import PngImagePlugin
from PIL.ExifTags import IFD
from PIL.ExifTags import Base as Tag

from photoagent_cli.imaging.decode import decode
from photoagent_cli.imaging.encode import encode_photo
from photoagent_cli.imaging.photo import Metadata, Photo
from tests.support.files import exif, opened, quadrants, saved

TAGGED_FORMATS = ["jpeg", "png", "webp", "tiff", "avif"]
SOURCE_TYPES = b"http://cv.iptc.org/newscodes/digitalsourcetype/"
COPYRIGHT = "© 工作室".encode()
EXIF = exif(
    {Tag.Artist: "Studio", Tag.Copyright: COPYRIGHT, Tag.HostComputer: "SECRET laptop", Tag.Orientation: 6},
    Exif={Tag.DateTimeOriginal: "2021:03:04 05:06:07", Tag.BodySerialNumber: "SECRET-1", Tag.MakerNote: b"SECRET"},
    GPSInfo={1: "N", 2: (51.0, 30.0, 0.0), 18: "SECRET datum"},
)
XMP = b"""<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description xmlns:e="http://ns.adobe.com/exif/1.0/" xmlns:dc="http://purl.org/dc/elements/1.1/"
 xmlns:xmp="http://ns.adobe.com/xap/1.0/" xmlns:i="http://iptc.org/std/Iptc4xmpExt/2008-02-29/" xmlns:new="urn:new"
 e:GPSLatitude="SECRET" new:Whereabouts="SECRET"
 i:DigitalSourceType="http://cv.iptc.org/newscodes/digitalsourcetype/trainedAlgorithmicMedia">
<dc:creator><rdf:Seq><rdf:li>Studio &amp; Co</rdf:li></rdf:Seq></dc:creator>
<dc:title><rdf:Description e:GPSLongitude="SECRET"/></dc:title>
<xmp:Thumbnails>SECRET</xmp:Thumbnails></rdf:Description></rdf:RDF></x:xmpmeta>"""


def photo_with(format="JPEG", **tags):
    return decode(saved(quadrants(), format, **tags)).frames[0]


@pytest.mark.parametrize("format", TAGGED_FORMATS)
def test_private_tags_go_and_credits_stay(format):
    data = encode_photo(photo_with(exif=EXIF, xmp=XMP), format)
    written = opened(data)
    tags = written.getexif()
    assert b"SECRET" not in data
    assert IFD.GPSInfo not in tags and tags.get(Tag.Orientation, 1) == 1
    assert (tags[Tag.Artist], tags[Tag.Copyright].encode("latin-1")) == ("Studio", COPYRIGHT)
    assert b"2021:03:04 05:06:07" in data or b"2021-03-04T05:06:07" in written.info["xmp"]
    assert b"Studio &amp; Co" in written.info["xmp"]
    assert SOURCE_TYPES + b"trainedAlgorithmicMedia" in written.info["xmp"]


@pytest.mark.parametrize("format", TAGGED_FORMATS)
def test_credits_are_read_from_every_format_that_holds_them(format):
    metadata = decode(encode_photo(photo_with(exif=EXIF, xmp=XMP), format)).frames[0].metadata
    assert COPYRIGHT in metadata.exif and b"Studio &amp; Co" in metadata.xmp


def test_the_thumbnail_of_the_unedited_picture_goes():
    thumbnail = saved(quadrants(16, 12), "JPEG")
    main = struct.pack("<HHHI4sI", 1, Tag.Artist, 2, 3, b"Me\0", 26)
    second = struct.pack("<HHHIIHHIII", 2, 513, 4, 1, 56, 514, 4, 1, len(thumbnail), 0)
    data = encode_photo(photo_with(exif=b"Exif\0\0II*\0\x08\0\0\0" + main + second + thumbnail), "jpeg")
    assert data.count(b"\xff\xd8\xff") == 1
    assert opened(data).getexif()[Tag.Artist] == "Me"


def test_credits_in_iptc_records_and_png_text_are_carried_into_xmp():
    records = b"\x1c\2\x50\0\6Studio\x1c\2\x74\0\6\xa9 2020\x1c\2\x5a\0\6SECRET"
    block = b"Photoshop 3.0\x008BIM\4\4\0\0" + struct.pack(">I", len(records)) + records
    xmp = photo_with(extra=b"\xff\xed" + struct.pack(">H", len(block) + 2) + block).metadata.xmp.decode()
    assert ">Studio<" in xmp and ">© 2020<" in xmp and "SECRET" not in xmp
    text = PngImagePlugin.PngInfo()
    text.add_text("Author", "Studio")
    assert b">Studio<" in photo_with("PNG", pnginfo=text).metadata.xmp


@pytest.mark.parametrize("format", TAGGED_FORMATS)
@pytest.mark.parametrize("keep_metadata", [True, False])
def test_generated_content_is_always_declared(format, keep_metadata):
    photo = Photo(quadrants(), metadata=Metadata(source_type="compositeWithTrainedAlgorithmicMedia"))
    xmp = opened(encode_photo(photo, format, metadata=keep_metadata)).info["xmp"]
    assert b"<Iptc4xmpExt:DigitalSourceType>" + SOURCE_TYPES + b"compositeWithTrainedAlgorithmicMedia<" in xmp


def test_a_wholly_generated_picture_stays_declared_so():
    photo = photo_with(xmp=XMP)
    edited = replace(photo, metadata=replace(photo.metadata, source_type="compositeWithTrainedAlgorithmicMedia"))
    assert SOURCE_TYPES + b"trainedAlgorithmicMedia" in encode_photo(edited, "jpeg")


def test_all_tags_can_be_left_out():
    assert b"Studio" not in encode_photo(photo_with(exif=EXIF, xmp=XMP), "jpeg", metadata=False)


def test_damaged_tags_do_not_fail_the_photo():
    assert photo_with(exif=b"Exif\0\0II*\0\xff\xff\xff\x7f", xmp=b"<x:xmpmeta><open>").metadata == Metadata()


def test_tags_too_long_for_a_jpeg_segment_are_left_out():
    photo = photo_with("WEBP", xmp=XMP.replace(b"Studio", b"long " * 20_000), exif=exif({Tag.Artist: "x" * 70_000}))
    assert b"trainedAlgorithmicMedia" in opened(encode_photo(photo, "jpeg")).info["xmp"]
