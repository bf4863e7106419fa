"""The broker's gRPC services."""

import asyncio
import hashlib
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import grpc

from phoneyard.broker.farm import Farm
from phoneyard.broker.link import ANSWER_TIMEOUT, Link
from phoneyard.broker.matching import Request, Scope
from phoneyard.broker.selector import Selector
from phoneyard.errors import InvalidRequest, PhoneyardError
from phoneyard.proto import lease_pb2, lease_pb2_grpc, registry_pb2, registry_pb2_grpc
from phoneyard.proto.errors import Context, abort, rpc
from phoneyard.proto.limits import check_count, check_timeout
from phoneyard.proto.network import join_address, serving, split_address
from phoneyard.proto.status import Claim

_MAX_LENGTHS = {
    "namespace": 63,
    "pool": 253,
    "selector": 4096,
    "holder": 253,
    "idempotency_key": 128,
    "lease_id": 64,
}


@asynccontextmanager
async def serve_broker(listen: str = "127.0.0.1:0") -> AsyncIterator[str]:
    """Run a broker, and yield the address that it bound."""
    farm = Farm()

    def add_services(server: grpc.aio.Server) -> None:
        lease_pb2_grpc.add_LeaseServiceServicer_to_server(LeaseService(farm), server)
        registry_pb2_grpc.add_RegistryServiceServicer_to_server(RegistryService(farm), server)

    async with serving(listen, add_services) as port:
        yield join_address(split_address(listen)[0], port)


class LeaseService(lease_pb2_grpc.LeaseServiceServicer):
    def __init__(self, farm: Farm) -> None:
        self._farm = farm

    async def Acquire(
        self, request: lease_pb2.AcquireRequest, context: Context
    ) -> AsyncIterator[lease_pb2.AcquireResponse]:
        try:
            timeout = request.timeout.ToNanoseconds() / 1e9
            check_timeout(timeout)
            wanted = _read(request)
            grants = await self._farm.acquire(wanted, timeout)
        except PhoneyardError as error:
            await abort(context, error)
        yield lease_pb2.AcquireResponse(lease_id=wanted.claim.lease_id, grants=grants)

    @rpc
    async def ListLeases(
        self, request: lease_pb2.ListLeasesRequest
    ) -> lease_pb2.ListLeasesResponse:
        leases: dict[tuple[str, str, str], lease_pb2.Lease] = {}
        for phone in self._farm.phones.values():
            if (claim := phone.claim) and request.namespace in ("", claim.namespace):
                key = (claim.namespace, claim.holder, claim.lease_id)
                if key not in leases:
                    leases[key] = lease_pb2.Lease(
                        id=claim.lease_id,
                        namespace=claim.namespace,
                        holder=claim.holder,
                        priority=claim.priority,
                    )
                leases[key].phone_ids.append(phone.id)
        return lease_pb2.ListLeasesResponse(leases=[leases[key] for key in sorted(leases)])


class RegistryService(registry_pb2_grpc.RegistryServiceServicer):
    def __init__(self, farm: Farm) -> None:
        self._farm = farm

    async def Register(
        self, request_iterator: AsyncIterator[registry_pb2.RegisterRequest], context: Context
    ) -> AsyncIterator[registry_pb2.RegisterResponse]:
        first = await asyncio.wait_for(anext(request_iterator, None), ANSWER_TIMEOUT)
        if first is None:
            return
        link = self._farm.join(first.name, first.address)
        self._farm.hear(link, first)
        listening = asyncio.create_task(self._listen(link, request_iterator))
        try:
            async for order in link.orders():
                yield order
        finally:
            listening.cancel()
            self._farm.leave(link)

    async def _listen(
        self, link: Link, reports: AsyncIterator[registry_pb2.RegisterRequest]
    ) -> None:
        try:
            async for report in reports:
                self._farm.hear(link, report)
        finally:
            self._farm.leave(link)


def _read(request: lease_pb2.AcquireRequest) -> Request:
    check_count(request.count)
    for field, limit in _MAX_LENGTHS.items():
        text = getattr(request, field)
        if len(text) > limit or not text.isprintable():
            raise InvalidRequest(f"{field} is at most {limit} printable characters")
    if request.namespace in ("", "*"):
        raise InvalidRequest("give the namespace to lease in")
    if not request.pool and not request.HasField("selector"):
        raise InvalidRequest("give a pool or a selector")
    key = request.idempotency_key or secrets.token_hex(16)
    # Derived from the key, so that a request repeated to a restarted broker is the same lease.
    new_id = hashlib.sha256(f"{request.namespace}/{key}".encode()).hexdigest()[:16]
    claim = Claim(
        lease_id=request.lease_id or new_id,
        idempotency_key=key,
        holder=request.holder,
        namespace=request.namespace,
        priority=request.priority,
    )
    scope = Scope(request.namespace, request.pool or Selector.parse(request.selector))
    return Request(claim, scope, request.count, replaces=bool(request.lease_id))
