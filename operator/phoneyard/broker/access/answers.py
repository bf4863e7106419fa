"""Remembers what the API server said, so that it is not on the path of every call."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass
from time import monotonic
from typing import Generic, TypeVar

from phoneyard.errors import NotAuthenticated, Overloaded, PermissionDenied, Unreachable

log = logging.getLogger(__name__)

YES_SECONDS = 60.0
NO_SECONDS = 1.0
OUTAGE_SECONDS = 600.0
"""While no new answer can be had, a yes holds until it is this old."""
PATIENCE_SECONDS = 2.0
"""How long a caller with an old yes waits for a new answer."""
RETRY_SECONDS = 5.0
TURN_SECONDS = 20.0
"""The deadline of a question, its wait for a turn included."""
MOST_YESES = 20_000
MOST_NOES = 1_000
MOST_IN_FLIGHT = 8
MOST_WAITING = 1_000

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


@dataclass(slots=True)
class _Yes(Generic[V]):
    value: V
    fresh_until: float
    usable_until: float

    def prolong(self) -> None:
        self.fresh_until = min(monotonic() + RETRY_SECONDS, self.usable_until)


@dataclass(slots=True)
class _No:
    kind: type[Exception]
    message: str
    fresh_until: float


class Answers(Generic[K, V]):
    """`ask` returns a value and the most seconds for which it is true, or raises a refusal.

    Anyone can make up questions. So that those cannot displace known callers, refusals are kept
    apart from yeses, and renewing a yes does not wait behind new questions.
    """

    def __init__(self, ask: Callable[[K], Awaitable[tuple[V, float]]]) -> None:
        self._ask = ask
        self._yeses: OrderedDict[K, _Yes[V]] = OrderedDict()
        self._noes: OrderedDict[K, _No] = OrderedDict()
        self._asking: dict[K, asyncio.Task[_Yes[V] | _No]] = {}
        self._new_turns = asyncio.Semaphore(MOST_IN_FLIGHT)
        self._renewal_turns = asyncio.Semaphore(MOST_IN_FLIGHT)
        self._new_keys: set[K] = set()
        self._failing = False

    async def get(self, key: K) -> V:
        old = self._yeses.get(key)
        now = monotonic()
        if old and now < old.fresh_until:
            return old.value
        if (no := self._noes.get(key)) and now < no.fresh_until:
            raise no.kind(no.message)
        if old and now >= old.usable_until:
            old = None
        task = self._asking.get(key) or self._start(key, renewal=old is not None)
        # Unlike a plain await, `wait` leaves the task running for others if this one is cancelled.
        await asyncio.wait([task], timeout=PATIENCE_SECONDS if old else None)
        outage = not task.done() or _is_outage(task.result())
        if outage and old and monotonic() < old.usable_until:
            old.prolong()
            return old.value
        answer = await asyncio.shield(task)
        if isinstance(answer, _No):
            raise answer.kind(answer.message)
        return answer.value

    def _start(self, key: K, *, renewal: bool) -> asyncio.Task[_Yes[V] | _No]:
        if not renewal:
            if len(self._new_keys) >= MOST_WAITING:
                raise Overloaded(f"{MOST_WAITING} access checks are waiting already")
            self._new_keys.add(key)
        turns = self._renewal_turns if renewal else self._new_turns
        task = self._asking[key] = asyncio.create_task(self._learn(key, turns))
        return task

    async def _learn(self, key: K, turns: asyncio.Semaphore) -> _Yes[V] | _No:
        try:
            async with asyncio.timeout(TURN_SECONDS), turns:
                asked = monotonic()
                value, seconds = await self._ask(key)
        except (Unreachable, TimeoutError) as error:
            message = str(error) or "the broker cannot check access: the API server is too slow"
            if not self._failing:
                log.warning("%s", message)
            self._failing = True
            return _No(Unreachable, message, monotonic())
        except (NotAuthenticated, PermissionDenied) as error:
            no = _No(type(error), str(error), monotonic() + NO_SECONDS)
            self._yeses.pop(key, None)
            _keep(self._noes, key, no, MOST_NOES)
            return no
        finally:
            del self._asking[key]
            self._new_keys.discard(key)
        self._failing = False
        yes = _Yes(value, asked + min(seconds, YES_SECONDS), asked + min(seconds, OUTAGE_SECONDS))
        _keep(self._yeses, key, yes, MOST_YESES)
        return yes


def _is_outage(answer: object) -> bool:
    return isinstance(answer, _No) and answer.kind is Unreachable


def _keep(answers: OrderedDict[K, V], key: K, answer: V, most: int) -> None:
    answers[key] = answer
    answers.move_to_end(key)
    if len(answers) > most:
        answers.popitem(last=False)
