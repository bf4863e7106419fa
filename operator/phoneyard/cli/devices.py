"""`phoneyard devices`."""

import asyncio
from collections.abc import Callable
from typing import Annotated, Any

import typer

from phoneyard.api import PhoneDevice
from phoneyard.cli import device_edits as edits
from phoneyard.cli.cluster import list_kind
from phoneyard.cli.options import AsJson
from phoneyard.cli.output import print_json, print_table
from phoneyard.kube import Kube
from phoneyard.report.tables import printable

_HEADINGS = ("NAME", "STATE", "MODEL", "ANDROID", "NODE", "USB", "HOLDER")

Names = Annotated[list[str] | None, typer.Argument(metavar="NAME", help="PhoneDevices.")]
Selector = Annotated[
    str, typer.Option("--selector", "-l", help="Choose them by label, such as rack=a.")
]

app = typer.Typer(add_completion=False)


@app.callback(invoke_without_command=True)
def devices(
    context: typer.Context,
    namespace: Annotated[
        str | None,
        typer.Option("--namespace", "-n", help="List only the phones that it may lease."),
    ] = None,
    selector: Selector = "",
    as_json: AsJson = False,
) -> None:
    """List the phones that node agents know, and what keeps any from being leased."""
    if context.invoked_subcommand:
        if namespace or selector or as_json:
            raise typer.BadParameter(f"options go after `{context.invoked_subcommand}`")
        return
    rows = [
        _row(device)
        for device in asyncio.run(_fetch(selector))
        if namespace is None or device.admits(namespace)
    ]
    if as_json:
        print_json(rows)
    elif rows:
        _print(rows)
    else:
        typer.echo(f"No phones for namespace {namespace}." if namespace else "No phones.")


@app.command()
def admit(
    names: Names = None,
    selector: Selector = "",
    namespace: Annotated[
        list[str] | None,
        typer.Option("--namespace", "-n", help="Set who may lease it. Repeat it, or give '*'."),
    ] = None,
    accept_phone: Annotated[
        bool, typer.Option("--accept-phone", help="Admit the other phone that is at its address.")
    ] = False,
    accept_apps: Annotated[
        bool, typer.Option("--accept-apps", help="Keep the unknown apps that it came back with.")
    ] = False,
    take_over: Annotated[
        bool, typer.Option("--take-over", help="Its last node is off for good, and cannot let go.")
    ] = False,
) -> None:
    """Let phones be scrubbed and leased."""
    admission = edits.Admission(namespace, accept_phone, accept_apps, take_over)
    _edit(names, selector, admission, "admitted")


@app.command()
def cordon(names: Names = None, selector: Selector = "") -> None:
    """Give phones no new holder, except for maintenance."""
    _edit(names, selector, lambda _: {"spec": {"cordoned": True}}, "cordoned")


@app.command()
def uncordon(names: Names = None, selector: Selector = "") -> None:
    """Let cordoned phones be leased again."""
    _edit(names, selector, lambda _: {"spec": {"cordoned": False}}, "uncordoned")


@app.command()
def drain(
    names: Names = None,
    selector: Selector = "",
    revoke: Annotated[
        bool, typer.Option("--revoke", help="Take them from their holders at once.")
    ] = False,
    timeout: Annotated[float, typer.Option(min=0, metavar="SECONDS", help="To wait.")] = 3600,
) -> None:
    """Cordon phones, and wait until nobody holds them."""

    def change(device: PhoneDevice) -> dict[str, Any]:
        requests = edits.next_request(device, "revoke") if revoke else {}
        return {"spec": {"cordoned": True, "requests": requests}}

    cordoned = _edit(names, selector, change, "cordoned")
    asyncio.run(edits.wait_until_unheld(cordoned, timeout))
    typer.echo("drained")


@app.command()
def reboot(names: Names = None, selector: Selector = "") -> None:
    """Restart admitted phones, each once nobody holds it."""
    _edit(names, selector, edits.request("reboot"), "will reboot once nobody holds it")


@app.command()
def identify(names: Names = None, selector: Selector = "") -> None:
    """Make admitted phones vibrate and show their settings, each once nobody holds it."""
    _edit(names, selector, edits.request("identify"), "will vibrate once nobody holds it")


def _edit(
    names: list[str] | None,
    selector: str,
    change: Callable[[PhoneDevice], dict[str, Any]],
    done: str,
) -> list[str]:
    if bool(names) == bool(selector.strip()):
        raise typer.BadParameter("give either names or --selector")
    return asyncio.run(
        edits.edit(names or [], selector, change, lambda name: typer.echo(f"{name} {done}"))
    )


async def _fetch(selector: str) -> list[PhoneDevice]:
    async with Kube.connect() as kube:
        found = await list_kind(kube, "PhoneDevice", labels=selector)
    return PhoneDevice.read_each(found)


def _row(device: PhoneDevice) -> dict[str, Any]:
    status, ready = device.status, device.status.condition("Ready")
    return {
        "name": device.metadata.name,
        "ready": status.ready,
        "state": status.state or "Unknown",
        "reason": ready.reason if ready else "Unknown",
        "message": ready.message if ready else "No node agent has reported it.",
        "admitted": device.spec.admitted,
        "cordoned": device.spec.cordoned,
        "namespaces": device.namespaces,
        "labels": device.metadata.labels,
        "model": status.model,
        "androidVersion": status.android_version,
        "standIn": status.stand_in,
        "serial": status.serial,
        "node": status.node,
        "usb": status.usb,
        "holder": status.holder,
        "withdrawnApps": {app.package: app.reason for app in status.withdrawn_apps},
        "requestFailure": status.request_failure,
    }


def _cells(row: dict[str, Any]) -> list[str]:
    model = f"{row['model']} (stand-in)" if row["standIn"] else row["model"]
    rest = (row[key] for key in ("androidVersion", "node", "usb", "holder"))
    return [cell or "-" for cell in (row["name"], row["state"], model, *rest)]


def _print(rows: list[dict[str, Any]]) -> None:
    print_table(_HEADINGS, map(_cells, rows))
    for row in rows:
        withdrawn = (f"{app} is withdrawn ({why})." for app, why in row["withdrawnApps"].items())
        for note in filter(None, (row["message"], row["requestFailure"], *withdrawn)):
            typer.echo(printable(f"{row['name']}: {note}"))
