"""The cluster that the steps share, and what to show of it when one fails."""

import json
import os
import sys
from pathlib import Path

import cluster
import pytest
import yaml
from manifests import RESEARCH, SYSTEM
from support.cluster import Kubernetes, run

from phoneyard import Client
from phoneyard.local.files import last_lines
from phoneyard.local.tools import kubernetes_program

CHART = Path(__file__).parents[1] / "charts" / "phoneyard"


class Lab(Kubernetes):
    """An administrator's tools. Their default namespace is the researchers'."""

    def __init__(self, kubeconfig):
        super().__init__(kubeconfig)
        self.folder = kubeconfig.parent
        self.env = os.environ | {"KUBECONFIG": str(kubeconfig), "HOME": str(self.folder)}
        # CoreDNS and kube-proxy have read it already, and name their namespaces anyway.
        self.kubectl("config", "set-context", "--current", "--namespace", RESEARCH)

    def apply(self, *manifests, namespace=RESEARCH):
        self.kubectl(
            "apply", "--namespace", namespace, "-f", "-", input=yaml.safe_dump_all(manifests)
        )

    def wait(self, condition, *resources):
        self.kubectl("wait", f"--for={condition}", "--timeout=240s", *resources)

    def pods(self, *options):
        return {pod["metadata"]["name"]: pod for pod in self.get("pods", *options)["items"]}

    def helm(self, verb, *options):
        command = [kubernetes_program("helm"), verb, "phoneyard", *options]
        return run([*command, "--namespace", SYSTEM, "--timeout=4m"], env=self.env)

    def release(self, verb, tag):
        values = {
            "images": {"registry": "localhost", "tag": tag, "pullPolicy": "Never"},
            "storage": {"namespaces": [RESEARCH], "minio": {"enabled": True}},
            "agent": {"usb": False},
            "dashboard": {"enabled": True},
        }
        self.helm(verb, CHART, "--wait", "--set-json", json.dumps(values))

    def phoneyard(self, *arguments, **options):
        return run([sys.executable, "-m", "phoneyard", *arguments], env=self.env, **options)

    def client(self):
        return Client.connect(kubeconfig=self.kubeconfig)

    def evidence(self):
        """Titles and texts: what is there, what has happened, and the end of each pod's log."""

        def show(*arguments):
            done = self.kubectl(*arguments, "--request-timeout=20s", check=False)
            return done.stdout + done.stderr

        yield "resources", show("get", "pods,jobs,pvc,phonedevices,mockapppools,rlruns", "-A")
        conditions = "custom-columns=NAME:.metadata.name,SAYS:.status.conditions[*].message"
        yield "conditions", show("get", "phonedevices,mockapppools,rlruns", "-A", "-o", conditions)
        yield "warnings", show("events", "--all-namespaces", "--types=Warning")
        places = "jsonpath={range .items[*]}{.metadata.namespace}/{.metadata.name} {end}"
        for place in self.kubectl("get", "pods", "-A", "-o", places, check=False).stdout.split():
            namespace, name = place.split("/")
            yield place, show("logs", "-n", namespace, name, "--all-containers", "--tail=30")


@pytest.fixture(scope="session")
def lab(tmp_path_factory):
    if os.environ.get("E2E_STAGE") != "test":
        pytest.exit("these tests run only in the namespaces that `make e2e` makes")
    with cluster.running(tmp_path_factory.mktemp("cluster", numbered=False)) as kubernetes:
        yield Lab(kubernetes.kubeconfig)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    if report.failed:
        if lab := item.funcargs.get("lab"):
            report.sections += lab.evidence()
        for log in sorted(Path(item.config.option.basetemp).glob("cluster/logs/*.log")):
            report.sections.append((log.name, last_lines(log)))
    return report
