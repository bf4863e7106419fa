"""Pods on the local node, under the real controllers."""

import json
import socket
import ssl
import subprocess
import uuid

import psutil
import pytest
from support.waiting import eventually

from phoneyard.local.home import Home
from phoneyard.local.processes import is_alive
from phoneyard.local.tools import kubernetes_program

pytestmark = pytest.mark.timeout(600)


def pod_spec(script, container=None, **fields):
    main = {"name": "main", "image": "phoneyard-trainer", "command": ["python", "-c", script]}
    return {"containers": [main | (container or {})], "restartPolicy": "Never", **fields}


@pytest.fixture
def create(cluster):
    made = []

    def create(kind, api_version="v1", **body):
        name = f"test-{uuid.uuid4().hex[:8]}"
        resource = {"apiVersion": api_version, "kind": kind, "metadata": {"name": name}, **body}
        cluster.kubectl("create", "-f", "-", input=json.dumps(resource))
        made.append(f"{kind}/{name}")
        return name

    yield create
    cluster.kubectl("delete", *made, "--ignore-not-found", "--wait=false", "--grace-period=1")


@pytest.fixture
def wait(cluster):
    def wait(name, field, value):
        condition = f"--for=jsonpath={{.status.{field}}}={value}"
        cluster.kubectl("wait", condition, f"pod/{name}", "--timeout=90s")
        return cluster.get("pod", name)["status"]

    return wait


def test_a_pod_gets_its_variables_files_and_own_rights(cluster, create, wait):
    secret = create("Secret", stringData={"key": "s3cret"})
    settings = create("ConfigMap", data={"color": "green"})
    script = """
import json, os, subprocess, sys
asked = subprocess.run([sys.argv[2], "--cache-dir=cache", "get", "secrets"], capture_output=True)
print(json.dumps([dict(os.environ), open(sys.argv[1]).read(), asked.stderr.decode()]))
"""
    container = {
        "args": ["/etc/settings/color", str(kubernetes_program("kubectl"))],
        "envFrom": [{"configMapRef": {"name": settings}, "prefix": "SET_"}],
        "env": [
            {"name": "KEY", "valueFrom": {"secretKeyRef": {"name": secret, "key": "key"}}},
            {"name": "IP", "valueFrom": {"fieldRef": {"fieldPath": "status.podIP"}}},
            {"name": "ALL", "value": "$(KEY) $(IP) $(SET_color)"},
        ],
        "volumeMounts": [{"name": "settings", "mountPath": "/etc/settings"}],
    }
    volumes = [{"name": "settings", "configMap": {"name": settings}}]
    name = create("Pod", spec=pod_spec(script, container, volumes=volumes))
    wait(name, "phase", "Succeeded")
    env, color, refused = json.loads(cluster.kubectl("logs", name))
    assert (env["ALL"], color) == ("s3cret 127.0.0.1 green", "green")
    assert "PYTEST_CURRENT_TEST" not in env
    assert '"system:serviceaccount:default:default" cannot list' in refused


def test_a_pod_waits_for_a_missing_secret(cluster, create, wait):
    secret = f"late-{uuid.uuid4().hex[:8]}"
    name = create("Pod", spec=pod_spec("", {"envFrom": [{"secretRef": {"name": secret}}]}))
    status = wait(name, "containerStatuses[0].state.waiting.reason", "CreateContainerConfigError")
    assert secret in status["containerStatuses"][0]["state"]["waiting"]["message"]
    cluster.kubectl("create", "secret", "generic", secret)
    wait(name, "phase", "Succeeded")


def test_a_job_sees_each_index_and_exit_code(cluster, create):
    script = "import os, sys; sys.exit(7 * int(os.environ['JOB_COMPLETION_INDEX']))"
    indexed = {"completionMode": "Indexed", "completions": 2, "parallelism": 2}
    spec = {"template": {"spec": pod_spec(script)}, "backoffLimitPerIndex": 0, **indexed}
    name = create("Job", "batch/v1", spec=spec)
    cluster.kubectl("wait", "--for=condition=Failed", f"job/{name}", "--timeout=90s")
    status = cluster.get("job", name)["status"]
    assert (status["completedIndexes"], status["failedIndexes"]) == ("0", "1")
    pods = cluster.get("pods", "-l", f"job-name={name}")["items"]
    endings = [pod["status"]["containerStatuses"][0]["state"]["terminated"] for pod in pods]
    assert sorted(ending["exitCode"] for ending in endings) == [0, 7]


