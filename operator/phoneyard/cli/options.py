"""The options that many verbs take."""

from typing import Annotated

import typer

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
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
