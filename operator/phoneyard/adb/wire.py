"""The messages that an adb server and a phone exchange."""

import re
import struct
from typing import NamedTuple

VERSION = 0x01000001
"""The first version in which a message needs no checksum."""
MAX_PAYLOAD = 1 << 20

HEADER = struct.Struct("<4s5I")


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


def read_length(digits: bytes) -> int:
    """Of a text that an adb server sends to its client."""
    if not re.fullmatch(rb"[0-9a-fA-F]{4}", digits):
        raise ProtocolError(f"{digits!r} is not the length of an adb server's answer")
    return int(digits, 16)


def _magic(command: bytes) -> int:
    return int.from_bytes(command, "little") ^ 0xFFFFFFFF
