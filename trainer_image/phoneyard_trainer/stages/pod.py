"""Runs one pod's part of a stage to its end."""

import logging
from functools import partial

from phoneyard.api.plan import Problem
from phoneyard.errors import PhoneyardError
from phoneyard.store import LearnerReplaced
from phoneyard_trainer.concurrency import cause_of
from phoneyard_trainer.stages.context import Context
from phoneyard_trainer.stages.problems import describe
from phoneyard_trainer.stages.prompts import with_prompt

log = logging.getLogger(__name__)


async def run(context: Context, role: str, *, alone: bool = True) -> bool:
    """Returns whether the work is done. If it is not, the reason has been published.

    A rank that is not `alone` cannot start again by itself, since the others wait for it in a
    collective. It exits, and the Job starts them all again.
    """
    reporter, work = context.reporter, partial(ROLES[role], context)
    await reporter.publish()
    try:
        await (reporter.when_possible(work) if alone else work())
    except Exception as raised:
        error = cause_of(raised)
        if not isinstance(error, PhoneyardError):
            # torchrun buries the cause under its own report. A rank publishes before it exits, so
            # one that crashes only because it has lost another finds the cause there already.
            if alone or not await reporter.has_published_problem():
                await reporter.publish(problem=Problem(reason="Crashed", message=repr(error)))
            raise
        problem = describe(error)
        log.error("%s", problem.message)
        # The key under which a replaced learner would publish is now its successor's.
        if not isinstance(error, LearnerReplaced):
            await reporter.publish(problem=problem)
        return False
    return True


async def _roll_out(context: Context) -> None:
    await context.reporter.until_all_are_placed()
    context = await with_prompt(context)
    # Each stage is imported only when it runs: `collect` needs no torch, which is slow to load.
    stage = context.plan.stage
    if stage.collect:
        from phoneyard_trainer.stages.collect import collect

        await collect(context, stage.collect)
    elif stage.annotate:
        from phoneyard_trainer.stages.annotate import annotate

        await annotate(context, stage.annotate)
    elif stage.eval:
        from phoneyard_trainer.stages.evaluate import evaluate

        await evaluate(context, stage.eval)
    elif stage.rl:
        from phoneyard_trainer.stages.rl_worker import play

        await play(context, stage.rl)


async def _await_labels(context: Context) -> None:
    from phoneyard_trainer.stages.review import await_labels

    assert context.plan.stage.eval
    await await_labels(context, context.plan.stage.eval)


async def _learn(context: Context) -> None:
    from phoneyard_trainer.learn.ranks import Ranks
    from phoneyard_trainer.stages.offline_rl import offline_rl
    from phoneyard_trainer.stages.rl_learner import learn
    from phoneyard_trainer.stages.sft import sft

    context = await with_prompt(context)
    stage = context.plan.stage
    ranks = Ranks.join(gpu=context.plan.trainer.gpus_per_node > 0)
    if stage.sft:
        await sft(context, stage.sft, ranks)
    elif stage.offline_rl:
        await offline_rl(context, stage.offline_rl, ranks)
    elif stage.rl:
        await learn(context, stage.rl, ranks)
    ranks.leave()


async def _serve_policy(context: Context) -> None:
    from phoneyard_trainer.serving.roles import serve_policy

    await serve_policy(context)


async def _serve_judge(context: Context) -> None:
    from phoneyard_trainer.serving.roles import serve_judge

    await serve_judge(context)


ROLES = {
    "rollout": _roll_out,
    "review": _await_labels,
    "learn": _learn,
    "policy": _serve_policy,
    "judge": _serve_judge,
}
