"""An environment as one worker has it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from phoneyard.phone import Episode, ImageSpec
from phoneyard.tasks import Task
from phoneyard_trainer.reward import Reward
from phoneyard_trainer.rollout.agents import Agent
from phoneyard_trainer.rollout.episode import Assignment
from phoneyard_trainer.rollout.phones import Phones


@dataclass(frozen=True, slots=True)
class Leased:
    name: str
    phones: Phones
    tasks: Sequence[Task]
    reward: Reward
    shares: Sequence[int]
    """How many phones each worker asks for here, by index. Those beyond the end ask for none."""

    async def play(
        self,
        assignment: Assignment,
        agent: Agent,
        image: ImageSpec,
        tries: int,
        passed_over: Callable[[], None],
    ) -> Episode:
        return await self.phones.play(assignment, agent, passed_over, image=image, tries=tries)

    async def score(self, task: Task, episode: Episode) -> Episode:
        """An episode that broke off has no steps, and nothing that a reward could judge."""
        return await self.reward.score(task, episode) if episode.steps else episode
