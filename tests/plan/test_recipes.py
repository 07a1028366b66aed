import json
from pathlib import Path

import jsonschema
import pytest
import yaml

from photoagent_cli.errors import UsageError
from photoagent_cli.plan.recipe import builtin_recipes, load_recipe, save_recipe
from photoagent_cli.plan.resolve import Resolver
from photoagent_cli.plan.schema import recipe_schema
from tests.support.shell import BRIGHTER, contents, make_photo, make_photos, pixels, write


def edit_of(text, path="recipe.yaml", **values):
    return Resolver(load_recipe(write(path, text), values)).example()[0].edit


def step(tool, *lines):
    return f"steps:\n  - tool: {tool}\n    params:\n" + "".join(f"      {line}\n" for line in lines)


@pytest.mark.parametrize(
    "saved",
    [str.encode, lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"), lambda text: text.encode("utf-16")],
)
def test_scalars_mean_what_their_author_meant(shell, saved):
    texts = "".join(
        step("text_add", f"text: {text}", "color: 001122")[7:] for text in ("no", "9.90", "新品", "$5 $${x}")
    )
    edit = edit_of(saved(step("crop_resize", "aspect: 4:5") + texts + "output:\n  format: JPG\n  max_bytes: 1MB\n"))
    assert edit.steps[0].params.aspect == "4:5"
    assert [each.params.text for each in edit.steps[1:]] == ["no", "9.90", "新品", "$5 ${x}"]
    assert (edit.steps[1].params.color, edit.output.format, edit.output.max_bytes) == ("001122", "jpeg", 10**6)


@pytest.mark.parametrize(
    ("text", "line", "fix"),
    [
        (step("replace_background", "color: #fff"), 4, "in quotes"),
        ("steps:\n  - tool: replace_background\n    params: {color: #fff}\noutput: {}\n", 3, "in quotes"),
        (step("text_add", "text: Seller #1"), 4, "in quotes"),
        ("steps:\n  - tool: sharpen\n  - tool: saturaton\n", 3, "'saturation'"),
        (step("saturation", "amonut: 5"), 4, "'amount'"),
        (step("replace_background", "colour: red"), 4, "'color'"),
        (step("saturation", "amount: 5", "amount: 6"), 5, "already on line 4"),
        (step("saturation", "amount: 500"), 4, "100"),
        ("steps:\n\t- tool: sharpen\n", 2, "Use spaces"),
        ("step:\n  - tool: sharpen\n", 1, "'steps'"),
        ("steps:\n  - tool: sharpen\n    strength: 5\n", 3, "under 'params'"),
        ("steps: [sharpen]\n", 1, "key: value"),
        ("vars: {shade: red}\n" + step("recolor", "to: ${shad}"), 5, "'shade'"),
        ("steps:\n  - {tool: recolor, params: {to: ${shade}}}\n", 2, "needs quotes"),
        (step("composite", "image: logo.png"), 4, "no file"),
        ("steps: []\noutput:\n  format: jpj\n", 3, "jpeg"),
        ("steps: []\noutput:\n  name: ../${stem}\n", 3, "inside the output folder"),
        ("steps: []\nallow_remote: true\n", 2, "unknown key"),
        ("steps: []\noverrides:\n  - match: a\n    steps:\n      - tool: blurr\n", 5, "'blur'"),
        ("steps: []\nchecks: {min_fil: 0.8}\n", 2, "'min_fill'"),
        ("extends: amazon\n", 1, "'amazon-main'"),
        ("extends: web\n" + step("saturation", "amonut: 5"), 5, "'amount'"),
        ("", 1, "empty"),
        ("- tool: sharpen\n", 1, "key: value"),
    ],
)
def test_a_mistake_exits_2_with_file_line_cause_and_fix_before_any_work(shell, text, line, fix):
    make_photos("a.jpg")
    message = shell.run(text, status=2).err
    assert f"recipe.yaml:{line}:" in message and fix in message
    assert not Path("out").exists()


@pytest.mark.parametrize(
    "text",
    [
        "a0: &a0 [x, x, x, x, x, x, x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 8}]\n" for n in range(1, 10)),
        "steps: &loop [*loop]\n",
        "steps: " + "[" * 50_000,
        "steps: []\nmatrix:\n" + "".join(f"  v{n}: [1, 2, 3, 4, 5, 6, 7, 8]\n" for n in range(30)),
        "steps:\n" + "  - tool: sharpen\n" * 51,
        "steps: []\n" + "# padding\n" * 30_000,
        f"vars: {{a: {'x' * 5000}}}\n" + step("text_add", "text: " + "${a}" * 5000),
    ],
    ids=["aliases", "loop", "nesting", "matrix", "steps", "bytes", "text"],
)
def test_an_oversized_recipe_is_refused_at_a_stated_limit(shell, text):
    with pytest.raises(UsageError, match=r"limit|at most"):
        edit_of(text)


