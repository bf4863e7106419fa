"""`phoneyard operator`."""

import asyncio
import logging
from typing import Annotated

import typer

from phoneyard.controllers.children import Settings
from phoneyard.controllers.watches import run_operator
from phoneyard.proto.network import split_address

app = typer.Typer(add_completion=False)


@app.command()
def operator(
    *,
    broker: Annotated[str, typer.Option(metavar="HOST:PORT", help="Where pods find the broker.")],
    world_image: Annotated[str, typer.Option(metavar="IMAGE", help="For the pods of pools.")],
    trainer_image: Annotated[str, typer.Option(metavar="IMAGE", help="For the pods of stages.")],
    health: Annotated[
        str | None, typer.Option(metavar="HOST:PORT", help="Where to answer GET /healthz.")
    ] = None,
) -> None:
    """Run the operator, which turns pools into pods and runs into Jobs."""
    for address in filter(None, (broker, health)):
        split_address(address)
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("phoneyard").setLevel(logging.INFO)
    asyncio.run(run_operator(Settings(broker, world_image, trainer_image), health))
