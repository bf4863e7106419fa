"""The learner of an `rl` stage: it takes groups from the store, and puts weights back."""

import logging
import time

from phoneyard.api.rl import Rl
from phoneyard.memory import release_free_memory
from phoneyard_trainer.learn import schedule
from phoneyard_trainer.learn.health import Health, describe
from phoneyard_trainer.learn.inbox import Inbox
from phoneyard_trainer.learn.lessons import own_rows
from phoneyard_trainer.learn.losses import Grpo
from phoneyard_trainer.learn.memory import Memory
from phoneyard_trainer.learn.ranks import Ranks
from phoneyard_trainer.learn.schedule import Batch
from phoneyard_trainer.stages.context import Context
from phoneyard_trainer.stages.training import Training

log = logging.getLogger(__name__)


async def learn(context: Context, spec: Rl, ranks: Ranks) -> None:
    training = await Training.start(context, ranks, spec)
    if training is None:
        return
    reporter, folder, health = context.reporter, context.folder, Health(spec)
    memory = Memory.model_validate(training.head.state if training.head else {})
    await reporter.publish(done=training.update, total=spec.updates, unit="updates")
    # This tells the workers what to play, and takes the head from any earlier learner.
    await _commit(training, spec, Batch(), memory)
    inbox = await reporter.in_thread(Inbox, spec, folder) if ranks.leads else None

    async def next_batch() -> Batch:
        assert inbox
        return await inbox.take(training.update, reporter.in_thread)

    last = time.monotonic()
    while (version := training.update) < spec.updates:
        asked = time.monotonic()
        batch = await ranks.await_leader(next_batch)
        metrics = describe(spec, batch, version) | {"seconds_waiting": time.monotonic() - asked}
        fresh = [lesson for group in batch.used for lesson in group.lessons(spec)]
        replayed = memory.advance(spec, batch, version)
        lessons = fresh + replayed
        rows = await reporter.in_thread(own_rows, spec, lessons, folder, context.dialect, ranks)
        metrics |= training.learner.update(Grpo.of(spec), rows, spec.learning_rate)

        began, last = last, time.monotonic()
        metrics["episodes_per_hour"] = 3600 * len(fresh) / (last - began)
        metrics["episodes_replayed"] = len(replayed)
        metrics["tasks_resting"] = memory.count_resting(version + 1)
        training.count_update(sum(lesson.steps for lesson in lessons), metrics)
        await _commit(training, spec, batch, memory)
        release_free_memory()
        # Every rank keeps count, since one that has a problem publishes its own progress with it.
        success = {name: value for name, value in metrics.items() if name == "success"}
        reporter.note(done=training.update, metrics=success)
        health.note(batch, metrics, version)
        if ranks.leads:
            await _report(context, spec, training.update, metrics, health)
    await reporter.publish()


async def _commit(training: Training, spec: Rl, batch: Batch, memory: Memory) -> None:
    await training.commit(
        final=training.update >= spec.updates,
        used=tuple(str(group.id) for group in batch.used),
        dropped={str(group.id): why for group, why in batch.dropped.items()},
        wanted=schedule.wanted(spec, training.update),
        state=memory.model_dump(mode="json", exclude_defaults=True),
    )


async def _report(
    context: Context, spec: Rl, update: int, metrics: dict[str, float], health: Health
) -> None:
    shown = ", ".join(f"{name} {value:.3g}" for name, value in sorted(metrics.items()))
    log.info("update %d of %d: %s", update, spec.updates, shown)
    if warning := health.problem():
        log.warning("%s", warning.message)
    await context.reporter.update(warning=warning)
