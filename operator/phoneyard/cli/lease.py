"""`phoneyard lease`."""

import asyncio
import logging
from functools import partial
from typing import Annotated

import typer

from phoneyard.cli.holding import Holder
from phoneyard.cli.options import BrokerOption, NamespaceOption
from phoneyard.client import AsyncClient, Waiting
from phoneyard.proto.limits import DEFAULT_GRACE, MAX_PRIORITY

QUEUE_TIMEOUT = 600.0
COMMAND_FOLLOWS = {"allow_interspersed_args": False}

Pool = Annotated[str | None, typer.Option(help="Lease from this pool.")]
Selector = Annotated[
    str | None, typer.Option("--selector", "-l", help="Lease devices with these labels, as rack=a.")
]
Timeout = Annotated[float, typer.Option(help="Seconds to wait in the queue.")]
Priority = Annotated[
    int, typer.Option(min=-MAX_PRIORITY, max=MAX_PRIORITY, help="Higher goes first.")
]
HolderName = Annotated[str | None, typer.Option(help="The name that others see.")]
Relay = Annotated[
    bool | None,
    typer.Option(help="Always or never go through the broker. By default, only where needed."),
]

app = typer.Typer(add_completion=False)
_log = logging.getLogger(__name__)


@app.command(context_settings=COMMAND_FOLLOWS)
def lease(
    command: Annotated[
        list[str] | None,
        typer.Argument(help="Left out, the phones' addresses are printed and held until Ctrl-C."),
    ] = None,
    *,
    pool: Pool = None,
    selector: Selector = None,
    count: Annotated[int, typer.Option(help="How many phones.")] = 1,
    minimum: Annotated[
        int | None, typer.Option(help="Make do with this many, if no more are free.")
    ] = None,
    preemptible: Annotated[
        bool, typer.Option("--preemptible", help="Yield to a higher priority.")
    ] = False,
    grace: Annotated[
        float, typer.Option(help="Seconds of notice before a preemption.")
    ] = DEFAULT_GRACE,
    maintenance: Annotated[
        bool,
        typer.Option(
            "--maintenance", help="Take devices that are out of use too, and keep changes."
        ),
    ] = False,
    timeout: Timeout = QUEUE_TIMEOUT,
    priority: Priority = 0,
    holder: HolderName = None,
    namespace: NamespaceOption = None,
    broker: BrokerOption = None,
    relay: Relay = None,
) -> None:
    """Run a command on leased phones, with ANDROID_SERIAL and PHONEYARD_SERIALS set."""
    logging.basicConfig(format="phoneyard: %(message)s")
    ask = partial(
        AsyncClient.lease,
        pool=pool,
        selector=selector,
        count=count,
        minimum=minimum,
        preemptible=preemptible,
        grace=grace,
        maintenance=maintenance,
        timeout=timeout,
        priority=priority,
        holder=holder,
        on_wait=show_place,
    )
    connect = partial(AsyncClient.connect, broker, namespace=namespace, relay=relay)
    raise typer.Exit(asyncio.run(Holder(command or ()).run(connect, ask)))


def show_place(waiting: Waiting) -> None:
    place = f"number {waiting.position} in the queue" if waiting.position else "trying again"
    _log.warning("%s: %s", place, waiting.reason)
