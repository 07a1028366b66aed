"""Train the networks that select a material, and write them into the package.

    python -m scripts.material.train DATA MASKS PROMPTS WORK [--resume] [STAGE...]

It needs PyTorch, transformers, embreex and scikit-learn. MASKS holds each photo's cut-out as NAME.png, and PROMPTS its
NAME.yaml in the format that `prompts.py` gives. Each stage leaves its results in WORK, and goes on from any it finds.
"""

import argparse
import pickle
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import onnx
import torch

from photoagent_cli.backends.exported import GRAPHS
from photoagent_cli.imaging.photo import Array
from photoagent_cli.settings import Settings, load_settings
from photoagent_cli.tools.context import Context
from photoagent_cli.vision.material.networks import MATERIAL_DECODER, OUTLINE_GRAPH, PARTS_GRAPH, outline_input
from scripts.cutout.dice import Dice
from scripts.graphs.export import halve_weights, load_weights, trace
from scripts.material.calibrate import calibrate
from scripts.material.decoder import MaterialDecoder, decoder_input, decoder_target, train_decoder
from scripts.material.examples import Example, Sources, observe
from scripts.material.outline import PLANES, OutlineNetwork, cut_crops, train_outline
from scripts.material.parts import predict_parts, train_parts
from scripts.material.queries import Query, ask, materials_to_ask

# How many examples each method of `Sources` makes.
COUNTS = {"garment": 300, "render": 1500, "photo": 730, "judged_photo": 120}
STEPS = {"parts": 3000, "decoder": 4000, "outline": 10000}
_FOLDS = 3
_DECODER_GRAPH = GRAPHS / f"{MATERIAL_DECODER}.onnx"
_Network = TypeVar("_Network", bound=torch.nn.Module)


def is_for_calibration(path: Path, name: str) -> bool:
    """The decoder and the outline never see these: the benchmark's products, and a tenth of garments and renders."""
    return path.stem.startswith("judged") or (not path.stem.startswith("photo") and zlib.crc32(name.encode()) % 10 == 0)


def read(path: Path) -> Any:
    return pickle.loads(path.read_bytes())


class Training:
    def __init__(self, work: Path, resume: bool) -> None:
        self.work, self.resume, self.random = work, resume, np.random.default_rng()
        # Tuning takes smaller steps, so that what the shipped weights know stays.
        self.pace = 0.3 if resume else 1

    def make_examples(self, sources: Sources) -> None:
        for source, count in COUNTS.items():
            for number in range(count):
                if not (path := self.work / f"{source}-{number:04}.example").exists():
                    path.write_bytes(pickle.dumps(observe(*getattr(sources, source)(number), sources.context)))

    def fit_parts(self, steps: int) -> None:
        """Later stages learn from parts by a network that has not seen the thing, which errs as it will in use."""
        examples: dict[Path, Example] = {path: read(path) for path in sorted(self.work.glob("*.example"))}
        folds = {
            path: _FOLDS if path.stem.startswith("judged") else zlib.crc32(example.name.encode()) % _FOLDS
            for path, example in examples.items()
        }
        for fold in range(_FOLDS + 1):
            taught = [example for path, example in examples.items() if folds[path] not in (fold, _FOLDS)]
            own_steps = steps if fold == _FOLDS else steps // 3
            network = train_parts(taught, own_steps, self.random, PARTS_GRAPH if self.resume else None)
            for path in (path for path in examples if folds[path] == fold):
                path.with_suffix(".parts").write_bytes(pickle.dumps(predict_parts(network, examples[path])))
        export(network, torch.zeros(2, 2, 1152), (0, 1), PARTS_GRAPH)

    def fit_decoder(self, steps: int) -> None:
        rows = []
        for path, number in self.questions():
            if query := self.ask(path, number):
                rows.append([*decoder_input(query, query.seed.evidence(query.view)), decoder_target(query)])
        decoder = self.resumed(MaterialDecoder(), _DECODER_GRAPH)
        train_decoder(decoder, rows, steps, 1e-3 * self.pace, self.random)
        self.store(decoder)
        decoder.save(rows[0][:-1])

    def fit_outline(self, steps: int) -> None:
        decoder = self.resumed(MaterialDecoder(), _DECODER_GRAPH)
        network = self.resumed(OutlineNetwork(), OUTLINE_GRAPH)
        questions = list(self.questions())

        def draw() -> list[Array]:
            if not (query := self.ask(*questions[self.random.integers(len(questions))])):
                return []
            evidence = query.seed.evidence(query.view)
            planes = outline_input(decoder.region(decoder_input(query, evidence)), evidence)
            return cut_crops(query, planes, self.random)

        train_outline(network, draw, steps, 4e-3 * self.pace, self.random)
        self.store(network)
        export(network, torch.zeros(1, PLANES, 32, 32), (2, 3), OUTLINE_GRAPH)

    def fit_confidence(self, settings: Settings) -> None:
        """On true subjects: the cut-out has a confidence of its own."""
        questions = self.questions(for_calibration=True)
        asked = (ask(read(path.with_suffix(".example")), read(path), number) for path, number in questions)
        calibrate(filter(None, asked), settings)

    def questions(self, *, for_calibration: bool = False) -> Iterator[tuple[Path, int]]:
        """Examples, each with the number of a material in it."""
        for path in sorted(self.work.glob("*.parts")):
            example = read(path.with_suffix(".example"))
            if is_for_calibration(path, example.name) == for_calibration:
                yield from ((path, number) for number in materials_to_ask(example)[: 1 if for_calibration else 2])

    def ask(self, path: Path, number: int) -> Query | None:
        return ask(read(path.with_suffix(".example")), read(path), number, Dice(self.random))

    def resumed(self, network: _Network, graph: Path) -> _Network:
        if (path := self.work / f"{type(network).__name__}.pt").exists():
            network.load_state_dict(torch.load(path))
        elif self.resume:
            load_weights(network, graph)
        return network.eval()

    def store(self, network: torch.nn.Module) -> None:
        torch.save(network.state_dict(), self.work / f"{type(network).__name__}.pt")


def export(network: torch.nn.Module, example: torch.Tensor, free_axes: tuple[int, int], path: Path) -> None:
    model = trace(network, {"input": example}, ["output"], {"input": free_axes})
    halve_weights(model)
    for node in model.graph.node:
        node.name = node.doc_string = ""
    onnx.save(model, path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("data", "masks", "prompts", "work"):
        parser.add_argument(name, type=Path)
    parser.add_argument("stages", nargs="*", default=["examples", *STEPS, "confidence"])
    parser.add_argument("--share", type=float, default=1, help="of each stage's usual steps")
    parser.add_argument("--resume", action="store_true", help="start from the shipped weights")
    arguments, context = parser.parse_args(), Context(load_settings())
    arguments.work.mkdir(exist_ok=True)
    training = Training(arguments.work, arguments.resume)
    for stage in arguments.stages:
        if stage == "examples":
            training.make_examples(Sources(arguments.data, arguments.masks, arguments.prompts, context))
        elif stage == "confidence":
            training.fit_confidence(context.settings)
        else:
            getattr(training, f"fit_{stage}")(round(arguments.share * STEPS[stage]))


if __name__ == "__main__":
    main()
