"""The order in which waiting requests are considered. No I/O."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from phoneyard.broker.bits import Bits
from phoneyard.broker.requests import Request


class Place(NamedTuple):
    position: int
    cause: Literal["phones", "quota", "quota held back", "preempting", "too few"]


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


def in_order(waiters: Iterable[Waiter]) -> list[Waiter]:
    """By priority, and within one in rounds: a namespace has one request a round for any phone.

    `waiters` are in order of arrival.
    """
    rounds: dict[tuple[str, int], list[Bits]] = defaultdict(list)
    keys = {}
    for waiter in waiters:
        request = waiter.request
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
    at = len(rounds)
    while at and not rounds[at - 1] & wanted:
        at -= 1
    if at == len(rounds):
        rounds.append(0)
    rounds[at] |= wanted
    return at
