"""`phoneyard leases`."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from datetime import UTC, datetime
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from phoneyard.cli.leasing import BrokerOption, NamespaceOption
from phoneyard.client import Client, LeaseInfo, Waiting

_NAMED_PHONES = 3
_WHO = "NAMESPACE", "USER", "HOLDER", "PRIORITY", "AGE"
_UNITS = ("d", 86400), ("h", 3600), ("m", 60)

app = typer.Typer(add_completion=False)


@app.command()
def leases(
    namespace: NamespaceOption = None,
    all_namespaces: Annotated[
        bool, typer.Option("--all-namespaces", "-A", help="List every namespace.")
    ] = False,
    queue: Annotated[bool, typer.Option("--queue", help="List the requests that wait.")] = False,
    watch: Annotated[
        bool, typer.Option("--watch", "-w", help="Print changes, a line each.")
    ] = False,
    broker: BrokerOption = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """List who holds which phones, or who waits for them."""
    if queue and watch:
        raise typer.BadParameter("the queue cannot be watched")
    with Client.connect(broker, namespace=namespace) as farm:
        if watch:
            for lease in farm.watch(all_namespaces=all_namespaces):
                typer.echo(_json(asdict(lease)) if as_json else "  ".join(_held(lease)))
        found = (farm.queue if queue else farm.leases)(all_namespaces=all_namespaces)
    if as_json:
        typer.echo(_json([asdict(each) for each in found], indent=2))
    elif not found:
        where = "" if all_namespaces else f" in namespace {farm.namespace}"
        typer.echo(f"No {'waiting requests' if queue else 'leases'}{where}.")
    else:
        heads = ("POSITION", *_WHO, "REASON") if queue else ("LEASE", *_WHO, "COUNT", "PHONES")
        _print(
            heads, (_waits(each) if isinstance(each, Waiting) else _held(each) for each in found)
        )


def _held(lease: LeaseInfo) -> tuple[str, ...]:
    phones = ", ".join(lease.phones[:_NAMED_PHONES]) or "ended"
    more = ", ..." if len(lease.phones) > _NAMED_PHONES else ""
    return lease.id, *_who(lease), str(len(lease.phones)), phones + more


def _waits(waiting: Waiting) -> tuple[str, ...]:
    return str(waiting.position), *_who(waiting), waiting.reason


def _who(terms: LeaseInfo | Waiting) -> tuple[str, ...]:
    priority = f"{terms.priority}{' preemptible' if terms.preemptible else ''}"
    seconds = max(int((datetime.now(UTC) - terms.asked_at).total_seconds()), 0)
    ages = (f"{seconds // size}{unit}" for unit, size in _UNITS if seconds >= 2 * size)
    return terms.namespace, terms.user, terms.holder, priority, next(ages, f"{seconds}s")


def _json(value: object, indent: int | None = None) -> str:
    return json.dumps(value, indent=indent, default=datetime.isoformat)


def _print(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    # A lease's id is there to be copied, so it is never cut.
    columns = [Column(head, no_wrap=head == "LEASE", overflow="fold") for head in heads]
    table = Table(*columns, box=None, pad_edge=False)
    for row in rows:
        table.add_row(*map(Text, row))
    console = Console()
    Console(width=None if console.is_terminal else 10_000).print(table)
