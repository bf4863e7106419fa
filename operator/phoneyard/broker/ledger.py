"""Who holds what, as the hosts report it. No I/O."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from phoneyard.broker.bits import Bits, members
from phoneyard.proto import lease_pb2


class LeaseKey(NamedTuple):
    namespace: str
    id: str


@dataclass(slots=True, eq=False)
class Holding:
    """The phones of one request. A lease has one, and another for each replacement."""

    claim: lease_pb2.Claim
    phones: Bits = 0

    @property
    def key(self) -> LeaseKey:
        return LeaseKey(self.claim.namespace, self.claim.lease_id)


@dataclass(slots=True)
class Lease:
    claim: lease_pb2.Claim
    """That of the oldest grant that this broker has known it to have."""
    holdings: dict[str, Holding]
    revoked: bool = False

    @property
    def phones(self) -> Bits:
        phones = 0
        for holding in self.holdings.values():
            phones |= holding.phones
        return phones


class Ledger:
    def __init__(self, changed: Callable[[LeaseKey, Lease], None]) -> None:
        self.leases: dict[LeaseKey, Lease] = {}
        self.by_namespace: dict[str, Bits] = {}
        self.ending: Bits = 0
        """Their holders have been given notice."""
        self._leased: Bits = 0
        self._holding_of: dict[int, Holding] = {}
        self._changed = changed

    def holding(self, claim: lease_pb2.Claim) -> Holding | None:
        lease = self.leases.get(LeaseKey(claim.namespace, claim.lease_id))
        return lease.holdings.get(claim.request_id) if lease else None

    def holdings(self) -> Iterator[Holding]:
        for lease in self.leases.values():
            yield from lease.holdings.values()

    def lend(self, phones: Bits, claim: lease_pb2.Claim) -> None:
        holding = self.holding(claim) or Holding(claim)
        phones &= ~holding.phones
        if not phones:
            return
        self.take_back(phones)
        key = holding.key
        lease = self.leases.setdefault(key, Lease(claim, {}))
        if _asked_at(claim) < _asked_at(lease.claim):
            lease.claim = claim
        lease.holdings[claim.request_id] = holding
        holding.phones |= phones
        self._leased |= phones
        self.by_namespace[key.namespace] = self.by_namespace.get(key.namespace, 0) | phones
        self._holding_of.update(dict.fromkeys(members(phones), holding))
        self._changed(key, lease)

    def take_back(self, phones: Bits) -> None:
        phones &= self._leased
        if not phones:
            return
        self._leased ^= phones
        self.ending &= ~phones
        for holding in {self._holding_of.pop(number) for number in members(phones)}:
            key, lost = holding.key, holding.phones & phones
            lease = self.leases[key]
            holding.phones ^= lost
            self.by_namespace[key.namespace] ^= lost
            if not self.by_namespace[key.namespace]:
                del self.by_namespace[key.namespace]
            if not holding.phones:
                del lease.holdings[holding.claim.request_id]
            if not lease.holdings:
                del self.leases[key]
            self._changed(key, lease)


def _asked_at(claim: lease_pb2.Claim) -> int:
    return claim.request_time.ToNanoseconds()
