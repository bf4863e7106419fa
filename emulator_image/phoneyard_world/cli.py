"""`phoneyard world`."""

from dataclasses import asdict
from fnmatch import fnmatchcase
from pathlib import Path
from statistics import median
from typing import Annotated

import typer
from rich.console import Console

from phoneyard.cli.options import AsJson
from phoneyard.cli.output import print_json, print_table
from phoneyard.errors import PhoneyardError
from phoneyard.report.tables import plain
from phoneyard_world import World
from phoneyard_world.builder.cli import build, record
from phoneyard_world.engine import report
from phoneyard_world.gallery import contact_sheet, tour
from phoneyard_world.serve import serve
from phoneyard_world.spec import InvalidApp, find_apps

_SHOTS_A_FILE = 10

app = typer.Typer(add_completion=False, no_args_is_help=True, help="Mock apps and their tasks.")
app.command()(serve)
app.command()(record)
app.command()(build)

Folders = Annotated[
    list[Path] | None,
    typer.Argument(help="Apps to add to the built-in ones: an app's folder, or a folder of them."),
]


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
        print_json({"apps": apps, "tasks": tasks})
    else:
        print_table(("ID", "NAME", "PACKAGE", "PAGES"), ([*map(str, a.values())] for a in apps))
        print()
        rows = ((t["id"], t["split"], ", ".join(t["suites"]), t["goal"]) for t in tasks)
        print_table(("ID", "SPLIT", "SUITES", "GOAL"), rows)


@app.command()
def check(
    folders: Folders = None,
    *,
    apps: Annotated[
        list[str] | None, typer.Option("--app", help="Check only this app. Can be repeated.")
    ] = None,
    task: Annotated[str, typer.Option(help="Prove only the ids that match, as in 'a.b*'.")] = "*",
    seeds: Annotated[int, typer.Option(min=1, help="Seeds to try for each template.")] = 5,
    as_json: AsJson = False,
) -> None:
    """Prove that each template is solved by its reference and by no shortcut, and looks right.

    With folders, it checks the apps in them. Without, it checks the built-in apps.
    """
    try:
        world = World(folders or ())
    except InvalidApp as error:
        if as_json:
            print_json(asdict(report.refusal(error)))
        raise
    given = {app.resolve() for folder in folders or () for app in find_apps(folder)}
    in_folders = [id for id, path in world.catalog.folders.items() if path.resolve() in given]
    found = report.check(world, apps or in_folders, seeds, task)
    if as_json:
        print_json(asdict(found))
    else:
        _summarise(found, seeds)
    if found.failures:
        raise typer.Exit(1)


@app.command()
def shots(
    id: Annotated[str, typer.Argument(metavar="APP", help="The app's id.")],
    folders: Folders = None,
    *,
    output: Annotated[Path, typer.Option("--output", "-o", help="The PNG to write.")],
    seed: Annotated[int, typer.Option(help="Chooses the contents and the look.")] = 0,
    only: Annotated[
        str, typer.Option(help="Only the screens whose captions match, as in '*cart*'.")
    ] = "*",
) -> None:
    """Draw the screens that an app's references visit, ten to a file: a.png, a-2.png..."""
    screens = tour(World(folders or ()), id, seed)
    if not (chosen := [screen for screen in screens if fnmatchcase(screen[0], only)]):
        raise PhoneyardError(f"no caption matches {only}, of {', '.join(dict(screens))}")
    for start in range(0, len(chosen), _SHOTS_A_FILE):
        number = start // _SHOTS_A_FILE + 1
        file = output.with_stem(f"{output.stem}-{number}") if start else output
        sheet = chosen[start : start + _SHOTS_A_FILE]
        try:
            file.write_bytes(contact_sheet(sheet))
        except OSError as error:
            raise PhoneyardError(f"cannot write {file}: {error.strerror}") from None
        print(f"{_counted('screen', len(sheet))} in {file}")


def _summarise(found: report.Report, seeds: int) -> None:
    console = Console(soft_wrap=True)
    for failure in found.failures:
        seed = "" if failure.seed is None else f", seed {failure.seed}"
        for line in f"{failure.task}{seed}: {failure.problem}".splitlines():
            console.print(plain(line))
    if found.unvisited:
        print(f"No reference opens {', '.join(found.unvisited)}")
    if lengths := sorted(found.lengths.values()):
        counts = (found.categories | found.splits).items()
        print(", ".join(f"{count} {name}" for name, count in counts))
        print(f"References take {lengths[0]} to {lengths[-1]} steps, median {median(lengths):g}")
    totals = {"app": found.apps, "page": found.pages, "template": found.templates, "seed": seeds}
    print(f"{', '.join(map(_counted, totals, totals.values()))} each: {len(found.failures)} failed")


def _counted(noun: str, count: int) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"
