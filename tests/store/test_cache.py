import pickle
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest
from diskcache.core import MODE_BINARY, MODE_PICKLE

from photoagent_cli.settings import load_settings
from photoagent_cli.store.cache import Cache
from photoagent_cli.store.hashing import key_of

LARGE = bytes(range(256)) * 400


class Trap:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return Path.touch, (self.path,)


def rewrite_rows(cache, assignment, *values):
    with closing(sqlite3.connect(cache.folder / "cache.db")) as database, database:
        database.execute(f"UPDATE Cache SET {assignment}", values)


@pytest.fixture
def cache():
    return Cache(load_settings())


def test_keys_do_not_depend_on_the_order_of_parameters():
    assert key_of({"a": 1, "b": 2}) == key_of({"b": 2, "a": 1}) != key_of({"a": 2, "b": 1})


def test_an_entry_comes_back_whole_from_a_private_folder(cache):
    cache.put("key", {"doubts": ["é"]}, b"", LARGE, b"\n")
    assert Cache(load_settings()).get("key") == ({"doubts": ["é"]}, [b"", LARGE, b"\n"])
    assert cache.folder.stat().st_mode & 0o077 == 0


def test_a_pickled_row_is_never_unpickled(cache, tmp_path):
    cache.put("key", None, b"small")
    trap = pickle.dumps(Trap(tmp_path / "ran"))
    rewrite_rows(cache, "mode = ?, value = ?", MODE_PICKLE, trap)
    assert cache.get("key") is None
    rewrite_rows(cache, "raw = 0, key = ?", trap)
    cache.prune(older_than=0)
    assert not (tmp_path / "ran").exists()


def test_a_row_cannot_delete_a_file_elsewhere(cache, tmp_path):
    original = tmp_path / "original.jpg"
    original.write_text("precious")
    cache.put("key", None, LARGE)
    rewrite_rows(cache, "mode = ?, filename = ?", MODE_BINARY, str(original))
    assert cache.get("key") is None
    cache.put("key", None, b"replaced")
    assert original.exists()


@pytest.mark.parametrize("pattern", ["*/*/*.val", "cache.db"])
@pytest.mark.parametrize("damage", [lambda data: data[:100], lambda data: data[::-1]])
def test_damage_is_a_miss_and_the_cache_works_on(cache, pattern, damage):
    cache.put("key", None, LARGE)
    cache._disk.close()
    for file in cache.folder.glob(pattern):
        file.write_bytes(damage(file.read_bytes()))
    reopened = Cache(load_settings())
    assert reopened.get("key") is None
    reopened.put("key", None, LARGE)
    assert reopened.get("key").blobs == [LARGE]


def test_the_cache_keeps_to_its_size_limit(monkeypatch):
    monkeypatch.setenv("PHOTOAGENT_CACHE_SIZE", "3MB")
    cache = Cache(load_settings())
    for number in range(80):
        cache.put(str(number), None, LARGE)
    assert cache.usage()[1] < 3.2e6 and cache.get("79") and not cache.get("0")


def test_prune_removes_what_expired_and_then_what_is_older(cache, shell, monkeypatch):
    cache.put("step picture", None, seconds=24 * 3600)
    cache.put("result", None)
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now + 25 * 3600)
    assert cache.get("step picture") is None
    assert shell("cache", "prune", "--older-than", "2d", "--json").json["entries"] == 1
    assert shell("cache", "prune", "--older-than", "12h", "--json").json["entries"] == 0


def test_clearing_touches_nothing_else_in_the_cache_folder(shell, tmp_path, monkeypatch):
    monkeypatch.setenv("PHOTOAGENT_CACHE_DIR", str(tmp_path))
    (tmp_path / "mine.txt").write_text("precious")
    shell("cache", "clear")
    assert (tmp_path / "mine.txt").exists()
