"""The `sync:` service, which is behind `adb push`, `adb pull` and `adb ls`."""

import posixpath
import stat
import struct
from contextlib import suppress

from phoneyard.errors import StateError
from phoneyard_world.standin.files import CHUNK, MAX_PATH, Entry, FileError, Files, resolve
from phoneyard_world.standin.pipe import Pipe

_HEADER = struct.Struct("<4sI")


async def serve_sync(files: Files, requests: Pipe, replies: Pipe) -> None:
    try:
        while await _answer(files, requests, replies):
            pass
    except StateError as error:
        await replies.write(_message(b"FAIL", str(error).encode()))


async def _answer(files: Files, requests: Pipe, replies: Pipe) -> bool:
    kind, length = _HEADER.unpack(await requests.read_exactly(_HEADER.size))
    if length > MAX_PATH:
        raise StateError("path too long")
    name = (await requests.read_exactly(length)).decode(errors="replace")
    match kind:
        case b"STAT":
            await replies.write(b"STAT" + _status(files.find(resolve(name))))
        case b"LIST":
            for child, entry in files.children(resolve(name)).items():
                await replies.write(_message(b"DENT" + _status(entry), child.encode()))
            await replies.write(_message(b"DONE" + _status(None)))
        case b"RECV":
            async for chunk in files.read(resolve(name)):
                await replies.write(_message(b"DATA", chunk))
            await replies.write(_message(b"DONE"))
        case b"SEND":
            await _receive(files, name, requests)
            await replies.write(_message(b"OKAY"))
        case b"QUIT":
            return False
        case _:
            raise StateError(f"unknown command {kind!r}")
    return True


async def _receive(files: Files, path_and_mode: str, requests: Pipe) -> None:
    name, comma, mode = path_and_mode.rpartition(",")
    if not (comma and mode.isdecimal() and len(mode) < 8):
        raise StateError("missing or bad mode in SEND")
    path = resolve(name)
    try:
        if stat.S_ISLNK(int(mode)):
            raise FileError(path, "a stand-in has no symbolic links")
        files.make_folder(posixpath.dirname(path), parents=True)
        files.write(path, permissions=int(mode) & 0o777)
        while isinstance(part := await _next_part(requests), bytes):
            files.append(path, part)
        files.get(path).modified = part
    except (StateError, EOFError) as error:
        # As adbd does: no half of a file is left, and the rest is read, because a client that
        # cannot finish writing never looks at the reason.
        with suppress(FileError):
            files.remove(path)
        while isinstance(error, FileError) and isinstance(await _next_part(requests), bytes):
            pass
        raise


async def _next_part(requests: Pipe) -> bytes | int:
    """The next chunk of a file or, after the last, its time."""
    kind, number = _HEADER.unpack(await requests.read_exactly(_HEADER.size))
    if kind == b"DONE":
        return int(number)
    if kind != b"DATA" or number > CHUNK:
        raise StateError("invalid data message")
    return await requests.read_exactly(number)


def _status(entry: Entry | None) -> bytes:
    fields = (entry.mode, len(entry.data), entry.modified) if entry else (0, 0, 0)
    return struct.pack("<3I", *fields)


def _message(head: bytes, data: bytes = b"") -> bytes:
    return head + struct.pack("<I", len(data)) + data
