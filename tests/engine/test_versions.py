import json
import shutil
from pathlib import Path

import pytest

from photoagent_cli.engine.delivery import Delivery
from photoagent_cli.store.workspace import Workspace
from tests.support.shell import BRIGHTER, DARKER, DOUBTED, contents, make_photo, make_photos, write


def test_the_same_command_again_does_no_work_and_adds_no_version(shell, work):
    make_photos("a.jpg", "shoes/b.png")
    shell.run(BRIGHTER)
    before = contents(everything=True)
    shell("cache", "clear")
    work.clear()
    again = shell.run(BRIGHTER)
    assert [photo["cached"] for photo in again.photos] == [True, True]
    assert (again.json["version"], work, contents(everything=True)) == (1, [], before)


def test_a_run_replaces_its_own_inputs_and_carries_the_rest_over(shell):
    make_photos("a.jpg", "b.jpg")
    shell.run(BRIGHTER)
    first = contents()
    shell.run(DARKER + "output: {format: png}", "in/a.jpg", "-o", "out")
    assert contents().keys() == {"a.png", "b.jpg"} and contents()["b.jpg"] == first["b.jpg"]


def test_a_photo_that_now_waits_for_review_leaves_the_delivered_ones(shell):
    make_photos("a.jpg")
    shell.run(BRIGHTER)
    ran = shell.run(DOUBTED, status=1)
    assert list(contents()) == ["needs-review/a.jpg"]
    assert "no side may be under 5000" in ran.photos[0]["message"]


def test_a_failed_photo_keeps_its_older_output_which_is_reported_as_stale(shell):
    broken, _ = make_photos("a.jpg", "b.jpg")
    shell.run(BRIGHTER)
    first = contents()
    write(broken, broken.read_bytes()[:400])
    failed = shell.run(DARKER, status=1).photos[0]
    assert (failed["status"], failed["stale"], Path(failed["output"])) == ("failed", True, Path("out/a.jpg"))
    assert contents()["a.jpg"] == first["a.jpg"] and contents()["b.jpg"] != first["b.jpg"]


def test_undo_and_checkout_restore_the_bytes_without_cache_or_originals(shell, own_home):
    make_photos("a.jpg", "shoes/b.jpg")
    shutil.copy("in/a.jpg", "in/twin.jpg")
    states = [{}]
    for recipe in (BRIGHTER, DARKER + "output: {format: webp}", DOUBTED):
        shell.run(recipe, status=None)
        states.append(contents())
    shutil.rmtree("in")
    shutil.rmtree(own_home)
    for version in (2, 1, 0):
        assert shell("undo", "out", "--json").json["version"] == version
        assert contents() == states[version]
    shell("undo", "out", status=2)
    for version in (3, 1, 2):
        shell("checkout", "out", version)
        assert contents() == states[version]
    shell("checkout", "out", 9, status=2)


def test_a_run_after_an_undo_branches(shell):
    make_photos("a.jpg")
    shell.run(BRIGHTER)
    shell.run(DARKER)
    shell("undo", "out")
    shell.run("steps: [{tool: saturation, params: {amount: 30}}]")
    history = shell.history()
    assert history["current"] == 3
    assert [(each["version"], each["parent"]) for each in history["versions"]] == [(1, None), (2, 1), (3, 1)]
    drawn = shell("history", "out").out
    assert "├─○ 2" in drawn and "● 3" in drawn


def test_a_deleted_output_is_put_back_without_a_new_version(shell):
    make_photos("a.jpg")
    shell.run(BRIGHTER)
    first = contents()
    Path("out/a.jpg").unlink()
    assert (shell.run(BRIGHTER).json["version"], contents()) == (1, first)


def test_a_changed_original_is_seen_though_its_size_and_time_are_as_before(shell):
    photo = make_photo("in/a.bmp", seed=1)
    shell.run(BRIGHTER)
    first, copy = contents(), shutil.copy2(photo, "copy")
    shutil.copystat(copy, make_photo(photo, seed=2))
    shell.run(BRIGHTER)
    assert contents() != first


