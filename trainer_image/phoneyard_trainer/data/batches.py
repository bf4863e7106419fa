"""The batches of an SFT stage, in an order that the seed fixes."""

import itertools
import math
import random
from collections.abc import Iterator, Sequence

from phoneyard.phone import Episode
from phoneyard_trainer.data.grounding import Grounding
from phoneyard_trainer.data.rows import Example, demonstrations
from phoneyard_trainer.dialects import Dialect
from phoneyard_trainer.rollout.agents import Explorer


class Batches:
    def __init__(
        self, episodes: Sequence[Episode], dialect: Dialect, *, epochs: int, size: int, seed: str
    ) -> None:
        explored = [episode for episode in episodes if episode.policy == Explorer.name]
        solved = [e for e in episodes if e.policy != Explorer.name and e.verdict.success]
        self._grounding = Grounding((step for e in explored for step in e.steps), dialect)
        self._demonstrations = [row for e in solved for row in demonstrations(e, dialect)]
        self._epochs, self._size, self._seed = epochs, size, seed

    def count(self, after: int = 0) -> int:
        """`after` is in rows, and not batches, so that the size can change when a stage resumes."""
        rows = (len(self._grounding) + len(self._demonstrations)) * self._epochs
        return max(math.ceil((rows - after) / self._size), 0)

    def iterate(self, after: int = 0) -> Iterator[list[Example]]:
        """Batches run on across epochs, so only the last can be short."""
        every = itertools.chain.from_iterable(map(self._epoch, range(self._epochs)))
        rows = itertools.islice(every, after, None)
        while batch := list(itertools.islice(rows, self._size)):
            # Neighbours share a micro-batch, which is padded to its longest row.
            yield sorted(batch, key=lambda row: len(row.reply))

    def _epoch(self, number: int) -> list[Example]:
        rng = random.Random(f"{self._seed}/{number}")
        rows = self._demonstrations + self._grounding.examples(rng)
        rng.shuffle(rows)
        return rows
