"""The one way to talk to the Kubernetes API server."""

from phoneyard.kube.client import Kube
from phoneyard.kube.errors import Conflict, Forbidden, Invalid, KubeError, KubeUnreachable, NotFound
from phoneyard.kube.transport import Object

__all__ = [
    "Conflict",
    "Forbidden",
    "Invalid",
    "Kube",
    "KubeError",
    "KubeUnreachable",
    "NotFound",
    "Object",
]
