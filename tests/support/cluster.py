"""Real clusters on loopback."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager

from phoneyard.local import control_plane
from phoneyard.local.ports import reserve_ports
from phoneyard.local.tools import kubernetes_program
from support.waiting import eventually


def run(command, *, env=None, input=None, check=True, timeout=300):
    """The output of a command that must succeed; with `check=False`, the finished process."""
    done = subprocess.run(
        command, env=env, input=input or "", capture_output=True, text=True, timeout=timeout
    )
    if not check:
        return done
    assert done.returncode == 0, f"{command} exited with {done.returncode}:\n{done.stderr}"
    return done.stdout


class Kubernetes:
    def __init__(self, kubeconfig):
        self.kubeconfig = kubeconfig

    def kubectl(self, *args, input=None, check=True):
        options = ["--kubeconfig", self.kubeconfig, "--cache-dir", self.kubeconfig.parent / "cache"]
        return run([kubernetes_program("kubectl"), *options, *args], input=input, check=check)

    def get(self, *args):
        return json.loads(self.kubectl("get", *args, "-o", "json"))


class Cluster(Kubernetes):
    """What `phoneyard up` makes in `home`. `env` is a whole environment that leads to it."""

    def __init__(self, home):
        self.home = home
        self.env = os.environ | {"PHONEYARD_HOME": str(home)}
        super().__init__(home / "cluster" / "kubeconfig")

    def phoneyard(self, *args, **options):
        return run([sys.executable, "-m", "phoneyard", *args], env=self.env, **options)

    def up(self, *args):
        self.phoneyard("up", *args, timeout=900)
        self.env |= json.loads(self.phoneyard("env", "--json"))


@contextmanager
def running_cluster(home, *args):
    cluster = Cluster(home)
    try:
        cluster.up(*args)
        yield cluster
    finally:
        cluster.phoneyard("down")


@contextmanager
def running_control_plane(folder):
    """Yield etcd, the API server, the controller manager and the scheduler, without a node."""
    servers = control_plane.ControlPlane(folder, reserve_ports(control_plane.PORTS), env={})
    with servers.running():
        kubernetes = Kubernetes(servers.kubeconfig)
        eventually(lambda: kubernetes.kubectl("get", "serviceaccount", "default"), 120, 0.3)
        yield kubernetes
