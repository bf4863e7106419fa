"""Where episodes are kept: in a stage of a run, or in a version of a data set."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from phoneyard.api import RLRun
from phoneyard.api.stages import Stage
from phoneyard.dashboard.visit import Visit
from phoneyard.kube import NotFound
from phoneyard.phone import Episode
from phoneyard.store import Entry, EpisodeFolder, Index, Labels, Memo, Outcome, StageFolder

NAME = "[a-z0-9][-._a-z0-9]{0,62}"
"""Of a run, a stage or a data set, as a path may have it."""

_MEMO = Memo(256 << 20, seconds=300)
"""Keyed by connection and path, and read only through a shelf, which takes a visit's rights."""


@dataclass(frozen=True, slots=True)
class Shelf:
    name: str
    """The run's or the data set's."""
    part: str
    """The stage's name, or the version."""
    folder: EpisodeFolder
    stage: Stage | None = None

    @classmethod
    async def all_of(cls, visit: Visit, run: RLRun) -> list[Self]:
        folder, stages = await visit.folder(run), (s for s in run.spec.stages if s.has_workers)
        return [cls(run.metadata.name, s.name, folder.stage(s.name), s) for s in stages]

    @classmethod
    async def of_stage(cls, visit: Visit, run: str, stage: str) -> Self:
        for shelf in await cls.all_of(visit, await visit.run(run)):
            if shelf.part == stage:
                return shelf
        raise NotFound(f"run {run} has no stage {stage!r} that makes episodes")

    @classmethod
    async def of_dataset(cls, visit: Visit, reference: str) -> Self:
        datasets = await visit.datasets()
        found = await asyncio.to_thread(datasets.find, reference)
        return cls(found.name, str(found.version), datasets.episodes(found))

    @property
    def query(self) -> dict[str, str]:
        """Of its list of episodes."""
        if self.stage:
            return {"run": self.name, "stage": self.part}
        return {"dataset": f"{self.name}@{self.part}"}

    def path_of(self, entry: Entry) -> str:
        kind = "run" if self.stage else "dataset"
        return f"episodes/{kind}/{self.name}/{self.part}/{entry.shard}/{entry.row}"

    async def index(self) -> Index:
        return await asyncio.to_thread(self.folder.index, _MEMO)

    async def outcomes_at(self, entries: Sequence[Entry]) -> dict[Entry, Outcome]:
        return await asyncio.to_thread(self.folder.outcomes_at, entries, _MEMO)

    async def episode(self, outcome: Outcome) -> Episode:
        return await asyncio.to_thread(self.folder.episode, outcome, _MEMO)

    async def labels(self, keys: Sequence[int] | None = None) -> Labels:
        if not isinstance(self.folder, StageFolder):
            return {}
        return await asyncio.to_thread(self.folder.labels, keys, _MEMO)
