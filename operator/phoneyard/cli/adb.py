"""`phoneyard adb`."""

from typing import Annotated

import typer

from phoneyard.adb.stock import StockAdb
from phoneyard.cli import lease
from phoneyard.cli.options import BrokerOption, NamespaceOption

app = typer.Typer(add_completion=False)


@app.command(context_settings=lease.COMMAND_FOLLOWS)
def adb(
    arguments: Annotated[list[str], typer.Argument(help="For adb, such as: shell ls /sdcard")],
    *,
    pool: lease.Pool = None,
    selector: lease.Selector = None,
    timeout: lease.Timeout = lease.QUEUE_TIMEOUT,
    priority: lease.Priority = 0,
    holder: lease.HolderName = None,
    namespace: NamespaceOption = None,
    broker: BrokerOption = None,
    relay: lease.Relay = None,
) -> None:
    """Run stock adb once, on a phone that is leased for it and scrubbed afterwards."""
    lease.lease(
        [str(StockAdb().binary), *arguments],
        pool=pool,
        selector=selector,
        timeout=timeout,
        priority=priority,
        holder=holder,
        namespace=namespace,
        broker=broker,
        relay=relay,
    )
