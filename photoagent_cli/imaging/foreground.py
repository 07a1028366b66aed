"""The subject's own colours, where its soft edge is mixed with the old background's."""

import numpy as np

from photoagent_cli.imaging.morphology import bounding_window, erode
from photoagent_cli.imaging.photo import Array, Photo, from_unit, to_unit
from photoagent_cli.imaging.planes import nearby_mean
from photoagent_cli.imaging.points import Points, points_in, sample_at

# The colours on each side of the edge are estimated from about this many pixels along the subject.
_SAMPLES_ALONG = 600
# How much better the background's colour is known than the subject's, as a ratio of variances.
_BACKGROUND_VARIANCE = 0.2
# How much of the background may be taken out of a pixel that is all but opaque.
_LEAST_CLEANING = 0.12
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
    window = bounding_window(mixed, max(photo.size) // 100 + 4)
    pixels, subject = result[window], photo.subject[window]

    stride = min(-(-max(subject.shape) // _SAMPLES_ALONG), *subject.shape)
    sampled = np.s_[stride // 2 :: stride, stride // 2 :: stride]
    colors, cover = to_unit(pixels[sampled]), to_unit(subject[sampled])
    # Pixels next to the edge are seldom pure, so they count only where there are no others.
    front, back = (
        nearby_mean(colors, erode(share == 1, 1) + 1e-3 * share**4 + 1e-9, halvings=halvings, reach=0.3)
        for share, halvings in ((cover, 0), (1 - cover, 1))
    )

    every = points_in(mixed[window])
    for start in range(0, len(every.rows), _POINTS_AT_ONCE):
        points = Points(*(along[start : start + _POINTS_AT_ONCE] for along in every))
        sides = (sample_at(side, points, subject.shape) for side in (front, back))
        unmixed = _unmix(to_unit(pixels[points]), to_unit(subject[points])[:, None], *sides)
        pixels[points] = from_unit(unmixed, pixels.dtype)
    return result


def _unmix(seen: Array, cover: Array, front: Array, back: Array) -> Array:
    """The likeliest subject colour near `front` that, laid over `back`, gives what was seen."""
    unexplained = seen - cover * front - (1 - cover) * back
    change = unexplained * cover / (cover**2 + _BACKGROUND_VARIANCE * (1 - cover) ** 2)
    # A change toward the background means that the mask is a little wide here, and would show as a rim.
    toward = back - front
    rim = np.clip((change * toward).sum(axis=1) / (np.square(toward).sum(axis=1) + 1e-3), 0, None)[:, None]
    unmixed: Array = front + change - toward * np.minimum(rim, _LEAST_CLEANING + 4 * (1 - cover))
    return unmixed
