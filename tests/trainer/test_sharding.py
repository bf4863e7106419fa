"""Two ranks on gloo. They are slow to start, so one launch does the work of every test."""

import asyncio
import dataclasses
import os
import pickle
import subprocess
import sys
import uuid
from pathlib import Path
from types import SimpleNamespace

import pytest
import torch
from safetensors.torch import load_file, save_file
from support.families import build_family
from support.learning import BATCHES, CLOSE, gradients, grpo, learner, one_more_update, sft_plan
from support.learning import weights as weights_of
from support.trainer import CPU, prompts, sampled

from phoneyard.errors import PhoneyardError
from phoneyard.store import Store
from phoneyard_trainer.learn.losses import imitation
from phoneyard_trainer.learn.ranks import Ranks
from phoneyard_trainer.learn.state import load_state, save_state
from phoneyard_trainer.model.model import Model
from phoneyard_trainer.stages.checkpoints import download

pytestmark = [pytest.mark.xdist_group("two ranks"), pytest.mark.timeout(600)]

STAGES = {"full": {"optimizer": "Muon"}, "lora": {"lora": {"rank": 3}}}
HALF = {"half": {"freezeVision": True}, "half-lora": {"lora": {"rank": 3}, "optimizer": "Muon"}}
SEVEN_ROWS = torch.arange(14.0).reshape(7, 2)


def write_as_five_ranks(folder):
    """They hold two rows, two, two, one and none."""
    folder.mkdir()
    described = {"ranks": "5", "rows": '{"moment": 7}'}
    for rank in range(5):
        own = {"moment": SEVEN_ROWS[2 * rank : 2 * rank + 2]}
        save_file(own, folder / f"state-{rank}.safetensors", described)


def launch(folder, kubeconfig):
    script = Path(__file__).with_name("two_ranks.py")
    torchrun = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node=2"]
    loopback = ["--rdzv-backend=c10d", "--rdzv-endpoint=127.0.0.1:0", "--local-addr=127.0.0.1"]
    env = os.environ | {"PYTHONPATH": str(script.parents[1]), "GLOO_SOCKET_IFNAME": "lo"}
    subprocess.run([*torchrun, *loopback, script, folder, kubeconfig], env=env, check=True)
    return [torch.load(folder / f"rank-{rank}.pt") for rank in (0, 1)]


@pytest.fixture(scope="module")
def done(control_plane, storage, tmp_path_factory):
    folder = tmp_path_factory.mktemp("ranks")
    model = build_family(folder / "model", "qwen3_5")
    build_family(folder / "reference", "qwen3_vl")
    write_as_five_ranks(folder / "five")
    store = Store(dataclasses.replace(storage, bucket=f"test-{uuid.uuid4().hex}"))
    store.create_bucket()

    def alone(name, sft):
        plan = sft_plan(model, name, sft)
        return asyncio.run(one_more_update(control_plane.kubeconfig, plan, Ranks(CPU)))

    with pytest.MonkeyPatch.context() as patch:
        for name, value in store.storage.to_env().items():
            patch.setenv(name, value)
        experiences = sampled(Model(model, CPU), prompts(3), [1.0, -0.5, -0.5])
        plans = [sft_plan(model, name, sft, {"shard": True}) for name, sft in STAGES.items()]
        plans += 3 * [sft_plan(model, n, sft, {"precision": "bfloat16"}) for n, sft in HALF.items()]
        (folder / "work.pickle").write_bytes(pickle.dumps((experiences, plans)))
        for name, sft in STAGES.items():
            alone(name, sft)
        ranks = launch(folder, control_plane.kubeconfig)
        last = {name: alone(name, sft)[1] for name, sft in STAGES.items()}
    run = store.run("default", "run", "uid")
    return SimpleNamespace(folder=folder, experiences=experiences, ranks=ranks, last=last, run=run)


@pytest.mark.parametrize("shard", [False, True], ids=["copies", "shards"])
@pytest.mark.parametrize("batch", [*BATCHES, "rl"])
def test_two_ranks_give_the_gradient_of_one(done, batch, shard):
    model, reference = (Model(done.folder / name, CPU) for name in ("model", "reference"))
    work = (imitation, BATCHES[batch]) if batch in BATCHES else (grpo(kl=0.1), done.experiences)
    alone = learner(model, reference=reference).backward(*work), gradients(model)
    for rank in done.ranks:
        torch.testing.assert_close(rank[shard, batch], alone, **CLOSE)


@pytest.mark.parametrize("name", STAGES)
def test_a_stage_goes_from_one_rank_to_two_and_back_as_if_it_had_never_stopped(done, name):
    spec = sft_plan("model", name, STAGES[name]).stage.sft
    model = Model(done.folder / "model", CPU)
    if spec.lora:
        model.add_adapter(spec.lora, seed=0)
    first = weights_of(model)
    teacher = learner(model, spec.optimizer)
    for _ in range(3):
        teacher.update(imitation, BATCHES["unequal passes"], 1e-3)
    assert distance(done.last[name], weights_of(model)) < 0.01 * distance(first, weights_of(model))
    files = {file.name for file in done.run.stage(name).manifests()[1].files}
    assert {"learner/state-0.safetensors", "learner/state-1.safetensors"} < files


def test_each_rank_fetches_only_the_files_that_hold_its_rows(done):
    for rank, rows, files in zip(done.ranks, SEVEN_ROWS.chunk(2), ["01", "023"], strict=True):
        moment, fetched = rank["five"]
        assert moment.equal(rows)
        assert fetched == [f"state-{number}.safetensors" for number in files]


def test_a_rank_keeps_hearing_from_a_leader_that_waits_and_then_gets_even_a_none(done):
    for rank in done.ranks:
        result, (*meanwhile, last) = rank["waited"]
        assert (result, last, meanwhile[:2]) == (None, [None], [[], []])


def test_a_state_of_another_shape_is_refused_and_an_empty_one_changes_nothing(tmp_path):
    write_as_five_ranks(tmp_path / "five")
    with pytest.raises(PhoneyardError, match="moment does not fit"):
        load_state({"moment": torch.zeros(8, 2)}, tmp_path / "five", lambda names: None)
    save_state({}, tmp_path / "empty")
    state = {"moment": torch.ones(2)}
    load_state(state, tmp_path / "empty", lambda names: None)
    assert state["moment"].tolist() == [1, 1]


@pytest.mark.parametrize("name", HALF)
def test_bfloat16_is_served_while_float32_is_learnt_and_resumed(done, name, tmp_path):
    (first, stopped), (resumed, _), (_, last) = done.ranks[1][name]
    torch.testing.assert_close(resumed, stopped, atol=0, rtol=0)
    for key, weight in last.items():
        learns = ".lora_" in key if "lora" in name else ".visual." not in key
        assert weight.dtype == (torch.float32 if learns else torch.bfloat16)
        assert weight.equal(first[key]) != learns, key

    stage = done.run.stage(name)
    folder = download(stage, stage.head(), tmp_path)
    assert {x.dtype for x in load_file(folder / "model.safetensors").values()} == {torch.bfloat16}
    final = Model(folder, CPU, dtype="auto")
    assert final.network.dtype == torch.bfloat16
    loss = learner(Model(folder, CPU)).backward(imitation, BATCHES["unequal passes"])["loss"]
    assert loss < stage.metrics()[0]["loss"] - 0.01


def distance(one, other):
    return sum((one[name] - other[name]).square().sum() for name in one).sqrt()
