"""Leases a worker's share of an environment's phones, and finds its tasks."""

import asyncio
import base64
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass

from phoneyard.api.plan import Problem
from phoneyard.api.rlrun import Environment
from phoneyard.client import AsyncClient
from phoneyard.errors import InvalidTask
from phoneyard.tasks import Task, load_tasks
from phoneyard_trainer.rollout.phones import Phones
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
            tasks = await _tasks(context, environment, phones, split)
            workers = min(plan.rollout.workers, wanted.count)
            leased.append(Leased(environment.name, phones, tasks, workers))
        yield leased
        for chore in chores:
            chore.cancel()
    await context.reporter.publish()


def _source(environment: Environment) -> tuple[str, str]:
    pool, devices = environment.pool, environment.devices
    return pool.name if pool else "", str(devices.selector) if devices else ""


async def _tasks(
    context: Context, environment: Environment, phones: Phones, split: str | None
) -> list[Task]:
    if name := environment.tasks.config_map:
        source, tasks = f"ConfigMap {name}", await _read_tasks(context, name)
    else:
        source, served = f"suite {environment.tasks.suite}", await phones.tasks()
        tasks = [task for task in served if environment.tasks.suite in task.suites]
        if not tasks:
            suites = ", ".join(sorted({suite for task in served for suite in task.suites}))
            advice = f"Name one of: {suites}." if suites else "Give tasks.configMap instead."
            problem = f"the phones of environment {environment.name} have no {source}"
            raise Blocked("TasksNotFound", f"{problem}. {advice}")
    chosen = sorted((task for task in tasks if split in (None, task.split)), key=lambda t: t.id)
    if not chosen:
        kind = f"tasks in the split {split}" if tasks else "tasks"
        raise Blocked("TasksNotFound", f"{source} has no {kind}. Add some, or choose others.")
    return chosen


async def _read_tasks(context: Context, name: str) -> list[Task]:
    found = await context.api.find("v1", "ConfigMap", name, context.plan.namespace)
    if found is None:
        raise Blocked("TasksNotFound", f"there is no ConfigMap {name}. Create it.")
    # kubectl puts a file that is not UTF-8 into binaryData.
    binary = {key: base64.b64decode(value) for key, value in found.get("binaryData", {}).items()}
    try:
        return load_tasks(found.get("data", {}) | binary)
    except InvalidTask as error:
        raise InvalidTask(f"ConfigMap {name}: {error}") from error
