"""What the verbs that talk to the broker share."""

from typing import Annotated

import typer

BrokerOption = Annotated[
    str | None,
    typer.Option(
        "--broker",
        metavar="HOST:PORT",
        help="By default, $PHONEYARD_BROKER, or what the cluster says.",
    ),
]
NamespaceOption = Annotated[
    str | None,
    typer.Option(
        "--namespace", "-n", help="By default, $PHONEYARD_NAMESPACE, or that of kubectl's context."
    ),
]
