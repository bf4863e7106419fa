"""The device's side of the ADB wire protocol: what `adb connect` expects to find."""

import asyncio
import itertools
import logging
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress

from phoneyard.android.wire import HEADER, MAX_PAYLOAD, VERSION, Header, ProtocolError

_log = logging.getLogger(__name__)

Write = Callable[[bytes], Awaitable[None]]
Service = Callable[[Write], Awaitable[None]]
"""Writes a stream's output. The stream closes when it returns. What the host sends is dropped."""


class Adbd:
    """Accepts adb servers over TCP, without authentication."""

    def __init__(
        self, properties: Mapping[str, str], find_service: Callable[[str], Service | None]
    ) -> None:
        """`find_service` is given a name such as `shell,v2:ls`, and refuses it with None."""
        product = [f"ro.product.{name}" for name in ("name", "model", "device")]
        fields = [f"{key}={properties[key]}" for key in product]
        self._banner = f"device::{';'.join(fields)};features=shell_v2,cmd".encode()
        self._find_service = find_service
        self._links: dict[_Link, asyncio.Task[None] | None] = {}

    async def listen(self, host: str, port: int) -> int:
        """Start listening, and return the port. Port 0 picks a free one."""
        self._server = await asyncio.start_server(self._serve, host, port)
        return int(self._server.sockets[0].getsockname()[1])

    async def close(self) -> None:
        """Stop listening and drop every connection, as a pulled cable does."""
        self._server.close()
        for link in self._links:
            link.drop()
        await asyncio.gather(*filter(None, self._links.values()))

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        link = _Link(writer, self._banner, self._find_service)
        self._links[link] = asyncio.current_task()
        try:
            with suppress(asyncio.IncompleteReadError, ConnectionError):
                while True:
                    header = Header.unpack(await reader.readexactly(HEADER.size))
                    link.receive(header, await reader.readexactly(header.length))
                    await writer.drain()
        finally:
            del self._links[link]
            link.drop()


class _Link:
    """One connection, and the streams that share it."""

    def __init__(
        self,
        writer: asyncio.StreamWriter,
        banner: bytes,
        find_service: Callable[[str], Service | None],
    ) -> None:
        self._writer = writer
        self._banner = banner
        self._find_service = find_service
        self._max_payload = 0
        self._ids = itertools.count(1)
        self._streams: dict[int, tuple[asyncio.Task[None], asyncio.Event]] = {}

    def receive(self, header: Header, payload: bytes) -> None:
        if header.command == b"CNXN":
            self._max_payload = min(header.arg1, MAX_PAYLOAD)
            self._send(b"CNXN", VERSION, MAX_PAYLOAD, self._banner)
        elif not self._max_payload:
            raise ProtocolError(f"{header.command!r} came before the handshake")
        elif header.command == b"OPEN":
            self._open(header.arg0, payload.partition(b"\0")[0].decode(errors="replace"))
        elif stream := self._streams.get(header.arg1):
            task, acknowledged = stream
            if header.command == b"OKAY":
                acknowledged.set()
            elif header.command == b"WRTE":
                self._send(b"OKAY", header.arg1, header.arg0)
            elif header.command == b"CLSE":
                task.cancel()

    def drop(self) -> None:
        self._writer.transport.abort()
        for task, _ in self._streams.values():
            task.cancel()

    def _open(self, theirs: int, name: str) -> None:
        service = self._find_service(name)
        if service is None:
            self._send(b"CLSE", 0, theirs)
            return
        ours = next(self._ids)
        acknowledged = asyncio.Event()

        async def write(data: bytes) -> None:
            view = memoryview(data)
            for start in range(0, len(view), self._max_payload):
                acknowledged.clear()
                self._send(b"WRTE", ours, theirs, view[start : start + self._max_payload])
                await acknowledged.wait()

        def close(task: asyncio.Task[None]) -> None:
            del self._streams[ours]
            self._send(b"CLSE", ours, theirs)
            if not task.cancelled() and task.exception():
                _log.error("the service %r failed", name, exc_info=task.exception())

        self._send(b"OKAY", ours, theirs)
        task = asyncio.ensure_future(service(write))
        task.add_done_callback(close)
        self._streams[ours] = task, acknowledged

    def _send(
        self, command: bytes, arg0: int, arg1: int, payload: bytes | memoryview = b""
    ) -> None:
        if not self._writer.is_closing():
            self._writer.write(Header(command, arg0, arg1, len(payload)).pack() + payload)
