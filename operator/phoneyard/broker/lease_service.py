"""What the broker answers to those who lease phones, or look after them."""

import asyncio
import math
from collections.abc import AsyncIterator, Iterable
from contextlib import aclosing

from phoneyard.broker.access import Caller, Right
from phoneyard.broker.audit import Audit
from phoneyard.broker.capacity import Capacity
from phoneyard.broker.farm import Farm
from phoneyard.broker.gate import Gate
from phoneyard.broker.ledger import Lease, LeaseKey
from phoneyard.broker.queue import Queue
from phoneyard.broker.quotas import Quotas
from phoneyard.broker.requests import Request, check_name, read_request
from phoneyard.errors import NoSuchLease, Unreachable
from phoneyard.proto import lease_pb2, lease_pb2_grpc, registry_pb2
from phoneyard.proto.durations import to_seconds
from phoneyard.proto.limits import MAX_GRACE, WATCH_SECONDS, check_seconds, check_text
from phoneyard.server import Context, answering, rpc


class LeaseService(lease_pb2_grpc.LeaseServiceServicer):
    def __init__(
        self, farm: Farm, queue: Queue, quotas: Quotas, capacity: Capacity, gate: Gate, audit: Audit
    ) -> None:
        self._farm = farm
        self._queue = queue
        self._quotas = quotas
        self._capacity = capacity
        self._gate = gate
        self._audit = audit

    async def Acquire(
        self, asked: lease_pb2.AcquireRequest, context: Context
    ) -> AsyncIterator[lease_pb2.AcquireResponse]:
        async with answering(context):
            caller = await self._admit(context, "create", asked.namespace)
            request = read_request(asked, caller.name)
            if request.scope.maintenance:
                await self._gate.require(caller, Right("create", "phonedevices/maintenance"))
            await self._quotas.known()
            self._apply_quota(request)
            if request.repairs:
                # Its phones were there once, so it waits for them to come back.
                self._check_owner(caller, request.claim)
            elif not self._farm.ledger.holding(request.claim):
                offered = self._farm.index.offered(request.scope).bit_count()
                await self._capacity.check(request, offered)
            async with aclosing(self._queue.acquire(request)) as news:
                async for response in news:
                    yield response

    @rpc
    async def ListLeases(
        self, request: lease_pb2.ListLeasesRequest, context: Context
    ) -> lease_pb2.ListLeasesResponse:
        await self._admit(context, "list", request.namespace or None)
        return lease_pb2.ListLeasesResponse(
            leases=self._leases_in(request.namespace),
            queue=sorted(self._queue.waiting(request.namespace), key=lambda each: each.position),
        )

    async def WatchLeases(
        self, request: lease_pb2.WatchLeasesRequest, context: Context
    ) -> AsyncIterator[lease_pb2.WatchLeasesResponse]:
        async with answering(context):
            await self._admit(context, "watch", request.namespace or None)
            loop = asyncio.get_running_loop()
            end = loop.time() + WATCH_SECONDS
            with self._farm.watchers.watching(request.namespace) as watcher:
                yield lease_pb2.WatchLeasesResponse(leases=self._leases_in(request.namespace))
                while (left := end - loop.time()) > 0:
                    if changed := await watcher.news(left):
                        yield lease_pb2.WatchLeasesResponse(leases=self._describe(changed))

    @rpc
    async def RevokeLease(
        self, request: lease_pb2.RevokeLeaseRequest, context: Context
    ) -> lease_pb2.RevokeLeaseResponse:
        caller = await self._admit(context, "delete", request.namespace)
        grace = to_seconds(request.grace)
        check_seconds("grace", grace, MAX_GRACE)
        check_text("reason", request.reason, 253)
        check_text("lease_id", request.lease_id, 64)
        lease = self._farm.ledger.leases.get(LeaseKey(request.namespace, request.lease_id))
        if lease is None:
            raise NoSuchLease(
                f"there is no lease {request.lease_id!r} in namespace {request.namespace}"
            )
        lease.revoked = True
        self._audit.revocation(lease.claim, caller.name, request.reason)
        response = lease_pb2.RevokeLeaseResponse(lease=self._farm.describe(lease))
        detail = f"by {caller.name}" + (f": {request.reason}" if request.reason else "")
        answers = [
            answer
            for holding in lease.holdings.values()
            for answer in self._farm.end(
                holding, holding.phones, registry_pb2.END_CAUSE_REVOKED, detail, grace
            )
        ]
        if None in await asyncio.gather(*answers):
            raise Unreachable("a host of the lease did not answer; revoke it again once it is back")
        return response

    async def _admit(self, context: Context, verb: str, namespace: str | None) -> Caller:
        """None is every namespace."""
        caller = await self._gate.identify(context)
        if namespace is not None:
            check_name("namespace", namespace)
        await self._gate.require(caller, Right(verb, "phoneleases", namespace or ""))
        await self._farm.settled()
        return caller

    def _apply_quota(self, request: Request) -> None:
        limits = self._quotas.of(request.scope.namespace)
        limits.check(request)
        if limits.longest_lease_seconds < math.inf:
            request.claim.longest_lease.seconds = int(limits.longest_lease_seconds)

    def _check_owner(self, caller: Caller, claim: lease_pb2.Claim) -> None:
        lease = self._farm.ledger.leases.get(LeaseKey(claim.namespace, claim.lease_id))
        if lease and lease.claim.user != claim.user:
            raise self._gate.deny(caller, f"lease {claim.lease_id} is not {caller.name}'s")

    def _leases_in(self, namespace: str) -> list[lease_pb2.Lease]:
        leases = self._farm.ledger.leases
        return self._describe(leases[key] for key in leases if namespace in ("", key.namespace))

    def _describe(self, leases: Iterable[Lease]) -> list[lease_pb2.Lease]:
        return sorted(
            map(self._farm.describe, leases),
            key=lambda lease: (lease.claim.namespace, lease.claim.request_time.ToNanoseconds()),
        )
