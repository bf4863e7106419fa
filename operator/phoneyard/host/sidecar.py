"""Offers the one emulator of a pod to the farm, until it is time for a new pod."""

import asyncio
import logging
import random
from collections.abc import Awaitable, Callable
from typing import NoReturn

from phoneyard.api.pool import Recycle
from phoneyard.errors import PhoneyardError
from phoneyard.host.host import Host
from phoneyard.phone import HostedPhone

CHECK_SECONDS = 2.0

log = logging.getLogger(__name__)


class Sidecar:
    """Made on the event loop. Its phone calls `count_lease` and `fail` from its own thread."""

    def __init__(self, host: Host, recycle: Recycle) -> None:
        self.phone_id = f"{host.name}-0"
        self._host = host
        self._recycle = recycle
        self._loop = asyncio.get_running_loop()
        self._retirements: asyncio.Queue[str] = asyncio.Queue()
        self._failures: asyncio.Queue[PhoneyardError] = asyncio.Queue()
        self._leases = 0

    def count_lease(self) -> None:
        self._leases += 1
        if self._leases == self._recycle.after_leases:
            why = f"this is lease {self._leases}"
            self._loop.call_soon_threadsafe(self._retirements.put_nowait, why)

    def fail(self, error: PhoneyardError) -> None:
        self._loop.call_soon_threadsafe(self._failures.put_nowait, error)

    async def offer(
        self,
        phone: HostedPhone,
        check: Callable[[], object],
        *,
        pool: str,
        namespace: str,
        terminated: asyncio.Event,
        sleep: Callable[[float], Awaitable[object]] = asyncio.sleep,
    ) -> None:
        """Return once it is worn out or `terminated`, and its last lease has ended.

        Raises `PhoneyardError` at once, lease or not, when `check` does or the phone fails.
        """
        # Pods that were made together must not all leave together.
        life = self._recycle.after_seconds * random.Random(self._host.name).uniform(0.9, 1)
        # The broker knows a pool's host by its phone, so that comes before the registration.
        self._host.add(phone, namespaces=[namespace], pool=pool)
        async with self._host:
            causes = [
                asyncio.create_task(self._retire(terminated.wait(), "it was told to stop")),
                asyncio.create_task(self._retire(sleep(life), f"it has served for {life:.0f} s")),
            ]
            ends = [asyncio.create_task(e) for e in (self._drain(), self._failure(), _watch(check))]
            try:
                done, _ = await asyncio.wait(ends, return_when=asyncio.FIRST_COMPLETED)
            finally:
                for task in (*causes, *ends):
                    task.cancel()
            await asyncio.gather(*done)

    async def _retire(self, cause: Awaitable[object], why: str) -> None:
        await cause
        self._retirements.put_nowait(why)

    async def _drain(self) -> None:
        log.info("draining: %s", await self._retirements.get())
        await self._host.drain()

    async def _failure(self) -> NoReturn:
        raise await self._failures.get()


async def _watch(check: Callable[[], object]) -> NoReturn:
    while True:
        await asyncio.to_thread(check)
        await asyncio.sleep(CHECK_SECONDS)
