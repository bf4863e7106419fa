"""An environment's leased phones, each taking the next episode as soon as it is free."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from typing import NoReturn

from phoneyard.client import AsyncLeasedPhone
from phoneyard.errors import LeaseLost, Overloaded, PhoneLost, StateError, Unreachable
from phoneyard.phone import Episode, ImageSpec, Verdict
from phoneyard.tasks import Task
from phoneyard_trainer.rollout.agents import Agent
from phoneyard_trainer.rollout.episode import Assignment, play

TRIES = 3
NOTICE_SECONDS = 0.5
"""How often idle phones are checked for a notice."""
NOT_THE_AGENTS_FAULT = (PhoneLost, LeaseLost, StateError, Unreachable, Overloaded)

log = logging.getLogger(__name__)

Replace = Callable[[AsyncLeasedPhone], Awaitable[AsyncLeasedPhone]]


class Phones:
    """One that fails, or that the farm wants back, is away until `tend` has replaced it."""

    def __init__(
        self, phones: Sequence[AsyncLeasedPhone], replace: Replace, image: ImageSpec
    ) -> None:
        self.count = len(phones)
        self._away = 0
        self._waiting = 0
        self._restarts: Counter[str] = Counter()
        self._replace = replace
        self._image = image
        self._free: asyncio.Queue[AsyncLeasedPhone] = asyncio.Queue()
        self._leaving: asyncio.Queue[AsyncLeasedPhone] = asyncio.Queue()
        for phone in phones:
            self._free.put_nowait(phone)

    @property
    def starved(self) -> bool:
        """There is work to do, and every phone is away."""
        return self._waiting > 0 and self._away == self.count

    @property
    def restarts(self) -> int:
        """The most times that a lease has ended under one of the episodes now being played."""
        return max(self._restarts.values(), default=0)

    async def tasks(self) -> Sequence[Task]:
        phone = await self._take()
        try:
            return await phone.tasks()
        finally:
            self._put(phone)

    async def play(self, assignment: Assignment, agent: Agent) -> Episode:
        """When phones keep failing, the episode is unscored. It is never counted as a failure."""
        failures, episode = 0, None
        while episode is None:
            phone = await self._take()
            try:
                episode = await play(assignment, phone, agent, self._image)
            except LeaseLost as error:
                # Someone else wanted the phone, which says nothing of the episode and costs no try.
                log.warning("episode %s starts again: %s", assignment.id, error)
                self._restarts[assignment.id] += 1
                self._send_away(phone)
            except NOT_THE_AGENTS_FAULT as error:
                log.warning("%s failed in episode %s: %s", phone.id, assignment.id, error)
                failures += 1
                if failures == TRIES:
                    verdict = Verdict(scored=False, reason=f"the phone failed: {error}")
                    episode = assignment.record(phone, agent, verdict)
                self._send_away(phone)
            else:
                self._put(phone)
        del self._restarts[assignment.id]
        return episode

    async def tend(self) -> NoReturn:
        """Replace phones as they leave. No episode waits for one: it may never come."""
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._watch_idle_phones())
            while True:
                tasks.create_task(self._bring_back(await self._leaving.get()))

    async def _take(self) -> AsyncLeasedPhone:
        self._waiting += 1
        try:
            while (phone := await self._free.get()).notice:
                self._put(phone)
            return phone
        finally:
            self._waiting -= 1

    def _put(self, phone: AsyncLeasedPhone) -> None:
        if notice := phone.notice:
            log.info("giving %s back: %s", phone.id, notice.reason)
            self._send_away(phone)
        else:
            self._free.put_nowait(phone)

    def _send_away(self, phone: AsyncLeasedPhone) -> None:
        self._away += 1
        self._leaving.put_nowait(phone)

    async def _bring_back(self, phone: AsyncLeasedPhone) -> None:
        self._free.put_nowait(await self._replace(phone))
        self._away -= 1

    async def _watch_idle_phones(self) -> NoReturn:
        while True:
            await asyncio.sleep(NOTICE_SECONDS)
            for _ in range(self._free.qsize()):
                self._put(self._free.get_nowait())
