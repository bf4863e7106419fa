"""The two ways to wait for the network: on an event loop, or by blocking the thread."""

import asyncio
import functools
import os
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Coroutine, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar, cast

import grpc
from google.protobuf.message import Message

from phoneyard.errors import LeaseLost
from phoneyard.proto import lease_pb2, phone_pb2
from phoneyard.proto.errors import from_status
from phoneyard.proto.network import CHANNEL_OPTIONS

T = TypeVar("T")
Response = TypeVar("Response", bound=Message)

_METHODS = {
    method.output_type.name: method
    for file in (lease_pb2.DESCRIPTOR, phone_pb2.DESCRIPTOR)
    for service in file.services_by_name.values()
    for method in service.methods
}


class Transport(ABC):
    def __init__(self, open_channel: Callable[..., Any]) -> None:
        self._open_channel = open_channel
        self._channels: dict[str, Any] = {}
        self._stubs: dict[tuple[str, type[Message]], tuple[Any, bool]] = {}

    async def call(
        self, address: str, request: Message, response: type[Response], timeout: float
    ) -> Response:
        """Call the method that answers with `response`. Of a stream, return the last message."""
        stub, streams = self._stubs.get((address, response)) or self._stub(address, response)
        try:
            return cast(Response, await self._finish(stub(request, timeout=timeout), streams))
        except grpc.RpcError as error:
            raise from_status(error, address) from None

    def _stub(self, address: str, response: type[Message]) -> tuple[Any, bool]:
        if address not in self._channels:
            self._channels[address] = self._open_channel(address, options=CHANNEL_OPTIONS)
        channel, method = self._channels[address], _METHODS[response.__name__]
        stub = (channel.unary_stream if method.server_streaming else channel.unary_unary)(
            f"/{method.containing_service.full_name}/{method.name}",
            request_serializer=lambda request: request.SerializeToString(),
            response_deserializer=response.FromString,
        )
        return self._stubs.setdefault((address, response), (stub, method.server_streaming))

    @abstractmethod
    async def _finish(self, call: Any, streams: bool) -> Any: ...

    @abstractmethod
    async def sleep(self, seconds: float) -> None: ...

    @abstractmethod
    async def gather(self, work: Sequence[Coroutine[Any, Any, T]]) -> list[T]: ...

    @abstractmethod
    async def close(self) -> None: ...


class AsyncTransport(Transport):
    def __init__(self) -> None:
        super().__init__(grpc.aio.insecure_channel)
        self._closed = False

    def _stub(self, address: str, response: type[Message]) -> tuple[Any, bool]:
        if self._closed:
            raise LeaseLost("the client is closed, which released its leases")
        return super()._stub(address, response)

    async def _finish(self, call: Any, streams: bool) -> Any:
        return [message async for message in call][-1] if streams else await call

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)

    async def gather(self, work: Sequence[Coroutine[Any, Any, T]]) -> list[T]:
        return await asyncio.gather(*work)

    async def close(self) -> None:
        self._closed = True
        self._stubs.clear()
        while self._channels:
            await self._channels.popitem()[1].close()


class BlockingTransport(Transport):
    """Its coroutines never suspend, so `run` finishes them without an event loop."""

    def __init__(self) -> None:
        super().__init__(grpc.insecure_channel)

    async def _finish(self, call: Any, streams: bool) -> Any:
        if not streams:
            return call
        try:
            return list(call)[-1]
        finally:
            call.cancel()  # After Ctrl-C, this takes the request out of the broker's queue.

    async def sleep(self, seconds: float) -> None:
        time.sleep(seconds)  # noqa: ASYNC251

    async def gather(self, work: Sequence[Coroutine[Any, Any, T]]) -> list[T]:
        if len(work) <= 1:
            return [await each for each in work]
        with ThreadPoolExecutor(len(work)) as threads:
            return list(threads.map(run, work))

    async def close(self) -> None:
        """The channels stay open, because the whole process shares them."""


def blocking_transport() -> BlockingTransport:
    # A forked child must not use its parent's channels.
    return _transport_of(os.getpid())


@functools.cache
def _transport_of(pid: int) -> BlockingTransport:
    return BlockingTransport()


def run(work: Coroutine[Any, Any, T]) -> T:
    """Finish a coroutine that waits only on a `BlockingTransport`."""
    try:
        work.send(None)
    except StopIteration as finished:
        return cast(T, finished.value)
    raise AssertionError("a blocking call suspended")
