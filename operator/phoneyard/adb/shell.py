"""The frames of a v2 shell, which keep a command's streams and its exit status apart."""

import struct
from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum

from phoneyard.adb.wire import ProtocolError

MAX_OUTPUT = 128 << 20
"""The most that one command may print. A raw capture of an 8K screen fits."""

FRAME = struct.Struct("<BI")
"""A frame's kind, and the length of the data that follows."""


class Frame(IntEnum):
    STDIN = 0
    STDOUT = 1
    STDERR = 2
    EXIT = 3
    CLOSE_STDIN = 4

    def pack(self, data: bytes = b"") -> bytes:
        return FRAME.pack(self, len(data)) + data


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


def read_shell(read_exactly: Callable[[int], bytes]) -> ShellResult:
    """Read a v2 shell's frames up to its exit status."""
    stdout: list[bytes] = []
    stderr: list[bytes] = []
    total = 0
    while True:
        kind, length = FRAME.unpack(read_exactly(FRAME.size))
        if (total := total + length) > MAX_OUTPUT:
            raise ProtocolError(f"a command printed more than {MAX_OUTPUT >> 20} MiB")
        data = read_exactly(length)
        if kind == Frame.STDOUT:
            stdout.append(data)
        elif kind == Frame.STDERR:
            stderr.append(data)
        elif kind == Frame.EXIT and data:
            return ShellResult(b"".join(stdout), b"".join(stderr), data[0])
