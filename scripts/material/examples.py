"""Training examples: renders, garments and labelled photos, each with the published networks' passes over it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import cv2
import numpy as np
import yaml
from numpy.random import Generator

from benchmarks.recolor import PRODUCTS, garments
from benchmarks.split import object_of
from photoagent_cli.imaging.photo import Array
from photoagent_cli.vision.features import patch_features
from photoagent_cli.vision.material.networks import Parts
from photoagent_cli.vision.material.view import View, crop_parts, frame_subject, is_small
from photoagent_cli.vision.passes import VisionContext, resize_for_network
from photoagent_cli.vision.pointing import QUICK_SIDE, embed
from scripts.material.labels import Labelled, label_garment
from scripts.material.prompts import framed, label_photo
from scripts.material.renders import render
from scripts.material.scenes import BODY, TOP, dress_up, make_scene

# Those of scenes/ that show no person.
_BACKDROPS = (4, 8, 16, 18, 21, 35, 37, 43, 47, 50, 53)


@dataclass
class Example:
    # The thing shown, which all its examples share.
    name: str
    labels: Labelled
    # The three depths of DINOv2, side by side, over the whole picture.
    features: Array
    # SAM's, of the view.
    embeddings: list[Array]

    def view(self, parts: Parts) -> tuple[View, Array]:
        """The view, given the whole picture's parts, and its pixels' labels."""
        window, labels = _working_copy(self.labels)
        subject, parts = (labels.index > 0).astype(np.float32), crop_parts(parts, window, self.labels.index.shape)
        embeddings = [each.astype(np.float32) for each in self.embeddings]
        return View(window, labels.pixels, subject, parts, embeddings), labels.index


def observe(name: str, labels: Labelled, context: VisionContext) -> Example:
    window, small = _working_copy(labels)
    labels = small if is_small(window, labels.index.shape) else labels
    features = np.concatenate(patch_features(labels.pixels, context), axis=2, dtype=np.float16)
    embeddings = embed(_working_copy(labels)[1].pixels, context, QUICK_SIDE)
    return Example(name, labels, features, [each.astype(np.float16) for each in embeddings])


def _working_copy(labels: Labelled) -> tuple[tuple[slice, slice], Labelled]:
    window, size = frame_subject(labels.index > 0)
    index = cv2.resize(labels.index[window], size, interpolation=cv2.INTER_NEAREST_EXACT)
    return window, replace(labels, pixels=resize_for_network(labels.pixels[window], size), index=index)


class Sources:
    """Each method that takes a number makes the same named picture for the same number."""

    def __init__(self, data: Path, masks: Path, prompts: Path, context: VisionContext) -> None:
        self.data, self.masks, self.prompts, self.context = data, masks, prompts, context
        self.garments = garments(data, held_out=False)
        self.worn: Callable[[str], list[Labelled]] = cache(lambda name: label_garment(data, name))
        self.labelled: Callable[[str], Labelled] = cache(self._label)
        judged, prompted = {object_of(Path(name)) for name in PRODUCTS.split()}, sorted(prompts.glob("*.yaml"))
        self.photos = [path.stem for path in prompted if object_of(path) not in judged]
        # The benchmark's products serve only to fit the confidence.
        self.judged = [path.stem for path in prompted if object_of(path) in judged]
        pictures = (cv2.imread(data / f"scenes/clic_{number:02}.jpg", cv2.IMREAD_COLOR_RGB) for number in _BACKDROPS)
        self.backdrops = [resize_for_network(np.asarray(picture), (800, 800)) for picture in pictures]

    def render(self, number: int) -> tuple[str, Labelled]:
        random = np.random.default_rng(number)
        return f"render {number}", render(random, self._backdrop(random))

    def garment(self, number: int) -> tuple[str, Labelled]:
        random, name = np.random.default_rng(number), self.garments[number % len(self.garments)]
        source = self.worn(name)[number // len(self.garments) % 3]
        if number >= 2 * len(self.garments):
            if TOP in source.materials and random.random() < 0.4:
                legs = [other for other in self.garments if other[0] == name[0] and other[1:].startswith(("p", "sh"))]
                source = dress_up(source, self.worn(random.choice(legs))[random.integers(3)], random)
            source = make_scene(source, self._carried(random), self._backdrop(random), random)
        return name, source

    def photo(self, number: int) -> tuple[str, Labelled]:
        return self._vary(self.photos, number)

    def judged_photo(self, number: int) -> tuple[str, Labelled]:
        return self._vary(self.judged, number)

    def _vary(self, names: list[str], number: int) -> tuple[str, Labelled]:
        random, name = np.random.default_rng(number), names[number % len(names)]
        source = self.labelled(name)
        if number >= len(names):
            extra = self._carried(random) if BODY in source.materials else None
            source = make_scene(source, extra, self._backdrop(random), random)
        return name if name.startswith("clic") else object_of(Path(name)), source

    def _label(self, name: str) -> Labelled:
        prompts = yaml.safe_load((self.prompts / f"{name}.yaml").read_text("utf-8"))
        return label_photo(*framed(next(self.data.glob(f"*/{name}.*")), self.masks), prompts, self.context)

    def _carried(self, random: Generator) -> Labelled | None:
        return render(random, self.backdrops[0]) if random.random() < 0.12 else None

    def _backdrop(self, random: Generator) -> Array:
        top, left, side = *random.integers(300, size=2), random.integers(150, 500)
        return self.backdrops[random.integers(len(self.backdrops))][top : top + side, left : left + side]
