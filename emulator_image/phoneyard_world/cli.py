"""`phoneyard world`."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from phoneyard.report.tables import plain
from phoneyard_world import World
from phoneyard_world.engine.proof import prove
from phoneyard_world.serve import serve

app = typer.Typer(no_args_is_help=True, help="Mock apps and their tasks.")
app.command()(serve)

Folders = Annotated[
    list[Path] | None,
    typer.Argument(help="Apps to add to the built-in ones: an app's folder, or a folder of them."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


@app.command("list")
def list_(folders: Folders = None, as_json: AsJson = False) -> None:
    """List the apps and their task templates."""
    world = World(folders or ())
    apps = [
        {"id": a.id, "name": a.name, "package": a.package, "pages": len(a.pages)}
        for a in world.apps()
    ]
    tasks = [
        task.model_dump(mode="json", include={"id", "goal", "apps", "split", "suites"})
        for task in world.tasks()
    ]
    if as_json:
        print(json.dumps({"apps": apps, "tasks": tasks}, indent=2))
    else:
        _print_table(("id", "name", "package", "pages"), apps)
        _print_table(("id", "split", "suites", "goal"), tasks)


@app.command()
def check(
    folders: Folders = None,
    seeds: Annotated[int, typer.Option(min=1, help="Seeds to try for each template.")] = 5,
    as_json: AsJson = False,
) -> None:
    """Prove that each template is solved by its reference, and not by doing nothing."""
    world = World(folders or ())
    failures = [asdict(failure) for failure in prove(world.phone(), world.tasks(), seeds)]
    counts = {
        "apps": len(world.apps()),
        "pages": sum(len(each.pages) for each in world.apps()),
        "templates": len(world.tasks()),
    }
    if as_json:
        print(json.dumps({**counts, "failures": failures}, indent=2))
    else:
        if failures:
            _print_table(("task", "seed", "problem"), failures)
        totals = ", ".join(f"{count} {name}" for name, count in counts.items())
        print(f"{totals}, {seeds} seeds each: {len(failures)} failed")
    if failures:
        raise typer.Exit(1)


def _print_table(columns: Sequence[str], rows: Iterable[Mapping[str, object]]) -> None:
    table = Table(*(column.upper() for column in columns), box=None, pad_edge=False)
    table.columns[0].no_wrap = True
    for row in rows:
        table.add_row(*(_cell(row[column]) for column in columns))
    Console().print(table, "")


def _cell(value: object) -> Text:
    return plain(", ".join(value) if isinstance(value, list) else str(value))
