"""A one-node cluster with a real kubelet, on the network that run.sh has made."""

import json
import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

from support.cluster import Kubernetes, run
from support.waiting import eventually

from phoneyard import programs
from phoneyard.local.control_plane import ControlPlane
from phoneyard.local.daemon import Daemon, flags
from phoneyard.local.tools import KUBERNETES_VERSION, kubernetes_program
from phoneyard.proto.network import LOOPBACK

NODE = "node"
ADDRESS = "10.88.0.1"
SERVER = f"https://{ADDRESS}:6443"
IMAGES = ("pause", "operator", "minio", "world", "trainer")
_PORTS = {"etcd": 2379, "etcd-peer": 2380, "kube-apiserver": 6443}
_KUBERNETES_SERVICE = "10.96.0.1"
_ENV = {"PATH": os.environ["PATH"]}

# Added after the local cluster's own options, so that pods can reach the API server and Services.
_FOR_REAL_PODS = {
    "kube-apiserver": {
        "bind-address": "0.0.0.0",
        "advertise-address": ADDRESS,
        "endpoint-reconciler-type": "lease",
        # As on OpenShift, where an owner reference needs rights of its own.
        "enable-admission-plugins": "OwnerReferencesPermissionEnforcement",
    },
    "kube-controller-manager": {
        "controllers": "*,-nodelifecycle",
        "flex-volume-plugin-dir": "volume-plugins",  # It would make one under /usr.
    },
}

_CONTAINERD = """
version = 2
root = "{folder}/containerd"
disabled_plugins = ["io.containerd.internal.v1.opt"]
[plugins."io.containerd.grpc.v1.cri"]
sandbox_image = "localhost/phoneyard-pause:e2e"
restrict_oom_score_adj = true
[plugins."io.containerd.grpc.v1.cri".cni]
bin_dir = "/usr/lib/cni"
conf_dir = "{folder}/cni"
"""

_COREDNS = """
. {{
    bind {address}
    errors
    kubernetes cluster.local {{
        kubeconfig {kubeconfig} phoneyard
    }}
}}
"""


def install_programs():
    """Return the folder of the node's programs. Only the first call needs the network."""
    kubernetes_program("kubectl")
    return programs.install(f"kubernetes-node={KUBERNETES_VERSION}", "coredns=1.8.4") / "bin"


@contextmanager
def running(folder):
    plane = ControlPlane(folder, _PORTS, _ENV, (LOOPBACK, ADDRESS, _KUBERNETES_SERVICE))
    for daemon in plane.daemons:
        daemon.command = [*daemon.command, *flags(_FOR_REAL_PODS.get(daemon.name, {}))]
    kubernetes = Kubernetes(plane.kubeconfig)

    with ExitStack() as cleanup:

        def start(name, command):
            daemon = Daemon(name, command, _ENV, folder)
            cleanup.callback(daemon.stop)
            daemon.start()

        start("containerd", _containerd(folder))
        eventually(lambda: run(["ctr", "version"]), 60, 0.3)
        loading = cleanup.enter_context(ThreadPoolExecutor(2)).map(_load, IMAGES)
        cleanup.enter_context(plane.running())
        start("kubelet", _kubelet(folder, plane))
        start("kube-proxy", _kube_proxy(plane))
        start("coredns", _coredns(folder, plane))
        eventually(lambda: kubernetes.kubectl("wait", "--for=condition=Ready", f"node/{NODE}"), 120)
        list(loading)
        yield kubernetes


def _load(image):
    name = f"localhost/phoneyard-{image}:e2e"
    export = ["buildah", "push", "--quiet", name, f"docker-archive:/dev/stdout:{name}"]
    with subprocess.Popen(export, stdout=subprocess.PIPE) as archive:
        load = ["ctr", "--namespace=k8s.io", "images", "import", "-"]
        subprocess.run(load, stdin=archive.stdout, check=True, timeout=900)
    assert archive.returncode == 0, f"buildah could not export {name}"


def _containerd(folder):
    addresses = {"type": "host-local", "subnet": "10.88.0.0/16"}
    bridge = {"type": "bridge", "bridge": "pods", "isDefaultGateway": True, "hairpinMode": True}
    network = {"cniVersion": "0.4.0", "name": "pods", "plugins": [bridge | {"ipam": addresses}]}
    (folder / "cni").mkdir()
    (folder / "cni" / "pods.conflist").write_text(json.dumps(network))
    (config := folder / "containerd.toml").write_text(_CONTAINERD.format(folder=folder))
    return ["containerd", "--config", config]


def _kubelet(folder, plane):
    identity = plane.node_identity
    settings = {
        "apiVersion": "kubelet.config.k8s.io/v1beta1",
        "kind": "KubeletConfiguration",
        "containerRuntimeEndpoint": "unix:///run/containerd/containerd.sock",
        "clusterDNS": [ADDRESS],
        "clusterDomain": "cluster.local",
        "resolvConf": "",
        "tlsCertFile": str(identity.certificate),
        "tlsPrivateKeyFile": str(identity.key),
        "authentication": {"x509": {"clientCAFile": str(identity.authority)}},
        "authorization": {"mode": "AlwaysAllow"},
        # The rest keeps it from managing a machine that is not its own.
        "cgroupDriver": "cgroupfs",
        "cgroupsPerQOS": False,
        "enforceNodeAllocatable": [],
        "failSwapOn": False,
        "oomScoreAdj": 0,
        "imageGCHighThresholdPercent": 100,
        "evictionHard": {"memory.available": "100Mi"},
        "volumePluginDir": str(folder / "volume-plugins"),
    }
    (config := folder / "kubelet.json").write_text(json.dumps(settings))
    options = {
        "config": config,
        "kubeconfig": plane.admit_node(NODE, folder / "kubelet.kubeconfig"),
        "root-dir": folder / "kubelet",
        "hostname-override": NODE,
        "node-ip": ADDRESS,
    }
    return [install_programs() / "kubelet", *flags(options)]


def _kube_proxy(plane):
    options = {
        "kubeconfig": plane.kubeconfig,
        "hostname-override": NODE,
        # Replies then pass through the node's rules, whether or not the kernel filters bridges.
        "masquerade-all": "true",
        # 0 leaves each of these tunables alone.
        "oom-score-adj": 0,
        "conntrack-max-per-core": 0,
        "conntrack-tcp-timeout-established": 0,
        "conntrack-tcp-timeout-close-wait": 0,
    }
    return [install_programs() / "kube-proxy", *flags(options)]


def _coredns(folder, plane):
    config = folder / "Corefile"
    config.write_text(_COREDNS.format(address=ADDRESS, kubeconfig=plane.kubeconfig))
    return [install_programs() / "coredns", "-conf", config]
