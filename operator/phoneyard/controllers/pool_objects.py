"""Builds a pool's pods and their service account."""

from phoneyard.api import GROUP, MockAppPool
from phoneyard.api.pool import WorldRuntime
from phoneyard.controllers.children import (
    POOL,
    REVISION,
    Settings,
    account,
    child,
    child_name,
    digest,
)
from phoneyard.controllers.pods import restricted_pod
from phoneyard.kube import Object

DRAIN_SECONDS = 24 * 3600
"""A deleted pod exits as soon as its leases have ended, and a stage holds its lease throughout."""
_STATE = "/var/run/phoneyard"
_READY_FILE = f"{_STATE}/ready"


def pool_revision(pool: MockAppPool, settings: Settings) -> str:
    runtime = pool.spec.model_dump(exclude={"replicas"}, exclude_defaults=True)
    pulling = settings.pull_policy, settings.pull_secrets
    return digest(runtime, settings.world_image, pulling, settings.pool_monitor_port)


def pool_account(pool: MockAppPool) -> list[Object]:
    """It may offer phones to the broker as this pool's, and do nothing else."""
    name = pool.metadata.name
    rule = {
        "apiGroups": [GROUP],
        "resources": ["mockapppools/host"],
        "resourceNames": [name],
        "verbs": ["create"],
    }
    return account(pool, child_name(pool), {POOL: name}, [rule])


def world_pod(pool: MockAppPool, world: WorldRuntime, index: int, settings: Settings) -> Object:
    revision = pool_revision(pool, settings)
    name = f"{child_name(pool, revision=revision)}-{index}"
    options = {
        "pool": pool.metadata.name,
        "namespace": pool.metadata.namespace,
        "name": name,
        "phones": world.phones_per_replica,
        "width": world.screen.width,
        "height": world.screen.height,
        # Clients learn the port from the broker, so pods can share a network.
        "listen": "$(POD_IP):0",
        "ready-file": _READY_FILE,
    }
    ports = []
    if port := settings.pool_monitor_port:
        options["monitor"] = f"$(POD_IP):{port}"
        ports.append({"name": "metrics", "containerPort": port})
    container = {
        "name": "world",
        "image": settings.world_image,
        "command": ["phoneyard", "world", "serve"],
        "args": [word for key, value in options.items() for word in (f"--{key}", str(value))],
        "ports": ports,
        "env": [{"name": "POD_IP", "valueFrom": {"fieldRef": {"fieldPath": "status.podIP"}}}],
        "volumeMounts": [{"name": "state", "mountPath": _STATE}],
        "readinessProbe": {"exec": {"command": ["test", "-e", _READY_FILE]}, "periodSeconds": 2},
    }
    spec = restricted_pod(
        container,
        settings,
        volumes=[{"name": "state", "emptyDir": {}}],
        serviceAccountName=child_name(pool),
        terminationGracePeriodSeconds=DRAIN_SECONDS,
    )
    return child(pool, "v1", "Pod", name, {POOL: pool.metadata.name, REVISION: revision}, spec=spec)
