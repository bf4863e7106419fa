"""The `offlineRl` stage."""

from collections import Counter
from dataclasses import replace

import pytest
import torch
from support.learning import ROWS
from support.screens import step
from support.trainer import CPU, episode, prompts, screenshot, tiny

from phoneyard.api.learning import Lora, Trainer
from phoneyard.api.offline import OfflineRl
from phoneyard.phone import AskUser, ButtonPress, Finish, Step
from phoneyard_trainer.data.questions import Question, Questions, hold_out
from phoneyard_trainer.data.sources import Held, Share
from phoneyard_trainer.data.streaming import Index, Streamed
from phoneyard_trainer.dialects import get_dialect
from phoneyard_trainer.learn.learner import Learner
from phoneyard_trainer.learn.losses import imitation
from phoneyard_trainer.learn.ranks import Ranks
from phoneyard_trainer.rollout.agents import Explorer
from phoneyard_trainer.stages import pod, training

COMPACT = get_dialect("compact")
NAMES = ["Alice", "Bruno", "Carmen", "Dmitri", "Elena", "Farid", "Grace", "Hugo", "Ingrid", "Jamal"]
SCREEN = Step(image=screenshot(size=(32, 32)), width=32, height=32, package="", action=None)


def pressing(goal, button):
    steps = [replace(SCREEN, action=action) for action in (ButtonPress(type=button), Finish())]
    return episode(steps, goal=goal, id=f"{goal} {button}")


def record(lab):
    lab.model |= {"imageSize": {"width": 32, "height": 32}, "maxReplyTokens": 3}
    demos = [pressing(f"Open {name}", "home") for name in NAMES]
    lab.run.stage("demos").write_shard("s", demos)


async def learn(lab, name, kind, start="initial", **spec):
    spec = {"data": [{"stage": "demos"}]} | spec
    context = await lab.context({"name": name, kind: spec}, "learner", start=start)
    return await pod.run(context, "learn"), context.folder, await lab.progress(context, "learner")


async def test_held_out_accuracy_rises_through_a_restart(lab, monkeypatch):
    record(lab)
    guesses = [
        replace(pressing("Open Zoe", button), id=str(number))
        for number, button in enumerate(("back", "back", "home"))
    ]
    lab.run.stage("guesses").write_shard("s", guesses)
    await learn(
        lab, "sft", "sft", data=[{"stage": "guesses"}], epochs=16, batchSize=6, learningRate=2e-3
    )

    def die_at_the_third(self):
        if self.update == 3:
            raise KeyboardInterrupt
        return self.update == 2

    spec = {"heldOut": 0.4, "epochs": 2, "groupsPerUpdate": 4, "groupSize": 8}
    spec |= {"learningRate": 5e-4, "kl": 0.01}
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(training.Training, "is_due", die_at_the_third)
        await learn(lab, "grpo", "offlineRl", "sft", **spec)
    _, _, edited = await learn(lab, "grpo", "offlineRl", "sft", **spec | {"heldOut": 0.5})
    assert "other held-out episodes" in edited.problem.message

    ended_well, folder, progress = await learn(lab, "grpo", "offlineRl", "sft", **spec)
    assert (ended_well, progress.done, progress.warning) == (True, 6, None)
    rows = folder.metrics()
    assert [row["update"] for row in rows] == list(range(7))
    before, after = (row["held_out_accuracy"] for row in rows if row.get("held_out_steps") == 8)
    assert progress.metrics == {"accuracyBefore": before, "accuracyAfter": after}
    assert (before, after) == (0.5, 1)


async def test_replies_that_all_earn_the_same_end_in_a_warning(lab):
    record(lab)
    ended_well, folder, progress = await learn(lab, "grpo", "offlineRl", temperature=1e-6)
    assert (ended_well, progress.warning.reason) == (True, "AllGroupsFlat")
    assert not any("loss" in row for row in folder.metrics())


async def test_one_episode_is_too_few(lab):
    lab.run.stage("demos").write_shard("s", [pressing("Open", "home")])
    _, _, progress = await learn(lab, "grpo", "offlineRl")
    assert progress.problem.fatal
    assert "a different one to hold out" in progress.problem.message


def test_no_copy_of_a_held_out_episode_is_trained_on(store):
    folders = [store.run("default", "run", "uid").stage(name) for name in ("raw", "annotated")]
    for number, folder in enumerate(folders):
        copies = [replace(pressing(name, "home"), id=f"{number}{name}") for name in NAMES]
        folder.write_shard("s", copies)
    held = hold_out(folders, 0.3, seed=0)
    questions = Questions(COMPACT, None, held)
    unseen = {NAMES[place.row] for place in held.values()}
    assert len(unseen) == 3
    for folder in folders:
        source = Streamed(folder, Index.of(folder, questions.teaches), questions, seed="0")
        rows = source.take(range(len(source)), Share())
        assert sorted(row.prompt.parts[-1].split()[0] for row in rows) == sorted(
            2 * [*{*NAMES} - unseen]
        )


def test_only_steps_that_sft_would_imitate_are_asked():
    explored = replace(episode([step(Finish())], id="walk"), policy=Explorer.name)
    asking = episode([replace(SCREEN, action=a) for a in (AskUser(text="Sure?"), Finish())])
    source = Held([explored, asking, pressing("Open", "home")], Questions(COMPACT), seed="0")
    rows = source.take(range(len(source)), Share())
    assert Counter(map(type, rows)) == {Question: 2, type(None): 2}


def test_a_sharded_learner_samples_from_its_current_weights(tmp_path):
    model, ranks = tiny(tmp_path), Ranks(CPU)
    model.add_adapter(Lora(rank=2), seed=0)
    trainer = Trainer(shard=True, recompute_activations=True)
    try:
        learner = Learner(model, ranks, OfflineRl(data=[{"stage": "demos"}]), trainer)
        learner.update(imitation, ROWS, 1e-2)
        (sample,) = learner.sampler().sample(prompts(1), temperature=1, max_tokens=3)
        scored = model.score(prompts(1), [sample.sampled_ids], 1)
    finally:
        ranks.leave()
    torch.testing.assert_close(
        scored.logprobs_BR[0], torch.tensor(sample.logprobs), atol=1e-4, rtol=0
    )
