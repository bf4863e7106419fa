"""Plays a fixed list of episodes into the store. A restarted worker plays only what is missing."""

import asyncio
from collections.abc import Sequence

from phoneyard.phone import Episode
from phoneyard_trainer.rollout.agents import Agent
from phoneyard_trainer.rollout.episode import Assignment
from phoneyard_trainer.stages.context import Context
from phoneyard_trainer.stages.environments import Leased

EPISODES_PER_SHARD = 64


class Recorder:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._stored = {outcome.id for outcome in context.folder.outcomes()}
        self._done = 0
        self._total = 0

    def take(self, environment: Leased, assignments: Sequence[Assignment]) -> list[Assignment]:
        """What is left of this worker's share of the assignments."""
        share = assignments[self._context.worker :: environment.workers]
        left = [assignment for assignment in share if assignment.id not in self._stored]
        self._total += len(share)
        self._done += len(share) - len(left)
        return left

    async def play(self, agent: Agent, work: Sequence[tuple[Leased, list[Assignment]]]) -> None:
        await self._context.reporter.publish(done=self._done, total=self._total)
        async with asyncio.TaskGroup() as tasks:
            for environment, assignments in work:
                tasks.create_task(self._play_in(environment, assignments, agent))
        await self._context.reporter.publish()

    async def _play_in(self, environment: Leased, todo: list[Assignment], agent: Agent) -> None:
        remaining = iter(todo)
        finished: list[Episode] = []

        async def keep_a_phone_busy() -> None:
            for assignment in remaining:
                episode = await environment.phones.play(assignment, agent)
                finished.append(episode)
                if len(finished) >= EPISODES_PER_SHARD:
                    await self._store(finished)
                self._done += 1
                await self._context.reporter.update(done=self._done)

        async with asyncio.TaskGroup() as tasks:
            for _ in range(environment.phones.count):
                tasks.create_task(keep_a_phone_busy())
        if finished:
            await self._store(finished)

    async def _store(self, finished: list[Episode]) -> None:
        episodes = sorted(finished, key=lambda episode: episode.id)
        finished.clear()
        # No stored shard has this name, because none holds this episode.
        await asyncio.to_thread(self._context.folder.write_shard, episodes[0].id, episodes)
