"""What a host has yet to tell its brokers."""

import asyncio
import itertools
import time
from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from phoneyard.host.grant import Grant
from phoneyard.host.slot import Slot
from phoneyard.proto import codec, lease_pb2, registry_pb2
from phoneyard.proto.network import MIB
from phoneyard.proto.status import STATE_NUMBERS, State

MAX_EVENTS = 10_000
"""Past it the oldest are dropped, which shows as a gap in their numbers."""
MAX_BACKLOG_BYTES = 4 * MIB
"""The same. A broker refuses a report of twice this, and would do so at every try."""


@dataclass(slots=True)
class _Event:
    number: int
    event: str
    claim: lease_pb2.Claim
    detail: str
    phone_ids: list[str]
    nanoseconds: int = field(default_factory=time.time_ns)


class Outbox:
    """Of states it keeps the latest, and of audit events all that are not acknowledged.

    Those are few while the broker is away, unless another broker is making grants meanwhile.
    """

    def __init__(self, slots: Mapping[str, Slot]) -> None:
        self.filled = asyncio.Event()
        self._slots = slots
        self._offered: dict[str, None] = {}
        self._changed: dict[str, None] = {}
        self._answers: list[registry_pb2.Answer] = []
        self._events: deque[_Event] = deque(maxlen=MAX_EVENTS)
        self._numbers = itertools.count(1)
        self._unacknowledged: deque[registry_pb2.AuditEvent] = deque(maxlen=MAX_EVENTS)

    def offered(self, phone_id: str) -> None:
        self._offered[phone_id] = None
        self.changed(phone_id)

    def changed(self, phone_id: str) -> None:
        self._changed[phone_id] = None
        self.filled.set()

    def record(self, event: str, grant: Grant, detail: str) -> None:
        last = self._events[-1] if self._events else None
        if last and last.claim is grant.claim and last.event == event and last.detail == detail:
            last.phone_ids.append(grant.phone_id)
        else:
            number = next(self._numbers)
            self._events.append(_Event(number, event, grant.claim, detail, [grant.phone_id]))

    def answer(self, answer: registry_pb2.Answer) -> None:
        self._answers.append(answer)
        self.filled.set()

    def acknowledge(self, number: int) -> None:
        while self._unacknowledged and self._unacknowledged[0].number <= number:
            self._unacknowledged.popleft()

    def everything(self) -> registry_pb2.RegisterRequest:
        """The first report of a connection."""
        self._offered = dict.fromkeys(self._slots)
        self._changed = dict.fromkeys(self._slots)
        self._answers = []
        report = self._empty_into(registry_pb2.RegisterRequest(events=self._unacknowledged))
        from_newest = itertools.accumulate(event.ByteSize() for event in reversed(report.events))
        del report.events[: sum(size > MAX_BACKLOG_BYTES for size in from_newest)]
        return report

    def news(self) -> registry_pb2.RegisterRequest:
        return self._empty_into(registry_pb2.RegisterRequest(answers=self._answers))

    def _empty_into(self, report: registry_pb2.RegisterRequest) -> registry_pb2.RegisterRequest:
        report.offers.extend(_offer(self._slots[id]) for id in self._offered if id in self._slots)
        alike: dict[tuple[State, int, bool], list[str]] = {}
        for phone_id in self._changed:
            if slot := self._slots.get(phone_id):
                grant = slot.grant
                key = slot.state, id(grant.claim) if grant else 0, bool(grant and grant.doom)
                alike.setdefault(key, []).append(phone_id)
            else:
                report.removed_phone_ids.append(phone_id)
        for (state, _, ending), phone_ids in alike.items():
            grant = self._slots[phone_ids[0]].grant
            report.changes.add(
                phone_ids=phone_ids,
                state=STATE_NUMBERS[state],
                claim=grant.claim if grant else None,
                ending=ending,
            )
        for each in self._events:
            event = registry_pb2.AuditEvent(
                number=each.number,
                event=each.event,
                claim=each.claim,
                phone_ids=each.phone_ids,
                detail=each.detail,
            )
            event.time.seconds, event.time.nanos = divmod(each.nanoseconds, 10**9)
            self._unacknowledged.append(event)
            report.events.append(event)
        self._offered, self._changed, self._answers = {}, {}, []
        self._events.clear()
        self.filled.clear()
        return report


class News:
    """Passes what happens to phones on to each broker's outbox."""

    def __init__(self, outboxes: Sequence[Outbox]) -> None:
        self.outboxes = outboxes
        self.any = asyncio.Event()

    def offered(self, phone_id: str) -> None:
        for outbox in self.outboxes:
            outbox.offered(phone_id)

    def changed(self, phone_id: str) -> None:
        self.any.set()
        for outbox in self.outboxes:
            outbox.changed(phone_id)

    def record(self, event: str, grant: Grant, detail: str = "") -> None:
        for outbox in self.outboxes:
            outbox.record(event, grant, detail)


def _offer(slot: Slot) -> registry_pb2.Offer:
    return registry_pb2.Offer(
        phone_id=slot.id,
        pool=slot.pool or "",
        namespaces=slot.namespaces,
        info=codec.encode_info(replace(slot.phone.info, labels=slot.labels)),
    )
