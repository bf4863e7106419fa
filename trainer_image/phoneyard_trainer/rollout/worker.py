"""One rollout worker's loop: follow the learner, keep the phones busy, and tell the others."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import NoReturn

from phoneyard.api.plan import Problem
from phoneyard.api.rl import Rl
from phoneyard.phone import Episode
from phoneyard.store import CheckpointPruned, Manifest, Presence, StageFolder, StoreUnreachable
from phoneyard_trainer.concurrency import InThread
from phoneyard_trainer.learn import schedule
from phoneyard_trainer.learn.groups import Group, GroupId, id_prefix
from phoneyard_trainer.learn.memory import Memory
from phoneyard_trainer.policy.policy import Policy
from phoneyard_trainer.rollout import roster
from phoneyard_trainer.rollout.agents import Agent
from phoneyard_trainer.rollout.leased import Leased
from phoneyard_trainer.rollout.player import Player

POLL_SECONDS = 0.25
HEARTBEAT_SECONDS = 5.0


class Worker:
    def __init__(
        self,
        rl: Rl,
        folder: StageFolder,
        policy: Policy,
        agent: Agent,
        environments: Sequence[Leased],
        *,
        index: int,
        seed: str,
        on_stored: Callable[[], Awaitable[None]],
        in_thread: InThread = asyncio.to_thread,
    ) -> None:
        self._rl = rl
        self._folder = folder
        self._policy = policy
        self._index = index
        self._seed = seed
        self._on_stored = on_stored
        self._in_thread = in_thread
        self._players = [Player(rl, each, agent, self._store, index) for each in environments]
        self._roster = roster.Roster(index)
        self._head: Manifest | None = None

    def problem(self) -> Problem | None:
        return next(filter(None, (player.problem for player in self._players)), None)

    async def run(self) -> None:
        """Returns once the learner has made its last update."""
        async with asyncio.TaskGroup() as tasks:
            chores = [tasks.create_task(self._keep_busy(player)) for player in self._players]
            chores.append(tasks.create_task(self._stay_in_touch()))
            while not await self._follow_learner():  # noqa: ASYNC110
                await asyncio.sleep(POLL_SECONDS)
            for chore in chores:
                chore.cancel()

    async def _follow_learner(self) -> bool:
        """Take up the newest weights. Returns whether they are the stage's last."""
        manifests = await self._in_thread(self._news)
        if not manifests or manifests[-1].final:
            return bool(manifests)
        head = manifests[-1]
        # If the learner has moved on and pruned these weights, the next poll finds newer ones.
        with suppress(CheckpointPruned, StoreUnreachable):
            await self._policy.follow(head)
            earlier = [] if self._head else await self._in_thread(self._stored, head.update)
            self._head, settled = head, schedule.settled(manifests)
            for player in self._players:
                player.adopt(earlier)
                player.settle(settled, head.update)
                player.changed.set()
        return False

    def _news(self) -> list[Manifest]:
        """At the start, only those that can have settled a group which is still fresh."""
        if self._head:
            return self._folder.manifests(self._head)
        return self._folder.recent(self._rl.max_staleness)

    async def _store(self, group: str, episodes: Sequence[Episode]) -> None:
        await self._in_thread(self._folder.write_shard, group, episodes)
        await self._on_stored()

    def _stored(self, version: int) -> list[Group]:
        fresh = self._folder.shards(after=id_prefix(version - self._rl.max_staleness))
        own = [id for id in fresh if GroupId.parse(id).worker == self._index]
        return [Group.of(self._folder.outcomes([id])) for id in own]

    async def _keep_busy(self, player: Player) -> NoReturn:
        environment, known = player.environment, None
        async with asyncio.TaskGroup() as groups:
            while True:
                await player.changed.wait()
                player.changed.clear()
                if (head := self._head) is None:
                    continue
                if head is not known:
                    known, memory = head, Memory.model_validate(head.state)
                    tasks = memory.playable(environment.name, environment.tasks, head.update)
                    rng = random.Random(f"{self._seed}/{self._index}/{environment.name}/{head.key}")
                wanted = head.wanted.get(environment.name, 0)
                share = self._roster.share(environment, wanted)
                # Rests end with updates, and none comes while the only tasks awake are unscored.
                choice = environment.tasks if player.problem else tasks
                player.top_up(groups, head.update, wanted, share, choice, rng)

    async def _stay_in_touch(self) -> NoReturn:
        said, due = None, 0.0
        while True:
            able = [player for player in self._players if not player.stuck]
            phones = {player.environment.name: player.environment.phones.held for player in able}
            playing = tuple(str(id) for player in able for id in player.begun)
            beat = time.monotonic() >= due
            if beat or said != (phones, playing):
                until = time.time() + roster.SILENCE_SECONDS
                presence = Presence(worker=self._index, until=until, phones=phones, playing=playing)
                await self._in_thread(self._folder.write_presence, presence)
                said = phones, playing
            if beat:
                self._roster.hear(await self._in_thread(self._folder.presences))
                due = time.monotonic() + HEARTBEAT_SECONDS
                for player in self._players:
                    player.changed.set()
            await asyncio.sleep(POLL_SECONDS)
