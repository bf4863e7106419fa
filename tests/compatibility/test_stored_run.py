"""What a release stored opens whole, and its run goes on."""

import pytest
import torch
from compatibility import stored
from compatibility.promises import broken
from support.farm import on_loop
from support.trainer import CPU

from phoneyard.store import shards
from phoneyard_trainer.data.rows import experiences
from phoneyard_trainer.dialects.compact import Compact
from phoneyard_trainer.learn import learner
from phoneyard_trainer.learn.state import load_state
from phoneyard_trainer.stages import pod
from phoneyard_trainer.stages.weights import load_model


def test_all_of_it_is_read_as_it_was(release, site):
    assert broken(release.recorded("stored"), stored.read(site)) == []


def test_a_column_that_is_no_longer_read_is_noticed(release, site, monkeypatch):
    monkeypatch.setattr(shards, "_STEP_FIELDS", [f for f in shards._STEP_FIELDS if f != "reply"])
    problems = broken(release.recorded("stored"), stored.read(site))
    assert problems and all(".reply was " in each for each in problems)


def gaps(site, checkpoint, played_by):
    """Between the log-probabilities that `compare` stored and those that the weights give now."""
    context, stage = site.context("compare", "worker-0"), site.run.stage("compare")
    model, _ = on_loop(load_model(context, checkpoint, CPU))
    episodes = [stage.episode(each) for each in stage.outcomes() if each.policy == played_by]
    rows = [row for each in episodes for row in experiences(each, context.dialect, 0)]
    with torch.no_grad():
        scored = model.score([row.prompt for row in rows], [row.sampled_ids for row in rows], 1.0)
    then = torch.tensor([logprob for row in rows for logprob in row.logprobs])
    return (scored.logprobs_BR[scored.mask_BR.bool()] - then).abs()


@pytest.mark.parametrize("checkpoint", ["sft", "sft@1"], ids=["whole", "adapter"])
def test_a_checkpoint_answers_as_it_did(site, checkpoint):
    assert gaps(site, checkpoint, played_by=checkpoint).max() < 1e-3


def test_an_adapter_that_is_left_out_and_a_prompt_that_has_changed_are_noticed(site, monkeypatch):
    assert gaps(site, "initial", played_by="sft@1").max() > 1e-2
    prompt = Compact.prompt
    monkeypatch.setattr(Compact, "prompt", lambda c, goal, *more: prompt(c, f"{goal}.", *more))
    assert gaps(site, "sft", played_by="sft").max() > 1e-2


def test_a_learner_takes_up_the_optimizers_state(release, site, monkeypatch):
    assert broken(release.recorded("moments"), stored.moments(site)) == []
    # Tensors that a checkpoint seems to lack stay zero, without a word.
    monkeypatch.setattr(
        learner, "load_state", lambda state, *more: load_state({"new": torch.zeros(1)}, *more)
    )
    assert broken(release.recorded("moments"), stored.moments(site))


def test_the_run_goes_on_from_where_it_was_stopped(release, own_site):
    site = own_site
    for name in ("demos", "compare"):
        played, pinned = site.run.stage(name).outcomes(), site.config_map(name).keys()
        assert on_loop(pod.run(site.context(name, "worker-0"), "rollout"))
        assert (site.run.stage(name).outcomes(), site.config_map(name).keys()) == (played, pinned)

    rl = site.run.stage("rl")
    before, waiting = rl.head(), rl.shards(after="000000001")
    assert on_loop(pod.run(site.context("rl", "learner"), "learn"))
    head = rl.head()
    assert (head.epoch, head.update, head.final) == (before.epoch + 1, 2, True)
    assert sorted(head.used) == waiting
    assert head.metrics["episodes_replayed"] > 0
    assert head.metrics["logprob_gap"] < 1e-3
