"""`phoneyard retry`."""

import asyncio
from contextlib import suppress

import typer

from phoneyard.api import API_VERSION, RLRun
from phoneyard.cli.cluster import RunName, default_namespace, get_run
from phoneyard.cli.options import NamespaceOption
from phoneyard.errors import PhoneyardError
from phoneyard.kube import Conflict, Kube

app = typer.Typer(add_completion=False)


@app.command()
def retry(run: RunName, namespace: NamespaceOption = None) -> None:
    """Start a failed or waiting stage again, from what it stored and with its tasks read anew."""
    typer.echo(asyncio.run(_retry(run, namespace or default_namespace())))


async def _retry(name: str, namespace: str) -> str:
    async with Kube.connect() as kube:
        await get_run(kube, name, namespace)
        while True:
            # The list is replaced whole, so it is sent as it came, with any field that is newer.
            body = await kube.get(API_VERSION, "RLRun", name, namespace)
            run, stages = RLRun.read(body), body["spec"]["stages"]
            stage = stages[stuck_stage(run)]
            stage["attempt"] += 1
            with suppress(Conflict):
                await kube.patch(
                    API_VERSION,
                    "RLRun",
                    name,
                    namespace,
                    changes={"spec": {"stages": stages}},
                    resource_version=run.metadata.resource_version,
                )
                when = ", once the run is no longer suspended" if run.spec.suspend else ""
                return f"Stage {stage['name']} of {name} starts attempt {stage['attempt']}{when}."


def stuck_stage(run: RLRun) -> int:
    """Its index."""
    name = run.metadata.name
    if run.status.observed_generation != run.metadata.generation:
        raise PhoneyardError(f"the operator has yet to act on the last change to run {name}")
    for index, stage in enumerate(run.status.stages):
        if stage.state in ("Failed", "Waiting"):
            return index
        if stage.state != "Succeeded":
            raise PhoneyardError(
                f"stage {stage.name} of {name} is {stage.state}, and has not failed"
            )
    raise PhoneyardError(f"every stage of {name} has succeeded. To go on, add a stage.")
