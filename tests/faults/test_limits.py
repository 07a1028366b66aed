"""Input past a limit is refused before it costs memory or time: each process here is capped in both."""

import struct
import subprocess
import sys
import zlib
from pathlib import Path

import pytest

from tests.support.shell import BRIGHTER, make_photo, write

# Every picture asked for below would take several times this.
CAPS = ["prlimit", f"--data={1500 * 2**20}", "--cpu=20"]
HUGE = {
    "named-size": "{tool: crop_resize, params: {width: 60000, height: 60000}}",
    "padding": "{tool: crop_resize, params: {width: 60000, height: 60000, mode: pad}}",
    "long-edge": "{tool: crop_resize, params: {long_edge: 60000}}",
    "framing": "{tool: smart_crop, params: {width: 60000, height: 60000, fill: 0.8, mask: mask.png}}",
    "growth": ", ".join(["{tool: crop_resize, params: {scale: 8}}"] * 4),
}
ALIASES = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{level}: &a{level} [{', '.join([f'*a{level - 1}'] * 9)}]\n" for level in range(1, 10)
)


def capped(*arguments):
    command = [*CAPS, sys.executable, "-m", "photoagent_cli", *arguments]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # Each thread of the linear algebra library reserves memory, so a large machine would pass the cap idle.
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")
    make_photo("in/fine.png")


def test_too_many_pixels_read_or_asked_for_fail_only_that_photo():
    small = make_photo("mask.png").read_bytes()
    header = b"IHDR" + struct.pack(">II", 60000, 60000) + small[24:29]
    write("in/claimed.png", small[:12] + header + zlib.crc32(header).to_bytes(4) + small[33:])
    for name in HUGE:
        make_photo(f"in/{name}.png")
    overrides = "".join(f"  - {{match: {name}, steps: [{steps}]}}\n" for name, steps in HUGE.items())
    write("recipe.yaml", f"{BRIGHTER}overrides:\n{overrides}")
    process = capped("run", "recipe.yaml", "in", "-o", "out", "--jobs", "1")
    failures = [line for line in process.stderr.splitlines() if line.startswith("failed")]
    assert len(failures) == len(HUGE) + 1 and all("megapixels" in line for line in failures), process.stderr
    assert process.returncode == 1 and Path("out/fine.png").exists()


@pytest.mark.parametrize(
    ("recipe", "limit"),
    [
        (f"steps: [{'{tool: blur}, ' * 5000}]", "at most 50"),
        ("steps: []\nmatrix:\n" + "".join(f"  {name}: {list(range(100))}\n" for name in "abcdefgh"), "500"),
        (ALIASES, "limit"),
        ("steps: " + "[" * 100_000, "limit"),
    ],
    ids=["steps", "variants", "aliases", "nesting"],
)
def test_an_oversized_recipe_is_refused_with_its_limit_and_writes_nothing(recipe, limit):
    process = capped("run", write("recipe.yaml", recipe), "in", "-o", "out")
    assert (process.returncode, limit in process.stderr, Path("out").exists()) == (2, True, False), process.stderr


def test_an_overlong_instruction_is_refused_with_its_limit_and_writes_nothing():
    process = capped("edit", "brighter and " * 9000, "in", "-o", "out", "--yes")
    assert (process.returncode, "2000" in process.stderr, Path("out").exists()) == (2, True, False), process.stderr
