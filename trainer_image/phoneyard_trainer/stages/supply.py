"""Gets a worker's phones in one environment, however long that takes, and says why it waits."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

from phoneyard.api.plan import Problem
from phoneyard.api.rlrun import Environment
from phoneyard.client import AsyncClient, AsyncLeasedPhone, Waiting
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
    def __init__(self, context: Context, environment: Environment) -> None:
        self._context = context
        self._environment = environment
        self._phones: Phones | None = None
        self._last_answer: Problem | None = None

    async def lease(self, farm: AsyncClient, count: int) -> Phones:
        plan, pool, devices = self._context.plan, self._environment.pool, self._environment.devices
        request = partial(
            farm.lease,
            pool=pool.name if pool else None,
            selector=str(devices.selector) if devices else None,
            count=count,
            holder=f"rlrun/{plan.run}/{plan.stage.name}/{self._context.worker}",
            priority=plan.leases.priority,
            preemptible=plan.leases.preemptible,
            grace=plan.leases.grace_seconds,
        )
        lease = await self._persist(request)
        places = asyncio.Semaphore(_QUEUED_REPLACEMENTS)

        async def replace(phone: AsyncLeasedPhone) -> AsyncLeasedPhone:
            if places.locked():
                await lease.give_back(phone)
            async with places:
                return await self._persist(partial(lease.replace, phone))

        self._phones = Phones(lease.phones, replace, self._context.image, self._environment.tools)
        return self._phones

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
