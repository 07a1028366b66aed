"""Word lists that are searched for in the text as typed, and so change how no other word is read."""

import re
from functools import cache
from typing import Any

from photoagent_cli.planner.builtin.phrases import expand, read_yaml
from photoagent_cli.planner.builtin.vocabulary import WORDS


@cache
def word_file(name: str) -> Any:
    return read_yaml(WORDS / f"{name}.yaml")


def word_list(key: str) -> re.Pattern[str]:
    """A list of words/remarks.yaml."""
    return any_of(word_file("remarks")[key], "'?s")


@cache
def any_of(words: str, endings: str = "") -> re.Pattern[str]:
    """A pattern for the longest of these phrases. An English one is whole words, and may have one of the endings."""
    phrases = sorted((" ".join(phrase.split()) for phrase in expand(words)), key=len, reverse=True)
    english, chinese = (
        "|".join(word for word in phrases if word.isascii() is each) or "(?!)" for each in (True, False)
    )
    return re.compile(rf"(?<![a-z])(?:{english})(?:{endings})?(?![a-z])|{chinese}")