def test_recipes_that_extend_each_other_are_refused(shell):
    write("other.yaml", "extends: recipe.yaml\n")
    with pytest.raises(UsageError, match="circle"):
        edit_of("extends: other.yaml\n")


def test_extends_appends_steps_merges_the_rest_and_keeps_each_files_paths(shell):
    logo = make_photo("shared/logo.png")
    write(
        "shared/base.yaml", "vars: {n: 10}\noutput: {format: png, quality: 5}\n" + step("composite", "image: logo.png")
    )
    child = "extends: ../shared/base.yaml\noutput: {format: webp}\n" + step("saturation", "amount: ${n}")
    edit = edit_of(child, "shop/recipe.yaml", n="25")
    assert (edit.steps[0].params.image, edit.steps[1].params.amount) == (logo.resolve(), 25)
    assert (edit.output.format, edit.output.quality) == ("webp", 5)


def test_a_saved_recipe_finds_its_side_files_from_its_new_place(shell):
    logo = make_photo("art/logo.png")
    plan = load_recipe(write("art/recipe.yaml", "vars: {logo: logo.png}\n" + step("composite", "image: ${logo}")))
    save_recipe(plan, Path("deep/er/copy.yaml"))
    assert Resolver(load_recipe("deep/er/copy.yaml")).example()[0].edit.steps[0].params.image == logo.resolve()


def test_set_takes_known_variables_as_plain_text(shell):
    text = "vars: {caption: x}\n" + step("text_add", "text: ${caption}")
    assert edit_of(text, caption="${stem} $$").steps[0].params.text == "${stem} $$"
    with pytest.raises(UsageError, match="'caption'"):
        edit_of(text, captoin="y")


def test_a_matrix_names_each_combination_and_overrides_make_exceptions(shell):
    make_photos("a.png", "glass/b.png")
    recipe = """
vars: {height: 10}
matrix: {shade: [20, {deep: 40}], width: [30, 50]}
steps:
  - {tool: saturation, params: {amount: "${shade}"}}
  - {tool: crop_resize, params: {width: "${width}", height: "${height}"}}
output: {name: "${folder}_${stem}-${shade}"}
overrides: [{match: "glass/*", vars: {height: 20}}]
"""
    assert len(shell.run(recipe).outputs) == 8
    assert pixels("out/in_a-20-30.png").shape == (10, 30, 3)
    assert pixels("out/glass/glass_b-deep-50.png").shape == (20, 50, 3)


def test_inputs_are_relative_to_the_recipe_and_filter_the_commands_own(shell):
    for name in ("a.jpg", "deep/b.jpg", "drafts/c.jpg", "d.png"):
        make_photo(f"shop/photos/{name}")
    recipe = write("shop/recipe.yaml", BRIGHTER + "inputs: {include: ['photos/**/*.jpg'], exclude: ['drafts/*']}")
    for out, inputs in (("one", ()), ("two", ("shop/photos",))):
        shell("run", recipe, *inputs, "-o", out)
        assert contents(out).keys() == {"a.jpg", "deep/b.jpg"}


