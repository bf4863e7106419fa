"""Builds the pod of a stage's Job from what the run says about its pods."""

import math
from collections.abc import Mapping

from phoneyard.api.plan import PULSE_VARIABLE
from phoneyard.api.pods import Pods, PodTemplate
from phoneyard.api.rlrun import HuggingFace
from phoneyard.kube import Object

TOKEN_KEY = "HF_TOKEN"
_CACHE = "/var/cache/phoneyard/models"
_CACHE_GROUP = 65532
"""Any will do. Kubernetes gives the volume to it, and adds it to the process's groups."""
_PULSE = "/var/run/phoneyard/pulse"
_PROBE_SECONDS = 15


def pod_template(
    spec: Object, labels: Mapping[str, str], pods: Pods, gpus: int, hub: HuggingFace
) -> Object:
    """`spec` is of a pod with one container."""
    [container] = spec["containers"]
    pod = {"metadata": {}, "spec": spec, "container": container}
    additions = (
        _resources(pods, gpus),
        _shared_memory(pods, gpus),
        _placement(pods),
        _token(hub.token_secret_name),
        _cache(hub.cache_claim_name),
        (pods.pod_template or PodTemplate()).model_dump(mode="json", exclude_none=True),
        {"metadata": {"labels": labels}},
    )
    for addition in additions:
        pod = _merged(pod, addition)
    return {"metadata": pod["metadata"], "spec": pod["spec"] | {"containers": [pod["container"]]}}


def with_pulse(spec: Object, processes: int, start_seconds: int, frozen_seconds: int) -> Object:
    """The kubelet ends the pod once one of its processes no longer makes its file again."""
    files = [f"{_PULSE}/{rank}" for rank in range(processes)]

    def probe(program: str, seconds: int) -> Object:
        return {
            "exec": {"command": [program, *files]},
            "periodSeconds": _PROBE_SECONDS,
            "timeoutSeconds": _PROBE_SECONDS,
            "failureThreshold": math.ceil(seconds / _PROBE_SECONDS) + 1,
        }

    probes = {
        "env": [{"name": PULSE_VARIABLE, "value": _PULSE}],
        "startupProbe": probe("ls", start_seconds),
        "livenessProbe": probe("rm", frozen_seconds),
    }
    [container] = spec["containers"]
    pod = {"spec": spec, "container": _merged(container, probes)}
    pod = _merged(pod, _volume("pulse", _PULSE, {"emptyDir": {}}))
    return dict(pod["spec"], containers=[pod["container"]])


def _merged(base: Object, addition: Object) -> Object:
    """Maps merge key by key, and lists are joined. A list's named items cannot be replaced."""
    result = dict(base)
    for key, new in addition.items():
        old = base.get(key)
        if isinstance(old, dict) and isinstance(new, dict):
            result[key] = _merged(old, new)
        elif isinstance(old, list):
            taken = [item["name"] for item in old if "name" in item]
            result[key] = old + [item for item in new if item.get("name") not in taken]
        else:
            result[key] = new
    return result


def _resources(pods: Pods, gpus: int) -> Object:
    requests = _given({"cpu": pods.cpu, "memory": pods.memory})
    limits = _given({"memory": pods.memory, pods.gpu_resource: gpus})
    return {"container": _given({"resources": _given({"requests": requests, "limits": limits})})}


def _shared_memory(pods: Pods, gpus: int) -> Object:
    """NCCL needs more than the 64 MiB that a container has by default."""
    if not (gpus or pods.shared_memory):
        return {}
    memory = _given({"medium": "Memory", "sizeLimit": pods.shared_memory})
    return _volume("shm", "/dev/shm", {"emptyDir": memory})


def _placement(pods: Pods) -> Object:
    fields = {"node_selector", "tolerations", "priority_class_name"}
    return {"spec": _given(pods.model_dump(mode="json", include=fields, exclude_none=True))}


def _token(secret: str | None) -> Object:
    source = {"secretKeyRef": {"name": secret, "key": TOKEN_KEY}}
    return {"container": {"env": [{"name": TOKEN_KEY, "valueFrom": source}]}} if secret else {}


def _cache(claim: str | None) -> Object:
    if not claim:
        return {}
    writable = {"fsGroup": _CACHE_GROUP, "fsGroupChangePolicy": "OnRootMismatch"}
    return _merged(
        _volume("model-cache", _CACHE, {"persistentVolumeClaim": {"claimName": claim}}),
        {
            "spec": {"securityContext": writable},
            "container": {"env": [{"name": "HF_HUB_CACHE", "value": _CACHE}]},
        },
    )


def _volume(name: str, path: str, source: Object) -> Object:
    return {
        "spec": {"volumes": [{"name": name, **source}]},
        "container": {"volumeMounts": [{"name": name, "mountPath": path}]},
    }


def _given(fields: Object) -> Object:
    return {name: value for name, value in fields.items() if value}
