"""The frames of a v2 shell, which keep a command's streams and its exit status apart."""

import struct
from dataclasses import dataclass
from enum import IntEnum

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
