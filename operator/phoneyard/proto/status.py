"""What a host knows of each phone, and tells the broker."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, get_args

from phoneyard.proto import lease_pb2, registry_pb2

State = Literal["free", "leased", "draining", "scrubbing", "faulty"]
STATES: tuple[State, ...] = get_args(State)
Cause = Literal[
    "released", "expired", "lapsed", "withdrawn", "preempted", "revoked", "limited", "lost"
]
"""Why a grant ended."""

STATE_NUMBERS = {
    state: registry_pb2.PhoneState.Value(f"PHONE_STATE_{state.upper()}") for state in STATES
}
STATE_NAMES = {number: state for state, number in STATE_NUMBERS.items()}


@dataclass(frozen=True, slots=True, kw_only=True)
class PhoneStatus:
    id: str
    state: State
    pool: str | None = None
    """None for a device."""
    labels: Mapping[str, str]
    namespaces: tuple[str, ...]
    """Who may lease it: `*` is everyone, and empty is no one."""
    claim: lease_pb2.Claim | None = None
    """Set while it is leased."""
    problem: str = ""
    """Why it was lost or cannot be scrubbed. A scrub that succeeds clears it."""
