"""What lies behind the subject, as far as smooth colour can tell."""

import numpy as np

from photoagent_cli.imaging.photo import Array, Mask
from photoagent_cli.tools.subject.fields import grown, nearby_mean


def without_subject(colors: Array, subject: Mask, margin: int) -> Array:
    """A small copy's float colours, with the subject and `margin` pixels around it filled from their surroundings.
    White if there are none."""
    hidden = grown(subject > 16, margin)
    if hidden.all():
        return np.ones_like(colors)
    return np.where(hidden[..., None], nearby_mean(colors, ~hidden), colors)
