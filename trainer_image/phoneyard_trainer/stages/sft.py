"""The `sft` stage."""

from phoneyard.api.sft import Sft
from phoneyard_trainer.data.batches import Batches
from phoneyard_trainer.data.rows import Example
from phoneyard_trainer.data.sources import Lessons, Share
from phoneyard_trainer.learn.losses import imitation
from phoneyard_trainer.learn.optimizers import trapezoid
from phoneyard_trainer.learn.ranks import Ranks
from phoneyard_trainer.stages.context import Context
from phoneyard_trainer.stages.epochs import Metrics, open_data, run_epochs
from phoneyard_trainer.stages.training import Training


async def sft(context: Context, spec: Sft, ranks: Ranks) -> None:
    training = await Training.start(context, ranks, spec)
    if training is None:
        return
    lessons = Lessons(context.dialect, context.image.size)
    sources = [(await open_data(context, data, lessons, ranks), data.weight) for data in spec.data]
    share = Share(ranks.rank, ranks.count)
    batches = Batches(sources, epochs=spec.epochs, size=spec.batch_size, share=share)

    def update(rows: list[Example], total: int) -> Metrics:
        rate = spec.learning_rate * trapezoid(training.update + 1, total)
        return training.learner.update(imitation, rows, rate) | {"learning_rate": rate}

    await run_epochs(
        context, training, batches, ranks, update=update, shown=lambda m: {"loss": m["loss"]}
    )
    await training.commit(final=True)
    await context.reporter.publish()
