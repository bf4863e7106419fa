"""Who holds a phone, and what happens to it between holders."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest
from support.farm import Farm, on_loop, states
from support.waiting import eventually

from phoneyard import (
    AsyncClient,
    Client,
    InvalidRequest,
    LeaseLost,
    LeaseTimeout,
    PhoneLost,
    Unreachable,
    Unsatisfiable,
)
from phoneyard.host import Host
from phoneyard.host.lender import Lender
from phoneyard.proto import lease_pb2, phone_pb2


def observe(ticket):
    return phone_pb2.ObserveRequest(ticket=ticket)


def test_the_next_holder_waits_for_the_last_call_and_the_scrub(farm, phones):
    [phone] = phones(1)
    host = farm.host([phone], pool="world")
    client = farm.client()
    first = client.lease(pool="world")
    first.phones[0].reset("contacts.add")
    call, scrub = phone.hold("verify"), phone.hold("scrub")
    with ThreadPoolExecutor() as threads:
        verifying = threads.submit(first.phones[0].verify)
        eventually(lambda: "verify" in phone.calls)
        first.release()
        with pytest.raises(LeaseLost, match="released"):
            verifying.result()
        assert states(host) == {"p0": "draining"}
        call.set()
        eventually(lambda: states(host) == {"p0": "scrubbing"})
        with pytest.raises(LeaseTimeout, match="0 free"):
            client.lease(pool="world", timeout=0.2)
        waiting = threads.submit(client.lease, pool="world")
        scrub.set()
        assert waiting.result().phones[0].observe().goal == ""
    assert phone.calls == ["scrub", "reset", "verify", "scrub", "observe"]


def test_a_grant_that_is_never_activated_is_useless_and_lapses(farm, phones, wire):
    [phone] = phones(1)
    host = farm.host([phone], pool="world", activation=0.5, ttl=600)
    [grant] = wire.acquire().grants
    assert wire.refusal(wire.phone(grant).Observe, observe(grant.ticket)) == "LeaseLost"
    eventually(lambda: states(host) == {"p0": "free"})
    assert not wire.renew(grant)
    assert phone.calls == ["scrub"]


def test_a_lease_outlives_its_ttl_only_while_it_is_renewed(farm, phones, wire):
    host = farm.host(phones(2), pool="world", ttl=2)
    [renewed] = farm.client().lease(pool="world").phones
    [abandoned] = wire.acquire().grants
    wire.renew(abandoned)
    eventually(lambda: states(host)[abandoned.ticket.phone_id] == "free")
    assert wire.refusal(wire.phone(abandoned).Observe, observe(abandoned.ticket)) == "LeaseLost"
    assert not wire.renew(abandoned)
    assert renewed.observe().image


def test_a_foreign_or_old_token_can_neither_use_nor_keep_nor_end_a_lease(farm, phones, wire):
    hosted = phones(2)
    farm.host(hosted, pool="world")
    mine, old = wire.acquire(count=2).grants
    wire.renew(mine), wire.renew(old), wire.release(old)
    [theirs] = farm.client().lease(pool="world").phones
    for token in (mine.ticket.token, old.ticket.token, "", "é"):
        ticket = phone_pb2.Ticket(host_id=mine.ticket.host_id, phone_id=theirs.id, token=token)
        foreign = lease_pb2.Grant(ticket=ticket)
        assert wire.refusal(wire.phone(foreign).Observe, observe(ticket)) == "LeaseLost"
        assert not wire.renew(foreign)
        wire.release(foreign)
    assert not any("observe" in phone.calls for phone in hosted)
    assert theirs.observe().image


def test_a_repeated_acquire_gets_the_same_grants(farm, phones, wire):
    farm.host(phones(4), pool="world")
    request = {"count": 2, "idempotency_key": "k", "holder": "ci", "priority": 5}
    first = wire.acquire(**request)
    assert wire.acquire(**request) == first
    [lease] = farm.client().leases()
    assert (lease.id, lease.holder, lease.priority) == (first.lease_id, "ci", 5)
    assert lease.phones == tuple(grant.ticket.phone_id for grant in first.grants)


def test_a_lease_is_all_or_none_when_a_host_refuses_what_the_broker_thought_free(farm, phones):
    willing = farm.host(phones(1), pool="world", name="a", activation=600)
    closing = farm.host(phones(1), pool="world", name="b")
    eventually(lambda: states(willing) | states(closing) == {"p0": "free", "p1": "free"})
    farm.client().lease(pool="world", count=2).release()
    eventually(lambda: states(willing) | states(closing) == {"p0": "free", "p1": "free"})
    # As if another broker had leased its phone, and its report were still on the way.
    closing._lender.grant = lambda claim, phone_ids: []
    with pytest.raises(LeaseTimeout, match="hosts refuse"):
        farm.client().lease(pool="world", count=2, timeout=1)
    eventually(lambda: states(willing) == {"p0": "free"})


def test_a_lease_is_all_or_none_when_a_host_cannot_be_dialled(farm, phones):
    near = farm.host(phones(1), pool="world", name="near", ttl=600)
    farm.host(phones(1), pool="world", name="far", advertise="127.0.0.2")
    with pytest.raises(LeaseTimeout, match="could not be activated: host far does not answer"):
        farm.client().lease(pool="world", count=2, timeout=1)
    eventually(lambda: states(near) == {"p0": "free"})


def test_a_timeout_says_what_was_free_and_holds_nothing(farm, phones):
    host = farm.host(phones(3), pool="world")
    client = farm.client()
    eventually(lambda: set(states(host).values()) == {"free"})
    client.lease(pool="world")
    with pytest.raises(LeaseTimeout, match="has 2 free, 1 leased, and 3 wanted"):
        client.lease(pool="world", count=3, timeout=0.2)
    assert len(client.lease(pool="world", count=2, timeout=0).phones) == 2


@pytest.mark.parametrize("fault", [PhoneLost, MemoryError])
def test_a_lost_phone_is_replaced_and_not_leased_until_a_scrub_succeeds(farm, phones, fault):
    hosted = {phone.id: phone for phone in phones(3)}
    host = farm.host(hosted.values(), pool="world")
    client = farm.client()
    lease = client.lease(pool="world", count=2)
    lost, kept = lease.phones
    hosted[lost.id].faults = {"observe": fault("unplugged"), "scrub": OSError("offline")}
    for call in (lost.observe, lost.verify):
        with pytest.raises(PhoneLost, match="unplugged"):
            call()
    eventually(lambda: states(host)[lost.id] == "faulty")
    assert [phone.problem for phone in host.phones() if phone.problem] == [
        "the scrub failed: offline"
    ]

    new = lease.replace(lost)
    assert lease.phones == [new, kept] and new.id != lost.id
    assert new.observe().image and kept.observe().image
    assert [(each.id, len(each.phones)) for each in client.leases()] == [(lease.id, 2)]
    with pytest.raises(InvalidRequest, match="already replaced"):
        lease.replace(lost)
    with pytest.raises(LeaseTimeout, match="1 faulty"):
        client.lease(pool="world", timeout=0)

    hosted[lost.id].faults = {}
    assert client.lease(pool="world").phones[0].id == lost.id


def test_a_replacement_that_times_out_can_be_tried_again(farm, phones):
    host = farm.host(phones(1), pool="world")
    lease = farm.client().lease(pool="world")
    [phone] = lease.phones
    on_loop(host.remove("p0"))
    with pytest.raises(PhoneLost):
        phone.observe()
    with pytest.raises(LeaseTimeout):
        lease.replace(phone, timeout=0.1)
    on_loop(lambda: host.add(*phones(1), pool="world", namespaces=["default"]))
    assert lease.replace(phone).id == "p1"
    lease.release()
    with pytest.raises(LeaseLost):
        lease.replace(lease.phones[0])


def test_new_labels_and_namespaces_decide_the_next_holder(farm, phones):
    host = farm.host(phones(1), labels={"shelf": "a"}, namespaces=["*"])
    first = farm.client("x").lease(selector="shelf=a")
    on_loop(lambda: host.update("p0", labels={"shelf": "b"}, namespaces=["y"]))
    assert first.phones[0].observe().image
    first.release()
    eventually(lambda: not farm.client("x").leases())
    for namespace, selector in (("x", "shelf=b"), ("y", "shelf=a")):
        with pytest.raises(Unsatisfiable, match="no device"):
            farm.client(namespace).lease(selector=selector)
    assert farm.client("y").lease(selector="shelf in (b)").phones[0].id == "p0"


def test_a_blocked_event_loop_keeps_its_lease(farm, phones, monkeypatch):
    def counted(*arguments):
        renewals.append(arguments)
        return renew(*arguments)

    renewals, renew = [], Lender.renew
    monkeypatch.setattr(Lender, "renew", counted)
    monkeypatch.setattr("phoneyard.client.lease._RENEWALS_PER_TTL", 300)
    farm.host(phones(1), pool="world")

    async def main():
        client = farm.connect(AsyncClient)
        async with client, client.lease(pool="world") as lease:
            renewals.clear()
            eventually(lambda: len(renewals) > 2)  # It never yields to the loop.
            return await lease.phones[0].observe()

    assert asyncio.run(main()).image


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({}, "exactly one of"),
        ({"pool": "world", "selector": "a"}, "exactly one of"),
        ({"pool": ""}, "not the name of a pool"),
        ({"pool": "world", "count": 2, "minimum": 3}, "minimum is 1 to 2"),
        ({"pool": "world", "minimum": 0}, "minimum is"),
        ({"pool": "world", "priority": 2**40}, "priority is"),
        ({"pool": "world", "grace": 3601}, "grace is"),
        ({"pool": "world", "count": -1}, "count is"),
        ({"pool": "world", "timeout": float("nan")}, "timeout is"),
        ({"pool": "world", "holder": "\x1b[2J"}, "holder is"),
        ({"selector": "rack in a"}, "'rack in a' in the selector"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(farm, arguments, cause):
    with pytest.raises(InvalidRequest, match=cause):
        farm.client().lease(**arguments)


def test_the_broker_checks_what_other_clients_send(wire):
    for fields in (
        {"count": 0},
        {"count": 10**6},
        {"minimum": 2},
        {"priority": 1001},
        {"grace": {"seconds": -1}},
        {"idempotency_key": "k" * 129},
        {"namespace": ""},
        {"namespace": "*"},
        {"timeout": {"seconds": -1}},
    ):
        assert wire.refusal(wire.acquire, **fields) == "InvalidRequest"


def test_a_client_finds_the_farm_in_the_environment(control_plane, monkeypatch):
    monkeypatch.delenv("PHONEYARD_BROKER", raising=False)
    monkeypatch.delenv("PHONEYARD_NAMESPACE", raising=False)
    monkeypatch.setenv("KUBECONFIG", str(control_plane.kubeconfig))
    with pytest.raises(InvalidRequest, match="host:port"):
        Client.connect("localhost")
    with Farm(control_plane) as gone:
        monkeypatch.setenv("PHONEYARD_BROKER", gone.address)
    assert Client.connect().namespace == "default"
    monkeypatch.setenv("PHONEYARD_NAMESPACE", "lab")
    assert Client.connect().namespace == "lab"
    with pytest.raises(Unreachable, match=f"the broker at {gone.address}"):
        Client.connect().lease(pool="world", timeout=0.1)


def test_a_host_refuses_what_it_could_not_serve(farm, phones):
    with pytest.raises(InvalidRequest, match="advertise"):
        Host(name="h", broker=farm.address, listen="0.0.0.0:0")
    [phone, other] = phones(2)
    host = farm.host([phone])
    with pytest.raises(InvalidRequest, match="already has"):
        on_loop(lambda: host.add(phone, namespaces=[]))
    with pytest.raises(InvalidRequest, match="the label slot"):
        on_loop(lambda: host.update(phone.id, labels={"slot": 3}))
    with pytest.raises(InvalidRequest, match="own namespace"):
        on_loop(lambda: host.add(other, namespaces=["*"], pool="world"))
