"""The reward of a trial's run, which its workers import."""

import asyncio

from benchmarks.harness.workload import dice

from phoneyard.phone import Episode
from phoneyard.tasks import Task

SECONDS = 3.0
"""It takes as long as a judge might. Otherwise one run would use up the machine."""


async def slow_dice(task: Task, episode: Episode) -> float:
    await asyncio.sleep(SECONDS)
    return dice(task, episode)
