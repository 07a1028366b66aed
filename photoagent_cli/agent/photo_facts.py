"""What a planner is told about the photos."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import takewhile
from typing import TYPE_CHECKING, TypeVar

from photoagent_cli.errors import PhotoError
from photoagent_cli.planner.request import PhotoFacts, Request
from photoagent_cli.settings import Settings

if TYPE_CHECKING:
    from photoagent_cli.engine.discover import InputPhoto

Item = TypeVar("Item")
_MEASURE_EDGE = 512
_MEASURED_PHOTOS = 3


def spread_over(items: Sequence[Item], count: int) -> list[Item]:
    return [
        items[index]
        for index in sorted({(2 * place + 1) * len(items) // (2 * count) for place in range(count)})
        if items
    ]


def with_names(request: Request, photos: Sequence["InputPhoto"]) -> Request:
    levels = zip(*{photo.location.parts[:-1] for photo in photos}, strict=False)
    shared = [level[0] for level in takewhile(lambda level: len(set(level)) == 1, levels)]
    names = tuple(photo.name for photo in photos)
    return replace(request, photo_count=len(photos), folder=shared[-1] if shared else "", names=names)


def header_facts(photos: Sequence["InputPhoto"]) -> tuple[PhotoFacts, ...]:
    from photoagent_cli.imaging.header import read_header

    facts = []
    for photo in photos:
        with suppress(PhotoError):
            header = read_header(photo.real)
            facts.append(PhotoFacts(photo.name, header.width, header.height, header.format, photo.real.stat().st_size))
    return tuple(facts)


def with_measurements(request: Request, photos: Sequence["InputPhoto"], settings: Settings, may_show: bool) -> Request:
    """For a language model: exposure and cast of a few photos and, with consent, a thumbnail of one."""
    if not photos:
        return request
    import numpy as np

    from photoagent_cli.imaging.color import to_lab
    from photoagent_cli.imaging.decode import decode
    from photoagent_cli.imaging.geometry import shrink_to
    from photoagent_cli.imaging.photo import to_unit
    from photoagent_cli.tools.generation.uploads import thumbnail

    known = {facts.name: facts for facts in request.photos}
    shown = None
    for photo in spread_over(photos, _MEASURED_PHOTOS):
        for facts in header_facts([photo]):
            reduce = 4 if max(facts.width, facts.height) >= 4 * _MEASURE_EDGE else 1
            with suppress(PhotoError):
                picture = decode(
                    photo.real.read_bytes(),
                    suffix=photo.real.suffix,
                    max_megapixels=settings.max_megapixels,
                    reduce=reduce,
                )
                small = shrink_to(picture.frames[0], _MEASURE_EDGE)
                lab = to_lab(to_unit(small.pixels[::4, ::4])).reshape(-1, 3)
                chroma = np.hypot(lab[:, 1], lab[:, 2])
                _, a, b = lab[chroma <= np.median(chroma)].mean(axis=0)
                lightness, cast = round(float(lab[:, 0].mean()), 1), (round(float(a), 1), round(float(b), 1))
                known[facts.name] = replace(facts, lightness=lightness, cast=cast)
                if may_show and shown is None:
                    shown = thumbnail(small)
    return replace(request, photos=tuple(known.values()), thumbnail=shown)
