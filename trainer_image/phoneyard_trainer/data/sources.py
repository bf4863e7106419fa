"""Each source of a stage's data is an endless line of steps, in an order that the seed fixes.

The order does not depend on the batch size or the number of ranks, so both can change on resuming.
"""

import random
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple, Protocol

from phoneyard.errors import PhoneyardError
from phoneyard.phone import Episode, Step
from phoneyard.phone.controls import touched_label
from phoneyard.store import Outcome
from phoneyard_trainer.data.conversations import CONVERSATION, turns
from phoneyard_trainer.data.grounding import Grounding
from phoneyard_trainer.data.rows import Example, demonstrations
from phoneyard_trainer.data.screenshots import scaled
from phoneyard_trainer.dialects import Dialect
from phoneyard_trainer.dialects.compact import Compact
from phoneyard_trainer.rollout.agents import Explorer


class Share(NamedTuple):
    rank: int = 0
    ranks: int = 1


class Source(Protocol):
    def __len__(self) -> int:
        """The steps in one pass."""

    def take(self, positions: range, share: Share) -> list[Example | None]:
        """One rank's part of these steps. None stands for a step that the dialect cannot write."""


@dataclass(frozen=True)
class Lessons:
    """Turns stored episodes into what one model is shown."""

    dialect: Dialect
    image_size: tuple[int, int] | None = None

    def teaches(self, episode: Episode | Outcome) -> bool:
        return is_demonstration(episode)

    def grounds(self, episode: Episode) -> bool:
        """Whether the model is asked where the controls on its screens are."""
        return episode.policy == Explorer.name

    def __call__(self, episode: Episode) -> list[Example | None]:
        """As many as it has steps, so that they can be counted without being read."""
        if episode.policy == CONVERSATION:
            return [*turns(episode)]
        rows = demonstrations(self.fit(episode), self.dialect)
        return [*rows, *[None] * (len(episode.steps) - len(rows))]

    def fit(self, episode: Episode) -> Episode:
        if isinstance(self.dialect, Compact):
            episode = replace(episode, steps=tuple(map(_without_reasoning, episode.steps)))
        if not self.image_size:
            return episode
        try:
            return replace(episode, steps=tuple(scaled(s, self.image_size) for s in episode.steps))
        except OSError as error:
            raise PhoneyardError(f"episode {episode.id} has a broken screenshot: {error}") from None


def _without_reasoning(step: Step) -> Step:
    """For a dialect whose replies have room for no more than the label of what they touch."""
    if not (step.annotated_by and step.action):
        return step
    return replace(step, thought=touched_label(step.action, step.nodes or ()))


def is_demonstration(episode: Episode | Outcome) -> bool:
    return episode.verdict.success and episode.policy != Explorer.name


class Held:
    """A source in memory, which each pass shuffles whole."""

    def __init__(self, episodes: Iterable[Episode], lessons: Lessons, seed: str) -> None:
        # Which shard an episode landed in depends on timing, and the order of training must not.
        ordered = sorted(episodes, key=lambda episode: episode.id)
        explored = [lessons.fit(e) for e in ordered if lessons.grounds(e)]
        self._grounding = Grounding((step for e in explored for step in e.steps), lessons.dialect)
        self._demonstrations = [
            row for episode in ordered if lessons.teaches(episode) for row in lessons(episode)
        ]
        self._seed = seed
        self._pass = lru_cache(maxsize=1)(self._shuffle)

    def __len__(self) -> int:
        return len(self._demonstrations) + len(self._grounding)

    def take(self, positions: range, share: Share) -> list[Example | None]:
        length = len(self)
        rows = [self._pass(position // length)[position % length] for position in positions]
        # Dealt in order of length, so that ranks have about as much work each.
        rows.sort(key=lambda row: len(row.reply) if row else 0)
        return rows[(share.rank - positions.start) % share.ranks :: share.ranks]

    def _shuffle(self, number: int) -> list[Example | None]:
        rng = random.Random(f"{self._seed}/{number}")
        rows = [*self._demonstrations, *self._grounding.examples(rng)]
        rng.shuffle(rows)
        return rows
