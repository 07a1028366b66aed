"""Run `photoagent` inside the test's process, in a folder of its own, and look at what it left."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from photoagent_cli.cli.main import run_command

BRIGHTER = "steps: [{tool: brightness_contrast, params: {brightness: 20}}]\n"
DARKER = "steps: [{tool: brightness_contrast, params: {brightness: -20}}]\n"
# No photo keeps this rule, so every output waits for review.
DOUBTED = BRIGHTER + "checks: {min_edge: 5000}\n"


@dataclass
class Ran:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def photos(self):
        return self.json["photos"]

    @property
    def statuses(self):
        return {Path(photo["input"]).name: photo["status"] for photo in self.photos}

    @property
    def outputs(self):
        return sorted(Path(photo["output"]).as_posix() for photo in self.photos if photo["output"])


class Shell:
    def __init__(self, capture):
        self._capture = capture

    def __call__(self, *arguments, status=0):
        """Asserts the exit status, unless it is None."""
        self._capture.readouterr()
        ran = Ran(run_command(list(map(str, arguments))), *self._capture.readouterr())
        assert status in (None, ran.status), f"exit {ran.status}\n{ran.out}\n{ran.err}"
        return ran

    def run(self, recipe, *arguments, status=0):
        """A recipe's text, by default from in/ to out/."""
        write("recipe.yaml", recipe)
        places = () if "-o" in arguments else ("in", "-o", "out")
        return self("run", "recipe.yaml", *places, *arguments, "--json", status=status)

    def edit(self, instruction, *arguments, status=0):
        places = () if "-o" in arguments else ("in", "-o", "out")
        return self("edit", instruction, *places, *arguments, "--yes", "--json", status=status)

    def refine(self, instruction, *arguments, status=0):
        return self("refine", instruction, "out", *arguments, "--yes", "--json", status=status)

    def history(self, out="out"):
        return self("history", out, "--json").json


def write(path, content):
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def make_photo(path, seed=None, size=(96, 64), **options):
    """Smooth, colourful and mid-toned; another picture for each path, unless a seed is given."""
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    random = np.random.default_rng(list(path.as_posix().encode(errors="replace")) if seed is None else seed)
    Image.fromarray(random.integers(50, 200, (4, 6, 3), np.uint8)).resize(size, Image.BICUBIC).save(path, **options)
    return path


def make_photos(*names):
    return [make_photo(Path("in", name)) for name in names]


def pixels(path):
    with Image.open(path) as picture:
        return np.asarray(picture.convert("RGB"))


def contents(folder="out", everything=False):
    """Each file's bytes by its path; the log and the private folder only if `everything`."""
    files = {file.relative_to(folder).as_posix(): file for file in Path(folder).rglob("*") if file.is_file()}
    own = (".photoagent/", "photoagent-")
    return {name: file.read_bytes() for name, file in files.items() if everything or not name.startswith(own)}


def steps_of(ran):
    document = ran.json
    return [(step["tool"], step["params"]) for step in document.get("plan", document)["steps"]]
