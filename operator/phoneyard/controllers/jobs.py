"""How to read a Job's state."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from phoneyard.controllers.children import ROLE, condition_of, label_of, name_of
from phoneyard.controllers.pods import has_ended, phase_of, why_ended
from phoneyard.kube import Object

_INDEX = "batch.kubernetes.io/job-completion-index"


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
        indexes = {label_of(pod, _INDEX) for pod in self.pods if phase_of(pod) == "Succeeded"}
        complete = condition_of(self.body, "Complete") is not None
        return complete or len(indexes) >= self.body["spec"]["completions"]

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


def with_pods(jobs: Sequence[Object], pods: Sequence[Object]) -> list[Job]:
    owner = "batch.kubernetes.io/controller-uid"
    return [
        Job(job, [pod for pod in pods if label_of(pod, owner) == job["metadata"]["uid"]])
        for job in jobs
    ]
