"""What all of the operator's pods have in common, and how to read a pod's state."""

from collections.abc import Iterable
from datetime import datetime

from phoneyard.api.plan import Problem
from phoneyard.controllers.children import Settings
from phoneyard.kube import Object
from phoneyard.kube.objects import condition_of, is_deleted, name_of
from phoneyard.store.storage import SECRET_KEY_OF_VARIABLE

POD_IP = {"name": "POD_IP", "valueFrom": {"fieldRef": {"fieldPath": "status.podIP"}}}

_NORMAL_WAITS = (None, "ContainerCreating", "PodInitializing")


def confined(container: Object, settings: Settings) -> Object:
    return container | {
        "imagePullPolicy": settings.pull_policy,
        "securityContext": {"allowPrivilegeEscalation": False, "capabilities": {"drop": ["ALL"]}},
        "terminationMessagePolicy": "FallbackToLogsOnError",
    }


def restricted_pod(container: Object, settings: Settings, **fields: object) -> Object:
    """The spec of a pod with one container, which meets the `restricted` Pod Security level."""
    return {
        "containers": [confined(container, settings)],
        "securityContext": {"runAsNonRoot": True, "seccompProfile": {"type": "RuntimeDefault"}},
        "imagePullSecrets": [{"name": name} for name in settings.pull_secrets],
        # A Service named phoneyard-broker would otherwise set variables that look like ours.
        "enableServiceLinks": False,
        **fields,
    }


def storage_env(secret: str) -> list[Object]:
    """The variables with which a container reaches the store."""
    keys = SECRET_KEY_OF_VARIABLE.items()
    return [from_secret(variable, secret, key, key == "region") for variable, key in keys]


def from_secret(variable: str, secret: str, key: str, optional: bool) -> Object:
    source = {"name": secret, "key": key, "optional": optional}
    return {"name": variable, "valueFrom": {"secretKeyRef": source}}


def phase_of(pod: Object) -> str:
    return str(pod.get("status", {}).get("phase", "Pending"))


def has_ended(pod: Object) -> bool:
    return phase_of(pod) in ("Succeeded", "Failed")


def was_evicted(pod: Object) -> bool:
    """By its kubelet, for memory or disk. A drain or a preemption leaves no such reason."""
    return phase_of(pod) == "Failed" and pod["status"].get("reason") == "Evicted"


def why_stuck(pods: Iterable[Object]) -> Problem | None:
    """The first thing that keeps one of these pods from running."""
    for pod in pods:
        if phase_of(pod) == "Pending" and (unplaced := condition_of(pod, "PodScheduled", "False")):
            message = f"pod {name_of(pod)} has no node: {unplaced.get('message', '')}"
            return Problem(reason="Unschedulable", message=message)
        for waiting in _states(pod, "waiting"):
            if waiting.get("reason") not in _NORMAL_WAITS:
                ends = _states(pod, "terminated", "lastState")
                cause = next(filter(None, map(_last_line, ends)), waiting.get("message", ""))
                message = f"pod {name_of(pod)} cannot start: {cause}"
                return out_of_memory(pod) or Problem(reason=waiting["reason"], message=message)
    return None


def why_restarted(pods: Iterable[Object]) -> Problem | None:
    """Keeps a crash's cause in sight during the next try, when the pod is not waiting."""
    for pod in (pod for pod in pods if not condition_of(pod, "Ready", "True")):
        for cause in filter(None, map(_last_line, _states(pod, "terminated", "lastState"))):
            message = f"pod {name_of(pod)} cannot start: {cause}"
            return Problem(reason="CrashLoopBackOff", message=message)
    return None


def why_not_gone(pods: Iterable[Object], now: datetime) -> Problem | None:
    """A replacement waits for a deleted pod to end, which a lost node never confirms."""
    for pod in filter(is_deleted, pods):
        due = datetime.fromisoformat(pod["metadata"]["deletionTimestamp"])
        if not has_ended(pod) and now > due:
            message = f"pod {name_of(pod)} is late in stopping. Delete its node if lost."
            return Problem(reason="PodNotStopping", message=message)
    return None


def out_of_memory(pod: Object) -> Problem | None:
    """Whether that is how one of its containers last ended. The log of such a pod says nothing."""
    ends = _states(pod, "terminated") + _states(pod, "terminated", "lastState")
    if not any(end.get("reason") == "OOMKilled" for end in ends):
        return None
    message = f"pod {name_of(pod)} ran out of memory. Give it more, or less to hold."
    return Problem(reason="OutOfMemory", message=message)


def why_ended(pod: Object) -> str:
    if was_evicted(pod):
        return f"pod {name_of(pod)} was evicted: {pod['status'].get('message', '').strip()}"
    if problem := out_of_memory(pod):
        return problem.message
    if ends := _states(pod, "terminated"):
        ended = max(ends, key=lambda end: end["exitCode"] != 0)
        cause = _last_line(ended) or ended.get("reason", "it gave no reason")
        return f"pod {name_of(pod)} exited with {ended['exitCode']}: {cause}"
    return f"pod {name_of(pod)} ended: {pod['status'].get('message', 'no reason was given')}"


def _last_line(ended: Object) -> str:
    # The message is the end of the log, and the last line of a traceback names the error.
    return str(ended.get("message", "")).strip().rpartition("\n")[2]


def _states(pod: Object, state: str, when: str = "state") -> list[Object]:
    """Of those containers, sidecars included, that are in this state."""
    status = pod.get("status", {})
    containers = status.get("containerStatuses", []) + status.get("initContainerStatuses", [])
    return [each[when][state] for each in containers if state in each.get(when, {})]
