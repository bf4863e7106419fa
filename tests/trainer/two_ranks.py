"""Run by torchrun for test_sharding.py, which compares what it saves with a single rank's work."""

import asyncio
import pickle
import sys
from datetime import timedelta
from pathlib import Path
from unittest.mock import patch

import torch
from support.learning import BATCHES, gradients, grpo, learner, one_more_update
from support.trainer import CPU
from torch.distributed.tensor import Shard, distribute_tensor

from phoneyard_trainer.learn import ranks as ranks_module
from phoneyard_trainer.learn.losses import imitation
from phoneyard_trainer.learn.ranks import Ranks
from phoneyard_trainer.learn.state import load_state
from phoneyard_trainer.model.model import Model


async def wait_for_a_slow_leader(ranks):
    """The leader's work ends only once it has twice told the others that it has not."""
    heard, from_leader = [], ranks.from_leader

    def listen(value):
        heard.append(from_leader(value))
        return heard[-1]

    async def work():
        while len(heard) < 2:  # noqa: ASYNC110
            await asyncio.sleep(0)

    with (
        patch.object(ranks_module, "_NOT_YET_SECONDS", 0.01),
        patch.object(ranks, "from_leader", listen),
    ):
        return await ranks.await_leader(work), heard


async def main(folder, kubeconfig):
    ranks_module._PATIENCE = timedelta(seconds=60)
    ranks = Ranks.join(gpu=False)
    experiences, plans = pickle.loads((folder / "work.pickle").read_bytes())
    found = {"waited": await wait_for_a_slow_leader(ranks)}
    for shard in (False, True):
        model, reference = Model(folder / "model", CPU), Model(folder / "reference", CPU)
        options = {"shard": shard, "recompute_activations": shard, "micro_batch_size": 1}
        teacher = learner(model, ranks=ranks, reference=reference, **options)
        work = {name: (imitation, rows) for name, rows in BATCHES.items()}
        for name, (objective, rows) in (work | {"rl": (grpo(kl=0.1), experiences)}).items():
            metrics = teacher.backward(objective, rows[ranks.rank :: ranks.count])
            found[shard, name] = metrics, gradients(model)
    moment, fetched = distribute_tensor(torch.zeros(7, 2), ranks.mesh(), [Shard(0)]), []
    load_state({"moment": moment}, folder / "five", fetched.extend)
    found["five"] = moment.to_local(), fetched
    for plan in plans:
        found.setdefault(plan.stage.name, []).append(await one_more_update(kubeconfig, plan, ranks))
    torch.save(found, folder / f"rank-{ranks.rank}.pt")
    ranks.leave()


asyncio.run(main(*map(Path, sys.argv[1:])))
