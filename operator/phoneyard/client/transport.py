"""The two ways to wait for the network: on an event loop, or by blocking the thread."""

import asyncio
import functools
import os
import time
from abc import ABC, abstractmethod
from collections.abc import AsyncGenerator, Callable, Coroutine, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar, cast

import grpc
from google.protobuf.message import Message
from grpc_health.v1 import health_pb2

from phoneyard.access import Endpoint
from phoneyard.errors import LeaseLost, Unreachable
from phoneyard.proto import lease_pb2, phone_pb2
from phoneyard.proto.errors import from_status
from phoneyard.proto.network import dial

T = TypeVar("T")
Response = TypeVar("Response", bound=Message)

_FILES: tuple[Any, ...] = lease_pb2.DESCRIPTOR, phone_pb2.DESCRIPTOR, health_pb2.DESCRIPTOR
# In reverse, because the health service's Watch answers with the same message as its Check.
_METHODS = {
    method.output_type.name: method
    for file in _FILES
    for service in file.services_by_name.values()
    for method in reversed(service.methods)
}


class Transport(ABC):
    """A method is named by the type of its response."""

    def __init__(self, secure_channel: Callable[..., Any]) -> None:
        self._secure_channel = secure_channel
        self._channels: dict[Endpoint, Any] = {}
        self._stubs: dict[tuple[Endpoint, type[Message]], Any] = {}

    async def call(
        self,
        endpoint: Endpoint,
        request: Message,
        response: type[Response],
        timeout: float,
        token: str | None = None,
    ) -> Response:
        stub = self.stub(endpoint, response)
        try:
            call = stub(request, timeout=timeout, metadata=_metadata(token))
            return cast(Response, await self._finish(call))
        except grpc.RpcError as error:
            raise from_status(error, endpoint.address) from None

    async def stream(
        self,
        endpoint: Endpoint,
        request: Message,
        response: type[Response],
        timeout: float,
        token: str,
        calls: set[Any],
    ) -> AsyncGenerator[Response]:
        """The call is in `calls` while it lasts. Cancelling it there raises `Unreachable`."""
        call = self.stub(endpoint, response)(request, timeout=timeout, metadata=_metadata(token))
        calls.add(call)
        try:
            while (message := await self._read(call)) is not None:
                yield message
        except grpc.RpcError as error:
            raise from_status(error, endpoint.address) from None
        finally:
            calls.discard(call)
            call.cancel()  # After Ctrl-C, this takes a request out of the broker's queue.

    def stub(self, endpoint: Endpoint, response: type[Message]) -> Any:
        if stub := self._stubs.get((endpoint, response)):
            return stub
        if endpoint not in self._channels:
            self._channels[endpoint] = dial(
                self._secure_channel, endpoint.address, endpoint.authority, endpoint.name
            )
        method = _METHODS[response.__name__]
        sides = method.client_streaming, method.server_streaming
        kind = "_".join("stream" if streams else "unary" for streams in sides)
        stub = getattr(self._channels[endpoint], kind)(
            f"/{method.containing_service.full_name}/{method.name}",
            request_serializer=lambda request: request.SerializeToString(),
            response_deserializer=response.FromString,
        )
        return self._stubs.setdefault((endpoint, response), stub)

    @abstractmethod
    async def _finish(self, call: Any) -> Any: ...

    @abstractmethod
    async def _read(self, call: Any) -> Any:
        """A stream's next message, or None at its end."""

    @abstractmethod
    async def wait_for(self, blocking: Callable[[], T]) -> T: ...

    @abstractmethod
    async def sleep(self, seconds: float) -> None: ...

    @abstractmethod
    async def gather(self, work: Sequence[Coroutine[Any, Any, T]]) -> list[T]: ...

    @abstractmethod
    async def close(self) -> None: ...


class AsyncTransport(Transport):
    def __init__(self) -> None:
        super().__init__(grpc.aio.secure_channel)
        self._closed = False

    def stub(self, endpoint: Endpoint, response: type[Message]) -> Any:
        if self._closed:
            raise LeaseLost("the client is closed, which released its leases")
        return super().stub(endpoint, response)

    async def _finish(self, call: Any) -> Any:
        return await call

    async def _read(self, call: Any) -> Any:
        try:
            message = await call.read()
        except asyncio.CancelledError:
            # gRPC's word for a call that was cancelled on this side, too.
            if (task := asyncio.current_task()) and task.cancelling():
                raise
            raise Unreachable("the call was cancelled") from None
        return None if message is grpc.aio.EOF else message

    async def wait_for(self, blocking: Callable[[], T]) -> T:
        return await asyncio.to_thread(blocking)

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)

    async def gather(self, work: Sequence[Coroutine[Any, Any, T]]) -> list[T]:
        return [await work[0]] if len(work) == 1 else await asyncio.gather(*work)

    async def close(self) -> None:
        self._closed = True
        self._stubs.clear()
        while self._channels:
            await self._channels.popitem()[1].close()


class BlockingTransport(Transport):
    """Its coroutines never suspend, so `run` finishes them without an event loop."""

    def __init__(self) -> None:
        super().__init__(grpc.secure_channel)

    async def _finish(self, call: Any) -> Any:
        return call

    async def _read(self, call: Any) -> Any:
        return next(call, None)

    async def wait_for(self, blocking: Callable[[], T]) -> T:
        return blocking()

    async def sleep(self, seconds: float) -> None:
        time.sleep(seconds)  # noqa: ASYNC251

    async def gather(self, work: Sequence[Coroutine[Any, Any, T]]) -> list[T]:
        if len(work) <= 1:
            return [await each for each in work]
        with ThreadPoolExecutor(len(work)) as threads:
            return list(threads.map(run, work))

    async def close(self) -> None:
        """The channels stay open, because the whole process shares them."""


def _metadata(token: str | None) -> tuple[tuple[str, str]] | None:
    return (("authorization", f"Bearer {token}"),) if token else None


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
