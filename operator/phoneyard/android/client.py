"""adbutils, made safe for a farm.

Left alone, it starts an adb daemon on the default port whenever it cannot connect, applies its
timeout to each read rather than to the call, and sleeps 10 ms on every close.
"""

import io
import select
import socket
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import BinaryIO

from adbutils import AdbClient, AdbConnection, AdbError

from phoneyard.adb.shell import FRAME, MAX_OUTPUT, Frame, ShellResult
from phoneyard.adb.wire import ProtocolError, read_length
from phoneyard.proto.network import LOOPBACK

FAILURES = (AdbError, EOFError, OSError)
"""What a call raises when the server or the phone is gone, or the deadline has passed."""

_CHUNK = 64 << 10


class Client(AdbClient):
    """Makes calls that all end within `timeout` seconds of its creation."""

    def __init__(self, port: int, timeout: float) -> None:
        super().__init__(LOOPBACK, port)
        self._deadline = time.monotonic() + timeout

    def make_connection(self, timeout: float | None = None) -> "Connection":
        return Connection(self.port, self._deadline)

    def ask(self, request: str) -> str:
        """Put a request to the server itself."""
        with self.make_connection() as connection:
            connection.request(request)
            return connection.read_string_block()

    def run(self, transport_id: int, script: str, stdin: BinaryIO | None) -> ShellResult:
        # `AdbDevice.shell2` would spend two more connections asking for versions and features.
        with self.make_connection() as connection:
            connection.request(f"host:transport-id:{transport_id}", f"shell,v2,raw:{script}")
            if stdin:
                for frame in _frames(stdin):
                    if not connection.feed(frame):
                        break
            return _read_output(connection)


class Connection(AdbConnection):
    def __init__(self, port: int, deadline: float) -> None:
        self._port = port
        self._deadline = deadline
        self._early = bytearray()
        super().__init__(LOOPBACK, port)

    def __enter__(self) -> "Connection":
        return self

    def request(self, *requests: str) -> None:
        for request in requests:
            self.send_command(request)
            self.check_okay()  # type: ignore[no-untyped-call]

    def feed(self, data: bytes) -> bool:
        """Send input, and say whether the command is still there to take more."""
        unsent = memoryview(data)
        poll = select.poll()
        poll.register(self.conn, select.POLLIN | select.POLLOUT)
        with suppress(ConnectionError):
            while unsent:
                for _, events in poll.poll(self._time_left() * 1000):
                    # A command whose output is not read stops reading its input.
                    if events == select.POLLOUT:
                        unsent = unsent[self.conn.send(unsent) :]
                    elif len(self._early) <= MAX_OUTPUT and (output := self.conn.recv(_CHUNK)):
                        self._early += output
                    else:
                        return False
        return not unsent

    def _safe_connect(self) -> socket.socket:
        return socket.create_connection((LOOPBACK, self._port), self._time_left())

    def send_command(self, cmd: str) -> None:
        request = cmd.encode()
        self.conn.settimeout(self._time_left())
        self.conn.sendall(b"%04x%b" % (len(request), request))

    def read_string_block(self) -> str:
        return self.read_exact(read_length(self.read_exact(4))).decode(errors="replace")

    def _read_fully(self, n: int) -> bytes:
        chunks = [bytes(self._early[:n])] if self._early else []
        del self._early[:n]
        n -= sum(map(len, chunks))
        while n:
            self.conn.settimeout(self._time_left())
            if not (chunk := self.conn.recv(n)):
                raise EOFError("the connection closed")
            chunks.append(chunk)
            n -= len(chunk)
        return b"".join(chunks)

    def close(self) -> None:
        self.conn.close()

    def _time_left(self) -> float:
        if (left := self._deadline - time.monotonic()) <= 0:
            raise TimeoutError("adb call timeout")
        return left


def _read_output(connection: Connection) -> ShellResult:
    # Joining a list of frames would hold a screenshot twice, and the allocator would then give
    # that memory back and fault it in again for each one, which takes longer than the transfer.
    stdout, stderr = io.BytesIO(), io.BytesIO()
    while True:
        kind, length = FRAME.unpack(connection.read_exact(FRAME.size))
        if stdout.tell() + stderr.tell() + length > MAX_OUTPUT:
            raise ProtocolError(f"a command printed more than {MAX_OUTPUT >> 20} MiB")
        data = connection.read_exact(length)
        if kind == Frame.EXIT and data:
            return ShellResult(stdout.getvalue(), stderr.getvalue(), data[0])
        (stdout if kind == Frame.STDOUT else stderr).write(data)


def _frames(stdin: BinaryIO) -> Iterator[bytes]:
    while data := stdin.read(_CHUNK):
        yield Frame.STDIN.pack(data)
    yield Frame.CLOSE_STDIN.pack()
