"""A set of grants that is kept alive until it is released."""

import logging
from collections.abc import Callable, Sequence
from typing import Self

from phoneyard.client import grants
from phoneyard.client.alarms import alarms
from phoneyard.client.broker import Broker
from phoneyard.client.phone import AsyncLeasedPhone
from phoneyard.client.transport import blocking_transport, run
from phoneyard.errors import InvalidRequest, LeaseLost
from phoneyard.proto import lease_pb2

DEFAULT_TIMEOUT = 60.0
_RENEWALS_PER_TTL = 6

log = logging.getLogger(__name__)


class AsyncLease:
    """Phones that are held, and renewed from a thread, until it is released."""

    def __init__(
        self,
        broker: Broker,
        wanted: lease_pb2.AcquireRequest,
        acquired: grants.Acquired,
        on_release: Callable[["AsyncLease"], None],
    ) -> None:
        self.id = acquired.lease_id
        """What `phoneyard leases` shows, and `revoke` takes."""
        self._broker = broker
        self._wanted = wanted
        self._phones = [AsyncLeasedPhone(held, broker.transport) for held in acquired.held]
        self._ttl = acquired.ttl
        self._waits = grants.Waits()
        self._on_release = on_release
        # Not on the event loop, so that a caller who blocks it with a model keeps the lease.
        alarms().set(self._renew, self._ttl / _RENEWALS_PER_TTL)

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
        return bool(self._waits.ended)

    async def give_back(self, phone: AsyncLeasedPhone) -> None:
        """Release one phone. It keeps its place, and can be replaced later."""
        await grants.release(self._broker.transport, [self._phones[self._place_of(phone)]._held])

    async def replace(
        self,
        phone: AsyncLeasedPhone,
        *,
        timeout: float = DEFAULT_TIMEOUT,
        on_wait: grants.OnWait = None,
    ) -> AsyncLeasedPhone:
        """Give a phone back, and put a clean one in its place. It may be the same one, scrubbed."""
        transport = self._broker.transport
        await self.give_back(phone)
        one = lease_pb2.AcquireRequest()
        one.CopyFrom(self._wanted)
        one.count, one.minimum, one.lease_id = 1, 1, self.id
        acquired = await grants.acquire(self._broker, one, timeout, on_wait, self._waits)
        try:
            place = self._place_of(phone)
        except (LeaseLost, InvalidRequest):
            # The lease was released, or the phone replaced, while this call waited.
            await grants.release(transport, acquired.held)
            raise
        self._phones[place] = AsyncLeasedPhone(acquired.held[0], transport)
        self._ttl = min(self._ttl, acquired.ttl)
        return self._phones[place]

    async def release(self) -> None:
        """Give every phone back. Leaving a `with` block does the same."""
        if not self.released:
            self._waits.end(f"lease {self.id} was released")
            alarms().cancel(self._renew)
            self._on_release(self)
            await grants.release(self._broker.transport, self._live())

    def _place_of(self, phone: AsyncLeasedPhone) -> int:
        self._waits.check()
        for place, own in enumerate(self._phones):
            if own._ticket == phone._ticket:
                return place
        raise InvalidRequest(f"{phone.id} is not in lease {self.id}, or was already replaced")

    def _live(self) -> list[grants.Held]:
        held = (phone._held for phone in self.phones)
        return [each for each in held if not (each.notice and each.notice.ended)]

    def _renew(self) -> None:
        if self.released:
            return
        transport, held = blocking_transport(), self._live()
        try:
            # The short deadline keeps a host that hangs from starving the others of renewals.
            for problem in run(grants.renew(transport, held, self._ttl / 3)).problems:
                log.debug("renewing lease %s: %s", self.id, problem)
            routes = {each.route for each in held if each.route.relayed}
            run(transport.gather([route.reconsider(transport) for route in routes]))
        finally:
            alarms().set(self._renew, self._ttl / _RENEWALS_PER_TTL)
