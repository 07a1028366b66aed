"""Replies that cost money. They are kept beside the outputs, so that losing the cache never buys them again."""

import threading
from collections.abc import Callable
from pathlib import Path

from photoagent_cli.errors import RemoteError
from photoagent_cli.files import write_whole
from photoagent_cli.store.records import PRIVATE_FOLDER


class PaidReplies:
    """For one run: threads that want the same reply share one call, and one failure."""

    def __init__(self, out_folder: Path) -> None:
        self._folder = out_folder / PRIVATE_FOLDER / "paid"
        self._locks: dict[str, threading.Lock] = {}
        self._failures: dict[str, RemoteError] = {}

    def get(self, key: str, call: Callable[[], bytes]) -> bytes:
        file = self._folder / key
        with self._locks.setdefault(key, threading.Lock()):
            if key in self._failures:
                raise self._failures[key]
            if not file.exists():
                try:
                    write_whole(file, call())
                except RemoteError as error:
                    self._failures[key] = error
                    raise
            return file.read_bytes()
