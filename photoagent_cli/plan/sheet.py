"""A CSV sheet that gives each photo its own variables."""

import csv
import io
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice, zip_longest
from pathlib import Path

from photoagent_cli.errors import UsageError
from photoagent_cli.plan.model import literal
from photoagent_cli.plan.resolve import folded
from photoagent_cli.plan.template import fill, variable_name

MAX_BYTES = 20_000_000
# Above the column names there may be a title, or the `sep=;` that some programs write for Excel.
_MAX_TITLE_ROWS = 20
# What spreadsheets save: Unicode, or the code page of a Western or a Chinese Windows.
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp1252", "gb18030"]


@dataclass(frozen=True)
class Sheet:
    path: Path
    rows: list[dict[str, str]]
    lines: list[int]


def read_sheet(path: Path) -> Sheet:
    import chardet

    if not path.is_file():
        raise UsageError(f"There is no sheet {path}")
    if path.stat().st_size > MAX_BYTES:
        raise UsageError(f"{path}: a sheet is at most {MAX_BYTES // 10**6} MB")
    data = path.read_bytes()
    encoding = chardet.detect(data, max_bytes=MAX_BYTES, include_encodings=_ENCODINGS)["encoding"]
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        raise UsageError(f"{path} is not CSV text. Save it as 'CSV UTF-8'") from None
    for delimiter in ",;\t":
        records = _records(text, delimiter)
        with suppress(csv.Error):
            for line, cells in islice(records, _MAX_TITLE_ROWS + 1):
                if "file" in (header := [variable_name(cell) for cell in cells]):
                    return _sheet(path, header, line, records)
    raise UsageError(f"{path}:1: a row at the top must name the columns, and one of them must be 'file'")


def _records(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True, strict=True)
    for cells in reader:
        if any(cell.strip() for cell in cells):
            yield reader.line_num, [cell.strip() for cell in cells]


def _sheet(path: Path, header: list[str], line: int, records: Iterator[tuple[int, list[str]]]) -> Sheet:
    if twice := next((name for name in header if name and header.count(name) > 1), None):
        raise UsageError(f"{path}:{line}: two columns are named {twice!r}. Rename one")
    sheet = Sheet(path, [], [])
    try:
        for line, cells in records:
            if any(cells[len(header) :]):
                raise UsageError(f"{path}:{line}: more cells than columns. Put text that holds a separator in quotes")
            row = {name: literal(cell) for name, cell in zip_longest(header, cells, fillvalue="") if name}
            if not row["file"]:
                raise UsageError(f"{path}:{line}: the 'file' cell is empty")
            sheet.rows.append(row)
            sheet.lines.append(line)
    except csv.Error as error:
        raise UsageError(f"{path}:{line + 1}: {error}. Check the quotes") from None
    if not sheet.rows:
        raise UsageError(f"{path}: there are no rows below the column names")
    return sheet


def match_rows(rows: Sequence[dict[str, str]], photos: Sequence[tuple[str, str]]) -> tuple[list[list[int]], list[str]]:
    """The rows of each photo, given as (name in its input folder, whole path); and the files that no photo is."""
    exact, loose = defaultdict(list), defaultdict(list)
    for index, (name, path) in enumerate(photos):
        exact[name].append(index)
        parts = folded(path).split("/")
        for end in ("/".join(parts[start:]) for start in range(len(parts))):
            loose[end].append(index)
            loose[end.rpartition(".")[0]].append(index)
    matched: list[list[int]] = [[] for _ in photos]
    missing = []
    for number, row in enumerate(rows):
        file = fill(row["file"], {}).replace("\\", "/").removeprefix("./")
        found = exact.get(file) or loose.get(folded(file), [])
        if len(found) > 1:
            first, second = (photos[index][0] for index in found[:2])
            raise UsageError(f"The sheet's {file!r} could be {first} or {second}. Give its folder and extension")
        if found:
            matched[found[0]].append(number)
        else:
            missing.append(file)
    return matched, missing
