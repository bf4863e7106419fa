"""The order in which waiting requests are considered. No I/O."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from phoneyard.broker.bits import Bits
from phoneyard.broker.ledger import LeaseKey, Ledger
from phoneyard.broker.requests import Request

_BEFORE_ALL = float("inf")


class Place(NamedTuple):
    position: int
    cause: Literal["phones", "quota", "preempting", "too few"]


@dataclass(slots=True, eq=False)
class Waiter:
    request: Request
    arrival: int
    turn: int
    """Its arrival, or when its namespace was last served ahead of it."""
    wanted: Bits = 0
    """The phones that it would take, as of the latest pass."""
    reserved: Bits = 0
    """Its phones, while their hosts are asked for them."""
    place: Place | None = None


def in_order(waiters: Sequence[Waiter], ledger: Ledger) -> list[Waiter]:
    """By priority, and within one in rounds: a namespace has one request a round for any phone.

    `waiters` are in order of arrival. Those that are being granted are left out.
    """
    repairs = set(_repairs(waiters, ledger))
    rounds: dict[tuple[str, int], list[Bits]] = defaultdict(list)
    keys = {}
    for waiter in waiters:
        request = waiter.request
        if waiter.reserved:
            continue
        if waiter in repairs:
            # Whoever waits for that lease to end must not keep it from going on. A preemptible
            # one can be ended by those above it, and would take back what they have freed.
            priority = request.priority if request.claim.preemptible else _BEFORE_ALL
            keys[waiter] = -priority, -1, waiter.turn
        else:
            own = rounds[request.scope.namespace, request.priority]
            keys[waiter] = -request.priority, _join_round(own, waiter.wanted), waiter.turn
    return sorted(keys, key=keys.__getitem__)


def passed_over(waiters: Iterable[Waiter], served: Iterable[Waiter]) -> Iterator[Waiter]:
    """Those that go to the back, because their namespace has just had its turn at their phones.

    Only a request that arrived earlier can send one back, so none is sent back for ever.
    """
    turns: dict[tuple[str, int], tuple[int, Bits]] = {}
    for waiter in served:
        line = waiter.request.scope.namespace, waiter.request.priority
        arrival, wanted = turns.get(line, (waiter.arrival, 0))
        turns[line] = min(arrival, waiter.arrival), wanted | waiter.wanted
    for waiter in waiters:
        turn = turns.get((waiter.request.scope.namespace, waiter.request.priority))
        if turn and waiter.arrival > turn[0] and waiter.wanted & turn[1]:
            yield waiter


def _join_round(rounds: list[Bits], wanted: Bits) -> int:
    """The first round after every one in which the namespace wants any of these phones."""
    if not wanted:
        return 0
    at = len(rounds)
    while at and not rounds[at - 1] & wanted:
        at -= 1
    if at == len(rounds):
        rounds.append(0)
    rounds[at] |= wanted
    return at


def _repairs(waiters: Iterable[Waiter], ledger: Ledger) -> Iterator[Waiter]:
    """The replacements that go first: those that bring a live lease back up to its size.

    A lease with a time limit ends by itself, and must not outlive that by jumping the queue.
    """
    lacking: dict[LeaseKey, int] = {}
    for waiter in waiters:
        claim = waiter.request.claim
        if waiter.request.repairs and not claim.HasField("longest"):
            key = LeaseKey(claim.namespace, claim.lease_id)
            if lease := ledger.leases.get(key):
                room = lacking.get(key, lease.claim.count - lease.phones.bit_count())
                lacking[key] = room - waiter.request.count
                if lacking[key] >= 0 and lease.claim.source == claim.source:
                    yield waiter
