"""Builds a pool's pods and their service account."""

import math
from collections.abc import Mapping, Sequence

from phoneyard.access.kubeconfig import SERVICE_ACCOUNT
from phoneyard.api import GROUP, MockAppPool
from phoneyard.api.pods import amount_of
from phoneyard.api.pool import AndroidWorldRuntime, EmulatorRuntime, Kvm, Runtime, WorldRuntime
from phoneyard.controllers.children import (
    POOL,
    REVISION,
    Settings,
    account,
    child,
    child_name,
    digest,
)
from phoneyard.controllers.pods import POD_IP, confined, restricted_pod, storage_env
from phoneyard.kube import Object

PHONES = f"{GROUP}/phones"
"""How many a pod has, which the pool's spec no longer says once it has changed."""
DRAIN_SECONDS = 24 * 3600
"""A deleted pod exits as soon as its leases have ended, and a stage holds its lease throughout."""
STOP_SECONDS = 30
"""For a pod that cannot drain: its host has exited, or does not answer."""
SIDECAR = "host"
"""The container that offers an emulator. It is not restarted."""

_STATE = "/var/run/phoneyard"
_READY_FILE = f"{_STATE}/ready"
_APPS = "/configmaps"
_SPEC = f"{GROUP}/emulator"
_SPEC_FOLDER = "/etc/phoneyard"
_START_SECONDS = 2 * 3600
"""An emulator's host answers only once Android has booted and has its apps. Each has a deadline."""
_QEMU_MIB = 2048
"""For the emulator itself and its software renderer, beside the guest's memory."""
# What benchmarks/world.py finds, with every app read and the caches full.
_HOST_MIB, _PHONE_MIB = 512, 1
_LEADER_MIB = 128
# As the emulator's image has them.
_EMULATOR_HOME = "/home/emulator"
_CONSOLE_PORT, _ADB_PORT = 5554, 5555
_ANDROID_WORLD_PORT = 5000
# The entry point of AndroidWorld's image, which would let any pod drive the emulator, on loopback.
_START_ANDROID_WORLD = (
    "./docker_setup/start_emu_headless.sh && adb root && exec python3 -m uvicorn"
    f" server.android_server:app --host 127.0.0.1 --port {_ANDROID_WORLD_PORT} --no-access-log"
)


def pool_revision(pool: MockAppPool, settings: Settings) -> str:
    runtime = pool.spec.model_dump(include=set(pool.spec.exactly_one_of), exclude_defaults=True)
    images = [settings.world_image if pool.spec.world else settings.operator_image]
    if emulator := pool.spec.emulator:
        images = [emulator.image or settings.emulator_image, settings.operator_image]
    pulling = settings.pull_policy, settings.pull_secrets
    return digest(runtime, images, pulling, settings.pool_monitor_port)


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


def pod_name(pool: MockAppPool, revision: str, index: int) -> str:
    return f"{child_name(pool, revision=revision)}-{index}"


def pool_pod(pool: MockAppPool, name: str, settings: Settings) -> Object:
    labels = {
        POOL: pool.metadata.name,
        REVISION: pool_revision(pool, settings),
        PHONES: str(pool.spec.phones_per_replica),
    }
    pod = child(pool, "v1", "Pod", name, labels)
    if emulator := pool.spec.emulator:
        pod["metadata"]["annotations"] = {_SPEC: emulator.model_dump_json(exclude_none=True)}
        return pod | {"spec": _emulator_pod(pool, emulator, name, settings)}
    if android_world := pool.spec.android_world:
        return pod | {"spec": _android_world_pod(pool, android_world, name, settings)}
    assert pool.spec.world
    return pod | {"spec": _world_pod(pool, pool.spec.world, name, settings)}


def _world_pod(pool: MockAppPool, world: WorldRuntime, name: str, settings: Settings) -> Object:
    screen, phones = world.screen, world.phones_per_replica
    options = {"phones": phones, "width": screen.width, "height": screen.height}
    processes = max(1, min(math.ceil(amount_of(world.cpu)), phones))
    memory = processes * _HOST_MIB + phones * _PHONE_MIB
    if processes > 1:
        options["processes"] = processes
        memory += _LEADER_MIB
    maps = {f"apps-{n}": apps.config_map for n, apps in enumerate(world.apps) if apps.config_map}
    sources = [a.uri or a.folder or f"{_APPS}/{a.config_map}" for a in world.apps]
    flags = ["--keep", f"{_STATE}/apps"] if sources else []
    flags += ["--interruptions"] if world.interruptions else []
    host = {
        "name": "world",
        "image": settings.world_image,
        "command": ["phoneyard", "world", "serve", *sources, *flags],
        "env": storage_env(world.storage_secret_name) if any(a.uri for a in world.apps) else [],
        "volumeMounts": [{"name": key, "mountPath": f"{_APPS}/{to}"} for key, to in maps.items()],
        "resources": {"requests": {"cpu": world.cpu, "memory": world.memory or f"{memory}Mi"}},
    }
    # Optional, so that a missing one fails the pod with a reason, and does not leave it pending.
    volumes = [{"name": k, "configMap": {"name": to, "optional": True}} for k, to in maps.items()]
    return _host_pod(pool, world, name, settings, host, options, volumes)


