"""Calls to the broker, in the caller's name."""

import os
from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import Any

from google.protobuf.message import Message

from phoneyard.access import Endpoint, Login
from phoneyard.client.route import Route, route_to
from phoneyard.client.transport import Response, Transport
from phoneyard.errors import NotAuthenticated, PhoneyardError, Unreachable
from phoneyard.proto import lease_pb2
from phoneyard.proto.network import HOST_NAME

RETRY_PAUSE = 0.25
_FROM_OUTSIDE = (
    ". That address works only inside the cluster. From outside, have the chart's"
    " broker.externalAddress set, or forward the broker's port and set PHONEYARD_BROKER"
)


class Broker:
    def __init__(self, login: Login, transport: Transport, relay: bool | None) -> None:
        self.transport = transport
        self._login = login
        self._relay = relay

    async def call(self, request: Message, response: type[Response], timeout: float) -> Response:
        endpoint, token = await self._credentials()
        try:
            return await self.transport.call(endpoint, request, response, timeout, token)
        except (NotAuthenticated, Unreachable) as error:
            raise self._failure(error, endpoint) from None

    async def stream(
        self, request: Message, response: type[Response], timeout: float, calls: set[Any]
    ) -> AsyncGenerator[Response]:
        endpoint, token = await self._credentials()
        self._endpoint = endpoint
        messages = self.transport.stream(endpoint, request, response, timeout, token, calls)
        try:
            async with aclosing(messages):
                async for message in messages:
                    yield message
        except (NotAuthenticated, Unreachable) as error:
            raise self._failure(error, endpoint) from None

    def route(self, host: lease_pb2.Host) -> Route:
        """To a host that a stream has named."""
        direct = Endpoint(host.address, host.certificate.encode(), HOST_NAME)
        return route_to(direct, self._endpoint, self._relay)

    async def _credentials(self) -> tuple[Endpoint, str]:
        return self._login.cached() or await self.transport.wait_for(self._login.fetch)

    def _failure(self, error: PhoneyardError, endpoint: Endpoint) -> PhoneyardError:
        self._login.forget()
        if not str(error).startswith(endpoint.address):
            return error
        inside = ".svc:" in endpoint.address and "KUBERNETES_SERVICE_HOST" not in os.environ
        return Unreachable(f"the broker at {error}{_FROM_OUTSIDE if inside else ''}")
