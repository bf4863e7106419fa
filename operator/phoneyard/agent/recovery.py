"""What to try on a phone that does not work, and when. All of it is pure."""

from typing import Literal, NamedTuple

from phoneyard.agent.health import MISSES
from phoneyard.agent.scanner import Sighting

LONGEST_PAUSE = 3600.0
MAX_PROMPTS = 3
"""A reconnection makes a phone ask again to allow debugging. After these, only its owner helps."""

Remedy = Literal["reconnect", "reboot"]
_LADDER: tuple[Remedy, ...] = ("reconnect", "reconnect", "reboot")


class Recovery(NamedTuple):
    attempts: int = 0
    due: float | None = None
    """When the next attempt is."""


def advance(
    recovery: Recovery, seen: Sighting | None, cured: bool, first_pause: float, now: float
) -> tuple[Recovery, Remedy | None]:
    """Only a cure starts the ladder anew, or a phone that works for a moment would never climb."""
    if cured:
        return Recovery(), None
    remedy = _remedy(seen, recovery.attempts) if seen else None
    if remedy is None:
        return recovery, None
    if recovery.due is None:
        return Recovery(recovery.attempts, now + first_pause), None
    if now < recovery.due:
        return recovery, None
    attempts = recovery.attempts + 1
    pause = min(first_pause * 2 ** min(attempts, 32), LONGEST_PAUSE)
    return Recovery(attempts, now + pause), remedy


def _remedy(seen: Sighting, attempts: int) -> Remedy | None:
    if seen.state == "unauthorized":
        return "reconnect" if attempts < MAX_PROMPTS else None
    if seen.misses >= MISSES:
        return _LADDER[attempts % len(_LADDER)]
    # The scanner dials a TCP phone again by itself.
    return "reconnect" if seen.usb and seen.state in ("offline", "authorizing") else None