def _emulator_pod(
    pool: MockAppPool, runtime: EmulatorRuntime, name: str, settings: Settings
) -> Object:
    options = {
        "spec": f"{_SPEC_FOLDER}/emulator.json",
        "adb-port": _ADB_PORT,
        "console-port": _CONSOLE_PORT,
        "token-file": f"{_EMULATOR_HOME}/.emulator_console_auth_token",
    }
    home = {"name": "home", "mountPath": _EMULATOR_HOME}
    urls = (url for app in runtime.apps for url in (app.url, *(apk.url for apk in app.splits)))
    stored = any(url and url.startswith("s3://") for url in urls)
    host = {
        "name": SIDECAR,
        "image": settings.operator_image,
        "command": ["phoneyard", "emulator"],
        "env": storage_env(runtime.storage_secret_name) if stored else [],
        "volumeMounts": [home | {"readOnly": True}, {"name": "spec", "mountPath": _SPEC_FOLDER}],
    }
    # In an argument, Kubernetes would expand a $(NAME) in the user's text.
    annotation = {"fieldPath": f"metadata.annotations['{_SPEC}']"}
    volumes: list[Object] = [
        {"name": "home", "emptyDir": {}},
        {
            "name": "spec",
            "downwardAPI": {"items": [{"path": "emulator.json", "fieldRef": annotation}]},
        },
    ]
    emulator = {
        "name": "emulator",
        "image": runtime.image or settings.emulator_image,
        "args": ["-cores", str(runtime.cores), "-memory", str(runtime.memory_mebibytes)],
        "resources": {
            "requests": {"cpu": runtime.cores},
            "limits": {"memory": f"{runtime.memory_mebibytes + _QEMU_MIB}Mi"},
        },
        "volumeMounts": [home],
    }
    spec = _host_pod(pool, runtime, name, settings, host, options, volumes)
    return _with_emulator(spec, confined(emulator, settings), runtime.kvm)


def _android_world_pod(
    pool: MockAppPool, runtime: AndroidWorldRuntime, name: str, settings: Settings
) -> Object:
    options = {
        "url": runtime.url or f"http://127.0.0.1:{_ANDROID_WORLD_PORT}",
        "protocol": runtime.protocol,
        "boot-timeout": runtime.boot_timeout_seconds,
        "recycle-after-leases": runtime.recycle.after_leases,
        "recycle-after-seconds": runtime.recycle.after_seconds,
    }
    command = ["phoneyard", "android-world"]
    host = {"name": SIDECAR, "image": settings.operator_image, "command": command}
    spec = _host_pod(pool, runtime, name, settings, host, options)
    if runtime.url:
        return spec | {"restartPolicy": "Never"}
    server: Object = {
        "name": "android-world",
        "image": runtime.image,
        "command": ["bash", "-c", _START_ANDROID_WORLD],
        "resources": {"requests": {"cpu": runtime.cpu}, "limits": {"memory": runtime.memory}},
    }
    server = confined(server, settings)
    # The image keeps the virtual device in root's home.
    server["securityContext"] |= {"runAsNonRoot": False, "runAsUser": 0}
    return _with_emulator(spec, server, runtime.kvm)


def _with_emulator(spec: Object, emulator: Object, kvm: Kvm) -> Object:
    """Adds to a host's pod the container that runs its emulator."""
    # A container that has something mounted there is given no service account's token.
    no_account = {"name": "no-account", "mountPath": str(SERVICE_ACCOUNT)}
    emulator["volumeMounts"] = [*emulator.get("volumeMounts", ()), no_account]
    emulator["resources"]["limits"][kvm.resource] = 1
    if kvm.group is not None:
        spec["securityContext"]["supplementalGroups"] = [kvm.group]
    return spec | {
        # The kubelet stops such a container only once the host, which drains first, has exited.
        "initContainers": [emulator | {"restartPolicy": "Always"}],
        # The host exits to have the whole pod replaced.
        "restartPolicy": "Never",
        "volumes": [*spec["volumes"], {"name": "no-account", "emptyDir": {}}],
    }


def _host_pod(
    pool: MockAppPool,
    runtime: Runtime,
    name: str,
    settings: Settings,
    host: Object,
    own_options: Mapping[str, object],
    volumes: Sequence[Object] = (),
) -> Object:
    """Adds to the container `host` what it needs to offer its phones."""
    options = {
        "pool": pool.metadata.name,
        "namespace": pool.metadata.namespace,
        "name": name,
        **own_options,
        # Clients learn the port from the broker, so pods can share a network.
        "listen": "$(POD_IP):0",
        "ready-file": _READY_FILE,
    }
    if port := settings.pool_monitor_port:
        options["monitor"] = f"$(POD_IP):{port}"
        host = host | _monitored(port)
    container = host | {
        "args": [word for key, value in options.items() for word in (f"--{key}", str(value))],
        "env": [POD_IP, *host.get("env", ())],
        "volumeMounts": [{"name": "state", "mountPath": _STATE}, *host.get("volumeMounts", ())],
        "readinessProbe": {"exec": {"command": ["test", "-e", _READY_FILE]}, "periodSeconds": 2},
    }
    return restricted_pod(
        container,
        settings,
        volumes=[{"name": "state", "emptyDir": {}}, *volumes],
        serviceAccountName=child_name(pool),
        terminationGracePeriodSeconds=DRAIN_SECONDS,
        nodeSelector=runtime.node_selector,
        tolerations=[each.model_dump(exclude_none=True) for each in runtime.tolerations],
    )


def _monitored(port: int) -> Object:
    """As patient as the chart's probes, since training may hold every core of a shared node."""
    probe = {
        "httpGet": {"scheme": "HTTPS", "port": "metrics", "path": "/healthz"},
        "timeoutSeconds": 25,
        # Otherwise a host that has stalled would get the day that a drain may take.
        "terminationGracePeriodSeconds": STOP_SECONDS,
    }
    return {
        "ports": [{"name": "metrics", "containerPort": port}],
        "startupProbe": probe | {"periodSeconds": 2, "failureThreshold": _START_SECONDS // 2},
        "livenessProbe": probe | {"periodSeconds": 30, "failureThreshold": 10},
    }
