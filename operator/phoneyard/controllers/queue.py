"""A queue of keys to look at."""

import asyncio
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager
from typing import Generic, TypeVar

K = TypeVar("K", bound=Hashable)


class KeyedQueue(Generic[K]):
    """A key waits at most once, and is never in two workers' hands."""

    def __init__(self) -> None:
        self._ready: asyncio.Queue[K] = asyncio.Queue()
        self._due: set[K] = set()
        self._taken: set[K] = set()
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
        if key not in self._taken:
            self._ready.put_nowait(key)

    @asynccontextmanager
    async def take(self) -> AsyncIterator[K]:
        """A key that is added while it is taken comes round again afterwards."""
        key = await self._ready.get()
        self._due.remove(key)
        self._taken.add(key)
        try:
            yield key
        finally:
            self._taken.remove(key)
            if key in self._due:
                self._ready.put_nowait(key)
