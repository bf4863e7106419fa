"""Finds the episodes that a stage's `data` names. It does not import torch."""

import asyncio
from functools import partial

from phoneyard.api.sft import Recording
from phoneyard.store import EpisodeFolder, NotStored
from phoneyard_trainer.stages.context import Context
from phoneyard_trainer.stages.pins import pinned
from phoneyard_trainer.stages.problems import Blocked


async def pin(context: Context, data: Recording) -> Recording:
    """With a data set's version, which a later import must not change under a resumed stage."""
    if data.stage:
        return Recording(stage=data.stage)

    async def newest() -> str:
        try:
            return (await asyncio.to_thread(context.run.datasets.find, data.name)).reference
        except NotStored as error:
            advice = "Import it, or correct the stage's data"
            raise Blocked("DatasetNotFound", f"{error}. {advice}.") from None

    key = f"dataset.{data.dataset}".replace("@", "_V")
    agree = partial(pinned, context, key, newest)
    return Recording(dataset=await context.reporter.when_possible(agree))


def folder_of(context: Context, data: Recording) -> EpisodeFolder:
    """Of what `pin` gave."""
    if data.stage:
        return context.run.stage(data.stage)
    datasets = context.run.datasets
    return datasets.episodes(datasets.find(data.name))
