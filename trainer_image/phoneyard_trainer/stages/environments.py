"""Leases a worker's share of an environment's phones, and finds its tasks."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from typing import NoReturn

from phoneyard.api.plan import Problem
from phoneyard.api.rlrun import Environment
from phoneyard.client import AsyncClient
from phoneyard.errors import InvalidTask
from phoneyard.store import Storage, StoreError, StoreUnreachable, fetch_task_files
from phoneyard.tasks import Guards, Task, load_tasks
from phoneyard.tasks.files import config_map_files
from phoneyard_trainer.rollout.phones import Phones
from phoneyard_trainer.stages import reporter
from phoneyard_trainer.stages.context import Context
from phoneyard_trainer.stages.problems import Blocked
from phoneyard_trainer.stages.supply import Supply


@dataclass(frozen=True, slots=True)
class Leased:
    name: str
    phones: Phones
    tasks: Sequence[Task]
    workers: int
    """How many workers have phones here. They are those with the lowest indexes."""


@asynccontextmanager
async def lease_environments(context: Context, split: str | None) -> AsyncIterator[list[Leased]]:
    """Those of the stage's environments in which this worker has phones."""
    plan = context.plan
    # In one order everywhere, so that two runs cannot each hold what the other waits for.
    supplies = [(each, Supply(context, each)) for each in sorted(plan.environments, key=_source)]

    def why_waiting() -> Problem | None:
        return next(filter(None, (supply.problem() for _, supply in supplies)), None)

    async with (
        AsyncClient.connect(namespace=plan.namespace) as farm,
        asyncio.TaskGroup() as background,
    ):
        chores = [background.create_task(context.reporter.follow(why_waiting))]
        leased = []
        for environment, supply in supplies:
            wanted = environment.pool or environment.devices
            assert wanted
            count = len(range(context.worker, wanted.count, plan.rollout.workers))
            if count == 0:
                continue
            phones = await supply.lease(farm, count)
            chores.append(background.create_task(phones.tend()))
            read = partial(_tasks, context, environment, phones, split)
            tasks = await read()
            chores.append(background.create_task(_notice_corrections(phones, tasks, read)))
            workers = min(plan.rollout.workers, wanted.count)
            leased.append(Leased(environment.name, phones, tasks, workers))
        yield leased
        for chore in chores:
            chore.cancel()
    await context.reporter.publish()


async def _notice_corrections(
    phones: Phones, tasks: list[Task], read: Callable[[], Awaitable[list[Task]]]
) -> NoReturn:
    """An app that no phone has may be a slip in a task, which its author can mend meanwhile."""
    while True:
        await asyncio.sleep(reporter.RETRY_SECONDS)
        if (shortage := phones.shortage) and shortage.retry_after is None and await read() != tasks:
            raise Blocked(
                "TasksChanged", "the tasks were edited. The stage starts again with them."
            )


def _source(environment: Environment) -> tuple[str, str]:
    pool, devices = environment.pool, environment.devices
    return pool.name if pool else "", str(devices.selector) if devices else ""


async def _tasks(
    context: Context, environment: Environment, phones: Phones, split: str | None
) -> list[Task]:
    if name := environment.tasks.config_map:
        source, tasks = f"ConfigMap {name}", await _read_tasks(context, name)
    elif uri := environment.tasks.uri:
        source, tasks = uri, await asyncio.to_thread(_fetch_tasks, uri)
    else:
        source, served = f"suite {environment.tasks.suite}", await phones.tasks()
        tasks = [task for task in served if environment.tasks.suite in task.suites]
        if not tasks:
            suites = ", ".join(sorted({suite for task in served for suite in task.suites}))
            advice = f"Name one of: {suites}." if suites else "Give tasks.configMap or uri."
            problem = f"the phones of environment {environment.name} have no {source}"
            raise Blocked("TasksNotFound", f"{problem}. {advice}")
    chosen = sorted((task for task in tasks if split in (None, task.split)), key=lambda t: t.id)
    if not chosen:
        kind = f"tasks in the split {split}" if tasks else "tasks"
        raise Blocked("TasksNotFound", f"{source} has no {kind}. Add some, or choose others.")
    return [task.guarded(environment.guards or Guards()) for task in chosen]


async def _read_tasks(context: Context, name: str) -> list[Task]:
    found = await context.api.find("v1", "ConfigMap", name, context.plan.namespace)
    if found is None:
        raise Blocked("TasksNotFound", f"there is no ConfigMap {name}. Create it.")
    try:
        return load_tasks(config_map_files(found))
    except InvalidTask as error:
        raise InvalidTask(f"ConfigMap {name}: {error}") from error


def _fetch_tasks(uri: str) -> list[Task]:
    try:
        return load_tasks(fetch_task_files(uri, Storage.from_env()))
    except StoreUnreachable:
        raise
    except StoreError as error:
        raise Blocked(
            "TasksNotFound", f"{error}. Upload the tasks, or correct tasks.uri."
        ) from error
