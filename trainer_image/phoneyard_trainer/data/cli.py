"""`phoneyard import` and `phoneyard export`."""

import time
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Literal

import typer
from rich.console import Console
from rich.progress import Progress, track

from phoneyard.cli.checkpoints import kept_checkpoints
from phoneyard.cli.options import NamespaceOption
from phoneyard.cli.stored import SecretName, open_datasets, open_run, open_stage
from phoneyard.errors import PhoneyardError
from phoneyard.report import plain
from phoneyard.store import EpisodeFolder
from phoneyard_trainer.data.exporting import export_checkpoint, export_parquet, export_sharegpt
from phoneyard_trainer.data.importers import FormatName
from phoneyard_trainer.data.importing import Import, Tally
from phoneyard_trainer.data.sources import Lessons
from phoneyard_trainer.dialects import get_dialect

_DATASET = "dataset:"
_LOG_SECONDS = 10

import_app = typer.Typer(add_completion=False)
export_app = typer.Typer(add_completion=False)


@import_app.command()
def import_dataset(
    name: Annotated[str, typer.Argument(help="The data set. Each import adds a version.")],
    path: Annotated[Path, typer.Argument(help="A file, or a folder of them.")],
    format: Annotated[FormatName, typer.Option("--format", "-f", help="What the files hold.")],
    images: Annotated[
        Path | None, typer.Option(help="Where images' paths start, if not beside each file.")
    ] = None,
    skip_bad: Annotated[
        int, typer.Option(min=0, help="How many unreadable records may be left out.")
    ] = 0,
    namespace: NamespaceOption = None,
    secret: SecretName = None,
) -> None:
    """Make a data set for `sft.data`. Run again, an import that was cut short goes on."""
    datasets = open_datasets(namespace, secret)
    console = Console(stderr=True, soft_wrap=True)
    due = time.monotonic() + _LOG_SECONDS

    def show(tally: Tally) -> None:
        nonlocal due
        progress.update(bar, completed=tally.share, description=f"{tally.steps:,} steps")
        if not console.is_terminal and time.monotonic() > due:
            console.print(f"{tally.share:.0%} read, {tally.steps:,} steps stored")
            due = time.monotonic() + _LOG_SECONDS

    work = Import(
        path=path,
        format=format,
        images=images,
        skip_bad=skip_bad,
        on_skip=lambda problem: console.print(plain(f"skipped {problem}")),
        on_shard=show,
    )
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        bar = progress.add_task("Reading", total=1)
        made = work.run(datasets, name)
    counts = {
        "episodes": made.episodes,
        "steps": made.steps,
        "steps stored earlier": work.tally.resumed,
        "episodes that SFT leaves out as unsuccessful": made.episodes - made.successes,
        "records skipped": made.skipped,
    }
    summary = "; ".join(f"{what}: {count:,}" for what, count in counts.items() if count)
    typer.echo(f"Imported {made.reference} ({summary}).")


@export_app.command()
def export(
    source: Annotated[str, typer.Argument(metavar="RUN", help="An RLRun, or dataset:NAME.")],
    output: Annotated[Path, typer.Option("--output", "-o", help="A new or empty folder.")],
    checkpoint: Annotated[
        str | None, typer.Option(help="Such as sft or sft@120. By default, the last final one.")
    ] = None,
    stage: Annotated[str | None, typer.Option(help="Write this stage's episodes instead.")] = None,
    format: Annotated[
        Literal["parquet", "sharegpt"] | None,
        typer.Option("--format", "-f", help="Of episodes. By default, parquet."),
    ] = None,
    dialect: Annotated[
        str | None,
        typer.Option(help="Of ShareGPT's prompts. By default model.dialect, or phonebuddy."),
    ] = None,
    namespace: NamespaceOption = None,
    secret: SecretName = None,
) -> None:
    """Write a checkpoint, a stage's episodes or a data set to a folder."""
    if source.startswith(_DATASET):
        if stage or checkpoint:
            raise PhoneyardError("a data set has no --stage or --checkpoint")
        datasets = open_datasets(namespace, secret)
        found = datasets.find(source.removeprefix(_DATASET))
        _export_episodes(datasets.episodes(found), output, format, dialect)
    elif stage and not checkpoint:
        run, folder = open_run(source, namespace)
        episodes = open_stage(run, folder, stage)
        _export_episodes(episodes, output, format, dialect or run.spec.model.dialect)
    elif stage or format or dialect:
        raise PhoneyardError("give either --checkpoint, or --stage with --format and --dialect")
    else:
        _export_checkpoint(source, namespace, checkpoint, output)


def _export_episodes(
    folder: EpisodeFolder, target: Path, format: str | None, dialect: str | None
) -> None:
    if format == "sharegpt":
        lessons = Lessons(get_dialect(dialect or "phonebuddy"))
        written, skipped = export_sharegpt(folder, lessons, target, _track)
        left_out = f" {lessons.dialect.name} cannot write {skipped:,} steps." if skipped else ""
        typer.echo(f"Wrote {target} (records: {written:,}).{left_out}")
    else:
        typer.echo(f"Wrote {target} (shards: {export_parquet(folder, target, _track):,}).")


def _export_checkpoint(run: str, namespace: str | None, name: str | None, target: Path) -> None:
    kept = kept_checkpoints(*open_run(run, namespace))
    named = [each for each in kept if name in (each.name, f"{each.stage}@{each.manifest.update}")]
    matches = named if name else [each for each in kept if each.manifest.final]
    if not matches:
        others = ", ".join(each.name for each in kept) or "none"
        raise PhoneyardError(f"{run} has no {name or 'final'} checkpoint; it has {others}")
    chosen = matches[-1]
    export_checkpoint(chosen.folder, chosen.manifest, target)
    over = f" It is a LoRA adapter over {chosen.manifest.base}." * chosen.manifest.is_adapter
    typer.echo(f"Wrote {chosen.name} to {target}. Its dialect is {chosen.manifest.dialect}.{over}")


def _track(shards: list[str]) -> Iterator[str]:
    console = Console(stderr=True)
    quiet = not console.is_terminal
    yield from track(shards, "Writing", console=console, transient=True, disable=quiet)
