"""`phoneyard checkpoints`."""

from dataclasses import dataclass
from typing import Any

import typer
from rich.filesize import decimal

from phoneyard.api import RLRun
from phoneyard.cli.cluster import RunName
from phoneyard.cli.options import AsJson, NamespaceOption
from phoneyard.cli.output import print_json, print_table
from phoneyard.cli.stored import open_run
from phoneyard.store import Manifest, RunFolder, StageFolder
from phoneyard.store.manifest import LEARNER_FOLDER

app = typer.Typer(add_completion=False)


@dataclass(frozen=True, slots=True)
class Kept:
    """A checkpoint that has not been pruned."""

    stage: str
    folder: StageFolder
    manifest: Manifest

    @property
    def name(self) -> str:
        return self.stage if self.manifest.final else f"{self.stage}@{self.manifest.update}"

    @property
    def size(self) -> int:
        """In bytes, without the learner's own state."""
        files = self.manifest.files
        return sum(file.size for file in files if not file.name.startswith(f"{LEARNER_FOLDER}/"))


def kept_checkpoints(run: RLRun, folder: RunFolder) -> list[Kept]:
    stages = {stage.name: folder.stage(stage.name) for stage in run.spec.stages if stage.learns}
    return [Kept(name, stage, each) for name, stage in stages.items() for each in stage.unpruned()]


@app.command()
def checkpoints(run: RunName, namespace: NamespaceOption = None, as_json: AsJson = False) -> None:
    """List a run's checkpoints, except those that were pruned."""
    rows: list[dict[str, Any]] = [
        {
            "name": each.name,
            "update": each.manifest.update,
            "final": each.manifest.final,
            "weights": "adapter" if each.manifest.is_adapter else "whole",
            "bytes": each.size,
            "uri": f"{each.folder.uri}@{each.manifest.update}",
        }
        for each in kept_checkpoints(*open_run(run, namespace))
    ]
    if as_json:
        print_json(rows)
    elif not rows:
        typer.echo(f"{run} has no checkpoints yet.")
    else:
        print_table(
            ("CHECKPOINT", "UPDATE", "WEIGHTS", "SIZE"),
            ((r["name"], str(r["update"]), r["weights"], decimal(r["bytes"])) for r in rows),
        )
