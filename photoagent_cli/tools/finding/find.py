"""Find things by name. The step needs `choice.finder_backends` for the same words."""

from dataclasses import dataclass, field

import numpy as np

from photoagent_cli.imaging.photo import Mask, Photo
from photoagent_cli.tools.context import Context
from photoagent_cli.tools.finding.choosing import choose
from photoagent_cli.tools.finding.face_parts import find_face_parts
from photoagent_cli.tools.finding.lettering import find_lettering
from photoagent_cli.tools.finding.objects import boxed_thing, find_objects
from photoagent_cli.tools.finding.sky import find_sky
from photoagent_cli.tools.finding.thing import Thing, around
from photoagent_cli.tools.finding.vocabulary import Noun
from photoagent_cli.tools.finding.wanted import Wanted, read_wanted


@dataclass
class Findings:
    meant: list[Thing] = field(default_factory=list)
    # Things of the same kinds that the words leave out.
    others: list[Thing] = field(default_factory=list)


def find_things(photo: Photo, words: str, context: Context) -> Mask:
    """Empty, with a doubt, if the thing is not in this photo."""
    mask = np.zeros((photo.height, photo.width), np.uint8)
    for thing in search(photo, words, context).meant:
        thing.outline().add_to(mask)
    return mask


def search(photo: Photo, words: str, context: Context) -> Findings:
    findings = Findings()
    for wanted in read_wanted(words):
        context.checkpoint()
        if wanted.noun is None:
            things = meant = _ask_vision_model(photo, wanted, context)
        else:
            things = _candidates(photo, wanted.noun, wanted.quote, context)
            # There is only one sky, however it is described.
            meant = choose(things, Wanted(wanted.words) if wanted.noun.finder == "sky" else wanted, photo, context)
        if not meant:
            context.doubts.append(f"could not find “{wanted.words}” in this photo")
        findings.meant += meant
        findings.others += things
    meant_boxes = {thing.box for thing in findings.meant}
    findings.others = [thing for thing in findings.others if thing.box not in meant_boxes]
    return findings


def _candidates(photo: Photo, noun: Noun, quote: str | None, context: Context) -> list[Thing]:
    match noun.finder:
        case "objects":
            return find_objects(photo, noun.kind, noun.classes, context)
        case "face":
            return find_face_parts(photo, noun.kind, context)
        case "text":
            return find_lettering(photo, noun.kind, quote, context)
        case "sky":
            return find_sky(photo)


def _ask_vision_model(photo: Photo, wanted: Wanted, context: Context) -> list[Thing]:
    # The SDK takes a second to import.
    from photoagent_cli.tools.generation.vision import locate

    boxes = locate(photo, wanted.words, context)
    return [boxed_thing(photo, "named", around(box, 0, photo.size), context) for box in boxes]
