"""A source too large to hold, of which each rank fetches only its own part.

A pass lays the source's blocks end to end in a random order, and cuts that line into windows. Each
rank holds one stretch of a window. Positions visit the window in strides of 0.618 of its length,
which spread any run of them evenly: a batch takes its steps from all over the window, and so from
different episodes, and nearly as many from each rank.
"""

import math
import random
from array import array
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from typing import NamedTuple, Self

import numpy as np

from phoneyard.store import EpisodeFolder, Outcome
from phoneyard_trainer.data.rows import Example
from phoneyard_trainer.data.sources import Held, Lessons, Share, Source, is_demonstration
from phoneyard_trainer.rollout.agents import Explorer


class Amount(NamedTuple):
    steps: int
    bytes: int

    def in_steps(self, bytes_a_step: float) -> int:
        """Whichever is reached first."""
        return max(min(self.steps, int(self.bytes / bytes_a_step)), 1)


HELD = Amount(steps=32_768, bytes=256 << 20)
"""A source of up to this size is kept in memory."""
WINDOW = Amount(steps=32_768, bytes=2 << 30)
"""Over all ranks."""
BLOCK = Amount(steps=256, bytes=1 << 20)
"""A block is a run of a shard's episodes, which ends with the one that takes it to this size."""

_Filter = Callable[[Outcome], bool]

_GOLDEN = (math.sqrt(5) - 1) / 2
_PARALLEL_FETCHES = 4


@dataclass
class Index:
    """Where a folder's demonstrations are. One rank makes it, and sends it to the others."""

    shards: list[str] = field(default_factory=list)
    blocks: "array[int]" = field(default_factory=lambda: array("i"))
    """Four numbers each: its shard, the episodes it starts at and stops before, and its steps."""
    episodes: int = 0
    stored_steps: int = 0
    stored_bytes: int = 0
    explored: bool = False

    @classmethod
    def of(cls, folder: EpisodeFolder, teaches: _Filter = is_demonstration) -> Self:
        index = cls()
        for outcomes, size in folder.survey():
            steps = sum(outcome.step_count for outcome in outcomes)
            for block in _blocks(outcomes, teaches, BLOCK.in_steps(size / max(steps, 1))):
                index.blocks.extend((len(index.shards), *block))
            index.shards.append(outcomes[0].shard)
            index.episodes += len(outcomes)
            index.stored_steps += steps
            index.stored_bytes += size
            index.explored |= any(outcome.policy == Explorer.name for outcome in outcomes)
        return index


def open_source(folder: EpisodeFolder, index: Index, lessons: Lessons, seed: str) -> Source:
    is_small = index.stored_steps <= HELD.steps and index.stored_bytes <= HELD.bytes
    # How often grounding asks about a screen depends on all the others.
    if is_small or index.explored:
        return Held((e for shard in index.shards for e in folder.read_shard(shard)), lessons, seed)
    return Streamed(folder, index, lessons, seed)


class Streamed:
    def __init__(self, folder: EpisodeFolder, index: Index, lessons: Lessons, seed: str) -> None:
        self._folder, self._lessons, self._seed = folder, lessons, seed
        self._shards = index.shards
        self._blocks = np.array(index.blocks).reshape(-1, 4)
        self._length = int(self._blocks[:, 3].sum())
        widest = WINDOW.in_steps(index.stored_bytes / index.stored_steps)
        self._windows = math.ceil(self._length / widest)
        self._ahead = ThreadPoolExecutor(1, "sft-data")
        self._loaded: dict[tuple[int, Share], Future[dict[int, Example | None]]] = {}

    def __len__(self) -> int:
        return self._length

    def take(self, positions: range, share: Share) -> list[Example | None]:
        rows: list[Example | None] = []
        at = positions.start
        while at < positions.stop:
            number = ((at + 1) * self._windows - 1) // self._length
            own = self._window(number, share)
            stop = min(self._start_of(number + 1), positions.stop)
            rows += [own[position] for position in range(at, stop) if position in own]
            at = stop
        return rows

    def _start_of(self, window: int) -> int:
        """Windows are of equal length, and are numbered on from one pass to the next."""
        return window * self._length // self._windows

    def _window(self, number: int, share: Share) -> dict[int, Example | None]:
        """Also begins to load the next one, so that training does not wait for it."""
        self._loaded = {
            key: self._loaded.get(key) or self._ahead.submit(self._load, *key)
            for key in ((number, share), (number + 1, share))
        }
        return self._loaded[number, share].result()

    def _load(self, number: int, share: Share) -> dict[int, Example | None]:
        """This rank's rows of a window, by position."""
        start = self._start_of(number)
        width = self._start_of(number + 1) - start
        first, last = (width * rank // share.ranks for rank in (share.rank, share.rank + 1))
        pass_number, offset = divmod(start, self._length)
        rows = self._line(pass_number, offset + first, offset + last)
        stride = next(n for n in count(round(width * _GOLDEN)) if math.gcd(n, width) == 1)
        places = ((start + step, step * stride % width) for step in range(width))
        return {at: rows[place - first] for at, place in places if first <= place < last}

    def _line(self, pass_number: int, start: int, stop: int) -> list[Example | None]:
        """A stretch of one pass's blocks, laid end to end."""
        rng = random.Random(f"{self._seed}/{pass_number}")
        # RandomState, unlike Generator, gives the same order in every version of NumPy.
        order = np.random.RandomState(rng.getrandbits(32)).permutation(len(self._blocks))
        starts = np.concatenate(([0], self._blocks[order, 3].cumsum()))
        first, last = starts.searchsorted(start, "right") - 1, starts.searchsorted(stop)
        with ThreadPoolExecutor(_PARALLEL_FETCHES) as pool:
            blocks = pool.map(partial(self._block, pass_number), order[first:last].tolist())
            rows = [row for block in blocks for row in block]
        return rows[start - starts[first] : stop - starts[first]]

    def _block(self, pass_number: int, number: int) -> list[Example | None]:
        shard, start, stop, _ = self._blocks[number].tolist()
        episodes = self._folder.read_shard(self._shards[shard], slice(start, stop))
        rows = [row for e in episodes if self._lessons.teaches(e) for row in self._lessons(e)]
        random.Random(f"{self._seed}/{pass_number}/{number}").shuffle(rows)
        return rows


def _blocks(
    outcomes: Sequence[Outcome], teaches: _Filter, wanted: int
) -> Iterator[tuple[int, int, int]]:
    start = steps = spanned = 0
    for stop, outcome in enumerate(outcomes, 1):
        spanned += outcome.step_count
        steps += outcome.step_count * teaches(outcome)
        if steps and (spanned >= wanted or stop == len(outcomes)):
            yield start, stop, steps
            steps = 0
        if not steps:
            start, spanned = stop, 0
