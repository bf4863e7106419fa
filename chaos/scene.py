"""What faults are injected into: a cluster, its phones, and a mixed run on them."""

import multiprocessing
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from multiprocessing.queues import Queue
from pathlib import Path
from typing import Self

from benchmarks.harness.faults import Order, faulty_rack
from benchmarks.harness.processes import child
from benchmarks.harness.workload import mixed_run, supplies

from chaos import rivals
from chaos.cluster import Cluster
from chaos.evidence import Evidence
from chaos.patience import Stuck, until
from phoneyard.api import API_VERSION, PhoneDevice, RLRun
from phoneyard.api.device import STAND_IN_LABEL
from phoneyard.api.run_status import StageStatus
from phoneyard.kube import Object
from phoneyard.local import node

NAME = "chaos"
PHONES = 3
"""Of each kind. The run takes all but one."""
SOURCES = {"real": {"selector": f"{STAND_IN_LABEL}=true"}, "mock": {"pool": NAME}}

_ENDLESS = 1_000_000


class Scene:
    def __init__(
        self, cluster: Cluster, evidence: Evidence, rack: "Queue[Order]", seed: int
    ) -> None:
        self.cluster, self.evidence, self.rack = cluster, evidence, rack
        # Each process with a model costs seconds of CPU at every start, so no seed has four.
        self.workers, self._ranks = [(1, 1), (2, 1), (1, 2), (1, 1)][seed % 4]
        self._seed = seed
        self._supplies = supplies(NAME, PHONES)

    @classmethod
    @contextmanager
    def set_up(cls, folder: Path, seed: int) -> Iterator[Self]:
        """With stand-ins, and as yet no pool and no run."""
        evidence = Evidence(folder)
        evidence.prepare()
        orders: Queue[Order] = multiprocessing.get_context("spawn").Queue()
        with (
            child(faulty_rack, PHONES, orders) as rack,
            Cluster.running(folder / "home") as cluster,
        ):
            for number, address in enumerate(rack):
                cluster.apply(_device(number, address))
            yield cls(cluster, evidence, orders, seed)

    def begin(self) -> None:
        for body in (*self._supplies, self._run(_ENDLESS)):
            self.cluster.apply(body)

    def rivals(self) -> AbstractContextManager[None]:
        journal = self.evidence.journal("rivals")
        return rivals.competing(SOURCES, journal, self.cluster.home.kubeconfig, self._seed)

    def recreate(self) -> None:
        self.cluster.delete(self._run(_ENDLESS))
        self.cluster.apply(self._run(_ENDLESS))

    def finish(self) -> None:
        """Nobody knows how long the faults take, so only now is the run told when to end."""
        self.cluster.apply(self._run(updates=self.stage().done + 3))
        until(lambda: self.stage().state == "Succeeded", "the run has succeeded")

    def clear(self) -> None:
        for body in (self._run(_ENDLESS), *self._supplies):
            self.cluster.delete(body)

    def run(self) -> RLRun:
        return RLRun.read(self.cluster.find(API_VERSION, "RLRun")[0])

    def stage(self) -> StageStatus:
        """Raises once it has failed, which ends every wait."""
        stage = next(iter(self.run().status.stages), StageStatus(name="rl"))
        if stage.state == "Failed":
            raise Stuck(f"the run has failed: {stage.message}")
        return stage

    def devices(self) -> dict[str, PhoneDevice]:
        devices = map(PhoneDevice.read, self.cluster.find(API_VERSION, "PhoneDevice"))
        return {device.metadata.name: device for device in devices}

    def _run(self, updates: int) -> Object:
        return mixed_run(
            NAME,
            updates=updates,
            phones=PHONES - 1,
            workers=self.workers,
            ranks=self._ranks,
            seed=self._seed,
            reward="chaos.reward:slow_dice",
        )


def stand_in(number: int) -> str:
    return f"stand-in-{number}"


def _device(number: int, address: str) -> Object:
    tcp = {"address": address, "nodeName": node.NAME}
    return {
        "apiVersion": API_VERSION,
        "kind": "PhoneDevice",
        "metadata": {"name": stand_in(number), "labels": {STAND_IN_LABEL: "true"}},
        "spec": {"admitted": True, "namespaces": ["*"], "tcp": tcp},
    }
