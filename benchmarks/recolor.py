"""Recolour garments, and hold what changed against what the shop's retouchers changed. With --products, recolour
other products in five colours for a person to look at."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image

from benchmarks.common import data_parser, print_table
from photoagent_cli.backends.weights import fetch
from photoagent_cli.doubts import Doubt
from photoagent_cli.imaging.blending import flatten
from photoagent_cli.imaging.color import to_lab
from photoagent_cli.imaging.decode import load_photo
from photoagent_cli.imaging.geometry import shrink_to
from photoagent_cli.imaging.morphology import dilate, erode, opening
from photoagent_cli.imaging.photo import Array, Photo, to_unit
from photoagent_cli.settings import load_settings
from photoagent_cli.tools.apply import apply_step, with_subject
from photoagent_cli.tools.builtin.recolor import TOOL, Recolor
from photoagent_cli.tools.context import Arrays, Context
from photoagent_cli.tools.probe import all_backends

COLORS = ("navy", "burgundy", "sage", "black", "white")
# One photo each of 30 products on which recolouring was not trained. The first half guided its design, and the
# confidence is partly fitted on them. The second half are of objects that `split.py` sets aside.
PRODUCTS = (
    "boutique_loafers boutique_mug luma_bag-pink luma_bottle luma_mb02-gray-0 luma_mb06-gray-0 unsplash_boxing-gloves "
    "unsplash_chairs-yellow unsplash_shoe-black-on-white unsplash_sofa-room unsplash_stool unsplash_cactus-pot "
    "dash-force-1 mighty-mug cushion-blue "
    "dreambooth_backpack-dog-02 dreambooth_candle-01 dreambooth_colorful-sneaker-01 dreambooth_grey-sloth-plushie-00 "
    "dreambooth_vase-02 luma_foam-roller luma_mb01-blue-0 luma_mb04-black-0 luma_mg01-bk-0 luma_mg02-bk-0 "
    "luma_ug01-bk-0 luma_ug04-bk-0 luma_wb03-purple-0 luma_wg03-gr-0 unsplash_florian-klauer-14840"
)
# Pixels this near the true mask's edge are not judged.
MARGIN = 6
MOST_MISSED, MOST_SPILT = 0.04, 0.02
# As a distance in CIELAB.
MOVED = 5


@dataclass
class Remembering(Context):
    """Shares the work on one photo between its steps and colours, as the engine does."""

    kept: dict[str, Arrays] = field(default_factory=dict)

    def memo(self, name: str, compute: Callable[[], Arrays]) -> Arrays:
        return self.cached(name, compute)

    def cached(self, key: str, compute: Callable[[], Arrays]) -> Arrays:
        if key not in self.kept:
            self.kept[key] = compute()
        return self.kept[key]


class Score(NamedTuple):
    # As shares of the fabric's area.
    missed: float
    spilt: float
    # Pixels of spill that had the colour of skin, in patches at least five pixels wide.
    skin: int

    @property
    def is_clean(self) -> bool:
        return self.missed <= MOST_MISSED and self.spilt <= MOST_SPILT


def garments(data: Path, *, held_out: bool) -> list[str]:
    """Every fourth garment is set aside: nothing is trained or tuned on it."""
    names = sorted(path.stem for path in data.glob("colourways/truth/*.png"))
    return [name for number, name in enumerate(names) if (number % 4 == 1) == held_out]


def open_photo(path: Path) -> tuple[Photo, Context]:
    """The photo with its subject, and a context that holds any doubts about that."""
    settings, params = load_settings(), Recolor.model_validate({"to": "navy"})
    context = Remembering(settings, all_backends(params, settings))
    for name in (name for backend in context.backends for name in backend.weights):
        fetch(name, settings)
    return with_subject(load_photo(path), params, context), context


def recolored(photo: Photo, color: str, context: Context) -> Photo:
    """As in the engine, a doubt about the cut-out counts only if it touches what is recoloured."""
    earlier, context.doubts = map(Doubt.of, context.doubts), []
    result = apply_step(TOOL, Recolor.model_validate({"to": color}), photo, context)
    assert context.selection is not None
    context.doubts += [doubt for doubt in earlier if not doubt.place or doubt.place.touches(context.selection)]
    return result


def score(before: Array, after: Array, fabric: Array) -> Score:
    touched = (before != after).any(axis=2)
    old, new = (to_lab(to_unit(pixels[touched])) for pixels in (before, after))
    moved, was_skin = np.zeros((2, *fabric.shape), bool)
    moved[touched] = np.linalg.norm(old - new, axis=1) > MOVED
    was_skin[touched] = (old[:, 1] > 6) & (old[:, 2] > 6) & (old[:, 1] < 1.5 * old[:, 2]) & (old[:, 1] < 35)
    spill, area = moved & ~dilate(fabric, MARGIN), int(fabric.sum())
    missed = erode(fabric, MARGIN) & ~moved
    return Score(int(missed.sum()) / area, int(spill.sum()) / area, int(opening(spill & was_skin, 2).sum()))


def measure_garments(data: Path, out: Path | None, *, held_out: bool) -> None:
    outcomes: Counter[str] = Counter()
    notable = []
    for name in garments(data, held_out=held_out):
        fabric = load_photo(data / f"colourways/truth/{name}.png").pixels[..., 0] > 127
        for path in sorted(data.glob(f"colourways/images/{name}-*")):
            photo, context = open_photo(path)
            red, green, _ = np.median(photo.pixels[fabric], axis=0)
            result = recolored(photo, "#1f9a8c" if red > green else "#d0306a", context)
            found = score(photo.pixels, result.pixels, fabric)
            outcomes[f"{'in review' if context.doubts else 'delivered'}, {'clean' if found.is_clean else 'not'}"] += 1
            if context.doubts or not found.is_clean or found.skin:
                notable.append((path.stem, f"{found.missed:.1%}", f"{found.spilt:.1%}", found.skin, _codes(context)))
            if out:
                Image.fromarray(result.pixels).save(out / path.name, quality=92)
    print_table(("outcome", "photos"), sorted(outcomes.items()))
    print_table(("photo", "missed", "spilt", "skin-coloured pixels", "doubts"), notable)


def draw_products(data: Path, out: Path) -> None:
    """For each product, a strip of the photo and its five colours."""
    rows = []
    for name in PRODUCTS.split():
        photo, context = open_photo(next(data.glob(f"*/{name}.*")))
        versions = [photo, *(recolored(photo, color, context) for color in COLORS)]
        strip = np.hstack([shrink_to(flatten(version, (255, 255, 255)), 1280).pixels for version in versions])
        Image.fromarray(strip).save(out / f"{name}.jpg", quality=92)
        rows.append((name, context.confidence, _codes(context)))
    print_table(("product", "confidence", "doubts"), rows)


def _codes(context: Context) -> str:
    return ", ".join(sorted({Doubt.of(doubt).code for doubt in context.doubts}))


def main() -> None:
    parser = data_parser(__doc__)
    parser.add_argument("--out", type=Path, help="a folder for the results")
    parser.add_argument("--products", action="store_true", help="the products that are not garments; needs --out")
    parser.add_argument("--trained", action="store_true", help="the garments that were trained on")
    arguments = parser.parse_args()
    if arguments.out:
        arguments.out.mkdir(parents=True, exist_ok=True)
    if not arguments.products:
        measure_garments(arguments.data, arguments.out, held_out=not arguments.trained)
    elif arguments.out:
        draw_products(arguments.data, arguments.out)
    else:
        parser.error("--products needs --out")


if __name__ == "__main__":
    main()
