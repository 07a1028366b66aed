"""Work on a large picture piece by piece, in little memory."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise, product
from math import ceil

Window = tuple[slice, slice]


@dataclass(frozen=True)
class Tile:
    # The part of the picture that this tile is responsible for.
    core: Window
    # The core with its margin, cut to the picture.
    padded: Window

    @property
    def inner(self) -> Window:
        """Where the core lies in the padded piece."""
        rows, columns = (
            slice(core.start - padded.start, core.stop - padded.start)
            for core, padded in zip(self.core, self.padded, strict=True)
        )
        return rows, columns


def tiles(shape: tuple[int, ...], edge: int, margin: int = 0) -> Iterator[Tile]:
    """Cores of nearly equal size, at most `edge` a side, that cover an array of `shape` row by row."""
    rows, columns = (_spans(length, edge, margin) for length in shape[:2])
    for (core_rows, padded_rows), (core_columns, padded_columns) in product(rows, columns):
        yield Tile((core_rows, core_columns), (padded_rows, padded_columns))


def _spans(length: int, edge: int, margin: int) -> list[tuple[slice, slice]]:
    count = ceil(length / edge)
    cuts = [length * index // count for index in range(count + 1)]
    return [
        (slice(start, stop), slice(max(start - margin, 0), min(stop + margin, length)))
        for start, stop in pairwise(cuts)
    ]
