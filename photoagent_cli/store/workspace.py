"""The only code that changes an output folder: stage, log as intended, rename into place, log as done."""

import errno
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path, PurePosixPath
from typing import Any

from photoagent_cli.errors import PhotoagentError, PhotoError, UsageError
from photoagent_cli.store.hashing import Checksums, hash_bytes, hash_file, signature
from photoagent_cli.store.log import VersionLog
from photoagent_cli.store.records import LOG_NAME, PRIVATE_FOLDER, Begin, Done, Intent, Moves

_DISK_FULL = (errno.ENOSPC, errno.EDQUOT)


class Workspace:
    """An output folder whose lock is held."""

    def __init__(self, log: VersionLog, checksums: Checksums) -> None:
        self.log, self.checksums = log, checksums
        self.root = log.folder
        self.private = self.root / PRIVATE_FOLDER
        self.staged = self.private / "staged"
        self.kept = self.private / "kept"
        # The change that a dead process left half done, and that opening finished.
        self.recovered: Intent | None = None
        self._real_folders: dict[str, Path] = {}

    def begin(self, command: str, **details: Any) -> int:
        time = datetime.now(UTC).isoformat(timespec="seconds")
        self.log.append(Begin(self.log.next_version(), self.log.current, time, command, **details))
        return self.log.current

    def commit(self, intent: Intent) -> dict[str, str]:
        """Returns the paths that could not be changed after all, with the cause."""
        self.log.append(intent)
        return self.finish(intent.moves)

    def finish(self, moves: Moves) -> dict[str, str]:
        """Safe to repeat from any point, and it trusts nothing that was true before a crash."""
        problems: dict[str, str] = {}
        for path, checksum in (moves.retire | moves.set_aside).items():
            keep = self.set_aside_file(path, checksum) if path in moves.set_aside else self.kept / checksum
            with _noting(problems, path):
                if (file := self.file(path)).is_file() and hash_file(file) == checksum:
                    keep.parent.mkdir(parents=True, exist_ok=True)
                    file.replace(keep)
        for number, (path, checksum) in enumerate(moves.place.items()):
            with _noting(problems, path):
                if (staged := self.staged / f"{number}-{checksum}").exists():
                    if (file := self.file(path)).exists():
                        raise PhotoError(f"another file appeared at {path}, and was left alone")
                    file.parent.mkdir(parents=True, exist_ok=True)
                    staged.replace(file)
                    self.checksums.remember(file, signature(file.stat()), checksum)
        emptied = {folder for path in moves.retire.keys() - moves.place for folder in PurePosixPath(path).parents[:-1]}
        for folder in sorted(emptied, reverse=True):
            with suppress(OSError, PhotoError):
                self.file(str(folder)).rmdir()
        self.log.append(Done())
        return problems

    def file(self, path: str) -> Path:
        """Where a logged path is. A log may come from anywhere, so it cannot name a place outside the folder."""
        folder, _, name = path.rpartition("/")
        if folder not in self._real_folders:
            real = (self.root / folder).resolve()
            if not real.is_relative_to(self.root) or real.is_relative_to(self.private):
                raise PhotoError(f"{path} leads outside the output folder")
            self._real_folders[folder] = real
        file = self._real_folders[folder] / name
        if file.name != name or name in ("..", LOG_NAME, PRIVATE_FOLDER):
            raise PhotoError(f"{path} is not a name for an output")
        if file.is_symlink():
            raise PhotoError(f"{path} is a link, and links are never replaced")
        return file

    def set_aside_file(self, path: str, checksum: str) -> Path:
        return self.private / "displaced" / checksum[:16] / PurePosixPath(path).name

    def read(self, checksum: str, *places: Path) -> bytes:
        """The bytes with this hash, from among the kept outputs or from one of `places`."""
        for file in (self.kept / checksum, *places):
            with suppress(OSError):
                if hash_bytes(data := file.read_bytes()) == checksum:
                    return data
        raise PhotoError("its kept copy is missing or damaged; run that version's plan again to remake it")


