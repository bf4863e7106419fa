"""The `collect` stage."""

import random
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from phoneyard.api.collect import Collect
from phoneyard_trainer.dialects import get_dialect
from phoneyard_trainer.policy.teacher import TeacherPolicy
from phoneyard_trainer.rollout.agents import Agent, Explorer, ModelAgent, ReferenceAgent
from phoneyard_trainer.rollout.recorder import Job
from phoneyard_trainer.rollout.seeds import training_cases
from phoneyard_trainer.stages.context import Context
from phoneyard_trainer.stages.endpoints import open_endpoint
from phoneyard_trainer.stages.environments import lease_environments
from phoneyard_trainer.stages.policies import open_policy
from phoneyard_trainer.stages.recording import recorder_of, warning_about
from phoneyard_trainer.stages.rewards import open_rewards


async def collect(context: Context, spec: Collect) -> None:
    async with (
        _agent(context, spec) as agent,
        open_rewards(context) as rewards,
        lease_environments(context, rewards, "train") as environments,
    ):
        recorder = recorder_of(context, agent.name)
        work = []
        for each in environments:
            rng = random.Random(f"{context.seed}/{each.name}")
            cases = training_cases(each.tasks, spec.episodes, rng)
            left = recorder.take(each, cases, agent.name).values()
            work.append((each, [Job(assignment, agent, context.image) for assignment in left]))
        await recorder.play(work)
    if not spec.grounding:
        await context.reporter.publish(warning=warning_about(recorder.outcomes()))


@asynccontextmanager
async def _agent(context: Context, spec: Collect) -> AsyncIterator[Agent]:
    if teacher := spec.teacher:
        dialect = get_dialect(teacher.dialect) if teacher.dialect else context.dialect
        async with open_endpoint(teacher, "teacher") as chat:
            policy = TeacherPolicy(chat, spec.temperature, teacher.max_reply_tokens)
            yield ModelAgent(f"teacher:{teacher.model}", policy, dialect, cloud=True)
    elif spec.checkpoint:
        async with open_policy(context, spec.checkpoint, spec.temperature) as served:
            yield ModelAgent(spec.checkpoint, served, context.dialect)
    else:
        yield Explorer() if spec.grounding else ReferenceAgent()
