"""The end of an `eval` stage that people judge. It holds no phone and no GPU while it waits."""

import asyncio

from phoneyard.api.evaluation import PEOPLE, Eval
from phoneyard.api.plan import Problem
from phoneyard.report import arrange
from phoneyard.store import Memo
from phoneyard.store.labels import reviewed
from phoneyard_trainer.stages.context import Context
from phoneyard_trainer.stages.recording import publish_scores

POLL_SECONDS = 3.0
_MEMO_BYTES = 256 << 20


async def await_labels(context: Context, spec: Eval) -> None:
    folder, reporter, memo = context.folder, context.reporter, Memo(_MEMO_BYTES)
    played = arrange(await reporter.in_thread(folder.outcomes), spec.policies, spec.environments)
    while True:
        labels = await reporter.in_thread(folder.labels, None, memo)
        outcomes = reviewed(played, labels, spec.review)
        due = [each for each in outcomes if each.judged_by == PEOPLE]
        left = sum(not each.verdict.scored for each in due)
        reporter.note(done=len(due) - left, total=len(due))
        if not left:
            # Not sooner, or each label would show whose score it has changed.
            reporter.note(problem=None)
            await publish_scores(context, outcomes)
            return
        await reporter.publish(problem=_awaiting(left))
        await asyncio.sleep(POLL_SECONDS)


def _awaiting(left: int) -> Problem:
    return Problem(
        reason="AwaitingReview",
        message=f"people have yet to decide {left} of its episodes. Run `phoneyard dashboard`, "
        "and open Review.",
    )
