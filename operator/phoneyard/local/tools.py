"""The programs that the local cluster takes from conda-forge."""

from pathlib import Path

from phoneyard import programs

KUBERNETES_VERSION = "1.34.3"
_KUBERNETES = (
    "etcd=3.4.16",
    f"kubernetes-client={KUBERNETES_VERSION}",
    "kubernetes-helm=4.2.0",
    f"kubernetes-server={KUBERNETES_VERSION}",
)


def kubernetes_program(name: str) -> Path:
    """etcd, kubectl, helm or a kube-* server, installed on first use."""
    return programs.install(*_KUBERNETES) / "bin" / name


def minio_program() -> Path:
    return programs.install("minio-server=2025.01.20.14.49.07") / "bin" / "minio"
