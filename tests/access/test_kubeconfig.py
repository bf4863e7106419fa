"""Reading kubeconfigs, pods' credentials and plugins' answers. No server is needed."""

import json
import os
import traceback

import pytest
import yaml
from access import pki
from access.lab import embedded, write_kubeconfig

from phoneyard.access import Login, credential
from phoneyard.access.kubeconfig import load, reload
from phoneyard.errors import NotAuthenticated

CLUSTER = {"server": "https://127.0.0.1:1"}
SECRET = "s3cr3t"

pytestmark = pytest.mark.usefixtures("nowhere")


def refusal(action):
    with pytest.raises(NotAuthenticated) as caught:
        action()
    assert SECRET not in "".join(traceback.format_exception(caught.value))
    return str(caught.value)


def test_listed_files_are_merged_and_the_first_entry_wins(tmp_path, monkeypatch):
    for folder in ("a", "b"):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "token").write_text(f"from-{folder}\n")
        (tmp_path / folder / "ca.crt").write_text(folder)
    first = {"clusters": None, "users": [{"name": "me", "user": {"tokenFile": "token"}}]}
    (tmp_path / "a/config").write_text(json.dumps(first, indent="\t"))
    cluster = CLUSTER | {"certificate-authority": "ca.crt"}
    write_kubeconfig(tmp_path / "b/config", cluster, {"token": "second"}, namespace="research")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("KUBECONFIG", os.pathsep.join(["absent", "a/config", "", "b/config"]))
    found = load()
    assert (found.credential().token, found.authority) == ("from-a", b"b")
    assert Login().namespace == "research"


def test_it_looks_where_kubectl_does_and_in_that_order(tmp_path, monkeypatch):
    assert "phoneyard env" in refusal(load)
    (tmp_path / "serviceaccount").mkdir()
    for name in ("token", "namespace", "ca.crt"):
        (tmp_path / "serviceaccount" / name).write_text("pod")
    monkeypatch.setenv("KUBERNETES_SERVICE_HOST", "::1")
    monkeypatch.setenv("KUBERNETES_SERVICE_PORT", "6443")
    assert (load().host, load().namespace) == ("https://[::1]:6443", "pod")
    (tmp_path / ".kube").mkdir()
    write_kubeconfig(tmp_path / ".kube/config", CLUSTER, {})
    assert load().namespace == "default"
    named = write_kubeconfig(tmp_path / "named", CLUSTER, {}, namespace="named")
    monkeypatch.setenv("KUBECONFIG", str(named))
    assert load().namespace == "named"
    assert load(write_kubeconfig(tmp_path / "given", CLUSTER, {}, namespace="x")).namespace == "x"
    monkeypatch.setenv("KUBECONFIG", os.devnull)
    assert "no context is current" in refusal(load)


def test_reloading_takes_a_new_token_and_stays_in_its_context(tmp_path):
    token, file = tmp_path / "token", tmp_path / "config"
    token.write_text("old")
    first = load(write_kubeconfig(file, CLUSTER, {"tokenFile": "token"}))
    config = yaml.safe_load(file.read_text())
    config["contexts"].append({"name": "other", "context": {"cluster": "lab"}})
    file.write_text(yaml.safe_dump(config | {"current-context": "other"}))
    token.write_text("")
    assert reload(first).credential().token == "old"
    token.write_text("new")
    assert reload(first).credential().token == "new"
    file.unlink()
    assert reload(first) == first


def test_an_auth_provider_gives_its_id_token(tmp_path):
    user = {"auth-provider": {"name": "oidc", "config": {"id-token": SECRET}}}
    found = load(write_kubeconfig(tmp_path / "config", CLUSTER, user))
    assert found.credential().token == SECRET
    assert SECRET not in repr(found) + repr(found.credential())


def test_no_credential_is_sent_without_tls(tmp_path):
    file = write_kubeconfig(tmp_path / "c", {"server": "http://127.0.0.1:1"}, {"token": SECRET})
    assert not load(file).credential().token
    assert "https" in refusal(Login(file).fetch)


