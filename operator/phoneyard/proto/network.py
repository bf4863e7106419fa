"""Addresses, and the one way to open a channel."""

from collections.abc import Callable
from typing import Any, TypeVar

import grpc

from phoneyard.errors import InvalidRequest

LOOPBACK = "127.0.0.1"
HOST_NAME = "phoneyard-host"
"""The name in every host's certificate. Hosts are told apart by the certificate itself."""
MIB = 1024 * 1024
# A peer that vanishes without closing its socket is noticed by its silence.
KEEPALIVE = (
    ("grpc.keepalive_time_ms", 15_000),
    ("grpc.keepalive_timeout_ms", 20_000),
    ("grpc.http2.ping_timeout_ms", 20_000),
    ("grpc.http2.max_pings_without_data", 0),
)
_OPTIONS = (
    *KEEPALIVE,
    ("grpc.max_receive_message_length", 128 * MIB),
    ("grpc.initial_reconnect_backoff_ms", 100),
    ("grpc.max_reconnect_backoff_ms", 1000),
    ("grpc.dns_min_time_between_resolutions_ms", 1000),
    ("grpc.use_local_subchannel_pool", 1),
    # Hosts advertise addresses inside the cluster, which a web proxy cannot reach.
    ("grpc.enable_http_proxy", 0),
)

Channel = TypeVar("Channel")


def dial(
    secure_channel: Callable[[str, grpc.ChannelCredentials, Any], Channel],
    address: str,
    authority: bytes,
    name: str,
) -> Channel:
    """Open a channel to a server whose certificate is for `name`, whatever its address."""
    options = (*_OPTIONS, ("grpc.ssl_target_name_override", name))
    # With its scheme spelled out, an address such as unix:80 is a host and a port like any other.
    return secure_channel(f"dns:///{address}", grpc.ssl_channel_credentials(authority), options)


def split_address(address: str) -> tuple[str, int]:
    host, _, port = address.rpartition(":")
    if not host or "/" in host or not port.isdecimal() or int(port) > 65535:
        raise InvalidRequest(f"an address has the form host:port, not {address!r}")
    return host.strip("[]"), int(port)


def join_address(host: str, port: int) -> str:
    return f"[{host.strip('[]')}]:{port}" if ":" in host else f"{host}:{port}"
