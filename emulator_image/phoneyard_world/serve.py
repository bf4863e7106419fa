"""`phoneyard world serve`."""

import asyncio
import logging
import os
import socket
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from phoneyard.cli.hosting import Advertise, Broker, Listen, Monitor, announce, clear_ready_file
from phoneyard.errors import InvalidRequest
from phoneyard.host import Host
from phoneyard.proto.limits import MAX_COUNT
from phoneyard.proto.network import split_address
from phoneyard.server import termination
from phoneyard_world import World
from phoneyard_world.crew import Serve, Watch, lead
from phoneyard_world.engine.garbage import collect_rarely
from phoneyard_world.sources import world_from
from phoneyard_world.standin import MockPhoneWithAdb


def serve(
    sources: Annotated[
        list[str] | None,
        typer.Argument(
            help="Apps to add: a folder or an s3:// folder that is an app or holds apps."
        ),
    ] = None,
    *,
    pool: Annotated[str, typer.Option(help="The pool that the phones belong to.")] = "world",
    namespace: Annotated[
        str,
        typer.Option(
            "--namespace", "-n", envvar="PHONEYARD_NAMESPACE", help="The pool's namespace."
        ),
    ] = "default",
    phones: Annotated[int, typer.Option(min=1, max=MAX_COUNT, help="How many to host.")] = 8,
    processes: Annotated[
        int, typer.Option(min=1, help="Share the phones among this many hosts, one for a core.")
    ] = 1,
    width: Annotated[int, typer.Option(help="Of each screen, in pixels.")] = 540,
    height: Annotated[int, typer.Option(help="Of each screen, in pixels.")] = 1200,
    interruptions: Annotated[
        bool, typer.Option("--interruptions", help="Add pop-ups and slow loading.")
    ] = False,
    keep: Annotated[
        Path | None,
        typer.Option(help="Copy the apps here, and serve these copies after a restart."),
    ] = None,
    broker: Broker = None,
    listen: Listen = "127.0.0.1:0",
    advertise: Advertise = None,
    monitor: Monitor = None,
    name: Annotated[
        str | None, typer.Option(help="This host's name, which starts its phones' ids.")
    ] = None,
    ready_file: Annotated[
        Path | None, typer.Option(help="Written once the broker knows this host.")
    ] = None,
) -> None:
    """Offer mock phones to the farm. On SIGTERM, wait for their leases to end, then exit."""
    clear_ready_file(ready_file)
    name = name or f"{socket.gethostname()}-{os.getpid()}"
    if processes > phones:
        raise InvalidRequest(f"{phones} phones are too few for {processes} processes")
    if processes > 1 and split_address(listen)[1]:
        raise InvalidRequest(f"{processes} processes cannot share {listen}: give the port 0")
    with TemporaryDirectory(prefix="phoneyard-world-") as scratch:
        copies = keep or Path(scratch, "apps")
        make_world = partial(world_from, sources or (), copies, interruptions)
        make_host = partial(Host, broker=broker, listen=listen, advertise=advertise)
        # The operator tells a phone's pod from its id.
        ids = [f"{name}-{number}" for number in range(phones)]
        share = partial(_Share, make_world, (width, height), pool, namespace)
        if processes == 1:
            whole = share(partial(make_host, name=name, monitor=monitor), ids)
            asyncio.run(_alone(whole, ready_file))
            return
        # Here first, so that the apps are copied once and a mistake is told once.
        make_world().phone(width, height)
        hosts: dict[str, Serve] = {}
        for number in range(processes):
            own = f"{name}/{number}"
            hosts[own] = share(partial(make_host, name=own), ids[number::processes]).serve
        asyncio.run(lead(hosts, Path(scratch), monitor, ready_file))


@dataclass(frozen=True, slots=True)
class _Share:
    """The phones of one process."""

    make_world: Callable[[], World]
    screen: tuple[int, int]
    pool: str
    namespace: str
    make_host: Callable[[], Host]
    ids: Sequence[str]

    async def serve(self, terminated: asyncio.Event, watch: Watch) -> None:
        logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
        world, host = self.make_world(), self.make_host()
        for id in self.ids:
            phone = MockPhoneWithAdb(world.phone(*self.screen, id=id))
            host.add(phone, namespaces=[self.namespace], pool=self.pool, blocking=False)
        collect_rarely()
        async with host:
            typer.echo(f"{len(self.ids)} phones of pool {self.pool} listening on {host.address}")
            watching = asyncio.create_task(watch(host))
            await terminated.wait()
            typer.echo("draining")
            # Only the first signal waits, so that a second Ctrl-C ends the leases.
            terminated.clear()
            ends = [asyncio.create_task(host.drain()), asyncio.create_task(terminated.wait())]
            await asyncio.wait(ends, return_when=asyncio.FIRST_COMPLETED)
            watching.cancel()


async def _alone(share: _Share, ready_file: Path | None) -> None:
    await share.serve(termination(), lambda host: announce(host.registered, ready_file))
