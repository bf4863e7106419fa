"""An environment's leased phones, each taking the next episode as soon as it is free."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence

from phoneyard.client import AsyncLeasedPhone
from phoneyard.errors import LeaseLost, Overloaded, PhoneLost, StateError, Unreachable
from phoneyard.phone import Episode, ImageSpec, Verdict
from phoneyard_trainer.rollout.agents import Agent
from phoneyard_trainer.rollout.episode import Assignment, play

TRIES = 3
_NOT_THE_AGENTS_FAULT = (PhoneLost, LeaseLost, StateError, Unreachable, Overloaded)

log = logging.getLogger(__name__)

Replace = Callable[[AsyncLeasedPhone], Awaitable[AsyncLeasedPhone]]


class Phones:
    def __init__(
        self, phones: Sequence[AsyncLeasedPhone], replace: Replace, image: ImageSpec
    ) -> None:
        self.count = len(phones)
        self._replace = replace
        self._image = image
        self._free: asyncio.Queue[AsyncLeasedPhone] = asyncio.Queue()
        for phone in phones:
            self._free.put_nowait(phone)

    async def play(self, assignment: Assignment, agent: Agent) -> Episode:
        """When phones keep failing, the episode is unscored. It is never counted as a failure."""
        for _ in range(TRIES):
            phone = await self._free.get()
            try:
                return await play(assignment, phone, agent, self._image)
            except _NOT_THE_AGENTS_FAULT as error:
                log.warning("%s failed in episode %s: %s", phone.id, assignment.id, error)
                verdict = Verdict(scored=False, reason=f"the phone failed: {error}")
                unscored = assignment.record(phone, agent, verdict)
                phone = await self._replace(phone)
            finally:
                self._free.put_nowait(phone)
        return unscored
