"""The version log: replaying it into a tree of versions, and appending to it."""

import json
import os
from dataclasses import dataclass, field, is_dataclass
from functools import cache
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, TypeAdapter

from photoagent_cli.errors import UsageError
from photoagent_cli.plan.model import Plan
from photoagent_cli.plan.side_files import rebased
from photoagent_cli.store.records import (
    FORMAT,
    LOG_NAME,
    Begin,
    Change,
    Checkout,
    Done,
    End,
    Entry,
    Intent,
    Pruned,
    Record,
    ResolvedPlan,
    Source,
    Sources,
)

# Source id to its outputs.
State = dict[int, tuple[Entry, ...]]


@dataclass
class Version:
    begin: Begin
    changes: State = field(default_factory=dict)
    # Other people's files, as path: hash: those that this version displaced, and those found on leaving it.
    displaced: dict[str, str] = field(default_factory=dict)
    found_on_leaving: dict[str, str] = field(default_factory=dict)
    failed: dict[int, str] = field(default_factory=dict)
    finished: bool = False
    pruned: bool = False

    @property
    def number(self) -> int:
        return self.begin.version


@cache
def _reader() -> TypeAdapter[Record]:
    return TypeAdapter(Annotated[Record, Field(discriminator="type")])


def _as_data(value: Any) -> dict[str, Any]:
    """Empty optional fields are left out. `json` calls this for each dataclass, which is faster than `asdict`."""
    assert is_dataclass(value)
    required = ("variant", "version", "parent", "outputs", "sources", "versions")
    return {name: part for name, part in vars(value).items() if part or name in required}


class VersionLog:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self.path = self.folder / LOG_NAME
        self.versions: dict[int, Version] = {}
        self.current = 0
        self.sources: dict[int, Source] = {}
        self.plans: dict[str, dict[str, Any]] = {}
        # The hash of every file that we ever wrote here.
        self.hashes: set[str] = set()
        # Intended, but not known to be done.
        self.pending: Intent | None = None
        self.damaged_lines: list[int] = []
        data = self.path.read_bytes() if self.path.exists() else b""
        self._size = len(data)
        self._ends_mid_line = not data.endswith(b"\n") and bool(data)
        for number, line in enumerate(data.splitlines(), 1):
            try:
                fields = json.loads(line)
                if fields["format"] > FORMAT:
                    raise UsageError(f"{self.path} is in format {fields['format']}. Upgrade photoagent to open it.")
                self._replay(_reader().validate_python(fields))
            except (ValueError, KeyError, TypeError, RecursionError):
                # A line that a crash cut short says nothing, and nor do lines that rest on a lost one.
                if line.strip():
                    self.damaged_lines.append(number)

    def is_outdated(self) -> bool:
        return self._size != (self.path.stat().st_size if self.path.exists() else 0)

    def append(self, *records: Record) -> None:
        lines = [{"format": FORMAT, "type": record.type} | _as_data(record) for record in records]
        text = "".join(json.dumps(line, ensure_ascii=False, default=_as_data) + "\n" for line in lines)
        # A file name that is not Unicode becomes a JSON escape, and reads back as it was.
        data = b"\n" * self._ends_mid_line + text.encode(errors="backslashreplace")
        self._ends_mid_line = True
        with self.path.open("ab") as file:
            file.write(data)
        self._ends_mid_line = False
        self._size += len(data)
        for record in records:
            self._replay(record)

    def _replay(self, record: Record) -> None:
        match record:
            case Done():
                self.pending = None
            case Change():
                if not record.outputs.keys() <= self.sources.keys():
                    raise KeyError("source")
                version = self.versions[record.version]
                version.changes |= record.outputs
                version.displaced = record.moves.set_aside | version.displaced
                self.hashes.update(entry.hash for entries in record.outputs.values() for entry in entries)
                self.pending = record
            case Sources():
                self.sources |= {source.id: source for source in record.sources}
            case ResolvedPlan():
                self.plans[record.id] = record.plan
            case Begin():
                if record.version < 1 or record.version in self.versions or not self.has(record.parent):
                    raise KeyError("version")
                self.versions[record.version] = Version(record)
                self.current = record.version
            case Checkout():
                if not self.has(record.version):
                    raise KeyError("version")
                if self.current:
                    self.versions[self.current].found_on_leaving |= record.moves.set_aside
                self.current, self.pending = record.version, record
            case End():
                self.versions[record.version].finished = True
                self.versions[record.version].failed = record.failed
            case Pruned():
                for number in record.versions:
                    self.versions[number].pruned = True

    def has(self, number: int) -> bool:
        return number == 0 or number in self.versions

    def lineage(self, number: int | None = None) -> list[Version]:
        """The version, then its parent, and so on."""
        number = self.current if number is None else number
        if not self.has(number):
            raise UsageError(f"There is no version {number}. `photoagent history` lists them.")
        line = []
        while number:
            line.append(self.versions[number])
            number = line[-1].begin.parent
        return line

    def state(self, number: int | None = None) -> State:
        state: State = {}
        for version in reversed(self.lineage(number)):
            state |= version.changes
        return {source: entries for source, entries in state.items() if entries}

    def approved(self, number: int | None = None) -> set[str]:
        return {doubt for version in self.lineage(number) for doubt in version.begin.approved}

    def plan_of(self, version: Version) -> Plan:
        return rebased(Plan.model_validate(version.begin.plan), self.folder, Path())

    def source_path(self, source: Source) -> Path:
        return Path(os.path.normpath(f"{self.folder}/{source.path}"))

    def next_version(self) -> int:
        return max(self.versions, default=0) + 1
