"""The training set: labelled photos as they are, reframed, and cut out and composed; and renders."""

import zlib
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np

from benchmarks.split import object_of, photos
from photoagent_cli.imaging.morphology import bounding_window, dilate, erode
from photoagent_cli.imaging.photo import Array, from_unit, to_unit
from photoagent_cli.imaging.planes import nearby_mean
from scripts.cutout.composites import Composer
from scripts.cutout.drawings import Drawing
from scripts.cutout.flats import draw_flat, mock_up
from scripts.cutout.listings import ListingComposer
from scripts.cutout.lookalikes import draw_screen, draw_sign, draw_tin, dress
from scripts.cutout.overlays import print_overlays
from scripts.cutout.staging import stage_product

LONGEST_SIDE = 1280
# The photos of scenes/ that have no subject of their own.
_SCENERY = (4, 6, 16, 18, 25, 35, 37, 39, 43, 45, 47, 50, 53)


@dataclass(frozen=True)
class Example:
    pixels: Array
    mask: Array
    # The object shown, so that cross-validation can leave out all its pictures.
    group: str
    # What grass or leaves hide of the subject. It is known only in a composite.
    hidden: Array | None = None

    @property
    def is_composite(self) -> bool:
        return self.hidden is not None


def read_photo(path: Path) -> Array:
    pixels = cv2.imread(str(path), cv2.IMREAD_COLOR_RGB)
    scale = LONGEST_SIDE / max(pixels.shape)
    return cv2.resize(pixels, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA) if scale < 1 else pixels


def is_render(number: int) -> bool:
    return number % 5 < 2


def is_listing(number: int) -> bool:
    return number % 3 == 0


def is_lookalike(number: int) -> bool:
    return number % 6 == 1


