"""The APKs that a node has fetched, on disk under their hashes."""

import hashlib
import os
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import BinaryIO

from phoneyard.android.upkeep.download import download
from phoneyard.api.setup import Apk
from phoneyard.errors import StateError

RETRY_AFTER = 30.0
"""For this many seconds a failed download answers for the phones that ask next."""

_PATIENCE = 30.0
_KEPT = "[0-9a-f]" * 64 + ".apk"
_PARTIAL = ".apk-partial"


@dataclass
class _Fetch:
    until: float
    """When its time is up, or after a failure, when another may start."""
    ended: threading.Event = field(default_factory=threading.Event)
    failure: str = ""


class ApkCache:
    """One for all the phones of a node. Any thread can use it."""

    def __init__(
        self,
        folder: Path,
        *,
        capacity: int = 8 << 30,
        largest: int = 2 << 30,
        timeout: float = 600.0,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        """
        Args:
            folder: It is made when it is first needed, and no other process may use it.
            capacity: Past this many bytes, the files that were used longest ago are removed.
            largest: The most bytes that one APK may have.
            timeout: The seconds that one download may take.
        """
        self._folder = folder
        self._capacity = capacity
        self._largest = min(largest, capacity)
        self._timeout = timeout
        self._clock = clock
        self._lock = threading.Lock()
        self._fetches: dict[Apk, _Fetch] = {}
        for abandoned in folder.glob(f"*{_PARTIAL}"):
            abandoned.unlink()

    def open(self, apk: Apk) -> BinaryIO:
        """The file, checked by its hash. It outlasts an eviction. Raises `StateError`."""
        if file := self._cached(apk):
            return file
        fetch = self._join(apk)
        if not fetch.ended.wait(max(0, fetch.until - self._clock())):
            failure = self._too_slow()
        elif not fetch.failure and (file := self._cached(apk)):
            return file
        else:
            failure = fetch.failure or "other APKs pushed it out of the cache at once"
        raise StateError(f"cannot fetch the APK with sha256 {apk.sha256[:12]}...: {failure}")

    def _path(self, apk: Apk) -> Path:
        return self._folder / f"{apk.sha256}.apk"

    def _cached(self, apk: Apk) -> BinaryIO | None:
        with suppress(OSError):
            file = self._path(apk).open("rb")
            if hashlib.file_digest(file, "sha256").hexdigest() == apk.sha256:
                os.utime(file.fileno(), ns=(now := time.time_ns(), now))
                file.seek(0)
                return file
            file.close()
            with self._lock:
                self._path(apk).unlink()
        return None

    def _join(self, apk: Apk) -> _Fetch:
        with self._lock:
            now = self._clock()
            self._fetches = {key: each for key, each in self._fetches.items() if each.until > now}
            if apk not in self._fetches:
                fetch = self._fetches[apk] = _Fetch(now + self._timeout)
                # On a thread of its own, so that a server which drips cannot keep a phone's.
                threading.Thread(target=self._fetch, args=(apk, fetch), daemon=True).start()
            return self._fetches[apk]

    def _fetch(self, apk: Apk, fetch: _Fetch) -> None:
        try:
            # Another download may have ended between the caller's look and its turn at the lock.
            if not self._path(apk).exists():
                self._download(apk, fetch.until)
        except StateError as error:
            fetch.failure = str(error)
        except OSError as error:
            fetch.failure = f"cannot write to {self._folder}: {error.strerror}"
        finally:
            fetch.until = self._clock() + (RETRY_AFTER if fetch.failure else 0)
            fetch.ended.set()

    def _download(self, apk: Apk, deadline: float) -> None:
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        digest = hashlib.sha256()
        with (
            tempfile.NamedTemporaryFile(suffix=_PARTIAL, dir=self._folder) as partial,
            closing(download(apk.url, min(_PATIENCE, self._timeout))) as chunks,
        ):
            for chunk in chunks:
                if partial.tell() + len(chunk) > self._largest:
                    raise StateError(f"it is larger than {self._largest} bytes")
                if self._clock() > deadline:
                    raise StateError(self._too_slow())
                digest.update(chunk)
                partial.write(chunk)
            if digest.hexdigest() != apk.sha256:
                raise StateError(f"the file at its url has the sha256 {digest.hexdigest()}")
            partial.flush()
            with self._lock, suppress(FileExistsError):
                self._make_room(partial.tell())
                self._path(apk).hardlink_to(partial.name)

    def _make_room(self, needed: int) -> None:
        files = {path: path.stat() for path in self._folder.glob(_KEPT)}
        for path in sorted(files, key=lambda path: files[path].st_mtime_ns, reverse=True):
            if (needed := needed + files[path].st_size) > self._capacity:
                path.unlink()

    def _too_slow(self) -> str:
        return f"it takes longer than {self._timeout:g} s"
