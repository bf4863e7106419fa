"""Who the broker believes, and what it writes down."""

import asyncio
import json
import pickle
import ssl
import urllib.request
from concurrent.futures import ThreadPoolExecutor

import grpc
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import (
    ProtoReflectionDescriptorDatabase,
)
from prometheus_client.parser import text_string_to_metric_families
from support.farm import Cable, Farm, on_loop
from support.ports import free_port
from support.waiting import eventually

from phoneyard import LeaseLost, LeaseTimeout, PermissionDenied, PhoneLost, Unsatisfiable
from phoneyard.broker.access.reviews import LONGEST_TOKEN
from phoneyard.proto import lease_pb2, lease_pb2_grpc, phone_pb2, phone_pb2_grpc, registry_pb2
from phoneyard.proto.network import HOST_NAME, dial, split_address
from phoneyard.proto.registry_pb2_grpc import RegistryServiceStub
from phoneyard.server import Health, Identity, monitoring

HOST_WORLD = {
    "apiGroups": ["phoneyard.dev"],
    "resources": ["mockapppools/host"],
    "resourceNames": ["world"],
    "verbs": ["create"],
}


@pytest.fixture(scope="module")
def tenant(control_plane):
    """A namespace, and a kubeconfig for each of the roles in it."""
    with Farm(control_plane) as farm:
        lab = farm.installation
    namespace = lab.namespace()
    roles = "viewer", "user", "admin"
    accounts = {role: lab.account(namespace, role, f"phoneyard-{role}") for role in roles}
    return namespace, accounts | {"pool": lab.account(namespace, "pool", rules=[HOST_WORLD])}


def test_rbac_says_who_may_lease_list_and_revoke_in_which_namespace(farm, phones, tenant):
    namespace, accounts = tenant
    farm.host(phones(3), namespaces=["*"])
    viewer, user, admin, pool = (farm.client(None, kubeconfig=k) for k in accounts.values())
    lease = user.lease(selector="")
    [seen] = viewer.leases()
    assert seen.user == f"system:serviceaccount:{namespace}:user" and next(viewer.watch()) == seen
    elsewhere = farm.client("default", kubeconfig=accounts["admin"])
    for denied in (
        lambda: viewer.lease(selector=""),
        lambda: user.revoke(lease.id),
        lambda: admin.leases(all_namespaces=True),
        lambda: next(admin.watch(all_namespaces=True)),
        lambda: elsewhere.lease(selector=""),
        elsewhere.queue,
        pool.leases,
    ):
        with pytest.raises(PermissionDenied, match="phoneleases"):
            denied()
    admin.revoke(lease.id)
    assert [line["audit"] for line in farm.audit()].count("denied") == 7


def test_a_call_without_a_good_token_is_refused(farm, phones, wire):
    farm.host(phones(1), pool="world")
    for wire.metadata in ([], [("authorization", "Bearer junk")], [("authorization", "junk")]):
        assert wire.refusal(wire.acquire) == "NotAuthenticated"
        call = RegistryServiceStub(wire.relay).Register(iter([]), metadata=wire.metadata)
        assert wire.refusal(next, call) == "NotAuthenticated"


def test_knowing_a_key_or_a_lease_id_gives_another_user_nothing(farm, phones, wire, tenant):
    namespace, accounts = tenant
    farm.host(phones(2), pool="world", namespaces=[namespace])
    other = type(wire)(farm, accounts["user"])
    mine, theirs = (w.acquire(namespace=namespace, idempotency_key="k") for w in (wire, other))
    assert mine.lease_id != theirs.lease_id and mine.grants != theirs.grants
    hijack = {"namespace": namespace, "lease_id": mine.lease_id}
    assert wire.refusal(other.acquire, **hijack) == "PermissionDenied"
    other.close()


def test_a_tenants_host_offers_its_own_pool_and_speaks_of_nothing_else(farm, phones, wire, tenant):
    namespace, accounts = tenant
    farm.host(phones(1), pool="world", namespaces=[namespace], kubeconfig=accounts["pool"])
    assert farm.client(namespace).lease(pool="world").phones[0].observe().image

    own = {"phone_id": "p", "pool": "world", "namespaces": [namespace]}
    claim = {"namespace": "default", "lease_id": "l", "request_id": "l"}
    leased = {"phone_ids": ["p"], "state": registry_pb2.PHONE_STATE_LEASED, "claim": claim}
    introduction = {"name": "host", "address": "127.0.0.1:1", "certificate": "c"}
    honest = registry_pb2.RegisterRequest(introduction=introduction, offers=[own])
    tenants = type(wire)(farm, accounts["pool"])
    for lie in (
        {"offers": [own | {"pool": ""}]},
        {"offers": [own | {"pool": "other"}]},
        {"offers": [own | {"namespaces": ["default"]}]},
        {"offers": [own], "changes": [leased]},
        {"events": [{"number": 1, "event": "granted", "claim": claim}]},
    ):
        at_once = registry_pb2.RegisterRequest(introduction=introduction, **lie)
        for reports in ([at_once], [honest, registry_pb2.RegisterRequest(**lie)]):
            stub = RegistryServiceStub(tenants.relay)
            call = stub.Register(iter(reports), metadata=tenants.metadata, timeout=30)
            assert wire.refusal(list, call) == "PermissionDenied"
    ill_timed = claim | {"namespace": namespace, "request_time": {"nanos": -1}}
    for report, error in (
        ({}, "PermissionDenied"),
        ({"offers": [own], "changes": [leased | {"claim": ill_timed}]}, "InvalidRequest"),
    ):
        reports = [registry_pb2.RegisterRequest(introduction=introduction, **report)]
        call = stub.Register(iter(reports), metadata=tenants.metadata, timeout=30)
        assert wire.refusal(list, call) == error
    tenants.close()
    assert len(farm.client().leases(all_namespaces=True)) == 1
    assert farm.client().leases() == []
    assert not any(line.get("namespace") == "default" for line in farm.audit())
    with pytest.raises(Unsatisfiable):
        farm.client(namespace).lease(pool="other")


