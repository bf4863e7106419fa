"""The real operator, with only the rights that the chart gives it, and a namespace to try it in."""

import asyncio
import http.client
import json
import os
import subprocess
import sys
import uuid
from contextlib import AsyncExitStack, contextmanager, suppress

import yaml

from phoneyard.api import API_VERSION
from phoneyard.kube import Kube
from phoneyard.local.tools import kubernetes_program
from support.cluster import run
from support.ports import free_port
from support.resources import ROOT
from support.waiting import eventually

VERSIONS = {
    "RLRun": API_VERSION,
    "MockAppPool": API_VERSION,
    "Job": "batch/v1",
    "NetworkPolicy": "networking.k8s.io/v1",
}


class OperatorProcess:
    def __init__(self, control_plane, folder, broker):
        self.log = folder / "log"
        self._kubeconfig = folder / "kubeconfig"
        self._env = {"KUBECONFIG": str(self._kubeconfig), "PHONEYARD_BROKER": broker}
        self._port = free_port()
        chart = run([kubernetes_program("helm"), "template", ROOT / "charts/phoneyard"])
        [role] = (
            body
            for body in filter(None, yaml.safe_load_all(chart))
            if body["kind"] == "ClusterRole" and body["metadata"]["name"].endswith("operator")
        )
        name = f"tested-{uuid.uuid4().hex[:8]}"
        role["metadata"] = {"name": name}
        kubectl = control_plane.kubectl
        kubectl("create", "-f", "-", input=json.dumps(role))
        kubectl("create", "serviceaccount", name)
        bind = (f"--clusterrole={name}", f"--serviceaccount=default:{name}")
        kubectl("create", "clusterrolebinding", name, *bind)
        config = yaml.safe_load(kubectl("config", "view", "--flatten", "--raw"))
        config["users"][0]["user"] = {"token": kubectl("create", "token", name).strip()}
        self._kubeconfig.write_text(yaml.safe_dump(config))

    def start(self):
        options = ["--world-image=world", "--trainer-image=trainer", "--pool-monitor-port=7602"]
        with self.log.open("a") as log:
            self._process = subprocess.Popen(
                [
                    sys.executable,
                    "-m",
                    "phoneyard",
                    "operator",
                    *options,
                    f"--monitor=127.0.0.1:{self._port}",
                ],
                env=os.environ | self._env,
                stdout=log,
                stderr=log,
            )
        eventually(self._is_healthy)

    def stop(self):
        self._process.terminate()
        assert self._process.wait(30) == 0, self.log.read_text()

    def _is_healthy(self):
        if self._process.poll() is not None:
            raise RuntimeError(self.log.read_text())
        connection = http.client.HTTPConnection("127.0.0.1", self._port, timeout=10)
        with suppress(ConnectionError):
            connection.request("GET", "/readyz")
            return connection.getresponse().status == 200
        return False


class Namespace:
    """It admits only restricted pods. There is no node, so tests say how pods fare."""

    def __init__(self, name, kube, wait):
        self.name = name
        self._kube = kube
        self._wait = wait

    @classmethod
    @contextmanager
    def made(cls, control_plane, name):
        with asyncio.Runner() as runner:
            stack = AsyncExitStack()
            kube = runner.run(stack.enter_async_context(Kube.connect(control_plane.kubeconfig)))
            metadata = {
                "name": name,
                "labels": {"pod-security.kubernetes.io/enforce": "restricted"},
            }
            runner.run(kube.create({"apiVersion": "v1", "kind": "Namespace", "metadata": metadata}))
            namespace = cls(name, kube, runner.run)
            eventually(lambda: namespace.list("ServiceAccount"))
            yield namespace
            runner.run(kube.delete("v1", "Namespace", name))
            runner.run(stack.aclose())

    def create(self, body):
        metadata = body["metadata"] | {"namespace": self.name}
        return self._wait(self._kube.create({"apiVersion": "v1"} | body | {"metadata": metadata}))

    def get(self, kind, name):
        return self._wait(self._kube.get(VERSIONS.get(kind, "v1"), kind, name, self.name))

    def list(self, kind, **labels):
        selector = ",".join(f"phoneyard.dev/{key}={value}" for key, value in labels.items())
        version = VERSIONS.get(kind, "v1")
        return self._wait(self._kube.list(version, kind, self.name, labels=selector))

    def patch(self, body, **changes):
        where = (body["apiVersion"], body["kind"], body["metadata"]["name"], self.name)
        return self._wait(self._kube.patch(*where, changes=changes, status="status" in changes))

    def delete(self, body):
        name = body["metadata"]["name"]
        self._wait(self._kube.delete(body["apiVersion"], body["kind"], name, self.name))
