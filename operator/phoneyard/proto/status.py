"""What a host knows of each phone, and tells the broker."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Literal, Self, get_args

from phoneyard.proto import registry_pb2

State = Literal["free", "leased", "draining", "scrubbing", "faulty"]

_NUMBERS = {
    state: registry_pb2.PhoneState.Value(f"PHONE_STATE_{state.upper()}")
    for state in get_args(State)
}
_STATES = {number: state for state, number in _NUMBERS.items()}


@dataclass(frozen=True, slots=True, kw_only=True)
class Claim:
    """Who a phone is granted to."""

    lease_id: str
    idempotency_key: str = field(repr=False)
    """Whoever knows it can ask for the grant again, so it is not for showing."""
    holder: str
    namespace: str
    priority: int = 0

    def encode(self) -> registry_pb2.Claim:
        return registry_pb2.Claim(**asdict(self))

    @classmethod
    def decode(cls, message: registry_pb2.Claim) -> Self:
        return cls(
            lease_id=message.lease_id,
            idempotency_key=message.idempotency_key,
            holder=message.holder,
            namespace=message.namespace,
            priority=message.priority,
        )


@dataclass(frozen=True, slots=True, kw_only=True)
class PhoneStatus:
    id: str
    state: State
    pool: str | None = None
    """None for a device."""
    labels: Mapping[str, str] = field(default_factory=dict)
    namespaces: tuple[str, ...] = ()
    """Who may lease it: `*` is everyone, and empty is no one."""
    claim: Claim | None = None
    """Set while it is leased."""
    problem: str = ""
    """Why it was lost or cannot be scrubbed. A scrub that succeeds clears it."""

    def admits(self, namespace: str) -> bool:
        return namespace in self.namespaces or "*" in self.namespaces

    def encode(self) -> registry_pb2.PhoneStatus:
        return registry_pb2.PhoneStatus(
            id=self.id,
            state=_NUMBERS[self.state],
            pool=self.pool or "",
            labels=self.labels,
            namespaces=self.namespaces,
            claim=self.claim.encode() if self.claim else None,
            problem=self.problem,
        )

    @classmethod
    def decode(cls, message: registry_pb2.PhoneStatus) -> Self:
        return cls(
            id=message.id,
            state=_STATES.get(message.state, "faulty"),
            pool=message.pool or None,
            labels=dict(message.labels),
            namespaces=tuple(message.namespaces),
            claim=Claim.decode(message.claim) if message.HasField("claim") else None,
            problem=message.problem,
        )