def test_nothing_answers_without_tls_and_a_host_is_known_by_its_certificate(farm, phones, wire):
    farm.host(phones(1), pool="world")
    [host] = wire.acquire().hosts
    impostor = Identity.self_signed(HOST_NAME).certificate
    options = [("grpc.enable_http_proxy", 0)]
    for channel in (
        grpc.insecure_channel(farm.address, options),
        grpc.insecure_channel(host.address, options),
        dial(grpc.secure_channel, host.address, impostor, HOST_NAME),
    ):
        with channel, pytest.raises(grpc.RpcError) as refusal:
            health_pb2_grpc.HealthStub(channel).Check(health_pb2.HealthCheckRequest(), timeout=30)
        assert refusal.value.code() == grpc.StatusCode.UNAVAILABLE


def test_a_long_token_reaches_the_broker_which_names_the_limit(wire):
    for length, cause in (LONGEST_TOKEN, "does not accept"), (LONGEST_TOKEN + 1, "at most"):
        header = [("authorization", f"Bearer {'x' * length}")]
        with pytest.raises(grpc.RpcError, match=f"(?s)UNAUTHENTICATED.*{cause}"):
            wire.broker.ListLeases(lease_pb2.ListLeasesRequest(), metadata=header, timeout=30)


def test_the_broker_and_hosts_describe_their_services(farm, phones, wire):
    farm.host(phones(1), pool="world")
    [grant] = wire.acquire().grants
    for channel, service in ((wire.relay, "LeaseService"), (wire.host(grant), "PhoneService")):
        described = ProtoReflectionDescriptorDatabase(channel)
        assert f"phoneyard.v1.{service}" in described.get_services()
        assert described.FindFileContainingSymbol(f"phoneyard.v1.{service}").service


@pytest.fixture
def walled_in(farm, phones, monkeypatch):
    """A host at an address that takes the broker's connection, and no later one."""
    port = free_port()
    with Cable(f"127.0.0.1:{port}") as cable:
        with monkeypatch.context() as patch:
            patch.setattr("phoneyard.host.host.join_address", lambda *_: cable.address)
            farm.host(phones(1), pool="world", name="far", listen=f"127.0.0.1:{port}", activation=2)
        farm.client(relay=True).lease(pool="world").release()
        cable.unplugged = True
        yield


def test_the_client_is_relayed_only_to_a_host_that_it_cannot_dial(farm, phones, walled_in):
    near = farm.host(phones(1), pool="world", name="near")
    with pytest.raises(LeaseTimeout, match="could not be activated"):
        farm.client(relay=False).lease(pool="world", count=2, timeout=0.5)
    relayed, direct = sorted(farm.client().lease(pool="world", count=2).phones, key=lambda p: p.id)
    assert (direct.relayed, relayed.relayed) == (False, True)
    copy = pickle.loads(pickle.dumps(relayed))
    assert relayed.reset("contacts.add").goal == copy.observe().goal
    on_loop(near.remove(direct.id))
    with pytest.raises(PhoneLost):
        direct.observe()
    assert relayed.observe().image


def test_the_relay_takes_several_hosts_tickets_and_lets_each_host_judge_them(farm, phones, wire):
    for name in "ab":
        farm.host(phones(1), pool="world", name=name)
    tickets = [grant.ticket for grant in wire.acquire(count=2).grants]
    grants, phone = (
        lease_pb2_grpc.GrantServiceStub(wire.relay),
        phone_pb2_grpc.PhoneServiceStub(wire.relay),
    )
    renewed = grants.Renew(lease_pb2.RenewRequest(tickets=tickets))
    assert renewed.ttl.seconds == 30 and not renewed.notices
    assert all(phone.Observe(phone_pb2.ObserveRequest(ticket=t)).observation.image for t in tickets)
    for field, value, error in (
        ("token", tickets[1].token, "LeaseLost"),
        ("host_id", "?", "PhoneLost"),
    ):
        request = phone_pb2.ObserveRequest(ticket=tickets[0])
        setattr(request.ticket, field, value)
        assert wire.refusal(phone.Observe, request) == error
    grants.Release(lease_pb2.ReleaseRequest(tickets=tickets))
    assert len(grants.Renew(lease_pb2.RenewRequest(tickets=tickets)).notices) == 2


