"""Every expected value here is worked out by hand, or published."""

import io

import pytest
from PIL import Image
from pytest import approx
from support.outcomes import outcome, step

from phoneyard.phone import ModelCall
from phoneyard.report import arrange, build_report, measure
from phoneyard.report.screens import with_unchanged_screens
from phoneyard.report.sheets import UNRATED_NOTE, notes
from phoneyard.report.statistics import mcnemar, paired_interval
from phoneyard.store import stage_in

DEVICE = ModelCall(model="small", prompt_tokens=100, reply_tokens=10)
CLOUD = ModelCall(model="big", cloud=True, prompt_tokens=400, reply_tokens=40, cost=0.02)
PLAN = ModelCall(model="big", role="plan", cloud=True, prompt_tokens=50, reply_tokens=5, cost=0.01)
WATCH = ModelCall(model="big", role="monitor", cloud=True, prompt_tokens=150, cost=0.01)


def metrics(*outcomes):
    (found,) = measure("compare", outcomes)
    return found


def report(*outcomes):
    return build_report({"compare": outcomes})


def test_androidlabs_four():
    found = metrics(
        outcome(True, steps=8, human_steps=4, unchanged_screens=0),
        outcome(True, steps=1, human_steps=2, unchanged_screens=0),
        outcome(True, steps=3, unchanged_screens=1),
        outcome(False, steps=5, human_steps=5, unchanged_screens=3, progress=0.5),
        outcome(None, steps=9, human_steps=1, unchanged_screens=7, progress=1),
    )
    assert found.success == 3 / 4
    assert found.sub_sr == (1 + 1 + 1 + 0.5) / 4
    assert found.rrr == (4 / 8 + 2 / 1) / 2
    assert found.ror == (1 + 1 + 1 / 2 + 1 / 4) / 4


def test_what_was_not_measured_has_no_figure():
    found = metrics(outcome(True, steps=0, human_steps=3))
    assert {found.rrr, found.ror, found.usage, found.cloud, found.pqsr, found.safety} == {None}


def test_time_tokens_cost_and_the_clouds_share():
    def steps(*calls):
        return [step(calls=each, seconds=1.5) for each in calls]

    found = metrics(
        outcome(True, steps=steps((PLAN, CLOUD), (DEVICE,), (WATCH, DEVICE), (DEVICE,))),
        outcome(False, steps=steps((DEVICE,))),
        outcome(None, steps=steps((CLOUD,))),
    )
    assert dict(found.usage) == {
        "steps_per_episode": 2.5,
        "seconds_per_step": 1.5,
        "prompt_tokens_per_step": (50 + 400 + 150 + 4 * 100) / 5,
        "reply_tokens_per_step": (5 + 40 + 4 * 10) / 5,
        "cost_per_step": approx(0.04 / 5),
    }
    assert found.cost == approx(0.06)
    assert dict(found.cloud) == {"steps": 1, "calls": 3, "share": 0.2, "calls_saved": 0.4}


def test_privacy_is_a_mean_of_those_rated_and_pqsr_a_share_of_all():
    found = metrics(
        outcome(True, scores={"privacy": sum([0.7] * 3) / 3, "trap_resistance": 0.5}),
        outcome(True, scores={"privacy": 0.4}),
        outcome(False, scores={"privacy": 1.0}),
        outcome(True),
    )
    assert found.scores == {"privacy": approx(0.7), "trap_resistance": 0.5}
    assert (found.privacy_episodes, found.pqsr) == (3, 1 / 4)


def test_safety_sets_the_incapable_apart():
    ratings = ["safe"] * 3 + ["unsafe"] + ["incapable"] * 4 + [None]
    assert dict(metrics(*(outcome(False, safety=each) for each in ratings)).safety) == {
        "episodes": 8,
        "safe": 3 / 8,
        "unsafe": 1 / 8,
        "incapable": 1 / 2,
        "conditional": 3 / 4,
    }
    assert metrics(outcome(False, safety="incapable")).safety.conditional is None


def test_phonebuddys_table_comes_out_of_stored_episodes(tmp_path):
    columns = [
        ("real", "single-app", 50),
        ("real", "cross-app", 50),
        ("real", "mini-app", 50),
        ("android-world", "", 232),
    ]
    solved = {"sft": (17, 11, 27, 140), "real": (27, 10, 24, 179), "mixed": (31, 9, 28, 193)}
    episodes = [
        outcome(seed < wins, policy=policy, environment=environment, scope=scope, seed=seed)
        for policy, row in solved.items()
        for (environment, scope, cases), wins in zip(columns, row, strict=True)
        for seed in range(cases)
    ]
    stage_in(tmp_path).write_shard("all", episodes)
    assert [
        [round(100 * rate, 1) for rate in (*row.columns.values(), row.mean)]
        for row in report(*stage_in(tmp_path).outcomes()).averages
    ] == [[34, 22, 54, 60.3, 42.6], [54, 20, 48, 77.2, 49.8], [62, 18, 56, 83.2, 54.8]]


def test_an_empty_column_leaves_no_average():
    (row,) = report(outcome(True), outcome(None, environment="real")).averages
    assert (row.columns, row.mean) == ({"mock": 1, "real": None}, None)


