"""Shares the event loop between phones that compute on it and the calls that keep their leases."""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

_WORK_SECONDS = 0.05
_LULL_SECONDS = 0.001


class Turns:
    """Does work in the order given, and stops every so often to let new calls in.

    gRPC hands over one call at a time. If each step were done as it came, a renewal behind
    thousands of them would wait until its grants had expired.
    """

    def __init__(self) -> None:
        self.aside = ThreadPoolExecutor(1, "aside")
        """For work that is too long for a turn. More threads would starve the loop of the GIL."""
        self._waiting: deque[Callable[[], object]] = deque()
        self._working: asyncio.Task[None] | None = None
        self._worked = 0.0

    def add(self, work: Callable[[], object]) -> None:
        self._waiting.append(work)
        if self._working is None or self._working.done():
            self._working = asyncio.create_task(self._work())

    async def _work(self) -> None:
        now = asyncio.get_running_loop().time
        while self._waiting:
            started = now()
            self._waiting.popleft()()
            self._worked += now() - started
            # The reply goes out now, and not after all the others.
            await asyncio.sleep(0)
            if self._worked >= _WORK_SECONDS:
                await self._let_calls_in(until=now() + self._worked)
                self._worked = 0

    async def _let_calls_in(self, until: float) -> None:
        count = -1
        while count < len(self._waiting) and asyncio.get_running_loop().time() < until:
            count = len(self._waiting)
            await asyncio.sleep(_LULL_SECONDS)
