"""Runs trials side by side, each on a cluster of its own."""

import shlex
import shutil
import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from chaos.disk import PRIVATE_MOUNTS
from chaos.evidence import ROOT
from chaos.outcome import Outcome, Terms
from chaos.rules import FINISHES, Violation
from phoneyard.local.home import Home
from phoneyard.local.lifecycle import is_running


def run_campaign(trials: Sequence[Terms], jobs: int, folder: Path) -> list[Outcome]:
    for terms in trials:
        _make_room(folder / terms.name)
    threads = ThreadPoolExecutor(jobs)
    try:
        return list(threads.map(lambda terms: _run(terms, folder / terms.name), trials))
    finally:
        # Ctrl-C has reached the trials too. Those under way stop their clusters.
        threads.shutdown(cancel_futures=True)


def advice(terms: Terms, folder: Path) -> str:
    again = shlex.quote(shlex.join(terms.options))
    return (
        f"Its history and logs are in {folder / terms.name}. To repeat it: make chaos ARGS={again}"
    )


def _make_room(folder: Path) -> None:
    """Remove what an earlier trial has left, and nothing else."""
    if not folder.exists():
        return
    if not (folder / "journals").is_dir() or is_running(Home(folder / "home")):
        sys.exit(f"error: {folder} is in use. Give another --output.")
    shutil.rmtree(folder)


def _run(terms: Terms, folder: Path) -> Outcome:
    seat = [sys.executable, "-m", "chaos.seat", str(folder), terms.model_dump_json()]
    code = subprocess.run([*PRIVATE_MOUNTS, *seat], cwd=ROOT, stdout=sys.stderr).returncode
    written = folder / "outcome.json"
    outcome = Outcome.model_validate_json(written.read_text()) if written.exists() else Outcome()
    if code:
        outcome.violations.append(Violation(FINISHES, f"the trial itself exited with {code}"))
    if not outcome.violations:
        shutil.rmtree(folder)
    return outcome
