"""A pod's side of its stage's ConfigMap: progress, problems, and the learner's epoch."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeVar

from phoneyard import kube
from phoneyard.api.plan import EPOCH_KEY, Plan, Problem, Progress
from phoneyard.errors import PhoneyardError

T = TypeVar("T")

PUBLISH_SECONDS = 1.0
RETRY_SECONDS = 5.0

log = logging.getLogger(__name__)


class Blocked(PhoneyardError):
    """Something is missing that may yet appear. The message says what to do about it."""

    def __init__(self, reason: str, message: str) -> None:
        super().__init__(message)
        self.problem = Problem(reason=reason, message=message)


class Reporter:
    def __init__(self, api: kube.Kube, plan: Plan, key: str | None) -> None:
        """Without a key it publishes nothing, which suits all ranks but the leader."""
        self._api = api
        self._config_map = ("v1", "ConfigMap", plan.config_map, plan.namespace)
        self._key = key
        self._progress = Progress()
        self._due = 0.0

    async def update(self, **fields: Any) -> None:
        """Change some fields of the progress. It is sent at most once a second."""
        self._progress = self._progress.model_copy(update=fields)
        if time.monotonic() >= self._due:
            await self.publish()

    async def publish(self, **fields: Any) -> None:
        """Like `update`, but sent now."""
        self._progress = self._progress.model_copy(update=fields)
        if self._key is None:
            return
        changes = {"data": {self._key: self._progress.model_dump_json(exclude_none=True)}}
        try:
            await self._api.patch(*self._config_map, changes=changes)
            self._due = time.monotonic() + PUBLISH_SECONDS
        except kube.Unreachable as error:
            # Training does not need the API server, so an outage must not hold it up for long.
            log.warning("progress was not published: %s", error)
            self._due = time.monotonic() + 60

    async def when_possible(self, attempt: Callable[[], Awaitable[T]]) -> T:
        """Try until nothing blocks the attempt, and meanwhile say what does."""
        while True:
            try:
                result = await attempt()
            except Blocked as blocked:
                log.warning("waiting: %s", blocked)
                await self.publish(problem=blocked.problem)
                await asyncio.sleep(RETRY_SECONDS)
                continue
            if self._progress.problem:
                await self.publish(problem=None)
            return result

    async def take_epoch(self, above: int) -> int:
        """A number that no other start of this learner has had, or will have."""
        while True:
            found = await self._api.get(*self._config_map)
            # `above` comes from the store, in case the ConfigMap was deleted and made again.
            epoch = max(int(found.get("data", {}).get(EPOCH_KEY, 0)), above) + 1
            with suppress(kube.Conflict):
                await self._api.patch(
                    *self._config_map,
                    changes={"data": {EPOCH_KEY: str(epoch)}},
                    resource_version=found["metadata"]["resourceVersion"],
                )
                return epoch
