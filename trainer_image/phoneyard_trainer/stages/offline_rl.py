"""The `offlineRl` stage."""

import hashlib
import random
from statistics import fmean
from typing import Any

from phoneyard.api.offline import OfflineRl
from phoneyard.api.plan import Problem
from phoneyard.errors import PhoneyardError
from phoneyard_trainer.data.batches import Batches
from phoneyard_trainer.data.questions import Question, Questions, hold_out, read_questions
from phoneyard_trainer.data.rows import Example
from phoneyard_trainer.data.sources import Share
from phoneyard_trainer.learn.practice import Practice
from phoneyard_trainer.learn.ranks import Ranks
from phoneyard_trainer.stages.context import Context
from phoneyard_trainer.stages.epochs import Metrics, find_data, open_data, run_epochs
from phoneyard_trainer.stages.training import Training

_ACCURACY = "held_out_accuracy"


async def offline_rl(context: Context, spec: OfflineRl, ranks: Ranks) -> None:
    training = await Training.start(context, ranks, spec)
    if training is None:
        return
    plan, dialect = context.plan, context.dialect
    folders = [await find_data(context, data, ranks) for data in spec.data]
    held = ranks.from_leader(hold_out(folders, spec.held_out, plan.seed) if ranks.leads else None)
    questions = Questions(dialect, context.image.size, held)
    sources = [(await open_data(context, d, questions, ranks), d.weight) for d in spec.data]
    share = Share(ranks.rank, ranks.count)
    batches = Batches(sources, epochs=spec.epochs, size=spec.groups_per_update, share=share)
    practice = Practice(training.learner, spec, dialect, ranks, plan.trainer.micro_batch_size)

    def examine() -> float:
        places = list(held.values())[ranks.rank :: ranks.count]
        marks = practice.examine(read_questions(questions, folders, places))
        if not marks:
            raise PhoneyardError(
                f"the dialect {dialect.name} has words for no step of the held-out episodes; "
                "they may lack UI trees, or be conversations in another dialect"
            )
        training.add_metrics({_ACCURACY: fmean(marks), "held_out_steps": len(marks)})
        return fmean(marks)

    def update(rows: list[Example], _: int) -> Metrics:
        seed = random.Random(f"{context.seed}/{training.rows}/{ranks.rank}").getrandbits(63)
        return practice.update([row for row in rows if isinstance(row, Question)], seed)

    exam = hashlib.sha256(repr(list(held)).encode()).hexdigest()
    head = training.head
    state: dict[str, Any] = head.state if head else {"heldOut": exam, "before": examine()}
    if state.get("heldOut") != exam:
        raise PhoneyardError(
            "the stage began with other held-out episodes, and has trained on the rest; undo the "
            "edit of data or heldOut, or give the stage a new name"
        )
    before = {"accuracyBefore": state["before"]}
    await run_epochs(
        context,
        training,
        batches,
        ranks,
        update=update,
        shown=lambda metrics: before | {"reward": metrics["reward"]},
        state=state,
    )
    accuracies = before | {"accuracyAfter": examine()}
    await training.commit(final=True, state=state)
    if ranks.leads:
        await context.reporter.publish(metrics=accuracies, warning=_warning(context))


def _warning(context: Context) -> Problem | None:
    if any(row.get("flat_groups", 1) < 1 for row in context.folder.metrics()):
        return None
    return Problem(
        reason="AllGroupsFlat",
        message="the replies to each step all earned the same, which teaches nothing. Try SFT "
        "first, a higher temperature, or a larger groupSize.",
    )
