"""Boxes around the everyday things in a picture."""

import math

import cv2
import numpy as np
import onnxruntime

from photoagent_cli.backends.exported import load_exported
from photoagent_cli.backends.onnx import Model
from photoagent_cli.imaging.photo import Array, to_unit
from photoagent_cli.settings import Settings

# COCO's numbering, in which eleven classes were never labelled.
_NAMES = (
    "none, person, bicycle, car, motorcycle, airplane, bus, train, truck, boat, traffic light, fire hydrant, street "
    "sign, stop sign, parking meter, bench, bird, cat, dog, horse, sheep, cow, elephant, bear, zebra, giraffe, hat, "
    "backpack, umbrella, shoe, eye glasses, handbag, tie, suitcase, frisbee, skis, snowboard, sports ball, kite, "
    "baseball bat, baseball glove, skateboard, surfboard, tennis racket, bottle, plate, wine glass, cup, fork, "
    "knife, spoon, bowl, banana, apple, sandwich, orange, broccoli, carrot, hot dog, pizza, donut, cake, chair, "
    "couch, potted plant, bed, mirror, dining table, window, desk, toilet, door, tv, laptop, mouse, remote, "
    "keyboard, cell phone, microwave, oven, toaster, sink, refrigerator, blender, book, clock, vase, scissors, "
    "teddy bear, hair drier, toothbrush"
)
CLASSES = tuple(_NAMES.split(", "))

# It was trained on short edges from 480 to 800.
_AREA = 704 * 1056
_LONGEST_EDGE = 1333
_CELL = 32
CHANNELS = 256
_MEAN = np.array([0.485, 0.456, 0.406], np.float32)
_DEVIATION = np.array([0.229, 0.224, 0.225], np.float32)


def load_detector(model: str, settings: Settings) -> Model:
    return load_exported(model, settings, paired=False)


def detect_objects(pixels: Array, network: Model) -> dict[str, Array]:
    """For 8-bit pixels, 100 guesses: `chances` by class, and `boxes` as left, top, right and bottom in pixels."""
    height, width = pixels.shape[:2]
    scale = min(math.sqrt(_AREA / (width * height)), _LONGEST_EDGE / max(width, height))
    columns, rows = (max(round(side * scale / _CELL), 1) for side in (width, height))
    method = cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR
    picture = (to_unit(cv2.resize(pixels, (columns * _CELL, rows * _CELL), interpolation=method)) - _MEAN) / _DEVIATION
    # The outlining network runs next and needs as much working memory, so this one gives its own back.
    options = onnxruntime.RunOptions()
    options.add_run_config_entry("memory.enable_memory_arena_shrinkage", "cpu:0")
    batch = np.ascontiguousarray(picture.transpose(2, 0, 1)[None])
    chances, boxes = network.run(batch, _positions(rows, columns), options=options)
    centres, halves = boxes[:, :2], boxes[:, 2:] / 2
    corners = np.hstack([centres - halves, centres + halves]).clip(0, 1) * [width, height, width, height]
    return {"chances": chances[:, : len(CLASSES)], "boxes": corners}


def _positions(rows: int, columns: int) -> Array:
    """Each cell's place as sines and cosines: half the channels for its row, half for its column."""
    periods = 10_000 ** np.linspace(0, 1, CHANNELS // 4, endpoint=False)
    places = (np.indices((rows, columns)).reshape(2, -1).T + 1) / (rows, columns)
    angles = 2 * np.pi * places[..., None] / periods
    return np.stack([np.sin(angles), np.cos(angles)], axis=-1).reshape(-1, CHANNELS).astype(np.float32)
