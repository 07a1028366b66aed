"""A matrix against separate runs, and how commands scale from 1,000 to 10,000 small photos.

Every figure is a whole process. Needs the u2net weights, and GNU `time` on the PATH.
"""

import shutil
import tempfile
from itertools import product
from pathlib import Path

import numpy as np
import yaml
from PIL import Image

from benchmarks.common import PHOTOAGENT, Timing, data_parser, print_table, time_process

COLORS = ["navy", "sage", "burgundy", "black", "teal", "mustard", "pink", "olive"]
SIZES = ["600", "1200", "1600"]
PRODUCTS = ["luma_backpack-blue.jpg", "luma_bag-green.jpg", "luma_jacket-red.jpg"]


def photoagent(home: Path, *arguments: str | Path) -> Timing:
    return time_process([PHOTOAGENT, *arguments], {"PHOTOAGENT_CACHE_DIR": str(home / "cache")})


def matrix_rows(data: Path, scratch: Path) -> list[list[object]]:
    photos = scratch / "products"
    photos.mkdir()
    for name in PRODUCTS:
        shutil.copy(data / "products" / name, photos)
    steps = [
        {"tool": "recolor", "params": {"to": "${color}"}},
        {"tool": "crop_resize", "params": {"long_edge": "${size}"}},
    ]
    recipe = scratch / "colorways.yaml"
    recipe.write_text(yaml.safe_dump({"matrix": {"color": COLORS, "size": SIZES}, "steps": steps}))

    def run(home: Path, out: str, *values: str) -> float:
        settings = [part for value in values for part in ("--set", value)]
        return photoagent(home, "run", recipe, photos, "-o", home / out, "--fail-on", "failed", *settings).seconds

    together = run(scratch / "matrix", "out")
    rows: list[list[object]] = [["one matrix", together, ""]]
    for label, is_shared in (("24 runs, each with an empty cache", False), ("24 runs that share a cache", True)):
        apart = sum(
            run(scratch / ("shared" if is_shared else color + size), color + size, f"color={color}", f"size={size}")
            for color, size in product(COLORS, SIZES)
        )
        rows.append([label, apart, f"{together / apart:.1%}"])
    return rows


def scaling_row(count: int, scratch: Path) -> list[object]:
    home = scratch / str(count)
    random = np.random.default_rng(count)
    for index in range(count):
        file = home / "in" / f"{index // 500:02}" / f"{index:05}.jpg"
        file.parent.mkdir(parents=True, exist_ok=True)
        Image.fromarray(random.integers(40, 210, (3, 4, 3), np.uint8)).resize(
            (160, 120), Image.Resampling.BICUBIC
        ).save(file)

    def run(amount: int) -> Timing:
        recipe = home / "recipe.yaml"
        recipe.write_text(yaml.safe_dump({"steps": [{"tool": "saturation", "params": {"amount": amount}}]}))
        return photoagent(home, "run", recipe, home / "in", "-o", home / "out")

    first, again = run(20), run(20)
    run(30)
    history, undo = (photoagent(home, command, home / "out").seconds for command in ("history", "undo"))
    each = 1000 * first.seconds / count
    return [f"{count:,}", first.seconds, each, again.seconds, history, undo, round(first.peak_megabytes)]


def main() -> None:
    parser = data_parser(__doc__)
    parser.add_argument("--cases", nargs="+", choices=["matrix", "scaling"], default=["matrix", "scaling"])
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        if "matrix" in options.cases:
            print_table(
                ["8 colours x 3 sizes", "seconds", "the matrix's share"], matrix_rows(options.data, Path(folder))
            )
        if "scaling" in options.cases:
            header = ["photos", "first run, s", "ms each", "unchanged re-run, s", "history, s", "undo, s", "peak MB"]
            print_table(header, [scaling_row(count, Path(folder)) for count in (1000, 10_000)])


if __name__ == "__main__":
    main()
