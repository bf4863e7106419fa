"""One phone on an adb server."""

import asyncio
import io
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from typing import BinaryIO

from phoneyard.adb import ShellResult, check_service
from phoneyard.android.client import Client
from phoneyard.android.facts import FACT_SCRIPTS, PhoneFacts, parse_facts
from phoneyard.android.stream import ServerStream
from phoneyard.errors import PhoneLost, StateError
from phoneyard.phone import AdbStream

TIMEOUT = 20.0
MAX_SCRIPT_BYTES = 65_000
"""A request's length is four hexadecimal digits."""


class Device:
    """Its calls block, except `open`, and any thread can make them.

    Each is sent at most once, and raises `PhoneLost` if adb drops or `timeout` seconds pass.
    """

    def __init__(
        self, transport_id: int, call: Callable[[float], AbstractContextManager[Client]]
    ) -> None:
        """`AdbServer.device` makes one."""
        self.transport_id = transport_id
        self._call = call

    def run(
        self, script: str, timeout: float = TIMEOUT, *, stdin: bytes | BinaryIO | None = None
    ) -> ShellResult:
        """Run a script in the phone's shell."""
        if "\0" in script or len(script.encode()) > MAX_SCRIPT_BYTES:
            raise StateError(f"adb takes commands of up to {MAX_SCRIPT_BYTES} bytes, without NUL")
        source = io.BytesIO(stdin) if isinstance(stdin, bytes) else stdin
        with self._call(timeout) as client:
            return client.run(self.transport_id, script, source)

    def must(
        self, script: str, timeout: float = TIMEOUT, *, stdin: bytes | BinaryIO | None = None
    ) -> ShellResult:
        """Run a script, and raise `StateError` if it fails."""
        result = self.run(script, timeout, stdin=stdin)
        if result.status:
            raise StateError(f"`{script[:120]}` failed: {result.complaint}")
        return result

    def client(self, timeout: float = TIMEOUT) -> AbstractContextManager[Client]:
        """For requests that have no method here. They share one deadline."""
        return self._call(timeout)

    def facts(self, timeout: float = TIMEOUT) -> PhoneFacts:
        """Read what the phone is, and change nothing. Raises `StateError` early in its boot."""
        return parse_facts(*(self.run(script, timeout).text for script in FACT_SCRIPTS))

    def reboot(self, timeout: float = TIMEOUT) -> None:
        """Returns once the phone has taken the order, long before it is back."""
        with self._call(timeout) as client, client.make_connection() as connection:
            connection.request(f"host:transport-id:{self.transport_id}", "reboot:")
            # Hanging up first could end the service before it has acted.
            with suppress(EOFError, ConnectionError):
                connection.read_exact(1)
                raise StateError("the phone refused to reboot")

    def reconnect(self, timeout: float = TIMEOUT) -> None:
        """Make the server drop its connection to the phone, and open a new one."""
        with self._call(timeout) as client:
            answer = client.ask(f"host-transport-id:{self.transport_id}:reconnect")
        if not answer.startswith("reconnecting"):
            raise PhoneLost(f"cannot reconnect the phone: {answer}")

    async def open(self, service: str, timeout: float = TIMEOUT) -> AdbStream:
        """Open a service for a lease's holder. Raises `Unsupported` for one that is not theirs."""
        check_service(service)
        with self._call(timeout) as client:
            async with asyncio.timeout(timeout):
                return await ServerStream.open(client.port, self.transport_id, service)
