"""Recorded steps as questions with a known answer, and the episodes that are held out."""

import hashlib
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from phoneyard.errors import PhoneyardError
from phoneyard.phone import Episode, Step
from phoneyard.store import EpisodeFolder, Outcome
from phoneyard_trainer.data.conversations import CONVERSATION, turns
from phoneyard_trainer.data.rows import Example, prompt_at, replies_to_imitate
from phoneyard_trainer.data.sources import Lessons, is_demonstration
from phoneyard_trainer.reward.steps import is_readable

MAX_HELD_OUT = 1000


@dataclass(frozen=True, slots=True)
class Question(Example):
    """`reply` is the recorded answer."""

    screen: Step


class Place(NamedTuple):
    folder: int
    shard: str
    row: int


@dataclass(frozen=True)
class Questions(Lessons):
    held_out: Mapping[str, Place] = field(default_factory=dict)
    """One episode of each case that is not trained on."""

    def teaches(self, episode: Episode | Outcome) -> bool:
        return super().teaches(episode) and _case(episode) not in self.held_out

    def grounds(self, episode: Episode) -> bool:
        """Where a control is, is no step that a reward could judge."""
        return False

    def __call__(self, episode: Episode) -> list[Example | None]:
        if episode.policy == CONVERSATION:
            return [
                Question(turn.prompt, turn.reply, step)
                if step.image and is_readable(turn.reply, step, self.dialect)
                else None
                for turn, step in zip(turns(episode), episode.steps, strict=True)
            ]
        episode = self.fit(episode)
        replies = replies_to_imitate(episode, self.dialect)
        return [
            Question(prompt_at(episode, index, self.dialect), replies[index], step)
            if index in replies
            else None
            for index, step in enumerate(episode.steps)
        ]


def hold_out(folders: Sequence[EpisodeFolder], share: float, seed: int) -> dict[str, Place]:
    """Whole cases, since a second play of one, or its annotated copy, would give it away."""
    places: dict[str, Place] = {}
    for number, folder in enumerate(folders):
        for outcomes, _ in folder.survey():
            for row, outcome in enumerate(outcomes):
                if is_demonstration(outcome):
                    places.setdefault(_case(outcome), Place(number, outcome.shard, row))
    if len(places) < 2:
        raise PhoneyardError(
            "offlineRl needs one successful episode to train on and a different one to hold out, "
            f"and its data has {len(places)}"
        )
    count = min(math.ceil(share * len(places)), len(places) - 1, MAX_HELD_OUT)
    drawn = sorted(places, key=lambda case: hashlib.sha256(f"{seed}/{case}".encode()).digest())
    return {case: places[case] for case in drawn[:count]}


def read_questions(
    questions: Questions, folders: Sequence[EpisodeFolder], places: Sequence[Place]
) -> Iterator[Question]:
    for folder, shard, row in places:
        (episode,) = folders[folder].read_shard(shard, slice(row, row + 1))
        yield from (each for each in questions(episode) if isinstance(each, Question))


def _case(episode: Episode | Outcome) -> str:
    # An imported conversation has no goal apart from its prompts.
    return repr((episode.task, episode.seed, episode.goal or episode.id))
