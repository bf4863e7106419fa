"""The history checker notices a real host that has lost one of its guards."""

import pytest
from chaos.rules import NO_LEAK, ONCE, ONE_HOLDER, SCRUB
from support.waiting import eventually


@pytest.fixture
def holders(rig):
    process = rig.process()
    return rig.holder("first", process), rig.holder("second", process)


def test_a_host_that_takes_an_old_token(rig, holders):
    rig.host("p0").break_guard("token")
    first, second = holders
    first.lease(selector=""), first.step("p0"), first.release()
    second.lease(selector=""), second.step("p0")
    first.step("p0")
    second.release()
    assert rig.violations() == [
        (ONE_HOLDER, "first/1 used p0 again after its turn"),
        (ONE_HOLDER, "first/1 and second/1 both held p0"),
    ]


def test_a_host_that_skips_the_scrub(rig, holders):
    rig.host("p0").break_guard("scrub")
    for holder in holders:
        holder.lease(selector=""), holder.step("p0"), holder.release()
    assert (SCRUB, "second/1 got p0 unscrubbed from first/1") in rig.violations(patience=0)


def test_a_host_that_ignores_sequence_numbers(rig):
    host, cable = rig.host("p0"), rig.cable()
    host.break_guard("sequence")
    holder = rig.holder("holder", broker=cable.address, relay=True)
    holder.lease(selector="")
    cable.replies.clear()
    stepping = rig.later(holder.step, "p0")
    eventually(lambda: rig.seen("returned"))
    cable.cut()
    stepping.result()
    holder.release()
    assert rig.violations() == [(ONCE, "step 1 of holder/1 was carried out 2 times")]


def test_a_host_whose_grants_never_expire(rig, holders):
    rig.host("p0", ttl=0.3).break_guard("expiry")
    holder = holders[0]
    holder.lease(selector=""), holder.step("p0")
    holder.process.kill()
    violations = rig.violations(patience=1)
    # The phone, its host, the broker's list and the audit log each show it.
    assert [violation.rule for violation in violations] == [NO_LEAK] * 4
