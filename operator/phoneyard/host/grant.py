"""One holder's right to one phone."""

import asyncio
import secrets
from collections.abc import Callable
from typing import Any, NamedTuple

from phoneyard.errors import InvalidRequest, LeaseLost, PhoneLost, PhoneyardError
from phoneyard.proto import lease_pb2, phone_pb2
from phoneyard.proto.durations import to_duration
from phoneyard.proto.status import Cause

MAX_CALLERS = 4096
MAX_CALLER_LENGTH = 64

Outcome = asyncio.Future[Any]
"""Holds a call's response or its error, as a result: its caller may no longer be listening."""
_PHRASES: dict[Cause, str] = {
    "released": "released",
    "expired": "not renewed in time",
    "lapsed": "not activated in time",
    "withdrawn": "withdrawn",
    "preempted": "preempted",
    "revoked": "revoked",
    "limited": "ended by its namespace's longest lease",
}


class Ending(NamedTuple):
    """Why a grant ends."""

    cause: Cause
    detail: str = ""

    def __str__(self) -> str:
        return " ".join(filter(None, (_PHRASES.get(self.cause), self.detail)))

    def error(self, phone_id: str) -> PhoneyardError:
        if self.cause == "lost":
            return PhoneLost(self.detail)
        return LeaseLost(f"the lease on {phone_id} was {self}")


class Grant:
    """Times are the event loop's."""

    def __init__(
        self, phone_id: str, claim: lease_pb2.Claim, token: str, limit: float | None
    ) -> None:
        self.phone_id = phone_id
        self.claim = claim
        self.token = token
        self.active = False
        self.handing_over: Outcome | None = None
        self.expires_at = 0.0
        self.limit = limit
        """When the longest lease is up, until a notice of that has been arranged."""
        self.doom: tuple[float, Ending] | None = None
        """When and why it will end, however it is renewed, once its holder has been told."""
        self.ended: Ending | None = None
        self.unfinished: set[Outcome] = set()
        self.streams: set[asyncio.Task[None]] = set()
        self._numbers: dict[str, int] = {}
        self._latest: tuple[str, int, Outcome] | None = None

    def matches(self, token: str) -> bool:
        return secrets.compare_digest(token.encode(), self.token.encode())

    def notice(self) -> phone_pb2.Notice | None:
        told = (0.0, self.ended) if self.ended else self.doom
        if told is None:
            return None
        at, ending = told
        return phone_pb2.Notice(
            phone_id=self.phone_id,
            reason=str(ending),
            remaining=to_duration(max(at - asyncio.get_running_loop().time(), 0)),
            ended=bool(self.ended),
            cause=ending.cause,
        )

    def end(self, ending: Ending) -> None:
        self.ended = ending
        self._latest = None
        self._numbers.clear()
        while self.unfinished:
            self.unfinished.pop().set_result(ending.error(self.phone_id))
        for stream in self.streams:
            stop(stream)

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


def stop(stream: asyncio.Task[None]) -> None:
    """Only once, because a second cancellation would interrupt the closing of the stream."""
    if not stream.cancelling():
        stream.cancel()
