"""A pod's status, as the kubelet would report it."""

from collections.abc import Sequence

from phoneyard.kube import Object
from phoneyard.kube.objects import timestamp
from phoneyard.proto.network import LOOPBACK

FINISHED = ("Succeeded", "Failed")


def pod_status(earlier: Object, containers: Sequence[Object]) -> Object:
    phase = _phase(containers)
    ready = all(container["ready"] for container in containers)
    reason = None if ready else "PodCompleted" if phase in FINISHED else "ContainersNotReady"
    conditions = earlier.get("conditions", [])
    conditions = _with_condition(conditions, "Initialized", True)
    conditions = _with_condition(conditions, "ContainersReady", ready, reason)
    conditions = _with_condition(conditions, "Ready", ready, reason)
    return {
        "phase": phase,
        "conditions": conditions,
        "containerStatuses": list(containers),
        "startTime": earlier.get("startTime") or timestamp(),
        "hostIP": LOOPBACK,
        "hostIPs": [{"ip": LOOPBACK}],
        "podIP": LOOPBACK,
        "podIPs": [{"ip": LOOPBACK}],
    }


def interrupted_status(earlier: Object) -> Object:
    """For a pod whose node stopped. A Job can tell from it that the pod was not at fault."""
    containers = [lost(container) for container in earlier.get("containerStatuses", [])]
    conditions = earlier.get("conditions", [])
    conditions = _with_condition(conditions, "ContainersReady", False, "PodCompleted")
    conditions = _with_condition(conditions, "Ready", False, "PodCompleted")
    conditions = _with_condition(conditions, "DisruptionTarget", True, "TerminationByKubelet")
    return {
        "phase": "Failed",
        "reason": "Terminated",
        "message": "the local node was stopped",
        "conditions": conditions,
        "containerStatuses": containers,
    }


def lost(container: Object) -> Object:
    """The status of a container that will not run again, whether or not it was seen to end."""
    ending = container["state"].get("terminated") or {
        "exitCode": 137,
        "reason": "ContainerStatusUnknown",
        "finishedAt": timestamp(),
    }
    return container | {"state": {"terminated": ending}, "ready": False, "started": False}


def _phase(containers: Sequence[Object]) -> str:
    endings = [container["state"].get("terminated") for container in containers]
    if all(endings):
        return "Failed" if any(ending["exitCode"] for ending in endings) else "Succeeded"
    if any("waiting" in each["state"] and not each["lastState"] for each in containers):
        return "Pending"
    return "Running"


def _with_condition(
    conditions: Sequence[Object], kind: str, holds: bool, reason: str | None = None
) -> list[Object]:
    same = [each for each in conditions if (each["type"], each["status"]) == (kind, str(holds))]
    since = same[0].get("lastTransitionTime") if same else timestamp()
    new = {"type": kind, "status": str(holds), "reason": reason, "lastTransitionTime": since}
    return [*(each for each in conditions if each["type"] != kind), new]
