"""Plays a fixed list of episodes into a folder. After a restart it plays only what is missing."""

import asyncio
import hashlib
import re
from collections import Counter
from collections.abc import Awaitable, Callable, Collection, Sequence
from typing import NamedTuple, Protocol

from phoneyard.endpoint import CostLimitReached
from phoneyard.errors import PhoneyardError
from phoneyard.phone import Episode, ImageSpec
from phoneyard.report.screens import with_unchanged_screens
from phoneyard.store import EpisodeFolder, Outcome
from phoneyard.tasks import Task
from phoneyard_trainer.concurrency import InThread
from phoneyard_trainer.rollout.agents import Agent
from phoneyard_trainer.rollout.episode import Assignment
from phoneyard_trainer.rollout.outbox import Outbox
from phoneyard_trainer.rollout.phones import TRIES

BACKLOG = 8
"""The most episodes for each phone that wait, in memory, for a slow judge."""


class Job(NamedTuple):
    assignment: Assignment
    agent: Agent
    image: ImageSpec


class Venue(Protocol):
    """An environment, as a `Leased` is."""

    @property
    def name(self) -> str: ...
    @property
    def tasks(self) -> Sequence[Task]: ...
    @property
    def shares(self) -> Sequence[int]:
        """How many episodes each worker plays here at once."""

    async def play(
        self,
        assignment: Assignment,
        agent: Agent,
        image: ImageSpec,
        tries: int,
        passed_over: Callable[[], None],
    ) -> Episode: ...

    async def score(self, task: Task, episode: Episode) -> Episode: ...


class Recorder:
    def __init__(
        self,
        folder: EpisodeFolder,
        settings: object,
        on_progress: Callable[[int, int], Awaitable[None]],
        *,
        worker: int = 0,
        evaluates: bool = False,
        reviewed: Collection[str] = (),
        in_thread: InThread = asyncio.to_thread,
    ) -> None:
        """`settings` are those that make episodes of another kind if they are edited.

        An evaluation stores every try of an episode, so that no failure goes uncounted, and at
        each start has `TRIES` more for those that are still unscored. In the `reviewed`
        environments people will judge, so there an episode that has steps needs no other try.
        """
        self._folder = folder
        self._settings = settings
        self._on_progress = on_progress
        self._worker = worker
        self._evaluates = evaluates
        self._reviewed = reviewed
        self._in_thread = in_thread
        self._shards: set[str] = set()
        self._stored: list[Outcome] = []
        self.outcomes()
        self._copies = Counter(outcome.id for outcome in self._stored)
        self._settled = {o.id for o in self._stored if self._will_do(o) or not evaluates}
        self._out_of_money: CostLimitReached | None = None
        self._done = 0
        self._total = 0

    def outcomes(self) -> list[Outcome]:
        """All that any worker has stored. No shard is read twice."""
        new = [shard for shard in self._folder.shards() if shard not in self._shards]
        self._stored += self._folder.outcomes(new)
        self._shards.update(new)
        return self._stored

    def take(
        self, venue: Venue, cases: Sequence[tuple[Task, int]], policy: str, settings: str = ""
    ) -> dict[int, Assignment]:
        """What is left of this worker's share of some cases, by their place in the list.

        `settings` are those of this policy alone.
        """
        name = venue.name
        mark = _digest(repr((self._settings, [task.id for task in venue.tasks])))
        label = f"{_label(policy)}_{_digest(settings)}" if settings else _label(policy)
        for old in (outcome for outcome in self._stored if outcome.environment == name):
            renamed = old.policy == policy and not old.id.startswith(f"{label}.")
            if renamed or not old.id.endswith(mark):
                raise PhoneyardError(
                    f"{self._folder.uri} has episodes of {old.policy} in {name} with other tasks "
                    "or settings, which must not be mixed with these; undo the edit, or start "
                    "again under a new name"
                )
        share = {
            number: Assignment(
                id=f"{label}.{name}.{number:09}.{mark}",
                group=f"{name}.{number:09}",
                environment=name,
                task=task,
                seed=seed,
            )
            for number, (task, seed) in enumerate(cases)
            if number % len(venue.shares) == self._worker
        }
        left = {number: each for number, each in share.items() if each.id not in self._settled}
        self._total += len(share)
        self._done += len(share) - len(left)
        return left

    async def play(self, work: Sequence[tuple[Venue, Sequence[Job]]]) -> None:
        """Raises `CostLimitReached` once all that could end without a further call is stored."""
        await self._on_progress(self._done, self._total)
        async with asyncio.TaskGroup() as tasks:
            for venue, jobs in work:
                tasks.create_task(self._play_in(venue, jobs))
        if self._out_of_money:
            raise self._out_of_money

    def _will_do(self, episode: Episode | Outcome) -> bool:
        reviewable = episode.step_count > 0 and episode.environment in self._reviewed
        return episode.verdict.scored or reviewable

    async def _play_in(self, venue: Venue, jobs: Sequence[Job]) -> None:
        ended = asyncio.Event()
        outbox = Outbox(self._folder, self._copies, self._in_thread)
        async with outbox, asyncio.TaskGroup() as chores:
            chores.create_task(outbox.flush_until(ended))
            # A replay waits for all the others, which gives an outage time to pass.
            for replays in reversed(range(TRIES if self._evaluates else 1)):
                await self._play_once(venue, jobs, outbox, last=not replays)
                await outbox.flush()
                jobs = [job for job in jobs if job.assignment.id not in self._settled]
            ended.set()

    async def _play_once(
        self, venue: Venue, jobs: Sequence[Job], outbox: Outbox, *, last: bool
    ) -> None:
        remaining = iter(jobs)
        width, tries = venue.shares[self._worker], 1 if self._evaluates else TRIES
        backlog = asyncio.Semaphore(BACKLOG * width)

        async def record(task: Task, played: Episode) -> None:
            try:
                episode = await venue.score(task, played)
                if self._evaluates:
                    episode = await asyncio.to_thread(with_unchanged_screens, episode)
                await outbox.put(episode)
            except CostLimitReached as error:
                self._out_of_money = error
                return
            finally:
                backlog.release()
            if self._will_do(episode) or last:
                self._settled.add(episode.id)
                self._done += 1
                await self._on_progress(self._done, self._total)

        async def keep_a_phone_busy() -> None:
            relieved = False

            def get_relief() -> None:
                # This episode waits for an app, and the idle phone could play the next one.
                nonlocal relieved
                if not relieved:
                    relieved = True
                    tasks.create_task(keep_a_phone_busy())

            while not (relieved or self._out_of_money) and (job := next(remaining, None)):
                try:
                    episode = await venue.play(*job, tries, get_relief)
                except CostLimitReached as error:
                    self._out_of_money = error
                    return
                await backlog.acquire()
                tasks.create_task(record(job.assignment.task, episode))

        async with asyncio.TaskGroup() as tasks:
            for _ in range(width):
                tasks.create_task(keep_a_phone_busy())


def _label(policy: str) -> str:
    """For the ids of episodes, which become the names of objects."""
    if re.fullmatch(r"[a-z0-9][a-z0-9@-]{0,79}", policy):
        return policy.replace("@", "_")
    return f"outside_{_digest(policy, 16)}"


def _digest(text: str, length: int = 8) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:length]
