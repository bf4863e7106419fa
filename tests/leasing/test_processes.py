"""The commands, and what is left when a process is killed."""

import json
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc
from support.farm import Farm, broker_process, python_process, states, world_process
from typer.testing import CliRunner

from phoneyard import LeaseTimeout, PhoneLost, PhoneyardError, Unreachable
from phoneyard.broker import link
from phoneyard.cli.app import app

HOLD_A_LEASE = """
import sys, threading
from phoneyard import Client
lease = Client.connect(sys.argv[1], namespace="default").lease(pool="world")
print(lease.phones[0].reset("contacts.add").goal, flush=True)
threading.Event().wait()
"""


def test_the_lease_of_a_killed_client_expires(farm, phones):
    host = farm.host(phones(1), pool="world", ttl=2)
    with python_process("-c", HOLD_A_LEASE, farm.address) as holder:
        assert holder.stdout.readline().strip()
        assert states(host) == {"p0": "leased"}
        holder.kill()
    assert farm.client().lease(pool="world").phones[0].observe().goal == ""


def test_a_killed_broker_ends_no_lease_and_its_successor_knows_them(phones):
    with broker_process() as (broker, address), Farm(address) as farm:
        farm.host(phones(3), pool="world")
        client = farm.client()
        lease, given_back = client.lease(pool="world", count=2), client.lease(pool="world")
        goal = lease.phones[0].reset("contacts.add").goal
        with ThreadPoolExecutor() as threads:
            waiting = threads.submit(client.lease, pool="world", timeout=90)
            broker.kill()
            broker.wait()
            with pytest.raises(Unreachable):
                client.leases()
            assert lease.phones[0].observe().goal == goal
            given_back.release()
            with broker_process(address) as (successor, _):
                new = waiting.result()
                assert new.phones[0].id == given_back.phones[0].id
                assert {each.id: len(each.phones) for each in client.leases()} == {
                    lease.id: 2,
                    new.id: 1,
                }
                assert lease.phones[0].observe().goal == goal
                successor.terminate()
                assert successor.wait(30) == 0


def test_a_killed_host_loses_only_its_own_phones(farm, phones, tmp_path):
    with world_process(farm.address, tmp_path, phones=1) as world:
        farm.host(phones(1), pool="world")
        lease = farm.client().lease(pool="world", count=2)
        kept, lost = sorted(lease.phones, key=lambda phone: phone.id)
        assert lost.observe().width == 128
        world.kill()
        world.wait()
    with pytest.raises(PhoneLost, match="world-0-0 is lost"):
        lost.observe()
    assert kept.observe().image
    farm.host(phones(1), pool="world", name="spare")
    assert lease.replace(lost).observe().image


def test_a_frozen_host_is_passed_over_and_comes_back(farm, phones, tmp_path, monkeypatch):
    with world_process(farm.address, tmp_path, phones=2) as world:
        farm.host(phones(1), pool="world")
        world.send_signal(signal.SIGSTOP)
        with monkeypatch.context() as patch:
            patch.setattr(link, "ANSWER_TIMEOUT", 0.5)
            assert farm.client().lease(pool="world").phones[0].id == "p0"
        world.send_signal(signal.SIGCONT)
        assert farm.client().lease(pool="world").phones[0].observe().image


def test_sigterm_drains_a_world_host_and_then_ends_it(farm, tmp_path):
    with world_process(farm.address, tmp_path, namespace="lab", phones=2) as world:
        client = farm.client("lab")
        lease = client.lease(pool="world")
        world.terminate()
        assert "draining\n" in world.stdout
        with pytest.raises(LeaseTimeout):
            client.lease(pool="world", timeout=0.3)
        assert lease.phones[0].reset("contacts.add").goal
        assert world.poll() is None
        lease.release()
        assert world.wait(30) == 0


def test_leases_lists_holders_as_text(farm, phones):
    farm.host(phones(2), namespaces=["*"])
    lease = farm.client("lab").lease(selector="", count=2, holder="[red]ci")

    def leases(*arguments):
        return CliRunner().invoke(app, ["leases", "--broker", farm.address, *arguments]).output

    [listed] = json.loads(leases("-A", "--json"))
    assert (listed["id"], listed["namespace"]) == (lease.id, "lab")
    assert listed["phones"] == ["p0", "p1"]
    assert "[red]ci" in leases("-n", "lab")
    assert leases("-n", "other") == "No leases in namespace other.\n"


def test_servers_answer_health_checks_and_do_not_share_a_port(farm, wire):
    for address in (farm.address, farm.host([]).address):
        health = health_pb2_grpc.HealthStub(wire.channel(address))
        status = health.Check(health_pb2.HealthCheckRequest(), timeout=30).status
        assert status == health_pb2.HealthCheckResponse.SERVING
    with pytest.raises(PhoneyardError, match="cannot listen"):
        farm.host([], listen=farm.address)


def test_importing_phoneyard_loads_grpc_only_for_the_client():
    program = """
import sys, phoneyard
phoneyard.PhoneLost, phoneyard.Task
assert "grpc" not in sys.modules
[getattr(phoneyard, name) for name in phoneyard.__all__]
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_the_stubs_are_current():
    script = Path(__file__).parents[2] / "scripts" / "generate_proto.py"
    subprocess.run([sys.executable, script, "--check"], check=True)
