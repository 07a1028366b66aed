"""Printing. Whatever came from a user, a file or a model is shown as plain text."""

import json
import re
import sys
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from photoagent_cli.errors import NotConfirmedError, PhotoagentError

if TYPE_CHECKING:
    from rich.console import Console
    from rich.table import Table

# Control characters, and those that reverse the direction of text.
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def plain(text: object) -> str:
    """Safe for a terminal, and for a CI log, which obeys a line that starts with `::`."""
    escaped = _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], str(text))
    return re.sub(r"(?m)^(\s*):(?=:)", r"\1: ", escaped)


def one_line(text: object) -> str:
    return plain(str(text).replace("\n", "\\n"))


def console(stderr: bool = False) -> "Console":
    from rich.console import Console

    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def say(text: object, style: str | None = None, stderr: bool = False) -> None:
    stream = sys.stderr if stderr else sys.stdout
    if stream.isatty():
        console(stderr).print(plain(text), style=style)
    else:
        print(plain(text), file=stream, flush=True)


def table(headings: Sequence[str], rows: Iterable[Sequence[object]] = (), unbroken: int = 1) -> "Table":
    """The first `unbroken` columns are never wrapped; the others are, and never cut."""
    from rich import box
    from rich.table import Table

    result = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for index, heading in enumerate(headings):
        result.add_column(heading, overflow="fold", no_wrap=index < unbroken)
    for row in rows:
        result.add_row(*map(plain, row))
    return result


def print_json(document: Any) -> None:
    print(json.dumps(document, ensure_ascii=False, indent=2))


def print_error(error: PhotoagentError, as_json: bool) -> None:
    is_fault = error.exit_status < NotConfirmedError.exit_status
    say(f"Error: {error}" if is_fault else error, "red" if is_fault else "yellow", stderr=True)
    if as_json:
        result = getattr(error, "result", None)
        print_json((result.as_data() if result else {}) | {"error": str(error)})
