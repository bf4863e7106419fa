"""How to read a Job's state, and how to stop it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from phoneyard.api.plan import Problem
from phoneyard.controllers.children import BEGAN_AT, ROLE
from phoneyard.controllers.decision import Changes
from phoneyard.controllers.pods import (
    has_ended,
    out_of_memory,
    phase_of,
    why_ended,
    why_not_gone,
    why_stuck,
)
from phoneyard.kube import Object
from phoneyard.kube.objects import condition_of, is_deleted, label_of, name_of

QUEUE = "kueue.x-k8s.io/queue-name"
"""Kueue alone sets `suspend` on a Job that has this label."""

_INDEX = "batch.kubernetes.io/job-completion-index"
_CREATION_GRACE = timedelta(seconds=30)
"""For the Job controller to create a new Job's pods."""
_NO_ROOM = ("Queued", "JobSuspended", "Unschedulable", "PodsMissing")
_DEADLINE = {"spec": {"activeDeadlineSeconds": 1}}


@dataclass(frozen=True, slots=True)
class Job:
    body: Object
    pods: Sequence[Object]

    @property
    def role(self) -> str:
        return label_of(self.body, ROLE) or ""

    @property
    def began_at(self) -> int:
        return int(label_of(self.body, BEGAN_AT) or 0)

    @property
    def succeeded(self) -> bool:
        # The pods tell a second sooner than the Job controller, which batches their changes.
        complete = condition_of(self.body, "Complete") is not None
        return complete or len(self._succeeded_indexes) >= self.body["spec"]["completions"]

    @property
    def completion_time(self) -> datetime | None:
        time = self.body.get("status", {}).get("completionTime")
        return datetime.fromisoformat(time) if time else None

    @property
    def failure(self) -> Problem | None:
        if not (failed := self._failed):
            return None
        pods = [pod for pod in self.pods if phase_of(pod) == "Failed"]
        last = max(pods, key=_age, default=None)
        cause = why_ended(last) if last else failed.get("message", "no reason was given")
        message = f"Job {name_of(self.body)} failed: {cause}"
        return self.memory_shortage or Problem(reason="JobFailed", message=message)

    @property
    def memory_shortage(self) -> Problem | None:
        """It goes before other causes, since all ranks die with the one that was killed."""
        newest = {label_of(pod, _INDEX): pod for pod in sorted(self.pods, key=_age)}
        return next(filter(None, map(out_of_memory, newest.values())), None)

    @property
    def was_disrupted(self) -> bool:
        """A pod was preempted or evicted. Such a pod is soon gone, but the Job may tell of it."""
        if self._failed and self._failed.get("reason") == "PodFailurePolicy":
            return True
        going = (pod for pod in self.pods if is_deleted(pod) or phase_of(pod) == "Failed")
        return not self.succeeded and any(condition_of(pod, "DisruptionTarget") for pod in going)

    @property
    def is_suspended(self) -> bool:
        return bool(self.body["spec"].get("suspend"))

    @property
    def is_active(self) -> bool:
        """It has pods running, or may start some."""
        return not (self.succeeded or self._failed)

    @property
    def is_placed(self) -> bool:
        """Every one of its pods has what it asked for, and has started."""
        running = (pod for pod in self.pods if phase_of(pod) == "Running" and not is_deleted(pod))
        placed = {label_of(pod, _INDEX) for pod in running} | self._succeeded_indexes
        return not self.is_suspended and len(placed) >= self.body["spec"]["completions"]

    @property
    def has_live_pods(self) -> bool:
        return not all(map(has_ended, self.pods))

    @property
    def holds_a_node(self) -> bool:
        return any(pod.get("spec", {}).get("nodeName") and not has_ended(pod) for pod in self.pods)

    def why_stalled(self, now: datetime) -> Problem | None:
        """What keeps a Job that has not failed from running all of its pods."""
        return None if self.succeeded else self.memory_shortage or self._why_not_started(now)

    def why_no_room(self, now: datetime) -> Problem | None:
        """Other trouble with a pod counts only if no other runs. A pod that restarts is none."""
        problem = self._why_not_started(now)
        runs = any(phase_of(pod) == "Running" and not is_deleted(pod) for pod in self.pods)
        return problem if problem and (problem.reason in _NO_ROOM or not runs) else None

    def _why_not_started(self, now: datetime) -> Problem | None:
        name, wanted = name_of(self.body), self.body["spec"]["completions"]
        if self.is_suspended and (queue := label_of(self.body, QUEUE)):
            return Problem(
                reason="Queued",
                message=f"Job {name} waits for Kueue to admit it from queue {queue}. "
                "`kubectl describe workloads` says why.",
            )
        if self.is_suspended:
            return Problem(reason="JobSuspended", message=f"Job {name} is suspended. Resume it.")
        if stuck := why_stuck(self.pods) or why_not_gone(self.pods, now):
            return stuck
        # A refusal of its pods goes to the Job controller, which tells of it only in events.
        done = self.body.get("status", {}).get("succeeded", 0)
        started = {label_of(pod, _INDEX) for pod in self.pods if phase_of(pod) != "Succeeded"}
        lacking = wanted - len(started) - max(done, len(self._succeeded_indexes))
        if lacking > 0 and self._has_had_time(now):
            return Problem(
                reason="PodsMissing",
                message=f"Job {name} lacks {lacking} of its {wanted} pods, perhaps because of a "
                f"quota or an unknown priority class. `kubectl describe job {name}` says why.",
            )
        return None

    def _has_had_time(self, now: datetime) -> bool:
        """Time in a queue does not count: the Job controller sets `startTime` when it resumes."""
        if condition_of(self.body, "Suspended"):
            return False
        start = self.body.get("status", {}).get("startTime")
        since = datetime.fromisoformat(start or self.body["metadata"]["creationTimestamp"])
        return now - since >= _CREATION_GRACE

    @property
    def _failed(self) -> Object | None:
        return condition_of(self.body, "FailureTarget") or condition_of(self.body, "Failed")

    @property
    def _succeeded_indexes(self) -> set[str | None]:
        return {label_of(pod, _INDEX) for pod in self.pods if phase_of(pod) == "Succeeded"}


def _age(pod: Object) -> str:
    return str(pod["metadata"]["creationTimestamp"])


def stop(jobs: Iterable[Job]) -> Changes:
    """A deadline ends a Job, and keeps the pods that have ended, with their logs.

    Suspending would too, but Kueue would resume the Job. No deadline passes for one that is
    suspended already, so that one is deleted.
    """
    active = [job for job in jobs if job.is_active]
    return Changes(
        delete=[job.body for job in active if job.is_suspended],
        patch=[(job.body, _DEADLINE) for job in active if not job.is_suspended],
    )


def with_pods(jobs: Sequence[Object], pods: Sequence[Object]) -> list[Job]:
    owner = "batch.kubernetes.io/controller-uid"
    return [
        Job(job, [pod for pod in pods if label_of(pod, owner) == job["metadata"]["uid"]])
        for job in jobs
    ]
