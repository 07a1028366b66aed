"""What a command did, photo by photo."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from photoagent_cli.plan.model import Plan
from photoagent_cli.store.records import Entry

Status = Literal["ok", "review", "failed", "skipped"]


@dataclass(frozen=True)
class PhotoResult:
    # Paths open from the working directory.
    input: Path
    output: Path | None
    status: Status
    cached: bool = False
    message: str | None = None
    # The photo failed, and `output` is from an earlier version.
    stale: bool = False

    @classmethod
    def of(cls, source: Path, folder: Path, entry: Entry, cached: bool) -> "PhotoResult":
        if entry.status == "rejected":
            return cls(source, None, "skipped", cached, "rejected in review")
        remarks = [doubt.reason for doubt in entry.doubts] if entry.status == "review" else entry.notes
        return cls(source, folder / entry.path, entry.status, cached, "; ".join(remarks) or None)

    def as_data(self) -> dict[str, Any]:
        return vars(self) | {"input": str(self.input), "output": self.output and str(self.output)}


@dataclass
class RunResult:
    version: int
    plan: Plan | None = None
    photos: list[PhotoResult] = field(default_factory=list)
    is_new_version: bool = False
    # Outputs whose source is gone: those still there, and those that --clean retired.
    orphans: list[Path] = field(default_factory=list)
    retired: list[Path] = field(default_factory=list)

    def count(self, status: Status) -> int:
        return sum(photo.status == status for photo in self.photos)

    @property
    def failures(self) -> dict[str, str]:
        """By file name: a trace holds no path of the machine."""
        return {photo.input.name: photo.message or "" for photo in self.photos if photo.status == "failed"}

    def as_data(self) -> dict[str, Any]:
        return {
            "version": self.version,
            "plan": self.plan.as_data() if self.plan else {},
            "photos": [photo.as_data() for photo in self.photos],
            "orphans": list(map(str, self.orphans)),
            "retired": list(map(str, self.retired)),
        }
