"""`phoneyard devices`."""

import asyncio
import json
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.table import Column, Table

from phoneyard.api import PhoneDevice
from phoneyard.cli.cluster import AsJson, list_kind
from phoneyard.kube import Kube
from phoneyard.report import plain

_HEADINGS = ("NAME", "STATE", "MODEL", "ANDROID", "NODE", "HOLDER")

app = typer.Typer(add_completion=False)


@app.command()
def devices(
    namespace: Annotated[
        str | None,
        typer.Option("--namespace", "-n", help="List only the phones that it may lease."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """List the phones that node agents know, and what keeps any from being leased."""
    rows = [
        _row(device)
        for device in asyncio.run(_fetch())
        if namespace is None or {namespace, "*"} & set(device.spec.namespaces)
    ]
    if as_json:
        typer.echo(json.dumps(rows, indent=2))
    elif rows:
        _print(rows)
    else:
        typer.echo(f"No phones for namespace {namespace}." if namespace else "No phones.")


async def _fetch() -> list[PhoneDevice]:
    async with Kube.connect() as kube:
        return [PhoneDevice.read(body) for body in await list_kind(kube, "PhoneDevice")]


def _row(device: PhoneDevice) -> dict[str, Any]:
    status, ready = device.status, device.status.condition("Ready")
    return {
        "name": device.metadata.name,
        "ready": status.ready,
        "state": status.state or "Unknown",
        "message": ready.message if ready else "No node agent has reported it.",
        "admitted": device.spec.admitted,
        "namespaces": device.spec.namespaces,
        "labels": device.metadata.labels,
        "model": status.model,
        "androidVersion": status.android_version,
        "standIn": status.stand_in,
        "serial": status.serial,
        "node": status.node,
        "holder": status.holder,
    }


def _print(rows: list[dict[str, Any]]) -> None:
    # A narrow terminal folds cells, since cutting them short could hide the stand-in label.
    table = Table(*(Column(name, overflow="fold") for name in _HEADINGS), box=None, pad_edge=False)
    for row in rows:
        model = f"{row['model']} (stand-in)" if row["standIn"] else row["model"]
        cells = row["name"], row["state"], model, row["androidVersion"], row["node"], row["holder"]
        table.add_row(*(plain(cell or "-") for cell in cells))
    console = Console()
    console.print(table)
    for row in rows:
        if row["message"]:
            console.print(plain(f"{row['name']}: {row['message']}"), soft_wrap=True)
