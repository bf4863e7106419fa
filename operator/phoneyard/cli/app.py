"""Finds the verbs, and imports only the one that is run.

A verb is a `typer.Typer` named in the `phoneyard.verbs` entry points, which is how the world and
the trainer add theirs without this package importing them.
"""

import sys
from importlib.metadata import entry_points, version
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup

from phoneyard.descriptors import allow_many_descriptors
from phoneyard.errors import PhoneyardError
from phoneyard.memory import use_system_allocator

_VERBS = entry_points(group="phoneyard.verbs")
_PANELS = {
    "The local cluster": ("up", "env", "down"),
    "Use phones": ("lease", "adb", "agent", "tasks", "world", "credentials"),
    "Look after the farm": ("doctor", "dashboard", "devices", "leases", "revoke"),
    "Train and evaluate": ("watch", "report", "retry", "eval"),
    "Data and weights": ("import", "export", "datasets", "checkpoints"),
    "Servers": ("operator", "broker", "host", "emulator", "android-world", "stand-ins"),
}
_PANEL_OF = {verb: panel for panel, verbs in _PANELS.items() for verb in verbs}


class _LazyVerbs(TyperGroup):
    def list_commands(self, ctx: Any) -> list[str]:
        return [*_PANEL_OF, *sorted(_VERBS.names - _PANEL_OF.keys())]

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in _VERBS.names:
            return None
        verb = _VERBS[cmd_name]
        try:
            command: Any = typer.main.get_command(verb.load())
        except ModuleNotFoundError as error:
            if not verb.extras:
                raise
            command = _unavailable(cmd_name, verb.extras[0], error)
        command.name, command.rich_help_panel = cmd_name, _PANEL_OF.get(cmd_name)
        return command


def _unavailable(name: str, extra: str, error: ModuleNotFoundError) -> TyperCommand:
    def refuse() -> None:
        raise PhoneyardError(f"`{name}` needs Phoneyard's `{extra}` extra ({error})")

    return TyperCommand(
        name,
        callback=refuse,
        help=f"Needs the `{extra}` extra.",
        context_settings={"ignore_unknown_options": True, "allow_extra_args": True},
    )


app = typer.Typer(
    cls=_LazyVerbs, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False
)


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"phoneyard {version('phoneyard')}")
        raise typer.Exit


@app.callback()
def _phoneyard(
    _: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Print the version.")
    ] = False,
) -> None:
    """Lease phones, and train agents to use them."""


def main() -> None:
    use_system_allocator()
    allow_many_descriptors()
    try:
        app(prog_name="phoneyard")
    except PhoneyardError as error:
        sys.exit(f"error: {error}")
