import json
import subprocess
import sys

import pytest
from support.outcomes import outcome

from phoneyard.report import summarize, wilson_interval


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


def test_reports_work_without_the_extras():
    absent = dict.fromkeys(["pyarrow", "minio", "numpy", "PIL", "xlsxwriter"])
    code = f"import sys; sys.modules.update({absent}); import phoneyard.report"
    subprocess.run([sys.executable, "-c", code], check=True)
