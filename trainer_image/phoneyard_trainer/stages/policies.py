"""Opens a checkpoint as a policy: on the stage's vLLM servers if it has any, and else in here."""

import asyncio
import random
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from functools import partial

from phoneyard.api.checkpoints import is_outside
from phoneyard.errors import PhoneyardError
from phoneyard_trainer.policy.policy import Policy
from phoneyard_trainer.policy.remote import RemotePolicy
from phoneyard_trainer.stages import checkpoints, servers
from phoneyard_trainer.stages.context import Context


@asynccontextmanager
async def open_policy(
    context: Context, checkpoint: str, temperature: float
) -> AsyncIterator[Policy]:
    """Returns once the policy can reply, so open it before leasing."""
    opener = await policy_opener(context, checkpoint, temperature)
    async with opener() as policy:
        yield policy


async def policy_opener(
    context: Context, checkpoint: str, temperature: float
) -> Callable[[], AbstractAsyncContextManager[Policy]]:
    """Refuses a wrong checkpoint now, although it may be opened only hours later."""
    await asyncio.to_thread(check_origin, context, checkpoint)
    return partial(_open, context, checkpoint, temperature)


@asynccontextmanager
async def _open(context: Context, checkpoint: str, temperature: float) -> AsyncIterator[Policy]:
    if not context.plan.inference.vllm:
        yield await _load_here(context, checkpoint, temperature)
        return
    async with servers.replicas_of(context, "policy") as replicas:
        tokens = context.dialect.max_reply_tokens
        policy = RemotePolicy(replicas, checkpoint, temperature=temperature, max_tokens=tokens)
        try:
            await context.reporter.publish(wants=checkpoint)
            await servers.wait_for(context, "policy", replicas, policy.servers)
            yield policy
        finally:
            await context.reporter.publish(wants=None)


def check_origin(context: Context, checkpoint: str) -> None:
    """Refuse a checkpoint that is missing, or that another run trained in another dialect."""
    name = checkpoints.name_of(context, checkpoint)
    _, manifest = checkpoints.find(context, checkpoint)
    if manifest and is_outside(name) and manifest.dialect != context.dialect.name:
        raise PhoneyardError(
            f"{name} was trained in the dialect {manifest.dialect}, and this run would prompt it "
            f"in {context.dialect.name}; set model.dialect"
        )


async def _load_here(context: Context, checkpoint: str, temperature: float) -> Policy:
    # A worker whose replies come from elsewhere never pays for importing torch.
    import torch

    from phoneyard_trainer.policy.local import LocalPolicy
    from phoneyard_trainer.stages.weights import load_model

    rollout = context.plan.rollout
    device = torch.device("cuda" if rollout.gpus_per_worker else "cpu")
    torch.manual_seed(random.Random(f"{context.seed}/{context.worker}").getrandbits(63))
    model, version = await load_model(context, checkpoint, device)
    return LocalPolicy(
        model,
        partial(checkpoints.download, context.folder),
        version=version,
        temperature=temperature,
        max_tokens=context.dialect.max_reply_tokens,
        batch_size=rollout.batch_size,
    )
