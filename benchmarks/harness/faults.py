"""A rack of stand-in phones that go wrong on another process's orders."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from multiprocessing.queues import Queue
from typing import NamedTuple

from phoneyard.adb import ShellResult
from phoneyard_world import World
from phoneyard_world.standin import UnreliableStandIn

FAULTS = {
    "drop": "Offline",
    "hang": "Unresponsive",
    "flapping": "Flapping",
    "heat": "Overheated",
    "low_battery": "LowBattery",
    "full_storage": "StorageFull",
    "unauthorized": "Unauthorized",
    "failing_scrub": "ScrubFailed",
}
"""The reason that the agent must give for each."""


class Order(NamedTuple):
    phone: int
    fault: str
    on: bool


@asynccontextmanager
async def faulty_rack(count: int, orders: "Queue[Order]") -> AsyncIterator[list[str]]:
    """Yield the phones' addresses."""
    world = World()
    phones = [
        UnreliableStandIn(world.phone(384, 768, id="stand-in"), f"STANDIN{number:04}")
        for number in range(count)
    ]
    for phone in phones:
        await phone.listen()
    flapping: set[UnreliableStandIn] = set()

    async def obey() -> None:
        while True:
            number, fault, on = await asyncio.to_thread(orders.get)
            await _switch(phones[number], fault, on, flapping)

    async def flap() -> None:
        while True:
            await asyncio.sleep(3)
            for phone in list(flapping):
                await phone.drop()

    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(obey())
        tasks.create_task(flap())
        yield [phone.address for phone in phones]


async def _switch(
    phone: UnreliableStandIn, fault: str, on: bool, flapping: set[UnreliableStandIn]
) -> None:
    match fault:
        case "drop":
            await (phone.close() if on else phone.listen(phone.port))
        case "hang":
            phone.hung = on
        case "flapping":
            (flapping.add if on else flapping.remove)(phone)
        case "heat":
            phone.hardware.celsius = 50 if on else 25
        case "low_battery":
            phone.hardware.level = 5 if on else 100
        case "full_storage":
            phone.hardware.free_mib = 100 if on else 32 << 10
        case "unauthorized":
            await phone.authorize(not on)
        case "failing_scrub":
            phone.system.broken = {"pm clear": ShellResult(b"Failed\n", status=1)} if on else {}
