"""The batches of a stage's data, each of which mixes its sources in the same proportions."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from phoneyard_trainer.data.rows import Example
from phoneyard_trainer.data.sources import Share, Source


class Batch(NamedTuple):
    rows: list[Example]
    """This rank's."""
    steps: int
    """Of all ranks, with those that the dialect cannot write."""


class Batches:
    def __init__(
        self, sources: Sequence[tuple[Source, float]], *, epochs: int, size: int, share: Share
    ) -> None:
        """Each source comes with its weight: how many passes an epoch makes over it."""
        self._sources = [source for source, _ in sources]
        self._quotas = [max(round(len(source) * weight), 1) for source, weight in sources]
        self._steps = sum(self._quotas) * epochs
        self._size, self._share = size, share

    def count(self, after: int = 0) -> int:
        """`after` is in steps, and not batches, so that the size can change on resuming."""
        return max(math.ceil((self._steps - after) / self._size), 0)

    def iterate(self, after: int = 0) -> Iterator[Batch]:
        """Batches run on across epochs, so only the last can be short."""
        for start in range(after, self._steps, self._size):
            stop = min(start + self._size, self._steps)
            spans = zip(self._sources, self._apportion(start), self._apportion(stop), strict=True)
            taken = (source.take(range(a, b), self._share) for source, a, b in spans)
            rows = [row for part in taken for row in part if row]
            # Neighbours share a micro-batch, which is padded to its longest row.
            yield Batch(sorted(rows, key=lambda row: len(row.reply)), stop - start)

    def _apportion(self, steps: int) -> Iterator[int]:
        """How many of the stage's first steps each source gives. None falls as `steps` rises."""
        remaining = sum(self._quotas)
        for quota in self._quotas:
            own = steps * quota // remaining
            yield own
            steps, remaining = steps - own, remaining - quota
