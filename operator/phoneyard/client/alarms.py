"""Runs each lease's renewal when it is due, without a thread for each lease that only waits."""

import functools
import os
import threading
import time
from collections.abc import Callable

Work = Callable[[], None]


class Alarms:
    def __init__(self) -> None:
        self._due: dict[Work, float] = {}
        self._next = float("inf")
        self._changed = threading.Condition()
        threading.Thread(target=self._ring, name="phoneyard-alarms", daemon=True).start()

    def set(self, work: Work, seconds: float) -> None:
        with self._changed:
            at = self._due[work] = time.monotonic() + seconds
            if at < self._next:
                self._next = at
                self._changed.notify()

    def cancel(self, work: Work) -> None:
        with self._changed:
            self._due.pop(work, None)

    def _ring(self) -> None:
        with self._changed:
            while True:
                now = time.monotonic()
                for work in [work for work, at in self._due.items() if at <= now]:
                    del self._due[work]
                    # In a thread of its own, so that a host that hangs delays no other lease.
                    threading.Thread(target=work, name="phoneyard-renewal", daemon=True).start()
                self._next = min(self._due.values(), default=float("inf"))
                self._changed.wait(self._next - now if self._due else None)


def alarms() -> Alarms:
    # A forked child does not have its parent's threads.
    return _alarms_of(os.getpid())


@functools.cache
def _alarms_of(pid: int) -> Alarms:
    return Alarms()
