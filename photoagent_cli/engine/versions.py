"""Moving through the version tree: undo, checkout and prune. None of it needs the cache or the originals."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from photoagent_cli.engine.discover import Destination
from photoagent_cli.engine.results import PhotoResult, RunResult
from photoagent_cli.errors import PhotoError, UsageError
from photoagent_cli.settings import Settings
from photoagent_cli.store.cache import Cache
from photoagent_cli.store.hashing import Checksums, hash_file
from photoagent_cli.store.log import State, VersionLog
from photoagent_cli.store.records import LOG_NAME, Change, Checkout, End, Pruned
from photoagent_cli.store.trace import read_traces
from photoagent_cli.store.workspace import Transaction, Workspace, open_workspace


def open_log(destination: Destination) -> VersionLog:
    log = VersionLog(destination.folder)
    if not log.path.exists():
        raise UsageError(f"{destination.folder} has no {LOG_NAME}: nothing has been edited into it.")
    return log


@contextmanager
def locked(destination: Destination, settings: Settings) -> Iterator[Workspace]:
    log = open_log(destination)
    with open_workspace(log, Checksums(Cache(settings), log.folder)) as workspace:
        yield workspace


def undo(destination: Destination, settings: Settings, force: bool = False) -> RunResult:
    with locked(destination, settings) as workspace:
        log = workspace.log
        if isinstance(workspace.recovered, Checkout) and workspace.recovered.command == "undo":
            # Opening the folder has just finished this very undo.
            return RunResult(log.current)
        if not log.current:
            raise UsageError(f"There is nothing to undo in {destination.folder}.")
        if destination.target and not _changes_target(log, log.versions[log.current].changes, destination.target):
            return _undo_one_file(workspace, destination, force)
        return _moved(workspace, destination, log.versions[log.current].begin.parent, "undo", force)


def checkout(destination: Destination, number: int, settings: Settings, force: bool = False) -> RunResult:
    with locked(destination, settings) as workspace:
        return _moved(workspace, destination, number, "checkout", force)


def _moved(workspace: Workspace, destination: Destination, number: int, command: str, force: bool) -> RunResult:
    log = workspace.log
    before, after = _files(log.state()), _files(log.state(number))
    if number and log.versions[number].pruned:
        available = set(before.values())
        if not all(each in available or (workspace.kept / each).exists() for each in after.values()):
            raise UsageError(f"Version {number} was pruned, so its files are gone.")
    return _result(log, destination, switch_to(workspace, number, command, force))


def _result(log: VersionLog, destination: Destination, problems: dict[str, str]) -> RunResult:
    failures = [PhotoResult(destination.folder / path, None, "failed", message=why) for path, why in problems.items()]
    return RunResult(log.current, photos=failures)


def _files(state: State) -> dict[str, str]:
    return {entry.path: entry.hash for entries in state.values() for entry in entries if entry.status != "rejected"}


def switch_to(workspace: Workspace, number: int, command: str, force: bool) -> dict[str, str]:
    """Make a version current. Returns the paths that had to be left as they were, with the cause."""
    log = workspace.log
    leaving, entering = log.lineage(), log.lineage(number)
    kept_versions = {version.number for version in entering}
    # Other people's files come back when the version that displaced them is left, the earliest last.
    returning = {
        path: hash for each in leaving if each.number not in kept_versions for path, hash in each.displaced.items()
    }
    if entering and number != log.current:
        returning |= entering[0].found_on_leaving
    transaction = Transaction(workspace, force)
    transaction.known_guests = {path: hash for version in entering for path, hash in version.displaced.items()}
    before = _files(log.state())
    # Checking out the current version mends it.
    after = _files(log.state(number)) | returning
    paths = [path for path in before | after if before.get(path) != after.get(path) or number == log.current]
    problems = _stage(transaction, paths, before, after)
    problems = {path: f"{why} (`photoagent checkout OUT {number}` tries again)" for path, why in problems.items()}
    return problems | workspace.commit(Checkout(number, command, transaction.moves))


def _stage(transaction: Transaction, paths: list[str], before: dict[str, str], after: dict[str, str]) -> dict[str, str]:
    workspace = transaction.workspace
    places: dict[str, list[Path]] = defaultdict(list)
    for path, checksum in before.items():
        places[checksum].append(workspace.root / path)
    problems = {}
    for path in paths:
        try:
            if path in after:
                checksum = after[path]
                copies = [workspace.set_aside_file(path, checksum), *places[checksum]]
                transaction.put(path, checksum, partial(workspace.read, checksum, *copies))
            else:
                transaction.vacate(path)
        except PhotoError as error:
            problems[path] = str(error)
    return problems


def _changes_target(log: VersionLog, changes: State, target: str) -> bool:
    return any(log.sources[source].target == target for source in changes)


def _undo_one_file(workspace: Workspace, destination: Destination, force: bool) -> RunResult:
    """Other files of this folder changed since this one did, and must stay: so this is a new version."""
    log, target = workspace.log, destination.target or ""
    version = next((each for each in log.lineage() if _changes_target(log, each.changes, target)), None)
    if version is None:
        raise UsageError(f"{destination} was never named as an output. To undo the last change, give its folder.")
    now, then = log.state(), log.state(version.begin.parent)
    changes = {source: then.get(source, ()) for source in version.changes}
    before, after = _files({source: now.get(source, ()) for source in changes}), _files(changes) | version.displaced
    transaction = Transaction(workspace, force)
    if not (problems := _stage(transaction, list(before | after), before, after)):
        number = workspace.begin("undo", instruction=target)
        problems = workspace.commit(Change(number, changes, transaction.moves))
        log.append(End(number))
    return _result(log, destination, problems)


def prune(destination: Destination, keep: int, settings: Settings) -> tuple[list[int], int]:
    """Keep the current version and the newest others, `keep` in all. Returns those pruned, and the bytes freed."""
    with locked(destination, settings) as workspace:
        log = workspace.log
        alive = [number for number, version in log.versions.items() if not version.pruned or number == log.current]
        alive.sort(key=lambda number: (number != log.current, -number))
        dropped = sorted(number for number in alive[keep:] if number != log.current)
        if dropped:
            log.append(Pruned(tuple(dropped)))
        needed = {checksum for number in set(alive) - set(dropped) for checksum in _files(log.state(number)).values()}
        freed = 0
        for file in workspace.kept.glob("*"):
            if file.name in log.hashes and file.name not in needed and file.is_file() and hash_file(file) == file.name:
                freed += file.stat().st_size
                file.unlink()
        for file, trace in read_traces(log.folder).items():
            if trace.version in dropped:
                file.unlink()
        return dropped, freed
