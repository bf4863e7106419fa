"""What a stage reads once, and all its pods keep to however its source changes."""

import asyncio
from collections.abc import Awaitable, Callable

from phoneyard_trainer.stages.context import Context


async def pinned(context: Context, key: str, read: Callable[[], Awaitable[str]]) -> str:
    """The ConfigMap settles a race, which the store cannot. The store outlasts the ConfigMap."""
    stored = await asyncio.to_thread(context.folder.read_pin, key)

    async def propose() -> str:
        return stored or await read()

    value = await context.reporter.agreed(key, propose)
    if value != stored:
        await asyncio.to_thread(context.folder.write_pin, key, value)
    return value
