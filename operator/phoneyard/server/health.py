"""What a process tells its probes."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

Check = Callable[[], str | None]
"""Says what is wrong, if anything is. It runs on the event loop, so it must not wait."""


@dataclass(frozen=True, slots=True)
class Health:
    stalls: list[Check] = field(default_factory=list)
    """What a restart would cure."""
    needs: list[Check] = field(default_factory=list)
    """What it would not, such as another server's outage."""

    def why_stalled(self) -> list[str]:
        return _findings(self.stalls)

    def why_unready(self) -> list[str]:
        return _findings([*self.stalls, *self.needs])


def _findings(checks: Iterable[Check]) -> list[str]:
    return [finding for check in checks if (finding := check())]