@pytest.mark.parametrize("name", builtin_recipes())
def test_each_built_in_recipe_is_valid_by_the_reader_and_by_the_schema(name):
    assert load_recipe(name).summary
    jsonschema.validate(yaml.safe_load(builtin_recipes()[name].read_text(encoding="utf-8")), recipe_schema())


@pytest.mark.parametrize(
    "wrong", [{"tool": "blurr"}, {"tool": "blur", "params": {"strength": 500}}, {"tool": "blur", "params": {"x": 1}}]
)
def test_the_schema_rejects_what_the_reader_would(shell, wrong):
    schema = shell("recipes", "--schema").json
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"steps": [wrong]}, schema)


def test_a_printed_plan_is_a_recipe_that_gives_the_same_bytes(shell):
    make_photos("a.jpg")
    instruction = 'add the text "${stem} $5" at the bottom, warmer, crop to 4:5, save as webp under 1MB'
    printed = shell("plan", instruction, "--json")
    assert "null" not in printed.out and "$${stem} $$5" in printed.out
    jsonschema.validate(json.loads(printed.out), recipe_schema())
    shell("run", write("plan.json", printed.out), "in", "-o", "from-json")
    shell.edit(instruction, "--save", "saved.yaml")
    shell("run", "saved.yaml", "in", "-o", "from-yaml")
    assert contents("from-json") == contents() == contents("from-yaml")


@pytest.mark.parametrize("words", ["a\x7fb", "a \x85 b", "a \u2028 b", "\x9b\uffff", "\N{ARTIST PALETTE}"])
def test_any_character_survives_in_a_recipe_whoever_wrote_its_json(shell, words):
    data = {"steps": [], "vars": {"words": words}}
    for text in (json.dumps(data), json.dumps(data, ensure_ascii=False, indent="\t")):
        plan = load_recipe(write("recipe.json", text))
        assert plan.vars == data["vars"]
    for name in ("saved.json", "saved.yaml"):
        save_recipe(plan, Path(name))
        assert load_recipe(name) == plan


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("steps: []\nmatrix:\n  logo:\n    - a/logo.png\n    - b/logo.png\n", "recipe.yaml:5: .* 'logo'"),
        ("steps: []\nvars: {backdrop: red}\noverrides:\n  - {match: a, vars: {backdorp: blue}}", ":4: .*'backdrop'"),
        ("```yaml\nsteps: []\n```\n", ":1: .*Markdown"),
        ("version:\xa01\nsteps: []\n", ":1: .*plain space"),
        ("steps: []\nsummary: a\x1bb\n", "U\\+001B"),
    ],
)
def test_a_slip_that_would_go_unnoticed_or_unexplained_is_named(shell, text, message):
    with pytest.raises(UsageError, match=message):
        edit_of(text)


def test_set_picks_a_labelled_value_by_its_label(shell):
    recipe = 'matrix: {shade: [navy, {wine: "#123456"}]}\n' + step("recolor", "to: ${shade}")
    assert edit_of(recipe, shade="wine").steps[0].params.to == "#123456"


def test_inputs_stay_relative_to_the_file_that_lists_them(shell):
    make_photo("team/photos/a.jpg")
    write("team/base.yaml", BRIGHTER + "inputs: photos")
    shell("run", write("shop/child.yaml", "extends: ../team/base.yaml"), "--save", "deep/er/saved.yaml")
    shell("run", "deep/er/saved.yaml", "-o", "again")
    assert list(contents("edited")) == list(contents("again")) == ["a.jpg"]


def test_an_output_file_takes_one_variant_in_its_own_format(shell):
    make_photos("a.jpg")
    recipe = BRIGHTER + "matrix: {n: [1, 2]}\noverrides: [{match: a, output: {format: webp}}]"
    assert "makes 2" in shell.run(recipe, "in", "-o", "out/one.png", status=2).err
    assert not Path("out").exists()
    assert shell.run(recipe, "in", "-o", "out/one.png", "--set", "n=1").outputs == ["out/one.png"]
