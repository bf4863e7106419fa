"""Those who follow the leases. A slow one gets each lease's latest state, and not every step."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from phoneyard.broker.ledger import Lease, LeaseKey
from phoneyard.errors import Overloaded

MAX_WATCHERS = 256
MAX_BEHIND = 20_000


class Watcher:
    def __init__(self, namespace: str) -> None:
        self.namespace = namespace
        self._unseen: dict[LeaseKey, Lease] = {}
        self._filled = asyncio.Event()

    def tell(self, key: LeaseKey, lease: Lease) -> None:
        if self.namespace in ("", key.namespace) and len(self._unseen) <= MAX_BEHIND:
            self._unseen[key] = lease
            self._filled.set()

    async def news(self, timeout: float) -> list[Lease]:
        """Empty when none has come in time."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self._filled.wait(), timeout)
        if len(self._unseen) > MAX_BEHIND:
            raise Overloaded(f"the watch has fallen {MAX_BEHIND} leases behind")
        unseen, self._unseen = self._unseen, {}
        self._filled.clear()
        return list(unseen.values())


class Watchers:
    def __init__(self) -> None:
        self._watchers: set[Watcher] = set()

    def tell(self, key: LeaseKey, lease: Lease) -> None:
        for watcher in self._watchers:
            watcher.tell(key, lease)

    @contextmanager
    def watching(self, namespace: str) -> Iterator[Watcher]:
        """The empty namespace is all of them."""
        if sum(watcher.namespace == namespace for watcher in self._watchers) >= MAX_WATCHERS:
            raise Overloaded(f"{MAX_WATCHERS} callers are watching these leases already")
        watcher = Watcher(namespace)
        self._watchers.add(watcher)
        try:
            yield watcher
        finally:
            self._watchers.remove(watcher)