class Examples:
    """Example `n` is always the same: first each labelled photo, then variations without end."""

    def __init__(self, data: Path, labels: Path, fonts: Path) -> None:
        self.labels, self.fonts = labels, sorted(fonts.rglob("*.tt[fc]"))
        shots = photos(data, held_out=False, folders=("shots", "products"))
        shots += sorted((data / "scenes").iterdir()) + sorted((data / "colourways" / "images").iterdir())
        self.labelled = [path for path in shots if (labels / f"{path.stem}.png").exists()]
        self.subjects = self.labelled + photos(data, held_out=False, folders=("cutouts",))
        self.scenes = [data / "scenes" / f"clic_{number:02}.jpg" for number in _SCENERY]
        self.in_scenes = [path for path in self.labelled if path.stem.startswith(("dreambooth", "unsplash", "clic"))]

    def __getitem__(self, number: int) -> Example:
        if number < len(self.labelled):
            path = self.labelled[number]
            return Example(read_photo(path), self._mask(path), object_of(path))
        composer = Composer(np.random.default_rng(number))
        if is_lookalike(number):
            return self._imitate(number, composer)
        if not is_listing(number):
            return self._vary(number, composer)
        is_set = composer.chance(0.75)
        example = self._set_up(number, ListingComposer(composer.random)) if is_set else self._vary(number, composer)
        if is_set and composer.chance(0.88):
            return example
        return replace(example, pixels=print_overlays(composer, example.pixels, example.mask, self.fonts))

    def _imitate(self, number: int, composer: Composer) -> Example:
        maker, group = ListingComposer(composer.random), f"lookalike {number}"
        scene = self._scene(_choose(self.in_scenes, composer))
        is_mock_up = composer.chance(0.45)
        if composer.chance(0.36):
            # A product's photo in a plain margin is a padded photo, whose subject is the product.
            view = _choose(self.scenes if is_mock_up or composer.chance(0.5) else self.in_scenes, composer)
            subject = draw_screen(maker, read_photo(view))
        elif composer.chance(0.5):
            group, subject = self._pick_subject(number, composer)
            subject = dress(maker, subject, scene)
        else:
            subject = draw_sign(maker, self.fonts) if composer.chance(0.5) else draw_tin(maker)
        if is_mock_up:
            pixels, mask = mock_up(composer, [subject])
            return Example(pixels, mask, group, np.zeros_like(mask))
        pixels, mask, hidden = composer.compose([subject], scene, lambda: self._draw(composer))
        return Example(pixels, mask, group, hidden)

    def _set_up(self, number: int, composer: ListingComposer) -> Example:
        if is_render(number) and composer.chance(0.7):
            on_podium = composer.chance(0.5)
            return self._render(number, Composer(composer.random) if on_podium else composer, on_podium=on_podium)
        is_flat = composer.chance(0.1)
        group, subject = (f"flat {number}", draw_flat(composer)) if is_flat else self._pick_subject(number, composer)
        pixels, mask = composer.arrange(subject, self._scene(_choose(self.in_scenes, composer)))
        return Example(pixels, mask, group, np.zeros_like(mask))

    def _render(self, number: int, composer: Composer, *, on_podium: bool = False) -> Example:
        scenes = [self._scene(_choose(self.in_scenes, composer)) for _ in range(3)]
        pixels, mask = stage_product(composer, scenes, on_podium=on_podium)
        return Example(pixels, mask, f"render {number}", np.zeros_like(mask))

    def _vary(self, number: int, composer: Composer) -> Example:
        if is_render(number):
            return self._render(number, composer)
        if number % 25 == 2:
            pixels, mask = mock_up(composer, [draw_flat(composer) for _ in range(1 + composer.chance(0.25))])
            return Example(pixels, mask, f"mock-up {number}", np.zeros_like(mask))
        if number % 25 == 3:
            group, subjects = f"flat {number}", [draw_flat(composer)]
        elif composer.chance(0.4):
            path = _choose(self.in_scenes, composer)
            return Example(*composer.reframe(read_photo(path), self._mask(path)), object_of(path))
        else:
            group, *subjects = self._pick_subject(number, composer)
        while len(subjects) < 3 and composer.chance(0.2):
            subjects.append(subjects[0] if composer.chance(0.5) else self._draw(composer))
        scene = self._scene(_choose(self.scenes if composer.chance(0.25) else self.in_scenes, composer))
        pixels, mask, hidden = composer.compose(subjects, scene, lambda: self._draw(composer))
        return Example(pixels, mask, group, hidden)

    def _pick_subject(self, number: int, composer: Composer) -> tuple[str, Array]:
        """Its group, and its RGBA."""
        if composer.chance(0.2):
            return f"drawing {number}", self._draw(composer)
        path = _choose(self.subjects, composer)
        while (subject := self.subject(path)) is None:
            path = _choose(self.subjects, composer)
        return object_of(path), subject

    def _draw(self, composer: Composer) -> Array:
        return Drawing(composer.random, read_photo(_choose(self.scenes, composer))).draw()

    def _mask(self, path: Path) -> Array:
        return cv2.imread(str(self.labels / f"{path.stem}.png"), cv2.IMREAD_GRAYSCALE)

    def subject(self, path: Path) -> Array | None:
        """RGBA, with none of the old background in its rim. None if the frame cuts much of it off."""
        if path.parent.name == "cutouts":
            layer = cv2.cvtColor(cv2.imread(str(path), cv2.IMREAD_UNCHANGED), cv2.COLOR_BGRA2RGBA)
            # Their soft shadows are no part of them.
            pixels, mask = layer[..., :3], layer[..., 3] * dilate(layer[..., 3] > 240, 1.5)
        else:
            pixels, mask = read_photo(path), self._mask(path)
            if np.mean(np.concatenate([mask[2], mask[-3], mask[:, 2], mask[:, -3]])) > 12:
                return None
        window = bounding_window(mask > 0, 4)
        pixels, mask = pixels[window], np.ascontiguousarray(mask[window])
        core = erode(mask > 240, 1.5)
        inner = from_unit(nearby_mean(to_unit(pixels), core + 1e-3 * (mask > 200), reach=0.05), np.uint8)
        return np.dstack([np.where(core[..., None], pixels, inner), mask])

    def _scene(self, path: Path) -> Array:
        """The broadest strip of a photo that its subject leaves free."""
        pixels = read_photo(path)
        if path in self.scenes:
            return pixels
        rows, columns = bounding_window(self._mask(path) > 0, 16)
        strips = pixels[: rows.start], pixels[rows.stop :], pixels[:, : columns.start], pixels[:, columns.stop :]
        strip = max(strips, key=lambda strip: min(strip.shape[:2]))
        return strip if min(strip.shape[:2]) > 100 else read_photo(self.scenes[zlib.crc32(path.name.encode()) % 13])


def _choose(paths: list[Path], composer: Composer) -> Path:
    """An object with many photos is drawn only a little more often than one with few."""
    counts = Counter(map(object_of, paths))
    weights = np.array([counts[object_of(path)] ** -0.6 for path in paths])
    return paths[composer.random.choice(len(paths), p=weights / weights.sum())]
