"""Leases a worker's share of an environment's phones, and finds its tasks."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass

from phoneyard.api.plan import Problem
from phoneyard.api.rlrun import Environment
from phoneyard.client import AsyncClient
from phoneyard.tasks import Task
from phoneyard_trainer.rollout.phones import Phones
from phoneyard_trainer.stages.context import Context
from phoneyard_trainer.stages.supply import Supply
from phoneyard_trainer.stages.tasks import tasks_of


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
            tasks = await tasks_of(context, environment, phones, split)
            workers = min(plan.rollout.workers, wanted.count)
            leased.append(Leased(environment.name, phones, tasks, workers))
        yield leased
        for chore in chores:
            chore.cancel()
    await context.reporter.publish()


def _source(environment: Environment) -> tuple[str, str]:
    pool, devices = environment.pool, environment.devices
    return pool.name if pool else "", str(devices.selector) if devices else ""
