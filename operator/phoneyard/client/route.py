"""The way to a host: straight there where that works, and through the broker's relay where not."""

import functools
import time
from typing import Any

from google.protobuf.message import Message
from grpc_health.v1 import health_pb2

from phoneyard.access import Endpoint
from phoneyard.client.transport import Response, Transport
from phoneyard.errors import Unreachable

PROBE_TIMEOUT = 2.0
"""A pod's address may swallow packets from outside, and a grant must be activated in 10 s."""
REPROBE_SECONDS = 60.0
_DIRECT_PATIENCE = 3.0
_RELAY_PATIENCE = 30.0
"""Long enough for a broker to restart. A grant that is not renewed expires about then."""


class Route:
    """A process has one to each host. `relay` is the client's: always, never or where needed."""

    def __init__(self, host: Endpoint, broker: Endpoint, relay: bool | None) -> None:
        self.host, self._broker, self._relay = host, broker, relay
        self._chosen: Endpoint | None = None
        self._chosen_at = 0.0

    def __reduce__(self) -> tuple[Any, ...]:
        return route_to, (self.host, self._broker, self._relay)

    @property
    def relayed(self) -> bool:
        return self._chosen is self._broker

    @property
    def patience(self) -> float:
        """How long to go on trying. With the relay, it is the broker that says a host is gone."""
        return _DIRECT_PATIENCE if self._relay is False else _RELAY_PATIENCE

    async def call(
        self, transport: Transport, request: Message, response: type[Response], timeout: float
    ) -> Response:
        endpoint = await self.endpoint(transport)
        try:
            return await transport.call(endpoint, request, response, timeout)
        except Unreachable:
            self.doubt()
            raise

    async def endpoint(self, transport: Transport) -> Endpoint:
        return self._chosen or await self._choose(transport)

    def doubt(self) -> None:
        self._chosen = None

    async def reconsider(self, transport: Transport) -> None:
        """A host that was only slow to answer once should not be relayed to for ever."""
        if self.relayed and time.monotonic() - self._chosen_at > REPROBE_SECONDS:
            await self._choose(transport)

    async def _choose(self, transport: Transport) -> Endpoint:
        chosen = self._broker if self._relay else self.host
        if self._relay is None:
            request, response = health_pb2.HealthCheckRequest(), health_pb2.HealthCheckResponse
            try:
                await transport.call(self.host, request, response, PROBE_TIMEOUT)
            except Unreachable:
                chosen = self._broker
        self._chosen, self._chosen_at = chosen, time.monotonic()
        return chosen


@functools.lru_cache(maxsize=4096)
def route_to(host: Endpoint, broker: Endpoint, relay: bool | None) -> Route:
    return Route(host, broker, relay)
