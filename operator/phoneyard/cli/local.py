"""`phoneyard up`, `down` and `env`.

They import late, so that another platform is told so before it is told to install an extra.
"""

import json
import platform
import shlex
import signal
import sys
from importlib.util import find_spec
from typing import TYPE_CHECKING, Annotated

import typer

from phoneyard.cli.options import AsJson
from phoneyard.errors import PhoneyardError

if TYPE_CHECKING:
    from phoneyard.local.home import Home

up_app = typer.Typer(add_completion=False)
down_app = typer.Typer(add_completion=False)
env_app = typer.Typer(add_completion=False)


@up_app.command()
def up(
    stand_in_phones: Annotated[
        int | None,
        typer.Option(
            min=0,
            max=256,
            metavar="N",
            help="Mock phones to attach through adb. Left out, as many as last time.",
        ),
    ] = None,
    usb: Annotated[
        bool | None,
        typer.Option(help="Take over this machine's USB phones. Left out, as last time."),
    ] = None,
    dashboard: Annotated[
        bool, typer.Option("--dashboard", help="Also keep a dashboard running, until `down`.")
    ] = False,
) -> None:
    """Start the local cluster, or bring the running one up to date."""
    home = _home()
    from phoneyard.local.dashboard import ensure_dashboard
    from phoneyard.local.up import up

    # Like Ctrl-C, these must unwind, so that a half-started cluster is stopped.
    for number in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda received, _: sys.exit(128 + received))
    count = len(up(home, stand_in_phones, usb).stand_in_ports)
    phones = f", with {count} stand-in phone{'s' * (count > 1)}" if count else ""
    typer.echo(f'The cluster in {home.path} is up{phones}. To use it: eval "$(phoneyard env)"')
    if dashboard:
        typer.echo(f"The dashboard is at {ensure_dashboard(home)}")


@down_app.command()
def down() -> None:
    """Stop the local cluster. Its resources and stored data are kept."""
    home = _home()
    from phoneyard.local.lifecycle import down

    typer.echo(f"The cluster in {home.path} {'is down' if down(home) else 'was not running'}.")


@env_app.command()
def env(as_json: AsJson = False) -> None:
    """Print the variables that lead to the local cluster, for a shell's `eval`."""
    home = _home()
    from phoneyard.local.lifecycle import environment

    variables = environment(home)
    exports = (f"export {name}={shlex.quote(value)}" for name, value in variables.items())
    typer.echo(json.dumps(variables, indent=2) if as_json else "\n".join(exports))


def _home() -> "Home":
    if platform.system() != "Linux":
        raise PhoneyardError(f"the local cluster needs Linux, and this is {platform.system()}")
    if not all(map(find_spec, ("cryptography", "kopf", "minio", "psutil"))):
        raise PhoneyardError("the local cluster needs Phoneyard's `operator` extra")
    from phoneyard.local.home import Home

    return Home.find()
