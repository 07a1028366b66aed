"""Cases in which a file could be mistaken for another, or a step back for a step forward."""

import os
from pathlib import Path

from tests.support.shell import BRIGHTER, DARKER, contents, make_photo, make_photos, write

VARIANTS = "matrix: {n: [10, 20]}\nsteps: [{tool: saturation, params: {amount: '${n}'}}]\n"


def test_an_original_with_the_bytes_of_an_output_is_still_an_original(shell):
    first, second = make_photos("a.jpg", "b.jpg")
    shell.run(BRIGHTER, first, "-o", "in/x.jpg")
    twin = write("in/twin.jpg", Path("in/x.jpg").read_bytes())
    shell.run(DARKER, twin, "-o", "in/y.jpg")
    assert "is an original" in shell.run(DARKER, second, "-o", twin, "--force", status=1).err
    assert twin.read_bytes() == Path("in/x.jpg").read_bytes()


def test_an_original_is_known_under_another_spelling_of_its_name(shell):
    original = make_photo("out/raw/a.jpg")
    # What a disk that ignores case makes of `RAW/a.jpg`.
    Path("out/RAW").mkdir()
    Path("out/RAW/a.jpg").hardlink_to(original)
    ran = shell.run(BRIGHTER + "output: {name: 'RAW/${stem}'}", "out/raw", "-o", "out", "--force", status=1)
    assert "is an original" in ran.err


def test_a_new_name_that_differs_only_in_case_does_not_retire_its_own_file(shell):
    make_photos("a.JPG")
    shell.run(BRIGHTER)
    Path("out/a.jpg").hardlink_to("out/a.JPG")
    shell.run(BRIGHTER + "output: {format: jpeg}")
    assert contents().keys() == {"a.jpg", "a.JPG"}


def test_two_photos_swap_the_names_of_all_their_variants(shell):
    make_photos("b.jpg", "c.jpg")
    recipe = VARIANTS + "output: {name: '${index}'}"
    shell.run(recipe)
    make_photos("a.jpg")
    shell.run(recipe, "in", "-o", "afresh")
    shell.run(recipe)
    assert contents() == contents("afresh")


def test_undoing_one_file_again_goes_further_back_and_leaves_the_others(shell):
    first, second = make_photos("a.jpg", "b.jpg")
    shell.run(BRIGHTER, first, "-o", "out/x.jpg")
    bright = contents()["x.jpg"]
    shell.run(DARKER, first, "-o", "out/x.jpg")
    shell.run(DARKER, second, "-o", "out/y.jpg")
    other = {"y.jpg": contents()["y.jpg"]}
    shell("undo", "out/x.jpg")
    assert contents() == other | {"x.jpg": bright}
    shell("undo", "out/x.jpg")
    assert contents() == other
    shell("undo", "out/x.jpg", status=2)


def test_what_a_forced_checkout_displaces_comes_back_with_undo(shell):
    make_photos("a.jpg")
    shell.run(BRIGHTER)
    first = contents()
    shell.run(DARKER)
    shell("undo", "out")
    write("out/a.jpg", "retouched")
    for _ in range(2):
        shell("checkout", "out", 1, "--force")
        assert contents() == first
    shell("undo", "out")
    assert contents() == {"a.jpg": b"retouched"}


def test_a_file_put_into_the_empty_version_comes_back_with_it(shell):
    make_photos("a.jpg")
    shell.run(BRIGHTER)
    shell("undo", "out")
    write("out/a.jpg", "precious")
    shell("checkout", "out", 1, "--force")
    shell("undo", "out")
    assert contents() == {"a.jpg": b"precious"}


def test_a_file_name_that_is_not_unicode_survives_the_log(shell):
    make_photos(os.fsdecode(b"caf\xe9.jpg"))
    write("recipe.yaml", BRIGHTER)
    shell("run", "recipe.yaml", "in", "-o", "out")
    assert len(contents()) == 1
    shell("undo", "out")
    assert contents() == {}
