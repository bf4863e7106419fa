"""`phoneyard leases`."""

from dataclasses import asdict
from datetime import UTC, datetime
from typing import Annotated

import typer
from pydantic.alias_generators import to_camel

from phoneyard.cli.options import AsJson, BrokerOption, NamespaceOption
from phoneyard.cli.output import print_json, print_table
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
    as_json: AsJson = False,
) -> None:
    """List who holds which phones, or who waits for them."""
    if queue and watch:
        raise typer.BadParameter("the queue cannot be watched")
    with Client.connect(broker, namespace=namespace) as farm:
        if watch:
            for lease in farm.watch(all_namespaces=all_namespaces):
                if as_json:
                    print_json(_fields(lease), indent=None)
                else:
                    typer.echo("  ".join(_held(lease)))
        found = (farm.queue if queue else farm.leases)(all_namespaces=all_namespaces)
    if as_json:
        print_json([_fields(each) for each in found])
    elif not found:
        where = "" if all_namespaces else f" in namespace {farm.namespace}"
        typer.echo(f"No {'waiting requests' if queue else 'leases'}{where}.")
    else:
        heads = ("POSITION", *_WHO, "REASON") if queue else ("LEASE", *_WHO, "COUNT", "PHONES")
        print_table(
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


def _fields(terms: LeaseInfo | Waiting) -> dict[str, object]:
    return {to_camel(name): value for name, value in asdict(terms).items()} | {"pool": terms.pool}
