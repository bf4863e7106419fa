"""What the farm has: its phones, by everything that a request can ask of them. No I/O."""

import heapq
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

from phoneyard.broker.bits import Bits, first, members
from phoneyard.broker.requests import Scope
from phoneyard.broker.selector import Requirement, Selector
from phoneyard.proto import registry_pb2
from phoneyard.proto.status import STATES, State

Host = TypeVar("Host", bound=Hashable)
Facet = tuple[Hashable, ...]

_DEVICE = ("device",)
_GOLDEN = 0x9E3779B1
"""Multiples of it fall evenly over any range."""


@dataclass(frozen=True, slots=True)
class Entry(Generic[Host]):
    host: Host
    id: str
    offer: registry_pb2.Offer


class Index(Generic[Host]):
    def __init__(self) -> None:
        self.entries: dict[int, Entry[Host]] = {}
        self.states: dict[State, Bits] = dict.fromkeys(STATES, 0)
        self.withheld: Bits = 0
        """On hosts that are draining."""
        self._facets: dict[Facet, Bits] = {}
        self._unused: list[int] = []

    @property
    def devices(self) -> Bits:
        return self._having(*_DEVICE)

    def add(self, host: Host, offer: registry_pb2.Offer) -> int:
        """Return the phone's number. It has no state yet."""
        number = heapq.heappop(self._unused) if self._unused else len(self.entries)
        self._file(number, Entry(host, offer.phone_id, offer))
        return number

    def describe(self, number: int, offer: registry_pb2.Offer) -> None:
        host = self._unfile(number).host
        self._file(number, Entry(host, offer.phone_id, offer))

    def remove(self, phones: Bits) -> None:
        self.enter(phones, None)
        self.withheld &= ~phones
        for number in members(phones):
            self._unfile(number)
            heapq.heappush(self._unused, number)

    def enter(self, phones: Bits, state: State | None) -> None:
        for each, present in self.states.items():
            self.states[each] = present | phones if each == state else present ^ (present & phones)

    def on(self, host: Host) -> Bits:
        return self._having("host", host)

    def pools(self) -> Iterator[tuple[str, str, Bits]]:
        """The namespace, name and phones of each."""
        for facet, phones in self._facets.items():
            if facet[0] == "pool":
                yield str(facet[1]), str(facet[2]), phones

    def offered(self, scope: Scope) -> Bits:
        """In any state."""
        if isinstance(scope.source, Selector):
            phones = self._having("namespace", scope.namespace) | self._having("namespace", "*")
            if scope.maintenance:
                phones = self.devices
            for requirement in scope.source.requirements:
                meeting = phones & self._meeting(requirement)
                phones = phones ^ meeting if requirement.negated else meeting
        else:
            phones = self._having("pool", scope.namespace, scope.source)
        return phones & ~self.withheld if self.withheld else phones

    def usable(self, scope: Scope) -> Bits:
        """Those that it could be granted, once they are free."""
        offered = self.offered(scope)
        return offered if scope.maintenance else offered & ~self.states["faulty"]

    def spread(self, phones: Bits, count: int, turn: int) -> Bits:
        """`count` of these phones, as evenly over hosts as can be, since a host is one process.

        Each turn starts somewhere else, so that small leases spread too, and no phone wears first.
        """
        start = turn * _GOLDEN * phones.bit_length() >> 32
        start %= phones.bit_length()
        shares: list[Bits] = []
        while phones and len(shares) < count:
            host = self.entries[first(phones, 1, start).bit_length() - 1].host
            shares.append(phones & self.on(host))
            phones ^= shares[-1]
        chosen = 0
        # The smallest go first, so that the larger make up for what they lack.
        for done, share in enumerate(sorted(shares, key=int.bit_count)):
            chosen |= first(share, (count - chosen.bit_count()) // (len(shares) - done), start)
        return chosen

    def _having(self, *facet: Hashable) -> Bits:
        return self._facets.get(facet, 0)

    def _meeting(self, requirement: Requirement) -> Bits:
        if requirement.values is None:
            return self._having("key", requirement.key)
        phones = 0
        for value in requirement.values:
            phones |= self._having("label", requirement.key, value)
        return phones

    def _file(self, number: int, entry: Entry[Host]) -> None:
        self.entries[number] = entry
        for facet in _facets(entry):
            self._facets[facet] = self._having(*facet) | 1 << number

    def _unfile(self, number: int) -> Entry[Host]:
        entry = self.entries.pop(number)
        for facet in _facets(entry):
            self._facets[facet] ^= 1 << number
            if not self._facets[facet]:
                del self._facets[facet]
        return entry


def _facets(entry: Entry[Host]) -> set[Facet]:
    offer = entry.offer
    if offer.pool:
        return {("host", entry.host), ("pool", offer.namespaces[0], offer.pool)}
    return {
        ("host", entry.host),
        _DEVICE,
        *(("namespace", namespace) for namespace in offer.namespaces),
        *(("key", key) for key in offer.info.labels),
        *(("label", key, value) for key, value in offer.info.labels.items()),
    }