def test_every_grant_and_its_end_is_in_the_audit_log_and_no_token_is(farm, phones, wire, caplog):
    caplog.set_level("DEBUG", "phoneyard")
    host = farm.host(phones(6), pool="world", ttl=1, activation=1)
    client, holders = (
        farm.client(),
        ("released", "expired", "lapsed", "revoked", "lost", "preempted"),
    )
    asked = {h: wire.acquire(holder=h, preemptible=h == "preempted", grace={}) for h in holders}
    grants = {holder: response.grants[0] for holder, response in asked.items()}
    for holder in set(holders) - {"lapsed"}:
        wire.renew(grants[holder])
    client.lease(pool="world", priority=1, holder="released").release()
    wire.release(grants["released"])
    client.revoke(asked["revoked"].lease_id, reason='"quoted"')
    on_loop(host.remove(grants["lost"].ticket.phone_id))

    def story():
        lines = [line for line in farm.audit() if "phones" in line]
        assert len(lines) == 14
        return lines

    lines = eventually(story)
    assert {(line["audit"], line["holder"]) for line in lines} == {
        (event, holder) for holder in holders for event in ("granted", holder)
    }
    assert [line["number"] for line in lines] == list(range(1, 15))
    assert {line["user"] for line in lines} == {"admin"}
    written = json.dumps(farm.audit()) + caplog.text
    secrets = [grant.ticket.token for grant in grants.values()] + [wire.metadata[0][1][-40:]]
    assert not any(secret in written for secret in secrets)


def test_a_host_that_stops_tells_the_audit_log_how_its_grants_ended(farm, phones, control_plane):
    with Farm(control_plane, farm.address) as other:
        other.host(phones(1), pool="world")
        lease = farm.client(relay=False).lease(pool="world")
    eventually(lambda: farm.audit()[-1]["audit"] == "host-left")
    assert [line["audit"] for line in farm.audit()] == [
        "host-joined",
        "granted",
        "lost",
        "host-left",
    ]
    assert farm.audit()[2]["lease"] == lease.id


def scrape(address, tls):
    handlers = urllib.request.ProxyHandler({}), urllib.request.HTTPSHandler(context=tls)
    with urllib.request.build_opener(*handlers).open(f"https://{address}/metrics", timeout=30) as r:
        families = list(text_string_to_metric_families(r.read().decode()))
    return {(s.name, *s.labels.values()): s.value for family in families for s in family.samples}


def test_metrics_show_queue_time_use_of_phones_and_latency(farm, phones, tenant):
    namespace, tls = tenant[0], ssl.create_default_context(cafile=farm.installation.tls / "ca.crt")
    tls.check_hostname = False
    host = farm.host(phones(3), pool="world", namespaces=[namespace], monitor="127.0.0.1:0")
    client, before = farm.client(namespace), scrape(farm.monitor, tls)
    lease = client.lease(pool="world", count=2)
    with pytest.raises(LeaseTimeout):
        client.lease(pool="world", count=2, timeout=0.2)
    with ThreadPoolExecutor() as threads:
        threads.submit(client.lease, pool="world", count=2)
        eventually(client.queue)
        now = scrape(farm.monitor, tls)
        lease.release()
    with pytest.raises(LeaseLost):
        lease.phones[0].observe()

    def grown(*series):
        return now[series] - before.get(series, 0)

    assert now["phoneyard_phones", namespace, "world", "leased"] == 2
    assert now["phoneyard_leased_phones", "pool", namespace] == 2
    assert now["phoneyard_waiting_requests", namespace] == now["phoneyard_hosts",] == 1
    assert grown("phoneyard_grant_events_total", "granted", namespace) == 2
    assert grown("phoneyard_queue_seconds_count", namespace, "granted") == 1
    assert grown("phoneyard_queue_seconds_sum", namespace, "timeout") >= 0.15
    tls.verify_mode = ssl.CERT_NONE
    now = scrape(host.monitor, tls)
    assert grown("phoneyard_call_seconds_count", "Observe", "LeaseLost") == 1


async def test_the_metrics_port_serves_a_renewed_certificate():
    identities = [Identity.self_signed(HOST_NAME)]
    async with monitoring("127.0.0.1:0", lambda: identities[-1], Health()) as address:
        for _ in range(2):
            served = await asyncio.to_thread(ssl.get_server_certificate, split_address(address))
            assert served.encode() == identities[-1].certificate
            identities.append(Identity.self_signed(HOST_NAME))
