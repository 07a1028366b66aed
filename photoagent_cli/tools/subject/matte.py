"""Turn a hard outline into partial cover, read from how far each edge pixel lies between the two sides' colours."""

import cv2
import numpy as np

from photoagent_cli.imaging.photo import Array, Mask, from_unit
from photoagent_cli.imaging.planes import soften
from photoagent_cli.tools.subject.fields import grown, nearby_mean, points_in, read_at, squared

# Cover this near to none or all is noise.
_DEAD_ZONE = 0.07


def to_colors(pixels: Array) -> Array:
    """YCrCb is a linear mix of RGB, so blends stay blends, and it trusts luma more, as a JPEG does."""
    return cv2.cvtColor(pixels, cv2.COLOR_RGB2YCrCb).astype(np.float32)


def matte(pixels: Array, colors: Array, inside: Array) -> Mask:
    """The cover of 8-bit `pixels`, given the colours and the outline of a copy that may be smaller."""
    shape = pixels.shape[:2]
    # An outline that is ragged for some way is hair or fur, which the background shows through to some depth.
    ragged = cv2.blur((inside ^ (soften(inside, 3) > 0.5)).astype(np.float32), (45, 45)) > 0.018
    core, clear = grown(inside, -2) & (~ragged | grown(inside, -9)), grown(~inside, -2)
    mask = cv2.resize(inside.view(np.uint8) * np.uint8(255), shape[::-1])
    band = points_in(cv2.resize((~core & ~clear).view(np.uint8), shape[::-1]).view(bool))
    if not len(band.rows):
        return mask

    back, back_variance = _side(colors, clear + np.float32(0.001) * ~inside)
    # In a part too thin to have a core, the purest pixels are those least like the background.
    apart = squared(colors - cv2.resize(back, colors.shape[1::-1]))
    purity = ((apart + 1) / (cv2.dilate(apart, np.ones((5, 5), np.uint8)) + 1)) ** 2
    front, front_variance = _side(
        colors, purity * (core + np.where(ragged, np.float32(5e-4), np.float32(0.1)) * inside)
    )

    back, front, back_variance, front_variance, guess = (
        read_at(field, band, shape) for field in (back, front, back_variance, front_variance, soften(inside, 1.2))
    )
    contrast = squared(front - back)[:, None]
    along = np.einsum("pc,pc->p", to_colors(pixels[band][None])[0] - back, front - back)[:, None]
    measured = np.clip(along / (contrast + 1e-3), 0, 1)

    # Where the two sides look alike, or either is mottled, the smooth outline is the better guide.
    smooth = np.clip((guess - 0.5) * 1.5 * (shape[0] / inside.shape[0]) ** 0.5 + 0.5, 0, 1)
    leeway = contrast * (guess * (1 - guess) + 0.01 + 0.3 * read_at(soften(ragged, 2), band, shape))
    trust = leeway / (leeway + guess * front_variance + (1 - guess) * back_variance + 16)
    cover = (smooth + trust * (measured - smooth))[:, 0]
    mask[band] = from_unit((cover - _DEAD_ZONE) / (1 - 2 * _DEAD_ZONE), np.uint8)
    return mask


def _side(colors: Array, weights: Array) -> tuple[Array, Array]:
    """The local colour of one side of the edge, and its variance."""
    moments = nearby_mean(cv2.merge([colors, squared(colors)]), weights, halvings=1, reach=0.1)
    mean = np.ascontiguousarray(moments[..., :3])
    return mean, np.maximum(moments[..., 3] - squared(mean), 0)
