"""How the objects that the operator makes are named, labelled and tied to their owner."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from phoneyard.api import GROUP
from phoneyard.api.meta import Resource
from phoneyard.kube import Object

OWNER = f"{GROUP}/owner"
"""The owner's uid, which tells its children from those of a deleted namesake."""
POOL = f"{GROUP}/pool"
RUN = f"{GROUP}/run"
STAGE = f"{GROUP}/stage"
ROLE = f"{GROUP}/role"
REVISION = f"{GROUP}/revision"
BEGAN_AT = f"{GROUP}/began-at"
"""On a Job: how much of its stage was done when it was made."""

_RBAC = "rbac.authorization.k8s.io"
_MAX_STEM = 48
"""Leaves room, in a host name's 63 characters, for a digest and a pod's index."""


@dataclass(frozen=True, slots=True)
class Settings:
    world_image: str
    trainer_image: str
    pool_monitor_port: int | None = None
    """Where a pool's pods serve metrics. Pods that share a network cannot all have one port."""
    operator_image: str = "phoneyard-operator"
    """Runs the sidecar of an emulator."""
    emulator_image: str = "phoneyard-emulator"
    vllm_image: str = "phoneyard-vllm"
    pull_policy: str = "IfNotPresent"
    pull_secrets: tuple[str, ...] = ()


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:8]


def child_name(owner: Resource, *words: str, revision: str = "") -> str:
    """Readable as far as it fits. The digest keeps it unique where it is cut short."""
    stem = "-".join((owner.metadata.name, *words))[:_MAX_STEM].rstrip("-")
    return f"{stem}-{digest(owner.metadata.uid, words, revision)}"


def reference(owner: Resource) -> Object:
    name, uid = owner.metadata.name, owner.metadata.uid
    return {"apiVersion": owner.api_version, "kind": owner.kind, "name": name, "uid": uid}


def child(
    owner: Resource,
    api_version: str,
    kind: str,
    name: str,
    labels: Mapping[str, str],
    **fields: object,
) -> Object:
    """An object that Kubernetes deletes with its owner, so that no finalizer is needed."""
    metadata = {
        "name": name,
        "namespace": owner.metadata.namespace,
        "labels": {OWNER: owner.metadata.uid, **labels},
        "ownerReferences": [reference(owner) | {"controller": True}],
    }
    return {"apiVersion": api_version, "kind": kind, "metadata": metadata, **fields}


def account(
    owner: Resource, name: str, labels: Mapping[str, str], rules: Sequence[Object]
) -> list[Object]:
    """A service account with these rights. The operator can grant only those that it has."""
    role = {"apiGroup": _RBAC, "kind": "Role", "name": name}
    subjects = [{"kind": "ServiceAccount", "name": name}]
    return [
        child(owner, "v1", "ServiceAccount", name, labels),
        child(owner, f"{_RBAC}/v1", "Role", name, labels, rules=rules),
        child(owner, f"{_RBAC}/v1", "RoleBinding", name, labels, roleRef=role, subjects=subjects),
    ]
