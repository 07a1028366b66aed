"""How well `color_grading` undoes random white-balance and exposure drift, and what it does to sets with none."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from benchmarks.common import data_parser, delta_e, print_table
from photoagent_cli.imaging.color import from_lab, linear_pixels, to_lab, to_srgb
from photoagent_cli.imaging.decode import load_photo
from photoagent_cli.imaging.geometry import shrink_to
from photoagent_cli.imaging.photo import Array, Photo, from_unit, to_unit
from photoagent_cli.settings import load_settings
from photoagent_cli.tools.builtin.color_grading import ColorGrading, pixels
from photoagent_cli.tools.context import Context

ROUNDS = 5
# The largest drift, in stops: of red and of blue against green, and of exposure.
CAST, EXPOSURE = 0.35, 0.6
# The products on white or pale grey paper.
STUDIO = (
    "boutique_*", "luma_*", "dreambooth_berry-bowl-02.*", "dreambooth_vase-02.*", "unsplash_hanging-plant.*",
    "unsplash_shoe-black-on-white.*", "unsplash_shoe-studio.*",
)  # fmt: skip


def main() -> None:
    data = data_parser(__doc__).parse_args().data
    products = load(sorted((data / "products").iterdir()))
    studio = load(sorted(path for pattern in STUDIO for path in (data / "products").glob(pattern)))
    scenes = load([*sorted((data / "sr/kodak").iterdir()), *sorted((data / "people").glob("[ps]*"))])
    # Paper recorded as pure white clips under half of the drift, and what clips cannot be measured.
    headroom = [relight(photo, np.full(3, -0.7)) for photo in studio]
    print_table(
        ["set", "photos", "backdrop spread before", "after", "fall", "product error before", "after"],
        [studio_row("studio, as published", studio), studio_row("studio, 0.7 stop darker", headroom)],
    )

    rng = np.random.default_rng(1)
    rows = []
    for name, photos in (("all products", products), ("unrelated scenes", scenes)):
        moved = errors(photos, grade(photos))
        drifted = [drift(photo, rng) for photo in photos]
        before, after = errors(photos, drifted), errors(photos, grade(drifted))
        rows.append([name, len(photos), moved.mean(), moved.max(), before.mean(), after.mean()])
    print_table(["set", "photos", "change without drift", "largest", "error with drift", "after grading"], rows)

    shots = [[drift(scene, rng) for _ in range(6)] for scene in scenes]
    spreads = np.mean([[spread(group), spread(grade(group))] for group in shots], axis=0)
    print_table(["set", "spread before", "after"], [["six shots of one scene", *spreads]])


def load(paths: list[Path]) -> list[Photo]:
    return [shrink_to(replace(load_photo(path), alpha=None), 256) for path in paths]


def relight(photo: Photo, stops: Array) -> Photo:
    return photo.with_pixels(from_unit(to_srgb(linear_pixels(photo.pixels) * 2**stops), np.uint8))


def drift(photo: Photo, rng: np.random.Generator) -> Photo:
    return relight(photo, rng.uniform(-CAST, CAST, 3) * [1, 0, 1] + rng.uniform(-EXPOSURE, EXPOSURE))


def grade(photos: list[Photo]) -> list[Photo]:
    settings = load_settings()
    fitted = pixels.combine([pixels.measure(photo, ColorGrading(), Context(settings)) for photo in photos])
    return [pixels.apply(photo, ColorGrading(fitted=fitted), Context(settings)) for photo in photos]


def studio_row(name: str, truths: list[Photo]) -> list[object]:
    rng = np.random.default_rng(0)
    backdrops = [backdrop_color(truth) for truth in truths]
    products = [delta_e(truth.pixels, color) > 15 for truth, color in zip(truths, backdrops, strict=True)]

    def figures(photos: list[Photo]) -> list[float]:
        colors = np.array([backdrop_color(photo) for photo in photos])
        product_errors = [
            delta_e(truth.pixels[product], photo.pixels[product]).mean()
            for truth, photo, product in zip(truths, photos, products, strict=True)
        ]
        return [delta_e(colors, from_lab(to_lab(colors).mean(axis=0))).mean(), float(np.mean(product_errors))]

    sets = [[drift(truth, rng) for truth in truths] for _ in range(ROUNDS)]
    before = np.mean([figures(photos) for photos in sets], axis=0)
    after = np.mean([figures(grade(photos)) for photos in sets], axis=0)
    return [name, len(truths), before[0], after[0], f"{1 - after[0] / before[0]:.0%}", before[1], after[1]]


def backdrop_color(photo: Photo) -> Array:
    """The median of the outer 3% of the frame."""
    border = np.ones(photo.pixels.shape[:2], bool)
    width = round(0.03 * max(photo.size))
    border[width:-width, width:-width] = False
    return np.asarray(np.median(to_unit(photo.pixels[border]), axis=0))


def errors(truths: list[Photo], photos: list[Photo]) -> Array:
    pairs = zip(truths, photos, strict=True)
    return np.array([delta_e(truth.pixels[::4, ::4], photo.pixels[::4, ::4]).mean() for truth, photo in pairs])


def spread(photos: list[Photo]) -> float:
    stack = to_unit(np.array([photo.pixels[::4, ::4] for photo in photos]))
    return float(delta_e(stack, stack.mean(axis=0)).mean())


if __name__ == "__main__":
    main()
