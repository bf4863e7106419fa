"""A local cluster of one trial's own: its objects, and the processes behind them."""

from collections.abc import Callable, Coroutine, Iterator
from contextlib import AsyncExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, Self, TypeVar

import psutil

from chaos.disk import Disk
from chaos.loop import on_loop
from chaos.patience import until
from phoneyard.controllers.children import POOL, ROLE
from phoneyard.kube import Kube, KubeUnreachable, Object
from phoneyard.kube.objects import is_deleted
from phoneyard.local.home import Home
from phoneyard.local.lifecycle import down
from phoneyard.local.processes import owned_by
from phoneyard.local.up import up

T = TypeVar("T")

PARTS = {
    "operator": "app.kubernetes.io/component=operator",
    "broker": "app.kubernetes.io/component=broker",
    "agent": "app.kubernetes.io/component=agent",
    "world pod": POOL,
    "rollout worker": f"{ROLE}=rollout",
    "learner": f"{ROLE}=learner",
}
"""The labels of their pods."""


class Cluster:
    def __init__(self, home: Home, disk: Disk, kube: Kube) -> None:
        self.home, self.disk, self._kube = home, disk, kube
        self.storage = home.load().storage

    @classmethod
    @contextmanager
    def running(cls, folder: Path) -> Iterator[Self]:
        home, connections = Home(folder), AsyncExitStack()
        disk = Disk(home.data / "minio")
        with disk.mounted():
            try:
                up(home, stand_in_phones=0, usb=False)
                kube = on_loop(connections.enter_async_context(Kube.connect(home.kubeconfig)))
                yield cls(home, disk, kube)
            finally:
                on_loop(connections.aclose())
                down(home)

    def ask(self, call: Callable[[Kube], Coroutine[Any, Any, T]]) -> T:
        """Waits for an API server that is starting again."""

        def answer() -> list[T]:
            with suppress(KubeUnreachable):
                return [on_loop(call(self._kube))]
            return []

        return until(answer, "the API server answers")[0]

    def find(self, api_version: str, kind: str, labels: str = "") -> list[Object]:
        return self.ask(lambda kube: kube.list(api_version, kind, labels=labels))

    def apply(self, body: Object) -> Object:
        return self.ask(lambda kube: kube.apply(body))

    def delete(self, body: Object) -> None:
        metadata = body["metadata"]
        address = body["apiVersion"], body["kind"], metadata["name"], metadata["namespace"]
        self.ask(lambda kube: kube.delete(*address))

    def pods(self, part: str) -> list[Object]:
        """Those that run, by name."""
        pods = self.find("v1", "Pod", PARTS[part])
        return [pod for pod in pods if pod["status"]["phase"] == "Running" and not is_deleted(pod)]

    def processes(self, pod: Object) -> list[psutil.Process]:
        return owned_by(f"{self.home.owner}/pods/{pod['metadata']['uid']}")

    def server(self, program: str) -> list[psutil.Process]:
        found = []
        for process in owned_by(f"{self.home.owner}/servers"):
            with suppress(psutil.NoSuchProcess):
                found += [process] if process.name() == program else []
        return found

    def supervisor(self) -> list[psutil.Process]:
        """It starts a server again when that has exited."""
        return owned_by(self.home.supervisor)
