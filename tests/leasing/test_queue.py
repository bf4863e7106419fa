"""The queue, quotas and notices, as callers meet them."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest
from support.farm import on_loop, states
from support.resources import a_device, a_pool, a_quota
from support.waiting import eventually

from phoneyard import (
    AsyncClient,
    LeaseLost,
    LeaseTimeout,
    NoSuchLease,
    Overloaded,
    Unreachable,
    Unsatisfiable,
)
from phoneyard.broker import lease_service, queue


@pytest.fixture
def lab(farm):
    """A namespace of the test's own."""
    return farm.installation.namespace()


@pytest.fixture
def threads():
    with ThreadPoolExecutor(8) as threads:
        yield threads


def set_quota(farm, namespace, **spec):
    """Return once the broker goes by it."""
    farm.installation.apply(a_quota(namespace=namespace, highestPriority=999, **spec))

    def in_force():
        with pytest.raises(Unsatisfiable) as refusal:
            farm.client(namespace).lease(pool="none", priority=1000)
        return "priorities up to 999" in str(refusal.value)

    eventually(in_force)


def test_a_waiting_request_is_told_its_place_as_it_changes(farm, phones, threads):
    farm.host(phones(1), pool="world")
    client, told = farm.client(), []
    held = client.lease(pool="world")
    ahead = threads.submit(client.lease, pool="world", holder="ahead")
    eventually(client.queue)
    behind = threads.submit(client.lease, pool="world", holder="behind", on_wait=told.append)
    eventually(lambda: told)
    assert [(each.position, each.holder) for each in client.queue()] == [
        (1, "ahead"),
        (2, "behind"),
    ]
    held.release()
    eventually(lambda: told[-1].position == 1)
    ahead.result().release()
    assert behind.result().id == told[0].lease_id and client.queue() == []
    assert told[0].position == 2 and "1 leased, and 1 wanted; other requests" in told[0].reason


def test_a_cancelled_request_leaves_the_queue(farm, phones, wire):
    farm.host(phones(2), pool="world")
    client = farm.client()
    client.lease(pool="world")
    call = wire.ask(count=2)
    assert next(call).waiting.position == 1
    with pytest.raises(LeaseTimeout, match="other requests come first"):
        client.lease(pool="world", timeout=0)
    call.cancel()
    assert client.lease(pool="world").phones


def test_a_request_that_is_repeated_while_it_waits_keeps_its_place(farm, phones, wire):
    farm.host(phones(1), pool="world")
    held = farm.client().lease(pool="world")
    calls = []
    for key in ("mine", "theirs", "mine"):
        calls.append(wire.ask(idempotency_key=key))
        position = next(calls[-1]).waiting.position
    assert position == 1
    assert wire.refusal(wire.acquire, idempotency_key="mine", priority=1) == "InvalidRequest"
    calls[0].cancel()
    held.release()
    assert list(calls[2])[-1].grants
    calls[1].cancel()


def test_a_minimum_takes_what_there_is_across_hosts(farm, phones):
    hosts = [farm.host(phones(2), pool="world", name=name) for name in "ab"]
    client = farm.client()
    client.lease(pool="world", count=4).release()
    eventually(lambda: all(set(states(host).values()) == {"free"} for host in hosts))
    client.lease(pool="world")
    assert len(client.lease(pool="world", count=100, minimum=3).phones) == 3


