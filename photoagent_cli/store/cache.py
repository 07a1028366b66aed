"""The result cache. It may be lost, damaged or restored from a stranger's machine: all that costs only time."""

import io
import json
import re
import shutil
import sqlite3
import time
import zlib
from contextlib import suppress
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

import diskcache
from diskcache.core import MODE_BINARY, MODE_RAW

from photoagent_cli.settings import Settings

_OWN_FILE = re.compile(r"[0-9a-f]{2}[/\\][0-9a-f]{2}[/\\][0-9a-f]+\.val")
_FAULTS = (OSError, sqlite3.Error, diskcache.Timeout, ValueError, TypeError, KeyError)


class CacheEntry(NamedTuple):
    facts: Any
    blobs: list[bytes]


class _BytesOnly(diskcache.Disk):  # type: ignore[misc]
    """diskcache would unpickle whatever a row calls pickled, and open or delete any file that a row names."""

    def get(self, key: Any, raw: bool) -> Any:
        return key

    def store(self, value: bytes, read: bool, key: Any = diskcache.UNKNOWN) -> Any:
        # diskcache writes bytes to a file line by line, and a stream in large blocks.
        is_large = len(value) >= self.min_file_size
        return super().store(io.BytesIO(value) if is_large else value, is_large, key)

    def fetch(self, mode: int, filename: str | None, value: Any, read: bool) -> Any:
        if mode == MODE_RAW or (mode == MODE_BINARY and _OWN_FILE.fullmatch(str(filename))):
            return super().fetch(mode, filename, value, read)
        raise OSError("not an entry of ours")

    def remove(self, file_path: str) -> None:
        if _OWN_FILE.fullmatch(str(file_path)):
            super().remove(file_path)


class Cache:
    def __init__(self, settings: Settings, enabled: bool = True) -> None:
        # A folder of its own, so that clearing it is safe wherever the setting points.
        self.folder = settings.cache_dir.expanduser() / "results"
        self._size_limit = int(settings.cache_size)
        self.is_on = enabled

    @cached_property
    def _disk(self) -> Any:
        """None if the cache is off or cannot be used."""
        for _ in range(2 * self.is_on):
            try:
                self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                return diskcache.Cache(self.folder, timeout=5, disk=_BytesOnly, size_limit=self._size_limit)
            except _FAULTS as error:
                self._drop_if_damaged(error)
        return None

    def _drop_if_damaged(self, error: Exception) -> None:
        # Its subclasses stand for a busy or full database, which is no reason to start again.
        if type(error) is sqlite3.DatabaseError:
            self.clear()

    def get(self, key: str) -> CacheEntry | None:
        try:
            value = self._disk.get(key) if self._disk is not None else None
        except _FAULTS as error:
            self._drop_if_damaged(error)
            return None
        if not isinstance(value, bytes) or value[:4] != _checksum(key, memoryview(value)[4:]):
            return None
        start = value.index(b"\n", 4) + 1
        facts, lengths = json.loads(value[4:start])
        return CacheEntry(facts, [value[begin:end] for begin, end in pairwise(accumulate(lengths, initial=start))])

    def put(self, key: str, facts: Any, *blobs: bytes, seconds: float | None = None) -> None:
        if self._disk is None:
            return
        body = b"".join([json.dumps([facts, [len(blob) for blob in blobs]]).encode(), b"\n", *blobs])
        try:
            self._disk.set(key, _checksum(key, body) + body, expire=seconds)
        except _FAULTS as error:
            self._drop_if_damaged(error)

    def usage(self) -> tuple[int, int]:
        """Entries and bytes."""
        with suppress(*_FAULTS):
            if self._disk is not None:
                return len(self._disk), self._disk.volume()
        return 0, 0

    def prune(self, older_than: float | None) -> None:
        """Remove what has expired, and what was stored more than `older_than` seconds ago."""
        if self._disk is None:
            return
        self._disk.expire()
        if older_than is not None:
            # diskcache records when each entry was stored, but has no method that tells.
            old = self._disk._sql("SELECT key FROM Cache WHERE store_time <= ?", (time.time() - older_than,))
            for (key,) in old.fetchall():
                if isinstance(key, str):
                    self._disk.delete(key)

    def clear(self) -> None:
        # Closed first, since Windows deletes no open file.
        if (disk := self.__dict__.pop("_disk", None)) is not None:
            disk.close()
        shutil.rmtree(self.folder, ignore_errors=True)


def _checksum(key: str, body: bytes | memoryview) -> bytes:
    return zlib.crc32(body, zlib.crc32(key.encode())).to_bytes(4)
