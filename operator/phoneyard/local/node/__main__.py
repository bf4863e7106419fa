"""The node's process. Its one argument is its settings, as JSON."""

import asyncio
import logging
import platform
import shutil
import sys
from contextlib import aclosing, suppress

import psutil

from phoneyard.kube import Object
from phoneyard.kube.objects import timestamp
from phoneyard.local.launchers import PHONEYARD, write_launcher
from phoneyard.local.node import NAME
from phoneyard.local.node.client import NodeClient
from phoneyard.local.node.logs import serve_logs
from phoneyard.local.node.pod import Pod
from phoneyard.local.node.settings import Settings
from phoneyard.local.node.status import FINISHED, interrupted_status
from phoneyard.local.processes import kill_all
from phoneyard.local.tools import KUBERNETES_VERSION
from phoneyard.proto.network import LOOPBACK
from phoneyard.server import termination

_SHUTDOWN_GRACE = 3


async def run(settings: Settings) -> None:
    terminated = termination()
    write_launcher(settings.folder / "bin" / "python", sys.executable)
    write_launcher(settings.folder / "bin" / "phoneyard", *PHONEYARD)
    pods: dict[str, Pod] = {}
    async with NodeClient.connect(settings.kubeconfig, timeout=60) as kube:
        node = _describe(settings)
        await kube.apply(node, manager="phoneyard-node")
        await kube.apply(node, manager="phoneyard-node", status=True)
        if not settings.cordon_unless.exists():
            # A run that came back before the broker, or with old addresses, would spend retries.
            await kube.patch("v1", "Node", NAME, changes={"spec": {"unschedulable": True}})
        await _clear_leftovers(kube, settings)
        async with serve_logs(settings, pods):
            following = asyncio.create_task(_follow(kube, settings, pods))
            signalled = asyncio.create_task(terminated.wait())
            await asyncio.wait([following, signalled], return_when=asyncio.FIRST_COMPLETED)
            for pod in pods.values():
                pod.abandon(_SHUTDOWN_GRACE)
            with suppress(TimeoutError):
                idle = asyncio.gather(*(pod.idle.wait() for pod in pods.values()))
                await asyncio.wait_for(idle, _SHUTDOWN_GRACE + 2)
            following.cancel()
            with suppress(asyncio.CancelledError):
                await following


async def _follow(kube: NodeClient, settings: Settings, pods: dict[str, Pod]) -> None:
    async def look_after(uid: str) -> None:
        await pods[uid].run()
        del pods[uid]

    async with asyncio.TaskGroup() as tasks, aclosing(kube.follow_own_pods()) as lists:
        async for bodies in lists:
            present = {body["metadata"]["uid"]: body for body in bodies}
            for uid in present.keys() - pods.keys():
                pods[uid] = Pod(kube, settings, present[uid])
                tasks.create_task(look_after(uid))
            for uid, pod in pods.items():
                pod.update(present.get(uid))


async def _clear_leftovers(kube: NodeClient, settings: Settings) -> None:
    """End the pods of an earlier start, so that their controllers make new ones."""
    kill_all(settings.owner)
    finished = set()
    for pod in await kube.own_pods():
        if pod["status"]["phase"] in FINISHED:
            finished.add(pod["metadata"]["uid"])
            continue
        await kube.set_status(pod, interrupted_status)
        await kube.remove(pod)
    for folder in (settings.folder / "pods").glob("*"):
        if folder.name not in finished:
            shutil.rmtree(folder, ignore_errors=True)


def _describe(settings: Settings) -> Object:
    architecture = {"x86_64": "amd64", "aarch64": "arm64"}[platform.machine()]
    labels = {
        "kubernetes.io/hostname": NAME,
        "kubernetes.io/os": "linux",
        "kubernetes.io/arch": architecture,
        "phoneyard.dev/phones": "true",
    }
    # Linux shares out the cores, so no pod has to wait for one.
    capacity = {
        "cpu": "1000",
        "memory": str(psutil.virtual_memory().total),
        "ephemeral-storage": str(shutil.disk_usage(settings.folder).total),
        "pods": "250",
    }
    ready = {
        "type": "Ready",
        "status": "True",
        "reason": "Started",
        "lastTransitionTime": timestamp(),
    }
    return {
        "apiVersion": "v1",
        "kind": "Node",
        "metadata": {"name": NAME, "labels": labels},
        "status": {
            "capacity": capacity,
            "allocatable": capacity,
            "conditions": [ready],
            "addresses": [{"type": "InternalIP", "address": LOOPBACK}],
            "daemonEndpoints": {"kubeletEndpoint": {"Port": settings.port}},
            "nodeInfo": {
                "kubeletVersion": f"v{KUBERNETES_VERSION}-phoneyard",
                "operatingSystem": "linux",
                "architecture": architecture,
            },
        },
    }


if __name__ == "__main__":
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    asyncio.run(run(Settings.model_validate_json(sys.argv[1])))
