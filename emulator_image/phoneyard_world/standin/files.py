"""A stand-in's file system, in memory. Paths are absolute and normal, as `resolve` makes them."""

import asyncio
import posixpath
import re
import stat
import time
from collections.abc import AsyncIterator
from dataclasses import dataclass, field

from phoneyard.errors import StateError

CAPACITY = 32 << 20
MAX_ENTRIES = 2048
MAX_PATH = 1024
CHUNK = 64 << 10

_STORAGE = "/storage/emulated/0"
_WRITABLE = ("/data/local/tmp/", "/sdcard/")
_FOLDERS = ("/", "/data", "/data/local", "/data/local/tmp", "/sdcard", "/sdcard/Download")
_FOLDER = stat.S_IFDIR | 0o771


class FileError(StateError):
    def __init__(self, path: str, reason: str) -> None:
        super().__init__(f"{path}: {reason}")


@dataclass
class Entry:
    mode: int
    modified: int = field(default_factory=lambda: int(time.time()))
    data: bytearray = field(default_factory=bytearray)

    @property
    def is_folder(self) -> bool:
        return stat.S_ISDIR(self.mode)


def resolve(name: str, folder: str = "/") -> str:
    path = "/" + posixpath.normpath(posixpath.join(folder, name)).lstrip("/")
    return re.sub(f"^{_STORAGE}(?=/|$)", "/sdcard", path)


def canonical(path: str) -> str:
    """On Android, /sdcard is a link."""
    return re.sub("^/sdcard(?=/|$)", _STORAGE, path)


class Files:
    def __init__(self) -> None:
        self._entries = {path: Entry(_FOLDER) for path in _FOLDERS}

    def find(self, path: str) -> Entry | None:
        return self._entries.get(path)

    def get(self, path: str) -> Entry:
        if path not in self._entries:
            raise FileError(path, "No such file or directory")
        return self._entries[path]

    def folder(self, path: str) -> Entry:
        if not (entry := self.get(path)).is_folder:
            raise FileError(path, "Not a directory")
        return entry

    def children(self, path: str) -> dict[str, Entry]:
        splits = ((*posixpath.split(each), self._entries[each]) for each in sorted(self._entries))
        return {name: entry for parent, name, entry in splits if parent == path and name}

    async def read(self, path: str) -> AsyncIterator[bytes]:
        """The file as long as it is now, in chunks, between which other phones get their turn."""
        data = self._file(path).data
        for start in range(0, len(data), CHUNK):
            yield bytes(data[start : start + CHUNK])
            await asyncio.sleep(0)

    def write(self, path: str, data: bytes = b"", permissions: int = 0o660) -> None:
        """Make a file, in place of any other."""
        if path in self._entries:
            self._file(path)
        self._add(path, stat.S_IFREG | permissions)
        self.append(path, data)

    def append(self, path: str, data: bytes) -> None:
        if sum(len(entry.data) for entry in self._entries.values()) + len(data) > CAPACITY:
            raise FileError(path, "No space left on device")
        self._file(path).data += data

    def make_folder(self, path: str, *, parents: bool = False) -> None:
        """With `parents`, the folders above it are made too, and it may exist."""
        if parents:
            names = path.split("/")
            for end in range(2, len(names) + 1):
                if (above := "/".join(names[:end])) not in self._entries:
                    self._add(above, _FOLDER)
            self.folder(path)
        elif path in self._entries:
            raise FileError(path, "File exists")
        else:
            self._add(path, _FOLDER)

    def remove(self, path: str, *, recursive: bool = False) -> None:
        (self.get if recursive else self._file)(path)
        _check_writable(path)
        self._entries = {
            each: entry
            for each, entry in self._entries.items()
            if not f"{each}/".startswith(f"{path}/")
        }

    def _file(self, path: str) -> Entry:
        if (entry := self.get(path)).is_folder:
            raise FileError(path, "Is a directory")
        return entry

    def _add(self, path: str, mode: int) -> None:
        if len(path.encode()) > MAX_PATH:
            raise FileError(f"{path[:60]}...", "File name too long")
        self.folder(posixpath.dirname(path))
        _check_writable(path)
        if path not in self._entries and len(self._entries) >= MAX_ENTRIES:
            raise FileError(path, "No space left on device")
        self._entries[path] = Entry(mode)


def _check_writable(path: str) -> None:
    if not path.startswith(_WRITABLE):
        raise FileError(path, "Read-only file system")
