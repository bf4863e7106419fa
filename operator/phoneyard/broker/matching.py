"""Decides who gets which phones. Pure: no I/O, no clock, and no state between calls."""

from collections import Counter, defaultdict, deque
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

from phoneyard.broker.selector import Selector
from phoneyard.proto.status import Claim, PhoneStatus


class Place(NamedTuple):
    """Names a phone in the farm."""

    host: Hashable
    id: str


@dataclass(frozen=True, slots=True)
class Scope:
    """The phones that a request would take."""

    namespace: str
    source: str | Selector
    """A pool's name, or a selector of devices."""

    def covers(self, phone: PhoneStatus) -> bool:
        if not phone.admits(self.namespace):
            return False
        if isinstance(self.source, Selector):
            return phone.pool is None and self.source.matches(phone.labels)
        return phone.pool == self.source

    def __str__(self) -> str:
        if isinstance(self.source, Selector):
            return f"selector {self.source.text!r} in namespace {self.namespace}"
        return f"pool {self.source} in namespace {self.namespace}"


@dataclass(frozen=True, slots=True, eq=False)
class Request:
    claim: Claim
    scope: Scope
    count: int
    replaces: bool = False
    """It repairs a lease, which those in the queue may be waiting for the end of."""


def match(
    queue: Sequence[Request], phones: Mapping[Place, PhoneStatus], reserved: Collection[Place]
) -> dict[Request, list[Place]]:
    """The requests that can be met now, first come first served, and their phones.

    A request that has to wait holds back the free phones that it would take, so later ones cannot
    starve it, and are not kept from any others. One that is larger than the farm holds back none.
    """
    taken = set(reserved)
    supplies = {scope: _Supply(scope, phones) for scope in {request.scope for request in queue}}
    met = {}
    for request in sorted(queue, key=lambda request: not request.replaces):
        supply = supplies[request.scope]
        chosen = [place for place in supply.granted[request.claim] if place not in taken]
        if len(chosen) < request.count and supply.working < request.count:
            continue
        while supply.free and len(chosen) < request.count:
            if (place := supply.free.popleft()) not in taken:
                chosen.append(place)
        taken.update(chosen)
        if len(chosen) >= request.count:
            met[request] = chosen[: request.count]
    return met


def shortage(request: Request, phones: Iterable[PhoneStatus]) -> str:
    """Why a request is not met."""
    states = Counter(phone.state for phone in phones if request.scope.covers(phone))
    if not states:
        return f"no host offers a phone for {request.scope}"
    free = states.pop("free", 0)
    others = "".join(f", {count} {state}" for state, count in sorted(states.items()))
    queued = "; earlier requests are waiting for them" if free >= request.count else ""
    return f"{request.scope} has {free} free{others}, and {request.count} wanted{queued}"


class _Supply:
    def __init__(self, scope: Scope, phones: Mapping[Place, PhoneStatus]) -> None:
        self.working = 0
        self.granted: dict[Claim, list[Place]] = defaultdict(list)
        by_host: dict[Hashable, list[Place]] = defaultdict(list)
        for place, phone in phones.items():
            if phone.state != "faulty" and scope.covers(phone):
                self.working += 1
                if phone.claim:
                    self.granted[phone.claim].append(place)
                elif phone.state == "free":
                    by_host[place.host].append(place)
        # Hosts take turns, the idlest first, because each host's phones share one process.
        turns = zip_longest(*sorted(by_host.values(), key=len, reverse=True))
        self.free = deque(place for turn in turns for place in turn if place)
