"""An environment's leased phones, each taking the next episode as soon as it is free."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from typing import NoReturn

from phoneyard.client import AsyncLeasedPhone
from phoneyard.errors import (
    AppUnavailable,
    LeaseLost,
    Overloaded,
    PhoneLost,
    StateError,
    Unreachable,
)
from phoneyard.phone import Episode, ImageSpec, Verdict
from phoneyard.tasks import Task
from phoneyard_trainer.rollout.agents import Agent
from phoneyard_trainer.rollout.episode import Assignment, play
from phoneyard_trainer.rollout.shelf import Shelf

TRIES = 3
NOTICE_SECONDS = 0.5
"""How often idle phones are checked for a notice."""
SWAP_SECONDS = 60.0
"""How often an idle phone is swapped while none has an app that an episode needs."""
NOT_THE_AGENTS_FAULT = (PhoneLost, LeaseLost, StateError, Unreachable, Overloaded)

log = logging.getLogger(__name__)

Replace = Callable[[AsyncLeasedPhone], Awaitable[AsyncLeasedPhone]]


class Phones:
    """One that fails, or that the farm wants back, is away until `tend` has replaced it."""

    def __init__(
        self, phones: Sequence[AsyncLeasedPhone], replace: Replace, image: ImageSpec
    ) -> None:
        self.count = len(phones)
        self._restarts: Counter[str] = Counter()
        self._replace = replace
        self._image = image
        self._shelf = Shelf(phones)
        self._leaving: asyncio.Queue[AsyncLeasedPhone] = asyncio.Queue()

    @property
    def starved(self) -> bool:
        """There is work to do, and every phone is away."""
        return bool(self._shelf.wanted) and self._shelf.bare

    @property
    def shortage(self) -> AppUnavailable | None:
        """Why no phone can play an episode that waits, if that is so of any."""
        return min(self._shelf.shortages(), key=str, default=None)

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

    async def play(
        self, assignment: Assignment, agent: Agent, passed_over: Callable[[], None] = lambda: None
    ) -> Episode:
        """When phones keep failing, the episode is unscored. It is never counted as a failure.

        `passed_over` is called whenever it waits although a phone is idle, for want of an app.
        """
        failures, episode = 0, None
        while episode is None:
            phone = await self._take(assignment.task.apps, passed_over)
            try:
                episode = await play(assignment, phone, agent, self._image)
            except AppUnavailable as error:
                log.warning("%s cannot play episode %s: %s", phone.id, assignment.id, error)
                self._shelf.note(phone, error)
                self._put(phone)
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

    async def _take(
        self, apps: tuple[str, ...] = (), passed_over: Callable[[], None] = lambda: None
    ) -> AsyncLeasedPhone:
        while (phone := await self._shelf.take(apps, passed_over)).notice:
            self._put(phone)
        return phone

    def _put(self, phone: AsyncLeasedPhone) -> None:
        if not self._heed_notice(phone):
            self._shelf.put(phone)

    def _heed_notice(self, phone: AsyncLeasedPhone) -> bool:
        if notice := phone.notice:
            log.info("giving %s back: %s", phone.id, notice.reason)
            self._send_away(phone)
        return bool(notice)

    def _send_away(self, phone: AsyncLeasedPhone) -> None:
        self._shelf.forget(phone)
        self._leaving.put_nowait(phone)

    async def _bring_back(self, phone: AsyncLeasedPhone) -> None:
        self._shelf.put(await self._replace(phone))

    async def _watch_idle_phones(self) -> NoReturn:
        calm = time.monotonic()
        while True:
            await asyncio.sleep(NOTICE_SECONDS)
            for phone in list(self._shelf.idle):
                self._heed_notice(phone)
            self._shelf.expire()
            if all(shortage.retry_after is not None for shortage in self._shelf.shortages()):
                calm = time.monotonic()
            elif self._shelf.idle and time.monotonic() - calm > SWAP_SECONDS:
                # Only between leases can its owner log in, and its host look at the app again.
                self._send_away(self._shelf.idle[0])
                calm = time.monotonic()
