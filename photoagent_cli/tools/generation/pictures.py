"""Generated pictures: backdrops, new pictures, and repainted photos. Each function may raise RemoteError."""

import hashlib
import json
from collections.abc import Callable
from dataclasses import replace

import cv2
import numpy as np

from photoagent_cli.backends.remote import images
from photoagent_cli.backends.remote.client import Client
from photoagent_cli.backends.remote.failures import StatusError
from photoagent_cli.errors import PhotoError, RemoteError
from photoagent_cli.imaging.decode import decode
from photoagent_cli.imaging.geometry import crop, resize
from photoagent_cli.imaging.photo import Array, Mask, Metadata, Photo, from_unit, to_unit
from photoagent_cli.tools.apply import blend_through
from photoagent_cli.tools.context import Context
from photoagent_cli.tools.fields import aspect_ratio
from photoagent_cli.tools.generation.choice import generation_backend
from photoagent_cli.tools.generation.sizes import Canvas, Edges, centred, custom_size, standard_size
from photoagent_cli.tools.generation.uploads import bare_file, thumbnail, visible_pixels

# IPTC DigitalSourceType terms.
GENERATED = "trainedAlgorithmicMedia"
PARTLY_GENERATED = "compositeWithTrainedAlgorithmicMedia"

_LARGEST_REPLY_MEGAPIXELS = 40
# Mean difference, out of 255, up to which a reply still shows the scene that was sent.
_SAME_SCENE = 20


def generate_backdrop(prompt: str, context: Context) -> Photo:
    """One square picture for the whole batch, whatever the photos' shapes."""
    scene = (
        f"A photograph of an empty scene, as the backdrop for a subject that will be added later: {prompt}. "
        "Eye level, with clear space in the middle and an even surface in front. No people, products or text."
    )
    return generate_picture(scene, "1:1", 0, context)


def generate_picture(prompt: str, aspect: str, index: int, context: Context) -> Photo:
    """`index` tells apart several pictures from one prompt."""
    ratio = aspect_ratio(aspect)

    def order(client: Client, model: str) -> bytes:
        images.moderate(client, "the prompt", text=prompt)
        try:
            return images.generate(client, model, prompt, custom_size(ratio))
        except StatusError as error:
            # A rejected request is not billed.
            if not (error.is_rejection and error.mentions("size")):
                raise
        return images.generate(client, model, prompt, standard_size(ratio))

    picture = _buy(["generate", prompt, ratio, index], order, context, per_photo=False)
    return replace(crop(picture, centred(ratio, picture.size)), metadata=Metadata(source_type=GENERATED))


def repaint(photo: Photo, prompt: str, context: Context, mask: Mask | None = None) -> Photo:
    """Redraw the photo as `prompt` says, or only what `mask` covers: then no other pixel changes.

    Size, depth, alpha and the subject mask are kept.
    """
    if mask is not None and not mask.any():
        return photo
    window = (0, 0, *photo.size) if mask is None else _surroundings(mask)
    area = np.s_[window[1] : window[3], window[0] : window[2]]
    part = crop(Photo(photo.pixels, photo.alpha), window)
    painted = _repainted(part, prompt, None if mask is None else mask[area], context)
    if photo.pixels.dtype != np.uint8:
        painted = painted.astype(np.uint16) * np.uint16(257)
    if mask is None:
        return with_generated_content(photo.with_pixels(painted))
    pixels = photo.pixels.copy()
    pixels[area] = blend_through(part.pixels, painted, mask[area])
    return with_generated_content(photo.with_pixels(pixels))


def with_generated_content(photo: Photo) -> Photo:
    """Mark a photo that now holds some generated pixels."""
    if photo.metadata.source_type == GENERATED:
        return photo
    return replace(photo, metadata=replace(photo.metadata, source_type=PARTLY_GENERATED))


