"""Decides what an RLRun needs. No I/O."""

from dataclasses import replace
from datetime import datetime

from phoneyard.api import RLRun
from phoneyard.api.plan import Plan
from phoneyard.api.run_status import RLRunStatus, StageStatus
from phoneyard.controllers.children import STAGE, Settings, is_deleted, label_of, name_of
from phoneyard.controllers.decision import RESYNC_SECONDS, WAITING_SECONDS, Changes, Decision
from phoneyard.controllers.jobs import with_pods
from phoneyard.controllers.stage import Observed, decide_stage, suspension
from phoneyard.controllers.stage_objects import plan_of
from phoneyard.controllers.summary import summarize, transitions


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
    if plan := current_plan(run):
        turn = decide_stage(run, plan, before[plan.stage.name], seen, settings, now)
        stages[plan.stage.name] = turn.status
        changes, wanted = turn.changes, {name_of(job.body) for job in turn.jobs}
        if turn.status.state == "Succeeded":
            look_again = 0
        elif turn.status.state == "Waiting" or (
            any(job.is_active for job in turn.jobs)
            and (turn.status.state == "Failed" or any(job.succeeded for job in turn.jobs))
        ):
            look_again = WAITING_SECONDS

    # The Jobs of finished stages stay, for their logs. Any others were edited away.
    finished, delete, patch = _finished(run), [], list(changes.patch)
    for job in with_pods(seen.jobs, seen.pods):
        if label_of(job.body, STAGE) in finished:
            patch += [suspension(job)] if job.is_active else []
        elif name_of(job.body) not in wanted and not is_deleted(job.body):
            delete.append(job.body)

    status = summarize(run, tuple(stages.values()), now)
    changes = replace(changes, delete=delete, patch=patch)
    return Decision(status, changes, transitions(run.status, status), look_again)


def _finished(run: RLRun) -> set[str]:
    return {status.name for status in run.status.stages if status.state == "Succeeded"}


def _out_of_turn(status: StageStatus) -> StageStatus:
    """A stage that was under way goes back to Pending when another is put before it."""
    if status.state not in ("Waiting", "Running"):
        return status
    return status.model_copy(update={"state": "Pending", "reason": None, "message": None})
