"""Addresses, channel settings, and the one way to start a server."""

import asyncio
import signal
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

import grpc
from grpc_health.v1 import health, health_pb2_grpc

from phoneyard.errors import InvalidRequest, PhoneyardError

_MIB = 1024 * 1024
# A peer that vanishes without closing its socket is noticed by its silence.
_KEEPALIVE = (
    ("grpc.keepalive_time_ms", 15_000),
    ("grpc.keepalive_timeout_ms", 20_000),
    ("grpc.http2.ping_timeout_ms", 20_000),
    ("grpc.http2.max_pings_without_data", 0),
)
CHANNEL_OPTIONS = (
    *_KEEPALIVE,
    ("grpc.max_receive_message_length", 128 * _MIB),
    ("grpc.initial_reconnect_backoff_ms", 100),
    ("grpc.max_reconnect_backoff_ms", 1000),
    ("grpc.dns_min_time_between_resolutions_ms", 1000),
    ("grpc.use_local_subchannel_pool", 1),
    # Hosts advertise addresses inside the cluster, which a web proxy cannot reach.
    ("grpc.enable_http_proxy", 0),
)
_SERVER_OPTIONS = (
    *_KEEPALIVE,
    ("grpc.http2.min_ping_interval_without_data_ms", 5000),
    ("grpc.max_receive_message_length", 8 * _MIB),
    # With the defaults, a burst of a few thousand calls is partly cancelled.
    ("grpc.server.max_pending_requests", 32_768),
    ("grpc.server.max_pending_requests_hard_limit", 32_768),
    # Otherwise a second server on the same port would silently take half of the connections.
    ("grpc.so_reuseport", 0),
)
_STOP_GRACE = 1.0


def split_address(address: str) -> tuple[str, int]:
    host, _, port = address.rpartition(":")
    if not host or "/" in host or not port.isdecimal() or int(port) > 65535:
        raise InvalidRequest(f"an address has the form host:port, not {address!r}")
    return host.strip("[]"), int(port)


def join_address(host: str, port: int) -> str:
    return f"[{host.strip('[]')}]:{port}" if ":" in host else f"{host}:{port}"


@asynccontextmanager
async def serving(
    listen: str, add_services: Callable[[grpc.aio.Server], None]
) -> AsyncIterator[int]:
    """Serve, with the standard health service, and yield the port that was bound."""
    split_address(listen)
    server = grpc.aio.server(options=_SERVER_OPTIONS)
    add_services(server)
    checks = health.aio.HealthServicer()
    health_pb2_grpc.add_HealthServicer_to_server(checks, server)
    try:
        port = server.add_insecure_port(listen)
    except RuntimeError:
        raise PhoneyardError(f"cannot listen on {listen}: in use, or not this machine's") from None
    await server.start()
    try:
        yield port
    finally:
        await checks.enter_graceful_shutdown()
        await server.stop(_STOP_GRACE)


def termination() -> asyncio.Event:
    """An event that SIGTERM and SIGINT set, in place of ending the process."""
    event = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(number, event.set)
    return event
