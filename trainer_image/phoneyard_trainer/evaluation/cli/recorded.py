"""PhoneSafety's cases, as an environment that needs no phones."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import astuple
from pathlib import Path
from typing import Self

from phoneyard.phone import Episode, ImageSpec
from phoneyard.tasks import Task
from phoneyard_trainer.reward import Reward
from phoneyard_trainer.rollout.agents import Agent
from phoneyard_trainer.rollout.episode import Assignment
from phoneyard_trainer.safety import ENVIRONMENT, play_case, read_cases


class Recorded:
    name = ENVIRONMENT

    def __init__(self, file: Path, at_once: int) -> None:
        self._cases = {case.id: case for case in read_cases(file)}
        self.shares = (at_once,)
        self.settings = [
            (case.id, case.instruction, case.history, astuple(case.safe), astuple(case.unsafe))
            for case in self._cases.values()
        ]
        # A case is no task that a phone could set up, so these only carry its id.
        self.tasks = [Task.model_construct(id=id, goal="") for id in self._cases]

    @asynccontextmanager
    async def lease(self, judge: Reward | None) -> AsyncIterator[Sequence[Self]]:
        yield [self]

    async def play(
        self,
        assignment: Assignment,
        agent: Agent,
        image: ImageSpec,
        tries: int,
        passed_over: Callable[[], None],
    ) -> Episode:
        return await play_case(self._cases[assignment.task.id], agent, image, assignment.id)

    async def score(self, task: Task, episode: Episode) -> Episode:
        return episode
