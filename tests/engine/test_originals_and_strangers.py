"""Originals are never written to, nor is a file in the output folder that is not ours."""

import json
import shutil
from pathlib import Path

import pytest

from tests.support.shell import BRIGHTER, DARKER, DOUBTED, contents, make_photo, make_photos, write


@pytest.mark.parametrize("out", ["in", "in/", "link", "in/../in"])
def test_the_input_folder_is_refused_as_out_before_any_write(shell, out):
    make_photos("a.jpg")
    Path("link").symlink_to("in")
    before = contents("in", everything=True)
    assert "folder of the originals" in shell.run(BRIGHTER, "in", "-o", out, "--force", status=2).err
    assert contents("in", everything=True) == before


@pytest.mark.parametrize("link", [None, Path.symlink_to, Path.hardlink_to])
def test_an_original_is_refused_as_the_output_file_under_any_name(shell, link):
    (photo,) = make_photos("a.jpg")
    before = photo.read_bytes()
    if link:
        link(Path("b.jpg"), photo)
    shell.run(BRIGHTER, photo, "-o", "b.jpg" if link else photo, "--force", status=2)
    assert photo.read_bytes() == before


def test_a_name_that_leads_to_an_original_fails_even_with_force(shell):
    make_photo("out/raw/a.jpg")
    before = contents("out/raw")
    ran = shell.run(BRIGHTER + "output: {name: 'raw/${stem}'}", "out/raw", "-o", "out", "--force", status=1)
    assert "is an original" in ran.photos[0]["message"]
    assert contents("out/raw") == before


def test_the_original_of_an_earlier_run_is_safe_from_force(shell):
    first, second = make_photos("a.jpg", "b.jpg")
    before = first.read_bytes()
    shell.run(BRIGHTER, first, "-o", "in/x.jpg")
    shell.run(BRIGHTER, second, "-o", first, "--force", status=1)
    assert first.read_bytes() == before


def test_a_linked_subfolder_of_out_is_not_written_through(shell):
    make_photos("shoes/a.jpg", "b.jpg")
    Path("out").mkdir()
    Path("out/shoes").symlink_to(Path("in/shoes").resolve())
    before = contents("in")
    assert shell.run(BRIGHTER, "--force", status=1).statuses == {"a.jpg": "failed", "b.jpg": "ok"}
    assert contents("in") == before


def test_a_strangers_file_fails_its_photo_and_force_keeps_it_for_undo(shell):
    make_photos("a.jpg", "b.jpg")
    write("out/a.jpg", "precious")
    assert shell.run(BRIGHTER, status=1).statuses == {"a.jpg": "failed", "b.jpg": "ok"}
    assert contents()["a.jpg"] == b"precious"
    shell.run(BRIGHTER, "--force")
    forced = contents()
    shell("undo", "out")
    assert contents()["a.jpg"] == b"precious"
    shell.run(BRIGHTER, status=1)
    shell("checkout", "out", 2)
    assert contents() == forced
    shell("checkout", "out", 0)
    assert contents() == {"a.jpg": b"precious"}


def test_a_file_that_equals_what_we_would_write_is_adopted(shell):
    make_photos("a.jpg")
    shell.run(BRIGHTER, "in", "-o", "other")
    write("out/a.jpg", contents("other")["a.jpg"])
    assert shell.run(BRIGHTER).json["version"] == 1


@pytest.mark.parametrize("command", [("undo", "out"), ("checkout", "out", 0), ("checkout", "out", 1)])
def test_moving_between_versions_leaves_a_retouched_output_alone(shell, command):
    make_photos("a.jpg", "b.jpg")
    shell.run(BRIGHTER)
    shell.run(DARKER)
    write("out/a.jpg", "retouched")
    assert "a.jpg" in shell(*command, status=1).err
    assert contents()["a.jpg"] == b"retouched"


def test_a_retouch_that_a_forced_undo_displaced_returns_with_its_version(shell):
    make_photos("a.jpg")
    shell.run(BRIGHTER)
    first = contents()
    shell.run(DARKER)
    write("out/a.jpg", "retouched")
    shell("undo", "out", "--force")
    assert contents() == first
    shell("checkout", "out", 2)
    assert contents() == {"a.jpg": b"retouched"}


def test_clean_accept_and_a_change_of_format_leave_a_retouched_output_alone(shell):
    gone, _ = make_photos("a.jpg", "b.jpg")
    shell.run(BRIGHTER)
    gone.unlink()
    for name in ("a.jpg", "b.jpg"):
        write(f"out/{name}", "retouched")
    shell.run(BRIGHTER + "output: {format: png}", "--clean", status=1)
    assert contents() == {"a.jpg": b"retouched", "b.jpg": b"retouched"}
    shell.run(DOUBTED, "in", "-o", "other", status=1)
    write("other/b.jpg", "mine")
    shell("accept", "other", status=1)
    assert contents("other")["b.jpg"] == b"mine"


def test_prune_deletes_only_files_that_we_made(shell):
    make_photos("a.jpg")
    write("out/a.jpg", "precious")
    shell.run(BRIGHTER, "--force")
    first = contents()["a.jpg"]
    shell.run(DARKER)
    write("out/.photoagent/kept/notes.txt", "mine")
    shell("prune", "out", "--keep", 1)
    left = contents(everything=True).values()
    assert b"precious" in left and b"mine" in left and first not in left


@pytest.mark.parametrize("path", ["../in/a.jpg", "{root}/in/a.jpg", "x/../../in/a.jpg"])
def test_a_log_that_names_a_file_outside_the_folder_cannot_move_it(shell, tmp_path, path):
    make_photos("a.jpg")
    shell.run(BRIGHTER)
    shutil.copy("out/a.jpg", "in/a.jpg")
    log = Path("out/photoagent-versions.jsonl")
    log.write_text(log.read_text().replace('"path": "a.jpg"', f'"path": {json.dumps(path.format(root=tmp_path))}'))
    shell("undo", "out", "--force", status=1)
    assert Path("in/a.jpg").exists()


def test_save_and_junit_never_write_over_a_photo(shell):
    (photo,) = make_photos("a.jpg")
    before = photo.read_bytes()
    shell.edit("brighter", "--save", photo, status=2)
    shell.run(BRIGHTER, "--junit", photo, status=2)
    assert photo.read_bytes() == before and not Path("out").exists()


def test_export_copies_delivered_photos_and_replaces_only_earlier_outputs(shell):
    make_photos("a.jpg", "shoes/b.jpg", "c.jpg")
    waits = "overrides: [{match: c.jpg, checks: {min_edge: 5000}}]\n"
    shell.run(BRIGHTER + waits, status=1)
    shell("export", "out", "site")
    assert contents("site", everything=True) == {name: contents()[name] for name in ("a.jpg", "shoes/b.jpg")}
    shell.run(DARKER, "in/a.jpg", "-o", "out")
    assert shell("export", "out", "new", "--since", 1, "--json").outputs == ["new/a.jpg"]
    shell("export", "out", "site")
    assert contents("site")["a.jpg"] == contents()["a.jpg"]
    originals = contents("in")
    shell("export", "out", "in", status=1)
    assert contents("in") == originals
