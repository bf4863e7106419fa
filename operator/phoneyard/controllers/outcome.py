"""Whether a stage has succeeded or failed, and how a failed one is stopped. No I/O."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from phoneyard.api.plan import Plan, Problem
from phoneyard.api.run_status import MAX_EVICTIONS
from phoneyard.controllers.decision import Changes
from phoneyard.controllers.jobs import Job, stop
from phoneyard.controllers.pods import was_evicted, why_ended
from phoneyard.controllers.reports import Reports
from phoneyard.controllers.roles import LEARNER, REVIEW, ROLLOUT
from phoneyard.kube.objects import name_of

EXIT_GRACE = timedelta(seconds=10)
"""For a pod that has reported a fatal problem to exit. Stopping it would delete it, and its log."""
WORKER_GRACE = timedelta(seconds=30)
"""For workers to notice that their learner has finished. One that waits for phones never does."""


def has_succeeded(plan: Plan, jobs: Sequence[Job], now: datetime) -> bool:
    by_role = {job.role: job for job in jobs}
    learner, workers = by_role.get(LEARNER), by_role.get(ROLLOUT)
    if not plan.stage.learns:
        last = by_role.get(REVIEW) if plan.stage.reviewed_environments else workers
        return last is not None and last.succeeded
    if not learner or not learner.succeeded:
        return False
    overdue = now - (learner.completion_time or now) >= WORKER_GRACE
    return overdue or not (workers and workers.is_active)


def was_preempted(job: Job) -> bool:
    return job.role == LEARNER and job.was_disrupted


def evictions(known: Sequence[str], jobs: Sequence[Job]) -> tuple[str, ...]:
    """A Job takes an eviction for a preemption, and a learner's is then replaced, pods and all."""
    evicted = (name_of(pod) for job in jobs for pod in job.pods if was_evicted(pod))
    return tuple(dict.fromkeys((*known, *evicted)))[:MAX_EVICTIONS]


def failure(jobs: Sequence[Job], reports: Reports, evicted: Sequence[str]) -> Problem | None:
    if any(job.role == LEARNER and job.succeeded for job in jobs):
        # The weights are stored, whatever becomes of the other pods.
        return None
    if (problem := reports.problem()) and problem.fatal:
        return problem
    if len(evicted) >= MAX_EVICTIONS:
        last = (why_ended(pod) for job in jobs for pod in job.pods if name_of(pod) == evicted[-1])
        message = f"nodes have evicted {len(evicted)} of its pods; {next(last, 'they are gone')}"
        return Problem(reason="Evicted", message=message)
    for job in jobs:
        if job.failure and not was_preempted(job):
            return job.memory_shortage or reports.problem(job.role) or job.failure
    return None


def is_forgiven(failed: Problem, jobs: Sequence[Job], done: int) -> bool:
    """A Job counts crashes for as long as it lasts, and in a week unrelated ones add up. So only
    a stage that got nowhere with its Jobs has failed. Any other gets new ones."""
    return not failed.fatal and got_further(jobs, done)


def got_further(jobs: Sequence[Job], done: int) -> bool:
    return any(done > job.began_at for job in jobs if not job.succeeded)


def wind_down(jobs: Sequence[Job], reports: Reports, failed_at: datetime, now: datetime) -> Changes:
    def is_exiting(job: Job) -> bool:
        problem = reports.problem(job.role)
        return job.has_live_pods and problem is not None and problem.fatal

    return stop(job for job in jobs if not (now - failed_at < EXIT_GRACE and is_exiting(job)))
