"""Gets a worker's phones in one environment, however long that takes, and says why it waits."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import TypeVar

from phoneyard.api.plan import Problem
from phoneyard.api.rlrun import Environment
from phoneyard.client import AsyncClient, AsyncLease, AsyncLeasedPhone, Waiting
from phoneyard.errors import (
    LeaseTimeout,
    NotAuthenticated,
    Overloaded,
    PermissionDenied,
    PhoneyardError,
    Unreachable,
    Unsatisfiable,
)
from phoneyard.proto.limits import MAX_WAIT
from phoneyard_trainer.rollout.phones import TRIES, Phones
from phoneyard_trainer.stages import reporter
from phoneyard_trainer.stages.context import Context

T = TypeVar("T")

WHOLE_SHARE_SECONDS = 90.0
"""Long enough for the phones of a worker that was killed to expire and be scrubbed."""
_QUEUED_REPLACEMENTS = 32
"""A worker that has lost thousands of phones must not fill its namespace's share of the queue."""
_REFUSALS: dict[type[PhoneyardError], tuple[str, str]] = {
    Unsatisfiable: ("Unsatisfiable", "Add phones, raise the quota, or ask for less"),
    PermissionDenied: ("PermissionDenied", "Restore the stage's Role and RoleBinding"),
    NotAuthenticated: ("NotAuthenticated", "Check the stage's service account"),
    Unreachable: ("NoPhones", "Check the broker"),
    Overloaded: ("NoPhones", "Wait for the queue to shorten"),
    LeaseTimeout: ("NoPhones", "Add or free phones"),
}
"""The reason and the advice for each error that someone can mend while the stage waits."""

log = logging.getLogger(__name__)


class Supply:
    def __init__(
        self, context: Context, farm: AsyncClient, environment: Environment, count: int
    ) -> None:
        plan, pool, devices = context.plan, environment.pool, environment.devices
        self._context = context
        self._environment = environment
        self._count = count
        self._request = partial(
            farm.lease,
            pool=pool.name if pool else None,
            selector=str(devices.selector) if devices else None,
            holder=f"rlrun/{plan.run}/{plan.stage.name}/{context.worker}",
            priority=plan.leases.priority,
            preemptible=plan.leases.preemptible,
            grace=plan.leases.grace_seconds,
        )
        self._leases: dict[AsyncLeasedPhone, AsyncLease] = {}
        self._places = asyncio.Semaphore(_QUEUED_REPLACEMENTS)
        self._phones: Phones | None = None
        self._last_answer: Problem | None = None

    async def lease(self, *, resumed: bool) -> Phones:
        """A `resumed` stage may have been playing on without a phone that is gone for good."""
        try:
            async with asyncio.timeout(WHOLE_SHARE_SECONDS if resumed else None):
                phones = await self._more(minimum=self._count)
        except TimeoutError:
            phones = await self._more(minimum=1)
        self._phones = Phones(phones, self._replace, self._context.image, self._environment.tools)
        return self._phones

    async def fill_up(self) -> None:
        """Get those that the worker has begun without."""
        assert self._phones
        while len(self._leases) < self._count:
            for phone in await self._more(minimum=1):
                self._phones.add(phone)

    def problem(self) -> Problem | None:
        """What keeps episodes from being played. Having only some of the phones does not."""
        if not self._phones or self._phones.starved:
            return self._last_answer
        if shortage := self._phones.shortage:
            cause = f"no phone can use {shortage.app}: {shortage}"
            if shortage.retry_after is None:
                advice = "Install it, log in or add phones, or correct the task and retry the stage"
                return self._about("AppUnavailable", cause, advice)
            return self._about("WaitingForApp", cause, "Wait, or add phones")
        if self._phones.restarts >= TRIES:
            advice = "Raise spec.leases.graceSeconds, or the PhoneQuota's longestLeaseSeconds"
            return self._about("LeasesTooShort", "leases keep ending in mid-episode", advice)
        return None

    async def _more(self, minimum: int) -> Sequence[AsyncLeasedPhone]:
        count = self._count - len(self._leases)
        lease = await self._persist(partial(self._request, count=count, minimum=minimum))
        self._leases |= dict.fromkeys(lease.phones, lease)
        return lease.phones

    async def _replace(self, phone: AsyncLeasedPhone) -> AsyncLeasedPhone:
        lease = self._leases[phone]
        if self._places.locked():
            await lease.give_back(phone)
        async with self._places:
            new = await self._persist(partial(lease.replace, phone))
        self._leases[new] = self._leases.pop(phone)
        return new

    async def _persist(self, request: Callable[..., Awaitable[T]]) -> T:
        while True:
            try:
                granted = await request(timeout=MAX_WAIT, on_wait=self._queued)
            except tuple(_REFUSALS) as error:
                reason, advice = next(v for kind, v in _REFUSALS.items() if isinstance(error, kind))
                self._last_answer = self._about(reason, error, advice)
                log.warning("%s", self._last_answer.message)
                await asyncio.sleep(reporter.RETRY_SECONDS)
            else:
                self._last_answer = None
                return granted

    def _queued(self, place: Waiting) -> None:
        advice = "Wait, or add or free phones" if place.position else "Check the broker"
        self._last_answer = self._about("NoPhones", place.reason, advice)

    def _about(self, reason: str, cause: object, advice: str) -> Problem:
        message = f"environment {self._environment.name}: {cause}. {advice}."
        return Problem(reason=reason, message=message)
