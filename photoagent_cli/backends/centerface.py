"""Faces and their five landmarks, by CenterFace (Xu et al. 2019)."""

from pathlib import Path

import cv2
import numpy as np
import onnx

from photoagent_cli.backends.onnx import load_model
from photoagent_cli.imaging.photo import Array
from photoagent_cli.settings import Settings

_STRIDE = 4
_CELL = 32
_LEAST_SCORE = 0.3


def detect_faces(pixels: Array, scale: float, model: str, settings: Settings) -> Array:
    """Look at 8-bit pixels at `scale` times their size. Each row is a face: its score, then seven points as x and y
    in the given pixels: the box's two corners, the eyes, the nose and the corners of the mouth."""
    size = np.array(pixels.shape[1::-1])
    width, height = np.maximum(np.rint(size * scale), 1).astype(int).tolist()
    small = cv2.resize(pixels, (width, height), interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC)
    padded = cv2.copyMakeBorder(small, 0, -height % _CELL, 0, -width % _CELL, cv2.BORDER_CONSTANT)
    outputs = load_model(model, settings, _for_any_size).run(cv2.dnn.blobFromImage(padded))
    heat, log_sizes, offsets, landmarks = (output[0] for output in outputs)
    rows, columns = np.nonzero((heat[0] >= _LEAST_SCORE) & (heat[0] == cv2.dilate(heat[0], np.ones((3, 3)))))
    # The network gives y before x.
    sizes = np.exp(log_sizes[::-1, rows, columns].T) * _STRIDE
    corners = (np.column_stack([columns, rows]) + offsets[::-1, rows, columns].T + 0.5) * _STRIDE - sizes / 2
    marks = landmarks[:, rows, columns].T.reshape(-1, 5, 2)[..., ::-1] * sizes[:, None] + corners[:, None]
    points = np.concatenate([corners[:, None], (corners + sizes)[:, None], marks], axis=1) * size / (width, height)
    return np.column_stack([heat[0, rows, columns], points.reshape(-1, 14)])


def _for_any_size(path: Path) -> bytes:
    """The published graph fixes the picture's size, and lists its weights as inputs, which stops optimisation."""
    model = onnx.load(path)
    del model.graph.input[1:]
    for tensor in (*model.graph.input, *model.graph.output):
        for axis in (0, 2, 3):
            tensor.type.tensor_type.shape.dim[axis].Clear()
    model.ir_version = max(model.ir_version, 4)
    return bytes(model.SerializeToString())
