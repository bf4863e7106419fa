"""The one way to start a gRPC server, and to hear that it should stop."""

import asyncio
import signal
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from typing import Any

import grpc
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from phoneyard.errors import PhoneyardError
from phoneyard.proto.network import KEEPALIVE, MIB, split_address
from phoneyard.server.identity import Identity

_OPTIONS = (
    *KEEPALIVE,
    ("grpc.http2.min_ping_interval_without_data_ms", 5000),
    ("grpc.max_receive_message_length", 8 * MIB),
    # By default headers over 8 KiB are refused at random, and a token may be twice that long.
    ("grpc.max_metadata_size", 32 * 1024),
    # With the defaults, a burst of a few thousand calls is partly cancelled.
    ("grpc.server.max_pending_requests", 32_768),
    ("grpc.server.max_pending_requests_hard_limit", 32_768),
    # Otherwise a second server on the same port would silently take half of the connections.
    ("grpc.so_reuseport", 0),
)
_STOP_GRACE = 1.0


@asynccontextmanager
async def serving(
    listen: str,
    identity: Identity | Callable[[], Identity],
    services: Sequence[str],
    add_services: Callable[[grpc.aio.Server], None],
) -> AsyncIterator[int]:
    """Serve over TLS, with health and reflection, and yield the port that was bound.

    `services` are the names, in `phoneyard.v1`, of those that `add_services` adds. An
    `identity` that is a function is asked for each new connection, on one of gRPC's threads.
    """
    split_address(listen)
    server = grpc.aio.server(options=_OPTIONS)
    add_services(server)
    names = [f"phoneyard.v1.{name}" for name in services]
    checks = health.aio.HealthServicer()
    for name in names:
        await checks.set(name, health_pb2.HealthCheckResponse.SERVING)
    health_pb2_grpc.add_HealthServicer_to_server(checks, server)
    reflection.enable_server_reflection(
        [*names, health.SERVICE_NAME, reflection.SERVICE_NAME], server
    )
    try:
        port = server.add_secure_port(listen, _credentials(identity))
    except RuntimeError:
        raise PhoneyardError(f"cannot listen on {listen}: in use, or not this machine's") from None
    await server.start()
    try:
        yield port
    finally:
        await checks.enter_graceful_shutdown()
        await server.stop(_STOP_GRACE)


def _credentials(identity: Identity | Callable[[], Identity]) -> grpc.ServerCredentials:
    if isinstance(identity, Identity):
        return grpc.ssl_server_credentials([(identity.key, identity.certificate)])
    served = None

    def renewal() -> Any:  # gRPC's stubs do not know that None keeps the last certificate.
        nonlocal served
        if (present := identity()) == served:
            return None
        served = present
        return grpc.ssl_server_certificate_configuration([(present.key, present.certificate)])

    return grpc.dynamic_ssl_server_credentials(renewal(), renewal)


def termination() -> asyncio.Event:
    """An event that SIGTERM and SIGINT set, in place of ending the process."""
    event = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(number, event.set)
    return event
