"""Phoneyard's resources, as a user writes them."""

import json
from base64 import b64encode
from functools import cache
from pathlib import Path

from phoneyard.api import API_VERSION

ROOT = Path(__file__).parents[2]


@cache
def install_crds(control_plane):
    control_plane.kubectl("apply", "--server-side", "-f", ROOT / "crds")
    control_plane.kubectl("wait", "--for=condition=Established", "-f", ROOT / "crds")


def allows(kubernetes, account, verb, resource, **where):
    """Whether RBAC lets the service account `namespace:name` use `plural.group/subresource`.

    `kubectl auth can-i` would take the group of a name that is not stored for part of the name.
    """
    resource, _, subresource = resource.partition("/")
    plural, _, group = resource.partition(".")
    asked = {"verb": verb, "group": group, "resource": plural, "subresource": subresource, **where}
    spec = {
        "user": f"system:serviceaccount:{account}",
        "groups": ["system:authenticated"],
        "resourceAttributes": asked,
    }
    path = "/apis/authorization.k8s.io/v1/subjectaccessreviews"
    answer = kubernetes.kubectl(
        "create", "--raw", path, "-f", "-", input=json.dumps({"spec": spec})
    )
    return json.loads(answer)["status"]["allowed"]


def resource(kind, name, spec, namespace="default"):
    everywhere = kind in ("PhoneDevice", "PhoneProfile")
    metadata = {"name": name} | ({} if everywhere else {"namespace": namespace})
    return {"apiVersion": API_VERSION, "kind": kind, "metadata": metadata, "spec": spec}


def a_pool(name="world", namespace="default", **spec):
    return resource("MockAppPool", name, {"world": {"phonesPerReplica": 16}} | spec, namespace)


def a_device(name="pixel", **spec):
    return resource("PhoneDevice", name, spec)


def a_profile(name="rack", **spec):
    return resource("PhoneProfile", name, {"selector": {}} | spec)


def a_quota(name="phones", namespace="default", **spec):
    return resource("PhoneQuota", name, spec, namespace)


def a_run(name="demo", namespace="default", **spec):
    usual = {
        "model": {"name": "builtin:tiny"},
        "environments": [
            {"name": "real", "devices": {"count": 2}, "tasks": {"configMap": "real-tasks"}},
            {"name": "mock", "pool": {"name": "world"}, "tasks": {"suite": "starter"}},
        ],
        "stages": [
            {"name": "demos", "collect": {"environments": ["mock"], "episodes": 10}},
            {"name": "sft", "sft": {"data": [{"stage": "demos"}], "learningRate": 1e-5}},
            {"name": "rl", "rl": {"mix": {"real": 1, "mock": 2.5}, "updates": 5}},
            {
                "name": "compare",
                "eval": {"checkpoints": ["initial", "rl"], "environments": ["mock"]},
            },
        ],
    }
    return resource("RLRun", name, usual | spec, namespace)


def storage_secret(**values):
    usual = {"endpoint": "http://127.0.0.1:1", "bucket": "runs", "accessKey": "a", "secretKey": "s"}
    data = {key: b64encode(value.encode()).decode() for key, value in (usual | values).items()}
    return {"kind": "Secret", "metadata": {"name": "phoneyard-storage"}, "data": data}


def changed(body, path, value):
    """Set a dotted path, such as `spec.stages.0.name`, and return the body."""
    *parents, last = (int(part) if part.isdigit() else part for part in path.split("."))
    node = body
    for part in parents:
        node = node[part] if isinstance(part, int) else node.setdefault(part, {})
    node[last] = value
    return body
