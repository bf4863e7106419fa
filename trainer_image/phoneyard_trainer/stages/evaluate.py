"""The `eval` stage."""

import hashlib

from phoneyard.api.checkpoints import is_outside
from phoneyard.api.plan import Score
from phoneyard.api.stages import Eval
from phoneyard.report import summarize
from phoneyard_trainer.rollout.agents import ModelAgent
from phoneyard_trainer.rollout.seeds import evaluation_cases
from phoneyard_trainer.stages.context import Context
from phoneyard_trainer.stages.environments import lease_environments
from phoneyard_trainer.stages.recorder import Recorder
from phoneyard_trainer.stages.weights import load_policy


async def evaluate(context: Context, spec: Eval) -> None:
    recorder = Recorder(context, float(spec.temperature))
    async with lease_environments(context, spec.split) as environments:
        cases = [
            (e, evaluation_cases(e.tasks, spec.repeats, spec.max_episodes)) for e in environments
        ]
        work = {
            checkpoint: [(e, recorder.take(e, c, _label(checkpoint))) for e, c in cases]
            for checkpoint in spec.checkpoints
        }
        for checkpoint, todo in work.items():
            policy = await load_policy(context, checkpoint, spec.temperature)
            await recorder.play(ModelAgent(checkpoint, policy, context.dialect), todo)
    results = summarize(context.plan.stage.name, context.folder.outcomes())
    scores = {
        (r.checkpoint, r.environment): Score.model_validate(r.model_dump(), extra="ignore")
        for r in results
    }
    order = [(checkpoint, name) for checkpoint in spec.checkpoints for name in spec.environments]
    await context.reporter.publish(scores=tuple(scores[key] for key in order if key in scores))


def _label(checkpoint: str) -> str:
    """For the ids of episodes, which become the names of objects."""
    if is_outside(checkpoint):
        return f"outside_{hashlib.sha256(checkpoint.encode()).hexdigest()[:16]}"
    return checkpoint.replace("@", "_")