def test_the_log_only_grows_and_holds_a_format_number_and_no_absolute_path(shell, tmp_path):
    make_photos("a.jpg")
    make_photo("logo.png")
    log = Path("out/photoagent-versions.jsonl")
    shell.run(f"steps: [{{tool: composite, params: {{image: '{tmp_path}/logo.png'}}}}]", tmp_path / "in", "-o", "out")
    earlier = log.read_bytes()
    shell.run(DARKER)
    shell("undo", "out")
    shell("prune", "out", "--keep", 1)
    assert log.read_bytes().startswith(earlier)
    assert {json.loads(line)["format"] for line in log.read_text().splitlines()} == {1}
    assert not any(str(tmp_path).encode() in data for data in contents(everything=True).values())


def test_a_log_from_a_newer_release_is_refused_untouched(shell):
    make_photos("a.jpg")
    write("out/photoagent-versions.jsonl", '{"format": 2, "type": "future"}\n')
    assert "Upgrade" in shell.run(BRIGHTER, status=2).err


def test_a_pruned_version_is_refused_and_the_kept_ones_still_restore(shell):
    make_photos("a.jpg")
    states = []
    for amount in (10, 20, 30):
        shell.run(f"steps: [{{tool: saturation, params: {{amount: {amount}}}}}]")
        states.append(contents())
    assert shell("prune", "out", "--keep", 2, "--json").json["pruned"] == [1]
    shell("undo", "out")
    assert "pruned" in shell("undo", "out", status=2).err
    assert contents() == states[1]


def _interrupt(monkeypatch, owner, method, after):
    real, calls = getattr(owner, method), iter(range(10**6))

    def interrupted(*arguments):
        if next(calls) == after:
            raise KeyboardInterrupt
        return real(*arguments)

    monkeypatch.setattr(owner, method, interrupted)


@pytest.mark.parametrize(("owner", "method"), [(Delivery, "deliver"), (Workspace, "finish")])
def test_an_interrupted_run_is_finished_by_the_same_command_or_reverted_by_undo(shell, monkeypatch, owner, method):
    make_photos("a.jpg", "b.jpg", "c.jpg")
    shell.run(DARKER, "in", "-o", "undisturbed")
    shell.run(BRIGHTER)
    first = contents()
    _interrupt(monkeypatch, owner, method, after=1)
    shell.run(DARKER, status=130)
    shutil.copytree("out", "reverted")
    shell("undo", "reverted")
    assert contents("reverted") == first
    assert shell.run(DARKER).json["version"] == 2
    assert contents() == contents("undisturbed")


def test_an_interrupted_undo_is_finished_and_not_repeated(shell, monkeypatch):
    make_photos("a.jpg")
    shell.run(BRIGHTER)
    first = contents()
    shell.run(DARKER)
    _interrupt(monkeypatch, Workspace, "finish", after=0)
    shell("undo", "out", status=130)
    assert (shell("undo", "out", "--json").json["version"], contents()) == (1, first)


def test_an_interrupted_follow_up_is_not_applied_twice(shell, monkeypatch):
    make_photos("a.jpg", "b.jpg")
    for out in ("undisturbed", "out"):
        shell.edit("brighter", "in", "-o", out)
    shell("refine", "a bit more", "undisturbed", "--yes")
    _interrupt(monkeypatch, Delivery, "deliver", after=1)
    shell.refine("a bit more", status=130)
    assert shell.refine("a bit more").json["version"] == 2
    assert contents() == contents("undisturbed")


def test_outputs_whose_original_is_gone_are_listed_and_clean_retires_them_for_undo(shell):
    gone, _ = make_photos("a.jpg", "b.jpg")
    shell.run(BRIGHTER)
    first = contents()
    gone.unlink()
    assert list(map(Path, shell.run(BRIGHTER).json["orphans"])) == [Path("out/a.jpg")]
    shell.run(BRIGHTER, "--verify", status=1)
    assert contents() == first
    shell.run(BRIGHTER, "--clean")
    assert list(contents()) == ["b.jpg"]
    shell.run(BRIGHTER, "--verify")
    shell("undo", "out")
    assert contents() == first


def test_verify_changes_nothing_and_fails_on_a_stale_or_missing_output(shell):
    make_photos("a.jpg")
    shell.run(BRIGHTER, "--verify", status=1)
    assert not Path("out").exists()
    shell.run(BRIGHTER)
    before = contents(everything=True)
    shell.run(BRIGHTER, "--verify")
    shell.run(DARKER, "--verify", status=1)
    assert contents(everything=True) == before
