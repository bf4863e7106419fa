"""A rollout worker of an `rl` stage: it plays what the learner wants, with its weights."""

from functools import partial

from phoneyard.api.plan import Problem
from phoneyard.api.rl import Rl
from phoneyard_trainer.rollout.agents import ModelAgent
from phoneyard_trainer.rollout.worker import Worker
from phoneyard_trainer.stages.checkpoints import require_head
from phoneyard_trainer.stages.context import Context
from phoneyard_trainer.stages.environments import lease_environments
from phoneyard_trainer.stages.policies import open_policy
from phoneyard_trainer.stages.rewards import open_rewards


async def play(context: Context, spec: Rl) -> None:
    worker: Worker | None = None

    def problem() -> Problem | None:
        return worker.problem() if worker else None

    # Adapters fit only the weights that the learner began from, which its checkpoints name.
    read_head = partial(require_head, context) if spec.lora else context.folder.head
    head = await context.reporter.in_thread(read_head)
    resumed = head is not None and head.update > 0
    async with (
        open_policy(context, context.plan.start, spec.temperature) as policy,
        open_rewards(context) as rewards,
        lease_environments(context, rewards, "train", problem, resumed=resumed) as environments,
    ):
        worker = Worker(
            spec,
            context.folder,
            policy,
            ModelAgent(context.plan.stage.name, policy, context.dialect),
            environments,
            index=context.worker,
            seed=context.seed,
            on_stored=context.reporter.update,
            in_thread=context.reporter.in_thread,
        )
        await worker.run()
