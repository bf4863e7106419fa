"""What each episode is worth, and what RL remembers and reports."""

import json
from dataclasses import replace
from types import SimpleNamespace

import pytest
from pydantic import ValidationError
from support.groups import group, rl
from support.trainer import episode

from phoneyard.phone import Verdict
from phoneyard_trainer import left_out
from phoneyard_trainer.learn.groups import Member
from phoneyard_trainer.learn.health import AllGroupsFlat, Health, describe
from phoneyard_trainer.learn.memory import Memory
from phoneyard_trainer.learn.schedule import Batch


def advantages(of, **fields):
    return [lesson.advantage for lesson in of.lessons(rl(**fields))]


def restarted(memory):
    return Memory.model_validate(json.loads(memory.model_dump_json(exclude_defaults=True)))


def test_an_unscored_episode_moves_neither_the_baseline_nor_the_weights():
    assert advantages(group(rewards=[1, 0, None])) == [0.5, -0.5]
    assert advantages(group(rewards=[1, 1, None])) == [0, 0]
    assert group(rewards=[1, 1, None]).flaw(rl()) == "flat"
    assert group(rewards=[1, None, None]).flaw(rl(drop_flat_groups=False)) == "unscored"


def test_a_long_episode_counts_once_in_the_baseline():
    assert advantages(group(rewards=[1, 0], steps=[2, 20])) == [0.5, -0.5]


def test_a_reward_of_the_users_own_replaces_success_unless_the_episode_is_unscored():
    won = episode([])
    assert Member.of(won).reward == 1
    assert Member.of(replace(won, reward=0.0)).reward == 0
    assert Member.of(replace(won, reward=0.5, verdict=Verdict(scored=False))).reward is None


def test_only_successes_pay_for_their_length():
    mixed = group(rewards=[1, 1, 0, 0], steps=[5, 10, 1, 30])
    assert advantages(mixed, length_penalty=0.4) == pytest.approx([0.55, 0.35, -0.45, -0.45])
    won, lost = (group(rewards=[reward] * 2, steps=[5, 10]) for reward in (1, 0))
    shaped = rl(length_penalty=0.4)
    assert (won.flaw(rl()), won.flaw(shaped), lost.flaw(shaped)) == ("flat", "", "flat")


def test_scaling_gives_advantages_a_deviation_of_one_and_leaves_a_flat_group_at_zero():
    scaled = advantages(group(rewards=[1, 0, 0, 0, 0]), scale_by_std=True)
    assert scaled == pytest.approx([2, -0.5, -0.5, -0.5, -0.5], rel=1e-4)
    assert advantages(group(rewards=[1, 1]), scale_by_std=True) == [0, 0]


@pytest.mark.parametrize(
    "fields", [{"topP": 0.8}, {"topK": 20}, {"temperature": 0}, {"samePhone": ["other"]}]
)
def test_settings_that_would_bias_training_or_do_nothing_are_refused(fields):
    with pytest.raises(ValidationError, match=next(iter(fields))):
        rl(**fields)


def test_a_task_that_keeps_giving_flat_groups_rests_longer_each_time_until_it_teaches():
    spec, memory = rl(curriculum={"patience": 2, "cooldownUpdates": 2}), Memory()
    tasks = hard, _ = [SimpleNamespace(id="hard"), SimpleNamespace(id="other")]
    played = []
    for version in range(14):
        memory = restarted(memory)
        batch = Batch()
        if hard in memory.playable("real", tasks, version):
            played.append(version)
            batch = Batch([group(rewards=[0, version == 9], task="hard")])
        else:
            assert memory.playable("mock", tasks, version) == tasks
            assert memory.playable("real", [hard], version) == [hard]
        memory.advance(spec, batch, version)
    assert played == [0, 1, 4, 9, 10, 11]


def test_groups_that_were_begun_before_a_rest_do_not_lengthen_it():
    spec, memory = rl(curriculum={"patience": 1, "cooldownUpdates": 2}), Memory()
    for version in range(3):
        memory.advance(spec, Batch(dropped={group(rewards=[0, 0]): "flat"}), version)
    assert (memory.count_resting(2), memory.count_resting(3)) == (1, 0)


