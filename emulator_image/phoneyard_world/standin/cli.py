"""`phoneyard stand-ins`"""

import asyncio
import json
import signal
from contextlib import AsyncExitStack
from typing import Annotated

import typer

from phoneyard.errors import PhoneyardError
from phoneyard_world import World
from phoneyard_world.standin.delays import USB_PHONE
from phoneyard_world.standin.device import StandIn

app = typer.Typer(add_completion=False)


@app.command()
def stand_ins(
    count: Annotated[int, typer.Option(min=1, max=1000, help="How many phones.")] = 1,
    width: Annotated[int, typer.Option(min=64, max=4096, help="In pixels.")] = 384,
    height: Annotated[int, typer.Option(min=64, max=4096, help="In pixels.")] = 768,
    ports: Annotated[
        str, typer.Option(help="One a phone, such as 7001,7002. Left out, free ones are picked.")
    ] = "",
    delays: Annotated[
        bool, typer.Option("--delays", help="Take as long as a USB phone is assumed to.")
    ] = False,
) -> None:
    """Serve mock phones for `adb connect` on loopback, and print their addresses as JSON."""
    chosen = _parse_ports(ports, count)
    world = World()
    # One id gives them all the same launcher, so an episode starts alike on any of them.
    phones = [
        StandIn(world.phone(width, height, id="stand-in"), f"STANDIN{number:04}")
        for number in range(1, count + 1)
    ]
    for phone in phones:
        phone.delays = USB_PHONE if delays else None
    asyncio.run(_serve(phones, chosen))


def _parse_ports(text: str, count: int) -> list[int]:
    if not text:
        return [0] * count
    ports = [port.strip() for port in text.split(",")]
    if len(ports) != count or not all(port.isdecimal() and int(port) < 65536 for port in ports):
        raise PhoneyardError(f"--ports needs one port for each of {count} phones, not {text!r}")
    return [int(port) for port in ports]


async def _serve(phones: list[StandIn], ports: list[int]) -> None:
    stopped = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(number, stopped.set)
    async with AsyncExitStack() as cleanup:
        for phone, port in zip(phones, ports, strict=True):
            await phone.listen(port)
            cleanup.push_async_callback(phone.close)
        print(json.dumps([phone.address for phone in phones]), flush=True)
        await stopped.wait()
