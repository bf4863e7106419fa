"""What the verbs that run a host share."""

import asyncio
import logging
import signal
import sys
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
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
PoolName = Annotated[str, typer.Option(help="The pool that the phone belongs to.")]
PoolNamespace = Annotated[str, typer.Option(help="The pool's namespace.")]
HostName = Annotated[str, typer.Option(help="This host's name, which starts its phone's id.")]
ReadyFile = Annotated[Path | None, typer.Option(help="Written once the broker knows this host.")]


def begin_sidecar(ready_file: Path | None) -> None:
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    # A container's first process ignores a signal that it has no handler for, and a boot is long.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    clear_ready_file(ready_file)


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


@contextmanager
def announcing(ready: Callable[[], Awaitable[object]], ready_file: Path | None) -> Iterator[None]:
    """Announces in the background, unless the block ends first."""
    task = asyncio.create_task(announce(ready, ready_file))
    try:
        yield
    finally:
        task.cancel()
