"""A real SeaweedFS and its S3 gateway, on loopback."""

import json
import secrets
import socket
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path

from phoneyard import programs
from phoneyard.store import Storage, Store, StoreError
from support.waiting import eventually

SEAWEEDFS = "seaweedfs=4.18"
_PARTS = ("master", "volume", "filer", "s3")
_PORTS = [f"{part}.port{kind}" for part in _PARTS for kind in ("", ".grpc")]


@contextmanager
def running_seaweedfs(folder):
    """Yield the settings of a server that keeps its data in `folder`. Its bucket exists."""
    program = programs.install(SEAWEEDFS) / "bin" / "weed"
    with ExitStack() as stack:
        probes = {
            name: stack.enter_context(socket.create_server(("127.0.0.1", 0))) for name in _PORTS
        }
        ports = {name: probe.getsockname()[1] for name, probe in probes.items()}
    endpoint = f"http://127.0.0.1:{ports['s3.port']}"
    storage = Storage(endpoint, "phoneyard", "phoneyard", secrets.token_hex(16))
    keys = {"accessKey": storage.access_key, "secretKey": storage.secret_key}
    admin = {"name": "admin", "credentials": [keys], "actions": ["Admin"]}
    (folder / "s3.json").write_text(json.dumps({"identities": [admin]}))
    options = ports | {
        "dir": ".",
        "ip": "127.0.0.1",
        "ip.bind": "127.0.0.1",
        "master.peers": "none",
        "master.telemetry": "false",
        "volume.max": 1000,  # Each bucket takes volumes of its own.
        "volume.minFreeSpace": 0,
        "filer.localSocket": "filer.sock",
        "s3": "true",
        "s3.config": "s3.json",
        "s3.localSocket": "s3.sock",
        "s3.port.iceberg": 0,
    }
    log = folder / "weed.log"
    with log.open("wb") as output:
        server = subprocess.Popen(
            [program, "-logtostderr", "server", *(f"-{k}={v}" for k, v in options.items())],
            cwd=folder,
            env={"HOME": str(folder), "WEED_MASTER_VOLUME_GROWTH_COPY_1": "1"},
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.STDOUT,
        )

    def seaweedfs_is_ready():
        if server.poll() is not None:
            raise RuntimeError(f"SeaweedFS has exited:\n{log.read_text()}")
        store = Store(storage, timeout=2)
        try:
            store.create_bucket()
            store.run("ready", "ready", "ready").stage("ready").write_spent(0, 0)
        except StoreError:
            return False
        return True

    try:
        eventually(seaweedfs_is_ready, timeout=60)
        yield storage
    finally:
        server.kill()
        server.wait()
        for part in _PARTS:  # No option moves these sockets.
            port = ports[f"{part}.port.grpc"]
            Path(f"/tmp/seaweedfs-{part}-grpc-{port}.sock").unlink(missing_ok=True)
