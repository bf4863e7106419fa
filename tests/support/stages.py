"""Runs a `collect` stage in the trainer tests' lab, and follows it."""

import asyncio
from contextlib import contextmanager

from phoneyard.store import StoreUnreachable
from phoneyard.store.bucket import Bucket
from phoneyard_trainer.stages import pod


async def start(lab, episodes, **fields):
    spec = {"environments": list(lab.environments), "episodes": episodes}
    context = await lab.context({"name": "demos", "collect": spec}, **fields)
    return context, asyncio.create_task(pod.run(context, "rollout"))


async def until(condition):
    """`eventually`, on the event loop. The condition may be a coroutine function."""
    async with asyncio.timeout(100):
        while True:
            value = condition()
            if value := await value if asyncio.iscoroutine(value) else value:
                return value
            await asyncio.sleep(0.05)


async def reported(lab, context, reason, text="", done=0, key="worker-0"):
    async with asyncio.timeout(30):
        while True:
            progress = await lab.progress(context, key)
            if (problem := progress.problem) and text in problem.message and progress.done >= done:
                assert (problem.reason, problem.fatal) == (reason, False)
                return
            await asyncio.sleep(0.05)


async def ends_well(lab, context, stage, episodes):
    assert await stage
    assert [outcome.verdict.success for outcome in context.folder.outcomes()] == [True] * episodes
    assert (await lab.progress(context)).problem is None


@contextmanager
def cut_off(monkeypatch):
    """Meanwhile the store seems down to this process."""

    def fail(*_):
        raise StoreUnreachable("the store is away")

    with monkeypatch.context() as outage:
        outage.setattr(Bucket, "_explained", fail)
        yield
