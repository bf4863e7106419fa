"""A request for phones, once it has been checked."""

import functools
import hashlib
import re
import secrets
from dataclasses import dataclass

from phoneyard.broker.selector import Selector
from phoneyard.errors import InvalidRequest
from phoneyard.proto import lease_pb2
from phoneyard.proto.durations import to_duration, to_seconds
from phoneyard.proto.limits import DEFAULT_GRACE, MAX_WAIT, check_seconds, check_terms, check_text

_MAX_LENGTHS = {"selector": 4096, "holder": 253, "idempotency_key": 128, "lease_id": 64}
_NAME = re.compile(r"[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?")

_parse_selector = functools.lru_cache(maxsize=1024)(Selector.parse)


@dataclass(frozen=True, slots=True)
class Scope:
    """The phones that a request would take."""

    namespace: str
    source: str | Selector
    """A pool's name, or a selector of devices."""
    maintenance: bool = False

    @property
    def devices(self) -> bool:
        return isinstance(self.source, Selector)

    def __str__(self) -> str:
        if isinstance(self.source, Selector):
            return f"selector {self.source.text!r}"
        return f"pool {self.source}"


@dataclass(frozen=True, slots=True, eq=False)
class Request:
    claim: lease_pb2.Claim
    scope: Scope
    count: int
    minimum: int
    priority: int
    timeout: float

    @property
    def repairs(self) -> bool:
        return self.claim.lease_id != self.claim.request_id

    def is_met_by(self, phones: int) -> bool:
        return self.minimum <= phones <= self.count

    def repeats(self, earlier: lease_pb2.Claim) -> bool:
        terms = "lease_id", "source", "count", "priority", "preemptible", "maintenance"
        return all(getattr(self.claim, term) == getattr(earlier, term) for term in terms)


def check_name(kind: str, name: str) -> None:
    if not _NAME.fullmatch(name):
        raise InvalidRequest(
            f"{name[:80]!r} is not the name of a {kind}, which has 1 to 63 of a-z, 0-9 and -"
        )


def read_request(asked: lease_pb2.AcquireRequest, user: str) -> Request:
    minimum, timeout = asked.minimum or asked.count, to_seconds(asked.timeout)
    grace = to_seconds(asked.grace) if asked.HasField("grace") else DEFAULT_GRACE
    check_terms(asked.count, minimum, asked.priority, grace)
    check_seconds("timeout", timeout, MAX_WAIT)
    for field, limit in _MAX_LENGTHS.items():
        check_text(field, getattr(asked, field), limit)
    if asked.HasField("pool"):
        check_name("pool", asked.pool)
        if asked.maintenance:
            raise InvalidRequest("maintenance is for devices, and a pool's phones keep nothing")
    elif not asked.HasField("selector"):
        raise InvalidRequest("give a pool or a selector")
    scope = Scope(asked.namespace, asked.pool or _parse_selector(asked.selector), asked.maintenance)
    # Derived, so that a request repeated to a restarted broker is the same one, and so that
    # knowing another user's key gives nothing.
    key = asked.idempotency_key or secrets.token_hex(16)
    request_id = hashlib.sha256(repr((asked.namespace, user, key)).encode()).hexdigest()[:20]
    claim = lease_pb2.Claim(
        lease_id=asked.lease_id or request_id,
        request_id=request_id,
        namespace=asked.namespace,
        user=user[:1024] if user.isprintable() else ascii(user)[:1024],
        holder=asked.holder,
        source=str(scope),
        count=asked.count,
        priority=asked.priority,
        preemptible=asked.preemptible,
        maintenance=asked.maintenance,
        grace=to_duration(grace),
    )
    claim.request_time.GetCurrentTime()
    return Request(claim, scope, asked.count, minimum, asked.priority, timeout)
