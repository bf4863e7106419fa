"""`phoneyard host`."""

import asyncio
import logging
import tempfile
from pathlib import Path
from typing import Annotated

import typer

from phoneyard.agent import Agent
from phoneyard.android import AdbServer
from phoneyard.errors import PhoneyardError
from phoneyard.host import Host
from phoneyard.kube import Kube
from phoneyard.proto.network import termination

app = typer.Typer(add_completion=False)


@app.command()
def host(
    *,
    node: Annotated[str, typer.Option(metavar="NAME", help="This machine's name in the cluster.")],
    broker: Annotated[
        str, typer.Option(envvar="PHONEYARD_BROKER", metavar="HOST:PORT", help="Where to register.")
    ],
    listen: Annotated[
        str, typer.Option(metavar="HOST:PORT", help="Port 0 picks a free one.")
    ] = "127.0.0.1:0",
    advertise: Annotated[
        str | None, typer.Option(metavar="HOST", help="What clients dial, if not --listen's host.")
    ] = None,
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
    if ready_file:
        if not ready_file.parent.is_dir():
            raise PhoneyardError(f"the ready file's folder {ready_file.parent} does not exist")
        ready_file.unlink(missing_ok=True)
    served = Host(name=node, broker=broker, listen=listen, advertise=advertise)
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
                    group.create_task(_announce(agent, ready_file)),
                ]
                await terminated.wait()
                for task in tasks:
                    task.cancel()


async def _announce(agent: Agent, ready_file: Path | None) -> None:
    await agent.ready()
    if ready_file:
        await asyncio.to_thread(ready_file.touch)
    typer.echo("registered with the broker")
