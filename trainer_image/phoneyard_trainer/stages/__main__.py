"""A stage's pods run `python -m phoneyard_trainer.stages rollout|review|learn|policy|judge`."""

import asyncio
import logging
import os
import signal
import sys
from pathlib import Path

from phoneyard.api.plan import (
    JUDGE_KEY,
    LEARNER_KEY,
    PLAN_VARIABLE,
    POLICY_KEY,
    PULSE_VARIABLE,
    REVIEW_KEY,
    WORKER_KEY,
    Plan,
)
from phoneyard.errors import PhoneyardError
from phoneyard.kube import Kube
from phoneyard.store import Storage, Store
from phoneyard_trainer.stages import pod
from phoneyard_trainer.stages.context import Context
from phoneyard_trainer.stages.pulse import keep_beating
from phoneyard_trainer.stages.reporter import Reporter

_KEYS = {
    "rollout": WORKER_KEY,
    "review": REVIEW_KEY,
    "learn": LEARNER_KEY,
    "policy": POLICY_KEY,
    "judge": JUDGE_KEY,
}


async def _run(plan: Plan, role: str) -> bool:
    worker = int(os.environ.get("JOB_COMPLETION_INDEX", 0))
    rank, ranks = int(os.environ.get("RANK", 0)), int(os.environ.get("WORLD_SIZE", 1))
    if role != "learn" and (task := asyncio.current_task()):
        # Cancelling releases leases and stops vLLM now, where dying would leave both behind.
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    key = _KEYS[role].format(index=worker)
    run = Store(Storage.from_env()).run(plan.namespace, plan.run, plan.uid)
    async with Kube.connect() as api:
        reporter = Reporter(api, plan, key, leads=rank == 0)
        return await pod.run(Context(plan, run, api, reporter, worker), role, alone=ranks == 1)


def main(role: str) -> int | str:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("phoneyard_trainer").setLevel(logging.INFO)
    plan = Plan.model_validate_json(os.environ[PLAN_VARIABLE])
    if folder := os.environ.get(PULSE_VARIABLE):
        keep_beating(Path(folder, os.environ.get("LOCAL_RANK", "0")))
    # torch and transformers read these when they are imported, which has yet to happen.
    os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
    if threads := {"rollout": plan.rollout.threads, "learn": plan.trainer.threads}.get(role):
        os.environ["OMP_NUM_THREADS"] = str(threads)
    try:
        return 0 if asyncio.run(_run(plan, role)) else 1
    except PhoneyardError as error:
        return f"error: {error}"
    except asyncio.CancelledError:
        return 128 + signal.SIGTERM


if __name__ == "__main__":
    if len(sys.argv) != 2 or sys.argv[1] not in pod.ROLES:
        sys.exit(__doc__)
    sys.exit(main(sys.argv[1]))
