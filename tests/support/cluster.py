"""Real clusters on loopback."""

import subprocess
from contextlib import contextmanager

from phoneyard.local import control_plane
from phoneyard.local.ports import choose_ports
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


@contextmanager
def running_control_plane(folder):
    """Yield etcd, the API server, the controller manager and the scheduler, without a node."""
    servers = control_plane.ControlPlane(folder, choose_ports(control_plane.PORTS), env={})
    with servers.running():
        kubernetes = Kubernetes(servers.kubeconfig)
        kubernetes.servers = servers
        eventually(lambda: kubernetes.kubectl("get", "serviceaccount", "default"), 120, 0.3)
        yield kubernetes
