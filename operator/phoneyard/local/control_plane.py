"""Kubernetes' own servers, on loopback and with fresh credentials."""

import platform
import ssl
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from http.client import HTTPSConnection
from pathlib import Path

from phoneyard.local.certificates import Authority, write_signing_key
from phoneyard.local.daemon import Daemon, flags
from phoneyard.local.kubeconfig import certificate_user, write_kubeconfig
from phoneyard.local.ports import answers, is_listening
from phoneyard.local.tools import kubernetes_program
from phoneyard.proto.network import LOOPBACK

PORTS = ("etcd", "etcd-peer", "kube-apiserver")
USERS_AUTHORITY = Path("pki", "users")
# The node lifecycle controller is left out on purpose. It would evict every pod from a node that
# is too busy training to send heartbeats.
_CONTROLLERS = (
    "clusterrole-aggregation",
    "daemonset",
    "deployment",
    "garbagecollector",
    "job",
    "namespace",
    "podgc",
    "replicaset",
    "resourcequota",
    "root-ca-cert-publisher",
    "serviceaccount",
    "ttl-after-finished",
)


class ControlPlane:
    """Making one writes its credentials under `folder`, where etcd's data is kept too."""

    def __init__(
        self,
        folder: Path,
        ports: Mapping[str, int],
        env: Mapping[str, str],
        addresses: Sequence[str] = (LOOPBACK,),
    ) -> None:
        """`addresses` are those that the API server's and the node's certificates hold."""
        self._folder, self._ports, self._env = folder, ports, env
        self.server = self._url("kube-apiserver")
        # etcd and the node let in whoever their authority vouches for, so each has its own, which
        # vouches for the API server alone.
        self._users = Authority(folder / USERS_AUTHORITY, addresses)
        self._etcd_authority = Authority(folder / "pki" / "etcd")
        self._node_authority = Authority(folder / "pki" / "node", addresses)
        self.node_identity = self._node_authority.issue("node")
        self._admin = self._users.issue("admin", "system:masters")
        self.authority = self._admin.authority
        self.kubeconfig = write_kubeconfig(
            folder / "kubeconfig", self.server, self.authority, certificate_user(self._admin)
        )
        client = {"kubeconfig": self.kubeconfig, "leader-elect": "false", "secure-port": 0}
        controllers = {"controllers": ",".join(_CONTROLLERS), "root-ca-file": self.authority}
        self.daemons = [
            self._etcd(),
            self._api_server(),
            self._daemon("kube-controller-manager", client | controllers),
            self._daemon("kube-scheduler", client),
        ]

    @contextmanager
    def running(self) -> Iterator[None]:
        with ExitStack() as cleanup:
            for daemon in self.daemons:
                cleanup.callback(daemon.stop)
                daemon.start()
                daemon.wait_until_ready()
            yield

    def admit_node(self, name: str, kubeconfig: Path) -> Path:
        """Write a kubeconfig with a kubelet's rights: to its Node, and to what its pods need."""
        user = certificate_user(self._users.issue(f"system:node:{name}", "system:nodes"))
        return write_kubeconfig(kubeconfig, self.server, self.authority, user)

    def _etcd(self) -> Daemon:
        identity = self._etcd_authority.issue("etcd-server")
        tls = {
            "cert-file": identity.certificate,
            "key-file": identity.key,
            "trusted-ca-file": identity.authority,
            "client-cert-auth": "true",
        }
        options = {
            "data-dir": self._folder / "etcd",
            "listen-client-urls": self._url("etcd"),
            "advertise-client-urls": self._url("etcd"),
            "listen-peer-urls": self._url("etcd-peer"),
            "initial-advertise-peer-urls": self._url("etcd-peer"),
            "initial-cluster": f"default={self._url('etcd-peer')}",
            "enable-grpc-gateway": "false",
            "logger": "zap",
            "log-level": "error",
            # A write's deadline grows with the election timeout, and a lone member has no other
            # use for it.
            "heartbeat-interval": 500,
            "election-timeout": 10_000,
            # Only a snapshot tells a restarted etcd that it is alone, and need not sit out that
            # timeout.
            "snapshot-count": 100,
            **tls,
            **{f"peer-{name}": value for name, value in tls.items()},
        }
        daemon = self._daemon("etcd", options)
        if platform.machine() == "aarch64":
            daemon.env = {**daemon.env, "ETCD_UNSUPPORTED_ARCH": "arm64"}
        daemon.is_ready = lambda: is_listening(self._ports["etcd"])
        daemon.grace = 10
        return daemon

    def _api_server(self) -> Daemon:
        serving = self._users.issue("kube-apiserver")
        to_etcd = self._etcd_authority.issue("kube-apiserver")
        to_node = self._node_authority.issue("kube-apiserver")
        signing_key = write_signing_key(self._folder / "pki" / "service-accounts.key")
        options = {
            "bind-address": LOOPBACK,
            "secure-port": self._ports["kube-apiserver"],
            "advertise-address": LOOPBACK,
            # Endpoints may not hold a loopback address.
            "endpoint-reconciler-type": "none",
            "service-cluster-ip-range": "10.96.0.0/16",
            "tls-cert-file": serving.certificate,
            "tls-private-key-file": serving.key,
            "client-ca-file": self.authority,
            "anonymous-auth": "false",
            "authorization-mode": "Node,RBAC",
            "enable-admission-plugins": "NodeRestriction",
            # Only the node lifecycle controller would lift its taint.
            "disable-admission-plugins": "TaintNodesByCondition",
            "allow-privileged": "true",
            "profiling": "false",
            "etcd-servers": self._url("etcd"),
            "etcd-cafile": to_etcd.authority,
            "etcd-certfile": to_etcd.certificate,
            "etcd-keyfile": to_etcd.key,
            "kubelet-preferred-address-types": "InternalIP",
            "kubelet-certificate-authority": to_node.authority,
            "kubelet-client-certificate": to_node.certificate,
            "kubelet-client-key": to_node.key,
            "service-account-issuer": "phoneyard-local",
            "service-account-key-file": signing_key,
            "service-account-signing-key-file": signing_key,
        }
        daemon = self._daemon("kube-apiserver", options)
        daemon.is_ready = self._answers
        return daemon

    def _daemon(self, name: str, options: Mapping[str, object]) -> Daemon:
        return Daemon(name, [kubernetes_program(name), *flags(options)], self._env, self._folder)

    def _url(self, name: str) -> str:
        return f"https://{LOOPBACK}:{self._ports[name]}"

    def _answers(self) -> bool:
        tls = ssl.create_default_context(cafile=self.authority)
        tls.load_cert_chain(self._admin.certificate, self._admin.key)
        port = self._ports["kube-apiserver"]
        return answers(HTTPSConnection(LOOPBACK, port, timeout=10, context=tls), "/readyz")
