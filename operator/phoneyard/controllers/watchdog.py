"""Notices an operator that lives on, but has stopped hearing of changes or acting on them.

A silent watch looks like a quiet cluster. So each kind is also listed now and then, and a list
that has changed while its watch said nothing gives the watch away.
"""

import asyncio
import math
import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import NoReturn

from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from phoneyard.controllers.queue import KeyedQueue
from phoneyard.controllers.reconcile import Key
from phoneyard.errors import PhoneyardError
from phoneyard.kube import Kube
from phoneyard.server import Health

PATIENCE = 300.0
"""Longer than kopf takes to replace a dead connection, and than any one call may last."""
_LIST_SECONDS = 60.0
_RETRY_SECONDS = 2.0


@dataclass(slots=True)
class _Watch:
    heard_at: float = -math.inf
    listed_at: float = -math.inf
    versions: frozenset[str] = frozenset()
    behind_since: float = math.inf


class Watchdog(Collector):
    def __init__(
        self,
        kube: Kube,
        queue: KeyedQueue[Key],
        watched: Mapping[str, tuple[str, str]],
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        """`watched` has each kind's API version and label selector."""
        self._kube, self._queue, self._watched, self._clock = kube, queue, watched, clock
        self._watches = {kind: _Watch() for kind in watched}
        self._trouble: str | None = "the API server has not been asked yet"
        self.health = Health([self._silent_watch, self._stuck_queue], [lambda: self._trouble])

    def heard(self, kind: str) -> None:
        watch = self._watches[kind]
        watch.heard_at, watch.behind_since = self._clock(), math.inf

    async def run(self) -> NoReturn:
        while True:
            await self.compare()
            await asyncio.sleep(_RETRY_SECONDS if self._trouble else _LIST_SECONDS)

    async def compare(self) -> None:
        for kind, (api_version, labels) in self._watched.items():
            watch, asked_at = self._watches[kind], self._clock()
            try:
                found = await self._kube.list(api_version, kind, labels=labels)
            except PhoneyardError as error:
                self._trouble = f"cannot list {kind}s: {error}"
                return
            versions = frozenset(body["metadata"]["resourceVersion"] for body in found)
            if versions != watch.versions and watch.heard_at <= watch.listed_at:
                watch.behind_since = min(watch.behind_since, asked_at)
            watch.versions, watch.listed_at = versions, asked_at
        self._trouble = None

    def collect(self) -> Iterator[GaugeMetricFamily]:
        meaning = "1 if a watch or the queue has stopped making progress."
        stalled = bool(self.health.why_stalled())
        yield GaugeMetricFamily("phoneyard_operator_stalled", meaning, stalled)

    def _silent_watch(self) -> str | None:
        # No watch can deliver during an outage, and a restart would not help.
        overdue = -math.inf if self._trouble else self._clock() - PATIENCE
        silent = [kind for kind, watch in self._watches.items() if watch.behind_since < overdue]
        return f"the watch on {', '.join(silent)} misses changes" if silent else None

    def _stuck_queue(self) -> str | None:
        overdue = self._clock() - PATIENCE
        stuck = [f"{key.kind} {key.name}" for key, at in self._queue.taken.items() if at < overdue]
        return f"the work on {', '.join(stuck)} does not end" if stuck else None
