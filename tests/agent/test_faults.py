"""Phones that go wrong, and what the agent does about it."""

import pytest
from prometheus_client import generate_latest
from support.farm import on_loop, states
from support.waiting import eventually

from phoneyard import LeaseLost, LeaseTimeout, PhoneLost

WITHDRAWN = (PhoneLost, LeaseLost)
QUICK_RETURN = {"stableSeconds": 1}


def test_phones_behind_a_dead_hub_are_quarantined_and_delay_no_other(
    new_node, new_phone, devices, lease
):
    node = new_node().start(deadline=1)
    devices.profile(admit=True, namespaces=["default"], health=QUICK_RETURN)
    stand_ins = {usb: new_phone() for usb in ("1-1.1", "1-1.2", "1-2.1")}
    for usb, stand_in in stand_ins.items():
        node.adb.plug(stand_in, usb)
    first, second, apart = (devices.on_port(usb, "Free") for usb in stand_ins)
    [phone] = lease(first).phones
    phone.observe()

    stand_ins["1-1.1"].hung = stand_ins["1-1.2"].hung = True
    assert lease(apart).phones[0].observe().image
    for name in (first, second):
        eventually(lambda name=name: "USB hub 1-1 " in devices.when(name, "Unresponsive"))
    assert states(node.host) == {apart: "leased"}
    with pytest.raises(WITHDRAWN):
        phone.observe()

    stand_ins["1-1.1"].hung = False
    devices.when(first, "Free")
    eventually(lambda: "hub" not in devices.when(second, "Unresponsive"))


def test_a_phone_that_reconnecting_does_not_cure_is_rebooted(new_node, new_phone, devices):
    new_node().start(deadline=0.2, patience=0.05)
    stand_in, unadmitted = new_phone(), new_phone()
    name = devices.declare(stand_in, health=QUICK_RETURN)
    devices.when(devices.declare(unadmitted, admitted=False, health=QUICK_RETURN), "NotAdmitted")
    devices.when(name, "Free")
    unadmitted.wedged = stand_in.wedged = True
    devices.when(name, "Unresponsive")
    devices.when(name, "Free")
    assert not stand_in.wedged and unadmitted.wedged


def test_a_flapping_phone_is_not_leased_and_causes_no_more_writes(
    node, new_phone, rack, devices, lease
):
    stand_in = new_phone()
    name = devices.declare(stand_in, health={"maxDrops": 2})
    devices.when(name, "Free")

    def flap(times):
        for _ in range(times):
            rack.run(stand_in.drop())
            stand_in.scripts.clear()
            eventually(lambda: "getprop" in stand_in.scripts)
            stand_in.probed(1)

    flap(3)
    devices.when(name, "Flapping")
    quarantined = devices.get(name)
    flap(7)
    assert devices.get(name) == quarantined and stand_in.changes() == []

    node.stop()
    node.start()
    devices.when(name, "Flapping")
    with pytest.raises(LeaseTimeout):
        lease(name, timeout=0.2)
    devices.edit(name, health=QUICK_RETURN)
    devices.when(name, "Free")


def test_an_unauthorized_phone_is_asked_only_a_few_times(new_node, new_phone, rack, devices):
    node = new_node().start(patience=0.01)
    stand_in, other = new_phone(), new_phone()
    rack.run(stand_in.authorize(False))
    name = devices.declare(stand_in)
    last = [("unauthorized", 4)]
    eventually(lambda: [(each.state, each.transport_id) for each in node.adb.devices()] == last)
    assert "allow USB debugging" in devices.when(name, "Unauthorized")
    devices.when(devices.declare(other), "Free")
    other.probed()
    assert [each.transport_id for each in node.adb.devices() if each.state != "device"] == [4]
    rack.run(stand_in.authorize(True))
    devices.when(name, "Free")


def test_a_low_battery_lets_the_holder_finish_and_heat_does_not(
    new_node, new_phone, devices, lease, tmp_path
):
    hook, calls = tmp_path / "hook", tmp_path / "hook.calls"
    hook.write_text('#!/bin/sh\necho "$@" >> "$0.calls"\n')
    hook.chmod(0o755)
    node, stand_in = new_node().start(charge_hook=hook), new_phone()
    devices.profile(admit=True, namespaces=["default"])
    node.adb.plug(stand_in, "1-1")
    name = devices.on_port("1-1", "Free")

    with lease(name) as held:
        stand_in.hardware.level = 9
        assert "9%" in devices.when(name, "LowBattery")
        assert held.phones[0].observe().image
    stand_in.hardware.level = 29
    eventually(lambda: states(node.host) == {name: "free"})
    with pytest.raises(LeaseTimeout):
        lease(name, timeout=0.2)
    stand_in.probed()
    metrics = on_loop(lambda: generate_latest(node.gauges)).decode()
    assert f'phoneyard_device_battery_percent{{device="{name}"}} 29' in metrics
    assert f'phoneyard_device_quarantined{{device="{name}",reason="LowBattery"}} 1' in metrics

    stand_in.hardware.level = 30
    [phone] = lease(name).phones
    stand_in.hardware.celsius = 47.5
    assert "47.5 °C" in devices.when(name, "Overheated")
    with pytest.raises(WITHDRAWN):
        phone.observe()
    eventually(lambda: calls.read_text().count("off") == 2)
    node.stop()
    assert calls.read_text() == f"off {name} 1-1\non {name} 1-1\n" * 2


def test_phones_come_back_after_adb_dies(node, new_phone, devices, lease):
    name = devices.declare(new_phone())
    devices.when(name, "Free")
    dead = node.adb._process
    dead.kill()
    eventually(lambda: node.adb._process is not dead and node.adb.running and node.adb.devices())
    assert lease(name).phones[0].observe().image
    devices.delete(name)
    eventually(lambda: not node.adb.devices() and not states(node.host))
    assert devices.all() == []


def test_leases_outlive_an_outage_of_the_api_server(node, link, new_phone, rack, devices, lease):
    stand_in = new_phone()
    name = devices.declare(stand_in)
    held = lease(name)
    devices.when(name, "Leased")
    with link.outage():
        assert held.phones[0].observe().image
        rack.unplug(stand_in)
        eventually(lambda: not states(node.host))
        rack.plug(stand_in)
        lease(name).release()
        assert devices.status(name)["state"] == "Leased"
    devices.when(name, "Free")
