"""A small disk for the store, which can be filled. It needs a mount namespace of its own."""

import os
import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

PRIVATE_MOUNTS = ("unshare", "--user", "--map-root-user", "--mount")
"""Put before a command, this lets it mount a `Disk` without being root."""

_SIZE = 1 << 30
"""In bytes of memory, at most. MinIO keeps what is deleted for five minutes."""
_BITE = 1 << 22
"""An allocation that fails is undone, and one for all the room would always lose to MinIO."""
_REFILL_SECONDS = 0.1


class Disk:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    @contextmanager
    def mounted(self) -> Iterator[None]:
        self._folder.mkdir(parents=True)
        command = ["mount", "-t", "tmpfs", "-o", f"size={_SIZE}", "store", str(self._folder)]
        subprocess.run(command, check=True)
        try:
            yield
        finally:
            subprocess.run(["umount", "--lazy", self._folder], check=True)

    @contextmanager
    def full(self) -> Iterator[None]:
        """Every byte is taken, so that a write fails with ENOSPC."""
        if not self._folder.is_mount():
            raise RuntimeError(f"{self._folder} is on the machine's own disk")
        ballast = self._folder / ".ballast"
        over = threading.Event()

        def keep_full() -> None:
            """Room comes back whenever MinIO removes what was deleted."""
            while not over.wait(_REFILL_SECONDS):
                self._fill(ballast)

        self._fill(ballast)
        (filler := threading.Thread(target=keep_full)).start()
        try:
            yield
        finally:
            over.set()
            filler.join()
            ballast.unlink()

    def _fill(self, ballast: Path) -> None:
        with ballast.open("ab") as file:
            while room := min(self._room(), _BITE):
                with suppress(OSError):  # MinIO has just taken some of it.
                    os.posix_fallocate(file.fileno(), ballast.stat().st_size, room)

    def _room(self) -> int:
        usage = os.statvfs(self._folder)
        return usage.f_bavail * usage.f_frsize
