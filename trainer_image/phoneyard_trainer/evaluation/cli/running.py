"""Runs a command's work until it ends or is told to stop."""

import asyncio
import logging
import signal
from collections.abc import Coroutine
from typing import Any, TypeVar

from phoneyard.errors import PhoneyardError
from phoneyard_trainer.concurrency import cause_of

T = TypeVar("T")


def run(work: Coroutine[Any, Any, T]) -> T:
    """SIGTERM is taken as Ctrl-C is, so that either stores episodes and gives phones back."""

    async def main() -> T:
        task = asyncio.current_task()
        assert task
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
        return await work

    logging.basicConfig(format="phoneyard: %(message)s")
    try:
        return asyncio.run(main())
    except asyncio.CancelledError:
        raise KeyboardInterrupt from None
    except ExceptionGroup as group:
        if isinstance(error := cause_of(group), PhoneyardError):
            raise error from None
        raise
