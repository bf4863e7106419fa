"""What the broker counts as it happens."""

from typing import get_args

from prometheus_client import Counter, Histogram

from phoneyard.proto import registry_pb2
from phoneyard.proto.status import Cause

QUEUE_SECONDS = Histogram(
    "phoneyard_queue_seconds",
    "Time from a request's arrival until it left the queue.",
    ["namespace", "outcome"],
    buckets=(0.005, 0.025, 0.1, 0.5, 1, 5, 15, 60, 300, 900, 3600, 4 * 3600, 24 * 3600),
)
AUDIT_FAILURES = Counter("phoneyard_audit_failures", "Audit lines that could not be written.")
_GRANTS = Counter(
    "phoneyard_grant_events",
    "Phones granted, and grants ended, by how they ended.",
    ["namespace", "event"],
)
# A host chooses the word, and must not be able to make up series without end.
_EVENTS = {"granted", *get_args(Cause)}


def count_grants(event: registry_pb2.AuditEvent) -> None:
    word = event.event if event.event in _EVENTS else "other"
    _GRANTS.labels(event.claim.namespace, word).inc(len(event.phone_ids))
