"""The one way to talk to the Kubernetes API server."""

from phoneyard.kube.client import Kube, Object
from phoneyard.kube.errors import Conflict, Forbidden, Invalid, KubeError, NotFound, Unreachable

__all__ = [
    "Conflict",
    "Forbidden",
    "Invalid",
    "Kube",
    "KubeError",
    "NotFound",
    "Object",
    "Unreachable",
]
