"""`phoneyard doctor`."""

import asyncio
from typing import Annotated

import typer
from rich.table import Column, Table
from rich.text import Text

from phoneyard.cli.options import AsJson, BrokerOption, NamespaceOption
from phoneyard.cli.output import print_json
from phoneyard.client import AsyncClient
from phoneyard.doctor import Survey, Target, diagnose, survey
from phoneyard.kube import Kube
from phoneyard.report.tables import plain, table_console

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
        print_json([finding._asdict() for finding in findings])
    else:
        columns = (Column(overflow="fold") for _ in range(3))
        table = Table(*columns, box=None, pad_edge=False, show_header=False)
        for subject, level, text in findings:
            table.add_row(plain(subject), Text(level, _STYLES[level]), plain(text))
        table_console().print(table)
    raise typer.Exit(any(finding.level == "problem" for finding in findings))


async def _look(namespace: str | None, broker: str | None) -> Survey:
    async with Kube.connect() as kube, AsyncClient.connect(broker, namespace=namespace) as farm:
        return await survey(kube, farm)
