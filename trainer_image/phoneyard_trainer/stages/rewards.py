"""Opens the reward that an environment names."""

import random
from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager

from phoneyard.api.rlrun import Environment
from phoneyard.endpoint import Api, Budget, Chat
from phoneyard_trainer import plugins
from phoneyard_trainer.reward import Checks, Plugin, Reward, RubricJudge
from phoneyard_trainer.stages.context import Context
from phoneyard_trainer.stages.endpoints import open_endpoint
from phoneyard_trainer.stages.servers import open_judges

_CALLS_PER_REPLICA = 16
_TIMEOUT_SECONDS = 600


@asynccontextmanager
async def open_rewards(
    context: Context, budget: Budget | None = None
) -> AsyncIterator[Mapping[str, Reward]]:
    """By environment. Returns once all can be had, so no phone is held while a judge is awaited."""
    async with AsyncExitStack() as stack:
        yield {
            each.name: await stack.enter_async_context(open_reward(context, each, budget))
            for each in context.environments
        }


@asynccontextmanager
async def open_reward(
    context: Context, environment: Environment, budget: Budget | None
) -> AsyncIterator[Reward]:
    spec, keeping = environment.reward, (context.folder, context.reporter.in_thread)
    if spec is None:
        yield Checks()
    elif spec.judge is None:
        assert spec.import_path
        yield Plugin(spec.import_path, plugins.load(spec.import_path, "reward.importPath"))
    elif endpoint := spec.judge.endpoint:
        async with open_endpoint(endpoint, f"judge of {environment.name}", budget) as chat:
            yield RubricJudge(chat, endpoint.model, spec.judge, *keeping)
    else:
        served = context.plan.judge
        assert served
        calls = _CALLS_PER_REPLICA * served.vllm.replicas
        async with open_judges(context) as ready:

            async def any_replica() -> Api:
                server = random.choice(await ready())
                return Api(server.url, served.model, server.key)

            await ready()
            async with Chat(any_replica, timeout=_TIMEOUT_SECONDS, concurrency=calls) as chat:
                yield RubricJudge(chat, served.model, spec.judge, *keeping)
