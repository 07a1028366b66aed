"""Tell from the names of the input folder and files which photos a phrase such as "the shoe photos" means."""

import re
from dataclasses import dataclass
from pathlib import PurePosixPath

from photoagent_cli.language import Text
from photoagent_cli.plan.resolve import folded
from photoagent_cli.planner.builtin.lexer import tokenize
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.tokens import Token
from photoagent_cli.planner.request import Request

_GRAMMAR = (Role.DETERMINER, Role.OF, Role.FROM, Role.LINK, Role.FRONTING, Role.ONLY, Role.EVERY, Role.POSSESSIVE)
_AFFIXES = re.compile(
    r"^from (the|my) |( (image|photo|picture|pic)s?|'s|(?<=[sx])es|(?<!s)s|(?<=..)(照片|图片|[图照的]))$"
)
# A folder called "shoes and bags" holds more than shoes.
_SEVERAL = re.compile(r"(?<![a-z])and(?![a-z])|[&+,，、和与及]")
# What macOS, Windows and Android call them. An iPhone numbers them like photos, but saves them as PNG.
_SCREENSHOT = ("screenshot", "screen shot", "截图", "截屏", "屏幕快照")
_PNGS = Text("the PNGs", "png图片")


@dataclass(frozen=True)
class Evidence:
    is_all: bool = False
    is_some: bool = False
    # Words that select those photos, if there are any.
    choice: Text | None = None


def name_evidence(phrase: str, request: Request) -> Evidence:
    """The phrase means all the photos if each of its words is in the folder's name or in every file's."""
    keys = [_AFFIXES.sub("", word.text) for word in tokenize(phrase) if _is_telling(word)]
    if not (keys and request.names):
        return Evidence()
    unsettled = [each for key in keys if not (each := _evidence_for(key, request)).is_all]
    return next((each for each in reversed(unsettled) if each.is_some), Evidence(is_all=not unsettled))


def _is_telling(word: Token) -> bool:
    is_bare = word.has(Role.PHOTO, Role.SUBSET_HEAD) and not word.has(Role.PHOTO_KIND, Role.SCENE, Role.CONDITION)
    return word.has(Role.PORTION, Role.PARTITIVE) or not (is_bare or word.has(*_GRAMMAR))


def _evidence_for(key: str, request: Request) -> Evidence:
    spellings = _SCREENSHOT if key in _SCREENSHOT else (key,)
    found = {name for name in request.names if any(_has_word(name, each) for each in spellings)}
    is_folder = any(_has_word(request.folder, each) for each in spellings)
    if len(found) == len(set(request.names)) or (is_folder and not _SEVERAL.search(folded(request.folder))):
        return Evidence(is_all=True)
    if not found:
        pngs = {PurePosixPath(name).suffix.casefold() == ".png" for name in request.names}
        return Evidence(is_some=True, choice=_PNGS) if key in _SCREENSHOT and len(pngs) > 1 else Evidence()
    # `select` matches letters and not words, so "ring" is not offered where it would take the earrings too.
    exact = [each for each in spellings if found == {name for name in request.names if each in folded(name)}]
    choices = (Text(f"the photos whose names contain “{each}”", f"文件名含“{each}”的照片") for each in exact)
    return Evidence(is_some=True, choice=next(choices, None))


def _has_word(name: str, word: str) -> bool:
    """Whether it is a word of "red_shoes-2.jpg" or "redShoe2.jpg". Chinese has no gaps to go by."""
    if not word.isascii():
        return word in folded(name)
    spaced = folded(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name))
    letters = "[ _-]?".join(map(re.escape, re.split("[ -]", word)))
    return bool(re.search(rf"(?<![a-z]){letters}(e?s)?(?![a-z])", spaced))
