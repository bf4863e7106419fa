"""Offers a started emulator to the farm, until it is time for a new pod."""

import asyncio
import logging
import random
from collections.abc import Awaitable, Callable
from typing import NoReturn

from phoneyard.api.pool import EmulatorRuntime
from phoneyard.emulator.machine import Machine
from phoneyard.emulator.phone import EmulatorPhone
from phoneyard.errors import PhoneyardError
from phoneyard.host import Host

CHECK_SECONDS = 2.0

log = logging.getLogger(__name__)


async def offer(
    machine: Machine,
    runtime: EmulatorRuntime,
    host: Host,
    *,
    pool: str,
    namespace: str,
    terminated: asyncio.Event,
    sleep: Callable[[float], Awaitable[object]] = asyncio.sleep,
) -> None:
    """Return once it is worn out or `terminated`, and its last lease has ended.

    Raises `PhoneyardError`, without waiting for the lease, when the emulator can no longer be used.
    """
    loop = asyncio.get_running_loop()
    retirements: asyncio.Queue[str] = asyncio.Queue()
    failures: asyncio.Queue[PhoneyardError] = asyncio.Queue()
    leases = 0

    def count_lease() -> None:
        nonlocal leases
        leases += 1
        if leases == runtime.recycle.after_leases:
            retirements.put_nowait(f"this is lease {leases}")

    async def retire(cause: Awaitable[object], why: str) -> None:
        await cause
        retirements.put_nowait(why)

    async def drain() -> None:
        log.info("draining: %s", await retirements.get())
        await host.drain()

    async def fail() -> NoReturn:
        raise await failures.get()

    phone = EmulatorPhone(
        f"{host.name}-0",
        machine,
        runtime.apps,
        on_lease=lambda: loop.call_soon_threadsafe(count_lease),
        on_failure=lambda error: loop.call_soon_threadsafe(failures.put_nowait, error),
    )
    # Pods that were made together must not all leave together.
    life = runtime.recycle.after_seconds * random.Random(host.name).uniform(0.9, 1)
    # The broker knows a pool's host by its phone, so that comes before the registration.
    host.add(phone, namespaces=[namespace], pool=pool)
    async with host:
        causes = [
            asyncio.create_task(retire(terminated.wait(), "it was told to stop")),
            asyncio.create_task(retire(sleep(life), f"it has served for {life:.0f} s")),
        ]
        ends = [asyncio.create_task(end) for end in (drain(), fail(), _watch(machine))]
        try:
            done, _ = await asyncio.wait(ends, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in (*causes, *ends):
                task.cancel()
        await asyncio.gather(*done)


async def _watch(machine: Machine) -> NoReturn:
    while True:
        await asyncio.to_thread(machine.check)
        await asyncio.sleep(CHECK_SECONDS)
