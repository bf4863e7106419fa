"""Decides who gets which phones, and who has to give some up. Pure: no I/O, and no clock.

A request that has to wait holds back the free phones, and the quota, that it would take. So later
ones cannot starve it, yet pass it for other phones. Nothing is granted in part, so two requests
never each hold what the other waits for.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from phoneyard.broker.bits import Bits, first
from phoneyard.broker.index import Index
from phoneyard.broker.ledger import Holding, Ledger
from phoneyard.broker.ordering import Place, Waiter, in_order
from phoneyard.broker.quotas import Limits
from phoneyard.broker.requests import Request, Scope

Victims = list[tuple[Holding, Bits]]


@dataclass(slots=True)
class Plan:
    grants: dict[Waiter, Bits] = field(default_factory=dict)
    places: dict[Waiter, Place] = field(default_factory=dict)
    victims: dict[Waiter, Victims] = field(default_factory=dict)


def schedule(
    waiters: Sequence[Waiter], index: Index[Any], ledger: Ledger, limits: Callable[[str], Limits]
) -> Plan:
    """`waiters` are in order of arrival, and their `wanted` is up to date."""
    this = _Pass(waiters, index, ledger, limits)
    for waiter in in_order(waiters, ledger):
        this.consider(waiter)
    return this.plan


class _Pass:
    def __init__(
        self,
        waiters: Sequence[Waiter],
        index: Index[Any],
        ledger: Ledger,
        limits: Callable[[str], Limits],
    ) -> None:
        self.plan = Plan()
        self._index, self._ledger, self._limits = index, ledger, limits
        # Only a maintenance lease ever wants the faulty ones.
        self._free = index.states["free"] | index.states["faulty"]
        self._reserved: dict[str, Bits] = defaultdict(int)
        for waiter in waiters:
            if waiter.reserved:
                self._free &= ~waiter.reserved
                self._reserved[waiter.request.scope.namespace] |= waiter.reserved
        self._ending = ledger.ending
        # Will be free without more ado, and no earlier request counts on them.
        self._coming = index.states["draining"] | index.states["scrubbing"] | ledger.ending
        # An earlier request would get them, so it is no use to free them for a later one.
        self._spoken_for: Bits = 0
        self._promised: Counter[tuple[str, bool]] = Counter()
        self._ahead: Counter[Bits] = Counter()
        self._contested: Bits = 0

    def consider(self, waiter: Waiter) -> None:
        request, wanted = waiter.request, waiter.wanted
        scope, need = request.scope, request.minimum
        limit = self._limits(scope.namespace).phones(scope)
        working = wanted.bit_count()
        if working < need or limit < need:
            # It may wait for ever, so it holds nothing back.
            self.plan.places[waiter] = Place(
                self._position(wanted), "too few" if working < need else "quota"
            )
            return
        account = scope.namespace, scope.devices
        held = self._held(scope)
        room = limit - held.bit_count() - self._promised[account]
        free = wanted & self._free
        count = int(min(request.count, free.bit_count(), room))
        if count >= need:
            granted = self.plan.grants[waiter] = self._index.spread(free, count, waiter.arrival)
            self._free ^= granted
            self._promised[account] += count
        else:
            self._promised[account] += need
            over = need - room - (held & self._ending).bit_count()
            self._wait(waiter, held, int(max(over, 0)))

    def _wait(self, waiter: Waiter, held: Bits, over: int) -> None:
        """`over` of the phones that its namespace holds must go, before the quota allows it."""
        request, wanted = waiter.request, waiter.wanted
        position = self._position(wanted)
        # Those that it could also use come first, since each of them helps twice.
        victims = self._victims(request, held & wanted, over)
        victims += self._victims(request, held & ~wanted, over - _phones(victims).bit_count())
        own = _phones(victims)
        if own.bit_count() < over:
            # Other namespaces may as well have the phones meanwhile.
            self.plan.places[waiter] = Place(position, "quota")
            return
        in_sight = wanted & (self._free | self._coming | own)
        lacking = request.minimum - in_sight.bit_count()
        victims += self._victims(request, wanted & ~own, lacking)
        taken = _phones(victims)
        if (taken & ~own).bit_count() < lacking:
            self._spoken_for |= wanted
            self._coming &= ~wanted
            counted = 0
        else:
            if victims:
                self.plan.victims[waiter] = victims
            self._ending |= taken
            self._coming |= taken
            missing = request.minimum - (wanted & self._free).bit_count()
            counted = first(wanted & self._coming, missing)
            self._coming ^= counted
        # No more than it needs, which is fewer than there are only when it waits for quota.
        self._free ^= first(wanted & self._free, request.minimum)
        self._ahead[wanted] += 1
        self._contested |= wanted
        preempting = counted & self._ending or own & self._ending
        self.plan.places[waiter] = Place(position, "preempting" if preempting else "phones")

    def _victims(self, request: Request, among: Bits, count: int) -> Victims:
        victims: Victims = []
        # One that does not wait would be gone before the grace period is over.
        if count <= 0 or not request.timeout:
            return victims
        among &= ~(self._ending | self._spoken_for)
        for holding in self._preemptible if among else ():
            if not count or holding.claim.priority >= request.priority:
                break
            if phones := first(holding.phones & among, count):
                victims.append((holding, phones))
                count -= phones.bit_count()
        return victims

    @cached_property
    def _preemptible(self) -> list[Holding]:
        """The lowest priority first, and within one the youngest, which has the least to lose."""
        return sorted(
            (holding for holding in self._ledger.holdings() if holding.claim.preemptible),
            key=lambda each: (each.claim.priority, -each.claim.request_time.ToNanoseconds()),
        )

    def _held(self, scope: Scope) -> Bits:
        """What counts against the same quota as these phones."""
        held = self._ledger.by_namespace.get(scope.namespace, 0) | self._reserved[scope.namespace]
        devices = held & self._index.devices
        return devices if scope.devices else held ^ devices

    def _position(self, wanted: Bits) -> int:
        if not wanted & self._contested:
            return 1
        return 1 + sum(count for theirs, count in self._ahead.items() if theirs & wanted)


def _phones(victims: Victims) -> Bits:
    phones = 0
    for _, taken in victims:
        phones |= taken
    return phones
