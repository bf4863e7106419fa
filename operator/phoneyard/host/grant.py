"""One holder's right to one phone."""

import asyncio
import secrets
from collections.abc import Callable
from typing import Any

from phoneyard.errors import InvalidRequest, PhoneyardError
from phoneyard.proto import phone_pb2
from phoneyard.proto.status import Claim

MAX_CALLERS = 4096
MAX_CALLER_LENGTH = 64

Outcome = asyncio.Future[Any]
"""Holds a call's response or its error, as a result: its caller may no longer be listening."""


class Grant:
    def __init__(self, claim: Claim, expire: Callable[[], None]) -> None:
        self.claim = claim
        self.token = secrets.token_urlsafe(24)
        self.active = False
        self.ended: PhoneyardError | None = None
        """What its holder's calls raise once it is over."""
        self.unfinished: set[Outcome] = set()
        self._expire = expire
        self._timer: asyncio.TimerHandle | None = None
        self._numbers: dict[str, int] = {}
        self._latest: tuple[str, int, Outcome] | None = None

    def matches(self, token: str) -> bool:
        return secrets.compare_digest(token.encode(), self.token.encode())

    def extend(self, seconds: float) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(seconds, self._expire)

    def end(self, error: PhoneyardError) -> None:
        self.ended = error
        self._latest = None
        if self._timer:
            self._timer.cancel()
        while self.unfinished:
            self.unfinished.pop().set_result(error)

    def once(self, sequence: phone_pb2.Sequence, start: Callable[[], Outcome]) -> Outcome:
        """Start a numbered call, or join it if it has been started before."""
        caller, number = sequence.caller, sequence.number
        if len(caller) > MAX_CALLER_LENGTH:
            raise InvalidRequest(f"a caller's name has at most {MAX_CALLER_LENGTH} characters")
        if self._latest and self._latest[:2] == (caller, number):
            return self._latest[2]
        if number <= self._numbers.get(caller, 0):
            raise InvalidRequest(f"call {number} is not carried out now: a later one came first")
        outcome = start()
        self._latest = (caller, number, outcome)
        # Each unpickled copy of a phone is a new caller, so the longest silent one is forgotten.
        self._numbers.pop(caller, None)
        self._numbers[caller] = number
        if len(self._numbers) > MAX_CALLERS:
            del self._numbers[next(iter(self._numbers))]
        return outcome
