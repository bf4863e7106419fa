"""The parts of the local cluster that need no server."""

import io
import os
import subprocess
import sys
from pathlib import Path

import pytest
from support.cluster import Cluster
from support.waiting import eventually

from phoneyard.cli import local
from phoneyard.errors import PhoneyardError
from phoneyard.local.launchers import inherited
from phoneyard.local.node.admission import refusal
from phoneyard.local.node.environment import expand
from phoneyard.local.node.logs import start_of_tail
from phoneyard.local.node.volumes import Volumes
from phoneyard.local.processes import MARK, kill_all, owned_by


@pytest.mark.parametrize(
    ("text", "expanded"),
    [
        ("$(A)-$(MISSING)", "/tmp/a-$(MISSING)"),
        ("$$(A) $$ $A", "$(A) $ $A"),
        ("--ready=/tmp/ready,/tmp", "--ready=/tmp/v/$(A)/ready,/tmp/v/$(A)"),
        ("/tmp/deep/file", "/deep/file"),
        ("/tmpfile /var/tmp /tmp.d $(A)/tmp", "/tmpfile /var/tmp /tmp.d /tmp/a/tmp"),
    ],
)
def test_variables_and_mount_paths_are_replaced_once(text, expanded):
    mounts = {"/tmp": Path("/tmp/v/$(A)"), "/tmp/deep": Path("/deep")}
    assert expand(text, {"A": "/tmp/a"}, mounts) == expanded


@pytest.mark.parametrize(
    ("pod", "container", "named"),
    [
        ({}, {"image": "lab.example/not-phoneyard-world:1"}, "not-phoneyard-world:1"),
        ({"initContainers": [{}]}, {}, "spec.initContainers"),
        ({"volumes": [{"name": "v", "nfs": {}}]}, {}, "spec.volumes[v].nfs"),
        ({}, {"lifecycle": {}}, "spec.containers[c].lifecycle"),
        ({}, {"command": []}, "without a command"),
        ({}, {"volumeMounts": [{"name": "v", "subPath": "a"}]}, "volumeMounts[v].subPath"),
    ],
)
def test_what_the_node_cannot_do_is_refused_by_name(pod, container, named):
    plain = {"name": "c", "image": "lab.example:5000/a/phoneyard-world:1", "command": ["python"]}
    assert refusal({"containers": [plain]}) is None
    assert named in refusal({"containers": [plain | container], **pod}).message


@pytest.mark.parametrize("lines", [0, 1, 3, 20_000, 50_000])
@pytest.mark.parametrize("ending", [b"", b"\n"])
def test_a_tail_is_the_last_lines(lines, ending):
    log = b"\n".join(b"line %d" % number for number in range(30_000)) + ending
    wanted = log.splitlines(keepends=True)[-lines:] if lines else []
    assert log[start_of_tail(io.BytesIO(log), lines) :] == b"".join(wanted)


async def test_a_token_is_renewed_when_half_spent(tmp_path, monkeypatch):
    class Issuer:
        issued = 0

        async def token(self, pod, projection):
            self.issued += 1
            return f"token {self.issued}"

    source = {"serviceAccountToken": {"path": "token", "expirationSeconds": 600}}
    pod = {"spec": {"volumes": [{"name": "v", "projected": {"sources": [source]}}]}}
    volumes = Volumes(Issuer(), pod, tmp_path)
    for moment, token in [(0, "token 1"), (299, "token 1"), (301, "token 2")]:
        monkeypatch.setattr("time.time", lambda moment=moment: moment)
        await volumes.refresh()
        assert (tmp_path / "v" / "token").read_text() == token


def test_processes_inherit_only_what_they_need():
    env = inherited({"HF_TOKEN": "t", "AWS_SECRET_ACCESS_KEY": "s", "no_proxy": "lab.example"})
    assert env["HF_TOKEN"] == "t"
    assert "AWS_SECRET_ACCESS_KEY" not in env
    assert env["NO_PROXY"] == "lab.example,127.0.0.1,localhost"


def test_only_the_owners_processes_are_killed():
    owner = f"test-{os.getpid()}"
    ours, other = (
        subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE, env={MARK: mark})
        for mark in (f"{owner}/pod", f"{owner}0/pod")
    )
    with ours, other:
        eventually(lambda: owned_by(owner))
        kill_all(owner)
        assert (ours.poll(), other.poll()) == (-9, None)
        other.kill()


@pytest.mark.parametrize("verb", [lambda: local.up(), local.down, local.env])
def test_another_platform_is_told_so(verb, monkeypatch):
    monkeypatch.setattr("platform.system", lambda: "Darwin")
    with pytest.raises(PhoneyardError, match="needs Linux, and this is Darwin"):
        verb()


def test_without_a_cluster_env_fails_and_down_does_nothing(tmp_path):
    cluster = Cluster(tmp_path / "home")
    refused = cluster.phoneyard("env", check=False)
    assert (refused.returncode, refused.stdout) == (1, "")
    assert "phoneyard up" in refused.stderr
    assert "was not running" in cluster.phoneyard("down")
    assert not cluster.home.exists()
