"""Follow-ups for some photos or some variants, and what later follow-ups do to them."""

import pytest

from tests.support.shell import contents, make_photos, pixels, steps_of

SIZES = """
vars: {light: 10}
matrix: {width: [20, {big: 40}]}
steps:
  - {tool: brightness_contrast, params: {brightness: "${light}"}}
  - {tool: crop_resize, params: {width: "${width}"}}
overrides: [{match: "glass/*", vars: {light: -50}}]
"""


@pytest.fixture
def changes(shell):
    """Refines, and gives the files that are new or different. The plan, saved and run afresh, must make the same."""

    def refine(instruction, *arguments):
        before = contents()
        refine.ran = shell.refine(instruction, *arguments, "--save", "saved.yaml")
        shell("run", "saved.yaml", "in", "-o", "afresh")
        assert contents("afresh") == contents()
        return sorted(name for name, data in contents().items() if data != before.get(name))

    make_photos("a.png", "glass/b.png", "glass/c.png")
    return refine


@pytest.mark.parametrize(("words", "is_warmer"), [("a bit more", True), ("再多一点", True), ("too much", False)])
def test_words_that_name_no_edit_go_on_with_the_photos_that_changed_last(shell, changes, words, is_warmer):
    shell.edit("brighter")
    changes("warmer", "--only", "glass/*")
    blue = pixels("out/glass/b.png")[..., 2].mean()
    assert changes(words) == ["glass/b.png", "glass/c.png"]
    assert (pixels("out/glass/b.png")[..., 2].mean() < blue) == is_warmer
    assert len(changes("a bit darker")) == 3


def test_only_can_name_one_variant_which_keeps_its_exception(shell, changes):
    shell.run(SIZES)
    assert changes("black and white", "--only", "*-big.png") == ["a-big.png", "glass/b-big.png", "glass/c-big.png"]
    assert changes("brighter", "--only", "a.png") == ["a-20.png", "a-big.png"]
    assert len(changes("crop to 1:1")) == 6
    is_grey = {name: (pixels(f"out/{name}").std(axis=2) < 1).all() for name in contents()}
    assert is_grey == {name: "big" in name for name in contents()}


def test_editing_one_variants_file_leaves_the_others(shell, changes):
    shell.run(SIZES)
    before = contents()
    shell.edit("black and white", "out/a-20.png", "-o", "out")
    assert [name for name, data in contents().items() if data != before[name]] == ["a-20.png"]


def test_an_amount_in_a_variable_moves_in_the_exceptions_too(shell, changes):
    shell.run(SIZES)
    assert len(changes("a bit brighter")) == 6
    plan = changes.ran.json["plan"]
    assert int(plan["vars"]["light"]) - int(plan["overrides"][0]["vars"]["light"]) == 60


def test_an_exception_that_holds_out_against_a_change_is_named_and_only_brings_it_back(shell, changes):
    shell.edit("brighter, save as jpeg")
    changes("save as png", "--only", "glass/*")
    assert changes("save as webp") == ["a.webp"]
    assert "glass/* keeps its own format" in changes.ran.json["plan"]["notes"][0]
    assert changes("save as webp", "--only", "b.png") == ["glass/b.webp"]
    assert changes("sharpen", "--only", "glass/*") == ["glass/b.webp", "glass/c.png"]


@pytest.mark.parametrize("only", ["glass/*", "in/glass/*", "out/glass/*"])
def test_an_exception_is_saved_as_a_glob_however_its_photos_were_named(shell, changes, only):
    shell.edit("brighter")
    changes("sharpen", "--only", "glass/b.png")
    changes("save as webp", "--only", only)
    overrides = changes.ran.json["plan"]["overrides"]
    assert overrides[0] == {"match": "glass/*", "output": {"format": "webp"}} and len(overrides) == 2


def test_branching_from_a_step_for_some_photos_cuts_no_step_of_the_others(shell, changes):
    shell.edit("brighter, then crop to 1:1")
    assert changes("sharpen", "--from", "1.1", "--only", "a.png") == ["a.png"]
    assert "crop_resize" in dict(steps_of(changes.ran))
    assert (pixels("out/a.png").shape, pixels("out/glass/b.png").shape) == ((64, 96, 3), (64, 64, 3))


def test_a_set_wide_step_in_an_exception_is_measured_too(shell):
    make_photos("a.png", "glass/b.png", "glass/c.png")
    shell.edit("sharpen")
    (override,) = shell.refine("match the colours across the set", "--only", "glass/*").json["plan"]["overrides"]
    assert next(step for step in override["steps"] if step["tool"] == "color_grading")["params"]["fitted"]
