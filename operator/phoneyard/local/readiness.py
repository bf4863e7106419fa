"""Waiting for what `up` has put into the cluster."""

import asyncio
import time
from collections.abc import Iterator, Sequence

from phoneyard.api import PhoneDevice
from phoneyard.kube import Kube, Object
from phoneyard.kube.objects import COMPONENT, OWN_PARTS, condition_of, is_deleted, name_of
from phoneyard.local.daemon import START_TIMEOUT
from phoneyard.local.errors import PartFailed
from phoneyard.local.files import last_lines, log_files
from phoneyard.local.home import Home
from phoneyard.local.release import DEVICE, NAMESPACE

_RESTARTS_ALLOWED = 2


async def wait_for_definitions(kube: Kube) -> None:
    deadline = time.monotonic() + START_TIMEOUT
    while True:
        kinds = await kube.list(
            "apiextensions.k8s.io/v1", "CustomResourceDefinition", labels=OWN_PARTS
        )
        if all(condition_of(kind, "Established") for kind in kinds):
            return
        if time.monotonic() > deadline:
            raise PartFailed("kube-apiserver", "does not serve Phoneyard's resources", "")
        await asyncio.sleep(0.2)


async def wait_for_farm(kube: Kube, home: Home, stand_ins: Sequence[str]) -> None:
    """Return once the operator, the broker, the agent and these phones are ready."""
    deadline = time.monotonic() + START_TIMEOUT
    while True:
        workloads = await kube.list("apps/v1", "Deployment", NAMESPACE, labels=OWN_PARTS)
        workloads += await kube.list("apps/v1", "DaemonSet", NAMESPACE, labels=OWN_PARTS)
        listed = await kube.list("v1", "Pod", NAMESPACE, labels=OWN_PARTS)
        pods = {pod["metadata"]["labels"][COMPONENT]: pod for pod in listed if not is_deleted(pod)}
        outdated = {_part(workload) for workload in workloads if not _is_updated(workload)}
        # A pod of the last start may be failing on a port that has been taken since.
        current = {part: pod for part, pod in pods.items() if part not in outdated}
        for part, pod in current.items():
            if problem := _failure(pod):
                raise PartFailed(part, problem, _log(home, pod))
        found = await kube.list(*DEVICE)
        devices = [PhoneDevice.read(each) for each in found if name_of(each) in stand_ins]
        awaited = next(_awaited(workloads, current, devices), None)
        if awaited is None:
            return
        if time.monotonic() > deadline:
            part, problem = awaited
            log = _log(home, pods[part]) if part in pods else ""
            raise PartFailed(part, f"{problem} after {START_TIMEOUT:g} s", log)
        await asyncio.sleep(0.3)


def _part(workload: Object) -> str:
    return str(workload["spec"]["selector"]["matchLabels"][COMPONENT])


def _is_updated(workload: Object) -> bool:
    status = workload.get("status", {})
    current = status.get("observedGeneration") == workload["metadata"]["generation"]
    return bool(current and (status.get("updatedReplicas") or status.get("updatedNumberScheduled")))


def _awaited(
    workloads: Sequence[Object], pods: dict[str, Object], devices: Sequence[PhoneDevice]
) -> Iterator[tuple[str, str]]:
    for part in map(_part, workloads):
        if not condition_of(pods.get(part, {}), "Ready"):
            yield part, "is not ready"
    for device in devices:
        ready = device.status.condition("Ready")
        seen = device.status.observed_generation == device.metadata.generation
        if device.spec.admitted and not device.spec.cordoned and not (seen and device.status.ready):
            why = (ready and ready.message) or "no status"
            yield "agent", f"has not made {device.metadata.name} ready ({why})"


def _failure(pod: Object) -> str | None:
    if pod["status"].get("reason", "").startswith("Unsupported"):
        return f"was refused: {pod['status']['message']}"
    for container in pod["status"].get("containerStatuses", []):
        if "waiting" in container["state"] and container["restartCount"] >= _RESTARTS_ALLOWED:
            return f"keeps exiting with code {container['lastState']['terminated']['exitCode']}"
    return None


def _log(home: Home, pod: Object) -> str:
    folder = home.data / "node" / "pods" / pod["metadata"]["uid"]
    current, previous = log_files(folder, pod["spec"]["containers"][0]["name"])
    return last_lines(current) or last_lines(previous)
