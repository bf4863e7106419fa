"""One phone's cycle on its host: free, leased, draining, scrubbing, and free again."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import Any, TypeVar, cast

from phoneyard.errors import LeaseLost, Overloaded, PhoneLost, PhoneyardError
from phoneyard.host.grant import Grant, Outcome
from phoneyard.phone import HostedPhone
from phoneyard.proto import phone_pb2
from phoneyard.proto.status import Claim, PhoneStatus

MAX_WAITING_CALLS = 16
PHASE_TIMEOUT = 600.0
FIRST_SCRUB_PAUSE = 0.5
LONGEST_SCRUB_PAUSE = 30.0

T = TypeVar("T")
log = logging.getLogger(__name__)


class Slot:
    def __init__(
        self,
        phone: HostedPhone,
        status: PhoneStatus,
        *,
        blocking: bool,
        changed: Callable[[PhoneStatus], None],
    ) -> None:
        self.phone = phone
        self.status = status
        self._changed = changed
        # A single thread keeps calls apart, and puts the scrub after the holder's last call.
        self._thread = ThreadPoolExecutor(1, f"phone-{phone.id}") if blocking else None
        self._grant: Grant | None = None
        self._cleaning = asyncio.create_task(self._scrub())

    def change(self, **fields: Any) -> None:
        status = replace(self.status, **fields)
        if status != self.status:
            self.status = status
            self._changed(status)

    def can_grant(self, claim: Claim) -> bool:
        free = self.status.state == "free" and self.status.admits(claim.namespace)
        return free or self.status.claim == claim

    def grant(self, claim: Claim, activation: float) -> str:
        """Return the token. Granting the same claim again gives the same one."""
        if self._grant is None or self._grant.ended:
            self._grant = Grant(claim, expire=lambda: self._end(self._lease_lost("has expired")))
            self.change(state="leased", claim=claim)
        if not self._grant.active:
            self._grant.extend(activation)
        return self._grant.token

    def withdraw(self, claim: Claim) -> None:
        if self._grant and self._grant.claim == claim and not self._grant.active:
            self._end(self._lease_lost("was withdrawn"))

    def renew(self, token: str, ttl: float) -> bool:
        grant = self._grant
        if grant is None or grant.ended or not grant.matches(token):
            return False
        grant.active = True
        grant.extend(ttl)
        return True

    def release(self, token: str) -> None:
        if self._grant and self._grant.matches(token):
            self._end(self._lease_lost("was released"))

    async def call(
        self,
        token: str,
        work: Callable[[HostedPhone], T],
        sequence: phone_pb2.Sequence | None = None,
    ) -> T:
        grant = self._grant
        if grant is None or not grant.matches(token):
            raise self._lease_lost("has ended, or the token is not for this phone")
        if grant.ended:
            raise grant.ended.with_traceback(None)
        if not grant.active:
            raise self._lease_lost("is not activated; renew it first")
        if sequence and sequence.number:
            outcome = grant.once(sequence, lambda: self._start(grant, work))
        else:
            outcome = self._start(grant, work)
        # Shielded, because a caller that drops its connection comes back for the same outcome.
        result = await asyncio.shield(outcome)
        if isinstance(result, PhoneyardError):
            raise result
        return cast(T, result)

    async def close(self, reason: str) -> None:
        """Take the phone from its holder, and wait until nothing is using it."""
        self._cleaning.cancel()
        if self._grant and not self._grant.ended:
            self._grant.end(PhoneLost(f"{self.status.id} {reason}"))
        await self._idle()
        if self._thread:
            self._thread.shutdown(wait=False)

    def _start(self, grant: Grant, work: Callable[[HostedPhone], object]) -> Outcome:
        if len(grant.unfinished) >= MAX_WAITING_CALLS:
            raise Overloaded(f"{MAX_WAITING_CALLS} calls are waiting for {self.status.id} already")
        loop = asyncio.get_running_loop()
        outcome: Outcome = loop.create_future()
        grant.unfinished.add(outcome)

        def settle(result: object) -> None:
            if grant.ended:
                return
            grant.unfinished.remove(outcome)
            outcome.set_result(result)
            if isinstance(result, PhoneLost):
                self._end(result, problem=str(result))

        if self._thread:
            running = loop.run_in_executor(self._thread, self._attempt, grant, work)
            running.add_done_callback(lambda _: settle(running.result()))
        else:
            settle(self._attempt(grant, work))
        return outcome

    def _attempt(self, grant: Grant, work: Callable[[HostedPhone], object]) -> object:
        try:
            # The grant may have ended while this call waited for the thread.
            return grant.ended or work(self.phone)
        except PhoneyardError as error:
            return error
        except Exception as error:
            log.exception("a call on %s failed", self.status.id)
            return PhoneyardError(f"{self.status.id} failed: {error!r}")

    def _end(self, error: PhoneyardError, problem: str = "") -> None:
        grant = self._grant
        if grant is None or grant.ended:
            return
        grant.end(error)
        if grant.active:
            self.change(state="draining", claim=None, problem=problem)
            self._cleaning = asyncio.create_task(self._drain_and_scrub())
        else:
            # No call is let through before activation, so the phone is still clean.
            self.change(state="free", claim=None)

    async def _idle(self) -> None:
        if self._thread:
            last = asyncio.get_running_loop().run_in_executor(self._thread, lambda: None)
            await asyncio.wait([last], timeout=PHASE_TIMEOUT)

    async def _drain_and_scrub(self) -> None:
        await self._idle()
        self.change(state="scrubbing")
        await self._scrub()

    async def _scrub(self) -> None:
        pause = FIRST_SCRUB_PAUSE
        while problem := await self._try_scrub():
            if problem != self.status.problem:
                log.warning("%s is not leased for now: %s", self.status.id, problem)
            self.change(state="faulty", problem=problem)
            await asyncio.sleep(pause)
            pause = min(pause * 2, LONGEST_SCRUB_PAUSE)
        self.change(state="free", problem="")

    async def _try_scrub(self) -> str:
        """Why the scrub failed, or nothing when it succeeded."""
        try:
            if self._thread:
                async with asyncio.timeout(PHASE_TIMEOUT):
                    await asyncio.get_running_loop().run_in_executor(self._thread, self.phone.scrub)
            else:
                self.phone.scrub()
        except Exception as error:
            return f"the scrub failed: {str(error) or type(error).__name__}"
        return ""

    def _lease_lost(self, why: str) -> LeaseLost:
        return LeaseLost(f"the lease on {self.status.id} {why}")
