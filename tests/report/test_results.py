import io
import json
import subprocess
import sys
from types import SimpleNamespace

import pytest
from rich.console import Console

from phoneyard.phone import Verdict
from phoneyard.report import (
    results_table,
    summarize,
    summarize_by_task,
    tasks_table,
    wilson_interval,
)


def outcome(success, **changes):
    fields = {
        "policy": "sft",
        "environment": "mock",
        "task": "contacts.add",
        "stand_in": False,
        "judged_by": "verifier",
        "verdict": Verdict(scored=success is not None, success=bool(success)),
    }
    return SimpleNamespace(**fields | changes)


def shown(table, width=120):
    console = Console(file=io.StringIO(), width=width, color_system=None)
    console.print(table)
    return console.file.getvalue()


@pytest.mark.parametrize(
    ("successes", "trials", "interval"),
    [
        (81, 263, (0.2553, 0.3662)),
        (15, 148, (0.0624, 0.1605)),
        (0, 20, (0, 0.1611)),
        (1, 29, (0.0061, 0.1718)),
    ],
)
def test_intervals_match_known_values(successes, trials, interval):
    assert wilson_interval(successes, trials) == pytest.approx(interval, abs=5e-5)


def test_an_interval_holds_its_rate_and_stays_within_0_and_1():
    for trials in range(1, 60):
        for successes in range(trials + 1):
            low, high = wilson_interval(successes, trials)
            assert 0 <= low <= successes / trials <= high <= 1


def test_unscored_episodes_are_counted_apart():
    (result,) = summarize("compare", map(outcome, [True, None, False, True, True, None]))
    assert json.loads(result.model_dump_json()) == {
        "stage": "compare",
        "checkpoint": "sft",
        "environment": "mock",
        "episodes": 4,
        "unscored": 2,
        "success": 0.75,
        "interval": pytest.approx([0.3006, 0.9544], abs=5e-5),
        "judgedBy": "verifier",
        "standIn": False,
    }


def test_nothing_scored_is_no_rate_at_all():
    (result,) = summarize("compare", [outcome(None)])
    assert (result.episodes, result.unscored, result.success, result.interval) == (0, 1, None, None)
    row = shown(results_table([result])).splitlines()[-1]
    assert " ".join(row.split()) == "compare sft mock - - 0 +1 unscored verifier"
    assert summarize("compare", []) == []


def test_each_checkpoint_and_environment_has_its_own_result():
    outcomes = [
        outcome(True),
        outcome(False, policy="initial"),
        outcome(True, environment="real", judged_by="rubric"),
        outcome(False, environment="real", stand_in=True),
    ]
    assert [
        (result.checkpoint, result.environment, result.success, result.judged_by, result.stand_in)
        for result in summarize("compare", outcomes)
    ] == [
        ("sft", "mock", 1, "verifier", False),
        ("initial", "mock", 0, "verifier", False),
        ("sft", "real", 0.5, "rubric+verifier", True),
    ]


def test_results_break_down_by_task():
    outcomes = [outcome(False, task="wifi.on"), outcome(True), outcome(False)]
    rows = shown(tasks_table(summarize_by_task("compare", outcomes))).splitlines()[2:]
    assert [row.split() for row in rows] == [
        ["contacts.add", "sft", "mock", "50.0%", "9.5%-90.5%", "2"],
        ["wifi.on", "sft", "mock", "0.0%", "0.0%-79.3%", "1"],
    ]


def test_stand_in_rows_are_labelled_in_an_ordinary_terminal():
    results = summarize(
        "compare", [outcome(True), outcome(True, environment="real", stand_in=True)]
    )
    assert "stand-in" not in shown(results_table(results[:1])).lower()
    text = shown(results_table(results), width=80)
    assert text.count("(stand-in)") == 1
    assert "not real-phone results" in text
    assert "20.7%-100.0%" in text


def test_names_are_shown_as_text():
    results = summarize("compare", [outcome(True, policy="[/b]:smile:\x1b[2J")])
    assert r"[/b]:smile:\x1b[2J" in shown(results_table(results))


def test_reports_work_without_the_store_extra():
    code = "import sys; sys.modules.update(pyarrow=None, minio=None); import phoneyard.report"
    subprocess.run([sys.executable, "-c", code], check=True)
