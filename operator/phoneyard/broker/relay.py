"""Passes calls on to hosts, for clients that cannot dial them.

It asks for no identity. The host checks the ticket, as it does in a direct call, and only a host
that has registered, and shows the certificate that it registered, is ever sent one.
"""

import asyncio
import functools
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import contextmanager
from typing import Any

import grpc
from google.protobuf.descriptor import MethodDescriptor
from google.protobuf.message_factory import GetMessageClass

from phoneyard.broker.farm import Farm
from phoneyard.broker.link import Link
from phoneyard.errors import InvalidRequest, PhoneLost, Unreachable
from phoneyard.proto import lease_pb2, lease_pb2_grpc, phone_pb2
from phoneyard.proto.errors import from_status
from phoneyard.proto.limits import CALL_TIMEOUT
from phoneyard.proto.network import HOST_NAME, dial
from phoneyard.proto.streams import send
from phoneyard.server import Context, answering, first_message, rpc

MAX_HOSTS = 1024
REJOIN_SECONDS = 2.0
"""How long a call waits for a host whose connection to the broker has broken."""
_REJOIN_POLL = 0.25
_MAX_REJOINS = 512
_PHONE_SERVICE = phone_pb2.DESCRIPTOR.services_by_name["PhoneService"]


class Relay(lease_pb2_grpc.GrantServiceServicer):
    def __init__(self, farm: Farm) -> None:
        self._farm = farm
        self._rejoins = asyncio.Semaphore(_MAX_REJOINS)
        self._channels: dict[Link, tuple[grpc.aio.Channel, asyncio.Task[None]]] = {}

    def add_to(self, server: grpc.aio.Server) -> None:
        lease_pb2_grpc.add_GrantServiceServicer_to_server(self, server)
        handlers = {method.name: self._handler(method) for method in _PHONE_SERVICE.methods}
        server.add_generic_rpc_handlers(
            [grpc.method_handlers_generic_handler(_PHONE_SERVICE.full_name, handlers)]
        )

    @rpc
    async def Renew(
        self, request: lease_pb2.RenewRequest, context: Context
    ) -> lease_pb2.RenewResponse:
        parts = await self._at_each_host("Renew", request, context)
        responses = [lease_pb2.RenewResponse.FromString(part) for part in parts]
        return lease_pb2.RenewResponse(
            ttl=min(
                (each.ttl for each in responses), key=lambda t: t.ToNanoseconds(), default=None
            ),
            notices=[notice for each in responses for notice in each.notices],
        )

    @rpc
    async def Release(
        self, request: lease_pb2.ReleaseRequest, context: Context
    ) -> lease_pb2.ReleaseResponse:
        await self._at_each_host("Release", request, context)
        return lease_pb2.ReleaseResponse()

    async def _at_each_host(self, method: str, request: Any, context: Context) -> list[bytes]:
        """A host that fails does not keep the call from the others."""
        tickets = defaultdict(list)
        for ticket in request.tickets:
            tickets[ticket.host_id].append(ticket)
        if len(tickets) > MAX_HOSTS:
            raise InvalidRequest(f"one relayed call is for at most {MAX_HOSTS} hosts")
        path = f"/phoneyard.v1.GrantService/{method}"
        calls = [
            self._call(id, path, type(request)(tickets=tickets[id]), context) for id in tickets
        ]
        answers = []
        for answer in await asyncio.gather(*calls, return_exceptions=True):
            if isinstance(answer, BaseException):
                raise answer
            answers.append(answer)
        return answers

    def _handler(self, method: MethodDescriptor) -> "grpc.RpcMethodHandler[Any, Any]":
        """Requests are parsed for their ticket. Responses pass as they are."""
        path = f"/{_PHONE_SERVICE.full_name}/{method.name}"
        parse: Callable[[bytes], Any] = GetMessageClass(method.input_type).FromString

        async def call(_: None, request: Any, context: Context) -> bytes:
            return await self._call(request.ticket.host_id, path, request, context)

        async def stream(_: object, context: Context) -> AsyncIterator[bytes]:
            async with answering(context):
                first = await first_message(context)
                link = await self._link(first.ticket.host_id)
                onward: Any = self._channel(link).stream_stream(path)()
                sending = asyncio.create_task(_send(first, context, onward))
                try:
                    with _calling(link):
                        async for response in onward:
                            yield response
                finally:
                    sending.cancel()
                    onward.cancel()

        if method.client_streaming:
            return grpc.stream_stream_rpc_method_handler(stream, parse)
        call.__name__ = method.name
        return grpc.unary_unary_rpc_method_handler(functools.partial(rpc(call), None), parse)

    async def _call(self, host_id: str, path: str, request: Any, context: Context) -> bytes:
        link = await self._link(host_id)
        timeout = min(context.time_remaining() or CALL_TIMEOUT, CALL_TIMEOUT)
        call: Any = self._channel(link).unary_unary(path)
        with _calling(link):
            response: bytes = await call(request.SerializeToString(), timeout=timeout)
            return response

    async def _link(self, host_id: str) -> Link:
        if host_id not in self._farm.links:
            # Anyone can make up a host's id. A client that is turned away here tries again.
            if self._rejoins.locked():
                raise Unreachable("too many relayed calls are waiting for their hosts")
            async with self._rejoins:
                await self._wait_for(host_id)
        return self._farm.links[host_id]

    async def _wait_for(self, host_id: str) -> None:
        await self._farm.settled()
        deadline = asyncio.get_running_loop().time() + REJOIN_SECONDS
        while host_id not in self._farm.links:
            if asyncio.get_running_loop().time() >= deadline:
                raise PhoneLost("the phone's host is not registered with the broker")
            await asyncio.sleep(_REJOIN_POLL)

    def _channel(self, link: Link) -> grpc.aio.Channel:
        if link not in self._channels:
            certificate = link.host.certificate.encode()
            channel = dial(grpc.aio.secure_channel, link.host.address, certificate, HOST_NAME)
            self._channels[link] = channel, asyncio.create_task(self._close_after(link, channel))
        return self._channels[link][0]

    async def _close_after(self, link: Link, channel: grpc.aio.Channel) -> None:
        async with channel:
            await link.closed.wait()
            del self._channels[link]


@contextmanager
def _calling(link: Link) -> Iterator[None]:
    try:
        yield
    except grpc.RpcError as error:
        raise from_status(error, f"host {link.name}") from None
    except asyncio.CancelledError:
        # Closing a channel cancels its calls, which looks like the caller hanging up.
        if link.closed.is_set() and not _current_task_is_cancelled():
            raise Unreachable(f"host {link.name} has left the broker") from None
        raise


def _current_task_is_cancelled() -> bool:
    task = asyncio.current_task()
    return task is None or task.cancelling() > 0


async def _send(first: Any, context: Context, onward: Any) -> None:
    request = first
    while request is not grpc.aio.EOF:
        if not await send(onward, request):
            return
        request = await context.read()
    await onward.done_writing()
