"""Train the cut-out's networks: `python -m scripts.cutout.train DATA LABELS FONTS`.

It needs PyTorch, transformers, embreex and about 30 GB of memory.
"""

import argparse
import zlib
from pathlib import Path

import numpy as np
import torch

from photoagent_cli.settings import load_settings
from photoagent_cli.tools.context import Context
from photoagent_cli.vision.coarse import CoarseLogits, subject_window
from photoagent_cli.vision.features import patch_features
from photoagent_cli.vision.outline import outline_input
from photoagent_cli.vision.saliency import AIDED_SIDE, U2NET, salient_logits
from scripts.cutout.calibrate import Case, calibrate
from scripts.cutout.coarse import Sample, train_fusion, train_objectness
from scripts.cutout.decoder import SubjectDecoder, decoder_target, train_decoder
from scripts.cutout.examples import Example, Examples, is_listing, is_lookalike
from scripts.cutout.refinement import refinement_example, train_refinement, unaided_example

# One object in so many is kept from the decoder and the refinement, and the confidence is fitted on those.
CALIBRATION_SHARE = 7
UNAIDED_SHARE = 9


def is_for_calibration(example: Example) -> bool:
    return zlib.crc32(example.group.encode()) % CALIBRATION_SHARE == 0


def train_outlines(
    samples: list[Sample], coarse: list[CoarseLogits], steps: int, resume: bool, context: Context
) -> list[Case]:
    inputs, taught = [], []
    for sample, logits in zip(samples, coarse, strict=True):
        example = sample.example
        window = subject_window(logits, example.mask.shape)
        planes = outline_input(example.pixels, logits, sample.depths[-1].astype(np.float32), window, context)
        inputs.append([each.astype(np.float16) for each in planes])
        if not is_for_calibration(example):
            # A real photo is drawn half as often again.
            taught += [(inputs[-1], decoder_target(example.mask[window]))] * (2 if example.is_composite else 3)
    decoder = SubjectDecoder()
    if resume:
        decoder.load()
    train_decoder(decoder, taught, steps)
    decoder.save(inputs[0])
    return [(s.example, logits, decoder.outline(i)) for s, logits, i in zip(samples, coarse, inputs, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds shots/, products/, cutouts/ and scenes/")
    parser.add_argument("labels", type=Path, help="masks named as their photos, from scripts.cutout.label")
    parser.add_argument("fonts", type=Path, help="a folder of TrueType fonts, such as DejaVu and Noto CJK")
    parser.add_argument("--examples", type=int, default=2400)
    parser.add_argument("--steps", type=int, default=4500, help="of the decoder, and of the refinement")
    parser.add_argument("--resume", action="store_true", help="start from the shipped weights")
    arguments, context = parser.parse_args(), Context(load_settings())
    torch.manual_seed(0)
    source = Examples(arguments.data, arguments.labels, arguments.fonts)
    samples = [
        Sample(
            example,
            salient_logits(example.pixels, U2NET, context, AIDED_SIDE),
            np.stack(patch_features(example.pixels, context)).astype(np.float16),
        )
        for example in map(source.__getitem__, range(arguments.examples))
    ]
    # A view on a screen would teach objectness, which judges each patch alone, that scenery is a thing.
    plain = [sample for number, sample in enumerate(samples) if not is_lookalike(number)]
    coarse = train_fusion(samples, train_objectness(plain, arguments.resume), arguments.resume)
    cases = train_outlines(samples, coarse, arguments.steps, arguments.resume, context)
    del samples, plain
    examples = []
    for number, case in enumerate(cases):
        # Listing photos and their look-alikes teach the refinement to keep bits of real backdrops.
        is_left_out = number >= len(source.labelled) and (is_listing(number) or is_lookalike(number))
        if not (is_for_calibration(case[0]) or is_left_out):
            examples += [refinement_example(*case)] * (2 if number < len(source.labelled) else 1)
            examples += [unaided_example(case[0], case[1].salient)] if number % UNAIDED_SHARE == 0 else []
    train_refinement(examples, arguments.steps, arguments.resume)
    calibrate([case for case in cases if is_for_calibration(case[0])])


if __name__ == "__main__":
    main()
