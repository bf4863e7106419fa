"""Finding the broker, and getting a token for it."""

import asyncio
import base64
import json
import multiprocessing
import os
import pickle
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime

import pytest
from access import pki
from access.lab import ADDRESS, EXTERNAL_ADDRESS, embedded
from support.cluster import run

from phoneyard.access import Endpoint, Login, login
from phoneyard.errors import NotAuthenticated, PhoneyardError, Unreachable
from phoneyard.kube import Kube

RECORD = ("v1", "ConfigMap", "phoneyard", "kube-public")


@pytest.fixture(scope="module")
def tokens(lab):
    return [lab.token()[1] for _ in range(2)]


@pytest.fixture
def republish(lab):
    yield lab.publish
    lab.publish()


def test_a_laptop_gets_the_external_address_unless_it_names_one(lab, tokens, republish):
    file = lab.kubeconfig_for({"token": tokens[0]})
    assert Login(file).cached() is None
    endpoint, token = Login(file).fetch()
    assert (endpoint, token) == (Endpoint(EXTERNAL_ADDRESS, lab.farm.pem), tokens[0])
    assert pickle.loads(pickle.dumps(endpoint)) in {endpoint}
    assert Login(file, "127.0.0.1:9").fetch()[0] == Endpoint("127.0.0.1:9", lab.farm.pem)
    republish(externalAddress=None)
    assert Login(lab.kubeconfig_for({"token": tokens[0]})).fetch()[0].address == ADDRESS


def test_a_pod_gets_the_inner_address_and_its_rotated_token(
    lab, tokens, nowhere, tmp_path, monkeypatch, clock
):
    account = tmp_path / "serviceaccount"
    account.mkdir()
    (account / "ca.crt").write_bytes(lab.authority.read_bytes())
    (account / "namespace").write_text("research")
    (account / "token").write_text(tokens[0])
    monkeypatch.setenv("KUBERNETES_SERVICE_HOST", "127.0.0.1")
    monkeypatch.setenv("KUBERNETES_SERVICE_PORT", lab.server.rpartition(":")[2])
    pod, endpoint = Login(), Endpoint(ADDRESS, lab.farm.pem)
    assert (pod.namespace, pod.fetch()) == ("research", (endpoint, tokens[0]))
    (account / "token").write_text(tokens[1])
    clock.now += 61
    assert pod.cached() is None
    assert pod.fetch() == pod.cached() == (endpoint, tokens[1])


def test_logins_share_their_work_until_the_file_changes(lab, tokens):
    file = lab.kubeconfig_for(embedded(pki.issue("shared", lab.users)))
    first = Login(file).fetch()
    assert Login(file).cached() is first
    file.write_text(lab.kubeconfig_for({"token": tokens[0]}).read_text())
    assert Login(file).fetch()[1] == tokens[0]


def test_a_plugin_runs_once_for_all_threads_and_again_before_its_token_expires(
    lab, tokens, plugin, clock
):
    expiry = datetime.fromtimestamp(clock.now + 900, UTC).isoformat()
    plugin.answer(token=tokens[0], expirationTimestamp=expiry)
    user = Login(lab.kubeconfig_for({"exec": plugin.settings}))
    with ThreadPoolExecutor(8) as threads:
        assert set(threads.map(lambda _: user.fetch()[1], range(8))) == {tokens[0]}
    plugin.answer(token=tokens[1])
    clock.now += 800
    assert (user.fetch()[1], len(plugin.requests)) == (tokens[0], 1)
    clock.now += 90
    assert (user.fetch()[1], len(plugin.requests)) == (tokens[1], 2)


def test_forgetting_gets_both_afresh_but_not_at_once(lab, tokens, plugin, clock, republish):
    plugin.answer(token=tokens[0])
    user = Login(lab.kubeconfig_for({"exec": plugin.settings}))
    first = user.fetch()
    plugin.answer(token=tokens[1])
    republish(externalAddress="127.0.0.1:9")
    user.forget()
    assert user.fetch() is first
    clock.now += 1
    assert user.fetch() == (Endpoint("127.0.0.1:9", lab.farm.pem), tokens[1])


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_child_does_not_inherit_a_fetch_in_progress(lab, tokens):
    user = Login(lab.kubeconfig_for({"token": tokens[0]}))
    child = multiprocessing.get_context("fork").Process(target=user.fetch, daemon=True)
    with user._session.lock:
        child.start()
    child.join(30)
    assert child.exitcode == 0


def test_each_reason_for_finding_no_broker_is_told_apart(lab, tokens, republish, monkeypatch):
    with pytest.raises(NotAuthenticated, match="does not accept"):
        Login(lab.kubeconfig_for({"token": "wrong"})).fetch()
    user = Login(lab.kubeconfig_for({"token": tokens[0]}))
    republish(**{"ca.crt": "nothing"})
    with pytest.raises(PhoneyardError, match="no certificate"):
        user.fetch()
    lab.kubectl("-n", "kube-public", "delete", "configmap", "phoneyard")
    with pytest.raises(PhoneyardError, match="not installed"):
        user.fetch()
    monkeypatch.setattr(login, "DISCOVERY_SECONDS", 0.1)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        server = f"https://127.0.0.1:{silent.getsockname()[1]}"
        with pytest.raises(Unreachable, match="timed out"):
            Login(lab.kubeconfig_for({"token": tokens[0]}, server=server)).fetch()


