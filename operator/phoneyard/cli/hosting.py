"""What the verbs that run a host share."""

import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Annotated

import typer

from phoneyard.errors import PhoneyardError

Broker = Annotated[
    str | None,
    typer.Option(
        envvar="PHONEYARD_BROKER",
        metavar="HOST:PORT",
        help="Where to register, if not where the cluster says. Join several with commas.",
    ),
]
Monitor = Annotated[
    str | None, typer.Option(metavar="HOST:PORT", help="Serve metrics and probes over HTTPS.")
]
Listen = Annotated[str, typer.Option(metavar="HOST:PORT", help="Port 0 picks a free one.")]
Advertise = Annotated[
    str | None, typer.Option(metavar="HOST", help="What clients dial, if not --listen's host.")
]


def clear_ready_file(ready_file: Path | None) -> None:
    """A restarted container finds the file that the last one wrote."""
    if ready_file:
        if not ready_file.parent.is_dir():
            raise PhoneyardError(f"the ready file's folder {ready_file.parent} does not exist")
        ready_file.unlink(missing_ok=True)


async def announce(ready: Callable[[], Awaitable[object]], ready_file: Path | None) -> None:
    await ready()
    if ready_file:
        await asyncio.to_thread(ready_file.touch)
    typer.echo("registered with the broker")
