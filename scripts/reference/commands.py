"""Every verb of the command line, as its `--help` has it."""

from collections.abc import Iterator
from importlib.metadata import entry_points
from typing import Any

import typer
from typer.core import TyperGroup

from phoneyard.cli.app import app
from reference.markdown import code, link, prose, table


def sections() -> Iterator[str]:
    root = typer.Context(typer.main.get_command(app), info_name="phoneyard")
    verbs = list(_subcommands(root))
    extras = {verb.name: verb.extras for verb in entry_points(group="phoneyard.verbs")}
    yield table(
        ("Command", "Needs the extra", "Does"),
        (
            (
                link(verb.command_path),
                ", ".join(map(code, extras[verb.info_name or ""])),
                prose(verb.command.get_short_help_str(200)),
            )
            for verb in verbs
        ),
    )
    for verb in verbs:
        yield from _section(verb, "##")


def _subcommands(parent: typer.Context) -> Iterator[typer.Context]:
    if isinstance(group := parent.command, TyperGroup):
        for name in group.list_commands(parent):
            command: Any = group.get_command(parent, name)
            yield typer.Context(command, parent=parent, info_name=name)


def _section(context: typer.Context, level: str) -> Iterator[str]:
    command = context.command
    yield f"{level} {context.command_path}"
    yield prose(command.help)
    usage = " ".join([context.command_path, *command.collect_usage_pieces(context)])
    yield f"```text\n{usage}\n```"
    records = filter(None, (parameter.get_help_record(context) for parameter in command.params))
    yield table(("Argument", "Description"), ((code(name), prose(text)) for name, text in records))
    for subcommand in _subcommands(context):
        yield from _section(subcommand, f"{level}#")
