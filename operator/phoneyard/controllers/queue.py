"""A queue of keys to look at."""

import asyncio
import time
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager
from typing import Generic, TypeVar

K = TypeVar("K", bound=Hashable)


class KeyedQueue(Generic[K]):
    """A key waits at most once, and is never in two workers' hands."""

    def __init__(self) -> None:
        self._ready: asyncio.Queue[K] = asyncio.Queue()
        self._due: set[K] = set()
        self.taken: dict[K, float] = {}
        """Since when each has been in a worker's hands, by the monotonic clock."""
        self._timers: dict[K, asyncio.TimerHandle] = {}

    def add(self, key: K, after: float = 0) -> None:
        """Of several additions the earliest counts, so a stream of them cannot put a key off."""
        loop = asyncio.get_running_loop()
        timer = self._timers.get(key)
        if key in self._due or (after and timer and timer.when() <= loop.time() + after):
            return
        if timer:
            self._timers.pop(key).cancel()
        if after:
            self._timers[key] = loop.call_later(after, self.add, key)
            return
        self._due.add(key)
        if key not in self.taken:
            self._ready.put_nowait(key)

    @asynccontextmanager
    async def take(self) -> AsyncIterator[K]:
        """A key that is added while it is taken comes round again afterwards."""
        key = await self._ready.get()
        self._due.remove(key)
        self.taken[key] = time.monotonic()
        try:
            yield key
        finally:
            del self.taken[key]
            if key in self._due:
                self._ready.put_nowait(key)