def test_replay_gives_the_best_successes_of_each_environment_within_its_caps():
    spec, memory = rl(replay={"share": 0.5, "capacity": 2, "maxUses": 2}), Memory()
    rare, even, common = (group(rewards=[1] * n + [0] * (4 - n)) for n in (1, 2, 3))
    assert memory.advance(spec, Batch([common, even, rare]), 0) == []
    assert memory.advance(spec, Batch([group("mock", version=1)]), 1) == []
    drawn = []
    for version in range(2, 7):
        memory = restarted(memory)
        [lesson] = memory.advance(spec, Batch([group(rewards=[0, 0.5])]), version) or [None]
        drawn.append(lesson and (lesson.group, lesson.advantage, lesson.replayed))
    assert drawn == [(str(rare.id), 0.75, True)] * 2 + [(str(even.id), 0.5, True)] * 2 + [None]


@pytest.mark.parametrize(("age", "replayed"), [(3, 1), (4, 0)])
def test_an_old_success_is_not_replayed(age, replayed):
    spec, memory = rl(replay={"share": 1, "maxStaleness": 3}), Memory()
    memory.advance(spec, Batch([group()]), 0)
    assert len(memory.advance(spec, Batch([group(version=age)]), age)) == replayed


def test_success_counts_flat_groups_but_not_stale_ones():
    dropped = {group("real", [1, 1], 5): "flat", group("mock", [0, 0]): "stale"}
    metrics = describe(rl(), Batch([group("mock", [1, 0], 3)], dropped), 5)
    assert {name: x for name, x in metrics.items() if not name.startswith(("rew", "steps"))} == {
        "success": 0.75,
        "success/real": 1,
        "success/mock": 0.5,
        "groups/mock/used": 1,
        "groups/mock/stale": 1,
        "groups/real/flat": 1,
        "mix/mock": 1,
        "mix/real": 0,
        "staleness/mock": 2,
    }


def reasons(health, batches, **metrics):
    found = []
    for version, batch in enumerate(batches):
        health.note(batch, describe(rl(), batch, version) | metrics, version)
        found.append((problem := health.problem()) and problem.reason)
    return found


@pytest.mark.parametrize("cause", [left_out.PROMPT_REFUSED, left_out.TASK_FAILED])
def test_a_refused_prompt_or_a_broken_task_is_reported_from_then_on(cause):
    good = group("real"), group("mock")
    refused = Member("e", 0, Verdict(scored=False, reason=f"{cause}: no"), None)
    short = replace(good[1], members=(*good[1].members, refused))
    batches = [Batch([*good]), Batch([good[0], short]), Batch([*good])]
    assert reasons(Health(rl()), batches) == [None, "EpisodesLeftOut", "EpisodesLeftOut"]


def test_flat_updates_are_reported_and_then_end_the_stage():
    health = Health(rl(max_empty_updates=4))
    flat = Batch(dropped={group(rewards=[1, 1]): "flat"})
    good = Batch([group("real"), group("mock")])
    assert reasons(health, [flat] * 3 + [good]) == [None, None, "AllGroupsFlat", None]
    with pytest.raises(AllGroupsFlat, match=r"4 updates, at 100% success.* harder tasks"):
        reasons(health, [flat] * 4)


def test_a_stage_that_is_flat_to_its_end_is_reported_and_not_failed():
    flat = Batch(dropped={group(rewards=[0, 0]): "flat"})
    health = Health(rl(updates=2, max_empty_updates=2))
    assert reasons(health, [flat] * 2) == [None, "AllGroupsFlat"]


def test_one_environment_that_teaches_nothing_is_named():
    health = Health(rl(max_empty_updates=1))
    batch = Batch([group("mock")], {group("real", [0, 0]): "flat"})
    assert reasons(health, [batch] * 3) == [None, None, "EnvironmentYieldsNothing"]
    assert "of real has been flat for 3 updates, at 0% success" in health.problem().message


def test_an_alarm_lasts_while_sampler_and_learner_disagree():
    health, batch = Health(rl()), Batch([group("real"), group("mock")])
    assert reasons(health, [batch], logprob_gap=0.9) == ["SamplerDiverged"]
    assert reasons(health, [batch], logprob_gap=0.01) == [None]
