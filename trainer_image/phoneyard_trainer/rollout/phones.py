"""An environment's leased phones, each taking the next episode as soon as it is free."""

import asyncio
import itertools
import logging
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from typing import NoReturn

from phoneyard.api.tools import ToolSettings
from phoneyard.client import AsyncLeasedPhone
from phoneyard.endpoint import CostLimitReached
from phoneyard.errors import (
    AppUnavailable,
    InvalidTask,
    LeaseLost,
    Overloaded,
    PhoneLost,
    StateError,
    Unreachable,
)
from phoneyard.phone import Episode, ImageSpec, Verdict
from phoneyard.tasks import Task
from phoneyard_trainer import left_out
from phoneyard_trainer.policy.policy import PolicyLost, PromptRefused
from phoneyard_trainer.rollout.agents import Agent
from phoneyard_trainer.rollout.episode import NO_TOOLS, Assignment, play
from phoneyard_trainer.rollout.shelf import Shelf
from phoneyard_trainer.tools import ToolsLost

TRIES = 3
NOTICE_SECONDS = 0.5
"""How often idle phones are checked for a notice."""
SWAP_SECONDS = 60.0
"""How often an idle phone is swapped while none has an app that an episode needs."""
NOT_THE_AGENTS_FAULT = (
    PhoneLost,
    LeaseLost,
    StateError,
    Unreachable,
    Overloaded,
    PolicyLost,
    ToolsLost,
)
_INTERRUPTIONS = (*NOT_THE_AGENTS_FAULT, AppUnavailable, InvalidTask)
_CAUSES = (
    (PromptRefused, left_out.PROMPT_REFUSED),
    (PolicyLost, "the policy failed"),
    (ToolsLost, "the tools failed"),
    (InvalidTask, left_out.TASK_FAILED),
    (Exception, "the phone failed"),
)

log = logging.getLogger(__name__)

Replace = Callable[[AsyncLeasedPhone], Awaitable[AsyncLeasedPhone]]


class Phones:
    """One that fails, or that the farm wants back, is away until `tend` has replaced it."""

    def __init__(
        self,
        phones: Sequence[AsyncLeasedPhone],
        replace: Replace,
        image: ImageSpec,
        tools: ToolSettings = NO_TOOLS,
    ) -> None:
        self.count = len(phones)
        self._restarts: Counter[str] = Counter()
        self._turns = itertools.count()
        self._replace = replace
        self._image = image
        self._tools = tools
        self._shelf = Shelf(phones)
        self._leaving: asyncio.Queue[AsyncLeasedPhone] = asyncio.Queue()

    @property
    def held(self) -> int:
        """Those that are not away."""
        return self._shelf.held

    @property
    def starved(self) -> bool:
        """There is work to do, and every phone is away."""
        return self._shelf.wanted and not self.held

    @property
    def shortage(self) -> AppUnavailable | None:
        """Why no phone can play an episode that waits, if that is so of any."""
        return min(self._shelf.shortages(), key=str, default=None)

    @property
    def restarts(self) -> int:
        """The most times that a lease has ended under one of the episodes now being played."""
        return max(self._restarts.values(), default=0)

    async def tasks(self, suite: str | None = None) -> Sequence[Task]:
        phone = await self._take(next(self._turns))
        try:
            return await phone.tasks(suite)
        finally:
            self._put(phone)

    async def play(
        self,
        assignment: Assignment,
        agent: Agent,
        passed_over: Callable[[], None] = lambda: None,
        *,
        image: ImageSpec | None = None,
        tries: int = TRIES,
        needed: bool = True,
    ) -> Episode:
        """If phones or the policy keep failing, the episode is unscored, and never a failure.

        `passed_over` is called whenever it waits although a phone is idle, for want of an app.
        A task that no try can set up raises if the episode is `needed`, and is unscored if not.
        """
        episode, phone = await self._play_on_any(
            assignment, agent, passed_over, image or self._image, tries, needed
        )
        if phone:
            self._put(phone)
        return episode

    async def play_on_one(self, assignments: Sequence[Assignment], agent: Agent) -> list[Episode]:
        """The phone that plays the first plays them all. If it goes, the rest are unscored."""
        first, phone = await self._play_on_any(
            assignments[0], agent, lambda: None, self._image, TRIES, needed=False
        )
        if not phone:
            return [replace(first, id=each.id) for each in assignments]
        episodes = [first]
        try:
            while len(episodes) < len(assignments) and not phone.notice:
                assignment = assignments[len(episodes)]
                episodes.append(await play(assignment, phone, agent, self._image, self._tools))
        except _INTERRUPTIONS as error:
            cause = self._recover(phone, assignments[len(episodes)], error)
        else:
            cause = "the group's phone was given back"
            self._put(phone)
        verdict = Verdict(scored=False, reason=cause)
        return episodes + [a.record(phone, agent, verdict) for a in assignments[len(episodes) :]]

    def add(self, phone: AsyncLeasedPhone) -> None:
        self.count += 1
        self._shelf.put(phone)

    async def tend(self) -> NoReturn:
        """Replace phones as they leave. No episode waits for one: it may never come."""
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._watch_idle_phones())
            while True:
                tasks.create_task(self._bring_back(await self._leaving.get()))

    async def _play_on_any(
        self,
        assignment: Assignment,
        agent: Agent,
        passed_over: Callable[[], None],
        image: ImageSpec,
        tries: int,
        needed: bool,
    ) -> tuple[Episode, AsyncLeasedPhone | None]:
        """Also gives the phone that played it to the end, which the caller must put back."""
        turn, failures = next(self._turns), 0
        try:
            while True:
                phone = await self._take(turn, assignment.task.apps, passed_over)
                try:
                    return await play(assignment, phone, agent, image, self._tools), phone
                except CostLimitReached:
                    self._put(phone)
                    raise
                except _INTERRUPTIONS as error:
                    verdict = Verdict(scored=False, reason=self._recover(phone, assignment, error))
                    # Losing the lease or lacking an app is no failure, and costs no try.
                    self._restarts[assignment.id] += isinstance(error, LeaseLost)
                    failures += not isinstance(error, LeaseLost | AppUnavailable)
                    if failures == tries and needed and isinstance(error, InvalidTask):
                        raise
                    if failures == tries or isinstance(error, PromptRefused):
                        return assignment.record(phone, agent, verdict), None
        finally:
            del self._restarts[assignment.id]

    def _recover(self, phone: AsyncLeasedPhone, assignment: Assignment, error: Exception) -> str:
        """Keep the phone or replace it, and say what went wrong."""
        log.warning("episode %s broke off on %s: %s", assignment.id, phone.id, error)
        if isinstance(error, AppUnavailable):
            self._shelf.note(phone, error)
        if isinstance(error, AppUnavailable | PolicyLost | ToolsLost):
            self._put(phone)
        else:
            self._send_away(phone)
        cause = next(cause for kind, cause in _CAUSES if isinstance(error, kind))
        return f"{cause}: {error}"

    async def _take(
        self, turn: int, apps: tuple[str, ...] = (), passed_over: Callable[[], None] = lambda: None
    ) -> AsyncLeasedPhone:
        while (phone := await self._shelf.take(turn, apps, passed_over)).notice:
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
