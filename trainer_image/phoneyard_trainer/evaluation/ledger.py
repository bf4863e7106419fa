"""One budget for all the workers of a stage, and all their restarts."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from phoneyard.endpoint import Budget
from phoneyard.store import StoreError
from phoneyard.store.spending import SpendingFolder

SYNC_SECONDS = 2.0

log = logging.getLogger(__name__)


@asynccontextmanager
async def keep_ledger(
    folder: SpendingFolder, limit: float | None, worker: int = 0
) -> AsyncIterator[Budget]:
    """Spending is written down without a limit too, since one may be set later."""
    known = await asyncio.to_thread(folder.spent)
    budget = Budget(limit, sum(known.values()))
    before, settled = known.pop(worker, 0.0), budget.spent
    closing = asyncio.Event()

    async def sync() -> None:
        nonlocal before, settled, known
        if (now := budget.spent) != settled:
            await asyncio.to_thread(folder.write_spent, worker, before + now - settled)
            before, settled = before + now - settled, now
        if limit is not None:
            others = await asyncio.to_thread(folder.spent)
            others.pop(worker, None)
            more, known = sum(others.values()) - sum(known.values()), others
            budget.spent += more
            settled += more

    async def keep_in_sync() -> None:
        last = False
        while not last:
            with suppress(TimeoutError):
                await asyncio.wait_for(closing.wait(), SYNC_SECONDS)
            last = closing.is_set()
            try:
                await sync()
            except StoreError as error:
                log.warning("what was spent has not been written down: %s", error)

    # Never cancelled: a write that went on in its thread could land after the last one.
    keeper = asyncio.create_task(keep_in_sync())
    try:
        yield budget
    finally:
        closing.set()
        await keeper
