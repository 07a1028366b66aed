"""The process dies, or the disk fills, at every write of a command."""

import errno
import os
from itertools import count, pairwise
from pathlib import Path

import pytest

from benchmarks.fault_scenes import SCENES, Trial, before_each_write, files_in, lay_out, photoagent
from benchmarks.faults import interrupt, kill_rounds
from photoagent_cli.store.records import LOG_NAME
from tests.support.shell import BRIGHTER, contents, make_photo, write


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def what_a_crash_leaves(moments):
    """The folder before each write, and halfway through each that adds to the log or stages a file."""
    for before, after in pairwise(moments):
        if before == after:
            continue
        yield before
        for name, data in after.items() - before.items():
            if name == LOG_NAME or "/staged/" in name:
                yield before | {name: data[: (len(before.get(name, b"")) + len(data)) // 2]}
    yield moments[-1]


@pytest.mark.parametrize("scene", SCENES)
def test_a_crash_at_any_write_loses_nothing_and_the_same_command_finishes(scene):
    trial = Trial(SCENES[scene])
    cut_off = 0
    for files in what_a_crash_leaves(trial.moments):
        lay_out("out", files)
        cut_off += trial.judge()
    assert cut_off >= 3


@pytest.mark.parametrize("scene", ["forced run to another format", "forced undo"])
def test_a_disk_that_fills_at_any_write_gets_a_clear_message_and_loses_nothing(scene):
    trial = Trial(SCENES[scene])
    for first_refused in range(0, len(trial.moments), 3):
        writes = count(-first_refused)

        def refuse(writes=writes):
            if next(writes) >= 0:
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

        lay_out("out", trial.start)
        with before_each_write(refuse):
            status, printed = photoagent(*trial.scene.command)
        if trial.judge():
            assert status in (1, 2) and "the disk is full" in printed


def test_sigkill_in_a_run_a_refine_an_accept_an_undo_and_a_checkout_loses_nothing():
    scenes = ["forced run to another format", "refine", "accept", "forced undo", "checkout"]
    cut_off, _ = kill_rounds(scenes, rounds=5, seed=7, size=(160, 120))
    assert list(cut_off) == scenes


def test_a_killed_export_leaves_nothing_behind_once_it_is_repeated(shell):
    make_photo("in/a.jpg")
    shell.run(BRIGHTER, "in", "-o", "edited")
    moments = []
    with before_each_write(lambda: moments.append(files_in("out"))):
        shell("export", "edited", "out")
    assert any(moments)
    for files in moments:
        lay_out("out", files)
        shell("export", "edited", "out")
        assert files_in("out") == contents("edited")


def test_ctrl_c_exits_with_130_and_undo_takes_back_no_more_than_that_run(shell):
    make_photo("in/a.jpg", size=(1200, 900))
    shell.run(BRIGHTER)
    first = contents()
    write(
        "slow.yaml", f"matrix: {{n: {list(range(1, 100))}}}\nsteps: [{{tool: denoise, params: {{strength: '${{n}}'}}}}]"
    )
    status, _, messages = interrupt(["run", "slow.yaml", "in", "-o", "out"], delay=0.2)
    assert (status, "Interrupted" in messages, "Traceback" in messages) == (130, True, False)
    assert (shell("undo", "out", "--json").json["version"], contents()) == (1, first)
    assert shell("undo", "out", "--json").json["version"] == 0
    assert not Path("out/a.jpg").exists()
