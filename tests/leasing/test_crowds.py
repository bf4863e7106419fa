"""Many phones on one host, and several hosts in one pod."""

import asyncio
import socket
import ssl
import subprocess
import sys
import threading
import urllib.request

import psutil
import pytest
from support.farm import states, world_process
from support.waiting import eventually

from phoneyard import AsyncClient
from phoneyard.phone import ImageSpec, OpenApp, Verdict
from phoneyard.proto import codec, lease_pb2, lease_pb2_grpc, phone_pb2
from phoneyard.proto.network import MIB

TINY = ImageSpec(size=(16, 32))


async def test_a_thousand_phones_all_step_at_once(farm, world):
    phones = [world.phone(128, 256, id=f"p{n}") for n in range(1000)]
    farm.host(phones, pool="world", blocking=False)
    action = OpenApp(package="com.android.settings")
    async with farm.connect(AsyncClient) as client, client.lease(pool="world", count=1000) as lease:
        seen = await asyncio.gather(*(phone.step(action, image=TINY) for phone in lease.phones))
    assert [each.package for each in seen] == [action.package] * 1000


def test_a_renewal_overtakes_the_steps_that_wait(farm, phones, wire):
    def costly():
        """Blocks the loop without using the processor, and only for as long as it matters."""
        counted.wait(0.2)
        return Verdict(scored=False)

    slow, counted = phones(100), threading.Event()
    for phone in slow:
        phone._phone.verify = costly
    farm.host(slow, pool="world", blocking=False)
    grants = wire.acquire(count=100).grants
    renew = lease_pb2_grpc.GrantServiceStub(wire.host(grants[0])).Renew
    renewal = lease_pb2.RenewRequest(tickets=[grant.ticket for grant in grants])
    renew(renewal, timeout=30)
    verify = wire.phone(grants[0]).Verify
    calls = [verify.future(phone_pb2.VerifyRequest(ticket=g.ticket), timeout=60) for g in grants]
    assert not renew(renewal, timeout=30).notices
    ahead = sum("verify" in phone.calls for phone in slow)
    counted.set()
    assert ahead < 75
    assert not any(call.exception() for call in calls)


def test_grants_are_renewed_while_tasks_are_read(farm, phones, wire):
    [phone] = phones(1)
    reading = phone.hold("tasks")
    farm.host([phone], pool="world", blocking=False)
    [grant] = wire.acquire().grants
    assert wire.renew(grant)
    request = phone_pb2.ListTasksRequest(ticket=grant.ticket)
    listing = wire.phone(grant).ListTasks.future(request, timeout=60)
    eventually(lambda: "tasks" in phone.calls)
    assert wire.renew(grant)
    reading.set()
    assert list(map(codec.decode_task, listing.result().tasks_json)) == phone.tasks()
    assert listing.result().ByteSize() < 4 * MIB, "what any gRPC client takes by default"


def test_a_restore_holds_up_only_its_own_phone(farm, phones, wire):
    replaying, other = phones(2)
    replaying.reset("contacts.add")
    saved, done = replaying.snapshot(), replaying.hold("restore")
    host = farm.host([replaying, other], pool="world", blocking=False)
    first, second = sorted(wire.acquire(count=2).grants, key=lambda grant: grant.ticket.phone_id)
    assert wire.renew(first) and wire.renew(second)
    replaying.calls.clear()
    stub = wire.phone(first)
    calls = [stub.Restore.future(phone_pb2.RestoreRequest(ticket=first.ticket, snapshot=saved))]
    eventually(lambda: replaying.calls)
    calls.append(stub.Observe.future(phone_pb2.ObserveRequest(ticket=first.ticket)))
    stub.Observe(phone_pb2.ObserveRequest(ticket=second.ticket), timeout=30)
    wire.release(first)
    assert all(call.exception(30) for call in calls)
    assert (states(host)[replaying.id], replaying.calls) == ("draining", ["restore"])
    done.set()
    eventually(lambda: states(host)[replaying.id] == "free")
    assert replaying.calls == ["restore", "scrub"]


def page(address, path):
    tls = ssl.create_default_context()
    tls.check_hostname, tls.verify_mode = False, ssl.CERT_NONE
    handlers = urllib.request.ProxyHandler({}), urllib.request.HTTPSHandler(context=tls)
    with urllib.request.build_opener(*handlers).open(f"https://{address}{path}", timeout=30) as got:
        return got.read().decode()


def hosts_of(pod):
    children = psutil.Process(pod.pid).children()
    return [child for child in children if "--multiprocessing-fork" in child.cmdline()]


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_pod_of_two_hosts_is_probed_and_drained_as_one(farm, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        monitor = f"127.0.0.1:{free.getsockname()[1]}"
    with world_process(farm, tmp_path, phones=3, processes=2, monitor=monitor) as pod:
        hosts, client = hosts_of(pod), farm.client()
        with client.lease(pool="world", count=3, timeout=0) as lease:
            assert sorted(phone.id for phone in lease.phones) == [f"world-0-{n}" for n in range(3)]
            assert all(phone.observe().image for phone in lease.phones)
        assert page(monitor, "/readyz") == "ok\n"
        assert 'seconds_count{method="Observe",outcome="ok"} 3.0' in page(monitor, "/metrics")

        lease = client.lease(pool="world")
        pod.terminate()
        eventually(lambda: sum(map(has_ended, hosts)) == 1)
        assert lease.phones[0].reset("contacts.add").goal
        assert (pod.poll(), page(monitor, "/healthz")) == (None, "ok\n")
        lease.release()
        assert pod.wait(30) == 0


@pytest.mark.parametrize("victim", ["host", "leader"])
def test_a_pod_ends_as_a_whole(farm, tmp_path, victim):
    with world_process(farm, tmp_path, processes=2) as pod:
        hosts = hosts_of(pod)
        (hosts[0] if victim == "host" else pod).kill()
        assert pod.wait(30) != 0
        eventually(lambda: [has_ended(host) for host in hosts] == [True, True])


def test_hosts_cannot_share_a_port():
    flags = "--processes=2", "--listen=127.0.0.1:7"
    command = [sys.executable, "-m", "phoneyard", "world", "serve", *flags]
    assert "give the port 0" in subprocess.run(command, capture_output=True, text=True).stderr
