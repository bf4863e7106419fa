"""Leases a worker's share of an environment's phones, and finds its tasks."""

import asyncio
import base64
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from functools import partial

from phoneyard.api.plan import Problem
from phoneyard.api.rlrun import Environment
from phoneyard.client import AsyncClient, AsyncLease, AsyncLeasedPhone
from phoneyard.errors import InvalidTask, LeaseTimeout, Overloaded, PhoneyardError, Unreachable
from phoneyard.tasks import Task, load_tasks
from phoneyard_trainer.rollout.phones import Phones
from phoneyard_trainer.stages.context import Context
from phoneyard_trainer.stages.problems import Blocked

LEASE_SECONDS = 10.0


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
    plan, wait = context.plan, context.reporter.when_possible
    async with AsyncExitStack() as stack:
        farm = await stack.enter_async_context(AsyncClient.connect(namespace=plan.namespace))
        leased = []
        # In one order everywhere, so that two runs cannot each hold what the other waits for.
        for environment in sorted(plan.environments, key=_source):
            wanted = environment.pool or environment.devices
            assert wanted
            count = len(range(context.worker, wanted.count, plan.rollout.workers))
            if count == 0:
                continue
            lease = await wait(partial(_lease, context, farm, environment, count))
            tasks = await _tasks(context, environment, lease.phones[0], split)
            phones = await stack.enter_async_context(_phones(context, environment, lease))
            workers = min(plan.rollout.workers, wanted.count)
            leased.append(Leased(environment.name, phones, tasks, workers))
        yield leased


def _source(environment: Environment) -> tuple[str, str]:
    pool, devices = environment.pool, environment.devices
    return pool.name if pool else "", str(devices.selector) if devices else ""


async def _lease(
    context: Context, farm: AsyncClient, environment: Environment, count: int
) -> AsyncLease:
    try:
        return await farm.lease(
            pool=environment.pool.name if environment.pool else None,
            selector=str(environment.devices.selector) if environment.devices else None,
            count=count,
            timeout=LEASE_SECONDS,
            holder=f"rlrun/{context.plan.run}/{context.plan.stage.name}/{context.worker}",
        )
    except (LeaseTimeout, Overloaded, Unreachable) as error:
        advice = "Add or free phones, or lower its count."
        raise Blocked("NoPhones", f"environment {environment.name}: {error}. {advice}") from error


def _phones(context: Context, environment: Environment, lease: AsyncLease) -> Phones:
    async def replace(phone: AsyncLeasedPhone) -> AsyncLeasedPhone:
        while True:
            try:
                return await lease.replace(phone, timeout=LEASE_SECONDS)
            except PhoneyardError as error:
                if phones.all_lost:
                    message = f"environment {environment.name} has lost all its phones: {error}"
                    await context.reporter.wait(Problem(reason="NoPhones", message=message))
                else:
                    await asyncio.sleep(LEASE_SECONDS)

    phones = Phones(lease.phones, replace, context.image)
    return phones


async def _tasks(
    context: Context, environment: Environment, phone: AsyncLeasedPhone, split: str | None
) -> list[Task]:
    if name := environment.tasks.config_map:
        source, tasks = f"ConfigMap {name}", await _read_tasks(context, name)
    else:
        source, served = f"suite {environment.tasks.suite}", await phone.tasks()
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
