"""One request gets one set of phones, whichever of its messages are lost or late."""

from support.waiting import eventually

REQUEST = {"selector": "", "count": 2, "idempotency_key": "once", "holder": "asker/1"}


def ids(response):
    return sorted(grant.ticket.phone_id for grant in response.grants)


def leased(host):
    return sorted(id for id, state in host.states().items() if state == "leased")


def unplug(cable):
    """Return once the host at its end has noticed."""
    cable.unplugged, before = True, cable.refused
    cable.cut()
    eventually(lambda: cable.refused > before)


def test_a_client_whose_reply_is_lost_gets_the_same_grants_and_takes_no_more(rig):
    hosts, cable = [rig.host("p0", "p1"), rig.host("p2", "p3")], rig.cable()
    holder = rig.holder("holder", broker=cable.address)
    cable.replies.clear()
    asking = rig.later(holder.lease, selector="", count=2)
    eventually(lambda: len(rig.audited("holder")) == 2)
    granted = rig.audited("holder")
    assert not asking.done()
    cable.cut()

    phones = sorted(asking.result())
    assert phones == leased(hosts[0]) + leased(hosts[1])
    assert rig.audited("holder") == granted
    for phone in phones:
        holder.step(phone)
    holder.release()
    assert rig.violations() == []


def test_requests_made_while_a_hosts_reports_are_late_take_no_phone_twice(rig, farm, wire):
    cable = rig.cable()
    host, other = rig.host("p0", "p1", "p2", "p3", "p4", broker=cable.address), rig.holder("other")
    cable.requests.clear()
    abandoned = wire.ask(**REQUEST)
    granted = eventually(lambda: leased(host))
    abandoned.cancel()
    repeats = [wire.ask(**REQUEST) for _ in range(2)]
    asking = rig.later(other.lease, selector="")
    eventually(lambda: len(leased(host)) == 3)
    assert farm.client().leases() == []

    cable.requests.set()
    first, second = (list(repeat)[-1] for repeat in repeats)
    assert first == second and ids(first) == granted
    assert leased(host) == sorted(granted + asking.result())
    other.release()
    for grant in wire.acquire(**REQUEST).grants:
        wire.release(grant)
    assert rig.violations() == []


def test_a_repeat_that_comes_before_the_report_of_its_grants_gets_those(rig, farm, wire):
    busy, cable = rig.holder("busy"), rig.cable()
    rig.host("b0", "b1")
    busy.lease(selector="", count=2)
    late = rig.host("p0", "p1", "p2", "p3", broker=cable.address)
    first = wire.acquire(**REQUEST)
    unplug(cable)
    repeat = wire.ask(**REQUEST)
    assert next(repeat).waiting.position == 1

    cable.unplugged = False
    assert list(repeat)[-1] == first
    assert leased(late) == ids(first)
    busy.release()
    for grant in first.grants:
        wire.release(grant)
    assert rig.violations() == []


def test_grants_that_are_reported_after_their_request_was_served_elsewhere_are_not_added(
    rig, farm, wire
):
    cable, client = rig.cable(), farm.client()
    late = rig.host("p0", "p1", broker=cable.address)
    cable.requests.clear()
    asking = rig.later(wire.acquire, **REQUEST)
    eventually(lambda: leased(late))
    rig.host("q0", "q1")
    unplug(cable)
    served = asking.result()
    assert ids(served) == ["q0", "q1"]
    assert all(map(wire.renew, served.grants))

    cable.unplugged = False
    eventually(lambda: ("granted", ["p0", "p1"]) in rig.audited("asker"))
    assert wire.acquire(**REQUEST) == served
    assert [lease.phones for lease in client.leases()] == [("q0", "q1")]
    for grant in served.grants:
        wire.release(grant)
    assert rig.violations() == []
