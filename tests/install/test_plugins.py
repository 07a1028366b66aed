import shutil
import sys
from functools import partial
from pathlib import Path

import pytest

from tests.support.programs import CHECKOUT, call, uv
from tests.support.shell import contents, make_photo, make_photos, pixels, steps_of, write

FAULTY = """
from dataclasses import replace
from pathlib import Path
from typing import Callable

from photoagent_halftone import TOOL, Halftone
from photoagent_cli.tools.declaration import Params

class NoSchema(Halftone):
    hook: Callable

class BadProbe(Halftone):
    def backends(self, settings):
        raise RuntimeError("no driver")

not_a_tool = ["halftone"]
same_name = replace(TOOL, name="blur")
bad_name = replace(TOOL, name="My Tool")
no_schema = replace(TOOL, name="no_schema", params=NoSchema)
no_words = replace(TOOL, name="no_words", params=Params)
bad_probe = replace(TOOL, name="bad_probe", params=BadProbe)

bad_phrases = replace(TOOL, name="bad_phrases", phrases=Path(__file__).with_suffix(".yaml"))
raises = replace(TOOL, name="raises", phrases=None, apply=lambda *_: 1 / 0)
shrinks = replace(TOOL, name="shrinks", phrases=None, apply=lambda photo, *_: photo.with_pixels(photo.pixels[1:]))
forgets = replace(TOOL, name="forgets", phrases=None, apply=lambda *_: None)
"""
DISABLED = ["not_a_tool", "same_name", "bad_name", "no_schema", "no_words", "bad_probe"]
FAILING = ["raises", "shrinks", "forgets"]


@pytest.fixture(scope="module")
def example(tmp_path_factory):
    target = tmp_path_factory.mktemp("site")
    source = CHECKOUT / "examples" / "photoagent-halftone"
    uv("pip", "install", "--python", sys.executable, "--no-deps", "--target", target, source)
    return target


@pytest.fixture
def photoagent(shell, example):
    """In a process of its own, with the folder site/ on its path."""
    site = shutil.copytree(example, Path("site").resolve())
    return partial(call, sys.executable, "-m", "photoagent_cli", PYTHONPATH=str(site))


def test_the_example_is_listed_planned_in_both_languages_and_in_the_schema(photoagent):
    assert photoagent("tools", "halftone", "--json").json["provider"] == "photoagent-halftone 1.0.0"
    (step,) = steps_of(photoagent("plan", "coarse halftone on the background", "--json"))
    assert step[0] == "halftone" and {"dots": 40, "region": "background"}.items() <= step[1].items()
    assert "印刷网点" in photoagent("plan", "加一点网点").out
    schema = photoagent("recipes", "--schema").json
    assert "halftone" in schema["$defs"]["Step"]["properties"]["tool"]["enum"]


def test_the_example_runs_in_a_recipe_and_a_new_release_of_it_misses_the_cache(photoagent, shell):
    (original,) = make_photos("a.png")
    recipe = write("dots.yaml", "steps: [{tool: halftone, params: {dots: 8}}]")

    def is_cached(out):
        return photoagent("run", recipe, "in", "-o", out, "--json").photos[0]["cached"]

    assert [is_cached("first"), is_cached("second")] == [False, True]
    assert pixels("first/a.png").std() > 1.5 * pixels(original).std()
    (metadata,) = Path("site").glob("*.dist-info/METADATA")
    metadata.write_bytes(metadata.read_bytes().replace(b"Version: 1.0.0", b"Version: 1.1.0"))
    assert not is_cached("third") and contents("third") == contents("first")
    assert "halftone" in shell("run", recipe, "in", status=2).err


def test_a_broken_plugin_disables_or_fails_only_itself(photoagent):
    points = [f"{name} = faulty:{name}" for name in (*DISABLED, *FAILING, "bad_phrases")]
    points += ["no_module = not_installed:TOOL", "exits = exits:TOOL"]
    write("site/faulty-1.dist-info/METADATA", "Name: faulty\nVersion: 1\n")
    write("site/faulty-1.dist-info/entry_points.txt", "\n".join(["[photoagent.tools]", *points]))
    write("site/faulty.py", FAULTY)
    write("site/faulty.yaml", "edits: [{says: sparkle, level: glitter}]")
    write("site/exits.py", "raise SystemExit('no licence')")

    assert set(photoagent("doctor", "--json").json["disabled_plugins"]) == {*DISABLED, "no_module", "exits"}
    assert "glitter" in photoagent("plan", "halftone, blur, sparkle", "--json", status=3).out

    make_photos(*(f"{name}.jpg" for name in (*FAILING, "bad_phrases", "halftone")))
    overrides = ", ".join(f"{{match: {name}.jpg, steps: [{{tool: {name}}}]}}" for name in (*FAILING, "bad_phrases"))
    recipe = write("recipe.yaml", f"steps: [{{tool: halftone}}, {{tool: blur}}]\noverrides: [{overrides}]")
    ran = photoagent("run", recipe, "in", "-o", "out", "--json", status=1)
    causes = {Path(photo["input"]).stem: photo["message"] for photo in ran.photos if photo["status"] == "failed"}
    assert set(causes) == set(FAILING) and set(contents()) == {"bad_phrases.jpg", "halftone.jpg"}
    assert "ZeroDivisionError" in causes["raises"] and "96x63" in causes["shrinks"] and "forgets" in causes["forgets"]


def test_the_manuals_python_example_runs(shell):
    make_photo("samples/mug.jpg", size=(900, 600))
    manual = (CHECKOUT / "docs" / "plugins.md").read_text(encoding="utf-8")
    exec(manual.partition("```python")[2].partition("```")[0], {})
    assert set(contents("warmer")) == {"mug.webp"} and pixels("small/mug.webp").shape == (400, 600, 3)
