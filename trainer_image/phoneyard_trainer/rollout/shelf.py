"""The idle phones of an environment, and which apps each of them has refused."""

import asyncio
import math
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

from phoneyard.client import AsyncLeasedPhone
from phoneyard.errors import AppUnavailable


class _Refusal(NamedTuple):
    error: AppUnavailable
    until: float


class Shelf:
    def __init__(self, phones: Sequence[AsyncLeasedPhone]) -> None:
        self.idle = list(phones)
        self.wanted: list[tuple[str, ...]] = []
        """The apps that each waiting episode needs."""
        self._refusals: dict[AsyncLeasedPhone, dict[str, _Refusal]] = {p: {} for p in phones}
        """Has every phone that is not away, whether idle or busy."""
        self._changed = asyncio.Event()

    @property
    def bare(self) -> bool:
        return not self._refusals

    async def take(
        self, apps: tuple[str, ...], passed_over: Callable[[], None]
    ) -> AsyncLeasedPhone:
        """Wait for a phone that may have the apps. `passed_over` is called if idle ones do not."""
        self.wanted.append(apps)
        try:
            while not (phone := next((p for p in self.idle if not self._refusal(p, apps)), None)):
                if self.idle:
                    passed_over()
                await self._changed.wait()
        finally:
            self.wanted.remove(apps)
        self.idle.remove(phone)
        return phone

    def put(self, phone: AsyncLeasedPhone) -> None:
        self._refusals.setdefault(phone, {})
        self.idle.append(phone)
        self._wake()

    def forget(self, phone: AsyncLeasedPhone) -> None:
        del self._refusals[phone]
        if phone in self.idle:
            self.idle.remove(phone)

    def note(self, phone: AsyncLeasedPhone, error: AppUnavailable) -> None:
        wait = math.inf if error.retry_after is None else error.retry_after
        self._refusals[phone][error.app] = _Refusal(error, time.monotonic() + wait)

    def expire(self) -> None:
        """Let phones be asked again for the apps whose waits are over."""
        for refusals in self._refusals.values():
            for app in [app for app, (_, until) in refusals.items() if until <= time.monotonic()]:
                del refusals[app]
                self._wake()

    def shortages(self) -> list[AppUnavailable]:
        """For each need that every phone has refused, the refusal that will end first."""
        refused = ([self._refusal(p, apps) for p in self._refusals] for apps in set(self.wanted))
        return [
            min(filter(None, each), key=lambda refusal: refusal.until).error
            for each in refused
            if each and all(each)
        ]

    def _refusal(self, phone: AsyncLeasedPhone, apps: tuple[str, ...]) -> _Refusal | None:
        refusals = (self._refusals[phone][app] for app in apps if app in self._refusals[phone])
        return max(refusals, key=lambda refusal: refusal.until, default=None)

    def _wake(self) -> None:
        """Those that wait look again, in the order in which they came."""
        self._changed.set()
        self._changed.clear()
