"""Learners and batches, for the tests and for the ranks that they launch."""

from phoneyard.api.learning import Learning, Trainer
from phoneyard.api.plan import Plan
from phoneyard.api.rl import Rl
from phoneyard.kube import Kube
from phoneyard.store import Storage, Store
from phoneyard_trainer.data.rows import Example
from phoneyard_trainer.dialects import Prompt
from phoneyard_trainer.learn.learner import Learner
from phoneyard_trainer.learn.losses import Grpo, imitation
from phoneyard_trainer.learn.ranks import Ranks
from phoneyard_trainer.learn.sharding import whole
from phoneyard_trainer.stages.context import Context
from phoneyard_trainer.stages.reporter import Reporter
from phoneyard_trainer.stages.training import Training
from support.trainer import CPU, prompts

ROWS = [Example(prompt, "tap" + " Zoe" * n) for n, prompt in enumerate(prompts(3))]
NO_IMAGE = Example(Prompt(("Go back",)), "back")
BATCHES = {
    "unequal passes": ROWS,
    "a rank without rows": ROWS[:1],
    "a rank without images": [ROWS[0], NO_IMAGE],
}
CLOSE = {"atol": 1e-5, "rtol": 1e-4}


def learner(
    model, optimizer="AdamW", *, ranks=None, reference=None, freeze_vision=False, **trainer
):
    spec = Learning(optimizer=optimizer, freeze_vision=freeze_vision)
    return Learner(model, ranks or Ranks(CPU), spec, Trainer(**trainer), reference)


def grpo(**fields):
    return Grpo.of(Rl(mix={"mock": 1}, updates=1, **fields))


def gradients(model):
    return {name: whole(x.grad) for name, x in model.network.named_parameters() if x.requires_grad}


def weights(model):
    return {name: whole(x.detach()).clone() for name, x in model.network.named_parameters()}


def sft_plan(model, name, sft=None, trainer=None):
    return Plan(
        namespace="default",
        run="run",
        uid="uid",
        seed=0,
        model={"name": str(model), "dialect": "compact"},
        stage={"name": name, "sft": {"data": [{"stage": "demos"}], **(sft or {})}},
        start="initial",
        environments=[],
        trainer=trainer or {},
        rollout={},
        config_map=f"learning-{name}",
    )


async def context_of(api, plan, *, leads=True):
    """The store is the one that the environment names."""
    metadata = {"name": plan.config_map, "namespace": plan.namespace}
    await api.apply({"apiVersion": "v1", "kind": "ConfigMap", "metadata": metadata})
    run = Store(Storage.from_env()).run(plan.namespace, plan.run, plan.uid)
    return Context(plan, run, api, Reporter(api, plan, "learner", leads=leads))


async def step(training, rows=ROWS, **fields):
    training.count_update(len(ROWS), training.learner.update(imitation, rows, 1e-3))
    await training.commit(**fields)


async def one_more_update(kubeconfig, plan, ranks):
    """Start a stage's learner for one of its 3 updates. Returns the weights before and after."""
    async with Kube.connect(kubeconfig) as api:
        context = await context_of(api, plan, leads=ranks.leads)
        training = await Training.start(context, ranks, plan.stage.sft)
    before = weights(training.learner.model)
    await step(
        training, ROWS[ranks.rank :: ranks.count], final=ranks.leads and training.update == 2
    )
    return before, weights(training.learner.model)
