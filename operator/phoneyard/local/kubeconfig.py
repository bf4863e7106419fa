"""Kubeconfig files."""

import base64
import json
from collections.abc import Mapping
from pathlib import Path

from phoneyard.local.certificates import Identity
from phoneyard.local.files import write_private


def write_kubeconfig(
    path: Path, server: str, authority: Path, user: Mapping[str, str], namespace: str = "default"
) -> Path:
    cluster = {"server": server, "certificate-authority-data": _embed(authority)}
    context = {"cluster": "phoneyard", "user": "phoneyard", "namespace": namespace}
    config = {
        "apiVersion": "v1",
        "kind": "Config",
        "clusters": [{"name": "phoneyard", "cluster": cluster}],
        "users": [{"name": "phoneyard", "user": user}],
        "contexts": [{"name": "phoneyard", "context": context}],
        "current-context": "phoneyard",
    }
    return write_private(path, json.dumps(config, indent=2))


def certificate_user(identity: Identity) -> dict[str, str]:
    return {
        "client-certificate-data": _embed(identity.certificate),
        "client-key-data": _embed(identity.key),
    }


def _embed(path: Path) -> str:
    return base64.b64encode(path.read_bytes()).decode()
