"""`phoneyard emulator`."""

import asyncio
import tempfile
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer
from pydantic import ValidationError

from phoneyard.android import AdbServer
from phoneyard.android.upkeep import ApkCache
from phoneyard.api.pool import EmulatorRuntime
from phoneyard.cli.hosting import (
    Advertise,
    Broker,
    HostName,
    Listen,
    Monitor,
    PoolName,
    PoolNamespace,
    ReadyFile,
    announcing,
    begin_sidecar,
)
from phoneyard.emulator import Console, Machine, offer
from phoneyard.errors import PhoneyardError, explain
from phoneyard.host import Host
from phoneyard.server import termination

app = typer.Typer(add_completion=False)


@app.command()
def emulator(
    *,
    pool: PoolName,
    namespace: PoolNamespace,
    name: HostName,
    spec: Annotated[Path, typer.Option(help="The pool's spec.emulator, as JSON.")],
    adb_port: Annotated[int, typer.Option(min=1, max=65535, help="The emulator's, on loopback.")],
    console_port: Annotated[int, typer.Option(min=1, max=65535, help="Likewise.")],
    token_file: Annotated[Path, typer.Option(help="Holds the console's token.")],
    broker: Broker = None,
    listen: Listen = "127.0.0.1:0",
    advertise: Advertise = None,
    monitor: Monitor = None,
    ready_file: ReadyFile = None,
) -> None:
    """Run an emulator pod's sidecar. It exits when the pod should be replaced."""
    begin_sidecar(ready_file)
    runtime = _read(spec)
    host = Host(name=name, broker=broker, listen=listen, advertise=advertise, monitor=monitor)

    async def serve(machine: Machine) -> None:
        with announcing(host.registered, ready_file):
            await offer(
                machine, runtime, host, pool=pool, namespace=namespace, terminated=termination()
            )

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
