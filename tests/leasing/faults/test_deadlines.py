"""A holder that goes silent, and a phone that hangs or fails, do not keep others waiting."""

import signal
import time

import pytest
from support.waiting import eventually

from phoneyard import LeaseLost

TTL = 1.5


def waits_for(client, state):
    return any(f"1 {state}" in waiting.reason for waiting in client.queue())


def test_renewal_keeps_a_lease_past_its_ttl_and_expiry_cuts_its_token_and_streams(rig):
    rig.host("p0", ttl=TTL)
    holder, heir = rig.holder("holder"), rig.holder("heir")
    holder.lease(selector="")
    holder.open_stream("p0")
    long_after = time.monotonic() + 2 * TTL
    eventually(lambda: holder.echo(b"here") == b"here" and time.monotonic() > long_after)
    holder.step("p0")

    holder.process.signal(signal.SIGSTOP)
    heir.lease(selector="")
    heir.step("p0")
    holder.process.signal(signal.SIGCONT)
    for call in (lambda: holder.echo(b"still here"), lambda: holder.step("p0")):
        with pytest.raises(LeaseLost, match="not renewed in time"):
            call()
    heir.release()
    assert rig.violations() == []


def test_a_client_that_never_connects_to_its_phone_does_not_block_the_next(rig, wire):
    rig.host("p0", activation=1)
    heir = rig.holder("heir")
    [grant] = wire.acquire(selector="", holder="absent/1").grants
    heir.lease(selector="")
    assert not wire.renew(grant)
    heir.step("p0")
    heir.release()
    assert rig.audited("absent") == [("granted", ["p0"]), ("lapsed", ["p0"])]
    assert rig.violations() == []


def test_a_client_waits_out_a_slow_scrub_and_then_a_failing_one(rig, farm):
    host, client = rig.host("p0"), farm.client()
    holder, heir = rig.holder("holder"), rig.holder("heir")
    holder.lease(selector="")
    holder.step("p0")
    waiting = rig.later(heir.lease, selector="")

    host.hang("p0", "scrub")
    holder.release()
    eventually(lambda: waits_for(client, "scrubbing"))
    host.mend()
    waiting.result()
    heir.step("p0")

    waiting = rig.later(holder.lease, selector="")
    host.fail("p0", "scrub")
    heir.release()
    eventually(lambda: waits_for(client, "faulty") and len(rig.seen("scrub failed")) >= 2)
    host.mend()
    waiting.result()
    holder.step("p0")
    holder.release()
    assert rig.violations() == []


@pytest.mark.parametrize("method", ["step", "scrub"])
def test_a_phone_that_hangs_is_called_faulty_and_comes_back_when_it_answers(rig, farm, method):
    host, client = rig.host("p0", phase_timeout=0.3), farm.client()
    holder, heir = rig.holder("holder"), rig.holder("heir")
    holder.lease(selector="")
    host.hang("p0", method)
    rig.later(holder.step, "p0")
    eventually(lambda: rig.seen("called"))
    holder.release()
    waiting = rig.later(heir.lease, selector="")
    eventually(lambda: waits_for(client, "faulty"))

    host.mend()
    waiting.result()
    heir.step("p0")
    heir.release()
    assert rig.violations() == []
