from dataclasses import replace

import numpy as np

from photoagent_cli.errors import PhotoError
from photoagent_cli.imaging.photo import Photo, from_unit
from photoagent_cli.imaging.planes import soften
from photoagent_cli.tools.builtin.object_remove import ObjectRemove
from photoagent_cli.tools.builtin.object_remove.fill import fill_holes
from photoagent_cli.tools.builtin.object_remove.holes import holes_for
from photoagent_cli.tools.context import Context


def apply(photo: Photo, params: ObjectRemove, context: Context) -> Photo:
    holes, spared = holes_for(photo, params, context)
    context.selection = from_unit(holes, np.uint8)
    if not holes.any():
        return photo
    if params.prompt:
        from photoagent_cli.tools.generation.pictures import repaint

        feathered = from_unit(soften(holes, 1.5) * 2 - 1, np.uint8)
        return repaint(photo, params.prompt, context, feathered)
    if (holes | spared).all():
        raise PhotoError("the area to remove covers the whole picture, so nothing is left to fill it from")
    layers = photo.pixels.copy() if photo.alpha is None else np.dstack([photo.pixels, photo.alpha])
    fill_holes(layers, holes, spared, context)
    alpha = None if photo.alpha is None else np.ascontiguousarray(layers[..., 3])
    return replace(photo, pixels=np.ascontiguousarray(layers[..., :3]), alpha=alpha)