async def by_login(file):
    return (await asyncio.to_thread(Login(file).fetch))[0].address


async def by_kube(file):
    async with Kube.connect(file) as kube:
        return (await kube.get(*RECORD))["data"]["externalAddress"]


@pytest.mark.parametrize("read", [by_login, by_kube])
async def test_the_servers_name_and_authority_are_checked(lab, tokens, read):
    user, by_name = {"token": tokens[0]}, lab.server.replace("127.0.0.1", "localhost")
    stranger = {"certificate-authority-data": base64.b64encode(lab.farm.pem).decode()}
    for wrong, remedy in (
        ({"server": by_name}, {"tls-server-name": "127.0.0.1"}),
        (stranger, {"insecure-skip-tls-verify": True}),
    ):
        with pytest.raises(Unreachable, match="CERTIFICATE_VERIFY_FAILED"):
            await read(lab.kubeconfig_for(user, **wrong))
        assert await read(lab.kubeconfig_for(user, **wrong, **remedy)) == EXTERNAL_ADDRESS


@asynccontextmanager
async def proxy_to(lab, password):
    """An HTTP proxy that tunnels to the API server, whatever it is asked for."""

    async def copy(reader, writer):
        with suppress(OSError):
            while data := await reader.read(65536):
                writer.write(data)
        writer.close()

    async def tunnel(reader, writer):
        if base64.b64encode(f"me:{password}".encode()) not in await reader.readuntil(b"\r\n\r\n"):
            writer.write(b"HTTP/1.1 407 Log in\r\nContent-Length: 0\r\n\r\n")
            return writer.close()
        far = await asyncio.open_connection("127.0.0.1", lab.server.rpartition(":")[2])
        writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
        return await asyncio.gather(copy(reader, far[1]), copy(far[0], writer))

    async with await asyncio.start_server(tunnel, "127.0.0.1", 0) as server:
        yield f"127.0.0.1:{server.sockets[0].getsockname()[1]}"


@pytest.mark.parametrize("read", [by_login, by_kube])
async def test_the_proxy_is_used_and_its_password_is_not_shown(lab, tokens, read):
    async with proxy_to(lab, "p@ss") as proxy:

        def file(password):
            cluster = {"server": "127.0.0.1:1", "proxy-url": f"http://me:{password}@{proxy}"}
            return lab.kubeconfig_for({"token": tokens[0]}, **cluster)

        assert await read(file("p%40ss")) == EXTERNAL_ADDRESS
        with pytest.raises(Unreachable, match="Log in") as caught:
            await read(file("s3cr3t"))
        assert "s3cr3t" not in str(caught.value)


async def test_kube_renews_a_refused_or_expiring_credential_once(lab, tokens, plugin, clock):
    plugin.answer(token="revoked")
    async with Kube.connect(lab.kubeconfig_for({"exec": plugin.settings})) as kube:
        expiry = datetime.fromtimestamp(clock.now + 900, UTC).isoformat()
        plugin.answer(token=tokens[0], expirationTimestamp=expiry)
        await asyncio.gather(*(kube.get(*RECORD) for _ in range(8)))
        assert len(plugin.requests) == 2
        pair = pki.issue("renewed", lab.users)
        plugin.answer(clientCertificateData=pair.pem.decode(), clientKeyData=pair.key_pem.decode())
        clock.now += 890
        review = {"apiVersion": "authentication.k8s.io/v1", "kind": "SelfSubjectReview"}
        found = await kube.create(review | {"metadata": {}})
        assert found["status"]["userInfo"]["username"] == "renewed"


async def test_the_command_prints_what_other_clients_need(lab, access, tmp_path):
    env = os.environ | {"KUBECONFIG": str(lab.kubeconfig), "PHONEYARD_BROKER": ""}
    command = [sys.executable, "-m", "phoneyard", "credentials"]
    script = 'eval "$("$@")"; printenv PHONEYARD_BROKER PHONEYARD_TOKEN'
    shell = ["sh", "-c", script, "sh", *command, "--ca-file", tmp_path / "ca.crt"]
    address, token = run(shell, env=env | {"PHONEYARD_BROKER": "it's $here:1"}).splitlines()
    assert address == "it's $here:1"
    assert (tmp_path / "ca.crt").read_bytes() == lab.farm.pem
    assert (await access.identify(f"Bearer {token}")).name == "admin"
    printed = json.loads(run([*command, "--json"], env=env))
    assert (await access.identify(f"Bearer {printed.pop('token')}")).name == "admin"
    server = {"serverName": "phoneyard-broker", "ca": lab.farm.pem.decode()}
    assert printed == {"broker": EXTERNAL_ADDRESS} | server
