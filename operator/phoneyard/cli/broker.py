"""`phoneyard broker`."""

import asyncio
import logging
from typing import Annotated

import typer

from phoneyard.broker import serve_broker
from phoneyard.proto.network import termination

app = typer.Typer(add_completion=False)


@app.command()
def broker(
    listen: Annotated[
        str, typer.Option(metavar="HOST:PORT", help="Port 0 picks a free one.")
    ] = "127.0.0.1:0",
) -> None:
    """Run the broker, which matches requests for phones with the hosts that have them."""
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    asyncio.run(_serve(listen))


async def _serve(listen: str) -> None:
    terminated = termination()
    async with serve_broker(listen) as address:
        typer.echo(f"broker listening on {address}")
        await terminated.wait()
