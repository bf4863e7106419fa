"""`phoneyard credentials`."""

import os
import shlex
from pathlib import Path
from typing import Annotated

import typer

from phoneyard.access import Login
from phoneyard.cli.options import AsJson, BrokerOption
from phoneyard.cli.output import print_json
from phoneyard.errors import PhoneyardError

app = typer.Typer(add_completion=False)


@app.command()
def credentials(
    broker: BrokerOption = None,
    ca_file: Annotated[
        Path | None, typer.Option(help="Write the authority that signs the broker's certificate.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Print the broker's address and a bearer token, for grpcurl and other languages."""
    endpoint, token = Login(broker=broker or os.environ.get("PHONEYARD_BROKER")).fetch()
    if ca_file:
        try:
            ca_file.write_bytes(endpoint.authority)
        except OSError as error:
            raise PhoneyardError(f"cannot write {ca_file}: {error.strerror}") from None
    if as_json:
        server = {"serverName": endpoint.name, "ca": endpoint.authority.decode()}
        print_json({"broker": endpoint.address, "token": token} | server)
    else:
        typer.echo(f"export PHONEYARD_BROKER={shlex.quote(endpoint.address)}")
        typer.echo(f"export PHONEYARD_TOKEN={shlex.quote(token)}")
