"""What all of the operator's pods have in common, and how to read a pod's state."""

from collections.abc import Iterable

from phoneyard.api.plan import Problem
from phoneyard.controllers.children import Settings, condition_of, name_of
from phoneyard.kube import Object

_NORMAL_WAITS = (None, "ContainerCreating", "PodInitializing")


def restricted_pod(container: Object, settings: Settings, **fields: object) -> Object:
    """The spec of a pod with one container, which meets the `restricted` Pod Security level."""
    confined = {
        "imagePullPolicy": settings.pull_policy,
        "securityContext": {"allowPrivilegeEscalation": False, "capabilities": {"drop": ["ALL"]}},
        "terminationMessagePolicy": "FallbackToLogsOnError",
    }
    return {
        "containers": [container | confined],
        "securityContext": {"runAsNonRoot": True, "seccompProfile": {"type": "RuntimeDefault"}},
        "imagePullSecrets": [{"name": name} for name in settings.pull_secrets],
        # A Service named phoneyard-broker would otherwise set variables that look like ours.
        "enableServiceLinks": False,
        **fields,
    }


def phase_of(pod: Object) -> str:
    return str(pod.get("status", {}).get("phase", "Pending"))


def has_ended(pod: Object) -> bool:
    return phase_of(pod) in ("Succeeded", "Failed")


def why_stuck(pods: Iterable[Object]) -> Problem | None:
    """The first thing that keeps one of these pods from running."""
    for pod in pods:
        if phase_of(pod) == "Pending" and (unplaced := condition_of(pod, "PodScheduled", "False")):
            message = f"pod {name_of(pod)} has no node: {unplaced.get('message', '')}"
            return Problem(reason="Unschedulable", message=message)
        waiting = _container_state(pod, "waiting")
        if waiting.get("reason") not in _NORMAL_WAITS:
            message = f"pod {name_of(pod)} cannot start: {waiting.get('message', '')}"
            return Problem(reason=waiting["reason"], message=message)
    return None


def why_ended(pod: Object) -> str:
    if ended := _container_state(pod, "terminated"):
        # The message is the end of the log, and the last line of a traceback names the error.
        last_line = ended.get("message", "").strip().rpartition("\n")[2]
        cause = last_line or ended.get("reason", "it gave no reason")
        return f"pod {name_of(pod)} exited with {ended['exitCode']}: {cause}"
    return f"pod {name_of(pod)} ended: {pod['status'].get('message', 'no reason was given')}"


def _container_state(pod: Object, state: str) -> Object:
    containers: list[Object] = pod.get("status", {}).get("containerStatuses", [])
    return dict(containers[0].get("state", {}).get(state, {})) if containers else {}
