"""The command of a stage's pods: `python -m phoneyard_trainer.stages rollout|learn`."""

import asyncio
import logging
import os
import signal
import sys

from phoneyard.api.plan import LEARNER_KEY, PLAN_VARIABLE, WORKER_KEY, Plan, Problem
from phoneyard.errors import PhoneyardError
from phoneyard.kube import Kube, KubeError
from phoneyard.store import CheckpointPruned, Storage, Store, StoreError
from phoneyard_trainer.stages.context import Context
from phoneyard_trainer.stages.reporter import Reporter

log = logging.getLogger("phoneyard_trainer")


async def _roll_out(context: Context) -> None:
    # Each stage is imported only when it runs: `collect` needs no torch, which is slow to load.
    stage = context.plan.stage
    if stage.collect:
        from phoneyard_trainer.stages.collect import collect

        await collect(context, stage.collect)
    elif stage.eval:
        from phoneyard_trainer.stages.evaluate import evaluate

        await evaluate(context, stage.eval)
    elif stage.rl:
        from phoneyard_trainer.stages.rl_worker import play

        await play(context, stage.rl)


async def _learn(context: Context) -> None:
    from phoneyard_trainer.learn.ranks import Ranks
    from phoneyard_trainer.stages.rl_learner import learn
    from phoneyard_trainer.stages.sft import sft

    stage = context.plan.stage
    ranks = Ranks.join(gpu=context.plan.trainer.gpus_per_node > 0)
    if stage.sft:
        await sft(context, stage.sft, ranks)
    elif stage.rl:
        await learn(context, stage.rl, ranks)
    ranks.leave()


def _problem(error: BaseException) -> Problem:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    # The Job starts the pod again, which may find the service back or its Secret corrected.
    passing = isinstance(error, StoreError | KubeError) and not isinstance(error, CheckpointPruned)
    reason = "StageError" if type(error) is PhoneyardError else type(error).__name__
    return Problem(reason=reason, message=str(error), fatal=not passing)


async def _run(plan: Plan, role: str) -> bool:
    """Returns whether this pod's part of the stage is done."""
    worker = int(os.environ.get("JOB_COMPLETION_INDEX", 0))
    if role == "rollout":
        key, work = WORKER_KEY.format(index=worker), _roll_out
        # Cancelling releases the leases now, where dying would hold the phones until they expire.
        main = asyncio.current_task()
        assert main
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, main.cancel)
    else:
        key, work = LEARNER_KEY if os.environ.get("RANK", "0") == "0" else "", _learn
    problem = None
    async with Kube.connect() as api:
        reporter = Reporter(api, plan, key or None)
        try:
            await reporter.publish()
            run = Store(Storage.from_env()).run(plan.namespace, plan.run, plan.uid)
            await work(Context(plan, run, api, reporter, worker))
        except* PhoneyardError as errors:
            problem = _problem(errors)
            log.error("%s", problem.message)
            await reporter.publish(problem=problem)
    return problem is None


def main(role: str) -> int:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    log.setLevel(logging.INFO)
    plan = Plan.model_validate_json(os.environ[PLAN_VARIABLE])
    # torch and transformers read these when they are imported, which has yet to happen.
    os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
    if threads := (plan.rollout if role == "rollout" else plan.trainer).threads:
        os.environ["OMP_NUM_THREADS"] = str(threads)
    try:
        return 0 if asyncio.run(_run(plan, role)) else 1
    except asyncio.CancelledError:
        return 128 + signal.SIGTERM


if __name__ == "__main__":
    if sys.argv[1:] not in (["rollout"], ["learn"]):
        sys.exit(__doc__)
    sys.exit(main(sys.argv[1]))
