"""Gathers a trial's evidence, and has it checked."""

from collections.abc import Callable
from contextlib import suppress

import psutil

from chaos.leases import LeaseHistory
from chaos.patience import Stuck, until
from chaos.rules import NO_LEAK, NO_STRAY, Violation
from chaos.scene import Scene
from chaos.stored import check_stage
from phoneyard import Client
from phoneyard.controllers.children import OWNER, RUN
from phoneyard.controllers.pods import has_ended
from phoneyard.kube.objects import name_of
from phoneyard.local.processes import MARK, owned_by
from phoneyard.store import stage_at

_RBAC = "rbac.authorization.k8s.io/v1"
_CHILDREN = (
    *(("v1", kind) for kind in ("Pod", "ConfigMap", "ServiceAccount")),
    *((_RBAC, kind) for kind in ("Role", "RoleBinding")),
    ("batch/v1", "Job"),
)


def safety(scene: Scene) -> list[Violation]:
    """What holds at every moment."""
    entries, storage = scene.evidence.entries(), scene.cluster.storage
    history = LeaseHistory(entries, [scene.evidence.audit_log()], states={})
    found = [each for each in history.violations() if each.rule != NO_LEAK]
    for uri in sorted({entry["stage"] for entry in entries if "stage" in entry}):
        found += check_stage(stage_at(uri, storage), entries)
    return found


def leaked_leases(scene: Scene) -> list[Violation]:
    """Once the run has ended and the rivals have left."""
    with Client.connect(kubeconfig=scene.cluster.home.kubeconfig) as farm:
        leases, queue = farm.leases(all_namespaces=True), farm.queue(all_namespaces=True)
    entries = scene.evidence.entries()
    # A mock phone has no object to say what it does. Its journal shows whether it was scrubbed.
    pods = tuple(f"{name_of(pod)}-" for pod in scene.cluster.pods("world pod"))
    states = {e["phone"]: "free" for e in entries if str(e["phone"]).startswith(pods)}
    states |= {name: str(device.status.state).lower() for name, device in scene.devices().items()}
    listed = [each.holder for each in (*leases, *queue)]
    history = LeaseHistory(entries, [scene.evidence.audit_log()], states, listed)
    return [each for each in history.violations() if each.rule == NO_LEAK]


def running_pods(scene: Scene) -> list[Violation]:
    """Once the run has ended, of it and of those that had its name."""
    pods = [pod for pod in scene.cluster.find("v1", "Pod", RUN) if not has_ended(pod)]
    return [Violation(NO_STRAY, f"pod {name_of(pod)} outlasts its run") for pod in pods]


def leftovers(scene: Scene) -> list[Violation]:
    """Once the run and the pool are deleted."""
    cluster = scene.cluster
    children = [body for kind in _CHILDREN for body in cluster.find(*kind, OWNER)]
    left = [f"{body['kind']} {name_of(body)} outlasts its owner" for body in children]
    pods = {pod["metadata"]["uid"] for pod in cluster.find("v1", "Pod")}
    for process in owned_by(f"{cluster.home.owner}/pods"):
        with suppress(psutil.NoSuchProcess, KeyError):
            if process.environ()[MARK].split("/")[2] not in pods:
                left.append(f"process {process.pid}, {process.name()}, outlasts its pod")
    return [Violation(NO_STRAY, detail) for detail in left]


def lasting(
    check: Callable[[Scene], list[Violation]], scene: Scene, patience: float
) -> list[Violation]:
    """Grants take time to expire, and pods to stop. What is there after that has leaked."""
    with suppress(Stuck):
        until(lambda: not check(scene), "nothing is left", patience)
        return []
    return check(scene)
