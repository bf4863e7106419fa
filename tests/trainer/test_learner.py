import dataclasses
import math
import os
import subprocess
import sys
from pathlib import Path

import pytest
import torch
from support.trainer import CPU, prompts, sampled, tiny

from phoneyard.errors import PhoneyardError
from phoneyard_trainer.data.rows import Example
from phoneyard_trainer.learn.learner import Learner
from phoneyard_trainer.learn.losses import Grpo, imitation
from phoneyard_trainer.learn.optimizers import Muon, trapezoid
from phoneyard_trainer.learn.ranks import Ranks
from phoneyard_trainer.model.model import Model

ROWS = [Example(prompt, "tap" + " Zoe" * n) for n, prompt in enumerate(prompts(3))]


@pytest.fixture
def model(tmp_path):
    return tiny(tmp_path / "tiny")


def learner(model, optimizer="AdamW", micro_batch=8):
    return Learner(model, Ranks(CPU), optimizer, micro_batch)


def gradients(model):
    return [parameter.grad for parameter in model.network.parameters()]


@pytest.mark.parametrize("optimizer", ["AdamW", "Muon"])
def test_imitation_teaches_the_replies(model, optimizer):
    teacher = learner(model, optimizer)
    for _ in range(40):
        teacher.update(imitation, ROWS, 3e-3)
    samples = model.sample([row.prompt for row in ROWS], temperature=0, max_tokens=6)
    assert [sample.text for sample in samples] == [row.reply for row in ROWS]


def test_rl_makes_the_better_reply_likelier_and_the_worse_less_likely(model):
    rows = sampled(model, prompts(1) * 2, [0.5, -0.5], temperature=1.5)
    metrics = learner(model).update(Grpo(1.5), rows, 1e-4)
    assert metrics["logprob_gap"] < 1e-4
    after = model.score([row.prompt for row in rows], [row.sampled_ids for row in rows], 1.5)
    better, worse = after.logprobs_BR.sum(1).tolist()
    assert better > sum(rows[0].logprobs)
    assert worse < sum(rows[1].logprobs)


def test_the_gradient_is_that_of_the_clipped_surrogate_with_a_capped_weight():
    ratios = torch.tensor([[0.5, 0.79, 0.81, 1.0, 1.27, 1.29, 1.9, 5.0]] * 2)
    advantages = torch.tensor([[0.25], [-0.75]])
    sampler = torch.full_like(ratios, -3.0)
    logprobs = (sampler + ratios.log()).requires_grad_()
    (ours,) = torch.autograd.grad(
        Grpo(1.0).per_token(logprobs, sampler, advantages)[0].sum(), logprobs
    )

    ratio = (logprobs - sampler).exp()
    surrogate = torch.minimum(ratio * advantages, ratio.clamp(0.8, 1.28) * advantages)
    (plain,) = torch.autograd.grad(-surrogate.sum(), logprobs)
    torch.testing.assert_close(ours, plain * (2 / ratios).clamp(max=1))


def test_a_prompt_that_the_policy_tokenized_otherwise_is_not_trained_on(model):
    (row,) = sampled(model, prompts(1), [1.0])
    with pytest.raises(PhoneyardError, match="different tokens"):
        Grpo(1.0)(model, [dataclasses.replace(row, prompt_ids=row.prompt_ids[1:])])


def test_the_micro_batch_size_does_not_change_the_gradient(model):
    whole = learner(model).backward(imitation, ROWS), gradients(model)
    split = learner(model, micro_batch=2).backward(imitation, ROWS), gradients(model)
    torch.testing.assert_close(split, whole, atol=1e-5, rtol=1e-4)


def test_two_ranks_give_the_gradient_of_one_even_when_one_has_no_rows(model, tmp_path):
    script = Path(__file__).with_name("two_ranks.py")
    torchrun = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node=2"]
    loopback = ["--rdzv-backend=c10d", "--rdzv-endpoint=127.0.0.1:0", "--local-addr=127.0.0.1"]
    env = os.environ | {"PYTHONPATH": str(script.parents[1]), "GLOO_SOCKET_IFNAME": "lo"}
    subprocess.run([*torchrun, *loopback, script, tmp_path], env=env, check=True, timeout=110)
    for count in (3, 1):
        alone = learner(model).backward(imitation, ROWS[:count]), gradients(model)
        for rank in (0, 1):
            found = torch.load(tmp_path / f"{count}-rows-rank-{rank}.pt")
            torch.testing.assert_close(found, alone, atol=1e-5, rtol=1e-4)


@pytest.mark.parametrize("optimizer", ["AdamW", "Muon"])
def test_a_resumed_learner_goes_on_as_if_it_had_not_stopped(model, tmp_path, optimizer):
    first = learner(model, optimizer)
    first.update(imitation, ROWS[:2], 1e-3)
    (tmp_path / "saved").mkdir()
    first.save(tmp_path / "saved")
    second = learner(Model(tmp_path / "saved", CPU), optimizer)
    second.resume(tmp_path / "saved")
    for each in (first, second):
        each.update(imitation, ROWS[1:], 1e-3)
    torch.testing.assert_close(second.model.network.state_dict(), model.network.state_dict())


def test_a_gradient_that_is_not_finite_never_reaches_the_weights(model):
    with pytest.raises(PhoneyardError, match="not finite"):
        learner(model).update(Grpo(1.0), sampled(model, prompts(1), [math.inf]), 1e-3)
    assert all(parameter.isfinite().all() for parameter in model.network.parameters())


@pytest.mark.parametrize("shape", [(16, 48), (48, 16)])
def test_muon_steps_as_torchs_does(shape):
    torch.manual_seed(0)
    ours, theirs = (torch.zeros(shape, requires_grad=True) for _ in range(2))
    options = {"momentum": 0.9, "weight_decay": 0, "adjust_lr_fn": "match_rms_adamw"}
    optimizers = [Muon([ours]), torch.optim.Muon([theirs], lr=1.0, **options)]
    optimizers[0].param_groups[0]["lr"] = 1.0
    for _ in range(3):
        ours.grad = torch.randn(shape)
        theirs.grad = ours.grad.clone()
        for optimizer in optimizers:
            optimizer.step()
    assert (ours - theirs).norm() < 0.03 * theirs.norm()


def test_the_learning_rate_rises_holds_and_falls_but_is_never_zero():
    rates = [trapezoid(update, 100) for update in range(1, 101)]
    assert rates[0] == pytest.approx(0.2)
    assert set(rates[4:71]) == {1.0}
    assert rates[-1] == pytest.approx(1 / 30)
    assert trapezoid(1, 1) == 1
