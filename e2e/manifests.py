"""What the tests put into the cluster, besides the chart."""

from pathlib import Path

from cluster import NODE

from phoneyard.api import API_VERSION
from phoneyard.api.device import STAND_IN_LABEL

SYSTEM = "phoneyard-system"
RESEARCH = "research"
ENFORCE = "pod-security.kubernetes.io/enforce"


def manifest(api_version, kind, name, labels=None, **fields):
    metadata = {"name": name, "labels": labels or {}}
    return {"apiVersion": api_version, "kind": kind, "metadata": metadata, **fields}


def restricted_namespace(name):
    return manifest("v1", "Namespace", name, {ENFORCE: "restricted"})


def volume(folder):
    """For MinIO's claim, in place of a storage class."""
    here = {"key": "kubernetes.io/hostname", "operator": "In", "values": [NODE]}
    spec = {
        "capacity": {"storage": "1Ti"},
        "accessModes": ["ReadWriteOnce"],
        "local": {"path": str(folder)},
        "nodeAffinity": {"required": {"nodeSelectorTerms": [{"matchExpressions": [here]}]}},
    }
    return manifest("v1", "PersistentVolume", "disk", spec=spec)


def pool(name, replicas, phones):
    spec = {"replicas": replicas, "world": {"phonesPerReplica": phones}}
    return manifest(API_VERSION, "MockAppPool", name, spec=spec)


def endless_run(name, pool):
    """Collects demonstrations for longer than any test waits."""
    spec = {
        "model": {"name": "builtin:tiny"},
        "environments": [
            {"name": "mock", "pool": {"name": pool, "count": 1}, "tasks": {"suite": "starter"}}
        ],
        "stages": [{"name": "demos", "collect": {"environments": ["mock"], "episodes": 100_000}}],
    }
    return manifest(API_VERSION, "RLRun", name, spec=spec)


def stand_ins(count):
    """A pod of stand-in phones for the namespace `default`, its Service, and their devices."""
    ports = range(7001, 7001 + count)
    listed = ",".join(map(str, ports))
    labels = {"app": "stand-ins"}
    phones = {
        "name": "phones",
        "image": "localhost/phoneyard-world:e2e",
        "args": ["stand-ins", f"--count={count}", f"--ports={listed}"],
    }
    script = Path(__file__).with_name("forward.py").read_text()
    forwarder = {
        "name": "forwarder",
        "image": phones["image"],
        "command": ["python", "-c", script, "$(POD_IP)", listed],
        "env": [{"name": "POD_IP", "valueFrom": {"fieldRef": {"fieldPath": "status.podIP"}}}],
    }
    yield manifest("v1", "Pod", "stand-ins", labels, spec={"containers": [phones, forwarder]})
    service = {"selector": labels, "ports": [{"name": f"adb-{n}", "port": n} for n in ports]}
    yield manifest("v1", "Service", "stand-ins", spec=service)
    for port in ports:
        tcp = {"address": f"stand-ins.default.svc:{port}", "nodeName": NODE}
        spec = {"admitted": True, "namespaces": [RESEARCH], "tcp": tcp}
        name = f"stand-in-{port}"
        yield manifest(API_VERSION, "PhoneDevice", name, {STAND_IN_LABEL: "true"}, spec=spec)