class Transaction:
    """Collects and stages moves, and refuses any that would harm a file that is not ours."""

    def __init__(self, workspace: Workspace, force: bool, originals: frozenset[Path] = frozenset()) -> None:
        self.workspace, self.force, self.originals = workspace, force, originals
        self.moves = Moves()
        # Files of other people's that may go without --force, as path: hash, because a copy is already kept.
        self.known_guests: dict[str, str] = {}

    def check(self, path: str, wanted: str | None = None) -> str | None:
        """The hash of the file that has to make way at `path`, if one does."""
        log = self.workspace.log
        file = self.workspace.file(path)
        folder = next(parent for parent in file.parents if parent.exists())
        if not folder.is_dir() or file.is_dir():
            raise PhotoError(f"{path} cannot be written: a file or folder of that name is in the way")
        if not os.access(folder, os.W_OK):
            raise PhotoError(f"the folder of {path} is read-only")
        if not file.exists():
            return None
        if (checksum := self.workspace.checksums.of(file)) is None:
            raise PhotoError(f"{path} is in the way, and cannot be read")
        is_ours = checksum in log.hashes or checksum == wanted
        earlier_originals = () if is_ours else map(log.source_path, log.sources.values())
        if file in self.originals or any(_is_same(file, other) for other in earlier_originals):
            raise PhotoError(f"{path} is an original, and originals are never replaced")
        if checksum == wanted:
            return None
        if not (is_ours or self.force or self.known_guests.get(path) == checksum):
            raise PhotoError(
                f"{path} was changed or put there by someone else, and was left alone; "
                "--force sets it aside where undo can bring it back"
            )
        return checksum

    def vacate(self, path: str, wanted: str | None = None) -> None:
        if checksum := self.check(path, wanted):
            (self.moves.retire if checksum in self.workspace.log.hashes else self.moves.set_aside)[path] = checksum

    def put(self, path: str, checksum: str, read: Callable[[], bytes]) -> None:
        occupant = self.check(path, checksum)
        if occupant is None and self.workspace.file(path).exists():
            return
        (self.workspace.staged / f"{len(self.moves.place)}-{checksum}").write_bytes(read())
        self.vacate(path, checksum)
        self.moves.place[path] = checksum


def _is_same(file: Path, other: Path) -> bool:
    return file.name.casefold() == other.name.casefold() and other.exists() and file.samefile(other)


@contextmanager
def _noting(problems: dict[str, str], path: str) -> Iterator[None]:
    try:
        yield
    except PhotoError as error:
        problems.setdefault(path, str(error))
    except OSError as error:
        if error.errno in _DISK_FULL:
            raise
        problems.setdefault(path, f"{path} could not be moved: {error.strerror}")


@contextmanager
def open_workspace(log: VersionLog, checksums: Checksums) -> Iterator[Workspace]:
    """Take the lock, and finish what a dead process left. `Workspace.log` is `log` unless that is outdated."""
    from filelock import FileLock, Timeout

    private = log.folder / PRIVATE_FOLDER
    if any(path.is_symlink() for path in (log.path, private, *private.glob("*"))):
        raise UsageError(f"{LOG_NAME} or {PRIVATE_FOLDER} in {log.folder} holds a link, which is never written through")
    lock = FileLock(private / "lock", blocking=False)
    try:
        private.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise UsageError(f"Another photoagent is changing {log.folder}. Try again when it has finished.") from None
    except OSError as error:
        raise UsageError(f"Cannot write to {log.folder}: {error.strerror}") from error
    try:
        workspace = Workspace(VersionLog(log.folder) if log.is_outdated() else log, checksums)
        if intent := workspace.log.pending:
            workspace.finish(intent.moves)
            workspace.recovered = intent
        _empty(workspace.staged)
        yield workspace
    except OSError as error:
        cause = "the disk is full" if error.errno in _DISK_FULL else error.strerror or error
        raise PhotoagentError(
            f"Cannot write to {log.folder}: {cause}. Nothing is lost: the same command will finish the job."
        ) from error
    finally:
        lock.release()
        checksums.save()


def _empty(folder: Path) -> None:
    if folder.exists() and any(folder.iterdir()):
        shutil.rmtree(folder)
    folder.mkdir(exist_ok=True)
