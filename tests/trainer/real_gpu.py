"""Small models on GPUs, against the same on a CPU. `make test-gpu` runs this file on every rank.

Where torch finds no GPU, the ranks are on CPUs.
"""

import gc

import pytest
import torch
from support.families import FAMILIES, build_family
from support.learning import BATCHES, ROWS, gradients, grpo, weights
from support.trainer import CPU, prompts, sampled

from phoneyard.api.learning import Learning, Trainer
from phoneyard.api.offline import OfflineRl
from phoneyard.store.manifest import LEARNER_FOLDER
from phoneyard_trainer.learn.learner import Learner
from phoneyard_trainer.learn.losses import imitation
from phoneyard_trainer.learn.ranks import Ranks
from phoneyard_trainer.model.model import Model

GPU = torch.cuda.is_available()
SPECS = {
    "AdamW": Learning(),
    "Muon": Learning(optimizer="Muon"),
    "LoRA": Learning(lora={"rank": 3}),
}
# cuDNN rounds a convolution's float32 to 10 bits. bfloat16 has 7, and RL's rows partly cancel.
ERROR = {"float32": 0.005, "bfloat16": 0.2}


@pytest.fixture(scope="module")
def ranks():
    ranks = Ranks.join(gpu=GPU)
    yield ranks
    ranks.leave()


@pytest.fixture(params=FAMILIES)
def start(request, ranks, tmp_path):
    """Built on one rank: transformers saves nothing on the others."""
    return ranks.from_leader(build_family(tmp_path, request.param) if ranks.leads else None)


def open_learner(folder, ranks, spec=SPECS["AdamW"], *, reference=None, precision=None):
    model = Model(folder, CPU, dtype="auto")
    if spec.lora:
        model.add_adapter(spec.lora, seed=0)
    trainer = Trainer(gpus_per_node=1, precision=precision, micro_batch_size=2)
    return Learner(model, ranks, spec, trainer, reference)


def own(rows, ranks):
    return rows[ranks.rank :: ranks.count]


def replies(model):
    return sampled(model, prompts(3), [1.0, -0.5, -0.5])


def error(found, expected):
    """The length of the difference, as a share of the length of what was expected."""
    found, expected = (
        torch.cat([x[k].cpu().flatten() for k in expected]) for x in (found, expected)
    )
    return float((found - expected).norm() / expected.norm())


@pytest.mark.parametrize("precision", ERROR)
def test_the_gradient_is_that_of_one_cpu(start, ranks, precision):
    def reference():
        model = Model(start, CPU)
        model.network.get_output_embeddings().weight.data.mul_(0.5)
        return model

    alone = Learner(Model(start, CPU), Ranks(CPU), Learning(), Trainer(), reference())
    learner = open_learner(start, ranks, reference=reference(), precision=precision)
    experiences = replies(alone.model)
    work = {name: (imitation, rows) for name, rows in BATCHES.items()}
    for name, (objective, rows) in (work | {"rl": (grpo(kl=0.1), experiences)}).items():
        learner.backward(objective, own(rows, ranks))
        alone.backward(objective, rows)
        assert error(gradients(learner.model), gradients(alone.model)) < ERROR[precision], name


@pytest.mark.parametrize("name", SPECS)
def test_a_resumed_learner_goes_on_as_the_first_does(start, ranks, name, tmp_path):
    spec, rows, saved = SPECS[name], own(ROWS, ranks), ranks.from_leader(tmp_path) / "saved"
    first = open_learner(start, ranks, spec)
    first.update(imitation, rows, 1e-3)
    first.save(saved)
    ranks.gather(None)

    model = Model(start if spec.lora else saved, CPU, dtype="auto")
    if spec.lora:
        model.load_adapter(saved)
    second = Learner(model, ranks, spec, Trainer(gpus_per_node=1, micro_batch_size=2))
    second.resume(saved / LEARNER_FOLDER, lambda _: None)
    stopped = weights(first.model)
    torch.testing.assert_close(weights(model), stopped, atol=0, rtol=0)

    steps = []
    for learner in (first, second):
        learner.update(imitation, rows, 1e-3)
        steps.append({key: x - stopped[key] for key, x in weights(learner.model).items()})
    assert error(*steps) < 0.05


@pytest.mark.parametrize("name", SPECS)
def test_a_worker_samples_from_a_checkpoint_what_the_learner_scores(start, ranks, name, tmp_path):
    spec, folder = SPECS[name], ranks.from_leader(tmp_path)
    learner = open_learner(start, ranks, spec)
    worker = Model(start, ranks.device)
    stale = replies(worker)
    for _ in range(10):
        learner.update(imitation, own(ROWS, ranks), 1e-2)
    assert learner.backward(grpo(), stale)["logprob_gap"] > 0.2

    for final in (False, True):
        learner.save(folder / f"{final}", final=final)
        ranks.gather(None)
        load = worker.load_adapter if spec.lora and not final else worker.load_weights
        load(folder / f"{final}")
        fresh = replies(worker)
        assert learner.backward(grpo(), fresh)["logprob_gap"] < 0.05


@pytest.mark.parametrize("lora", [None, {"rank": 3}], ids=["whole", "LoRA"])
def test_offline_rl_samples_from_its_newest_weights(start, ranks, lora):
    learner = open_learner(start, ranks, OfflineRl(data=[{"stage": "demos"}], lora=lora))
    stale = replies(learner.sampler())
    for _ in range(10):
        learner.update(imitation, own(ROWS, ranks), 1e-2)
    fresh = replies(learner.sampler())
    gaps = [learner.backward(grpo(), rows)["logprob_gap"] for rows in (fresh, stale)]
    assert gaps[0] < 0.05 < 0.2 < gaps[1]


@pytest.mark.skipif(not GPU, reason="it reads CUDA's count of memory")
def test_a_learner_that_is_dropped_gives_its_memory_back(start, ranks):
    held = []
    for _ in range(3):
        open_learner(start, ranks).update(imitation, own(ROWS, ranks), 1e-3)
        gc.collect()
        held.append(torch.cuda.memory_allocated())
    assert held[2] == held[1]
