"""Decides about the stage whose turn it is. No I/O."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from phoneyard.api import RLRun
from phoneyard.api.plan import EPOCH_KEY, TASKS_KEY_PREFIX, Plan, Problem
from phoneyard.api.run_status import MAX_EDITS, Edit, StageState, StageStatus
from phoneyard.controllers.children import REVISION, Settings, digest, label_of, name_of
from phoneyard.controllers.decision import Changes, one_line
from phoneyard.controllers.jobs import Job, stop, with_pods
from phoneyard.controllers.needs import Supplies, unmet_need
from phoneyard.controllers.pods import has_ended, why_not_gone
from phoneyard.controllers.reports import Reports
from phoneyard.controllers.sources import locate
from phoneyard.controllers.stage_objects import LEARNER, ROLLOUT, StageObjects, plan_digest
from phoneyard.kube import Object
from phoneyard.store import Storage

EXIT_GRACE = timedelta(seconds=10)
"""For a pod that has reported a fatal problem to exit. Stopping it would delete it, and its log."""
WORKER_GRACE = timedelta(seconds=30)
"""For workers to notice that their learner has finished. One that waits for phones never does."""

_SUSPENDED = Problem(reason="Suspended", message="set spec.suspend to false to go on")
_PREEMPTED = Problem(
    reason="Preempted",
    message="a pod of the learner was preempted or evicted. It resumes from its last checkpoint.",
)
_REPLACING = Problem(reason="Stopping", message="waiting for the Jobs from before an edit to go")


@dataclass(frozen=True, slots=True)
class Observed:
    """A run's Jobs and pods, and the ConfigMap and supplies of the stage whose turn it is."""

    jobs: Sequence[Object]
    pods: Sequence[Object]
    config_map: Object | None
    supplies: Supplies | None
    """They matter, and are read, only while the stage has no Job."""
    refusal: Problem | None = None
    """Why the server refused the last decision."""


@dataclass(frozen=True, slots=True)
class Turn:
    status: StageStatus
    jobs: Sequence[Job]
    """Those to keep. The stage's others are deleted."""
    changes: Changes


def decide_stage(
    run: RLRun, plan: Plan, status: StageStatus, seen: Observed, settings: Settings, now: datetime
) -> Turn:
    status = _note_edit(run, plan, status, now)
    # With the edit in it, going back to an earlier spec does not find that spec's old pods.
    edit = status.edits[-1].generation if status.edits else 0
    revision = digest(status.revision, edit)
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

    if run.spec.suspend or any(map(_was_preempted, jobs)):
        why = (_strays(seen.pods, (), now) or _SUSPENDED) if run.spec.suspend else _PREEMPTED
        return Turn(
            _with_state(status, "Waiting", why), [j for j in jobs if j.succeeded], Changes()
        )
    if not jobs:
        sources = _prepare(run, plan, status, seen.supplies)
        if isinstance(sources, Problem):
            return Turn(_with_state(status, "Waiting", sources), jobs, Changes())
        status = status.model_copy(update={"sources": sources})

    roles, strays = _roles(plan, jobs), _strays(seen.pods, jobs, now)
    jobs = [job for job in jobs if job.role in roles or not job.is_active]
    missing = [role for role in roles if all(job.role != role for job in jobs)]
    if missing and strays:
        return Turn(_with_state(status, "Waiting", strays), jobs, Changes())
    located = plan.model_copy(update={"sources": status.sources})
    objects = StageObjects(run, located, revision, settings)
    changes = Changes() if current else _fresh_config_map(objects, seen.config_map)
    if missing:
        create = [*changes.create, *map(objects.job, missing)]
        changes = replace(changes, apply=objects.support(), create=create)
    stalls = filter(None, (job.why_stalled(now) for job in jobs))
    problem = seen.refusal or next(stalls, None) or reports.problem(*roles)
    status = status.model_copy(update={"start_time": status.start_time or now})
    return Turn(_with_state(status, "Waiting" if problem else "Running", problem), jobs, changes)


def _prepare(
    run: RLRun, plan: Plan, status: StageStatus, supplies: Supplies | None
) -> dict[str, str] | Problem:
    """The stage's sources, or why it cannot start."""
    if supplies is None:
        return _REPLACING
    if need := unmet_need(plan, run.spec.storage.secret_name, supplies):
        return need
    bucket = Storage.from_secret(supplies.secret or {}).bucket
    return locate(run, plan, status.sources, supplies.runs, bucket)


def _roles(plan: Plan, jobs: Sequence[Job]) -> list[str]:
    """Workers exist only while their learner runs, so that no phone waits for its GPUs."""
    if not plan.stage.learns:
        return [ROLLOUT]
    learning = any(job.role == LEARNER and (job.is_placed or job.succeeded) for job in jobs)
    return [LEARNER, ROLLOUT] if learning and plan.environments else [LEARNER]


def _was_preempted(job: Job) -> bool:
    return job.role == LEARNER and job.was_disrupted


def _note_edit(run: RLRun, plan: Plan, status: StageStatus, now: datetime) -> StageStatus:
    revision = plan_digest(plan)
    if status.revision == revision:
        return status
    edit = Edit(time=now, generation=run.metadata.generation, attempt=plan.stage.attempt)
    edits = (*status.edits, edit)[-MAX_EDITS:] if status.start_time else ()
    return StageStatus(
        name=status.name,
        revision=revision,
        start_time=status.start_time,
        sources=status.sources,
        edits=edits,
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
        if job.failure and not _was_preempted(job):
            return job.memory_shortage or reports.problem(job.role) or job.failure
    return None


def _stop(jobs: Sequence[Job], reports: Reports, status: StageStatus, now: datetime) -> Changes:
    recent = now - (status.completion_time or now) < EXIT_GRACE

    def is_exiting(job: Job) -> bool:
        problem = reports.problem(job.role)
        return recent and job.has_live_pods and problem is not None and problem.fatal

    return stop(job for job in jobs if not is_exiting(job))


def _strays(pods: Sequence[Object], jobs: Sequence[Job], now: datetime) -> Problem | None:
    """Pods of other Jobs must be gone first, or they would publish over the new ones' progress."""
    own = {name_of(pod) for job in jobs for pod in job.pods}
    strays = [pod for pod in pods if not has_ended(pod) and name_of(pod) not in own]
    if not strays:
        return None
    stopping = Problem(reason="Stopping", message=f"waiting for pod {name_of(strays[0])} to stop")
    return why_not_gone(strays, now) or stopping


def _fresh_config_map(objects: StageObjects, old: Object | None) -> Changes:
    if old is None:
        return Changes(create=[objects.config_map()])
    lasting = (EPOCH_KEY, TASKS_KEY_PREFIX)
    stale = {key: None for key in old.get("data", {}) if not key.startswith(lasting)}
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
