"""`phoneyard broker`."""

import asyncio
import logging
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated, TextIO

import typer

from phoneyard.broker import serve_broker
from phoneyard.cli.hosting import Listen, Monitor
from phoneyard.errors import PhoneyardError
from phoneyard.kube import Kube
from phoneyard.server import termination

app = typer.Typer(add_completion=False)


@app.command()
def broker(
    *,
    tls_dir: Annotated[Path, typer.Option(help="Holds tls.crt, tls.key and ca.crt.")],
    publish_authority: Annotated[
        bool, typer.Option(help="Keep ca.crt in the ConfigMap kube-public/phoneyard up to date.")
    ] = False,
    listen: Listen = "127.0.0.1:0",
    monitor: Monitor = None,
    audit_log: Annotated[
        Path | None, typer.Option(help="A file to append to, in place of standard output.")
    ] = None,
) -> None:
    """Run the broker, which matches requests for phones with the hosts that have them."""
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    with ExitStack() as stack:
        try:
            audit = stack.enter_context(audit_log.open("a")) if audit_log else sys.stdout
        except OSError as error:
            raise PhoneyardError(f"cannot write to {audit_log}: {error.strerror}") from None
        asyncio.run(_serve(tls_dir, audit, listen, monitor, publish_authority))


async def _serve(tls: Path, audit: TextIO, listen: str, monitor: str | None, publish: bool) -> None:
    terminated = termination()
    async with (
        Kube.connect() as kube,
        serve_broker(
            kube, tls, audit, listen=listen, monitor=monitor, publish_authority=publish
        ) as served,
    ):
        typer.echo(f"broker listening on {served.address}", err=True)
        if served.monitor:
            typer.echo(f"metrics at https://{served.monitor}/metrics", err=True)
        await terminated.wait()
