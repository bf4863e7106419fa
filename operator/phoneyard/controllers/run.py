"""Decides what an RLRun needs. No I/O."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from phoneyard.api import RLRun
from phoneyard.api.plan import Plan
from phoneyard.api.run_status import RLRunStatus, StageStatus
from phoneyard.controllers.children import STAGE, Settings
from phoneyard.controllers.decision import RESYNC_SECONDS, WAITING_SECONDS, Changes, Decision
from phoneyard.controllers.jobs import stop, with_pods
from phoneyard.controllers.stage import Observed, decide_stage
from phoneyard.controllers.stage_objects import plan_of
from phoneyard.controllers.summary import summarize, transitions
from phoneyard.kube import Object
from phoneyard.kube.objects import is_deleted, label_of, name_of


def current_plan(run: RLRun) -> Plan | None:
    """Of the first stage that has not succeeded."""
    finished = _finished(run)
    return next((plan_of(run, s) for s in run.spec.stages if s.name not in finished), None)


def decide_run(
    run: RLRun, seen: Observed, settings: Settings, now: datetime
) -> Decision[RLRunStatus]:
    known = {status.name: status for status in run.status.stages}
    before = {s.name: known.get(s.name, StageStatus(name=s.name)) for s in run.spec.stages}
    stages = {name: _out_of_turn(status) for name, status in before.items()}
    changes, wanted, look_again = Changes(), set(), RESYNC_SECONDS
    upkeep: Sequence[Object] = ()
    if plan := current_plan(run):
        turn = decide_stage(run, plan, before[plan.stage.name], seen, settings, now)
        stages[plan.stage.name] = turn.status
        changes, wanted = turn.changes, {name_of(job.body) for job in turn.jobs}
        upkeep = turn.upkeep
        if turn.status.state == "Succeeded":
            look_again = 0
        elif wait := turn.status.gpu_wait:
            due = wait.retry_time or wait.since + timedelta(seconds=run.spec.gpu_wait_seconds)
            look_again = min((due - now).total_seconds(), RESYNC_SECONDS)
        elif (turn.status.state == "Waiting" and not turn.jobs and not run.spec.suspend) or (
            any(job.is_active for job in turn.jobs)
            and (turn.status.state == "Failed" or any(job.succeeded for job in turn.jobs))
        ):
            look_again = WAITING_SECONDS

    # The Jobs of finished stages stay, for their logs.
    finished, jobs = _finished(run), with_pods(seen.jobs, seen.pods)
    stopping = stop(job for job in jobs if label_of(job.body, STAGE) in finished)
    unwanted = [
        job
        for job in seen.jobs
        if not (label_of(job, STAGE) in finished or name_of(job) in wanted or is_deleted(job))
    ]

    status = summarize(run, tuple(stages.values()), now)
    delete = [*changes.delete, *stopping.delete, *unwanted]
    changes = replace(changes, delete=delete, patch=[*changes.patch, *stopping.patch])
    return Decision(status, changes, transitions(run.status, status), look_again, upkeep)


def _finished(run: RLRun) -> set[str]:
    return {status.name for status in run.status.stages if status.state == "Succeeded"}


def _out_of_turn(status: StageStatus) -> StageStatus:
    """A stage that was under way goes back to Pending when another is put before it."""
    if status.state not in ("Waiting", "Running"):
        return status
    return status.model_copy(
        update={"state": "Pending", "reason": None, "message": None, "gpu_wait": None}
    )
