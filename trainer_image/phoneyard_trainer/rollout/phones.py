"""An environment's leased phones, each taking the next episode as soon as it is free."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from typing import Self

from phoneyard.client import AsyncLeasedPhone
from phoneyard.errors import LeaseLost, Overloaded, PhoneLost, StateError, Unreachable
from phoneyard.phone import Episode, ImageSpec, Verdict
from phoneyard_trainer.rollout.agents import Agent
from phoneyard_trainer.rollout.episode import Assignment, play

TRIES = 3
NOT_THE_AGENTS_FAULT = (PhoneLost, LeaseLost, StateError, Unreachable, Overloaded)

log = logging.getLogger(__name__)

Replace = Callable[[AsyncLeasedPhone], Awaitable[AsyncLeasedPhone]]


class Phones:
    """Leaving its `async with` block gives up on the replacements that have not arrived."""

    def __init__(
        self, phones: Sequence[AsyncLeasedPhone], replace: Replace, image: ImageSpec
    ) -> None:
        self.count = len(phones)
        self._replace = replace
        self._image = image
        self._replacing: set[asyncio.Task[None]] = set()
        self._free: asyncio.Queue[AsyncLeasedPhone] = asyncio.Queue()
        for phone in phones:
            self._free.put_nowait(phone)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        for task in self._replacing:
            task.cancel()
        await asyncio.gather(*self._replacing, return_exceptions=True)

    @property
    def all_lost(self) -> bool:
        return len(self._replacing) == self.count

    async def play(self, assignment: Assignment, agent: Agent) -> Episode:
        """When phones keep failing, the episode is unscored. It is never counted as a failure."""
        for _ in range(TRIES):
            phone = await self._free.get()
            try:
                episode = await play(assignment, phone, agent, self._image)
            except NOT_THE_AGENTS_FAULT as error:
                log.warning("%s failed in episode %s: %s", phone.id, assignment.id, error)
                verdict = Verdict(scored=False, reason=f"the phone failed: {error}")
                episode = assignment.record(phone, agent, verdict)
                # The episode does not wait for this: there may never be another phone.
                replacing = asyncio.create_task(self._put_back(phone))
                self._replacing.add(replacing)
                replacing.add_done_callback(self._replacing.discard)
            else:
                self._free.put_nowait(phone)
                break
        return episode

    async def _put_back(self, failed: AsyncLeasedPhone) -> None:
        self._free.put_nowait(await self._replace(failed))