@pytest.mark.parametrize(
    ("cluster", "user", "cause"),
    [
        ({}, {"token": SECRET, "as": "another"}, "impersonates"),
        ({}, {"token": SECRET, "as-groups": ["admins"]}, "impersonates"),
        ({}, {"token": f"{SECRET}\r\nX: y"}, "printable ASCII"),
        ({}, {"token": [SECRET]}, "token: Input should be"),
        ({}, {"tokenFile": "absent"}, "absent"),
        ({}, {"username": "me", "password": SECRET}, "neither a token nor"),
        ({}, {"client-key-data": SECRET}, "client-key-data"),
        ({}, {"client-key-data": "YQ=="}, "must come together"),
        ({}, {"client-key-data": "YQ==", "client-certificate-data": "YQ=="}, "certificates"),
        ({}, embedded(pki.Pair(pki.issue("a").certificate, pki.issue("b").key)), "certificates"),
        ({}, {"auth-provider": {"name": "gcp"}}, "gcp has no id-token"),
        ({"server": None}, {}, "server: Field required"),
        ({"server": "https://127.0.0.1:port"}, {}, "Port"),
        ({"proxy-url": f"socks5://me:{SECRET}@127.0.0.1:1"}, {}, "proxy-url must be an http URL"),
        ({"certificate-authority-data": "YQ=="}, {"token": SECRET}, "certificates"),
    ],
)
def test_an_unusable_entry_is_explained(tmp_path, cluster, user, cause):
    file = write_kubeconfig(tmp_path / "config", CLUSTER | cluster, user)
    assert cause in refusal(lambda: Login(file).fetch())


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (f"users:\n- user:\n    token: {SECRET}: x".encode(), "line 3 is not YAML"),
        (b"\xff\x00\x01", "not text"),
        (SECRET.encode(), "dictionary"),
        (b"current-context: gone", "no context named 'gone'"),
    ],
)
def test_an_unusable_file_is_named(tmp_path, content, cause):
    (tmp_path / "config").write_bytes(content)
    message = refusal(lambda: load(tmp_path / "config"))
    assert str(tmp_path / "config") in message
    assert cause in message


def test_a_plugin_is_found_beside_the_kubeconfig_and_told_of_the_cluster(tmp_path, plugin):
    (tmp_path / "login").symlink_to("/bin/sh")
    settings = plugin.settings | {"command": "./login", "provideClusterInfo": True}
    extension = {"name": "client.authentication.k8s.io/exec", "extension": {"audience": "lab"}}
    cluster = CLUSTER | {"extensions": [extension]}
    plugin.answer(token="given")
    found = load(write_kubeconfig(tmp_path / "config", cluster, {"exec": settings}))
    assert found.credential().token == "given"
    spec = {"interactive": False, "cluster": CLUSTER | {"config": {"audience": "lab"}}}
    assert plugin.requests == [
        {"apiVersion": settings["apiVersion"], "kind": "ExecCredential", "spec": spec}
    ]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"command": "absent-plugin", "installHint": "Ask for it."}, "Ask for it."),
        ({"args": ["-c", f"echo {SECRET}; exit 3"]}, "exited with 3"),
        ({"args": ["-c", f"echo {SECRET}"]}, "Invalid JSON"),
        ({"args": ["-c", """echo '{"status": {}}'"""]}, "neither a token nor a certificate"),
        ({"interactiveMode": "Always"}, "needs a terminal"),
    ],
)
def test_a_plugin_that_fails_is_explained(tmp_path, plugin, changes, cause):
    file = write_kubeconfig(tmp_path / "config", CLUSTER, {"exec": plugin.settings | changes})
    assert cause in refusal(load(file).credential)


def test_a_plugin_has_a_deadline(tmp_path, plugin, monkeypatch):
    monkeypatch.setattr(credential, "PLUGIN_SECONDS", 0.1)
    user = {"exec": plugin.settings | {"command": "sleep", "args": ["600"]}}
    file = write_kubeconfig(tmp_path / "config", CLUSTER, user)
    assert "did not answer in 0.1 s" in refusal(load(file).credential)
