"""The limits of a request for phones, which client and broker both check."""

from phoneyard.errors import InvalidRequest

MAX_COUNT = 10_000
MAX_WAIT = 7 * 24 * 3600


def check_count(count: int) -> None:
    if not isinstance(count, int) or not 1 <= count <= MAX_COUNT:
        raise InvalidRequest(f"count is 1 to {MAX_COUNT}, not {count!r}")


def check_timeout(seconds: float) -> None:
    if not isinstance(seconds, int | float) or not 0 <= seconds <= MAX_WAIT:
        raise InvalidRequest(f"timeout is 0 to {MAX_WAIT} seconds, not {seconds!r}")
