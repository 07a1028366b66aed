"""What a cut-out network sees, before any refinement."""

from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from photoagent_cli.backends import onnx
from photoagent_cli.imaging.photo import Array, to_unit
from photoagent_cli.settings import Settings
from photoagent_cli.tools.subject.choice import DEFAULT_MODEL

# Written by scripts/quantize_u2net.py.
QUANTIZED_U2NET = Path(__file__).with_name("u2net-8bit.onnx")
_U2NET_SIZE = (320, 320)
_MEAN = np.array([0.485, 0.456, 0.406], np.float32)
_DEVIATION = np.array([0.229, 0.224, 0.225], np.float32)


def predict(pixels: Array, model: str, settings: Settings) -> Array:
    """For 8-bit pixels, the chance from 0 to 1 that each place is the subject, at a size of the model's choosing."""
    if model == DEFAULT_MODEL:
        return u2net_prediction(pixels, settings)
    # rembg rounds down to 8 bits, which leaves the surest places just short of 1.
    return np.minimum(rembg_prediction(pixels, model, settings) * np.float32(255 / 253), 1)


def u2net_prediction(pixels: Array, settings: Settings) -> Array:
    """Unlike rembg's result this is not stretched to fill 0 to 1, so a photo with no subject stays low."""
    model = onnx.load_quantized(DEFAULT_MODEL, settings, QUANTIZED_U2NET)
    prediction: Array = model.run(u2net_input(pixels))[0][0, 0]
    return prediction


def u2net_input(pixels: Array) -> Array:
    """rembg's own preparation, without the seconds that importing it takes."""
    small = np.asarray(Image.fromarray(pixels).resize(_U2NET_SIZE, Image.Resampling.LANCZOS), np.float32)
    normalised = (small / max(small.max(), 1) - _MEAN) / _DEVIATION
    return np.ascontiguousarray(normalised.transpose(2, 0, 1)[None])


def rembg_prediction(pixels: Array, model: str, settings: Settings) -> Array:
    session = onnx.load_weights(model, settings, lambda *paths: _rembg_session(model, paths), kind="rembg")
    with onnx.running:
        # The clothes model gives one mask for each garment.
        masks = session.predict(Image.fromarray(pixels))
    return to_unit(np.maximum.reduce([np.asarray(mask.convert("L")) for mask in masks]))


def _rembg_session(model: str, paths: tuple[Path, ...]) -> Any:
    """rembg's session on files that have passed our checksum. Left alone, it would download its own."""
    from rembg.sessions import sessions

    files = paths if len(paths) > 1 else paths[0]
    checked = type("Session", (sessions[model],), {"download_models": staticmethod(lambda **_: files)})
    return checked(model, onnx.session_options(), providers=onnx.providers())
