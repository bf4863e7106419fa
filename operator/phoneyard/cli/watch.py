"""`phoneyard watch`."""

import asyncio
import time
from typing import Annotated

import typer
from rich.console import Console

from phoneyard.api import API_VERSION, RLRun
from phoneyard.cli.cluster import RunName, default_namespace, get_run
from phoneyard.cli.options import NamespaceOption
from phoneyard.cli.progress import Show, display
from phoneyard.errors import PhoneyardError
from phoneyard.kube import Forbidden, Kube, KubeError, KubeUnreachable
from phoneyard.report import plain

INTERVAL = 1.0
LONGEST_OUTAGE = 120.0

app = typer.Typer(add_completion=False)


@app.command()
def watch(
    run: RunName,
    namespace: NamespaceOption = None,
    timeout: Annotated[
        float | None, typer.Option(min=0, metavar="SECONDS", help="Give up after this long.")
    ] = None,
) -> None:
    """Follow a run until it ends, and exit with 0 if it succeeds. Ctrl-C leaves it running."""
    asyncio.run(_watch(run, namespace, timeout))
    typer.echo(f"Run {run} succeeded.")


async def _watch(name: str, namespace: str | None, timeout: float | None) -> None:
    async with Kube.connect() as kube:
        run = await get_run(kube, name, namespace or default_namespace())
        try:
            with display(Console()) as show:
                async with asyncio.timeout(timeout):
                    await _follow(kube, run, show)
        except TimeoutError:
            raise PhoneyardError(f"run {name} has not ended after {timeout:g} s") from None


async def _follow(kube: Kube, run: RLRun, show: Show) -> None:
    show(run, "")
    answered = time.monotonic()
    while not _has_succeeded(run):
        await asyncio.sleep(INTERVAL)
        try:
            run = await _refresh(kube, run)
        # An API server that is starting refuses calls until it has loaded who may do what.
        except (KubeUnreachable, Forbidden) as error:
            if time.monotonic() - answered > LONGEST_OUTAGE:
                raise KubeError(f"gave up after {LONGEST_OUTAGE:g} s: {error}") from None
            show(run, "The API server does not answer. Trying again.")
        else:
            answered = time.monotonic()
            show(run, "")


async def _refresh(kube: Kube, run: RLRun) -> RLRun:
    name = run.metadata.name
    found = await kube.find(API_VERSION, "RLRun", name, run.metadata.namespace)
    if found is None or found["metadata"]["uid"] != run.metadata.uid:
        raise PhoneyardError(f"run {name} was deleted")
    return RLRun.read(found)


def _has_succeeded(run: RLRun) -> bool:
    """Raises if it never will."""
    if run.metadata.deletion_timestamp:
        raise PhoneyardError(f"run {run.metadata.name} was deleted")
    outcome = run.status.condition("Succeeded")
    # Just after a retry or a new stage, the status is still about the spec before it.
    if outcome is None or outcome.observed_generation < run.metadata.generation:
        return False
    if outcome.status == "False":
        why = plain(f"({outcome.reason}): {outcome.message}")
        raise PhoneyardError(f"run {run.metadata.name} failed {why}")
    return outcome.status == "True"
