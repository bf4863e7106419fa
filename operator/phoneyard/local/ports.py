"""Ports on loopback."""

import random
import socket
from collections.abc import Iterable, Mapping
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException

from phoneyard.local.errors import ClusterError
from phoneyard.proto.network import LOOPBACK

# Below the range from which Linux gives ports to outgoing connections, one of which could
# otherwise take the port of a server that is down.
_RANGE = range(20_000, 32_768)
_reservations: list[socket.socket] = []


def reserve_ports(
    names: Iterable[str], earlier: Mapping[str, int] = {}, avoid: Iterable[int] = ()
) -> dict[str, int]:
    """A free port for each name: its earlier one, if that is free.

    A pod may bind its port a minute later, and another cluster may be choosing in that minute. So
    until this process ends, nobody else is given these as fresh ports.
    """
    taken = {*earlier.values(), *avoid}
    # Not the shared generator, which a seed would make choose alike in two processes.
    shuffled = random.Random().sample(_RANGE, len(_RANGE))
    fresh = (port for port in shuffled if port not in taken)
    chosen = {}
    for name in names:
        if name in earlier and _reserve(earlier[name], used_before=True):
            chosen[name] = earlier[name]
        elif port := next(filter(_reserve, fresh), None):
            chosen[name] = port
        else:
            raise ClusterError(f"no port from {_RANGE.start} to {_RANGE.stop - 1} is free")
    return chosen


def _reserve(port: int, used_before: bool = False) -> bool:
    """A bound socket that does not listen yields to a bind with SO_REUSEADDR, which every server
    sets, and refuses one without. So do the closed connections of a port that was used before."""
    reservation = socket.socket()
    reservation.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, used_before)
    try:
        reservation.bind((LOOPBACK, port))
    except OSError:
        reservation.close()
        return False
    reservation.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, True)
    _reservations.append(reservation)
    return True


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        probe.settimeout(2)
        return probe.connect_ex((LOOPBACK, port)) == 0


def answers(link: HTTPConnection, path: str) -> bool:
    with closing(link), suppress(OSError, HTTPException):
        link.request("GET", path)
        return link.getresponse().status == 200
    return False


def is_free(port: int) -> bool:
    try:
        socket.create_server((LOOPBACK, port)).close()
    except OSError:
        return False
    return True
