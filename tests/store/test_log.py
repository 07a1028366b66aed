"""Log format 1 is kept for good. format-1/ was written by release 0.1.0 from generated pictures: never remake it."""

import json
import os
import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from photoagent_cli.store.hashing import hash_bytes
from photoagent_cli.store.log import VersionLog
from photoagent_cli.store.records import LOG_NAME
from tests.support.shell import BRIGHTER, DARKER, contents, make_photos, write

FROZEN = Path(__file__).with_name("format-1")
LOG = (FROZEN / "out" / LOG_NAME).read_bytes()
# For each version that is not pruned, the files that it had. In version 2, `a.png` is the user's retouch.
FILES = json.loads((FROZEN / "files.json").read_bytes())


def hashes():
    return {name: hash_bytes(data) for name, data in contents().items()}


@pytest.fixture
def frozen(shell):
    shutil.copytree(FROZEN, ".", dirs_exist_ok=True)


def test_a_format_1_folder_opens_and_restores_every_version(shell, frozen):
    shutil.rmtree("in")
    history = shell.history()
    assert [(each["parent"], each["command"]) for each in history["versions"]] == [
        *[(None, "run"), (1, "edit"), (2, "refine")],
        *[(2, "run"), (4, "reject"), (4, "accept")],
    ]
    assert (history["current"], hashes()) == (6, FILES["6"])
    for version in "456":
        shell("checkout", "out", version)
        assert hashes() == FILES[version]
    shell("checkout", "out", 2)
    assert hashes() == FILES["2"]
    shell("checkout", "out", 3, "--force")
    assert hashes() == FILES["3"]
    assert "pruned" in shell("checkout", "out", 1, status=2).err


def test_a_format_1_folder_takes_an_accept_and_a_follow_up(shell, frozen):
    assert shell("accept", "out", "--json").outputs == ["out/shoes/红.png"]
    refined = shell.refine("brighter", status=None)
    assert [step["tool"] for step in refined.json["plan"]["steps"]].count("saturation") == 1
    assert refined.json["version"] == 8 and all(photo["output"] for photo in refined.photos)


def test_a_log_cut_at_any_byte_says_what_its_whole_lines_say(tmp_path):
    def read(data):
        write(tmp_path / LOG_NAME, data)
        log = VersionLog(tmp_path)
        return (log.current, log.state(), log.pending), log.damaged_lines

    lines = LOG.splitlines(keepends=True)
    # A first run holds a line of each common kind.
    for number, line in enumerate(lines[: next(end for end, each in enumerate(lines, 1) if b'"end"' in each)]):
        whole = b"".join(lines[:number])
        expected = (read(whole)[0], [number + 1])
        assert all(read(whole + line[:cut]) == expected for cut in range(1, len(line) - 1))
        assert read(whole + line[:-1]) == read(whole + line)


def test_a_cut_line_is_reported_once_and_the_same_command_mends_the_folder(shell):
    make_photos("a.jpg", "b.jpg")
    shell.run(BRIGHTER)
    first, log = contents(), Path("out", LOG_NAME)
    os.truncate(log, log.read_bytes().rindex(b'"outputs"'))
    assert "cut short" in shell.run(BRIGHTER).err
    assert (contents(), shell.history()["current"]) == (first, 1)
    assert "cut short" not in shell.run(DARKER).err
    shell("undo", "out")
    assert contents() == first


def test_fields_that_a_later_release_adds_are_passed_over(tmp_path):
    lines = [json.loads(line) | {"later": [1]} for line in LOG.splitlines()]
    write(tmp_path / LOG_NAME, "\r\n".join(map(json.dumps, lines)).replace('"variant"', '"later": 1, "variant"'))
    assert VersionLog(tmp_path).state() == VersionLog(FROZEN / "out").state()


@settings(max_examples=25, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
@given(st.randoms(use_true_random=True), st.sampled_from([b"", b"0", b"7", b"\n", b"\xff", b"../", b"\\u0000"]))
def test_damage_anywhere_in_the_log_costs_no_file(shell, chance, damage):
    shutil.rmtree("out", ignore_errors=True)
    shutil.copytree(FROZEN, ".", dirs_exist_ok=True)
    place = chance.randrange(len(LOG))
    write(Path("out", LOG_NAME), LOG[:place] + damage + LOG[place + 1 :])
    before = {data for name, data in contents(everything=True).items() if name != LOG_NAME}
    for command in (["history"], ["refine", "darker", "--yes"], ["accept"], ["undo", "--force"], ["undo"]):
        assert shell(*command, "out", status=None).status in (0, 1, 2)
    assert before <= set(contents(everything=True).values()) and contents("in") == contents(FROZEN / "in")
