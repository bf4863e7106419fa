"""The limits of a request for phones, which the client, the broker and the resources check."""

from phoneyard.errors import InvalidRequest

MAX_COUNT = 10_000
MAX_PRIORITY = 1000
MAX_WAIT = 7 * 24 * 3600
MAX_GRACE = 3600
DEFAULT_GRACE = 30.0
CALL_TIMEOUT = 180.0
"""Of one call on a phone."""
WATCH_SECONDS = 300.0


def check_number(name: str, value: int, least: int, most: int) -> None:
    if not isinstance(value, int) or not least <= value <= most:
        raise InvalidRequest(f"{name} is {least} to {most}, not {value!r}")


def check_seconds(name: str, seconds: float, most: float) -> None:
    if not isinstance(seconds, int | float) or not 0 <= seconds <= most:
        raise InvalidRequest(f"{name} is 0 to {most} seconds, not {seconds!r}")


def check_text(name: str, text: str, most: int) -> None:
    if not isinstance(text, str) or len(text) > most or not text.isprintable():
        raise InvalidRequest(f"{name} is text of at most {most} printable characters")


def check_terms(count: int, minimum: int, priority: int, grace: float) -> None:
    check_number("count", count, 1, MAX_COUNT)
    check_number("minimum", minimum, 1, count)
    check_number("priority", priority, -MAX_PRIORITY, MAX_PRIORITY)
    check_seconds("grace", grace, MAX_GRACE)
