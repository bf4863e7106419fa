"""`phoneyard emulator`."""

import asyncio
import logging
import signal
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer
from pydantic import ValidationError

from phoneyard.android import AdbServer
from phoneyard.android.upkeep import ApkCache
from phoneyard.api.pool import EmulatorRuntime
from phoneyard.cli.hosting import Advertise, Broker, Listen, Monitor, announce, clear_ready_file
from phoneyard.emulator import Console, Machine, offer
from phoneyard.errors import PhoneyardError, explain
from phoneyard.host import Host
from phoneyard.server import termination

app = typer.Typer(add_completion=False)


@app.command()
def emulator(
    *,
    pool: Annotated[str, typer.Option(help="The pool that the phone belongs to.")],
    namespace: Annotated[str, typer.Option(help="The pool's namespace.")],
    name: Annotated[str, typer.Option(help="This host's name, which starts its phone's id.")],
    spec: Annotated[Path, typer.Option(help="The pool's spec.emulator, as JSON.")],
    adb_port: Annotated[int, typer.Option(min=1, max=65535, help="The emulator's, on loopback.")],
    console_port: Annotated[int, typer.Option(min=1, max=65535, help="Likewise.")],
    token_file: Annotated[Path, typer.Option(help="Holds the console's token.")],
    broker: Broker = None,
    listen: Listen = "127.0.0.1:0",
    advertise: Advertise = None,
    monitor: Monitor = None,
    ready_file: Annotated[
        Path | None, typer.Option(help="Written once the broker knows this host.")
    ] = None,
) -> None:
    """Run an emulator pod's sidecar. It exits when the pod should be replaced."""
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    # A container's first process ignores a signal that it has no handler for, and a boot is long.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    clear_ready_file(ready_file)
    runtime = _read(spec)
    host = Host(name=name, broker=broker, listen=listen, advertise=advertise, monitor=monitor)

    async def serve(machine: Machine) -> None:
        announcing = asyncio.create_task(announce(host.registered, ready_file))
        try:
            await offer(
                machine, runtime, host, pool=pool, namespace=namespace, terminated=termination()
            )
        finally:
            announcing.cancel()

    with AdbServer(usb=False) as adb, closing(Console(console_port, token_file)) as console:
        machine = Machine(adb, adb_port, console)
        with tempfile.TemporaryDirectory() as apks:
            machine.start(runtime, ApkCache(Path(apks)))
        asyncio.run(serve(machine))


def _read(spec: Path) -> EmulatorRuntime:
    try:
        # The operator may be newer than this image.
        return EmulatorRuntime.model_validate_json(spec.read_bytes(), extra="ignore")
    except OSError as error:
        raise PhoneyardError(f"cannot read {spec}: {error.strerror}") from None
    except ValidationError as error:
        raise PhoneyardError(f"{spec} is not an emulator's spec: {explain(error)}") from None
