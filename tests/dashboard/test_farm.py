"""The wall, the pools and the queue."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from support.farm import Cable, on_loop
from support.waiting import eventually

from phoneyard.access.kubeconfig import load
from phoneyard.api import API_VERSION
from phoneyard.dashboard.views.farm import PAGE_SIZE
from phoneyard_world import World

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture
def add_devices(lab):
    """They belong to no namespace, so their names have the lab's to search for."""
    names = []

    async def add(name, status):
        body = {"apiVersion": API_VERSION, "kind": "PhoneDevice", "metadata": {"name": name}}
        await lab.kube.create(body | {"spec": {}})
        changes = {"status": status}
        return await lab.kube.patch(API_VERSION, "PhoneDevice", name, changes=changes, status=True)

    async def together(calls):
        return await asyncio.gather(*calls)

    def add_all(*statuses):
        new = [f"{lab.namespace}-{len(names) + n:04}" for n in range(len(statuses))]
        names.extend(new)
        return on_loop(together(map(add, new, statuses)))

    yield add_all
    on_loop(together(lab.kube.delete(API_VERSION, "PhoneDevice", name) for name in names))


def tiles(page):
    return re.findall(r'<a class="tile .*?/farm/lab-\w+-(\d+)', page)


def test_the_wall_puts_trouble_first_and_follows_the_devices(lab, dashboard, add_devices):
    hot = [{"reason": "Overheated", "message": "Its battery is at 51 °C."}]
    *_, leased, _ = add_devices(
        *[{"state": "Free"}] * PAGE_SIZE,
        {"state": "Leased", "holder": MARKUP, "batteryPercent": 64},
        {"state": "Quarantined", "quarantine": hot},
    )
    ours, last = f"farm?q={lab.namespace}", f"{PAGE_SIZE + 1:04}"
    first = dashboard.text(ours)
    assert (len(tiles(first)), tiles(first)[:2]) == (PAGE_SIZE, [last, "0000"])
    assert "Overheated" in first
    assert "51 °C" in dashboard.text(f"farm/{lab.namespace}-{last}")
    second = dashboard.text(f"{ours}&page=999")
    assert len(tiles(second)) == 2
    assert ("64%" in second, "&lt;img src=x" in second, MARKUP in second) == (True, True, False)
    assert tiles(dashboard.text(f"{ours}+overheated&page=-x")) == [last]
    assert len(tiles(dashboard.text(f"{ours}&show=leased"))) == 1

    lab.set_status(leased, {"state": "Free", "holder": None})
    eventually(lambda: "No device matches" in dashboard.text(f"{ours}&show=leased"), interval=0.2)


def test_pools_leases_and_the_queue_are_the_namespaces(lab, farm, dashboard):
    assert "No pools in this namespace" in dashboard.text("farm")
    lab.create("MockAppPool", "world", {"world": {}}, {"phones": 1})
    farm.host([World().phone(128, 256)], pool="world", namespaces=[lab.namespace])
    client = farm.client(lab.namespace)
    with ThreadPoolExecutor() as threads, client.lease(pool="world", holder="the-first"):
        threads.submit(client.lease, pool="world", holder="the-second")
        eventually(client.queue)
        page = dashboard.text("farm")
        assert "the-first" not in dashboard.text("/ns/default/farm")
    leases, queue = page.split("<h2>Queue</h2>")
    assert ("the-first" in leases, "the-second" in queue) == (True, True)
    assert '<progress value="1" max="1">' in page


def test_an_api_server_that_is_down_is_named_and_outlasted(lab):
    admin = load(lab.farm.kubeconfig)
    with Cable(admin.host) as cable:
        through = replace(admin, host=f"https://{cable.address}", borrowed=True)
        with lab.dashboard(kubeconfig=through) as dashboard:
            cable.unplugged = True
            [outage] = dashboard.get("outages").json()
            assert outage["title"] == "The API server does not answer"
            failed = dashboard.get("farm", Accept="text/html")
            assert (failed.status, b"data-retry" in failed.data) == (503, True)
            failed = dashboard.post("datasets/a/publish", {}, Accept="text/html")
            assert (failed.status, b"data-retry" in failed.data) == (503, False)
            cable.unplugged = False
            assert dashboard.get("outages").json() == []
            assert "Pools" in dashboard.text("farm")
