"""`phoneyard up`, `env` and `down`."""

import base64
import io
import socket
from contextlib import ExitStack, suppress

import psutil
import pytest
import urllib3
import yaml
from minio import Minio
from support.cluster import Cluster, run, running_cluster
from support.waiting import eventually

from phoneyard import Client
from phoneyard.local.dashboard import ensure_dashboard
from phoneyard.local.home import Home
from phoneyard.local.processes import is_alive, owned_by, wait_for_exit
from phoneyard.local.release import CHART, NAMESPACE

pytestmark = pytest.mark.timeout(900)

POOL = """
apiVersion: phoneyard.dev/v1alpha1
kind: MockAppPool
metadata: {name: local-test}
spec: {replicas: 1, world: {phonesPerReplica: 2}}
"""
JOB = """
apiVersion: batch/v1
kind: Job
metadata: {name: long}
spec:
  completionMode: Indexed
  completions: 1
  backoffLimitPerIndex: 0
  podFailurePolicy:
    rules: [{action: Ignore, onPodConditions: [{type: DisruptionTarget}]}]
  template:
    spec:
      restartPolicy: Never
      containers: [{name: main, image: phoneyard-trainer, command: [sleep, "900"]}]
"""


def processes_of(cluster):
    marked = owned_by(Home(cluster.home).owner)
    return {*marked, *(child for each in marked for child in each.children(recursive=True))}


def s3(storage):
    address = storage.endpoint.removeprefix("http://")
    return Minio(address, storage.access_key, storage.secret_key, secure=False)


def screenshot(cluster, **wanted):
    with Client.connect(kubeconfig=cluster.kubeconfig) as farm, farm.lease(**wanted) as lease:
        seen = lease.phones[0].observe()
        return seen.width, seen.height


def test_a_pool_phone_and_the_stand_ins_can_be_leased(cluster):
    assert screenshot(cluster, selector="phoneyard.dev/stand-in=true", count=4) == (384, 768)
    cluster.kubectl("apply", "-f", "-", input=POOL)
    assert screenshot(cluster, pool="local-test", timeout=120) == (540, 1200)
    cluster.kubectl("delete", "-f", "-", input=POOL)


def test_env_is_safe_to_eval_and_adds_only_its_tools(cluster):
    script = (
        'eval "$1"; ls "${PATH%%:*}"; helm list -q -n phoneyard-system; phoneyard leases --json'
    )
    bare = {"PATH": "/usr/bin:/bin", "HOME": str(cluster.home)}
    printed = run(["sh", "-ec", script, "sh", cluster.phoneyard("env")], env=bare).split()
    assert printed[:4] == ["helm", "kubectl", "phoneyard", "phoneyard"]


def test_the_chart_finds_the_authority_in_a_secret_that_the_user_names(cluster):
    options = ["-n", NAMESPACE, "--dry-run=server", "--show-only=templates/broker.yaml"]
    options += ["--set=broker.tls.secretName=phoneyard-broker-tls"]
    text = run(["helm", "template", "phoneyard", CHART, *options], env=cluster.env)
    [rendered] = (each for each in yaml.safe_load_all(text) if each["kind"] == "ConfigMap")
    installed = cluster.get("configmap", "phoneyard", "-n", "kube-public")
    assert rendered["data"]["ca.crt"] == installed["data"]["ca.crt"]


def test_everything_stays_on_loopback_and_credentials_are_private(cluster):
    sockets = []
    for process in processes_of(cluster):
        with suppress(psutil.NoSuchProcess):
            sockets += process.net_connections()
    hosts = {
        end.ip.removeprefix("::ffff:")
        for each in sockets
        for end in (each.laddr, each.raddr)
        if end
    }
    assert hosts - {"::1"} == {"127.0.0.1"}
    secrets = [cluster.kubeconfig, cluster.home / "state.json", *cluster.home.glob("*/pki/*/*.key")]
    assert {path.stat().st_mode & 0o777 for path in secrets} == {0o600}


def test_a_failed_up_names_the_part_and_leaves_nothing(tmp_path):
    cluster = Cluster(tmp_path)
    (tmp_path / "cluster").mkdir()
    (tmp_path / "cluster" / "etcd").write_text("a file in place of the folder")
    failed = cluster.phoneyard("up", check=False)
    assert failed.returncode == 1
    assert "etcd has exited. Its log ends:" in failed.stderr
    assert "not a directory" in failed.stderr
    assert not processes_of(cluster)


@pytest.mark.slow
def test_a_second_cluster_is_changed_stopped_moved_and_killed(cluster, tmp_path):
    def running_pods():
        pods = second.get("pods", "--field-selector=status.phase=Running")["items"]
        return [pod["metadata"]["name"] for pod in pods]

    def published(name, namespace, key):
        return second.get("configmap", name, "-n", namespace)["data"][key]

    with running_cluster(tmp_path, "--stand-in-phones", "2") as second, ExitStack() as squatters:
        authority = published("phoneyard", "kube-public", "ca.crt")
        second.kubectl("apply", "-f", "-", input=JOB)
        address = second.phoneyard("up", "--stand-in-phones", "1", "--dashboard").split()[-1]
        assert urllib3.request("GET", address, redirect=False, timeout=60).status == 303
        assert ensure_dashboard(Home(tmp_path)) == address
        assert len(second.get("phonedevices")["items"]) == 1
        [interrupted] = eventually(running_pods, 60, 0.5)
        home, processes = Home(tmp_path), processes_of(second)
        before = home.load()
        s3(before.storage).put_object("phoneyard", "kept", io.BytesIO(b"data"), 4)

        second.phoneyard("down")
        assert not any(map(is_alive, processes))

        for port in [*before.ports.values(), *before.stand_in_ports]:
            squatters.enter_context(socket.create_server(("127.0.0.1", port)))
        second.up()
        assert screenshot(second, selector="phoneyard.dev/stand-in=true") == (384, 768)
        assert published("phoneyard", "kube-public", "ca.crt") == authority
        trusted = published("extension-apiserver-authentication", "kube-system", "client-ca-file")
        assert trusted == (home.data / "pki/users/ca.crt").read_text()
        endpoint = base64.b64decode(second.get("secret", "phoneyard-storage")["data"]["endpoint"])
        assert endpoint.decode() == second.env["PHONEYARD_S3_ENDPOINT"] != before.storage.endpoint
        assert s3(home.load().storage).get_object("phoneyard", "kept").data == b"data"
        assert eventually(running_pods, 120, 0.5) != [interrupted]
        assert "failed" not in second.get("job", "long")["status"]

        processes = processes_of(second)
        [node] = [
            each
            for each in owned_by(f"{home.owner}/servers")
            if "phoneyard.local.node" in each.cmdline()
        ]
        parents = [*owned_by(home.supervisor), node]
        for parent in parents:
            parent.kill()
        assert wait_for_exit(parents, 60)
        second.phoneyard("down")
        assert not any(map(is_alive, processes))
    assert len(cluster.get("phonedevices")["items"]) == 4
