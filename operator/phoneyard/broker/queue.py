"""The requests that wait for phones. It runs the scheduler, and carries out what that decides."""

import asyncio
import itertools
import time
from collections import Counter
from collections.abc import AsyncGenerator, Awaitable, Iterator
from dataclasses import dataclass, field

from phoneyard.broker import metrics
from phoneyard.broker.bits import Bits
from phoneyard.broker.farm import Farm
from phoneyard.broker.ordering import Waiter, passed_over
from phoneyard.broker.quotas import Quotas
from phoneyard.broker.reasons import explain
from phoneyard.broker.requests import Request, Scope
from phoneyard.broker.scheduler import Victims, schedule
from phoneyard.errors import InvalidRequest, LeaseTimeout, Overloaded
from phoneyard.proto import lease_pb2, registry_pb2
from phoneyard.proto.durations import to_seconds

MAX_WAITING = 4096
MAX_WAITING_IN_NAMESPACE = 1024
MAX_CALLS_IN_REQUEST = 8
NEWS_SECONDS = 1.0
_SLOW_PASS = 0.002
_REFUSAL_PAUSE = 0.05


@dataclass(slots=True)
class _Entry:
    waiter: Waiter
    calls: set[asyncio.Event] = field(default_factory=set)
    """Several when a caller repeats the request before its first call is seen to end."""
    granting: asyncio.Task[None] | None = None
    granted: lease_pb2.AcquireResponse | None = None
    refused: bool = False

    def wake(self) -> None:
        for call in self.calls:
            call.set()


