"""The agent, with the real API server, adb and broker, and stand-ins for phones."""

import asyncio
import json
import subprocess
import sys
from pathlib import Path

import pytest
from support.farm import python_process, states
from support.waiting import eventually

from phoneyard import LeaseLost, LeaseTimeout, PhoneLost, StateError
from phoneyard.android import ShellResult
from phoneyard.android.facts import FACT_SCRIPTS
from phoneyard.phone import Click
from phoneyard.schema import read_yaml
from phoneyard.tasks import load_tasks
from phoneyard_world.standin import StandIn

[CONFIG_MAP] = read_yaml((Path(__file__).parents[2] / "examples/real-tasks.yaml").read_text())
TASKS = {task.id: task for task in load_tasks(CONFIG_MAP["data"])}
WITHDRAWN = (PhoneLost, LeaseLost)


class Watched(StandIn):
    """Records its scripts, and can hang or hide its screen."""

    hung = secure = False

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.scripts = []

    async def run(self, script):
        self.scripts.append(script)
        if self.hung:
            await asyncio.Event().wait()
        return ShellResult() if self.secure and "screencap" in script else await super().run(script)


class Hung(Watched):
    hung = True


def lease_one(farm, selector="", namespace="default", timeout=30):
    return farm.client(namespace).lease(selector=selector, holder="tester", timeout=timeout)


def message(device):
    return device["status"]["conditions"][0]["message"]


def test_a_found_phone_is_untouched_until_admitted_and_then_does_a_task(
    agent, adb, rack, devices, farm
):
    stand_in = rack.add(kind=Watched)
    adb.connect(stand_in.address)
    [found] = eventually(devices.here)
    name = found["metadata"]["name"]
    assert name.startswith("stand-in-") and found["spec"]["admitted"] is False
    assert found["metadata"]["labels"] == {
        "phoneyard.dev/model": "Stand-in",
        "phoneyard.dev/android-version": "14",
        "phoneyard.dev/stand-in": "true",
    }
    assert found["status"]["standIn"]
    assert found["status"]["screen"] == {"width": 384, "height": 768}
    devices.edit(name, namespaces=["*"], labels={"rack": "a"})
    unadmitted = devices.when(name, "NotAdmitted")
    assert f"kubectl patch phonedevice {name}" in message(unadmitted)
    with pytest.raises(LeaseTimeout):
        lease_one(farm, timeout=0.5)
    assert stand_in.scripts == list(FACT_SCRIPTS)
    assert devices.get(name) == unadmitted

    devices.edit(name, admitted=True)
    with lease_one(farm, "rack=a,phoneyard.dev/android-version=14") as lease:
        [phone] = lease.phones
        assert phone.id == name and phone.info.stand_in
        assert devices.when(name, "Leased")["status"]["holder"] == "tester"
        task = TASKS["real.wifi-off"]
        seen = phone.reset(task, nodes=True)
        assert not phone.verify().success
        for move in task.reference:
            [target] = [n for n in seen.nodes if n.clickable and n.label == move.tap]
            seen = phone.step(Click(points=(target.bounds.center,)), nodes=True)
        assert phone.verify().success
    assert "holder" not in devices.when(name, "Free")["status"]

    devices.delete(name)
    [again] = eventually(devices.here)
    assert (again["metadata"]["name"], again["spec"]["admitted"]) == (name, False)
    assert states(agent) == {}


def test_edits_reach_the_next_lease_and_scrub(agent, rack, devices, farm):
    stand_in = rack.add(kind=Watched)
    name = devices.declare(stand_in, labels={"rack": "a"})
    with lease_one(farm, "rack=a") as lease:
        scrub = {"clearPackages": ["com.android.contacts"]}
        devices.edit(name, labels={"rack": "b"}, namespaces=["lab"], scrub=scrub)
        devices.when(name, "Leased")
        assert lease.phones[0].observe().image
    devices.when(name, "Free")
    assert "pm clear com.android.contacts" in stand_in.scripts
    with pytest.raises(LeaseTimeout):
        lease_one(farm, timeout=0.3)
    lease_one(farm, "rack=b", "lab").release()
    eventually(lambda: states(agent) == {name: "free"})

    devices.edit(name, scrub={"clearPackages": ["org.missing"]})
    devices.when(name, "Free")
    lease_one(farm, "rack=b", "lab").release()
    assert "pm clear org.missing" in message(devices.when(name, "Faulty"))
    devices.edit(name, scrub=scrub)
    devices.when(name, "Free")


