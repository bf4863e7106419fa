"""Runs one pod's part of a stage to its end."""

import logging

from phoneyard.api.plan import Problem
from phoneyard.errors import PhoneyardError
from phoneyard.store import LearnerReplaced
from phoneyard_trainer.stages import problems
from phoneyard_trainer.stages.context import Context
from phoneyard_trainer.stages.prompts import with_prompt

log = logging.getLogger(__name__)


async def run(context: Context, role: str, *, alone: bool = True) -> bool:
    """Returns whether the work is done. If it is not, the reason has been published.

    A rank that is not `alone` cannot start again by itself, since the others wait for it in a
    collective. It exits, and the Job starts them all again.
    """
    await context.reporter.publish()
    while True:
        try:
            await ROLES[role](context)
            return True
        except* PhoneyardError as errors:
            error = _first(errors)
        except* Exception as errors:
            # torchrun buries the cause under its own report. With several ranks, this may be only
            # the echo of another's failure, and must not replace what that one has published.
            if alone:
                crash = Problem(reason="Crashed", message=repr(_first(errors)))
                await context.reporter.publish(problem=crash)
            raise
        if isinstance(error, LearnerReplaced):
            # The key under which it would publish is now its successor's.
            log.error("%s", error)
            return False
        problem = problems.describe(error)
        if not (alone and problems.can_wait_out(error)):
            log.error("%s", problem.message)
            await context.reporter.publish(problem=problem)
            return False
        # Its traceback holds the old learner, and so a GPU's memory.
        del error
        await context.reporter.wait(problem)


def _first(error: BaseException) -> BaseException:
    return _first(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error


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
