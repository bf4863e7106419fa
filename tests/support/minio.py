"""A real MinIO on loopback."""

import os
import secrets
import subprocess
from contextlib import contextmanager

import urllib3

from phoneyard.local.tools import minio_program
from phoneyard.store import Storage
from support.ports import free_port
from support.waiting import eventually


@contextmanager
def running_minio(folder):
    """Yield the settings of a server that keeps its data in `folder`. It has no bucket yet."""
    program = minio_program()
    address = f"127.0.0.1:{free_port()}"
    storage = Storage(f"http://{address}", "phoneyard", "phoneyard", secrets.token_hex(16))
    log = folder / "minio.log"
    with log.open("wb") as output:
        server = subprocess.Popen(
            [
                program,
                "server",
                "--address",
                address,
                "--certs-dir",
                folder / "certs",
                folder / "data",
            ],
            env={
                "PATH": os.environ["PATH"],
                "HOME": str(folder),
                "MINIO_ROOT_USER": storage.access_key,
                "MINIO_ROOT_PASSWORD": storage.secret_key,
                "MINIO_BROWSER": "off",
                "MINIO_UPDATE": "off",
            },
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.STDOUT,
        )

    def minio_is_ready():
        if server.poll() is not None:
            raise RuntimeError(f"MinIO has exited:\n{log.read_text()}")
        health = f"{storage.endpoint}/minio/health/cluster"
        try:
            return urllib3.request("GET", health, timeout=2, retries=False).status == 200
        except urllib3.exceptions.HTTPError:
            return False

    try:
        eventually(minio_is_ready, timeout=60)
        yield storage
    finally:
        server.kill()
        server.wait()