def test_unadmitting_or_deleting_takes_a_phone_from_its_holder(agent, adb, rack, devices, farm):
    stand_in = rack.add(kind=Watched)
    name = devices.declare(stand_in)
    [phone] = lease_one(farm).phones
    stand_in.scripts.clear()
    devices.edit(name, admitted=False)
    devices.when(name, "NotAdmitted")
    with pytest.raises(WITHDRAWN):
        phone.observe()
    assert stand_in.scripts == []

    devices.edit(name, admitted=True)
    [phone] = lease_one(farm).phones
    devices.delete(name)
    eventually(lambda: not adb.devices() and not states(agent))
    with pytest.raises(WITHDRAWN):
        phone.observe()
    assert devices.here() == []


def test_an_unplugged_phone_comes_back_and_so_does_adb(agent, adb, rack, devices, farm):
    stand_in = rack.add()
    name = devices.declare(stand_in)
    devices.when(name, "Free")
    rack.unplug(stand_in)
    assert stand_in.address in message(devices.when(name, "Offline"))
    assert states(agent) == {}
    rack.plug(stand_in)
    devices.when(name, "Free")

    dead = adb._process
    dead.kill()
    eventually(lambda: adb._process is not dead and not states(agent))
    assert lease_one(farm).phones[0].observe().image


def test_a_hung_phone_holds_up_no_other(agent, rack, devices):
    hung = rack.add(kind=Hung)
    stuck = devices.declare(hung)
    eventually(lambda: hung.scripts)
    devices.when(devices.declare(rack.add()), "Free")
    assert devices.get(stuck)["status"]["state"] == "Connecting"


def test_leases_outlive_an_outage_of_the_api_server(agent, link, rack, devices, farm):
    name = devices.declare(rack.add())
    lease = lease_one(farm)
    devices.when(name, "Leased")
    with link.outage():
        assert lease.phones[0].observe().image
        lease.release()
        lease_one(farm).release()
        assert devices.get(name)["status"]["state"] == "Leased"
    devices.when(name, "Free")


def test_a_screen_that_cannot_be_read_is_a_typed_error_for_the_holder(agent, rack, devices, farm):
    stand_in = rack.add(kind=Watched)
    devices.declare(stand_in)
    [phone] = lease_one(farm).phones
    stand_in.secure = True
    with pytest.raises(StateError, match="secure"):
        phone.observe()
    stand_in.secure = False
    assert phone.observe().image


def test_the_verb_serves_until_it_is_told_to_stop(
    node, link, rack, devices, farm, tmp_path, monkeypatch
):
    monkeypatch.setenv("KUBECONFIG", str(link.kubeconfig))
    name = devices.declare(rack.add())
    ready = tmp_path / "ready"
    options = f"--node={node}", f"--broker={farm.address}", f"--ready-file={ready}", "--no-usb"
    with python_process("-m", "phoneyard", "host", *options, env=farm.env) as child:
        try:
            eventually(ready.exists, timeout=60)
            lease_one(farm)
            devices.when(name, "Leased")
            command = [sys.executable, "-m", "phoneyard", "devices", "--json"]
            [row] = [r for r in json.loads(subprocess.check_output(command)) if r["name"] == name]
            assert (row["ready"], row["standIn"], row["holder"]) == (True, True, "tester")
        finally:
            child.terminate()
            child.wait(30)
    assert child.returncode == 0
    assert "holder" not in devices.when(name, "AgentStopped")["status"]
