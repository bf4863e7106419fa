"""Whether the operator notices that it has stalled. The lists are a real API server's."""

import time
import uuid

import aiohttp
import pytest
from support.outage import api_link

from phoneyard.controllers.queue import KeyedQueue
from phoneyard.controllers.reconcile import Key
from phoneyard.controllers.watchdog import PATIENCE, Watchdog
from phoneyard.kube import Kube
from phoneyard.server import monitoring


class Rig:
    def __init__(self, kube):
        self.queue, self._kube, self._label, self._ahead = KeyedQueue(), kube, uuid.uuid4().hex, 0
        watched = {"ConfigMap": ("v1", self._label)}
        self.watchdog = Watchdog(kube, self.queue, watched, lambda: time.monotonic() + self._ahead)

    async def change(self):
        metadata = {"generateName": "m-", "namespace": "default", "labels": {self._label: ""}}
        await self._kube.create({"apiVersion": "v1", "kind": "ConfigMap", "metadata": metadata})

    async def stalls_much_later(self):
        await self.watchdog.compare()
        self._ahead += PATIENCE + 1
        await self.watchdog.compare()
        return self.watchdog.health.why_stalled()


@pytest.fixture
async def rig(control_plane):
    async with Kube.connect(control_plane.kubeconfig) as kube:
        yield Rig(kube)


async def test_a_watch_may_be_silent_only_while_nothing_changes(rig):
    assert not await rig.stalls_much_later()
    await rig.change()
    rig.watchdog.heard("ConfigMap")
    assert not await rig.stalls_much_later()
    await rig.change()
    assert await rig.stalls_much_later() == ["the watch on ConfigMap misses changes"]
    rig.watchdog.heard("ConfigMap")
    assert not await rig.stalls_much_later()


async def test_stuck_work_fails_both_probes_and_shows_in_the_metrics(rig):
    health = rig.watchdog.health
    async with (
        monitoring("127.0.0.1:0", None, health, [rig.watchdog]) as address,
        aiohttp.ClientSession(f"http://{address}") as web,
    ):

        async def answers():
            pages = [await web.get(path) for path in ("/healthz", "/readyz", "/metrics")]
            stalled = "\nphoneyard_operator_stalled 1.0" in await pages[2].text()
            return pages[0].status, pages[1].status, stalled

        assert await answers() == (200, 503, False)
        rig.queue.add(Key("RLRun", "demo", "default"))
        async with rig.queue.take():
            assert await rig.stalls_much_later() == ["the work on RLRun demo does not end"]
            assert await answers() == (503, 503, True)
        assert await answers() == (200, 200, False)


async def test_an_outage_is_no_reason_to_restart(control_plane, tmp_path):
    with api_link(control_plane, tmp_path) as link:
        kubeconfig = link.kubeconfig
    async with Kube.connect(kubeconfig) as kube:
        rig = Rig(kube)
        assert not await rig.stalls_much_later()
        [why] = rig.watchdog.health.why_unready()
        assert why.startswith("cannot list ConfigMaps")
