"""`phoneyard leases`."""

import json
from dataclasses import asdict
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from phoneyard.client import Client

_NAMED_PHONES = 3

app = typer.Typer(add_completion=False)


@app.command()
def leases(
    namespace: Annotated[
        str | None, typer.Option("--namespace", "-n", help="By default, $PHONEYARD_NAMESPACE.")
    ] = None,
    all_namespaces: Annotated[
        bool, typer.Option("--all-namespaces", "-A", help="List every namespace.")
    ] = False,
    broker: Annotated[
        str | None, typer.Option(metavar="HOST:PORT", help="By default, $PHONEYARD_BROKER.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """List who holds which phones."""
    with Client.connect(broker, namespace=namespace) as farm:
        found = farm.leases(all_namespaces=all_namespaces)
    if as_json:
        typer.echo(json.dumps([asdict(lease) for lease in found], indent=2))
    elif not found:
        typer.echo("No leases." if all_namespaces else f"No leases in namespace {farm.namespace}.")
    else:
        table = Table("LEASE", "NAMESPACE", "HOLDER", "COUNT", "PHONES", box=None, pad_edge=False)
        for lease in found:
            phones = ", ".join(lease.phones[:_NAMED_PHONES])
            more = ", ..." if len(lease.phones) > _NAMED_PHONES else ""
            row = (lease.id, lease.namespace, lease.holder, str(len(lease.phones)), phones + more)
            table.add_row(*map(Text, row))
        Console().print(table)
