"""Follows the leases, through the end of each call and a broker's restart."""

import time
from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import replace

from phoneyard.client.broker import RETRY_PAUSE, Broker
from phoneyard.client.views import LeaseInfo
from phoneyard.errors import Unreachable
from phoneyard.proto import lease_pb2
from phoneyard.proto.limits import WATCH_SECONDS

PATIENCE = 60.0
_DEADLINE = WATCH_SECONDS + 30


async def watch(broker: Broker, namespace: str) -> AsyncGenerator[LeaseInfo]:
    """Raises `Unreachable` at once if the broker never answered, and later after a minute."""
    request = lease_pb2.WatchLeasesRequest(namespace=namespace)
    known: dict[tuple[str, str], LeaseInfo] = {}
    give_up: float | None = 0.0
    while True:
        news = broker.stream(request, lease_pb2.WatchLeasesResponse, _DEADLINE, set())
        whole = True
        try:
            async with aclosing(news):
                async for response in news:
                    told = {(i.namespace, i.id): i for i in map(LeaseInfo.decode, response.leases)}
                    if whole:
                        gone = known.keys() - told.keys()
                        told = {key: replace(known[key], phones=()) for key in gone} | told
                    whole, give_up = False, None
                    for key, lease in told.items():
                        before = known.pop(key, None)
                        if not lease.ended:
                            known[key] = lease
                        if before is None or before.phones != lease.phones:
                            yield lease
        except Unreachable:
            give_up = time.monotonic() + PATIENCE if give_up is None else give_up
            if time.monotonic() >= give_up:
                raise
            await broker.transport.sleep(RETRY_PAUSE)
