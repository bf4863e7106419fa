import json

import pytest
from support.resources import a_run, changed

from phoneyard.errors import PhoneyardError
from phoneyard.phone import Episode, Step, Verdict

EVAL = {"checkpoints": ["sft", "initial", "rl"], "environments": ["real", "mock"]}


@pytest.fixture
def run(api):
    return api.create(changed(a_run(namespace=api.namespace), "spec.stages.3.eval", EVAL))


def play(folder, policy, environment, *successes):
    """None is an episode without a verdict."""
    episodes = [
        Episode(
            id=f"{policy}-{environment}-{seed}",
            group=str(seed),
            environment=environment,
            task=f"task-{seed % 2}",
            seed=seed,
            goal="Do it",
            phone="p",
            stand_in=environment == "real",
            policy=policy,
            steps=(Step(image=b"x", width=1, height=1, package="", action=None),),
            verdict=Verdict(scored=success is not None, success=bool(success)),
        )
        for seed, success in enumerate(successes)
    ]
    folder.stage("compare").write_shard(episodes[0].id, episodes)


def test_results_are_in_the_specs_order_with_the_groups_trained_on(
    api, run, folder, phoneyard, capsys, tmp_path
):
    play(folder, "initial", "mock", False, False)
    play(folder, "sft", "mock", True, False, True, True, None)
    play(folder, "sft", "real", True)
    play(folder, "edited-out", "mock", True)
    rl = folder.stage("rl")
    rl.write_metrics(
        1, [{"update": 1, "groups/mock/used": 3}, {"update": 2, "groups/mock/used": 9}]
    )
    rl.write_metrics(2, [{"update": 2, "groups/mock/used": 4, "groups/real/flat": 2}])
    states = [{"name": "rl", "state": "Succeeded"}, {"name": "compare", "state": "Running"}]
    api.patch(run, status={"stages": states})

    phoneyard("report", "demo", "--json")
    document = json.loads(capsys.readouterr().out)
    real, mock, initial = document["results"]
    assert (real["checkpoint"], real["standIn"], initial["checkpoint"]) == ("sft", True, "initial")
    assert mock == {
        "stage": "compare",
        "checkpoint": "sft",
        "environment": "mock",
        "episodes": 4,
        "unscored": 1,
        "success": 0.75,
        "interval": pytest.approx([0.3006, 0.9544], abs=1e-4),
        "judgedBy": "verifier",
        "standIn": False,
    }
    assert {row["environment"]: row["groups"] for row in document["training"]} == {
        "real": 0,
        "mock": 7,
    }
    assert document["unfinished"] == [{"stage": "compare", "state": "Running"}]
    odd = [row for row in document["breakdowns"] if row["value"] == "task-1"]
    assert [(row["checkpoint"], row["success"]) for row in odd] == [("sft", 0.5), ("initial", 0)]

    phoneyard("report", "demo", "--by", "task", "-o", str(tmp_path / "new" / "report.md"))
    out = capsys.readouterr().out
    for text in ("75.0%", "real (stand-in)", "task-1", "mock 7", "(Running), so its figures are"):
        assert text in out and text in (tmp_path / "new" / "report.md").read_text()


def test_an_offline_stage_gives_its_accuracy(api, run, folder, phoneyard, capsys):
    stages = a_run()["spec"]["stages"]
    stages[2] = {"name": "rl", "offlineRl": {"data": [{"stage": "demos"}]}}
    api.patch(run, spec={"stages": stages})
    rows = [{"update": 0, "held_out_accuracy": 0.25}, {"update": 9, "held_out_accuracy": 0.5}]
    folder.stage("rl").write_metrics(1, [row | {"held_out_steps": 8} for row in rows])

    phoneyard("report", "demo", "--json")
    document = json.loads(capsys.readouterr().out)
    assert document["offline"] == [{"stage": "rl", "steps": 8, "before": 0.25, "after": 0.5}]
    assert "accuracy of rl: 25.0% before, 50.0% after, on 8 steps." in document["notes"][0]


def test_a_run_without_episodes_says_so(folder, phoneyard, capsys):
    phoneyard("report", "demo")
    out = capsys.readouterr().out
    assert "No results yet" in out and "Stage compare is unfinished (Pending)." in out
    phoneyard("report", "demo", "--json")
    assert json.loads(capsys.readouterr().out)["results"] == []


def test_a_missing_secret_is_named(run, phoneyard):
    with pytest.raises(PhoneyardError, match="Secret phoneyard-storage is not in namespace"):
        phoneyard("report", "demo")
