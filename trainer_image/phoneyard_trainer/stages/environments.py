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
    *,
    resumed: bool = False,
) -> AsyncIterator[list[Leased]]:
    """Those of the stage's environments in which this worker has phones.

    Meanwhile the worker reports why it lacks phones, or else what `other_problem` says.
    """
    plan, supplies = context.plan, list[Supply]()

    def why_waiting() -> Problem | None:
        return next(filter(None, (supply.problem() for supply in supplies)), other_problem())

    async with (
        AsyncClient.connect(namespace=plan.namespace) as farm,
        asyncio.TaskGroup() as background,
    ):
        chores: list[asyncio.Task[object]] = [
            background.create_task(context.reporter.follow(why_waiting))
        ]
        leased = []
        # In one order everywhere, so that two runs cannot each hold what the other waits for.
        for environment in sorted(context.environments, key=_source):
            name, count, workers = environment.name, environment.count, plan.rollout.workers
            shares = [len(range(worker, count, workers)) for worker in range(min(workers, count))]
            supplies.append(supply := Supply(context, farm, environment, shares[context.worker]))
            phones = await supply.lease(resumed=resumed)
            chores.append(background.create_task(phones.tend()))
            chores.append(background.create_task(supply.fill_up()))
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