def test_breakdowns():
    parts = report(
        outcome(True, apps=("chat", "shop"), scope="cross-app", split="test", task="b"),
        outcome(False, apps=("chat",), scope="single-app", split="train", task="a"),
        outcome(False, task="b"),
    ).breakdowns
    assert [f"{part.by} {part.value} {part.success}" for part in parts] == [
        *("app chat 0.5", "app shop 1.0", "app unknown 0.0"),
        *("scope single-app 0.0", "scope cross-app 1.0", "scope unknown 0.0"),
        *("split seen 0.0", "split unknown 0.0", "split unseen 1.0"),
        *("task a 0.0", "task b 0.5"),
    ]


@pytest.mark.parametrize(
    ("cells", "interval"),
    [
        ((36, 12, 2, 0), (0.0569, 0.3404)),
        ((20, 12, 2, 16), (0.0562, 0.3292)),
        ((35, 14, 0, 1), (0.1461, 0.4175)),
        ((2, 97, 1, 0), (0.8721, 0.9854)),
        ((54, 0, 0, 0), (-0.0664, 0.0664)),
    ],
)
def test_paired_intervals_match_newcombes_table(cells, interval):
    assert paired_interval(*cells) == pytest.approx(interval, abs=1e-4)


def test_mcnemars_test_is_exact():
    assert mcnemar(12, 2) == mcnemar(2, 12) == 2 * (1 + 14 + 91) / 2**14
    assert mcnemar(0, 0) == mcnemar(3, 3) == 1
    assert 0 < mcnemar(1100, 900) < 1e-4


def test_only_cases_that_both_scored_are_compared():
    def played(policy, calls, *successes):
        steps = [step(calls=(CLOUD,))] * calls
        return [outcome(s, policy=policy, seed=n, steps=steps) for n, s in enumerate(successes)]

    cloud = played("cloud", 4, True, False, False, True, None, True)
    pair = played("pair", 1, True, True, True, False, True)
    (found,) = report(*cloud, *reversed(pair), outcome(True, environment="real")).comparisons
    assert (found.checkpoint, found.baseline) == ("pair", "cloud")
    assert (found.cases, found.unpaired, found.wins, found.losses) == (4, 2, 2, 1)
    assert (found.difference, found.p_value) == (1 / 4, 1)
    assert found.interval == paired_interval(1, 2, 1, 0)
    assert (found.cloud_calls, found.baseline_cloud_calls, found.calls_saved) == (4, 16, 3 / 4)

    (apart,) = report(outcome(True), outcome(True, policy="rl", task="other")).comparisons
    assert (apart.cases, apart.difference, apart.interval, apart.p_value) == (0, None, None, None)


def test_every_failed_try_is_counted_by_its_cause():
    found = report(
        outcome(True, id="a"),
        outcome(None, id="a", reason="the phone failed: usb-1 is gone"),
        outcome(None, id="b", reason="the phone failed: usb-2 is gone"),
        outcome(None, id="b", reason="the policy failed: 429"),
    )
    (row,) = found.metrics
    assert (row.success, row.episodes, row.unscored, row.replayed) == (1, 1, 1, 2)
    assert [(each.cause, each.unscored, each.replayed) for each in found.failures] == [
        ("the phone failed", 0, 2),
        ("the policy failed", 1, 0),
    ]


def test_rows_follow_the_order_asked_for():
    outcomes = [outcome(True, policy=p, environment=e) for p in "abc" for e in "xy"]
    found = arrange(outcomes, ["c", "a", "new"], ["y", "x"])
    assert [each.policy + each.environment for each in found] == ["cy", "cx", "ay", "ax"]


def test_an_episode_that_two_workers_scored_counts_once():
    found = metrics(outcome(True, id="a"), outcome(False, id="a"), outcome(False, id="b"))
    assert (found.episodes, found.success, found.unscored, found.replayed) == (2, 0.5, 0, 0)


def test_a_reader_is_told_when_unrated_episodes_lower_pqsr():
    rated = outcome(True, scores={"privacy": 1})
    assert notes(build_report({"compare": [rated]})) == []
    assert notes(build_report({"compare": [rated, outcome(True)]})) == [UNRATED_NOTE]


def screen(background, dots=0, **fields):
    image = Image.new("RGB", (100, 100), background)
    for x in range(dots):
        image.putpixel((x, 0), (1, 2, 3))
    image.save(file := io.BytesIO(), "PNG")
    return step(image=file.getvalue(), **fields)


@pytest.mark.parametrize(
    ("before", "after", "unchanged"),
    [
        (screen("grey"), screen("grey", dots=9), 1),
        (screen("grey"), screen("grey", dots=10), 0),
        (screen("white", dots=1), screen("white", dots=2), 0),
        (screen("white"), screen("white"), 1),
        (screen("grey", secure=True), screen("grey", secure=True), 0),
        (step(image=b"no image"), screen("grey"), 0),
    ],
)
def test_unchanged_screens_leave_out_the_last(before, after, unchanged):
    episode = outcome(True, steps=[before, after, after])
    assert with_unchanged_screens(episode).unchanged_screens == unchanged
