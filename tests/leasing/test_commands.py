"""`phoneyard leases` and `phoneyard revoke`."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from support.farm import python_process
from support.waiting import eventually
from typer.testing import CliRunner

from phoneyard import InvalidRequest, LeaseLost
from phoneyard.cli.app import app


@pytest.fixture
def phoneyard(farm):
    def run(*arguments):
        result = CliRunner().invoke(app, arguments, env=farm.env, catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.output

    return run


@pytest.fixture
def lease(farm, phones):
    farm.host(phones(2), namespaces=["*"])
    return farm.client("lab").lease(selector="", count=2, holder="[red]ci")


def test_leases_lists_holders_as_text_or_json(phoneyard, lease):
    [listed] = json.loads(phoneyard("leases", "-A", "--json"))
    assert (listed["id"], listed["namespace"], listed["phones"]) == (lease.id, "lab", ["p0", "p1"])
    assert "askedAt" in listed and listed["pool"] is None
    head, row = phoneyard("leases", "-n", "lab").splitlines()
    assert head.split()[:4] == ["LEASE", "NAMESPACE", "USER", "HOLDER"]
    assert row.split()[:4] == [lease.id, "lab", listed["user"], "[red]ci"]
    assert phoneyard("leases", "-n", "other") == "No leases in namespace other.\n"


def test_the_queue_is_listed_in_order_with_reasons(phoneyard, farm, lease):
    assert phoneyard("leases", "--queue", "-A") == "No waiting requests.\n"
    client = farm.client("lab")

    def borrow(holder, priority):
        client.lease(selector="", holder=holder, priority=priority).release()

    def queue():
        listed = json.loads(phoneyard("leases", "--queue", "-n", "lab", "--json"))
        return [(each["position"], each["holder"]) for each in listed]

    with ThreadPoolExecutor() as threads, lease:
        threads.submit(borrow, "patient", 0), threads.submit(borrow, "urgent", 5)
        eventually(lambda: queue() == [(1, "urgent"), (2, "patient")])
        head, first, second = phoneyard("leases", "--queue", "-A").splitlines()
    assert head.split()[0] == "POSITION"
    assert "urgent" in first and "has 0 free, 2 leased, and 1 wanted" in first
    assert "other requests come first" in second


def test_a_watch_prints_each_change_as_it_happens(farm, lease):
    watch = "-m", "phoneyard", "leases", "--watch", "-A"
    with (
        python_process(*watch, env=farm.env) as text,
        python_process(*watch, "--json", env=farm.env) as lines,
    ):
        assert text.stdout.readline().endswith("  2  p0, p1\n")
        assert json.loads(lines.stdout.readline())["phones"] == ["p0", "p1"]
        lease.release()
        ended = text.stdout.readline().split()
        assert (ended[0], ended[-1]) == (lease.id, "ended")
        assert json.loads(lines.stdout.readline())["phones"] == []


def test_revoke_gives_notice_or_ends_a_lease_at_once(phoneyard, lease):
    phone, revoke = lease.phones[0], ("revoke", lease.id, "-n", "lab")
    assert phoneyard(*revoke, "--grace=600", "--reason=soon").endswith("p0, p1 ends in 600 s.\n")
    assert phone.observe().image and phone.notice.reason.endswith(": soon")

    assert phoneyard(*revoke, "--reason=for repair").endswith("p0, p1 has ended.\n")
    with pytest.raises(LeaseLost, match=r"revoked by .*: for repair"):
        phone.observe()
    with pytest.raises(InvalidRequest, match=f"no lease '{lease.id}' in namespace lab"):
        phoneyard(*revoke)