def _repainted(part: Photo, prompt: str, mask: Mask | None, context: Context) -> Array:
    """The model's version of `part`, at its size, in 8 bits."""
    canvas = Canvas.around(part.size)
    sent = visible_pixels(resize(part, canvas.inner_size))
    hole = None if mask is None else _hole(mask, canvas)

    def order(client: Client, model: str) -> bytes:
        images.moderate(client, "the prompt or the photo", text=prompt, jpegs=[thumbnail(Photo(sent))])
        mask_png = None if hole is None else _mask_file(canvas.pad(hole))
        return images.edit(client, model, prompt, canvas.size, bare_file(canvas.pad(sent), "png"), mask_png)

    where = None if mask is None else hashlib.sha256(np.ascontiguousarray(mask).data).hexdigest()
    shown = hashlib.sha256(np.ascontiguousarray(sent).data).hexdigest()
    reply = _buy(["repaint", prompt, shown, where], order, context, per_photo=True)
    if abs(reply.width / reply.height * canvas.size[1] / canvas.size[0] - 1) > 0.01:
        context.doubts.append(
            f"the image model returned {reply.width}x{reply.height} for {canvas.size[0]}x{canvas.size[1]}, "
            "so its picture was stretched to fit"
        )
    painted = visible_pixels(crop(resize(reply, canvas.size), canvas.inner))
    if hole is not None:
        painted = _matched(painted, sent, hole, context)
    return resize(Photo(painted), part.size).pixels


def _buy(request: list[object], order: Callable[[Client, str], bytes], context: Context, *, per_photo: bool) -> Photo:
    settings = context.settings
    key = json.dumps([generation_backend(settings).fingerprint, *request])

    def buy() -> bytes:
        client = Client(settings, context.emit, context.checkpoint)
        data = order(client, str(settings.image_model))
        # Checked before it is kept, so that the next run does not find an unreadable or flagged picture.
        images.moderate(client, "the generated picture", jpegs=[thumbnail(_decoded(data))])
        return data

    return _decoded(context.paid(key, buy, per_photo=per_photo))


def _decoded(data: bytes) -> Photo:
    try:
        return decode(data, max_megapixels=_LARGEST_REPLY_MEGAPIXELS).frames[0]
    except PhotoError as error:
        raise RemoteError(f"The image model's reply is not a usable picture: {error}") from error


def _surroundings(mask: Mask) -> Edges:
    """The masked area with enough around it to continue; the whole of a large photo would come back soft."""
    left, top, width, height = cv2.boundingRect(mask)
    margin = max(max(width, height) // 2, (1024 - max(width, height)) // 2)
    right, bottom = min(left + width + margin, mask.shape[1]), min(top + height + margin, mask.shape[0])
    return max(left - margin, 0), max(top - margin, 0), right, bottom


def _hole(mask: Mask, canvas: Canvas) -> Mask:
    """Every pixel that the mask touches, at the size that is sent."""
    touched = cv2.compare(mask, np.zeros_like(mask), cv2.CMP_GT).reshape(mask.shape)
    return np.where(cv2.resize(touched, canvas.inner_size, interpolation=cv2.INTER_AREA), np.uint8(255), np.uint8(0))


def _mask_file(hole: Mask) -> bytes:
    rgba = np.zeros((*hole.shape, 4), np.uint8)
    rgba[..., 3] = 255 - hole
    return bare_file(rgba, "png")


def _matched(painted: Array, sent: Array, hole: Mask, context: Context) -> Array:
    """Models redraw the whole picture and shift its tone. The rim around the hole tells by how much."""
    rim = cv2.dilate(hole, np.ones((49, 49), np.uint8)) > hole
    if not rim.any():
        return painted
    # Blurred, so that redrawn grain does not count as another scene.
    drift = cv2.blur(sent, (9, 9))[rim].astype(np.float32) - cv2.blur(painted, (9, 9))[rim]
    shift = np.median(drift, axis=0)
    if np.abs(drift - shift).mean() > _SAME_SCENE or np.abs(shift).max() > 2 * _SAME_SCENE:
        context.doubts.append("the image model also redrew what lies around the filled area, so a seam may show")
        return painted
    return from_unit(to_unit(painted) + shift / 255, np.uint8)
