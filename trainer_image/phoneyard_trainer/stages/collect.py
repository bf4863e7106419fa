"""The `collect` stage."""

import random

from phoneyard.api.stages import Collect
from phoneyard_trainer.rollout.agents import Explorer, ReferenceAgent
from phoneyard_trainer.rollout.episode import Assignment
from phoneyard_trainer.rollout.seeds import training_seed
from phoneyard_trainer.stages.context import Context
from phoneyard_trainer.stages.environments import Leased, lease_environments
from phoneyard_trainer.stages.recorder import Recorder


async def collect(context: Context, spec: Collect) -> None:
    recorder = Recorder(context)
    async with lease_environments(context, "train") as environments:
        work = [
            (each, recorder.take(each, _assignments(each, spec.episodes, context.seed)))
            for each in environments
        ]
        await recorder.play(Explorer() if spec.grounding else ReferenceAgent(), work)


def _assignments(environment: Leased, count: int, seed: str) -> list[Assignment]:
    rng = random.Random(f"{seed}/{environment.name}")
    return [
        Assignment(
            id=f"{environment.name}.{number:09}",
            group=f"{environment.name}.{number:09}",
            environment=environment.name,
            task=environment.tasks[number % len(environment.tasks)],
            seed=training_seed(rng),
        )
        for number in range(count)
    ]
