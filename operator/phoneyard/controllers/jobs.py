"""How to read a Job's state."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from phoneyard.api.plan import Problem
from phoneyard.controllers.children import ROLE, condition_of, is_deleted, label_of, name_of
from phoneyard.controllers.pods import has_ended, phase_of, why_ended, why_stuck
from phoneyard.kube import Object

_INDEX = "batch.kubernetes.io/job-completion-index"
_CREATION_GRACE = timedelta(seconds=30)
"""For the Job controller to create a new Job's pods."""


@dataclass(frozen=True, slots=True)
class Job:
    body: Object
    pods: Sequence[Object]

    @property
    def role(self) -> str:
        return label_of(self.body, ROLE) or ""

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
    def failure(self) -> str | None:
        failed = condition_of(self.body, "FailureTarget") or condition_of(self.body, "Failed")
        if not failed:
            return None
        pods = [pod for pod in self.pods if phase_of(pod) == "Failed"]
        last = max(pods, key=lambda pod: pod["metadata"]["creationTimestamp"], default=None)
        cause = why_ended(last) if last else failed.get("message", "no reason was given")
        return f"Job {name_of(self.body)} failed: {cause}"

    @property
    def is_active(self) -> bool:
        """It has pods running, or would start some."""
        return not (self.succeeded or self.failure or self.body["spec"].get("suspend"))

    @property
    def has_live_pods(self) -> bool:
        return not all(map(has_ended, self.pods))

    def why_stalled(self, now: datetime) -> Problem | None:
        """What keeps a Job that has not failed from running all of its pods."""
        name, wanted = name_of(self.body), self.body["spec"]["completions"]
        if self.succeeded:
            return None
        if self.body["spec"].get("suspend"):
            return Problem(reason="Suspended", message=f"Job {name} is suspended. Resume it.")
        if stuck := why_stuck(self.pods):
            return stuck
        for pod in filter(is_deleted, self.pods):
            # Its replacement waits for it to end, which a lost node never confirms.
            if not has_ended(pod) and now > _time(pod, "deletionTimestamp"):
                message = f"pod {name_of(pod)} is late in stopping. Delete its node if lost."
                return Problem(reason="PodNotStopping", message=message)
        # A refusal of its pods goes to the Job controller, which tells of it only in events.
        done = self.body.get("status", {}).get("succeeded", 0)
        started = {label_of(pod, _INDEX) for pod in self.pods if phase_of(pod) != "Succeeded"}
        lacking = wanted - len(started) - max(done, len(self._succeeded_indexes))
        if lacking > 0 and now - _time(self.body, "creationTimestamp") >= _CREATION_GRACE:
            return Problem(
                reason="PodsMissing",
                message=f"Job {name} lacks {lacking} of its {wanted} pods, perhaps because of a "
                f"quota. `kubectl describe job {name}` says why.",
            )
        return None

    @property
    def _succeeded_indexes(self) -> set[str | None]:
        return {label_of(pod, _INDEX) for pod in self.pods if phase_of(pod) == "Succeeded"}


def _time(body: Object, field: str) -> datetime:
    return datetime.fromisoformat(body["metadata"][field])


def with_pods(jobs: Sequence[Object], pods: Sequence[Object]) -> list[Job]:
    owner = "batch.kubernetes.io/controller-uid"
    return [
        Job(job, [pod for pod in pods if label_of(pod, owner) == job["metadata"]["uid"]])
        for job in jobs
    ]
