"""What `up` puts into the cluster: the chart, the storage Secret and the stand-in phones."""

import asyncio
import base64
import json
import subprocess
from pathlib import Path

from phoneyard.api import API_VERSION
from phoneyard.api.device import STAND_IN_LABEL
from phoneyard.api.rlrun import StorageSpec
from phoneyard.kube import Kube, Object
from phoneyard.kube.objects import COMPONENT, name_of
from phoneyard.local import node
from phoneyard.local.control_plane import USERS_AUTHORITY
from phoneyard.local.errors import PartFailed
from phoneyard.local.home import Home, State
from phoneyard.local.tools import kubernetes_program
from phoneyard.proto.network import LOOPBACK
from phoneyard.store.storage import SECRET_KEY_OF_VARIABLE

CHART = (Path(__file__).parent / "chart").resolve()
NAMESPACE = "phoneyard-system"
DEVICE = (API_VERSION, "PhoneDevice")
_RELEASE = "phoneyard"
_STAND_INS = "phoneyard-stand-ins"
_HELM_TIMEOUT = 300
_OURS = {"app.kubernetes.io/managed-by": "phoneyard-up"}
# `up` keeps the node cordoned until these pods are ready.
_TOLERATIONS = [{"key": "node.kubernetes.io/unschedulable", "operator": "Exists"}]


def chart_values(home: Home, state: State) -> Object:
    return {
        "listenHost": LOOPBACK,
        "tolerations": _TOLERATIONS,
        "broker": {
            "port": state.ports["broker"],
            "monitorPort": state.ports["broker-monitor"],
            "address": state.broker,
        },
        "operator": {"monitorPort": state.ports["operator"]},
        "pools": {"monitorPort": 0},
        "agent": {
            "port": 0,
            "monitorPort": 0,
            "usb": state.usb,
            "keyHostPath": str(home.data / "adb"),
        },
    }


async def install_chart(kube: Kube, home: Home, state: State) -> None:
    # Helm refuses to go on after an install that was interrupted.
    stuck = f"owner=helm,name={_RELEASE},status in (pending-install,pending-upgrade)"
    for record in await kube.list("v1", "Secret", NAMESPACE, labels=stuck):
        await kube.delete("v1", "Secret", name_of(record), NAMESPACE)
    await asyncio.to_thread(_helm_upgrade, home, chart_values(home, state))


def _helm_upgrade(home: Home, values: Object) -> None:
    command: list[str | Path] = [kubernetes_program("helm"), "upgrade", _RELEASE, CHART]
    command += ["--install", "--namespace", NAMESPACE, "--create-namespace", "--values", "-"]
    command += ["--history-max", "2", "--force-conflicts", "--disable-openapi-validation"]
    try:
        done = subprocess.run(
            command,
            env={"HOME": str(home.data), "KUBECONFIG": str(home.kubeconfig)},
            input=json.dumps(values, ensure_ascii=False),
            capture_output=True,
            text=True,
            timeout=_HELM_TIMEOUT,
        )
    except subprocess.TimeoutExpired:
        raise PartFailed("helm", f"is not done after {_HELM_TIMEOUT} s", "") from None
    if done.returncode:
        raise PartFailed("helm", "could not install the chart", done.stderr[-2000:])


async def forget_earlier_authorities(kube: Kube, home: Home) -> None:
    """Each start has a new one, which the API server only adds to those that the broker trusts."""
    metadata = {"name": "extension-apiserver-authentication", "namespace": "kube-system"}
    data = {"client-ca-file": (home.data / USERS_AUTHORITY / "ca.crt").read_text()}
    await kube.apply({"apiVersion": "v1", "kind": "ConfigMap", "metadata": metadata, "data": data})


async def apply_storage_secret(kube: Kube, state: State) -> None:
    """Copies of it in other namespaces get the present address too."""
    data = {
        SECRET_KEY_OF_VARIABLE[variable]: base64.b64encode(value.encode()).decode()
        for variable, value in state.storage.to_env().items()
    }
    metadata = {"name": StorageSpec().secret_name, "namespace": "default"}
    await kube.apply({"apiVersion": "v1", "kind": "Secret", "metadata": metadata, "data": data})
    for secret in await kube.list("v1", "Secret", fields="type=Opaque"):
        ours = secret.get("data", {}).get("secretKey") == data["secretKey"]
        if ours and not secret.get("immutable"):
            name, namespace = secret["metadata"]["name"], secret["metadata"]["namespace"]
            changes = {"data": {"endpoint": data["endpoint"]}}
            await kube.patch("v1", "Secret", name, namespace, changes=changes)


async def apply_stand_ins(kube: Kube, ports: list[int]) -> list[str]:
    """Run one stand-in phone on each port, and return the names of their PhoneDevices."""
    if ports:
        await kube.apply(_stand_in_deployment(ports))
    else:
        await kube.delete("apps/v1", "Deployment", _STAND_INS, NAMESPACE)
    wanted = {f"stand-in-{number}": port for number, port in enumerate(ports, 1)}
    ours = ",".join(f"{key}={value}" for key, value in _OURS.items())
    present = set(map(name_of, await kube.list(*DEVICE, labels=ours)))
    for name in present - wanted.keys():
        await kube.delete(*DEVICE, name)
    for name, port in wanted.items():
        spec = {"tcp": {"address": f"{LOOPBACK}:{port}", "nodeName": node.NAME}}
        if name in present:
            # The rest of the spec is the user's to edit.
            await kube.patch(*DEVICE, name, changes={"spec": spec})
        else:
            await kube.create(
                {
                    "apiVersion": DEVICE[0],
                    "kind": DEVICE[1],
                    "metadata": {"name": name, "labels": {STAND_IN_LABEL: "true"} | _OURS},
                    "spec": {"admitted": True, "namespaces": ["*"], **spec},
                }
            )
    return list(wanted)


def _stand_in_deployment(ports: list[int]) -> Object:
    labels = {"app.kubernetes.io/name": "phoneyard", COMPONENT: "stand-ins"}
    options = [f"--count={len(ports)}", f"--ports={','.join(map(str, ports))}"]
    container = {
        "name": "stand-ins",
        "image": "phoneyard-world",
        "command": ["phoneyard", "stand-ins", "--width=384", "--height=768", *options],
        "startupProbe": {"tcpSocket": {"port": ports[-1]}, "failureThreshold": 60},
    }
    pod = {
        "containers": [container],
        "tolerations": _TOLERATIONS,
        "automountServiceAccountToken": False,
        "terminationGracePeriodSeconds": 5,
    }
    return {
        "apiVersion": "apps/v1",
        "kind": "Deployment",
        "metadata": {"name": _STAND_INS, "namespace": NAMESPACE},
        "spec": {
            "strategy": {"type": "Recreate"},
            "selector": {"matchLabels": labels},
            "template": {"metadata": {"labels": labels}, "spec": pod},
        },
    }
