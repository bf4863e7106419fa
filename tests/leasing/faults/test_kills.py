"""A process is killed or frozen while there is a phone in each phase of a lease."""

import signal
import threading
from types import SimpleNamespace

import pytest
from support.resources import a_device
from support.waiting import eventually

from phoneyard import LeaseLost, PhoneLost, Unreachable

# Each phone is named for its phase, and so is its holder.
PHASES = {
    "idle": "leased",
    "calling": "leased",
    "draining": "draining",
    "scrubbing": "scrubbing",
    "granted": "leased",
}


@pytest.fixture
def declared(farm):
    """PhoneDevices outlast their host. Without one, a request for its phone would be refused."""
    devices = [a_device(f"phase-{id}", admitted=True, namespaces=["*"]) for id in PHASES]
    for id, device in zip(PHASES, devices, strict=True):
        device["metadata"]["labels"] = {"id": id, "phases": "all"}
    farm.installation.apply(*devices)
    yield
    farm.installation.kubectl("delete", "phonedevices", "--selector=phases")


def enter_every_phase(rig, farm, host, process):
    """Also, `waiting` waits for the phone `idle`. The reply to `granted` is stuck in a cable."""
    cable = rig.cable()
    holders = {name: rig.holder(name, process) for name in PHASES.keys() - {"granted"}}
    for name, holder in holders.items():
        holder.lease(selector=f"id={name}")
        holder.step(name)
    holders["waiting"] = rig.holder("waiting", process)
    holders["granted"] = rig.holder("granted", process, broker=cable.address)
    calls = {"waiting": rig.later(holders["waiting"].lease, selector="id=idle")}
    eventually(farm.client().queue)

    for name in ("calling", "draining"):
        host.hang(name, "step")
        calls[name] = rig.later(holders[name].step, name)
        eventually(lambda name=name: len(rig.seen("called", name)) == 2)
    host.hang("scrubbing", "scrub")
    holders["draining"].release(), holders["scrubbing"].release()

    cable.replies.clear()
    calls["granted"] = rig.later(holders["granted"].lease, selector="id=granted")
    eventually(lambda: host.states() == PHASES and rig.audited("granted"))
    return SimpleNamespace(**holders, calls=calls, cable=cable)


def use_every_phone(rig):
    heir = rig.holder("heir")
    for phone in heir.lease(selector="", count=len(PHASES)):
        heir.step(phone)
    heir.release()


def test_every_phone_of_a_killed_client_comes_back(rig, farm):
    host, clients = rig.host(*PHASES, ttl=2, activation=2), rig.process()
    enter_every_phase(rig, farm, host, clients)
    clients.kill()
    eventually(lambda: host.states()["calling"] == "draining")
    host.mend()

    use_every_phone(rig)
    assert rig.audited("waiting") == []
    assert rig.audited("granted") == [("granted", ["granted"]), ("lapsed", ["granted"])]
    assert rig.audited("idle") == [("granted", ["idle"]), ("expired", ["idle"])]
    assert rig.violations() == []


def test_every_phone_of_a_frozen_client_comes_back_and_is_not_its_own_when_it_wakes(rig, farm):
    host, clients = rig.host(*PHASES, ttl=2, activation=2), rig.process()
    holders = enter_every_phase(rig, farm, host, clients)
    clients.signal(signal.SIGSTOP)
    eventually(lambda: host.states()["calling"] == "draining")
    host.mend()

    # Its connection stays open, so the request that waits is granted, and has to lapse.
    use_every_phone(rig)
    assert rig.audited("waiting") == [("granted", ["idle"]), ("lapsed", ["idle"])]
    clients.signal(signal.SIGCONT)
    holders.cable.replies.set()
    for call in (holders.calls["calling"].result, lambda: holders.idle.step("idle")):
        with pytest.raises(LeaseLost):
            call()
    # Each finds that its grant has lapsed, and asks again.
    for name in ("waiting", "granted"):
        [phone] = holders.calls[name].result()
        getattr(holders, name).step(phone)
        getattr(holders, name).release()
    assert rig.violations() == []


@pytest.mark.usefixtures("declared")
def test_every_phone_of_a_killed_host_comes_back_scrubbed_when_it_restarts(rig, farm):
    host = rig.host(*PHASES)
    holders = enter_every_phase(rig, farm, host, rig.process())
    host.process.kill()
    holders.cable.replies.set()
    for call in (holders.calls["calling"], rig.later(holders.idle.step, "idle")):
        with pytest.raises(PhoneLost):
            call.result()

    # `granted` cannot activate its grant, and asks again while no host has the phone.
    client = farm.client()
    eventually(lambda: {each.holder for each in client.queue()} == {"waiting/1", "granted/1"})
    rig.host(*PHASES)
    for name in ("waiting", "granted"):
        [phone] = holders.calls[name].result()
        getattr(holders, name).step(phone)
        getattr(holders, name).release()
    use_every_phone(rig)
    assert rig.violations() == []


def test_a_killed_broker_disturbs_no_phase_and_its_successor_takes_over(rig, farm, broker):
    host, client = rig.host(*PHASES), farm.client()
    holders = enter_every_phase(rig, farm, host, rig.process())
    before = {lease.holder: lease for lease in client.leases()}
    broker.kill()
    holders.cable.cut()
    with pytest.raises(Unreachable):
        client.leases()
    host.mend()
    holders.calls["calling"].result()
    holders.idle.release()

    broker.start()
    assert holders.calls["waiting"].result() == ["idle"]
    assert rig.audited("idle") == [("granted", ["idle"]), ("released", ["idle"])]
    # The reply died with the broker. The successor gives the same grant, and makes no other.
    assert holders.calls["granted"].result() == ["granted"]
    assert rig.audited("granted") == [("granted", ["granted"])]
    after = {lease.holder: lease for lease in client.leases()}
    assert after.keys() == {"calling/1", "granted/1", "waiting/1"}
    assert all(after[holder] == before[holder] for holder in ("calling/1", "granted/1"))

    for name, phone in (("calling", "calling"), ("granted", "granted"), ("waiting", "idle")):
        getattr(holders, name).step(phone)
        getattr(holders, name).release()
    use_every_phone(rig)
    assert rig.violations() == []


def test_direct_callers_do_not_notice_a_killed_broker_and_relayed_ones_reconnect(rig, broker):
    host = rig.host("direct", "relayed")
    direct, relayed = rig.holder("direct"), rig.holder("relayed", relay=True)
    direct.lease(selector="id=direct"), relayed.lease(selector="id=relayed")
    done = threading.Event()

    def keep_stepping():
        while not done.wait(0.02):
            assert not direct.step("direct")

    stepping = rig.later(keep_stepping)
    host.hang("relayed", "step")
    interrupted = rig.later(relayed.step, "relayed")
    eventually(lambda: rig.seen("called", "relayed") and rig.seen("answered", "direct"))
    broker.kill()
    # The step takes effect, and its answer has nowhere to go.
    host.mend()
    steps = len(rig.seen("answered", "direct"))
    eventually(lambda: len(rig.seen("answered", "direct")) >= steps + 10)
    assert rig.seen("returned", "relayed") and not interrupted.done()

    broker.start()
    assert interrupted.result() and relayed.step("relayed")
    done.set()
    stepping.result()
    assert [entry["step"] for entry in rig.seen("called", "relayed")] == ["1", "2"]
    direct.release(), relayed.release()
    assert rig.violations() == []
