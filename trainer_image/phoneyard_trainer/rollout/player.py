"""Plays one worker's groups in one environment, and keeps count of those that are unsettled."""

import asyncio
import random
import secrets
from collections.abc import Awaitable, Callable, Collection, Iterable, Sequence
from dataclasses import replace

from phoneyard.api.plan import Problem
from phoneyard.api.rl import Rl
from phoneyard.phone import Episode, Step
from phoneyard.tasks import Task
from phoneyard_trainer.learn import schedule
from phoneyard_trainer.learn.groups import Group, GroupId
from phoneyard_trainer.learn.health import PATIENCE
from phoneyard_trainer.rollout.agents import Agent, Turn
from phoneyard_trainer.rollout.episode import Assignment
from phoneyard_trainer.rollout.leased import Leased
from phoneyard_trainer.rollout.phones import TRIES
from phoneyard_trainer.rollout.seeds import training_seed

PROBE_SECONDS = 5.0
"""While groups cannot be scored, one is played at a time, after a pause that grows by this."""
_MOST_PAUSES = 12

StoreGroup = Callable[[str, Sequence[Episode]], Awaitable[None]]


class _Dated:
    """The agent of one group. It notes the oldest weights that have written a step."""

    def __init__(self, agent: Agent, id: GroupId) -> None:
        self.name, self.reads_nodes = agent.name, agent.reads_nodes
        self.id = id
        self.begun = False
        self._agent = agent

    async def decide(self, turn: Turn) -> Step:
        step = await self._agent.decide(turn)
        assert step.policy_version is not None
        if not self.begun or step.policy_version < self.id.version:
            self.id, self.begun = self.id._replace(version=step.policy_version), True
        return step


class Player:
    def __init__(
        self, rl: Rl, environment: Leased, agent: Agent, store: StoreGroup, worker: int
    ) -> None:
        self.environment = environment
        self.changed = asyncio.Event()
        """Set when there may be room for more groups."""
        self._rl = rl
        self._agent = agent
        self._store = store
        self._worker = worker
        self._playing: set[_Dated] = set()
        self._storing: set[GroupId] = set()
        self._unsettled: set[Group] = set()
        self._unscored = 0
        self._last_cause = ""

    @property
    def stuck(self) -> bool:
        """Its groups may never end, so nobody should wait for them."""
        phones = self.environment.phones
        return bool(phones.starved or phones.shortage or phones.restarts >= TRIES or self.problem)

    @property
    def begun(self) -> list[GroupId]:
        return sorted({each.id for each in self._playing if each.begun} | self._storing)

    @property
    def problem(self) -> Problem | None:
        if self._unscored < PATIENCE:
            return None
        return Problem(
            reason="EnvironmentYieldsNothing",
            message=f"environment {self.environment.name}: group after group is unscored: "
            f"{self._last_cause}. Mend that, and the stage goes on. After a change to a task or a "
            "Secret, run `phoneyard retry`.",
        )

    def adopt(self, groups: Iterable[Group]) -> None:
        """Count what this worker stored before it was restarted."""
        self._unsettled.update(g for g in groups if g.id.environment == self.environment.name)

    def settle(self, ids: Collection[str], version: int) -> None:
        self._unsettled = {
            group
            for group in self._unsettled
            if str(group.id) not in ids and not schedule.is_stale(self._rl, group.id, version)
        }

    def top_up(
        self,
        running: asyncio.TaskGroup,
        version: int,
        wanted: int,
        share: int,
        tasks: Sequence[Task],
        rng: random.Random,
    ) -> None:
        """Start groups until it will have played its share, if all that are playing count."""
        fresh = [g for g in self._unsettled if not schedule.is_stale(self._rl, g.id, version)]
        room = schedule.room(self._rl, wanted, share, fresh)
        for _ in range((min(room, 1) if self.problem else room) - len(self._playing)):
            id = GroupId(version, self.environment.name, self._worker, secrets.token_hex(6))
            self._playing.add(agent := _Dated(self._agent, id))
            running.create_task(self._make_group(agent, rng.choice(tasks), training_seed(rng)))

    async def _make_group(self, agent: _Dated, task: Task, seed: int) -> None:
        if self.problem:
            await asyncio.sleep(PROBE_SECONDS * min(self._unscored - PATIENCE + 1, _MOST_PAUSES))
        played = await self._play(agent, task, seed)
        # Only now is its oldest step known.
        name = str(agent.id)
        episodes = [replace(e, id=f"{name}.{n}", group=name) for n, e in enumerate(played)]
        group = Group.of(episodes)
        self._unscored = self._unscored + 1 if group.unscored else 0
        if group.unscored:
            self._last_cause = next(e.verdict.reason for e in episodes if not e.verdict.scored)
        # Noted before it is stored, or the learner could settle it before it is noted.
        self._unsettled.add(group)
        self._storing.add(group.id)
        self._playing.remove(agent)
        self.changed.set()
        await self._store(name, episodes)
        self._storing.remove(group.id)

    async def _play(self, agent: _Dated, task: Task, seed: int) -> list[Episode]:
        environment, name = self.environment, str(agent.id)
        assignments = [
            Assignment(
                id=f"{name}.{n}", group=name, environment=environment.name, task=task, seed=seed
            )
            for n in range(self._rl.group_size)
        ]

        async def play_and_score(assignment: Assignment) -> Episode:
            episode = await environment.phones.play(assignment, agent, needed=False)
            return await environment.score(task, episode)

        if environment.name in self._rl.same_phone:
            played = await environment.phones.play_on_one(assignments, agent)
            work = [environment.score(task, episode) for episode in played]
        else:
            work = [play_and_score(assignment) for assignment in assignments]
        async with asyncio.TaskGroup() as tasks:
            results = [tasks.create_task(each) for each in work]
        return [each.result() for each in results]
