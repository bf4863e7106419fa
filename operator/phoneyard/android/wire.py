"""The formats of the ADB wire protocol: transport messages, and the frames of a v2 shell."""

import struct
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

VERSION = 0x01000001
"""The first version in which a message needs no checksum."""
MAX_PAYLOAD = 1 << 20
MAX_OUTPUT = 128 << 20
"""The most that one command may print. A raw capture of an 8K screen fits."""

HEADER = struct.Struct("<4s5I")
_FRAME = struct.Struct("<BI")
_STDOUT, _STDERR, _EXIT = 1, 2, 3


class ProtocolError(ConnectionError):
    """The peer does not follow the protocol, so the connection is of no further use."""


class Header(NamedTuple):
    command: bytes
    arg0: int
    arg1: int
    length: int

    def pack(self) -> bytes:
        return HEADER.pack(*self, 0, _magic(self.command))

    @classmethod
    def unpack(cls, data: bytes) -> "Header":
        command, arg0, arg1, length, _checksum, magic = HEADER.unpack(data)
        if magic != _magic(command) or length > MAX_PAYLOAD:
            raise ProtocolError(f"{data!r} is not the header of an ADB message")
        return cls(command, arg0, arg1, length)


def _magic(command: bytes) -> int:
    return int.from_bytes(command, "little") ^ 0xFFFFFFFF


@dataclass(frozen=True, slots=True)
class ShellResult:
    stdout: bytes = b""
    stderr: bytes = b""
    status: int = 0

    @property
    def text(self) -> str:
        return self.stdout.decode(errors="replace")

    @property
    def complaint(self) -> str:
        """What a failed command said, on one short line. Android's tools use either stream."""
        said = (self.stderr + b" " + self.stdout)[:1000].decode(errors="replace")
        return " ".join(said.split())[:300] or f"exit status {self.status}"


def pack_shell(result: ShellResult) -> bytes:
    """The frames in which a v2 shell reports a finished command."""
    frames = (_STDOUT, result.stdout), (_STDERR, result.stderr), (_EXIT, bytes([result.status]))
    return b"".join(
        part for kind, data in frames if data for part in (_FRAME.pack(kind, len(data)), data)
    )


def read_shell(read_exactly: Callable[[int], bytes]) -> ShellResult:
    """Read a v2 shell's frames up to its exit status."""
    streams: dict[int, list[bytes]] = {_STDOUT: [], _STDERR: []}
    total = 0
    while True:
        kind, length = _FRAME.unpack(read_exactly(_FRAME.size))
        if (total := total + length) > MAX_OUTPUT:
            raise ProtocolError(f"a command printed more than {MAX_OUTPUT >> 20} MiB")
        data = read_exactly(length)
        if kind == _EXIT and data:
            return ShellResult(b"".join(streams[_STDOUT]), b"".join(streams[_STDERR]), data[0])
        streams.setdefault(kind, []).append(data)
