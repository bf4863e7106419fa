"""What the broker answers to hosts. It believes a host only about phones that it may offer."""

import asyncio
from collections.abc import AsyncIterator

import grpc
from google.protobuf.timestamp_pb2 import Timestamp

from phoneyard.broker.access import Caller, Right
from phoneyard.broker.farm import Farm
from phoneyard.broker.gate import Gate
from phoneyard.broker.link import Link
from phoneyard.broker.requests import check_name
from phoneyard.errors import InvalidRequest, Overloaded
from phoneyard.proto import lease_pb2, registry_pb2, registry_pb2_grpc
from phoneyard.proto.durations import to_seconds
from phoneyard.proto.limits import MAX_COUNT, MAX_GRACE, check_seconds, check_text
from phoneyard.proto.network import split_address
from phoneyard.server import Context, answering, first_message

MAX_HOSTS = 4096
"""Of one user."""
_YEAR_3000 = 32_503_680_000
_MAX_CERTIFICATE = 4096
_HOST_DEVICES = Right("create", "phonedevices/host")


class RegistryService(registry_pb2_grpc.RegistryServiceServicer):
    def __init__(self, farm: Farm, gate: Gate) -> None:
        self._farm = farm
        self._gate = gate

    async def Register(
        self, _: AsyncIterator[registry_pb2.RegisterRequest], context: Context
    ) -> AsyncIterator[registry_pb2.RegisterResponse]:
        async with answering(context):
            caller = await self._gate.identify(context)
            first = await first_message(context)
            link = Link(_checked(first.introduction), caller.name)
            warrant = _Warrant(self._gate, caller, link)
            await warrant.check(first)
            if sum(other.user == caller.name for other in self._farm.links.values()) >= MAX_HOSTS:
                raise Overloaded(f"{caller.name} has {MAX_HOSTS} hosts registered already")
            self._farm.join(link)
            listening = asyncio.create_task(self._listen(link, warrant, context))
            try:
                self._farm.hear(link, first)
                async for order in link.orders():
                    yield order
                if listening.done():
                    listening.result()
            finally:
                listening.cancel()
                self._farm.leave(link)

    async def _listen(self, link: Link, warrant: "_Warrant", context: Context) -> None:
        try:
            while (report := await context.read()) is not grpc.aio.EOF:
                await warrant.check(report)
                self._farm.hear(link, report)
        finally:
            link.close()


class _Warrant:
    """The rights that one host has shown."""

    def __init__(self, gate: Gate, caller: Caller, link: Link) -> None:
        self._gate, self._caller, self._link = gate, caller, link
        self._rights: set[Right] = set()
        self._namespaces: set[str] = set()

    async def check(self, report: registry_pb2.RegisterRequest) -> None:
        if report.offers:
            await self._check_offers(report)
        if not self._rights:
            # An agent registers before it has a phone, but a pool's host names its pool at once.
            await self._require(_HOST_DEVICES)
        claims = [event.claim for event in report.events]
        claims += [c.claim for c in report.changes if c.state == registry_pb2.PHONE_STATE_LEASED]
        for event in report.events:
            _check_time(event.time)
        for claim in claims:
            _check_claim(claim)
            if claim.namespace not in self._namespaces:
                # Otherwise a tenant could fill another namespace's quota, listing and audit log.
                await self._require(_HOST_DEVICES)

    async def _check_offers(self, report: registry_pb2.RegisterRequest) -> None:
        if len(self._link.numbers.keys() | {offer.phone_id for offer in report.offers}) > MAX_COUNT:
            raise InvalidRequest(f"a host has at most {MAX_COUNT} phones")
        for offer in report.offers:
            check_text("a phone's id", offer.phone_id, 253)
            await self._require(_right_to(offer))

    async def _require(self, right: Right) -> None:
        if right not in self._rights:
            await self._gate.require(self._caller, right)
            self._rights.add(right)
            self._namespaces.update(filter(None, [right.namespace]))


def _checked(introduction: registry_pb2.Introduction) -> registry_pb2.Introduction:
    check_text("a host's name", introduction.name, 253)
    check_text("a host's address", introduction.address, 260)
    split_address(introduction.address)
    if not 0 < len(introduction.certificate) <= _MAX_CERTIFICATE:
        raise InvalidRequest(f"a host's certificate has 1 to {_MAX_CERTIFICATE} characters")
    return introduction


def _right_to(offer: registry_pb2.Offer) -> Right:
    if not offer.pool:
        return _HOST_DEVICES
    if len(offer.namespaces) != 1:
        raise InvalidRequest(f"the phones of pool {offer.pool[:63]} are for its own namespace only")
    check_name("pool", offer.pool)
    check_name("namespace", offer.namespaces[0])
    return Right("create", "mockapppools/host", offer.namespaces[0], offer.pool)


def _check_claim(claim: lease_pb2.Claim) -> None:
    """It is shown to admins, beside those of other namespaces."""
    _check_time(claim.request_time)
    check_seconds("grace", to_seconds(claim.grace), MAX_GRACE)
    text = claim.lease_id + claim.request_id + claim.user + claim.holder + claim.source
    check_text("a claim", text, 8192)


def _check_time(time: Timestamp) -> None:
    if not (0 <= time.seconds < _YEAR_3000 and 0 <= time.nanos < 10**9):
        raise InvalidRequest("a host has reported a time that is out of range")
