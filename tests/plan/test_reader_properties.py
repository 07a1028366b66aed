"""Whatever a recipe or a sheet holds, it is read or refused with its name; and what is written reads back."""

import csv
import io
import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from photoagent_cli.errors import UsageError
from photoagent_cli.plan.model import Plan, literal
from photoagent_cli.plan.output import Checks, Output
from photoagent_cli.plan.recipe import builtin_recipes, load_recipe, save_recipe
from photoagent_cli.plan.sheet import read_sheet
from photoagent_cli.tools.registry import registry
from tests.support.shell import write

seeded = settings(
    max_examples=150, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
AWKWARD = ["", "${x}", "${", "$$", "${stem}", "nan", "inf", "1e999", "-1", "0", "50%", "0:0", "4:5", "9" * 5000, "~x/y"]
SCALARS = st.sampled_from([*AWKWARD, "\0", "..", "/", "red", None, True, 1.5]) | st.text(max_size=6) | st.integers()
VALUES = SCALARS | st.lists(SCALARS, max_size=4) | st.dictionaries(st.sampled_from(["x", "match", ""]), SCALARS)
WORDS = st.text(st.characters(categories=["L", "M", "N", "P", "S", "Zs"], include_characters="\n\t"), max_size=20)
SYNTAX = st.sampled_from(
    [*"[]{}:,#&*!|>'\"%@\t\n\0-?", "<<: ", "&a ", "*a ", "!!python/object ", "---\n", "\\U", "\x85"]
)


def section(names):
    return st.dictionaries(st.sampled_from(sorted(names)), VALUES, max_size=2)


def step(tool):
    names = [field.alias or name for name, field in registry().tools[tool].params.model_fields.items()]
    return st.fixed_dictionaries({"tool": st.just(tool), "params": section(names)})


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def assert_read_or_refused(read, file):
    try:
        read(file)
    except UsageError as error:
        assert str(error).startswith(file.name)


@seeded
@given(
    st.fixed_dictionaries({"steps": st.tuples(st.sampled_from(sorted(registry().tools)).flatmap(step))})
    | st.fixed_dictionaries({"steps": st.just([]), "output": section(Output.model_fields)})
    | st.fixed_dictionaries({"steps": st.just([]), "checks": section(Checks.model_fields)})
    | section([*Plan.model_fields, "extends"]).map(lambda sections: {"steps": []} | sections)
)
def test_any_value_in_any_place_of_a_recipe_is_read_or_refused(recipe):
    assert_read_or_refused(load_recipe, write("recipe.yaml", json.dumps(recipe)))


@pytest.mark.parametrize("name", ["~nobody-here/logo.png", "x" * 5000 + "/x.onnx"], ids=["no such user", "too long"])
@pytest.mark.parametrize(
    "recipe",
    [
        "extends: %s",
        "steps: [{tool: composite, params: {image: %s}}]",
        "steps: [{tool: super_resolution, params: {model: %s}}]",
    ],
)
def test_a_path_that_no_file_can_have_is_refused_with_its_line(recipe, name):
    with pytest.raises(UsageError, match=r"recipe\.yaml:1"):
        load_recipe(write("recipe.yaml", recipe % name))


@seeded
@given(st.sampled_from(sorted(builtin_recipes())), st.lists(st.tuples(st.integers(0, 999), SYNTAX), max_size=3))
def test_a_recipe_with_slips_of_the_keyboard_is_read_or_refused(name, slips):
    text = builtin_recipes()[name].read_text(encoding="utf-8")
    for place, slip in slips:
        text = text[: place % len(text)] + slip + text[place % len(text) + 1 :]
    assert_read_or_refused(load_recipe, write("recipe.yaml", text))


@seeded
@given(WORDS | st.sampled_from(["no", "null", "~", "4:5", "#fff", "${x}"]), st.sampled_from(["yaml", "json"]))
def test_any_words_survive_saving_and_loading_a_recipe(words, suffix):
    plan = Plan(steps=[], vars={"words": literal(words)}, summary=words)
    file = write(f"recipe.{suffix}", "")
    save_recipe(plan, file)
    assert load_recipe(file) == plan


@seeded
@given(st.sampled_from([b"", b"file,a\n", b"file;a\r", "file\ta\n".encode("utf-16")]), st.binary(max_size=30))
def test_any_bytes_as_a_sheet_are_read_or_refused(start, rest):
    assert_read_or_refused(read_sheet, write("sheet.csv", start + rest))


@seeded
@given(
    st.lists(st.text(',;\t"\n $az09é中😀', max_size=8).map(str.strip), min_size=1, max_size=4),
    st.sampled_from(",;\t"),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_a_sheet_reads_back_as_a_spreadsheet_wrote_it(cells, delimiter, encoding):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows([("File", "Caption"), *(("a.jpg", cell) for cell in cells)])
    sheet = read_sheet(write("sheet.csv", text.getvalue().encode(encoding)))
    assert sheet.rows == [{"file": "a.jpg", "caption": literal(cell)} for cell in cells]
