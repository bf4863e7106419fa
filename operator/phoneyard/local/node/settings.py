"""What the node is told when it starts."""

import sys
from collections.abc import Mapping
from pathlib import Path

from pydantic import BaseModel

from phoneyard.local.certificates import Identity
from phoneyard.local.control_plane import ControlPlane
from phoneyard.local.daemon import Daemon
from phoneyard.local.home import Home
from phoneyard.local.node import NAME
from phoneyard.local.ports import is_listening


class Settings(BaseModel):
    folder: Path
    server: str
    kubeconfig: Path
    identity: Identity
    """Of the log server, whose authority vouches for no client but the API server."""
    port: int
    cordon_unless: Path
    """While this file is missing, the cluster is starting, and the node registers as cordoned."""
    owner: str
    """The mark of its pods' processes starts with this."""


def node_daemon(servers: ControlPlane, home: Home, port: int, env: Mapping[str, str]) -> Daemon:
    folder = home.data
    settings = Settings(
        folder=folder / "node",
        server=servers.server,
        kubeconfig=servers.admit_node(NAME, folder / "node" / "kubeconfig"),
        identity=servers.node_identity,
        port=port,
        cordon_unless=home.outcome,
        owner=f"{home.owner}/pods",
    )
    command = [sys.executable, "-P", "-m", "phoneyard.local.node", settings.model_dump_json()]
    return Daemon("node", command, env, folder, lambda: is_listening(port), grace=20)
