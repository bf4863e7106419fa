"""`phoneyard host`."""

import asyncio
import logging
import tempfile
from pathlib import Path
from typing import Annotated

import typer

from phoneyard.agent import Agent
from phoneyard.android import AdbServer
from phoneyard.cli.hosting import Advertise, Broker, Listen, Monitor, announce, clear_ready_file
from phoneyard.errors import PhoneyardError
from phoneyard.host import Host
from phoneyard.kube import Kube
from phoneyard.server import termination

app = typer.Typer(add_completion=False)


@app.command()
def host(
    *,
    node: Annotated[str, typer.Option(metavar="NAME", help="This machine's name in the cluster.")],
    broker: Broker = None,
    listen: Listen = "127.0.0.1:0",
    advertise: Advertise = None,
    monitor: Monitor = None,
    usb: Annotated[bool, typer.Option(help="Look for phones on USB.")] = True,
    key_dir: Annotated[
        Path | None,
        typer.Option(help="Keeps adb's key. Without it, phones ask to be allowed at each start."),
    ] = None,
    ready_file: Annotated[
        Path | None, typer.Option(help="Written once the API server and the broker have answered.")
    ] = None,
) -> None:
    """Run the node agent, which offers this machine's admitted phones to the farm."""
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    if not node:
        raise PhoneyardError("--node is empty; give this machine's name in the cluster")
    clear_ready_file(ready_file)
    served = Host(name=node, broker=broker, listen=listen, advertise=advertise, monitor=monitor)
    # The folder outlives adb, so that a restart of adb alone keeps the key.
    with tempfile.TemporaryDirectory() as scratch:
        adb = AdbServer(key_dir=key_dir or Path(scratch), usb=usb)
        asyncio.run(_serve(node, adb, served, ready_file))


async def _serve(node: str, adb: AdbServer, host: Host, ready_file: Path | None) -> None:
    terminated = termination()
    async with Kube.connect() as kube, host:
        # adb stops before the host does, which ends any call that is stuck on a phone.
        with adb:
            typer.echo(f"the agent of node {node} is listening on {host.address}")
            agent = Agent(node, kube, adb, host)
            async with asyncio.TaskGroup() as group:
                tasks = [
                    group.create_task(agent.run()),
                    group.create_task(announce(agent.ready, ready_file)),
                ]
                await terminated.wait()
                for task in tasks:
                    task.cancel()
