"""Builds a pool's pods."""

from phoneyard.api import MockAppPool
from phoneyard.api.pool import WorldRuntime
from phoneyard.controllers.children import POOL, REVISION, Settings, child, child_name, digest
from phoneyard.controllers.pods import restricted_pod
from phoneyard.kube import Object

DRAIN_SECONDS = 24 * 3600
"""A deleted pod exits as soon as its leases have ended, and a stage holds its lease throughout."""
_STATE = "/var/run/phoneyard"
_READY_FILE = f"{_STATE}/ready"


def pool_revision(pool: MockAppPool, settings: Settings) -> str:
    runtime = pool.spec.model_dump(exclude={"replicas"}, exclude_defaults=True)
    return digest(runtime, settings.world_image, settings.broker)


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
        "broker": settings.broker,
        # Clients learn the port from the broker, so pods can share a network.
        "listen": "$(POD_IP):0",
        "ready-file": _READY_FILE,
    }
    container = {
        "name": "world",
        "image": settings.world_image,
        "command": ["phoneyard", "world", "serve"],
        "args": [word for key, value in options.items() for word in (f"--{key}", str(value))],
        "env": [{"name": "POD_IP", "valueFrom": {"fieldRef": {"fieldPath": "status.podIP"}}}],
        "volumeMounts": [{"name": "state", "mountPath": _STATE}],
        "readinessProbe": {"exec": {"command": ["test", "-e", _READY_FILE]}, "periodSeconds": 2},
    }
    spec = restricted_pod(
        container,
        volumes=[{"name": "state", "emptyDir": {}}],
        automountServiceAccountToken=False,
        terminationGracePeriodSeconds=DRAIN_SECONDS,
    )
    return child(pool, "v1", "Pod", name, {POOL: pool.metadata.name, REVISION: revision}, spec=spec)
