"""The broker's picture of the farm, drawn from the hosts' reports."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable, Coroutine
from typing import Any

from phoneyard.broker import orders
from phoneyard.broker.audit import Audit
from phoneyard.broker.bits import Bits, bits_of, members
from phoneyard.broker.index import Index
from phoneyard.broker.ledger import Holding, Lease, Ledger
from phoneyard.broker.link import Answer, Link
from phoneyard.broker.watchers import Watchers
from phoneyard.proto import lease_pb2, registry_pb2
from phoneyard.proto.status import STATE_NAMES

log = logging.getLogger(__name__)


class Farm:
    def __init__(self, audit: Audit, settle: float) -> None:
        self.links: dict[str, Link] = {}
        self.index: Index[Link] = Index()
        self.watchers = Watchers()
        self.ledger = Ledger(self.watchers.tell)
        self.changed: Callable[[], None] = lambda: None
        self._audit = audit
        self._settle = settle
        self._settled_at: float | None = None

    async def settled(self) -> None:
        """Give the hosts time to register with a new broker, which would take them for missing.

        The time runs from the first call, since a Service sends none before the broker is ready.
        """
        if (left := self._settling()) > 0:
            await asyncio.sleep(left)

    def join(self, link: Link) -> None:
        self._settling()
        # A host can be back, reconnected or restarted, before the broker has noticed it go.
        same = link.user, link.name, link.host.address
        for old in list(self.links.values()):
            if old.id == link.id or (old.user, old.name, old.host.address) == same:
                self.leave(old)
        self.links[link.id] = link
        self._audit.host("joined", link)
        log.info("host %r at %r joined", link.name, link.host.address)

    def hear(self, link: Link, report: registry_pb2.RegisterRequest) -> None:
        if self.links.get(link.id) is not link:
            return
        numbers, index = link.numbers, self.index
        for offer in report.offers:
            if offer.phone_id in numbers:
                index.describe(numbers[offer.phone_id], offer)
            else:
                numbers[offer.phone_id] = index.add(link, offer)
        for change in report.changes:
            self._change(bits_of(numbers[id] for id in change.phone_ids if id in numbers), change)
        if report.removed_phone_ids:
            self._remove(bits_of(numbers.pop(i) for i in report.removed_phone_ids if i in numbers))
        if report.draining:
            index.withheld |= index.on(link)
        if report.events:
            self._audit.grants(link, report.events)
            link.logged(report.events[-1].number)
        for answer in report.answers:
            link.answered(answer.id, answer)
        self.changed()

    def leave(self, link: Link) -> None:
        link.close()
        if self.links.get(link.id) is link:
            del self.links[link.id]
            phones = self.index.on(link)
            held = {each.key for each in self.ledger.holdings() if each.phones & phones}
            self._audit.host("left", link, leases=[key._asdict() for key in sorted(held)])
            self._remove(phones)
            log.info("host %r at %r left", link.name, link.host.address)
            self.changed()

    def grant(
        self, claim: lease_pb2.Claim, phones: Bits
    ) -> Coroutine[Any, Any, lease_pb2.AcquireResponse | None]:
        return orders.grant(claim, self._by_host(phones))

    def withdraw(self, holding: Holding) -> list[Answer]:
        return orders.withdraw(holding.claim, self._by_host(holding.phones))

    def end(
        self, holding: Holding, phones: Bits, cause: orders.EndCause, detail: str, grace: float
    ) -> list[Answer]:
        # Marked at once, or the next pass would choose more victims for the same request.
        self.ledger.ending |= phones
        return orders.end(holding.claim, self._by_host(phones), cause, detail, grace)

    def describe(self, lease: Lease) -> lease_pb2.Lease:
        phone_ids = sorted(self.index.entries[number].id for number in members(lease.phones))
        return lease_pb2.Lease(claim=lease.claim, phone_ids=phone_ids)

    def _settling(self) -> float:
        now = asyncio.get_running_loop().time()
        if self._settled_at is None:
            self._settled_at = now + self._settle
        return self._settled_at - now

    def _change(self, phones: Bits, change: registry_pb2.StateChange) -> None:
        state = STATE_NAMES.get(change.state, "faulty")
        self.index.enter(phones, state)
        if state != "leased":
            self.ledger.take_back(phones)
            return
        self.ledger.lend(phones, change.claim)
        if change.ending:
            self.ledger.ending |= phones

    def _remove(self, phones: Bits) -> None:
        self.ledger.take_back(phones)
        self.index.remove(phones)

    def _by_host(self, phones: Bits) -> orders.Phones:
        entries = defaultdict(list)
        for number in reversed(list(members(phones))):
            entry = self.index.entries[number]
            entries[entry.host].append(entry)
        return entries
