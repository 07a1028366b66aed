"""List the Chinese nouns that the vocabulary would cut apart: `python -m scripts.planner.chinese_nouns DICTIONARY`.

DICTIONARY is `dict.txt` of jieba 0.42.1 (MIT), with a word, its count and its part of speech on each line.
"""

import sys
from pathlib import Path

from photoagent_cli.planner.builtin.lexer import CHINESE_NOUNS, tokenize
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.tokens import having

_HEADING = "# Common nouns from jieba's dictionary (MIT, © Sun Junyi), listed by scripts/planner/chinese_nouns.py.\n"
_LEAST_COUNT = 30
_PER_LINE = 20


def is_unlisted(word: str) -> bool:
    """Whether the word has a character that means nothing to the planner, and no editing word of its own."""
    tokens = tokenize(word)
    is_editing = any(token.named_edits and len(token.text) > 1 for token in tokens)
    return len(tokens) > 1 and bool(having(tokens, Role.UNKNOWN)) and not is_editing


def main() -> None:
    CHINESE_NOUNS.write_text(_HEADING, encoding="utf-8")
    rows = (line.split() for line in Path(sys.argv[1]).read_text(encoding="utf-8").splitlines())
    common = {word for word, count, kind in rows if kind in ("n", "nz", "ns") and int(count) >= _LEAST_COUNT}
    nouns = sorted(word for word in common if len(word) in (2, 3) and is_unlisted(word))
    lines = [" ".join(nouns[at : at + _PER_LINE]) + "\n" for at in range(0, len(nouns), _PER_LINE)]
    CHINESE_NOUNS.write_text(_HEADING + "".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
