"""Finding phones, and serving each of them once."""

import psutil
import pytest
from support.farm import states
from support.waiting import eventually

from phoneyard import InvalidRequest, LeaseLost, PhoneLost
from phoneyard.android import AdbServer
from phoneyard.phone import OpenApp

WITHDRAWN = (PhoneLost, LeaseLost)


def test_phones_with_one_serial_are_told_apart_and_leased_together(node, new_phone, devices, farm):
    devices.profile(admit=True, namespaces=["default"])
    stand_ins = {"1-1.1": new_phone(), "1-1.2": new_phone()}
    for usb, stand_in in stand_ins.items():
        stand_in.properties |= {"ro.serialno": "0000", "ro.boot.serialno": "0000"}
        node.adb.plug(stand_in, usb, "0000")
    named = {devices.on_port(usb, "Free"): stand_in for usb, stand_in in stand_ins.items()}
    apps = dict(zip(named, ("com.android.settings", "com.android.contacts"), strict=True))
    with farm.client().lease(selector=f"phoneyard.dev/node={node.name}", count=2) as lease:
        for phone in lease.phones:
            phone.step(OpenApp(package=apps[phone.id]))
        assert {name: each.phone.state.foreground() for name, each in named.items()} == apps


def test_a_phone_keeps_its_device_and_labels_on_another_port_and_node(
    node, new_node, new_phone, devices, link, lease
):
    stand_in = new_phone()
    first = node.adb.plug(stand_in, "1-2", "A1")
    name = devices.on_port("1-2", "NotAdmitted")
    assert devices.get(name)["metadata"]["labels"] == {
        "phoneyard.dev/name": name,
        "phoneyard.dev/node": node.name,
        "phoneyard.dev/usb-port": "1-2",
        "phoneyard.dev/model": "Stand-in",
        "phoneyard.dev/android-version": "14",
        "phoneyard.dev/screen": "384x768",
        "phoneyard.dev/stand-in": "true",
    }
    devices.edit(name, {"rack": "a"}, admitted=True, namespaces=["default"])
    devices.when(name, "Free")

    node.adb.unplug(stand_in)
    devices.when(name, "Offline")
    assert node.adb.plug(stand_in, "1-3", "A1").transport_id != first.transport_id
    assert devices.on_port("1-3", "Free") == name

    other = new_node("-b").start()
    with link.outage():
        node.adb.unplug(stand_in)
        other.adb.plug(stand_in, "2-1", "A1")
        assert devices.on_port("2-1", "Free") == name
    assert lease(name).phones[0].observe().image
    eventually(lambda: (states(node.host), states(other.host)) == ({}, {name: "leased"}))
    assert devices.names() == [name]
    assert devices.get(name)["metadata"]["labels"]["rack"] == "a"


def test_adb_polls_usb_because_hot_plug_events_may_not_reach_a_container(monkeypatch):
    monkeypatch.setenv("ADB_LIBUSB", "1")
    with AdbServer(usb=False) as adb:
        assert psutil.Process(adb._process.pid).environ()["ADB_LIBUSB"] == "0"


def test_a_placeholder_reports_an_unauthorized_phone_and_then_goes(
    node, new_phone, rack, devices, command
):
    stand_in = new_phone()
    rack.run(stand_in.authorize(False))
    with pytest.raises(PhoneLost, match="authenticate"):
        node.adb.plug(stand_in, "1-4")
    placeholder = devices.on_port("1-4", "Unauthorized")
    assert placeholder.startswith(f"unread-{node.name}-1-4-")
    assert "allow USB debugging" in devices.when(placeholder, "Unauthorized")
    with pytest.raises(InvalidRequest, match="cannot be read yet"):
        command("admit", placeholder)

    rack.run(stand_in.authorize(True))
    name = devices.on_port("1-4", "NotAdmitted")
    eventually(lambda: devices.names() == [name])

    rack.run(stand_in.authorize(False))
    devices.when(name, "Unauthorized")
    assert devices.names() == [name]


def test_a_phone_on_usb_and_tcp_at_once_is_served_once(node, new_node, new_phone, devices, lease):
    stand_in = new_phone()
    name = devices.declare(stand_in)
    [phone] = lease(name).phones
    other = new_node("-b").start()
    other.adb.plug(stand_in, "1-1")
    stand_in.probed(6)
    other.adb.unplug(stand_in)
    copies = [devices.declare(stand_in, node=each.name) for each in (node, other)]
    for copy in copies:
        assert name in devices.when(copy, "Duplicate")
    assert phone.observe().image
    assert (states(node.host), states(other.host)) == ({name: "leased"}, {})
    assert sorted(devices.names()) == sorted([name, *copies])


def test_a_tcp_phone_waits_for_its_last_node_to_let_go(
    node, new_node, new_phone, devices, link, lease, command
):
    name, other = devices.declare(new_phone()), new_node("-b").start()
    [phone] = lease(name).phones
    with link.outage():
        devices.edit(name, tcp={"nodeName": other.name})
        assert node.name in devices.when(name, "HeldElsewhere")
        assert phone.observe().image and states(other.host) == {}
    eventually(lambda: states(other.host) == {name: "free"})
    with pytest.raises(WITHDRAWN):
        phone.observe()

    devices.edit(name, tcp={"nodeName": node.name})
    eventually(lambda: (states(node.host), states(other.host)) == ({name: "free"}, {}))
    with link.outage():
        node.stop()
        devices.edit(name, tcp={"nodeName": other.name})
        devices.when(name, "HeldElsewhere")
        with pytest.raises(InvalidRequest, match="--take-over"):
            command("admit", name)
        command("admit", name, "--take-over")
        devices.when(name, "Free")
    assert states(other.host) == {name: "free"}
