"""Getting, renewing and releasing grants."""

import logging
import secrets
import time
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import timedelta

from phoneyard.client.transport import Transport
from phoneyard.errors import LeaseTimeout, PhoneyardError, Unreachable
from phoneyard.proto import lease_pb2, phone_pb2
from phoneyard.proto.limits import check_timeout

HOST_TIMEOUT = 10.0
_RETRY_PAUSE = 0.25
# The broker ends the wait, because it can say what was free. The deadline is for one that hangs.
_BROKER_MARGIN = 30.0

log = logging.getLogger(__name__)


@dataclass(slots=True)
class Renewal:
    ttls: list[float] = field(default_factory=list)
    """One for each host that answered."""
    problems: list[str] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Acquired:
    lease_id: str
    grants: Sequence[lease_pb2.Grant]
    ttl: float


async def acquire(
    transport: Transport, broker: str, wanted: lease_pb2.AcquireRequest, timeout: float
) -> Acquired:
    """Get grants and activate them all, starting over when any cannot be activated."""
    check_timeout(timeout)
    deadline = time.monotonic() + timeout
    setback = ""
    while True:
        try:
            offer = await _ask(transport, broker, wanted, deadline)
        except LeaseTimeout as error:
            raise LeaseTimeout(f"after {timeout:g} s, {error}{setback}") from None
        try:
            renewal = await renew(transport, offer.grants, HOST_TIMEOUT)
        except BaseException:
            await release(transport, offer.grants)
            raise
        if not renewal.problems:
            return Acquired(offer.lease_id, offer.grants, min(renewal.ttls))
        await release(transport, offer.grants)
        setback = f"; granted phones could not be activated: {renewal.problems[0]}"
        if time.monotonic() >= deadline:
            raise LeaseTimeout(f"no lease after {timeout:g} s{setback}")
        await transport.sleep(_RETRY_PAUSE)


async def _ask(
    transport: Transport, broker: str, wanted: lease_pb2.AcquireRequest, deadline: float
) -> lease_pb2.AcquireResponse:
    """Outlast a broker's restart. Under one key, a reply that was lost is given again."""
    request = lease_pb2.AcquireRequest(idempotency_key=secrets.token_hex(16))
    request.MergeFrom(wanted)
    while True:
        left = max(deadline - time.monotonic(), 0)
        request.timeout.FromTimedelta(timedelta(seconds=left))
        try:
            return await transport.call(
                broker, request, lease_pb2.AcquireResponse, left + _BROKER_MARGIN
            )
        except Unreachable as error:
            if time.monotonic() >= deadline:
                raise Unreachable(f"the broker at {error}") from None
        await transport.sleep(_RETRY_PAUSE)


async def renew(transport: Transport, grants: Iterable[lease_pb2.Grant], timeout: float) -> Renewal:
    renewal = Renewal()

    async def renew_at(address: str, tickets: list[phone_pb2.Ticket]) -> None:
        request = lease_pb2.RenewRequest(tickets=tickets)
        try:
            response = await transport.call(address, request, lease_pb2.RenewResponse, timeout)
        except PhoneyardError as error:
            renewal.problems.append(str(error))
        else:
            renewal.ttls.append(response.ttl.ToTimedelta().total_seconds())
            renewal.problems += [f"the grant of {id} has ended" for id in response.lost_phone_ids]

    await transport.gather([renew_at(*host) for host in _by_host(grants).items()])
    return renewal


async def release(transport: Transport, grants: Iterable[lease_pb2.Grant]) -> None:
    """Never fails: a grant whose host cannot be told expires by itself."""

    async def release_at(address: str, tickets: list[phone_pb2.Ticket]) -> None:
        request = lease_pb2.ReleaseRequest(tickets=tickets)
        try:
            await transport.call(address, request, lease_pb2.ReleaseResponse, HOST_TIMEOUT)
        except PhoneyardError as error:
            log.info("leaving %d grants to expire: %s", len(tickets), error)

    await transport.gather([release_at(*host) for host in _by_host(grants).items()])


def _by_host(grants: Iterable[lease_pb2.Grant]) -> dict[str, list[phone_pb2.Ticket]]:
    tickets = defaultdict(list)
    for grant in grants:
        tickets[grant.address].append(grant.ticket)
    return tickets
