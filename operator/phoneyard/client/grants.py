"""Getting, renewing and releasing grants."""

import logging
import secrets
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import aclosing
from dataclasses import dataclass, field
from typing import Any

from phoneyard.client.broker import RETRY_PAUSE, Broker
from phoneyard.client.route import Route
from phoneyard.client.transport import Transport
from phoneyard.client.views import Notice, Waiting
from phoneyard.errors import LeaseLost, LeaseTimeout, PhoneyardError, Unreachable
from phoneyard.proto import lease_pb2
from phoneyard.proto.durations import to_duration, to_seconds
from phoneyard.proto.limits import MAX_WAIT, check_seconds

HOST_TIMEOUT = 10.0
# The broker ends the wait, because it can say what was free. The deadline is for one that hangs.
_BROKER_MARGIN = 30.0

OnWait = Callable[[Waiting], object] | None

log = logging.getLogger(__name__)


@dataclass(slots=True, eq=False)
class Held:
    """A grant, and the way to its host."""

    grant: lease_pb2.Grant
    route: Route
    notice: Notice | None = None


@dataclass(slots=True)
class Renewal:
    ttls: list[float] = field(default_factory=list)
    """One for each host that answered."""
    problems: list[str] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Acquired:
    lease_id: str
    held: Sequence[Held]
    ttl: float


class Waits:
    """The requests of one lease, or of one client. They must not stay in the queue after it."""

    def __init__(self) -> None:
        self.calls: set[Any] = set()
        self.ended = ""

    def end(self, why: str) -> None:
        self.ended = why
        for call in list(self.calls):
            call.cancel()

    def check(self) -> None:
        if self.ended:
            raise LeaseLost(self.ended)


async def acquire(
    broker: Broker, wanted: lease_pb2.AcquireRequest, timeout: float, on_wait: OnWait, waits: Waits
) -> Acquired:
    """Get grants and activate them all, starting over when any cannot be activated."""
    check_seconds("timeout", timeout, MAX_WAIT)
    transport, deadline = broker.transport, time.monotonic() + timeout
    setback = ""
    while True:
        try:
            offer = await _ask(broker, wanted, deadline, on_wait, waits)
        except LeaseTimeout as error:
            raise LeaseTimeout(f"after {timeout:g} s, {error}{setback}") from None
        routes = {host.id: broker.route(host) for host in offer.hosts}
        held = [Held(grant, routes[grant.ticket.host_id]) for grant in offer.grants]
        try:
            renewal = await renew(transport, held, HOST_TIMEOUT)
            waits.check()
        except BaseException:
            await release(transport, held)
            raise
        if not renewal.problems:
            return Acquired(offer.lease_id, held, min(renewal.ttls))
        await release(transport, held)
        setback = f"; granted phones could not be activated: {renewal.problems[0]}"
        if time.monotonic() >= deadline:
            raise LeaseTimeout(f"no lease after {timeout:g} s{setback}")
        await transport.sleep(RETRY_PAUSE)


async def _ask(
    broker: Broker, wanted: lease_pb2.AcquireRequest, deadline: float, on_wait: OnWait, waits: Waits
) -> lease_pb2.AcquireResponse:
    """Outlast a broker's restart. Under one key, a reply that was lost is given again."""
    request = lease_pb2.AcquireRequest(idempotency_key=secrets.token_hex(16))
    request.MergeFrom(wanted)
    away = False
    while True:
        waits.check()
        left = max(deadline - time.monotonic(), 0)
        request.timeout.CopyFrom(to_duration(left))
        news = broker.stream(request, lease_pb2.AcquireResponse, left + _BROKER_MARGIN, waits.calls)
        try:
            async with aclosing(news):
                async for response in news:
                    away = False
                    if not response.grants:
                        waits.check()
                        if on_wait:
                            on_wait(Waiting.decode(response.waiting))
            return response
        except Unreachable as error:
            waits.check()
            if time.monotonic() >= deadline:
                raise
            if on_wait and not away:
                on_wait(Waiting.decode(lease_pb2.Waiting(reason=str(error))))
            away = True
        await broker.transport.sleep(RETRY_PAUSE)


async def renew(transport: Transport, held: Iterable[Held], timeout: float) -> Renewal:
    renewal = Renewal()

    async def renew_at(route: Route, there: list[Held]) -> None:
        request = lease_pb2.RenewRequest(tickets=[each.grant.ticket for each in there])
        try:
            response = await route.call(transport, request, lease_pb2.RenewResponse, timeout)
        except PhoneyardError as error:
            renewal.problems.append(str(error))
            return
        renewal.ttls.append(to_seconds(response.ttl))
        notices = {notice.phone_id: notice for notice in response.notices}
        for each in there if notices else ():
            if notice := notices.get(each.grant.ticket.phone_id):
                each.notice = Notice.decode(notice)
                if notice.ended:
                    renewal.problems.append(f"{notice.phone_id}: {notice.reason}")

    await transport.gather([renew_at(*host) for host in _by_host(held)])
    return renewal


async def release(transport: Transport, held: Iterable[Held]) -> None:
    """Never fails: a grant whose host cannot be told expires by itself."""

    async def release_at(route: Route, there: list[Held]) -> None:
        request = lease_pb2.ReleaseRequest(tickets=[each.grant.ticket for each in there])
        try:
            await route.call(transport, request, lease_pb2.ReleaseResponse, HOST_TIMEOUT)
        except PhoneyardError as error:
            log.info("leaving %d grants to expire: %s", len(there), error)

    await transport.gather([release_at(*host) for host in _by_host(held)])


def _by_host(held: Iterable[Held]) -> Iterable[tuple[Route, list[Held]]]:
    hosts = defaultdict(list)
    for each in held:
        hosts[each.route].append(each)
    return hosts.items()
