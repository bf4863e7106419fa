"""Waiting for a condition, which tests do instead of sleeping."""

import time


def eventually(condition, timeout=30, interval=0.05):
    """Return the first true value of `condition()`. A failed assertion in it counts as false."""
    deadline = time.monotonic() + timeout
    while True:
        late = time.monotonic() > deadline
        try:
            if value := condition():
                return value
        except AssertionError:
            if late:
                raise
        assert not late, f"{condition.__name__} was still false after {timeout} s"
        time.sleep(interval)
