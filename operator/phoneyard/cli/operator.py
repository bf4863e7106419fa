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
    world_image: Annotated[str, typer.Option(metavar="IMAGE", help="For the pods of pools.")],
    trainer_image: Annotated[str, typer.Option(metavar="IMAGE", help="For the pods of stages.")],
    pool_monitor_port: Annotated[
        int | None,
        typer.Option(min=1, max=65535, metavar="PORT", help="Where pools' pods serve metrics."),
    ] = None,
    health: Annotated[
        str | None, typer.Option(metavar="HOST:PORT", help="Where to answer GET /healthz.")
    ] = None,
) -> None:
    """Run the operator, which turns pools into pods and runs into Jobs."""
    if health:
        split_address(health)
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("phoneyard").setLevel(logging.INFO)
    asyncio.run(run_operator(Settings(world_image, trainer_image, pool_monitor_port), health))
