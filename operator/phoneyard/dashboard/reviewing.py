"""How far the review of a stage has come, and what it leaves for one reviewer."""

import asyncio
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from phoneyard.api.stages import Stage
from phoneyard.dashboard.shelves import Shelf
from phoneyard.report import Agreement, agreements
from phoneyard.store import Index, Label, Labels
from phoneyard.store.labels import both_verdicts, decision


@dataclass(frozen=True)
class Reviewing:
    stage: Stage
    reviewer: str
    episodes: Index
    """Those that there is something to see of, in the environments that people are to judge."""
    labels: Labels

    @classmethod
    async def read(cls, shelf: Shelf, reviewer: str) -> Self:
        assert shelf.stage
        index, labels = await asyncio.gather(shelf.index(), shelf.labels())
        if environments := shelf.stage.reviewed_environments:
            index = index.within("environment", environments)
        return cls(shelf.stage, reviewer, index.with_steps(), labels)

    @cached_property
    def decisions(self) -> dict[int, bool]:
        decided = ((key, decision(own, self.stage.votes)) for key, own in self.labels.items())
        return {key: success for key, success in decided if success is not None}

    @cached_property
    def own(self) -> dict[int, Label]:
        labels = (label for each in self.labels.values() for label in each)
        return {label.key: label for label in labels if label.reviewer == self.reviewer}

    @property
    def latest(self) -> Label | None:
        """The one that the reviewer would undo."""
        return max(self.own.values(), key=lambda label: label.created_at, default=None)

    @cached_property
    def decided(self) -> int:
        return len(self.episodes.among(self.decisions))

    @cached_property
    def left(self) -> Index:
        return self.episodes.without({*self.decisions, *self.own})

    @property
    def agreements(self) -> list[Agreement]:
        return agreements(self.stage.name, both_verdicts(self.labels, self.stage.votes))

    @property
    def disputed(self) -> list[int]:
        """The episodes on which people have overruled the judge."""
        return [
            key
            for key, success in self.decisions.items()
            if self.labels[key][0].judge_success not in (None, success)
        ]
