"""`make chaos`: what it deals, what it prints, and a short campaign on real clusters."""

import itertools
import shlex
import subprocess
import sys

import pytest
import typer
from chaos import __main__ as command
from chaos.campaign import run_campaign
from chaos.drill import RULES
from chaos.evidence import ROOT
from chaos.faults import FAULTS, SLOWEST
from chaos.outcome import Outcome, Recovery, Terms
from chaos.rules import FINISHES, Violation
from chaos.trial import deal
from typer.testing import CliRunner

SHORT = ("kill the broker", "restart MinIO", "fill the store's disk", "drop a phone")


def hand(seed):
    return list(itertools.islice(deal(seed, 40), 40))


def test_a_seed_always_deals_the_same_hand_and_it_has_every_kind_of_fault():
    assert hand(1) == hand(1) != hand(2)
    for seed in range(1, 6):
        assert len(FAULTS.keys() - hand(seed)) == len(SLOWEST) - 1
    assert {*hand(1), *hand(2), *hand(3)} == FAULTS.keys()


def test_a_folder_that_no_trial_has_made_is_never_removed(tmp_path):
    (own := tmp_path / "guards" / "mine").mkdir(parents=True)
    with pytest.raises(SystemExit, match="is in use"):
        run_campaign([Terms(seed=0, drill=True)], 1, tmp_path)
    assert own.exists()


def test_a_violation_fails_the_campaign_and_its_advice_repeats_the_seed(monkeypatch):
    asked, app = [], typer.Typer()
    app.command()(command.main)
    faults = [Recovery(fault=SHORT[0], own_work=1, all_work=2), Recovery(fault=SHORT[0])]
    failed = Outcome(faults=faults, violations=[Violation(FINISHES, "it is stuck")])
    monkeypatch.setattr(
        command, "run_campaign", lambda trials, *_: asked.append(trials) or [failed]
    )

    result = CliRunner().invoke(app, ["--seed=7", "--only=disk", "--only=the broker"])
    assert (result.exit_code, result.output.splitlines()[-1]) == (1, "2 faults, 1 violations")
    assert "| Kill the broker | 2 | 1.0 (never) | 2.0 (never) |" in result.output
    [options] = shlex.split(result.output.partition("ARGS=")[2].splitlines()[0])
    CliRunner().invoke(app, shlex.split(options))
    assert asked[0] == asked[1]


@pytest.mark.slow
@pytest.mark.timeout(1500)
def test_a_short_campaign_finds_no_violation_and_notices_every_broken_guard(tmp_path):
    options = ["--seed=3", f"--faults={len(SHORT)}", *(f"--only={name}" for name in SHORT)]
    campaign = [sys.executable, "-m", "chaos", *options, "--break-guards", f"--output={tmp_path}"]
    done = subprocess.run(campaign, cwd=ROOT, stdout=subprocess.PIPE, text=True)
    assert done.stdout.endswith(f"\n{len(SHORT)} faults, 0 violations\n"), done.stdout
    assert done.returncode == 0
    for row in (*(f"{guard} | {rule}" for guard, rule in RULES.items()), *SHORT):
        assert f"| {row} |".lower() in done.stdout.lower()
