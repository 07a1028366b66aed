"""The person who wears the product, whose skin and hair must stay as they are."""

from dataclasses import dataclass

import cv2
import numpy as np

from photoagent_cli.imaging.photo import Array
from photoagent_cli.tools.builtin.recolor.colors import Colors
from photoagent_cli.tools.builtin.recolor.palette import NEUTRAL, SAME, Material, distance
from photoagent_cli.tools.subject.fields import grown

# Left, top, right and bottom, from the hairline to the chin.
FaceBox = tuple[float, float, float, float]


@dataclass(frozen=True)
class Wearers:
    """Everyone whose face shows, which may be no one."""

    faces: list[FaceBox]
    colors: Colors

    def skin(self) -> list[Material]:
        return [tone for face in self.faces for tone in self.colors.palette(self._ovals([face], 0.6))[:1]]

    def heads(self) -> Array:
        """Each face and the hair around it, down to the jaw."""
        widened = [
            (left - 0.6 * (right - left), top - 0.7 * (bottom - top), right + 0.6 * (right - left), bottom)
            for left, top, right, bottom in self.faces
        ]
        return self._ovals(widened, 1)

    def off_limits(self, material: Material) -> Array:
        """Eyes and lips always; the whole head only if its colour cannot tell it from a collar or a hat."""
        is_like_hair = material.saturation < NEUTRAL or material.could_be_skin
        return self.heads() if is_like_hair else self._ovals(self.faces, 0.8)

    def _ovals(self, boxes: list[FaceBox], scale: float) -> Array:
        canvas = np.zeros(self.colors.index.shape, np.uint8)
        for left, top, right, bottom in boxes:
            size = (right - left) * scale, (bottom - top) * scale
            cv2.ellipse(canvas, (((left + right) / 2, (top + bottom) / 2), size, 0), 1, cv2.FILLED)
        return canvas.view(bool)


def is_skin(material: Material, skin: list[Material]) -> bool:
    return material.could_be_skin and any(distance(material.tint, tone.tint) < 1.3 for tone in skin)


def shows_skin(materials: list[Material]) -> bool:
    """By colour alone, so pale wood and tan leather count too."""
    return any(material.could_be_skin and material.lightness > 0.4 for material in materials)


def bare_skin(colors: Colors, main: Material, rivals: list[Material]) -> Array:
    """Beside orange or red cloth, skin would pass for the cloth's sheen."""
    tones = [rival for rival in rivals if rival.could_be_skin] if not main.could_be_skin else []
    is_skin_tone = (
        (colors.distance(tones) < 1.4 * SAME) & colors.is_flesh & (colors.saturation < 0.75 * main.saturation)
    )
    return grown(grown(is_skin_tone[colors.index], -2), 2)
