"""What a learner commits, and what becomes of it."""

import itertools
import math
from dataclasses import replace

import pytest
import torch
from huggingface_hub import constants as hub_constants
from safetensors.torch import load_file, save_file
from support.families import FAMILIES, build_family
from support.learning import CLOSE, ROWS, context_of, grpo, learner, sft_plan, step, weights
from support.trainer import CPU, prompts, sampled, tiny
from torch.optim.optimizer import register_optimizer_step_pre_hook

from phoneyard.api.learning import Lora
from phoneyard.api.rl import Rl
from phoneyard.errors import PhoneyardError
from phoneyard.kube import Kube
from phoneyard.store import LearnerReplaced, StoreFull, StoreUnreachable
from phoneyard.store.bucket import Bucket
from phoneyard_trainer.learn.losses import imitation
from phoneyard_trainer.learn.ranks import Ranks
from phoneyard_trainer.model.model import Model
from phoneyard_trainer.stages import reporter
from phoneyard_trainer.stages.problems import Blocked
from phoneyard_trainer.stages.training import Training
from phoneyard_trainer.stages.weights import load_model

LORA = {"lora": {"rank": 2}}


@pytest.fixture
async def stage(control_plane, store, monkeypatch, tmp_path):
    """Makes the context of an `sft` stage."""
    for name, value in store.storage.to_env().items():
        monkeypatch.setenv(name, value)
    folder = build_family(tmp_path / "model", "qwen3_vl")
    async with Kube.connect(control_plane.kubeconfig) as api:
        yield lambda name="sft", sft=None, model=folder, **fields: context_of(
            api, sft_plan(model, name, sft).model_copy(update=fields)
        )


async def start(context, spec=None):
    return await Training.start(context, Ranks(CPU), spec or context.plan.stage.sft)


def scores(model):
    replies = [model.reply_ids(row.reply) for row in ROWS]
    return model.score([row.prompt for row in ROWS], replies, 1.0).logprobs_BR.detach()


async def test_a_learner_that_is_paused_replaced_and_woken_corrupts_nothing(stage):
    context = await stage(sft={"keepCheckpoints": 2})
    old = await start(context)
    await step(old, used=("a",))
    new = await start(context)
    for _ in range(3):
        with pytest.raises(LearnerReplaced):
            await step(old, ROWS[:1], used=("b",), final=True)
        assert context.folder.head() == new.head
    await step(new, used=("b",), state={"tries": [1, 2]})
    with pytest.raises(LearnerReplaced):
        await step(old)

    assert [manifest.used for manifest in context.folder.manifests()] == [("a",), ("b",)]
    again = await start(context)
    assert again.head.state == {"tries": [1, 2]}
    torch.testing.assert_close(weights(again.learner.model), weights(new.learner.model))


async def test_a_commit_that_lands_just_after_a_takeover_is_no_part_of_the_stage(
    stage, store, monkeypatch
):
    context = await stage()
    old = await start(context)
    await step(old, used=("a",))
    put, late = Bucket.put, []

    def hold_the_manifest(bucket, key, content):
        late.append((bucket, key, content)) if "/manifests/" in key else put(bucket, key, content)

    with monkeypatch.context() as paused:
        paused.setattr(Bucket, "put", hold_the_manifest)
        await step(old, used=("b",), final=True)
    new = await start(context)
    await step(new, used=("b",))
    put(*late[0])

    assert [(m.used, m.final) for m in context.folder.manifests()] == [
        (("a",), False),
        (("b",), False),
    ]
    with pytest.raises(PhoneyardError, match="there is no checkpoint sft;"):
        await load_model(context, "sft", CPU)


