"""`phoneyard report`."""

import re
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from phoneyard.api import RLRun
from phoneyard.api.stages import Stage
from phoneyard.cli.cluster import RunName
from phoneyard.cli.options import AsJson, NamespaceOption
from phoneyard.cli.stored import open_run
from phoneyard.report import (
    Agreement,
    By,
    Report,
    agreements,
    arrange,
    build_report,
    check_report_file,
    print_report,
    write_report,
)
from phoneyard.schema import Schema
from phoneyard.store import RunFolder, StageFolder
from phoneyard.store.labels import both_verdicts

_USED_GROUPS = re.compile(r"groups/(.+)/used")

app = typer.Typer(add_completion=False)


class _Trained(Schema):
    stage: str
    environment: str
    groups: int


class _Accuracy(Schema):
    """Of an offline stage, on its held-out steps."""

    stage: str
    steps: int
    before: float
    after: float | None


class _Unfinished(Schema):
    stage: str
    state: str


class _RunReport(Report):
    training: list[_Trained]
    offline: list[_Accuracy]
    agreement: list[Agreement]
    unfinished: list[_Unfinished]


@app.command()
def report(
    run: RunName,
    namespace: NamespaceOption = None,
    by: Annotated[
        list[By] | None,
        typer.Option(help="Add a table of success by this. Repeat it for several."),
    ] = None,
    output: Annotated[
        list[Path] | None,
        typer.Option(
            "--output",
            "-o",
            help="Also write the report, with every breakdown, to this .json, .md or .xlsx file. "
            "Repeat it for several.",
        ),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Print a run's success rates, comparisons and other metrics, from its stored episodes."""
    for file in output or ():
        check_report_file(file)
    gathered = _gather(*open_run(run, namespace))
    if as_json:
        typer.echo(gathered.model_dump_json(indent=2))
    else:
        print_report(gathered, by or ())
    for file in output or ():
        write_report(gathered, file)


def _gather(run: RLRun, folder: RunFolder) -> _RunReport:
    states = {stage.name: stage.state for stage in run.status.stages}
    outcomes = {}
    training: list[_Trained] = []
    notes: list[str] = []
    offline, agreement, unfinished = [], [], []
    for stage in run.spec.stages:
        name, stored = stage.name, folder.stage(stage.name)
        agreed = agreements(name, both_verdicts(stored.labels(), stage.votes))
        agreement += agreed
        notes += map(_agreed, agreed)
        if stage.eval:
            verdicts = stored.verdicts(stage.eval.review)
            outcomes[name] = arrange(verdicts, stage.eval.policies, stage.environments)
            begun = bool(outcomes[name])
        elif stage.rl:
            begun = bool(trained := _trained(stage, stored))
            if trained:
                training += trained
                counts = ", ".join(f"{each.environment} {each.groups}" for each in trained)
                notes.append(f"Groups that {name} trained on: {counts}.")
        elif stage.offline_rl:
            begun = bool(accuracy := _accuracy(stage, stored))
            if accuracy:
                offline.append(accuracy)
                notes.append(_said(accuracy))
        else:
            continue
        if (state := states.get(name, "Pending")) != "Succeeded":
            unfinished.append(_Unfinished(stage=name, state=state))
            partial = ", so its figures are partial" if begun else ""
            notes.append(f"Stage {name} is unfinished ({state}){partial}.")
    if not outcomes:
        notes.append(f"No results: {run.metadata.name} has no eval stage. Add one to its spec.")
    elif not any(outcomes.values()):
        notes.append(f"No results yet: no eval stage of {run.metadata.name} has stored an episode.")
    figures = dict(build_report(outcomes, notes))
    return _RunReport(
        **figures, training=training, offline=offline, agreement=agreement, unfinished=unfinished
    )


def _trained(stage: Stage, folder: StageFolder) -> list[_Trained]:
    if not (rows := folder.metrics()):
        return []
    # An environment that was never trained on is worth showing most of all.
    used = Counter(dict.fromkeys(stage.environments, 0))
    for row in rows:
        used.update({m[1]: int(n) for key, n in row.items() if (m := _USED_GROUPS.fullmatch(key))})
    return [_Trained(stage=stage.name, environment=name, groups=n) for name, n in used.items()]


def _accuracy(stage: Stage, folder: StageFolder) -> _Accuracy | None:
    if not (rows := [row for row in folder.metrics() if "held_out_accuracy" in row]):
        return None
    return _Accuracy(
        stage=stage.name,
        steps=int(rows[0]["held_out_steps"]),
        before=rows[0]["held_out_accuracy"],
        after=rows[-1]["held_out_accuracy"] if len(rows) > 1 else None,
    )


def _agreed(each: Agreement) -> str:
    kappa = "" if each.kappa is None else f" (kappa {each.kappa:.2f})"
    return (
        f"In {each.stage}, {each.judge} agrees with people on {each.agreement:.1%} of "
        f"{each.episodes} episodes{kappa}."
    )


def _said(accuracy: _Accuracy) -> str:
    after = "" if accuracy.after is None else f" {accuracy.after:.1%} after,"
    return (
        f"Held-out action accuracy of {accuracy.stage}: {accuracy.before:.1%} before,{after} "
        f"on {accuracy.steps} steps."
    )
