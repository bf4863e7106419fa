"""`make chaos`. See docs/reliability.md."""

import os
from pathlib import Path
from typing import Annotated

import typer

from chaos.campaign import advice, run_campaign
from chaos.evidence import ROOT
from chaos.faults import FAULTS
from chaos.outcome import Terms
from chaos.tables import guards_table, recovery_table

_SEEDS = (1, 2, 3, 4, 5)
_SHOWN = 20
_JOBS = len(os.sched_getaffinity(0)) + 1
"""A cluster mostly waits. With more of them, recovery times would measure the wait for a core."""


def main(
    seed: Annotated[
        list[int] | None, typer.Option(help="May be repeated. Left out: 1 to 5.")
    ] = None,
    faults: Annotated[int, typer.Option(min=0, help="For each seed.")] = 40,
    only: Annotated[
        list[str] | None,
        typer.Option(help="Only the faults with this text in their names. May be repeated."),
    ] = None,
    jobs: Annotated[int, typer.Option(min=1, help="How many clusters run at once.")] = _JOBS,
    break_guards: Annotated[
        bool, typer.Option("--break-guards", help="Also show that the checks notice.")
    ] = False,
    output: Annotated[
        Path, typer.Option(help="Where a seed that fails leaves its history and logs.")
    ] = ROOT / "build" / "chaos",
) -> None:
    """Inject faults into a mixed run on a local cluster, and check what happened."""
    for text in only or ():
        if not any(text in name for name in FAULTS):
            raise typer.BadParameter(f"{text!r} is in none of: {', '.join(FAULTS)}")
    kinds = [name for name in FAULTS if any(text in name for text in only or ())]
    seeds = dict.fromkeys(seed or _SEEDS) if faults else ()
    trials = [Terms(seed=each, faults=faults, only=kinds) for each in seeds]
    trials += [Terms(seed=0, drill=True)] if break_guards else []
    outcomes = run_campaign(trials, jobs, output.resolve())

    recoveries = []
    for terms, outcome in zip(trials, outcomes, strict=True):
        if terms.drill:
            print(guards_table(outcome.noticed), end="\n\n")
        else:
            recoveries += outcome.faults
    if recoveries:
        print(recovery_table(recoveries), end="\n\n")
    for terms, outcome in zip(trials, outcomes, strict=True):
        for rule, detail in outcome.violations[:_SHOWN]:
            print(f"{terms.name} violates '{rule}': {detail}")
        if outcome.violations:
            print(advice(terms, output), end="\n\n")
    violations = sum(len(outcome.violations) for outcome in outcomes)
    print(f"{len(recoveries)} faults, {violations} violations")
    raise typer.Exit(1 if violations else 0)


if __name__ == "__main__":
    typer.run(main)