async def test_pruning_keeps_the_newest_and_the_named_and_clears_what_a_killed_learner_left(
    stage, store, tmp_path
):
    context = await stage(sft={"keepCheckpoints": 2}, named_updates=(1,))
    (tmp_path / "part" / "learner").mkdir(parents=True)
    (tmp_path / "part" / "learner" / "shard").touch()
    context.folder.upload("000000-000000007", tmp_path / "part")
    training = await start(context)
    for update in range(1, 6):
        await step(training, final=update == 5)
    held = Bucket(store.storage, 15).names("runs/default/run/uid/sft/checkpoints")
    assert [int(name.strip("/").split("-")[1]) for name in held] == [1, 4, 5]
    assert not any(file.name.startswith("learner/") for file in context.folder.head().files)


@pytest.mark.parametrize("call", ["put", "upload", "remove"])
async def test_an_outage_in_the_middle_of_a_commit_is_waited_out(stage, monkeypatch, call):
    """One rank of several cannot start again by itself, and so would spend a retry."""
    context = await stage(sft={"keepCheckpoints": 2})
    training, sound, calls = await start(context), getattr(Bucket, call), itertools.count()

    def fail_twice(*arguments):
        if next(calls) in (0, 2):
            raise StoreFull("it is full")
        sound(*arguments)

    monkeypatch.setattr(reporter, "RETRY_SECONDS", 0)
    monkeypatch.setattr(Bucket, call, fail_twice)
    for _ in range(3):
        await step(training)
    assert next(calls) > 3
    assert [manifest.update for manifest in context.folder.unpruned()] == [2, 3]
    assert [row["update"] for row in context.folder.metrics()] == [1, 2, 3]


async def test_an_outage_while_the_optimizers_state_is_fetched_is_waited_out(stage, monkeypatch):
    context = await stage()
    await step(first := await start(context))
    stream, failures, steps = Bucket.stream, [StoreUnreachable("it is down")] * 2, []

    def fail_twice(bucket, key, *more):
        if "/learner/" in key and failures:
            raise failures.pop()
        return stream(bucket, key, *more)

    with (
        monkeypatch.context() as patch,
        register_optimizer_step_pre_hook(lambda *_: steps.append(1)),
    ):
        patch.setattr(reporter, "RETRY_SECONDS", 0)
        patch.setattr(Bucket, "stream", fail_twice)
        resumed = await start(context)
    # A second step would be a collective that the other ranks never join.
    assert (failures, len(steps)) == ([], 1)
    torch.testing.assert_close(resumed.learner._state(), first.learner._state())


