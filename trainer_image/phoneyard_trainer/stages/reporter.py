"""A pod's side of its stage's ConfigMap: progress, problems, and what pods must agree on."""

import asyncio
import json
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, NoReturn, TypeVar

from phoneyard import kube
from phoneyard.api.plan import EPOCH_KEY, HOLD_KEY, NAMED_UPDATES_KEY, Plan, Problem, Progress
from phoneyard_trainer.concurrency import cause_of
from phoneyard_trainer.stages.problems import can_wait_out, describe

T = TypeVar("T")

PUBLISH_SECONDS = 1.0
RETRY_SECONDS = 5.0
_PATIENCE = 4
"""A report that fails is followed by a pause this many times as long as it took."""

log = logging.getLogger(__name__)


class Reporter:
    def __init__(self, api: kube.Kube, plan: Plan, key: str, *, leads: bool = True) -> None:
        """Ranks share a key, and all but the leader publish only their problems."""
        self.named_updates = plan.named_updates
        """As of the last report, since they can change while a stage runs. So ask the leader."""
        self._api = api
        self._config_map = ("v1", "ConfigMap", plan.config_map, plan.namespace)
        self._key = key
        self._leads = leads
        self._progress = self._published = Progress()
        self._obstacle: Problem | None = None
        self._in_order = asyncio.Lock()
        self._due = 0.0

    def note(self, **fields: Any) -> None:
        """Change some fields of the progress, for the next report."""
        self._progress = self._progress.model_copy(update=fields)

    async def update(self, **fields: Any) -> None:
        """Say that work was done, which takes back any problem. Sent at most once a second."""
        self.note(**fields, problem=None)
        if time.monotonic() >= self._due:
            await self.publish()

    async def publish(self, **fields: Any) -> None:
        """Change some fields of the progress, and send it now."""
        self.note(**fields)
        if not (self._leads or self._progress.problem):
            return
        # Set first, so that callers of `update` do not line up behind a slow call.
        self._due = time.monotonic() + PUBLISH_SECONDS
        async with self._in_order:
            began, report = time.monotonic(), self._report()
            changes = {"data": {self._key: report.model_dump_json(exclude_none=True)}}
            try:
                self._take_note(await self._api.patch(*self._config_map, changes=changes))
                self._published = report
            except kube.KubeError as error:
                # Training does not need the API server, so an outage must not hold it up for long.
                log.warning("progress was not published: %s", error)
                now = time.monotonic()
                self._due = now + max(RETRY_SECONDS, _PATIENCE * (now - began))

    async def follow(self, why_waiting: Callable[[], Problem | None]) -> NoReturn:
        """Keep publishing what `why_waiting` says. Work done meanwhile does not take that back."""
        try:
            while True:
                await asyncio.sleep(PUBLISH_SECONDS)
                obstacle = why_waiting()
                if obstacle and obstacle != self._obstacle:
                    log.warning("waiting: %s", obstacle.message)
                self._obstacle = obstacle
                if self._report() != self._published and time.monotonic() >= self._due:
                    await self.publish()
        finally:
            self._obstacle = None

    async def has_published_problem(self) -> bool:
        """Whether this pod or another rank has, as far as the API server can say."""
        with suppress(kube.KubeError):
            found = await self._api.get(*self._config_map)
            report = Progress.model_validate_json(found.get("data", {}).get(self._key, "{}"))
            return report.problem is not None
        return False

    async def when_possible(self, attempt: Callable[[], Awaitable[T]]) -> T:
        """Try until nothing blocks the attempt, an outage included. Says what does meanwhile."""
        problem = None
        while True:
            try:
                result = await attempt()
                break
            except Exception as error:
                if not can_wait_out(cause_of(error)):
                    raise
                problem = describe(cause_of(error))
            # Without the error, whose traceback may hold a learner, and so a GPU's memory.
            log.warning("waiting: %s", problem.message)
            await self.publish(problem=problem)
            await asyncio.sleep(RETRY_SECONDS)
        if problem:
            await self.publish(problem=None)
        return result

    async def in_thread(self, function: Callable[..., T], *arguments: object) -> T:
        """`when_possible`, for a call that blocks."""
        return await self.when_possible(lambda: asyncio.to_thread(function, *arguments))

    async def until_all_are_placed(self) -> None:
        """For a worker, which must lease no phones while another waits for its GPU."""
        while True:
            found = await self._api.get(*self._config_map)
            if HOLD_KEY not in found.get("data", {}):
                return
            await asyncio.sleep(PUBLISH_SECONDS)

    async def take_epoch(self, above: int) -> int:
        """A number that no other start of this learner has had, or will have."""
        while True:
            found = await self._api.get(*self._config_map)
            self._take_note(found)
            # `above` comes from the store, in case the ConfigMap was deleted and made again.
            epoch = max(int(found.get("data", {}).get(EPOCH_KEY, 0)), above) + 1
            with suppress(kube.Conflict):
                await self._api.patch(
                    *self._config_map,
                    changes={"data": {EPOCH_KEY: str(epoch)}},
                    resource_version=found["metadata"]["resourceVersion"],
                )
                return epoch

    async def agreed(self, key: str, propose: Callable[[], Awaitable[str]]) -> str:
        """The value of a key, which is that of the first pod to propose one."""
        proposal = None
        while True:
            found = await self._api.get(*self._config_map)
            if value := found.get("data", {}).get(key):
                return str(value)
            proposal = proposal or await propose()
            with suppress(kube.Conflict):
                await self._api.patch(
                    *self._config_map,
                    changes={"data": {key: proposal}},
                    resource_version=found["metadata"]["resourceVersion"],
                )

    def _take_note(self, config_map: kube.Object) -> None:
        if named := config_map.get("data", {}).get(NAMED_UPDATES_KEY):
            self.named_updates = tuple(json.loads(named))

    def _report(self) -> Progress:
        problem = self._obstacle or self._progress.problem
        return self._progress.model_copy(update={"problem": problem})
