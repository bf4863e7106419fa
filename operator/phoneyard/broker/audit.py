"""The audit log: one JSON object a line. Nothing that it is given holds a token."""

import json
import logging
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import TextIO

from phoneyard.broker import metrics
from phoneyard.broker.link import Link
from phoneyard.proto import lease_pb2, registry_pb2

log = logging.getLogger(__name__)


class Audit:
    def __init__(self, file: TextIO) -> None:
        self._file = file
        self._failing = False

    def grants(self, link: Link, events: Iterable[registry_pb2.AuditEvent]) -> None:
        """The hosts say what became of grants, since they are the ones that decide."""
        lines = []
        for event in events:
            metrics.count_grants(event)
            fields = {
                **_lease(event.claim),
                "phones": list(event.phone_ids),
                "detail": event.detail,
                "host": link.name,
                "hostId": link.id,
                "number": event.number,
            }
            time = datetime.fromtimestamp(event.time.seconds + event.time.nanos / 1e9, UTC)
            lines.append(_line(event.event, fields, time))
        self._write(lines)

    def host(self, event: str, link: Link, **more: object) -> None:
        fields = {"host": link.name, "hostId": link.id, "address": link.host.address}
        self._write([_line(f"host-{event}", {**fields, "user": link.user, **more})])

    def revocation(self, claim: lease_pb2.Claim, by: str, reason: str) -> None:
        self._write([_line("revoke-requested", {**_lease(claim), "by": by, "detail": reason})])

    def denial(self, user: str, detail: str) -> None:
        self._write([_line("denied", {"user": user, "detail": detail})])

    def _write(self, lines: list[str]) -> None:
        """A full disk must not stop the farm."""
        try:
            self._file.write("".join(lines))
            self._file.flush()
        except OSError as error:
            metrics.AUDIT_FAILURES.inc(len(lines))
            if not self._failing:
                log.error("cannot write the audit log: %s", error)
            self._failing = True
        else:
            self._failing = False


def _lease(claim: lease_pb2.Claim) -> dict[str, object]:
    return {
        "namespace": claim.namespace,
        "lease": claim.lease_id,
        "user": claim.user,
        "holder": claim.holder,
        "priority": claim.priority,
        "maintenance": claim.maintenance,
    }


def _line(event: str, fields: dict[str, object], time: datetime | None = None) -> str:
    stamp = (time or datetime.now(UTC)).isoformat(timespec="microseconds")
    return json.dumps({"audit": event, "time": stamp, **fields}) + "\n"
