"""One pod, from its admission until it is gone from the API server."""

import asyncio
import logging
import os
import shutil
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path

from phoneyard.access.kubeconfig import SERVICE_ACCOUNT
from phoneyard.errors import PhoneyardError
from phoneyard.kube import KubeError, Object
from phoneyard.kube.objects import is_deleted
from phoneyard.local.kubeconfig import write_kubeconfig
from phoneyard.local.launchers import inherited
from phoneyard.local.node.admission import refusal
from phoneyard.local.node.client import NodeClient
from phoneyard.local.node.container import Container
from phoneyard.local.node.environment import expand, read_variables
from phoneyard.local.node.process import Context
from phoneyard.local.node.settings import Settings
from phoneyard.local.node.status import FINISHED, pod_status
from phoneyard.local.node.volumes import Volumes
from phoneyard.local.processes import MARK

_REFRESH_SECONDS = 60
log = logging.getLogger(__name__)


class Pod:
    def __init__(self, kube: NodeClient, settings: Settings, pod: Object) -> None:
        self._kube, self._settings, self._pod = kube, settings, pod
        self.spec: Object = pod["spec"]
        self.namespace, self.name, self._uid = (
            pod["metadata"][key] for key in ("namespace", "name", "uid")
        )
        self.folder: Path = settings.folder / "pods" / self._uid
        self.containers = {
            spec["name"]: Container(spec, self, self.folder) for spec in self.spec["containers"]
        }
        self._volumes = Volumes(kube, pod, self.folder / "volumes")
        self._changed, self._deleted, self._gone = asyncio.Event(), asyncio.Event(), asyncio.Event()
        self._abandoned = False
        self.idle = asyncio.Event()
        """Set once it has no process, and will start none."""

    async def run(self) -> None:
        if self._pod["status"]["phase"] not in FINISHED:
            await self._run_containers()
        self.idle.set()
        await self._deleted.wait()
        if not self._gone.is_set():
            await self._persist(partial(self._kube.remove, self._pod))
        await self._gone.wait()
        await asyncio.to_thread(shutil.rmtree, self.folder, ignore_errors=True)

    def update(self, pod: Object | None) -> None:
        """Take what the API server now says. None means that the pod is gone."""
        if pod is None:
            self._gone.set()
        elif not is_deleted(pod):
            return
        self._deleted.set()
        self._stop(pod["metadata"].get("deletionGracePeriodSeconds", 0) if pod else 0)

    def abandon(self, grace: float) -> None:
        """Stop without a word to the API server, where it would count as the pod's own failure."""
        self._abandoned = True
        self._stop(grace)

    async def prepare(self, container: Object) -> Context:
        await self._volumes.refresh()
        mounts = self._volumes.mounts(container)
        variables = await read_variables(self._kube, self._pod, container, mounts)
        variables.pop(MARK, None)
        base = inherited(os.environ)
        base |= {
            "PATH": f"{self._settings.folder / 'bin'}{os.pathsep}{base['PATH']}",
            "HOSTNAME": self.spec.get("hostname", self.name),
            "KUBECONFIG": self._kubeconfig(mounts.get(str(SERVICE_ACCOUNT))),
            MARK: f"{self._settings.owner}/{self._uid}/{container['name']}",
        }
        scratch = self.folder / "work" / container["name"]
        scratch.mkdir(mode=0o700, parents=True, exist_ok=True)
        folder = scratch / expand(container.get("workingDir", ""), {}, mounts)
        return Context(base, variables, mounts, folder)

    async def warn(self, reason: str, message: str) -> None:
        await self._kube.warn(self._pod, reason, message)

    def changed(self) -> None:
        self._changed.set()

    def _stop(self, grace: float) -> None:
        for container in self.containers.values():
            container.stop(grace)

    def _kubeconfig(self, account: Path | None) -> str:
        if account is None:
            # Left unset, it would lead the pod to the user's own ~/.kube/config.
            return os.devnull
        user = {"tokenFile": str(account / "token")}
        path, server = self.folder / "kubeconfig", self._settings.server
        return str(write_kubeconfig(path, server, account / "ca.crt", user, self.namespace))

    async def _run_containers(self) -> None:
        if refused := refusal(self.spec):
            await self.warn(*refused)
            await self._report(lambda _: {"phase": "Failed", **refused._asdict()})
            return
        async with asyncio.TaskGroup() as tasks:
            chores = [tasks.create_task(self._keep_reporting()), tasks.create_task(self._refresh())]
            await asyncio.gather(*(container.run() for container in self.containers.values()))
            for chore in chores:
                chore.cancel()
        await self._report(self._status)

    async def _keep_reporting(self) -> None:
        while True:
            await self._changed.wait()
            self._changed.clear()
            await self._report(self._status)

    async def _refresh(self) -> None:
        while True:
            await asyncio.sleep(_REFRESH_SECONDS)
            try:
                await self._volumes.refresh()
            except (PhoneyardError, OSError) as error:
                log.warning("%s/%s keeps its old files: %s", self.namespace, self.name, error)

    def _status(self, earlier: Object) -> Object:
        return pod_status(earlier, [container.status for container in self.containers.values()])

    async def _report(self, status: Callable[[Object], Object]) -> None:
        async def write() -> None:
            if not self._abandoned:
                await self._kube.set_status(self._pod, status)

        await self._persist(write)

    async def _persist(self, call: Callable[[], Awaitable[None]]) -> None:
        while not self._gone.is_set():
            try:
                await call()
                return
            except KubeError as error:
                log.warning("%s/%s: %s", self.namespace, self.name, error)
                await asyncio.sleep(1)
