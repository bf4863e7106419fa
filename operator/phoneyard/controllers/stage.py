"""Decides about the stage whose turn it is. No I/O."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from phoneyard.api import RLRun
from phoneyard.api.plan import EPOCH_KEY, Plan, Problem
from phoneyard.api.run_status import MAX_EDITS, Edit, StageState, StageStatus
from phoneyard.controllers.children import REVISION, Settings, digest, label_of, name_of
from phoneyard.controllers.decision import Changes, one_line
from phoneyard.controllers.jobs import Job, with_pods
from phoneyard.controllers.needs import Supplies, unmet_need
from phoneyard.controllers.pods import has_ended
from phoneyard.controllers.reports import Reports
from phoneyard.controllers.stage_objects import LEARNER, StageObjects, plan_digest
from phoneyard.kube import Object

EXIT_GRACE = timedelta(seconds=10)
"""For a pod that has reported a fatal problem to exit. Stopping it would delete it, and its log."""
WORKER_GRACE = timedelta(seconds=30)
"""For workers to notice that their learner has finished. One that waits for phones never does."""


@dataclass(frozen=True, slots=True)
class Observed:
    """A run's Jobs and pods, and the ConfigMap and supplies of the stage whose turn it is."""

    jobs: Sequence[Object]
    pods: Sequence[Object]
    config_map: Object | None
    supplies: Supplies
    refusal: Problem | None = None
    """Why the server refused the last decision."""


@dataclass(frozen=True, slots=True)
class Turn:
    status: StageStatus
    jobs: Sequence[Job]
    """Those that belong to the stage as it is now specified."""
    changes: Changes


def decide_stage(
    run: RLRun, plan: Plan, status: StageStatus, seen: Observed, settings: Settings, now: datetime
) -> Turn:
    status = _note_edit(run, plan, status, now)
    # With the edit in it, going back to an earlier spec does not find that spec's old pods.
    edit = status.edits[-1].generation if status.edits else 0
    revision = digest(status.revision, edit)
    objects = StageObjects(run, plan, revision, settings)
    jobs = with_pods([job for job in seen.jobs if label_of(job, REVISION) == revision], seen.pods)
    current = seen.config_map if _is_of(revision, seen.config_map) else None
    reports = Reports.read(plan, current.get("data", {}) if current else {})

    if status.state == "Failed":
        return Turn(status, jobs, _stop(jobs, reports, status, now))
    progress = reports.progress(plan)
    if progress.total or progress.scores or not status.total:
        # Otherwise a pod has just started again, and the last count is nearer the truth.
        fields = ("done", "total", "unit", "metrics", "scores")
        status = status.model_copy(update={field: getattr(progress, field) for field in fields})
    if _has_succeeded(plan, jobs, now):
        return Turn(_with_state(status, "Succeeded", ended=now), jobs, Changes())
    if failure := _failure(jobs, reports):
        status = _with_state(status, "Failed", failure, ended=now)
        return Turn(status, jobs, _stop(jobs, reports, status, now))

    existing = {name_of(job.body) for job in jobs}
    missing = [job for job in objects.jobs() if name_of(job) not in existing]
    secret_name = run.spec.storage.secret_name
    if missing and (
        obstacle := unmet_need(plan, secret_name, seen.supplies) or _strays(seen.pods, revision)
    ):
        return Turn(_with_state(status, "Waiting", obstacle), jobs, Changes())
    changes = Changes() if current else _fresh_config_map(objects, seen.config_map)
    if missing:
        changes = replace(changes, apply=objects.support(), create=[*changes.create, *missing])
    stalls = filter(None, (job.why_stalled(now) for job in jobs))
    problem = seen.refusal or reports.problem() or next(stalls, None)
    status = status.model_copy(update={"start_time": status.start_time or now})
    return Turn(_with_state(status, "Waiting" if problem else "Running", problem), jobs, changes)


def suspension(job: Job) -> tuple[Object, Object]:
    """Unlike deleting the Job, this keeps the pods that have ended, and so their logs."""
    return job.body, {"spec": {"suspend": True}}


def _note_edit(run: RLRun, plan: Plan, status: StageStatus, now: datetime) -> StageStatus:
    revision = plan_digest(plan)
    if status.revision == revision:
        return status
    edit = Edit(time=now, generation=run.metadata.generation, attempt=plan.stage.attempt)
    edits = (*status.edits, edit)[-MAX_EDITS:] if status.start_time else ()
    return StageStatus(
        name=status.name, revision=revision, start_time=status.start_time, edits=edits
    )


def _is_of(revision: str, body: Object | None) -> bool:
    return body is not None and label_of(body, REVISION) == revision


def _has_succeeded(plan: Plan, jobs: Sequence[Job], now: datetime) -> bool:
    if not plan.stage.learns:
        return any(job.succeeded for job in jobs)
    learner = next((job for job in jobs if job.role == LEARNER), None)
    if not learner or not learner.succeeded:
        return False
    overdue = now - (learner.completion_time or now) >= WORKER_GRACE
    return overdue or not any(job.is_active for job in jobs)


def _failure(jobs: Sequence[Job], reports: Reports) -> Problem | None:
    if any(job.role == LEARNER and job.succeeded for job in jobs):
        # The weights are stored, whatever becomes of the workers.
        return None
    if (problem := reports.problem()) and problem.fatal:
        return problem
    for job in jobs:
        if job.failure:
            return reports.problem(job.role) or Problem(reason="JobFailed", message=job.failure)
    return None


def _stop(jobs: Sequence[Job], reports: Reports, status: StageStatus, now: datetime) -> Changes:
    recent = now - (status.completion_time or now) < EXIT_GRACE

    def is_exiting(job: Job) -> bool:
        problem = reports.problem(job.role)
        return recent and job.has_live_pods and problem is not None and problem.fatal

    return Changes(patch=[suspension(job) for job in jobs if job.is_active and not is_exiting(job)])


def _strays(pods: Sequence[Object], revision: str) -> Problem | None:
    """Older pods must be gone first, or they would publish over the new ones' progress."""
    for pod in pods:
        if not has_ended(pod) and not _is_of(revision, pod):
            return Problem(reason="Stopping", message=f"waiting for pod {name_of(pod)} to stop")
    return None


def _fresh_config_map(objects: StageObjects, old: Object | None) -> Changes:
    if old is None:
        return Changes(create=[objects.config_map()])
    stale = {key: None for key in old.get("data", {}) if key != EPOCH_KEY}
    patch = {"metadata": {"labels": {REVISION: objects.revision}}, "data": stale}
    return Changes(patch=[(old, patch)])


def _with_state(
    status: StageStatus,
    state: StageState,
    problem: Problem | None = None,
    ended: datetime | None = None,
) -> StageStatus:
    return status.model_copy(
        update={
            "state": state,
            "reason": problem and one_line(problem.reason)[:128],
            "message": problem and one_line(problem.message),
            "completion_time": ended,
        }
    )
