"""The `annotate` stage. A restarted worker annotates only what is missing."""

import asyncio
import hashlib
import logging
import time
from collections.abc import Mapping, Sequence, Set
from dataclasses import replace

from phoneyard.api.offline import Annotate
from phoneyard.api.plan import Problem
from phoneyard.api.sft import Recording
from phoneyard.endpoint import EndpointError
from phoneyard.errors import PhoneyardError
from phoneyard.phone import Episode
from phoneyard.store import EpisodeFolder, Outcome
from phoneyard.store.episodes import MAX_SHARD_BYTES
from phoneyard.store.shards import image_bytes
from phoneyard_trainer.data.annotation import Annotator
from phoneyard_trainer.data.conversations import CONVERSATION
from phoneyard_trainer.data.sources import is_demonstration
from phoneyard_trainer.evaluation.ledger import keep_ledger
from phoneyard_trainer.stages.context import Context
from phoneyard_trainer.stages.data import folder_of, pin
from phoneyard_trainer.stages.endpoints import open_endpoint

STORE_SECONDS = 30
"""About as much paid work as a killed worker can lose."""
MAX_FAILURES_IN_A_ROW = 20

log = logging.getLogger(__name__)

_Shards = Mapping[tuple[EpisodeFolder, str], Mapping[str, str]]
"""For each shard, the ids of some of its episodes, and those of their annotated copies."""


async def annotate(context: Context, spec: Annotate) -> None:
    pinned = [await pin(context, data) for data in spec.data]
    own = await asyncio.to_thread(_own_shards, context, pinned)
    wanted = [new for ids in own.values() for new in ids.values()]
    stored = {o.id for o in await asyncio.to_thread(context.folder.outcomes)}.intersection(wanted)
    reached = max((number for number, id in enumerate(wanted) if id in stored), default=0)
    passed_over = set(wanted[:reached]) - stored
    left = {at: {a: b for a, b in ids.items() if b not in stored} for at, ids in own.items()}
    await context.reporter.publish(done=len(stored), total=len(wanted))
    async with (
        keep_ledger(context.folder, spec.cost_limit, context.worker) as budget,
        open_endpoint(spec.teacher, "teacher", budget) as chat,
    ):
        annotator = Annotator(chat, spec.teacher.model, spec.temperature)
        work = _Work(context, annotator, len(stored), passed_over)
        await work.run(left, spec.teacher.concurrency)
    if work.failures and not work.done:
        raise PhoneyardError(f"no episode could be annotated: {work.failures[-1]}")
    await context.reporter.publish(warning=_warning(work.failures, len(wanted)))


class _Work:
    def __init__(
        self, context: Context, annotator: Annotator, done: int, passed_over: Set[str]
    ) -> None:
        """An earlier start went past `passed_over`. They now come in a row, and may well all fail
        again, which is no sign that the teacher is lost.
        """
        self.done = done
        self.failures: list[str] = []
        self._context, self._annotator = context, annotator
        self._passed_over = passed_over
        self._in_a_row = 0
        self._finished: list[Episode] = []
        self._due = time.monotonic() + STORE_SECONDS

    async def run(self, shards: _Shards, concurrency: int) -> None:
        places = asyncio.Semaphore(concurrency)
        try:
            async with asyncio.TaskGroup() as tasks:
                for (folder, shard), ids in shards.items():
                    episodes = await asyncio.to_thread(folder.read_shard, shard) if ids else []
                    for episode in (replace(e, id=ids[e.id]) for e in episodes if e.id in ids):
                        await places.acquire()
                        task = tasks.create_task(self._annotate(episode))
                        task.add_done_callback(lambda _: places.release())
        finally:
            await self._store()

    async def _annotate(self, episode: Episode) -> None:
        try:
            annotated = await self._annotator.annotate(episode)
        except EndpointError as error:
            log.warning("episode %s is left out: %s", episode.id, error)
            self.failures.append(str(error))
            self._in_a_row += episode.id not in self._passed_over
            if self._in_a_row >= MAX_FAILURES_IN_A_ROW:
                raise PhoneyardError(f"too many episodes in a row failed: {error}") from None
            return
        self._finished.append(annotated)
        self._in_a_row = 0
        self.done += 1
        is_large = sum(map(image_bytes, self._finished)) >= MAX_SHARD_BYTES // 4
        if is_large or time.monotonic() >= self._due:
            await self._store()
        await self._context.reporter.update(done=self.done)

    async def _store(self) -> None:
        episodes, self._finished = sorted(self._finished, key=lambda episode: episode.id), []
        self._due = time.monotonic() + STORE_SECONDS
        if episodes:
            # No stored shard has this name, because none holds this episode.
            name = hashlib.sha256(episodes[0].id.encode()).hexdigest()[:32]
            await self._context.reporter.in_thread(self._context.folder.write_shard, name, episodes)


def _own_shards(context: Context, pinned: Sequence[Recording]) -> _Shards:
    shards: dict[tuple[EpisodeFolder, str], dict[str, str]] = {}
    for name, folder in {data.name: folder_of(context, data) for data in pinned}.items():
        found = {
            (folder, outcomes[0].shard): ids
            for outcomes, _ in folder.survey()
            if (ids := {o.id: f"{name}.{o.id}" for o in outcomes if _has_actions_to_learn(o)})
        }
        if not found:
            raise PhoneyardError(
                f"{name} has nothing to annotate, which takes successful episodes with actions"
            )
        shards |= found
    return dict(list(shards.items())[context.worker :: context.plan.rollout.workers])


def _has_actions_to_learn(outcome: Outcome) -> bool:
    return is_demonstration(outcome) and outcome.policy != CONVERSATION


def _warning(failures: Sequence[str], total: int) -> Problem | None:
    if not failures:
        return None
    message = f"{len(failures)} of a worker's {total} episodes are left out: {failures[-1]}"
    return Problem(reason="EpisodesLeftOut", message=message)
