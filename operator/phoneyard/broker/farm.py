"""The broker's picture of the farm, and the requests that wait for it to change."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Sequence
from typing import cast

from phoneyard.broker.link import Link
from phoneyard.broker.matching import Place, Request, match, shortage
from phoneyard.errors import LeaseTimeout, Overloaded
from phoneyard.proto import lease_pb2, registry_pb2
from phoneyard.proto.status import Claim, PhoneStatus

MAX_WAITING = 4096

log = logging.getLogger(__name__)


class Farm:
    def __init__(self) -> None:
        self.phones: dict[Place, PhoneStatus] = {}
        self._links: set[Link] = set()
        # In order of arrival. A request keeps its place while hosts are asked for its phones.
        self._queue: dict[Request, asyncio.Future[list[Place]]] = {}
        # Matched, but not yet reported as leased.
        self._reserved: set[Place] = set()
        self._stale = False

    def join(self, name: str, address: str) -> Link:
        # A host can notice a broken connection, and be back, before the broker does.
        for link in list(self._links):
            if (link.name, link.address) == (name, address):
                self.leave(link)
        link = Link(name, address)
        self._links.add(link)
        log.info("host %r at %r joined", name, address)
        return link

    def hear(self, link: Link, report: registry_pb2.RegisterRequest) -> None:
        if link.closed:
            return
        for phone in report.phones:
            self.phones[Place(link, phone.id)] = PhoneStatus.decode(phone)
        for phone_id in report.removed_phone_ids:
            self.phones.pop(Place(link, phone_id), None)
        for answer in report.answers:
            link.answered(answer.id, answer.grants)
        self._match_soon()

    def leave(self, link: Link) -> None:
        if not link.closed:
            link.close()
            self._links.remove(link)
            self.phones = {at: phone for at, phone in self.phones.items() if at.host is not link}
            log.info("host %r at %r left", link.name, link.address)
            self._match_soon()

    async def acquire(self, request: Request, timeout: float) -> list[lease_pb2.Grant]:
        if len(self._queue) >= MAX_WAITING:
            raise Overloaded(f"{MAX_WAITING} requests are waiting for phones already")
        loop = asyncio.get_running_loop()
        deadline = loop.time() + timeout
        try:
            while True:
                matched = self._queue[request] = loop.create_future()
                self._match_soon()
                try:
                    await asyncio.wait([matched], timeout=deadline - loop.time())
                    if not matched.done():
                        raise LeaseTimeout(shortage(request, self.phones.values()))
                    if grants := await self._grant(request.claim, matched.result()):
                        return grants
                finally:
                    if matched.done():
                        self._reserved.difference_update(matched.result())
                if loop.time() >= deadline:
                    raise LeaseTimeout(shortage(request, self.phones.values()))
        finally:
            del self._queue[request]
            self._match_soon()

    async def _grant(self, claim: Claim, places: list[Place]) -> list[lease_pb2.Grant]:
        """All the grants, or none. Any that are missed here lapse, since nobody activates them."""
        wanted: dict[Link, list[str]] = defaultdict(list)
        for place in places:
            wanted[cast(Link, place.host)].append(place.id)
        parts = await asyncio.gather(*(self._ask(link, claim, ids) for link, ids in wanted.items()))
        if all(parts):
            return [grant for part in parts for grant in part]
        for link in wanted:
            link.withdraw(claim)
        return []

    async def _ask(self, link: Link, claim: Claim, ids: list[str]) -> Sequence[lease_pb2.Grant]:
        try:
            return await link.grant(claim, ids)
        except TimeoutError:
            # Its phones would hold up every request. It registers again when it wakes.
            self.leave(link)
            return []

    def _match_soon(self) -> None:
        """One pass serves a burst of changes, and runs before even a timeout of zero is up."""
        if not self._stale:
            self._stale = True
            asyncio.get_running_loop().call_soon(self._match)

    def _match(self) -> None:
        self._stale = False
        waiting = [request for request, matched in self._queue.items() if not matched.done()]
        for request, places in match(waiting, self.phones, self._reserved).items():
            self._reserved.update(places)
            self._queue[request].set_result(places)
