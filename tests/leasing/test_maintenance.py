"""What an owner, and the program that hosts a device, can do with it between holders."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from support.farm import on_loop, states
from support.waiting import eventually

from phoneyard import InvalidRequest, LeaseTimeout, PermissionDenied, PhoneLost


def test_maintenance_takes_a_faulty_device_that_is_for_nobody(farm, phones, wire):
    [phone], handed = phones(1), []
    phone.hand_over, phone.faults["scrub"] = handed.append, OSError("stuck")
    host = farm.host([phone], namespaces=[], activation=0.5)
    eventually(lambda: states(host) == {"p0": "faulty"})
    wire.acquire(selector="", maintenance=True)
    eventually(lambda: states(host) == {"p0": "faulty"})

    with farm.client().lease(selector="", maintenance=True) as lease:
        assert lease.phones[0].observe().image and handed == [True]
        on_loop(lambda: host.update("p0", namespaces=["*"]))
        del phone.faults["scrub"]
    assert farm.client().lease(selector="").phones[0].observe().image
    assert handed == [True, False] and phone.calls[-3:] == ["observe", "scrub", "observe"]


def test_maintenance_needs_a_right_of_its_own_and_a_device(farm, phones):
    farm.host(phones(1), namespaces=["*"])
    namespace = farm.installation.namespace()
    kubeconfig = farm.installation.account(namespace, "admin", "phoneyard-admin")
    with pytest.raises(PermissionDenied, match="phonedevices/maintenance"):
        farm.client(namespace, kubeconfig=kubeconfig).lease(selector="", maintenance=True)
    with pytest.raises(InvalidRequest, match="for devices"):
        farm.client().lease(pool="world", maintenance=True)


def test_no_call_reaches_a_phone_whose_hand_over_fails(farm, phones):
    [phone], gate = phones(1), threading.Event()

    def hand_over(maintenance):
        assert gate.wait(60)
        raise OSError("read-only")

    phone.hand_over = hand_over
    farm.host([phone], namespaces=["*"])
    [leased] = farm.client().lease(selector="").phones
    with ThreadPoolExecutor() as threads:
        observing = threads.submit(leased.observe)
        gate.set()
        with pytest.raises(PhoneLost, match="could not be made ready: read-only"):
            observing.result()
    assert "observe" not in phone.calls


def test_a_host_works_on_a_phone_only_between_holders_and_then_scrubs_it(farm, phones):
    [phone], gate = phones(1), threading.Event()
    host = farm.host([phone], namespaces=["*"])
    client = farm.client()
    with client.lease(selector=""):
        on_loop(lambda: host.rescrub("p0"))
        assert not on_loop(host.work_on("p0", gate.set)) and phone.calls == ["scrub"]
    eventually(lambda: states(host) == {"p0": "free"})
    with ThreadPoolExecutor() as threads:
        working = threads.submit(on_loop, host.work_on("p0", lambda: gate.wait(60)))
        eventually(lambda: states(host) == {"p0": "scrubbing"})
        with pytest.raises(LeaseTimeout):
            client.lease(selector="", timeout=0.1)
        gate.set()
        assert working.result()
    client.lease(selector="")
    assert phone.calls == ["scrub"] * 3