def test_a_failed_probe_restarts_a_container_and_its_logs_are_kept(cluster, create, wait, tmp_path):
    script = """
import os, time
os.chdir(os.environ["DATA"])
if not os.path.exists("ran"):
    print("first run"); open("ran", "w"); time.sleep(600)
print("second"); print("run")
while not os.path.exists("end"): time.sleep(0.05)
print("done")
"""
    alive = ["sh", "-c", 'test ! -e "$DATA/ran" || ! mkdir "$DATA/failed-once"']
    container = {
        "env": [{"name": "DATA", "value": "/data"}],
        "volumeMounts": [{"name": "data", "mountPath": "/data"}],
        "livenessProbe": {
            "exec": {"command": alive},
            "periodSeconds": 1,
            "timeoutSeconds": 30,
            "failureThreshold": 1,
        },
    }
    volumes = [{"name": "data", "hostPath": {"path": str(tmp_path)}}]
    spec = pod_spec(script, container, volumes=volumes, restartPolicy="OnFailure")
    name = create("Pod", spec=spec)
    status = wait(name, "containerStatuses[0].restartCount", "1")
    assert status["containerStatuses"][0]["lastState"]["terminated"]["exitCode"] == 143
    assert cluster.kubectl("logs", name, "--previous") == "first run\n"
    eventually(lambda: cluster.kubectl("logs", name, "--tail=1") == "run\n")

    follow = ["kubectl", "logs", "-f", f"--cache-dir={tmp_path}/cache", name]
    with subprocess.Popen(follow, env=cluster.env, stdout=subprocess.PIPE, text=True) as following:
        assert following.stdout.readline() == "second\n"
        (tmp_path / "end").touch()
        assert following.stdout.read() == "run\ndone\n"
    wait(name, "phase", "Succeeded")


def test_deleting_asks_first_and_then_kills_every_process(cluster, create, tmp_path):
    script = """
import os, signal, subprocess, sys, time
signal.signal(signal.SIGTERM, lambda *_: open(sys.argv[1], "w"))
print(os.getpid(), subprocess.Popen(["sleep", "600"], start_new_session=True).pid)
time.sleep(600)
"""
    name = create("Pod", spec=pod_spec(script, {"args": [str(tmp_path / "asked")]}))
    pids = eventually(lambda: cluster.kubectl("logs", name, check=False).stdout, 90, 0.5)
    processes = [psutil.Process(int(pid)) for pid in pids.split()]
    cluster.kubectl("delete", "pod", name, "--grace-period=2", "--timeout=90s")
    assert (tmp_path / "asked").exists()
    assert not any(map(is_alive, processes))


def test_another_image_fails_with_an_event(cluster, create, wait):
    name = create("Pod", spec=pod_spec("", {"image": "nginx"}))
    assert wait(name, "phase", "Failed")["reason"] == "UnsupportedImage"
    events = cluster.get("events", "--field-selector", f"involvedObject.name={name},type=Warning")
    assert "nginx" in events["items"][0]["message"]


@pytest.mark.parametrize("server", ["node", "etcd"])
def test_only_the_api_server_may_call(cluster, server):
    home = Home(cluster.home)
    pki = home.data / "pki"

    def call(client):
        tls = ssl.create_default_context(cafile=pki / server / "ca.crt")
        if client:
            tls.load_cert_chain(pki / f"{client}.crt", pki / f"{client}.key")
        plain = socket.create_connection(("127.0.0.1", home.load().ports[server]), timeout=30)
        try:
            with tls.wrap_socket(plain, server_hostname="127.0.0.1") as link:
                link.sendall(b"GET /version HTTP/1.0\r\n\r\n")
                return link.recv(4)
        except (ssl.SSLError, ConnectionError):
            return b""

    assert [call(None), call("users/admin"), call(f"{server}/kube-apiserver")] == [
        b"",
        b"",
        b"HTTP",
    ]
