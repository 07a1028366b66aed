"""Recolour each jacket in products/ to each other one's colour, and hold the result against the real photo."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import permutations

import numpy as np

from benchmarks.common import data_parser, delta_e, print_table
from photoagent_cli.backends.weights import fetch
from photoagent_cli.imaging.decode import load_photo
from photoagent_cli.imaging.photo import Array, Photo
from photoagent_cli.settings import load_settings
from photoagent_cli.tools.apply import apply_step, with_subject
from photoagent_cli.tools.builtin.recolor import TOOL, Recolor
from photoagent_cli.tools.context import Arrays, Context
from photoagent_cli.tools.probe import all_backends

JACKETS = ("red", "teal", "yellow")
COLORWAYS = ("navy", "sage", "burgundy", "black", "white", "mustard", "blush", "emerald")
# Delta E 2000: teal and yellow differ by about 50, and the files' JPEG noise by about 2.
FABRIC = 10
MOVED = 3


@dataclass
class Remembering(Context):
    """Shares the analysis between the colours of one photo, as the engine does."""

    kept: dict[str, Arrays] = field(default_factory=dict)

    def memo(self, name: str, compute: Callable[[], Arrays]) -> Arrays:
        if name not in self.kept:
            self.kept[name] = compute()
        return self.kept[name]


def new_context() -> Remembering:
    settings = load_settings()
    backends = all_backends(Recolor(to="navy"), settings)
    for backend in backends:
        for name in backend.weights:
            fetch(name, settings)
    return Remembering(settings, backends)


def recolored(photo: Photo, color: str, context: Context) -> Array:
    return apply_step(TOOL, Recolor(to=color), photo, context).pixels


def median_color(pixels: Array) -> Array:
    return np.asarray(np.median(pixels, axis=0).round(), np.uint8)


def accuracy(photos: dict[str, Photo]) -> None:
    fabric = delta_e(photos["teal"].pixels, photos["yellow"].pixels) > FABRIC
    rows = []
    for old, new in permutations(JACKETS, 2):
        source, truth = photos[old], photos[new].pixels
        assert source.subject is not None
        asked = median_color(truth[fabric])
        result = recolored(source, f"#{asked.tobytes().hex()}", new_context())
        moved = delta_e(result, source.pixels) > MOVED
        person = source.subject > 127
        rest, same_in_both = person & ~fabric, delta_e(source.pixels, truth) <= FABRIC
        rows.append(
            (
                f"{old} to {new}",
                float(delta_e(median_color(result[fabric]), asked)),
                *(f"{moved[area].mean():.2%}" for area in (fabric, rest, rest & same_in_both, ~person & ~fabric)),
                float(delta_e(result[fabric], truth[fabric]).mean()),
            )
        )
    header = (
        "median's ΔE",
        "fabric changed",
        "rest of the person moved",
        "of that, where the real photos agree",
        "background moved",
        "mean ΔE to the real photo",
    )
    print_table(("jacket", *header), rows)


def sharing(photo: Photo) -> None:
    context = new_context()
    seconds = []
    for color in COLORWAYS:
        started = time.process_time()
        recolored(photo, color, context)
        seconds.append(time.process_time() - started)
    print_table(("colours", "CPU time, in single runs"), [(len(COLORWAYS), sum(seconds) / seconds[0])])


def main() -> None:
    folder = data_parser(__doc__).parse_args().data / "products"
    photos = {
        name: with_subject(load_photo(folder / f"luma_jacket-{name}.jpg"), Recolor(to="navy"), new_context())
        for name in JACKETS
    }
    accuracy(photos)
    sharing(photos["red"])


if __name__ == "__main__":
    main()
