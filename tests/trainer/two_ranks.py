"""Run by torchrun: saves each rank's gradient of a batch that does not divide evenly."""

import sys
from pathlib import Path

import torch
from support.trainer import prompts, tiny

from phoneyard_trainer.data.rows import Example
from phoneyard_trainer.learn.learner import Learner
from phoneyard_trainer.learn.losses import imitation
from phoneyard_trainer.learn.ranks import Ranks

folder = Path(sys.argv[1])
ranks = Ranks.join(gpu=False)
model = tiny(folder / f"rank-{ranks.rank}")
rows = [Example(prompt, "tap" + " Zoe" * n) for n, prompt in enumerate(prompts(3))]
for count in (3, 1):
    metrics = Learner(model, ranks, "AdamW", 8).backward(imitation, rows[:count])
    gradients = [parameter.grad for parameter in model.network.parameters()]
    torch.save((metrics, gradients), folder / f"{count}-rows-rank-{ranks.rank}.pt")
ranks.leave()
