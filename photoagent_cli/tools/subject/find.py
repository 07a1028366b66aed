"""The subject's mask, from whichever source the step names."""

from pathlib import Path

import numpy as np

from photoagent_cli.errors import PhotoError
from photoagent_cli.imaging.blending import flatten
from photoagent_cli.imaging.decode import load_photo
from photoagent_cli.imaging.geometry import resize_mask
from photoagent_cli.imaging.photo import Mask, Photo, to_8bit
from photoagent_cli.tools.context import Context
from photoagent_cli.tools.declaration import SubjectParams
from photoagent_cli.tools.subject.choice import model_name
from photoagent_cli.tools.subject.confidence import NO_SUBJECT
from photoagent_cli.tools.subject.cutout import cut_out
from photoagent_cli.tools.subject.fields import window_around


def find_subject(photo: Photo, params: SubjectParams, context: Context) -> Mask:
    """Where nothing is found, the whole picture is the subject: the photo waits for review, and is not blank."""
    if params.mask:
        return read_mask(params.mask, photo.size, context.settings.max_megapixels)
    if params.target:
        from photoagent_cli.tools.finding.find import find_things

        mask = find_things(photo, params.target, context)
    elif photo.alpha is not None and _is_cut_out(alpha := to_8bit(photo.alpha)):
        return alpha
    else:
        mask, doubts = cut_out(to_8bit(flatten(photo, (255, 255, 255)).pixels), model_name(params), context)
        context.doubts += doubts if mask.any() else [NO_SUBJECT]
    return mask if mask.any() else np.full_like(mask, 255)


def read_mask(path: Path, size: tuple[int, int], max_megapixels: float) -> Mask:
    """A mask file's transparency if it has any, or else its lightness, for a picture of `size`."""
    try:
        drawn = load_photo(path, max_megapixels=max_megapixels)
    except (PhotoError, OSError) as error:
        raise PhotoError(f"cannot read the mask {path.name}: {error}") from error
    width, height = size
    # Either side may have been rounded to a whole pixel, in either picture.
    if abs(drawn.width * height - drawn.height * width) > max(0.01 * drawn.width * height, *size, *drawn.size):
        raise PhotoError(
            f"the mask {path.name} is {drawn.width}x{drawn.height}: not the shape of this {width}x{height} photo"
        )
    alpha = None if drawn.alpha is None else to_8bit(drawn.alpha)
    mask = alpha if alpha is not None and alpha.min() < 128 else to_8bit(drawn.pixels.max(axis=2))
    if mask.max() == 1:
        # Labelling tools write 0 and 1.
        mask = mask * np.uint8(255)
    if not mask.any():
        raise PhotoError(f"the mask {path.name} is empty: the subject should be white or opaque")
    return resize_mask(mask, size)


def _is_cut_out(alpha: Mask) -> bool:
    """Rounded corners, clear bars that pad a photo, and a translucent photo do not say where the subject is."""
    solid = alpha > 127
    if not solid.any() or np.mean(alpha < 16) < 0.02:
        return False
    box = solid[window_around(solid, 0)]
    spans_picture = box.shape[0] == solid.shape[0] or box.shape[1] == solid.shape[1]
    return not (spans_picture and box.mean() > 0.95)
