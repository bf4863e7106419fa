"""`phoneyard doctor`."""

import asyncio
import json
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from phoneyard.cli.cluster import AsJson
from phoneyard.cli.leasing import BrokerOption, NamespaceOption
from phoneyard.client import AsyncClient
from phoneyard.doctor import Survey, Target, diagnose, survey
from phoneyard.kube import Kube
from phoneyard.report import plain

_STYLES = {"ok": "green", "note": "yellow", "problem": "bold red"}

app = typer.Typer(add_completion=False)


@app.command()
def doctor(
    names: Annotated[
        list[str] | None,
        typer.Argument(help="phone/NAME, pool/NAME or run/NAME. Left out, all of them."),
    ] = None,
    namespace: NamespaceOption = None,
    broker: BrokerOption = None,
    as_json: AsJson = False,
) -> None:
    """Explain why a phone, a pool or a run is not ready. Exits with 1 if it finds a problem."""
    targets = [Target.parse(name) for name in names or ()]
    findings = diagnose(asyncio.run(_look(namespace, broker)), targets)
    if as_json:
        typer.echo(json.dumps([finding._asdict() for finding in findings], indent=2))
    else:
        columns = (Column(overflow="fold") for _ in range(3))
        table = Table(*columns, box=None, pad_edge=False, show_header=False)
        for subject, level, text in findings:
            table.add_row(plain(subject), Text(level, _STYLES[level]), plain(text))
        Console().print(table)
    raise typer.Exit(any(finding.level == "problem" for finding in findings))


async def _look(namespace: str | None, broker: str | None) -> Survey:
    async with Kube.connect() as kube, AsyncClient.connect(broker, namespace=namespace) as farm:
        return await survey(kube, farm)
