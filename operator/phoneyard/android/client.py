"""adbutils, made safe for a farm.

Left alone, it starts an adb daemon on the default port whenever it cannot connect, applies its
timeout to each read rather than to the call, and sleeps 10 ms on every close.
"""

import socket
import time

from adbutils import AdbClient, AdbConnection, AdbError

from phoneyard.adb.shell import ShellResult, read_shell
from phoneyard.adb.wire import LOOPBACK

FAILURES = (AdbError, EOFError, OSError)
"""What a call raises when the server or the phone is gone, or the deadline has passed."""


class Client(AdbClient):
    """Makes calls that all end within `timeout` seconds of its creation."""

    def __init__(self, port: int, timeout: float) -> None:
        super().__init__(LOOPBACK, port)
        self._deadline = time.monotonic() + timeout

    def make_connection(self, timeout: float | None = None) -> AdbConnection:
        return _Connection(self.port, self._deadline)

    def states(self) -> list[tuple[str, str]]:
        # `AdbClient.list` splits at spaces, which `(no serial number)` and `no permissions` hold.
        with self.make_connection() as connection:
            connection.send_command("host:devices")
            connection.check_okay()
            lines = connection.read_string_block().splitlines()
        return [line.partition("\t")[::2] for line in lines]

    def run(self, serial: str, script: str) -> ShellResult:
        # `AdbDevice.shell2` would spend two more connections asking for versions and features.
        with self.make_connection() as connection:
            for request in (f"host:transport:{serial}", f"shell,v2,raw:{script}"):
                connection.send_command(request)
                connection.check_okay()
            return read_shell(connection.read_exact)


class _Connection(AdbConnection):
    def __init__(self, port: int, deadline: float) -> None:
        self._port = port
        self._deadline = deadline
        super().__init__(LOOPBACK, port)

    def _safe_connect(self) -> socket.socket:
        return socket.create_connection((LOOPBACK, self._port), self._time_left())

    def send_command(self, cmd: str) -> None:
        request = cmd.encode()
        self.conn.settimeout(self._time_left())
        self.conn.sendall(b"%04x%b" % (len(request), request))

    def _read_fully(self, n: int) -> bytes:
        chunks = []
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
