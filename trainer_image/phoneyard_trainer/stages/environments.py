"""Leases a worker's share of an environment's phones, and finds its tasks."""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager

from phoneyard.api.plan import Problem
from phoneyard.api.rlrun import Environment
from phoneyard.client import AsyncClient
from phoneyard_trainer.reward import Reward
from phoneyard_trainer.rollout.leased import Leased
from phoneyard_trainer.stages.context import Context
from phoneyard_trainer.stages.supply import Supply
from phoneyard_trainer.stages.tasks import tasks_of
from phoneyard_trainer.tools import check_tools


@asynccontextmanager
async def lease_environments(
    context: Context,
    rewards: Mapping[str, Reward],
    split: str | None,
    other_problem: Callable[[], Problem | None] = lambda: None,
) -> AsyncIterator[list[Leased]]:
    """Those of the stage's environments in which this worker has phones.

    Meanwhile the worker reports why it lacks phones, or else what `other_problem` says.
    """
    plan = context.plan
    # In one order everywhere, so that two runs cannot each hold what the other waits for.
    supplies = [(each, Supply(context, each)) for each in sorted(context.environments, key=_source)]

    def why_waiting() -> Problem | None:
        return next(filter(None, (supply.problem() for _, supply in supplies)), other_problem())

    async with (
        AsyncClient.connect(namespace=plan.namespace) as farm,
        asyncio.TaskGroup() as background,
    ):
        chores = [background.create_task(context.reporter.follow(why_waiting))]
        leased = []
        for environment, supply in supplies:
            name, count, workers = environment.name, environment.count, plan.rollout.workers
            shares = [len(range(worker, count, workers)) for worker in range(min(workers, count))]
            phones = await supply.lease(farm, shares[context.worker])
            chores.append(background.create_task(phones.tend()))
            tasks = await tasks_of(context, environment, phones, split)
            await check_tools(environment.tools, tasks)
            leased.append(Leased(name, phones, tasks, rewards[name], shares))
        yield leased
        for chore in chores:
            chore.cancel()
    await context.reporter.publish()


def _source(environment: Environment) -> tuple[str, str]:
    pool, devices = environment.pool, environment.devices
    return pool.name if pool else "", str(devices.selector) if devices else ""
