"""`phoneyard operator`."""

import asyncio
import logging
from typing import Annotated, Literal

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
    emulator_image: Annotated[
        str, typer.Option(metavar="IMAGE", help="For emulator pools.")
    ] = "phoneyard-emulator",
    operator_image: Annotated[
        str, typer.Option(metavar="IMAGE", help="For their sidecars.")
    ] = "phoneyard-operator",
    vllm_image: Annotated[
        str, typer.Option(metavar="IMAGE", help="For policy and judge servers.")
    ] = "phoneyard-vllm",
    pool_monitor_port: Annotated[
        int | None,
        typer.Option(min=1, max=65535, metavar="PORT", help="Where pools' pods serve metrics."),
    ] = None,
    pull_policy: Annotated[
        Literal["Always", "IfNotPresent", "Never"], typer.Option(help="For every pod's images.")
    ] = "IfNotPresent",
    pull_secret: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="A Secret in each pod's namespace. May be repeated."),
    ] = None,
    monitor: Annotated[
        str | None, typer.Option(metavar="HOST:PORT", help="Serve metrics and probes over HTTP.")
    ] = None,
) -> None:
    """Run the operator, which turns pools into pods and runs into Jobs."""
    if monitor:
        split_address(monitor)
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("phoneyard").setLevel(logging.INFO)
    settings = Settings(
        world_image=world_image,
        trainer_image=trainer_image,
        emulator_image=emulator_image,
        operator_image=operator_image,
        vllm_image=vllm_image,
        pool_monitor_port=pool_monitor_port,
        pull_policy=pull_policy,
        pull_secrets=tuple(pull_secret or ()),
    )
    asyncio.run(run_operator(settings, monitor))
