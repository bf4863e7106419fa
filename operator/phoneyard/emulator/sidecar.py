"""Offers a started emulator to the farm."""

import asyncio
from collections.abc import Awaitable, Callable

from phoneyard.api.pool import EmulatorRuntime
from phoneyard.emulator.machine import Machine
from phoneyard.emulator.phone import EmulatorPhone
from phoneyard.host import Host
from phoneyard.host.sidecar import Sidecar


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
    """As `Sidecar.offer`."""
    sidecar = Sidecar(host, runtime.recycle)
    phone = EmulatorPhone(
        sidecar.phone_id,
        machine,
        runtime.apps,
        on_lease=sidecar.count_lease,
        on_failure=sidecar.fail,
    )
    await sidecar.offer(
        phone, machine.check, pool=pool, namespace=namespace, terminated=terminated, sleep=sleep
    )
