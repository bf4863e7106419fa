"""What the broker says of pools. One poll serves them all, and only while one of them asks."""

import asyncio
import logging
import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from phoneyard.api import API_VERSION, PhoneQuota
from phoneyard.client import AsyncClient, LeaseInfo, Waiting
from phoneyard.errors import PhoneyardError
from phoneyard.kube import Kube

POLL_SECONDS = 2.0
_POLL_TIMEOUT = 5.0

log = logging.getLogger(__name__)


class PoolName(NamedTuple):
    name: str
    namespace: str


@dataclass(slots=True)
class Usage:
    leased: dict[str, list[str]] = field(default_factory=dict)
    """By pod: the lease that holds each of its leased phones."""
    wanted: int = 0
    """Phones that requests wait for, as far as the namespace's quota would let them have them."""


def usage_of(
    leases: Iterable[LeaseInfo], queue: Sequence[Waiting], quotas: Iterable[PhoneQuota]
) -> Mapping[PoolName, Usage]:
    room: dict[str, float] = defaultdict(lambda: math.inf)
    for quota in quotas:
        if (limit := quota.spec.pool_phones) is not None:
            room[quota.metadata.namespace] = min(limit, room[quota.metadata.namespace])
    usages: dict[PoolName, Usage] = defaultdict(Usage)
    for lease in leases:
        if pool := _pool_of(lease):
            room[pool.namespace] -= len(lease.phones)
            for phone in lease.phones:
                # A pod numbers its phones after its own name.
                usages[pool].leased.setdefault(phone.rpartition("-")[0], []).append(lease.id)
    for request in sorted(queue, key=lambda each: (-each.priority, each.asked_at)):
        if (pool := _pool_of(request)) and request.minimum <= room[pool.namespace]:
            allowed = int(min(request.count, room[pool.namespace]))
            room[pool.namespace] -= allowed
            usages[pool].wanted += allowed
    return dict(usages)


def _pool_of(terms: LeaseInfo | Waiting) -> PoolName | None:
    return PoolName(terms.pool, terms.namespace) if terms.pool else None


class Usages:
    def __init__(self, kube: Kube, farm: AsyncClient, changed: Callable[[PoolName], None]) -> None:
        self._kube = kube
        self._farm = farm
        self._changed = changed
        self._asking: set[PoolName] = set()
        self._usages: Mapping[PoolName, Usage] | None = None
        self._failing = False
        self._hurry = asyncio.Event()
        self._next_poll = asyncio.Event()
        """Set at the end of a poll that has not begun yet."""
        self._polling: asyncio.Task[None] | None = None

    async def follow(self, pool: PoolName) -> Usage | None:
        """None while the broker does not answer. Each change is reported, until `forget`."""
        if pool not in self._asking:
            self._asking.add(pool)
            if self._polling is None or self._polling.done():
                self._polling = asyncio.create_task(self._poll())
            # It may be about to choose a pod, and a lease can be newer than the last poll.
            self._hurry.set()
            await self._next_poll.wait()
        return self._of(pool)

    def forget(self, pool: PoolName) -> None:
        self._asking.discard(pool)

    def close(self) -> None:
        if self._polling:
            self._polling.cancel()

    def _of(self, pool: PoolName) -> Usage | None:
        return None if self._usages is None else self._usages.get(pool, Usage())

    async def _poll(self) -> None:
        while self._asking:
            this_poll, self._next_poll = self._next_poll, asyncio.Event()
            self._hurry.clear()
            usages = await self._ask()
            before = {pool: self._of(pool) for pool in self._asking}
            self._usages, self._failing = usages, usages is None
            for pool, usage in before.items():
                if usage != self._of(pool):
                    self._changed(pool)
            this_poll.set()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._hurry.wait(), POLL_SECONDS)

    async def _ask(self) -> Mapping[PoolName, Usage] | None:
        try:
            async with asyncio.timeout(_POLL_TIMEOUT):
                # In the other order, a request that is granted in between would count twice.
                leases = await self._farm.leases(all_namespaces=True)
                queue = await self._farm.queue(all_namespaces=True)
                quotas = await self._kube.list(API_VERSION, "PhoneQuota") if queue else []
            return usage_of(leases, queue, map(PhoneQuota.read, quotas))
        except Exception as error:
            # Whatever went wrong, workers are waiting for this poll.
            if not self._failing:
                unexpected = not isinstance(error, PhoneyardError | TimeoutError)
                log.warning("pools do not follow the queue for now: %r", error, exc_info=unexpected)
            return None
