"""A stream to one of a phone's services, through an adb server."""

import asyncio
import socket
import struct
from contextlib import suppress
from typing import Self

from phoneyard.adb.wire import MAX_PAYLOAD, read_length
from phoneyard.errors import PhoneLost, Unsupported
from phoneyard.proto.network import LOOPBACK

LINGER = 2.0
"""How long a phone has to take the rest of its input, when the stream is closed."""


class ServerStream:
    """An `AdbStream`.

    It uses a bare socket because asyncio's streams throw unread output away when a write fails,
    which it does whenever a command ends without reading all of its input.
    """

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._reading = asyncio.Lock()
        self._writing = asyncio.Lock()
        self._socket = socket.socket()
        self._socket.setblocking(False)
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        # Reset on close, or the kernel would go on delivering input afterwards.
        self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))

    @classmethod
    async def open(cls, port: int, transport_id: int, service: str) -> Self:
        stream = cls()
        try:
            await stream._loop.sock_connect(stream._socket, (LOOPBACK, port))
            refusal = await stream._request(f"host:transport-id:{transport_id}")
            refusal = refusal or await stream._request(service)
            # The server has this one word for every refusal that comes from the phone.
            if refusal == "closed":
                raise Unsupported(f"the phone refused the adb service {service[:60]!r}")
            if refusal:
                raise PhoneLost(f"the phone stopped answering: {refusal}")
        except BaseException:
            stream._socket.close()
            raise
        return stream

    async def read(self) -> bytes:
        async with self._reading:
            with suppress(OSError):
                return await self._loop.sock_recv(self._socket, MAX_PAYLOAD)
        return b""

    async def write(self, data: bytes) -> None:
        async with self._writing:
            with suppress(OSError):
                await self._loop.sock_sendall(self._socket, data)

    async def close(self) -> None:
        try:
            # The server hangs up once it has passed everything on, ahead of any later command.
            with suppress(OSError):
                self._socket.shutdown(socket.SHUT_WR)
                async with asyncio.timeout(LINGER):
                    while await self.read():
                        pass
        finally:
            # A call that still waits on the socket has to be woken, and to leave, before it closes.
            with suppress(OSError):
                self._socket.shutdown(socket.SHUT_RDWR)
            async with self._reading, self._writing:
                self._socket.close()

    async def _request(self, text: str) -> str:
        """Return why the server refused, if it did."""
        request = text.encode()
        await self.write(b"%04x%b" % (len(request), request))
        if await self._read_exactly(4) == b"OKAY":
            return ""
        length = read_length(await self._read_exactly(4))
        return (await self._read_exactly(length)).decode(errors="replace")

    async def _read_exactly(self, length: int) -> bytes:
        data = b""
        while len(data) < length:
            if not (more := await self._loop.sock_recv(self._socket, length - len(data))):
                raise EOFError("the connection closed")
            data += more
        return data
