"""What stands out in a picture, as U2-Net or another of rembg's models sees it."""

from pathlib import Path
from typing import Any

import cv2
import numpy as np
from PIL import Image

from photoagent_cli.backends import onnx
from photoagent_cli.backends.exported import GRAPHS
from photoagent_cli.imaging.photo import Array, to_unit
from photoagent_cli.settings import Settings
from photoagent_cli.vision.passes import VisionContext, cached_pass, imagenet_batch, resize_for_network

U2NET = "u2net"
U2NET_GRAPH = GRAPHS / "u2net.onnx"
_U2NET_SIZE = (320, 320)
# What the 8-bit graph sees: on its own, and where features and SAM will correct it.
_SIDE, AIDED_SIDE = 256, 192
_LEAST_PROBABILITY = 1e-5


def salient_logits(pixels: Array, model: str, context: VisionContext, side: int = _SIDE) -> Array:
    """Logits that span 8-bit pixels, at a size of the model's choosing. Unlike rembg's masks, U2-Net's are not
    stretched to fill 0 to 1, so a photo with no subject stays low. `side` is for U2-Net alone."""
    # A GPU runs the published graph, which takes one size.
    side = _U2NET_SIZE[0] if len(onnx.providers()) > 1 else side
    picture = resize_for_network(pixels, (side, side)) if model == U2NET else pixels

    def run() -> dict[str, Array]:
        if model == U2NET:
            network = onnx.load_quantized(U2NET, context.settings, U2NET_GRAPH)
            mask = network.run(u2net_input(picture, side))[0][0, 0]
        else:
            # rembg rounds down to 8 bits, which leaves the surest places just short of 1.
            mask = rembg_mask(picture, model, context.settings) * np.float32(255 / 253)
        mask = mask.clip(_LEAST_PROBABILITY, 1 - _LEAST_PROBABILITY)
        return {"logits": np.log(mask / (1 - mask)).astype(np.float16)}

    logits = cached_pass(model, picture, context, run)["logits"].astype(np.float32)
    return cv2.resize(logits, _U2NET_SIZE) if model == U2NET else logits


def u2net_input(pixels: Array, side: int = _U2NET_SIZE[0]) -> Array:
    """U2-Net was trained on pictures scaled so that their brightest value is white."""
    small = resize_for_network(pixels, (side, side))
    return imagenet_batch(small, white=max(int(small.max()), 1))


def rembg_mask(pixels: Array, model: str, settings: Settings) -> Array:
    """rembg's own result, from 0 to 1. Importing rembg takes seconds."""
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
