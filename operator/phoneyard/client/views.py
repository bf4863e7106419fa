"""What the farm says of leases and requests."""

import time
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, Self

from phoneyard.proto import lease_pb2, phone_pb2
from phoneyard.proto.durations import to_seconds


@dataclass(frozen=True, slots=True, kw_only=True)
class Terms:
    namespace: str
    user: str
    """Who asked, as Kubernetes knows them."""
    holder: str
    """What they say that the phones are for."""
    source: str
    """The pool or the selector, for people to read."""
    priority: int
    """Higher ones are served first."""
    preemptible: bool
    """A higher priority may take the phones."""
    maintenance: bool
    """What the holder changes on a device is kept."""
    asked_at: datetime
    """When the request reached the broker."""

    @property
    def pool(self) -> str | None:
        """The name of the pool that the phones are from, or None for devices."""
        kind, _, name = self.source.partition(" ")
        return name if kind == "pool" else None


@dataclass(frozen=True, slots=True, kw_only=True)
class LeaseInfo(Terms):
    """A lease as others see it."""

    id: str
    """What `revoke` takes."""
    phones: tuple[str, ...]
    """The ids of those that it holds now."""

    @property
    def ended(self) -> bool:
        return not self.phones

    @classmethod
    def decode(cls, lease: lease_pb2.Lease) -> Self:
        return cls(**_terms(lease.claim), id=lease.claim.lease_id, phones=tuple(lease.phone_ids))


@dataclass(frozen=True, slots=True, kw_only=True)
class Waiting(Terms):
    """A request in the queue."""

    lease_id: str
    count: int
    minimum: int
    position: int
    """1 when no request for any of the same phones is ahead of it, and 0 without a broker."""
    reason: str

    @classmethod
    def decode(cls, waiting: lease_pb2.Waiting) -> Self:
        claim = waiting.claim
        return cls(
            **_terms(claim),
            lease_id=claim.lease_id,
            count=claim.count,
            minimum=waiting.minimum,
            position=waiting.position,
            reason=waiting.reason,
        )


@dataclass(frozen=True, slots=True)
class Notice:
    """The farm is about to take a phone back, or has done so."""

    cause: str
    """Such as `preempted`, `revoked`, or `limited` for the namespace's longest lease."""
    reason: str
    deadline: float
    """By `time.monotonic`."""
    ended: bool = False

    @property
    def seconds_left(self) -> float:
        return max(self.deadline - time.monotonic(), 0)

    @classmethod
    def decode(cls, notice: phone_pb2.Notice) -> Self:
        deadline = time.monotonic() + to_seconds(notice.remaining)
        return cls(notice.cause, notice.reason, deadline, notice.ended)


def _terms(claim: lease_pb2.Claim) -> dict[str, Any]:
    same = "namespace", "user", "holder", "source", "priority", "preemptible", "maintenance"
    return {
        "asked_at": claim.request_time.ToDatetime(UTC),
        **{name: getattr(claim, name) for name in same},
    }
