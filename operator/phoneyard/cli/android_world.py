"""`phoneyard android-world`."""

import asyncio
from typing import Annotated

import typer

from phoneyard.android_world import AndroidWorldPhone, Server
from phoneyard.api.pool import AndroidWorldProtocol, AndroidWorldRuntime, Recycle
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
from phoneyard.host import Host
from phoneyard.host.sidecar import Sidecar
from phoneyard.server import termination

_URL = "http://127.0.0.1:5000"
_DEFAULT = AndroidWorldRuntime(url=_URL)

app = typer.Typer(add_completion=False)


@app.command("android-world")
def android_world(
    *,
    pool: PoolName,
    namespace: PoolNamespace,
    name: HostName,
    url: Annotated[str, typer.Option(help="AndroidWorld's server.")] = _URL,
    protocol: Annotated[
        AndroidWorldProtocol, typer.Option(help="Step budgets, swipes, pauses and scoring.")
    ] = _DEFAULT.protocol,
    boot_timeout: Annotated[
        int, typer.Option(min=0, help="Seconds to wait for the server to start.")
    ] = _DEFAULT.boot_timeout_seconds,
    recycle_after_leases: Annotated[
        int, typer.Option(min=1, help="Exit after this many leases.")
    ] = _DEFAULT.recycle.after_leases,
    recycle_after_seconds: Annotated[
        int, typer.Option(min=60, max=365 * 24 * 3600, help="Take no lease after this long.")
    ] = _DEFAULT.recycle.after_seconds,
    broker: Broker = None,
    listen: Listen = "127.0.0.1:0",
    advertise: Advertise = None,
    monitor: Monitor = None,
    ready_file: ReadyFile = None,
) -> None:
    """Offer an AndroidWorld server as a pool's phone. It exits when its pod should be replaced."""
    begin_sidecar(ready_file)
    server = Server(url)
    host = Host(name=name, broker=broker, listen=listen, advertise=advertise, monitor=monitor)
    recycle = Recycle(after_leases=recycle_after_leases, after_seconds=recycle_after_seconds)

    async def serve() -> None:
        sidecar = Sidecar(host, recycle)
        phone = AndroidWorldPhone(
            server,
            id=sidecar.phone_id,
            protocol=protocol,
            on_lease=sidecar.count_lease,
            on_failure=sidecar.fail,
        )
        with announcing(host.registered, ready_file):
            await sidecar.offer(
                phone, server.health, pool=pool, namespace=namespace, terminated=termination()
            )

    server.wait_until_up(boot_timeout)
    asyncio.run(serve())