def test_what_can_never_be_met_is_refused_at_once_with_the_reason(farm, phones, lab):
    def device(name, **spec):
        body = a_device(f"{lab}-{name}", **spec)
        body["metadata"]["labels"] = {lab: name}
        return body

    devices = [device("new"), device("theirs", admitted=True, namespaces=["other"])]
    devices.append(device("unplugged", admitted=True, namespaces=[lab]))
    farm.installation.apply(*devices, a_pool("small", lab), a_pool("empty", lab, replicas=0))
    farm.host(phones(2), pool="by-hand", namespaces=[lab])
    client = farm.client(lab)
    for wanted, reason in [
        ({"selector": f"{lab}=typo"}, "no device matches"),
        ({"selector": f"{lab}=new,{lab}=theirs"}, "no device matches"),
        ({"selector": f"{lab}=new"}, "is admitted"),
        ({"selector": f"{lab}=theirs"}, f"is for namespace {lab}"),
        ({"selector": lab, "count": 2}, "has 1 in all"),
        ({"pool": "typo"}, f"there is no pool typo in namespace {lab}"),
        ({"pool": "empty"}, "scaled to no phones"),
        ({"pool": "small", "count": 17}, "has 16 in all .* and 17 are wanted"),
        ({"pool": "by-hand", "count": 3}, "has 2 in all"),
    ]:
        with pytest.raises(Unsatisfiable, match=reason):
            client.lease(**wanted, timeout=3600)
    with pytest.raises(LeaseTimeout, match="no host offers"):
        client.lease(selector=f"{lab}=unplugged", timeout=0.1)
    farm.installation.kubectl("delete", "phonedevices", "-l", lab)


def test_a_request_waits_for_a_pool_that_is_starting(farm, phones, lab, threads):
    farm.installation.apply(a_pool("world", lab))
    client = farm.client(lab)
    waiting = threads.submit(client.lease, pool="world", count=2)
    assert "no host offers" in eventually(client.queue)[0].reason
    for name in "ab":
        farm.host(phones(1), pool="world", namespaces=[lab], name=name)
    assert len(waiting.result().phones) == 2


def test_a_quota_refuses_what_is_above_it_and_delays_what_is_not(farm, phones, lab, threads):
    farm.host(phones(4), namespaces=["*"])
    farm.installation.apply(a_quota("looser", lab, devices=3))
    set_quota(farm, lab, devices=2)
    client = farm.client(lab)
    with pytest.raises(Unsatisfiable, match="allows 2 devices, and 3 are wanted"):
        client.lease(selector="", count=3, timeout=3600)
    client.lease(selector="", count=2)
    waiting = threads.submit(client.lease, selector="")
    assert "quota of 2 is taken" in eventually(client.queue)[0].reason
    assert farm.client("other").lease(selector="").phones
    farm.installation.kubectl("delete", "phonequota", "phones", "-n", lab)
    assert waiting.result().phones


def test_the_longest_lease_gives_notice_and_then_ends_it(farm, phones, lab):
    farm.host(phones(1), namespaces=["*"], ttl=3)
    set_quota(farm, lab, longestLeaseSeconds=4)
    lease = farm.client(lab).lease(selector="", grace=2)
    [phone] = lease.phones
    assert "longest lease of 4 s" in eventually(lambda: phone.notice).reason
    assert not phone.notice.ended and phone.observe().image
    eventually(lambda: phone.notice.ended)
    with pytest.raises(LeaseLost, match="longest lease"):
        phone.observe()
    assert lease.replace(phone).observe().image


def test_a_borrowed_phone_goes_back_to_the_lease_that_gave_it_up(farm, phones, threads):
    farm.host(phones(2), namespaces=["*"])
    run = farm.client("x").lease(selector="", count=2, priority=-1, preemptible=True, grace=600)
    person = threads.submit(farm.client("y").lease, selector="")
    # A screen brings the notice, long before the next renewal would.
    [wanted] = eventually(lambda: [p for p in run.phones if p.observe() and p.notice])
    assert "preempted" in wanted.notice.reason and 500 < wanted.notice.seconds_left <= 600
    replacing = threads.submit(run.replace, wanted)
    assert person.result().phones[0].id == wanted.id
    person.result().release()
    assert replacing.result().id == wanted.id
    assert all(phone.observe() and phone.notice is None for phone in run.phones)


def test_a_holder_that_ignores_its_notice_loses_the_phone_and_keeps_the_rest(farm, phones):
    farm.host(phones(2), pool="world")
    client = farm.client()
    run = client.lease(pool="world", count=2, preemptible=True, grace=0.2)
    [borrowed] = client.lease(pool="world", priority=1).phones
    lost, kept = sorted(run.phones, key=lambda phone: phone.id != borrowed.id)
    with pytest.raises(LeaseLost, match="preempted by a request of priority 1"):
        lost.observe()
    assert kept.observe().image and kept.notice is None


