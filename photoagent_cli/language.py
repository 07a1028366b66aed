"""The two languages that plans are asked for and answered in."""

import re
from typing import Literal, NamedTuple

Language = Literal["en", "zh"]

_HAN = re.compile(r"[\u3400-\u9fff]")
_QUOTED = re.compile(r"""".*?"|“.*?”|「.*?」|‘.*?’|(?<![A-Za-z])'.*?'(?![A-Za-z])""")


class Text(NamedTuple):
    """One message in both languages."""

    en: str
    zh: str

    def into(self, language: Language) -> str:
        return self.zh if language == "zh" else self.en


def language_of(instruction: str) -> Language:
    """Quoted words are a caption, and say nothing about the language of the request."""
    return "zh" if _HAN.search(_QUOTED.sub("", instruction)) else "en"


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def counted(count: int, english: str, chinese: str) -> Text:
    return Text(plural(count, english), f"{count} {chinese}")
