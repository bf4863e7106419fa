"""Decides about the stage whose turn it is. No I/O."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from phoneyard.api import RLRun
from phoneyard.api.plan import HOLD_KEY, Plan, Problem
from phoneyard.api.run_status import MAX_EDITS, Edit, StageState, StageStatus
from phoneyard.controllers.children import REVISION, Settings, digest
from phoneyard.controllers.decision import Changes, one_line
from phoneyard.controllers.jobs import Job, with_pods
from phoneyard.controllers.needs import Supplies, unmet_need
from phoneyard.controllers.outcome import (
    evictions,
    failure,
    got_further,
    has_succeeded,
    is_forgiven,
    was_preempted,
    wind_down,
)
from phoneyard.controllers.placement import gpu_wait, place
from phoneyard.controllers.pods import has_ended, why_not_gone
from phoneyard.controllers.reports import Reports
from phoneyard.controllers.roles import ROLLOUT, SERVERS, due, roles_of
from phoneyard.controllers.sources import locate
from phoneyard.controllers.stage_data import config_map_changes
from phoneyard.controllers.stage_objects import StageObjects, plan_digest
from phoneyard.kube import Object
from phoneyard.kube.objects import label_of, name_of
from phoneyard.store import Storage

_GAVE_BACK = "GpusGivenBack"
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
    upkeep: Sequence[Object] = ()


def decide_stage(
    run: RLRun, plan: Plan, status: StageStatus, seen: Observed, settings: Settings, now: datetime
) -> Turn:
    status = _note_edit(run, plan, status, now)
    # With the edit in it, going back to an earlier spec does not find that spec's old pods.
    edit = status.edits[-1].generation if status.edits else 0
    revision = digest(status.revision, edit)
    jobs = with_pods([job for job in seen.jobs if label_of(job, REVISION) == revision], seen.pods)
    current = seen.config_map if _is_of(revision, seen.config_map) else None
    data = current.get("data", {}) if current else {}
    reports = Reports.read(plan, data)

    if status.state == "Failed":
        return Turn(status, jobs, wind_down(jobs, reports, status.completion_time or now, now))
    progress = reports.progress(plan)
    if progress.total or progress.scores or not status.total:
        # Otherwise a pod has just started again, and the last count is nearer the truth.
        fields = ("done", "total", "unit", "metrics", "scores")
        status = status.model_copy(update={field: getattr(progress, field) for field in fields})
    if has_succeeded(plan, jobs, now):
        clients = [job for job in jobs if job.role not in SERVERS]
        # A warning stays: weights that have learnt nothing must not pass for trained ones.
        status = _with_state(status, "Succeeded", reports.warning(), ended=now)
        return Turn(status, clients, Changes())
    status = status.model_copy(update={"evictions": evictions(status.evictions, jobs)})
    failed = failure(jobs, reports, status.evictions)
    if failed and not is_forgiven(failed, jobs, status.done):
        status = _with_state(status, "Failed", failed, ended=now)
        return Turn(status, jobs, wind_down(jobs, reports, now, now))

    finished = [job for job in jobs if job.succeeded]
    # Pods publish some things only once, such as a server's address.
    if failed or (seen.config_map is None and any(job.is_active for job in jobs)):
        why = _restarting(failed.message if failed else "its ConfigMap was deleted")
        status = status.model_copy(update={"evictions": (), "gpu_wait": None})
        return Turn(_with_state(status, "Waiting", why), finished, Changes())
    if run.spec.suspend or any(map(was_preempted, jobs)):
        why = (_strays(seen.pods, (), now) or _SUSPENDED) if run.spec.suspend else _PREEMPTED
        counted = () if got_further(jobs, status.done) else status.evictions
        status = status.model_copy(update={"evictions": counted, "gpu_wait": None})
        return Turn(_with_state(status, "Waiting", why), finished, Changes())
    roles = due(roles_of(plan), has_played=any(job.role == ROLLOUT for job in finished))
    placement = place(roles, jobs, HOLD_KEY in data, now)
    wait = gpu_wait(run, status.gpu_wait, now, placement.idles_gpus)
    status = status.model_copy(update={"gpu_wait": wait})
    if wait and wait.retry_time:
        if placement.lack and status.reason != _GAVE_BACK:
            status = _with_state(status, "Waiting", _gave_back(placement.lack, wait.retry_time))
        return Turn(status, finished, Changes())
    if not jobs:
        sources = _prepare(run, plan, status, seen.supplies)
        if isinstance(sources, Problem):
            return Turn(_with_state(status, "Waiting", sources), jobs, Changes())
        status = status.model_copy(update={"sources": sources})

    if placement.missing and (strays := _strays(seen.pods, jobs, now)):
        return Turn(_with_state(status, "Waiting", strays), placement.jobs, Changes())
    located = plan.model_copy(update={"sources": status.sources})
    objects = StageObjects(run, located, revision, settings)
    changes = config_map_changes(objects, seen.config_map, placement)
    if placement.missing:
        new = (objects.job(role, status.done) for role in placement.missing)
        changes = replace(changes, apply=objects.support(), create=[*changes.create, *new])
    jobs = list(placement.jobs)
    stalls = filter(None, (job.why_stalled(now) for job in jobs))
    reported = reports.problem(*(job.role for job in jobs)) if jobs else None
    problem = seen.refusal or next(stalls, None) or placement.lack or reported
    status = status.model_copy(update={"start_time": status.start_time or now})
    state: StageState = "Waiting" if problem else "Running"
    status = _with_state(status, state, problem or reports.warning())
    return Turn(status, jobs, changes, objects.support())


def _restarting(cause: str) -> Problem:
    message = f"it gets new Jobs, which resume from what is stored, because {cause}"
    return Problem(reason="Restarting", message=message)


def _gave_back(lack: Problem, until: datetime) -> Problem:
    return Problem(
        reason=_GAVE_BACK,
        message="not all of its pods found room, so it has freed its GPUs until "
        f"{until:%Y-%m-%dT%H:%M:%SZ}. Ask for less, or raise spec.gpuWaitSeconds. {lack.message}",
    )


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


def _strays(pods: Sequence[Object], jobs: Sequence[Job], now: datetime) -> Problem | None:
    """Pods of other Jobs must be gone first, or they would publish over the new ones' progress."""
    own = {name_of(pod) for job in jobs for pod in job.pods}
    strays = [pod for pod in pods if not has_ended(pod) and name_of(pod) not in own]
    if not strays:
        return None
    stopping = Problem(reason="Stopping", message=f"waiting for pod {name_of(strays[0])} to stop")
    return why_not_gone(strays, now) or stopping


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
            "gpu_wait": None if ended else status.gpu_wait,
        }
    )
