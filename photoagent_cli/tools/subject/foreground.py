"""The subject's own colours, where its soft edge is mixed with the old background's."""

import numpy as np

from photoagent_cli.imaging.photo import Array, Photo, from_unit, to_unit
from photoagent_cli.tools.subject.fields import Points, grown, nearby_mean, points_in, read_at, squared, window_around

# The colours on each side of the edge are estimated from about this many pixels along the subject.
_SAMPLES_ALONG = 600
# How much better the background's colour is known than the subject's, as a ratio of variances.
_BACKGROUND_VARIANCE = 0.2
_POINTS_AT_ONCE = 500_000


def foreground(photo: Photo) -> Array:
    """`photo.pixels`, with the old background's colour taken out wherever `photo.subject` is partial."""
    assert photo.subject is not None
    mixed = (photo.subject > 0) & (photo.subject < 255)
    if photo.alpha is not None:
        # A pixel that is already translucent holds the subject's colour alone.
        mixed &= photo.alpha == np.iinfo(photo.alpha.dtype).max
    if not mixed.any():
        return photo.pixels
    result = photo.pixels.copy()
    window = window_around(mixed, max(photo.size) // 100 + 4)
    pixels, subject = result[window], photo.subject[window]

    stride = min(-(-max(subject.shape) // _SAMPLES_ALONG), *subject.shape)
    sampled = np.s_[stride // 2 :: stride, stride // 2 :: stride]
    colors, cover = to_unit(pixels[sampled]), to_unit(subject[sampled])
    # Pixels next to the edge are seldom pure, so they count only where there are no others.
    front, back = (
        nearby_mean(colors, grown(share == 1, -1) + 1e-3 * share**4 + 1e-9, halvings=halvings, reach=0.3)
        for share, halvings in ((cover, 0), (1 - cover, 1))
    )

    every = points_in(mixed[window])
    for start in range(0, len(every.rows), _POINTS_AT_ONCE):
        points = Points(*(along[start : start + _POINTS_AT_ONCE] for along in every))
        sides = (read_at(side, points, subject.shape) for side in (front, back))
        unmixed = _unmixed(to_unit(pixels[points]), to_unit(subject[points])[:, None], *sides)
        pixels[points] = from_unit(unmixed, pixels.dtype)
    return result


def _unmixed(seen: Array, cover: Array, front: Array, back: Array) -> Array:
    """The likeliest subject colour near `front` that, laid over `back`, gives what was seen."""
    unexplained = seen - cover * front - (1 - cover) * back
    change = unexplained * cover / (cover**2 + _BACKGROUND_VARIANCE * (1 - cover) ** 2)
    # A change toward the background means that the mask is a little wide here, and would show as a rim.
    toward = back - front
    rim = np.clip(np.einsum("pc,pc->p", change, toward) / (squared(toward) + 1e-3), 0, None)[:, None]
    unmixed: Array = front + change - rim * toward * np.minimum(1, 15 * (1 - cover))
    return unmixed
