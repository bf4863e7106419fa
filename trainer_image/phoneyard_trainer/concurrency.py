"""What code that runs many tasks at once shares."""

from collections.abc import Awaitable, Callable
from typing import Any

from phoneyard.errors import PhoneyardError

InThread = Callable[..., Awaitable[Any]]
"""Makes a call to the store, as `asyncio.to_thread` does. A stage's also waits out outages."""


def cause_of(error: BaseException) -> BaseException:
    """The one error to report of a task group's. An unforeseen one goes before the others."""
    if not isinstance(error, BaseExceptionGroup):
        return error
    return min(map(cause_of, error.exceptions), key=lambda each: isinstance(each, PhoneyardError))
