"""The `eval` stage."""

import asyncio
from functools import partial

from phoneyard.api.evaluation import Eval, HostedPolicy
from phoneyard.endpoint import CostLimitReached
from phoneyard.phone import ImageSpec
from phoneyard.report import arrange
from phoneyard_trainer.dialects import get_dialect
from phoneyard_trainer.evaluation.contest import Contest
from phoneyard_trainer.evaluation.contestants import Contestant, Duo, Solo
from phoneyard_trainer.evaluation.ledger import keep_ledger
from phoneyard_trainer.rollout.recorder import Recorder
from phoneyard_trainer.stages.context import Context
from phoneyard_trainer.stages.endpoints import hosted_model
from phoneyard_trainer.stages.environments import lease_environments
from phoneyard_trainer.stages.policies import policy_opener
from phoneyard_trainer.stages.recording import publish_scores, recorder_of
from phoneyard_trainer.stages.rewards import open_rewards


async def evaluate(context: Context, spec: Eval) -> None:
    interleave = spec.interleave and not context.plan.inference.vllm
    contest = Contest(
        await _contestants(context, spec), spec.repeats, spec.max_episodes, interleave
    )
    recorder = recorder_of(context, float(spec.temperature))
    async with keep_ledger(context.folder, spec.cost_limit, context.worker) as budget:
        try:
            # One judge for all policies, so that the criteria which it writes are the same for all.
            async with open_rewards(context, budget) as rewards:
                lease = partial(lease_environments, context, rewards, spec.split)
                await contest.play(recorder, lease, budget)
        except* CostLimitReached:
            await _publish_scores(context, spec, recorder)
            raise CostLimitReached(f"{budget}. Raise costLimit to go on.") from None
    await _publish_scores(context, spec, recorder)


async def _contestants(context: Context, spec: Eval) -> list[Contestant]:
    models = {name: await _checkpoint(context, spec, name) for name in spec.checkpoints}
    models |= {each.name: _hosted(context, spec, each) for each in spec.endpoints}
    pairs = [Duo(p.name, models[p.device], models[p.cloud], p.memory_tokens) for p in spec.pairs]
    return [*models.values(), *pairs]


async def _checkpoint(context: Context, spec: Eval, name: str) -> Solo:
    opener = await policy_opener(context, name, spec.temperature)
    return Solo(name, lambda _: opener(), context.dialect, context.image)


def _hosted(context: Context, spec: Eval, policy: HostedPolicy) -> Solo:
    dialect, image = context.dialect, context.image
    if policy.dialect not in (None, dialect.name):
        dialect = get_dialect(str(policy.dialect))
        image = ImageSpec(dialect.image_size)
    devices = {pair.device for pair in spec.pairs} - {pair.cloud for pair in spec.pairs}
    cloud = policy.name not in devices
    return hosted_model(policy.name, policy, dialect, image, spec.temperature, cloud=cloud)


async def _publish_scores(context: Context, spec: Eval, recorder: Recorder) -> None:
    if not spec.review:  # Otherwise the pod that waits for the labels does.
        stored = await asyncio.to_thread(recorder.outcomes)
        await publish_scores(context, arrange(stored, spec.policies, spec.environments))
