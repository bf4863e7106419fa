"""Decides who gets which phones, and who has to give some up. Pure: no I/O, and no clock.

A request that has to wait holds back the free phones, and the quota, that it would take. So later
ones cannot starve it, yet pass it for other phones. Nothing is granted in part, so two requests
never each hold what the other waits for. A lease that waits for a replacement does hold phones, so
a request that needs that lease to end lets replacements have what it holds back.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from phoneyard.broker.bits import Bits, first
from phoneyard.broker.index import Index
from phoneyard.broker.ledger import Holding, LeaseKey, Ledger
from phoneyard.broker.ordering import Place, Waiter, in_order
from phoneyard.broker.quotas import Limits
from phoneyard.broker.requests import Request, Scope
from phoneyard.proto.durations import to_seconds

Account = tuple[str, bool]
"""A namespace, and whether it is its quota of devices."""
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
    lacks = {waiter: this.lack(waiter) for waiter in waiters if not waiter.reserved}
    hopeful = [waiter for waiter, lack in lacks.items() if not lack]
    this.find_stalled(hopeful)
    for waiter in in_order(hopeful):
        this.consider(waiter)
    # The others may wait for ever, so they take no turn and hold nothing back.
    for waiter, lack in lacks.items():
        if lack:
            this.plan.places[waiter] = Place(this.position(waiter.wanted), lack)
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
        self._promised: Counter[Account] = Counter()
        self._ahead: Counter[Bits] = Counter()
        self._contested: Bits = 0
        self._replacements: set[Waiter] = set()
        self._stalled: Bits = 0
        """Held by leases that wait for a replacement."""
        self._lent: Bits = 0
        self._lent_quota: Counter[Account] = Counter()

    def lack(self, waiter: Waiter) -> Literal["too few", "quota"] | None:
        """What would keep it waiting even on an idle farm."""
        request = waiter.request
        if waiter.wanted.bit_count() < request.minimum:
            return "too few"
        return "quota" if self._limit(request.scope) < request.minimum else None

    def find_stalled(self, waiters: Sequence[Waiter]) -> None:
        for waiter in waiters:
            claim = waiter.request.claim
            if waiter.request.repairs and not claim.HasField("longest_lease"):
                lease = self._ledger.leases.get(LeaseKey(claim.namespace, claim.lease_id))
                # One that is limited or revoked ends by itself, and must not outlive that.
                if lease and not lease.revoked:
                    self._replacements.add(waiter)
                    self._stalled |= lease.phones

    def consider(self, waiter: Waiter) -> None:
        request, scope, need = waiter.request, waiter.request.scope, waiter.request.minimum
        account, held = (scope.namespace, scope.devices), self._held(scope)
        room = self._limit(scope) - held.bit_count() - self._promised[account]
        free = waiter.wanted & self._free
        if waiter in self._replacements:
            room += self._lent_quota[account]
            free |= waiter.wanted & self._lent
        count = int(min(request.count, free.bit_count(), room))
        if count >= need:
            granted = self.plan.grants[waiter] = self._index.spread(free, count, waiter.arrival)
            self._free &= ~granted
            self._lent &= ~granted
            self._promised[account] += count
            return
        self._promised[account] += need
        over = need - room - (held & self._ending).bit_count()
        free_before = self._free
        if not self._wait(waiter, held, int(max(over, 0))) and self._needs_stalled(waiter, held):
            self._lent |= free_before ^ self._free
            self._lent_quota[account] += need

    def position(self, wanted: Bits) -> int:
        if not wanted & self._contested:
            return 1
        return 1 + sum(count for theirs, count in self._ahead.items() if theirs & wanted)

    def _wait(self, waiter: Waiter, held: Bits, over: int) -> bool:
        """Return whether all that it needs is on its way.

        `over` of the phones that its namespace holds must go, before the quota allows it.
        """
        request, wanted = waiter.request, waiter.wanted
        position = self.position(wanted)
        # Those that it could also use come first, since each of them helps twice.
        victims = self._victims(request, held & wanted, over)
        victims += self._victims(request, held & ~wanted, over - _phones(victims).bit_count())
        own = _phones(victims)
        if own.bit_count() < over:
            # Other namespaces may as well have the phones meanwhile.
            taken = held.bit_count() + request.minimum > self._limit(request.scope)
            self.plan.places[waiter] = Place(position, "quota" if taken else "quota held back")
            return False
        lacking = request.minimum - (wanted & (self._free | self._coming | own)).bit_count()
        victims += self._victims(request, wanted & ~own, lacking)
        noticed = _phones(victims)
        in_sight, counted = (noticed & ~own).bit_count() >= lacking, 0
        if in_sight:
            if victims:
                self.plan.victims[waiter] = victims
            self._ending |= noticed
            self._coming |= noticed
            missing = request.minimum - (wanted & self._free).bit_count()
            counted = first(wanted & self._coming, missing)
            self._coming ^= counted
        else:
            self._spoken_for |= wanted
            self._coming &= ~wanted
        # No more than it needs, which is fewer than there are only when it waits for quota.
        self._free ^= first(wanted & self._free, request.minimum)
        self._ahead[wanted] += 1
        self._contested |= wanted
        preempting = (counted | own) & self._ending
        self.plan.places[waiter] = Place(position, "preempting" if preempting else "phones")
        return in_sight

    def _needs_stalled(self, waiter: Waiter, held: Bits) -> bool:
        if not self._stalled:
            return False
        room = self._limit(waiter.request.scope) - (held & self._stalled).bit_count()
        return min(room, (waiter.wanted & ~self._stalled).bit_count()) < waiter.request.minimum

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
        """The lowest priority first, then the shortest grace, and then the youngest."""

        def order(holding: Holding) -> tuple[int, float, int]:
            claim = holding.claim
            return claim.priority, to_seconds(claim.grace), -claim.request_time.ToNanoseconds()

        return sorted((h for h in self._ledger.holdings() if h.claim.preemptible), key=order)

    def _held(self, scope: Scope) -> Bits:
        """What counts against the same quota as these phones."""
        held = self._ledger.by_namespace.get(scope.namespace, 0) | self._reserved[scope.namespace]
        devices = held & self._index.devices
        return devices if scope.devices else held ^ devices

    def _limit(self, scope: Scope) -> float:
        return self._limits(scope.namespace).phones(scope)


def _phones(victims: Victims) -> Bits:
    phones = 0
    for _, taken in victims:
        phones |= taken
    return phones
