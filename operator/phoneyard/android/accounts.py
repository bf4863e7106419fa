"""Which of a phone's apps can be used now: installed, logged in, and within their rate limits."""

import math
import time
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Protocol

from phoneyard.android import readiness
from phoneyard.api.accounts import RateLimit, Readiness
from phoneyard.errors import AppUnavailable, StateError
from phoneyard.tasks import PhoneState

UNREADABLE_RETRY = 30.0


class Declared(Protocol):
    """What `Accounts` reads of an app in a phone's spec."""

    @property
    def package(self) -> str: ...

    @property
    def readiness(self) -> Readiness | None: ...

    @property
    def rate_limit(self) -> RateLimit | None: ...


class Accounts:
    """Of one phone. Methods that take a `PhoneState` block, and belong on the phone's thread."""

    def __init__(
        self,
        clock: Callable[[], float] = time.monotonic,
        sleep: Callable[[float], None] = time.sleep,
    ) -> None:
        self._clock = clock
        self._sleep = sleep
        self._apps: Mapping[str, Declared] = {}
        self._withdrawn: dict[str, str] = {}
        self._starts: defaultdict[str, deque[float]] = defaultdict(deque)

    def configure(self, apps: Iterable[Declared]) -> None:
        self._apps = {app.package: app for app in apps}

    @property
    def withdrawn(self) -> Mapping[str, str]:
        """Why, by package: a CamelCase word, a colon, and what was seen."""
        # Copied first, because the phone's thread may be adding to it.
        return {p: why for p, why in self._withdrawn.copy().items() if self._readiness(p)}

    def restore(self, withdrawn: Mapping[str, str]) -> None:
        """Take back what `withdrawn` was before a restart."""
        self._withdrawn = dict(withdrawn)

    def recheck(self, state: PhoneState) -> None:
        """Open each withdrawn app, and give it back if it is ready again."""
        for package in self.withdrawn:
            with suppress(StateError):
                self._probe(package, state)

    def admit(self, packages: Sequence[str], state: PhoneState) -> None:
        """Count an episode that needs these apps, or raise `AppUnavailable`."""
        for package in packages:
            self._refuse_if_withdrawn(package)
            self._refuse_if_spent(package)
        for package in packages:
            try:
                if not readiness.is_installed(package, state):
                    raise AppUnavailable(f"{package} is not installed", package)
                self._probe(package, state)
            except StateError as error:
                message = f"{package} could not be checked: {error}"
                raise AppUnavailable(message, package, UNREADABLE_RETRY) from None
            self._refuse_if_withdrawn(package)
        for package in set(packages):
            if self._rate_limit(package):
                self._starts[package].append(self._clock())

    def obstacle(self, packages: Sequence[str], state: PhoneState, final: bool) -> str:
        """Why an episode with these apps cannot go on, or nothing. The app is then withdrawn.

        Leaves the screen as it is. Raises `StateError` when the phone cannot be read.
        """
        checks = {p: check for p in packages if (check := self._readiness(p))}
        if found := readiness.watch(checks, state, final):
            package, reason = found
            self._withdrawn[package] = reason
            return self._why_withdrawn(package)
        return ""

    def _probe(self, package: str, state: PhoneState) -> None:
        if not (check := self._readiness(package)):
            return
        if reason := readiness.probe(package, check, state, self._clock, self._sleep):
            self._withdrawn[package] = reason
        else:
            self._withdrawn.pop(package, None)

    def _refuse_if_withdrawn(self, package: str) -> None:
        if package in self.withdrawn:
            raise AppUnavailable(self._why_withdrawn(package), package)

    def _refuse_if_spent(self, package: str) -> None:
        if not (limit := self._rate_limit(package)):
            return
        starts, since = self._starts[package], self._clock() - limit.period_seconds
        while starts and starts[0] <= since:
            starts.popleft()
        if len(starts) >= limit.episodes:
            wait = starts[-limit.episodes] - since
            raise AppUnavailable(
                f"{package} is at its limit of {limit.episodes} episodes in"
                f" {limit.period_seconds} s; the next can start in {math.ceil(wait)} s",
                package,
                wait,
            )

    def _why_withdrawn(self, package: str) -> str:
        return f"{package} is withdrawn on this phone ({self._withdrawn[package]})"

    def _readiness(self, package: str) -> Readiness | None:
        return app.readiness if (app := self._apps.get(package)) else None

    def _rate_limit(self, package: str) -> RateLimit | None:
        return app.rate_limit if (app := self._apps.get(package)) else None
