"""How long a trial waits."""

import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

PATIENCE = 600.0
"""In seconds. It only tells slow from stuck, on a machine that may be busy with other work."""
POLL = 0.25


class Stuck(Exception):
    """What was waited for has not happened, or never will."""


def until(condition: Callable[[], T | None], awaited: str, patience: float = PATIENCE) -> T:
    """The first true value of `condition()`."""
    deadline = time.monotonic() + patience
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise Stuck(f"after {patience:g} s, it is still not so that {awaited}")
        time.sleep(POLL)
    return value
