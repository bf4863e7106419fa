"""One phone's cycle on its host: free, leased, draining, scrubbing, and free again."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, Protocol, TypeVar, cast

from phoneyard.errors import LeaseLost, Overloaded, PhoneLost, PhoneyardError
from phoneyard.host.grant import Ending, Grant, Outcome, stop
from phoneyard.host.turns import Turns
from phoneyard.phone import HostedPhone, Prepared
from phoneyard.proto import lease_pb2, phone_pb2
from phoneyard.proto.status import PhoneStatus, State

MAX_WAITING_CALLS = 16
MAX_STREAMS = 64
PHASE_TIMEOUT = 600.0
FIRST_SCRUB_PAUSE = 0.5
LONGEST_SCRUB_PAUSE = 30.0

T = TypeVar("T")
log = logging.getLogger(__name__)


class Listener(Protocol):
    def changed(self, phone_id: str) -> None: ...
    def record(self, event: str, grant: Grant, detail: str = "") -> None: ...


class Slot:
    def __init__(
        self, phone: HostedPhone, pool: str | None, listener: Listener, turns: Turns | None
    ) -> None:
        """With `turns` the phone is called on the event loop, and otherwise on its own thread."""
        self.phone = phone
        self.id = phone.id
        self.pool = pool
        self.labels: Mapping[str, str] = {}
        self.namespaces: tuple[str, ...] = ()
        self.state: State = "scrubbing"
        self.problem = ""
        self.grant: Grant | None = None
        """Set while it is leased."""
        self._previous: Grant | None = None
        """Kept so that its holder can be told why it ended."""
        self._clean = False
        """It was when it was last granted."""
        self._listener = listener
        # A single thread keeps calls apart, and puts the scrub after the holder's last call.
        self._thread = None if turns else ThreadPoolExecutor(1, f"phone-{phone.id}")
        self._turns = turns
        self._running: asyncio.Future[object] | None = None
        """The latest call that went to a thread."""
        self._cleaning = asyncio.create_task(self._scrub())

    @property
    def status(self) -> PhoneStatus:
        return PhoneStatus(
            id=self.id,
            state=self.state,
            pool=self.pool,
            labels=self.labels,
            namespaces=self.namespaces,
            claim=self.grant.claim if self.grant else None,
            problem=self.problem,
        )

    def is_free_for(self, namespace: str, maintenance: bool) -> bool:
        if maintenance:
            return self.pool is None and self.state in ("free", "faulty")
        return self.state == "free" and (namespace in self.namespaces or "*" in self.namespaces)

    def lend(self, claim: lease_pb2.Claim, token: str, limit: float | None) -> Grant:
        self._clean = self.state == "free"
        if not self._clean:
            self._cleaning.cancel()
        self.grant = Grant(self.id, claim, token, limit)
        self._enter("leased")
        self._listener.record("granted", self.grant)
        return self.grant

    def activate(self, grant: Grant) -> None:
        grant.active = True
        if hasattr(self.phone, "hand_over"):
            grant.handing_over = self._start(grant, partial(_hand_over, grant.claim.maintenance))

    def tend(self, work: Callable[[], object] | None = None) -> asyncio.Future[object] | None:
        """Take it out of use for some work, and a scrub. None when it is leased, or has no work."""
        if self.grant:
            return None
        self._cleaning.cancel()
        self._enter("scrubbing", self.problem)
        self._cleaning = asyncio.create_task(self._drain_and_scrub())
        return asyncio.get_running_loop().run_in_executor(self._thread, work) if work else None

    def find(self, token: str) -> Grant | None:
        """The token's grant, whether it holds the phone or was the last to."""
        for grant in (self.grant, self._previous):
            if grant and grant.matches(token):
                return grant
        return None

    def end(self, grant: Grant, ending: Ending) -> None:
        if grant.ended:
            return
        grant.end(ending)
        self.grant, self._previous = None, grant
        self._listener.record(ending.cause, grant, ending.detail)
        if grant.active or not self._clean:
            self._enter("draining", ending.detail if ending.cause == "lost" else "")
            self._cleaning = asyncio.create_task(self._drain_and_scrub())
        else:
            # No call is let through before activation, so the phone is still clean.
            self._enter("free")

    def admit(self, token: str) -> Grant:
        grant = self.find(token)
        if grant is None:
            raise LeaseLost(f"the lease on {self.id} has ended, or the token is not for this phone")
        if grant.ended:
            raise grant.ended.error(self.id)
        if not grant.active:
            raise LeaseLost(f"the lease on {self.id} is not activated; renew it first")
        return grant

    async def call(
        self,
        grant: Grant,
        work: Callable[[HostedPhone], T],
        sequence: phone_pb2.Sequence | None = None,
        slow: bool = False,
    ) -> T:
        """`slow` work is kept off the event loop, whatever the phone."""
        await self._handed_over(grant)
        start = partial(self._start, grant, work, slow)
        outcome = grant.once(sequence, start) if sequence and sequence.number else start()
        # Shielded, because a caller that drops its connection comes back for the same outcome.
        result = await asyncio.shield(outcome)
        if isinstance(result, PhoneyardError):
            raise result
        return cast(T, result)

    async def stream(self, grant: Grant, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        """Run work that is cancelled when the grant ends, and that the scrub waits for."""
        await self._handed_over(grant)
        if len(grant.streams) >= MAX_STREAMS:
            raise Overloaded(f"{MAX_STREAMS} streams are open on {self.id} already")
        task = asyncio.create_task(work())
        grant.streams.add(task)
        task.add_done_callback(grant.streams.discard)
        try:
            await asyncio.wait([task])
        finally:
            stop(task)
        if task.cancelled() and grant.ended:
            raise grant.ended.error(self.id)
        task.result()

    async def close(self, reason: str) -> None:
        """Take the phone from its holder, and wait until nothing is using it."""
        if self.grant:
            self.end(self.grant, Ending("lost", f"{self.id} {reason}"))
        self._cleaning.cancel()
        await self._idle()
        if self._thread:
            self._thread.shutdown(wait=False)

    async def _handed_over(self, grant: Grant) -> None:
        if grant.handing_over:
            await asyncio.shield(grant.handing_over)
            if grant.ended:
                raise grant.ended.error(self.id)

    def _enter(self, state: State, problem: str = "") -> None:
        self.state, self.problem = state, problem
        self._listener.changed(self.id)

    def _start(
        self, grant: Grant, work: Callable[[HostedPhone], object], slow: bool = False
    ) -> Outcome:
        if len(grant.unfinished) >= MAX_WAITING_CALLS:
            raise Overloaded(f"{MAX_WAITING_CALLS} calls are waiting for {self.id} already")
        loop = asyncio.get_running_loop()
        outcome: Outcome = loop.create_future()
        grant.unfinished.add(outcome)

        def settle(result: object) -> None:
            if grant.ended:
                return
            grant.unfinished.remove(outcome)
            outcome.set_result(result)
            if isinstance(result, PhoneLost):
                self.end(grant, Ending("lost", str(result)))

        def run_on(thread: ThreadPoolExecutor | None) -> None:
            self._running = loop.run_in_executor(thread, self._attempt, grant, work)
            self._running.add_done_callback(lambda running: settle(running.result()))

        def take_turn(turns: Turns) -> None:
            # A call that comes behind a slow one follows it, which keeps the two apart.
            if slow or (self._running and not self._running.done()):
                run_on(turns.aside)
            else:
                settle(self._attempt(grant, work))

        if self._turns:
            self._turns.add(partial(take_turn, self._turns))
        else:
            run_on(self._thread)
        return outcome

    def _attempt(self, grant: Grant, work: Callable[[HostedPhone], object]) -> object:
        try:
            # The grant may have ended while this call waited for its turn.
            return grant.ended or work(self.phone)
        except PhoneyardError as error:
            return error
        except Exception as error:
            # Nobody knows what state it is in, so it is scrubbed and its holder takes another.
            log.exception("a call on %s failed", self.id)
            return PhoneLost(f"{self.id} failed: {error!r}")

    async def _idle(self) -> None:
        busy: list[asyncio.Future[Any]] = list(self._previous.streams) if self._previous else []
        if self._thread:
            busy.append(asyncio.get_running_loop().run_in_executor(self._thread, lambda: None))
        elif self._running and not self._running.done():
            busy.append(self._running)
        if busy:
            await asyncio.wait(busy, timeout=PHASE_TIMEOUT)

    async def _drain_and_scrub(self) -> None:
        await self._idle()
        self._enter("scrubbing", self.problem)
        await self._scrub()

    async def _scrub(self) -> None:
        pause = FIRST_SCRUB_PAUSE
        while problem := await self._try_scrub():
            if problem != self.problem:
                log.warning("%s is not leased for now: %s", self.id, problem)
            self._enter("faulty", problem)
            await asyncio.sleep(pause)
            pause = min(pause * 2, LONGEST_SCRUB_PAUSE)
        self._enter("free")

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


def _hand_over(maintenance: bool, phone: HostedPhone) -> None:
    try:
        cast(Prepared, phone).hand_over(maintenance)
    except Exception as error:
        raise PhoneLost(f"{phone.id} could not be made ready: {error}") from error
