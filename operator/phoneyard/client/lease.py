"""A set of grants that is kept alive until it is released."""

import logging
import threading
from collections.abc import Sequence
from typing import Self

from phoneyard.client import grants
from phoneyard.client.phone import AsyncLeasedPhone
from phoneyard.client.transport import Transport, blocking_transport, run
from phoneyard.errors import InvalidRequest, LeaseLost
from phoneyard.proto import lease_pb2

DEFAULT_TIMEOUT = 60.0
_RENEWALS_PER_TTL = 6

log = logging.getLogger(__name__)


class AsyncLease:
    def __init__(
        self,
        transport: Transport,
        broker: str,
        wanted: lease_pb2.AcquireRequest,
        acquired: grants.Acquired,
    ) -> None:
        self.id = acquired.lease_id
        self._transport = transport
        self._broker = broker
        self._replacement = lease_pb2.AcquireRequest()
        self._replacement.CopyFrom(wanted)
        self._replacement.count, self._replacement.lease_id = 1, self.id
        self._phones = [AsyncLeasedPhone(grant, transport) for grant in acquired.grants]
        self._ttl = acquired.ttl
        self._released = threading.Event()
        # A thread, so that a caller who blocks the event loop with a model keeps the lease.
        threading.Thread(target=self._keep, name=f"lease-{self.id}", daemon=True).start()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.release()

    @property
    def phones(self) -> Sequence[AsyncLeasedPhone]:
        """A phone that is lost keeps its place until it is replaced."""
        return list(self._phones)

    @property
    def released(self) -> bool:
        return self._released.is_set()

    async def replace(
        self, phone: AsyncLeasedPhone, *, timeout: float = DEFAULT_TIMEOUT
    ) -> AsyncLeasedPhone:
        """Give a phone back, and put a clean one in its place. It may be the same one, scrubbed."""
        self._place_of(phone)
        await grants.release(self._transport, [phone._grant])
        acquired = await grants.acquire(self._transport, self._broker, self._replacement, timeout)
        try:
            place = self._place_of(phone)
        except (LeaseLost, InvalidRequest):
            # The lease was released, or the phone replaced, while this call waited.
            await grants.release(self._transport, acquired.grants)
            raise
        self._phones[place] = AsyncLeasedPhone(acquired.grants[0], self._transport)
        self._ttl = min(self._ttl, acquired.ttl)
        return self._phones[place]

    async def release(self) -> None:
        if not self.released:
            self._released.set()
            await grants.release(self._transport, self._grants())

    def _place_of(self, phone: AsyncLeasedPhone) -> int:
        if self.released:
            raise LeaseLost(f"lease {self.id} was released")
        for place, held in enumerate(self._phones):
            if held._grant.ticket == phone._grant.ticket:
                return place
        raise InvalidRequest(f"{phone.id} is not in lease {self.id}, or was already replaced")

    def _grants(self) -> list[lease_pb2.Grant]:
        return [phone._grant for phone in self.phones]

    def _keep(self) -> None:
        while not self._released.wait(self._ttl / _RENEWALS_PER_TTL):
            # The short deadline keeps a host that hangs from starving the others of renewals.
            renewal = run(grants.renew(blocking_transport(), self._grants(), self._ttl / 3))
            for problem in renewal.problems:
                log.debug("renewing lease %s: %s", self.id, problem)
