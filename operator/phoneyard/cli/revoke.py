"""`phoneyard revoke`."""

from typing import Annotated

import typer

from phoneyard.cli.options import BrokerOption, NamespaceOption
from phoneyard.client import Client

app = typer.Typer(add_completion=False)


@app.command()
def revoke(
    lease: Annotated[str, typer.Argument(help="Its id, as `phoneyard leases` shows it.")],
    reason: Annotated[str, typer.Option(help="For its holder, and the audit log.")] = "",
    grace: Annotated[float, typer.Option(metavar="SECONDS", help="Give notice first.")] = 0,
    namespace: NamespaceOption = None,
    broker: BrokerOption = None,
) -> None:
    """End someone's lease."""
    with Client.connect(broker, namespace=namespace) as farm:
        revoked = farm.revoke(lease, reason=reason, grace=grace)
    when = f"ends in {grace:g} s" if grace else "has ended"
    typer.echo(f"The lease of {revoked.user} on {', '.join(revoked.phones)} {when}.")
