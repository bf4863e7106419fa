"""The folder that holds one local cluster."""

import hashlib
import os
import secrets
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from pydantic import BaseModel, Field, ValidationError

from phoneyard.errors import explain
from phoneyard.local.errors import ClusterError
from phoneyard.local.files import write_private
from phoneyard.proto.network import LOOPBACK
from phoneyard.store import Storage

FORMAT_VERSION = 1
"""Of the whole home, the servers' data included."""


class _Versioned(BaseModel):
    format_version: int = FORMAT_VERSION


class State(_Versioned):
    """What `up` chose. It lasts from one start to the next."""

    ports: dict[str, int] = {}
    stand_in_ports: list[int] = []
    usb: bool = False
    storage_key: str = Field(default_factory=lambda: secrets.token_hex(20), repr=False)

    @property
    def broker(self) -> str:
        return f"{LOOPBACK}:{self.ports['broker']}"

    @property
    def storage(self) -> Storage:
        endpoint = f"http://{LOOPBACK}:{self.ports['minio']}"
        return Storage(endpoint, "phoneyard", "phoneyard", self.storage_key)


@dataclass(frozen=True)
class Home:
    path: Path

    @classmethod
    def find(cls) -> Self:
        chosen = os.environ.get("PHONEYARD_HOME") or "~/.local/share/phoneyard"
        path = Path(chosen).expanduser().resolve()
        if {":", ","} & set(str(path)) or not str(path).isprintable():
            raise ClusterError(
                f"$PHONEYARD_HOME is {str(path)!r}, but PATH and the servers' options cannot "
                "hold a path with a colon, a comma or a control character"
            )
        return cls(path)

    @property
    def owner(self) -> str:
        """The mark of this cluster's processes, which needs no file to have survived."""
        return hashlib.sha256(bytes(self.path)).hexdigest()[:24]

    @property
    def supervisor(self) -> str:
        """The mark of its supervisor."""
        return f"{self.owner}/supervisor"

    @property
    def data(self) -> Path:
        """Everything but the state. A folder of its own can be private, whatever `path` is."""
        return self.path / "cluster"

    @property
    def kubeconfig(self) -> Path:
        return self.data / "kubeconfig"

    @property
    def bin(self) -> Path:
        return self.data / "bin"

    @property
    def outcome(self) -> Path:
        """Written by the supervisor: empty once its programs are up, or else the reason why not."""
        return self.data / "outcome"

    def load(self) -> State:
        file = self.path / "state.json"
        content = file.read_bytes() if file.exists() else b"{}"
        try:
            if (version := _Versioned.model_validate_json(content).format_version) > FORMAT_VERSION:
                raise ClusterError(
                    f"{file} has the newer format version {version}: upgrade Phoneyard"
                )
            return State.model_validate_json(content)
        except ValidationError as error:
            raise ClusterError(f"{file} is damaged: {explain(error)}") from None

    def save(self, state: State) -> None:
        write_private(self.path / "state.json", state.model_dump_json(indent=2))
