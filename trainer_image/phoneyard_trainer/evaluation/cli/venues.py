"""The phones and tasks of `phoneyard eval`."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import NoReturn

from phoneyard.api.tools import ToolSettings
from phoneyard.cli.lease import show_place
from phoneyard.client import AsyncClient, AsyncLeasedPhone
from phoneyard.errors import (
    AppUnavailable,
    InvalidTask,
    LeaseLost,
    LeaseTimeout,
    Overloaded,
    Unreachable,
    Unsatisfiable,
)
from phoneyard.phone import ImageSpec
from phoneyard.tasks import Task
from phoneyard_trainer.reward import Checks, Reward
from phoneyard_trainer.rollout.leased import Leased
from phoneyard_trainer.rollout.phones import NOTICE_SECONDS, TRIES, Phones
from phoneyard_trainer.tools import check_tools

RETRY_SECONDS = 5.0


@dataclass(frozen=True, kw_only=True)
class Choice:
    """Which tasks to play."""

    loaded: Sequence[Task] | None
    """From files. None: those that the phones serve."""
    suite: str | None
    split: str | None
    patterns: Sequence[str]

    def among(self, tasks: Sequence[Task], reward: Reward | None) -> list[Task]:
        chosen = [
            task
            for task in sorted(tasks, key=lambda task: task.id)
            if self.split in (None, task.split)
            and (self.suite is None or self.suite in task.suites)
            and any(fnmatchcase(task.id, pattern) for pattern in self.patterns or ["*"])
        ]
        if not tasks:
            raise InvalidTask("these phones serve no tasks; give task files with --tasks")
        for pattern in self.patterns:
            if not any(fnmatchcase(task.id, pattern) for task in tasks):
                raise InvalidTask(f"--task {pattern} matches none of {len(tasks)} tasks")
        if not chosen:
            suites = ", ".join(sorted({suite for task in tasks for suite in task.suites}))
            raise InvalidTask(
                f"--suite, --split and --task leave none of {len(tasks)} tasks. Their suites are: "
                f"{suites or 'none'}"
            )
        needy = next((task for task in chosen if task.rubric is not None), None)
        if needy and reward is None:
            raise InvalidTask(
                f"task {needy.id} has a rubric; give --judge-endpoint and --judge-model"
            )
        return chosen


@dataclass(frozen=True, kw_only=True)
class Farm:
    connect: Callable[[], AsyncClient]
    pool: str | None
    selector: str | None
    count: int
    """The most phones to take."""
    timeout: float
    tools: ToolSettings
    choice: Choice

    @property
    def name(self) -> str:
        return self.pool or "devices"

    @property
    def settings(self) -> object:
        """Those that make episodes of another kind if they are changed."""
        tasks = sorted(t.model_dump_json(exclude_defaults=True) for t in self.choice.loaded or ())
        servers = [server.name for server in self.tools.mcp]
        return tasks, self.choice.suite, self.selector, self.tools.shell, servers

    @asynccontextmanager
    async def lease(self, reward: Reward | None) -> AsyncIterator[list[Leased]]:
        async with (
            self.connect() as farm,
            farm.lease(
                pool=self.pool,
                selector=self.selector,
                count=self.count,
                minimum=1,
                timeout=self.timeout,
                on_wait=show_place,
            ) as lease,
            asyncio.TaskGroup() as background,
        ):

            async def replace(phone: AsyncLeasedPhone) -> AsyncLeasedPhone:
                return await _persist(lambda: lease.replace(phone, timeout=self.timeout), phones)

            phones = Phones(lease.phones, replace, ImageSpec(), self.tools)
            chores = [background.create_task(each) for each in (phones.tend(), _watch(phones))]
            # Suites may hold other instances under the same ids. All tasks serve only for the
            # error about a suite that is unknown.
            choice = self.choice
            found = choice.loaded or await phones.tasks(choice.suite) or await phones.tasks()
            tasks = choice.among(found, reward)
            await check_tools(self.tools, tasks)
            yield [Leased(self.name, phones, tasks, reward or Checks(), [phones.count])]
            for chore in chores:
                chore.cancel()


async def _persist(
    request: Callable[[], Awaitable[AsyncLeasedPhone]], phones: Phones
) -> AsyncLeasedPhone:
    """A phone that cannot be replaced ends the command only if it was the last."""
    while True:
        try:
            return await request()
        except (LeaseTimeout, Overloaded, Unreachable, Unsatisfiable):
            if not phones.held:
                raise
        await asyncio.sleep(RETRY_SECONDS)


async def _watch(phones: Phones) -> NoReturn:
    """A stage waits for someone to install an app or allow longer leases. A command ends."""
    while True:
        await asyncio.sleep(NOTICE_SECONDS)
        if (shortage := phones.shortage) and shortage.retry_after is None:
            advice = "Mend that and run this again, or choose other tasks with --task"
            raise AppUnavailable(f"no phone can use {shortage.app}: {shortage}. {advice}.")
        if phones.restarts >= TRIES:
            advice = "Run this again when the farm is less busy, or allows longer leases"
            raise LeaseLost(f"leases keep ending in mid-episode. {advice}.")
