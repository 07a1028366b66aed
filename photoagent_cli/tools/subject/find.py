"""The subject's mask, from whichever source the step names."""

import cv2
import numpy as np

from photoagent_cli.imaging.photo import Mask, Photo, from_unit, to_8bit
from photoagent_cli.tools.context import Context
from photoagent_cli.tools.declaration import SubjectParams
from photoagent_cli.tools.subject.choice import model_name
from photoagent_cli.tools.subject.network import predict


def find_subject(photo: Photo, params: SubjectParams, context: Context) -> Mask:
    if params.mask:
        return cv2.resize(cv2.imdecode(np.fromfile(params.mask, np.uint8), cv2.IMREAD_GRAYSCALE), photo.size)
    if photo.alpha is not None and photo.alpha.min() == 0:
        return to_8bit(photo.alpha)
    prediction = predict(to_8bit(photo.pixels), model_name(params), context.settings)
    return from_unit(cv2.resize(prediction, photo.size), np.uint8)