class Queue:
    def __init__(self, farm: Farm, quotas: Quotas) -> None:
        self.lengths: Counter[str] = Counter()
        self._farm = farm
        self._quotas = quotas
        self._entries: dict[str, _Entry] = {}
        self._clock = itertools.count()
        self._stale = False
        self._last_pass = 0.0

    def waiting(self, namespace: str) -> Iterator[lease_pb2.Waiting]:
        """The empty namespace is all of them."""
        for waiter in (entry.waiter for entry in self._entries.values()):
            if waiter.place and namespace in ("", waiter.request.scope.namespace):
                yield self._explain(waiter)

    async def acquire(self, request: Request) -> AsyncGenerator[lease_pb2.AcquireResponse]:
        """Yield the request's place as it changes, and last its grants."""
        loop, news = asyncio.get_running_loop(), asyncio.Event()
        started, outcome, told = loop.time(), "cancelled", None
        holding = self._farm.ledger.holding(request.claim)
        if holding and holding.phones.bit_count() > holding.claim.count:
            # A host that was given up on has granted it too. Only what is activated stays.
            await asyncio.gather(*self._farm.withdraw(holding))
        entry = self._join(request, news)
        try:
            await news.wait()
            while not entry.granted:
                news.clear()
                left = started + request.timeout - loop.time()
                if entry.waiter.place:
                    waiting = self._explain(entry.waiter)
                    if left <= 0:
                        outcome = "timeout"
                        raise LeaseTimeout(waiting.reason)
                    if waiting != told:
                        told = waiting
                        yield lease_pb2.AcquireResponse(
                            lease_id=request.claim.lease_id, waiting=waiting
                        )
                elif left <= 0 and entry.refused:
                    outcome = "timeout"
                    raise LeaseTimeout(f"hosts refuse the phones of {request.scope}")
                # Polled, since one grant moves everyone, and thousands may be waiting.
                timer = loop.call_later(left if 0 < left < NEWS_SECONDS else NEWS_SECONDS, news.set)
                await news.wait()
                timer.cancel()
            outcome = "granted"
        finally:
            self._leave(entry, news)
            waited = loop.time() - started
            metrics.QUEUE_SECONDS.labels(request.scope.namespace, outcome).observe(waited)
        yield entry.granted

    def reconsider(self) -> None:
        """One pass serves a burst of changes. Slow passes leave half of the time to other work."""
        if self._entries and not self._stale:
            self._stale = True
            loop = asyncio.get_running_loop()
            if self._last_pass > _SLOW_PASS:
                loop.call_later(self._last_pass, self._pass)
            else:
                loop.call_soon(self._pass)

    def _join(self, request: Request, call: asyncio.Event) -> _Entry:
        namespace, claim = request.scope.namespace, request.claim
        entry, holding = self._entries.get(claim.request_id), self._farm.ledger.holding(claim)
        earlier = entry.waiter.request.claim if entry else holding.claim if holding else claim
        if earlier is not claim and not request.repeats(earlier):
            raise InvalidRequest("the idempotency key is in use for a different request")
        if entry:
            if len(entry.calls) >= MAX_CALLS_IN_REQUEST:
                raise Overloaded(f"{MAX_CALLS_IN_REQUEST} calls with this key are waiting already")
            call.set()
        else:
            if self.lengths[namespace] >= MAX_WAITING_IN_NAMESPACE:
                raise Overloaded(f"{namespace} has {MAX_WAITING_IN_NAMESPACE} requests waiting")
            if len(self._entries) >= MAX_WAITING:
                raise Overloaded(f"{MAX_WAITING} requests are waiting for phones already")
            arrival = next(self._clock)
            entry = self._entries[claim.request_id] = _Entry(Waiter(request, arrival, arrival))
            self.lengths[namespace] += 1
            if holding and not request.is_met_by(holding.phones.bit_count()):
                # A host with the rest of them has gone, so the request starts over.
                self._farm.withdraw(holding)
            self.reconsider()
        entry.calls.add(call)
        return entry

    def _leave(self, entry: _Entry, call: asyncio.Event) -> None:
        entry.calls.discard(call)
        # Its phones stay reserved until their hosts have answered, whether or not anyone listens.
        if not entry.calls and not entry.granting:
            self._forget(entry)

    def _forget(self, entry: _Entry) -> None:
        request = entry.waiter.request
        del self._entries[request.claim.request_id]
        self.lengths[request.scope.namespace] -= 1
        if not self.lengths[request.scope.namespace]:
            del self.lengths[request.scope.namespace]
        self.reconsider()

    def _pass(self) -> None:
        self._stale, started = False, time.perf_counter()
        farm, offered = self._farm, dict[Scope, Bits]()
        entries = {entry.waiter: entry for entry in self._entries.values() if not entry.granted}
        for waiter, entry in entries.items():
            if not waiter.reserved:
                self._grant_again(entry)
        waiting = [waiter for waiter in entries if not waiter.reserved]
        if not waiting:
            return
        for waiter in waiting:
            scope = waiter.request.scope
            if scope not in offered:
                offered[scope] = farm.index.usable(scope)
            waiter.wanted = offered[scope]
        plan = schedule(list(entries), farm.index, farm.ledger, self._quotas.of)
        for waiter, phones in plan.grants.items():
            self._grant(entries[waiter], phones)
        for waiter in passed_over(plan.places, plan.grants):
            waiter.turn = next(self._clock)
        for waiter, place in plan.places.items():
            if waiter.place is None:
                entries[waiter].wake()
            waiter.place = place
        for waiter, victims in plan.victims.items():
            self._preempt(waiter.request, victims)
        self._last_pass = time.perf_counter() - started

    def _grant_again(self, entry: _Entry) -> None:
        """Have the hosts repeat the grants that the request has, if those meet it.

        Every pass looks, since a host that granted it before a broker's restart may register late.
        """
        request = entry.waiter.request
        holding = self._farm.ledger.holding(request.claim)
        if holding and request.is_met_by(holding.phones.bit_count()):
            self._grant(entry, holding.phones)

    def _grant(self, entry: _Entry, phones: Bits) -> None:
        entry.waiter.reserved, entry.waiter.place = phones, None
        # The orders go out now, before a phone's number can pass to another phone.
        answer = self._farm.grant(entry.waiter.request.claim, phones)
        entry.granting = asyncio.create_task(self._hear(entry, answer))

    async def _hear(
        self, entry: _Entry, answer: Awaitable[lease_pb2.AcquireResponse | None]
    ) -> None:
        entry.granted = await answer
        entry.refused = not entry.granted
        entry.wake()
        if entry.refused:
            # The request keeps its place. The pause is for a host that refuses what it calls free.
            await asyncio.sleep(_REFUSAL_PAUSE)
            self.reconsider()
        entry.waiter.reserved, entry.granting = 0, None
        if not entry.calls:
            self._forget(entry)

    def _preempt(self, request: Request, victims: Victims) -> None:
        detail = f"by a request of priority {request.priority}"
        for holding, phones in victims:
            grace = to_seconds(holding.claim.grace)
            self._farm.end(holding, phones, registry_pb2.END_CAUSE_PREEMPTED, detail, grace)

    def _explain(self, waiter: Waiter) -> lease_pb2.Waiting:
        return explain(waiter, self._farm.index, self._quotas.of(waiter.request.scope.namespace))
