"""The broker and the world's host, as the programs that a cluster runs."""

import signal
import subprocess
import sys
from pathlib import Path

import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc
from support.farm import broker_process, world_process
from support.waiting import eventually

from phoneyard import LeaseTimeout, PhoneLost, PhoneyardError, Unsatisfiable
from phoneyard.broker import link


def test_a_killed_host_loses_only_its_own_phones(farm, phones, tmp_path):
    with world_process(farm, tmp_path, phones=1) as world:
        farm.host(phones(1), pool="world")
        lease = farm.client().lease(pool="world", count=2)
        kept, lost = sorted(lease.phones, key=lambda phone: phone.id)
        assert lost.observe().width == 128
        world.kill()
        world.wait()
    with pytest.raises(PhoneLost):
        lost.observe()
    assert kept.observe().image
    farm.host(phones(1), pool="world", name="spare")
    assert lease.replace(lost).observe().image


def test_a_frozen_host_is_passed_over_and_comes_back(farm, phones, tmp_path, monkeypatch):
    with world_process(farm, tmp_path, phones=2) as world:
        farm.host(phones(1), pool="world")
        world.send_signal(signal.SIGSTOP)
        with monkeypatch.context() as patch:
            patch.setattr(link, "ANSWER_TIMEOUT", 0.5)
            # Two phones come from two hosts, so the frozen one is asked.
            lease = farm.client().lease(pool="world", count=2, minimum=1)
        assert [phone.id for phone in lease.phones] == ["p0"]
        world.send_signal(signal.SIGCONT)
        eventually(lambda: [line["audit"] for line in farm.audit()].count("host-joined") == 3)
        assert farm.client().lease(pool="world").phones[0].observe().width == 128


def test_sigterm_drains_a_world_host_and_then_ends_it(farm, tmp_path):
    with world_process(farm, tmp_path, namespace="lab", phones=2) as world:
        client = farm.client("lab")
        lease = client.lease(pool="world")
        world.terminate()
        assert "draining\n" in world.stdout

        def refuses():
            try:
                client.lease(pool="world", timeout=0).release()
            except (LeaseTimeout, Unsatisfiable):
                return True

        eventually(refuses)
        assert lease.phones[0].reset("contacts.add").goal
        assert world.poll() is None
        lease.release()
        assert world.wait(30) == 0


def test_sigterm_ends_a_broker_cleanly(control_plane, tmp_path):
    with broker_process(control_plane, tmp_path) as (broker, _):
        broker.terminate()
        assert broker.wait(30) == 0


def test_servers_answer_health_checks_and_do_not_share_a_port(farm, phones, wire):
    farm.host(phones(1), pool="world")
    for channel in (wire.relay, wire.host(wire.acquire().grants[0])):
        health = health_pb2_grpc.HealthStub(channel)
        for service in ("", "phoneyard.v1.PhoneService"):
            status = health.Check(health_pb2.HealthCheckRequest(service=service), timeout=30).status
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
