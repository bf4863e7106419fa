"""Passes over recorded steps, as `sft` and `offlineRl` make them. Every rank makes every call."""

import logging
from collections.abc import Callable
from typing import Any

from phoneyard.api.sft import Recording
from phoneyard.errors import PhoneyardError
from phoneyard.store import EpisodeFolder
from phoneyard_trainer.data.batches import Batches
from phoneyard_trainer.data.rows import Example
from phoneyard_trainer.data.sources import Lessons, Source
from phoneyard_trainer.data.streaming import Index, open_source
from phoneyard_trainer.learn.ranks import Ranks
from phoneyard_trainer.stages.context import Context
from phoneyard_trainer.stages.data import folder_of, pin
from phoneyard_trainer.stages.training import Training

Metrics = dict[str, float]

PATIENCE_STEPS = 10_000
"""If the dialect can write none of the first so many, it does not fit the data."""

log = logging.getLogger(__name__)


async def find_data(context: Context, data: Recording, ranks: Ranks) -> EpisodeFolder:
    return folder_of(context, await ranks.await_leader(lambda: pin(context, data)))


async def open_data(context: Context, data: Recording, lessons: Lessons, ranks: Ranks) -> Source:
    folder = await find_data(context, data, ranks)
    index = ranks.from_leader(Index.of(folder, lessons.teaches) if ranks.leads else None)
    source = open_source(folder, index, lessons, context.seed)
    if not len(source):
        raise PhoneyardError(
            f"none of the {index.episodes} episodes of {data.name} can be learnt from"
        )
    return source


async def run_epochs(
    context: Context,
    training: Training,
    batches: Batches,
    ranks: Ranks,
    *,
    update: Callable[[list[Example], int], Metrics],
    shown: Callable[[Metrics], Metrics],
    **manifest: Any,
) -> None:
    """`update` learns from this rank's rows, given how many updates there are in all.

    `shown` picks what the run's status has. The last checkpoint is left for the caller to commit.
    """
    resumed_at = training.update
    skipped = 0
    total = resumed_at + batches.count(after=training.rows)
    await context.reporter.publish(done=training.update, total=total, unit="updates")
    for batch in batches.iterate(after=training.rows):
        written = sum(ranks.gather(len(batch.rows)))
        skipped += batch.steps - written
        if not written:
            training.rows += batch.steps
            total -= 1
            if not training.update and training.rows >= PATIENCE_STEPS:
                break
            continue
        # Only now is it certain that the update before this one was not the last.
        if training.update > resumed_at and training.is_due():
            await training.commit(**manifest)
        metrics = update(batch.rows, total)
        training.count_update(batch.steps, metrics | {"skipped_steps": skipped})
        skipped = 0
        if ranks.leads and training.update % max(total // 20, 1) == 0:
            figures = ", ".join(f"{name} {value:.4f}" for name, value in shown(metrics).items())
            log.info("update %d of %d: %s", training.update, total, figures)
        await context.reporter.update(done=training.update, total=total, metrics=shown(metrics))
    if not training.update:
        raise PhoneyardError(
            f"the dialect {context.dialect.name} can write none of the first {training.rows} steps "
            "of the stage's data; they may lack UI trees that it needs, or use tools that it lacks"
        )
    context.reporter.note(total=total)
