"""One of a leased phone's adb streams."""

import asyncio
from contextlib import suppress
from typing import Any, Self

import grpc

from phoneyard.client.route import Route
from phoneyard.client.transport import Transport
from phoneyard.errors import PhoneLost, PhoneyardError, Unreachable
from phoneyard.proto import phone_pb2
from phoneyard.proto.errors import from_status
from phoneyard.proto.network import MIB
from phoneyard.proto.streams import send

OPEN_TIMEOUT = 30.0
CLOSE_TIMEOUT = 10.0


class RemoteStream:
    """An `AdbStream`. Only opening and closing have deadlines: the lease is that of the rest."""

    def __init__(self, call: Any, address: str) -> None:
        self._call = call
        self._address = address
        self._received: asyncio.Queue[bytes | PhoneyardError] = asyncio.Queue(1)
        self._writing = asyncio.Lock()
        self._closing = False
        self._receiving = asyncio.create_task(self._receive())

    @classmethod
    async def open(cls, transport: Transport, route: Route, first: phone_pb2.AdbRequest) -> Self:
        endpoint = await route.endpoint(transport)
        call = transport.stub(endpoint, phone_pb2.AdbResponse)()
        try:
            async with asyncio.timeout(OPEN_TIMEOUT):
                await send(call, first)
                await call.read()
        except (grpc.RpcError, TimeoutError) as failure:
            error: PhoneyardError = Unreachable(f"{endpoint.address} does not answer")
            if isinstance(failure, grpc.RpcError):
                error = from_status(failure, endpoint.address)
            if isinstance(error, Unreachable):
                route.doubt()
            raise error from None
        return cls(call, endpoint.address)

    async def read(self) -> bytes:
        """Raises `LeaseLost` or `PhoneLost` when that is why the stream has ended."""
        received = await self._received.get()
        if not received or isinstance(received, PhoneyardError):
            self._received.put_nowait(received)
        if isinstance(received, PhoneyardError):
            raise received
        return received

    async def write(self, data: bytes) -> None:
        async with self._writing:
            for start in range(0, len(data), MIB):
                await send(self._call, phone_pb2.AdbRequest(data=data[start : start + MIB]))

    async def close(self) -> None:
        """The host ends the call once it has passed on all that was written."""
        self._closing = True
        self._discard()
        try:
            with suppress(TimeoutError, grpc.RpcError):
                async with asyncio.timeout(CLOSE_TIMEOUT), self._writing:
                    await self._call.done_writing()
                    await asyncio.wait([self._receiving])
        finally:
            self._call.cancel()
            self._receiving.cancel()
            self._discard()
            self._received.put_nowait(b"")

    async def _receive(self) -> None:
        end: bytes | PhoneyardError = b""
        try:
            while (response := await self._call.read()) is not grpc.aio.EOF:
                if not self._closing:
                    await self._received.put(response.data)
        except grpc.RpcError as failure:
            error = from_status(failure, self._address)
            end = PhoneLost(str(error)) if isinstance(error, Unreachable) else error
        except asyncio.CancelledError:
            # gRPC's word for a call that was cancelled on this side, as when the client closes.
            if self._receiving.cancelling():
                raise
        if not self._closing:
            await self._received.put(end)

    def _discard(self) -> None:
        if self._received.full():
            self._received.get_nowait()
