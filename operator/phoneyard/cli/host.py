"""`phoneyard host`."""

import asyncio
import logging
import os
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from phoneyard.agent import Agent, Gauges
from phoneyard.android import AdbServer
from phoneyard.android.upkeep import ApkCache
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
    adb_key: Annotated[
        Path | None, typer.Option(help="A key from `adb keygen` that the phones already trust.")
    ] = None,
    apk_dir: Annotated[
        Path | None,
        typer.Option(help="Keeps APKs across restarts. PHONEYARD_S3_* say where s3:// leads."),
    ] = None,
    charge_hook: Annotated[
        Path | None, typer.Option(help="A program that is run with: on|off DEVICE USB-PORT.")
    ] = None,
    ready_file: Annotated[
        Path | None, typer.Option(help="Written once the API server and the broker have answered.")
    ] = None,
) -> None:
    """Run the node agent, which offers this machine's admitted phones to the farm."""
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    if not node:
        raise PhoneyardError("--node is empty; give this machine's name in the cluster")
    if charge_hook and not (charge_hook.is_file() and os.access(charge_hook, os.X_OK)):
        raise PhoneyardError(f"the charge hook {charge_hook} is not a program that can be run")
    clear_ready_file(ready_file)
    gauges = Gauges()
    served = Host(
        name=node,
        broker=broker,
        listen=listen,
        advertise=advertise,
        monitor=monitor,
        collectors=[gauges],
    )
    # The folder outlives adb, so that a restart of adb alone keeps the key.
    with tempfile.TemporaryDirectory() as scratch:
        adb = AdbServer(key_dir=key_dir or Path(scratch), vendor_key=adb_key, usb=usb)
        apks = ApkCache(apk_dir or Path(scratch) / "apks")
        hook = charge_hook.absolute() if charge_hook else None
        agent = partial(Agent, node, adb, served, apks, gauges, charge_hook=hook)
        asyncio.run(_serve(agent, adb, served, ready_file))


async def _serve(
    make_agent: Callable[[Kube], Agent], adb: AdbServer, host: Host, ready_file: Path | None
) -> None:
    terminated = termination()
    async with Kube.connect() as kube, host:
        # adb stops before the host does, which ends any call that is stuck on a phone.
        with adb:
            typer.echo(f"the agent of node {host.name} is listening on {host.address}")
            agent = make_agent(kube)
            async with asyncio.TaskGroup() as group:
                tasks = [
                    group.create_task(agent.run()),
                    group.create_task(announce(agent.ready, ready_file)),
                ]
                await terminated.wait()
                for task in tasks:
                    task.cancel()
