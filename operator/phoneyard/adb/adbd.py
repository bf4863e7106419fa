"""The phone's side of the ADB wire protocol: what `adb connect` expects to find."""

import asyncio
import itertools
import logging
import os
from collections.abc import Callable
from contextlib import suppress

from phoneyard.adb.relay import Relay
from phoneyard.adb.wire import HEADER, MAX_PAYLOAD, VERSION, Header, ProtocolError
from phoneyard.errors import LeaseLost, PhoneyardError, Unsupported
from phoneyard.phone import AdbCapable
from phoneyard.proto.network import LOOPBACK

MAX_STREAMS = 64
"""Open at once, on one connection."""

# adb sends the phone whatever these allow, so each must hold on Android 9. That rules out
# fixed_push_mkdir, abb_exec and the newer forms of sync.
_FEATURES = "shell_v2,cmd"
_FORWARDS = ("tcp:", "local")
_TOKEN, _PUBLIC_KEY = 1, 3

_log = logging.getLogger(__name__)


class Adbd:
    """Lets adb servers reach one phone. It listens on loopback only, because it lets anyone in."""

    def __init__(
        self,
        phone: AdbCapable,
        product: str,
        model: str,
        on_lost: Callable[[PhoneyardError], None] | None = None,
    ) -> None:
        """`product` and `model` are what `adb devices -l` shows."""
        self._phone = phone
        self._banner = (
            f"device::ro.product.name={product};ro.product.model={model};"
            f"ro.product.device={product};features={_FEATURES}"
        ).encode()
        self._on_lost = on_lost
        self._online = True
        self._authorized = True
        self._links: dict[_Link, asyncio.Task[None]] = {}

    async def listen(self, port: int = 0) -> int:
        """Start listening, and return the port. Port 0 picks a free one."""
        self._server = await asyncio.start_server(self._accept, LOOPBACK, port)
        return int(self._server.sockets[0].getsockname()[1])

    def go_offline(self, reason: PhoneyardError) -> None:
        """Drop every connection, and greet no new one.

        The port is kept, because adb goes on dialling it and must not find another phone there.
        """
        if self._online and self._on_lost:
            self._on_lost(reason)
        self._online = False
        self.drop()

    def authorize(self, allowed: bool) -> None:
        """While it is not allowed, adb shows the phone as `unauthorized`."""
        self._authorized = allowed
        for link in self._links:
            link.authorize(allowed)

    def drop(self) -> None:
        """Drop every connection, and go on taking new ones."""
        for link in self._links:
            link.drop()

    async def close(self) -> None:
        """Stop listening and drop every connection, as a pulled cable does."""
        self._server.close()
        self.drop()
        if self._links:
            await asyncio.wait(self._links.values())

    def _accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        if not self._server.is_serving():
            writer.close()
            return
        link = _Link(self._phone, writer, self._banner if self._online else None, self.go_offline)
        link.authorize(self._authorized)
        self._links[link] = asyncio.create_task(link.serve(reader))
        self._links[link].add_done_callback(lambda _: self._links.pop(link))


class _Link:
    """One connection, and the streams that share it."""

    def __init__(
        self,
        phone: AdbCapable,
        writer: asyncio.StreamWriter,
        banner: bytes | None,
        on_lost: Callable[[PhoneyardError], None],
    ) -> None:
        self._phone = phone
        self._writer = writer
        self._banner = banner
        self._on_lost = on_lost
        self._authorized = True
        self._max_payload = 0
        self._ids = itertools.count(1)
        self._streams: dict[int, tuple[Relay, asyncio.Task[None]]] = {}

    async def serve(self, reader: asyncio.StreamReader) -> None:
        try:
            with suppress(asyncio.IncompleteReadError, ConnectionError):
                while True:
                    header = Header.unpack(await reader.readexactly(HEADER.size))
                    self._receive(header, await reader.readexactly(header.length))
                    await self._writer.drain()
        finally:
            self.drop()
            tasks = [task for _, task in self._streams.values()]
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    def drop(self) -> None:
        self._writer.transport.abort()

    def authorize(self, allowed: bool) -> None:
        changed, self._authorized = allowed != self._authorized, allowed
        if changed and self._max_payload:
            if allowed:
                self._greet()
            else:
                self.drop()

    def _greet(self) -> None:
        if not self._authorized:
            self._send(b"AUTH", _TOKEN, 0, os.urandom(20))
        elif self._banner:
            self._send(b"CNXN", VERSION, MAX_PAYLOAD, self._banner)

    def _receive(self, header: Header, payload: bytes) -> None:
        if header.command == b"CNXN":
            if self._banner:
                self._max_payload = min(header.arg1, MAX_PAYLOAD)
                self._greet()
        elif not self._authorized:
            # adb offers its public key once no signature will do. A phone then asks its owner.
            if header.command == b"AUTH" and header.arg0 != _PUBLIC_KEY:
                self._greet()
        elif not self._max_payload:
            raise ProtocolError(f"{header.command!r} came before the handshake")
        elif header.command == b"OPEN":
            self._open(header.arg0, payload.rstrip(b"\0").decode(errors="replace"))
        elif header.arg1 in self._streams:
            relay, _ = self._streams[header.arg1]
            relay.receive(header.command, payload)

    def _open(self, theirs: int, service: str) -> None:
        if len(self._streams) >= MAX_STREAMS:
            _log.warning("an adb stream is refused: %d are open already", MAX_STREAMS)
            self._send(b"CLSE", 0, theirs)
            return
        ours = next(self._ids)
        relay = Relay(lambda kind, data: self._send(kind, ours, theirs, data), self._max_payload)
        self._streams[ours] = relay, asyncio.create_task(self._carry(service, relay, ours, theirs))

    async def _carry(self, service: str, relay: Relay, ours: int, theirs: int) -> None:
        accepted = False
        try:
            stream = await self._phone.open_adb(service)
            accepted = True
            self._send(b"OKAY", ours, theirs)
            await relay.run(stream)
        except LeaseLost as error:
            self._on_lost(error)
        except PhoneyardError as error:
            # The protocol has no place for a reason, so adb can only say "closed". A forward is
            # left out because tools try one over and over until something listens there.
            if not (isinstance(error, Unsupported) and service.startswith(_FORWARDS)):
                _log.warning("%s", error)
        finally:
            del self._streams[ours]
            self._send(b"CLSE", ours if accepted else 0, theirs)

    def _send(self, command: bytes, arg0: int, arg1: int, payload: bytes = b"") -> None:
        if not self._writer.is_closing():
            self._writer.write(Header(command, arg0, arg1, len(payload)).pack() + payload)