@pytest.fixture
def push(monkeypatch, tmp_path):
    """Stands in for a push to `lab/model`: the hub's client, offline, goes by its cache."""
    monkeypatch.setattr(hub_constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
    monkeypatch.setattr(hub_constants, "HF_HUB_OFFLINE", True)
    repository = tmp_path / "hub" / "models--lab--model"
    (repository / "refs").mkdir(parents=True)

    def push(seed):
        commit = str(seed) * 40
        (repository / "refs" / "main").write_text(commit)
        return commit, scores(tiny(repository / "snapshots" / commit, seed))

    return push


async def test_a_stage_and_its_adapters_keep_to_the_hubs_commit_that_it_began_from(stage, push):
    async def loaded(context, name):
        return scores((await load_model(context, name, CPU))[0])

    old, before = push(1)
    context = await stage(sft=LORA, model="lab/model")
    await step(training := await start(context))
    assert context.folder.head().base == f"lab/model@{old}"
    adapted = scores(training.learner.model)

    _, after = push(2)
    assert not after.allclose(before, atol=1e-3)
    later, elsewhere = await stage("later", model="lab/model"), await stage(uid="other")
    for found, expected in [
        (scores((await start(context)).learner.model), adapted),
        (await loaded(context, "initial"), before),
        (await loaded(later, "sft@1"), adapted),
        (await loaded(elsewhere, f"{context.folder.uri}@1"), adapted),
        (await loaded(later, "initial"), after),
        (await loaded(await stage("named", model=f"lab/model@{old}"), "initial"), before),
    ]:
        torch.testing.assert_close(found, expected)
    with pytest.raises(Blocked, match="lab/model@v2"):
        await loaded(await stage("wrong", model="lab/model@v2"), "initial")


async def test_weights_that_are_not_finite_are_never_committed(stage):
    context = await stage()
    training = await start(context)
    training.count_update(3, training.learner.update(imitation, ROWS, math.inf))
    with pytest.raises(PhoneyardError, match="not finite"):
        await training.commit()
    assert context.folder.head() is None


async def test_the_optimizer_may_change_at_a_restart_and_lora_may_not(stage):
    await step(await start(await stage()))
    await step(changed := await start(await stage(sft={"optimizer": "Muon", "freezeVision": True})))
    assert changed.update == 2
    await step(await start(await stage("lora", LORA)))
    for name, sft in [("sft", LORA), ("lora", {}), ("lora", {"lora": {"rank": 2, "alpha": 9}})]:
        with pytest.raises(PhoneyardError, match="began with another `lora`"):
            await start(await stage(name, sft))


async def test_a_stage_does_not_go_on_in_another_dialect(stage):
    context = await stage()
    await step(await start(context))
    model = context.plan.model.model_copy(update={"dialect": "phonebuddy"})
    edited = replace(context, plan=context.plan.model_copy(update={"model": model}))
    with pytest.raises(PhoneyardError, match="has trained in the dialect compact"):
        await start(edited)


async def test_an_adapter_is_committed_alone_and_the_stage_ends_with_it_merged(stage):
    context = await stage(sft=LORA, model="builtin:tiny")
    training = await start(context)
    untrained = scores(training.learner.model)
    await step(training)
    first = scores(training.learner.model)
    assert not first.allclose(untrained, atol=1e-3)
    names = {file.name for file in context.folder.head().files if "/" not in file.name}
    assert names == {"adapter_config.json", "adapter_model.safetensors"}
    await step(training, final=True)

    adapted, update = await load_model(context, "sft@1", CPU)
    assert update == 1
    torch.testing.assert_close(scores(adapted), first)
    final, _ = await load_model(context, "sft", CPU)
    assert final.adapter is None
    torch.testing.assert_close(scores(final), scores(training.learner.model), **CLOSE)

    other = await stage(uid="other", seed=5, start=f"{context.folder.uri}@1")
    torch.testing.assert_close(scores((await start(other)).learner.model), first, **CLOSE)
    with pytest.raises(PhoneyardError, match="sft@1 is itself an adapter"):
        await start(await stage("more", LORA, "builtin:tiny", start="sft@1"))


@pytest.mark.parametrize("family", FAMILIES)
def test_peft_finds_the_same_adapter_and_keys_that_fit_nothing_are_refused(family, tmp_path):
    from peft import PeftModel

    base, saved = build_family(tmp_path / "base", family), tmp_path / "saved"
    model, theirs = Model(base, CPU), Model(base, CPU)
    model.add_adapter(Lora(rank=2), seed=0)
    teacher = learner(model)
    teacher.update(imitation, ROWS, 1e-2)
    teacher.save(saved)
    PeftModel.from_pretrained(theirs.network, saved)
    torch.testing.assert_close(scores(theirs), scores(model))

    file = saved / "adapter_model.safetensors"
    stored = load_file(file)
    assert all(key.startswith("base_model.model.model.language_model.layers.") for key in stored)
    save_file({key.replace(".language_model", ""): x.clone() for key, x in stored.items()}, file)
    with pytest.raises(PhoneyardError, match="adapter does not fit"):
        model.load_adapter(saved)


async def test_the_kl_term_stays_with_the_stages_start_over_a_restart(stage):
    context, spec = await stage(), Rl(mix={"mock": 1}, updates=2, kl=0.1)
    training = await start(context, spec)
    rows = sampled(training.learner.model, prompts(2), [1.0, -1.0])
    assert training.learner.update(grpo(kl=0.1), rows, 1e-3)["kl"] == pytest.approx(0, abs=1e-9)
    await training.commit()
    moved = training.learner.backward(grpo(kl=0.1), rows)["kl"]
    resumed = (await start(context, spec)).learner.backward(grpo(kl=0.1), rows)["kl"]
    assert resumed == pytest.approx(moved)
    assert moved > 1e-4