def test_a_revoked_lease_ends_on_every_host_and_says_why(farm, phones):
    for name in "ab":
        farm.host(phones(2), pool="world", name=name)
    client = farm.client()
    now, later = (client.lease(pool="world", count=2) for _ in range(2))
    assert len(client.revoke(now.id, reason="rack work").phones) == 2
    for phone in now.phones:
        with pytest.raises(LeaseLost, match=r"revoked by .*: rack work"):
            phone.observe()
    client.revoke(later.id, grace=600)
    assert all(phone.observe() and phone.notice.cause == "revoked" for phone in later.phones)
    with pytest.raises(NoSuchLease):
        farm.client("other").revoke(later.id)


def test_a_watch_shows_what_there_is_and_each_change_across_calls(farm, phones, monkeypatch):
    monkeypatch.setattr(lease_service, "WATCH_SECONDS", 0.05)
    host = farm.host(phones(4), namespaces=["*"])
    client = farm.client()
    lease = client.lease(selector="", count=2)
    watch = client.watch()
    assert len(next(watch).phones) == 2
    farm.client("other").lease(selector="")
    on_loop(host.remove(lease.phones[0].id))
    assert next(watch).phones == (lease.phones[1].id,)
    lease.release()
    assert (last := next(watch)).ended and last.id == lease.id
    watch.close()


def test_a_watch_misses_no_lease_however_short(farm, phones):
    farm.host(phones(3), pool="world")

    async def main():
        async with farm.connect(AsyncClient) as client:
            await client.lease(pool="world")
            watch, ids = client.watch(), set()
            await anext(watch)
            for _ in range(20):
                async with client.lease(pool="world") as lease:
                    ids.add(lease.id)
            async with asyncio.timeout(30):
                while ids:
                    if (seen := await anext(watch)).ended:
                        ids.remove(seen.id)
            await watch.aclose()

    on_loop(main())


def test_too_many_waiting_requests_are_refused_and_other_namespaces_go_on(
    farm, phones, wire, monkeypatch
):
    monkeypatch.setattr(queue, "MAX_WAITING_IN_NAMESPACE", 2)
    monkeypatch.setattr(queue, "MAX_WAITING", 3)
    farm.host(phones(1), namespaces=["*"])
    farm.client().lease(selector="")
    calls = []
    for waits, refused, why in (("xx", "x", "x has 2 requests"), ("y", "z", "3 requests are")):
        for namespace in waits:
            calls.append(wire.ask(namespace=namespace, selector=""))
            next(calls[-1])
        with pytest.raises(Overloaded, match=why):
            farm.client(refused).lease(selector="", timeout=3600)
    for call in calls:
        call.cancel()


def test_releasing_a_lease_or_closing_a_client_ends_its_waiting_requests(farm, phones, threads):
    farm.host(phones(1), pool="world")
    client, other = farm.client(), farm.client()
    lease = client.lease(pool="world", preemptible=True, grace=0)
    other.lease(pool="world", priority=1)
    replacing = threads.submit(lease.replace, lease.phones[0], timeout=600)
    leasing = threads.submit(client.lease, pool="world", timeout=600)
    asynchronous = on_loop(lambda: farm.connect(AsyncClient))
    awaiting = threads.submit(on_loop, asynchronous.lease(pool="world", timeout=600).__aenter__())
    eventually(lambda: len(other.queue()) == 3)
    ends = lease.release, client.close, lambda: on_loop(asynchronous.close())
    for end, waiting in zip(ends, (replacing, leasing, awaiting), strict=True):
        end()
        with pytest.raises(LeaseLost):
            waiting.result()
    eventually(lambda: not other.queue())


def test_a_waiting_request_is_told_once_that_the_broker_is_away(farm):
    told = []
    with pytest.raises(Unreachable):
        farm.client(broker="127.0.0.1:1").lease(pool="world", timeout=1, on_wait=told.append)
    assert [(each.position, "does not answer" in each.reason) for each in told] == [(0, True)]
